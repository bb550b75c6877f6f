#include "film.h"

#include "slosh/core/error.h"
#include "slosh/core/text.h"

#include <algorithm>

namespace slosh::cli {
namespace fs = std::filesystem;
namespace {

using Words = std::vector<std::string>;

// Returns ffmpeg's output arguments for a file, or none if its extension is not that of a video.
Words encoding_for(const fs::path& file) {
    const std::string ending = lower_case(file.extension().string());
    const auto video = [](std::initializer_list<std::string> container) {
        // Video players accept only this pixel format, and it needs an even width and height.
        Words words{"-vf", "pad=ceil(iw/2)*2:ceil(ih/2)*2", "-pix_fmt", "yuv420p", "-crf", "23"};
        words.insert(words.end(), container);
        return words;
    };
    if (ending == ".gif") {
        return {"-vf", "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=bayer:diff_mode=rectangle", "-f",
                "gif"};
    }
    // ffmpeg cannot seek in a pipe to write an index. With these flags it buffers the frames until the end.
    if (ending == ".mp4" || ending == ".mov")
        return video({"-movflags", "frag_custom+skip_trailer", "-f", ending.substr(1)});
    if (ending == ".mkv") return video({"-f", "matroska"});
    return ending == ".webm" ? video({"-f", "webm"}) : Words();
}

void start_encoder(Subprocess& encoder, Words words, const fs::path& file) {
    const std::error_code failure = encoder.start(std::move(words));
    if (!failure) return;
    throw Error(
        Fault::unwritable,
        "{}: an animation needs the program ffmpeg, and {}. Install it (on Debian: apt install ffmpeg), or "
        "write a strip of frames to a .png with --frames",
        file.string(),
        failure == std::errc::no_such_file_or_directory ? "it is not on the PATH"
                                                        : "it will not start: " + failure.message());
}

}  // namespace

void Film::expect_encoder(const fs::path& file) {
    Subprocess trial([](std::string_view /*output*/) {});
    start_encoder(trial, {"ffmpeg", "-version"}, file);
}

bool Film::is_named_as_one(const fs::path& file) {
    return !encoding_for(file).empty();
}

int Film::frame_rate_for(const fs::path& file, int wanted) {
    // A GIF's delays are in hundredths of a second, and browsers stretch a delay of 1 to 10.
    constexpr int fastest_gif = 50;
    return lower_case(file.extension().string()) == ".gif" ? std::min(wanted, fastest_gif) : wanted;
}

Film::Film(const fs::path& file, Pixels size, int frames_a_second, int frames)
    : file_(file), output_(file), encoder_([this](std::string_view bytes) {
          output_.write(bytes);
          has_output_ = true;
      }) {
    Words words{"ffmpeg",
                "-loglevel",
                "error",
                "-f",
                "rawvideo",
                "-pixel_format",
                "rgb24",
                "-video_size",
                fmt::format("{}x{}", size.x, size.y),
                "-framerate",
                std::to_string(frames_a_second),
                "-i",
                "pipe:0"};
    for (const std::string& word : encoding_for(file)) words.push_back(word);
    // Matroska's header has the duration, so ffmpeg must be told it in advance.
    words.insert(words.end(), {"-t", fmt::format("{:.6f}", 1.0 * frames / frames_a_second), "pipe:1"});

    start_encoder(encoder_, std::move(words), file);
}

void Film::add(const Picture& frame) {
    if (!encoder_.write(frame.rgb)) fail();
}

void Film::finish() {
    if (!encoder_.finish() || !has_output_) fail();
    output_.finish();
}

void Film::fail() const {
    throw Error(Fault::unwritable, "{}: ffmpeg could not encode it", file_.string());
}

}  // namespace slosh::cli

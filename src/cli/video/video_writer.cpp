#include "cli/video/video_writer.h"

#include "slosh/base/error.h"
#include "slosh/base/text.h"

#include <algorithm>

namespace slosh::cli {
namespace fs = std::filesystem;
namespace {

using ArgumentList = std::vector<std::string>;

// Returns ffmpeg's output arguments for a file, or none if its extension is not that of a video.
ArgumentList encoding_for(const fs::path& file) {
    const std::string extension = lower_case(file.extension().string());
    const auto video = [](std::initializer_list<std::string> container) {
        // Video players accept only this pixel format, and it needs an even width and height.
        ArgumentList args{"-vf", "pad=ceil(iw/2)*2:ceil(ih/2)*2", "-pix_fmt", "yuv420p", "-crf", "23"};
        args.insert(args.end(), container);
        return args;
    };
    if (extension == ".gif") {
        return {"-vf", "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=bayer:diff_mode=rectangle", "-f",
                "gif"};
    }
    // ffmpeg cannot seek in a pipe to write an index. With these flags it buffers the frames until the end.
    if (extension == ".mp4" || extension == ".mov")
        return video({"-movflags", "frag_custom+skip_trailer", "-f", extension.substr(1)});
    if (extension == ".mkv") return video({"-f", "matroska"});
    return extension == ".webm" ? video({"-f", "webm"}) : ArgumentList();
}

void start_encoder(Subprocess& encoder, ArgumentList args, const fs::path& file) {
    const std::error_code failure = encoder.start(std::move(args));
    if (!failure) return;
    throw Error(
        ErrorCode::unwritable,
        "{}: an animation needs the program ffmpeg, and {}. Install it (on Debian: apt install ffmpeg), or "
        "write a strip of frames to a .png with --frames",
        file.string(),
        failure == std::errc::no_such_file_or_directory ? "it is not on the PATH"
                                                        : "it will not start: " + failure.message());
}

}  // namespace

void VideoWriter::require_encoder(const fs::path& file) {
    Subprocess trial([](std::string_view /*output*/) {});
    start_encoder(trial, {"ffmpeg", "-version"}, file);
}

bool VideoWriter::is_video_file(const fs::path& file) {
    return !encoding_for(file).empty();
}

int VideoWriter::frame_rate_for(const fs::path& file, int wanted) {
    // A GIF's delays are in hundredths of a second, and browsers stretch a delay of 1 to 10.
    constexpr int max_gif_rate = 50;
    return lower_case(file.extension().string()) == ".gif" ? std::min(wanted, max_gif_rate) : wanted;
}

VideoWriter::VideoWriter(const fs::path& file, gfx::Pixels size, int frames_per_second, int frames)
    : file_(file), output_(file), encoder_([this](std::string_view bytes) {
          output_.write(bytes);
          has_output_ = true;
      }) {
    ArgumentList args{"ffmpeg",
                      "-loglevel",
                      "error",
                      "-f",
                      "rawvideo",
                      "-pixel_format",
                      "rgb24",
                      "-video_size",
                      fmt::format("{}x{}", size.x, size.y),
                      "-framerate",
                      std::to_string(frames_per_second),
                      "-i",
                      "pipe:0"};
    for (const std::string& arg : encoding_for(file)) args.push_back(arg);
    // Matroska's header has the duration, so ffmpeg must be told it in advance.
    args.insert(args.end(), {"-t", fmt::format("{:.6f}", 1.0 * frames / frames_per_second), "pipe:1"});

    start_encoder(encoder_, std::move(args), file);
}

void VideoWriter::add_frame(const gfx::RgbImage& frame) {
    if (!encoder_.write(frame.rgb)) fail();
}

void VideoWriter::finish() {
    if (!encoder_.finish() || !has_output_) fail();
    output_.finish();
}

void VideoWriter::fail() const {
    throw Error(ErrorCode::unwritable, "{}: ffmpeg could not encode it", file_.string());
}

}  // namespace slosh::cli

#include "film.h"

#include "slosh/core/error.h"
#include "slosh/core/text.h"

namespace slosh::cli {
namespace fs = std::filesystem;
namespace {

using Words = std::vector<std::string>;

// Empty for a file that is no film.
Words encoding_for(const fs::path& file) {
    const std::string ending = lower_case(file.extension().string());
    const auto video = [](const char* format) {
        // Players take only this layout of colour, and it takes only even sizes.
        return Words{"-vf", "pad=ceil(iw/2)*2:ceil(ih/2)*2", "-pix_fmt", "yuv420p", "-crf", "23", "-f",
                     format};
    };
    if (ending == ".gif") {
        return {"-vf", "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=bayer:diff_mode=rectangle", "-f",
                "gif"};
    }
    if (ending == ".mp4") return video("mp4");
    if (ending == ".mkv") return video("matroska");
    if (ending == ".mov") return video("mov");
    return ending == ".webm" ? video("webm") : Words();
}

}  // namespace

bool Film::is_named_as_one(const fs::path& file) {
    return !encoding_for(file).empty();
}

Film::Film(const fs::path& file, Pixels size, int frames_a_second) : file_(file), output_(file) {
    Words words{"ffmpeg",
                "-loglevel",
                "error",
                "-y",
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
    words.push_back("file:" + output_.draft().string());

    const std::error_code failure = encoder_.start(std::move(words));
    if (!failure) return;
    throw Error(
        Fault::unwritable,
        "{}: an animation needs the program ffmpeg, and {}. Install it (on Debian: apt install ffmpeg), or "
        "write a strip of frames to a .png with --frames",
        file.string(),
        failure == std::errc::no_such_file_or_directory ? "it is not on the PATH"
                                                        : "it will not start: " + failure.message());
}

void Film::add(const Picture& frame) {
    if (!encoder_.feed(frame.rgb)) fail();
}

void Film::finish() {
    if (!encoder_.finish()) fail();
    output_.finish();
}

void Film::fail() const {
    throw Error(Fault::unwritable, "{}: ffmpeg could not write it", file_.string());
}

}  // namespace slosh::cli

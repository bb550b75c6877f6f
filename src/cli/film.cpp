#include "film.h"

#include "slosh/core/error.h"
#include "slosh/core/text.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <utility>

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

// No shell is involved, so a name stays a name. Returns an error's number, or 0.
int spawn(Words words, int input, pid_t& process) {
    std::vector<char*> arguments;
    for (std::string& word : words) arguments.push_back(word.data());
    arguments.push_back(nullptr);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    const int failure = posix_spawnp(&process, arguments[0], &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    return failure;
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

    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));  // an encoder that quits is reported, not fatal
    std::array<int, 2> ends{-1, -1};
    const int failure =
        pipe2(ends.data(), O_CLOEXEC) == 0 ? spawn(std::move(words), ends[0], encoder_) : errno;
    close(ends[0]);
    pipe_ = ends[1];
    if (failure == 0) return;
    close(pipe_);
    throw Error(
        Fault::unwritable,
        "{}: an animation needs the program ffmpeg, and {}. Install it (on Debian: apt install ffmpeg), or "
        "write a strip of frames to a .png with --frames",
        file.string(),
        failure == ENOENT ? "it is not on the PATH"
                          : "it will not start: " + std::generic_category().message(failure));
}

Film::~Film() {
    await_encoder();
}

void Film::add(const Picture& frame) {
    for (std::span<const std::uint8_t> rest = frame.rgb; !rest.empty();) {
        const ssize_t written = write(pipe_, rest.data(), rest.size());
        if (written < 0 && errno != EINTR) fail();
        if (written > 0) rest = rest.subspan(static_cast<std::size_t>(written));
    }
}

void Film::finish() {
    if (!await_encoder()) fail();
    output_.finish();
}

bool Film::await_encoder() {
    if (pipe_ < 0) return false;
    close(std::exchange(pipe_, -1));
    int status = -1;
    while (waitpid(encoder_, &status, 0) < 0 && errno == EINTR) {
    }
    return status == 0;
}

void Film::fail() const {
    throw Error(Fault::unwritable, "{}: ffmpeg could not write it", file_.string());
}

}  // namespace slosh::cli

#include "child.h"

#ifdef _WIN32

namespace slosh::cli {

std::error_code Child::start(std::vector<std::string> /*words*/) {
    return std::make_error_code(std::errc::function_not_supported);
}

bool Child::feed(std::span<const std::uint8_t> /*bytes*/) const {
    return false;
}

bool Child::finish() {
    return false;
}

}  // namespace slosh::cli

#else

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <utility>

namespace slosh::cli {

std::error_code Child::start(std::vector<std::string> words) {
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));  // one that quits is reported, not fatal
    std::array<int, 2> ends{-1, -1};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) return {errno, std::generic_category()};
    std::vector<char*> arguments;
    arguments.reserve(words.size() + 1);
    for (std::string& word : words) arguments.push_back(word.data());
    arguments.push_back(nullptr);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
    const int failure = posix_spawnp(&process_, arguments[0], &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[0]);
    if (failure == 0) {
        pipe_ = ends[1];
    } else {
        close(ends[1]);
    }
    return {failure, std::generic_category()};
}

bool Child::feed(std::span<const std::uint8_t> bytes) const {
    while (!bytes.empty()) {
        const ssize_t written = write(pipe_, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) bytes = bytes.subspan(static_cast<std::size_t>(written));
    }
    return true;
}

bool Child::finish() {
    if (pipe_ < 0) return false;
    close(std::exchange(pipe_, -1));
    int status = -1;
    while (waitpid(process_, &status, 0) < 0 && errno == EINTR) {
    }
    return status == 0;
}

}  // namespace slosh::cli

#endif

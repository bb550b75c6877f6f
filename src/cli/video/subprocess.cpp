#include "cli/video/subprocess.h"

#ifdef _WIN32

namespace slosh::cli {

Subprocess::~Subprocess() = default;

std::error_code Subprocess::start(std::vector<std::string> /*words*/) {
    return std::make_error_code(std::errc::function_not_supported);
}

bool Subprocess::write(std::span<const std::uint8_t> /*bytes*/) {
    return false;
}

bool Subprocess::finish() {
    return false;
}

}  // namespace slosh::cli

#else

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <utility>

#ifdef __APPLE__
extern char** environ;  // No header of macOS declares it.
#endif

namespace slosh::cli {
namespace {

// macOS has no pipe2.
bool open_pipe(int& read_end, int& write_end) {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) return false;
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    read_end = ends[0];
    write_end = ends[1];
    return true;
}

void close_if_open(int& descriptor) {
    if (descriptor >= 0) close(std::exchange(descriptor, -1));
}

int spawn(int& process, std::vector<std::string>& words, int input, int output) {
    std::vector<char*> arguments;
    arguments.reserve(words.size() + 1);
    for (std::string& word : words) arguments.push_back(word.data());
    arguments.push_back(nullptr);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    const int failure = posix_spawnp(&process, arguments[0], &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

}  // namespace

Subprocess::~Subprocess() {
    if (process_ != 0) {
        kill(process_, SIGKILL);
        wait();
    }
    close_if_open(input_);
    close_if_open(output_);
}

std::error_code Subprocess::start(std::vector<std::string> words) {
    int child_input = -1;
    int child_output = -1;
    const bool has_pipes = open_pipe(child_input, input_) && open_pipe(output_, child_output);
    const int failure = has_pipes ? spawn(process_, words, child_input, child_output) : errno;
    close_if_open(child_input);
    close_if_open(child_output);
    if (failure != 0) process_ = 0;
    // A blocking write could wait for a program that is itself waiting for us to read.
    if (failure == 0) fcntl(input_, F_SETFL, O_NONBLOCK);
#ifdef __linux__
    // The default of 64 kB would switch between the two programs forty times for each frame.
    constexpr int pipe_bytes = 1 << 20;
    if (failure == 0) fcntl(input_, F_SETPIPE_SZ, pipe_bytes);
#endif
    return {failure, std::generic_category()};
}

bool Subprocess::write(std::span<const std::uint8_t> bytes) {
    while (!bytes.empty()) {
        std::array<pollfd, 2> ready{{{input_, POLLOUT, 0}, {output_, POLLIN, 0}}};
        if (poll(ready.data(), ready.size(), -1) < 0 && errno != EINTR) return false;
        if (ready[1].revents != 0 && !forward_output()) return false;
        const ssize_t written = ::write(input_, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR && errno != EAGAIN) return false;
        if (written > 0) bytes = bytes.subspan(static_cast<std::size_t>(written));
    }
    return true;
}

bool Subprocess::finish() {
    close_if_open(input_);
    while (forward_output()) {
    }
    return wait() == 0;
}

// Returns false at the end of the output.
bool Subprocess::forward_output() {
    std::array<char, 1 << 14> bytes{};
    const ssize_t count = read(output_, bytes.data(), bytes.size());
    if (count > 0) on_output_({bytes.data(), static_cast<std::size_t>(count)});
    return count > 0 || (count < 0 && errno == EINTR);
}

int Subprocess::wait() {
    int status = -1;
    while (waitpid(process_, &status, 0) < 0 && errno == EINTR) {
    }
    process_ = 0;
    return status;
}

}  // namespace slosh::cli

#endif

#include "cli/process.h"

#include "slosh/base/error.h"
#include "slosh/base/temporary_file.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <system_error>

namespace slosh::cli {
namespace {

Error output_error(std::error_code cause) {
    return {ErrorCode::unwritable, "standard output: cannot write it{}", cause ? ": " + cause.message() : ""};
}

}  // namespace

void prepare_streams() {
#ifndef _WIN32
    for (const int signal : {SIGPIPE, SIGXFSZ}) static_cast<void>(std::signal(signal, SIG_IGN));
    // If a standard stream is closed, the next file to be opened would get its descriptor, and our messages
    // with it. So /dev/null takes its place. Standard output is opened read-only, so that writes still fail.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0) open("/dev/null", stream == STDERR_FILENO ? O_WRONLY : O_RDONLY);
    }
#endif
}

void handle_interrupts(bool has_window) {
#ifndef _WIN32
    TemporaryFile::delete_all_on(SIGHUP);
#endif
    if (has_window) return;
    TemporaryFile::delete_all_on(SIGINT);
    TemporaryFile::delete_all_on(SIGTERM);
}

void flush_output() {
    if (std::fflush(stdout) != 0) throw output_error({errno, std::generic_category()});
    if (std::ferror(stdout) != 0) throw output_error({});
}

void print_error(const std::exception& error) {
    // {fmt} reports a failed print as a system_error, whose message does not name the stream.
    const auto* const failed_print =
        std::ferror(stdout) != 0 ? dynamic_cast<const std::system_error*>(&error) : nullptr;
    const std::string message =
        failed_print != nullptr ? output_error(failed_print->code()).what() : error.what();
    static_cast<void>(std::fflush(stdout));
    static_cast<void>(std::fputs((message + '\n').c_str(), stderr));
}

}  // namespace slosh::cli

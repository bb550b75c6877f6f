#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace slosh::cli {

/// Runs another program as a filter from its standard input to its standard output. No shell is involved, so
/// arguments are never split.
class Subprocess {
public:
    /// `on_output` gets what the program writes, during `write` and `finish`.
    explicit Subprocess(std::function<void(std::string_view)> on_output) : on_output_(std::move(on_output)) {}

    /// Kills the program if it is still running.
    ~Subprocess();
    Subprocess(const Subprocess&) = delete;
    Subprocess& operator=(const Subprocess&) = delete;

    /// Starts the program. The first word is its name, which is looked up on the PATH.
    std::error_code start(std::vector<std::string> words);

    /// Returns false if the program has stopped reading.
    bool write(std::span<const std::uint8_t> bytes);

    /// Ends the input and waits. Returns whether the program's status was 0.
    bool finish();

private:
    bool forward_output();
    int wait();

    std::function<void(std::string_view)> on_output_;
    int process_ = 0;
    int input_ = -1;
    int output_ = -1;
};

}  // namespace slosh::cli

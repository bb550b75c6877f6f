#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <system_error>
#include <vector>

namespace slosh::cli {

/// Another program, fed through its standard input. No shell is involved, so a name stays a name.
class Child {
public:
    Child() = default;
    ~Child() { finish(); }
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;

    /// The first word is looked for on the PATH.
    std::error_code start(std::vector<std::string> words);

    // These return whether all went well.
    bool feed(std::span<const std::uint8_t> bytes) const;
    bool finish();

private:
    int process_ = 0;
    int pipe_ = -1;
};

}  // namespace slosh::cli

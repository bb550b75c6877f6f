#pragma once

#include "slosh/core/files.h"
#include "slosh/render/picture.h"

#include <sys/types.h>

namespace slosh::cli {

/// An animation, which ffmpeg encodes. It replaces an older file only once it is whole.
class Film {
public:
    static constexpr std::string_view endings = ".gif, .mp4, .mkv, .mov or .webm";
    static bool is_named_as_one(const std::filesystem::path& file);

    Film(const std::filesystem::path& file, Pixels size, int frames_a_second);
    ~Film();
    Film(const Film&) = delete;
    Film& operator=(const Film&) = delete;

    void add(const Picture& frame);
    void finish();

private:
    /// Returns whether it did well.
    bool await_encoder();
    [[noreturn]] void fail() const;

    std::filesystem::path file_;
    OutputFile output_;
    pid_t encoder_ = 0;
    int pipe_ = -1;
};

}  // namespace slosh::cli

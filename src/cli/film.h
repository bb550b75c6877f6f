#pragma once

#include "child.h"
#include "slosh/core/files.h"
#include "slosh/render/picture.h"

namespace slosh::cli {

/// An animation, which ffmpeg encodes. It replaces an older file only once it is whole.
class Film {
public:
    static constexpr std::string_view endings = ".gif, .mp4, .mkv, .mov or .webm";
    static bool is_named_as_one(const std::filesystem::path& file);

    Film(const std::filesystem::path& file, Pixels size, int frames_a_second);

    void add(const Picture& frame);
    void finish();

private:
    [[noreturn]] void fail() const;

    std::filesystem::path file_;
    OutputFile output_;
    Child encoder_;
};

}  // namespace slosh::cli

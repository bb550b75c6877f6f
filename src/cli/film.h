#pragma once

#include "slosh/core/files.h"
#include "slosh/render/picture.h"
#include "subprocess.h"

namespace slosh::cli {

/// An animation. ffmpeg encodes it, but we write the file, because ffmpeg exits with 0 when a disk is full.
/// It replaces an older file only once it is whole.
class Film {
public:
    static constexpr std::string_view endings = ".gif, .mp4, .mkv, .mov or .webm";
    static bool is_named_as_one(const std::filesystem::path& file);

    /// Throws now, and not after long work, if ffmpeg cannot be started.
    static void expect_encoder(const std::filesystem::path& file);

    /// Returns the highest rate, up to the wanted one, at which players show this kind of file in real time.
    static int frame_rate_for(const std::filesystem::path& file, int wanted);

    Film(const std::filesystem::path& file, Pixels size, int frames_a_second, int frames);

    void add(const Picture& frame);
    void finish();

private:
    [[noreturn]] void fail() const;

    std::filesystem::path file_;
    OutputFile output_;
    bool has_output_ = false;
    Subprocess encoder_;
};

}  // namespace slosh::cli

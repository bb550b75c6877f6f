#pragma once

#include "slosh/core/files.h"
#include "slosh/render/picture.h"
#include "subprocess.h"

namespace slosh::cli {

/// Writes a video or a GIF. ffmpeg encodes it, but this class writes the file, because ffmpeg exits with 0
/// when the disk is full. An existing file is replaced only once the new one is complete.
class Film {
public:
    static constexpr std::string_view endings = ".gif, .mp4, .mkv, .mov or .webm";
    static bool is_named_as_one(const std::filesystem::path& file);

    /// Throws if ffmpeg cannot be started. Call it before any long work.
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

#pragma once

#include "cli/video/subprocess.h"
#include "slosh/base/files.h"
#include "slosh/gfx/rgb_image.h"

namespace slosh::cli {

/// Writes a video or a GIF. ffmpeg encodes it, but this class writes the file, because ffmpeg exits with 0
/// when the disk is full. An existing file is replaced only once the new one is complete.
class VideoWriter {
public:
    static constexpr std::string_view extensions = ".gif, .mp4, .mkv, .mov or .webm";
    static bool is_video_file(const std::filesystem::path& file);

    /// Throws if ffmpeg cannot be started. Call it before any long work.
    static void require_encoder(const std::filesystem::path& file);

    /// Returns the highest rate, up to the wanted one, at which players show this kind of file in real time.
    static int frame_rate_for(const std::filesystem::path& file, int wanted);

    VideoWriter(const std::filesystem::path& file, gfx::Pixels size, int frames_per_second, int frames);

    void add_frame(const gfx::RgbImage& frame);
    void finish();

private:
    [[noreturn]] void fail() const;

    std::filesystem::path file_;
    OutputFile output_;
    bool has_output_ = false;
    Subprocess encoder_;
};

}  // namespace slosh::cli

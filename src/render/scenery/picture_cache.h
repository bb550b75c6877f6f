#pragma once

#include "render/scenery/sprite.h"
#include "slosh/gfx/canvas.h"
#include "slosh/gfx/gl.h"

#include <map>
#include <tuple>

namespace slosh::render {

/// Returns the bytes of a picture's file. It must not be text.
std::string bytes_of(const Picture& picture, const std::filesystem::path& data_dir);

/// Returns its width divided by its height, or nothing if it is damaged.
std::optional<float> aspect_of(const Picture& picture, const std::filesystem::path& data_dir);

/// Holds pictures as textures. Each is rasterized on first use, at about the size at which it is seen.
class PictureCache {
public:
    PictureCache(std::filesystem::path data_dir, gfx::Canvas& canvas);

    /// Returns a picture that suits `pixels` along its longer side. A damaged file gives a clear texel. This
    /// may bind a texture to the active unit.
    const gfx::GpuImage& get(const Picture& picture, float pixels);

    const gfx::GpuImage& get_by_height(const Picture& picture, float pixels);

    /// Text is drawn with the canvas, so it must be prepared while nothing else is being drawn.
    void prepare_text(const std::string& text);

    /// Call this before each frame. It drops what has not been used lately, if the cache is large.
    void trim();

private:
    using Key = std::tuple<Picture::Kind, std::string, int>;

    struct Entry {
        gfx::GpuImage image;
        std::shared_ptr<const std::string> bytes;
        int last_frame = 0;
    };

    gfx::GpuImage load(const Picture& picture, int side) const;

    std::filesystem::path data_dir_;
    gfx::Canvas& canvas_;
    std::map<Key, Entry> entries_;
    int frame_ = 0;
};

}  // namespace slosh::render

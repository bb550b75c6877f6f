#pragma once

#include "slosh/base/pose.h"
#include "slosh/gfx/colour.h"

#include <memory>
#include <string>
#include <vector>

namespace slosh::render {

/// Names something that can be drawn on a quad.
struct Picture {
    enum class Kind : std::uint8_t {
        art,   ///< The name is a path in assets/art, without `.svg`.
        file,  ///< It is a designer's PNG or SVG.
        text   ///< The name is drawn in white, and its font's size is `text_size` of the height.
    };
    static constexpr float text_size = 0.7f;

    std::string name;
    Kind kind = Kind::art;
    std::shared_ptr<const std::string> bytes = nullptr;

    bool is_png() const { return bytes && bytes->starts_with("\x89PNG"); }
};

/// A picture on the board. Its width follows from its height.
struct Sprite {
    Picture picture;
    Pose pose;  ///< Of its middle.
    float height;
    gfx::Colour tint{1};
    float stretch = 1;  ///< It multiplies the width, and flips the picture if it is negative.
};

using Sprites = std::vector<Sprite>;

}  // namespace slosh::render

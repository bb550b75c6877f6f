#pragma once

#include "cabinet.h"
#include "slosh/render/moment.h"

namespace slosh {

/// The liquid for the 3D view, over the whole board and a margin. It is the metaball field, blurred, extended
/// into the walls that it touches, and given a thickness along z.
class Waters {
public:
    struct Texel {
        std::uint8_t fill;       ///< The surface lies where this equals `surface_fill`.
        std::uint8_t thickness;  ///< 0 is a drop's thickness, and 255 is the board's maximum.
        std::uint8_t speed;
        std::uint8_t gas;

        bool operator==(const Texel&) const = default;
    };

    static constexpr float surface = 0.3f;

    /// `walls` must include the board's frame.
    Waters(const Level& level, const Outline& walls);

    /// Returns the region of the board that may have changed.
    Box update(const Moment& moment);

    float texel_size() const { return field_.texel_size(); }
    int field_side() const { return field_.side(); }
    Vec2 corner() const { return Vec2(static_cast<float>(-margin_) * texel_size()); }
    glm::ivec2 size() const { return size_; }

    /// Returns the radius of a single drop, in metres.
    float drop_radius() const { return 0.75f * field_.ball_radius(); }

    // These two accept any coordinate. Outside the volume they find no liquid.
    Texel at(glm::ivec2 place) const { return texels_[index_of(place)]; }
    Tints::Texel tint_at(glm::ivec2 place) const { return tints_[index_of(place)]; }

private:
    struct Ball {
        Vec2 centre;  ///< In texels.
        float radius;  ///< In texels.
        Vec2 level;  ///< The unit vector perpendicular to gravity.

        bool operator==(const Ball&) const = default;
    };

    int index_of(glm::ivec2 place) const {
        place = glm::clamp(place, {0, 0}, size_ - 1);
        return place.y * size_.x + place.x;
    }

    void find_sources(const Outline& walls);
    void gather(const Field::Patch& patch);
    void surround(const Ball& ball);
    void smooth(const Field::Patch& patch);
    std::vector<Ball> balls_in(const Moment& moment) const;
    Field::Patch patch_of(const Box& box) const;

    const Level& level_;
    Field field_;
    std::uint64_t splatted_ = 0;
    int margin_;
    glm::ivec2 size_;
    std::vector<int> sources_;  ///< For each texel, the index of the field texel that it samples, or -1.
    std::vector<Texel> rough_;
    std::vector<Texel> texels_;
    std::vector<Tints::Texel> tints_;
    std::vector<Ball> balls_;
};

}  // namespace slosh

#pragma once

#include "render/scenery/sprite.h"
#include "slosh/render/render_state.h"

namespace slosh::render {

/// The hardware that shows what a zone or a sensor is, such as a fan's blades or a heater's burners.
class Fixtures {
public:
    explicit Fixtures(const level::Level& level);

    /// `right` is the direction on the board of the pictures' own x axis. `seconds` is the time for their
    /// motion.
    void draw(const level::Level& level, const RenderState& state, Vec2 right, float seconds,
              Sprites& sprites) const;

    /// Returns a place on a zone's hardware for its lamp.
    Vec2 lamp_position(std::size_t zone) const { return lamp_positions_[zone]; }

private:
    enum class Kind : std::uint8_t { still, rotor, burner, sensor_float };

    struct Fixture {
        Kind kind;
        const char* picture;
        Vec2 position;
        float height;
        level::SignalRef when;  ///< For a float, this is its sensor.
        float reach = 0;        ///< The height of a burner's flames, or how far a float rises.
        gfx::Colour tint{1};
    };

    void add_zone(const level::Level& level, const level::Zone& zone);
    void add_rotors(const level::Level& level, const level::Zone& zone, Vec2 flow);

    std::vector<Fixture> fixtures_;
    std::vector<Vec2> lamp_positions_;
};

}  // namespace slosh::render

#pragma once

#include "slosh/base/rng.h"
#include "slosh/render/effects/decal_maps.h"
#include "slosh/render/render_state.h"
#include "slosh/surface/splat/turbulence_grid.h"

namespace slosh::render {

/// Visual effects: foam, spray, embers, confetti and decals. They only read the simulation, and have their
/// own random generator, so they never affect play.
class Effects {
public:
    /// One particle of a visual effect.
    struct FxParticle {
        enum class Kind : std::uint8_t {
            foam,    ///< It acts as foam inside the liquid, and as spray outside it.
            tracer,  ///< It drifts with a flood to show the flow.
            ember,
            puff,  ///< It is a billow of gas, which drifts with the gas and swells.
            flame,
            confetti,
            crumb,
            ring  ///< It grows from nothing to its radius.
        };

        Kind kind;
        Vec2 position;
        Vec2 velocity;
        float radius;
        gfx::Colour colour;
        float lifetime;  ///< In seconds.
        /// The age is in seconds. A negative age delays the particle's start.
        float age = 0;
    };

    static constexpr std::size_t max_particles = 1200;

    explicit Effects(const level::Level& level);

    /// Call both of these after each tick, with the state of exactly that tick.
    void update_decals(const RenderState& state);
    void tick(const level::Level& level, const RenderState& state, sim::Events events,
              const surface::TurbulenceGrid& turbulence);

    /// Call this after each step of a rewind.
    void step_back(const RenderState& state);

    /// Call this after a jump in time.
    void reset(const RenderState& state);

    std::span<const FxParticle> particles() const { return particles_; }
    std::optional<float> seconds_since_spill() const { return seconds_since_spill_; }
    std::optional<float> seconds_since_win() const { return seconds_since_win_; }
    const DecalMaps& decals() const { return decals_; }

private:
    void accelerate(FxParticle& particle, const level::Level& level, Vec2 gravity,
                    const surface::TurbulenceGrid& turbulence);
    void move_particles(const level::Level& level, Vec2 gravity, const surface::TurbulenceGrid& turbulence);
    void update_tracers(const level::Level& level, const physics::GridState& flow);
    void spawn_foam_and_embers(const level::Level& level, Vec2 gravity,
                               const surface::TurbulenceGrid& turbulence);
    void spawn_gas(const level::Level& level, const surface::TurbulenceGrid& turbulence);
    void spawn_for_event(const level::Level& level, const RenderState& state, const level::Event& event);
    void spawn_confetti(Vec2 centre, int count, float speed, std::span<const gfx::Colour> colours);
    void spawn_crumbs(const level::Level& level, const RenderState& state, int amount);
    void spawn_ring(Vec2 centre, float radius, gfx::Colour colour, float delay = 0);
    Vec2 random_in_disc(float radius);

    Rng rng_{17};
    geometry::Region room_;
    float style_scale_;
    DecalMaps decals_;
    std::vector<FxParticle> particles_;
    std::optional<float> seconds_since_spill_;
    std::optional<float> seconds_since_win_;
};

}  // namespace slosh::render

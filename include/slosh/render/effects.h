#pragma once

#include "slosh/core/chance.h"
#include "slosh/field/churn.h"
#include "slosh/render/moment.h"
#include "slosh/render/stains.h"

namespace slosh {

/// Visual effects: foam, spray, embers, confetti and decals. They only read the simulation, and have their
/// own random generator, so they never affect play.
class Effects {
public:
    /// One particle of a visual effect.
    struct Mote {
        enum class Kind : std::uint8_t {
            froth,  ///< It acts as foam inside the liquid, and as spray outside it.
            speck,  ///< It drifts with a flood to show the flow.
            ember,
            confetti,
            wave  ///< It grows from nothing to its radius.
        };

        Kind kind;
        Vec2 position;
        Vec2 velocity;
        float radius;
        Colour colour;
        float life;  ///< In seconds.
        /// The age is in seconds. A negative age delays the particle's start.
        float age = 0;
    };

    static constexpr std::size_t most_motes = 1200;

    explicit Effects(const Level& level);

    /// Call this after each tick, with the state of exactly that tick.
    void tick(const Level& level, const Moment& now, Events events, const Churn& churn);

    /// Call this after each step of a rewind.
    void unwind(const Moment& now);

    /// Call this after a jump in time.
    void reset(const Moment& now);

    std::span<const Mote> motes() const { return motes_; }
    const Stains& stains() const { return stains_; }

private:
    void move_motes(const Level& level, Vec2 gravity, const Churn& churn);
    void drift_specks(const Level& level, const GridState& flow);
    void stir_up(const Level& level, Vec2 gravity, const Churn& churn);
    void mark(const Level& level, const Moment& now, const Event& event);
    void burst(Vec2 centre, int count, float speed, std::span<const Colour> colours);
    void add_wave(Vec2 centre, float radius, Colour colour, float delay = 0);
    Vec2 jitter(float reach);

    Chance chance_{17};
    Region room_;
    float trim_;
    Stains stains_;
    std::vector<Mote> motes_;
};

}  // namespace slosh

#pragma once

#include "slosh/core/chance.h"
#include "slosh/field/churn.h"
#include "slosh/render/moment.h"
#include "slosh/render/stains.h"

namespace slosh {

/// What is only for the eye: foam, spray, embers, confetti and stains. It reads the simulation, and has its
/// own chance.
class Effects {
public:
    struct Mote {
        enum class Kind : std::uint8_t {
            froth,  ///< Foam while it is in the liquid, and spray while it is not.
            speck,  ///< It drifts with a flood, and so shows its currents.
            ember,
            confetti,
            wave  ///< A ring that grows to its radius.
        };

        Kind kind;
        Vec2 position;
        Vec2 velocity;
        float radius;
        Colour colour;
        float life;  ///< These two are in seconds.
        float age = 0;
    };

    static constexpr std::size_t most_motes = 1200;

    explicit Effects(const Level& level);

    /// For after each tick. `now` is of that very tick.
    void tick(const Level& level, const Moment& now, Events events, const Churn& churn);

    /// For after each step back.
    void unwind(const Moment& now);

    /// For after a jump in time.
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

#pragma once

#include "aims.h"
#include "terrain.h"

namespace slosh {

/// How a game stands, as the search sees it.
struct Survey {
    /// Of the liquid that is best placed for one goal.
    struct Heading {
        float distance = 0;
        Vec2 way{0};       ///< Shorter as the liquid arrives, or if it is scattered.
        Vec2 rear_way{0};  ///< That of its hindmost part.
        Vec2 dodge{0};     ///< Away from the drains that it is near.
        Vec2 velocity{0};
    };

    float spent = 0;          ///< The share of the spare liquid that is lost, or as good as lost,
    float price = 0;          ///< and what that is worth in metres of the way.
    float cost = 0;           ///< The way still to go, and that price.
    float home = 0;           ///< The share of the goals' needs that is met.
    Vec2 flow{0};             ///< The mean velocity of all liquid.
    std::uint64_t niche = 0;  ///< The same for games that stand much alike.
    std::vector<Heading> headings;
};

class Surveyor {
public:
    /// The simulation must be at its start.
    explicit Surveyor(const Simulation& simulation);

    Survey survey(const Simulation& simulation) const;

    /// Whether liquid is led to plates and sensors. They may as well be traps.
    void run_errands(bool runs) { runs_errands_ = runs; }

    void scale_price(float factor) { price_of_spare_ *= factor; }

    /// About as far as liquid goes in one move.
    float stride() const { return stride_; }

private:
    struct Offer {
        Bearing bearing;
        std::size_t particle;
    };

    /// Takes each particle on to where it is about to be, and returns the share that meets a drain.
    float look_ahead(std::vector<Particle>& sample) const;
    float share_astray(std::span<const Particle> sample, const Simulation& simulation) const;
    std::vector<std::size_t> open_aims(const Simulation& simulation) const;
    void allot(std::span<const Particle> sample, const Simulation& simulation, Survey& survey) const;
    std::vector<Offer> offers_for(std::size_t index, std::span<const Particle> sample,
                                  const Simulation& simulation) const;
    Survey::Heading take(std::span<const Particle> sample, std::span<const Offer> offers, float quota,
                         std::vector<bool>& taken) const;
    std::uint64_t niche_of(std::span<const Particle> sample, const Simulation& simulation,
                           const Survey& survey) const;

    float stride_;
    Terrain terrain_;
    std::vector<Aim> aims_;
    std::vector<Terrain::Chart> charts_;   ///< One for each aim,
    std::vector<Terrain::Chart> detours_;  ///< and one by way of its changers, if it has any.
    std::vector<Region> drains_;
    float price_of_spare_ = 0;
    float first_way_ = 0;  ///< The cost at the start.
    bool runs_errands_ = true;
};

}  // namespace slosh

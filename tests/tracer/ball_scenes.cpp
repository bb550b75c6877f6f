#include "reference.h"
#include "slosh/base/pose.h"
#include "slosh/base/rng.h"
#include "slosh/surface/contour/particle_field.h"

#include <algorithm>

namespace slosh {
namespace {

/// Fills a scene with random arrangements of balls.
class Scatterer {
public:
    explicit Scatterer(std::uint64_t seed) : rng_(seed) {}

    BallScene make() {
        count_ = static_cast<std::size_t>(std::min(500.0, std::pow(540, rng_.uniform(0, 1))));
        const bool particles = rng_.index_below(2) == 0;
        scene_.exponent = particles ? 0 : 1 + 0.25f * static_cast<float>(rng_.index_below(17));
        scene_.isoline.threshold = particles ? rng_.uniform(0.3f, 0.6f) : rng_.uniform(0.7f, 1.4f);
        side_ = std::sqrt(static_cast<float>(count_)) * rng_.uniform(1.3f, 3.2f);
        origin_ = rng_.index_below(4) == 0 ? anywhere() * 5.0f : Vec2(0);
        while (scene_.balls.size() < count_) add_group();
        if (!particles) keep_lumpy();
        return scene_;
    }

private:
    Vec2 anywhere() { return origin_ + Vec2{rng_.uniform(0, side_), rng_.uniform(0, side_)}; }
    Vec2 any_way() { return direction(rng_.uniform(0, 6.3f)); }

    void add(Vec2 centre, float radius = 1) {
        if (scene_.balls.size() < count_) scene_.balls.push_back({centre, std::pow(radius, scene_.exponent)});
    }

    void add_group() {
        const Vec2 centre = anywhere();
        switch (rng_.index_below(12)) {
            case 0: return add_rings(centre);
            case 1: return add_pair(centre);
            case 2: return add_lattice(glm::floor(centre));
            case 3:
                for (std::size_t copies = 2 + rng_.index_below(3); copies > 0; --copies) add(centre);
                return;
            default: return add(centre, rng_.uniform(0.6f, 1.6f));
        }
    }

    void add_rings(Vec2 centre) {
        if (rng_.index_below(2) == 0) add(centre);
        float radius = rng_.uniform(1.2f, 5);
        for (std::size_t rings = 1 + rng_.index_below(2); rings > 0; --rings) {
            const int balls = 3 + static_cast<int>(radius * rng_.uniform(1.5f, 4));
            for (int i = 0; i < balls; ++i) add(centre + radius * Vec2(direction(2 * pi * i / balls)));
            radius += rng_.uniform(3, 5);
        }
    }

    // Adds two balls that, with no others near, would just touch, barely miss or barely merge.
    void add_pair(Vec2 centre) {
        const double half = scene_.isoline.threshold / 2;
        const double touching = scene_.exponent == 0
                                    ? BallScene::particle_radius * std::sqrt(1 - std::sqrt(half))
                                    : std::pow(half, -1 / scene_.exponent);
        const double hair = std::pow(0.1, rng_.uniform(1, 8)) * (static_cast<int>(rng_.index_below(3)) - 1);
        const Vec2 arm = any_way() * static_cast<float>(touching * (1 + hair));
        add(centre - arm);
        add(centre + arm);
    }

    void add_lattice(Vec2 corner) {
        const float pitch = rng_.uniform(1.5f, 3.2f);
        const auto across = static_cast<int>(2 + rng_.index_below(4));
        for (int i = 0; i < across * across; ++i)
            add(corner + pitch * Vec2(glm::ivec2(i % across, i / across)));
    }

    // Many balls with long-range fields would merge into one large disc. This raises the threshold to the
    // field's value between the balls, so that the outline keeps its detail.
    void keep_lumpy() {
        const std::unique_ptr<surface::ScalarField> field = scene_.field();
        std::vector<double> values(9);
        for (double& value : values) value = field->at(anywhere()).value;
        std::sort(values.begin(), values.end());
        if (count_ > 2) scene_.isoline.threshold = std::max(scene_.isoline.threshold, values[2]);
    }

    Rng rng_;
    BallScene scene_;
    std::size_t count_ = 0;
    float side_ = 0;
    Vec2 origin_{0};
};

}  // namespace

std::unique_ptr<surface::ScalarField> BallScene::field() const {
    if (exponent > 0) return std::make_unique<surface::Metaballs>(balls, exponent);
    std::vector<Vec2> centres;
    for (const surface::Metaball& ball : balls) centres.push_back(ball.centre);
    return std::make_unique<surface::ParticleField>(centres, particle_radius);
}

BallScene ball_scene(std::uint64_t seed) {
    return Scatterer(seed).make();
}

}  // namespace slosh

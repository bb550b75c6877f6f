#include "render/effects/gas_sprites.h"

#include "slosh/render/effects/effects.h"

#include <algorithm>

namespace slosh::render {

void add_gas_sprites(const RenderState& state, Vec2 right, Sprites& sprites) {
    using Kind = Effects::FxParticle::Kind;
    if (state.effects == nullptr) return;
    for (const Effects::FxParticle& particle : state.effects->particles()) {
        if (particle.kind != Kind::puff && particle.kind != Kind::flame) continue;
        const float age = particle.age / particle.lifetime;
        const Pose upright{particle.position - particle.velocity * state.lag, right};
        const float phase = 900 * particle.lifetime;
        if (particle.kind == Kind::puff) {
            sprites.push_back(
                {{"machines/puff"},
                 {upright.position, upright.rotate(direction(0.5 * std::sin(phase + 2 * age)))},
                 particle.radius * (0.9f + 1.7f * std::sqrt(age)),
                 gfx::faded(particle.colour, 0.85f * std::min({6 * age, 2.5f * (1 - age), 1.0f}))});
        } else {
            const float height = 2.4f * particle.radius * std::sqrt(4 * age * (1 - age));
            sprites.push_back({{"machines/flame"},
                               {upright.to_world({0, height / 4}),
                                upright.rotate(direction(0.2 * std::sin(phase + 9 * age)))},
                               height});
        }
    }
}

}  // namespace slosh::render

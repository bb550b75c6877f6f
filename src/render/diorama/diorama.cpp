#include "diorama.h"

#include "slosh/render/effects.h"

#include <algorithm>

namespace slosh {
namespace {

constexpr float mural_texels = 1280;

// Returns the values that affect the image, other than the chunks, the glow and the camera.
std::vector<float> signs_of(const Moment& moment, const Caption& caption) {
    const Outlook& outlook = *caption.outlook;
    const Daylight& light = outlook.daylight;
    std::vector<float> signs{light.sun.x,
                             light.sun.y,
                             light.sun.z,
                             light.sunshine,
                             light.skylight,
                             light.fog,
                             moment.winning,
                             static_cast<float>(static_cast<int>(outlook.quality)),
                             caption.manner.patterns ? 1.0f : 0,
                             outlook.fixed_steps ? 1.0f : 0,
                             moment.flood ? static_cast<float>(moment.tick) : 0};
    for (const auto [on, progress] : moment.signals) signs.push_back(on ? 2 + progress : progress);
    for (const Tally::Goal& goal : moment.tally.goals)
        signs.push_back(goal.pure ? goal.fullness() : -1 - goal.fullness());
    return signs;
}

}  // namespace

Diorama::Diorama(const Level& level)
    : world(level),
      window(world),
      mural(glm::max(glm::ceil(level.size * (mural_texels / std::max(level.size.x, level.size.y))), 16.0f),
            gl::rgba_bytes) {
    constexpr std::uint8_t dark = 0;
    glow_.emplace(Pixels(1), gl::one_byte, &dark);
}

bool Diorama::update(const Moment& moment, const Eye& eye, const Caption& caption) {
    world.update(moment);
    const std::vector<float> signs = signs_of(moment, caption);
    const std::array changes{window.show(world, eye.target), update_glow(moment),
                             std::exchange(eye_, eye) != eye, std::exchange(signs_, signs) != signs};
    if (std::find(changes.begin(), changes.end(), true) == changes.end()) return false;
    seconds_ = moment.seconds();
    exposure.start_again();
    return true;
}

bool Diorama::update_glow(const Moment& moment) {
    if (moment.effects == nullptr) return false;
    const Stains::Map& map = moment.effects->stains().glow();
    if (map.texels == glow_held_ || map.texels.empty()) return false;
    glow_held_ = map.texels;
    glow_.emplace(map.size, gl::one_byte, map.texels.data());
    glow_reach_ = Vec2(map.size) * map.texel_size;
    return true;
}

void Diorama::lend(const gl::Program& program) const {
    window.lend(program, world);
    program.set("mural", mural.texture(), 7)
        .set("glow", *glow_, 8)
        .set("glow_reach", glow_reach_)
        .set("seconds", seconds_);
}

}  // namespace slosh

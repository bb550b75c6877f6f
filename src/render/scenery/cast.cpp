#include "slosh/render/scenery/cast.h"

#include <fmt/format.h>

namespace slosh::render {

using level::Character;

Character character_of(const level::Goal& goal, const level::Level& level) {
    if (goal.character) return *goal.character;
    if (level.flood) return Character::octopus;
    if (goal.body) return Character::mouse;
    const level::LiquidDef& liquid = level.liquids[goal.liquid];
    if (liquid.material.gas) return Character::balloon;
    if (liquid.material.hot) return Character::forge;
    if (goal.filter.dye) return Character::flower;
    return liquid.id == "water"     ? Character::goldfish
           : liquid.id == "oil"     ? Character::lamp
           : liquid.id == "honey"   ? Character::bee
           : liquid.id == "mercury" ? Character::thermometer
                                    : Character::mouse;
}

std::string character_picture(Character character, std::string_view mood) {
    return fmt::format("characters/{}-{}", level::character_names.at(static_cast<std::size_t>(character)),
                       mood);
}

}  // namespace slosh::render

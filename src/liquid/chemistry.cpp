#include "chemistry.h"

#include "tuning.h"

#include <utility>

namespace slosh {
namespace {

// Calls `visit(i, j, distance)` once for each pair of particles within the support radius.
template <class Visit>
void for_each_pair(const Particles& particles, const Visit& visit) {
    constexpr int reach = CellKey::columns_per_reach;
    int above = 0;
    for (int i = 0; i < particles.count; ++i) {
        const auto scan = [&](int j, int last_key) {
            for (; particles.key[j] <= last_key; ++j) {
                const Vec2 gap = particles.position(j) - particles.position(i);
                if (glm::dot(gap, gap) < 1) visit(i, j, glm::length(gap));
            }
        };
        scan(i + 1, particles.key[i] + reach);
        while (particles.key[above] < particles.key[i] + CellKey::next_row - reach) ++above;
        scan(above, particles.key[i] + CellKey::next_row + reach);
    }
}

// Dye is exchanged in whole numbers, so one particle gains exactly what the other loses.
void mix_dye(Particles& particles, int i, int j, float overlap) {
    const Stuff a{particles.stuff[i]};
    const Stuff b{particles.stuff[j]};
    const glm::ivec3 flow(glm::vec3(b.parts() - a.parts()) * (chemistry_tuning.dye_rate * overlap));
    if (flow == glm::ivec3(0)) return;
    particles.stuff[i] = a.with_parts(a.parts() + flow).bits;
    particles.stuff[j] = b.with_parts(b.parts() - flow).bits;
    particles.rouse(i);
}

}  // namespace

Chemistry::Chemistry(const Vessel& vessel, const Solids& solids) : dyed_(vessel.dyed), solids_(solids) {
    for (const Recipe& recipe : vessel.recipes) {
        const float chance = 1 / std::max(1.0f, recipe.seconds * ticks_per_second);
        fates_.at(recipe.first).at(recipe.second) = {chance, recipe.first_gives, recipe.second_gives};
        if (recipe.second == kind::nothing) fleeting_ |= only(recipe.first);
        if (recipe.second >= kind::stone) continue;
        fates_.at(recipe.second).at(recipe.first) = {chance, recipe.second_gives, recipe.first_gives};
        reactive_ |= only(recipe.first) | only(recipe.second);
    }
}

void Chemistry::expose(Particles& particles, int i, Kind agent, Chance& chance) {
    const Fate& fate = fates_[particles.stuff_of(i).kind()][agent];
    if (fate.chance == 0) return;
    particles.rouse(i);
    changes_.resize(particles.count, unchanged);
    if (chance.between(0, 1) < fate.chance && can_become(particles, i, fate.gives))
        become(i, fate.gives, particles);
}

void Chemistry::meet(Particles& particles, int i, int j, float distance, Chance& chance) {
    const Fate& fate = fates_[particles.stuff_of(i).kind()][particles.stuff_of(j).kind()];
    if (fate.chance == 0 || distance > chemistry_tuning.touch) return;
    particles.rouse(i);
    if (chance.between(0, 1) >= fate.chance || !can_become(particles, i, fate.gives) ||
        !can_become(particles, j, fate.other_gives))
        return;
    become(i, fate.gives, particles);
    become(j, fate.other_gives, particles);
}

bool Chemistry::can_become(const Particles& particles, int i, Kind kind) const {
    if (changes_[i] != unchanged) return false;
    if (kind != kind::stone) return true;
    const Vec2 place = particles.position(i);
    if (glm::length(particles.velocity(i)) * static_cast<float>(substeps_) > chemistry_tuning.setting_speed)
        return false;
    bool free = std::none_of(solids_.begin() + 1, solids_.end(), [&](const Solid& solid) {
        return !solid.driven && solid.place().grown(1).contains(place) &&
               !solid.is_clear(solid.pose.to_local(place), chemistry_tuning.body_room);
    });
    const float room = chemistry_tuning.stone_radius + tuning.skin;
    particles.for_each_near(Box{place, place}.grown(room), {0, particles.count}, [&](int j) {
        free = free && (j == i || glm::distance(particles.position(j), place) > room);
    });
    return free;
}

void Chemistry::become(int i, Kind kind, const Particles& particles) {
    if (kind != particles.stuff_of(i).kind()) changes_[i] = kind;
}

Yield Chemistry::react(Particles& particles, Chance& chance, std::vector<Vec2>& stones) {
    changes_.resize(particles.count, unchanged);
    if (dyed_ || reactive_ != 0) {
        for_each_pair(particles, [&](int i, int j, float distance) {
            const Stuff a = particles.stuff_of(i);
            const Stuff b = particles.stuff_of(j);
            if (a.kind() == b.kind() && a != b) mix_dye(particles, i, j, 1 - distance);
            if (has(reactive_, a.kind())) meet(particles, i, j, distance, chance);
        });
    }
    Yield yield;
    leaving_.clear();
    for (int i = 0; i < particles.count; ++i) {
        if (has(fleeting_, particles.stuff_of(i).kind())) expose(particles, i, kind::nothing, chance);
        const Kind kind = std::exchange(changes_[i], unchanged);
        if (kind == unchanged) continue;
        ++yield.reacted;
        if (kind == kind::stone) stones.push_back(particles.position(i));
        if (kind >= kind::stone) {
            leaving_.push_back(i);
        } else {
            particles.stuff[i] = Stuff::of(kind).bits;  // Dye does not survive a reaction.
        }
    }
    particles.remove(leaving_);
    yield.consumed = static_cast<int>(leaving_.size());
    return yield;
}

}  // namespace slosh

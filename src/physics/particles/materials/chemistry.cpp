#include "physics/particles/materials/chemistry.h"

#include "physics/particles/particle_tuning.h"

#include <utility>

namespace slosh::physics {
namespace {

// Calls `visit(i, j, distance)` once for each pair of particles within the support radius.
template <class Visit>
void for_each_pair(const Particles& particles, const Visit& visit) {
    constexpr int radius_columns = CellKey::columns_per_radius;
    int above = 0;
    for (int i = 0; i < particles.count; ++i) {
        const auto scan = [&](int j, int last_key) {
            for (; particles.key[j] <= last_key; ++j) {
                const Vec2 offset = particles.position(j) - particles.position(i);
                if (glm::dot(offset, offset) < 1) visit(i, j, glm::length(offset));
            }
        };
        scan(i + 1, particles.key[i] + radius_columns);
        while (particles.key[above] < particles.key[i] + CellKey::row_stride - radius_columns) ++above;
        scan(above, particles.key[i] + CellKey::row_stride + radius_columns);
    }
}

// Liquid in the pores of fresh stone sets at once. It could go nowhere, and its many contacts are costly.
bool is_in_pore(const Solid& stones, Vec2 position) {
    int count = 0;
    for (const geometry::CapsulePack& pack :
         stones.is_stone() ? stones.grid().query(position) : std::span<const geometry::CapsulePack>()) {
        const Int4 near =
            (pack.distances_to(position).distance < chemistry_tuning.stone_hold_distance) & (pack.radius > 0);
        count -= near[0] + near[1] + near[2] + near[3];
    }
    return count >= chemistry_tuning.stones_round_pore;
}

}  // namespace

Chemistry::Chemistry(const LiquidWorldDef& def, const Solids& solids, int substeps)
    : dyed_(def.dyed), top_down_(def.top_down), solids_(solids), substeps_(substeps) {
    for (const Reaction& reaction : def.reactions) {
        const float probability = 1 / std::max(1.0f, reaction.seconds * ticks_per_second);
        rules_.at(reaction.first).at(reaction.second) = {probability, reaction.first_product,
                                                         reaction.second_product};
        if (reaction.second == materials::nothing) decaying_ |= material_bit(reaction.first);
        if (reaction.second >= materials::stone) continue;
        rules_.at(reaction.second).at(reaction.first) = {probability, reaction.second_product,
                                                         reaction.first_product};
        reactive_ |= material_bit(reaction.first) | material_bit(reaction.second);
    }
}

void Chemistry::apply_agent(Particles& particles, int i, MaterialId agent, Rng& rng) {
    const Rule& rule = rules_[particles.material_of(i).id()][agent];
    if (rule.probability == 0) return;
    particles.keep_awake(i);
    changes_.resize(particles.count, unchanged);
    const bool sets = rule.product == materials::stone;
    const bool is_due =
        rng.uniform(0, 1) < rule.probability || (sets && ((particles.tag[i] & Tag::chilled) != 0 ||
                                                          is_in_pore(solids_.back(), particles.position(i))));
    if (is_due && sets && is_slow(particles, i)) particles.tag[i] |= Tag::chilled;
    if (is_due && can_become(particles, i, rule.product)) queue_change(i, rule.product, particles);
}

// Dye is exchanged in whole numbers, so one particle gains exactly what the other loses.
void Chemistry::mix_dye(Particles& particles, int i, int j, float overlap) {
    const ParticleMaterial a{particles.material[i]};
    const ParticleMaterial b{particles.material[j]};
    const glm::ivec3 transfer(glm::vec3(b.dye_channels() - a.dye_channels()) *
                              (chemistry_tuning.dye_rate * overlap));
    if (transfer == glm::ivec3(0) || is_hidden(particles, i, j)) return;
    particles.material[i] = a.with_dye_channels(a.dye_channels() + transfer).bits;
    particles.material[j] = b.with_dye_channels(b.dye_channels() - transfer).bits;
    particles.keep_awake(i);
}

void Chemistry::react_pair(Particles& particles, int i, int j, float distance, Rng& rng) {
    const Rule& rule = rules_[particles.material_of(i).id()][particles.material_of(j).id()];
    if (rule.probability == 0 || distance > chemistry_tuning.reaction_distance || is_hidden(particles, i, j))
        return;
    particles.keep_awake(i);
    if (!top_down_ && rule.product == materials::stone) crust_pairs_.push_back({i, j, rule.other_product});
    if (!top_down_ && rule.other_product == materials::stone) crust_pairs_.push_back({j, i, rule.product});
    if (rng.uniform(0, 1) >= rule.probability || !can_become(particles, i, rule.product) ||
        !can_become(particles, j, rule.other_product))
        return;
    queue_change(i, rule.product, particles);
    queue_change(j, rule.other_product, particles);
}

bool Chemistry::is_hidden(const Particles& particles, int i, int j) {
    if (std::exchange(thin_walls_particle_, i) != i) {
        thin_walls_.start_at(particles.position(i));
        for (std::size_t index = 0; index < solids_.size(); ++index) thin_walls_.add(solids_, index);
    }
    return thin_walls_.hides(particles.position(j));
}

bool Chemistry::is_slow(const Particles& particles, int i) const {
    return glm::length(particles.velocity(i)) * static_cast<float>(substeps_) <=
           chemistry_tuning.max_solidify_speed;
}

bool Chemistry::can_become(const Particles& particles, int i, MaterialId material_id) const {
    if (changes_[i] != unchanged) return false;
    if (material_id != materials::stone) return true;
    // Stone never moves, so it may set only where something holds it. A tray's floor holds it everywhere.
    const auto holds = [&](const Solid& solid) {
        return solid.is_fixed() &&
               !solid.is_clear(particles.position(i), chemistry_tuning.stone_hold_distance);
    };
    return (top_down_ || holds(solids_.front()) || holds(solids_.back())) && can_set(particles, i);
}

// A crust that grew by one particle in a tick would be too slow to stop a jet. So a new stone holds its
// neighbours at once, and the crust runs along the whole border between the two liquids.
void Chemistry::spread_crust(const Particles& particles) {
    std::stable_sort(crust_pairs_.begin(), crust_pairs_.end(),
                     [](const CrustPair& a, const CrustPair& b) { return a.setting < b.setting; });
    crust_front_.clear();
    for (const CrustPair& pair : crust_pairs_) {
        if (changes_[pair.setting] == materials::stone) crust_front_.push_back(pair.setting);
    }
    const auto try_to_set = [&](int i) {
        auto pair = std::partition_point(crust_pairs_.begin(), crust_pairs_.end(),
                                         [&](const CrustPair& each) { return each.setting < i; });
        for (; pair != crust_pairs_.end() && pair->setting == i && changes_[i] == unchanged; ++pair) {
            if (!can_become(particles, pair->partner, pair->partner_product) || !can_set(particles, i))
                continue;
            queue_change(i, materials::stone, particles);
            queue_change(pair->partner, pair->partner_product, particles);
            crust_front_.push_back(i);
        }
    };
    constexpr float reach = chemistry_tuning.stone_radius + chemistry_tuning.stone_hold_distance;
    while (!crust_front_.empty()) {
        const int setting = crust_front_.back();
        const Vec2 stone = particles.position(setting);
        crust_front_.pop_back();
        particles.for_each_near(Aabb{stone, stone}.expanded(reach), {0, particles.count}, [&](int i) {
            if (glm::distance(particles.position(i), stone) < reach && !is_hidden(particles, setting, i))
                try_to_set(i);
        });
    }
    crust_pairs_.clear();
}

bool Chemistry::can_set(const Particles& particles, int i) const {
    if (!is_slow(particles, i)) return false;
    const Vec2 position = particles.position(i);
    bool has_room = std::none_of(solids_.begin() + 1, solids_.end(), [&](const Solid& solid) {
        return !solid.driven && solid.world_bounds().expanded(1).contains(position) &&
               !solid.is_clear(solid.pose.to_local(position), chemistry_tuning.stone_body_clearance);
    });
    const float clearance = chemistry_tuning.stone_radius + tuning.skin;
    particles.for_each_near(Aabb{position, position}.expanded(clearance), {0, particles.count}, [&](int j) {
        has_room = has_room && (j == i || glm::distance(particles.position(j), position) > clearance);
    });
    return has_room;
}

void Chemistry::queue_change(int i, MaterialId material_id, const Particles& particles) {
    if (material_id != particles.material_of(i).id()) changes_[i] = material_id;
}

ReactionStats Chemistry::react(Particles& particles, Rng& rng, std::vector<Vec2>& stones) {
    changes_.resize(particles.count, unchanged);
    thin_walls_particle_ = -1;
    if (dyed_ || reactive_ != 0) {
        for_each_pair(particles, [&](int i, int j, float distance) {
            const ParticleMaterial a = particles.material_of(i);
            const ParticleMaterial b = particles.material_of(j);
            if (a.id() == b.id() && a != b) mix_dye(particles, i, j, 1 - distance);
            if (has_material(reactive_, a.id())) react_pair(particles, i, j, distance, rng);
        });
        spread_crust(particles);
    }
    ReactionStats stats;
    consumed_.clear();
    for (int i = 0; i < particles.count; ++i) {
        if (has_material(decaying_, particles.material_of(i).id()))
            apply_agent(particles, i, materials::nothing, rng);
        const MaterialId material_id = std::exchange(changes_[i], unchanged);
        if (material_id == unchanged) continue;
        ++stats.reacted;
        if (material_id == materials::stone) stones.push_back(particles.position(i));
        if (material_id >= materials::stone) {
            consumed_.push_back(i);
        } else {
            particles.material[i] =
                ParticleMaterial::of(material_id).bits;  // Dye does not survive a reaction.
            particles.tag[i] &= ~Tag::chilled;
        }
    }
    particles.remove(consumed_);
    stats.consumed = static_cast<int>(consumed_.size());
    return stats;
}

}  // namespace slosh::physics

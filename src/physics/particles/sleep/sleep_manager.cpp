#include "physics/particles/sleep/sleep_manager.h"

#include <cmath>
#include <cstddef>

namespace slosh::physics {
namespace {

std::size_t stored_size(bool mixed) {
    return mixed ? sizeof(SleepingParticle) : offsetof(SleepingParticle, material);
}

}  // namespace

void keep_awake_on(const Solid& solid, Particles& active) {
    active.for_each_near(solid.world_bounds().expanded(tuning.contact_radius), {0, active.count}, [&](int i) {
        if (!solid.is_clear(solid.pose.to_local(active.position(i)), tuning.contact_radius))
            active.keep_awake(i);
    });
}

SleepManager::SleepManager(Vec2 board_size) : sleeping_(board_size), border_roles_(sleeping_.tile_count()) {}

void SleepManager::reserve(int particles) {
    sleeping_.reserve(particles);
    islands_.reserve(particles);
    calm_checks_.reserve(particles / 8 + 256);
    removed_.reserve(particles);
    border_tiles_.reserve(std::min(particles, sleeping_.tile_count()));
}

bool SleepManager::check_gravity_change(Vec2 gravity, float full_gravity) {
    if (glm::distance(gravity, reference_gravity_) <= sleep_tuning.wake_gravity_change * full_gravity)
        return false;
    reference_gravity_ = gravity;
    return true;
}

bool SleepManager::find_resting_islands(Particles& active, float speed_scale) {
    islands_.find(active);

    // Islands merge and split, so the count of calm checks is stored in the particles. An island's count is
    // the smallest among its particles.
    const int max_checks =
        std::min(ticks_since_wake_ / sleep_tuning.ticks_between_checks, sleep_tuning.checks_to_sleep);
    calm_checks_.resize(islands_.count());
    for (int island = 0; island < islands_.count(); ++island) {
        const Islands::Speeds speeds = islands_.speeds(island);
        const bool calm = speeds.max_speed <= sleep_tuning.max_speed * speed_scale &&
                          speeds.rms_speed <= sleep_tuning.max_rms_speed * speed_scale &&
                          speeds.flow_speed <= sleep_tuning.max_flow_speed * speed_scale;
        calm_checks_[island] = calm ? max_checks : 0;
    }
    for (const auto& [range, island] : islands_.runs()) {
        for (int i = range.begin; i < range.end; ++i) {
            const bool trapped = (active.tag[i] & Tag::trapped) != 0;
            calm_checks_[island] =
                std::min(calm_checks_[island], trapped ? 0 : Tag::calm_checks_of(active.tag[i]) + 1);
        }
    }
    for (const auto& [range, island] : islands_.runs()) {
        for (int i = range.begin; i < range.end; ++i)
            active.tag[i] = Tag::with_calm_checks(active.tag[i], calm_checks_[island]);
    }
    return std::find(calm_checks_.begin(), calm_checks_.end(), sleep_tuning.checks_to_sleep) !=
           calm_checks_.end();
}

void SleepManager::put_to_sleep(Particles& active, const Scratch& scratch) {
    removed_.clear();
    if (sleeping_.all().empty()) next_island_ = 0;
    sleeping_.modify([&](std::vector<SleepingParticle>& all) {
        for (const auto& [range, island] : islands_.runs()) {
            if (calm_checks_[island] < sleep_tuning.checks_to_sleep) continue;
            for (int i = range.begin; i < range.end; ++i) {
                all.push_back({active.position(i), active.filtered_pressure[i], scratch.density[i],
                               next_island_ + island, active.material_of(i)});
                removed_.push_back(i);
            }
        }
    });
    // The numbers may wrap around. Two islands that share a number merely wake together.
    next_island_ = (next_island_ + islands_.count()) % (1 << 30);
    active.remove(removed_);
}

void SleepManager::add_border(Particles& particles, const Solids& solids, float travel) {
    clear_border_tiles();
    if (sleeping_.all().empty()) return;

    // The particles are sorted by row, so one box can cover each short span of a row.
    constexpr int key_span = static_cast<int>(SleepingParticles::tile_size) * CellKey::columns_per_radius;
    for (int i = 0; i < particles.count;) {
        const int last = particles.key[i] + key_span;
        Aabb box;
        for (; i < particles.count && particles.key[i] <= last; ++i) box.add(particles.position(i));
        add_border_tiles(box, travel);
    }
    for (const Solid& body : std::span(solids).subspan(1)) add_border_tiles(body.world_bounds(), travel);

    int i = particles.count;
    int count = i;
    for (const int tile : border_tiles_) count += static_cast<int>(sleeping_.in_tile(tile).size());
    particles.resize(count);
    for (const int tile : border_tiles_) {
        for (const SleepingParticle& particle : sleeping_.in_tile(tile)) {
            const auto index = static_cast<std::uint32_t>(&particle - sleeping_.all().data());
            particles.set_at_rest(i++, particle.position, particle.filtered_pressure,
                                  Tag::for_border(index, border_roles_[tile] == BorderRole::watching),
                                  particle.material);
        }
    }
}

// A particle's density is only correct if all its neighbours are present. So the tiles around a watching tile
// join the border too, as support.
void SleepManager::add_border_tiles(const Aabb& box, float travel) {
    sleeping_.for_each_tile(box.expanded(travel + 1), [&](int tile) {
        if (border_roles_[tile] == BorderRole::watching) return;
        sleeping_.for_each_tile(sleeping_.tile_bounds(tile).expanded(1), [&](int neighbour) {
            if (border_roles_[neighbour] != BorderRole::none) return;
            border_roles_[neighbour] = BorderRole::supporting;
            border_tiles_.push_back(neighbour);
        });
        border_roles_[tile] = BorderRole::watching;
    });
}

void SleepManager::find_disturbed(const Particles& next, Range range, const Scratch& scratch,
                                  std::vector<int>& disturbed) const {
    disturbed.clear();
    if (border_tiles_.empty()) return;
    for (int i = range.begin; i < range.end; ++i) {
        if ((next.tag[i] & Tag::border) == 0) continue;
        const SleepingParticle& particle = sleeping_.all()[Tag::sleeping_index_of(next.tag[i])];
        const bool density_changed =
            (next.tag[i] & Tag::watching) != 0 &&
            std::abs(scratch.density[i] - particle.density) > sleep_tuning.wake_density_change;
        const bool moved = next.position(i) != particle.position || (next.tag[i] & Tag::trapped) != 0;
        if ((density_changed || moved) && (disturbed.empty() || disturbed.back() != particle.island))
            disturbed.push_back(particle.island);
    }
}

void SleepManager::remove_border(Particles& particles) {
    if (border_tiles_.empty()) return;
    removed_.clear();
    for (int i = 0; i < particles.count; ++i) {
        if ((particles.tag[i] & Tag::border) != 0) removed_.push_back(i);
    }
    particles.remove(removed_);
}

void SleepManager::clear_border_tiles() {
    for (const int tile : border_tiles_) border_roles_[tile] = BorderRole::none;
    border_tiles_.clear();
}

template <class Predicate>
void SleepManager::wake_where(Particles& particles, const Predicate& should_wake) {
    constexpr int already_active = -1;
    sleeping_.modify([&](std::vector<SleepingParticle>& all) {
        const auto woken = [&](const SleepingParticle& particle) {
            return particle.island != already_active && should_wake(particle.island);
        };
        // Border particles are woken in place, because collision may already have moved them.
        for (int i = 0; i < particles.count; ++i) {
            if ((particles.tag[i] & Tag::border) == 0) continue;
            if (SleepingParticle& particle = all[Tag::sleeping_index_of(particles.tag[i])]; woken(particle)) {
                particle.island = already_active;
                particles.tag[i] = Tag::with_calm_checks(particles.tag[i], 0);
            }
        }
        remove_border(particles);
        int i = particles.count;
        particles.resize(i + static_cast<int>(std::count_if(all.begin(), all.end(), woken)));
        for (const SleepingParticle& particle : all) {
            if (woken(particle))
                particles.set_at_rest(i++, particle.position, particle.filtered_pressure, 0,
                                      particle.material);
        }
        std::erase_if(all, [&](const SleepingParticle& particle) {
            return particle.island == already_active || woken(particle);
        });
    });
}

void SleepManager::wake(Particles& particles, std::span<const int> islands) {
    wake_where(particles,
               [&](int island) { return std::binary_search(islands.begin(), islands.end(), island); });
}

void SleepManager::wake_all(Particles& particles) {
    wake_where(particles, [](int /*puddle*/) { return true; });
}

void SleepManager::save(ByteWriter& out, bool mixed) const {
    out.put(reference_gravity_);
    out.put(ticks_since_wake_);
    out.put(next_island_);
    out.put(static_cast<std::uint32_t>(sleeping_.all().size()));
    for (const SleepingParticle& particle : sleeping_.all())
        out.put_raw(std::as_bytes(std::span(&particle, 1)).first(stored_size(mixed)));
}

void SleepManager::load(ByteReader& in, bool mixed) {
    clear_border_tiles();
    reference_gravity_ = in.get<Vec2>();
    ticks_since_wake_ = in.get<int>();
    next_island_ = in.get<int>();
    sleeping_.modify([&](std::vector<SleepingParticle>& all) {
        all.assign(in.get<std::uint32_t>(), {});
        for (SleepingParticle& particle : all)
            in.get_raw(std::as_writable_bytes(std::span(&particle, 1)).first(stored_size(mixed)));
    });
}

}  // namespace slosh::physics

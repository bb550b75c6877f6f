#include "freezer.h"

#include <cmath>
#include <cstddef>

namespace slosh {
namespace {

// Liquid on a driven body must move with the body, however slowly that moves.
void rouse_on(const Solid& solid, Particles& active) {
    if (!solid.driven || (solid.velocity == Vec2(0) && solid.spin == 0)) return;
    active.for_each_near(solid.place().grown(tuning.contact_reach), {0, active.count}, [&](int i) {
        if (!solid.is_clear(solid.pose.to_local(active.position(i)), tuning.contact_reach)) active.rouse(i);
    });
}

std::size_t stored_size(bool mixed) {
    return mixed ? sizeof(Sleeper) : offsetof(Sleeper, stuff);
}

}  // namespace

Freezer::Freezer(Vec2 board) : sleepers_(board), duties_(sleepers_.tile_count()) {}

void Freezer::reserve(int particles) {
    sleepers_.reserve(particles);
    puddles_.reserve(particles);
    calm_.reserve(particles / 8 + 256);
    leaving_.reserve(particles);
    border_tiles_.reserve(std::min(particles, sleepers_.tile_count()));
}

bool Freezer::feels(Vec2 gravity, float full_gravity) {
    if (glm::distance(gravity, still_gravity_) <= freeze_tuning.waking_gravity * full_gravity) return false;
    still_gravity_ = gravity;
    return true;
}

bool Freezer::find_still(Particles& active, const Solids& solids, float scale) {
    if (++still_ticks_ % freeze_tuning.ticks_between_checks != 0) return false;
    for (const Solid& solid : solids) rouse_on(solid, active);
    puddles_.find(active);

    // Islands merge and split, so the count of calm checks is stored in the particles. An island's count is
    // the smallest among its particles.
    const int most = std::min(still_ticks_ / freeze_tuning.ticks_between_checks, freeze_tuning.checks);
    calm_.resize(puddles_.count());
    for (int puddle = 0; puddle < puddles_.count(); ++puddle) {
        const Puddles::Stir stir = puddles_.stir(puddle);
        const bool calm = stir.fastest <= freeze_tuning.fastest * scale &&
                          stir.trembling <= freeze_tuning.trembling * scale &&
                          stir.flow <= freeze_tuning.flow * scale;
        calm_[puddle] = calm ? most : 0;
    }
    for (const auto& [range, puddle] : puddles_.runs()) {
        for (int i = range.begin; i < range.end; ++i) {
            const bool trapped = (active.tag[i] & Tag::trapped) != 0;
            calm_[puddle] = std::min(calm_[puddle], trapped ? 0 : Tag::calm_of(active.tag[i]) + 1);
        }
    }
    for (const auto& [range, puddle] : puddles_.runs()) {
        for (int i = range.begin; i < range.end; ++i)
            active.tag[i] = Tag::with_calm(active.tag[i], calm_[puddle]);
    }
    return std::find(calm_.begin(), calm_.end(), freeze_tuning.checks) != calm_.end();
}

void Freezer::freeze(Particles& active, const Scratch& scratch) {
    leaving_.clear();
    if (sleepers_.all().empty()) next_puddle_ = 0;
    sleepers_.change([&](std::vector<Sleeper>& all) {
        for (const auto& [range, puddle] : puddles_.runs()) {
            if (calm_[puddle] < freeze_tuning.checks) continue;
            for (int i = range.begin; i < range.end; ++i) {
                all.push_back({active.position(i), active.memory[i], scratch.density[i],
                               next_puddle_ + puddle, active.stuff_of(i)});
                leaving_.push_back(i);
            }
        }
    });
    // The numbers may wrap around. Two islands that share a number merely wake together.
    next_puddle_ = (next_puddle_ + puddles_.count()) % (1 << 30);
    active.remove(leaving_);
}

void Freezer::add_border(Particles& particles, const Solids& solids, float travel) {
    dismiss_border();
    if (sleepers_.all().empty()) return;

    // The particles are sorted by row, so one box can cover each short span of a row.
    constexpr int stretch = static_cast<int>(Sleepers::tile_size) * CellKey::columns_per_reach;
    for (int i = 0; i < particles.count;) {
        const int last = particles.key[i] + stretch;
        Box box;
        for (; i < particles.count && particles.key[i] <= last; ++i) box.add(particles.position(i));
        call_up(box, travel);
    }
    for (const Solid& body : std::span(solids).subspan(1)) call_up(body.place(), travel);

    int i = particles.count;
    int count = i;
    for (const int tile : border_tiles_) count += static_cast<int>(sleepers_.in(tile).size());
    particles.resize(count);
    for (const int tile : border_tiles_) {
        for (const Sleeper& sleeper : sleepers_.in(tile)) {
            const auto index = static_cast<std::uint32_t>(&sleeper - sleepers_.all().data());
            particles.set_still(i++, sleeper.position, sleeper.memory,
                                Tag::for_border(index, duties_[tile] == Duty::watching), sleeper.stuff);
        }
    }
}

// A particle's density is only correct if all its neighbours are present. So the tiles around a watching tile
// join the border too, as support.
void Freezer::call_up(const Box& box, float travel) {
    sleepers_.for_each_tile(box.grown(travel + 1), [&](int tile) {
        if (duties_[tile] == Duty::watching) return;
        sleepers_.for_each_tile(sleepers_.box_of(tile).grown(1), [&](int neighbour) {
            if (duties_[neighbour] != Duty::none) return;
            duties_[neighbour] = Duty::backing;
            border_tiles_.push_back(neighbour);
        });
        duties_[tile] = Duty::watching;
    });
}

void Freezer::watch(const Particles& next, Range range, const Scratch& scratch,
                    std::vector<int>& disturbed) const {
    disturbed.clear();
    if (border_tiles_.empty()) return;
    for (int i = range.begin; i < range.end; ++i) {
        if ((next.tag[i] & Tag::border) == 0) continue;
        const Sleeper& sleeper = sleepers_.all()[Tag::sleeper_of(next.tag[i])];
        const bool pressed = (next.tag[i] & Tag::watching) != 0 &&
                             std::abs(scratch.density[i] - sleeper.density) > freeze_tuning.waking_density;
        const bool moved = next.position(i) != sleeper.position || (next.tag[i] & Tag::trapped) != 0;
        if ((pressed || moved) && (disturbed.empty() || disturbed.back() != sleeper.puddle))
            disturbed.push_back(sleeper.puddle);
    }
}

void Freezer::remove_border(Particles& particles) {
    if (border_tiles_.empty()) return;
    leaving_.clear();
    for (int i = 0; i < particles.count; ++i) {
        if ((particles.tag[i] & Tag::border) != 0) leaving_.push_back(i);
    }
    particles.remove(leaving_);
}

void Freezer::dismiss_border() {
    for (const int tile : border_tiles_) duties_[tile] = Duty::none;
    border_tiles_.clear();
}

template <class Wakes>
void Freezer::thaw_where(Particles& particles, const Wakes& wakes) {
    constexpr int already_active = -1;
    sleepers_.change([&](std::vector<Sleeper>& all) {
        const auto woken = [&](const Sleeper& sleeper) {
            return sleeper.puddle != already_active && wakes(sleeper.puddle);
        };
        // Border particles are woken in place, because collision may already have moved them.
        for (int i = 0; i < particles.count; ++i) {
            if ((particles.tag[i] & Tag::border) == 0) continue;
            if (Sleeper& sleeper = all[Tag::sleeper_of(particles.tag[i])]; woken(sleeper)) {
                sleeper.puddle = already_active;
                particles.tag[i] = Tag::with_calm(particles.tag[i], 0);
            }
        }
        remove_border(particles);
        int i = particles.count;
        particles.resize(i + static_cast<int>(std::count_if(all.begin(), all.end(), woken)));
        for (const Sleeper& sleeper : all) {
            if (woken(sleeper)) particles.set_still(i++, sleeper.position, sleeper.memory, 0, sleeper.stuff);
        }
        std::erase_if(
            all, [&](const Sleeper& sleeper) { return sleeper.puddle == already_active || woken(sleeper); });
    });
}

void Freezer::thaw(Particles& particles, std::span<const int> puddles) {
    thaw_where(particles,
               [&](int puddle) { return std::binary_search(puddles.begin(), puddles.end(), puddle); });
}

void Freezer::thaw_all(Particles& particles) {
    thaw_where(particles, [](int /*puddle*/) { return true; });
}

void Freezer::save(ByteWriter& out, bool mixed) const {
    out.put(still_gravity_);
    out.put(still_ticks_);
    out.put(next_puddle_);
    out.put(static_cast<std::uint32_t>(sleepers_.all().size()));
    for (const Sleeper& sleeper : sleepers_.all())
        out.put_raw(std::as_bytes(std::span(&sleeper, 1)).first(stored_size(mixed)));
}

void Freezer::load(ByteReader& in, bool mixed) {
    dismiss_border();
    still_gravity_ = in.get<Vec2>();
    still_ticks_ = in.get<int>();
    next_puddle_ = in.get<int>();
    sleepers_.change([&](std::vector<Sleeper>& all) {
        all.assign(in.get<std::uint32_t>(), {});
        for (Sleeper& sleeper : all)
            in.get_raw(std::as_writable_bytes(std::span(&sleeper, 1)).first(stored_size(mixed)));
    });
}

}  // namespace slosh

#include "physics/particles/air/air.h"

#include <array>
#include <utility>

namespace slosh::physics {
namespace {

constexpr float cell_volume = square(AirRaster::cell_size) / particle_area;

}  // namespace

Air::Air(AirRaster raster, float atmosphere, AirMode mode)
    : atmosphere_(atmosphere), mode_(mode), raster_(std::move(raster)), regions_(raster_.air().size()) {}

void Air::update(const Particles& particles, const SleepingParticles& sleeping, const Solids& solids,
                 BodySurfaces& surfaces, Vec2 gravity, int substeps) {
    raster_.update(particles, sleeping, solids);
    regions_.update(raster_);
    share_gas();
    find_open_pockets();
    for (const glm::ivec2 cell : dug_cells_) {
        if (const int pocket = regions_.region_at(cell); pocket != none) boundaries_[pocket].is_dug = true;
    }
    dug_cells_.clear();
    count_vapour(particles);
    find_faces(particles);
    patch_finder_.find(raster_, regions_, particles, solids, surfaces);
    add_body_growth(solids, gravity);
    for (int index = 0; index < std::ssize(pockets_); ++index) update_volume(index, substeps);
    if (substeps > 0) {
        released_.reset();
        settling_ticks_ = std::max(0, settling_ticks_ - 1);
    }
    if (released_index_ != none && pockets_[released_index_].bubble_radius > 0)
        released_ = pockets_[released_index_];
    keeps_pressures_ = false;
    small_bubbles_.move(raster_, particles, gravity, substeps);
    small_bubbles_.deliver(raster_, regions_, [&](int region, float gas) { pockets_[region].gas += gas; });
}

// Both solids and particles are drawn too large, by about half a cell.
float Air::measured_volume_of(int pocket) const {
    const AirRegions::Region& region = regions_.regions()[pocket];
    return cell_volume *
           (static_cast<float>(region.cells) + air_tuning.edge_volume * static_cast<float>(region.edges));
}

// An overlap counts only if it is the largest of one of its two regions. That allows for any split or join,
// but not for a leak through the wall of a cup that moves fast.
void Air::share_gas() {
    std::swap(pockets_, previous_);
    pockets_.assign(regions_.regions().size(), {});
    boundaries_.assign(pockets_.size(), {});
    largest_overlaps_.assign(previous_.size() + pockets_.size(), 0);
    const auto largest_before = [&](int region) -> int& { return largest_overlaps_[region]; };
    const auto largest_now = [&](int region) -> int& { return largest_overlaps_[previous_.size() + region]; };
    for (const auto& [before, now, cells] : regions_.overlaps()) {
        largest_before(before) = std::max(largest_before(before), cells);
        largest_now(now) = std::max(largest_now(now), cells);
    }
    parents_.clear();
    child_volumes_.assign(previous_.size(), 0);
    for (const AirRegions::Overlap& overlap : regions_.overlaps()) {
        if (overlap.cells < std::min(largest_before(overlap.before), largest_now(overlap.now))) continue;
        parents_.push_back(overlap);
        child_volumes_[overlap.before] += measured_volume_of(overlap.now) *
                                          static_cast<float>(overlap.cells) /
                                          static_cast<float>(largest_now(overlap.now));
    }

    released_index_ = none;
    for (const auto& [before, now, cells] : parents_) {
        const Pocket& parent = previous_[before];
        const float share = measured_volume_of(now) * static_cast<float>(cells) /
                            static_cast<float>(largest_now(now)) / child_volumes_[before];
        Pocket& pocket = pockets_[now];
        pocket.gas += share * parent.gas;
        pocket.volume += share * parent.volume;
        pocket.is_room |= parent.is_room;
        if (cells < largest_now(now)) continue;
        pocket.pressure = parent.pressure;
        pocket.wake_pressure = parent.wake_pressure;
        pocket.liquid = parent.liquid;
        boundaries_[now].is_new = false;
        if (cells < largest_before(before) &&
            (released_index_ == none || pocket.gas > pockets_[released_index_].gas))
            released_index_ = now;
    }
    for (std::size_t before = 0; before < previous_.size(); ++before) {
        if (child_volumes_[before] == 0 && previous_[before].gas > 0 && !keeps_pressures_)
            small_bubbles_.add(
                {previous_[before].inner_point, previous_[before].gas, previous_[before].liquid});
    }
}

// When the room splits, its largest part is still the room.
void Air::find_open_pockets() {
    const std::span<const AirRegions::Region> regions = regions_.regions();
    const auto rank_of = [&](std::size_t index) {
        return std::pair(pockets_[index].is_room, regions[index].cells);
    };
    std::size_t room = 0;
    for (std::size_t index = 1; index < regions.size(); ++index)
        room = rank_of(index) > rank_of(room) ? index : room;
    for (std::size_t index = 0; index < regions.size(); ++index) {
        pockets_[index].is_room = mode_ == AirMode::open_room && index == room ? 1 : 0;
        boundaries_[index].is_open = regions[index].has_drain || pockets_[index].is_room != 0;
    }
}

// A particle at the edge of a pocket lies in a cell of liquid, so the cells round it are tried too.
void Air::count_vapour(const Particles& particles) {
    const auto add = [&](Vec2 position) {
        for (const Vec2 offset : {Vec2(0), Vec2(1, 0), Vec2(-1, 0), Vec2(0, 1), Vec2(0, -1)}) {
            const int pocket = regions_.region_at(raster_.cell_at(position + offset * AirRaster::cell_size));
            if (pocket == none) continue;
            boundaries_[pocket].vapour += air_tuning.vapour_volume;
            return;
        }
    };
    for (int i = 0; i < particles.count && particles.mixed; ++i) {
        if (raster_.is_gas(particles.material_of(i)) && (particles.tag[i] & Tag::border) == 0)
            add(particles.position(i));
    }
    for (const Vec2 position : raster_.sleeping_gas()) add(position);
}

void Air::find_faces(const Particles& particles) {
    faces_.clear();
    const BitGrid& air = raster_.air();
    const BitGrid& liquid = raster_.liquid();
    const auto add_face = [&](int pocket, glm::ivec2 cell, glm::ivec2 outwards) {
        Boundary& boundary = boundaries_[pocket];
        ++boundary.wet_edges;
        const int i = raster_.particle_at(cell + outwards, particles);
        if (i == none || (particles.tag[i] & Tag::border) != 0) {
            boundary.touches_sleeping = true;
            return;
        }
        boundary.growth +=
            glm::dot(particles.velocity(i), Vec2(outwards)) * (AirRaster::cell_size / particle_area);
        faces_.push_back({pocket, i});
        pockets_[pocket].liquid = particles.material_of(i);
    };
    for (const AirRegions::Run& run : regions_.runs()) {
        air.for_each_word(run.row, run.begin, run.end, [&](int index, BitGrid::Word mask) {
            const auto add_faces = [&](BitGrid::Word wet, glm::ivec2 outwards) {
                for_each_bit(air.word(index) & mask & wet, [&](int bit) {
                    const int x = (index - run.row * air.stride()) * BitGrid::word_bits + bit;
                    add_face(run.region, {x, run.row}, outwards);
                });
            };
            add_faces(liquid.word(index - air.stride()), {0, -1});
            add_faces(liquid.word(index + air.stride()), {0, 1});
            add_faces(liquid.left_of(index), {-1, 0});
            add_faces(liquid.right_of(index), {1, 0});
        });
    }
}

void Air::add_body_growth(const Solids& solids, Vec2 gravity) {
    for (const BodyPatch& patch : patches()) {
        if (patch.pocket == BodyPatch::none) continue;
        const Solid& body = solids[patch.solid];
        const Vec2 velocity = body.unblocked_part_of(body.velocity, gravity) +
                              perp(patch.middle - body.pose.position) * body.angular_velocity;
        boundaries_[patch.pocket].growth -=
            glm::dot(velocity, patch.facet->normal) * patch.length / particle_area;
        boundaries_[patch.pocket].is_driven |= body.driven && velocity != Vec2(0);
    }
}

void Air::set_gas_from_pressure(int pocket) {
    Pocket& each = pockets_[pocket];
    each.gas = positive_part(each.volume * (1 + each.pressure / atmosphere_) - boundaries_[pocket].vapour);
}

bool Air::allow_for_settling(int pocket) {
    const Boundary& boundary = boundaries_[pocket];
    if (settling_ticks_ == 0 || boundary.wet_edges == 0 || boundary.is_driven || pockets_[pocket].gas == 0)
        return false;
    pockets_[pocket].volume = measured_volume_of(pocket);
    set_gas_from_pressure(pocket);
    return true;
}

std::optional<float> Air::pressure_at(Vec2 point) const {
    const int pocket = pockets_.empty() ? none : regions_.region_at(raster_.cell_at(point));
    return pocket == none ? std::nullopt : std::optional(pockets_[pocket].pressure);
}

// A count of cells jumps as particles cross them, and air is so stiff that each jump would shake the liquid.
// So the volume follows the movement of its surface, and the count only keeps it from drifting.
void Air::update_volume(int index, int substeps) {
    Pocket& pocket = pockets_[index];
    Boundary& boundary = boundaries_[index];
    const AirRegions::Region& region = regions_.regions()[index];
    const float measured = measured_volume_of(index);
    if (boundary.is_open) pocket.pressure = 0;
    const bool keeps_pressure = boundary.is_open || boundary.is_dug || keeps_pressures_;
    if (boundary.is_new || keeps_pressure) {
        pocket.volume = measured;
    } else {
        pocket.volume = positive_part(pocket.volume + boundary.growth * static_cast<float>(substeps));
        const float tolerance = air_tuning.volume_tolerance * static_cast<float>(region.edges);
        const float error = measured - pocket.volume;
        pocket.volume += air_tuning.volume_correction * (error - std::clamp(error, -tolerance, tolerance));
    }
    if (keeps_pressure) {
        set_gas_from_pressure(index);
        boundary.is_new = false;
    }
    pocket.inner_point = region.inner_point;
    // A small bubble may lie against a wall. The air under a bell has as dry an edge, but is larger.
    const float min_wet_share = measured < air_tuning.max_wall_bubble_volume ? 0.4f : 0.75f;
    const bool is_bubble =
        static_cast<float>(boundary.wet_edges) > min_wet_share * static_cast<float>(region.edges) &&
        pocket.gas > 0 && !boundary.is_open;
    pocket.bubble_radius = is_bubble ? std::sqrt(measured * particle_area / static_cast<float>(pi)) : 0;
}

void Air::find_disturbed(float tolerance, std::vector<Aabb>& boxes) {
    for (std::size_t index = 0; index < pockets_.size(); ++index) {
        Pocket& pocket = pockets_[index];
        if (boundaries_[index].touches_sleeping) {
            if (std::abs(pocket.pressure - pocket.wake_pressure) <= tolerance) continue;
            boxes.push_back(regions_.regions()[index].bounds);
        }
        pocket.wake_pressure = pocket.pressure;
    }
}

void Air::save(ByteWriter& out) const {
    regions_.save(out);
    out.put_list(pockets_);
    small_bubbles_.save(out);
    out.put_all(keeps_pressures_, settling_ticks_);
}

void Air::load(ByteReader& in) {
    regions_.load(in);
    in.get_list(pockets_);
    small_bubbles_.load(in);
    keeps_pressures_ = in.get<bool>();
    settling_ticks_ = in.get<int>();
    released_.reset();
    dug_cells_.clear();
}

}  // namespace slosh::physics

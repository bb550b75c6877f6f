#include "physics/particles/collision/thin_walls.h"

#include <algorithm>

namespace slosh::physics {

void NearbyThinWalls::start_at(Vec2 position) {
    position_ = position;
    count_ = 0;
    packs_.clear();
    corners_.clear();
}

void NearbyThinWalls::add(const Solids& solids, std::size_t index) {
    const Solid& solid = solids[index];
    if (solid.thin_parts() == nullptr || solid.absent) return;
    const Vec2 local = solid.pose.to_local(position_);
    for (const geometry::CapsulePack& pack : solid.thin_parts()->query(local)) {
        const Float4 distance = pack.distances_to(local).distance + max(pack.radius, Float4{});
        for (int lane = 0; lane < 4; ++lane) {
            if (distance[lane] >= 1) continue;
            const geometry::Capsule capsule = pack.at(lane);
            if (capsule.length == 0 && capsule.radius == 0) {
                // There is no way round the edge of a gate that stands on the floor.
                constexpr float min_gap = 0.1f;
                const Vec2 corner = solid.pose.to_world(capsule.start);
                if (index == 0 || solids.front().is_clear(corner, min_gap)) corners_.push_back(corner);
                continue;
            }
            if (count_ % 4 == 0) packs_.emplace_back();
            packs_.back().set(count_++ % 4,
                              {solid.pose.to_world(capsule.start), solid.pose.rotate(capsule.axis),
                               capsule.length, capsule.radius});
        }
    }
}

bool NearbyThinWalls::blocks(Vec2 from, Vec2 to) const {
    return std::any_of(packs_.begin(), packs_.end(),
                       [&](const geometry::CapsulePack& pack) { return pack.separates(from, to); });
}

std::optional<VisibleNeighbours::Indirect> NearbyThinWalls::path_to(const Particles& particles,
                                                                    int neighbour) const {
    const Vec2 end = particles.position(neighbour);
    std::optional<VisibleNeighbours::Indirect> best;
    for (const Vec2 first : corners_) {
        const float to_first = glm::distance(position_, first);
        for (const Vec2 last : corners_) {
            const float length = to_first + glm::distance(first, last) + glm::distance(last, end);
            if (length < (best ? best->distance : 1) && !blocks(position_, first) && !blocks(first, last) &&
                !blocks(last, end))
                best = {neighbour, length, (position_ - first) / (to_first + tuning.min_distance)};
        }
    }
    return best;
}

void ScreenedParticles::find(const Particles& particles, Range range, const Solids& solids,
                             const std::optional<WallCellIndex>& thin_cells) {
    near_.clear();
    screened_.clear();
    offsets_.clear();
    indirect_.clear();
    row_starts_ = {};
    if (thin_cells) {
        const geometry::CapsuleGrid& thin = *solids.front().thin_parts();
        thin_cells->for_each_particle(particles, range, [&](int i) {
            if (!thin.query(particles.position(i)).empty()) near_.emplace_back(i, 0);
        });
    }
    for (int index = 1; index < std::ssize(solids); ++index) {
        const Solid& solid = solids[index];
        // Stones are round, and keep the particles on their two sides too far apart to push each other.
        if (solid.thin_parts() == nullptr || solid.is_stone()) continue;
        particles.for_each_near(solid.world_bounds().expanded(1), range, [&](int i) {
            if (!solid.thin_parts()->query(solid.pose.to_local(particles.position(i))).empty())
                near_.emplace_back(i, index);
        });
    }
    if (!std::is_sorted(near_.begin(), near_.end())) std::sort(near_.begin(), near_.end());
    for (auto pair = near_.begin(); pair != near_.end();) {
        const int i = pair->first;
        walls_.start_at(particles.position(i));
        for (; pair != near_.end() && pair->first == i; ++pair) walls_.add(solids, pair->second);
        if (!walls_.empty()) list_neighbours(particles, i);
    }
}

void ScreenedParticles::list_neighbours(const Particles& particles, int i) {
    const std::size_t list = offsets_.size();
    const std::size_t first_indirect = indirect_.size();
    offsets_.push_back(0);
    const int* const keys = particles.key.data();
    bool is_screened = false;
    int middle = keys[i] - CellKey::row_stride;
    for (int& start : row_starts_) {
        const auto before = [&](int key) { return key < middle - CellKey::columns_per_radius; };
        start = static_cast<int>(exponential_search(keys + start, keys + particles.count, before) - keys);
        for (int j = start; keys[j] <= middle + CellKey::columns_per_radius; ++j) {
            const Vec2 offset = particles.position(j) - particles.position(i);
            if (j == i || glm::dot(offset, offset) >= 1) continue;
            if (!walls_.hides(particles.position(j))) {
                offsets_.push_back(j - i);
                continue;
            }
            is_screened = true;
            if (const auto path = walls_.path_to(particles, j)) indirect_.push_back(*path);
        }
        middle += CellKey::row_stride;
    }
    offsets_[list] = static_cast<int>(offsets_.size() - list) - 1;
    if (is_screened) {
        screened_.push_back({i, list, first_indirect, indirect_.size() - first_indirect});
    } else {
        offsets_.resize(list);
    }
}

}  // namespace slosh::physics

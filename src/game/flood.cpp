#include "slosh/game/flood.h"

#include <algorithm>
#include <cmath>

namespace slosh {
namespace {

constexpr float jet_grip = 0.2f;  // Per tick. A jet is not rigid, so a blocked one gives way.
constexpr int flood_cycles = 3;

Cells grid_for(const Level& level) {
    return glm::max(Cells(level.size / level.flood->cell + 0.5f), 1);
}

}  // namespace

Flood::Flood(const Level& level, const Bodies& bodies)
    : cell_(level.flood->cell),
      particles_in_cell_(square(cell_ / level.spacing)),
      inks_(level.inks()),
      stride_{.viscosity = level.flood->viscosity / square(cell_),
              .drag = level.flood->drag,
              .cycles = flood_cycles},
      walls_(open_faces(grid_for(level))),
      current_(grid_for(level)) {
    footprint_of(level.walls.outline).shut(walls_);
    for (const Outline& drain : level.drains) {
        for (const int cell : footprint_of(drain).cells) drains_.push_back(cell);
    }
    for (const Zone& zone : level.zones) jets_.emplace_back(footprint_of(zone.outline).cells, zone.push);
    const Region solid(level.walls.outline);
    for (const Tap& tap : level.taps) {
        spouts_.push_back({cell_at_mouth(tap.mouth, solid), to_cells(tap.mouth),
                           std::max(0.5f * static_cast<float>(tap.across) * level.spacing / cell_, 1.0f),
                           tap.velocity, lane_of(tap.stuff)});
    }
    for (const Body& body : level.bodies) {
        const Outline outline = own_shape_of(body).outline;
        hulls_.push_back({outline, moments_of(outline), body.drive.has_value()});
        if (hulls_.back().driven) current_.allow_squeezing();
    }
    place_bodies(bodies);

    for (std::size_t lane = 0; lane < inks_.size(); ++lane) {
        densities_[inks_[lane]] = level.liquids[inks_[lane]].material.density;
        stride_.weights[lane] = densities_[inks_[lane]] - 1;
        for (const Recipe& recipe : level.recipes) {
            if (recipe.first == inks_[lane])
                stride_.decay[lane] = 1 / std::max(recipe.seconds, stride_.seconds);
        }
    }
    for (const auto& [outline, stuff] : level.pools) {
        fill(outline, lane_of(stuff));
    }
}

std::size_t Flood::lane_of(Stuff stuff) const {
    return std::find(inks_.begin(), inks_.end(), stuff.kind()) - inks_.begin();
}

// Fills a pool with ink. A cell at the pool's edge gets the fraction that the pool covers, unless a wall
// separates them.
void Flood::fill(const Outline& pool, std::size_t lane) {
    constexpr int samples = 4;
    InkPlane& ink = current_.flow().ink;
    std::vector<int> cells;
    for (const int cell : footprint_of(pool).cells) {
        if (!is_solid(barriers_, cell)) cells.push_back(cell);
        for_each_exit(barriers_, cell, [&](int next) { cells.push_back(next); });
    }
    std::sort(cells.begin(), cells.end());
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    const Region region(pool);
    for (const int cell : cells) {
        float share = 0;
        for (int i = 0; i < samples * samples; ++i) {
            const Vec2 offset = (Vec2(Cells(i % samples, i / samples)) + 0.5f) / float{samples} - 0.5f;
            share +=
                region.contains(to_board(Vec2(ink.cell(cell)) + offset)) ? 1.0f / (samples * samples) : 0;
        }
        share = std::min(share, 1 - total(ink[cell]));
        ink[cell][lane] += share;
        owed_ += share * particles_in_cell_;
    }
}

Footprint Flood::footprint_of(Outline outline) const {
    return {placed(std::move(outline), {Vec2(0.5f), {1 / cell_, 0}}), walls_.x};
}

void Flood::hold(std::span<const int> cells, Vec2 velocity) {
    Fixtures& fixtures = current_.fixtures();
    for (const int cell : cells) {
        fixtures.grip[cell] += jet_grip / 2;
        for (int axis = 0; axis < 2; ++axis)
            fixtures.jets[axis][cell] += jet_grip / 2 * velocity[axis] / cell_;
    }
}

void Flood::jet(std::size_t zone) {
    hold(jets_[zone].first, jets_[zone].second);
}

void Flood::pour(std::size_t tap, int particles) {
    spouts_[tap].due = particles;
}

// Returns the nearest of the four cells around the tap's mouth that no wall hides.
int Flood::cell_at_mouth(Vec2 mouth, const Region& walls) const {
    const Cells first = glm::floor(to_cells(mouth));
    int best = 0;
    float least = std::numeric_limits<float>::max();
    for (const Cells corner : {first, first + Cells(1, 0), first + Cells(0, 1), first + 1}) {
        const Cells cell = glm::clamp(corner, Cells(1), walls_.size());
        const bool hidden = is_solid(walls_, walls_.x.index(cell)) || walls.meets(mouth, to_board(cell));
        const float cost = glm::distance(mouth, to_board(cell)) + (hidden ? 2 * cell_ : 0);
        if (cost < least) best = walls_.x.index(cell);
        least = std::min(least, cost);
    }
    return best;
}

// Pours ink into the cells near the tap's mouth that can be reached from it.
void Flood::run_spout(Spout& spout) {
    if (!spout.due) return;
    InkPlane& ink = current_.flow().ink;
    Plane<int> seen(ink.size());
    std::vector<int> cells{spout.cell};
    seen[spout.cell] = 1;
    for (std::size_t next = 0; next < cells.size(); ++next) {
        for_each_exit(flow().open, cells[next], [&](int cell) {
            if (glm::distance(Vec2(ink.cell(cell)), spout.mouth) <= spout.radius &&
                std::exchange(seen[cell], 1) == 0)
                cells.push_back(cell);
        });
    }
    hold(cells, spout.velocity);
    const int particles = *std::exchange(spout.due, std::nullopt);
    for (const int cell : cells)
        ink[cell][spout.lane] +=
            static_cast<float>(particles) / (particles_in_cell_ * static_cast<float>(cells.size()));
    owed_ += particles;
}

void Flood::step(Vec2 gravity, const Bodies& bodies, std::vector<Event>& events) {
    place_bodies(bodies);
    for (Spout& spout : spouts_) run_spout(spout);
    evict_ink();
    carry_water(bodies, true);
    stride_.gravity = gravity / cell_;
    current_.move_fluid(stride_);
    carry_water(bodies, false);
    current_.project(stride_);
    feel_water(bodies, gravity);
    current_.push_ink(stride_.seconds, barriers_);
    if (!hulls_.empty()) spill_ink();
    lose_ink(events);
    Fixtures& fixtures = current_.fixtures();
    for (Plane<float>* const plane : {&fixtures.grip, &fixtures.jets.x, &fixtures.jets.y}) plane->clear();
}

void Flood::lose_ink(std::vector<Event>& events) {
    InkPlane& ink = current_.flow().ink;
    for (const int cell : drains_) {
        const double lost = total(std::exchange(ink[cell], Four{})) * particles_in_cell_;
        drained_ += lost;
        owed_ -= lost;
    }
    if (const auto whole = static_cast<int>(drained_); whole > 0) {
        events.push_back({Event::Kind::drained, 0, whole});
        drained_ -= whole;
    }
    if (total(stride_.decay) == 0) return;
    const Four kept = 1 / (1 + stride_.decay * stride_.seconds);
    for (Four& cell : ink.all()) {
        owed_ -= total(cell - cell * kept) * particles_in_cell_;
        cell *= kept;
    }
}

std::array<double, Flooding::most_inks> Flood::sums() const {
    std::array<double, Flooding::most_inks> lanes{};
    for (const Four& cell : flow().ink.all()) {
        for (std::size_t lane = 0; lane < lanes.size(); ++lane) lanes[lane] += cell[lane];
    }
    for (double& sum : lanes) sum *= particles_in_cell_;
    return lanes;
}

double Flood::unaccounted() const {
    const auto [a, b, c, d] = sums();
    return owed_ - (a + b + c + d);
}

ByKind<int> Flood::count_by_kind() const {
    const auto lanes = sums();
    ByKind<int> counts{};
    for (std::size_t lane = 0; lane < inks_.size(); ++lane)
        counts[inks_[lane]] = static_cast<int>(std::lround(lanes.at(lane)));
    return counts;
}

Count Flood::count_in(const Region& region, const Sieve& sieve) const {
    const InkPlane& ink = flow().ink;
    const Cells low = glm::clamp(to_cells(region.bounds().low), Vec2(1), Vec2(ink.size()));
    const Cells high = glm::clamp(to_cells(region.bounds().high), Vec2(1), Vec2(ink.size()));
    Four sum{};
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            if (region.contains(to_board({x, y}))) sum += ink[{x, y}];
        }
    }
    Count count;
    for (std::size_t lane = 0; lane < inks_.size(); ++lane) {
        const auto particles = static_cast<int>(std::lround(sum[lane] * particles_in_cell_));
        const int picked = has(sieve.kinds, inks_[lane]) ? particles : 0;
        count = count + Count{particles, picked, picked * double{densities_[inks_[lane]]}};
    }
    return count;
}

std::vector<Particle> Flood::particles() const {
    // Fainter ink gets no particles, or they would appear where there is almost no ink.
    constexpr float least_strength = 0.02f;
    const InkPlane& ink = flow().ink;
    std::vector<Particle> all;
    Four due = spread(0.5f);
    for (int i = ink.begin(); i < ink.end(); ++i) {
        if (total(ink[i]) == 0) continue;
        due += ink[i] * particles_in_cell_;
        for (std::size_t lane = 0; lane < inks_.size(); ++lane) {
            for (; due[lane] >= 1 && ink[i][lane] >= least_strength; due[lane] -= 1)
                all.push_back({to_board(ink.cell(i)), flow().velocity_at(ink.cell(i)) * cell_, 0,
                               Stuff::of(inks_[lane])});
        }
    }
    return all;
}

void Flood::save(ByteWriter& out) const {
    out.put_all(drained_, owed_);
    current_.save(out);
}

void Flood::load(ByteReader& in, const Bodies& bodies) {
    place_bodies(bodies);
    in.get_all(drained_, owed_);
    current_.load(in);
}

}  // namespace slosh

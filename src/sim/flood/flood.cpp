// Runs a flooded level on the grid fluid (see grid_solver.h for that method). This file turns walls, pools,
// taps, jets and drains into cells, and counts ink for the rules. flood_bodies.cpp couples the bodies.

#include "slosh/sim/flood/flood.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace slosh::sim {
namespace {

constexpr float jet_strength = 0.2f;  // Per tick. A jet is not rigid, so a blocked one gives way.
constexpr int multigrid_cycles = 3;

physics::CellCoord grid_size_for(const level::Level& level) {
    return glm::max(physics::CellCoord(level.size / level.flood->cell_size + 0.5f), 1);
}

}  // namespace

Flood::Flood(const level::Level& level, const physics::Bodies& bodies)
    : cell_size_(level.flood->cell_size),
      particles_per_cell_(square(cell_size_ / level.spacing)),
      inks_(level.inks()),
      params_{.viscosity = level.flood->viscosity / square(cell_size_),
              .drag = level.flood->drag,
              .cycles = multigrid_cycles},
      walls_(physics::open_faces(grid_size_for(level))),
      solver_(grid_size_for(level)) {
    rasterize(level.walls.outline).close_faces(walls_);
    for (const level::Drain& drain : level.drains) {
        Float4 shares{};
        for (std::size_t channel = 0; channel < inks_.size(); ++channel)
            shares[channel] = physics::has_material(drain.liquids, inks_[channel]) ? 1 : 0;
        drains_.push_back({shares, rasterize(drain.outline).cells});
    }
    for (const level::Zone& zone : level.zones)
        jets_.emplace_back(rasterize(zone.outline).cells,
                           zone.def->flood_velocity != nullptr ? zone.def->flood_velocity(zone) : Vec2(0));
    const geometry::Region solid(level.walls.outline);
    for (const level::Tap& tap : level.taps) {
        taps_.push_back({cell_at_mouth(tap.mouth, solid), to_cells(tap.mouth),
                         std::max(0.5f * static_cast<float>(tap.row_size) * level.spacing / cell_size_, 1.0f),
                         tap.velocity, channel_of(tap.material)});
    }
    for (const level::Body& body : level.bodies) {
        const geometry::Outline outline = level::local_shape_of(body).outline;
        body_shapes_.push_back({outline, geometry::moments_of(outline), body.drive.has_value()});
        if (body_shapes_.back().driven) solver_.allow_moving_walls();
    }
    rasterize_bodies(bodies);

    for (std::size_t channel = 0; channel < inks_.size(); ++channel) {
        densities_[inks_[channel]] = level.liquids[inks_[channel]].material.density;
        params_.weights[channel] = densities_[inks_[channel]] - 1;
        for (const physics::Reaction& reaction : level.reactions) {
            if (reaction.first == inks_[channel])
                params_.decay[channel] = 1 / std::max(reaction.seconds, params_.seconds);
        }
    }
    for (const auto& [outline, material] : level.pools) {
        fill(outline, channel_of(material));
    }
}

std::size_t Flood::channel_of(physics::ParticleMaterial material) const {
    return std::find(inks_.begin(), inks_.end(), material.id()) - inks_.begin();
}

// Fills a pool with ink. A cell at the pool's edge gets the fraction that the pool covers, unless a wall
// separates them.
void Flood::fill(const geometry::Outline& pool, std::size_t channel) {
    constexpr int samples = 4;
    physics::InkGrid& ink = solver_.state().ink;
    std::vector<int> cells;
    for (const int cell : rasterize(pool).cells) {
        if (!physics::is_solid(barriers_, cell)) cells.push_back(cell);
        physics::for_each_open_neighbour(barriers_, cell, [&](int next) { cells.push_back(next); });
    }
    std::sort(cells.begin(), cells.end());
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    const geometry::Region region(pool);
    for (const int cell : cells) {
        float coverage = 0;
        for (int i = 0; i < samples * samples; ++i) {
            const Vec2 offset =
                (Vec2(physics::CellCoord(i % samples, i / samples)) + 0.5f) / float{samples} - 0.5f;
            coverage +=
                region.contains(to_board(Vec2(ink.cell(cell)) + offset)) ? 1.0f / (samples * samples) : 0;
        }
        coverage = std::min(coverage, 1 - hsum(ink[cell]));
        ink[cell][channel] += coverage;
        expected_ink_ += coverage * particles_per_cell_;
    }
}

physics::ShapeRaster Flood::rasterize(geometry::Outline outline) const {
    return {geometry::transformed(std::move(outline), {Vec2(0.5f), {1 / cell_size_, 0}}), walls_.x};
}

void Flood::add_jet(std::span<const int> cells, Vec2 velocity) {
    physics::Sources& sources = solver_.sources();
    for (const int cell : cells) {
        sources.jet_strength[cell] += jet_strength / 2;
        for (int axis = 0; axis < 2; ++axis)
            sources.jets[axis][cell] += jet_strength / 2 * velocity[axis] / cell_size_;
    }
}

void Flood::run_jet(std::size_t zone) {
    add_jet(jets_[zone].first, jets_[zone].second);
}

void Flood::pour(std::size_t tap, int particles) {
    taps_[tap].pending = particles;
}

// Returns the nearest of the four cells around the tap's mouth that no wall hides.
int Flood::cell_at_mouth(Vec2 mouth, const geometry::Region& walls) const {
    const physics::CellCoord first = glm::floor(to_cells(mouth));
    int best = 0;
    float best_cost = std::numeric_limits<float>::max();
    for (const physics::CellCoord corner :
         {first, first + physics::CellCoord(1, 0), first + physics::CellCoord(0, 1), first + 1}) {
        const physics::CellCoord cell = glm::clamp(corner, physics::CellCoord(1), walls_.size());
        const bool hidden = physics::is_solid(walls_, walls_.x.index(cell)) ||
                            walls.intersects_segment(mouth, to_board(cell));
        const float cost = glm::distance(mouth, to_board(cell)) + (hidden ? 2 * cell_size_ : 0);
        if (cost < best_cost) best = walls_.x.index(cell);
        best_cost = std::min(best_cost, cost);
    }
    return best;
}

// Pours ink into the cells near the tap's mouth that can be reached from it.
void Flood::run_tap(GridTap& tap) {
    if (!tap.pending) return;
    physics::InkGrid& ink = solver_.state().ink;
    physics::Grid<int> seen(ink.size());
    std::vector<int> cells{tap.cell};
    seen[tap.cell] = 1;
    for (std::size_t next = 0; next < cells.size(); ++next) {
        physics::for_each_open_neighbour(grid_state().open, cells[next], [&](int cell) {
            if (glm::distance(Vec2(ink.cell(cell)), tap.mouth) <= tap.radius &&
                std::exchange(seen[cell], 1) == 0)
                cells.push_back(cell);
        });
    }
    add_jet(cells, tap.velocity);
    const int particles = *std::exchange(tap.pending, std::nullopt);
    for (const int cell : cells)
        ink[cell][tap.channel] +=
            static_cast<float>(particles) / (particles_per_cell_ * static_cast<float>(cells.size()));
    expected_ink_ += particles;
}

void Flood::step(Vec2 gravity, const physics::Bodies& bodies, std::vector<level::Event>& events) {
    rasterize_bodies(bodies);
    for (GridTap& tap : taps_) run_tap(tap);
    evict_ink();
    impose_body_velocities(bodies, true);
    params_.gravity = gravity / cell_size_;
    solver_.update_velocity(params_);
    impose_body_velocities(bodies, false);
    solver_.project(params_);
    compute_body_impulses(bodies, gravity);
    solver_.advect_ink_conservative(params_.seconds, barriers_);
    if (!body_shapes_.empty()) spread_excess_ink();
    drain_and_fade_ink(events);
    physics::Sources& sources = solver_.sources();
    for (physics::Grid<float>* const grid : {&sources.jet_strength, &sources.jets.x, &sources.jets.y})
        grid->clear();
}

int Flood::count() const {
    const physics::PerMaterial<int> counts = count_by_material();
    return std::accumulate(counts.begin(), counts.end(), 0);
}

void Flood::drain_and_fade_ink(std::vector<level::Event>& events) {
    physics::InkGrid& ink = solver_.state().ink;
    for (const Drain& drain : drains_) {
        for (std::size_t i = 0; drain.is_open && i < drain.cells.size(); ++i) {
            const Float4 taken = ink[drain.cells[i]] * drain.shares;
            ink[drain.cells[i]] -= taken;
            const double lost = hsum(taken) * particles_per_cell_;
            drained_remainder_ += lost;
            expected_ink_ -= lost;
        }
    }
    if (const auto whole = static_cast<int>(drained_remainder_); whole > 0) {
        events.push_back({level::Event::Kind::drained, 0, whole});
        drained_remainder_ -= whole;
    }
    if (hsum(params_.decay) == 0) return;
    const Float4 kept = 1 / (1 + params_.decay * params_.seconds);
    for (Float4& cell : ink.all()) {
        expected_ink_ -= hsum(cell - cell * kept) * particles_per_cell_;
        cell *= kept;
    }
}

std::array<double, level::GridFluidDef::max_inks> Flood::ink_totals() const {
    std::array<double, level::GridFluidDef::max_inks> channels{};
    for (const Float4& cell : grid_state().ink.all()) {
        for (std::size_t channel = 0; channel < channels.size(); ++channel)
            channels[channel] += cell[channel];
    }
    for (double& sum : channels) sum *= particles_per_cell_;
    return channels;
}

double Flood::missing_ink() const {
    const auto [a, b, c, d] = ink_totals();
    return expected_ink_ - (a + b + c + d);
}

physics::PerMaterial<int> Flood::count_by_material() const {
    const auto channels = ink_totals();
    physics::PerMaterial<int> counts{};
    for (std::size_t channel = 0; channel < inks_.size(); ++channel)
        counts[inks_[channel]] = static_cast<int>(std::lround(channels.at(channel)));
    return counts;
}

physics::ParticleCount Flood::count_in(const geometry::Region& region,
                                       const physics::ParticleFilter& filter) const {
    const physics::InkGrid& ink = grid_state().ink;
    const physics::CellCoord low = glm::clamp(to_cells(region.bounds().low), Vec2(1), Vec2(ink.size()));
    const physics::CellCoord high = glm::clamp(to_cells(region.bounds().high), Vec2(1), Vec2(ink.size()));
    Float4 sum{};
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            if (region.contains(to_board({x, y}))) sum += ink[{x, y}];
        }
    }
    physics::ParticleCount count;
    for (std::size_t channel = 0; channel < inks_.size(); ++channel) {
        const auto particles = static_cast<int>(std::lround(sum[channel] * particles_per_cell_));
        const int matching = physics::has_material(filter.material_set, inks_[channel]) ? particles : 0;
        count = count +
                physics::ParticleCount{particles, matching, matching * double{densities_[inks_[channel]]}};
    }
    return count;
}

std::vector<physics::Particle> Flood::particles() const {
    // Fainter ink gets no particles, or they would appear where there is almost no ink.
    constexpr float min_concentration = 0.02f;
    const physics::InkGrid& ink = grid_state().ink;
    std::vector<physics::Particle> all;
    Float4 pending = splat(0.5f);
    for (int i = ink.begin(); i < ink.end(); ++i) {
        if (hsum(ink[i]) == 0) continue;
        pending += ink[i] * particles_per_cell_;
        for (std::size_t channel = 0; channel < inks_.size(); ++channel) {
            for (; pending[channel] >= 1 && ink[i][channel] >= min_concentration; pending[channel] -= 1)
                all.push_back({to_board(ink.cell(i)), grid_state().velocity_at(ink.cell(i)) * cell_size_, 0,
                               physics::ParticleMaterial::of(inks_[channel])});
        }
    }
    return all;
}

void Flood::save(ByteWriter& out) const {
    out.put_all(drained_remainder_, expected_ink_);
    out.put_list(pushes_);
    solver_.save(out);
}

void Flood::load(ByteReader& in, const physics::Bodies& bodies) {
    rasterize_bodies(bodies);
    in.get_all(drained_remainder_, expected_ink_);
    in.get_list(pushes_);
    solver_.load(in);
}

}  // namespace slosh::sim

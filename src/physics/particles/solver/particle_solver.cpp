#include "physics/particles/solver/particle_solver.h"

#include "physics/particles/collision/surface_shear.h"
#include "physics/particles/pool_filling.h"
#include "physics/particles/solver/substep_count.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace slosh::physics {
namespace {

constexpr int min_batch_size = 1500;  // With fewer particles each, threads cost more than they save.
constexpr int max_batch_size = 13000;
constexpr float min_gravity = 1e-12f;  // The square of a much weaker one would be zero.

Solids solids_of(const LiquidWorldDef& def, float length) {
    Solids solids;
    solids.push_back(Solid::fixed(geometry::transformed(def.walls, Vec2(0), 1 / length), def.size / length));
    if (def.sand) solids.front().add_sand(def.sand, length);
    for (const LiquidWorldDef::Body& body : def.bodies) {
        solids.push_back(
            Solid::movable(geometry::transformed(body.shape, Vec2(0), 1 / length), body.density));
        solids.back().driven = body.driven;
        solids.back().is_sealing = body.gate;
    }
    return solids;
}

// A force between particles acts over a depth and with a lever that both grow with the spacing. A wall's drag
// has only the depth. Viscosity also grows with the square, but there are fewer substeps to apply it in.
void undo_coarsening(StepParams& params, float factor) {
    const auto weaken = [&](float& tension, float& viscosity, float& wall_drag) {
        tension /= square(factor);
        viscosity /= factor * std::sqrt(factor);
        wall_drag /= factor;
    };
    params.cohesion /= square(factor);
    weaken(params.tension, params.viscosity, params.wall_drag);
    if (!params.material_table) return;
    MaterialTable& table = *params.material_table;
    for (std::size_t i = 0; i < table.mass.size(); ++i)
        weaken(table.tension[i], table.viscosity[i], table.wall_drag[i]);
}

StepParams step_params_of(const LiquidWorldDef& def, bool multi_material) {
    const int substeps = substeps_for(def);
    const SolverUnits unit(def.spacing, substeps);
    StepParams params{.board_size = def.size / unit.length, .substeps = substeps, .top_down = def.top_down};
    if (multi_material) params.material_table.emplace(def.materials, def.top_down, unit);
    if (def.top_down) {
        params.viscosity = tray_tuning.viscosity;
        params.wall_drag = tray_tuning.wall_drag;
        params.tension = tray_tuning.tension;
        params.drag = tray_tuning.drag * unit.time;
        params.friction = tray_tuning.friction / unit.acceleration();
        params.cohesion = tray_tuning.cohesion / unit.acceleration();
    }
    undo_coarsening(params, def.coarsening);
    return params;
}

Air air_of(const LiquidWorldDef& def, const Solid& walls, const SolverUnits& unit) {
    std::vector<geometry::Outline> drains;
    for (const geometry::Outline& drain : def.drains)
        drains.push_back(geometry::transformed({drain, {}, {}}, Vec2(0), 1 / unit.length).fills);
    MaterialSet gases = 0;
    for (MaterialId material_id = 0; material_id < materials::stone; ++material_id) {
        if (def.materials[material_id].gas) gases |= material_bit(material_id);
    }
    return {AirRaster(def.size / unit.length, walls, drains, gases),
            air_tuning.atmosphere / square(unit.speed()), def.air};
}

Kernels kernels_within(int max_lanes) {
    const std::vector<Kernels> usable = usable_kernels();
    return *std::find_if(usable.begin(), usable.end() - 1,
                         [&](const Kernels& set) { return set.lanes <= max_lanes; });
}

// Returns a number of batches that divides evenly among the threads that are worth using.
int batch_count_for(int particles, int threads) {
    threads = std::clamp(particles / min_batch_size, 1, threads);
    return std::min(threads * (particles / (threads * max_batch_size) + 1), ThreadPool::max_parts);
}

}  // namespace

Liquid::Solver::Solver(const LiquidWorldDef& def, const LiquidOptions& options)
    : spacing_(def.spacing),
      gravity_(def.gravity),
      materials_(def.materials),
      multi_material_((def.material_set & any_liquid & ~material_bit(materials::water)) != 0 ||
                      def.materials[materials::water] != Material()),
      material_set_(def.material_set),
      has_chemistry_(def.dyed || !def.reactions.empty()),
      allow_sleep_(options.allow_sleep),
      profiler_(options.profiler),
      solids_(solids_of(def, spacing_ * tuning.support_radius)),
      wall_cells_(solids_.front().grid(), solids_.front().sand_bounds(),
                  def.size / (spacing_ * tuning.support_radius)),
      kernels_(kernels_within(options.max_lanes)),
      thread_pool_(std::make_shared<ThreadPool>(options.threads)),
      params_(step_params_of(def, multi_material_)),
      now_(multi_material_ || def.dyed),
      sleep_manager_(params_.board_size),
      coarse_pressure_(params_.board_size),
      deferred_impulses_(def.bodies.size()),
      chemistry_(def, solids_, params_.substeps),
      next_(now_.mixed),
      impulses_(def.bodies.size()) {
    if (const geometry::CapsuleGrid* const thin = solids_.front().thin_parts())
        thin_wall_cells_.emplace(*thin, solids_.front().sand_bounds(), params_.board_size);
    if (def.air != AirMode::none) air_.emplace(air_of(def, solids_.front(), units()));
    if (def.top_down) cohesion_field_.reserve(params_.board_size, 0);
    split_into_batches();
}

template <class Job>
void Liquid::Solver::for_each_batch(const Job& job) {
    thread_pool_->parallel_for(batch_count_,
                               [&](int part, int thread) { job(part, thread == 0 ? profiler_ : nullptr); });
    end_stage(profiler_, Stage::waiting);
}

void Liquid::Solver::fill_pools(std::span<const std::pair<geometry::Outline, ParticleMaterial>> pools,
                                std::span<const BodyState> bodies) {
    set_body_states(bodies);
    // Pools may overlap, so this marks the lattice points that already have a particle.
    const glm::ivec2 lattice = glm::ivec2(params_.board_size * tuning.support_radius) + 2;
    std::vector<bool> taken(pools.size() > 1 ? lattice.x * lattice.y : 0);
    for (const auto& [area, material] : pools) {
        std::vector<Vec2> positions = lattice_points_in(geometry::Region(area), spacing_, solids_);
        std::erase_if(positions, [&](Vec2 position) {
            const glm::ivec2 at(position * tuning.support_radius);
            if (taken.empty()) return false;
            const bool was_taken = taken[at.y * lattice.x + at.x];
            taken[at.y * lattice.x + at.x] = true;
            return was_taken;
        });
        const int before = now_.count;
        now_.resize(before + static_cast<int>(positions.size()));
        for (int i = before; i < now_.count; ++i) now_.set_at_rest(i, positions[i - before], 0, 0, material);
    }
    sort_all();
    reserve();
}

int Liquid::Solver::begin_tick(Vec2 gravity, std::span<const BodyState> bodies) {
    set_body_states(bodies);
    params_.gravity = gravity / units().acceleration();
    for (Batch& batch : batches_) batch.ccd.clear_rays();
    if (sleep_manager_.check_gravity_change(gravity, gravity_)) wake_all();
    add_border();
    for (Solid& solid : body_solids()) solid.shear = Vec2(0);
    needs_fields_ = true;
    substeps_left_ = substeps();
    return substeps();
}

std::span<const BodyImpulse> Liquid::Solver::compute_pressure() {
    split_into_batches();
    for_each_batch([&](int part, ProfileSink* profiler) {
        find_pressure(batches_[part], profiler);
        batches_[part].contacts.apply(now_, solids_, params_, scratch_, batches_[part].impulses);
        end_stage(profiler, Stage::contacts);
    });
    params_.has_kicks = false;
    has_forces_ = substeps_left_ == substeps() && coarse_pressure_.solves_next();
    if (has_forces_) {
        for_each_batch([&](int part, ProfileSink* profiler) {
            find_forces(batches_[part], scratch_.density_rate.data());
            batches_[part].contacts.add_density_rates(now_, solids_, scratch_);
            end_stage(profiler, Stage::forces);
        });
    }
    if (std::exchange(needs_fields_, false)) update_fields();
    for (std::size_t body = 0; body < impulses_.size(); ++body) {
        batches_.front().impulses[body + 1].add(seepage_.impulse_on(body + 1));
        batches_.front().impulses[body + 1].add(coarse_pressure_.impulse_on(body + 1));
        impulses_[body] = take_impulse(body);
        impulses_[body].impulse += deferred_impulses_[body].impulse;
        impulses_[body].angular_impulse += deferred_impulses_[body].angular_impulse;
    }
    return impulses_;
}

void Liquid::Solver::integrate(std::span<const BodyState> bodies) {
    for (std::size_t body = 0; body < bodies.size(); ++body)
        solids_[body + 1].next_pose = units().pose_of(bodies[body]);
    for_each_batch([&](int part, ProfileSink* profiler) {
        Batch& batch = batches_[part];
        const Range range = batch.range;
        if (!has_forces_) find_forces(batch, nullptr);
        kernels_.advance(now_, range, scratch_, params_, next_);
        end_stage(profiler, Stage::forces);
        batch.contacts.add_viscous_reactions(now_, next_, solids_, params_, batch.impulses);
        batch.ccd.correct(now_, range, batch.contacts.touching(), params_, scratch_, solids_, next_,
                          batch.impulses);
        batch.contacts.clear(scratch_);
        end_stage(profiler, Stage::rays);
        sleep_manager_.find_disturbed(next_, range, scratch_, batch.disturbed);
        sorters_[part].count_keys(next_, range, part == 0 ? CellKey::first : now_.key[range.begin],
                                  now_.key[range.end]);
        end_stage(profiler, Stage::sort);
    });
    // No later substep needs the field, so the last sort leaves it out.
    if (--substeps_left_ == 0) now_.has_field = next_.has_field = false;
    for_each_batch([&](int part, ProfileSink* profiler) {
        sorters_[part].sort(std::span(sorters_).first(batch_count_), next_, now_);
        end_stage(profiler, Stage::sort);
    });
    for (std::size_t body = 0; body < impulses_.size(); ++body) deferred_impulses_[body] = take_impulse(body);
    set_body_states(bodies);
    wake_disturbed();
}

void Liquid::Solver::end_tick() {
    sleep_manager_.remove_border(now_);
    if (air_) wake_under_air();
    if (allow_sleep_) sleep_resting_islands();
    end_stage(profiler_, Stage::sleep);
}

int Liquid::Solver::remove_in(const geometry::Region& region, MaterialSet material_set) {
    removed_.clear();
    const float length = units().length;
    now_.for_each_near(
        region.bounds().scaled(1 / length).expanded(tuning.max_move), {0, now_.count}, [&](int i) {
            const Vec2 end = now_.position(i);
            if ((now_.tag[i] & Tag::border) == 0 && has_material(material_set, now_.material_of(i).id()) &&
                region.intersects_segment((end - now_.velocity(i)) * length, end * length))
                removed_.push_back(i);
        });
    now_.remove(removed_);
    return static_cast<int>(removed_.size());
}

// Reserves the memory that each batch is likely to need, so that ticks do not allocate. A list can still grow
// if it must.
void Liquid::Solver::reserve() {
    split_into_batches();
    coarse_pressure_.reserve(now_.count);
    if (allow_sleep_) sleep_manager_.reserve(now_.count);
    if (params_.top_down) cohesion_field_.reserve(params_.board_size, now_.count);
    const int batch_size = now_.count / batch_count_ + 2 * max_vector_width;
    const int near_solids = batch_size / 6 + 300;
    for (int part = 0; part < batch_count_; ++part) {
        // When most particles are asleep, the first batch takes all the active ones.
        const int particles =
            part == 0 ? std::max(batch_size, std::min(now_.count, 2 * min_batch_size)) : batch_size;
        batches_[part].offsets.reserve(particles, kernels_.lanes);
        batches_[part].contacts.reserve(particles, near_solids, solids_.size() > 1);
        batches_[part].ccd.reserve(near_solids);
        batches_[part].disturbed.reserve(near_solids);
        sorters_[part].reserve(particles, near_solids);
    }
    body_contacts_.reserve(impulses_.empty() ? 0 : near_solids);
    removed_.reserve(near_solids);
    disturbed_.reserve(near_solids);
}

void Liquid::Solver::split_into_batches() {
    next_.resize(now_.count);
    scratch_.resize(now_.count, multi_material_);
    batch_count_ = batch_count_for(now_.count, thread_pool_->threads());
    while (std::ssize(batches_) < batch_count_) {
        batches_.emplace_back().impulses.resize(impulses_.size() + 2);
        sorters_.emplace_back(params_.board_size);
    }
    const auto start_of = [&](int part) {
        return part == batch_count_ ? now_.count
                                    : now_.count / max_vector_width * part / batch_count_ * max_vector_width;
    };
    for (int part = 0; part < batch_count_; ++part)
        batches_[part].range = {start_of(part), start_of(part + 1)};
}

void Liquid::Solver::find_pressure(Batch& batch, ProfileSink* profiler) {
    batch.contacts.find(now_, batch.range, solids_, wall_cells_, scratch_);
    batch.screened.find(now_, batch.range, solids_, thin_wall_cells_);
    end_stage(profiler, Stage::contacts);
    kernels_.find_pressure(now_, batch.range, params_, scratch_, batch.offsets, next_);
    batch.screened.for_each([&](int i, const VisibleNeighbours& neighbours) {
        find_pressure_of(now_, i, neighbours, params_, scratch_, next_);
    });
    end_stage(profiler, Stage::pressure);
}

void Liquid::Solver::find_forces(Batch& batch, float* density_rates) {
    kernels_.find_forces(now_, batch.range, batch.offsets.confirmed.data(), params_, scratch_, next_,
                         density_rates);
    batch.screened.for_each([&](int i, const VisibleNeighbours& neighbours) {
        find_forces_on(now_, i, neighbours, params_, scratch_, next_, density_rates);
    });
}

// Finds the forces that stay the same for the rest of the tick.
void Liquid::Solver::update_fields() {
    body_contacts_.clear();
    for (int part = 0; part < batch_count_ && !impulses_.empty(); ++part)
        batches_[part].contacts.list_body_contacts(now_, solids_, params_, scratch_, body_contacts_);
    body_surfaces_.update(body_contacts_, solids_, air_.has_value());
    end_stage(profiler_, Stage::contacts);

    // When liquid wakes later in the tick, it only needs its field. No time has passed for the air.
    const bool is_first_substep = substeps_left_ == substeps();
    if (air_)
        air_->update(now_, sleep_manager_.sleeping(), solids_, body_surfaces_, params_.gravity,
                     is_first_substep ? substeps() : 0);
    const bool has_pressure = coarse_pressure_.update({now_, sleep_manager_.sleeping(), scratch_, params_,
                                                       solids_, body_surfaces_, air_ ? &*air_ : nullptr},
                                                      is_first_substep);
    params_.has_kicks = has_pressure && has_forces_;
    now_.has_field = next_.has_field = has_pressure || params_.top_down;
    if (air_) air_->small_bubbles().make_room(now_, solids_);
    end_stage(profiler_, Stage::coarse);

    // Nothing floats on a tray.
    const bool has_buoyancy = !params_.top_down && glm::length(params_.gravity) > min_gravity;
    seepage_.clear(solids_.size());
    if (has_buoyancy) {
        seepage_.update(body_surfaces_, solids_, params_.gravity);
        update_shear(body_surfaces_, solids_, params_.gravity);
    }
    end_stage(profiler_, Stage::contacts);
    if (!params_.top_down) return;
    if (!has_pressure) {
        std::fill_n(now_.field_x.data(), now_.count, 0.0f);
        std::fill_n(now_.field_y.data(), now_.count, 0.0f);
    }
    for (MaterialId material_id = 0; material_id < materials::stone; ++material_id) {
        if (has_material(material_set_, material_id) && !materials_[material_id].gas)
            cohesion_field_.apply(now_, material_id, solids_, params_.cohesion,
                                  static_cast<float>(substeps() - 1) / 2);
    }
    end_stage(profiler_, Stage::forces);
}

void Liquid::Solver::set_body_states(std::span<const BodyState> bodies) {
    const SolverUnits unit = units();
    for (std::size_t body = 0; body < bodies.size(); ++body) {
        Solid& solid = solids_[body + 1];
        solid.pose = unit.pose_of(bodies[body]);
        solid.velocity = bodies[body].velocity / unit.speed();
        solid.angular_velocity = bodies[body].angular_velocity * unit.time;
        solid.support = bodies[body].support / unit.acceleration();
    }
}

BodyImpulse Liquid::Solver::take_impulse(std::size_t body) {
    ImpulseAccumulator sum;
    for (int part = 0; part < batch_count_; ++part)
        sum.add(std::exchange(batches_[part].impulses[body + 1], {}));
    return sum.to_body_impulse(units());
}

void Liquid::Solver::sort_all() {
    std::swap(now_, next_);
    now_.resize(next_.count);
    sorters_[0].count_keys(next_, {0, next_.count}, CellKey::first, CellKey::last);
    sorters_[0].sort(std::span(sorters_).first(1), next_, now_);
}

void Liquid::Solver::add_border() {
    const int sorted = now_.count;
    sleep_manager_.add_border(now_, solids_, tuning.max_move * static_cast<float>(substeps()));
    if (now_.count > sorted) sort_all();
    end_stage(profiler_, Stage::sleep);
}

void Liquid::Solver::wake_under_air() {
    disturbed_boxes_.clear();
    air_->find_disturbed(std::max(air_tuning.wake_head * gravity_ / units().acceleration(),
                                  air_tuning.min_wake_pressure * air_->atmosphere()),
                         disturbed_boxes_);
    for (const Aabb& box : disturbed_boxes_) wake_in(box.scaled(units().length));
}

void Liquid::Solver::wake_all() {
    sleep_manager_.restart_sleep_timer();
    if (sleep_manager_.sleeping().all().empty()) return;
    sleep_manager_.wake_all(now_);
    sort_all();
}

void Liquid::Solver::wake_disturbed() {
    disturbed_.clear();
    for (const Batch& batch : std::span(batches_).first(batch_count_))
        disturbed_.insert(disturbed_.end(), batch.disturbed.begin(), batch.disturbed.end());
    if (disturbed_.empty()) return;
    std::sort(disturbed_.begin(), disturbed_.end());
    sleep_manager_.wake(now_, disturbed_);
    sort_all();
    add_border();
    needs_fields_ = true;  // The woken particles have no field yet.
}

// In a thick liquid, a body can sink so slowly that the liquid round it seems to be at rest.
void Liquid::Solver::keep_moving_bodies_awake() {
    for (Solid& solid : body_solids()) {
        if (solid.shear != Vec2(0)) wake_in(solid.world_bounds().scaled(units().length));
        const float drift =
            std::abs(glm::dot(solid.pose.position - solid.progress.settled_at, params_.gravity));
        // Liquid on a driven body must move with the body, however slowly that moves.
        const bool is_driving = solid.driven && (solid.velocity != Vec2(0) || solid.angular_velocity != 0);
        if (!is_driving && drift <= sleep_tuning.max_body_drift * glm::length(params_.gravity)) continue;
        solid.progress.settled_at = solid.pose.position;
        keep_awake_on(solid, now_);
    }
}

void Liquid::Solver::sleep_resting_islands() {
    if (!sleep_manager_.is_check_due()) return;
    keep_moving_bodies_awake();
    const SolverUnits unit = units();
    const float wave_speed = std::sqrt(gravity_ * unit.length);
    if (!sleep_manager_.find_resting_islands(now_, wave_speed / unit.speed())) return;
    split_into_batches();
    for_each_batch([&](int part, ProfileSink* profiler) {
        find_pressure(batches_[part], profiler);
        batches_[part].contacts.clear(scratch_);
    });
    sleep_manager_.put_to_sleep(now_, scratch_);
}

std::vector<Segment> Liquid::Solver::rays() const {
    std::vector<Segment> rays;
    for (const Batch& batch : batches_) {
        for (const Segment& ray : batch.ccd.rays())
            rays.push_back({ray.from * units().length, ray.to * units().length});
    }
    return rays;
}

void Liquid::Solver::save(ByteWriter& out) const {
    out.put(static_cast<std::uint32_t>(deferred_impulses_.size()));
    for (const BodyImpulse& deferred : deferred_impulses_)
        out.put_all(deferred.impulse, deferred.angular_impulse);
    for (const Solid& solid : std::span(solids_).subspan(1, impulses_.size())) out.put(solid.progress);
    now_.save(out);
    sleep_manager_.save(out, now_.mixed);
    coarse_pressure_.save(out);
    if (air_) air_->save(out);
    if (has_chemistry_) out.put_list(stones_);
}

void Liquid::Solver::load(ByteReader& in, std::span<const BodyState> bodies) {
    set_body_states(bodies);
    for (Batch& batch : batches_) batch.ccd.clear_rays();
    deferred_impulses_.resize(in.get<std::uint32_t>());
    for (BodyImpulse& deferred : deferred_impulses_) in.get_all(deferred.impulse, deferred.angular_impulse);
    for (Solid& solid : body_solids()) solid.progress = in.get<Solid::Progress>();
    now_.load(in);
    sleep_manager_.load(in, now_.mixed);
    coarse_pressure_.load(in);
    if (air_) air_->load(in);
    // Rewinding loads a state in every frame, and most have the same stones.
    const std::vector<Vec2> before = stones_;
    if (has_chemistry_) in.get_list(stones_);
    const bool extends =
        std::mismatch(before.begin(), before.end(), stones_.begin(), stones_.end()).first == before.end();
    add_stones_from(extends ? before.size() : 0);
}

}  // namespace slosh::physics

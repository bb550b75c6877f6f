#include "solver.h"

#include "pour.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace slosh {
namespace {

constexpr int least_batch = 1500;  // With fewer particles each, threads cost more than they save.
constexpr int most_batch = 13000;

Solids solids_of(const Vessel& vessel, float length) {
    Solids solids;
    solids.push_back(Solid::fixed(reframed(vessel.walls, Vec2(0), 1 / length), vessel.size / length));
    for (const Vessel::Body& body : vessel.bodies) {
        solids.push_back(Solid::movable(reframed(body.shape, Vec2(0), 1 / length)));
        solids.back().driven = body.driven;
        solids.back().seals = body.gate;
    }
    return solids;
}

Kernels kernels_within(int most_lanes) {
    const std::vector<Kernels> usable = usable_kernels();
    return *std::find_if(usable.begin(), usable.end() - 1,
                         [&](const Kernels& set) { return set.lanes <= most_lanes; });
}

// Returns a number of batches that divides evenly among the threads that are worth using.
int batches_for(int particles, int threads) {
    threads = std::clamp(particles / least_batch, 1, threads);
    return std::min(threads * (particles / (threads * most_batch) + 1), Workers::most_parts);
}

}  // namespace

Liquid::Solver::Solver(const Vessel& vessel, const LiquidOptions& options)
    : spacing_(vessel.spacing),
      gravity_(vessel.gravity),
      materials_(vessel.materials),
      blended_((vessel.kinds & any_liquid & ~only(kind::water)) != 0 ||
               vessel.materials[kind::water] != Material()),
      reacts_(vessel.dyed || !vessel.recipes.empty()),
      freezes_(options.freeze),
      stopwatch_(options.stopwatch),
      solids_(solids_of(vessel, spacing_ * tuning.reach)),
      shore_(solids_.front().grid()),
      kernels_(kernels_within(options.most_lanes)),
      workers_(options.threads),
      flow_{.board = vessel.size / (spacing_ * tuning.reach), .thick = vessel.from_above},
      now_(blended_ || vessel.dyed),
      freezer_(flow_.board),
      pace_(vessel),
      late_loads_(vessel.bodies.size()),
      chemistry_(vessel, solids_),
      next_(now_.mixed),
      loads_(vessel.bodies.size()) {
    for (Kind kind = 0; kind < kind::stone; ++kind) {
        if (vessel.from_above && has(vessel.kinds, kind) && !materials_[kind].gas) pulls_.emplace_back(kind);
    }
    divide();
}

template <class Job>
void Liquid::Solver::for_each_batch(const Job& job) {
    workers_.share(parts_, [&](int part, int thread) { job(part, thread == 0 ? stopwatch_ : nullptr); });
    lap(stopwatch_, Stage::waiting);
}

void Liquid::Solver::pour(std::span<const std::pair<Outline, Stuff>> pools, std::span<const Motion> bodies) {
    place_bodies(bodies);
    // Pools may overlap, so this marks the lattice points that already have a particle.
    const glm::ivec2 lattice = glm::ivec2(flow_.board * tuning.reach) + 2;
    std::vector<bool> taken(pools.size() > 1 ? lattice.x * lattice.y : 0);
    for (const auto& [area, stuff] : pools) {
        std::vector<Vec2> places = places_in(Region(area), spacing_, solids_);
        std::erase_if(places, [&](Vec2 place) {
            const glm::ivec2 at(place * tuning.reach);
            if (taken.empty()) return false;
            const bool was_taken = taken[at.y * lattice.x + at.x];
            taken[at.y * lattice.x + at.x] = true;
            return was_taken;
        });
        const int before = now_.count;
        now_.resize(before + static_cast<int>(places.size()));
        for (int i = before; i < now_.count; ++i) now_.set_still(i, places[i - before], 0, 0, stuff);
    }
    sort_all();
    reserve();
}

int Liquid::Solver::begin_tick(Vec2 gravity, std::span<const Motion> bodies) {
    place_bodies(bodies);
    set_flow(gravity);
    for (Batch& batch : batches_) batch.pushback.forget_rays();
    if (freezer_.feels(gravity, gravity_)) wake_all();
    add_border();
    return pace_.substeps();
}

std::span<const Load> Liquid::Solver::press() {
    divide();
    for_each_batch([&](int part, Stopwatch* stopwatch) {
        Batch& batch = batches_[part];
        find_pressure(batch, stopwatch);
        batch.contacts.push(now_, solids_, flow_, scratch_, batch.reactions);
        lap(stopwatch, Stage::contacts);
    });
    for (std::size_t body = 0; body < loads_.size(); ++body) {
        loads_[body] = take_load(body);
        loads_[body].impulse += late_loads_[body].impulse;
        loads_[body].angular_impulse += late_loads_[body].angular_impulse;
    }
    return loads_;
}

void Liquid::Solver::move(std::span<const Motion> bodies) {
    for (std::size_t body = 0; body < bodies.size(); ++body)
        solids_[body + 1].next_pose = units().pose_of(bodies[body]);
    for_each_batch([&](int part, Stopwatch* stopwatch) {
        Batch& batch = batches_[part];
        const Range range = batch.range;
        kernels_.find_forces(now_, range, batch.offsets, flow_, scratch_, next_);
        for (const Pull& pull : pulls_)
            pull.add(now_, range, flow_.pull * materials_[pull.kind()].density, next_);
        kernels_.advance(now_, range, scratch_, flow_, next_);
        lap(stopwatch, Stage::forces);
        batch.pushback.correct(now_, range, batch.contacts.touching(), scratch_, solids_, next_,
                               batch.reactions);
        batch.contacts.clear(scratch_);
        lap(stopwatch, Stage::rays);
        freezer_.watch(next_, range, scratch_, batch.disturbed);
        sorters_[part].survey(next_, range, part == 0 ? CellKey::first : now_.key[range.begin],
                              now_.key[range.end]);
        lap(stopwatch, Stage::sort);
    });
    for_each_batch([&](int part, Stopwatch* stopwatch) {
        sorters_[part].sort(std::span(sorters_).first(parts_), next_, now_);
        lap(stopwatch, Stage::sort);
    });
    for (std::size_t body = 0; body < loads_.size(); ++body) late_loads_[body] = take_load(body);
    place_bodies(bodies);
    wake_disturbed();
}

void Liquid::Solver::end_tick() {
    freezer_.remove_border(now_);
    change_pace();
    if (freezes_) freeze_still();
    lap(stopwatch_, Stage::freezing);
}

int Liquid::Solver::remove_in(const Region& region) {
    doomed_.clear();
    const float length = units().length;
    now_.for_each_near(region.bounds().scaled(1 / length).grown(tuning.longest_move), {0, now_.count},
                       [&](int i) {
                           const Vec2 end = now_.position(i);
                           if ((now_.tag[i] & Tag::border) == 0 &&
                               region.meets((end - now_.velocity(i)) * length, end * length))
                               doomed_.push_back(i);
                       });
    now_.remove(doomed_);
    return static_cast<int>(doomed_.size());
}

// Reserves the memory that each batch is likely to need, so that ticks do not allocate. A list can still grow
// if it must.
void Liquid::Solver::reserve() {
    divide();
    if (freezes_) freezer_.reserve(now_.count);
    for (Pull& pull : pulls_) pull.reserve(flow_.board);
    const int share = now_.count / parts_ + 2 * widest_vector;
    const int near_solids = share / 6 + 300;
    for (int part = 0; part < parts_; ++part) {
        // When most particles are asleep, the first batch takes all the active ones.
        const int particles = part == 0 ? std::max(share, std::min(now_.count, 2 * least_batch)) : share;
        batches_[part].offsets.reserve(particles, kernels_.lanes);
        batches_[part].contacts.reserve(particles, near_solids, solids_.size() > 1);
        batches_[part].pushback.reserve(near_solids);
        batches_[part].disturbed.reserve(near_solids);
        sorters_[part].reserve(particles, near_solids);
    }
    doomed_.reserve(near_solids);
    disturbed_.reserve(near_solids);
}

void Liquid::Solver::divide() {
    next_.resize(now_.count);
    scratch_.resize(now_.count, blended_);
    parts_ = batches_for(now_.count, workers_.threads());
    while (std::ssize(batches_) < parts_) {
        batches_.emplace_back().reactions.resize(loads_.size() + 2);
        sorters_.emplace_back(flow_.board);
    }
    const auto start_of = [&](int part) {
        return part == parts_ ? now_.count : now_.count / widest_vector * part / parts_ * widest_vector;
    };
    for (int part = 0; part < parts_; ++part) batches_[part].range = {start_of(part), start_of(part + 1)};
}

void Liquid::Solver::find_pressure(Batch& batch, Stopwatch* stopwatch) {
    batch.contacts.find(now_, batch.range, solids_, shore_, scratch_);
    lap(stopwatch, Stage::contacts);
    kernels_.find_pressure(now_, batch.range, flow_, scratch_, batch.offsets, next_);
    lap(stopwatch, Stage::pressure);
}

void Liquid::Solver::place_bodies(std::span<const Motion> bodies) {
    const Units unit = units();
    for (std::size_t body = 0; body < bodies.size(); ++body) {
        Solid& solid = solids_[body + 1];
        solid.pose = unit.pose_of(bodies[body]);
        solid.velocity = bodies[body].velocity / unit.speed();
        solid.spin = bodies[body].spin * unit.time;
    }
}

Load Liquid::Solver::take_load(std::size_t body) {
    Reaction sum;
    for (int part = 0; part < parts_; ++part) sum.add(std::exchange(batches_[part].reactions[body + 1], {}));
    return sum.to_load(units());
}

void Liquid::Solver::set_flow(Vec2 gravity) {
    const Units unit = units();
    flow_.gravity = gravity / unit.acceleration();
    flow_.firmness = pace_.firmness();
    chemistry_.set_substeps(pace_.substeps());
    const float share = static_cast<float>(pace_.fewest()) / static_cast<float>(pace_.substeps());
    if (blended_) flow_.blend.emplace(materials_, flow_.thick, unit, share);
    if (!flow_.thick) return;
    flow_.viscosity = tray_tuning.viscosity * share;
    flow_.wall_drag = tray_tuning.wall_drag * share;
    flow_.tension = tray_tuning.tension * square(share);
    flow_.drag = tray_tuning.drag * unit.time;
    flow_.friction = tray_tuning.friction / unit.acceleration();
    flow_.pull = tray_tuning.pull / unit.acceleration();
}

void Liquid::Solver::change_pace() {
    const int before = pace_.substeps();
    pace_.update({(blended_ ? scratch_.strain : scratch_.pressure).data(),
                  static_cast<std::size_t>(batches_[parts_ - 1].range.end)},
                 freezer_.sleepers());
    if (pace_.substeps() == before) return;
    const float scale = static_cast<float>(before) / static_cast<float>(pace_.substeps());
    for (int i = 0; i < now_.count; ++i) now_.set(i, now_.position(i), now_.velocity(i) * scale);
    wake_all();  // The liquid's stiffness has changed.
}

void Liquid::Solver::sort_all() {
    std::swap(now_, next_);
    now_.resize(next_.count);
    sorters_[0].survey(next_, {0, next_.count}, CellKey::first, CellKey::last);
    sorters_[0].sort(std::span(sorters_).first(1), next_, now_);
}

void Liquid::Solver::add_border() {
    const int sorted = now_.count;
    freezer_.add_border(now_, solids_, tuning.longest_move * static_cast<float>(pace_.substeps()));
    if (now_.count > sorted) sort_all();
    lap(stopwatch_, Stage::freezing);
    for (Pull& pull : pulls_) pull.picture(now_, static_cast<float>(pace_.substeps() - 1) / 2);
    lap(stopwatch_, Stage::forces);
}

void Liquid::Solver::wake_all() {
    freezer_.restart_wait();
    if (freezer_.sleepers().all().empty()) return;
    freezer_.thaw_all(now_);
    sort_all();
}

void Liquid::Solver::wake_disturbed() {
    disturbed_.clear();
    for (const Batch& batch : std::span(batches_).first(parts_))
        disturbed_.insert(disturbed_.end(), batch.disturbed.begin(), batch.disturbed.end());
    if (disturbed_.empty()) return;
    std::sort(disturbed_.begin(), disturbed_.end());
    freezer_.thaw(now_, disturbed_);
    sort_all();
    add_border();
}

void Liquid::Solver::freeze_still() {
    const Units unit = units();
    const float wave_speed = std::sqrt(gravity_ * unit.length);
    if (!freezer_.find_still(now_, solids_, wave_speed / unit.speed())) return;
    divide();
    for_each_batch([&](int part, Stopwatch* stopwatch) {
        find_pressure(batches_[part], stopwatch);
        batches_[part].contacts.clear(scratch_);
    });
    freezer_.freeze(now_, scratch_);
}

std::vector<Segment> Liquid::Solver::rays() const {
    std::vector<Segment> rays;
    for (const Batch& batch : batches_) {
        for (const Segment& ray : batch.pushback.rays())
            rays.push_back({ray.from * units().length, ray.to * units().length});
    }
    return rays;
}

void Liquid::Solver::save(ByteWriter& out) const {
    pace_.save(out);
    out.put(static_cast<std::uint32_t>(late_loads_.size()));
    for (const Load& load : late_loads_)
        out.put_all(load.impulse, load.angular_impulse, load.pressed_down, load.least_mass,
                    load.least_inertia);
    now_.save(out);
    freezer_.save(out, now_.mixed);
    if (reacts_) out.put_list(stones_);
}

void Liquid::Solver::load(ByteReader& in, std::span<const Motion> bodies) {
    place_bodies(bodies);
    for (Batch& batch : batches_) batch.pushback.forget_rays();
    pace_.load(in);
    late_loads_.resize(in.get<std::uint32_t>());
    for (Load& load : late_loads_)
        in.get_all(load.impulse, load.angular_impulse, load.pressed_down, load.least_mass,
                   load.least_inertia);
    now_.load(in);
    freezer_.load(in, now_.mixed);
    if (reacts_) in.get_list(stones_);
    place_stones();
}

}  // namespace slosh

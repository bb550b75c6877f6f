#include "solver.h"

#include "pour.h"

#include <algorithm>
#include <utility>

namespace slosh {
namespace {

// With fewer particles than this for each, threads cost more than they save.
constexpr int least_batch = 1500;

Solids solids_of(const Vessel& vessel, float length) {
    Solids solids;
    solids.push_back(Solid::fixed(reframed(vessel.walls, Vec2(0), 1 / length), vessel.size / length));
    for (const Shape& body : vessel.bodies)
        solids.push_back(Solid::movable(reframed(body, Vec2(0), 1 / length)));
    return solids;
}

Kernels kernels_within(int most_lanes) {
    const std::vector<Kernels> usable = usable_kernels();
    return *std::find_if(usable.begin(), usable.end() - 1,
                         [&](const Kernels& set) { return set.lanes <= most_lanes; });
}

}  // namespace

Liquid::Solver::Solver(const Vessel& vessel, const LiquidOptions& options)
    : spacing_(vessel.spacing),
      solids_(solids_of(vessel, spacing_ * tuning.reach)),
      kernels_(kernels_within(options.most_lanes)),
      workers_(options.threads),
      pace_(vessel),
      late_loads_(vessel.bodies.size()),
      flow_{.board = vessel.size / units().length, .thick = vessel.from_above},
      batches_(workers_.threads()),
      sorters_(workers_.threads(), Sorter(flow_.board)),
      loads_(vessel.bodies.size()) {
    for (Batch& batch : batches_) batch.reactions.resize(solids_.size());
}

void Liquid::Solver::pour(const Outline& area, std::span<const Motion> bodies) {
    place_bodies(bodies);
    const std::vector<Vec2> places = places_in(Region(area), spacing_, solids_);
    next_ = now_;
    next_.resize(now_.count + static_cast<int>(places.size()));
    for (int i = now_.count; i < next_.count; ++i) {
        next_.set(i, places[i - now_.count], Vec2(0));
        next_.memory[i] = 0;
        next_.tag[i] = 0;
    }
    now_.resize(next_.count);
    sorters_[0].survey(next_, {0, next_.count}, CellKey::first, CellKey::last);
    sorters_[0].sort(std::span(sorters_).first(1), next_, now_);
}

int Liquid::Solver::begin_tick(Vec2 gravity) {
    const Units unit = units();
    flow_.gravity = gravity / unit.acceleration();
    if (flow_.thick) {
        const float share = static_cast<float>(pace_.fewest()) / static_cast<float>(pace_.substeps());
        flow_.viscosity = tray_tuning.viscosity * share;
        flow_.wall_drag = tray_tuning.wall_drag * share;
        flow_.tension = tray_tuning.tension * square(share);
        flow_.drag = tray_tuning.drag * unit.time;
        flow_.friction = tray_tuning.friction / unit.acceleration();
        pull_.picture(now_, static_cast<float>(pace_.substeps() - 1) / 2);
    }
    return pace_.substeps();
}

std::span<const Load> Liquid::Solver::press(std::span<const Motion> bodies) {
    place_bodies(bodies);
    divide();
    workers_.share(parts_, [&](int part) {
        Batch& batch = batches_[part];
        scratch_.clear(batch.range);
        batch.contacts.find(now_, batch.range, solids_, scratch_);
        kernels_.find_pressure(now_, batch.range, scratch_, batch.offsets, next_);
        batch.contacts.push(now_, solids_, flow_.gravity, scratch_, batch.reactions);
        if (flow_.thick) pull_.kick(now_, batch.range, tray_tuning.pull / units().acceleration(), scratch_);
    });
    for (std::size_t body = 0; body < loads_.size(); ++body) {
        loads_[body] = take_load(body);
        loads_[body].impulse += late_loads_[body].impulse;
        loads_[body].angular_impulse += late_loads_[body].angular_impulse;
    }
    return loads_;
}

void Liquid::Solver::move(std::span<const Motion> bodies) {
    for (std::size_t body = 0; body < bodies.size(); ++body) {
        solids_[body + 1].next_pose = {bodies[body].pose.position / units().length, bodies[body].pose.axis};
    }
    workers_.share(parts_, [&](int part) {
        Batch& batch = batches_[part];
        const Range range = batch.range;
        kernels_.advance(now_, range, scratch_, batch.offsets, flow_, next_);
        batch.pushback.correct(now_, range, batch.contacts.touching(), scratch_, solids_, next_,
                               batch.reactions);
        sorters_[part].survey(next_, range, part == 0 ? CellKey::first : now_.key[range.begin],
                              now_.key[range.end]);
    });
    workers_.share(parts_,
                   [&](int part) { sorters_[part].sort(std::span(sorters_).first(parts_), next_, now_); });
    for (std::size_t body = 0; body < loads_.size(); ++body) late_loads_[body] = take_load(body);
}

void Liquid::Solver::end_tick() {
    const int before = pace_.substeps();
    pace_.update({scratch_.pressure.data(), static_cast<std::size_t>(next_.count)});
    if (pace_.substeps() == before) return;
    const float scale = static_cast<float>(before) / static_cast<float>(pace_.substeps());
    for (int i = 0; i < now_.count; ++i) now_.set(i, now_.position(i), now_.velocity(i) * scale);
}

int Liquid::Solver::count_in(const Region& region) const {
    const float length = units().length;
    int inside = 0;
    now_.for_each_near(region.bounds().scaled(1 / length), {0, now_.count},
                       [&](int i) { inside += region.contains(now_.position(i) * length) ? 1 : 0; });
    return inside;
}

int Liquid::Solver::remove_in(const Region& region) {
    doomed_.clear();
    const float length = units().length;
    now_.for_each_near(
        region.bounds().scaled(1 / length).grown(tuning.longest_move), {0, now_.count}, [&](int i) {
            if (region.meets((now_.position(i) - now_.velocity(i)) * length, now_.position(i) * length))
                doomed_.push_back(i);
        });
    now_.remove(doomed_);
    return static_cast<int>(doomed_.size());
}

void Liquid::Solver::place_bodies(std::span<const Motion> bodies) {
    const Units unit = units();
    for (std::size_t body = 0; body < bodies.size(); ++body) {
        Solid& solid = solids_[body + 1];
        solid.pose = {bodies[body].pose.position / unit.length, bodies[body].pose.axis};
        solid.velocity = bodies[body].velocity / unit.speed();
        solid.spin = bodies[body].spin * unit.time;
    }
}

void Liquid::Solver::divide() {
    next_.resize(now_.count);
    scratch_.resize(now_.count);
    parts_ = std::clamp(now_.count / least_batch, 1, workers_.threads());
    const auto start_of = [&](int part) {
        return part == parts_ ? now_.count : now_.count / widest_vector * part / parts_ * widest_vector;
    };
    for (int part = 0; part < parts_; ++part) batches_[part].range = {start_of(part), start_of(part + 1)};
}

Load Liquid::Solver::take_load(std::size_t body) {
    Reaction sum;
    for (int part = 0; part < parts_; ++part) sum.add(std::exchange(batches_[part].reactions[body + 1], {}));
    return sum.to_load(units());
}

void Liquid::Solver::save(ByteWriter& out) const {
    pace_.save(out);
    out.put_list(late_loads_);
    now_.save(out);
}

void Liquid::Solver::load(ByteReader& in) {
    pace_.load(in);
    in.get_list(late_loads_);
    now_.load(in);
}

}  // namespace slosh

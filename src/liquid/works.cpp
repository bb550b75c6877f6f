// The methods through which machines act on the liquid: fans, magnets, painters, heat, taps, stone and ice.

#include "solver.h"

#include <algorithm>

namespace slosh {

template <class Visit>
void Liquid::Solver::for_each_in(const Region& region, const Visit& visit) {
    const float length = units().length;
    now_.for_each_near(region.bounds().scaled(1 / length), {0, now_.count}, [&](int i) {
        if ((now_.tag[i] & Tag::border) == 0 && region.contains(now_.position(i) * length)) visit(i);
    });
}

void Liquid::Solver::blow(const Region& region, Vec2 acceleration) {
    const Vec2 push = acceleration / units().acceleration();
    for_each_in(region, [&](int i) {
        const float density = materials_[now_.stuff_of(i).kind()].density;
        now_.vx[i] += push.x / density;
        now_.vy[i] += push.y / density;
    });
}

void Liquid::Solver::brake(const Region& region, float rate) {
    const float kept = 1 / (1 + rate * units().time);
    for_each_in(region, [&](int i) { now_.set(i, now_.position(i), now_.velocity(i) * kept); });
}

void Liquid::Solver::attract(const ForceField& acceleration_at, const Box& within) {
    const Units unit = units();
    now_.for_each_near(within.scaled(1 / unit.length), {0, now_.count}, [&](int i) {
        if ((now_.tag[i] & Tag::border) != 0 || !materials_[now_.stuff_of(i).kind()].magnetic) return;
        const Vec2 push = acceleration_at(now_.position(i) * unit.length, now_.velocity(i) * unit.speed()) /
                          unit.acceleration();
        now_.vx[i] += push.x;
        now_.vy[i] += push.y;
    });
}

void Liquid::Solver::paint(const Region& region, Dye dye) {
    for_each_in(region, [&](int i) { now_.stuff[i] = Stuff::of(now_.stuff_of(i).kind(), dye).bits; });
}

void Liquid::Solver::expose(const Region& region, Kind agent, int tick) {
    Chance chance(static_cast<std::uint64_t>(tick) << 8U | agent);
    for_each_in(region, [&](int i) { chemistry_.expose(now_, i, agent, chance); });
}

Yield Liquid::Solver::react(int tick) {
    if (!reacts_) return {};
    Chance chance(static_cast<std::uint64_t>(tick) << 8U);
    const std::size_t before = stones_.size();
    const Yield yield = chemistry_.react(now_, chance, stones_);
    for (Vec2& stone : std::span(stones_).subspan(before)) stone *= units().length;
    if (stones_.size() > before) place_stones();
    return yield;
}

void Liquid::Solver::place_stones() {
    if (solids_.size() > loads_.size() + 1) solids_.pop_back();
    if (stones_.empty()) return;
    std::vector<Vec2> centres = stones_;
    for (Vec2& centre : centres) centre /= units().length;
    solids_.push_back(Solid::stones(std::move(centres)));
}

int Liquid::Solver::spurt(const Spurt& spurt, int most) {
    const Units unit = units();
    const Vec2 along = glm::normalize(spurt.velocity);
    const auto has_room = [&](Vec2 mouth, Vec2 place) {
        const auto clear = [&](const Solid& solid) {
            const Vec2 from = solid.pose.to_local(mouth);
            const Vec2 to = solid.pose.to_local(place);
            return solid.absent || (solid.is_clear(from, tuning.skin) && !solid.cast(from, to) &&
                                    solid.is_clear(to, tuning.pour_clearance / tuning.reach));
        };
        const Box board{Vec2(0), flow_.board};
        bool room = board.contains(mouth) && board.contains(place) &&
                    std::all_of(solids_.begin(), solids_.end(), clear);
        now_.for_each_near(Box{place, place}.grown(chemistry_tuning.spurt_room), {0, now_.count}, [&](int i) {
            room = room && glm::distance(now_.position(i), place) > chemistry_tuning.spurt_room;
        });
        return room;
    };

    wake_in(
        Box{spurt.mouth, spurt.mouth}.grown(spurt.ahead + static_cast<float>(spurt.across + 1) * spacing_));
    std::vector<Vec2> places;
    for (int column = 0; column < spurt.across && std::ssize(places) < most; ++column) {
        const float aside = static_cast<float>(2 * column + 1 - spurt.across) * spacing_ / 2;
        const Vec2 mouth = (spurt.mouth + left_of(along) * aside) / unit.length;
        const float ahead = spurt.ahead + (column % 2 == 0 ? 0 : spurt.stagger * spacing_);
        if (const Vec2 place = mouth + along * (ahead / unit.length); has_room(mouth, place))
            places.push_back(place);
    }
    const int before = now_.count;
    now_.resize(before + static_cast<int>(places.size()));
    for (int i = before; i < now_.count; ++i) {
        now_.set_still(i, places[i - before], 0, 0, spurt.stuff);
        now_.set(i, places[i - before], at_most(spurt.velocity / unit.speed(), tuning.top_speed));
    }
    if (!places.empty()) sort_all();
    return static_cast<int>(places.size());
}

void Liquid::Solver::adopt(std::span<const Particle> particles, std::span<const Vec2> stones,
                           std::span<const Motion> bodies) {
    const Units unit = units();
    place_bodies(bodies);
    stones_.insert(stones_.end(), stones.begin(), stones.end());
    for (const Particle& particle : particles) {
        const Vec2 place = particle.position / unit.length;
        const auto clear = [&](const Solid& solid) {
            return solid.is_clear(solid.pose.to_local(place), tuning.skin / 4);
        };
        if (std::all_of(solids_.begin(), solids_.end(), clear)) append(particle, 0);
    }
    place_stones();
    sort_all();
}

void Liquid::Solver::append(const Particle& particle, std::uint32_t tag) {
    const Units unit = units();
    const Vec2 place = particle.position / unit.length;
    const int i = now_.count;
    now_.resize(i + 1);
    now_.set_still(i, place, particle.pressure * tuning.most_pressure, tag, particle.stuff);
    now_.set(i, place, at_most(particle.velocity / unit.speed(), tuning.top_speed));
}

std::vector<Particle> Liquid::Solver::take_in(const Region& region, Kinds kinds) {
    wake_in(region.bounds());
    std::vector<Particle> taken;
    doomed_.clear();
    for_each_in(region, [&](int i) {
        if (!has(kinds, now_.stuff_of(i).kind())) return;
        taken.push_back(particle(i, units()));
        doomed_.push_back(i);
    });
    now_.remove(doomed_);
    return taken;
}

bool Liquid::Solver::has_room_at(Vec2 point) const {
    const Vec2 place = point / units().length;
    return Box{Vec2(0), flow_.board}.contains(place) && solids_.front().is_clear(place, tuning.skin) &&
           (stones_.empty() || solids_.back().is_clear(place, tuning.skin));
}

void Liquid::Solver::give_back(std::span<const Particle> particles) {
    if (particles.empty()) return;
    Box bounds;
    for (const Particle& particle : particles) bounds.add(particle.position);
    wake_in(bounds);
    for (const Particle& particle : particles) {
        const Vec2 place = particle.position / units().length;
        const auto holds = [&](const Solid& body) {
            return body.place().contains(place) && !body.is_clear(body.pose.to_local(place), 0);
        };
        append(particle, std::any_of(solids_.begin() + 1, solids_.end(), holds) ? Tag::trapped : 0);
    }
    sort_all();
}

void Liquid::Solver::add_body(const Shape& shape, const Motion& motion) {
    Solid solid = Solid::movable(reframed(shape, Vec2(0), 1 / units().length));
    solid.pose = units().pose_of(motion);
    solids_.insert(solids_.begin() + std::ssize(loads_) + 1, std::move(solid));
    late_loads_.emplace_back();
    recount_bodies();
}

void Liquid::Solver::remove_body(std::size_t body) {
    solids_.erase(solids_.begin() + static_cast<std::ptrdiff_t>(body) + 1);
    late_loads_.erase(late_loads_.begin() + static_cast<std::ptrdiff_t>(body));
    recount_bodies();
}

void Liquid::Solver::recount_bodies() {
    loads_.resize(late_loads_.size());
    for (Batch& batch : batches_) batch.reactions.assign(loads_.size() + 2, {});
}

void Liquid::Solver::wake_in(const Box& box) {
    const Box near = box.scaled(1 / units().length).grown(1);
    now_.for_each_near(near, {0, now_.count}, [&](int i) { now_.rouse(i); });
    disturbed_.clear();
    freezer_.sleepers().for_each_tile(near, [&](int tile) {
        for (const Sleeper& sleeper : freezer_.sleepers().in(tile)) {
            if (near.contains(sleeper.position) &&
                (disturbed_.empty() || disturbed_.back() != sleeper.puddle))
                disturbed_.push_back(sleeper.puddle);
        }
    });
    if (disturbed_.empty()) return;
    std::sort(disturbed_.begin(), disturbed_.end());
    freezer_.thaw(now_, disturbed_);
    sort_all();
}

}  // namespace slosh

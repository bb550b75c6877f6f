#include "slosh/game/rules.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace slosh {
namespace {

int particles_for(const Goal& goal, int start, float spacing) {
    const double particles = goal.amount ? *goal.amount / square<double>(spacing) : goal.need * start;
    // 0.6 of 1000 is 600, however the product rounds. Any need at all is at least one particle.
    return std::max(static_cast<int>(std::ceil(particles - 1e-3)), goal.need > 0 || particles > 0 ? 1 : 0);
}

// Goals that overlap can share liquid; those that lie apart cannot. Any set that lies apart gives a true
// lower bound, and the best of the greedy ones is exact unless many goals overlap in a chain.
int least_for_all(const std::vector<Goal>& goals, const std::vector<Tally::Goal>& needs) {
    const auto overlap = [&](std::size_t a, std::size_t b) {
        const std::vector<std::size_t>& earlier = goals[std::max(a, b)].overlaps;
        return a == b || std::binary_search(earlier.begin(), earlier.end(), std::min(a, b));
    };
    std::vector<std::size_t> by_need(goals.size());
    std::iota(by_need.begin(), by_need.end(), 0);
    std::stable_sort(by_need.begin(), by_need.end(),
                     [&](std::size_t a, std::size_t b) { return needs[a].needed > needs[b].needed; });

    int least = 0;
    for (const std::size_t first : by_need) {
        std::vector<std::size_t> apart{first};
        int sum = needs[first].needed;
        for (const std::size_t next : by_need) {
            if (std::any_of(apart.begin(), apart.end(),
                            [&](std::size_t other) { return overlap(next, other); }))
                continue;
            apart.push_back(next);
            sum += needs[next].needed;
        }
        least = std::max(least, sum);
    }
    return least;
}

}  // namespace

int Tally::goals_met() const {
    return static_cast<int>(
        std::count_if(goals.begin(), goals.end(), [](const Goal& goal) { return goal.met(); }));
}

Rules::Rules(const Level& level, const Liquid& liquid)
    : drains_(level.drains.begin(), level.drains.end()),
      frozen_in_goals_(level.goals.size()),
      met_before_(level.goals.size()) {
    tally_.start = liquid.count();
    for (const Goal& goal : level.goals) {
        goals_.emplace_back(goal.outline);
        tally_.goals.push_back({0, particles_for(goal, tally_.start, level.spacing)});
    }
    tally_.needed = least_for_all(level.goals, tally_.goals);
    count(liquid);
}

int Rules::drain(Liquid& liquid) const {
    int lost = 0;
    for (const Region& drain : drains_) lost += liquid.remove_in(drain);
    return lost;
}

void Rules::judge(const Liquid& liquid, std::vector<Event>& events) {
    for (std::size_t i = 0; i < goals_.size(); ++i) met_before_[i] = tally_.goals[i].met();
    count(liquid);
    for (std::size_t i = 0; i < goals_.size(); ++i) {
        if (tally_.goals[i].met() != met_before_[i])
            events.push_back({met_before_[i] ? Event::Kind::emptied : Event::Kind::filled, i});
    }
    if (goals_.empty() || outcome_ != Outcome::playing) return;
    ticks_met_ = tally_.goals_met() == std::ssize(goals_) ? ticks_met_ + 1 : 0;
    if (ticks_met_ >= ticks_to_win) outcome_ = Outcome::won;
    if (tally_.left < tally_.needed) outcome_ = Outcome::lost;
    if (outcome_ != Outcome::playing)
        events.push_back({outcome_ == Outcome::won ? Event::Kind::won : Event::Kind::lost});
}

void Rules::count(const Liquid& liquid) {
    tally_.left = liquid.count();
    const bool recount = std::exchange(counted_edition_, liquid.frozen_edition()) != liquid.frozen_edition();
    for (std::size_t i = 0; i < goals_.size(); ++i) {
        if (recount) frozen_in_goals_[i] = liquid.count_frozen_in(goals_[i]);
        tally_.goals[i].held = liquid.count_active_in(goals_[i]) + frozen_in_goals_[i];
    }
}

void Rules::save(ByteWriter& out) const {
    out.put(ticks_met_);
    out.put(outcome_);
}

void Rules::load(ByteReader& in, const Liquid& liquid) {
    ticks_met_ = in.get<int>();
    outcome_ = in.get<Outcome>();
    count(liquid);
}

}  // namespace slosh

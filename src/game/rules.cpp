#include "slosh/game/rules.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace slosh {
namespace {

int particles_for(const Goal& goal, int start, float spacing) {
    const double particles = goal.amount ? *goal.amount / square<double>(spacing) : goal.need * start;
    // The tolerance makes 0.6 of 1000 equal 600, however the product rounds. Any need above zero is at least
    // one particle.
    return std::max(static_cast<int>(std::ceil(particles - 1e-3)), goal.need > 0 || particles > 0 ? 1 : 0);
}

// Returns a lower bound on the particles of one liquid that all goals need together. Goals that overlap can
// share liquid, but disjoint goals cannot, so any set of disjoint goals gives a valid bound. This takes the
// best of several greedy sets, which is exact unless many goals overlap in a chain.
int least_for_all(const std::vector<Goal>& goals, const std::vector<Tally::Goal>& needs, Kind liquid) {
    const auto overlap = [&](std::size_t a, std::size_t b) {
        const std::vector<std::size_t>& earlier = goals[std::max(a, b)].overlaps;
        return a == b || std::binary_search(earlier.begin(), earlier.end(), std::min(a, b));
    };
    std::vector<std::size_t> by_need(goals.size());
    std::iota(by_need.begin(), by_need.end(), 0);
    std::erase_if(by_need, [&](std::size_t i) { return goals[i].body || goals[i].liquid != liquid; });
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

ByKind<int> supply_of(const Rules::Board& board) {
    ByKind<int> supply = board.flood ? board.flood->count_by_kind() : board.liquid.count_by_kind();
    for (std::size_t i = 0; i < board.level.taps.size(); ++i)
        supply[board.level.taps[i].stuff.kind()] += board.wear.stocks[i];
    for (Kind kind = 0; kind < kind::stone; ++kind) supply[kind] += board.ice.held()[kind];
    return supply;
}

int sum_of(const ByKind<int>& counts, Kinds kinds) {
    int sum = 0;
    for (Kind kind = 0; kind < kind::stone; ++kind) sum += has(kinds, kind) ? counts[kind] : 0;
    return sum;
}

}  // namespace

int Tally::goals_met() const {
    return static_cast<int>(
        std::count_if(goals.begin(), goals.end(), [](const Goal& goal) { return goal.met(); }));
}

float Tally::fullness() const {
    float sum = 0;
    for (const Goal& goal : goals) sum += goal.fullness();
    return goals.empty() ? 0 : sum / static_cast<float>(goals.size());
}

int Tally::all_at_start() const {
    return sum_of(start_of, any_liquid);
}

int Tally::all_left() const {
    return sum_of(left_of, any_liquid);
}

Rules::Rules(const Board& board)
    : drains_(board.level.drains.begin(), board.level.drains.end()), met_before_(board.level.goals.size()) {
    const Level& level = board.level;
    tally_.start_of = supply_of(board);
    Kinds wanted = 0;
    for (const Goal& goal : level.goals) {
        goals_.emplace_back(goal.outline, goal.sieve);
        tally_.goals.push_back(
            {0, goal.body ? 1 : particles_for(goal, tally_.start_of[goal.liquid], level.spacing)});
        if (!goal.body) wanted |= only(goal.liquid);
    }
    for (Kind kind = 0; kind < kind::stone; ++kind)
        needed_of_[kind] = least_for_all(level.goals, tally_.goals, kind);
    if (wanted != 0) tally_.useful = sources_of(wanted, level.kinds, level.recipes);
    tally_.start = sum_of(tally_.start_of, tally_.useful);
    tally_.needed = sum_of(needed_of_, any_liquid);
    count(board);
}

int Rules::drain(Liquid& liquid) const {
    int lost = 0;
    for (const Region& drain : drains_) lost += liquid.remove_in(drain);
    return lost;
}

void Rules::judge(const Board& board, std::vector<Event>& events) {
    for (std::size_t i = 0; i < goals_.size(); ++i) met_before_[i] = tally_.goals[i].met();
    count(board);
    for (std::size_t i = 0; i < goals_.size(); ++i) {
        if (tally_.goals[i].met() != met_before_[i])
            events.push_back({met_before_[i] ? Event::Kind::emptied : Event::Kind::filled, i});
    }
    if (goals_.empty() || outcome_ != Outcome::playing) return;
    ticks_met_ = tally_.goals_met() == std::ssize(goals_) ? ticks_met_ + 1 : 0;
    if (ticks_met_ >= ticks_to_win) outcome_ = Outcome::won;
    if (tally_.hopeless) outcome_ = Outcome::lost;
    if (outcome_ != Outcome::playing)
        events.push_back({outcome_ == Outcome::won ? Event::Kind::won : Event::Kind::lost});
}

void Rules::count(const Board& board) {
    tally_.left_of = supply_of(board);
    tally_.left = sum_of(tally_.left_of, tally_.useful);
    for (std::size_t i = 0; i < goals_.size(); ++i) {
        const Goal& goal = board.level.goals[i];
        Tally::Goal& tally = tally_.goals[i];
        if (goal.body) {
            const bool inside = goals_[i].region().contains(board.bodies.motions()[*goal.body].pose.position);
            tally.held = inside && !board.wear.bodies[*goal.body].is_gone() ? 1 : 0;
        } else {
            const Count count = goals_[i].read(board.liquid, board.flood);
            tally.held = count.picked;
            tally.pure = static_cast<float>(count.picked) >= goal.purity * static_cast<float>(count.all);
        }
    }
    tally_.hopeless = find_hopeless(board);
}

// A reaction turns one particle into at most one, so there can never be more of a liquid than of its sources.
std::optional<std::size_t> Rules::find_hopeless(const Board& board) const {
    Kinds at_hand = board.level.kinds & (only(kind::heat) | only(kind::cold));
    ByKind<int> left = tally_.left_of;
    for (Kind kind = 0; kind < kind::stone; ++kind) {
        if (!board.ice.can_melt()) left[kind] -= board.ice.held()[kind];
        at_hand |= left[kind] > 0 ? only(kind) : 0;
    }
    std::optional<std::size_t> any_for_liquid;
    for (std::size_t i = 0; i < goals_.size(); ++i) {
        const Goal& goal = board.level.goals[i];
        if (goal.body) {
            if (board.wear.bodies[*goal.body].is_gone()) return i;
            continue;
        }
        const Kinds sources = sources_of(only(goal.liquid), at_hand, board.level.recipes);
        if (sum_of(left, sources) < sum_of(needed_of_, sources)) return i;
        any_for_liquid = i;
    }
    return sum_of(left, tally_.useful) < tally_.needed ? any_for_liquid : std::nullopt;
}

void Rules::save(ByteWriter& out) const {
    out.put(ticks_met_);
    out.put(outcome_);
}

void Rules::load(ByteReader& in, const Board& board) {
    ticks_met_ = in.get<int>();
    outcome_ = in.get<Outcome>();
    count(board);
}

}  // namespace slosh

#include "slosh/qa/search/aim.h"

#include "slosh/base/error.h"
#include "slosh/base/text.h"

#include <algorithm>
#include <locale>
#include <sstream>

namespace slosh::qa {
namespace {

template <class Element>
std::optional<std::size_t> index_of_id(const std::vector<Element>& elements, std::string_view id) {
    for (std::size_t i = 0; i < elements.size(); ++i) {
        if (elements[i].id == id) return i;
    }
    return std::nullopt;
}

std::optional<Vec2> parse_place(std::string_view text) {
    std::istringstream in{std::string(text)};
    in.imbue(std::locale::classic());
    Vec2 place;
    char comma = 0;
    char rest = 0;
    if (!(in >> place.x >> comma >> place.y) || comma != ',' || in >> rest) return std::nullopt;
    return place;
}

}  // namespace

Subgoal parse_subgoal(std::string_view text, const level::Level& level) {
    if (const auto signal = index_of_id(level.signals, text)) return {Subgoal::Kind::signal_on, *signal};
    if (const auto goal = index_of_id(level.goals, text)) return {Subgoal::Kind::goal_met, *goal};
    const std::size_t colon = text.rfind(':');
    const bool names_body = colon != std::string_view::npos;
    const std::optional<Vec2> place = parse_place(names_body ? text.substr(colon + 1) : text);
    if (!place)
        throw Error(ErrorCode::unknown_name,
                    "the sub-goal {} is not X,Y or BODY:X,Y, and no signal or goal has that id",
                    in_quotes(text));
    if (!level.board().contains(*place))
        throw Error(ErrorCode::out_of_range, "the sub-goal {} is outside the board, which is {:g} by {:g} m",
                    in_quotes(text), level.size.x, level.size.y);
    if (!names_body) return {Subgoal::Kind::liquid_at, 0, *place};
    const std::optional<std::size_t> body = index_of_id(level.bodies, text.substr(0, colon));
    if (!body)
        throw Error(ErrorCode::unknown_name, "the sub-goal {} names no body of the level", in_quotes(text));
    return {Subgoal::Kind::body_at, *body, *place};
}

bool Aim::is_met(const sim::Simulation& simulation) const {
    return simulation.outcome() == level::Outcome::won &&
           (medals & ~sim::medals_earned(simulation.level(), sim::score_of(simulation))).none();
}

bool Aim::is_missed(const sim::Simulation& simulation) const {
    if (simulation.outcome() != level::Outcome::playing) return !is_met(simulation);
    sim::Medals possible = sim::medals_earned(simulation.level(), sim::score_of(simulation));
    possible[sim::medal::stars] = true;
    return (medals & ~possible).any();
}

}  // namespace slosh::qa

#include "level/replay/actions.h"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <deque>
#include <map>

namespace slosh::level {
namespace {

std::string text_of(const std::vector<Vec2>& line) {
    constexpr std::size_t points_per_row = 6;
    std::string text;
    for (std::size_t i = 0; i < line.size(); ++i)
        text += fmt::format("{}[{}, {}]",
                            i == 0                    ? ""
                            : i % points_per_row == 0 ? ",\n      "
                                                      : ", ",
                            line[i].x + 0.0f, line[i].y + 0.0f);
    return '[' + text + ']';
}

/// A command, with those that continue it in later ticks.
struct Action {
    TimedCommand first;
    int ticks = 1;
};

std::string text_of(const Action& action) {
    const TickCommand& command = action.first.command;
    const double at = time_in_file(action.first.tick);
    if (const auto* const dig = std::get_if<Dig>(&command))
        return fmt::format(R"({{"at": {}, {}"dig": {}}})", at,
                           action.ticks > 1 ? R"("each_tick": true, )" : "", text_of(dig->line));
    if (const auto* const press = std::get_if<Press>(&command))
        return fmt::format(R"({{"at": {}, "press": {}, "seconds": {}}})", at,
                           nlohmann::json(press->button).dump(), time_in_file(action.ticks));
    if (const auto* const cut = std::get_if<Cut>(&command))
        return fmt::format(R"({{"at": {}, "cut": {}}})", at, text_of(cut->line));
    throw Error(ErrorCode::unwritable, "a replay cannot hold the sandbox's edits");
}

// Adds a step to a dig that has had one in every tick so far, if it goes on from there.
bool try_to_extend(Action& action, int tick, const Dig& step) {
    std::vector<Vec2>& line = std::get<Dig>(action.first.command).line;
    if (step.line.size() != 2 || std::ssize(line) != action.ticks + 1 ||
        tick != action.first.tick + action.ticks || step.line[0] != line.back())
        return false;
    line.push_back(step.line[1]);
    ++action.ticks;
    return true;
}

}  // namespace

double time_in_file(int tick) {
    return std::round(seconds_in(tick) * 100) / 100;
}

std::vector<std::string> actions_for(std::span<const TimedCommand> commands) {
    std::vector<Action> actions;
    std::map<std::string, std::deque<std::size_t>> open_presses;
    // Only the latest dig is extended, so that the digs of one tick keep their order.
    std::optional<std::size_t> last_dig;
    for (const TimedCommand& timed : commands) {
        if (const auto* const dig = std::get_if<Dig>(&timed.command)) {
            if (last_dig && try_to_extend(actions[*last_dig], timed.tick, *dig)) continue;
            last_dig = actions.size();
        } else if (const auto* const press = std::get_if<Press>(&timed.command)) {
            std::deque<std::size_t>& open = open_presses[press->button];
            if (!press->is_down) {
                if (open.empty()) continue;
                actions[open.front()].ticks = timed.tick - actions[open.front()].first.tick;
                open.pop_front();
                continue;
            }
            open.push_back(actions.size());
        }
        actions.push_back({timed});
    }
    std::vector<std::string> texts;
    texts.reserve(actions.size());
    for (const Action& action : actions) texts.push_back(text_of(action));
    return texts;
}

}  // namespace slosh::level

#include "level/reader/load_context.h"
#include "level/replay/actions.h"
#include "slosh/base/text.h"
#include "slosh/level/limits.h"

#include <algorithm>

namespace slosh::level {
namespace {

constexpr double default_press_seconds = 0.1;

class ActionReader {
public:
    explicit ActionReader(const Level& level) : level_(level) {}

    void read(const JsonCursor& action) {
        const Names kinds{"dig", "press", "cut"};
        action.expect_keys({"at", "dig", "press", "cut", "seconds", "each_tick"});
        const std::string_view kind = kinds[action.one_of(kinds)];
        const int tick = ticks_in(action.at("at").number(0, limits::seconds, "s"));
        if (kind != "dig") reject_keys(action, {"each_tick"}, R"("dig")");
        if (kind == "dig") return read_dig(action, tick);
        if (kind == "press") return read_press(action, tick);
        reject_keys(action, {"seconds"}, R"("dig" or "press", because a cut takes no time)");
        commands_.push_back({tick, Cut{read_line(action.at("cut"), 2)}});
    }

    std::vector<TimedCommand> take() {
        std::stable_sort(commands_.begin(), commands_.end(),
                         [](const TimedCommand& a, const TimedCommand& b) { return a.tick < b.tick; });
        return std::move(commands_);
    }

private:
    static int read_length(const JsonCursor& action, int tick, double default_seconds) {
        const std::optional<JsonCursor> seconds = action.find("seconds");
        const int ticks =
            std::max(1, ticks_in(seconds ? seconds->number(0, limits::seconds, "s") : default_seconds));
        if (seconds && tick + ticks > ticks_in(limits::seconds) + 1)
            seconds->fail(ErrorCode::over_limit, "it would end after the limit of {:g} s", limits::seconds);
        return ticks;
    }

    std::vector<Vec2> read_line(const JsonCursor& value, std::size_t min_points) {
        std::vector<Vec2> line;
        for (const JsonCursor& point : value.items(limits::action_steps)) {
            const Vec2 at = read_point(point);
            if (!line.empty()) length_ += glm::distance(line.back(), at);
            line.push_back(at);
        }
        if (line.size() < min_points)
            value.fail(ErrorCode::wrong_type, "expected a list of at least {} [x, y]",
                       min_points == 1 ? "one point," : "two points, each");
        if (length_ > limits::action_length)
            value.fail(ErrorCode::over_limit, "the lines of the actions are longer than the limit of {:g} m",
                       limits::action_length);
        count_steps(value, line.size());
        return line;
    }

    void count_steps(const JsonCursor& source, std::size_t steps) {
        if ((steps_ += steps) > limits::action_steps)
            source.fail(ErrorCode::over_limit,
                        "the actions' points and ticks of digging are more than the limit of {}",
                        limits::action_steps);
    }

    void read_press(const JsonCursor& action, int tick) {
        const JsonCursor value = action.at("press");
        Names buttons;
        for (const Signal& signal : level_.signals) {
            if (signal.kind == Signal::Kind::button) {
                buttons.emplace_back(signal.id);
            } else if (signal.id == value.text()) {
                value.fail(ErrorCode::contradiction, "the signal {} is not a button", in_quotes(signal.id));
            }
        }
        const std::string button(buttons[value.id_among(buttons, "button")]);
        const int ticks = read_length(action, tick, default_press_seconds);
        commands_.push_back({tick, Press{button, true}});
        commands_.push_back({tick + ticks, Press{button, false}});
    }

    void read_dig(const JsonCursor& action, int tick) {
        const std::vector<Vec2> line = read_line(action.at("dig"), 1);
        bool each_tick = false;
        read_optional(action, "each_tick", each_tick);
        if (!each_tick) {
            const int ticks = read_length(action, tick, 0);
            count_steps(action, ticks - 1);
            return dig_evenly(line, tick, ticks);
        }
        reject_keys(action, {"seconds"}, R"(a dig that has no "each_tick")");
        geometry::Stroke{line, 0}.for_each_segment([&](Vec2 from, Vec2 to) {
            commands_.push_back({tick++, Dig{{from, to}}});
        });
    }

    void dig_evenly(const std::vector<Vec2>& line, int first_tick, int ticks) {
        std::vector<double> distances{0};
        for (std::size_t i = 1; i < line.size(); ++i)
            distances.push_back(distances.back() + glm::distance(DVec2(line[i - 1]), DVec2(line[i])));
        Vec2 spade = line.front();
        std::size_t next = 1;
        for (int step = 1; step <= ticks; ++step) {
            const double reached = step == ticks ? distances.back() : distances.back() * step / ticks;
            Dig dig{{spade}};
            for (; next < line.size() && distances[next] <= reached; ++next) dig.line.push_back(line[next]);
            if (next < line.size() && reached > distances[next - 1]) {
                const double fraction =
                    (reached - distances[next - 1]) / (distances[next] - distances[next - 1]);
                dig.line.emplace_back(glm::mix(DVec2(line[next - 1]), DVec2(line[next]), fraction));
            }
            spade = dig.line.back();
            commands_.push_back({first_tick + step - 1, std::move(dig)});
        }
    }

    const Level& level_;
    std::vector<TimedCommand> commands_;
    double length_ = 0;
    std::size_t steps_ = 0;
};

}  // namespace

std::vector<TimedCommand> read_actions(const JsonCursor& root, const Level& level) {
    ActionReader reader(level);
    root.for_each_item("actions", limits::actions, [&](const JsonCursor& action) { reader.read(action); });
    return reader.take();
}

}  // namespace slosh::level

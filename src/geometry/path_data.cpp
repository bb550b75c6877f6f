#include "slosh/geometry/path_data.h"

#include "slosh/base/error.h"
#include "slosh/base/text.h"

#include <cmath>

namespace slosh::geometry {
namespace {

// Parses the `d` attribute of an SVG path.
class PathParser {
public:
    PathParser(std::string_view data, double max_coordinate)
        : data_(data), remaining_(data), max_coordinate_(max_coordinate) {}

    Path read() {
        char command = 0;
        while (skip_separators()) {
            if (std::string_view("MmLlHhVvCcSsQqTtAaZz").find(remaining_.front()) != std::string_view::npos) {
                command = remaining_.front();
                if (path_.empty() && command != 'M' && command != 'm') fail("a path must start with M");
                remaining_.remove_prefix(1);
            } else if (command == 0 || command == 'Z' || command == 'z' || !number_follows()) {
                fail("expected a command (M, L, H, V, C, S, Q, T, A or Z)");
            }
            relative_ = command >= 'a';
            parse_command(relative_ ? static_cast<char>(command - 'a' + 'A') : command);
            // Further pairs after a move are lines.
            if (command == 'M') command = 'L';
            if (command == 'm') command = 'l';
        }
        return std::move(path_);
    }

private:
    using StepKind = PathStep::Kind;

    void parse_command(char command) {
        const DVec2 from = current_;
        if (last_command_ == 'Z' && command != 'M') add({StepKind::move, from});
        switch (command) {
            case 'M': add({StepKind::move, point()}); break;
            case 'L': add({StepKind::line, point()}); break;
            case 'H': add({StepKind::line, {number() + (relative_ ? from.x : 0), from.y}}); break;
            case 'V': add({StepKind::line, {from.x, number() + (relative_ ? from.y : 0)}}); break;
            case 'C': cubic(point()); break;
            case 'S':
                cubic(last_command_ == 'C' || last_command_ == 'S' ? 2.0 * from - last_control_ : from);
                break;
            case 'Q': quadratic(point()); break;
            case 'T':
                quadratic(last_command_ == 'Q' || last_command_ == 'T' ? 2.0 * from - last_control_ : from);
                break;
            case 'A': arc(); break;
            default: add({StepKind::close, start_}); break;
        }
        last_command_ = command;
    }

    void cubic(DVec2 first_control) {
        last_control_ = point();
        add({StepKind::cubic, point(), {first_control, last_control_}});
    }

    void quadratic(DVec2 control) {
        last_control_ = control;
        add({StepKind::quadratic, point(), {control, DVec2(0)}});
    }

    void arc() {
        PathStep step{StepKind::arc};
        step.radii.x = std::abs(number());
        step.radii.y = std::abs(number());
        step.degrees = number();
        step.large_arc = flag();
        step.anticlockwise = flag();
        step.to = point();
        add(step);
    }

    void add(const PathStep& step) {
        if (step.kind == StepKind::move) start_ = step.to;
        current_ = step.to;
        path_.push_back(step);
    }

    DVec2 point() {
        const double x = number();
        const double y = number();
        return DVec2(x, y) + (relative_ ? current_ : DVec2(0));
    }

    double number() {
        skip_separators();
        const std::optional<double> value = consume_number(remaining_);
        if (!value) fail("expected a number");
        if (std::abs(*value) > max_coordinate_)
            throw Error(ErrorCode::out_of_range, "the path goes past the limit of {:g} m", max_coordinate_);
        return *value;
    }

    bool flag() {
        if (!skip_separators() || (remaining_.front() != '0' && remaining_.front() != '1'))
            fail("expected a flag, 0 or 1");
        const bool set = remaining_.front() == '1';
        remaining_.remove_prefix(1);
        return set;
    }

    bool number_follows() const {
        std::string_view ahead = remaining_;
        return consume_number(ahead).has_value();
    }

    // Returns whether anything is left.
    bool skip_separators() {
        while (!remaining_.empty() && (is_space(remaining_.front()) || remaining_.front() == ','))
            remaining_.remove_prefix(1);
        return !remaining_.empty();
    }

    [[noreturn]] void fail(std::string_view cause) const {
        if (remaining_.empty()) throw Error(ErrorCode::bad_path_data, "{} at the end of the path", cause);
        throw Error(ErrorCode::bad_path_data, "{} at character {}, which starts {}", cause,
                    data_.size() - remaining_.size() + 1, in_quotes(remaining_.substr(0, 12)));
    }

    std::string_view data_;
    std::string_view remaining_;
    double max_coordinate_;
    Path path_;
    DVec2 current_{0};
    DVec2 start_{0};
    DVec2 last_control_{0};  ///< The commands S and T mirror this point.
    char last_command_ = 0;
    bool relative_ = false;
};

}  // namespace

Path parse_path(std::string_view data, double max_coordinate) {
    return PathParser(data, max_coordinate).read();
}

std::vector<std::vector<Vec2>> flatten_path(std::string_view data, const PathLimits& limits) {
    std::vector<std::vector<Vec2>> lines = flatten(parse_path(data, limits.max_coordinate), limits);
    if (lines.empty()) throw Error(ErrorCode::bad_path_data, "the path draws nothing");
    return lines;
}

std::string format_path(const Path& path, int decimals) {
    using StepKind = PathStep::Kind;
    std::string data;
    const auto add = [&](DVec2 point) {
        data += fmt::format(" {} {}", rounded(point.x, decimals), rounded(point.y, decimals));
    };
    DVec2 from{0};
    for (PathStep step : path) {
        const DVec2 to = rounded(step.to, decimals);
        if (step.kind == StepKind::line && (to.x == from.x || to.y == from.y)) {
            data += to.y == from.y ? fmt::format(" H {}", to.x) : fmt::format(" V {}", to.y);
        } else {
            data += {' ', std::string_view("MLQCAZ")[static_cast<std::size_t>(step.kind)]};
            for (const DVec2 control : step.control_points()) add(control);
            if (step.kind == StepKind::arc) {
                add(step.radii);
                data += fmt::format(" {} {:d} {:d}", rounded(step.degrees, decimals), step.large_arc,
                                    step.anticlockwise);
            }
            if (step.kind != StepKind::close) add(to);
        }
        from = to;
    }
    return std::string(trimmed(data));
}

}  // namespace slosh::geometry

#include "slosh/geometry/path_data.h"

#include "slosh/core/error.h"
#include "slosh/core/text.h"

#include <cmath>

namespace slosh {
namespace {

// Parses the `d` attribute of an SVG path.
class PathReader {
public:
    PathReader(std::string_view data, double farthest) : data_(data), rest_(data), farthest_(farthest) {}

    Path read() {
        char command = 0;
        while (skip_separators()) {
            if (std::string_view("MmLlHhVvCcSsQqTtAaZz").find(rest_.front()) != std::string_view::npos) {
                command = rest_.front();
                if (path_.empty() && command != 'M' && command != 'm') fail("a path must start with M");
                rest_.remove_prefix(1);
            } else if (command == 0 || command == 'Z' || command == 'z' || !number_follows()) {
                fail("expected a command (M, L, H, V, C, S, Q, T, A or Z)");
            }
            relative_ = command >= 'a';
            obey(relative_ ? static_cast<char>(command - 'a' + 'A') : command);
            // Further pairs after a move are lines.
            if (command == 'M') command = 'L';
            if (command == 'm') command = 'l';
        }
        return std::move(path_);
    }

private:
    using Is = PathStep::Kind;

    void obey(char command) {
        const DVec2 from = at_;
        if (last_ == 'Z' && command != 'M') add({Is::move, from});
        switch (command) {
            case 'M': add({Is::move, point()}); break;
            case 'L': add({Is::line, point()}); break;
            case 'H': add({Is::line, {number() + (relative_ ? from.x : 0), from.y}}); break;
            case 'V': add({Is::line, {from.x, number() + (relative_ ? from.y : 0)}}); break;
            case 'C': cubic(point()); break;
            case 'S': cubic(last_ == 'C' || last_ == 'S' ? 2.0 * from - handle_ : from); break;
            case 'Q': quadratic(point()); break;
            case 'T': quadratic(last_ == 'Q' || last_ == 'T' ? 2.0 * from - handle_ : from); break;
            case 'A': arc(); break;
            default: add({Is::close, start_}); break;
        }
        last_ = command;
    }

    void cubic(DVec2 first_handle) {
        handle_ = point();
        add({Is::cubic, point(), {first_handle, handle_}});
    }

    void quadratic(DVec2 handle) {
        handle_ = handle;
        add({Is::quadratic, point(), {handle, DVec2(0)}});
    }

    void arc() {
        PathStep step{Is::arc};
        step.radii.x = std::abs(number());
        step.radii.y = std::abs(number());
        step.degrees = number();
        step.large = flag();
        step.anticlockwise = flag();
        step.to = point();
        add(step);
    }

    void add(const PathStep& step) {
        if (step.kind == Is::move) start_ = step.to;
        at_ = step.to;
        path_.push_back(step);
    }

    DVec2 point() {
        const double x = number();
        const double y = number();
        return DVec2(x, y) + (relative_ ? at_ : DVec2(0));
    }

    double number() {
        skip_separators();
        const std::optional<double> value = take_number(rest_);
        if (!value) fail("expected a number");
        if (std::abs(*value) > farthest_)
            throw Error(Fault::out_of_range, "the path goes past the limit of {:g} m", farthest_);
        return *value;
    }

    bool flag() {
        if (!skip_separators() || (rest_.front() != '0' && rest_.front() != '1'))
            fail("expected a flag, 0 or 1");
        const bool set = rest_.front() == '1';
        rest_.remove_prefix(1);
        return set;
    }

    bool number_follows() const {
        std::string_view ahead = rest_;
        return take_number(ahead).has_value();
    }

    // Returns whether anything is left.
    bool skip_separators() {
        while (!rest_.empty() && (is_space(rest_.front()) || rest_.front() == ',')) rest_.remove_prefix(1);
        return !rest_.empty();
    }

    [[noreturn]] void fail(std::string_view cause) const {
        if (rest_.empty()) throw Error(Fault::bad_path_data, "{} at the end of the path", cause);
        throw Error(Fault::bad_path_data, "{} at character {}, which starts {}", cause,
                    data_.size() - rest_.size() + 1, in_quotes(rest_.substr(0, 12)));
    }

    std::string_view data_;
    std::string_view rest_;
    double farthest_;
    Path path_;
    DVec2 at_{0};
    DVec2 start_{0};
    DVec2 handle_{0};  ///< The commands S and T mirror this point.
    char last_ = 0;
    bool relative_ = false;
};

}  // namespace

Path parse_path(std::string_view data, double farthest) {
    return PathReader(data, farthest).read();
}

std::vector<std::vector<Vec2>> flatten_path(std::string_view data, const PathLimits& limits) {
    std::vector<std::vector<Vec2>> lines = flatten(parse_path(data, limits.farthest), limits);
    if (lines.empty()) throw Error(Fault::bad_path_data, "the path draws nothing");
    return lines;
}

std::string path_data_of(const Path& path, int decimals) {
    using Is = PathStep::Kind;
    std::string data;
    const auto add = [&](DVec2 point) {
        data += fmt::format(" {} {}", rounded(point.x, decimals), rounded(point.y, decimals));
    };
    DVec2 from{0};
    for (PathStep step : path) {
        const DVec2 to = rounded(step.to, decimals);
        if (step.kind == Is::line && (to.x == from.x || to.y == from.y)) {
            data += to.y == from.y ? fmt::format(" H {}", to.x) : fmt::format(" V {}", to.y);
        } else {
            data += {' ', std::string_view("MLQCAZ")[static_cast<std::size_t>(step.kind)]};
            for (const DVec2 handle : step.handles()) add(handle);
            if (step.kind == Is::arc) {
                add(step.radii);
                data += fmt::format(" {} {:d} {:d}", rounded(step.degrees, decimals), step.large,
                                    step.anticlockwise);
            }
            if (step.kind != Is::close) add(to);
        }
        from = to;
    }
    return std::string(trimmed(data));
}

}  // namespace slosh

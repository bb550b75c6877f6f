#include "slosh/geometry/path_data.h"

#include "slosh/core/error.h"
#include "slosh/core/pose.h"
#include "slosh/core/text.h"
#include "slosh/geometry/shape.h"

#include <algorithm>
#include <cmath>

namespace slosh {
namespace {

class PathReader {
public:
    PathReader(std::string_view data, const PathLimits& limits) : data_(data), rest_(data), limits_(limits) {}

    std::vector<std::vector<Vec2>> read() {
        char command = 0;
        while (skip_separators()) {
            if (std::string_view("MmLlHhVvCcSsQqTtAaZz").find(rest_.front()) != std::string_view::npos) {
                command = rest_.front();
                if (lines_.empty() && command != 'M' && command != 'm') fail("a path must start with M");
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
        std::erase_if(lines_, [](const std::vector<Vec2>& line) { return line.size() < 2; });
        if (lines_.empty()) throw Error(Fault::bad_path_data, "the path draws nothing");
        return std::move(lines_);
    }

private:
    void obey(char command) {
        const DVec2 from = at_;
        if (last_ == 'Z' && command != 'M') move_to(from);
        switch (command) {
            case 'M': move_to(point()); break;
            case 'L': line_to(point()); break;
            case 'H': line_to({number() + (relative_ ? from.x : 0), from.y}); break;
            case 'V': line_to({from.x, number() + (relative_ ? from.y : 0)}); break;
            case 'C': cubic(point()); break;
            case 'S': cubic(last_ == 'C' || last_ == 'S' ? 2.0 * from - handle_ : from); break;
            case 'Q': quadratic(point()); break;
            case 'T': quadratic(last_ == 'Q' || last_ == 'T' ? 2.0 * from - handle_ : from); break;
            case 'A': arc(); break;
            default: line_to(start_); break;
        }
        last_ = command;
    }

    void cubic(DVec2 first_handle) {
        handle_ = point();
        curve(at_, first_handle, handle_, point());
    }

    void quadratic(DVec2 handle) {
        handle_ = handle;
        const DVec2 to = point();
        curve(at_, (at_ + 2.0 * handle) / 3.0, (to + 2.0 * handle) / 3.0, to);
    }

    void curve(DVec2 a, DVec2 b, DVec2 c, DVec2 d) {
        // Wang's bound on the number of even steps.
        const double bend = std::max(glm::length(a - 2.0 * b + c), glm::length(b - 2.0 * c + d));
        const int steps = static_cast<int>(std::ceil(std::sqrt(0.75 * bend / limits_.tolerance)));
        for (int i = 1; i < steps; ++i) {
            const double t = static_cast<double>(i) / steps;
            const double u = 1 - t;
            line_to(a * (u * u * u) + b * (3 * u * u * t) + c * (3 * u * t * t) + d * (t * t * t));
        }
        line_to(d);
    }

    void arc() {
        DVec2 radii{0};
        radii.x = std::abs(number());
        radii.y = std::abs(number());
        const DVec2 axis = direction(to_radians(number()));
        const bool large = flag();
        const bool anticlockwise = flag();
        const DVec2 to = point();
        const DVec2 half = (at_ - to) / 2.0;
        if (std::min({radii.x, radii.y, glm::length(half)}) < 1e-9) return line_to(to);

        // Work in the frame where the ellipse is a unit circle. Radii that are too short grow to fit.
        DVec2 chord = DVec2(glm::dot(half, axis), cross(axis, half)) / radii;
        const double excess = std::max(1.0, glm::length(chord));
        radii *= excess;
        chord /= excess;
        const double rise = std::sqrt(std::max(0.0, 1 / glm::dot(chord, chord) - 1));
        const DVec2 centre = left_of(chord) * (large == anticlockwise ? rise : -rise);
        const DVec2 first = chord - centre;
        const DVec2 last = -chord - centre;
        const double shorter = std::abs(arc_tangent(cross(first, last), glm::dot(first, last)));
        const double sweep = (large ? 2 * pi - shorter : shorter) * (anticlockwise ? 1 : -1);

        const DVec2 middle = to + half;
        const int chords = chords_for(std::max(radii.x, radii.y), sweep, limits_.tolerance);
        for (int i = 1; i < chords; ++i) {
            const DVec2 turn = direction(sweep * i / chords);
            const DVec2 place = (centre + first * turn.x + left_of(first) * turn.y) * radii;
            line_to(middle + axis * place.x + left_of(axis) * place.y);
        }
        line_to(to);
    }

    void move_to(DVec2 to) {
        lines_.emplace_back();
        start_ = to;
        line_to(to);
    }

    void line_to(DVec2 to) {
        if (!(std::abs(to.x) <= limits_.farthest && std::abs(to.y) <= limits_.farthest)) too_far();
        if (++points_ > limits_.most_points) {
            throw Error(Fault::over_limit, "the path has more than the limit of {} points",
                        limits_.most_points);
        }
        lines_.back().emplace_back(to);
        at_ = to;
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
        if (std::abs(*value) > limits_.farthest) too_far();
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

    [[noreturn]] void too_far() const {
        throw Error(Fault::out_of_range, "the path goes past the limit of {:g} m", limits_.farthest);
    }

    [[noreturn]] void fail(std::string_view cause) const {
        if (rest_.empty()) throw Error(Fault::bad_path_data, "{} at the end of the path", cause);
        throw Error(Fault::bad_path_data, "{} at character {}, which starts {}", cause,
                    data_.size() - rest_.size() + 1, in_quotes(rest_.substr(0, 12)));
    }

    std::string_view data_;
    std::string_view rest_;
    PathLimits limits_;
    std::vector<std::vector<Vec2>> lines_;
    std::size_t points_ = 0;
    DVec2 at_{0};
    DVec2 start_{0};
    DVec2 handle_{0};  ///< The last control point, which S and T mirror.
    char last_ = 0;
    bool relative_ = false;
};

}  // namespace

std::vector<std::vector<Vec2>> flatten_path(std::string_view data, const PathLimits& limits) {
    return PathReader(data, limits).read();
}

}  // namespace slosh

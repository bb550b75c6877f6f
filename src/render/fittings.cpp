#include "fittings.h"

#include "livery.h"

#include <algorithm>

namespace slosh {
namespace {

using namespace palette;

constexpr Colour groove = rgb(0x081019);
constexpr Colour iron = rgb(0x55657A);

// Adds the parts of a level's machines to a primitive batch.
class Fitter {
public:
    Fitter(const Level& level, const Moment& moment, Marks& marks)
        : level_(level), moment_(moment), marks_(marks), trim_(trim_of(level)) {}

    void guides() {
        for (std::size_t i = 0; i < level_.bodies.size(); ++i) {
            const Body& body = level_.bodies[i];
            if (is_gone(i)) continue;
            if (body.drive && (body.when || body.drive->repeats || body.drive->track.size() > 2)) track(body);
            if (body.joint && body.joint->kind == Joint::Kind::rail && !is_gone(body.joint->base))
                rail(i, *body.joint);
        }
    }

    void fittings() {
        for (std::size_t i = 0; i < level_.ropes.size(); ++i) rope(level_.ropes[i], moment_.wear.ropes[i]);
        marks_.set_relief(Relief::post);
        for (std::size_t i = 0; i < level_.bodies.size(); ++i) {
            const std::optional<Joint>& joint = level_.bodies[i].joint;
            if (joint && joint->kind == Joint::Kind::hinge && !is_gone(i) && !is_gone(joint->base))
                hinge(i, *joint);
        }
        for (std::size_t i = 0; i < level_.taps.size(); ++i) tap(level_.taps[i], moment_.wear.stocks[i]);
        marks_.set_relief(Relief::plaque);
        for (const Zone& zone : level_.zones) {
            if (zone.kind == Zone::Kind::magnet) magnet(zone);
        }
    }

private:
    bool is_gone(std::optional<std::size_t> body) const {
        return body && moment_.wear.bodies[*body].is_gone();
    }

    // Returns where a point is now, given where it was at the start. The point is fixed to `body`, or to the
    // board if there is no body.
    Vec2 place_of(std::optional<std::size_t> body, Vec2 start) const {
        return body ? moment_.bodies[*body].to_board(start - centre_of(level_.bodies[*body])) : start;
    }

    Vec2 on_board(Vec2 point) const { return glm::clamp(point, Vec2(0), level_.size); }

    void track(const Body& body) {
        const Vec2 start = centre_of(body);
        const std::vector<Vec2>& points = body.drive->track;
        for (std::size_t i = 1; i < points.size(); ++i)
            marks_.line(on_board(start + points[i - 1]), on_board(start + points[i]), 0.2f * trim_, groove);
        if (!points.empty()) marks_.ring(on_board(start + points.back()), 0.36f * trim_, 0.2f * trim_, iron);
    }

    void rail(std::size_t body, const Joint& joint) {
        const Vec2 limits = joint.limits.value_or(Vec2(0));
        const Vec2 from = on_board(place_of(joint.base, joint.at + joint.along * limits.x));
        const Vec2 to = on_board(place_of(joint.base, joint.at + joint.along * limits.y));
        marks_.line(from, to, 0.3f * trim_, iron);
        marks_.line(from, to, 0.15f * trim_, groove);
        if (joint.spring == 0) return;
        constexpr int coils = 14;
        const Vec2 fixed = -limits.x > limits.y ? from : to;
        const auto at = [&](int i) {
            const float side = i == 0 || i == coils ? 0 : i % 2 == 0 ? 0.6f : -0.6f;
            return glm::mix(fixed, moment_.bodies[body].position, static_cast<float>(i) / coils) +
                   left_of(joint.along) * (side * trim_);
        };
        for (int i = 0; i < coils; ++i) marks_.line(at(i), at(i + 1), 0.08f * trim_, steel);
    }

    void hinge(std::size_t body, const Joint& joint) {
        const Pose& pose = moment_.bodies[body];
        const Vec2 pin = place_of(body, joint.at);
        for (int tooth = 0; joint.motor && joint.motor->speed != joint.motor->idle_speed && tooth < 8;
             ++tooth)
            marks_.line(pin, pin + pose.turn(direction(pi / 4 * tooth)) * (0.75f * trim_), 0.17f * trim_,
                        iron);
        const auto coil = [&](int i) {
            return pin + pose.turn(direction(0.4 * i)) * (trim_ * (0.4f + 0.022f * static_cast<float>(i)));
        };
        for (int i = 0; joint.spring > 0 && i < 32; ++i)
            marks_.line(coil(i), coil(i + 1), 0.06f * trim_, steel);
        marks_.dot(pin, 0.5f * trim_, iron);
        marks_.dot(pin, 0.36f * trim_, steel);
        marks_.line(pin - pose.axis * (0.2f * trim_), pin + pose.axis * (0.2f * trim_), 0.06f * trim_,
                    groove);
    }

    void rope(const Rope& rope, Fate fate) {
        std::vector<Vec2> course{place_of(rope.from.body, rope.from.at)};
        course.insert(course.end(), rope.pulleys.begin(), rope.pulleys.end());
        course.push_back(place_of(rope.to.body, rope.to.at));
        float taut = 0;
        for (std::size_t i = 1; i < course.size(); ++i) taut += glm::distance(course[i - 1], course[i]);

        const float burnt = is_gone(rope.from.body) || is_gone(rope.to.body) ? 1 : moment_.fading(fate);
        const Colour colour = burnt == 0 ? hemp : faded(coral, 1 - burnt);
        // A slack rope hangs as a parabola. Its length is about span * (1 + 8/3 * sag²), where sag is a
        // fraction of the span.
        const float sag = std::sqrt(0.375f * positive(rope.length / std::max(taut, trim_) - 1.002f));
        marks_.set_relief(Relief::cord);
        for (std::size_t i = 1; i < course.size() && burnt < 1; ++i) {
            constexpr int chords = 12;
            const Vec2 way = course[i] - course[i - 1];
            const auto at = [&](int chord) {
                const float share = static_cast<float>(chord) / chords;
                return course[i - 1] + way * share +
                       left_of(way) *
                           ((way.x > 0 ? -4.0f : 4.0f) * std::min(sag, 0.5f) * share * (1 - share));
            };
            for (int chord = 0; chord < chords; ++chord)
                marks_.line(at(chord), at(chord + 1), 0.11f * trim_, colour);
        }
        for (const Vec2 end : {course.front(), course.back()})
            marks_.ring(end, 0.3f * trim_, 0.14f * trim_, faded(hemp, 1 - burnt));
        marks_.set_relief(Relief::wheel);
        for (const Vec2 pulley : rope.pulleys) {
            marks_.dot(pulley, 0.72f * trim_, iron);
            marks_.ring(pulley, 0.72f * trim_, 0.54f * trim_, steel);
            marks_.dot(pulley, 0.18f * trim_, steel);
        }
    }

    // Draws a spout, with a flask behind it that shows how much liquid is left.
    void tap(const Tap& tap, int stock) {
        const Vec2 along = glm::normalize(tap.velocity);
        const float half = static_cast<float>(tap.across) * level_.spacing / 2 + 0.1f * trim_;
        const auto bar = [&](float back, float half_length, float radius, Colour colour) {
            const Vec2 middle = tap.mouth - along * (back * trim_);
            marks_.line(middle - left_of(along) * half_length, middle + left_of(along) * half_length,
                        radius * trim_, colour);
        };
        for (const float back : {0.2f, 0.5f, 0.8f})
            bar(back, positive(half - 0.25f * trim_), 0.3f, glm::mix(brass, night, 0.25f));
        bar(0.05f, half, 0.24f, brass);
        const Vec2 flask = tap.mouth - along * (1.9f * trim_);
        const float left = static_cast<float>(stock) / static_cast<float>(std::max(tap.stock, 1));
        marks_.dot(flask, 1.15f * trim_, brass);
        marks_.dot(flask, 0.95f * trim_, night);
        const std::optional<Dye> dye = tap.stuff.is_dyed() ? std::optional(tap.stuff.dye()) : std::nullopt;
        if (stock > 0)
            marks_.dot(flask, 0.88f * trim_ * std::sqrt(left), colour_of(level_, tap.stuff.kind(), dye));
    }

    // Draws a horseshoe magnet.
    void magnet(const Zone& zone) {
        const Colour red = moment_.works(zone.when) ? rgb(0xF0443C) : rgb(0x7A3A40);
        const Vec2 bend = zone.centre + Vec2(0, 0.3f * trim_);
        marks_.arc(bend, 0.8f * trim_, {-0.25f, 0.25f}, 0.34f * trim_, red);
        for (const float side : {-0.8f, 0.8f}) {
            marks_.line(bend + Vec2(side, -0.6f) * trim_, bend + Vec2(side, -1.05f) * trim_, 0.34f * trim_,
                        steel);
            marks_.line(bend + Vec2(side, 0) * trim_, bend + Vec2(side, -0.45f) * trim_, 0.34f * trim_, red);
        }
    }

    const Level& level_;
    const Moment& moment_;
    Marks& marks_;
    float trim_;
};

}  // namespace

void draw_guides(const Level& level, const Moment& moment, Marks& marks) {
    Fitter(level, moment, marks).guides();
}

void draw_fittings(const Level& level, const Moment& moment, Marks& marks) {
    Fitter(level, moment, marks).fittings();
}

}  // namespace slosh

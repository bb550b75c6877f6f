// This file draws each kind of level element. board_renderer.cpp sets the drawing order.

#include "board_painter.h"
#include "livery.h"

namespace slosh {
namespace {

// These values must match body.frag and zone.frag.
enum class Finish : std::uint8_t { plain, steel, brittle };
enum class Pattern : std::uint8_t {
    fan,
    magnet,
    heater,
    cooler,
    painter,
    freezer,
    warmer,
    grate,
    plate,
    sensor
};

static_assert(static_cast<std::size_t>(Pattern::grate) == Zone::kind_count);

template <class Enum>
float number_of(Enum value) {
    return static_cast<float>(static_cast<int>(value));
}

}  // namespace

void BoardPainter::draw_ice(const Moment& moment) const {
    if (moment.ice.empty()) return;
    begin(ice_).set("behind", *behind_, behind_unit);
    for (std::size_t i = 0; i < moment.ice.size(); ++i) {
        const auto& [floe, stamp, paint] = board_->ice[i];
        ice_.set("paint", paint)
            .set("inradius", stamp.inradius)
            .set("birthplace", floe->birthplace)
            .set("age",
                 manner_.calm ? 9 : seconds_ - static_cast<float>(floe->birth_tick) / ticks_per_second);
        draw_stamp(ice_, stamp, moment.ice[i].pose_before(moment.lag));
    }
}

void BoardPainter::draw_zones(const Moment& moment) const {
    const Scenery& scenery = board_->scenery;
    begin(zone_);
    for (std::size_t i = 0; i < scenery.zones.size(); ++i) {
        const Zone& zone = level().zones[i];
        zone_.set("pattern", number_of(zone.kind))
            .set("working", moment.works(zone.when) ? 1.0f : 0.0f)
            .set("paint", zone.dye == Dye(0) ? glm::vec3(palette::cream) : colour_of(zone.dye))
            .set("way", zone.kind == Zone::Kind::magnet ? Vec2(zone.pull, 0) : zone.push);
        draw_stamp(zone_.set("extent", bounds_of(zone.outline)), scenery.zones[i]);
    }
    for (const auto& [index, feeler] : scenery.feelers) {
        const Signal& signal = level().signals[index];
        zone_.set("pattern", number_of(signal.kind == Signal::Kind::plate ? Pattern::plate : Pattern::sensor))
            .set("working", moment.signals[index].on ? 1.0f : 0.0f)
            .set("paint", glm::vec3(Wiring::colour_of(index)))
            .set("way", Vec2(moment.signals[index].progress, feeler.fill_line));
        draw_stamp(zone_.set("extent", bounds_of(signal.outline)), feeler.stamp);
    }
    if (scenery.grates && !for_diorama_)
        draw_stamp(zone_.set("pattern", number_of(Pattern::grate)), *scenery.grates);
}

void BoardPainter::draw_stars(const Moment& moment) const {
    const Scenery& scenery = board_->scenery;
    if (!scenery.star) return;
    begin(body_).set("paint", glm::vec3(1.0f, 0.84f, 0.25f)).set("inradius", scenery.star->inradius);
    body_.set("hub", 0.0f).set("ball_radius", 0.0f).set("finish", number_of(Finish::plain));
    for (std::size_t i = 0; i < level().stars.size(); ++i) {
        const Star& star = level().stars[i];
        const float taken = moment.fading(moment.wear.stars[i]);
        const Vec2 axis(direction(0.15 * std::sin(2 * seconds_ + static_cast<float>(i)) + 2 * taken));
        draw_stamp(body_.set("opacity", 1 - taken), *scenery.star,
                   {star.centre, axis * (1.2f * star.radius / scenery.trim * (1 + 1.5f * taken))});
    }
}

void BoardPainter::draw_goals(const Moment& moment, float glow) const {
    begin(goal_)
        .set("glowing", glow)
        .set("winning", moment.winning)
        .set("flooded", level().flood ? 1.0f : 0.0f);
    for (std::size_t i = 0; i < moment.tally.goals.size(); ++i) {
        const Scenery::Goal& goal = board_->scenery.goals[i];
        goal_.set("paint", glm::vec3(paint_of(level().goals[i], level())));
        goal_.set("ringed", is_ringed(level().goals[i], level()) ? 1.0f : 0.0f)
            .set("spoilt", moment.tally.goals[i].pure ? 0.0f : 1.0f);
        goal_.set("overlaps", static_cast<float>(std::min<std::size_t>(level().goals[i].overlaps.size(), 2)));
        goal_.set("filled", moment.tally.goals[i].fullness());
        goal_.set("fill_line", goal.fill_line).set("met", moment.tally.goals[i].met() ? 1.0f : 0.0f);
        draw_stamp(goal_.set("extent", bounds_of(level().goals[i].outline)), goal.stamp);
    }
}

void BoardPainter::draw_bodies(const Moment& moment) const {
    begin(body_);
    for (std::size_t i = 0; i < moment.bodies.size(); ++i) {
        const Body& body = level().bodies[i];
        const Stamp& stamp = board_->scenery.bodies[i];
        // A broken body crumbles in place. A body that a drain swallows shrinks away.
        const float fading = moment.fading(moment.wear.bodies[i]);
        const bool broken = moment.wear.strains[i] >= 1;
        Pose pose = moment.bodies[i];
        if (!broken) pose.axis *= 1 - 0.8f * fading;
        body_.set("paint", glm::vec3(paint_of(body)))
            .set("finish", number_of(body.strength ? Finish::brittle
                                     : body.steel  ? Finish::steel
                                                   : Finish::plain))
            .set("strain", std::min(moment.wear.strains[i], 1.0f) + 6 * fading)
            .set("opacity", 1 - square(fading))
            .set("inradius", stamp.inradius)
            .set("hub", body.drive && body.drive->spin != 0 ? 1.0f : 0.0f);
        if (fading < 1) draw_stamp(body_.set("ball_radius", ball_radius_of(body).value_or(0)), stamp, pose);
    }
}

}  // namespace slosh

#include "slosh/game/works.h"

#include "ice_tuning.h"

#include <algorithm>

namespace slosh {
namespace {

// The spacings between a tap's rows. At 1, the rows are compressed and spray.
constexpr float row_gap = 1.04f;
// Per tick. The load is smoothed, so a splash breaks less than a steady load.
constexpr float strain_rate = 0.15f;
// The pull fades towards the centre within this fraction of a magnet's radius.
constexpr float magnet_core = 0.1f;

constexpr float least_ink_on_a_star = 0.15f;  // As a fraction of the star's radius squared.

// Within this fraction of its radius a magnet also brakes, or things would oscillate for ever.
constexpr float magnet_grip = 0.35f;
constexpr float magnet_brake = 8;     // In 1/s.

Vec2 pull_at(const Zone& magnet, Vec2 point, Vec2 velocity) {
    const Vec2 inwards = (magnet.centre - point) / magnet.reach;
    const float distance = glm::length(inwards);
    return inwards * (magnet.pull * positive(1 - distance) / std::max(distance, magnet_core)) -
           velocity * (magnet.pull > 0 ? magnet_brake * positive(1 - distance / magnet_grip) : 0);
}

bool can_go(const Body& body) {
    return body.strength || body.steel;
}

}  // namespace

int Wear::stars_taken() const {
    return static_cast<int>(
        std::count_if(stars.begin(), stars.end(), [](Fate star) { return star.is_gone(); }));
}

Works::Works(const Shop& shop)
    : circuit_(shop.level.signals), ice_(shop.level), streams_(shop.level.taps.size()) {
    const Level& level = shop.level;
    for (const Tap& tap : level.taps) wear_.stocks.push_back(tap.stock);
    wear_.strains.resize(level.bodies.size());
    wear_.bodies.resize(level.bodies.size());
    wear_.ropes.resize(level.ropes.size());
    wear_.stars.resize(level.stars.size());

    for (const Zone& zone : level.zones) zones_.emplace_back(zone.outline);
    for (const Signal& signal : level.signals) gauges_.emplace_back(signal.outline, signal.sieve);
    for (const Star& star : level.stars)
        stars_.emplace_back(disc(star.centre, star.radius, star.radius / 20));
    for (const Body& body : level.bodies) {
        outlines_.push_back(own_shape_of(body).outline);
        if (body.steel && drains_.empty()) drains_ = {level.drains.begin(), level.drains.end()};
    }
    std::vector<Event> unheard;
    update_signals(shop, 0, unheard);
}

void Works::begin_tick(const Shop& shop, std::vector<Event>& events) {
    const Level& level = shop.level;
    for (std::size_t i = 0; i < level.taps.size(); ++i) run_tap(shop, i, events);
    for (std::size_t i = 0; i < level.bodies.size(); ++i) {
        if (!circuit_.works(level.bodies[i].when)) shop.bodies.switch_off(i);
    }
    for (std::size_t i = 0; i < zones_.size() && shop.flood; ++i) {
        if (level.zones[i].kind == Zone::Kind::fan && circuit_.works(level.zones[i].when)) shop.flood->jet(i);
    }
    for (std::size_t i = 0; i < shop.bodies.motions().size(); ++i) {
        const Motion& motion = shop.bodies.motions()[i];
        const bool steel = i < level.bodies.size() && level.bodies[i].steel;
        for (std::size_t z = 0; z < zones_.size(); ++z) {
            const Zone& zone = level.zones[z];
            if (!circuit_.works(zone.when)) continue;
            if (zone.kind == Zone::Kind::magnet && steel)
                shop.bodies.accelerate(i, pull_at(zone, motion.pose.position, motion.velocity));
            // A fan would launch a very light body, so the density that it uses has a lower limit.
            if (zone.kind == Zone::Kind::fan && !shop.flood && zones_[z].contains(motion.pose.position))
                shop.bodies.accelerate(i, zone.push / std::max(shop.bodies.density(i), 0.5f));
        }
    }
}

void Works::run_tap(const Shop& shop, std::size_t index, std::vector<Event>& events) {
    const Tap& tap = shop.level.taps[index];
    int& stock = wear_.stocks[index];
    if (stock == 0 || !circuit_.works(tap.when)) return;
    int poured = 0;
    float& stream = streams_[index];
    stream += glm::length(tap.velocity) / ticks_per_second;
    while (stream >= row_gap * shop.level.spacing) {
        stream -= row_gap * shop.level.spacing;
        poured += shop.flood ? std::min(tap.across, stock - poured)
                             : shop.liquid.spurt({tap.mouth, tap.velocity, stream, tap.across, tap.stuff},
                                                 stock - poured);
    }
    if (shop.flood) shop.flood->pour(index, poured);
    stock -= poured;
    if (poured > 0) events.push_back({Event::Kind::poured, index, poured});
}

void Works::push_liquid(const Shop& shop) const {
    for (std::size_t i = 0; i < zones_.size(); ++i) {
        const Zone& zone = shop.level.zones[i];
        if (!circuit_.works(zone.when)) continue;
        if (zone.kind == Zone::Kind::fan) shop.liquid.blow(zones_[i], zone.push);
        if (zone.kind == Zone::Kind::freezer) shop.liquid.brake(zones_[i], ice_tuning.slush);
        if (zone.kind == Zone::Kind::magnet)
            shop.liquid.attract([&](Vec2 point, Vec2 velocity) { return pull_at(zone, point, velocity); },
                                zones_[i].bounds());
    }
}

void Works::end_tick(const Shop& shop, int tick, std::vector<Event>& events) {
    treat_liquid(shop, tick, events);
    ice_.end_tick(shop, {circuit_, zones_, [&](const Box& box) { return bodies_in(shop, box); }}, tick,
                  events);
    wear_bodies(shop, tick, events);
    burn_ropes(shop, tick, events);
    collect_stars(shop, tick, events);
    update_signals(shop, tick, events);
}

void Works::treat_liquid(const Shop& shop, int tick, std::vector<Event>& events) const {
    for (std::size_t i = 0; i < zones_.size(); ++i) {
        const Zone& zone = shop.level.zones[i];
        if (!circuit_.works(zone.when)) continue;
        if (zone.kind == Zone::Kind::painter && shop.level.dyed) shop.liquid.paint(zones_[i], zone.dye);
        if (zone.kind == Zone::Kind::heater) shop.liquid.expose(zones_[i], kind::heat, tick);
        if (zone.is_cold()) shop.liquid.expose(zones_[i], kind::cold, tick);
    }
    const Yield yield = shop.liquid.react(tick);
    if (yield.reacted > 0) events.push_back({Event::Kind::reacted, 0, yield.reacted});
    if (yield.consumed > 0) events.push_back({Event::Kind::consumed, 0, yield.consumed});
}

void Works::wear_bodies(const Shop& shop, int tick, std::vector<Event>& events) {
    for (std::size_t i = 0; i < shop.level.bodies.size(); ++i) {
        const Body& body = shop.level.bodies[i];
        if (!can_go(body) || wear_.bodies[i].is_gone()) continue;
        float& strain = wear_.strains[i];
        if (body.strength)
            strain += (glm::length(shop.bodies.force_on(i)) / *body.strength - strain) * strain_rate;
        const Pose& pose = shop.bodies.motions()[i].pose;
        const auto holds = [&](const Region& drain) {
            return drain.meets(
                pose.position - shop.bodies.motions()[i].velocity / static_cast<float>(ticks_per_second),
                pose.position);
        };
        const bool swallowed =
            body.steel && !body.drive && !body.joint && std::any_of(drains_.begin(), drains_.end(), holds);
        if (strain < 1 && !swallowed) continue;
        wear_.bodies[i].seal(tick);
        events.push_back({swallowed ? Event::Kind::swallowed : Event::Kind::broke, i});
        shop.bodies.set_absent(i, true);
        shop.liquid.set_absent(i, true);
        shop.liquid.wake_in(pose.to_board(bounds_of(outlines_[i])));
    }
}

void Works::burn_ropes(const Shop& shop, int tick, std::vector<Event>& events) {
    const Level& level = shop.level;
    const Kinds hot_liquids = level.hot_kinds();
    if (hot_liquids == 0 && !has(level.kinds, kind::heat)) return;
    const auto is_hot = [&](Vec2 from, Vec2 to) {
        for (std::size_t z = 0; z < zones_.size(); ++z) {
            const Zone& zone = level.zones[z];
            if (zone.kind == Zone::Kind::heater && circuit_.works(zone.when) && zones_[z].meets(from, to))
                return true;
        }
        return shop.liquid.touches({from, to, level.spacing}, hot_liquids);
    };
    for (std::size_t i = 0; i < level.ropes.size(); ++i) {
        if (wear_.ropes[i].is_gone()) continue;
        const std::vector<Vec2> course = shop.bodies.course_of(i);
        if (std::adjacent_find(course.begin(), course.end(), is_hot) == course.end()) continue;
        wear_.ropes[i].seal(tick);
        events.push_back({Event::Kind::burnt, i});
        shop.bodies.set_cut(i, true);
    }
}

void Works::collect_stars(const Shop& shop, int tick, std::vector<Event>& events) {
    for (std::size_t i = 0; i < stars_.size(); ++i) {
        if (wear_.stars[i].is_gone()) continue;
        const Star& star = shop.level.stars[i];
        bool touched =
            shop.flood ? shop.flood->count_in(stars_[i], {}).all >
                             static_cast<int>(least_ink_on_a_star * square(star.radius / shop.level.spacing))
                       : shop.liquid.touches({star.centre, star.centre, star.radius}, any_liquid);
        for (std::size_t body = 0; body < shop.bodies.motions().size() && !touched; ++body)
            touched = touches(shop, body, stars_[i]);
        if (!touched) continue;
        wear_.stars[i].seal(tick);
        events.push_back({Event::Kind::collected, i});
    }
}

void Works::update_signals(const Shop& shop, int tick, std::vector<Event>& events) {
    const std::size_t first = events.size();
    circuit_.update(
        tick, [&](std::size_t signal) { return feel(shop, signal); }, events);
    for (const Event& change : std::span(events).subspan(first)) {
        for (std::size_t i = 0; i < zones_.size(); ++i) {
            if (shop.level.zones[i].when == change.subject) shop.liquid.wake_in(zones_[i].bounds());
        }
    }
}

float Works::feel(const Shop& shop, std::size_t index) {
    const Signal& signal = shop.level.signals[index];
    if (signal.kind == Signal::Kind::turned) return static_cast<float>(shop.bodies.angle(signal.body));
    const Count count = gauges_[index].read(shop.liquid, shop.flood);
    float sum = static_cast<float>(signal.kind == Signal::Kind::plate ? count.mass : count.picked) *
                square(shop.level.spacing);
    for (std::size_t body = 0; signal.feels_bodies && body < shop.bodies.motions().size(); ++body) {
        if (touches(shop, body, gauges_[index].region())) sum += shop.bodies.mass(body);
    }
    return sum;
}

const Outline& Works::outline_of(std::size_t body) const {
    return body < outlines_.size() ? outlines_[body] : ice_.floes()[body - outlines_.size()]->outline;
}

Outline Works::bodies_in(const Shop& shop, const Box& box) const {
    Outline all;
    for (std::size_t i = 0; i < outlines_.size(); ++i) {
        const Pose& pose = shop.bodies.motions()[i].pose;
        if (wear_.bodies[i].is_gone() || !pose.to_board(bounds_of(outlines_[i])).overlaps(box)) continue;
        for (Loop& loop : placed(outlines_[i], pose)) all.push_back(std::move(loop));
    }
    return all;
}

// Driven bodies do not count: they press no plates and collect no stars.
bool Works::touches(const Shop& shop, std::size_t body, const Region& region) const {
    if (body < outlines_.size() && (shop.level.bodies[body].drive || wear_.bodies[body].is_gone()))
        return false;
    const Outline& outline = outline_of(body);
    const Pose& pose = shop.bodies.motions()[body].pose;
    if (!pose.to_board(bounds_of(outline)).overlaps(region.bounds())) return false;
    bool meets = false;
    for_each_edge(outline, [&](Vec2 from, Vec2 to) {
        meets = meets || region.meets(pose.to_board(from), pose.to_board(to));
    });
    return meets || Region(outline).contains(pose.to_local(region.bounds().centre()));
}

void Works::save(const Level& level, ByteWriter& out) const {
    circuit_.save(out);
    for (std::size_t i = 0; i < streams_.size(); ++i) out.put_all(streams_[i], wear_.stocks[i]);
    for (std::size_t i = 0; i < level.bodies.size(); ++i) {
        if (can_go(level.bodies[i])) out.put_all(wear_.strains[i], wear_.bodies[i]);
    }
    out.put_raw(std::span(wear_.ropes));
    out.put_raw(std::span(wear_.stars));
}

void Works::load(const Shop& shop, ByteReader& in) {
    circuit_.load(in);
    for (std::size_t i = 0; i < streams_.size(); ++i) in.get_all(streams_[i], wear_.stocks[i]);
    for (std::size_t i = 0; i < shop.level.bodies.size(); ++i) {
        if (can_go(shop.level.bodies[i])) in.get_all(wear_.strains[i], wear_.bodies[i]);
        shop.bodies.set_absent(i, wear_.bodies[i].is_gone());
        shop.liquid.set_absent(i, wear_.bodies[i].is_gone());
    }
    in.get_raw(std::span(wear_.ropes));
    in.get_raw(std::span(wear_.stars));
    for (std::size_t i = 0; i < wear_.ropes.size(); ++i) shop.bodies.set_cut(i, wear_.ropes[i].is_gone());
}

}  // namespace slosh

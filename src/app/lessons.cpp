#include "lessons.h"

#include <algorithm>
#include <array>

namespace slosh {
namespace {

// Collects a lesson for each feature that a level has.
class Syllabus {
public:
    explicit Syllabus(const Level& level) : level_(level) {
        if (level.max_tilt > 0) tilting();
        if (level.flood) {
            currents();
            return;
        }
        zones();
        liquids();
        signals();
        bodies();
        fittings();
        goals();
        if (level.view == View::top && level.given_kinds() != 0) braking();
        if (!level.stars.empty())
            add("star", "Touch a star with liquid to collect it", level.stars[0].centre,
                [](const Moment& now) { return now.wear.stars_taken() > 0; });
    }

    std::vector<Lesson> take() { return std::move(lessons_); }

private:
    void add(std::string_view id, std::string_view text, std::optional<Vec2> place, Lesson::Test followed) {
        if (std::none_of(lessons_.begin(), lessons_.end(),
                         [&](const Lesson& lesson) { return lesson.id == id; }))
            lessons_.push_back({std::string(id), std::string(text), place, std::move(followed)});
    }

    bool burns_ropes() const {
        return !level_.ropes.empty() && (level_.kinds & (only(kind::fire) | only(kind::lava))) != 0;
    }

    static Vec2 middle_of(const Outline& outline) { return bounds_of(outline).centre(); }

    static Lesson::Test reaching(const Outline& outline) {
        return [region = Region(outline)](const Moment& now) {
            return std::any_of(now.particles.begin(), now.particles.end(),
                               [&](const Particle& particle) { return region.contains(particle.position); });
        };
    }

    // Returns the mean velocity of these liquids along the tilt, in m/s.
    static double speed_downhill(const Moment& now, Kinds kinds) {
        DVec2 sum(0);
        double count = 1;
        for (const Particle& particle : now.particles) {
            if (!has(kinds, particle.stuff.kind())) continue;
            sum += DVec2(particle.velocity);
            ++count;
        }
        return glm::length(now.tilt) < 3 ? 0 : glm::dot(sum / count, glm::normalize(now.tilt));
    }

    void tilting() {
        const double enough = std::min(level_.max_tilt / 2, 12.0);
        if (level_.view == View::side) {
            add("tilt", "{} to tilt the board", std::nullopt,
                [=](const Moment& now) { return std::abs(now.tilt.x) > enough; });
            if (level_.turns_freely())
                add("turn", "This board turns right round, and stays where you leave it", std::nullopt,
                    [](const Moment& now) { return std::abs(now.tilt.x) > 90; });
            return;
        }
        add("tray", "{}: this board tips all four ways", std::nullopt,
            [=, most = Tilt(0)](const Moment& now) mutable {
                most = glm::max(most, glm::abs(now.tilt));
                return std::min(most.x, most.y) > enough / 2;
            });
    }

    void braking() {
        add("brake", "To stop the puddle, level the board", std::nullopt,
            [has_run = false](const Moment& now) mutable {
                const double speed = speed_downhill(now, any_liquid);
                has_run = has_run || speed > 0.3;
                // Tilting against the flow also counts.
                return has_run && (glm::length(now.tilt) < 3 || speed < -0.2);
            });
    }

    void currents() {
        const auto tilted_for = [](int ticks) {
            return [ticks, last = 0](const Moment& now) mutable {
                const int passed = std::max(now.tick - std::exchange(last, now.tick), 0);
                return (ticks -= glm::length(now.tilt) > 5 ? passed : 0) < 0;
            };
        };
        add("flood", "Under water, heavy ink sinks and light ink rises. Tilt to steer it", std::nullopt,
            tilted_for(2 * ticks_per_second));
        for (const Zone& zone : level_.zones) {
            if (zone.kind == Zone::Kind::fan)
                add("jet", "A jet drives the water round. Watch the specks to see where it goes",
                    middle_of(zone.outline), tilted_for(3 * ticks_per_second));
        }
    }

    void liquids() {
        constexpr std::array<std::string_view, 6> texts{
            "",
            "Oil floats on water, and burns. Tilt to move it",
            "Honey creeps. Hold a tilt, and give it time",
            "Mercury is heavy and keeps together. Tilt to roll it",
            "Lava sets to stone where water meets it. Tilt to pour it",
            "Steam rises, so it runs against the tilt. Try it"};
        for (Kind kind = kind::oil; kind <= kind::steam; ++kind) {
            if (has(kind == kind::steam ? level_.kinds : level_.given_kinds(), kind) &&
                level_.liquids[kind].material == usual_liquids()[kind].material)
                add(level_.liquids[kind].id, texts.at(kind), std::nullopt,
                    [=](const Moment& now) { return std::abs(speed_downhill(now, only(kind))) > 0.15; });
        }
    }

    void signals() {
        for (std::size_t i = 0; i < level_.signals.size(); ++i) {
            const Signal& signal = level_.signals[i];
            const auto is_on = [i](const Moment& now) { return now.signals[i].on; };
            if (signal.kind == Signal::Kind::plate)
                add("plate", "Put weight on the plate to work what it is wired to", middle_of(signal.outline),
                    is_on);
            if (signal.kind == Signal::Kind::sensor)
                add("sensor", "Fill the gauge to work what it is wired to", middle_of(signal.outline), is_on);
            if (signal.kind == Signal::Kind::turned)
                add("turned", "Pour on the wheel until its dial is full",
                    centre_of(level_.bodies[signal.body]), is_on);
            if (signal.kind == Signal::Kind::timer) {
                add("timer", "A timer switches by itself. Watch its dial, and time your move", signal.at,
                    [i, first = std::optional<bool>()](const Moment& now) mutable {
                        first = first.value_or(now.signals[i].on);
                        return now.signals[i].on != *first;
                    });
            }
        }
    }

    void bodies() {
        for (std::size_t i = 0; i < level_.bodies.size(); ++i) {
            const Body& body = level_.bodies[i];
            const Vec2 start = centre_of(body);
            const auto has_moved = [=](const Moment& now) {
                return now.bodies[i].axis.x < 0.9f || glm::distance(now.bodies[i].position, start) > 0.4f;
            };
            if (body.strength)
                add("brittle", "Cracked brick gives way to a hard blow. Hit it", start,
                    [i](const Moment& now) { return now.wear.bodies[i].is_gone(); });
            if (body.joint && !body.joint->motor && !burns_ropes())
                add("joint", "This is free to move. Pour on it", start, has_moved);
        }
    }

    void zones() {
        constexpr std::array<std::array<std::string_view, 2>, Zone::kind_count> texts{
            {{"fan", "A fan blows liquid along its arrows"},
             {"magnet", "A magnet pulls mercury and steel. Bring some near"},
             {"heater", "Flames boil water and light oil. Lead some in"},
             {"cooler", "Frost turns steam to rain, and lava to stone. Lead some in"},
             {"painter", "Liquid takes the colour of the patch it crosses. Run some over"},
             {"freezer", "Liquid that lies still here turns to ice. Let some rest in it"},
             {"warmer", "Warmth melts ice, and boils nothing. Slide a block in"}}};
        for (const Zone& zone : level_.zones) {
            const auto& [id, text] = texts.at(static_cast<std::size_t>(zone.kind));
            if (zone.kind == Zone::Kind::freezer) {
                add(id, text, middle_of(zone.outline), [](const Moment& now) { return !now.ice.empty(); });
            } else {
                add(id, text, middle_of(zone.outline), reaching(zone.outline));
            }
        }
    }

    void fittings() {
        // In a level with a freezer, a grate is more likely meant to be crossed than poured through.
        if (!level_.grates.empty() && !level_.has_any(Zone::Kind::freezer))
            add("grate", "A grate stops solid things, but not liquid. Pour through it",
                middle_of({level_.grates[0]}), reaching(level_.grates));
        if (!level_.taps.empty()) {
            add("tap", "A tap has only so much. Catch what it pours", level_.taps[0].mouth,
                [stock = level_.taps[0].stock](const Moment& now) {
                    return 4 * now.wear.stocks[0] <= 3 * stock;
                });
        }
        if (burns_ropes()) {
            add("rope", "Fire and lava burn through a rope. Bring some to it",
                (level_.ropes[0].from.at + level_.ropes[0].to.at) / 2.0f, [](const Moment& now) {
                    return std::any_of(now.wear.ropes.begin(), now.wear.ropes.end(),
                                       [](Fate rope) { return rope.is_gone(); });
                });
        }
    }

    void goals() {
        for (std::size_t i = 0; i < level_.goals.size(); ++i) {
            const Goal& goal = level_.goals[i];
            const Vec2 place = middle_of(goal.outline);
            const auto holds = [i](float share) {
                return [=](const Moment& now) {
                    return now.tally.goals[i].fullness() >= share && now.tally.goals[i].pure;
                };
            };
            if (goal.body) {
                add("socket", "This goal wants the thing that it names. Roll it in", place, holds(1));
                continue;
            }
            if (goal.purity > 0)
                add("purity", "This goal must be pure. Keep other liquids out", place, holds(0.5f));
            if (goal.sieve.dye)
                add("dye", "This goal wants one colour. Colours mix as paints do", place, holds(0.3f));
            if (!level_.drains.empty())
                add("drain", "Red drains drink all that they touch. Steer past them",
                    middle_of(level_.drains[0]), holds(0.05f));
            if (level_.view == View::top)
                add("ring", "Gather the liquid in the ring, and hold it there", place, holds(0.8f));
            if (level_.view == View::side)
                add("goal", "Pour it into the goal, up to the dashed line", place, holds(0.8f));
        }
    }

    const Level& level_;
    std::vector<Lesson> lessons_;
};

}  // namespace

std::vector<Lesson> lessons_in(const Level& level) {
    return Syllabus(level).take();
}

}  // namespace slosh

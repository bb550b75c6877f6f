#include "app/tutorial/lessons.h"

#include "slosh/base/translation.h"

#include <algorithm>
#include <array>

namespace slosh::app {
namespace {

constexpr int explanation_ticks = 7 * physics::ticks_per_second;

// Collects a lesson for each feature that a level has.
class LessonBuilder {
public:
    explicit LessonBuilder(const level::Level& level) : level_(level) {
        if (!level.is_wordless) add_action_lessons();
        if (level.max_tilt > 0) add_tilt_lessons();
        if (level.is_wordless) return;
        if (level.flood) {
            add_flood_lessons();
            return;
        }
        add_zone_lessons();
        add_liquid_lessons();
        add_signal_lessons();
        add_body_lessons();
        add_grate_tap_and_rope_lessons();
        add_goal_lessons();
        if (level.view == level::View::top && level.supplied_materials() != 0) add_braking_lesson();
        if (!level.stars.empty())
            add("star", for_tr("Touch a star with liquid to collect it"), level.stars[0].centre,
                [](const render::RenderState& state) { return state.machine_state.stars_taken() > 0; });
    }

    std::vector<Lesson> take() { return std::move(lessons_); }

private:
    void add(std::string_view id, std::string_view text, std::optional<Vec2> position,
             Lesson::Predicate is_completed, Lesson::Control control = Lesson::Control::tilt) {
        if (std::none_of(lessons_.begin(), lessons_.end(),
                         [&](const Lesson& lesson) { return lesson.id == id; }))
            lessons_.push_back(
                {std::string(id), std::string(text), position, std::move(is_completed), control});
    }

    // Whether a thing helps or harms depends on the level. So its lesson only says what it does, and ends by
    // itself.
    void explain(std::string_view id, std::string_view text, std::optional<Vec2> position,
                 Lesson::Predicate has_tried) {
        const int last_tick = ++explanations_ * explanation_ticks;
        add(id, text, position,
            [last_tick, has_tried = std::move(has_tried)](const render::RenderState& state) {
                return has_tried(state) || state.tick > last_tick;
            });
    }

    bool burns_ropes() const { return !level_.ropes.empty() && level_.hot_materials() != 0; }

    static Vec2 middle_of(const geometry::Outline& outline) { return geometry::bounds_of(outline).centre(); }

    static Lesson::Predicate liquid_reaches(const geometry::Outline& outline) {
        return [region = geometry::Region(outline)](const render::RenderState& state) {
            return std::any_of(
                state.particles.begin(), state.particles.end(),
                [&](const physics::Particle& particle) { return region.contains(particle.position); });
        };
    }

    // Returns the mean velocity of these liquids along the tilt, in m/s.
    static double speed_downhill(const render::RenderState& state, physics::MaterialSet materials) {
        DVec2 sum(0);
        double count = 1;
        for (const physics::Particle& particle : state.particles) {
            if (!physics::has_material(materials, particle.material.id())) continue;
            sum += DVec2(particle.velocity);
            ++count;
        }
        return glm::length(state.tilt) < 3 ? 0 : glm::dot(sum / count, glm::normalize(state.tilt));
    }

    void add_action_lessons() {
        if (!level_.sand.empty()) {
            add(
                "dig", for_tr("{} to dig the sand"),
                geometry::bounds_of(level_.sand).intersection(level_.board()).centre(),
                [digs = 0](const render::RenderState& state) mutable {
                    return (digs += state.hand.all().empty() ? 0 : 1) > 20;
                },
                Lesson::Control::stroke);
        }
        for (std::size_t i = 0; i < level_.signals.size(); ++i) {
            if (level_.signals[i].kind != level::Signal::Kind::button || level_.signals[i].loses) continue;
            add(
                "button", for_tr("{} to press the button"), middle_of(level_.signals[i].outline),
                [i](const render::RenderState& state) { return state.signals[i].on; }, Lesson::Control::tap);
        }
        for (const physics::Rope& rope : level_.ropes) {
            if (!rope.is_cuttable) continue;
            add("cut", for_tr("{} across a striped rope to cut it"),
                (rope.from.anchor + (rope.pulleys.empty() ? rope.to.anchor : rope.pulleys[0])) / 2.0f,
                has_lost_rope, Lesson::Control::stroke);
        }
    }

    static bool has_lost_rope(const render::RenderState& state) {
        return std::any_of(state.machine_state.ropes.begin(), state.machine_state.ropes.end(),
                           [](sim::RemovedAt rope) { return rope.is_removed(); });
    }

    void add_tilt_lessons() {
        const double enough = std::min(level_.max_tilt / 2, 12.0);
        if (level_.view == level::View::side) {
            add("tilt", for_tr("{} to tilt the board"), std::nullopt,
                [=](const render::RenderState& state) { return std::abs(state.tilt.x) > enough; });
            if (level_.turns_freely())
                add("turn", for_tr("This board turns right round, and stays where you leave it"),
                    std::nullopt,
                    [](const render::RenderState& state) { return std::abs(state.tilt.x) > 90; });
            return;
        }
        add("tray", for_tr("{}: this board tips all four ways"), std::nullopt,
            [=, max_seen = level::Tilt(0)](const render::RenderState& state) mutable {
                max_seen = glm::max(max_seen, glm::abs(state.tilt));
                return std::min(max_seen.x, max_seen.y) > enough / 2;
            });
    }

    void add_braking_lesson() {
        add("brake", for_tr("To stop the puddle, level the board"), std::nullopt,
            [has_run = false](const render::RenderState& state) mutable {
                const double speed = speed_downhill(state, physics::any_liquid);
                has_run = has_run || speed > 0.3;
                // Tilting against the flow also counts.
                return has_run && (glm::length(state.tilt) < 3 || speed < -0.2);
            });
    }

    void add_flood_lessons() {
        const auto tilted_for = [](int ticks) {
            return [ticks, last = 0](const render::RenderState& state) mutable {
                const int passed = std::max(state.tick - std::exchange(last, state.tick), 0);
                return (ticks -= glm::length(state.tilt) > 5 ? passed : 0) < 0;
            };
        };
        add("flood", for_tr("Under water, heavy ink sinks and light ink rises. Tilt to steer it"),
            std::nullopt, tilted_for(2 * physics::ticks_per_second));
        for (const level::Zone& zone : level_.zones) {
            if (zone.def->medium == level::Medium::flood)
                add(zone.def->name, zone.def->lesson, middle_of(zone.outline),
                    tilted_for(3 * physics::ticks_per_second));
        }
    }

    void add_liquid_lessons() {
        for (physics::MaterialId material_id = 0; material_id < level_.liquid_count(); ++material_id) {
            const level::BuiltinLiquid* const row = level_.liquids[material_id].row;
            if (row == nullptr || row->lesson.empty() ||
                row->material != level_.liquids[material_id].material)
                continue;
            // A gas usually comes from a reaction, so it need not be supplied.
            if (physics::has_material(row->material.gas ? level_.materials : level_.supplied_materials(),
                                      material_id))
                add(row->id, row->lesson, std::nullopt, [=](const render::RenderState& state) {
                    return std::abs(speed_downhill(state, physics::material_bit(material_id))) > 0.15;
                });
        }
    }

    void add_signal_lessons() {
        for (std::size_t i = 0; i < level_.signals.size(); ++i) {
            const level::Signal& signal = level_.signals[i];
            if (signal.loses) continue;
            const auto is_on = [i](const render::RenderState& state) { return state.signals[i].on; };
            if (signal.kind == level::Signal::Kind::plate)
                explain("plate", for_tr("Weight on a plate works whatever has its colour"),
                        middle_of(signal.outline), is_on);
            if (signal.kind == level::Signal::Kind::sensor)
                explain("sensor", for_tr("When a float rises, it works whatever has its colour"),
                        middle_of(signal.outline), is_on);
            if (signal.kind == level::Signal::Kind::turned)
                explain("turned", for_tr("Turning this wheel fills a dial, and works a machine"),
                        level::centre_of(level_.bodies[signal.subject]), is_on);
            if (signal.kind == level::Signal::Kind::timer) {
                add("timer", for_tr("A timer switches by itself. Watch its dial, and time your move"),
                    signal.is_shown ? signal.at : std::nullopt,
                    [i, first = std::optional<bool>()](const render::RenderState& state) mutable {
                        first = first.value_or(state.signals[i].on);
                        return state.signals[i].on != *first;
                    });
            }
        }
    }

    void add_body_lessons() {
        for (std::size_t i = 0; i < level_.bodies.size(); ++i) {
            const level::Body& body = level_.bodies[i];
            const Vec2 start = level::centre_of(body);
            const auto has_moved = [=](const render::RenderState& state) {
                return state.bodies[i].axis.x < 0.9f || glm::distance(state.bodies[i].position, start) > 0.4f;
            };
            if (body.strength)
                explain("brittle", for_tr("Cracked brick gives way to a hard blow"), start,
                        [i](const render::RenderState& state) {
                            return state.machine_state.bodies[i].is_removed();
                        });
            if (body.joint && !body.joint->motor && !burns_ropes())
                explain("joint", for_tr("This is free to move, if liquid pushes it"), start, has_moved);
        }
    }

    void add_zone_lessons() {
        for (const level::Zone& zone : level_.zones) {
            if (zone.def->freeze_ticks != nullptr) {
                explain(zone.def->name, zone.def->lesson, middle_of(zone.outline),
                        [](const render::RenderState& state) { return !state.ice.empty(); });
            } else {
                explain(zone.def->name, zone.def->lesson, middle_of(zone.outline),
                        liquid_reaches(zone.outline));
            }
        }
    }

    void add_grate_tap_and_rope_lessons() {
        // In a level with a freezer, a grate is more likely meant to be crossed than poured through.
        if (!level_.grates.empty() && !level_.makes_ice())
            explain("grate", for_tr("A grate stops solid things, but not liquid"),
                    middle_of({level_.grates[0]}), liquid_reaches(level_.grates));
        if (!level_.taps.empty()) {
            add("tap", for_tr("A tap has only so much. Catch what it pours"), level_.taps[0].mouth,
                [stock = level_.taps[0].stock](const render::RenderState& state) {
                    return 4 * state.machine_state.stocks[0] <= 3 * stock;
                });
        }
        if (burns_ropes()) {
            explain("rope", for_tr("Fire and lava burn through a rope"),
                    (level_.ropes[0].from.anchor + level_.ropes[0].to.anchor) / 2.0f, has_lost_rope);
        }
        if (!level_.pipes.empty()) {
            explain("pipe", for_tr("A pipe takes liquid from its round mouth, even uphill"),
                    level_.pipes[0].course.points.front(), [](const render::RenderState& state) {
                        return !state.machine_state.pipes[0].parcels.empty();
                    });
        }
    }

    void add_goal_lessons() {
        for (std::size_t i = 0; i < level_.goals.size(); ++i) {
            const level::Goal& goal = level_.goals[i];
            const Vec2 position = middle_of(goal.outline);
            const auto holds = [i](float fraction) {
                return [=](const render::RenderState& state) {
                    return state.goal_progress.goals[i].fullness() >= fraction &&
                           state.goal_progress.goals[i].pure;
                };
            };
            if (goal.body) {
                add("socket", for_tr("This goal wants the thing that it names. Roll it in"), position,
                    holds(1));
                continue;
            }
            if (goal.at_most)
                add("limit", for_tr("This goal can be too full. Stop below the red line"), position,
                    holds(0.8f));
            if (goal.after)
                add("order", for_tr("Fill the goals in the order of their numbers"), position, holds(0.3f));
            if (goal.purity > 0)
                add("purity", for_tr("This goal must be pure. Keep other liquids out"), position,
                    holds(0.5f));
            if (goal.filter.dye)
                add("dye", for_tr("This goal wants one colour. Colours mix as paints do"), position,
                    holds(0.3f));
            if (!level_.drains.empty() && level_.drains[0].is_plain())
                add("drain", for_tr("Red drains drink all that they touch. Steer past them"),
                    middle_of(level_.drains[0].outline), holds(0.05f));
            if (level_.view == level::View::top)
                add("ring", for_tr("Gather the liquid in the ring, and hold it there"), position,
                    holds(0.8f));
            if (level_.view == level::View::side)
                add("goal", for_tr("Pour it into the goal, up to the dashed line"), position, holds(0.8f));
        }
    }

    const level::Level& level_;
    std::vector<Lesson> lessons_;
    int explanations_ = 0;
};

}  // namespace

std::vector<Lesson> lessons_in(const level::Level& level) {
    return LessonBuilder(level).take();
}

}  // namespace slosh::app

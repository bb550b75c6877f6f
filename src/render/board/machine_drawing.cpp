#include "render/board/machine_drawing.h"

#include "render/board/board_style.h"
#include "slosh/sim/elements/rope_shape.h"

#include <algorithm>
#include <bit>

namespace slosh::render {
namespace {

using namespace palette;

constexpr gfx::Colour groove = gfx::rgb(0x081019);
constexpr gfx::Colour iron = gfx::rgb(0x55657A);

// Adds the parts of a level's machines to a primitive batch.
class MachineDrawer {
public:
    MachineDrawer(const level::Level& level, const RenderState& state, PrimitiveBatch& primitives)
        : level_(level), state_(state), primitives_(primitives), style_scale_(style_scale_of(level)) {}

    void draw_guides() {
        for (std::size_t i = 0; i < level_.bodies.size(); ++i) {
            const level::Body& body = level_.bodies[i];
            if (is_gone(i)) continue;
            if (body.drive && (body.when || body.drive->repeats || body.drive->track.size() > 2))
                draw_track(body);
            if (body.joint && body.joint->kind == physics::Joint::Kind::rail && !is_gone(body.joint->base))
                draw_rail(i, *body.joint);
        }
    }

    void draw_parts() {
        primitives_.set_extrusion(Extrusion::front);
        for (std::size_t i = 0; i < level_.pipes.size(); ++i)
            draw_pipe(level_.pipes[i], state_.machine_state.pipes[i]);
        primitives_.set_extrusion(Extrusion::flat);
        for (std::size_t i = 0; i < level_.waypoints.size(); ++i)
            draw_flag(level_.waypoints[i], state_.machine_state.has_reached(i));
        for (std::size_t i = 0; i < level_.ropes.size(); ++i)
            draw_rope(level_.ropes[i], state_.machine_state.ropes[i]);
        primitives_.set_extrusion(Extrusion::full_depth);
        for (std::size_t i = 0; i < level_.bodies.size(); ++i) {
            const std::optional<physics::Joint>& joint = level_.bodies[i].joint;
            if (joint && joint->kind == physics::Joint::Kind::hinge && !is_gone(i) && !is_gone(joint->base))
                draw_hinge(i, *joint);
        }
        for (std::size_t i = 0; i < level_.taps.size(); ++i)
            draw_tap(level_.taps[i], state_.machine_state.stocks[i]);
        primitives_.set_extrusion(Extrusion::flat);
    }

private:
    bool is_gone(std::optional<std::size_t> body) const {
        return body && state_.machine_state.bodies[*body].is_removed();
    }

    // Returns where a point is now, given where it was at the start. The point is fixed to `body`, or to the
    // board if there is no body.
    Vec2 current_position(std::optional<std::size_t> body, Vec2 start) const {
        return body ? state_.bodies[*body].to_world(start - level::centre_of(level_.bodies[*body])) : start;
    }

    Vec2 clamp_to_board(Vec2 point) const { return glm::clamp(point, Vec2(0), level_.size); }

    void draw_track(const level::Body& body) {
        const Vec2 start = level::centre_of(body);
        const std::vector<Vec2>& points = body.drive->track;
        for (std::size_t i = 1; i < points.size(); ++i)
            primitives_.line(clamp_to_board(start + points[i - 1]), clamp_to_board(start + points[i]),
                             0.2f * style_scale_, groove);
        if (!points.empty())
            primitives_.ring(clamp_to_board(start + points.back()), 0.36f * style_scale_, 0.2f * style_scale_,
                             iron);
    }

    void draw_rail(std::size_t body, const physics::Joint& joint) {
        const Vec2 limits = joint.limits.value_or(Vec2(0));
        const Vec2 from = clamp_to_board(current_position(joint.base, joint.anchor + joint.axis * limits.x));
        const Vec2 to = clamp_to_board(current_position(joint.base, joint.anchor + joint.axis * limits.y));
        primitives_.line(from, to, 0.3f * style_scale_, iron);
        primitives_.line(from, to, 0.15f * style_scale_, groove);
        if (joint.spring_frequency == 0) return;
        constexpr int coils = 14;
        const Vec2 fixed = -limits.x > limits.y ? from : to;
        const auto at = [&](int i) {
            const float side = i == 0 || i == coils ? 0 : i % 2 == 0 ? 0.6f : -0.6f;
            return glm::mix(fixed, state_.bodies[body].position, static_cast<float>(i) / coils) +
                   perp(joint.axis) * (side * style_scale_);
        };
        for (int i = 0; i < coils; ++i) primitives_.line(at(i), at(i + 1), 0.08f * style_scale_, steel);
    }

    void draw_hinge(std::size_t body, const physics::Joint& joint) {
        const Pose& pose = state_.bodies[body];
        const Vec2 pin = current_position(body, joint.anchor);
        for (int tooth = 0; joint.motor && joint.motor->speed != joint.motor->idle_speed && tooth < 8;
             ++tooth)
            primitives_.line(pin, pin + pose.rotate(direction(pi / 4 * tooth)) * (0.75f * style_scale_),
                             0.17f * style_scale_, iron);
        const auto coil = [&](int i) {
            return pin +
                   pose.rotate(direction(0.4 * i)) * (style_scale_ * (0.4f + 0.022f * static_cast<float>(i)));
        };
        for (int i = 0; joint.spring_frequency > 0 && i < 32; ++i)
            primitives_.line(coil(i), coil(i + 1), 0.06f * style_scale_, steel);
        primitives_.dot(pin, 0.5f * style_scale_, iron);
        primitives_.dot(pin, 0.36f * style_scale_, steel);
        primitives_.line(pin - pose.axis * (0.2f * style_scale_), pin + pose.axis * (0.2f * style_scale_),
                         0.06f * style_scale_, groove);
    }

    // A rope that may be cut is striped. Once it is cut, its halves spring back to their ends.
    void draw_twine(const geometry::Stroke& line, float parted) {
        constexpr int stripes = 13;
        const float length = line.length();
        for (int i = 0; i < stripes && parted < 1; ++i) {
            const auto at = [&](int end) {
                const float fraction = static_cast<float>(end) / stripes;
                return line.point_at(length *
                                     glm::mix(fraction, 2 * i < stripes ? 0.0f : 1.0f, std::sqrt(parted)));
            };
            primitives_.line(at(i), at(i + 1), line.radius, i % 2 == 0 ? cream : coral);
        }
    }

    // Draws a copper tube, with a window that shows the liquid in it, or else which way it runs.
    void draw_pipe(const level::Pipe& pipe, const sim::PipeState& contents) {
        const geometry::Stroke& course = pipe.course;
        const float bore = std::max(0.7f * course.radius, 0.25f * style_scale_);
        for (const std::pair<float, gfx::Colour>& layer :
             {std::pair(0.34f, glm::mix(copper, night, 0.45f)), {0.25f, copper}, {0.0f, groove}})
            course.for_each_segment([&](Vec2 from, Vec2 to) {
                primitives_.line(from, to, bore + layer.first * style_scale_, layer.second);
            });

        constexpr float max_marks = 60;
        const float length = course.length();
        const float pitch = std::max(1.5f * bore, length / max_marks);
        for (float along = 2 * pitch; along < length - pitch; along += 4 * pitch) {
            const Vec2 tip = course.point_at(along);
            const Vec2 back = course.point_at(along - 0.6f * bore) - tip;
            for (const float side : {-1.0f, 1.0f})
                primitives_.line(tip, tip + back + side * perp(back), 0.16f * bore, iron);
        }
        // Liquid that cannot get out queues back from the outlet.
        const float per_particle = square(level_.spacing) / (2 * course.radius);
        float room = length;
        float last_drawn = 2 * length + pitch;
        for (const auto& [entry_tick, material] : contents.parcels) {
            const float along = std::min(
                room,
                pipe.speed * (state_.seconds() - static_cast<float>(entry_tick) / physics::ticks_per_second));
            room = std::max(room - per_particle, 0.0f);
            if (last_drawn - along < pitch) continue;
            const gfx::Colour colour = colour_of(
                level_, material.id(), material.is_dyed() ? std::optional(material.dye()) : std::nullopt);
            primitives_.line(course.point_at(along),
                             course.point_at(last_drawn - along < 2.5f * pitch ? last_drawn : along), bore,
                             colour);
            last_drawn = along;
        }

        const Vec2 inlet = course.points.front();
        const float mouth = course.radius + level_.spacing;
        const bool is_choosy = pipe.liquids != physics::any_liquid;
        primitives_.dot(
            inlet, mouth + 0.25f * style_scale_,
            is_choosy ? colour_of(level_, static_cast<physics::MaterialId>(std::countr_zero(pipe.liquids)),
                                  std::nullopt)
                      : brass);
        primitives_.dot(inlet, mouth, state_.is_powered(pipe.when) ? groove : iron);
        primitives_.ring(inlet, 0.55f * mouth, 0.42f * mouth, state_.is_powered(pipe.when) ? iron : steel);
        const Vec2 across =
            perp(glm::normalize(course.points.back() - course.points[course.points.size() - 2])) *
            (bore + 0.25f * style_scale_);
        primitives_.line(course.points.back() - across, course.points.back() + across, 0.26f * style_scale_,
                         brass);
    }

    // Draws a pole whose flag goes up when the waypoint is reached.
    void draw_flag(const level::Waypoint& waypoint, bool is_reached) {
        const Aabb bounds = geometry::bounds_of(waypoint.outline);
        const Vec2 foot{bounds.centre().x,
                        level_.view == level::View::side ? bounds.low.y : bounds.centre().y};
        const auto at = [&](float x, float y) { return foot + Vec2(x, y) * style_scale_; };
        const float raised = is_reached ? 1 : 0;
        constexpr int strips = 8;
        for (int i = 0; i < strips; ++i) {
            const float along = static_cast<float>(i) / strips;
            const float middle =
                3.4f + 2 * raised + 0.25f * raised * along * std::sin(5 * state_.seconds() - 4 * along);
            primitives_.line(at(0.2f + 2.2f * along, middle - 0.7f * (1 - along)),
                             at(0.2f + 2.2f * along, middle + 0.7f * (1 - along)), 0.2f * style_scale_,
                             glm::mix(iron, mint, raised));
        }
        primitives_.line(at(0, 0), at(0, 6.3f), 0.11f * style_scale_, steel);
        primitives_.dot(at(0, 6.5f), 0.27f * style_scale_, brass);
    }

    void draw_rope(const physics::Rope& rope, sim::RemovedAt removed_at) {
        std::vector<Vec2> points{current_position(rope.from.body, rope.from.anchor)};
        points.insert(points.end(), rope.pulleys.begin(), rope.pulleys.end());
        points.push_back(current_position(rope.to.body, rope.to.anchor));
        const float burnt =
            is_gone(rope.from.body) || is_gone(rope.to.body) ? 1 : state_.removal_progress(removed_at);
        primitives_.set_extrusion(Extrusion::middle);
        if (rope.is_cuttable) {
            draw_twine({sim::hanging_line(points, rope.length), 0.12f * style_scale_}, burnt);
        } else if (burnt < 1) {
            geometry::Stroke{sim::hanging_line(points, rope.length), 0}.for_each_segment(
                [&](Vec2 from, Vec2 to) {
                    primitives_.line(from, to, 0.11f * style_scale_,
                                     burnt == 0 ? hemp : gfx::faded(coral, 1 - burnt));
                });
        }
        for (const Vec2 end : {points.front(), points.back()})
            primitives_.ring(end, 0.3f * style_scale_, 0.14f * style_scale_, gfx::faded(hemp, 1 - burnt));
        primitives_.set_extrusion(Extrusion::back_half);
        for (const Vec2 pulley : rope.pulleys) {
            primitives_.dot(pulley, 0.72f * style_scale_, iron);
            primitives_.ring(pulley, 0.72f * style_scale_, 0.54f * style_scale_, steel);
            primitives_.dot(pulley, 0.18f * style_scale_, steel);
        }
    }

    // Draws a spout with a handle, and a flask behind it that shows how much liquid is left.
    void draw_tap(const level::Tap& tap, int stock) {
        const Vec2 along = glm::normalize(tap.velocity);
        const float half = static_cast<float>(tap.row_size) * level_.spacing / 2 + 0.1f * style_scale_;
        const auto bar = [&](float back, float half_length, float radius, gfx::Colour colour) {
            const Vec2 middle = tap.mouth - along * (back * style_scale_);
            primitives_.line(middle - perp(along) * half_length, middle + perp(along) * half_length,
                             radius * style_scale_, colour);
        };
        const auto handle = [&](float aside, float back) {
            return tap.mouth + perp(along) * (half + aside * style_scale_) - along * (back * style_scale_);
        };
        primitives_.line(handle(-0.2f, 0.55f), handle(0.85f, 0.55f), 0.14f * style_scale_, steel);
        primitives_.line(handle(0.95f, 0), handle(0.95f, 1.1f), 0.2f * style_scale_, gfx::rgb(0xE0483C));
        for (const float back : {0.2f, 0.5f, 0.8f})
            bar(back, positive_part(half - 0.25f * style_scale_), 0.3f, glm::mix(brass, night, 0.25f));
        bar(0.05f, half, 0.24f, brass);
        const Vec2 flask = tap.mouth - along * (1.9f * style_scale_);
        const float remaining = static_cast<float>(stock) / static_cast<float>(std::max(tap.stock, 1));
        primitives_.dot(flask, 1.15f * style_scale_, brass);
        primitives_.dot(flask, 0.95f * style_scale_, night);
        const std::optional<physics::Dye> dye =
            tap.material.is_dyed() ? std::optional(tap.material.dye()) : std::nullopt;
        if (stock > 0)
            primitives_.dot(flask, 0.88f * style_scale_ * std::sqrt(remaining),
                            colour_of(level_, tap.material.id(), dye));
    }

    const level::Level& level_;
    const RenderState& state_;
    PrimitiveBatch& primitives_;
    float style_scale_;
};

}  // namespace

void draw_machine_guides(const level::Level& level, const RenderState& state, PrimitiveBatch& primitives) {
    MachineDrawer(level, state, primitives).draw_guides();
}

void draw_machine_parts(const level::Level& level, const RenderState& state, PrimitiveBatch& primitives) {
    MachineDrawer(level, state, primitives).draw_parts();
}

}  // namespace slosh::render

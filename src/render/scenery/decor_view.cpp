#include "render/scenery/decor_view.h"

namespace slosh::render {

DecorLayer layer_of(const level::Decor& decor) {
    if (decor.is_in_front) return DecorLayer::front;
    if (decor.body) return DecorLayer::on_bodies;
    return decor.when || decor.action != level::Decor::Action::show ? DecorLayer::back : DecorLayer::backdrop;
}

DecorView decor_at_rest(const level::Decor& decor) {
    const bool has_own_colours =
        decor.kind == level::Decor::Kind::prop || decor.kind == level::Decor::Kind::picture;
    return {decor.pose,
            gfx::rgb(decor.colour.value_or(has_own_colours ? 0xFFFFFF : 0x8A8F9C), decor.opacity)};
}

std::optional<DecorView> decor_in(const RenderState& state, const level::Decor& decor,
                                  const level::Level& level, float seconds) {
    using Action = level::Decor::Action;
    const bool is_on = state.is_powered(decor.when);
    if (decor.action == (is_on ? Action::hide : Action::show)) return std::nullopt;

    DecorView view = decor_at_rest(decor);
    const float phase = decor.pose.position.x + decor.pose.position.y;
    if (is_on && decor.action == Action::spin)
        view.pose.axis = view.pose.rotate(direction((decor.is_flipped ? 1.2 : -1.2) * seconds));
    if (is_on && decor.action == Action::sway) {
        const Vec2 foot = view.pose.to_world({0, decor.outline.empty() ? -decor.height / 2 : 0});
        const Pose lean{foot, direction(0.09 * std::sin(1.7 * seconds + 2 * phase))};
        view.pose = {lean.to_world(view.pose.position - foot), lean.rotate(view.pose.axis)};
    }
    if (decor.action == Action::glow)
        view.tint *= gfx::Colour(glm::vec3(is_on ? 1.1f + 0.1f * std::sin(5 * seconds + phase) : 0.45f), 1);
    if (decor.body) {
        const Pose& body = state.bodies[*decor.body];
        view.pose = {body.to_world(view.pose.position - level::centre_of(level.bodies[*decor.body])),
                     body.rotate(view.pose.axis)};
        view.tint.a *= 1 - state.removal_progress(state.machine_state.bodies[*decor.body]);
    }
    return view;
}

std::optional<Sprite> sprite_of(const level::Decor& decor, const DecorView& view) {
    using Kind = level::Decor::Kind;
    if (decor.kind == Kind::shape || (decor.kind == Kind::picture && !decor.bytes)) return std::nullopt;
    Sprite sprite{
        {"props/" + decor.name}, view.pose, decor.height, view.tint, decor.is_flipped ? -1.0f : 1.0f};
    if (decor.kind == Kind::picture) sprite.picture = {decor.name, Picture::Kind::file, decor.bytes};
    if (decor.kind == Kind::text) {
        sprite.picture = {decor.name, Picture::Kind::text};
        sprite.height /= Picture::text_size;
    }
    return sprite;
}

Pose shape_pose(const level::Decor& decor, const DecorView& view) {
    return {view.pose.to_world(-decor.pose.position), view.pose.axis};
}

}  // namespace slosh::render

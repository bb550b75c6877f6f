#include "sim/sandbox_bodies.h"

#include "slosh/geometry/path_data.h"

namespace slosh::sim {
namespace {

using BodyPreset = level::AddBody::Preset;

/// A body of the sandbox, drawn round its origin.
struct BodyRecipe {
    std::string_view fill;  ///< This and `lines` are path data.
    std::string_view lines;
    float radius;
    float density;
    level::SolidLook look{};
};

BodyRecipe recipe_for(BodyPreset preset) {
    using level::SolidMaterial;
    switch (preset) {
        case BodyPreset::cork: return {"", "M0 0h0", 0.2f, 0.45f};
        case BodyPreset::rock: return {"", "M0 0h0", 0.25f, 2.6f};
        case BodyPreset::duck:
            // It has no ballast, so only a wide, flat hull keeps it upright.
            return {"M-.56 .12Q-.54-.16-.4-.16H.38Q.54-.16 .52-.02Q.5 .06 .36 .07H-.2Q-.4 .02-.56 .12Z",
                    "M.14 .16h0",
                    0.14f,
                    0.3f,
                    {SolidMaterial::porcelain, 0xFFD23E}};
        case BodyPreset::boat:
            return {
                "", "M-.75 .2Q-.6-.2-.35-.2H.35Q.6-.2 .75 .2", 0.055f, 1.6f, {SolidMaterial::wood, 0xC9573C}};
        case BodyPreset::wheel:
            return {"M-.22 0A.22 .22 0 0 0 .22 0A.22 .22 0 0 0-.22 0Z",
                    "M-.6 0H.6M0-.6V.6M-.42-.42L.42 .42M-.42 .42L.42-.42", 0.04f, 0.6f};
        case BodyPreset::see_saw:
            return {"", "M-1 .14L-.85 0H.85L1 .14M0 0V.25", 0.05f, 1.5f, {SolidMaterial::wood, {}}};
        case BodyPreset::tipper:
            // The bar under it is the counterweight that brings it back when it is empty.
            return {"", "M-.46 .45L-.26-.35H.09L.68 .4M-.4-.4H-.05", 0.045f, 3, {SolidMaterial::copper, {}}};
        case BodyPreset::whisk:
            return {"",
                    "M-.5-.15Q-.3 .1 0 0T.5 .15M.15-.5Q-.1-.3 0 0T-.15 .5",
                    0.05f,
                    2,
                    {SolidMaterial::steel, {}}};
        default: return {"M-.34-.24H.34V.24H-.34Z", "", 0, 0.45f};
    }
}

std::optional<physics::Joint> joint_for(BodyPreset preset, Vec2 pin) {
    if (preset < BodyPreset::wheel) return std::nullopt;
    physics::Joint joint;
    joint.anchor = pin;
    if (preset == BodyPreset::see_saw) joint.limits = {-0.45f, 0.45f};
    if (preset == BodyPreset::see_saw) joint.spring_frequency = 0.5f;
    if (preset == BodyPreset::tipper) joint.limits = {-2, 0};
    if (preset == BodyPreset::whisk) joint.motor = {6, 6, 8};
    return joint;
}

geometry::Outline lines_at(std::string_view data, Vec2 at) {
    constexpr geometry::PathLimits limits{sandbox_tolerance, 10, 1'000};
    return data.empty() ? geometry::Outline()
                        : geometry::transformed(geometry::flatten_path(data, limits), {at});
}

}  // namespace

level::Body sandbox_body(level::AddBody::Preset preset, Vec2 at) {
    const BodyRecipe recipe = recipe_for(preset);
    geometry::Drawing drawing{geometry::unite(lines_at(recipe.fill, at)), {}};
    for (const geometry::Loop& line : lines_at(recipe.lines, at))
        drawing.strokes.push_back({line, recipe.radius});
    level::Body body;
    body.shape = geometry::make_shape(drawing, sandbox_tolerance);
    body.density = recipe.density;
    body.look = recipe.look;
    body.joint = joint_for(preset, at);
    return body;
}

std::vector<level::Decor> markings_of(level::AddBody::Preset preset, const level::Body& body,
                                      std::size_t index) {
    if (preset != BodyPreset::duck) return {};
    const Vec2 head = body.shape.strokes.front().points.front();
    std::vector<level::Decor> markings(2);
    markings[0].outline = geometry::unite(lines_at("M.12 .03Q.26 .04 .3-.02Q.24-.1 .11-.08Z", head));
    markings[0].colour = 0xF2762E;
    markings[1].outline = geometry::disc(head + Vec2(0.045f, 0.05f), 0.028f, sandbox_tolerance);
    markings[1].colour = 0x1B1B24;
    for (level::Decor& marking : markings) {
        marking.pose.position = geometry::bounds_of(marking.outline).centre();
        marking.body = index;
    }
    return markings;
}

}  // namespace slosh::sim

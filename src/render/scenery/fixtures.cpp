#include "render/scenery/fixtures.h"

#include "render/board/board_style.h"
#include "slosh/geometry/outline_ops.h"
#include "slosh/render/camera.h"

#include <algorithm>

namespace slosh::render {
namespace {

constexpr int max_in_row = 12;

geometry::Outline open_part(const geometry::Outline& outline, const level::Level& level) {
    const geometry::Outline open =
        geometry::try_clip([&] { return geometry::intersect(outline, level.open_area); });
    return open.empty() ? outline : open;
}

void draw_flames(const Sprite& burner, float height, bool is_tank, float seconds, Sprites& sprites) {
    for (const float side : {-1.0f, 0.0f, 1.0f}) {
        const float phase = 11 * seconds + 2.1f * side + 5 * burner.pose.position.x;
        const float flame = height * (1 - 0.28f * side * side + 0.12f * std::sin(phase));
        const Vec2 foot = (is_tank ? Vec2(0.42f * side, 0.2f) : Vec2(0.2f * side, -0.12f)) * burner.height;
        const Pose pose{burner.pose.to_world(foot),
                        burner.pose.rotate(direction(0.1 * std::sin(0.6 * phase) - 0.16 * side))};
        sprites.push_back({{"machines/flame"}, {pose.to_world({0, flame / 2}), pose.axis}, flame});
    }
}

// Returns the middles of equal parts of a range. Each part is at least `pitch` long, if there is room for
// one.
std::vector<float> spread_over(Vec2 range, float pitch) {
    const int count = std::clamp(static_cast<int>((range.y - range.x) / pitch), 1, max_in_row);
    std::vector<float> middles(count);
    for (int i = 0; i < count; ++i)
        middles[i] = glm::mix(range.x, range.y, (static_cast<float>(i) + 0.5f) / static_cast<float>(count));
    return middles;
}

// Returns a row of points on the floor of an area, each with the height of the area above it.
std::vector<std::pair<Vec2, float>> floor_row(const geometry::Outline& area, float pitch) {
    const Pose turn{Vec2(0), {0, 1}};
    const geometry::Region turned(geometry::transformed(area, turn));
    std::vector<std::pair<Vec2, float>> row;
    for (const float x : spread_over({turned.bounds().low.y, turned.bounds().high.y}, pitch)) {
        const std::vector<float> ends = turned.crossings_at(x);
        if (ends.size() >= 2)
            row.emplace_back(turn.to_local({ends.back(), x}), ends.back() - ends[ends.size() - 2]);
    }
    return row;
}

std::vector<Vec2> grid_in(const geometry::Outline& area, float pitch) {
    const geometry::Region region(area);
    const Aabb& bounds = region.bounds();
    std::vector<Vec2> points;
    for (const float y : spread_over({bounds.low.y, bounds.high.y}, pitch)) {
        for (const float x : spread_over({bounds.low.x, bounds.high.x}, pitch)) {
            if (region.contains({x, y})) points.emplace_back(x, y);
        }
    }
    if (points.empty()) points.emplace_back(geometry::moments_of(area).centroid);
    return points;
}

}  // namespace

Fixtures::Fixtures(const level::Level& level) {
    for (const level::Zone& zone : level.zones) {
        const std::size_t first = fixtures_.size();
        if (!zone.outline.empty()) add_zone(level, zone);
        Vec2& lamp = lamp_positions_.emplace_back(geometry::moments_of(zone.outline).centroid);
        if (fixtures_.size() == first) continue;
        const Fixture& middle = fixtures_[(first + fixtures_.size() - 1) / 2];
        lamp = middle.position + middle.height * Vec2(0.55f, 0.5f);
    }
    for (std::size_t i = 0; i < level.signals.size(); ++i) {
        const level::Signal& signal = level.signals[i];
        if (signal.kind != level::Signal::Kind::sensor || signal.outline.empty()) continue;
        const geometry::Outline area = open_part(signal.outline, level);
        const float height = 2.6f * style_scale_of(level);
        Fixture fixture{Kind::sensor_float, "machines/float", geometry::moments_of(area).centroid, height, i};
        if (const auto row = floor_row(area, level.size.x); level.view == level::View::side && !row.empty()) {
            fixture.position = row[0].first + Vec2(0, 0.4f * height);
            fixture.reach = positive_part(fill_height(level, signal.outline, signal.threshold) +
                                          0.15f * height - fixture.position.y);
        }
        fixtures_.push_back(fixture);
    }
}

void Fixtures::add_zone(const level::Level& level, const level::Zone& zone) {
    const std::string_view name = zone.def->name;
    if (name == "fan" || name == "jet")
        return add_rotors(level, zone, zone.vector(name == "fan" ? "push" : "velocity"));

    const float style_scale = style_scale_of(level);
    const geometry::Outline area = open_part(zone.outline, level);
    const Vec2 room = geometry::bounds_of(area).size();
    const float size = std::clamp(0.9f * std::min(room.x, room.y), 2 * style_scale, 4 * style_scale);
    const Vec2 middle = geometry::moments_of(area).centroid;
    const bool is_tank = level.view == level::View::side;
    if (name == "heater" && is_tank) {
        const float width = std::clamp(room.x, 2 * style_scale, 3 * style_scale);
        for (const auto& [foot, above] : floor_row(area, width))
            fixtures_.push_back({Kind::burner, "machines/burner", foot + Vec2(0, width / 4), width / 2,
                                 zone.when, std::clamp(above - width / 2, 0.5f * width, 0.9f * width)});
    } else if (name == "heater") {
        for (const Vec2 point : grid_in(area, 1.15f * size))
            fixtures_.push_back({Kind::burner, "machines/hob", point, size, zone.when, 0.55f * size});
    } else if (name == "freezer") {
        for (const Vec2 point : grid_in(area, size))
            fixtures_.push_back(
                {Kind::still, "machines/coils", point, 1.1f * size, zone.when, 0, {1, 1, 1, 0.85f}});
    } else if (name == "warmer" || name == "cooler") {
        for (const Vec2 point : grid_in(area, 2.5f * size))
            fixtures_.push_back({Kind::still, name == "warmer" ? "machines/radiator" : "machines/chiller",
                                 point, size, zone.when});
    } else if (name == "magnet") {
        fixtures_.push_back(
            {Kind::still, "machines/magnet", zone.position("at"), 3.2f * style_scale, zone.when});
    } else if (const std::optional<physics::Dye> dye = zone.dye()) {
        fixtures_.push_back(
            {Kind::still, "machines/paint-pot", middle, size, zone.when, 0,
             *dye == physics::Dye(0) ? gfx::Colour(1) : gfx::Colour(surface::colour_of(*dye), 1)});
    }
}

// They stand in a row at the end that the flow comes from.
void Fixtures::add_rotors(const level::Level& level, const level::Zone& zone, Vec2 flow) {
    const Pose along{Vec2(0), -perp(glm::normalize(flow))};
    const geometry::Outline area =
        geometry::transformed(open_part(zone.outline, level), {Vec2(0), along.axis * Vec2(1, -1)});
    const Vec2 room = geometry::bounds_of(area).size();
    const float style_scale = style_scale_of(level);
    const float size = std::clamp(0.95f * std::min(room.x, room.y), 2 * style_scale, 4.2f * style_scale);
    for (const auto& [foot, length] : floor_row(area, 1.3f * size))
        fixtures_.push_back({Kind::rotor, level.flood ? "machines/propeller" : "machines/fan-blades",
                             along.to_world(foot + Vec2(0, std::min(size, length) / 2)), size, zone.when});
}

void Fixtures::draw(const level::Level& level, const RenderState& state, Vec2 right, float seconds,
                    Sprites& sprites) const {
    for (const auto& [kind, picture, position, height, when, reach, tint] : fixtures_) {
        const bool is_on = state.is_powered(when);
        Sprite sprite{{picture}, {position, right}, height, tint};
        if (kind == Kind::still && !is_on) sprite.tint *= gfx::Colour(0.62f, 0.62f, 0.66f, 1);
        if (kind == Kind::sensor_float)
            sprite.pose.position.y += reach * std::min(state.signals[when.value_or(0)].progress, 1.0f);
        if (kind == Kind::rotor) {
            sprites.push_back({{"machines/fan-housing"}, sprite.pose, height});
            sprite.pose.axis = direction(is_on ? -11 * seconds : 0.4);
            if (level.flood) sprite.height *= 0.8f;
        }
        const bool is_tank = level.view == level::View::side;
        if (!is_tank) sprites.push_back(sprite);
        if (kind == Kind::burner && is_on) draw_flames(sprite, reach, is_tank, seconds, sprites);
        if (is_tank) sprites.push_back(sprite);
    }
}

}  // namespace slosh::render

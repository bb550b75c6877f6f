#include "render/svg/svg_scenery.h"

#include "render/scenery/picture_cache.h"
#include "slosh/geometry/outline_ops.h"
#include "slosh/render/scenery/place.h"

#include <fmt/ranges.h>

#include <iterator>

namespace slosh::render {
namespace {

constexpr float cap_depth = 0.7f;  // In style scales.
// Pictures are defined this high, because viewers rasterize an embedded one at its own size.
constexpr float picture_units = 400;

std::string hex_of(gfx::Colour colour) {
    const glm::ivec3 bytes = glm::round(255.0f * glm::clamp(glm::vec3(colour), 0.0f, 1.0f));
    return fmt::format("#{:02x}{:02x}{:02x}", bytes.r, bytes.g, bytes.b);
}

XmlAttributes transform_attribute(const Pose& pose, Vec2 scale = Vec2(1)) {
    const Vec2 x = pose.axis * scale.x;
    const Vec2 y = perp(pose.axis) * scale.y;
    return {{"transform", fmt::format("matrix({:g} {:g} {:g} {:g} {:g} {:g})", x.x, x.y, y.x, y.y,
                                      pose.position.x, pose.position.y)}};
}

}  // namespace

XmlAttributes paint_attributes(const std::string& role, gfx::Colour colour) {
    XmlAttributes paint{{role, hex_of(colour)}};
    if (colour.a < 1) paint.list.emplace_back(role + "-opacity", fmt::format("{:.2f}", colour.a));
    return paint;
}

XmlAttributes stroke_attributes(gfx::Colour colour, float width) {
    return paint_attributes("stroke", colour) + XmlAttributes{{"stroke-width", fmt::format("{:.5f}", width)}};
}

std::string path_data_of(const geometry::Outline& outline) {
    std::string data;
    for (const geometry::Loop& loop : outline) {
        for (const Vec2& point : loop)
            fmt::format_to(std::back_inserter(data), "{}{:.5f} {:.5f} ", &point == loop.data() ? "M " : "L ",
                           point.x, point.y);
        data += &loop == &outline.back() ? "Z" : "Z ";
    }
    return data;
}

SvgScenery::SvgScenery(XmlWriter& xml, const level::Level& level, std::filesystem::path data_dir)
    : xml_(xml), level_(level), data_dir_(std::move(data_dir)), style_scale_(style_scale_of(level)) {}

template <class Write>
std::string SvgScenery::define(const std::string& key, const Write& write) {
    const auto [entry, is_new] = ids_.try_emplace(key, fmt::format("art{}", ids_.size()));
    if (is_new) {
        xml_.open("defs");
        write(entry->second);
        xml_.close();
    }
    return entry->second;
}

// A designer's SVG is embedded as an image, in which no script runs and nothing is fetched.
XmlAttributes SvgScenery::image_source(const Picture& picture) const {
    const std::string text = bytes_of(picture, data_dir_);
    const std::vector<std::uint8_t> bytes(text.begin(), text.end());
    return {{"href", fmt::format("data:image/{},%{:02x}", picture.is_png() ? "png" : "svg+xml",
                                 fmt::join(bytes, "%"))}};
}

XmlAttributes SvgScenery::pattern_fill(const std::string& art, Vec2 size) {
    const std::string id = define(art, [&](const std::string& new_id) {
        const Vec2 units = glm::round(size * (picture_units / size.y));
        const XmlAttributes box{{"width", units.x}, {"height", units.y}};
        xml_.open("pattern",
                  XmlAttributes{{"id", new_id},
                                {"patternUnits", "userSpaceOnUse"},
                                {"patternTransform",
                                 fmt::format("scale({:g} {:g})", size.x / units.x, -size.y / units.y)}} +
                      box);
        xml_.add("image", box + image_source({art}));
        xml_.close();
    });
    return {{"fill", fmt::format("url(#{})", id)}};
}

void SvgScenery::write_box(std::string_view name, const Aabb& box, const XmlAttributes& fill) {
    xml_.add("path", XmlAttributes{{"class", name}} + fill +
                         XmlAttributes{{"d", path_data_of({geometry::corners_of(box)})}});
}

void SvgScenery::write_place(const Aabb& visible) {
    if (level_.view == level::View::side) return write_sky(visible);
    write_box("backdrop", visible,
              pattern_fill(place_picture(level_.theme, "table"), Vec2(Place::table_side * style_scale_)));
    const SolidStyle floor = ground_style(level_);
    write_box("floor", level_.board(), paint_attributes("fill", floor.colour));
    write_box("marks", level_.board(),
              pattern_fill(std::string(floor.finish().tile), Vec2(Finish::tile_side * style_scale_)));
}

void SvgScenery::write_sky(const Aabb& visible) {
    const Place& place = place_of(level_.theme);
    xml_.open("linearGradient", {{"id", "sky"},
                                 {"gradientUnits", "userSpaceOnUse"},
                                 {"x2", 0},
                                 {"y2", Place::sky_height * style_scale_}});
    xml_.add("stop", {{"offset", 0}, {"stop-color", hex_of(place.low_sky)}});
    xml_.add("stop", {{"offset", 1}, {"stop-color", hex_of(place.high_sky)}});
    xml_.close();
    write_box("backdrop", visible, {{"fill", "url(#sky)"}});
    write_box("sky", visible,
              pattern_fill(place_picture(level_.theme, "sky"), Vec2(Place::sky_side * style_scale_)));
    const Vec2 land = Place::land_size * style_scale_;
    write_box("land", {{visible.low.x, 0}, {visible.high.x, 0.99f * land.y}},
              pattern_fill(place_picture(level_.theme, "land"), land));
}

void SvgScenery::write_solid(std::string_view name, const SolidPiece& piece, const Pose& pose) {
    if (piece.outline.empty()) return;
    const Finish& finish = piece.style.finish();
    const geometry::Outline placed = geometry::transformed(piece.outline, pose);
    const XmlAttributes data{{"d", path_data_of(placed)}};
    xml_.add("path", XmlAttributes{{"class", name}} +
                         paint_attributes("fill", gfx::faded(piece.style.colour, finish.opacity)) + data);
    const XmlAttributes marks =
        pattern_fill(std::string(finish.tile), Vec2(Finish::tile_side * style_scale_));
    xml_.add("path", R"(class="marks")" + marks + transform_attribute(pose) +
                         XmlAttributes{{"d", path_data_of(piece.outline)}});
    if (finish.cap.a > 0) {
        const geometry::Outline cap = level_.view == level::View::top ? placed : geometry::try_clip([&] {
            return geometry::subtract(placed,
                                      geometry::transformed(placed, {{0, -cap_depth * style_scale_}}));
        });
        xml_.add("path", R"(class="cap")" + paint_attributes("fill", finish.cap) +
                             XmlAttributes{{"d", path_data_of(cap)}});
    }
    xml_.add("path", R"(class="edge" fill="none")" +
                         stroke_attributes(piece.style.edge_colour(), 0.11f * finish.opacity * style_scale_) +
                         data);
}

void SvgScenery::write_decor(const RenderState& state, DecorLayer layer) {
    for (const level::Decor& decor : level_.decor) {
        const std::optional<DecorView> view =
            layer_of(decor) == layer ? decor_in(state, decor, level_, state.seconds()) : std::nullopt;
        if (!view) continue;
        if (const std::optional<Sprite> sprite = sprite_of(decor, *view)) write_sprites("decor", {*sprite});
        if (!decor.outline.empty())
            xml_.add("path", R"(class="decor")" + paint_attributes("fill", view->tint) +
                                 XmlAttributes{{"d", path_data_of(geometry::transformed(
                                                         decor.outline, shape_pose(decor, *view)))}});
    }
}

void SvgScenery::write_sprites(std::string_view name, const Sprites& sprites) {
    if (sprites.empty()) return;
    xml_.open("g", {{"class", name}});
    for (const Sprite& sprite : sprites) write_sprite(sprite);
    xml_.close();
}

void SvgScenery::write_sprite(const Sprite& sprite) {
    const Picture& picture = sprite.picture;
    XmlAttributes placement =
        transform_attribute(sprite.pose, Vec2(sprite.stretch, -1) * (sprite.height / picture_units));
    if (picture.kind == Picture::Kind::text)
        return xml_.add(
            "text",
            R"(font-family="Inter, sans-serif" font-weight="600" text-anchor="middle")" + placement +
                XmlAttributes{{"y", picture_units / 4}, {"font-size", Picture::text_size * picture_units}} +
                paint_attributes("fill", sprite.tint),
            picture.name);

    const std::string id =
        define((picture.bytes ? "file " : "") + picture.name, [&](const std::string& new_id) {
            const Vec2 size = Vec2(aspect_of(picture, data_dir_).value_or(1), 1) * picture_units;
            xml_.add("image", XmlAttributes{{"id", new_id},
                                            {"x", -size.x / 2},
                                            {"y", -size.y / 2},
                                            {"width", size.x},
                                            {"height", size.y}} +
                                  image_source(picture));
        });
    if (const gfx::Colour tint = sprite.tint; glm::vec3(tint) != glm::vec3(1)) {
        const std::string filter = define(hex_of(tint), [&](const std::string& new_id) {
            xml_.open("filter", {{"id", new_id}, {"color-interpolation-filters", "sRGB"}});
            xml_.add("feColorMatrix",
                     {{"values", fmt::format("{:g} 0 0 0 0 0 {:g} 0 0 0 0 0 {:g} 0 0 0 0 0 1 0", tint.r,
                                             tint.g, tint.b)}});
            xml_.close();
        });
        placement.list.emplace_back("filter", fmt::format("url(#{})", filter));
    }
    if (sprite.tint.a < 1) placement.list.emplace_back("opacity", fmt::format("{:.2f}", sprite.tint.a));
    xml_.add("use", XmlAttributes{{"href", "#" + id}} + placement);
}

}  // namespace slosh::render

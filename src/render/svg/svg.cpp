#include "slosh/render/svg/svg.h"

#include "render/board/board_style.h"
#include "render/board/machine_drawing.h"
#include "render/board/wiring.h"
#include "render/liquid/liquid_layers.h"
#include "render/scenery/characters.h"
#include "render/scenery/fixtures.h"
#include "render/svg/svg_scenery.h"
#include "slosh/render/scenery/place.h"

#include <fmt/format.h>

#include <array>
#include <iterator>

namespace slosh::render {
namespace {

std::string six_digits(float number) {
    return fmt::format("{:g}", number);
}

// Writes one frame as SVG. Coordinates inside the group `board` are in the level's metres.
class SvgWriter {
public:
    SvgWriter(const level::Level& level, const RenderState& state, const std::filesystem::path& data_dir)
        : level_(level),
          state_(state),
          style_scale_(style_scale_of(level)),
          scenery_(xml_, level, data_dir) {}

    std::string write(const FrameOptions& options, gfx::Pixels size) {
        const Layout layout(size);
        xml_.open("svg", {{"xmlns", "http://www.w3.org/2000/svg"},
                          {"width", size.x},
                          {"height", size.y},
                          {"viewBox", fmt::format("0 0 {} {}", size.x, size.y)}});
        xml_.add("title", {}, level_.name);
        write_definitions();
        const Aabb visible = open_board(layout);
        const bool shows_all_logic = options.display.patterns;
        const Fixtures fixtures(level_);
        const Wiring wiring(level_, fixtures);
        PrimitiveBatch primitives;
        scenery_.write_place(visible);
        scenery_.write_decor(state_, DecorLayer::backdrop);
        if (level_.flood)
            write_path("flood", {geometry::corners_of(level_.board())},
                       paint_attributes("fill", flood_tint(level_)));
        scenery_.write_decor(state_, DecorLayer::back);
        wiring.draw_wires(state_, shows_all_logic, primitives);
        draw_machine_guides(level_, state_, primitives);
        write_primitives("wires", primitives);
        for (const level::Drain& drain : level_.drains)
            write_path("drain", drain.outline,
                       !state_.is_powered(drain.when) ? paint_attributes("fill", gfx::rgb(0x334052))
                       : level_.view == level::View::side
                           ? R"svg( fill="url(#stripes)")svg"
                           : paint_attributes("fill", gfx::rgb(0x020305)) +
                                 stroke_attributes(display_colour(drain, level_), 0.13f * style_scale_));
        primitives.add_bubble_fills(level_, state_, true);
        write_primitives("air", primitives);
        write_liquids();
        primitives.add_bubbles(level_, state_);
        write_primitives("bubbles", primitives);
        write_sand();
        write_zones();
        write_goals();
        Sprites sprites;
        fixtures.draw(level_, state_, upright_, state_.seconds(), sprites);
        scenery_.write_sprites("machines", std::exchange(sprites, {}));
        write_solids();
        Characters(level_).draw(level_, state_, upright_, state_.seconds(), sprites, primitives);
        scenery_.write_sprites("characters", sprites);
        write_primitives("pupils", primitives);
        scenery_.write_decor(state_, DecorLayer::front);
        write_buttons();
        draw_machine_parts(level_, state_, primitives);
        wiring.draw_badges(level_, state_, shows_all_logic, primitives);
        write_primitives("fittings", primitives);
        xml_.close();
        write_titles(options, layout);
        return xml_.text();
    }

private:
    void write_path(std::string_view name, const geometry::Outline& outline,
                    const XmlAttributes& attributes) {
        if (!outline.empty())
            write_path_data(XmlAttributes{{"class", name}} + attributes, path_data_of(outline));
    }

    void write_path_data(const XmlAttributes& attributes, std::string_view data) {
        xml_.add("path", attributes + XmlAttributes{{"d", data}});
    }

    void open_pattern(std::string_view id, float pitch, float degrees) {
        xml_.open("pattern", {{"id", id},
                              {"patternUnits", "userSpaceOnUse"},
                              {"width", pitch},
                              {"height", pitch},
                              {"viewBox", "0 0 10 10"},
                              {"patternTransform", fmt::format("rotate({})", degrees)}});
    }

    void write_definitions() {
        xml_.open("defs");
        open_pattern("stripes", 0.85f * style_scale_, 0);
        xml_.add("path", R"(d="M0 0H10V10H0Z" fill="#080a11")");
        xml_.add("path", R"(d="M0 0H3V10H0Z" fill="#ff6b57")");
        xml_.close();
        open_pattern("bars", 0.6f * style_scale_, 45);
        xml_.add("path", R"(d="M0 0H10V2H2V10H0Z" fill="#adbfd6")");
        xml_.close();
        const Vec2 low(-style_scale_ / 10);
        const Vec2 size = level_.size - 2.0f * low;
        xml_.open("clipPath", R"(id="frame")");
        xml_.add("rect", {{"x", low.x}, {"y", low.y}, {"width", size.x}, {"height", size.y}});
        xml_.close();
        xml_.close();
    }

    // A leaning tray needs a perspective transform, which SVG lacks, so a tray is drawn flat.
    // Returns the bounds of the picture on the board.
    Aabb open_board(const Layout& layout) {
        const glm::mat4 to_clip =
            board_to_clip(level_, level_.view == level::View::side ? state_.tilt : level::Tilt(0), layout);
        const Vec2 origin = to_window(to_clip, {0, 0}, layout);
        const Vec2 across = (to_window(to_clip, {level_.size.x, 0}, layout) - origin) / level_.size.x;
        const Vec2 up = (to_window(to_clip, {0, level_.size.y}, layout) - origin) / level_.size.y;
        const std::string matrix =
            fmt::format("matrix({} {} {} {} {} {})", across.x, across.y, up.x, up.y, origin.x, origin.y);
        xml_.open("g", {{"id", "board"}, {"transform", matrix}, {"stroke-linejoin", "round"}});
        if (is_turned(level_, layout)) upright_ = {0, -1};
        Aabb visible;
        for (const Vec2 corner : geometry::corners_of({Vec2(0), layout.window}))
            visible.add(to_board(to_clip, corner, layout));
        return visible.expanded(style_scale_);
    }

    void write_liquids() {
        for (LiquidLayer& layer : trace_layers(level_, state_)) {
            layer.outline = clip_to_walls(layer.outline, level_, state_);
            for (LiquidLayer::Patch& patch : layer.patches)
                patch.outline = clip_to_walls(patch.outline, level_, state_);
            const XmlAttributes line = stroke_attributes(layer.line_colour(), 0.4f * level_.spacing);
            if (layer.material_id == physics::materials::stone) {
                write_path("stone", layer.outline, paint_attributes("fill", layer.colour) + line);
                continue;
            }
            xml_.open("g");
            xml_.add("title", {}, level_.liquids[layer.material_id].id);
            write_path("liquid", layer.outline, paint_attributes("fill", layer.colour) + line);
            for (const LiquidLayer::Patch& patch : layer.patches)
                write_path("dye", patch.outline, paint_attributes("fill", patch.colour));
            if (!layer.patches.empty()) write_path("rim", layer.outline, R"( fill="none")" + line);
            xml_.close();
        }
    }

    void write_zones() {
        for (const level::Zone& zone : level_.zones) {
            const physics::Dye dye = zone.dye().value_or(physics::Dye(0));
            const gfx::Colour colour = gfx::faded(
                dye == physics::Dye(0) ? gfx::rgb(zone.def->colour) : gfx::Colour(surface::colour_of(dye), 1),
                state_.is_powered(zone.when) ? 1 : 0.35f);
            write_path(zone.def->name, zone.outline,
                       paint_attributes("fill", gfx::faded(colour, 0.2f)) +
                           stroke_attributes(gfx::faded(colour, 0.5f), 0.06f * style_scale_) +
                           R"svg( clip-path="url(#frame)")svg");
        }
        for (std::size_t i = 0; i < level_.signals.size(); ++i) {
            const level::Signal& signal = level_.signals[i];
            if (signal.kind == level::Signal::Kind::button) continue;
            const gfx::Colour colour =
                gfx::faded(Wiring::colour_of(level_, i), state_.signals[i].on ? 1 : 0.5f);
            write_path(signal.kind == level::Signal::Kind::plate ? "plate" : "sensor", signal.outline,
                       paint_attributes("fill", gfx::faded(colour, 0.3f)) +
                           stroke_attributes(colour, 0.1f * style_scale_));
        }
        write_path(
            "grate", level_.grates,
            R"svg( fill="url(#bars)")svg" + stroke_attributes(gfx::rgb(0xADBFD6), 0.1f * style_scale_));
    }

    void write_sand() {
        if (!state_.sand) return;
        write_path("sand", geometry::unite(state_.sand->pieces_near(level_.board())),
                   paint_attributes("fill", palette::sand) +
                       stroke_attributes(glm::mix(palette::sand, palette::night, 0.3f), 0.1f * style_scale_) +
                       R"svg( clip-path="url(#frame)")svg");
    }

    void write_buttons() {
        for (std::size_t i = 0; i < level_.signals.size(); ++i) {
            if (level_.signals[i].kind != level::Signal::Kind::button) continue;
            write_path("button", level_.signals[i].outline,
                       paint_attributes("fill", glm::mix(palette::night, Wiring::colour_of(level_, i),
                                                         state_.signals[i].on ? 1 : 0.65f)) +
                           stroke_attributes(palette::steel, 0.25f * style_scale_));
        }
    }

    void write_goals() {
        const XmlAttributes dashes{
            {"stroke-dasharray", fmt::format("{:g} {:g}", 0.6f * style_scale_, 0.4f * style_scale_)}};
        for (std::size_t i = 0; i < level_.goals.size(); ++i) {
            const level::Goal& goal = level_.goals[i];
            const gfx::Colour colour = display_colour(goal, level_);
            const XmlAttributes line = stroke_attributes(colour, 0.16f * style_scale_) +
                                       (state_.goal_progress.goals[i].met() ? XmlAttributes() : dashes);
            write_path("goal", goal.outline,
                       paint_attributes("fill", gfx::faded(colour, 0.13f)) +
                           (is_drawn_as_ring(goal, level_) ? line : XmlAttributes()));
            if (is_drawn_as_ring(goal, level_)) continue;
            const auto write_line = [&](std::string_view name, int particles,
                                        const XmlAttributes& attributes) {
                const float height = fill_height(level_, goal, particles);
                const std::vector<float> ends = geometry::Region(goal.outline).crossings_at(height);
                for (std::size_t end = 0; end + 1 < ends.size(); end += 2)
                    write_path_data(
                        XmlAttributes{{"class", std::string(name)}, {"fill", "none"}} + attributes,
                        fmt::format("M{:g} {:g}H{:g}", ends[end], height, ends[end + 1]));
            };
            write_line("fill-line", state_.goal_progress.goals[i].needed, line);
            if (goal.at_most)
                write_line("limit-line", state_.goal_progress.goals[i].limit,
                           stroke_attributes(palette::coral, 0.14f * style_scale_));
        }
    }

    void write_solids() {
        xml_.open("g", {{"clip-path", "url(#frame)"}});
        for (const RenderState::IceInstance& instance : state_.ice)
            write_path("ice", geometry::transformed(instance.block->outline, instance.body_state.pose),
                       paint_attributes("fill", display_colour(*instance.block, level_)) +
                           stroke_attributes(gfx::Colour(1), 0.1f * style_scale_));
        for (std::size_t i = 0; i < state_.bodies.size(); ++i) {
            if (!state_.machine_state.bodies[i].is_removed())
                scenery_.write_solid(
                    "body",
                    {style_of(level_.bodies[i], level_), level::local_shape_of(level_.bodies[i]).outline},
                    state_.bodies[i]);
        }
        xml_.close();
        scenery_.write_decor(state_, DecorLayer::on_bodies);
        for (const SolidPiece& piece : solid_pieces(level_)) scenery_.write_solid("material", piece);
        write_path("wall", wall_outline(level_), R"(fill="none")");
        for (std::size_t i = 0; i < level_.stars.size(); ++i) {
            if (!state_.machine_state.stars[i].is_removed())
                write_path("star",
                           geometry::transformed(star_outline(1.2f * level_.stars[i].radius),
                                                 {level_.stars[i].centre}),
                           paint_attributes("fill", gfx::rgb(0xFFD640)));
        }
    }

    void write_primitives(std::string_view name, PrimitiveBatch& primitives) {
        if (primitives.all().empty()) return;
        xml_.open("g", {{"class", name}, {"fill", "none"}, {"stroke-linecap", "round"}});
        for (const auto& [line, colour, radii] : primitives.all()) {
            if (radii.y > 0) {
                const XmlAttributes circle{{"cx", six_digits(line.from.x)},
                                           {"cy", six_digits(line.from.y)},
                                           {"r", six_digits((radii.x + radii.y) / 2)}};
                xml_.add("circle", circle + stroke_attributes(colour, radii.x - radii.y));
            } else {
                write_path_data(
                    stroke_attributes(colour, 2 * radii.x),
                    fmt::format("M{:g} {:g}L{:g} {:g}", line.from.x, line.from.y, line.to.x, line.to.y));
            }
        }
        xml_.close();
        primitives.clear();
    }

    void write_titles(const FrameOptions& options, const Layout& layout) {
        xml_.open("g", {{"class", "caption"},
                        {"font-family", "Inter, sans-serif"},
                        {"font-weight", 600},
                        {"transform", fmt::format("scale({})", layout.pixels_per_point)}});
        const auto text = [&](const std::string& words, Vec2 at, int size, gfx::Colour colour,
                              std::string_view anchor) {
            const XmlAttributes placement{{"x", six_digits(at.x)},
                                          {"y", six_digits(at.y)},
                                          {"font-size", size},
                                          {"text-anchor", anchor}};
            if (!words.empty()) xml_.add("text", placement + paint_attributes("fill", colour), words);
        };
        const gfx::Colour ink = back_brightness(level_) > 0.5f ? palette::night : palette::cream;
        text(options.chapter, {layout.margin, 34}, 13, ink, "start");
        text(level_.name, {layout.margin, 64}, 26, ink, "start");
        text(format_clock(options.seconds), {layout.size.x - layout.margin, 34}, 20, ink, "end");
        xml_.close();
    }

    const level::Level& level_;
    const RenderState& state_;
    float style_scale_;
    Vec2 upright_{1, 0};
    XmlWriter xml_;
    SvgScenery scenery_;
};

}  // namespace

std::string render_svg(const level::Level& level, const RenderState& state, const FrameOptions& options,
                       gfx::Pixels size, const std::filesystem::path& data_dir) {
    return SvgWriter(level, state, data_dir).write(options, size);
}

}  // namespace slosh::render

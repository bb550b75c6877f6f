#include "slosh/render/svg.h"

#include "fittings.h"
#include "layers.h"
#include "livery.h"
#include "slosh/core/text.h"
#include "wiring.h"

#include <fmt/format.h>

#include <array>
#include <iterator>

namespace slosh {
namespace {

constexpr std::array<std::pair<std::string_view, std::uint32_t>, Zone::kind_count> zone_looks{
    {{"fan", 0xBFF2FF},
     {"magnet", 0xFF7373},
     {"heater", 0xFF4D14},
     {"cooler", 0x73CCFF},
     {"painter", 0xF7F1E5},
     {"freezer", 0xB8DBFF},
     {"warmer", 0xFF9E33}}};

// Returns attributes such as ` fill="#1c94f7" fill-opacity="0.5"`.
std::string paint_as(std::string_view role, Colour colour) {
    const glm::ivec3 bytes = glm::round(255.0f * glm::clamp(glm::vec3(colour), 0.0f, 1.0f));
    return fmt::format(R"( {}="#{:02x}{:02x}{:02x}")", role, bytes.r, bytes.g, bytes.b) +
           (colour.a < 1 ? fmt::format(R"( {}-opacity="{:.2f}")", role, colour.a) : "");
}

Colour washed(std::uint32_t hex, glm::vec3 wash) {
    return rgb(hex) * Colour(1.0f + wash, 1);
}

std::string line_of(Colour colour, float width) {
    return paint_as("stroke", colour) + fmt::format(R"( stroke-width="{:.5f}")", width);
}

// Writes one frame as SVG. Coordinates inside the group `board` are in the level's metres.
class SvgWriter {
public:
    SvgWriter(const Level& level, const Moment& moment)
        : level_(level), moment_(moment), trim_(trim_of(level)), wash_(wash_of(level.theme)) {}

    std::string write(const Caption& caption, Pixels size) {
        const Layout layout(size);
        put(R"(<?xml version="1.0" encoding="UTF-8"?>)");
        put(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}">)",
            size.x, size.y);
        put("<title>{}</title>", xml_text(level_.name));
        definitions();
        put(R"(<rect class="backdrop" width="{}" height="{}"{}/>)", size.x, size.y,
            paint_as("fill", washed(0x142334, wash_.back)));
        open_board(layout);
        const Wiring wiring(level_);
        Marks marks;
        floor();
        wiring.draw_wires(moment_, marks);
        draw_guides(level_, moment_, marks);
        flush("wires", marks);
        for (const Outline& drain : level_.drains)
            path("drain", drain,
                 level_.view == View::side
                     ? R"svg( fill="url(#stripes)")svg"
                     : paint_as("fill", rgb(0x020305)) + line_of(palette::coral, 0.13f * trim_));
        liquids();
        zones();
        goals();
        solids();
        draw_fittings(level_, moment_, marks);
        wiring.draw_badges(level_, moment_, marks);
        flush("fittings", marks);
        put("</g>");
        words(caption, layout);
        put("</svg>");
        return std::move(text_);
    }

private:
    template <class... Values>
    void put(fmt::format_string<Values...> format, Values&&... values) {
        fmt::format_to(std::back_inserter(text_), format, std::forward<Values>(values)...);
        text_ += '\n';
    }

    void path(std::string_view name, const Outline& outline, std::string_view attributes) {
        if (outline.empty()) return;
        std::string data;
        for (const Loop& loop : outline) {
            for (const Vec2& point : loop)
                fmt::format_to(std::back_inserter(data), "{}{:.5f} {:.5f} ",
                               &point == loop.data() ? "M " : "L ", point.x, point.y);
            data += &loop == &outline.back() ? "Z" : "Z ";
        }
        put(R"(<path class="{}"{} d="{}"/>)", name, attributes, data);
    }

    void definitions() {
        const auto pattern = [&](std::string_view id, float pitch, float turn, const std::string& content) {
            put(R"svg(<pattern id="{0}" patternUnits="userSpaceOnUse" width="{1}" height="{1}" viewBox="0 0 10 10" patternTransform="rotate({2})">{3}</pattern>)svg",
                id, pitch, turn, content);
        };
        put("<defs>");
        pattern("stripes", 1.2f * trim_, -45,
                R"(<path d="M0 0H10V10H0Z" fill="#080a11"/><path d="M0 0H3V10H0Z" fill="#ff6b57"/>)");
        pattern("bars", 0.6f * trim_, 45, R"(<path d="M0 0H10V2H2V10H0Z" fill="#adbfd6"/>)");
        const Vec2 low(-trim_ / 2);
        put(R"(<clipPath id="frame"><rect x="{}" y="{}" width="{}" height="{}"/></clipPath>)", low.x, low.y,
            level_.size.x + trim_, level_.size.y + trim_);
        put("</defs>");
    }

    // A leaning tray needs a perspective transform, which SVG lacks, so a tray is drawn flat.
    void open_board(const Layout& layout) {
        const glm::mat4 to_clip =
            board_to_clip(level_, level_.view == View::side ? moment_.tilt : Tilt(0), layout);
        const Vec2 origin = to_window(to_clip, {0, 0}, layout);
        const Vec2 across = (to_window(to_clip, {level_.size.x, 0}, layout) - origin) / level_.size.x;
        const Vec2 up = (to_window(to_clip, {0, level_.size.y}, layout) - origin) / level_.size.y;
        put(R"svg(<g id="board" transform="matrix({} {} {} {} {} {})" stroke-linejoin="round">)svg", across.x,
            across.y, up.x, up.y, origin.x, origin.y);
    }

    void floor() {
        path("floor", {corners_of(level_.board().grown(trim_ / 2))},
             paint_as("fill", washed(level_.flood                ? 0x164674
                                     : level_.view == View::side ? 0x192B43
                                                                 : 0x1A333E,
                                     wash_.back)));
        std::string rules;
        const float pitch = 3.125f * trim_;
        for (int i = 1; static_cast<float>(i) * pitch < std::max(level_.size.x, level_.size.y); ++i) {
            const float at = static_cast<float>(i) * pitch;
            if (at < level_.size.x) rules += fmt::format("M{:g} 0V{:g}", at, level_.size.y);
            if (at < level_.size.y) rules += fmt::format("M0 {:g}H{:g}", at, level_.size.x);
        }
        put(R"(<path class="rules" fill="none"{} d="{}"/>)",
            line_of(faded(palette::frost, 0.05f), 0.05f * trim_), rules);
    }

    void liquids() {
        for (Layer& layer : layers_of(level_, moment_)) {
            layer.outline = within_walls(layer.outline, level_, moment_);
            for (Layer::Patch& patch : layer.patches)
                patch.outline = within_walls(patch.outline, level_, moment_);
            const std::string line = line_of(layer.line_colour(), 0.4f * level_.spacing);
            if (layer.kind == kind::stone) {
                path("stone", layer.outline, paint_as("fill", layer.colour) + line);
                continue;
            }
            put("<g><title>{}</title>", xml_text(level_.liquids[layer.kind].id));
            path("liquid", layer.outline, paint_as("fill", layer.colour) + line);
            for (const Layer::Patch& patch : layer.patches)
                path("dye", patch.outline, paint_as("fill", patch.colour));
            if (!layer.patches.empty()) path("rim", layer.outline, R"( fill="none")" + line);
            put("</g>");
        }
    }

    void zones() {
        for (const Zone& zone : level_.zones) {
            const auto& [name, hex] = zone_looks.at(static_cast<std::size_t>(zone.kind));
            const Colour colour = faded(zone.dye == Dye(0) ? rgb(hex) : Colour(colour_of(zone.dye), 1),
                                        moment_.works(zone.when) ? 1 : 0.35f);
            path(level_.flood && zone.kind == Zone::Kind::fan ? "jet" : name, zone.outline,
                 paint_as("fill", faded(colour, 0.2f)) + line_of(faded(colour, 0.5f), 0.06f * trim_) +
                     R"svg( clip-path="url(#frame)")svg");
        }
        for (std::size_t i = 0; i < level_.signals.size(); ++i) {
            const Signal& signal = level_.signals[i];
            const Colour colour = faded(Wiring::colour_of(i), moment_.signals[i].on ? 1 : 0.5f);
            path(signal.kind == Signal::Kind::plate ? "plate" : "sensor", signal.outline,
                 paint_as("fill", faded(colour, 0.3f)) + line_of(colour, 0.1f * trim_));
        }
        path("grate", level_.grates, R"svg( fill="url(#bars)")svg" + line_of(rgb(0xADBFD6), 0.1f * trim_));
    }

    void goals() {
        const std::string dashes =
            fmt::format(R"( stroke-dasharray="{:g} {:g}")", 0.6f * trim_, 0.4f * trim_);
        for (std::size_t i = 0; i < level_.goals.size(); ++i) {
            const Goal& goal = level_.goals[i];
            const Colour colour = paint_of(goal, level_);
            const std::string line =
                line_of(colour, 0.16f * trim_) + (moment_.tally.goals[i].met() ? "" : dashes);
            path("goal", goal.outline,
                 paint_as("fill", faded(colour, 0.13f)) + (is_ringed(goal, level_) ? line : ""));
            if (is_ringed(goal, level_)) continue;
            const float height =
                fill_line_in(intersect(goal.outline, level_.room),
                             static_cast<float>(moment_.tally.goals[i].needed) * square(level_.spacing));
            const std::vector<float> ends = Region(goal.outline).crossings_at(height);
            for (std::size_t end = 0; end + 1 < ends.size(); end += 2)
                put(R"(<path class="fill-line" fill="none"{} d="M{:g} {:g}H{:g}"/>)", line, ends[end], height,
                    ends[end + 1]);
        }
    }

    void solids() {
        put(R"svg(<g clip-path="url(#frame)">)svg");
        for (const Moment::Block& block : moment_.ice)
            path("ice", placed(block.floe->outline, block.motion.pose),
                 paint_as("fill", paint_of(*block.floe, level_)) + line_of(Colour(1), 0.1f * trim_));
        for (std::size_t i = 0; i < moment_.bodies.size(); ++i) {
            const Colour colour = paint_of(level_.bodies[i]);
            if (!moment_.wear.bodies[i].is_gone())
                path("body", placed(own_shape_of(level_.bodies[i]).outline, moment_.bodies[i]),
                     paint_as("fill", colour) +
                         line_of(glm::mix(colour, palette::night, 0.3f), 0.08f * trim_));
        }
        put("</g>");
        path("wall", porcelain_of(level_),
             paint_as("fill", washed(0xEFE6D4, wash_.walls)) +
                 line_of(washed(0xC9BA9E, wash_.walls), 0.06f * trim_));
        for (std::size_t i = 0; i < level_.stars.size(); ++i) {
            if (!moment_.wear.stars[i].is_gone())
                path("star", placed(star_of(1.2f * level_.stars[i].radius), {level_.stars[i].centre}),
                     paint_as("fill", rgb(0xFFD640)));
        }
    }

    void flush(std::string_view name, Marks& marks) {
        if (marks.all().empty()) return;
        put(R"(<g class="{}" fill="none" stroke-linecap="round">)", name);
        for (const auto& [line, colour, radii] : marks.all()) {
            if (radii.y > 0) {
                put(R"(<circle cx="{:g}" cy="{:g}" r="{:g}"{}/>)", line.from.x, line.from.y,
                    (radii.x + radii.y) / 2, line_of(colour, radii.x - radii.y));
            } else {
                put(R"(<path{} d="M{:g} {:g}L{:g} {:g}"/>)", line_of(colour, 2 * radii.x), line.from.x,
                    line.from.y, line.to.x, line.to.y);
            }
        }
        put("</g>");
        marks.clear();
    }

    void words(const Caption& caption, const Layout& layout) {
        put(R"svg(<g class="caption" font-family="Inter, sans-serif" font-weight="600" transform="scale({})">)svg",
            layout.point);
        const auto text = [&](const std::string& words, Vec2 at, int size, Colour colour,
                              std::string_view anchor) {
            if (!words.empty())
                put(R"(<text x="{:g}" y="{:g}" font-size="{}" text-anchor="{}"{}>{}</text>)", at.x, at.y,
                    size, anchor, paint_as("fill", colour), xml_text(words));
        };
        text(caption.chapter, {layout.margin, 34}, 13, palette::mist, "start");
        text(level_.name, {layout.margin, 64}, 26, palette::cream, "start");
        text(clock_text(caption.seconds), {layout.size.x - layout.margin, 34}, 20, palette::cream, "end");
        put("</g>");
    }

    const Level& level_;
    const Moment& moment_;
    float trim_;
    Wash wash_;
    std::string text_;
};

}  // namespace

std::string svg_of(const Level& level, const Moment& moment, const Caption& caption, Pixels size) {
    return SvgWriter(level, moment).write(caption, size);
}

}  // namespace slosh

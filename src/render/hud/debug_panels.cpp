#include "render/hud/debug_panels.h"

#include "render/board/primitive_batch.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace slosh::render {
namespace {

using namespace palette;

constexpr float panel_padding = 12;
constexpr float panel_row_height = 17;
constexpr gfx::TextStyle panel_label_style{12, mist};
constexpr gfx::TextStyle panel_value_style{12, cream, gfx::FontWeight::medium, 1};
constexpr gfx::TextStyle panel_heading_style{12, cream, gfx::FontWeight::bold};

struct LegendEntry {
    gfx::Colour colour;
    std::string text;
};

std::vector<LegendEntry> legend_of(const RenderState& state) {
    const physics::Stats& stats = state.liquid_stats;
    switch (state.debug_view) {
        case DebugView::state:
            return {{cream, fmt::format("{} active", stats.active)},
                    {coral, fmt::format("{} border", stats.border)},
                    {water, fmt::format("{} asleep", stats.asleep)}};
        case DebugView::pressure:
            return {{heat_map_colour(1), "the most"},
                    {heat_map_colour(0.67f), "two thirds"},
                    {heat_map_colour(0.33f), "a third"},
                    {heat_map_colour(0), "none"}};
        case DebugView::speed: {
            const auto at = [](float fraction) {
                return LegendEntry{heat_map_colour(fraction),
                                   fmt::format("{:.0f} m/s", fraction * surface::Field::max_speed)};
            };
            return {at(1), at(0.67f), at(0.33f), at(0)};
        }
        case DebugView::colliders:
            return {{mint, fmt::format("{} capsules", state.debug_geometry.colliders.size())},
                    {coral, fmt::format("{} rays", state.debug_geometry.rays.size())}};
        default:
            return {{cream, "above the threshold"},
                    {gfx::rgb(0x5A5A5A), "below it"},
                    {gfx::rgb(0x2050C0), "depth"},
                    {gfx::rgb(0xFF9060), "speed"}};
    }
}

}  // namespace

void draw_profile(gfx::Canvas& canvas, Vec2 corner, const FrameProfile& profile,
                  const physics::Stats& stats) {
    constexpr float width = 240;
    constexpr float graph_height = 60;
    constexpr float tick_ms = 1000.0f / physics::ticks_per_second;
    const auto rows = static_cast<float>(stage_names.size() + 6);
    canvas.box({corner, corner + Vec2(width + 2 * panel_padding,
                                      graph_height + rows * panel_row_height + 3 * panel_padding)},
               10, gfx::faded(night, 0.9f));

    Vec2 at = corner + Vec2(panel_padding, panel_padding + 10);
    const auto row = [&](std::string_view name, const std::string& value,
                         const gfx::TextStyle& style = panel_label_style) {
        canvas.text(name, at, style);
        canvas.text(value, at + Vec2(width, 0), panel_value_style);
        at.y += panel_row_height;
    };
    const auto& frames = profile.frame_ms;
    const float worst = *std::max_element(frames.begin(), frames.end());
    row("Frame",
        fmt::format("{:.1f} ms, worst {:.1f}", std::accumulate(frames.end() - 20, frames.end(), 0.0f) / 20,
                    worst),
        panel_heading_style);

    // The graph covers at least the duration of two ticks, and a line marks one tick.
    const float points_per_ms = graph_height / std::max(2 * tick_ms, worst);
    const Vec2 graph_origin = at + Vec2(0, graph_height - 8);
    const float bar_width = width / static_cast<float>(frames.size());
    for (std::size_t i = 0; i < frames.size(); ++i) {
        const Vec2 base = graph_origin + Vec2(bar_width * static_cast<float>(i), 0);
        const float height = frames.at(i) * points_per_ms;
        canvas.box({base - Vec2(0, height), base + Vec2(bar_width, 0)}, 0,
                   frames.at(i) > 1.2f * tick_ms ? coral : mint);
    }
    canvas.box({graph_origin - Vec2(0, tick_ms * points_per_ms),
                graph_origin + Vec2(width, 1 - tick_ms * points_per_ms)},
               0, gfx::faded(cream, 0.6f));
    at.y += graph_height + panel_padding;

    const double total =
        std::max(std::accumulate(profile.stage_ms.begin(), profile.stage_ms.end(), 0.0), 1e-6);
    for (std::size_t i = 0; i < stage_names.size(); ++i) {
        canvas.box({at + Vec2(66, -8), at + Vec2(66 + 115 * profile.stage_ms.at(i) / total, 0)}, 2, water);
        row(stage_names.at(i), fmt::format("{:.2f} ms", profile.stage_ms.at(i)));
    }
    row("Particles", std::to_string(stats.active + stats.border + stats.asleep), panel_heading_style);
    row("active", std::to_string(stats.active));
    row("border", std::to_string(stats.border));
    row("asleep", std::to_string(stats.asleep));
    row("substeps", std::to_string(stats.substeps));
}

void FrameProfile::add(double frame_seconds, const StageTimes& times) {
    constexpr double smoothing = 0.05;
    std::rotate(frame_ms.begin(), frame_ms.begin() + 1, frame_ms.end());
    frame_ms.back() = static_cast<float>(1000 * frame_seconds);
    for (std::size_t i = 0; i < stage_ms.size(); ++i)
        stage_ms.at(i) += (times.at(i) - stage_ms.at(i)) * smoothing;
}

void draw_legend(gfx::Canvas& canvas, Vec2 corner, const RenderState& state) {
    constexpr float width = 164;
    const std::vector<LegendEntry> entries = legend_of(state);
    corner.x -= width;
    canvas.box({corner, corner + Vec2(width, static_cast<float>(entries.size() + 1) * panel_row_height +
                                                 2 * panel_padding - 3)},
               10, gfx::faded(night, 0.9f));
    Vec2 at = corner + Vec2(panel_padding, panel_padding + 10);
    canvas.text(fmt::format("View: {}", debug_view_names.at(static_cast<std::size_t>(state.debug_view))), at,
                panel_heading_style);
    for (const LegendEntry& entry : entries) {
        at.y += panel_row_height;
        canvas.box({at - Vec2(0, 9), at + Vec2(9, 0)}, 5, entry.colour);
        canvas.text(entry.text, at + Vec2(16, 0), panel_label_style);
    }
}

}  // namespace slosh::render

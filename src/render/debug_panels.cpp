#include "debug_panels.h"

#include "marks.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace slosh {
namespace {

using namespace palette;

constexpr float pad = 12;
constexpr float line = 17;
constexpr TextStyle label{12, mist};
constexpr TextStyle figure{12, cream, Weight::medium, 1};
constexpr TextStyle heading{12, cream, Weight::bold};

struct Entry {
    Colour colour;
    std::string words;
};

std::vector<Entry> legend_of(const Moment& moment) {
    const Census& census = moment.census;
    switch (moment.lens) {
        case Lens::state:
            return {{cream, fmt::format("{} active", census.active)},
                    {coral, fmt::format("{} border", census.border)},
                    {water, fmt::format("{} frozen", census.frozen)}};
        case Lens::pressure:
            return {{heat(1), "the most"},
                    {heat(0.67f), "two thirds"},
                    {heat(0.33f), "a third"},
                    {heat(0), "none"}};
        case Lens::speed: {
            const auto at = [](float share) {
                return Entry{heat(share), fmt::format("{:.0f} m/s", share * Field::top_speed)};
            };
            return {at(1), at(0.67f), at(0.33f), at(0)};
        }
        case Lens::colliders:
            return {{mint, fmt::format("{} capsules", moment.innards.colliders.size())},
                    {coral, fmt::format("{} rays", moment.innards.rays.size())}};
        default:
            return {{cream, "above the threshold"},
                    {rgb(0x5A5A5A), "below it"},
                    {rgb(0x2050C0), "depth"},
                    {rgb(0xFF9060), "speed"}};
    }
}

}  // namespace

void draw_profile(Canvas& canvas, Vec2 corner, const Profile& profile, const Census& census) {
    constexpr float width = 240;
    constexpr float graph_height = 60;
    constexpr float tick_ms = 1000.0f / ticks_per_second;
    const auto rows = static_cast<float>(stage_names.size() + 6);
    canvas.box({corner, corner + Vec2(width + 2 * pad, graph_height + rows * line + 3 * pad)}, 10,
               faded(night, 0.9f));

    Vec2 at = corner + Vec2(pad, pad + 10);
    const auto row = [&](std::string_view name, const std::string& value, const TextStyle& style = label) {
        canvas.text(name, at, style);
        canvas.text(value, at + Vec2(width, 0), figure);
        at.y += line;
    };
    const auto& frames = profile.frames;
    const float worst = *std::max_element(frames.begin(), frames.end());
    row("Frame",
        fmt::format("{:.1f} ms, worst {:.1f}", std::accumulate(frames.end() - 20, frames.end(), 0.0f) / 20,
                    worst),
        heading);

    // The graph covers at least the duration of two ticks, and a line marks one tick.
    const float points_per_ms = graph_height / std::max(2 * tick_ms, worst);
    const Vec2 foot = at + Vec2(0, graph_height - 8);
    const float bar = width / static_cast<float>(frames.size());
    for (std::size_t i = 0; i < frames.size(); ++i) {
        const Vec2 base = foot + Vec2(bar * static_cast<float>(i), 0);
        const float height = frames.at(i) * points_per_ms;
        canvas.box({base - Vec2(0, height), base + Vec2(bar, 0)}, 0,
                   frames.at(i) > 1.2f * tick_ms ? coral : mint);
    }
    canvas.box({foot - Vec2(0, tick_ms * points_per_ms), foot + Vec2(width, 1 - tick_ms * points_per_ms)}, 0,
               faded(cream, 0.6f));
    at.y += graph_height + pad;

    const double total = std::max(std::accumulate(profile.stages.begin(), profile.stages.end(), 0.0), 1e-6);
    for (std::size_t i = 0; i < stage_names.size(); ++i) {
        canvas.box({at + Vec2(66, -8), at + Vec2(66 + 115 * profile.stages.at(i) / total, 0)}, 2, water);
        row(stage_names.at(i), fmt::format("{:.2f} ms", profile.stages.at(i)));
    }
    row("Particles", std::to_string(census.active + census.border + census.frozen), heading);
    row("active", std::to_string(census.active));
    row("border", std::to_string(census.border));
    row("frozen", std::to_string(census.frozen));
    row("substeps", std::to_string(census.substeps));
}

void Profile::add(double frame_seconds, const StageTimes& times) {
    constexpr double newest_share = 0.05;
    std::rotate(frames.begin(), frames.begin() + 1, frames.end());
    frames.back() = static_cast<float>(1000 * frame_seconds);
    for (std::size_t i = 0; i < stages.size(); ++i)
        stages.at(i) += (times.at(i) - stages.at(i)) * newest_share;
}

void draw_legend(Canvas& canvas, Vec2 corner, const Moment& moment) {
    constexpr float width = 164;
    const std::vector<Entry> entries = legend_of(moment);
    corner.x -= width;
    canvas.box({corner, corner + Vec2(width, static_cast<float>(entries.size() + 1) * line + 2 * pad - 3)},
               10, faded(night, 0.9f));
    Vec2 at = corner + Vec2(pad, pad + 10);
    canvas.text(fmt::format("View: {}", lens_names.at(static_cast<std::size_t>(moment.lens))), at, heading);
    for (const Entry& entry : entries) {
        at.y += line;
        canvas.box({at - Vec2(0, 9), at + Vec2(9, 0)}, 5, entry.colour);
        canvas.text(entry.words, at + Vec2(16, 0), label);
    }
}

}  // namespace slosh

#include "overlay.h"

#include <algorithm>

namespace slosh {
namespace {

constexpr float finest_grid = 7;  // The least distance between lines, in points.

void draw_grid(const Overlay& overlay, const Workbench& bench) {
    const Vantage& vantage = bench.vantage;
    const Vec2 size = bench.preview.size();
    const Vec2 low = glm::max(vantage.to_board({vantage.area.low.x, vantage.area.high.y}), 0.0f);
    const Vec2 high = glm::min(vantage.to_board({vantage.area.high.x, vantage.area.low.y}), size);
    for (const auto& [pitch, opacity] :
         {std::pair(static_cast<float>(bench.grid), 0.045f), std::pair(1.0f, 0.13f)}) {
        if (!bench.snaps || pitch * vantage.scale < finest_grid) continue;
        const glm::ivec2 first = glm::ceil(low / pitch);
        const glm::ivec2 last = glm::floor(high / pitch);
        for (int x = first.x; x <= last.x; ++x)
            overlay.line({pitch * static_cast<float>(x), low.y}, {pitch * static_cast<float>(x), high.y},
                         faded(palette::mist, opacity));
        for (int y = first.y; y <= last.y; ++y)
            overlay.line({low.x, pitch * static_cast<float>(y)}, {high.x, pitch * static_cast<float>(y)},
                         faded(palette::mist, opacity));
    }
}

void draw_trail(const Overlay& overlay, const FlowTrace& trail) {
    for (const auto& [way, when] : trail.streaks)
        overlay.line(way.from, way.to, faded(glm::mix(rgb(0x7DE3FF), rgb(0xD59CFF), when), 0.38f));
    const auto percent = [](float share) {
        return fmt::format("{:.{}f}%", 100 * share, share < 0.01f ? 1 : 0);
    };
    for (const auto& [at, share] : trail.stranded)
        overlay.tag(at, percent(share) + " left here", palette::mist);
    for (const auto& [at, share] : trail.drained) overlay.tag(at, percent(share) + " lost", palette::coral);
}

void draw_problems(const Overlay& overlay, const Workbench& bench, bool pointing) {
    std::string told;
    for (const Problem& problem : bench.preview.problems()) {
        if (!problem.at) continue;
        const Colour colour = problem.fault ? palette::coral : palette::amber;
        const std::optional<Pick> pick = Pick::at_path(problem.path);
        if (const Likeness* const one = problem.fault && pick ? bench.preview.likeness_of(*pick) : nullptr)
            overlay.likeness(*one, colour, 2);
        overlay.ring(*problem.at, 1.1f, colour);
        if (const Node* const signal =
                problem.fault && pick && pick->list == "signals" ? pick->in(bench.root()) : nullptr)
            overlay.tag(*problem.at, (*signal)["id"].as_text(), palette::mist);
        overlay.tag(*problem.at + 1.1f * em() / bench.vantage.scale, "!", colour);
        if (pointing &&
            glm::distance(bench.vantage.to_screen(*problem.at), vec(ImGui::GetMousePos())) < 2.2f * em())
            told += fmt::format("{}{}: {}", told.empty() ? "" : "\n", problem.path, cause_of(problem));
    }
    explain(told);
}

}  // namespace

void Overlay::line(Vec2 from, Vec2 to, Colour colour, float width) const {
    list_.AddLine(place(from), place(to), ink(colour), width);
}

void Overlay::outline(const Outline& loops, Colour colour, float width) const {
    for_each_edge(loops, [&](Vec2 from, Vec2 to) { line(from, to, colour, width); });
}

void Overlay::likeness(const Likeness& one, Colour colour, float width) const {
    outline(one.outline, colour, width);
    for (const Vec2 spot : one.spots) ring(spot, 0.8f, colour);
}

void Overlay::dot(Vec2 at, float radius, Colour colour) const {
    list_.AddCircleFilled(place(at), radius * em() + 1.5f, ink(palette::night));
    list_.AddCircleFilled(place(at), radius * em(), ink(colour));
}

void Overlay::ring(Vec2 at, float radius, Colour colour) const {
    list_.AddCircle(place(at), radius * em(), ink(colour), 0, 2);
}

void Overlay::square(Vec2 at, float radius, Colour colour) const {
    const Vec2 middle = vantage_.to_screen(at);
    for (const auto& [half, paint] :
         {std::pair(radius * em() + 1.5f, palette::night), std::pair(radius * em(), colour)})
        list_.AddRectFilled(im(middle - half), im(middle + half), ink(paint));
}

void Overlay::tag(Vec2 at, const std::string& text, Colour colour) const {
    const Vec2 half = vec(ImGui::CalcTextSize(text.c_str())) / 2.0f;
    const Vec2 margin = Vec2(0.4f, 0.1f) * em();
    const Box& area = vantage_.area;
    Vec2 middle = vantage_.to_screen(at);
    if (area.contains(middle))
        middle = glm::min(glm::max(middle, area.low + half + margin), area.high - half - margin);
    list_.AddRectFilled(im(middle - half - margin), im(middle + half + margin), ink(colour), em());
    list_.AddText(im(glm::floor(middle - half)), ink(palette::night), text.c_str());
}

void draw_overlay(const Workbench& bench, bool pointing) {
    const Overlay overlay(bench.vantage);
    draw_grid(overlay, bench);
    // These elements get an outline because the rendered level may hide them.
    for (const Likeness& one : bench.preview.likenesses()) {
        if (one.pick.list != "walls" && one.pick.list != "bodies" && one.pick.list != "ropes")
            overlay.outline(one.outline, faded(palette::mist, 0.3f));
    }
    if (const FlowTrace* const trail = bench.trail(); trail != nullptr && bench.shows_trail)
        draw_trail(overlay, *trail);
    for (const Likeness& one : bench.preview.likenesses()) {
        if (bench.is_picked(one.pick)) overlay.likeness(one, palette::mint, 2);
    }
    draw_problems(overlay, bench, pointing);
}

}  // namespace slosh

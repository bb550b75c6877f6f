#include "editor/overlay.h"

#include <algorithm>

namespace slosh::editor {
namespace {

constexpr float min_grid_pitch = 7;  // The least distance between lines, in points.

void draw_grid(const Overlay& overlay, const EditorState& state) {
    const EditorCamera& camera = state.camera;
    const Vec2 size = state.preview.size();
    const Vec2 low = glm::max(camera.to_board({camera.area.low.x, camera.area.high.y}), 0.0f);
    const Vec2 high = glm::min(camera.to_board({camera.area.high.x, camera.area.low.y}), size);
    for (const auto& [pitch, opacity] :
         {std::pair(static_cast<float>(state.grid_size), 0.045f), std::pair(1.0f, 0.13f)}) {
        if (!state.snap_enabled || pitch * camera.scale < min_grid_pitch) continue;
        const glm::ivec2 first = glm::ceil(low / pitch);
        const glm::ivec2 last = glm::floor(high / pitch);
        for (int x = first.x; x <= last.x; ++x)
            overlay.line({pitch * static_cast<float>(x), low.y}, {pitch * static_cast<float>(x), high.y},
                         gfx::faded(render::palette::mist, opacity));
        for (int y = first.y; y <= last.y; ++y)
            overlay.line({low.x, pitch * static_cast<float>(y)}, {high.x, pitch * static_cast<float>(y)},
                         gfx::faded(render::palette::mist, opacity));
    }
}

void draw_flow_trace(const Overlay& overlay, const qa::FlowTrace& trace) {
    for (const auto& [segment, time_fraction] : trace.streaks)
        overlay.line(segment.from, segment.to,
                     gfx::faded(glm::mix(gfx::rgb(0x1F8CFF), gfx::rgb(0xB03CF0), time_fraction), 0.5f));
    const auto percent = [](float share) {
        return fmt::format("{:.{}f}%", 100 * share, share < 0.01f ? 1 : 0);
    };
    for (const auto& [at, share] : trace.stranded)
        overlay.label(at, percent(share) + " left here", render::palette::mist);
    for (const qa::Loss& loss : trace.losses) {
        if (const auto share = static_cast<float>(loss.particles / trace.particles); share > 0.003f)
            overlay.label(loss.centre, percent(share) + " " + loss.how, render::palette::coral);
    }
}

void draw_open_group(const Overlay& overlay, const EditorState& state) {
    Aabb frame = state.preview.bounds_of(document::all_elements(state.root()));
    if (frame.empty()) return;
    frame = frame.expanded(1.5f * em() / state.camera.scale);
    overlay.dim_outside(frame);
    overlay.outline({geometry::corners_of(frame)}, gfx::faded(render::palette::mint, 0.6f));
    overlay.label({frame.centre().x, frame.low.y}, state.open_group->id(), render::palette::mint);
}

void draw_problems(const Overlay& overlay, const EditorState& state, bool show_tooltips) {
    std::string tooltip;
    for (const level::Problem& problem : state.preview.problems()) {
        if (!problem.at) continue;
        const gfx::Colour colour = problem.error_code ? render::palette::coral : render::palette::amber;
        const std::optional<document::ElementRef> ref =
            state.open_group ? std::nullopt : document::ElementRef::from_path(problem.path);
        if (const document::PickShape* const shape =
                problem.error_code && ref ? state.preview.pick_shape_of(*ref) : nullptr)
            overlay.pick_shape(*shape, colour, 2);
        overlay.ring(*problem.at, 1.1f, colour);
        if (const level::Node* const signal =
                problem.error_code && ref && ref->list == "signals" ? ref->find_in(state.root()) : nullptr)
            overlay.label(*problem.at, (*signal)["id"].as_text(), render::palette::mist);
        overlay.label(*problem.at + 1.1f * em() / state.camera.scale, "!", colour);
        if (show_tooltips && glm::distance(state.camera.to_screen(*problem.at),
                                           from_imgui(ImGui::GetMousePos())) < 2.2f * em())
            tooltip +=
                fmt::format("{}{}: {}", tooltip.empty() ? "" : "\n", problem.path, describe_problem(problem));
    }
    show_tooltip(tooltip);
}

}  // namespace

void Overlay::line(Vec2 from, Vec2 to, gfx::Colour colour, float width) const {
    draw_list_.AddLine(to_screen(from), to_screen(to), packed_colour(colour), width);
}

void Overlay::outline(const geometry::Outline& loops, gfx::Colour colour, float width) const {
    // A bold line has a dark edge, so that it shows against a bright sky.
    if (width > 1)
        geometry::for_each_edge(loops, [&](Vec2 from, Vec2 to) {
            line(from, to, gfx::faded(render::palette::night, 0.7f), width + 2);
        });
    geometry::for_each_edge(loops, [&](Vec2 from, Vec2 to) { line(from, to, colour, width); });
}

void Overlay::pick_shape(const document::PickShape& shape, gfx::Colour colour, float width) const {
    outline(shape.outline, colour, width);
    for (const Vec2 point : shape.points) ring(point, 0.8f, colour);
}

void Overlay::dot(Vec2 at, float radius, gfx::Colour colour) const {
    draw_list_.AddCircleFilled(to_screen(at), radius * em() + 1.5f, packed_colour(render::palette::night));
    draw_list_.AddCircleFilled(to_screen(at), radius * em(), packed_colour(colour));
}

void Overlay::ring(Vec2 at, float radius, gfx::Colour colour) const {
    draw_list_.AddCircle(to_screen(at), radius * em(), packed_colour(render::palette::night, 0.7f), 0, 4);
    draw_list_.AddCircle(to_screen(at), radius * em(), packed_colour(colour), 0, 2);
}

void Overlay::square(Vec2 at, float radius, gfx::Colour colour) const {
    const Vec2 centre = camera_.to_screen(at);
    for (const auto& [half, fill] :
         {std::pair(radius * em() + 1.5f, render::palette::night), std::pair(radius * em(), colour)})
        draw_list_.AddRectFilled(to_imgui(centre - half), to_imgui(centre + half), packed_colour(fill));
}

void Overlay::dim_outside(const Aabb& box) const {
    const Aabb& area = camera_.area;
    const Vec2 low = camera_.to_screen({box.low.x, box.high.y});
    const Vec2 high = camera_.to_screen({box.high.x, box.low.y});
    for (const Aabb& side :
         {Aabb{area.low, {area.high.x, low.y}}, Aabb{{area.low.x, high.y}, area.high},
          Aabb{{area.low.x, low.y}, {low.x, high.y}}, Aabb{{high.x, low.y}, {area.high.x, high.y}}}) {
        if (!side.empty())
            draw_list_.AddRectFilled(to_imgui(side.low), to_imgui(side.high),
                                     packed_colour(render::palette::night, 0.55f));
    }
}

void Overlay::label(Vec2 at, const std::string& text, gfx::Colour colour) const {
    const Vec2 half = from_imgui(ImGui::CalcTextSize(text.c_str())) / 2.0f;
    const Vec2 margin = Vec2(0.4f, 0.1f) * em();
    const Aabb& area = camera_.area;
    Vec2 centre = camera_.to_screen(at);
    if (area.contains(centre))
        centre = glm::min(glm::max(centre, area.low + half + margin), area.high - half - margin);
    draw_list_.AddRectFilled(to_imgui(centre - half - margin), to_imgui(centre + half + margin),
                             packed_colour(colour), em());
    draw_list_.AddText(to_imgui(glm::floor(centre - half)), packed_colour(render::palette::night),
                       text.c_str());
}

void draw_overlay(const EditorState& state, bool show_tooltips) {
    const Overlay overlay(state.camera);
    draw_grid(overlay, state);
    if (state.open_group) draw_open_group(overlay, state);
    // These elements get an outline because the rendered level may hide them.
    for (const document::PickShape& shape : state.preview.pick_shapes()) {
        if (shape.ref.list != "walls" && shape.ref.list != "bodies" && shape.ref.list != "ropes")
            overlay.outline(shape.outline, gfx::faded(render::palette::mist, 0.3f));
    }
    if (const qa::FlowTrace* const trace = state.trace(); trace != nullptr && state.show_trace)
        draw_flow_trace(overlay, *trace);
    for (const document::PickShape& shape : state.preview.pick_shapes()) {
        if (state.is_selected(shape.ref)) overlay.pick_shape(shape, render::palette::mint, 2);
    }
    draw_problems(overlay, state, show_tooltips);
}

}  // namespace slosh::editor

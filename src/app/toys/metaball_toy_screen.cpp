#include "app/screens/screens.h"
#include "app/ui/toy_panel.h"
#include "slosh/surface/contour/tracer.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace slosh::app {
namespace {

constexpr int metaball_panel_rows = 10;
constexpr float tolerance_in_pixels = 4;
constexpr float graph_height_in_thresholds = 3;

// Shows a stepper on a logarithmic scale, with four steps to each doubling.
void log_stepper(const MenuBuilder& menu, std::string_view label, const Aabb& box, float& value, Vec2 range) {
    const int steps =
        menu.stepper(label, fmt::format("{:.2f}", value), box, value > range.x, value < range.y);
    if (steps != 0)
        value = std::clamp(std::exp2((std::round(4 * std::log2(value)) + static_cast<float>(steps)) / 4),
                           range.x, range.y);
}

// The screen of the metaball toy. It shows the balls, a graph of their field, and how the contour is traced.
class MetaballToyScreen final : public Screen {
public:
    explicit MetaballToyScreen(AppContext& context)
        : context_(context),
          toy_(context.metaball_toy ? *context.metaball_toy : context.metaball_toy.emplace(aspect())) {
        ui.focus(1);
    }

    std::string title() const override { return tr("Metaballs"); }

    Motion motion() const override { return Motion::full; }

    void update(const Actions& actions, double seconds) override {
        const auto time = static_cast<float>(std::min(seconds, 0.1));
        toy_.set_aspect(aspect());
        const Pointer& pointer = ui.background_pointer();
        const Vec2 at = (pointer.position - arena().low) / scale();
        if (pointer.pressed && arena().contains(pointer.press_position) &&
            toy_.select_at((pointer.press_position - arena().low) / scale(),
                           render::Layout::touch_size / 2 / scale()))
            grab_offset_ = toy_.selected().centre - (pointer.press_position - arena().low) / scale();
        if (grab_offset_ && (pointer.down || pointer.released)) toy_.move_selected(at + *grab_offset_);
        if (!pointer.down) grab_offset_.reset();
        if (steered_)
            toy_.move_selected(toy_.selected().centre + Vec2(actions.direction + actions.stick) *
                                                            Vec2(1, -1) * (200 * time / scale()));
        if (drifts_) toy_.drift(time, grab_offset_ || steered_);
    }

    void build_ui(const MenuBuilder& menu) override {
        ToyPanel panel(menu.layout, metaball_panel_rows);
        const surface::Metaballs field = toy_.field();
        retrace(field);
        draw_graph(menu.canvas, field);
        draw_arena(menu.canvas);
        if (shows_profile_ || context_.shows_profile) draw_stats(menu.canvas);
        if (panel.begin(menu, tr("Metaballs")) && !std::exchange(steered_, false)) context_.close();
        if (steered_) {
            build_release_button(menu, panel);
        } else {
            build_controls(menu, panel);
        }
        panel.end(menu);
    }

private:
    // The inputs of a trace. The contour is traced again only when they change.
    struct TraceKey {
        std::uint64_t balls = 0;
        float gooiness = 0;
        float threshold = 0;
        float pixel = 0;

        bool operator==(const TraceKey&) const = default;
    };

    Aabb graph() const {
        const Aabb viewport = ToyPanel(context_.layout(), metaball_panel_rows).viewport();
        return {viewport.low, {viewport.high.x, viewport.low.y + 0.2f * viewport.size().y}};
    }

    Aabb arena() const {
        const Aabb viewport = ToyPanel(context_.layout(), metaball_panel_rows).viewport();
        return {{viewport.low.x, graph().high.y + 6}, viewport.high};
    }

    float aspect() const {
        return std::clamp(arena().size().x / std::max(arena().size().y, 1.0f), 0.2f, 5.0f);
    }
    float scale() const { return std::max(arena().size().x, 1.0f) / toy_.size().x; }

    void retrace(const surface::Metaballs& field) {
        const TraceKey key{hash_of(std::as_bytes(toy_.balls())), toy_.gooiness, toy_.threshold,
                           1 / (scale() * context_.layout().pixels_per_point)};
        if (std::exchange(traced_key_, key) == key) return;
        Profiler timer;
        tracing_ = surface::trace(field, {toy_.threshold, tolerance_in_pixels * key.pixel}, &trace_debug_);
        timer.end_stage(Stage::splat);
        milliseconds_ = timer.take()[static_cast<std::size_t>(Stage::splat)];
    }

    void build_controls(const MenuBuilder& menu, ToyPanel& panel) {
        log_stepper(menu, tr("Strength"), panel.next_row(), toy_.selected().strength, {0.125f, 16});
        const int steps = menu.stepper(tr("Gooiness"), fmt::format("{:.2f}", toy_.gooiness), panel.next_row(),
                                       toy_.gooiness > 1, toy_.gooiness < 5);
        toy_.gooiness = std::clamp(toy_.gooiness + 0.25f * static_cast<float>(steps), 1.0f, 5.0f);
        log_stepper(menu, tr("Threshold"), panel.next_row(), toy_.threshold, {0.25f, 64});

        const Aabb counts = panel.next_row();
        if (menu.button("+1", render::row_cell(counts, 0, 4, 6))) toy_.add(1);
        if (menu.button("+100", render::row_cell(counts, 1, 4, 6))) {
            toy_.add(100);
            shows_profile_ = true;
        }
        if (menu.button("−1", render::row_cell(counts, 2, 4, 6))) toy_.remove(1);
        if (menu.button("−100", render::row_cell(counts, 3, 4, 6))) toy_.remove(100);

        menu.toggle(tr("The tracer's steps"), panel.next_row(), shows_steps_);
        menu.toggle(tr("Drift"), panel.next_row(), drifts_);
        menu.toggle(tr("Profiler"), panel.next_row(), shows_profile_);
        toy_.select_next(menu.stepper(tr("Ball"), std::to_string(toy_.selected_index() + 1), panel.next_row(),
                                      true, true));
        steered_ = menu.link_row(tr("Move it by keys or pad"), "", panel.next_row());
        if (menu.button(tr("Start again"), panel.next_row())) toy_ = MetaballToy(aspect());
    }

    // This is the list's only widget, so the direction keys are free to move the ball.
    void build_release_button(const MenuBuilder& menu, ToyPanel& panel) {
        ui.focus(1);
        steered_ = !menu.button(tr("Let go"), panel.next_row(), MenuBuilder::Emphasis::primary);
    }

    // Plots the field along the horizontal line through the selected ball. Anything above the threshold is
    // liquid.
    void draw_graph(gfx::Canvas& canvas, const surface::Metaballs& field) {
        const Aabb box = graph();
        const auto height_of = [&](double value) {
            return box.high.y - box.size().y * static_cast<float>(std::min(
                                                   value / toy_.threshold / graph_height_in_thresholds, 1.2));
        };
        const float level = height_of(toy_.threshold);
        geometry::Loop curve{box.high + 4.0f, {box.low.x - 4, box.high.y + 4}};
        for (int i = -2; 2 * static_cast<float>(i - 2) < box.size().x; ++i) {
            const float x = 2 * static_cast<float>(i);
            curve.emplace_back(box.low.x + x,
                               height_of(field.at({x / scale(), toy_.selected().centre.y}).value));
        }
        canvas.box(box, 4, gfx::faded(render::palette::night, 0.6f));
        canvas.clip(Aabb{{box.low.x, level}, box.high});
        canvas.path({curve}, gfx::faded(render::palette::water, 0.2f), render::palette::mist, 1.5f);
        canvas.clip(Aabb{box.low, {box.high.x, level}});
        canvas.path({curve}, render::palette::water, render::palette::frost, 1.5f);
        canvas.clip(std::nullopt);
        canvas.line({box.low.x, level}, {box.high.x, level}, 0.75f, render::palette::amber);
        canvas.box({{box.low.x + 2, level - 19}, {box.low.x + 66, level - 2}}, 5,
                   gfx::faded(render::palette::night, 0.8f));
        canvas.text(tr("threshold"), {box.low.x + 6, level - 5}, {12, render::palette::amber});
    }

    void draw_arena(gfx::Canvas& canvas) {
        const Aabb box = arena();
        const Pose frame{box.low, {scale(), 0}};
        canvas.box(box, 4, gfx::faded(render::palette::night, 0.6f));
        canvas.clip(box);
        const bool crowded = scale() < 12;
        canvas.path(geometry::transformed(tracing_.outline, frame),
                    gfx::faded(render::palette::water, shows_steps_ ? 0.45f : 1), render::palette::frost,
                    crowded ? 1.2f : 2.5f);
        const Vec2 chosen = frame.to_world(toy_.selected().centre);
        canvas.line({box.low.x, chosen.y}, {box.high.x, chosen.y}, 0.5f,
                    gfx::faded(render::palette::amber, 0.5f));
        if (shows_steps_) draw_trace_debug(canvas, frame, crowded ? 0.45f : 1);
        for (const surface::Metaball& ball : toy_.balls())
            canvas.disc(frame.to_world(ball.centre), crowded ? 1.2f : 4, render::palette::cream);
        canvas.ring(chosen, 12, 2.5f, render::palette::amber);
        if (!shows_steps_ && toy_.balls().size() < 20)
            canvas.text(steered_ ? tr("Steer the ball") : tr("Drag a ball"),
                        {box.centre().x, box.high.y - 12},
                        {14, render::palette::mist, gfx::FontWeight::medium, 0.5f});
        canvas.clip(std::nullopt);
    }

    void draw_trace_debug(gfx::Canvas& canvas, const Pose& frame, float size) const {
        for (const Vec2 point : trace_debug_.hole_samples)
            canvas.disc(frame.to_world(point), 1.5f * size, render::palette::mist);
        for (const auto& [from, to] : trace_debug_.approaches) {
            canvas.line(frame.to_world(from), frame.to_world(to), 1.2f * size, render::palette::mint);
            canvas.ring(frame.to_world(to), 7 * size, 2 * size, render::palette::mint);
        }
        for (const Vec2 point : trace_debug_.steps)
            canvas.disc(frame.to_world(point), 3 * size, render::palette::coral);

        const std::array<std::pair<std::string_view, gfx::Colour>, 3> legend{
            {{for_tr("edge found"), render::palette::mint},
             {for_tr("step"), render::palette::coral},
             {for_tr("search for holes"), render::palette::mist}}};
        const Aabb strip{{arena().low.x + 4, arena().high.y - 34},
                         {std::min(arena().low.x + 380, arena().high.x - 4), arena().high.y - 4}};
        render::draw_backing(canvas, strip);
        for (std::size_t i = 0; i < legend.size(); ++i) {
            const Aabb cell = render::row_cell(strip, i, legend.size(), 0);
            const Vec2 at{cell.low.x + 12, cell.centre().y};
            canvas.disc(at, 4, legend.at(i).second);
            render::draw_fitted(canvas, tr(legend.at(i).first), at + Vec2(9, 4), {12, render::palette::cream},
                                cell.size().x - 22, 2);
        }
    }

    void draw_stats(gfx::Canvas& canvas) const {
        const Vec2 pixels = arena().size() * context_.layout().pixels_per_point;
        const std::vector<std::string> lines{
            fmt::format("balls: {}{}   loops: {}", toy_.balls().size(),
                        toy_.balls().size() == MetaballToy::max_balls ? " (the most)" : "",
                        tracing_.outline.size()),
            fmt::format("{} evaluations, {:.1f}% of the pixels", tracing_.evaluations,
                        100 * static_cast<float>(tracing_.evaluations) / (pixels.x * pixels.y)),
            fmt::format("tracing {:.1f} ms   frame {:.1f} ms", milliseconds_,
                        context_.profile.frame_ms.back())};
        const gfx::TextStyle style{13, render::palette::cream};
        const Vec2 corner = arena().low + 6.0f;
        canvas.box({corner, corner + Vec2(render::width_of(canvas, lines, style) + 20,
                                          3 * render::line_height_of(style) + 14)},
                   8, gfx::faded(render::palette::night, 0.85f));
        render::draw_lines(canvas, lines, corner + Vec2(10, 20), style);
    }

    AppContext& context_;
    MetaballToy& toy_;
    std::optional<Vec2> grab_offset_;  ///< The offset from the pointer to the ball that it drags.
    bool steered_ = false;
    bool drifts_ = false;
    bool shows_steps_ = false;
    bool shows_profile_ = false;

    TraceKey traced_key_;
    surface::TraceResult tracing_;
    surface::TraceDebug trace_debug_;
    double milliseconds_ = 0;
};

}  // namespace

ScreenPointer metaball_toy_screen(AppContext& context) {
    return std::make_unique<MetaballToyScreen>(context);
}

}  // namespace slosh::app

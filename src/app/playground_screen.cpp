#include "console.h"
#include "screens.h"
#include "slosh/field/tracer.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace slosh {
namespace {

constexpr int playground_rows = 10;
constexpr float tolerance_in_pixels = 4;
constexpr float graph_in_thresholds = 3;

// Shows a stepper on a logarithmic scale, with four steps to each doubling.
void turn_dial(const Page& page, std::string_view label, const Box& box, float& value, Vec2 range) {
    const int steps = page.dial(label, fmt::format("{:.2f}", value), box, value > range.x, value < range.y);
    if (steps != 0)
        value = std::clamp(std::exp2((std::round(4 * std::log2(value)) + static_cast<float>(steps)) / 4),
                           range.x, range.y);
}

// The screen of the metaball toy. It shows the balls, a graph of their field, and how the contour is traced.
class PlaygroundScreen final : public Screen {
public:
    explicit PlaygroundScreen(Studio& studio)
        : studio_(studio),
          toy_(studio.playground ? *studio.playground : studio.playground.emplace(aspect())) {
        ui.focus(1);
    }

    std::string title() const override { return "Metaballs"; }

    void update(const Actions& actions, double seconds) override {
        const auto time = static_cast<float>(std::min(seconds, 0.1));
        toy_.reshape(aspect());
        const Vec2 at = (actions.pointer.at - pen().low) / scale();
        if (actions.pointer.pressed && pen().contains(actions.pointer.from) &&
            toy_.choose_at((actions.pointer.from - pen().low) / scale(), Layout::touch_size / 2 / scale()))
            grip_ = toy_.chosen().centre - (actions.pointer.from - pen().low) / scale();
        if (grip_) toy_.move_chosen(at + *grip_);
        if (!actions.pointer.down) grip_.reset();
        if (steered_)
            toy_.move_chosen(toy_.chosen().centre +
                             Vec2(actions.lean + actions.stick) * Vec2(1, -1) * (200 * time / scale()));
        if (drifts_) toy_.drift(time, grip_ || steered_);
    }

    void offer(const Page& page) override {
        Console console(page.layout, playground_rows);
        const Metaballs field = toy_.field();
        retrace(field);
        draw_graph(page.canvas, field);
        draw_pen(page.canvas);
        if (shows_profile_ || studio_.shows_profile) draw_figures(page.canvas);
        if (console.begin(page, "Metaballs") && !std::exchange(steered_, false)) studio_.close();
        if (steered_) {
            offer_to_let_go(page, console);
        } else {
            offer_controls(page, console);
        }
        console.end(page);
    }

private:
    // The inputs of a trace. The contour is traced again only when they change.
    struct Subject {
        std::uint64_t balls = 0;
        float gooiness = 0;
        float threshold = 0;
        float pixel = 0;

        bool operator==(const Subject&) const = default;
    };

    Box graph() const {
        const Box stage = Console(studio_.layout(), playground_rows).stage();
        return {stage.low, {stage.high.x, stage.low.y + 0.2f * stage.size().y}};
    }

    Box pen() const {
        const Box stage = Console(studio_.layout(), playground_rows).stage();
        return {{stage.low.x, graph().high.y + 6}, stage.high};
    }

    float aspect() const { return std::clamp(pen().size().x / std::max(pen().size().y, 1.0f), 0.2f, 5.0f); }
    float scale() const { return std::max(pen().size().x, 1.0f) / toy_.size().x; }

    void retrace(const Metaballs& field) {
        const Subject subject{hash_of(std::as_bytes(toy_.balls())), toy_.gooiness, toy_.threshold,
                              1 / (scale() * studio_.layout().point)};
        if (std::exchange(traced_, subject) == subject) return;
        Profiler timer;
        tracing_ = trace(field, {toy_.threshold, tolerance_in_pixels * subject.pixel}, &footprints_);
        timer.lap(Stage::splat);
        milliseconds_ = timer.take()[static_cast<std::size_t>(Stage::splat)];
    }

    void offer_controls(const Page& page, Console& console) {
        turn_dial(page, "Strength", console.row(), toy_.chosen().strength, {0.125f, 16});
        const int steps = page.dial("Gooiness", fmt::format("{:.2f}", toy_.gooiness), console.row(),
                                    toy_.gooiness > 1, toy_.gooiness < 5);
        toy_.gooiness = std::clamp(toy_.gooiness + 0.25f * static_cast<float>(steps), 1.0f, 5.0f);
        turn_dial(page, "Threshold", console.row(), toy_.threshold, {0.25f, 64});

        const Box counts = console.row();
        if (page.button("+1", cell_of(counts, 0, 4, 6))) toy_.add(1);
        if (page.button("+100", cell_of(counts, 1, 4, 6))) {
            toy_.add(100);
            shows_profile_ = true;
        }
        if (page.button("−1", cell_of(counts, 2, 4, 6))) toy_.remove(1);
        if (page.button("−100", cell_of(counts, 3, 4, 6))) toy_.remove(100);

        page.toggle("The tracer's steps", console.row(), shows_steps_);
        page.toggle("Drift", console.row(), drifts_);
        page.toggle("Profiler", console.row(), shows_profile_);
        toy_.choose_next(
            page.dial("Ball", std::to_string(toy_.chosen_index() + 1), console.row(), true, true));
        steered_ = page.entry("Move it by keys or pad", "", console.row());
        if (page.button("Start again", console.row())) toy_ = Playground(aspect());
    }

    // This is the list's only widget, so the direction keys are free to move the ball.
    void offer_to_let_go(const Page& page, Console& console) {
        ui.focus(1);
        steered_ = !page.button("Let go", console.row(), Page::Rank::first);
    }

    // Plots the field along the horizontal line through the selected ball. Anything above the threshold is
    // liquid.
    void draw_graph(Canvas& canvas, const Metaballs& field) {
        const Box box = graph();
        const auto height_of = [&](double value) {
            return box.high.y - box.size().y * static_cast<float>(std::min(
                                                   value / toy_.threshold / graph_in_thresholds, 1.2));
        };
        const float level = height_of(toy_.threshold);
        Loop hill{box.high + 4.0f, {box.low.x - 4, box.high.y + 4}};
        for (int i = -2; 2 * static_cast<float>(i - 2) < box.size().x; ++i) {
            const float x = 2 * static_cast<float>(i);
            hill.emplace_back(box.low.x + x,
                              height_of(field.at({x / scale(), toy_.chosen().centre.y}).value));
        }
        canvas.box(box, 4, faded(palette::night, 0.6f));
        canvas.clip(Box{{box.low.x, level}, box.high});
        canvas.path({hill}, faded(palette::water, 0.2f), palette::mist, 1.5f);
        canvas.clip(Box{box.low, {box.high.x, level}});
        canvas.path({hill}, palette::water, palette::frost, 1.5f);
        canvas.clip(std::nullopt);
        canvas.line({box.low.x, level}, {box.high.x, level}, 0.75f, palette::amber);
        canvas.box({{box.low.x + 2, level - 19}, {box.low.x + 66, level - 2}}, 5,
                   faded(palette::night, 0.8f));
        canvas.text("threshold", {box.low.x + 6, level - 5}, {12, palette::amber});
    }

    void draw_pen(Canvas& canvas) {
        const Box box = pen();
        const Pose frame{box.low, {scale(), 0}};
        canvas.box(box, 4, faded(palette::night, 0.6f));
        canvas.clip(box);
        const bool crowded = scale() < 12;
        canvas.path(placed(tracing_.outline, frame), faded(palette::water, shows_steps_ ? 0.45f : 1),
                    palette::frost, crowded ? 1.2f : 2.5f);
        const Vec2 chosen = frame.to_board(toy_.chosen().centre);
        canvas.line({box.low.x, chosen.y}, {box.high.x, chosen.y}, 0.5f, faded(palette::amber, 0.5f));
        if (shows_steps_) draw_footprints(canvas, frame, crowded ? 0.45f : 1);
        for (const Metaball& ball : toy_.balls())
            canvas.disc(frame.to_board(ball.centre), crowded ? 1.2f : 4, palette::cream);
        canvas.ring(chosen, 12, 2.5f, palette::amber);
        if (!shows_steps_ && toy_.balls().size() < 20)
            canvas.text(steered_ ? "Steer the ball" : "Drag a ball", {box.centre().x, box.high.y - 12},
                        {14, palette::mist, Weight::medium, 0.5f});
        canvas.clip(std::nullopt);
    }

    void draw_footprints(Canvas& canvas, const Pose& frame, float size) const {
        for (const Vec2 point : footprints_.soundings)
            canvas.disc(frame.to_board(point), 1.5f * size, palette::mist);
        for (const auto& [from, to] : footprints_.approaches) {
            canvas.line(frame.to_board(from), frame.to_board(to), 1.2f * size, palette::mint);
            canvas.ring(frame.to_board(to), 7 * size, 2 * size, palette::mint);
        }
        for (const Vec2 point : footprints_.steps)
            canvas.disc(frame.to_board(point), 3 * size, palette::coral);

        const std::array<std::pair<std::string_view, Colour>, 3> legend{
            {{"edge found", palette::mint}, {"step", palette::coral}, {"search for holes", palette::mist}}};
        Vec2 at{pen().low.x + 16, pen().high.y - 16};
        draw_plate(canvas, {at - 12.0f, at + Vec2(282, 12)});
        for (const auto& [words, colour] : legend) {
            canvas.disc(at, 4, colour);
            canvas.text(words, at + Vec2(9, 4), {12, palette::cream});
            at.x += canvas.width_of(words, {12, palette::cream}) + 28;
        }
    }

    void draw_figures(Canvas& canvas) const {
        const Vec2 pixels = pen().size() * studio_.layout().point;
        const std::vector<std::string> lines{
            fmt::format("balls: {}{}   loops: {}", toy_.balls().size(),
                        toy_.balls().size() == Playground::most_balls ? " (the most)" : "",
                        tracing_.outline.size()),
            fmt::format("{} evaluations, {:.1f}% of the pixels", tracing_.evaluations,
                        100 * static_cast<float>(tracing_.evaluations) / (pixels.x * pixels.y)),
            fmt::format("tracing {:.1f} ms   frame {:.1f} ms", milliseconds_, studio_.profile.frames.back())};
        const TextStyle style{13, palette::cream};
        const Vec2 corner = pen().low + 6.0f;
        canvas.box(
            {corner, corner + Vec2(width_of(canvas, lines, style) + 20, 3 * line_height_of(style) + 14)}, 8,
            faded(palette::night, 0.85f));
        draw_lines(canvas, lines, corner + Vec2(10, 20), style);
    }

    Studio& studio_;
    Playground& toy_;
    std::optional<Vec2> grip_;  ///< The offset from the pointer to the ball that it drags.
    bool steered_ = false;
    bool drifts_ = false;
    bool shows_steps_ = false;
    bool shows_profile_ = false;

    Subject traced_;
    Tracing tracing_;
    Footprints footprints_;
    double milliseconds_ = 0;
};

}  // namespace

ScreenPointer playground_screen(Studio& studio) {
    return std::make_unique<PlaygroundScreen>(studio);
}

}  // namespace slosh

#include "console.h"
#include "screens.h"
#include "slosh/saves/sketches.h"

#include <fmt/format.h>

#include <algorithm>

namespace slosh {
namespace {

constexpr int lab_rows = 17;
constexpr double warning_seconds = 5;

constexpr std::array<std::string_view, 6> brush_names{"Stir", "Ink", "Jet", "Source", "Wall", "Erase"};
constexpr std::array<std::string_view, 6> brush_advice{"Drag to stir",
                                                       "Drag to drop ink",
                                                       "Draw a jet, the way that it should blow",
                                                       "Draw where ink keeps coming",
                                                       "Draw a wall",
                                                       "Rub out jets, sources and walls"};
constexpr std::array<std::string_view, 4> view_names{"Ink", "Arrows", "Hue", "Diverg."};
constexpr std::array<std::string_view, 4> view_keys{"", "Arrows show the flow",
                                                    "Hue is direction, and brightness is speed",
                                                    "Divergence: amber is made, and blue vanishes"};
constexpr std::array<std::uint32_t, 6> ink_colours{0xFF3366, 0xFFB01F, 0x33F0A0,
                                                   0x1F8CFF, 0xA64DFF, 0xFFFFFF};
constexpr std::array<int, 9> row_counts{8, 16, 30, 60, 90, 120, 180, 270, 480};
constexpr std::array<int, 9> sweep_counts{Stride::multigrid, 1, 3, 5, 10, 20, 50, 100, 200};
constexpr std::array<float, 5> brush_radii{0.01f, 0.02f, 0.04f, 0.07f, 0.12f};

// Shows a stepper that chooses a value from an ascending list.
template <class T>
void choose(const Page& page, std::string_view label, std::string_view shown, const Box& box, T& value,
            std::span<const T> list) {
    const auto index = std::lower_bound(list.begin(), list.end() - 1, value) - list.begin();
    const int steps = page.dial(label, shown, box, index > 0, index + 1 < std::ssize(list));
    if (steps != 0) value = list[std::clamp<std::ptrdiff_t>(index + steps, 0, std::ssize(list) - 1)];
}

// The screen of the ink lab: a tank to paint in, and its control panel.
class LabScreen final : public Screen {
public:
    explicit LabScreen(Studio& studio)
        : studio_(studio),
          made_(studio.experiment ? *studio.experiment : start(studio)),
          lab_(studio.data, made_) {
        if (!lab_.is_on_gpu())
            studio.notices.tell({fmt::format(
                "This device cannot draw to float textures, so the lab runs on its CPU, at up to {}p.",
                lab_.most_rows())});
        ui.focus(1);
    }

    std::string title() const override { return "Ink Lab"; }

    void update(const Actions& actions, double seconds) override {
        if (std::exchange(context_, studio_.renderer.context()) != studio_.renderer.context()) lab_.restart();
        warning_left_ -= seconds;
        const Pointer& pointer = actions.pointer;
        picture_ = lab_.step(static_cast<float>(seconds),
                             glm::max(Pixels(tank().size() * studio_.layout().point), 1));
        studio_.profiler.lap(Stage::draw);
        if (pointer.pressed || !pointer.down) lab_.lift();
        if ((!pointer.down && !pointer.pressed) || !tank().contains(pointer.from)) return;
        if (pointer.pressed) lab_.paint(to_sketch(pointer.from), static_cast<float>(seconds));
        lab_.paint(to_sketch(pointer.at), static_cast<float>(seconds));
    }

    void offer(const Page& page) override {
        draw_tank(page.canvas);
        Console console(page.layout, lab_rows, Sketch::width);
        if (console.begin(page, "Ink Lab")) studio_.close();
        offer_brushes(page, console);
        offer_solver(page, console);
        for (const auto& [key, member, least, most, step] : sketch_knobs) {
            int& value = made_.sketch.*member;
            std::string label(key);
            label[0] = static_cast<char>(label[0] - 'a' + 'A');
            value = std::clamp(value + step * page.dial(label, fmt::format("{}%", value), console.row(),
                                                        value > least, value < most),
                               least, most);
        }
        offer_scenes(page, console);
        console.end(page);
    }

private:
    static Experiment& start(Studio& studio) {
        Experiment first{read_sketch(sketches_in(studio.data / "assets" / "ink").at(0))};
        first.colour = rgb(ink_colours[2]);
        return studio.experiment.emplace(std::move(first));
    }

    // Returns the largest box for the tank that leaves room for a line of text below it.
    Box tank() const {
        const Box stage = Console(studio_.layout(), lab_rows, Sketch::width).stage();
        const float height = std::max(std::min(stage.size().y - 26, stage.size().x / Sketch::width), 1.0f);
        return centred(stage.centre() - Vec2(0, 13), height * Vec2(Sketch::width, 1));
    }

    Vec2 to_sketch(Vec2 point) const {
        return Vec2(point.x - tank().low.x, tank().high.y - point.y) / tank().size().y;
    }

    void draw_tank(Canvas& canvas) const {
        const Box box = tank();
        if (picture_) canvas.image(picture_, box, 3, Colour(1));
        canvas.outline(box.grown(3), 6, 3, palette::cream);
        canvas.clip(box);
        const auto on_screen = [&](Vec2 point) {
            return Vec2(box.low.x, box.high.y) + Vec2(point.x, -point.y) * box.size().y;
        };
        for (const auto& [place, way] : lab_.jets()) {
            const Vec2 ahead = 4.0f * Vec2(way.x, -way.y);
            for (const float side : {-1.3f, 1.3f})
                canvas.line(on_screen(place) + 0.5f * ahead,
                            on_screen(place) - 0.5f * ahead + side * left_of(ahead), 0.9f,
                            faded(palette::frost, 0.7f));
        }
        if (ui.pointer().down && box.contains(ui.pointer().from))
            canvas.ring(ui.pointer().at, made_.radius * box.size().y + 1, 1.5f, faded(palette::cream, 0.7f));
        canvas.clip(std::nullopt);
        const std::string words =
            studio_.shows_profile ? fmt::format("{:.1f} ms a frame, on the {}", studio_.profile.frames.back(),
                                                lab_.is_on_gpu() ? "GPU" : "CPU")
                                  : std::string(made_.view == InkLab::View::ink
                                                    ? brush_advice.at(static_cast<std::size_t>(made_.brush))
                                                    : view_keys.at(static_cast<std::size_t>(made_.view)));
        canvas.text(words, {box.centre().x, box.high.y + 22}, {14, palette::mist, Weight::medium, 0.5f});
    }

    // Shows a row of buttons, of which one is selected.
    template <class Enum>
    static void offer_tabs(const Page& page, const Box& row, std::span<const std::string_view> names,
                           std::size_t first, Enum& chosen) {
        for (std::size_t i = 0; i < names.size(); ++i) {
            const Box box = cell_of(row, i, names.size(), 6);
            if (page.button(names[i], box)) chosen = static_cast<Enum>(first + i);
            if (chosen == static_cast<Enum>(first + i)) page.canvas.outline(box, 14, 2, palette::mint);
        }
    }

    void offer_brushes(const Page& page, Console& console) {
        offer_tabs(page, console.row(), std::span(brush_names).first(3), 0, made_.brush);
        offer_tabs(page, console.row(), std::span(brush_names).last(3), 3, made_.brush);
        const Box row = console.row();
        for (std::size_t i = 0; i < ink_colours.size(); ++i) {
            const Box box = cell_of(row, i, ink_colours.size(), 0);
            const Spot spot = ui.spot(box);
            const Colour colour = rgb(ink_colours.at(i));
            if (spot.lit) page.ground(box.grown(-2), spot);
            page.canvas.disc(box.centre(), 14, colour);
            if (made_.colour == glm::vec3(colour)) page.canvas.ring(box.centre(), 19, 2, palette::cream);
            if (!spot.clicked) continue;
            made_.colour = colour;
            if (made_.brush != Experiment::Brush::source) made_.brush = Experiment::Brush::ink;
        }
        choose<float>(page, "Brush", fmt::format("{:.0f}%", 200 * made_.radius), console.row(), made_.radius,
                      brush_radii);
        offer_tabs(page, console.row(), view_names, 0, made_.view);
    }

    void offer_solver(const Page& page, Console& console) {
        const auto* const end =
            std::upper_bound(row_counts.data(), row_counts.data() + row_counts.size(), lab_.most_rows());
        choose<int>(page, "Resolution", fmt::format("{}p", made_.rows), console.row(), made_.rows,
                    {row_counts.data(), end});
        page.toggle("Advection", console.row(), made_.advects);
        page.toggle("Projection", console.row(), made_.projects);
        choose<int>(page, "Sweeps",
                    made_.sweeps == Stride::multigrid ? "Multigrid" : std::to_string(made_.sweeps),
                    console.row(), made_.sweeps, sweep_counts);
    }

    void offer_scenes(const Page& page, Console& console) {
        if (page.entry("Scene", page.canvas.fitted(made_.sketch.name, {14, palette::mist}, 120),
                       console.row()) &&
            may_discard())
            load_next();
        const Box row = console.row();
        if (page.button("Save", cell_of(row, 0, 2, 6))) {
            const std::filesystem::path file = save_sketch(made_.sketch, studio_.home / "ink");
            made_.sketch.name = read_sketch(file).name;
            made_.unsaved = false;
            warning_left_ = 0;
            studio_.notices.tell({fmt::format("Saved as {}.", made_.sketch.name)});
        }
        if (page.button("Clear", cell_of(row, 1, 2, 6)) && may_discard()) show({});
        if (page.button("Still the water", console.row())) lab_.restart();
    }

    bool may_discard() {
        if (!made_.unsaved || std::exchange(warning_left_, warning_seconds) > 0) return true;
        studio_.notices.tell({"This scene is not saved. Press again to lose it."});
        return false;
    }

    // A scene that cannot be read is reported, and the next call skips it.
    void load_next() {
        std::vector<std::filesystem::path> files = sketches_in(studio_.data / "assets" / "ink");
        for (std::filesystem::path& file : sketches_in(studio_.home / "ink"))
            files.push_back(std::move(file));
        made_.scene = (made_.scene + 1) % files.size();
        show(read_sketch(files[made_.scene]));
    }

    void show(Sketch sketch) {
        made_.sketch = std::move(sketch);
        made_.unsaved = false;
        warning_left_ = 0;
        lab_.restart();
    }

    Studio& studio_;
    Experiment& made_;
    Laboratory lab_;
    int context_ = studio_.renderer.context();
    Image picture_;
    double warning_left_ = 0;
};

}  // namespace

ScreenPointer lab_screen(Studio& studio) {
    return std::make_unique<LabScreen>(studio);
}

}  // namespace slosh

#include "app/screens/screens.h"
#include "app/ui/toy_panel.h"
#include "slosh/saves/ink_scenes.h"

#include <fmt/format.h>

#include <algorithm>

namespace slosh::app {
namespace {

constexpr int ink_panel_rows = 17;

constexpr std::array<std::string_view, 6> brush_names{for_tr("Stir"),   for_tr("Ink"),  for_tr("Jet"),
                                                      for_tr("Source"), for_tr("Wall"), for_tr("Erase")};
constexpr std::array<std::string_view, 6> brush_help{for_tr("Drag to stir"),
                                                     for_tr("Drag to drop ink"),
                                                     for_tr("Draw a jet, the way that it should blow"),
                                                     for_tr("Draw where ink keeps coming"),
                                                     for_tr("Draw a wall"),
                                                     for_tr("Rub out jets, sources and walls")};
constexpr std::array<std::string_view, 4> view_names{for_tr("Ink"), for_tr("Arrows"), for_tr("Hue"),
                                                     for_tr("Diverg.")};
constexpr std::array<std::string_view, 4> view_legends{
    "", for_tr("Arrows show the flow"), for_tr("Hue is direction, and brightness is speed"),
    for_tr("Divergence: amber is made, and blue vanishes")};
constexpr std::array<std::string_view, physics::ink_scene_settings.size()> setting_names{
    for_tr("Speed"), for_tr("Noise"), for_tr("Decay"), for_tr("Weight"), for_tr("Viscosity")};
constexpr std::array<std::uint32_t, 6> ink_colours{0xFF3366, 0xFFB01F, 0x33F0A0,
                                                   0x1F8CFF, 0xA64DFF, 0xFFFFFF};
constexpr std::array<int, 9> row_counts{8, 16, 30, 60, 90, 120, 180, 270, 480};
constexpr std::array<int, 9> sweep_counts{physics::GridStepParams::multigrid, 1, 3, 5, 10, 20, 50, 100, 200};
constexpr std::array<float, 5> brush_radii{0.01f, 0.02f, 0.04f, 0.07f, 0.12f};

// Shows a stepper that chooses a value from an ascending list.
template <class T>
void list_stepper(const MenuBuilder& menu, std::string_view label, std::string_view shown, const Aabb& box,
                  T& value, std::span<const T> list) {
    const auto index = std::lower_bound(list.begin(), list.end() - 1, value) - list.begin();
    const int steps = menu.stepper(label, shown, box, index > 0, index + 1 < std::ssize(list));
    if (steps != 0) value = list[std::clamp<std::ptrdiff_t>(index + steps, 0, std::ssize(list) - 1)];
}

// The screen of the ink lab: a tank to paint in, and its control panel.
class InkToyScreen final : public Screen {
public:
    explicit InkToyScreen(AppContext& context)
        : context_(context),
          state_(context.ink_toy_state ? *context.ink_toy_state : create_state(context)),
          toy_(context.data, state_) {
        if (!toy_.is_on_gpu())
            context.notices.notify({tr_format(
                "This device cannot draw to float textures, so the lab runs on its CPU, at up to {}p.",
                toy_.max_rows())});
        ui.focus(1);
    }

    std::string title() const override { return tr("Ink Lab"); }

    Motion motion() const override { return Motion::full; }

    void update(const Actions& actions, double seconds) override {
        if (std::exchange(gl_context_, context_.renderer.context_generation()) !=
            context_.renderer.context_generation())
            toy_.restart();
        if (actions.command == Command::undo) state_.undo();
        image_ = toy_.step(static_cast<float>(seconds),
                           glm::max(gfx::Pixels(tank().size() * context_.layout().pixels_per_point), 1));
        context_.profiler.end_stage(Stage::draw);
        const Pointer& pointer = ui.background_pointer();
        if (pointer.pressed || (!pointer.down && !pointer.released)) toy_.cancel_stroke();
        if ((!pointer.down && !pointer.released) || !tank().contains(pointer.press_position)) return;
        std::vector<Vec2> path;
        for (const Vec2 point : pointer.path) path.push_back(to_scene(point));
        toy_.paint(path, static_cast<float>(seconds));
        if (pointer.released) toy_.end_stroke();
    }

    void build_ui(const MenuBuilder& menu) override {
        draw_tank(menu.canvas);
        ToyPanel panel(menu.layout, ink_panel_rows, physics::InkScene::width);
        if (panel.begin(menu, tr("Ink Lab"))) context_.close();
        build_brush_rows(menu, panel);
        build_scene_rows(menu, panel);
        build_tabs(menu, panel.next_row(), view_names, 0, state_.view);
        build_solver_rows(menu, panel);
        for (std::size_t i = 0; i < setting_names.size(); ++i) {
            const auto& [key, member, min_value, max_value, step] = physics::ink_scene_settings.at(i);
            const int value = state_.scene().*member;
            const int steps = menu.stepper(tr(setting_names.at(i)), fmt::format("{}%", value),
                                           panel.next_row(), value > min_value, value < max_value);
            const int changed = std::clamp(value + step * steps, min_value, max_value);
            if (changed != value) state_.begin_undo_step();
            state_.scene().*member = changed;
        }
        if (menu.button(tr("Still the water"), panel.next_row())) toy_.restart();
        panel.end(menu);
    }

private:
    static InkToyState& create_state(AppContext& context) {
        const physics::InkScene scene =
            saves::read_ink_scene(saves::list_ink_scenes(context.data / "assets" / "ink").at(0));
        InkToyState first{{scene, scene}};
        first.colour = gfx::rgb(ink_colours[2]);
        return context.ink_toy_state.emplace(std::move(first));
    }

    // Returns the largest box for the tank that leaves room for a line of text below it.
    Aabb tank() const {
        const Aabb viewport =
            ToyPanel(context_.layout(), ink_panel_rows, physics::InkScene::width).viewport();
        const float height =
            std::max(std::min(viewport.size().y - 26, viewport.size().x / physics::InkScene::width), 1.0f);
        return render::centred(viewport.centre() - Vec2(0, 13), height * Vec2(physics::InkScene::width, 1));
    }

    Vec2 to_scene(Vec2 point) const {
        return Vec2(point.x - tank().low.x, tank().high.y - point.y) / tank().size().y;
    }

    void draw_tank(gfx::Canvas& canvas) const {
        const Aabb box = tank();
        if (image_) canvas.image(image_, box, 3, gfx::Colour(1));
        canvas.outline(box.expanded(3), 6, 3, render::palette::cream);
        canvas.clip(box);
        const auto on_screen = [&](Vec2 point) {
            return Vec2(box.low.x, box.high.y) + Vec2(point.x, -point.y) * box.size().y;
        };
        for (const auto& [position, jet_direction] : toy_.jets()) {
            const Vec2 ahead = 4.0f * Vec2(jet_direction.x, -jet_direction.y);
            for (const float side : {-1.3f, 1.3f})
                canvas.line(on_screen(position) + 0.5f * ahead,
                            on_screen(position) - 0.5f * ahead + side * perp(ahead), 0.9f,
                            gfx::faded(render::palette::frost, 0.7f));
        }
        if (const Pointer& pointer = ui.background_pointer();
            pointer.down && box.contains(pointer.press_position))
            canvas.ring(pointer.position, state_.radius * box.size().y + 1, 1.5f,
                        gfx::faded(render::palette::cream, 0.7f));
        canvas.clip(std::nullopt);
        const std::string text =
            context_.shows_profile
                ? fmt::format("{:.1f} ms a frame, on the {}", context_.profile.frame_ms.back(),
                              toy_.is_on_gpu() ? "GPU" : "CPU")
                : tr(state_.view == render::InkFluidView::Mode::ink
                         ? brush_help.at(static_cast<std::size_t>(state_.brush))
                         : view_legends.at(static_cast<std::size_t>(state_.view)));
        render::draw_fitted(canvas, text, {box.centre().x, box.high.y + 22},
                            {14, render::palette::mist, gfx::FontWeight::medium, 0.5f}, box.size().x, 2);
    }

    // Shows a row of buttons, of which one is selected.
    template <class Enum>
    static void build_tabs(const MenuBuilder& menu, const Aabb& row, std::span<const std::string_view> names,
                           std::size_t first, Enum& chosen) {
        for (std::size_t i = 0; i < names.size(); ++i) {
            const Aabb box = render::row_cell(row, i, names.size(), 6);
            if (menu.button(tr(names[i]), box)) chosen = static_cast<Enum>(first + i);
            if (chosen == static_cast<Enum>(first + i))
                menu.canvas.outline(box, 14, 2, render::palette::mint);
        }
    }

    void build_brush_rows(const MenuBuilder& menu, ToyPanel& panel) {
        build_tabs(menu, panel.next_row(), std::span(brush_names).first(3), 0, state_.brush);
        build_tabs(menu, panel.next_row(), std::span(brush_names).last(3), 3, state_.brush);
        const Aabb row = panel.next_row();
        for (std::size_t i = 0; i < ink_colours.size(); ++i) {
            const Aabb box = render::row_cell(row, i, ink_colours.size(), 0);
            const WidgetState widget = ui.widget(box);
            const gfx::Colour colour = gfx::rgb(ink_colours.at(i));
            if (widget.highlighted) menu.draw_background(box.expanded(-2), widget);
            menu.canvas.disc(box.centre(), 14, colour);
            if (state_.colour == glm::vec3(colour))
                menu.canvas.ring(box.centre(), 19, 2, render::palette::cream);
            if (!widget.clicked) continue;
            state_.colour = colour;
            if (state_.brush != InkToyState::Brush::source) state_.brush = InkToyState::Brush::ink;
        }
        list_stepper<float>(menu, tr("Brush"), fmt::format("{:.0f}%", 200 * state_.radius), panel.next_row(),
                            state_.radius, brush_radii);
    }

    void build_solver_rows(const MenuBuilder& menu, ToyPanel& panel) {
        const auto* const end =
            std::upper_bound(row_counts.data(), row_counts.data() + row_counts.size(), toy_.max_rows());
        list_stepper<int>(menu, tr("Resolution"), fmt::format("{}p", state_.rows), panel.next_row(),
                          state_.rows, {row_counts.data(), end});
        menu.toggle(tr("Advection"), panel.next_row(), state_.advects);
        menu.toggle(tr("Projection"), panel.next_row(), state_.projects);
        list_stepper<int>(menu, tr("Sweeps"),
                          state_.sweeps == physics::GridStepParams::multigrid ? tr("Multigrid")
                                                                              : std::to_string(state_.sweeps),
                          panel.next_row(), state_.sweeps, sweep_counts);
    }

    void build_scene_rows(const MenuBuilder& menu, ToyPanel& panel) {
        const Aabb row = panel.next_row();
        if (menu.button(tr("Undo"), render::row_cell(row, 0, 3, 6))) state_.undo();
        if (menu.button(tr("Clear"), render::row_cell(row, 1, 3, 6))) {
            state_.open({});
            context_.notices.notify({tr("Cleared. Undo brings it back.")});
        }
        if (menu.button(tr("Save"), render::row_cell(row, 2, 3, 6))) save();
        const std::string name = state_.is_unsaved() ? tr("Not saved")
                                                     : menu.canvas.elide(tr_in("level", state_.scene().name),
                                                                         {14, render::palette::mist}, 120);
        if (menu.link_row(tr("Scenes"), name, panel.next_row())) context_.open(ink_scenes_screen(context_));
    }

    void save() {
        // A shipped scene is saved even if it is unchanged, but a second tap must not save a copy twice.
        if (state_.is_unsaved() || !std::filesystem::exists(state_.work.file)) {
            physics::InkScene unnamed = state_.scene();
            unnamed.name.clear();
            const std::filesystem::path file =
                saves::save_ink_scene(std::move(unnamed), context_.ink_scenes_folder());
            context_.commit_new_file(file);
            state_.scene().name = saves::read_ink_scene(file).name;
            state_.work = {state_.scene(), state_.scene(), file};
        }
        context_.notices.notify({tr_format("Saved as {}.", state_.scene().name)});
    }

    AppContext& context_;
    InkToyState& state_;
    InkToy toy_;
    int gl_context_ = context_.renderer.context_generation();
    gfx::GpuImage image_;
};

}  // namespace

ScreenPointer ink_toy_screen(AppContext& context) {
    return std::make_unique<InkToyScreen>(context);
}

}  // namespace slosh::app

#include "app/input/hand_input.h"
#include "app/input/steering_input.h"
#include "app/screens/screens.h"
#include "app/unlocks.h"
#include "slosh/app/platform/frame_clock.h"
#include "slosh/base/text.h"

#include <algorithm>
#include <cctype>

namespace slosh::app {
namespace {

constexpr float eraser_radius = sim::Sandbox::eraser_radius;
constexpr float heap_radius = 0.4f;

// One button of the sandbox's toolbar.
struct Tool {
    enum class Action : std::uint8_t {
        pour,
        wall,
        sand,
        drop,
        prize,
        tap,
        erase,
        hand,
        tilt,
        air,
        undo,
        clear,
        leave
    };

    Action action;
    std::string name;
    render::Icon icon;
    std::uint8_t type_index = 0;  ///< The material to pour, or the type of body to drop.
    std::uint32_t colour = 0xF7F1E5;
};

// One use of a tool, from the press to the release.
struct ToolStroke {
    std::vector<Vec2> line{};  ///< The points of the wall or the heap that is being drawn.
    bool has_undo_step = false;
    bool abandoned = false;
};

std::vector<Tool> make_tools() {
    std::vector<Tool> tools;
    for (const level::BuiltinLiquid& row : level::builtin_liquids()) {
        tools.push_back({Tool::Action::pour, title_from_name(row.id), render::Icon::drop,
                         static_cast<std::uint8_t>(tools.size()), row.colour});
    }
    const std::array<Tool, render::Layout::other_tool_count> others{
        {{Tool::Action::drop, for_tr_in("tool", "Cork"), render::Icon::ball, 0, 0xED944D},
         {Tool::Action::drop, for_tr_in("tool", "Crate"), render::Icon::crate, 1, 0xED944D},
         {Tool::Action::drop, for_tr_in("tool", "Rock"), render::Icon::ball, 2, 0x99A8BD},
         {Tool::Action::drop, for_tr_in("tool", "Rope"), render::Icon::rope, 3, 0xED944D},
         {Tool::Action::prize, for_tr_in("tool", "Prizes"), render::Icon::star, 0, 0xFFC94A},
         {Tool::Action::tap, for_tr_in("tool", "Tap"), render::Icon::tap, 0, 0xE0B255},
         {Tool::Action::wall, for_tr_in("tool", "Wall"), render::Icon::pencil},
         {Tool::Action::sand, for_tr_in("tool", "Sand"), render::Icon::heap, 0, 0xCE9E5A},
         {Tool::Action::hand, for_tr_in("tool", "Dig"), render::Icon::spade},
         {Tool::Action::erase, for_tr_in("tool", "Erase"), render::Icon::eraser},
         {Tool::Action::tilt, for_tr_in("tool", "Tilt"), render::Icon::finger},
         {Tool::Action::air, for_tr_in("tool", "Air"), render::Icon::bubbles},
         {Tool::Action::undo, for_tr_in("tool", "Undo"), render::Icon::undo},
         {Tool::Action::clear, for_tr_in("tool", "Clear"), render::Icon::bin},
         {Tool::Action::leave, for_tr_in("tool", "Back"), render::Icon::back}}};
    tools.insert(tools.end(), others.begin(), others.end());
    return tools;
}

constexpr std::array<std::string_view, 9> tool_help{
    for_tr("Press and hold on the board to pour"),
    for_tr("Draw a wall on the board"),
    for_tr("Draw a heap of sand on the board"),
    for_tr("Tap on the board to drop it"),
    for_tr("Tap the board for one, or the star for the next"),
    for_tr("Tap on the board to fit it, then hold its button"),
    for_tr("Rub out liquid, walls, sand and things"),
    for_tr("Dig sand, cut ropes and press buttons"),
    for_tr("Drag sideways to tilt")};

// Returns a size for the tank with the aspect ratio of the available viewport.
Vec2 sandbox_size(const render::Layout& layout) {
    constexpr float area = 42;
    const float aspect =
        std::clamp(layout.viewport.size().x / std::max(layout.viewport.size().y, 1.0f), 0.55f, 2.1f);
    return glm::round(10.0f * glm::sqrt(area * Vec2(aspect, 1 / aspect))) / 10.0f;
}

// The sandbox tank, in which the player pours liquids, draws walls and drops bodies.
class SandboxScreen final : public Screen {
public:
    explicit SandboxScreen(AppContext& context)
        : context_(context),
          tank_(context.tank
                    ? *context.tank
                    : context.tank.emplace(TankState{{sandbox_size(layout()), context.liquid_options()},
                                                     context.screen_quarter_turns()})),
          sandbox_(tank_.sandbox),
          steering_(steered_level_) {
        rebuild_scene();
    }

    std::string title() const override { return tr("Tank"); }

    // Buttons can be pressed with any tool but the eraser.
    bool is_for_hand(Vec2 position) const override {
        const Tool::Action action = tools_.at(tool_).action;
        return action == Tool::Action::hand ||
               (action != Tool::Action::erase && hand_.is_on_button(position, level()));
    }

    void update(const Actions& actions, double seconds) override {
        if (actions.command == Command::back) context_.close();
        if (actions.command == Command::undo) undo();
        const Pointer& pointer = ui.background_pointer();
        const Tool& tool = tools_.at(tool_);
        const sim::Intent intent =
            read_steering(actions, tool.action == Tool::Action::tilt ? pointer : Pointer(), seconds);
        hand_.set_view(to_clip(), layout());
        hand_.read(actions, ui.hand_pointers(), {}, sandbox_.simulation(), seconds,
                   tool.action == Tool::Action::hand);
        if (hand_.take_new_stroke()) sandbox_.begin_undo_step();
        if (steering_input_.is_waiting()) hand_.discard();

        std::vector<Vec2> path;
        if (pointer.down || pointer.released) {
            for (const Vec2 point : pointer.path)
                path.push_back(render::to_board(to_clip(), point * layout().pixels_per_point, layout()));
        }
        if (!using_tool_ || pointer.pressed || (!pointer.down && !pointer.released)) stroke_ = {};
        using_tool_ = pointer.down;
        if (!path.empty() && !stroke_.abandoned) use_tool(tool, path, pointer);

        for (int ticks = clock_.advance(steering_input_.is_waiting() ? 0 : seconds, context_.speed());
             ticks > 0; --ticks) {
            if (using_tool_ && stroke_.has_undo_step && !stroke_.abandoned &&
                tool.action == Tool::Action::pour)
                pending_.emplace_back(level::PourLiquid{tool.type_index, path.back()});
            for (level::TickCommand& command : hand_.take_commands(sandbox_.simulation(), ticks))
                pending_.push_back(std::move(command));
            tick(turn() + steering_.step(intent));
        }
        presenter_->interpolate(clock_.blend(), turn() + sim::Steering(steering_).step(intent));
        context_.play_sounds(presenter_->take_sounds());
    }

    Motion motion() const override { return presenter_->is_still(level()) ? Motion::slow : Motion::full; }

    bool draw() override {
        render::FrameOptions options;
        options.hud_mode = render::HudMode::sandbox;
        options.display.fixed_board = by_motion_;
        options.fixed_tilt = fixed_tilt();
        options.cursor = hand_.cursor();
        context_.draw(*scene_, sandbox_.simulation(), presenter_->render_state(), std::move(options));
        return true;
    }

    void build_ui(const MenuBuilder& menu) override {
        draw_tool_preview(menu.canvas);
        const Tool::Action action = tools_.at(tool_).action;
        const bool full = action == Tool::Action::pour && sandbox_.is_full();
        const std::string help = steering_input_.is_waiting() ? tr("Paused")
                                 : full                       ? tr("It is full. Erase some, or clear it")
                                        : tr(tool_help.at(static_cast<std::size_t>(action)));
        const gfx::TextStyle style{15, full ? render::palette::amber : render::palette::mist,
                                   gfx::FontWeight::medium, 0.5f};
        const float width = std::min(menu.canvas.text_width(help, style), menu.layout.size.x - 32);
        render::draw_backing(menu.canvas, render::centred({menu.layout.size.x / 2, 22}, {width + 24, 34}));
        render::draw_fitted(menu.canvas, help, {menu.layout.size.x / 2, 27}, style, width, 2);
        render::draw_backing(menu.canvas, layout().menu.expanded(2));
        for (std::size_t i = 0; i < tools_.size(); ++i) {
            if (!tool_button(menu, i)) continue;
            if (tools_.at(i).action == Tool::Action::air) switch_air();
            if (tools_.at(i).action == Tool::Action::undo) undo();
            if (tools_.at(i).action == Tool::Action::clear) clear();
            if (tools_.at(i).action == Tool::Action::leave) context_.close();
            if (tools_.at(i).action == Tool::Action::prize && !choose_prize(i)) continue;
            if (tools_.at(i).action < Tool::Action::air) tool_ = i;
        }
    }

private:
    render::Layout layout() const { return context_.layout(render::HudMode::sandbox); }
    const level::Level& level() const { return sandbox_.simulation().level(); }

    // The tank is fixed in the device, so it turns when the screen does.
    int quarter_turns() const { return context_.screen_quarter_turns() - tank_.screen_quarter_turns; }
    level::Tilt turn() const { return {-90 * quarter_turns(), 0}; }
    level::Tilt fixed_tilt() const { return turn() + steering_input_.offset(); }

    sim::Intent read_steering(const Actions& actions, const Pointer& pointer, double seconds) {
        const bool pauses = actions.command == Command::pause && !steering_input_.is_waiting();
        if (actions.command != Command::none || actions.has_press()) steering_input_.stop_waiting();
        if (std::exchange(by_motion_, steers_by_motion(actions, context_.settings())) != by_motion_) {
            // The liquid follows a device all the way round. Other controls let the tank return to level.
            steered_level_.max_tilt = by_motion_ ? 180 : level::Level().max_tilt;
            steering_ = sim::Steering(steered_level_);
            steering_input_ = SteeringInput(context_.last_rest_up);
        }
        const sim::Intent intent =
            steering_input_.read(intent_of(actions, pointer, layout(), context_.settings()), actions,
                                 context_.settings(), steered_level_, steering_.tilt(), seconds);
        if (pauses || actions.interrupted) steering_input_.wait();
        return intent;
    }

    void use_tool(const Tool& tool, const std::vector<Vec2>& path, const Pointer& pointer) {
        const Aabb board = level().board();
        if (tool.action == Tool::Action::wall) {
            stroke_.line.insert(stroke_.line.end(), path.begin(), path.end());
            if (pointer.released) pending_.emplace_back(level::AddWall{std::exchange(stroke_.line, {})});
        } else if (tool.action == Tool::Action::sand) {
            stroke_.line.insert(stroke_.line.end(), path.begin(), path.end());
            if (pointer.released)
                pending_.emplace_back(level::AddSand{{std::exchange(stroke_.line, {}), heap_radius}});
        } else if (tool.action == Tool::Action::tap && pointer.released) {
            pending_.emplace_back(level::AddTap{path.back()});
        } else if ((tool.action == Tool::Action::drop || tool.action == Tool::Action::prize) &&
                   pointer.released) {
            pending_.emplace_back(
                level::AddBody{static_cast<level::AddBody::Preset>(tool.type_index), path.back()});
        } else if (tool.action == Tool::Action::pour || tool.action == Tool::Action::erase) {
            if (!stroke_.has_undo_step &&
                std::none_of(path.begin(), path.end(), [&](Vec2 point) { return board.contains(point); }))
                return;
            if (!std::exchange(stroke_.has_undo_step, true)) sandbox_.begin_undo_step();
            if (tool.action == Tool::Action::pour) return;
            pending_.emplace_back(level::EraseSolids{{path, eraser_radius}});
            pending_.emplace_back(level::Dig{path});
            pending_.emplace_back(level::EraseLiquid{{path, eraser_radius}});
        }
    }

    // Undo and Clear change the board under a finger that is still down.
    void abandon_stroke() {
        pending_.clear();
        hand_.discard();
        stroke_ = {.abandoned = true};
    }

    glm::mat4 to_clip() const {
        return render::board_to_clip(level(),
                                     by_motion_ || context_.display_options().fixed_board
                                         ? fixed_tilt()
                                         : presenter_->render_state().tilt,
                                     layout());
    }

    void tick(level::Tilt tilt) {
        for (const Error& refusal : sandbox_.tick({tilt, std::exchange(pending_, {})}))
            context_.notices.notify({refusal.what(), true});
        if (sandbox_.revision() != shown_revision_) rebuild_scene();
        presenter_->advance(sandbox_.simulation(), tilt);
    }

    void rebuild_scene() {
        shown_revision_ = sandbox_.revision();
        presenter_.emplace(sandbox_.simulation(), turn() + steering_.tilt(), &context_.profiler);
        scene_.emplace(sandbox_.simulation(), 0.6f);
    }

    void clear() {
        abandon_stroke();
        const Vec2 size = sandbox_size(layout());
        sandbox_.clear(quarter_turns() % 2 == 0 ? size : Vec2(size.y, size.x));
        rebuild_scene();
    }

    // Each press chooses the next prize that the player has. Returns false if there is none yet.
    bool choose_prize(std::size_t button) {
        const int stars = count_stars(context_.campaign, context_.saves.progress());
        const auto owned = static_cast<std::size_t>(std::count_if(
            prizes.begin(), prizes.end(), [&](const Prize& prize) { return stars >= prize.stars; }));
        if (tool_ == button) prize_ = (prize_ + 1) % owned;
        if (prize_ + 1 >= owned && owned < prizes.size())
            context_.notices.notify(
                {tr_plural("{} star opens the next prize. You have {}.",
                           "{} stars open the next prize. You have {}.", prizes.at(owned).stars, stars)});
        if (owned == 0) return false;
        tools_.at(button).name = prizes.at(prize_).name;
        tools_.at(button).type_index = static_cast<std::uint8_t>(prizes.at(prize_).preset);
        return true;
    }

    void switch_air() {
        abandon_stroke();
        sandbox_.set_air(!sandbox_.has_air());
        rebuild_scene();
        context_.notices.notify({sandbox_.has_air()
                                     ? tr("Air is on. Trap it under a cup, or rub out a bubble")
                                     : tr("Air is off"),
                                 false});
    }

    void undo() {
        abandon_stroke();
        sandbox_.undo();
        rebuild_scene();
    }

    void draw_tool_preview(gfx::Canvas& canvas) const {
        const glm::mat4 transform = to_clip();
        const render::Layout screen_layout = layout();
        const auto on_screen = [&](Vec2 point) {
            return render::to_window(transform, point, screen_layout) / screen_layout.pixels_per_point;
        };
        const float metre = glm::distance(on_screen({0, 0}), on_screen({1, 0}));
        const auto draw_line = [&](const std::vector<Vec2>& line, bool is_sand) {
            geometry::Stroke{line, 0}.for_each_segment([&](Vec2 from, Vec2 to) {
                canvas.line(on_screen(from), on_screen(to),
                            (is_sand ? heap_radius : sim::Sandbox::wall_radius) * metre,
                            is_sand ? render::palette::sand : render::palette::cream);
            });
        };
        draw_line(stroke_.line, tools_.at(tool_).action == Tool::Action::sand);
        for (const level::TickCommand& command : pending_) {
            if (const auto* wall = std::get_if<level::AddWall>(&command)) draw_line(wall->line, false);
            if (const auto* sand = std::get_if<level::AddSand>(&command))
                draw_line(sand->stroke.points, true);
        }
        if (tools_.at(tool_).action == Tool::Action::erase && using_tool_)
            canvas.ring(ui.background_pointer().position, eraser_radius * metre, 2, render::palette::cream);
    }

    bool tool_button(const MenuBuilder& menu, std::size_t index) {
        const Tool& tool = tools_.at(index);
        const Aabb box = layout().button(index, tools_.size());
        const WidgetState widget = ui.widget(box, Ui::Kind::pointer_only);
        if (widget.highlighted || index == tool_)
            menu.canvas.box(box.expanded(-2), 12, render::palette::glass);
        if (index == tool_) menu.canvas.outline(box.expanded(-2), 12, 2, render::palette::mint);
        const bool is_air_on = tool.action == Tool::Action::air && sandbox_.has_air();
        const float opacity = tool.action == Tool::Action::undo && !sandbox_.can_undo() ? 0.3f : 1;
        render::draw_icon(menu.canvas, tool.icon, box.centre() - Vec2(0, 8),
                          is_air_on ? render::palette::mint : gfx::faded(gfx::rgb(tool.colour), opacity));
        render::draw_fitted(menu.canvas, is_air_on ? tr_in("tool", "Air on") : tr_in("tool", tool.name),
                            box.centre() + Vec2(0, 20),
                            {12, index == tool_ ? render::palette::cream : render::palette::mist,
                             gfx::FontWeight::medium, 0.5f},
                            box.size().x - 2);
        return widget.clicked;
    }

    AppContext& context_;
    TankState& tank_;
    sim::Sandbox& sandbox_;
    level::Level steered_level_;  ///< It gives the steering a side view and a limit of tilt.
    SteeringInput steering_input_{context_.last_rest_up};
    sim::Steering steering_;
    FrameClock clock_;
    std::optional<SimPresenter> presenter_;
    std::optional<render::LevelScene> scene_;
    int shown_revision_ = 0;
    std::vector<Tool> tools_ = make_tools();
    std::size_t tool_ = 0;
    std::size_t prize_ = 0;
    ToolStroke stroke_;
    HandInput hand_;
    /// The commands for the next tick, since not every frame has a tick.
    std::vector<level::TickCommand> pending_;
    bool by_motion_ = false;
    bool using_tool_ = false;
};

}  // namespace

ScreenPointer sandbox_screen(AppContext& context) {
    return std::make_unique<SandboxScreen>(context);
}

}  // namespace slosh::app

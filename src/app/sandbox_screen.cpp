#include "screens.h"
#include "slosh/app/frame_clock.h"

#include <algorithm>

namespace slosh {
namespace {

// One button of the sandbox's toolbar.
struct Tool {
    enum class Job : std::uint8_t { pour, wall, drop, erase, tilt, clear, leave };

    Job job;
    std::string_view name;
    Icon icon;
    std::uint8_t subject = 0;  ///< The material to pour, or the type of body to drop.
    std::uint32_t colour = 0xF7F1E5;
};

constexpr std::array<Tool, Layout::tool_count> tools{{{Tool::Job::pour, "Water", Icon::drop, kind::water},
                                                      {Tool::Job::pour, "Oil", Icon::drop, kind::oil},
                                                      {Tool::Job::pour, "Honey", Icon::drop, kind::honey},
                                                      {Tool::Job::pour, "Mercury", Icon::drop, kind::mercury},
                                                      {Tool::Job::pour, "Lava", Icon::drop, kind::lava},
                                                      {Tool::Job::pour, "Steam", Icon::drop, kind::steam},
                                                      {Tool::Job::pour, "Fire", Icon::drop, kind::fire},
                                                      {Tool::Job::drop, "Cork", Icon::ball, 0, 0xED944D},
                                                      {Tool::Job::drop, "Crate", Icon::crate, 1, 0xED944D},
                                                      {Tool::Job::drop, "Rock", Icon::ball, 2, 0x99A8BD},
                                                      {Tool::Job::wall, "Wall", Icon::pencil},
                                                      {Tool::Job::erase, "Erase", Icon::eraser},
                                                      {Tool::Job::tilt, "Tilt", Icon::finger},
                                                      {Tool::Job::clear, "Clear", Icon::restart},
                                                      {Tool::Job::leave, "Back", Icon::back}}};

constexpr std::array<std::string_view, 5> tool_advice{
    "Press and hold on the board to pour", "Draw a wall on the board", "Press on the board to drop it",
    "Rub out liquid, walls and things", "Drag sideways to tilt"};

// Returns a size for the tank with the aspect ratio of the available viewport.
Vec2 sandbox_size(const Layout& layout) {
    constexpr float area = 42;
    const float aspect =
        std::clamp(layout.stage.size().x / std::max(layout.stage.size().y, 1.0f), 0.55f, 2.1f);
    return glm::round(10.0f * glm::sqrt(area * Vec2(aspect, 1 / aspect))) / 10.0f;
}

// The sandbox tank, in which the player pours liquids, draws walls and drops bodies.
class SandboxScreen final : public Screen {
public:
    explicit SandboxScreen(Studio& studio)
        : studio_(studio),
          sandbox_(studio.sandbox ? *studio.sandbox
                                  : studio.sandbox.emplace(sandbox_size(layout()), studio.liquid_options())),
          steering_(level()) {
        show();
    }

    std::string title() const override { return "Tank"; }

    void update(const Actions& actions, double seconds) override {
        if (actions.command == Command::back) studio_.close();
        paused_ = actions.interrupted || (paused_ ? !actions.has_any() : actions.command == Command::pause);
        by_motion_ = steers_by_motion(actions, studio_.settings());
        const Tool& tool = tools.at(tool_);
        const Intent intent = intent_of(actions, tool.job == Tool::Job::tilt && !ui.owns_pointer(), layout(),
                                        studio_.settings(), level());
        const bool works = actions.pointer.down && !ui.owns_pointer();
        const Vec2 at = to_board(to_clip(), actions.pointer.at * layout().point, layout());

        for (int ticks = clock_.advance(paused_ ? 0 : seconds, studio_.speed()); ticks > 0; --ticks) {
            if (works && tool.job == Tool::Job::pour) sandbox_.pour(tool.subject, at);
            if (works && tool.job == Tool::Job::erase) sandbox_.soak(at);
            sandbox_.tick(steering_.step(intent));
            spectacle_->advance(sandbox_.simulation(), steering_.tilt());
        }
        spectacle_->blend(clock_.blend(), Steering(steering_).step(intent));
        studio_.sound(spectacle_->take_sounds());

        if ((!works || actions.pointer.pressed) && !stroke_.empty())
            sandbox_.add_wall(std::exchange(stroke_, {}));
        if (works && tool.job == Tool::Job::wall) stroke_.push_back(at);
        if (works && tool.job == Tool::Job::erase) sandbox_.erase(at);
        if (works && tool.job == Tool::Job::drop && actions.pointer.pressed)
            sandbox_.add_body(static_cast<Sandbox::Thing>(tool.subject), at);
        if (sandbox_.edition() != edition_shown_) show();
    }

    bool draw() override {
        studio_.draw(*scene_, sandbox_.simulation(), spectacle_->moment(),
                     {.chapter = "", .dress = Dress::sandbox, .manner = {.still = by_motion_}});
        return true;
    }

    void offer(const Page& page) override {
        show_hand(page.canvas);
        const Tool::Job job = tools.at(tool_).job;
        const bool full = job == Tool::Job::pour && sandbox_.is_full();
        page.canvas.text(paused_ ? "Paused"
                         : full  ? "It is full. Erase some, or clear it"
                                 : tool_advice.at(static_cast<std::size_t>(job)),
                         {page.layout.size.x / 2, 27},
                         {15, full ? palette::amber : palette::mist, Weight::medium, 0.5f});
        draw_plate(page.canvas, layout().menu.grown(2));
        for (std::size_t i = 0; i < tools.size(); ++i) {
            if (!offer_tool(page, i)) continue;
            if (tools.at(i).job == Tool::Job::clear) clear();
            if (tools.at(i).job == Tool::Job::leave) studio_.close();
            if (tools.at(i).job < Tool::Job::clear) tool_ = i;
        }
    }

private:
    Layout layout() const { return studio_.layout(Dress::sandbox); }
    const Level& level() const { return sandbox_.simulation().level(); }

    glm::mat4 to_clip() const {
        return board_to_clip(
            level(), by_motion_ || studio_.manner().still ? Tilt(0) : spectacle_->moment().tilt, layout());
    }

    void show() {
        edition_shown_ = sandbox_.edition();
        spectacle_.emplace(sandbox_.simulation(), steering_.tilt(), &studio_.profiler);
        scene_.emplace(sandbox_.simulation(), 0.6f);
    }

    void clear() {
        sandbox_ = Sandbox(sandbox_size(layout()), studio_.liquid_options());
        show();
    }

    void show_hand(Canvas& canvas) const {
        const glm::mat4 transform = to_clip();
        const Layout sheet = layout();
        const auto on_screen = [&](Vec2 point) { return to_window(transform, point, sheet) / sheet.point; };
        const float metre = glm::distance(on_screen({0, 0}), on_screen({1, 0}));
        Stroke{stroke_, 0}.for_each_segment([&](Vec2 from, Vec2 to) {
            canvas.line(on_screen(from), on_screen(to), Sandbox::wall_radius * metre, palette::cream);
        });
        if (tools.at(tool_).job == Tool::Job::erase && ui.pointer().down && !ui.owns_pointer())
            canvas.ring(ui.pointer().at, Sandbox::eraser_radius * metre, 2, palette::cream);
    }

    bool offer_tool(const Page& page, std::size_t index) {
        const Tool& tool = tools.at(index);
        const Box box = layout().button(index, tools.size());
        const Spot spot = ui.spot(box, Ui::Kind::pointed);
        if (spot.lit || index == tool_) page.canvas.box(box.grown(-2), 12, palette::glass);
        if (index == tool_) page.canvas.outline(box.grown(-2), 12, 2, palette::mint);
        draw_icon(page.canvas, tool.icon, box.centre() - Vec2(0, 8),
                  rgb(tool.job == Tool::Job::pour ? level().liquids[tool.subject].colour : tool.colour));
        page.canvas.text(tool.name, box.centre() + Vec2(0, 20),
                         {12, index == tool_ ? palette::cream : palette::mist, Weight::medium, 0.5f});
        return spot.clicked;
    }

    Studio& studio_;
    Sandbox& sandbox_;
    Steering steering_;
    FrameClock clock_;
    std::optional<Spectacle> spectacle_;
    std::optional<Scene> scene_;
    int edition_shown_ = 0;
    std::size_t tool_ = 0;
    std::vector<Vec2> stroke_;  ///< The points of the wall that is being drawn.
    bool by_motion_ = false;
    bool paused_ = false;
};

}  // namespace

ScreenPointer sandbox_screen(Studio& studio) {
    return std::make_unique<SandboxScreen>(studio);
}

}  // namespace slosh

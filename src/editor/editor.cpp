#include "slosh/editor/editor.h"

#include "dialogs.h"
#include "drawing_hand.h"
#include "filing.h"
#include "inspector.h"
#include "moving_hand.h"
#include "orders.h"
#include "overlay.h"
#include "panes.h"
#include "slosh/app/window.h"

#include <SDL.h>

namespace slosh {
namespace {

constexpr double seconds_between_minding = 0.5;
constexpr double seconds_unseen = 0.3;

/// Runs the editor's main loop: it reads input, lays out the panels, commits edits and draws.
class Editor {
public:
    Editor(const std::filesystem::path& data, Desk desk)
        : bench_{data, std::move(desk)}, gui_(data, bench_.game.window().density()) {
        settle_in(bench_);
    }

    void run() {
        while (!bench_.done) frame();
        bench_.game.quit();
    }

private:
    bool is_at_work() const { return mover_.is_at_work() || drawer_.is_at_work(); }

    void frame() {
        const bool typing = ImGui::GetIO().WantTextInput;
        const News news = gui_.begin();
        heed(news, typing);
        lay_out();
        dialogs_.show();
        const bool busy = mover_.is_at_work() || (ImGui::IsAnyItemActive() && !board_is_active_);
        if (!busy || news.terminated || bench_.visit) settle();
        bench_.preview.update(bench_.desk.draft(), busy && !ImGui::GetIO().WantTextInput);
        if (!busy) bench_.attempt([&] { bench_.prover.update(bench_.preview.level()); });
        ImGui::Render();
        // Each frame handles only one key or click. Drawing is skipped while more are waiting, so that a slow
        // renderer does not make input lag.
        if (!Gui::is_behind() || ImGui::GetTime() > shown_ + seconds_unseen) present();
        if (const std::function<void()> visit = std::exchange(bench_.visit, {})) {
            SDL_StopTextInput();
            visit();
            gui_.let_go();
        }
        if (!news.terminated && !bench_.game.has_quit()) return;
        if (!bench_.desk.is_saved()) {
            bench_.desk.shelter();  // If this write fails, the program ends with that error instead.
            fmt::print(stderr,
                       "The level is not saved. Your changes will be there when you edit it again.\n");
        }
        bench_.done = true;
    }

    void heed(const News& news, bool typing) {
        if (news.closed) carry_out(order_named("Quit"), bench_);
        if (!news.dropped_file.empty() && !is_at_work())
            bench_.attempt([&] { open_file(bench_, news.dropped_file); });
        const int key = news.stroke.key;
        if (bench_.question != Question::none) {
            if (key == SDLK_ESCAPE || key == SDLK_F1) bench_.question = Question::none;
        } else if (key == SDLK_ESCAPE && !typing) {
            back_out();
        } else if (drawer_.is_at_work() && key == SDLK_RETURN) {
            drawer_.finish();
        } else if (drawer_.is_at_work() &&
                   (key == SDLK_BACKSPACE || news.stroke == order_named("Undo").stroke)) {
            drawer_.take_back();
        } else if (!mouse_.held) {
            obey(news.stroke, typing);
        }
    }

    void obey(Keystroke stroke, bool typing) {
        for (const Order& order : orders()) {
            if (order.stroke != stroke || (typing && order.menu != "File" && order.menu != "Prove")) continue;
            if (order.menu != "View") drawer_.wind_up();
            bench_.preview.update(bench_.desk.draft(), false);
            carry_out(order, bench_);
        }
    }

    void back_out() {
        if (is_at_work()) {
            mover_.drop();
            drawer_.drop();
        } else if (bench_.tool != Tool::select) {
            bench_.choose(Tool::select);
        } else {
            bench_.picks.clear();
        }
    }

    void lay_out() {
        const Vec2 size = vec(ImGui::GetIO().DisplaySize);
        const float top = ImGui::GetFrameHeight();
        const Box area{{14.6f * em(), top}, {size.x - 21.5f * em(), size.y - 3.2f * em()}};
        const float split = size.y - std::max(11 * em(), 0.33f * size.y);
        bench_.vantage.set_area(area);
        if (ImGui::BeginMainMenuBar()) {
            show_menus(bench_);
            ImGui::EndMainMenuBar();
        }
        begin_pane("board", area,
                   ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollbar |
                       ImGuiWindowFlags_NoScrollWithMouse);
        work_on_board();
        ImGui::End();
        begin_pane("tools", {{0, top}, {area.low.x, size.y}});
        show_tools(bench_);
        ImGui::End();
        begin_pane("inspector", {{area.high.x, top}, {size.x, split}});
        show_inspector(bench_);
        ImGui::End();
        begin_pane("proof", {{area.high.x, split}, size});
        ImGui::Separator();
        show_proof(bench_);
        ImGui::End();
        begin_pane("status", {{area.low.x, area.high.y}, {area.high.x, size.y}},
                   ImGuiWindowFlags_NoScrollbar);
        show_status();
        ImGui::End();
    }

    void work_on_board() {
        const ImGuiIO& io = ImGui::GetIO();
        Vantage& vantage = bench_.vantage;
        ImGui::SetCursorScreenPos(im(vantage.area.low));
        ImGui::InvisibleButton("board", im(glm::max(vantage.area.size(), 1.0f)),
                               ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                                   ImGuiButtonFlags_MouseButtonMiddle);
        const bool over = ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
        board_is_active_ = ImGui::IsItemActive();
        if (board_is_active_ && (ImGui::IsMouseDown(1) || ImGui::IsMouseDown(2)))
            vantage.middle -= vec(io.MouseDelta) / Vec2(vantage.scale, -vantage.scale);
        if (over && io.MouseWheel != 0) vantage.zoom(std::pow(1.2f, io.MouseWheel), vec(io.MousePos));

        const bool pressed = over && ImGui::IsMouseClicked(0);
        const bool held = (pressed || mouse_.held) && ImGui::IsMouseDown(0);
        const bool dragged =
            !pressed && mouse_.held &&
            (mouse_.dragged || glm::distance(vec(io.MousePos), vec(io.MouseClickedPos[0])) > em() / 4);
        mouse_ = {vantage.to_board(vec(io.MousePos)),
                  0.55f * em() / vantage.scale,
                  over,
                  pressed,
                  pressed && ImGui::IsMouseDoubleClicked(0),
                  held,
                  dragged,
                  mouse_.held && !held,
                  io.KeyShift};
        bench_.pointer = over ? std::optional(mouse_.at) : std::nullopt;
        if (pressed) settle();  // Text that was typed before the click is a separate undo step.
        if (bench_.tool == Tool::select) {
            drawer_.wind_up();
            mover_.follow(mouse_);
        } else {
            drawer_.follow(mouse_);
        }
        draw_overlay(bench_, !is_at_work());
        bench_.tool == Tool::select ? mover_.draw() : drawer_.draw();
    }

    void show_status() const {
        const DVec2 at = bench_.snapped(mouse_.at);
        write(mouse_.over ? fmt::format("{}, {}", at.x, at.y) : "", palette::mist);
        ImGui::SameLine(6.4f * em());
        if (!bench_.message.text.empty())
            return write(bench_.message.text, bench_.message.alarming ? palette::coral : palette::mint);
        write(bench_.tool == Tool::select ? mover_.advice() : std::string(drawer_.advice()), palette::mist);
    }

    // Runs between gestures. It commits the edits as one undo step, polls the file for changes, and
    // autosaves.
    void settle() {
        bench_.attempt([&] {
            bench_.desk.draft().commit();
            const bool due = ImGui::GetTime() > minded_ + seconds_between_minding;
            if (due) {
                minded_ = ImGui::GetTime();
                mind_file(bench_);
            }
            if (!bench_.done &&
                (std::exchange(sheltered_, bench_.desk.draft().edition()) != bench_.desk.draft().edition() ||
                 due))
                bench_.desk.shelter();
        });
        bench_.forget_what_is_gone();
    }

    void present() {
        shown_ = ImGui::GetTime();
        Window& window = bench_.game.window();
        const float density = window.density();
        bench_.preview.draw(bench_.game.renderer(),
                            {bench_.vantage.scale * density, bench_.vantage.to_screen(Vec2(0)) * density},
                            window.size());
        Gui::draw();
        window.present();
        window.set_title(fmt::format("Slosh: {} ({})", bench_.root()["name"].as_text(),
                                     bench_.desk.is_saved() ? "editing" : "edited"));
    }

    Workbench bench_;
    Gui gui_;
    MovingHand mover_{bench_};
    DrawingHand drawer_{bench_};
    Dialogs dialogs_{bench_};
    Mouse mouse_;
    bool board_is_active_ = false;
    double minded_ = 0;
    double shown_ = 0;
    int sheltered_ = -1;  ///< The document's revision at the last autosave.
};

}  // namespace

void run_editor(const std::filesystem::path& data, const std::filesystem::path& file) {
    Editor(data, desk_for(data, file)).run();
}

}  // namespace slosh

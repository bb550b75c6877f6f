#include "slosh/editor/editor.h"

#include "editor/commands.h"
#include "editor/file_actions.h"
#include "editor/overlay.h"
#include "editor/panels/dialogs.h"
#include "editor/panels/panels.h"
#include "editor/panels/property_panel.h"
#include "editor/tools/draw_tool.h"
#include "editor/tools/select_tool.h"
#include "slosh/app/platform/window.h"

#include <SDL.h>

namespace slosh::editor {
namespace {

constexpr double file_poll_seconds = 0.5;
constexpr double max_seconds_without_present = 0.3;

/// Runs the editor's main loop: it reads input, lays out the panels, commits edits and draws.
class Editor {
public:
    Editor(const std::filesystem::path& data_directory, document::DocumentFile document_file)
        : state_{data_directory, std::move(document_file)},
          gui_(data_directory, state_.app.window().density()) {
        on_loaded(state_);
    }

    Exit run() {
        while (!state_.exit) run_frame();
        state_.app.quit();
        return *state_.exit;
    }

    const std::filesystem::path& file() const { return state_.document_file.file(); }

private:
    bool is_gesture_active() const { return select_tool_.is_active() || draw_tool_.is_active(); }

    void run_frame() {
        const bool typing = ImGui::GetIO().WantTextInput;
        const FrameInput input = gui_.begin_frame(state_.app.renderer().canvas());
        handle_input(input, typing);
        show_panels(input.keystroke.key == SDLK_ESCAPE);
        dialogs_.show();
        const bool busy = select_tool_.is_active() || (ImGui::IsAnyItemActive() && !board_is_active_);
        if (!busy || input.terminated || state_.pending_app_action) commit_edits();
        state_.update_preview(busy && !ImGui::GetIO().WantTextInput);
        if (!busy) state_.run_guarded([&] { state_.tester.update(state_.preview.level()); });
        ImGui::Render();
        // Each frame handles only one key or click. Drawing is skipped while more are waiting, so that a slow
        // renderer does not make input lag.
        if (!Gui::has_pending_events() || ImGui::GetTime() > last_present_time_ + max_seconds_without_present)
            present();
        if (const std::function<void()> action = std::exchange(state_.pending_app_action, {})) {
            SDL_StopTextInput();
            action();
            gui_.release_all();
        }
        if (!input.terminated && !state_.app.has_quit()) return;
        if (!state_.document_file.is_saved()) {
            state_.document_file
                .autosave();  // If this write fails, the program ends with that error instead.
            fmt::print(stderr,
                       "The level is not saved. Your changes will be there when you edit it again.\n");
        }
        state_.exit = Exit::quit;
    }

    void handle_input(const FrameInput& input, bool typing) {
        if (input.closed) execute(quit_command, state_);
        if (!input.dropped_file.empty() && !is_gesture_active())
            state_.run_guarded([&] { open_file(state_, input.dropped_file); });
        const int key = input.keystroke.key;
        if (state_.dialog != DialogKind::none) {
            if (key == SDLK_ESCAPE || key == SDLK_F1) state_.dialog = DialogKind::none;
        } else if (key == SDLK_ESCAPE && !typing) {
            if (!ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) handle_escape();
        } else if (draw_tool_.is_active() && key == SDLK_RETURN) {
            draw_tool_.finish();
        } else if (draw_tool_.is_active() &&
                   (key == SDLK_BACKSPACE || input.keystroke == undo_command.keystroke)) {
            draw_tool_.remove_last_point();
        } else if (!mouse_.held && key != 0) {
            handle_shortcut(input.keystroke, typing);
        }
    }

    void handle_shortcut(Keystroke keystroke, bool typing) {
        for (const EditorCommand& command : editor_commands()) {
            if (command.keystroke != keystroke ||
                (typing && command.menu != "File" && command.menu != "Prove"))
                continue;
            if (command.menu != "View") draw_tool_.finish_or_cancel();
            state_.update_preview(false);
            execute(command, state_);
        }
    }

    void handle_escape() {
        if (is_gesture_active()) {
            select_tool_.cancel();
            draw_tool_.cancel();
        } else if (state_.tool != Tool::select) {
            state_.choose(Tool::select);
        } else if (state_.selection.empty()) {
            state_.close_group();
        } else {
            state_.selection.clear();
        }
    }

    void show_panels(bool closes_menus) {
        const Vec2 size = from_imgui(ImGui::GetIO().DisplaySize);
        const float top = ImGui::GetFrameHeight();
        const Aabb area{{14.6f * em(), top}, {size.x - 21.5f * em(), size.y - 3.2f * em()}};
        const float split = size.y - std::max(11 * em(), 0.33f * size.y);
        state_.camera.set_area(area);
        if (ImGui::BeginMainMenuBar()) {
            show_menus(state_, closes_menus);
            ImGui::EndMainMenuBar();
        }
        begin_panel("board", area,
                    ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollbar |
                        ImGuiWindowFlags_NoScrollWithMouse);
        update_board();
        ImGui::End();
        begin_panel("tools", {{0, top}, {area.low.x, size.y}});
        show_tool_panel(state_);
        ImGui::End();
        begin_panel("inspector", {{area.high.x, top}, {size.x, split}});
        show_property_panel(state_);
        ImGui::End();
        begin_panel("proof", {{area.high.x, split}, size});
        ImGui::Separator();
        show_test_panel(state_);
        ImGui::End();
        begin_panel("status", {{area.low.x, area.high.y}, {area.high.x, size.y}},
                    ImGuiWindowFlags_NoScrollbar);
        show_status();
        ImGui::End();
    }

    void update_board() {
        const ImGuiIO& io = ImGui::GetIO();
        EditorCamera& camera = state_.camera;
        ImGui::SetCursorScreenPos(to_imgui(camera.area.low));
        ImGui::InvisibleButton("board", to_imgui(glm::max(camera.area.size(), 1.0f)),
                               ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                                   ImGuiButtonFlags_MouseButtonMiddle);
        const bool hovered = ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
        board_is_active_ = ImGui::IsItemActive();
        if (board_is_active_ && (ImGui::IsMouseDown(1) || ImGui::IsMouseDown(2)))
            camera.centre -= from_imgui(io.MouseDelta) / Vec2(camera.scale, -camera.scale);
        if (hovered && io.MouseWheel != 0)
            camera.zoom(std::pow(1.2f, io.MouseWheel), from_imgui(io.MousePos));

        const bool pressed = hovered && ImGui::IsMouseClicked(0);
        const bool held = (pressed || mouse_.held) && ImGui::IsMouseDown(0);
        const bool dragged = !pressed && mouse_.held &&
                             (mouse_.dragged || glm::distance(from_imgui(io.MousePos),
                                                              from_imgui(io.MouseClickedPos[0])) > em() / 4);
        mouse_ = {camera.to_board(from_imgui(io.MousePos)),
                  0.55f * em() / camera.scale,
                  hovered,
                  pressed,
                  pressed && ImGui::IsMouseDoubleClicked(0),
                  held,
                  dragged,
                  mouse_.held && !held,
                  io.KeyShift};
        state_.pointer = hovered ? std::optional(mouse_.position) : std::nullopt;
        if (pressed) commit_edits();  // Text that was typed before the click is a separate undo step.
        if (state_.tool == Tool::select) {
            draw_tool_.finish_or_cancel();
            select_tool_.update(mouse_);
        } else {
            state_.run_guarded([&] { draw_tool_.update(mouse_); });
        }
        draw_overlay(state_, !is_gesture_active());
        state_.tool == Tool::select ? select_tool_.draw() : draw_tool_.draw();
    }

    void show_status() const {
        const DVec2 at = state_.snapped(mouse_.position);
        show_text(mouse_.hovered ? fmt::format("{}, {}", at.x, at.y) : "", render::palette::mist);
        ImGui::SameLine(6.4f * em());
        if (!state_.message.text.empty())
            return show_text(state_.message.text,
                             state_.message.is_warning ? render::palette::coral : render::palette::mint);
        show_text(state_.tool == Tool::select ? select_tool_.hint() : std::string(draw_tool_.hint()),
                  render::palette::mist);
    }

    // Runs between gestures. It commits the edits as one undo step, polls the file for changes, and
    // autosaves.
    void commit_edits() {
        state_.run_guarded([&] {
            state_.sync_group();
            state_.document_file.document().commit();
            const bool poll_due = ImGui::GetTime() > last_poll_time_ + file_poll_seconds;
            if (poll_due) {
                last_poll_time_ = ImGui::GetTime();
                poll_file(state_);
            }
            if (!state_.exit &&
                (std::exchange(autosaved_revision_, state_.document_file.document().revision()) !=
                     state_.document_file.document().revision() ||
                 poll_due))
                state_.document_file.autosave();
        });
        state_.prune_selection();
    }

    void present() {
        last_present_time_ = ImGui::GetTime();
        app::Window& window = state_.app.window();
        const float density = window.density();
        state_.preview.draw(state_.app.renderer(),
                            {state_.camera.scale * density, state_.camera.to_screen(Vec2(0)) * density},
                            window.size());
        Gui::draw();
        window.present();
        window.set_title(fmt::format("Slosh: {} ({})", state_.root()["name"].as_text(),
                                     state_.document_file.is_saved() ? "editing" : "edited"));
    }

    EditorState state_;
    Gui gui_;
    SelectTool select_tool_{state_};
    DrawTool draw_tool_{state_};
    Dialogs dialogs_{state_};
    MouseState mouse_;
    bool board_is_active_ = false;
    double last_poll_time_ = 0;
    double last_present_time_ = 0;
    int autosaved_revision_ = -1;  ///< The document's revision at the last autosave.
};

}  // namespace

Exit run_editor(const std::filesystem::path& data_directory, std::filesystem::path& file) {
    Editor editor(data_directory, open_document_file(data_directory, file));
    const Exit exit = editor.run();
    file = editor.file();
    return exit;
}

}  // namespace slosh::editor

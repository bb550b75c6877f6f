#include "editor/commands.h"

#include "editor/arrange.h"
#include "editor/file_actions.h"
#include "editor/playtest.h"
#include "slosh/document/clipboard.h"
#include "slosh/document/goal_shares.h"
#include "slosh/document/handles.h"
#include "slosh/level/json/lossless_json.h"
#include "slosh/level/shape_path.h"

#include <SDL.h>

#include <algorithm>

namespace slosh::editor {
namespace {

constexpr double degrees_per_key_press = 15;

bool has_selection(const EditorState& state) {
    return !state.selection.empty();
}

bool has_several(const EditorState& state) {
    return state.selection.size() > 1;
}

bool is_level_valid(const EditorState& state) {
    return state.preview.level() != nullptr;
}

bool can_audit(const EditorState& state) {
    return is_level_valid(state) && !state.tester.is_searching();
}

bool can_solve(const EditorState& state) {
    return can_audit(state) && !state.preview.level()->goals.empty();
}

bool has_trace(const EditorState& state) {
    return state.trace() != nullptr;
}

bool has_winning_run(const EditorState& state) {
    return has_trace(state) && state.trace()->run.outcome == level::Outcome::won;
}

bool is_copy_selected(const EditorState& state) {
    return state.selection.size() == 1 && state.selection.front().list == "copies";
}

bool can_join(const EditorState& state) {
    return state.selection.size() > 1 &&
           std::all_of(state.selection.begin(), state.selection.end(), [&](const document::ElementRef& ref) {
               const level::Node& element = *ref.find_in(state.root());
               return ref.list == state.selection.front().list &&
                      (level::shape_path_in(element) || element.find("shapes") != nullptr);
           });
}

void copy_selection(EditorState& state) {
    SDL_SetClipboardText(
        level::write_json(document::copy_to_clipboard(state.root(), state.selection)).c_str());
}

void remove_selection(EditorState& state) {
    document::remove_elements(state.edit(), std::exchange(state.selection, {}));
}

void paste_with_offset(EditorState& state, const level::Node& fragment) {
    state.selection = document::paste(state.edit(), fragment, DVec2(3, -3) * state.grid_size);
    state.tool = Tool::select;
    if (const level::Level* const level = state.preview.valid_part();
        level != nullptr && document::goals_need_too_much(state.root(), *level))
        state.share_selected_goals();
}

void paste_clipboard(EditorState& state) {
    const std::unique_ptr<char, void (*)(void*)> text(SDL_GetClipboardText(), SDL_free);
    const level::Node fragment = level::parse_json(text.get(), "the clipboard");
    if (document::all_elements(fragment).empty())
        return state.set_message(R"(The clipboard has no things. It needs lists, as in {"walls": […]}.)",
                                 true);
    paste_with_offset(state, fragment);
    state.update_preview(true);
    if (state.pointer)
        state.transform_selection({rounded(
            glm::round((DVec2(*state.pointer) - state.pivot()) / state.grid_size) * state.grid_size, 3)});
}

// From a menu or a button, the place has yet to be chosen.
void play_from_pointer(EditorState& state) {
    state.pointer ? play_from(state, *state.pointer) : state.choose(Tool::play_from);
}

template <Exit exit>
void leave(EditorState& state) {
    confirm_unsaved_changes(state, [](EditorState& current) { current.exit = exit; });
}

void open_dialog(EditorState& state, DialogKind dialog) {
    state.dialog = dialog;
    state.continuation = {};
}

template <Tool chosen>
void choose_tool(EditorState& state) {
    state.choose(chosen);
}

template <std::size_t index>
void choose_template(EditorState& state) {
    state.choose(document::element_templates()[index]);
}

template <int x, int y>
void nudge(EditorState& state) {
    state.transform_selection({DVec2(x, y) * (state.snap_enabled ? state.grid_size : 0.01)});
}

template <int direction>
void rotate_selection(EditorState& state) {
    state.transform_selection(
        level::Placement::about(state.pivot(), direction * degrees_per_key_press, false));
}

template <int degrees>
void mirror_selection(EditorState& state) {
    state.transform_selection(level::Placement::about(state.pivot(), degrees, true));
}

template <int percent>
void scale_selection(EditorState& state) {
    state.transform_selection(level::Placement::about(state.pivot(), 0, false, percent / 100.0));
}

template <int axis, int halves>
void align(EditorState& state) {
    align_selection(state, axis, halves / 2.0f);
}

}  // namespace

constexpr EditorCommand quit_command{"File", "Quit", {'q', true}, leave<Exit::quit>};
constexpr EditorCommand undo_command{
    "Edit",
    "Undo",
    {'z', true},
    [](EditorState& state) { state.document_file.document().undo(); },
    [](const EditorState& state) { return state.document_file.document().can_undo(); }};
constexpr EditorCommand play_command{"Prove", "Play", {SDLK_F5}, play_level};
constexpr EditorCommand play_from_command{
    "Prove", "Play from here", {SDLK_F5, false, true}, play_from_pointer};
constexpr EditorCommand edit_group_command{
    "Arrange",
    "Edit the group",
    {SDLK_RETURN},
    [](EditorState& state) { state.enter_group(document::ElementRef(state.selection.front())); },
    is_copy_selected};
constexpr EditorCommand solve_command{"Prove",
                                      "Solve",
                                      {SDLK_F6},
                                      [](EditorState& state) { state.tester.solve(*state.preview.level()); },
                                      can_solve};
constexpr EditorCommand audit_command{"Prove",
                                      "Audit",
                                      {SDLK_F7},
                                      [](EditorState& state) { state.tester.audit(*state.preview.level()); },
                                      can_audit};
constexpr EditorCommand watch_command{"Prove", "Watch the run", {SDLK_F8}, watch_run, has_trace};
constexpr EditorCommand keep_command{
    "Prove", "Keep as the solution", {'k', true}, save_solution, has_winning_run};

namespace {

template <Tool tool>
constexpr ToolCommand tool_command(const char* name, int key) {
    return {tool, {"", name, {key}, choose_tool<tool>}};
}

constexpr std::array all_tool_commands{
    tool_command<Tool::select>("Select", 'v'), tool_command<Tool::wire>("Wire", 'w'),
    tool_command<Tool::rope>("Rope", 'o'),     tool_command<Tool::rect>("Rect", 'r'),
    tool_command<Tool::circle>("Circle", 'c'), tool_command<Tool::polygon>("Polygon", 'g'),
    tool_command<Tool::line>("Line", 'l'),     tool_command<Tool::curve>("Curve", 'p'),
    tool_command<Tool::fill>("Fill", 'i')};

constexpr EditorCommand other_commands[] = {
    {"File", "New", {'n', true}, [](EditorState& state) { open_file(state, {}); }},
    {"File",
     "Open or import…",
     {'o', true},
     [](EditorState& state) { open_dialog(state, DialogKind::open); }},
    {"File", "Save", {'s', true}, [](EditorState& state) { save(state); }},
    {"File",
     "Save as…",
     {'s', true, true},
     [](EditorState& state) { open_dialog(state, DialogKind::save_as); }},
    {"File", "Go to the game", {}, leave<Exit::to_game>},
    quit_command,
    undo_command,
    {"Edit",
     "Redo",
     {'y', true},
     [](EditorState& state) { state.document_file.document().redo(); },
     [](const EditorState& state) { return state.document_file.document().can_redo(); }},
    {"", "Redo too", {'z', true, true}, [](EditorState& state) { state.document_file.document().redo(); }},
    {"Edit",
     "Cut",
     {'x', true},
     [](EditorState& state) {
         copy_selection(state);
         remove_selection(state);
     },
     has_selection},
    {"Edit", "Copy", {'c', true}, copy_selection, has_selection},
    {"Edit", "Paste", {'v', true}, paste_clipboard},
    {"Edit",
     "Duplicate",
     {'d', true},
     [](EditorState& state) {
         paste_with_offset(state, document::copy_to_clipboard(state.root(), state.selection));
     },
     has_selection},
    {"Edit", "Delete", {SDLK_DELETE}, remove_selection, has_selection},
    {"", "Delete too", {SDLK_BACKSPACE}, remove_selection, has_selection},
    {"Edit",
     "Select all",
     {'a', true},
     [](EditorState& state) {
         state.selection = document::all_elements(state.root());
         std::erase_if(state.selection,
                       [&](const document::ElementRef& ref) { return state.is_locked(ref); });
         state.choose(Tool::select);
     }},
    {"Edit",
     "Hide while editing",
     {'h'},
     [](EditorState& state) { mark_selection(state, "hidden"); },
     has_selection},
    {"Edit", "Show all", {'h', false, true}, [](EditorState& state) { unmark_all(state, "hidden"); }},
    {"Edit", "Lock", {'l', true}, [](EditorState& state) { mark_selection(state, "locked"); }, has_selection},
    {"Edit", "Unlock all", {'l', true, true}, [](EditorState& state) { unmark_all(state, "locked"); }},
    {"Arrange", "Turn left", {'q'}, rotate_selection<1>, has_selection},
    {"Arrange", "Turn right", {'e'}, rotate_selection<-1>, has_selection},
    {"Arrange", "Mirror", {'m'}, mirror_selection<0>, has_selection},
    {"Arrange", "Flip over", {'m', false, true}, mirror_selection<180>, has_selection},
    {"Arrange", "Larger", {']'}, scale_selection<125>, has_selection},
    {"Arrange", "Smaller", {'['}, scale_selection<80>, has_selection},
    {"Arrange",
     "Make curves",
     {'b'},
     [](EditorState& state) {
         for (const document::ElementRef& ref : state.selection)
             document::convert_to_curves(*ref.find_in(state.edit()));
     },
     has_selection},
    {"Arrange",
     "Join into one",
     {'j', true},
     [](EditorState& state) { state.selection = {document::join_elements(state.edit(), state.selection)}; },
     can_join},
    {"Arrange",
     "Make a group",
     {'g', true},
     [](EditorState& state) {
         state.selection = {document::make_group(state.edit(), state.selection, state.pivot())};
     },
     has_selection},
    {"Arrange",
     "Break up the copy",
     {'g', true, true},
     [](EditorState& state) {
         state.selection = document::ungroup(state.edit(), state.selection.front().index);
     },
     is_copy_selected},
    edit_group_command,
    {"Align", "Left edges", {SDLK_LEFT, true}, align<0, 0>, has_several},
    {"Align", "Right edges", {SDLK_RIGHT, true}, align<0, 2>, has_several},
    {"Align", "Tops", {SDLK_UP, true}, align<1, 2>, has_several},
    {"Align", "Bottoms", {SDLK_DOWN, true}, align<1, 0>, has_several},
    {"Align", "In a column", {}, align<0, 1>, has_several},
    {"Align", "In a row", {}, align<1, 1>, has_several},
    {"Align",
     "Even gaps across",
     {},
     [](EditorState& state) { space_selection_evenly(state, 0); },
     has_several},
    {"Align",
     "Even gaps down",
     {},
     [](EditorState& state) { space_selection_evenly(state, 1); },
     has_several},
    {"View",
     "Fit the board",
     {'f'},
     [](EditorState& state) {
         state.camera.pending_fit = {Vec2(0), state.preview.size()};
     }},
    {"View",
     "Zoom in",
     {'='},
     [](EditorState& state) { state.camera.zoom(1.4f, state.camera.area.centre()); }},
    {"View",
     "Zoom out",
     {'-'},
     [](EditorState& state) { state.camera.zoom(1 / 1.4f, state.camera.area.centre()); }},
    {"View", "Snap, or not", {'s'}, [](EditorState& state) { state.snap_enabled = !state.snap_enabled; }},
    {"View",
     "Show the liquid's path, or not",
     {'t'},
     [](EditorState& state) { state.show_trace = !state.show_trace; }},
    {"View", "Keys", {SDLK_F1}, [](EditorState& state) { open_dialog(state, DialogKind::shortcuts); }},
    play_command,
    play_from_command,
    solve_command,
    audit_command,
    watch_command,
    keep_command,
    {"", "Wall", {'1'}, choose_template<0>},
    {"", "Pool", {'2'}, choose_template<1>},
    {"", "Body", {'3'}, choose_template<2>},
    {"", "Drain", {'4'}, choose_template<3>},
    {"", "Goal", {'5'}, choose_template<4>},
    {"", "Left", {SDLK_LEFT}, nudge<-1, 0>, has_selection},
    {"", "Right", {SDLK_RIGHT}, nudge<1, 0>, has_selection},
    {"", "Up", {SDLK_UP}, nudge<0, 1>, has_selection},
    {"", "Down", {SDLK_DOWN}, nudge<0, -1>, has_selection},
};

}  // namespace

std::string EditorCommand::key_name() const {
    if (keystroke.key == 0) return "";
    return fmt::format("{}{}{}", keystroke.control ? "Ctrl+" : "", keystroke.shift ? "Shift+" : "",
                       SDL_GetKeyName(keystroke.key));
}

std::span<const EditorCommand> editor_commands() {
    static const std::vector<EditorCommand> all = [] {
        std::vector<EditorCommand> commands(std::begin(other_commands), std::end(other_commands));
        for (const ToolCommand& tool : all_tool_commands) commands.push_back(tool.command);
        return commands;
    }();
    return all;
}

std::span<const ToolCommand> tool_commands() {
    return all_tool_commands;
}

void execute(const EditorCommand& command, EditorState& state) {
    if (!command.can_run(state)) return;
    state.message = {};
    state.run_guarded([&] { command.run(state); });
    state.prune_selection();
}

void show_shortcuts() {
    constexpr std::pair<const char*, const char*> keys[] = {
        {"1 to 5", "Wall, pool, body, drain, goal"},
        {"R, C, G, L, P, I", "Rectangle, circle, polygon, line, curve, fill"},
        {"V, W, O", "Select, wire, rope"},
        {"Escape", "Drop what is being drawn; then the tool; then the selection; then the group"},
        {"Arrows", "Move what is selected by one step of the grid"},
        {"Shift", "Add to the selection; keep a move straight"},
        {"Ctrl", "While it is held, snapping is the other way"},
        {"Right button, wheel", "Pan, and zoom"},
    };
    for (const auto& [key, description] : keys) {
        show_text(key, render::palette::mist);
        ImGui::SameLine(10 * em());
        show_text(description);
    }
    show_text("The menus show the rest.", render::palette::mist);
}

}  // namespace slosh::editor

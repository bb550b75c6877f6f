#pragma once

#include "editor/background_tester.h"
#include "editor/preview.h"
#include "slosh/app/app.h"
#include "slosh/document/document_file.h"
#include "slosh/document/open_group.h"
#include "slosh/document/palette.h"
#include "slosh/document/parts.h"
#include "slosh/document/schema.h"
#include "slosh/editor/editor.h"

namespace slosh::editor {

enum class Tool : std::uint8_t {
    select,
    wire,
    rope,
    part,
    play_from,
    fill,
    rect,
    circle,
    polygon,
    line,
    curve
};

/// Maps between the board and the screen. The screen's y axis points down.
struct EditorCamera {
    Aabb area;  ///< The part of the screen between the panels.
    Vec2 centre{0};
    float scale = 100;
    std::optional<Aabb> pending_fit;  ///< The view will be fitted to this box once `area` is known.

    Vec2 to_screen(Vec2 point) const { return area.centre() + (point - centre) * Vec2(scale, -scale); }
    Vec2 to_board(Vec2 screen_point) const {
        return centre + (screen_point - area.centre()) / Vec2(scale, -scale);
    }

    void set_area(const Aabb& box);
    void zoom(float factor, Vec2 anchor);
};

/// Says which modal dialog is open.
enum class DialogKind : std::uint8_t { none, open, save_as, replace, unsaved, conflict, shortcuts };

/// The state that all tools, panels and commands of the editor share.
struct EditorState {
    std::filesystem::path data_directory;
    document::DocumentFile document_file;
    document::Schema schema{};
    std::vector<document::Part> parts = document::read_parts(data_directory);
    app::App app{data_directory, app::App::Idle()};
    Preview preview{};
    BackgroundTester tester{};
    EditorCamera camera{};

    document::ElementRefs selection{};
    Tool tool = Tool::select;
    std::array<Tool, 2> last_shape_tools{Tool::line,
                                         Tool::rect};  ///< The last tools used for walls and for the rest.
    std::optional<Vec2> pointer{};                     ///< It is empty unless the mouse is over the board.
    const document::ElementTemplate* element_template = document::element_templates().data();
    document::Part part = document::Part();  // GCC 12 warns wrongly of braces here.
    std::string liquid = "water";
    double line_width = 0.2;
    double grid_size = 0.1;
    bool snap_enabled = true;
    bool show_trace = true;

    DialogKind dialog = DialogKind::none;
    std::function<void(EditorState&)> continuation{};  ///< This runs once the dialog is answered.
    std::function<void()> pending_app_action{};        ///< The App runs this in the window after the frame.
    bool has_conflict = false;
    std::optional<Exit> exit{};
    render::Note message{};

    std::optional<document::OpenGroup> open_group{};
    bool has_edited_group = false;
    int group_revision = -1;  ///< The document's revision that the open group matches.

    // These return what the tools work on: the open group, or else the level.
    const level::Node& root() const {
        return open_group ? open_group->contents() : document_file.document().root();
    }
    level::Node& edit();

    void enter_group(const document::ElementRef& copy);
    void close_group();

    /// Stores the edits of the open group in the document, or else loads the document's changes into it.
    void sync_group();
    void update_preview(bool dragging);

    bool is_shape_tool() const { return tool >= Tool::fill; }
    bool is_locked(const document::ElementRef& ref) const;
    bool is_selected(const document::ElementRef& ref) const;

    /// Returns the trace of the current run on the level as it is now, or null if there is none.
    const qa::FlowTrace* trace() const {
        return preview.level() != nullptr ? tester.trace_for(preview.digest()) : nullptr;
    }

    /// Snaps a point to the grid if snapping is on. Holding Ctrl inverts that setting.
    DVec2 snapped(DVec2 point) const;

    /// Deselects the elements that no longer exist, for example after an undo.
    void prune_selection();

    void choose(Tool chosen);
    void choose(const document::ElementTemplate& chosen);

    /// Returns the centre of the selection's bounds.
    DVec2 pivot() const;
    void transform_elements(const document::ElementRefs& elements, const level::Placement& placement);
    void transform_selection(const level::Placement& placement) { transform_elements(selection, placement); }

    /// Gives the selected goals needs that leave the level winnable.
    void share_selected_goals();

    /// Runs `work`. If it throws an Error, the error is shown in the status bar.
    void run_guarded(const std::function<void()>& work);

    void set_message(std::string text, bool is_warning = false) { message = {std::move(text), is_warning}; }
};

/// Returns the cause of a problem, worded for a user of the editor's tools and not of a text editor.
std::string describe_problem(const level::Problem& problem);

/// Returns a label for an element, such as "bodies[2] cork".
std::string element_label(const document::ElementRef& ref, const level::Node& root);

}  // namespace slosh::editor

#pragma once

#include "preview.h"
#include "prover.h"
#include "slosh/app/game.h"
#include "slosh/draft/desk.h"
#include "slosh/draft/kit.h"
#include "slosh/draft/schema.h"

namespace slosh {

enum class Tool : std::uint8_t { select, wire, rope, rect, circle, polygon, line, curve };

/// Maps between the board and the screen. The screen's y axis points down.
struct Vantage {
    Box area;  ///< The part of the screen between the panels.
    Vec2 middle{0};
    float scale = 100;
    std::optional<Box> wanted;  ///< The view will be fitted to this box once `area` is known.

    Vec2 to_screen(Vec2 point) const { return area.centre() + (point - middle) * Vec2(scale, -scale); }
    Vec2 to_board(Vec2 place) const { return middle + (place - area.centre()) / Vec2(scale, -scale); }

    void set_area(const Box& box);
    void zoom(float factor, Vec2 about);
};

/// Says which modal dialog is open.
enum class Question : std::uint8_t { none, open, save_as, unsaved, conflict, keys };

/// The state that all tools, panels and commands of the editor share.
struct Workbench {
    std::filesystem::path data;
    Desk desk;
    Schema schema{level_schema_in(data)};
    Game game{data, Game::Idle()};
    Preview preview{};
    Prover prover{};
    Vantage vantage{};

    Picks picks{};
    Tool tool = Tool::select;
    std::array<Tool, 2> pens{Tool::line, Tool::rect};  ///< The last tools used for walls and for the rest.
    std::optional<Vec2> pointer{};                     ///< It is empty unless the mouse is over the board.
    const Stencil* stencil = stencils().data();
    std::string liquid = "water";
    double width = 0.2;
    double grid = 0.1;
    bool snaps = true;
    bool shows_trail = true;

    Question question = Question::none;
    std::function<void(Workbench&)> then{};  ///< This runs once the dialog is answered.
    std::function<void()> visit{};           ///< The App runs this in the window after the frame.
    bool conflicted = false;
    bool done = false;
    Note message{};

    const Node& root() const { return desk.draft().root(); }
    Node& edit() { return desk.draft().edit(); }
    bool draws() const { return tool >= Tool::rect; }
    bool is_picked(const Pick& pick) const;

    /// Returns the trace of the current run on the level as it is now, or null if there is none.
    const FlowTrace* trail() const {
        return preview.level() != nullptr ? prover.trail_on(preview.digest()) : nullptr;
    }

    /// Snaps a point to the grid if snapping is on. Holding Ctrl inverts that setting.
    DVec2 snapped(DVec2 point) const;

    /// Deselects the elements that no longer exist, for example after an undo.
    void forget_what_is_gone();

    void choose(Tool chosen);
    void choose(const Stencil& chosen);

    /// Returns the centre of the selection's bounds.
    DVec2 pivot() const;
    void move_picked(const Placement& placement);

    /// Runs `work`. If it throws an Error, the error is shown in the status bar.
    void attempt(const std::function<void()>& work);

    void say(std::string text, bool alarming = false) { message = {std::move(text), alarming}; }
};

/// Returns the cause of a problem, worded for a user of the editor's tools and not of a text editor.
std::string cause_of(const Problem& problem);

/// Returns a label for an element, such as "bodies[2] cork".
std::string name_of(const Pick& pick, const Node& root);

}  // namespace slosh

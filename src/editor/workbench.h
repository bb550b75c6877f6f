#pragma once

#include "preview.h"
#include "prover.h"
#include "slosh/app/game.h"
#include "slosh/draft/desk.h"
#include "slosh/draft/kit.h"
#include "slosh/draft/schema.h"

namespace slosh {

enum class Tool : std::uint8_t { select, wire, rope, rect, circle, polygon, line, curve };

/// Which part of the board shows. The screen's y points down.
struct Vantage {
    Box area;  ///< Of the screen, between the panes.
    Vec2 middle{0};
    float scale = 100;
    std::optional<Box> wanted;  ///< To be fitted, once the area is known.

    Vec2 to_screen(Vec2 point) const { return area.centre() + (point - middle) * Vec2(scale, -scale); }
    Vec2 to_board(Vec2 place) const { return middle + (place - area.centre()) / Vec2(scale, -scale); }

    void set_area(const Box& box);
    void zoom(float factor, Vec2 about);
};

/// What a dialog is asking.
enum class Question : std::uint8_t { none, open, save_as, unsaved, conflict, keys };

/// What all parts of the editor share.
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
    std::array<Tool, 2> pens{Tool::line, Tool::rect};  ///< The last for a wall, and for anything else.
    std::optional<Vec2> pointer{};                     ///< While it is over the board.
    const Stencil* stencil = stencils().data();
    std::string liquid = "water";
    double width = 0.2;
    double grid = 0.1;
    bool snaps = true;
    bool shows_trail = true;

    Question question = Question::none;
    std::function<void(Workbench&)> then{};  ///< What waits for the answer.
    std::function<void()> visit{};           ///< What the game is to do in the window, after this frame.
    bool conflicted = false;
    bool done = false;
    Note message{};

    const Node& root() const { return desk.draft().root(); }
    Node& edit() { return desk.draft().edit(); }
    bool draws() const { return tool >= Tool::rect; }
    bool is_picked(const Pick& pick) const;

    /// Of the run on the level as it is now, or null.
    const FlowTrace* trail() const {
        return preview.level() != nullptr ? prover.trail_on(preview.digest()) : nullptr;
    }

    /// Holding Ctrl does the other thing.
    DVec2 snapped(DVec2 point) const;

    /// From what is picked, as after an undo.
    void forget_what_is_gone();

    void choose(Tool chosen);
    void choose(const Stencil& chosen);

    /// Of what is picked.
    DVec2 pivot() const;
    void move_picked(const Placement& placement);

    /// A failure becomes the message.
    void attempt(const std::function<void()>& work);

    void say(std::string text, bool alarming = false) { message = {std::move(text), alarming}; }
};

/// For one who has a mouse in hand.
std::string cause_of(const Problem& problem);

/// Such as "bodies[2] cork".
std::string name_of(const Pick& pick, const Node& root);

}  // namespace slosh

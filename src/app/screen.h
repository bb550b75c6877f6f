#pragma once

#include "page.h"

#include <memory>

namespace slosh {

/// One of a stack. In a frame the top one is updated; then the highest that is no dialog is drawn; and then
/// the top one offers its menu.
class Screen {
public:
    virtual ~Screen() = default;

    /// For the window.
    virtual std::string title() const = 0;

    virtual void update(const Actions& /*actions*/, double /*seconds*/) {}

    /// In place of `update`, while a dialog is over it.
    virtual void idle(double /*seconds*/) {}

    /// Returns false to leave it to the backdrop.
    virtual bool draw() { return false; }

    virtual void offer(const Page& /*page*/) {}
    virtual bool is_dialog() const { return false; }

    /// For a button that is drawn with the board, and has a key of its own.
    Spot spot_for(Button& button, const Box& box) {
        const Spot spot = ui.spot(box, Ui::Kind::pointed);
        button.lit = spot.lit;
        return spot;
    }

    Ui ui;
};

using ScreenPointer = std::unique_ptr<Screen>;

}  // namespace slosh

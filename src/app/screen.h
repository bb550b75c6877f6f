#pragma once

#include "page.h"

#include <memory>

namespace slosh {

/// One screen in the app's stack. In each frame the top screen is updated, then the highest screen that is
/// not a dialog is drawn, and then the top screen builds its UI.
class Screen {
public:
    virtual ~Screen() = default;

    /// Returns the text for the window's title.
    virtual std::string title() const = 0;

    virtual void update(const Actions& /*actions*/, double /*seconds*/) {}

    /// This is called instead of `update` while a dialog covers the screen.
    virtual void idle(double /*seconds*/) {}

    /// Returns false if it drew nothing, and the app then draws the backdrop.
    virtual bool draw() { return false; }

    virtual void offer(const Page& /*page*/) {}
    virtual bool is_dialog() const { return false; }

    /// Returns the state of a HUD button, which is drawn with the board and has its own key.
    Spot spot_for(Button& button, const Box& box) {
        const Spot spot = ui.spot(box, Ui::Kind::pointed);
        button.lit = spot.lit;
        return spot;
    }

    Ui ui;
};

using ScreenPointer = std::unique_ptr<Screen>;

}  // namespace slosh

#pragma once

#include "app/ui/menu_builder.h"
#include "slosh/app/platform/frame_pacer.h"

#include <memory>

namespace slosh::app {

/// One screen in the app's stack. In each frame the top screen is updated, then the highest screen that is
/// not a dialog is drawn, and then the top screen builds its UI.
class Screen {
public:
    virtual ~Screen() = default;

    /// Returns the text for the window's title.
    virtual std::string title() const = 0;

    virtual void update(const Actions& /*actions*/, double /*seconds*/) {}

    /// This is called instead of `update` while a dialog covers the screen.
    virtual void update_covered(double /*seconds*/) {}

    /// Returns false if it drew nothing, and the app then draws the backdrop.
    virtual bool draw() { return false; }

    /// Changes in what `build_ui` draws are noticed without this.
    virtual Motion motion() const { return Motion::none; }

    virtual void build_ui(const MenuBuilder& /*page*/) {}

    /// Returns whether a press at this position digs, presses or cuts, and so does not steer.
    virtual bool is_for_hand(Vec2 /*position*/) const { return false; }

    /// Returns whether the keys and the stick that turn the 3D view move a cursor here.
    virtual bool has_cursor() const { return false; }

    virtual bool is_dialog() const { return false; }
    virtual bool can_go_back() const { return true; }

    /// Returns the state of a HUD button, which is drawn with the board and has its own key.
    WidgetState button_state(render::Button& button, const Aabb& box) {
        const WidgetState widget = ui.widget(box, Ui::Kind::pointer_only);
        button.highlighted = widget.highlighted;
        return widget;
    }

    Ui ui;
};

using ScreenPointer = std::unique_ptr<Screen>;

}  // namespace slosh::app

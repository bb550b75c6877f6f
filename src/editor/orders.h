#pragma once

#include "gui.h"
#include "workbench.h"

namespace slosh {

/// An action that the user starts from a menu, a key or a button.
struct Order {
    std::string_view menu;
    const char* name;
    Keystroke stroke;
    void (*run)(Workbench&);
    bool (*is_possible)(const Workbench&) = nullptr;

    bool can_run(const Workbench& bench) const { return is_possible == nullptr || is_possible(bench); }
    std::string key_name() const;
};

std::span<const Order> orders();
const Order& order_named(std::string_view name);

/// Runs the command if it is enabled. An error is shown in the status bar.
void carry_out(const Order& order, Workbench& bench);

/// Shows the shortcuts that appear in no menu.
void list_keys();

}  // namespace slosh

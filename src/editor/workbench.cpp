#include "workbench.h"

#include "gui.h"

#include <algorithm>

namespace slosh {

void Vantage::set_area(const Box& box) {
    area = box;
    if (!wanted) return;
    const Vec2 fit = glm::max(area.size() - 5 * em(), 1.0f) / glm::max(wanted->size(), 0.5f);
    scale = std::min(fit.x, fit.y);
    middle = wanted->centre();
    wanted.reset();
}

void Vantage::zoom(float factor, Vec2 about) {
    const Vec2 point = to_board(about);
    scale = std::clamp(scale * factor, 0.5f, 5000.0f);
    middle += point - to_board(about);
}

bool Workbench::is_picked(const Pick& pick) const {
    return std::find(picks.begin(), picks.end(), pick) != picks.end();
}

DVec2 Workbench::snapped(DVec2 point) const {
    return rounded(snaps != ImGui::GetIO().KeyCtrl ? glm::round(point / grid) * grid : point, 3);
}

void Workbench::forget_what_is_gone() {
    std::erase_if(picks, [&](const Pick& pick) { return pick.in(root()) == nullptr; });
}

void Workbench::choose(Tool chosen) {
    tool = chosen;
    if (draws()) pen = chosen;
    if (draws() && !stencil->is_drawn()) stencil = stencils().data();
    message = {};
}

void Workbench::choose(const Stencil& chosen) {
    choose(pen == Tool::line && !chosen.is_solid() ? Tool::rect : pen);
    stencil = &chosen;
}

DVec2 Workbench::pivot() const {
    const Box bounds = preview.bounds_of(picks);
    return bounds.empty() ? DVec2(0) : rounded(DVec2(bounds.centre()), 2);
}

void Workbench::move_picked(const Placement& placement) {
    // A signal that gives no place is shown at one all the same.
    for (const Pick& pick : picks) {
        const Likeness* const likeness = preview.likeness_of(pick);
        Node* const thing = pick.in(edit());
        if (pick.list == "signals" && likeness != nullptr && thing != nullptr && !likeness->spots.empty() &&
            thing->find("at") == nullptr)
            thing->set("at", Node::of(rounded(DVec2(likeness->spots.front()), 2)));
    }
    move(edit(), picks, placement);
}

std::string name_of(const Pick& pick, const Node& root) {
    const Node* const thing = pick.in(root);
    std::string name = fmt::format("{}[{}]", pick.list, pick.index);
    for (const std::string_view key : {"id", "group", "liquid"}) {
        if (thing != nullptr && thing->find(key) != nullptr) return name + "  " + (*thing)[key].as_text();
    }
    return name;
}

}  // namespace slosh

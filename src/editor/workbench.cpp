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

void Workbench::attempt(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        say(error.what(), true);
    }
}

void Workbench::forget_what_is_gone() {
    std::erase_if(picks, [&](const Pick& pick) { return pick.in(root()) == nullptr; });
}

void Workbench::choose(Tool chosen) {
    tool = chosen;
    if (draws() && !stencil->is_drawn()) stencil = stencils().data();
    if (draws()) pens.at(stencil->list == "walls" ? 0 : 1) = chosen;
    message = {};
}

void Workbench::choose(const Stencil& chosen) {
    stencil = &chosen;
    tool = pens.at(chosen.list == "walls" ? 0 : 1);
    message = {};
}

DVec2 Workbench::pivot() const {
    const Box bounds = preview.bounds_of(picks);
    return bounds.empty() ? DVec2(0) : rounded(DVec2(bounds.centre()), 2);
}

void Workbench::move_picked(const Placement& placement) {
    // A signal with no "at" key is drawn at an automatic position. Store that position, so that it can be
    // moved.
    for (const Pick& pick : picks) {
        const Likeness* const likeness = preview.likeness_of(pick);
        Node* const thing = pick.in(edit());
        if (pick.list == "signals" && likeness != nullptr && thing != nullptr && !likeness->spots.empty() &&
            thing->find("at") == nullptr)
            thing->set("at", Node::of(rounded(DVec2(likeness->spots.front()), 2)));
    }
    move(edit(), picks, placement);
}

std::string cause_of(const Problem& problem) {
    const bool is_loose = problem.path.starts_with("signals") && !problem.path.ends_with(".id") &&
                          (problem.fault == Fault::empty || problem.cause.find("\"\"") != std::string::npos);
    if (is_loose) return "nothing is wired to it yet; drag to it with the Wire tool";
    return problem.code == "unused_signal" ? "it works nothing yet; drag from it with the Wire tool"
                                           : problem.cause;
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

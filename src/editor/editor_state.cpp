#include "editor/editor_state.h"

#include "editor/gui.h"
#include "slosh/document/goal_shares.h"

#include <algorithm>

namespace slosh::editor {
namespace {

bool is_drawn_as_line(const document::ElementTemplate& element_template) {
    return element_template.list == "walls" || element_template.list == "pipes";
}

}  // namespace

void EditorCamera::set_area(const Aabb& box) {
    area = box;
    if (!pending_fit) return;
    const Vec2 fit = glm::max(area.size() - 5 * em(), 1.0f) / glm::max(pending_fit->size(), 0.5f);
    scale = std::min(fit.x, fit.y);
    centre = pending_fit->centre();
    pending_fit.reset();
}

void EditorCamera::zoom(float factor, Vec2 anchor) {
    const Vec2 point = to_board(anchor);
    scale = std::clamp(scale * factor, 0.5f, 5000.0f);
    centre += point - to_board(anchor);
}

level::Node& EditorState::edit() {
    has_edited_group = open_group.has_value();
    return open_group ? open_group->contents() : document_file.document().edit();
}

void EditorState::enter_group(const document::ElementRef& copy) {
    document::OpenGroup group(*copy.find_in(root()));
    close_group();
    open_group = std::move(group);
    group_revision = -1;
    choose(Tool::select);
    update_preview(false);
}

void EditorState::close_group() {
    if (has_edited_group) sync_group();
    open_group.reset();
    selection.clear();
}

void EditorState::sync_group() {
    if (!open_group) return;
    document::Document& document = document_file.document();
    if (std::exchange(has_edited_group, false)) {
        open_group->store(document.edit());
    } else if (group_revision != document.revision() && !open_group->load(document.root())) {
        close_group();
    }
    group_revision = document.revision();
}

void EditorState::update_preview(bool dragging) {
    sync_group();
    preview.update(document_file, open_group ? &*open_group : nullptr, dragging);
}

bool EditorState::is_locked(const document::ElementRef& ref) const {
    const level::Node* const element = ref.find_in(root());
    return element == nullptr || element->find(document::editor_key) != nullptr;
}

bool EditorState::is_selected(const document::ElementRef& ref) const {
    return std::find(selection.begin(), selection.end(), ref) != selection.end();
}

DVec2 EditorState::snapped(DVec2 point) const {
    return rounded(snap_enabled != ImGui::GetIO().KeyCtrl ? glm::round(point / grid_size) * grid_size : point,
                   3);
}

void EditorState::run_guarded(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        set_message(error.what(), true);
    }
}

void EditorState::prune_selection() {
    sync_group();
    std::erase_if(selection, [&](const document::ElementRef& ref) { return ref.find_in(root()) == nullptr; });
}

void EditorState::choose(Tool chosen) {
    tool = chosen;
    if (is_shape_tool() && !element_template->is_drawn())
        element_template = document::element_templates().data();
    // Filling a bowl with wall is never what is meant.
    if (tool == Tool::fill && element_template->is_solid())
        element_template =
            &*std::find_if(document::element_templates().begin(), document::element_templates().end(),
                           [](const document::ElementTemplate& each) { return each.list == "pools"; });
    if (is_shape_tool()) last_shape_tools.at(is_drawn_as_line(*element_template) ? 0 : 1) = chosen;
    message = {};
}

void EditorState::choose(const document::ElementTemplate& chosen) {
    element_template = &chosen;
    tool = last_shape_tools.at(is_drawn_as_line(chosen) ? 0 : 1);
    if (tool == Tool::fill && chosen.is_solid()) tool = Tool::rect;
    message = {};
}

DVec2 EditorState::pivot() const {
    const Aabb bounds = preview.bounds_of(selection);
    return bounds.empty() ? DVec2(0) : rounded(DVec2(bounds.centre()), 2);
}

void EditorState::transform_elements(const document::ElementRefs& elements,
                                     const level::Placement& placement) {
    // A signal with no "at" key is drawn at an automatic position. Store that position, so that it can be
    // moved.
    for (const document::ElementRef& ref : elements) {
        const document::PickShape* const shape = preview.pick_shape_of(ref);
        level::Node* const element = ref.find_in(edit());
        if (ref.list == "signals" && shape != nullptr && element != nullptr && !shape->points.empty() &&
            element->find("at") == nullptr)
            element->set("at", level::Node::of(rounded(DVec2(shape->points.front()), 2)));
    }
    document::move_elements(edit(), elements, placement);
}

void EditorState::share_selected_goals() {
    std::vector<std::size_t> goals;
    for (const document::ElementRef& ref : selection) {
        if (ref.list == "goals") goals.push_back(ref.index);
    }
    if (!goals.empty() && preview.valid_part() != nullptr &&
        document::share_goals(edit(), goals, *preview.valid_part()))
        set_message("The other goals needed all the liquid, so they now need less.");
}

std::string describe_problem(const level::Problem& problem) {
    const bool is_unwired =
        problem.path.starts_with("signals") && !problem.path.ends_with(".id") &&
        (problem.error_code == ErrorCode::empty || problem.cause.find("\"\"") != std::string::npos);
    if (is_unwired) return "nothing is wired to it yet; drag to it with the Wire tool";
    return problem.code == "unused_signal" ? "it works nothing yet; drag from it with the Wire tool"
                                           : problem.cause;
}

std::string element_label(const document::ElementRef& ref, const level::Node& root) {
    const level::Node* const element = ref.find_in(root);
    std::string name = fmt::format("{}[{}]", ref.list, ref.index);
    for (const std::string_view key : {"id", "group", "liquid"}) {
        if (element != nullptr && element->find(key) != nullptr)
            return name + "  " + (*element)[key].as_text();
    }
    return name;
}

}  // namespace slosh::editor

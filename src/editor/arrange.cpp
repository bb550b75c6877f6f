#include "editor/arrange.h"

#include <algorithm>

namespace slosh::editor {
namespace {

using BoundedElement = std::pair<document::ElementRef, Aabb>;

std::vector<BoundedElement> bounded_selection(const EditorState& state) {
    std::vector<BoundedElement> elements;
    for (const document::ElementRef& ref : state.selection) {
        if (const Aabb bounds = state.preview.bounds_of({ref}); !bounds.empty())
            elements.emplace_back(ref, bounds);
    }
    return elements;
}

void shift_element(EditorState& state, const document::ElementRef& ref, int axis, float distance) {
    DVec2 offset{0};
    offset[axis] = rounded<double>(distance, 3);
    if (offset[axis] != 0) state.transform_elements({ref}, {offset});
}

}  // namespace

void align_selection(EditorState& state, int axis, float side) {
    const auto edge_of = [&](const Aabb& box) { return glm::mix(box.low[axis], box.high[axis], side); };
    const float line = edge_of(state.preview.bounds_of(state.selection));
    for (const auto& [ref, bounds] : bounded_selection(state))
        shift_element(state, ref, axis, line - edge_of(bounds));
}

void space_selection_evenly(EditorState& state, int axis) {
    std::vector<BoundedElement> elements = bounded_selection(state);
    if (elements.size() < 3) return;
    std::stable_sort(elements.begin(), elements.end(), [&](const BoundedElement& a, const BoundedElement& b) {
        return a.second.centre()[axis] < b.second.centre()[axis];
    });
    float next = elements.front().second.low[axis];
    float spare = elements.back().second.high[axis] - next;
    for (const auto& [ref, bounds] : elements) spare -= bounds.size()[axis];
    for (const auto& [ref, bounds] : elements) {
        shift_element(state, ref, axis, next - bounds.low[axis]);
        next += bounds.size()[axis] + spare / static_cast<float>(elements.size() - 1);
    }
}

void mark_selection(EditorState& state, std::string_view mark) {
    for (const document::ElementRef& ref : std::exchange(state.selection, {}))
        ref.find_in(state.edit())->set(document::editor_key, level::Node::of(mark));
}

void unmark_all(EditorState& state, std::string_view mark) {
    state.selection = document::elements_marked(state.root(), mark);
    for (const document::ElementRef& ref : state.selection)
        ref.find_in(state.edit())->erase(document::editor_key);
    state.choose(Tool::select);
}

}  // namespace slosh::editor

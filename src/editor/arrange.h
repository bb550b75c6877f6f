#pragma once

#include "editor/editor_state.h"

// These are the edits that arrange the selection.

namespace slosh::editor {

/// Lines the elements up along an axis. A `side` of 0 is their low edges, 1 their high ones, and 0.5 their
/// middles.
void align_selection(EditorState& state, int axis, float side);

/// Makes the gaps between the elements equal along an axis. The outermost two stay.
void space_selection_evenly(EditorState& state, int axis);

/// Gives the selected elements this mark, and deselects them.
void mark_selection(EditorState& state, std::string_view mark);

/// Takes this mark from all elements that have it, and selects them.
void unmark_all(EditorState& state, std::string_view mark);

}  // namespace slosh::editor

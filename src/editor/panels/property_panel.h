#pragma once

#include "editor/editor_state.h"

namespace slosh::editor {

/// Shows a field for each key of the selected element, or of the level if nothing is selected. The fields are
/// generated from the JSON schema alone.
void show_property_panel(EditorState& state);

}  // namespace slosh::editor

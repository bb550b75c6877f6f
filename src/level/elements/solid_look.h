#pragma once

#include "level/json/json_cursor.h"
#include "slosh/level/look.h"

namespace slosh::level {

KeyDef describe_material();
KeyDef describe_solid_colour();

/// Describes an object that has just those two keys.
KeyDef describe_solid_look(std::string_view name, std::string doc);

/// Reads an object's `material` and `colour`.
SolidLook read_solid_look(const JsonCursor& object);

}  // namespace slosh::level

#pragma once

#include "commands.h"
#include "slosh/render/moment.h"

// These functions parse the options of `slosh shot`. Each throws if its option is invalid, or conflicts with
// another.

namespace slosh::cli {

enum class ShotKind : std::uint8_t { still, drawing, strip, film };

ShotKind kind_of(const ShotArguments& arguments);
Pixels parse_size(const std::string& text);

/// Returns nothing for the 3D view.
std::optional<Lens> parse_view(const std::string& name);

bool wants_vectors(const std::string& look);
std::optional<Outlook> outlook_for(const ShotArguments& arguments, View view, int usual_samples);

}  // namespace slosh::cli

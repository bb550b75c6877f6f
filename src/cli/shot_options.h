#pragma once

#include "commands.h"
#include "slosh/render/moment.h"

// What the options of `slosh shot` mean. Each throws for one that is unusable, or that does not fit the rest.

namespace slosh::cli {

enum class ShotKind : std::uint8_t { still, drawing, strip, film };

ShotKind kind_of(const ShotArguments& arguments);
Pixels parse_size(const std::string& text);

/// It has none for the 3D view.
std::optional<Lens> parse_view(const std::string& name);

bool wants_vectors(const std::string& look);
std::optional<Outlook> outlook_for(const ShotArguments& arguments, View view, int usual_samples);

}  // namespace slosh::cli

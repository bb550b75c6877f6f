#pragma once

#include <string>
#include <string_view>

namespace slosh::svg {

/// What a shape is to be, by its name and those of the layers that it is in.
struct Role {
    std::string_view list = "walls";
    bool named = false;
    std::string liquid;
    std::string id;

    /// Shapes of one number make one goal or body. With 0, each is its own.
    int unit = 0;

    /// For an element within the one that has this role. `number` is that element's own.
    Role within(std::string_view name, int number, bool is_layer) const;
};

}  // namespace slosh::svg

#include "slosh/saves/settings.h"

#include <algorithm>

namespace slosh::saves {

std::optional<Control> Bindings::control_of(const std::string& key) const {
    for (std::size_t i = 0; i < keys.size() && !key.empty(); ++i) {
        if (keys.at(i)[0] == key || keys.at(i)[1] == key) return static_cast<Control>(i);
    }
    return std::nullopt;
}

bool Bindings::bind(Control control, std::size_t slot, const std::string& key) {
    Bindings changed = *this;
    for (Pair& pair : changed.keys) {
        if (!key.empty()) std::replace(pair.begin(), pair.end(), key, of(control).at(slot));
    }
    changed.keys.at(static_cast<std::size_t>(control)).at(slot) = key;
    const std::optional<Control> other = control_of(key);
    if (other && changed.of(*other)[0].empty() && changed.of(*other)[1].empty()) return false;
    *this = std::move(changed);
    return true;
}

}  // namespace slosh::saves

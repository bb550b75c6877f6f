#include "slosh/saves/settings.h"

namespace slosh::saves {

void Bindings::bind(Control control, std::size_t slot, const std::string& key) {
    std::string& chosen = keys.at(static_cast<std::size_t>(control)).at(slot);
    const std::string old = chosen;
    for (Pair& pair : keys) {
        for (std::string& other : pair) {
            if (!key.empty() && other == key) other = old;
        }
    }
    chosen = key;
}

}  // namespace slosh::saves

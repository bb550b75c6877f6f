#include "roles.h"

#include "slosh/core/text.h"
#include "slosh/level/liquids.h"

#include <algorithm>
#include <charconv>

namespace slosh::svg {
namespace {

// A word that gives a shape its role when it appears in a name.
struct Noun {
    std::string_view one;
    std::string_view many;
    std::string_view list;
    bool alone;  ///< The word counts only if it is the whole name.
};

constexpr std::array<Noun, 9> nouns{{{"wall", "walls", "walls", false},
                                     {"pool", "pools", "pools", false},
                                     {"goal", "goals", "goals", false},
                                     {"drain", "drains", "drains", false},
                                     {"body", "bodies", "bodies", false},
                                     {"grate", "grates", "grates", false},
                                     {"hole", "holes", "drains", true},
                                     {"liquid", "liquids", "pools", true},
                                     {"heater", "heaters", "heaters", true}}};

bool is_capital(char c) {
    return c >= 'A' && c <= 'Z';
}

bool is_small(char c) {
    return c >= 'a' && c <= 'z';
}

// Illustrator writes _x20_ for a space, and so on.
std::string unescaped(std::string_view name) {
    std::string plain;
    while (!name.empty()) {
        unsigned code = 0;
        const bool escape = name.size() >= 5 && name.starts_with("_x") && name[4] == '_' &&
                            std::from_chars(&name[2], &name[4], code, 16).ptr == &name[4];
        plain += escape && code >= ' ' && code < 0x7F ? static_cast<char>(code) : name[0];
        name.remove_prefix(escape ? 5 : 1);
    }
    return plain;
}

std::vector<std::string> words_in(std::string_view name) {
    std::vector<std::string> words;
    char last = ' ';
    for (const char c : name) {
        if (is_small(c) || is_capital(c)) {
            if (!is_small(last) && !is_capital(last)) words.emplace_back();
            if (is_small(last) && is_capital(c)) words.emplace_back();
            words.back() += lower_case({&c, 1});
        }
        last = c;
    }
    return words;
}

// The last keyword wins, so "pool wall" is a wall.
const Noun* noun_among(const std::vector<std::string>& words) {
    const Noun* noun = nullptr;
    for (const std::string& word : words) {
        for (const Noun& one : nouns) {
            if ((word == one.one || word == one.many) && (!one.alone || words.size() == 1)) noun = &one;
        }
    }
    return noun;
}

// Returns whether the drawing program generated the name, such as "rect812" or "Vector 3".
bool is_made_up(const std::vector<std::string>& words) {
    constexpr std::array made_up{"g",       "rect",    "rectangle", "path",  "circle",
                                 "ellipse", "polygon", "polyline",  "line",  "use",
                                 "vector",  "group",   "layer",     "frame", "union"};
    return words.size() == 1 && std::find(made_up.begin(), made_up.end(), words[0]) != made_up.end();
}

}  // namespace

Role Role::within(std::string_view name, int number, bool is_layer) const {
    const std::string plain = unescaped(trimmed(name));
    const std::vector<std::string> words = words_in(plain);
    const auto says = [&](std::string_view word) {
        return std::find(words.begin(), words.end(), word) != words.end();
    };
    Role role = *this;
    for (const Species& species : usual_liquids()) {
        if (says(species.id)) role.liquid = species.id;
    }
    if (const Noun* const noun = noun_among(words)) {
        const bool single = says(noun->one);
        role.unit = !single ? 0 : noun->list == list && unit != 0 ? unit : number;
        role.id = single ? plain : "";
        role.list = noun->list;
        role.named = true;
    } else if (!named && words.size() == 1 && words[0] == role.liquid) {
        role.list = "pools";
    } else if (named && unit == 0 && !is_layer) {
        role.unit = number;
        role.id = is_made_up(words) ? "" : plain;
    }
    return role;
}

}  // namespace slosh::svg

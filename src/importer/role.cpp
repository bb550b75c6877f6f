#include "importer/role.h"

#include "slosh/base/text.h"
#include "slosh/document/palette.h"
#include "slosh/level/liquid_def.h"

#include <algorithm>
#include <charconv>

namespace slosh::importer {
namespace {

// A word that gives a shape its role when it appears in a name.
struct Keyword {
    std::string_view singular;
    std::string_view plural;
    std::string_view list;
    bool whole_name_only;  ///< The word counts only if it is the whole name.
};

constexpr std::array<Keyword, 13> keywords{{{"decor", "decor", "decor", false},
                                            {"decoration", "decorations", "decor", false},
                                            {"wall", "walls", "walls", false},
                                            {"pool", "pools", "pools", false},
                                            {"goal", "goals", "goals", false},
                                            {"drain", "drains", "drains", false},
                                            {"body", "bodies", "bodies", false},
                                            {"grate", "grates", "grates", false},
                                            {"sand", "sand", "sand", true},
                                            {"waypoint", "waypoints", "waypoints", false},
                                            {"hole", "holes", "drains", true},
                                            {"liquid", "liquids", "pools", true},
                                            {"heater", "heaters", "heaters", true}}};

bool is_upper_case(char c) {
    return c >= 'A' && c <= 'Z';
}

bool is_lower_case(char c) {
    return c >= 'a' && c <= 'z';
}

// Illustrator writes _x20_ for a space, and CorelDRAW writes _x0020_.
std::string unescaped(std::string_view name) {
    std::string plain;
    while (!name.empty()) {
        const std::size_t end = name.starts_with("_x") ? name.substr(0, 7).find('_', 2) : 0;
        unsigned code = 0;
        const bool is_escape = (end == 4 || end == 6) &&
                               std::from_chars(&name[2], &name[end], code, 16).ptr == &name[end] &&
                               code >= ' ' && (code < 0xD800 || code > 0xDFFF);
        if (is_escape) append_utf8(plain, code);
        if (!is_escape) plain += name[0];
        name.remove_prefix(is_escape ? end + 1 : 1);
    }
    return plain;
}

std::vector<std::string> words_in(std::string_view name) {
    std::vector<std::string> words;
    char last = ' ';
    for (const char c : name) {
        if (is_lower_case(c) || is_upper_case(c)) {
            if (!is_lower_case(last) && !is_upper_case(last)) words.emplace_back();
            if (is_lower_case(last) && is_upper_case(c)) words.emplace_back();
            words.back() += lower_case({&c, 1});
        }
        last = c;
    }
    return words;
}

// The last keyword wins, so "pool wall" is a wall.
const Keyword* find_keyword(const std::vector<std::string>& words) {
    const Keyword* keyword = nullptr;
    for (const std::string& word : words) {
        for (const Keyword& one : keywords) {
            if ((word == one.singular || word == one.plural) && (!one.whole_name_only || words.size() == 1))
                keyword = &one;
        }
    }
    return keyword;
}

// Returns whether the drawing program generated the name, such as "rect812" or "Vector 3".
bool is_generated_name(const std::vector<std::string>& words) {
    constexpr std::array generated_names{"g",       "rect",    "rectangle", "path",  "circle",
                                         "ellipse", "polygon", "polyline",  "line",  "use",
                                         "vector",  "group",   "layer",     "frame", "union"};
    return words.size() == 1 &&
           std::find(generated_names.begin(), generated_names.end(), words[0]) != generated_names.end();
}

const document::ElementTemplate* palette_entry_called(std::string_view name) {
    for (const document::ElementTemplate& entry : document::element_templates()) {
        if (level::same_name(name, entry.name) || level::same_name(name, std::string(entry.name) + 's'))
            return &entry;
    }
    return nullptr;
}

}  // namespace

bool Role::is_meaningful(std::string_view name) {
    const Role role = Role().for_child(name, 0, true);
    return role.named || role.list != "walls";
}

std::optional<Role> Role::for_class(std::string_view name) const {
    const std::vector<std::string> words = words_in(name);
    if (words.empty()) return std::nullopt;
    Role role = Role().for_child(name, 0, true);
    role.merge_group = 0;
    if (role.liquid.empty()) role.liquid = liquid;
    if (!role.named && role.list == "pools" && named && list != "walls") {
        Role wetted = *this;
        wetted.liquid = role.liquid;
        return wetted;
    }
    if (std::exchange(role.named, true) || role.list != "walls") return role;
    for (const std::string_view word : {name, std::string_view(words.back())}) {
        if ((role.palette = palette_entry_called(word)) != nullptr) role.list = role.palette->list;
        if (word == "rope" || word == "ropes") role.list = "ropes";
        if (role.list != "walls") return role;
    }
    const bool is_scenery = std::any_of(words.begin(), words.end(), [](const std::string& word) {
        return word == "background" || word == "backdrop" || word == "scenery";
    });
    return is_scenery ? for_class("decor") : std::nullopt;
}

Role Role::for_child(std::string_view name, int number, bool is_layer) const {
    const std::string plain = unescaped(trimmed(name));
    const std::vector<std::string> words = words_in(plain);
    const auto has_word = [&](std::string_view word) {
        return std::find(words.begin(), words.end(), word) != words.end();
    };
    Role role = *this;
    for (const level::BuiltinLiquid& row : level::builtin_liquids()) {
        if (has_word(row.id)) role.liquid = row.id;
    }
    // A picture of a wall in a layer of decor is still decor.
    const bool is_decor = list == "decor" || has_word("decor");
    if (const Keyword* const keyword = is_decor ? keywords.data() : find_keyword(words)) {
        role.is_in_front =
            keyword->list == "decor" && (is_in_front || (list != "decor" && has_word("front")));
        const bool single = has_word(keyword->singular);
        role.merge_group = !single ? 0 : keyword->list == list && merge_group != 0 ? merge_group : number;
        role.id = single ? plain : "";
        role.list = keyword->list;
        role.named = true;
    } else if (!named && words.size() == 1 && words[0] == role.liquid) {
        role.list = "pools";
    } else if (named && merge_group == 0 && !is_layer) {
        role.merge_group = number;
        role.id = is_generated_name(words) ? "" : plain;
    }
    return role;
}

}  // namespace slosh::importer

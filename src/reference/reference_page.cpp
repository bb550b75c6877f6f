#include "reference/reference_page.h"

#include "slosh/level/element_def.h"
#include "slosh/level/json/lossless_json.h"
#include "slosh/level/liquid_def.h"
#include "slosh/level/shape_path.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace slosh::reference {
namespace {

using level::KeyDef;
using Type = KeyDef::Type;

constexpr std::string_view introduction = R"(# Level reference

<!-- tools/reference generates this page from the descriptions in src/level. Edit those, and not this file. -->

This page lists every key of a level file. [The designer's manual](designer.md) explains how things behave, with examples
and limits. Units are metres, seconds and degrees. The origin is the bottom left corner of the board, and y points up.
)";

constexpr std::string_view key_table = "| Key | Meaning | Default | Values |\n|---|---|---|---|\n";

std::string one_line(const level::Node& value) {
    // With an indent of 0, the library puts each value on a line of its own. Those lines are then joined.
    const std::string spread = nlohmann::ordered_json::parse(level::write_json(value)).dump(0);
    std::string line;
    for (const char c : spread) {
        if (c != '\n' || line.back() == ',') line += c == '\n' ? ' ' : c;
    }
    return line;
}

std::string code_list(const level::Names& names) {
    return fmt::format("`{}`", fmt::join(names, "`, `"));
}

std::string range_text(const KeyDef& def) {
    const auto [min, max] = def.range;
    const std::string unit = def.unit.empty() ? "" : fmt::format(" {}", def.unit);
    if (!std::isfinite(min)) return unit.empty() ? "" : "In" + unit;
    if (!std::isfinite(max)) return fmt::format("At least {:.10g}{}", min, unit);
    if (min == max) return fmt::format("{:.10g}", min);
    return fmt::format("{}{:.10g} to {:.10g}{}", def.type == Type::vector ? "A size of " : "", min, max,
                       unit);
}

std::string values_text(const KeyDef& def) {
    switch (def.type) {
        case Type::flag: return "`true`, `false`";
        case Type::choice: return code_list(def.choices);
        case Type::dye: return "A [dye](#dyes)";
        case Type::position: return "`[x, y]`";
        case Type::text: return "Text";
        case Type::reference: return fmt::format("The id of one of the [`{0}`](#{0})", def.target);
        case Type::list: return fmt::format("Up to {:g} items", def.range.max);
        case Type::object: return def.has_shape ? "A [shape](#shapes), and the keys below" : "The keys below";
        default: return range_text(def);
    }
}

std::string rules_text(const KeyDef& object) {
    return object.alternatives.empty()
               ? ""
               : fmt::format(" It needs exactly one of {}.", code_list(object.alternatives));
}

// Returns a row for each key of an object, and for the keys inside those, as in `hinge.motor.speed`.
std::string rows_for(const KeyDef& def, const std::string& prefix) {
    std::string rows;
    for (const KeyDef& key : def.children) {
        const std::string name = prefix + std::string(key.name);
        if (def.type != Type::object) {
            rows += rows_for(key, prefix);
            continue;
        }
        const std::string companion =
            key.companion.empty() ? "" : fmt::format(" It needs `{}`.", key.companion);
        const std::string usual = key.is_required     ? "Required"
                                  : key.default_value ? '`' + one_line(*key.default_value) + '`'
                                                      : "";
        rows += fmt::format("| `{}` | {}{}{} | {} | {} |\n", name, key.doc, rules_text(key), companion, usual,
                            values_text(key));
        rows += rows_for(key, name + '.');
    }
    return rows;
}

std::string section_for(const KeyDef& key, level::Medium medium, bool lists_keys) {
    const KeyDef& item = key.type == Type::list ? key.children.front() : key;
    std::string text = fmt::format("\n## {}\n\n{}{}", key.name, item.doc, rules_text(item));
    if (item.has_shape && item.instead_of_shape.empty()) text += " It has a [shape](#shapes).";
    if (medium == level::Medium::particles) text += " A flooded level cannot have any.";
    if (medium == level::Medium::flood) text += " The level must have a [`flood`](#flood).";
    if (key.type == Type::list) text += fmt::format(" The list may have {:g} items.", key.range.max);
    text += fmt::format("\n\n```json\n\"{}\": {}\n```\n", key.name, one_line(key.sample()));
    if (const std::string rows = rows_for(item, ""); lists_keys && !rows.empty())
        text += fmt::format("\n{}{}", key_table, rows);
    return text;
}

std::string level_section() {
    KeyDef settings = level::level_def();
    std::vector<std::string> links;
    std::erase_if(settings.children, [&](const KeyDef& key) {
        const bool has_section = key.type == Type::list || key.name == "flood";
        if (has_section) links.push_back(fmt::format("[`{0}`](#{0})", key.name));
        return has_section;
    });
    return fmt::format("\n## level\n\n{}{}\nA level may also have these keys: {}.\n", key_table,
                       rows_for(settings, ""), fmt::join(links, ", "));
}

std::string shapes_and_dyes() {
    const auto shape = nlohmann::ordered_json::parse(level::level_schema())["definitions"];
    std::string text =
        "\n## shapes\n\nAn element that has a shape has one of these keys, besides any `width`. A shape may "
        "reach past the board's edge.\n\n| Key | Meaning |\n|---|---|\n";
    level::Names keys(level::shape_keys.begin(), level::shape_keys.end());
    keys.emplace_back("width");
    for (const std::string_view key : keys)
        text +=
            fmt::format("| `{}` | {} |\n", key, shape[std::string(key)]["description"].get<std::string>());
    return text +
           fmt::format("\n## dyes\n\nA dye is one of {}, or a list of shares as `[red, yellow, blue]`.\n",
                       code_list({level::dye_names.begin(), level::dye_names.end()}));
}

std::string built_in_liquids() {
    std::string text =
        "\nThese liquids are built in:\n\n| Liquid | Density | Viscosity | Cohesion | Description "
        "|\n|---|---|---|---|---|\n";
    for (const level::BuiltinLiquid& row : level::builtin_liquids()) {
        text += fmt::format("| `{}` | {} | {} | {} | {} |\n", row.id, row.material.density,
                            row.material.viscosity, row.material.cohesion, row.description);
    }
    text += "\nA flooded level has these inks instead:\n\n| Ink | Density | Description |\n|---|---|---|\n";
    for (const level::BuiltinLiquid& row : level::builtin_inks())
        text += fmt::format("| `{}` | {} | {} |\n", row.id, row.material.density, row.description);
    return text;
}

std::string built_in_reactions() {
    std::string text = "\nThese reactions are built in:\n\n| `of` | `gives` | `seconds` |\n|---|---|---|\n";
    for (const level::BuiltinReaction& row : level::builtin_reactions()) {
        // Heat and cold are not used up, so `gives` does not list them.
        const auto& others = level::non_liquid_names;
        const bool meets_liquid = std::find(others.begin(), others.end(), row.second) == others.end();
        text += fmt::format("| {}{} | {}{} | {} |\n", row.first,
                            row.second == "nothing" ? "" : fmt::format(", {}", row.second), row.first_product,
                            meets_liquid ? fmt::format(", {}", row.second_product) : "", row.seconds);
    }
    return text;
}

}  // namespace

std::string reference_page() {
    std::string page = std::string(introduction) + level_section() + shapes_and_dyes();
    for (const level::ElementDef& def : level::element_defs()) {
        page += section_for(def.key, def.medium, true);
        if (def.key.name == "liquids") page += built_in_liquids();
        if (def.key.name == "reactions") page += built_in_reactions();
    }
    return page + section_for(*level::level_def().find("groups"), level::Medium::any, false);
}

}  // namespace slosh::reference

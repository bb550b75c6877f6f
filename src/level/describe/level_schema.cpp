// Translates the descriptions into JSON Schema (draft 7), for text editors and the editor's property panel.
// Two keywords are our own: `x-names` gives the list whose ids a text may be, and `x-rivals` gives sets of
// keys that exclude each other.

#include "slosh/level/element_def.h"
#include "slosh/level/json/lossless_json.h"
#include "slosh/level/limits.h"
#include "slosh/level/liquid_def.h"
#include "slosh/level/shape_path.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace slosh::level {
namespace {

using Rule = nlohmann::ordered_json;

// The rules that the descriptions share. Shapes contain shapes, which a description cannot express.
constexpr std::string_view shared_rules = R"json({
  "comment": {"description": "A note of your own. The game ignores it.", "type": "string", "examples": ["A note"]},
  "editor": {"description": "The editor hides or locks this thing. The game ignores it.", "type": "string",
             "enum": ["hidden", "locked"], "examples": ["locked"]},
  "point": {"description": "A point, as `[x, y]`.", "type": "array", "items": {"type": "number"},
            "minItems": 2, "maxItems": 2, "examples": [[1, 1]]},
  "rect": {"description": "A rectangle, as `[x, y, width, height]`.", "type": "array", "items": {"type": "number"},
           "minItems": 4, "maxItems": 4, "examples": [[1, 1, 1, 0.5]]},
  "circle": {"description": "A circle, as `[x, y, radius]`.", "type": "array", "items": {"type": "number"},
             "minItems": 3, "maxItems": 3, "examples": [[1, 1, 0.5]]},
  "polygon": {"description": "A polygon's corners, in either winding. It may be concave, but its edges may not cross.",
              "type": "array", "items": {"$ref": "#/definitions/point"}, "minItems": 3,
              "examples": [[[1, 1], [2, 1], [1.5, 2]]]},
  "line": {"description": "The points of a line, which needs a `width`. Its joins and ends are round.",
           "type": "array", "items": {"$ref": "#/definitions/point"}, "minItems": 2, "examples": [[[1, 1], [2, 1]]]},
  "path": {"description": "SVG path data, with y up. With a `width` it is stroked, and otherwise it is filled by the non-zero rule.",
           "type": "string", "pattern": "^[\\s,]*[Mm]", "examples": ["M 1 2 Q 2 0 3 2 Z"]},
  "shapes": {"description": "Several shapes that count as one. An overlap counts once.", "type": "array",
             "items": {"$ref": "#/definitions/shape"}, "minItems": 1,
             "examples": [[{"rect": [1, 1, 1, 0.5]}, {"circle": [1, 1, 0.5]}]]},
  "width": {"description": "The width of a line or a path, in metres.", "type": "number", "minimum": 0.001,
            "examples": [0.2]},
  "one_shape": {"oneOf": [{"required": ["rect"]}, {"required": ["circle"]}, {"required": ["polygon"]},
                          {"required": ["line"]}, {"required": ["path"]}, {"required": ["shapes"]}],
                "dependencies": {"line": ["width"], "width": {"anyOf": [{"required": ["line"]}, {"required": ["path"]}]}}}
})json";

Rule json_of(const Node& node) {
    return Rule::parse(write_json(node));
}

Rule rule_named(std::string_view name) {
    return {{"$ref", "#/definitions/" + std::string(name)}};
}

Rule numbers_rule(int count) {
    return {{"type", "array"}, {"items", {{"type", "number"}}}, {"minItems", count}, {"maxItems", count}};
}

bool is_element_list(const KeyDef& def) {
    const Names& lists = element_lists();
    return def.type == KeyDef::Type::list && std::find(lists.begin(), lists.end(), def.name) != lists.end();
}

Rule rule_for(const KeyDef& def);

Rule object_rule(const KeyDef& def) {
    Rule rule{{"type", "object"}, {"properties", Rule::object()}, {"additionalProperties", false}};
    for (const KeyDef& key : def.children) {
        // A level and its groups share the rules of their lists.
        rule["properties"][std::string(key.name)] =
            is_element_list(key) ? rule_named(key.name) : rule_for(key);
        if (key.is_required) rule["required"].push_back(key.name);
        if (key.companion.empty()) continue;
        rule["dependencies"][std::string(key.name)].push_back(key.companion);
        if (key.is_required_by_companion)
            rule["dependencies"][std::string(key.companion)].push_back(key.name);
    }
    if (def.has_shape) {
        for (const std::string_view key : shape_keys) rule["properties"][std::string(key)] = rule_named(key);
        rule["properties"]["width"] = rule_named("width");
        rule[def.instead_of_shape.empty() ? "allOf" : "oneOf"].push_back(rule_named("one_shape"));
        for (const std::string_view key : def.instead_of_shape)
            rule["oneOf"].push_back({{"required", Rule::array({key, "at"})}});
    }
    rule["properties"]["$comment"] = rule_named("comment");
    for (const std::string_view key : def.alternatives)
        rule["oneOf"].push_back({{"required", Rule::array({key})}});
    if (!def.exclusive_sets.empty()) rule["x-rivals"] = def.exclusive_sets;
    return rule;
}

Rule number_rule(const KeyDef& def) {
    Rule rule{{"type", "number"}};
    if (std::isfinite(def.range.min)) rule["minimum"] = json_of(Node::of(def.range.min));
    if (std::isfinite(def.range.max)) rule["maximum"] = json_of(Node::of(def.range.max));
    return rule;
}

Rule any_of_rule(const std::vector<KeyDef>& forms) {
    Rule rule;
    for (const KeyDef& form : forms) rule["anyOf"].emplace_back(rule_for(form))["title"] = form.name;
    return rule;
}

Rule dye_rule() {
    Rule shares = numbers_rule(3);
    shares.update(Rule{{"title", "shares"}, {"examples", Rule::array({Rule::array({1, 1, 0})})}});
    const Rule name{{"type", "string"},
                    {"enum", dye_names},
                    {"title", "name"},
                    {"examples", Rule::array({dye_names[0]})}};
    return {{"anyOf", Rule::array({name, shares})}};
}

Rule type_rule(const KeyDef& def) {
    using Type = KeyDef::Type;
    switch (def.type) {
        case Type::number:
        case Type::duration: return number_rule(def);
        case Type::flag: return {{"type", "boolean"}};
        case Type::text: return {{"type", "string"}, {"minLength", 1}, {"maxLength", limits::text_bytes}};
        case Type::colour:
            return {{"type", "string"}, {"pattern", "^#?([0-9a-fA-F]{3}){1,2}$"}, {"format", "color-hex"}};
        case Type::choice: return {{"type", "string"}, {"enum", def.choices}};
        case Type::reference: return {{"type", "string"}, {"minLength", 1}, {"x-names", def.target}};
        case Type::dye: return dye_rule();
        case Type::position:
        case Type::vector:
        case Type::pair: return numbers_rule(2);
        case Type::path_data: return {{"type", "string"}};
        case Type::list:
            return {{"type", "array"},
                    {"items", rule_for(def.children.front())},
                    {"minItems", static_cast<std::size_t>(def.range.min)},
                    {"maxItems", static_cast<std::size_t>(def.range.max)}};
        case Type::object: return object_rule(def);
        case Type::any_of: return any_of_rule(def.children);
    }
    return {};
}

Rule rule_for(const KeyDef& def) {
    Rule rule = Rule::object();
    if (!def.doc.empty())
        rule["description"] =
            def.doc +
            (def.unit.empty() || def.unit[0] == '(' ? "" : " The unit is " + std::string(def.unit) + '.');
    rule.update(type_rule(def));
    if (def.default_value) rule["default"] = json_of(*def.default_value);
    rule["examples"].push_back(json_of(def.sample()));
    // Text editors offer the examples as completions.
    for (const std::span<const BuiltinLiquid> rows : {builtin_liquids(), builtin_inks()}) {
        for (const BuiltinLiquid& row : rows) {
            if (def.target == "liquids" && rule["examples"][0] != Rule(row.id))
                rule["examples"].push_back(row.id);
        }
    }
    return rule;
}

// Writes each rule that has no rules inside it on one line, which keeps the file short and its changes
// readable.
std::string laid_out(const Rule& value, const std::string& indent) {
    std::string line = value.dump();
    if (!value.is_object() ||
        (line.find("\"properties\"") == std::string::npos && line.find("\"$ref\"") == std::string::npos) ||
        value.size() == 1)
        return line;
    std::string text = "{";
    for (const auto& [key, member] : value.items())
        text += fmt::format("{}\n{}  {}: {}", text.size() > 1 ? "," : "", indent, Rule(key).dump(),
                            laid_out(member, indent + "  "));
    return text + '\n' + indent + '}';
}

}  // namespace

std::string level_schema() {
    Rule schema{{"$schema", "http://json-schema.org/draft-07/schema#"},
                {"$comment", "tools/reference generates this file from the descriptions in src/level."},
                {"title", "A level of Slosh"}};
    schema.update(rule_for(level_def()));
    schema["properties"]["$schema"] = {
        {"description", "Where this schema is, for a text editor. The game ignores it."},
        {"type", "string"},
        {"examples", Rule::array({"level.schema.json"})}};
    Rule definitions = Rule::parse(shared_rules);
    definitions["shape"] = rule_for(key::object("shape", "A shape.").with_shape());
    for (const ElementDef& def : element_defs()) {
        if (def.is_on_board) {
            Rule& list = definitions[std::string(def.key.name)] = rule_for(def.key);
            list["items"]["properties"]["$editor"] = rule_named("editor");
        }
        if (def.medium == Medium::flood) schema["dependencies"][std::string(def.key.name)].push_back("flood");
    }
    schema["definitions"] = std::move(definitions);
    return laid_out(schema, "") + '\n';
}

}  // namespace slosh::level

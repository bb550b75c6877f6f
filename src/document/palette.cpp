#include "slosh/document/palette.h"

#include "slosh/base/error.h"
#include "slosh/base/files.h"
#include "slosh/base/text.h"
#include "slosh/level/json/lossless_json.h"
#include "slosh/level/replay/replay.h"

#include <algorithm>

namespace slosh::document {
namespace {

constexpr std::string_view starter_text = R"({
  "$schema": "",
  "format": 1,
  "name": "",
  "hint": "Tilt to the right, and pour the water into the cup.",
  "size": [8, 6],
  "max_tilt": 40,
  "walls": [
    {"path": "M -0.1 5.3 C 0.2 2.7 2.4 2.9 4.2 4.1", "width": 0.2},
    {"path": "M 4.4 1.8 V 0.9 Q 4.4 0.05 5.3 0.05 H 7.1 Q 8 0.05 8 0.9 V 2.6", "width": 0.2}
  ],
  "pools": [
    {"liquid": "water", "path": "M 0.25 4.05 Q 0.6 3.35 1.5 3.3 Q 2.8 3.25 4.1 4.05 Z"}
  ],
  "drains": [
    {"rect": [0, 0, 4.3, 0.2]}
  ],
  "goals": [
    {"id": "cup", "liquid": "water", "rect": [4.4, 0.1, 3.6, 1.6], "need": 0.6}
  ]
}
)";

}  // namespace

std::span<const ElementTemplate> element_templates() {
    static const std::vector<ElementTemplate> templates = [] {
        constexpr std::array<std::string_view, 5> headings{"Board", "Bodies", "Zones", "Signals", "Decor"};
        std::vector<ElementTemplate> all;
        for (std::size_t category = 0; category < headings.size(); ++category) {
            for (const level::ElementDef& def : level::element_defs()) {
                for (const level::PaletteEntry& entry : def.palette) {
                    if (static_cast<std::size_t>(entry.category) == category)
                        all.push_back(
                            {headings.at(category), entry.name, def.key.name, entry.json, entry.help});
                }
            }
        }
        return all;
    }();
    return templates;
}

ElementRef place(level::Node& root, const ElementTemplate& element_template, const level::Node& geometry,
                 const std::string& liquid) {
    level::Node element = level::parse_json(element_template.json, "");
    if (level::Node* const id = element.find("id"))
        id->text = unique_id(root, element_template.list, lower_case(element_template.name));
    if (level::Node* const name = element.find("liquid")) name->text = liquid;
    const auto inner =
        std::find_if(element.children.begin(), element.children.end(), [&](const level::Node& member) {
            const level::KeyDef* const key =
                level::element_def(element_template.list).item().find(member.key);
            return key != nullptr && key->has_shape;
        });
    level::Node& holder = inner != element.children.end() ? *inner : element;

    // The shape's keys go after `id` and `liquid`, and before the numeric settings.
    const auto is_name = [](const level::Node& member) {
        return member.key == "id" || member.key == "liquid";
    };
    if (element_template.is_drawn()) {
        holder.children.insert(std::find_if_not(holder.children.begin(), holder.children.end(), is_name),
                               geometry.children.begin(), geometry.children.end());
    } else {
        holder.set("at", geometry["at"]);
    }
    return add_element(root, element_template.list, std::move(element));
}

std::filesystem::path level_file_for(const std::string& name) {
    std::filesystem::path file = lower_case(name).ends_with(".json") ? name : name + ".json";
    if (const std::string last = file.filename().string(); last.starts_with('.') || trimmed(last) == ".json")
        throw Error(ErrorCode::unwritable, "{} is no name for a level's file", in_quotes(name));
    if (level::is_replay(file))
        throw Error(ErrorCode::unwritable, "{}: only a replay's name ends in {}", name, level::replay_suffix);
    return file;
}

std::string title_for(const std::filesystem::path& file) {
    return title_from_name(file.stem().string());
}

std::string starter_level(const std::filesystem::path& file, const std::filesystem::path& schema) {
    level::Node root = level::parse_lossless(starter_text, "");
    root.set("name", level::Node::of(title_for(file)));
    if (schema.empty()) {
        root.erase("$schema");
    } else {
        root.set("$schema", level::Node::of(relative_path(file, schema)));
    }
    return level::write_json(root);
}

}  // namespace slosh::document

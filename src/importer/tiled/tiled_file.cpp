#include "importer/tiled/tiled_file.h"

#include "importer/drawing.h"
#include "importer/xml.h"
#include "slosh/base/files.h"
#include "slosh/base/text.h"
#include "slosh/importer/importer.h"

#include <algorithm>

namespace slosh::importer::tiled {
namespace {

Error too_deep() {
    return {ErrorCode::over_limit, "its parts lie over {} deep", max_depth};
}

Json attributes_of(pugi::xml_node element) {
    Json object = Json::object();
    for (const pugi::xml_attribute one : element.attributes()) object[one.name()] = one.value();
    return object;
}

Json property_value(pugi::xml_node property, int depth) {
    if (depth > max_depth) throw too_deep();
    const std::string_view type = attribute(property, "type");
    const std::string text = property.attribute("value").as_string(property.child_value());
    if (type == "bool") return text == "true" || text == "1";
    if (std::string_view rest = text; is_among(type, {"int", "float", "object"}))
        return consume_number(rest).value_or(0);
    if (type != "class" && type != "list") return text;
    Json value = type == "class" ? Json::object() : Json::array();
    for (const pugi::xml_node member : property.child("properties").children("property"))
        value[member.attribute("name").value()] = property_value(member, depth + 1);
    for (const pugi::xml_node item : property.children("item"))
        value.push_back(property_value(item, depth + 1));
    return value;
}

Json points_of(pugi::xml_node element) {
    const std::vector<double> numbers = parse_numbers(attribute(element, "points"));
    Json points = Json::array();
    for (std::size_t i = 1; i < numbers.size(); i += 2)
        points.push_back({{"x", numbers[i - 1]}, {"y", numbers[i]}});
    return points;
}

Json cells_of(pugi::xml_node data) {
    if (data.child("tile").empty()) return data.child_value();
    Json cells = Json::array();
    for (const pugi::xml_node tile : data.children("tile")) cells.push_back(tile.attribute("gid").as_uint());
    return cells;
}

void add_layer_data(pugi::xml_node data, Json& layer) {
    layer.update(attributes_of(data));
    if (data.child("chunk").empty()) layer["data"] = cells_of(data);
    for (const pugi::xml_node chunk : data.children("chunk"))
        layer["chunks"].emplace_back(attributes_of(chunk))["data"] = cells_of(chunk);
}

Json json_from_xml(pugi::xml_node element, int depth);

void add_child(pugi::xml_node child, std::string_view parent, Json& object, int depth) {
    const std::string tag(tag_of(child));
    if (parent == "template" || tag == "tileoffset" || (parent == "tile" && tag == "objectgroup")) {
        object[tag] = json_from_xml(child, depth);
    } else if (is_among(tag, {"tileset", "tile", "object"})) {
        object[tag + 's'].push_back(json_from_xml(child, depth));
    } else if (is_among(tag, {"layer", "objectgroup", "imagelayer", "group"})) {
        object["layers"].emplace_back(json_from_xml(child, depth))["type"] =
            tag == "layer" ? "tilelayer" : tag;
    } else if (is_among(tag, {"ellipse", "point", "capsule"})) {
        object[tag] = true;
    } else if (tag == "polygon" || tag == "polyline") {
        object[tag] = points_of(child);
    } else if (tag == "text") {
        (object[tag] = attributes_of(child))["text"] = child.child_value();
    } else if (tag == "image") {
        object["imagewidth"] = child.attribute("width").as_double();
        object["imageheight"] = child.attribute("height").as_double();
    } else if (tag == "data") {
        add_layer_data(child, object);
    } else if (tag == "properties") {
        for (const pugi::xml_node property : child.children("property"))
            object[tag].emplace_back(attributes_of(property))["value"] = property_value(property, depth);
    }
}

Json json_from_xml(pugi::xml_node element, int depth) {
    if (depth > max_depth) throw too_deep();
    Json object = attributes_of(element);
    for (const pugi::xml_node child : element.children()) {
        if (child.type() == pugi::node_element) add_child(child, tag_of(element), object, depth + 1);
    }
    return object;
}

Json parse_tiled_json(const std::string& text, const std::string& file_name) {
    const auto limit_depth = [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
        if (depth > 2 * max_depth) throw too_deep();
        return true;
    };
    try {
        return Json::parse(text, limit_depth, true, true);
    } catch (const Json::parse_error& error) {
        const std::string_view before = std::string_view(text).substr(0, error.byte);
        throw Error(ErrorCode::syntax, "{}:{}: its JSON is broken", file_name,
                    1 + std::count(before.begin(), before.end(), '\n'));
    }
}

}  // namespace

Json read_tiled_file(const std::filesystem::path& file, std::string_view kind) {
    const std::string bytes = read_file(file, max_drawing_bytes);
    Json root;
    if (const std::size_t start = bytes.find_first_of("{<");
        start != std::string::npos && bytes[start] == '{') {
        const std::optional<std::string> text = decode_text(bytes);
        if (!text) throw Error(ErrorCode::not_unicode, "{}: {}", file.string(), not_unicode_message);
        root = parse_tiled_json(*text, file.string());
    } else {
        pugi::xml_document document;
        parse_xml(document, bytes, file.string(), fmt::format("a Tiled {}", kind));
        root = json_from_xml(document.document_element(), 0);
        root["type"] = tag_of(document.document_element());
    }
    // Old JSON files do not say what they are.
    const std::string found = text_in(root, "type");
    if (found.empty() ? !root.contains("tilewidth") : found != kind)
        throw Error(ErrorCode::wrong_type, "{}: this is not a Tiled {}{}", file.string(), kind,
                    found.empty() ? "" : ", but " + in_quotes(found));
    return root;
}

const Json& member_of(const Json& object, const char* key) {
    static const Json absent;
    const auto found = object.find(key);
    return found == object.end() ? absent : *found;
}

double number_in(const Json& object, const char* key, double fallback) {
    const Json& value = member_of(object, key);
    if (value.is_null()) return fallback;
    if (value.is_boolean()) return value.get<bool>() ? 1 : 0;
    std::string_view rest = value.is_string() ? trimmed(value.get_ref<const std::string&>()) : "";
    const std::optional<double> number = value.is_number() ? value.get<double>() : consume_number(rest);
    if (!number || !rest.empty() || !(std::abs(*number) <= std::numeric_limits<std::uint32_t>::max()))
        throw Error(ErrorCode::wrong_type, "its {} is {}, which is not a number that can be used", key,
                    in_quotes(value.is_string() ? value.get<std::string>() : value.dump()));
    return *number;
}

DVec2 pair_in(const Json& object, const char* x, const char* y, DVec2 fallback) {
    return {number_in(object, x, fallback.x), number_in(object, y, fallback.y)};
}

std::string text_in(const Json& object, const char* key) {
    const Json& value = member_of(object, key);
    return value.is_string() ? value.get<std::string>() : "";
}

std::string class_of(const Json& object) {
    return text_in(object, text_in(object, "class").empty() ? "type" : "class");
}

}  // namespace slosh::importer::tiled

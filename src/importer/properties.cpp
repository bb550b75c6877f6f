#include "importer/properties.h"

#include "slosh/base/error.h"
#include "slosh/base/text.h"
#include "slosh/document/edits.h"
#include "slosh/level/json/lossless_json.h"

#include <algorithm>

namespace slosh::importer {
namespace {

using KeyType = level::KeyDef::Type;

bool takes(const level::KeyDef& key, KeyType type) {
    const bool has_forms = key.type == KeyType::any_of || key.type == KeyType::list;
    return key.type == type ||
           (has_forms && std::any_of(key.children.begin(), key.children.end(),
                                     [&](const level::KeyDef& form) { return takes(form, type); }));
}

// Tiled has no type for a pair of numbers, so designers type "[0, 1]" or just "0, 1".
level::Node parsed_or_as_is(const level::Node& text) {
    for (const std::string& json : {text.text, fmt::format("[{}]", text.text)}) {
        try {
            return level::parse_json(json, "");
        } catch (const Error&) {
            continue;
        }
    }
    return level::Node::of(text.text);
}

}  // namespace

void PropertyWriter::write(const level::Node& properties, const level::KeyDef& def, level::Node& object) {
    for (const level::Node& property : properties.children) {
        try {
            write_one(property.key, property, def, object);
        } catch (const Error& error) {
            drawing_.warn(label_, fmt::format("its property {} is left out: {}", in_quotes(property.key),
                                              error.what()));
        }
    }
}

void PropertyWriter::write_one(std::string_view name, const level::Node& value, const level::KeyDef& def,
                               level::Node& object) {
    const std::string_view first = name.substr(0, name.find('.'));
    const level::KeyDef* const key = def.find(level::same_name(first, "color") ? "colour" : first);
    if (key == nullptr) {
        if (level::same_name(name, "width") && object.find("width") != nullptr)
            return object.find("width")->assign(value.without_trivia());
        // A plate's mass is inside the key that holds its shape.
        level::Names names;
        for (const level::KeyDef& inner : def.children) {
            if (level::Node* const holder = inner.has_shape ? object.find(inner.name) : nullptr)
                return write_one(name, value, inner, *holder);
            names.push_back(inner.name);
        }
        throw Error(ErrorCode::unknown_key, "a {} has no such key; {}", def.name, suggest(first, names));
    }
    const level::KeyDef& as_object = key->form_of(level::Node::object());
    if (as_object.type != KeyType::object || (first == name && !value.is_object())) {
        if (first != name) throw Error(ErrorCode::wrong_type, "{} has no keys inside it", key->name);
        return document::set_key(def, object, key->name, converted(value, *key));
    }
    if (!object[key->name].is_object()) document::set_key(def, object, key->name, level::Node::object());
    if (first == name) return write(value, as_object, *object.find(key->name));
    write_one(name.substr(first.size() + 1), value, as_object, *object.find(key->name));
}

level::Node PropertyWriter::converted(const level::Node& value, const level::KeyDef& key) const {
    if (value.kind == level::Node::Kind::number &&
        (takes(key, KeyType::reference) || takes(key, KeyType::position))) {
        const auto target = drawing_.targets.find(value.number);
        if (target == drawing_.targets.end())
            throw Error(ErrorCode::unknown_name, "there is no object {}", value.number);
        if (takes(key, KeyType::reference) && !target->second.id.empty())
            return level::Node::of(target->second.id);
        return level::Node::of(rounded(apply(to_board_, target->second.at), 3));
    }
    if (value.is_list() && (key.type == KeyType::list || key.type == KeyType::any_of)) {
        level::Node list = level::Node::list();
        for (const level::Node& item : value.children)
            list.children.push_back(takes(key, KeyType::reference) ? converted(item, key)
                                                                   : item.without_trivia());
        return list;
    }
    if (key.type == KeyType::object && value.as_flag()) return level::Node::object();
    if (value.kind != level::Node::Kind::text) return value.without_trivia();
    if (key.type == KeyType::colour && value.text.size() == 9)
        return level::Node::of('#' + value.text.substr(3));
    const bool is_text = key.type == KeyType::text || key.type == KeyType::colour ||
                         key.type == KeyType::choice || key.type == KeyType::reference;
    return is_text ? level::Node::of(value.text) : parsed_or_as_is(value);
}

}  // namespace slosh::importer

#include "slosh/document/shared_keys.h"

#include "slosh/level/json/lossless_json.h"
#include "slosh/level/shape_path.h"

#include <algorithm>

namespace slosh::document {
namespace {

bool is_own_to_element(const level::KeyDef* key) {
    return key == nullptr || key->name == "id" || key->type == level::KeyDef::Type::position;
}

level::Node without_places(const level::Node& value, const level::KeyDef& def) {
    level::Node kept = value.without_trivia();
    if (!kept.is_object()) return kept;
    const level::KeyDef& form = def.form_of(value);
    std::erase_if(kept.children,
                  [&](const level::Node& member) { return is_own_to_element(form.find(member.key)); });
    return kept;
}

bool are_equal(const level::Node& a, const level::Node& b) {
    return level::write_json(a.without_trivia()) == level::write_json(b.without_trivia());
}

// A change inside an object reaches only the elements that have that object.
void apply_changes(const level::Node& before, const level::Node& after, const level::KeyDef& def,
                   level::Node& target) {
    for (const level::Node& old : before.children) {
        if (after.find(old.key) == nullptr) target.erase(old.key);
    }
    for (const level::Node& member : after.children) {
        const level::Node& old = before[member.key];
        const level::KeyDef* const key = def.find(member.key);
        if (are_equal(old, member)) continue;
        if (!old.is_object() || !member.is_object() || key == nullptr) {
            set_key(def, target, member.key, member.without_trivia());
        } else if (target[member.key].is_object()) {
            apply_changes(old, member, key->form_of(member), *target.find(member.key));
        }
    }
}

}  // namespace

SharedKeys::SharedKeys(const level::Node& root, ElementRefs elements) : elements_(std::move(elements)) {
    for (const ElementRef& ref : elements_)
        all_have_width_ = all_have_width_ && ref.find_in(root)->find("width") != nullptr;
    const level::KeyDef& def = level::element_def(elements_.front().list).item();
    const auto shared_part = [&](const level::Node& value, std::string_view name) {
        const level::KeyDef* const key = def.find(name);
        return key != nullptr ? without_places(value, *key) : value.without_trivia();
    };
    for (const ElementRef& ref : elements_) {
        for (const level::Node& member : ref.find_in(root)->children) {
            if (values_.find(member.key) == nullptr && allows(member.key))
                values_.set(member.key, shared_part(member, member.key));
        }
    }
    for (const level::Node& value : values_.children) {
        const auto has_it = [&](const ElementRef& ref) {
            return are_equal(value, shared_part((*ref.find_in(root))[value.key], value.key));
        };
        if (!std::all_of(elements_.begin(), elements_.end(), has_it)) differing_keys_.push_back(value.key);
    }
}

bool SharedKeys::allows(std::string_view key) const {
    const level::KeyDef* const first = level::element_def(elements_.front().list).item().find(key);
    if (level::same_name(key, "width") && all_have_width_) return true;
    return std::all_of(elements_.begin(), elements_.end(), [&](const ElementRef& ref) {
        const level::KeyDef* const own = level::element_def(ref.list).item().find(key);
        return first != nullptr && !is_own_to_element(own) && own->type == first->type;
    });
}

void SharedKeys::apply(const level::Node& edited, level::Node& root) const {
    for (const ElementRef& ref : elements_)
        apply_changes(values_, edited, level::element_def(ref.list).item(), *ref.find_in(root));
}

void SharedKeys::make_equal(std::string_view key, level::Node& root) const {
    const level::Node wanted = level::Node::object({{key, values_[key]}});
    for (const ElementRef& ref : elements_) {
        level::Node& element = *ref.find_in(root);
        const level::KeyDef& def = level::element_def(ref.list).item();
        level::Node own = level::Node::object();
        if (def.find(key) != nullptr && element.find(key) != nullptr)
            own.set(key, without_places(element[key], *def.find(key)));
        apply_changes(own, wanted, def, element);
    }
}

}  // namespace slosh::document

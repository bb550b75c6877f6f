#include "editor/panels/property_panel.h"

#include "editor/commands.h"
#include "slosh/document/shared_keys.h"
#include "slosh/level/shape_path.h"

#include <algorithm>

namespace slosh::editor {
namespace {

constexpr std::size_t max_expanded_items = 8;

bool is_element_list(std::string_view key) {
    return std::any_of(level::element_lists().begin(), level::element_lists().end(),
                       [&](std::string_view list) { return level::same_name(key, list); });
}

bool number_field(level::Node& value, const level::Node& rule) {
    double number = value.as_number().value_or(0);
    const double least = rule["minimum"].as_number().value_or(-1e6);
    const double most = rule["maximum"].as_number().value_or(1e6);
    const float speed = most <= 1 ? 0.002f : std::abs(number) >= 10 ? 0.2f : 0.01f;
    if (!ImGui::DragScalar("##number", ImGuiDataType_Double, &number, speed, &least, &most, "%.8g",
                           ImGuiSliderFlags_NoRoundToFormat) ||
        !std::isfinite(number))
        return false;
    value.assign(level::Node::of(ImGui::IsMouseDown(0) ? rounded(number, 3) : number));
    return true;
}

bool choice_field(level::Node& value, const std::vector<std::string>& choices) {
    bool changed = false;
    if (!ImGui::BeginCombo("##choice", escape_label(value.as_text()).c_str())) return false;
    if (choices.empty()) show_text("There is none yet.", render::palette::mist);
    for (const std::string& choice : choices) {
        if (!ImGui::Selectable(escape_label(choice).c_str(), choice == value.as_text())) continue;
        value.assign(level::Node::of(choice));
        changed = true;
    }
    ImGui::EndCombo();
    return changed;
}

bool colour_field(level::Node& value) {
    gfx::Colour colour = gfx::rgb(level::parse_colour(value.as_text()).value_or(0));
    if (!ImGui::ColorEdit3("##colour", &colour.r, ImGuiColorEditFlags_DisplayHex)) return false;
    const glm::ivec4 bytes = glm::round(colour * 255.0f);
    value.assign(level::Node::of(fmt::format("#{:02x}{:02x}{:02x}", bytes.r, bytes.g, bytes.b)));
    return true;
}

/// Builds widgets for a JSON value from its schema. Each `show_` function returns whether the user changed
/// the value.
class PropertyForm {
public:
    explicit PropertyForm(const EditorState& state) : state_(state), schema_(state.schema) {}

    // `is_hidden` names the keys that must not be offered for adding.
    bool show_members(level::Node& object, const level::Node& rule,
                      bool (*is_hidden)(std::string_view) = nullptr) {
        bool changed = false;
        for (std::size_t i = 0; i < object.children.size(); ++i) {
            level::Node& member = object.children[i];
            if (member.key == "$schema" || (member.key == "format" && member.as_number() == 1)) continue;
            const bool required =
                document::Schema::requires_key(rule, member.key) ||
                (level::is_shape_key(member.key) && rule["properties"].find("rect") != nullptr &&
                 !level::same_name(member.key, "width"));
            ImGui::PushID(member.key.c_str());
            const RowResult row =
                this->show_row(member.key, member, schema_.member(rule, member.key), !required);
            ImGui::PopID();
            if (row == RowResult::removed) object.erase_at(i);
            changed = changed || row != RowResult::unchanged;
        }
        return show_add_key_buttons(object, rule, is_hidden) || changed;
    }

private:
    enum class RowResult : std::uint8_t { unchanged, changed, removed };

    static bool is_tuple(const level::Node& value, const level::Node& variant) {
        return value.is_list() && variant["items"]["type"].text == "number" && !value.children.empty() &&
               value.children.size() <= 4;
    }

    RowResult show_row(const std::string& label, level::Node& value, const level::Node& rule,
                       bool removable) {
        const level::Node& variant = schema_.matching_alternative(rule, value);
        const bool is_nested = value.is_object() || (value.is_list() && !is_tuple(value, variant));
        const float right = ImGui::GetWindowContentRegionMax().x - ImGui::GetFrameHeight();
        ImGui::AlignTextToFramePadding();
        bool open = false;
        if (is_nested) {
            open = ImGui::TreeNodeEx("##tree",
                                     value.is_object() || value.children.size() <= max_expanded_items
                                         ? ImGuiTreeNodeFlags_DefaultOpen
                                         : 0,
                                     "%s", label.c_str());
        } else {
            ImGui::TextColored(
                imgui_colour(rule.is_object() ? render::palette::mist : render::palette::coral), "%s",
                label.c_str());
        }
        show_tooltip(rule["description"].text);
        bool changed = false;
        if (!is_nested) {
            ImGui::SameLine(
                std::max(6.6f * em(), ImGui::GetItemRectMax().x - ImGui::GetWindowPos().x + em() / 3));
            ImGui::BeginGroup();
            changed = show_field(
                value, variant,
                right - ImGui::GetCursorPosX() - (rule.find("anyOf") != nullptr ? 1.7f : 0.3f) * em());
            ImGui::EndGroup();
            show_tooltip(rule["description"].text);
        }
        changed = show_variant_menu(value, rule, right) || changed;
        if (removable) ImGui::SameLine(right);
        const bool removed = removable && ImGui::Button("×", {ImGui::GetFrameHeight(), 0});
        if (open) {
            ++depth_;
            if (!changed)
                changed = value.is_object() ? show_members(value, variant) : show_items(value, variant);
            --depth_;
            ImGui::TreePop();
        }
        return removed ? RowResult::removed : changed ? RowResult::changed : RowResult::unchanged;
    }

    bool show_field(level::Node& value, const level::Node& variant, float width) const {
        const std::string& type = variant["type"].text;
        ImGui::SetNextItemWidth(width);
        if (value.is_list()) return show_tuple(value, width);
        if (type == "number" || type == "integer") return number_field(value, variant);
        if (bool flag = value.as_flag(); type == "boolean") {
            const bool changed = ImGui::Checkbox("##flag", &flag);
            if (changed) value.assign(level::Node::flag(flag));
            return changed;
        }
        if (variant.find("enum") != nullptr || variant.find("x-names") != nullptr)
            return choice_field(value, choices_for(variant));
        if (variant.find("format") != nullptr) return colour_field(value);
        std::string text = value.kind == level::Node::Kind::text ? value.text : value.as_text();
        const bool changed = text_field("##text", text);
        if (changed) value.assign(level::Node::of(text));
        return changed;
    }

    static bool show_tuple(level::Node& value, float width) {
        const float gap = em() / 6;
        bool changed = false;
        for (level::Node& item : value.children) {
            if (&item != value.children.data()) ImGui::SameLine(0, gap);
            ImGui::PushID(static_cast<int>(&item - value.children.data()));
            ImGui::SetNextItemWidth((width + gap) / static_cast<float>(value.children.size()) - gap);
            changed = number_field(item, {}) || changed;
            ImGui::PopID();
        }
        return changed;
    }

    bool show_items(level::Node& list, const level::Node& rule) {
        bool changed = false;
        for (std::size_t i = 0; i < list.children.size(); ++i) {
            ImGui::PushID(static_cast<int>(i));
            const std::string id = list.children[i]["id"].as_text();
            const RowResult row = this->show_row(id.empty() ? std::to_string(i) : id, list.children[i],
                                                 schema_.item(rule, i), true);
            ImGui::PopID();
            if (row == RowResult::removed) list.erase_at(i);
            changed = changed || row != RowResult::unchanged;
        }
        if (!ImGui::SmallButton("+ item")) return changed;
        const std::optional<DVec2> last =
            list.children.empty() ? std::nullopt : list.children.back().as_point();
        list.children.push_back(last ? level::Node::of(rounded(*last + DVec2(0.5, 0), 4))
                                     : default_value(schema_.item(rule)));
        return true;
    }

    bool show_variant_menu(level::Node& value, const level::Node& rule, float right) const {
        if (rule.find("anyOf") == nullptr) return false;
        ImGui::SameLine(right - 1.55f * em());
        if (ImGui::Button("…", {1.35f * em(), 0})) ImGui::OpenPopup("forms");
        show_tooltip("Write it another way");
        if (!ImGui::BeginPopup("forms")) return false;
        bool changed = false;
        for (const level::Node* const variant : schema_.alternatives(rule)) {
            if (const bool is_current = variant == &schema_.matching_alternative(rule, value);
                !ImGui::Selectable((*variant)["title"].text.c_str(), is_current) || is_current)
                continue;
            value.assign(default_value(*variant));
            changed = true;
        }
        ImGui::EndPopup();
        return changed;
    }

    // Shows a button for each key that the schema allows and the object does not have yet.
    bool show_add_key_buttons(level::Node& object, const level::Node& rule,
                              bool (*is_hidden)(std::string_view)) const {
        const bool has_shape = rule["properties"].find("rect") != nullptr;
        std::string key_to_add;
        float used = 0;
        const float available_width = ImGui::GetContentRegionAvail().x;
        ImGui::PushStyleColor(ImGuiCol_Text, imgui_colour(render::palette::mist));
        ImGui::PushStyleColor(ImGuiCol_Button, imgui_colour(gfx::faded(render::palette::mist, 0.07f)));
        for (const level::Node& key : rule["properties"].children) {
            const bool is_shape =
                has_shape && level::is_shape_key(key.key) &&
                !(key.key == "width" && (object.find("path") != nullptr || object.find("line") != nullptr));
            const bool is_metadata = key.key == "$schema" || key.key == document::editor_key ||
                                     (key.key == "$comment" && depth_ > 0);
            if (object.find(key.key) != nullptr || is_shape || is_metadata ||
                (is_hidden != nullptr && is_hidden(key.key)))
                continue;
            const std::string label = "+ " + key.key;
            const float width = ImGui::CalcTextSize(label.c_str()).x + 1.2f * em();
            if (used > 0 && used + width < available_width) ImGui::SameLine();
            used = (used + width < available_width ? used : 0) + width;
            if (ImGui::SmallButton(label.c_str())) key_to_add = key.key;
            show_tooltip(schema_.member(rule, key.key)["description"].text);
        }
        ImGui::PopStyleColor(2);
        if (key_to_add.empty()) return false;
        for (const std::string& exclusive_key : document::Schema::exclusive_keys(rule, key_to_add))
            object.erase(exclusive_key);
        object.set(key_to_add, key_to_add == "at" && !state_.selection.empty()
                                   ? level::Node::of(state_.pivot())
                                   : default_value(schema_.member(rule, key_to_add)));
        return true;
    }

    std::vector<std::string> choices_for(const level::Node& variant) const {
        std::vector<std::string> choices;
        if (const level::Node* const list = variant.find("x-names")) {
            // A thing in a group may also refer to the level's own.
            choices = document::ids_in(state_.root(), list->text);
            for (const std::string& id :
                 document::ids_in(state_.document_file.document().root(), list->text)) {
                if (std::find(choices.begin(), choices.end(), id) == choices.end()) choices.push_back(id);
            }
        }
        for (const level::Node& choice : variant["enum"].items()) choices.push_back(choice.text);
        return choices;
    }

    level::Node default_value(const level::Node& rule) const {
        if (rule.find("x-names") == nullptr) return schema_.initial_value(rule);
        const std::vector<std::string> names = choices_for(rule);
        return level::Node::of(names.empty() ? "" : names.front());
    }

    const EditorState& state_;
    const document::Schema& schema_;
    int depth_ = 0;
};

// The user types an id letter by letter. Ids that are in use are skipped, so that the element does not take
// over the wires of another on the way.
void rename_if_free(level::Node& root, std::string_view list, level::Node& element, const std::string& id) {
    if (!id.empty() && document::unique_id(root, list, id) == id)
        document::change_id(root, list, element, id);
}

void show_element_properties(EditorState& state, const document::ElementRef& ref) {
    level::Node element = *ref.find_in(state.root());
    const level::Node old_id = element["id"];
    if (!PropertyForm(state).show_members(
            element, state.schema.item(state.schema.member(state.schema.level(), ref.list))))
        return;
    const bool renamed = element.find("id") != nullptr && old_id.kind != level::Node::Kind::null &&
                         element["id"].as_text() != old_id.as_text();
    const std::string id = element["id"].as_text();
    if (renamed) element.set("id", old_id.without_trivia());
    level::Node& root = state.edit();
    *ref.find_in(root) = std::move(element);
    if (renamed) rename_if_free(root, ref.list, *ref.find_in(root), id);
}

void show_shared_properties(EditorState& state) {
    const document::SharedKeys shared(state.root(), state.selection);
    const level::Node& whole_rule =
        state.schema.item(state.schema.member(state.schema.level(), state.selection.front().list));
    level::Node rule = whole_rule;
    std::erase_if(rule.find("properties")->children,
                  [&](const level::Node& key) { return !shared.allows(key.key); });
    level::Node values = shared.values();
    if (PropertyForm(state).show_members(values, rule)) shared.apply(values, state.edit());
    for (const std::string& key : shared.differing_keys()) {
        if (ImGui::SmallButton(fmt::format("Make equal##{}", key).c_str()))
            shared.make_equal(key, state.edit());
        show_tooltip("Give all of them the value that is shown above.");
        ImGui::SameLine();
        show_text(fmt::format("{} differs", key), render::palette::amber);
    }
    ImGui::Separator();
    for (const document::ElementRef& ref : document::ElementRefs(state.selection)) {
        if (ImGui::Selectable(escape_label(element_label(ref, state.root())).c_str()))
            state.selection = {ref};
    }
}

void show_level_properties(EditorState& state) {
    level::Node settings = level::Node::object();
    for (const level::Node& member : state.root().children) {
        if (!is_element_list(member.key) || !member.is_list()) settings.children.push_back(member);
    }
    const level::Node before = settings;
    if (!PropertyForm(state).show_members(settings, state.schema.level(), is_element_list)) return;
    level::Node& root = state.edit();
    const std::span<const level::Node> groups = settings["groups"].items();
    for (std::size_t i = 0; groups.size() == before["groups"].items().size() && i < groups.size(); ++i) {
        level::Node& group = root.find("groups")->children[i];
        if (groups[i]["id"].as_text() == group["id"].as_text()) continue;
        return rename_if_free(root, "groups", group, groups[i]["id"].as_text());
    }
    const auto has = [](const level::Node& object, const std::string& key) {
        return std::any_of(object.children.begin(), object.children.end(),
                           [&](const level::Node& member) { return member.key == key; });
    };
    for (const level::Node& member : before.children) {
        if (!has(settings, member.key)) root.erase(member.key);
    }
    for (level::Node& member : settings.children) {
        level::Node& kept = root.set(member.key, {});
        kept = std::move(member);
    }
}

}  // namespace

void show_property_panel(EditorState& state) {
    if (state.open_group) {
        if (ImGui::SmallButton("Done")) return state.close_group();
        ImGui::SameLine();
        show_text(fmt::format(R"(You are editing "{}". All its copies change.)", state.open_group->id()),
                  render::palette::mint);
        ImGui::Separator();
        if (state.selection.empty()) return;
    }
    if (state.selection.size() > 1) {
        show_text(fmt::format("{} things", state.selection.size()));
        ImGui::Separator();
        return show_shared_properties(state);
    }
    const std::string name =
        state.selection.empty() ? "The level" : element_label(state.selection.front(), state.root());
    show_text(name);
    ImGui::Separator();
    ImGui::PushID(name.substr(0, name.find(']')).c_str());
    if (state.selection.empty()) {
        show_level_properties(state);
    } else {
        show_element_properties(state, state.selection.front());
    }
    ImGui::PopID();
    if (edit_group_command.can_run(state) && ImGui::Button(edit_group_command.name))
        execute(edit_group_command, state);
}

}  // namespace slosh::editor

#include "inspector.h"

#include "gui.h"
#include "slosh/level/figure.h"

#include <imgui_stdlib.h>

#include <algorithm>

namespace slosh {
namespace {

constexpr std::size_t most_open_items = 8;

bool is_thing_list(std::string_view key) {
    return std::any_of(thing_lists.begin(), thing_lists.end(),
                       [&](std::string_view list) { return same_name(key, list); });
}

bool number_field(Node& value, const Node& rule) {
    double number = value.as_number().value_or(0);
    const double least = rule["minimum"].as_number().value_or(-1e6);
    const double most = rule["maximum"].as_number().value_or(1e6);
    const float speed = most <= 1 ? 0.002f : std::abs(number) >= 10 ? 0.2f : 0.01f;
    if (!ImGui::DragScalar("##number", ImGuiDataType_Double, &number, speed, &least, &most, "%.8g",
                           ImGuiSliderFlags_NoRoundToFormat) ||
        !std::isfinite(number))
        return false;
    value.assign(Node::of(ImGui::IsMouseDown(0) ? rounded(number, 3) : number));
    return true;
}

bool choice_field(Node& value, const std::vector<std::string>& choices) {
    bool changed = false;
    if (!ImGui::BeginCombo("##choice", as_label(value.as_text()).c_str())) return false;
    if (choices.empty()) write("There is none yet.", palette::mist);
    for (const std::string& choice : choices) {
        if (!ImGui::Selectable(as_label(choice).c_str(), choice == value.as_text())) continue;
        value.assign(Node::of(choice));
        changed = true;
    }
    ImGui::EndCombo();
    return changed;
}

bool colour_field(Node& value) {
    Colour colour = rgb(parse_colour(value.as_text()).value_or(0));
    if (!ImGui::ColorEdit3("##colour", &colour.r, ImGuiColorEditFlags_DisplayHex)) return false;
    const glm::ivec4 bytes = glm::round(colour * 255.0f);
    value.assign(Node::of(fmt::format("#{:02x}{:02x}{:02x}", bytes.r, bytes.g, bytes.b)));
    return true;
}

/// Builds widgets for a JSON value from its schema. Each `show_` function returns whether the user changed
/// the value.
class Form {
public:
    explicit Form(const Workbench& bench) : bench_(bench), schema_(bench.schema) {}

    // `is_hidden` names the keys that must not be offered for adding.
    bool members(Node& object, const Node& rule, bool (*hides)(std::string_view) = nullptr) {
        bool changed = false;
        for (std::size_t i = 0; i < object.children.size(); ++i) {
            Node& member = object.children[i];
            if (member.key == "$schema" || (member.key == "format" && member.as_number() == 1)) continue;
            const bool needed = Schema::requires_key(rule, member.key) ||
                                (is_of_shape(member.key) && rule["properties"].find("rect") != nullptr &&
                                 !same_name(member.key, "width"));
            ImGui::PushID(member.key.c_str());
            const Row row = this->row(member.key, member, schema_.member(rule, member.key), !needed);
            ImGui::PopID();
            if (row == Row::removed) object.erase_at(i);
            changed = changed || row != Row::same;
        }
        return offer_keys(object, rule, hides) || changed;
    }

private:
    enum class Row : std::uint8_t { same, changed, removed };

    static bool is_tuple(const Node& value, const Node& form) {
        return value.is_list() && form["items"]["type"].text == "number" && !value.children.empty() &&
               value.children.size() <= 4;
    }

    Row row(const std::string& label, Node& value, const Node& rule, bool removable) {
        const Node& form = schema_.form_of(rule, value);
        const bool nests = value.is_object() || (value.is_list() && !is_tuple(value, form));
        const float right = ImGui::GetWindowContentRegionMax().x - ImGui::GetFrameHeight();
        ImGui::AlignTextToFramePadding();
        bool open = false;
        if (nests) {
            open = ImGui::TreeNodeEx("##tree",
                                     value.is_object() || value.children.size() <= most_open_items
                                         ? ImGuiTreeNodeFlags_DefaultOpen
                                         : 0,
                                     "%s", label.c_str());
        } else {
            ImGui::TextColored(tint(rule.is_object() ? palette::mist : palette::coral), "%s", label.c_str());
        }
        explain(rule["description"].text);
        bool changed = false;
        if (!nests) {
            ImGui::SameLine(
                std::max(6.6f * em(), ImGui::GetItemRectMax().x - ImGui::GetWindowPos().x + em() / 3));
            ImGui::BeginGroup();
            changed =
                field(value, form,
                      right - ImGui::GetCursorPosX() - (rule.find("anyOf") != nullptr ? 1.7f : 0.3f) * em());
            ImGui::EndGroup();
            explain(rule["description"].text);
        }
        changed = offer_forms(value, rule, right) || changed;
        if (removable) ImGui::SameLine(right);
        const bool removed = removable && ImGui::Button("×", {ImGui::GetFrameHeight(), 0});
        if (open) {
            ++depth_;
            if (!changed) changed = value.is_object() ? members(value, form) : items(value, form);
            --depth_;
            ImGui::TreePop();
        }
        return removed ? Row::removed : changed ? Row::changed : Row::same;
    }

    bool field(Node& value, const Node& form, float width) const {
        const std::string& type = form["type"].text;
        ImGui::SetNextItemWidth(width);
        if (value.is_list()) return tuple(value, width);
        if (type == "number" || type == "integer") return number_field(value, form);
        if (bool flag = value.as_flag(); type == "boolean") {
            const bool changed = ImGui::Checkbox("##flag", &flag);
            if (changed) value.assign(Node::flag(flag));
            return changed;
        }
        if (form.find("enum") != nullptr || form.find("x-names") != nullptr)
            return choice_field(value, choices_for(form));
        if (form.find("format") != nullptr) return colour_field(value);
        std::string text = value.kind == Node::Kind::text ? value.text : value.as_text();
        const bool changed = ImGui::InputText("##text", &text);
        if (changed) value.assign(Node::of(text));
        return changed;
    }

    static bool tuple(Node& value, float width) {
        const float gap = em() / 6;
        bool changed = false;
        for (Node& item : value.children) {
            if (&item != value.children.data()) ImGui::SameLine(0, gap);
            ImGui::PushID(static_cast<int>(&item - value.children.data()));
            ImGui::SetNextItemWidth((width + gap) / static_cast<float>(value.children.size()) - gap);
            changed = number_field(item, {}) || changed;
            ImGui::PopID();
        }
        return changed;
    }

    bool items(Node& list, const Node& rule) {
        bool changed = false;
        for (std::size_t i = 0; i < list.children.size(); ++i) {
            ImGui::PushID(static_cast<int>(i));
            const std::string id = list.children[i]["id"].as_text();
            const Row row =
                this->row(id.empty() ? std::to_string(i) : id, list.children[i], schema_.item(rule, i), true);
            ImGui::PopID();
            if (row == Row::removed) list.erase_at(i);
            changed = changed || row != Row::same;
        }
        if (!ImGui::SmallButton("+ item")) return changed;
        const std::optional<DVec2> last =
            list.children.empty() ? std::nullopt : list.children.back().as_point();
        list.children.push_back(last ? Node::of(rounded(*last + DVec2(0.5, 0), 4))
                                     : first_value(schema_.item(rule)));
        return true;
    }

    bool offer_forms(Node& value, const Node& rule, float right) const {
        if (rule.find("anyOf") == nullptr) return false;
        ImGui::SameLine(right - 1.55f * em());
        if (ImGui::Button("…", {1.35f * em(), 0})) ImGui::OpenPopup("forms");
        explain("Write it another way");
        if (!ImGui::BeginPopup("forms")) return false;
        bool changed = false;
        for (const Node* const form : schema_.forms(rule)) {
            if (const bool present = form == &schema_.form_of(rule, value);
                !ImGui::Selectable((*form)["title"].text.c_str(), present) || present)
                continue;
            value.assign(first_value(*form));
            changed = true;
        }
        ImGui::EndPopup();
        return changed;
    }

    // Shows a button for each key that the schema allows and the object does not have yet.
    bool offer_keys(Node& object, const Node& rule, bool (*hides)(std::string_view)) const {
        const bool has_shape = rule["properties"].find("rect") != nullptr;
        std::string wanted;
        float used = 0;
        const float room = ImGui::GetContentRegionAvail().x;
        ImGui::PushStyleColor(ImGuiCol_Text, tint(palette::mist));
        ImGui::PushStyleColor(ImGuiCol_Button, tint(faded(palette::mist, 0.07f)));
        for (const Node& key : rule["properties"].children) {
            const bool is_shape =
                has_shape && is_of_shape(key.key) &&
                !(key.key == "width" && (object.find("path") != nullptr || object.find("line") != nullptr));
            const bool is_aside = key.key == "$schema" || (key.key == "$comment" && depth_ > 0);
            if (object.find(key.key) != nullptr || is_shape || is_aside ||
                (hides != nullptr && hides(key.key)))
                continue;
            const std::string label = "+ " + key.key;
            const float width = ImGui::CalcTextSize(label.c_str()).x + 1.2f * em();
            if (used > 0 && used + width < room) ImGui::SameLine();
            used = (used + width < room ? used : 0) + width;
            if (ImGui::SmallButton(label.c_str())) wanted = key.key;
            explain(schema_.member(rule, key.key)["description"].text);
        }
        ImGui::PopStyleColor(2);
        if (wanted.empty()) return false;
        for (const std::string& rival : Schema::rivals_of(rule, wanted)) object.erase(rival);
        object.set(wanted, wanted == "at" && !bench_.picks.empty()
                               ? Node::of(bench_.pivot())
                               : first_value(schema_.member(rule, wanted)));
        return true;
    }

    std::vector<std::string> choices_for(const Node& form) const {
        if (const Node* const list = form.find("x-names")) return names_in(bench_.root(), list->text);
        std::vector<std::string> choices;
        for (const Node& choice : form["enum"].items()) choices.push_back(choice.text);
        return choices;
    }

    Node first_value(const Node& rule) const {
        if (rule.find("x-names") == nullptr) return schema_.sample(rule);
        const std::vector<std::string> names = choices_for(rule);
        return Node::of(names.empty() ? "" : names.front());
    }

    const Workbench& bench_;
    const Schema& schema_;
    int depth_ = 0;
};

// The user types an id letter by letter. Ids that are in use are skipped, so that the element does not take
// over the wires of another on the way.
void take_id(Node& root, std::string_view list, Node& thing, const std::string& id) {
    if (!id.empty() && free_id(root, list, id) == id) change_id(root, list, thing, id);
}

void inspect_thing(Workbench& bench, const Pick& pick) {
    Node thing = *pick.in(bench.root());
    const Node old_id = thing["id"];
    if (!Form(bench).members(thing, bench.schema.item(bench.schema.member(bench.schema.level(), pick.list))))
        return;
    const bool renamed = thing.find("id") != nullptr && old_id.kind != Node::Kind::null &&
                         thing["id"].as_text() != old_id.as_text();
    const std::string id = thing["id"].as_text();
    if (renamed) thing.set("id", old_id.bare());
    Node& root = bench.edit();
    *pick.in(root) = std::move(thing);
    if (renamed) take_id(root, pick.list, *pick.in(root), id);
}

void inspect_level(Workbench& bench) {
    Node settings = Node::object();
    for (const Node& member : bench.root().children) {
        if (!is_thing_list(member.key) || !member.is_list()) settings.children.push_back(member);
    }
    const Node before = settings;
    if (!Form(bench).members(settings, bench.schema.level(), is_thing_list)) return;
    Node& root = bench.edit();
    const std::span<const Node> groups = settings["groups"].items();
    for (std::size_t i = 0; groups.size() == before["groups"].items().size() && i < groups.size(); ++i) {
        Node& group = root.find("groups")->children[i];
        if (groups[i]["id"].as_text() == group["id"].as_text()) continue;
        return take_id(root, "groups", group, groups[i]["id"].as_text());
    }
    const auto has = [](const Node& object, const std::string& key) {
        return std::any_of(object.children.begin(), object.children.end(),
                           [&](const Node& member) { return member.key == key; });
    };
    for (const Node& member : before.children) {
        if (!has(settings, member.key)) root.erase(member.key);
    }
    for (Node& member : settings.children) {
        Node& kept = root.set(member.key, {});
        kept = std::move(member);
    }
}

}  // namespace

void show_inspector(Workbench& bench) {
    if (bench.picks.size() > 1) {
        write(fmt::format("{} things", bench.picks.size()));
        for (const Pick& pick : Picks(bench.picks)) {
            if (ImGui::Selectable(as_label(name_of(pick, bench.root())).c_str())) bench.picks = {pick};
        }
        return;
    }
    const std::string name = bench.picks.empty() ? "The level" : name_of(bench.picks.front(), bench.root());
    write(name);
    ImGui::Separator();
    ImGui::PushID(name.substr(0, name.find(']')).c_str());
    if (bench.picks.empty()) {
        inspect_level(bench);
    } else {
        inspect_thing(bench, bench.picks.front());
    }
    ImGui::PopID();
}

}  // namespace slosh

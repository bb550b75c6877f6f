#include "level/reader/prefab_expander.h"

#include "level/reader/load_context.h"
#include "slosh/base/text.h"
#include "slosh/level/element.h"
#include "slosh/level/limits.h"

namespace slosh::level {
namespace {

// Estimates the size of a node as text.
std::size_t estimated_text_size(const Node& node) {
    std::size_t bytes = 8 + node.text.size() + node.key.size();
    for (const Node& child : node.children) bytes += estimated_text_size(child);
    return bytes;
}

// Expands copies of groups (prefabs) into transformed elements with prefixed ids. Copies may be nested.
class PrefabExpander {
public:
    PrefabExpander(const JsonCursor& root, double spacing)
        : groups_(root.items_at("groups")), ids_(read_ids(groups_)), spacing_(spacing) {
        root.for_each_item("groups", [&](const JsonCursor& group) { group.expect_described_keys(); });
    }

    /// Returns the elements that the `copies` of a level or a group produce.
    std::vector<Element> expand_copies_of(const JsonCursor& owner) {
        std::vector<Element> elements;
        std::vector<int> counts(groups_.size());
        std::vector<std::string> names;
        owner.for_each_item("copies", [&](const JsonCursor& copy) {
            std::string& name = names.emplace_back();
            check(copy);
            const std::size_t group = copy.at("group").id_among({ids_.begin(), ids_.end()}, "group");
            ++counts[group];
            name = copy.find("id") ? read_label(copy.at("id"))
                                   : fmt::format("{}-{}", ids_[group], counts[group]);
            if (std::count(names.begin(), names.end(), name) > 1)
                copy.fail(ErrorCode::repeated_id, "there is another copy called {}", in_quotes(name));
            for (Element& element : expand_copy(copy, group, name)) elements.push_back(std::move(element));
        });
        return elements;
    }

private:
    static void check(const JsonCursor& copy) {
        copy.expect_described_keys();
        if (const std::optional<JsonCursor> at = copy.find("at")) read_point(*at);
        if (const std::optional<JsonCursor> turn = copy.find("turn")) turn->number_in_range();
        if (const std::optional<JsonCursor> scale = copy.find("scale")) scale->number_in_range();
        if (const std::optional<JsonCursor> mirror = copy.find("mirror")) mirror->flag();
    }

    std::vector<Element> expand_copy(const JsonCursor& copy, std::size_t group, const std::string& name) {
        if (std::find(open_groups_.begin(), open_groups_.end(), group) != open_groups_.end())
            copy.fail(ErrorCode::contradiction, "the group {} would hold a copy of itself",
                      in_quotes(ids_[group]));
        if (open_groups_.size() == limits::copy_depth)
            copy.fail(ErrorCode::over_limit, "copies lie within each other deeper than the limit of {}",
                      limits::copy_depth);
        if (!charge_budget(copy, estimated_text_size(groups_[group].node()))) return {};

        std::vector<Element> elements;
        for (const std::string_view list : element_lists()) {
            if (list == "copies") continue;
            for (const JsonCursor& item : groups_[group].items_at(list, limits::points))
                elements.emplace_back(Element{list, item.node()}).node.key = item.path();
        }
        open_groups_.push_back(group);
        for (Element& element : expand_copies_of(groups_[group])) elements.push_back(std::move(element));
        open_groups_.pop_back();

        rename_ids(elements,
                   [&](std::string_view /*list*/, const std::string& id) { return name + '.' + id; });
        for (Element& element : elements) {
            transform_element(element.list, element.node, Placement::from_copy(copy.node()), spacing_);
            element.node.key = copy.path() + " > " + element.node.key;
        }
        return elements;
    }

    // Counts a copy against the limits. Only the first copy that exceeds them is reported as an error.
    bool charge_budget(const JsonCursor& copy, std::size_t bytes) {
        const auto fits = [&] { return copies_ <= limits::copies && bytes_ <= limits::file_bytes; };
        if (!fits()) return false;
        ++copies_;
        bytes_ += bytes;
        if (!fits())
            copy.fail(ErrorCode::over_limit,
                      "the copies come to more than the limit of {}, or of {} MB in all", limits::copies,
                      limits::file_bytes >> 20U);
        return true;
    }

    std::vector<JsonCursor> groups_;
    std::vector<std::string> ids_;
    double spacing_;
    std::vector<std::size_t> open_groups_;
    std::size_t copies_ = 0;
    std::size_t bytes_ = 0;
};

}  // namespace

void expand_copies(JsonDocument& document, double spacing) {
    const JsonCursor root(document, &level_def());
    for (Element& element : PrefabExpander(root, spacing).expand_copies_of(root)) {
        Node* list = document.root.find(element.list);
        if (list == nullptr) {
            list = &document.root.set(element.list, Node::list());
            list->line = element.node.line;
        }
        if (list->is_list()) list->children.push_back(std::move(element.node));
    }
}

std::vector<Element> elements_in_copies(const Node& root, double spacing) {
    std::vector<Problem> ignored;
    const JsonDocument document{"", Node::object({{"groups", root["groups"]}, {"copies", root["copies"]}}),
                                &ignored};
    const JsonCursor cursor(document, &level_def());
    return PrefabExpander(cursor, spacing).expand_copies_of(cursor);
}

}  // namespace slosh::level

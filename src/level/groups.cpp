#include "groups.h"

#include "reading.h"
#include "slosh/core/text.h"
#include "slosh/level/limits.h"
#include "slosh/level/things.h"

namespace slosh {
namespace {

// Estimates the size of a node as text.
std::size_t bytes_in(const Node& node) {
    std::size_t bytes = 8 + node.text.size() + node.key.size();
    for (const Node& child : node.children) bytes += bytes_in(child);
    return bytes;
}

// Expands copies of groups (prefabs) into transformed elements with prefixed ids. Copies may be nested.
class Copier {
public:
    Copier(const Value& root, double spacing)
        : groups_(root.items_at("groups", limits::groups)), ids_(read_ids(groups_)), spacing_(spacing) {
        Names keys(thing_lists.begin(), thing_lists.end());
        keys.emplace_back("id");
        root.each("groups", limits::groups, [&](const Value& group) { group.expect_keys(keys); });
    }

    /// Returns the elements that the `copies` of a level or a group produce.
    std::vector<Thing> things_placed_by(const Value& owner) {
        std::vector<Thing> things;
        std::vector<int> counts(groups_.size());
        std::vector<std::string> names;
        owner.each("copies", limits::copies, [&](const Value& copy) {
            std::string& name = names.emplace_back();
            check(copy);
            const std::size_t group = copy.at("group").id_among({ids_.begin(), ids_.end()}, "group");
            ++counts[group];
            name = copy.find("id") ? read_label(copy.at("id"))
                                   : fmt::format("{}-{}", ids_[group], counts[group]);
            if (std::count(names.begin(), names.end(), name) > 1)
                copy.fail(Fault::repeated_id, "there is another copy called {}", in_quotes(name));
            for (Thing& thing : make(copy, group, name)) things.push_back(std::move(thing));
        });
        return things;
    }

private:
    static void check(const Value& copy) {
        copy.expect_keys({"group", "id", "at", "turn", "mirror"});
        if (const std::optional<Value> at = copy.find("at")) read_point(*at);
        if (const std::optional<Value> turn = copy.find("turn"))
            turn->number(-limits::tilt_degrees, limits::tilt_degrees);
        if (const std::optional<Value> mirror = copy.find("mirror")) mirror->flag();
    }

    std::vector<Thing> make(const Value& copy, std::size_t group, const std::string& name) {
        if (std::find(open_.begin(), open_.end(), group) != open_.end())
            copy.fail(Fault::contradiction, "the group {} would hold a copy of itself",
                      in_quotes(ids_[group]));
        if (open_.size() == limits::copy_depth)
            copy.fail(Fault::over_limit, "copies lie within each other deeper than the limit of {}",
                      limits::copy_depth);
        if (!afford(copy, bytes_in(groups_[group].node()))) return {};

        std::vector<Thing> things;
        for (const std::string_view list : std::span(thing_lists).first(thing_lists.size() - 1)) {
            for (const Value& item : groups_[group].items_at(list, limits::points))
                things.emplace_back(Thing{list, item.node()}).node.key = item.path();
        }
        open_.push_back(group);
        for (Thing& thing : things_placed_by(groups_[group])) things.push_back(std::move(thing));
        open_.pop_back();

        rename(things, [&](std::string_view /*list*/, const std::string& id) { return name + '.' + id; });
        for (Thing& thing : things) {
            place(thing.node, Placement::of(copy.node()), spacing_);
            thing.node.key = copy.path() + " > " + thing.node.key;
        }
        return things;
    }

    // Counts a copy against the limits. Only the first copy that exceeds them is reported as an error.
    bool afford(const Value& copy, std::size_t bytes) {
        const auto fits = [&] { return copies_ <= limits::copies && bytes_ <= limits::file_bytes; };
        if (!fits()) return false;
        ++copies_;
        bytes_ += bytes;
        if (!fits())
            copy.fail(Fault::over_limit, "the copies come to more than the limit of {}, or of {} MB in all",
                      limits::copies, limits::file_bytes >> 20U);
        return true;
    }

    std::vector<Value> groups_;
    std::vector<std::string> ids_;
    double spacing_;
    std::vector<std::size_t> open_;
    std::size_t copies_ = 0;
    std::size_t bytes_ = 0;
};

}  // namespace

void add_copies(Document& document, double spacing) {
    const Value root(document);
    for (Thing& thing : Copier(root, spacing).things_placed_by(root)) {
        Node* list = document.root.find(thing.list);
        if (list == nullptr) {
            list = &document.root.set(thing.list, Node::list());
            list->line = thing.node.line;
        }
        if (list->is_list()) list->children.push_back(std::move(thing.node));
    }
}

std::vector<Thing> things_in_copies(const Node& root, double spacing) {
    std::vector<Problem> ignored;
    const Document document{"", Node::object({{"groups", root["groups"]}, {"copies", root["copies"]}}),
                            &ignored};
    return Copier(Value(document), spacing).things_placed_by(Value(document));
}

}  // namespace slosh

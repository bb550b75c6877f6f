#include "scenes.h"
#include "slosh/base/files.h"
#include "slosh/level/element.h"
#include "slosh/level/json/lossless_json.h"
#include "slosh/level/limits.h"
#include "slosh/level/problem.h"

#include <gtest/gtest.h>

#include <map>
#include <set>

namespace slosh {
namespace {

using level::KeyDef;
using level::Node;

Node sample_level_for(const level::ElementDef& def) {
    Node root = level::parse_json(level_text(R"("size": [4, 3])"), "");
    if (def.medium == level::Medium::flood) root.set("flood", Node::object());
    root.set(def.key.name, def.key.sample());
    return root;
}

std::optional<std::uint64_t> digest_if_valid(const Node& root) {
    const std::optional<level::Level> loaded = level::validate(root, "").level;
    return loaded ? std::optional(level::digest_of(*loaded)) : std::nullopt;
}

// Returns other values that a key might have in this level.
std::vector<Node> variations_of(const KeyDef& def, const Node& value, const Node& root) {
    std::vector<Node> others{Node(), def.sample()};
    if (const std::optional<double> number = value.as_number())
        others.push_back(Node::of(*number * 0.7 + 0.06));
    if (const std::optional<DVec2> point = value.as_point()) others.push_back(Node::of(*point * 1.05));
    if (def.type == KeyDef::Type::flag) others.push_back(Node::flag(!value.as_flag()));
    if (def.type == KeyDef::Type::dye) others.push_back(Node::of("purple"));
    for (const std::string_view choice : def.choices) others.push_back(Node::of(choice));
    for (const Node& item : root[def.target].items()) others.push_back(item["id"]);
    return others;
}

// Varies each described value of a level in turn, and notes whether the digest changes.
class DigestProbe {
public:
    std::map<std::string, bool> changes_digest;  ///< For each key that affects play, by its path.
    std::set<std::string> cosmetic_but_hashed;

    void probe(Node root) {
        root_ = std::move(root);
        digest_ = digest_if_valid(root_).value();
        visit(level::level_def(), root_, "", true);
    }

private:
    void visit(const KeyDef& any_form, Node& value, const std::string& path, bool affects_play) {
        const KeyDef& def = any_form.form_of(value);
        affects_play = affects_play && def.affects_play;
        if (def.type == KeyDef::Type::list) {
            for (Node& item : value.items()) visit(def.children.front(), item, path, affects_play);
        } else if (def.type == KeyDef::Type::object) {
            for (const KeyDef& key : def.children) {
                // A group's lists have the same descriptions as the level's.
                if (Node* const member = value.find(key.name); member != nullptr && key.name != "groups")
                    visit(key, *member, fmt::format("{}/{}", path, key.name), affects_play);
            }
        } else if (!affects_play || !changes_digest[path]) {
            const bool changes = vary(def, value);
            if (affects_play) changes_digest[path] = changes;
            if (!affects_play && changes) cosmetic_but_hashed.insert(path);
        }
    }

    bool vary(const KeyDef& def, Node& value) {
        const Node original = value;
        bool changes = false;
        for (Node other : variations_of(def, original, root_)) {
            value.assign(std::move(other));
            changes = digest_if_valid(root_).value_or(digest_) != digest_;
            if (changes) break;
        }
        value = original;
        return changes;
    }

    Node root_;
    std::uint64_t digest_ = 0;
};

TEST(Descriptions, EveryKeyThatAffectsPlayIsInTheDigestAndNoOtherIs) {
    DigestProbe probe;
    probe.probe(level::parse_json(read_file(scene_file("everything"), level::limits::file_bytes), ""));
    probe.probe(level::parse_json(
        level_text(R"("size": [4, 3], "flood": {"cell": 0.1, "viscosity": 0.01, "drag": 1})"), ""));
    for (const level::ZoneDef& zone : level::zone_defs()) {
        Node root = sample_level_for(level::element_def(zone.list));
        for (const KeyDef& key : zone.keys)
            root.find(zone.list)->children.front().set(key.name, key.sample());
        probe.probe(root);
    }
    EXPECT_GT(probe.changes_digest.size(), 90U);
    for (const auto& [path, changes] : probe.changes_digest) EXPECT_TRUE(changes) << path;
    EXPECT_EQ(probe.cosmetic_but_hashed, std::set<std::string>());
}

TEST(Descriptions, EveryKindOfZoneIsWholeAndHasADigestOfItsOwn) {
    std::set<std::uint64_t> digests;
    for (const level::ZoneDef& zone : level::zone_defs()) {
        SCOPED_TRACE(zone.name);
        for (const KeyDef& key : zone.keys)
            EXPECT_NE(key.is_required, key.default_value.has_value())
                << key.name << " must be required or have a default";
        EXPECT_TRUE(
            std::filesystem::exists(fmt::format("{}/shaders/zones/{}.frag", SLOSH_SOURCE_FOLDER, zone.name)));
        sim::Simulation simulation(
            level::parse_level(level::write_json(sample_level_for(level::element_def(zone.list))), ""));
        ASSERT_EQ(simulation.level().zones.size(), 1U);
        EXPECT_TRUE(digests.insert(simulation.level_digest()).second);
        run_for(simulation, 0.05);
    }
}

TEST(Descriptions, AMirrorAlsoReversesFlagsAndDefaults) {
    const KeyDef swirl = level::key::object(
        "swirl", "",
        {level::key::flag("clockwise", "").rotation(), level::key::vector("drift", "").defaults_to("[1, 2]"),
         level::key::number("rate", "").defaults_to(3)});
    Node element = Node::object();
    level::transform_value(swirl, element, {.offset = {5, 5}});
    EXPECT_TRUE(element.children.empty());
    level::transform_value(swirl, element, {.mirror = true});
    EXPECT_TRUE(element["clockwise"].as_flag());
    EXPECT_EQ(element["drift"].as_point(), DVec2(-1, 2));
    EXPECT_EQ(element.find("rate"), nullptr);
    level::transform_value(swirl, element, {.mirror = true});
    EXPECT_FALSE(element["clockwise"].as_flag());
}

}  // namespace
}  // namespace slosh

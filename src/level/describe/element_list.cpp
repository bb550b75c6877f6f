#include "level/describe/element_list.h"

#include <algorithm>
#include <stdexcept>

namespace slosh::level {

std::span<const ElementDef> element_defs() {
    // The order of those that are released must not change, because it is their order in the digest.
    static const std::vector<ElementDef> defs = [] {
        std::vector<ElementDef> all{describe_walls(),     describe_pools(),  describe_bodies(),
                                    describe_drains(),    describe_goals(),  describe_liquids(),
                                    describe_reactions(), describe_grates(), describe_ropes(),
                                    describe_signals()};
        for (const ZoneDef& zone : zone_defs()) all.push_back(describe_zones(zone));
        all.insert(all.end(), {describe_taps(), describe_stars(), describe_sand(), describe_pipes(),
                               describe_waypoints(), describe_camera_zones(), describe_decor(),
                               describe_flood(), describe_copies()});
        return all;
    }();
    return defs;
}

const ElementDef& element_def(std::string_view list) {
    for (const ElementDef& def : element_defs()) {
        if (def.key.name == list) return def;
    }
    throw std::invalid_argument("there is no list of elements called " + std::string(list));
}

const Names& element_lists() {
    static const Names lists = [] {
        Names names;
        for (const ElementDef& def : element_defs()) {
            if (def.is_on_board) names.push_back(def.key.name);
        }
        return names;
    }();
    return lists;
}

const KeyDef& level_def() {
    static const KeyDef def = [] {
        std::vector<KeyDef> keys = describe_settings();
        for (const ElementDef& element : element_defs()) keys.push_back(element.key);
        keys.push_back(describe_groups(element_defs()));
        return key::object(
                   "level",
                   "A level of Slosh. Units are metres, seconds and degrees. The origin is the bottom left "
                   "corner of the board, and y points up.",
                   std::move(keys))
            .example(R"({"format": 1, "name": "Pond", "size": [4, 3], "pools": [{"rect": [0, 0, 4, 1]}]})");
    }();
    return def;
}

}  // namespace slosh::level

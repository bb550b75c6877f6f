#include "saves/formats.h"

#include "saves/earlier_orders.h"
#include "saves/stored_json.h"

#include <algorithm>

namespace slosh::saves {
namespace {

const glm::dvec3 uncalibrated(0, 0, 1);  // The file has this as its "rest" until the player calibrates.

/// Maps a JSON key to an integer setting.
struct IntSetting {
    const char* key;
    int Settings::*member;
    Settings::Range range;
};

constexpr std::array<IntSetting, 5> int_settings{
    {{"sensitivity", &Settings::sensitivity, Settings::sensitivity_range},
     {"sound", &Settings::sound, Settings::volume_range},
     {"music", &Settings::music, Settings::volume_range},
     {"speed", &Settings::speed, Settings::speed_range},
     {"quality_3d", &Settings::quality_3d, Settings::quality_range}}};

constexpr std::array<std::pair<const char*, bool Settings::*>, 11> bool_settings{
    {{"invert_x", &Settings::invert_x},
     {"invert_y", &Settings::invert_y},
     {"rumble", &Settings::rumble},
     {"motion", &Settings::motion_control},
     {"full_screen", &Settings::full_screen},
     {"ghost", &Settings::ghost},
     {"vector_look", &Settings::vector_look},
     {"view_3d", &Settings::view_3d},
     {"patterns", &Settings::patterns},
     {"reduced_motion", &Settings::reduced_motion},
     {"large_text", &Settings::large_text}}};

Progress::Record parse_record(const Json& object) {
    Progress::Record record{
        {level::ticks_in(number_at(object, "seconds", 0, 1e7)), number_at(object, "saved", 0, 1),
         static_cast<int>(number_at(object, "stars", 0, level::limits::machines))},
        {}};
    const auto names = member_of<std::set<std::string>>(object, "medals");
    for (std::size_t i = 0; i < sim::medal_names.size(); ++i)
        record.medals[i] = names.contains(std::string(sim::medal_names.at(i)));
    return record;
}

std::string dump_with_format(Json root) {
    root["format"] = saves_format;
    return root.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

void add_missing(Json& newer, const Json& older) {
    for (const auto& [key, old_value] : older.items()) {
        const auto [value, was_missing] = newer.emplace(key, old_value);
        if (was_missing) continue;
        if (value->is_object() && old_value.is_object()) add_missing(*value, old_value);
        if (key != "medals" || !value->is_array()) continue;
        for (const Json& medal : old_value) {
            if (std::find(value->begin(), value->end(), medal) == value->end()) value->push_back(medal);
        }
    }
}

}  // namespace

std::string merge_json(std::string_view older, std::string_view newer) {
    const auto whole = [](const Json& root) { return root; };
    Json root = read_json(newer, whole);
    if (!older.empty()) add_missing(root, read_json(older, whole));
    return dump_with_format(std::move(root));
}

// People edit this file, so a missing key gets its default, and a number out of range is clamped.
Settings parse_settings(std::string_view bytes) {
    return read_json(bytes, [](const Json& root) {
        Settings settings;
        for (const auto& [key, member, range] : int_settings)
            settings.*member = static_cast<int>(
                std::clamp<double>(member_or<double>(root, key, settings.*member), range.min, range.max));
        for (const auto& [key, member] : bool_settings)
            settings.*member = member_or(root, key, settings.*member);
        settings.language = member_or(root, "language", settings.language);
        const auto [x, y, z] = member_or(root, "rest", std::array<double, 3>{});
        const glm::dvec3 rest(x, y, z);
        if ((rest != uncalibrated || member_or(root, "calibrated", false)) &&
            std::abs(glm::length(rest) - 1) < 0.01)
            settings.calibrated_up = rest;
        const Json keys = member_or(root, "keys", Json::object_t());
        for (std::size_t i = 0; i < control_names.size(); ++i) {
            Bindings::Pair& pair = settings.bindings.keys.at(i);
            // A control that the file does not list loses a default key if the player has bound it elsewhere.
            const auto is_taken = [&](const std::string& key) {
                return std::any_of(keys.begin(), keys.end(), [&](const Json& bound) {
                    return std::find(bound.begin(), bound.end(), key) != bound.end();
                });
            };
            std::replace_if(pair.begin(), pair.end(), is_taken, "");
            auto names = member_or(keys, std::string(control_names.at(i)),
                                   std::vector<std::string>(pair.begin(), pair.end()));
            names.resize(pair.size());
            std::copy(names.begin(), names.end(), pair.begin());
        }
        return settings;
    });
}

Progress parse_progress(std::string_view bytes) {
    return read_json(bytes, [](const Json& root) {
        Progress progress;
        for (const auto& entry : member_of<Json::object_t>(root, "levels"))
            progress.levels[entry.first] =
                with_error_context(in_quotes(entry.first), [&] { return parse_record(entry.second); });
        progress.lessons = member_of<std::set<std::string>>(root, "lessons");
        progress.opened = root.contains("opened") ? member_of<std::set<std::string>>(root, "opened")
                                                  : opened_in_earlier_orders(progress);
        return progress;
    });
}

std::string to_json_text(const Settings& settings) {
    Json root;
    for (const auto& [key, member, range] : int_settings) root[key] = settings.*member;
    for (const auto& [key, member] : bool_settings) root[key] = settings.*member;
    root["language"] = settings.language;
    root["calibrated"] = settings.calibrated_up.has_value();
    const glm::dvec3 rest = settings.calibrated_up.value_or(uncalibrated);
    root["rest"] = {rest.x, rest.y, rest.z};
    for (std::size_t i = 0; i < control_names.size(); ++i)
        root["keys"][std::string(control_names.at(i))] = settings.bindings.keys.at(i);
    return dump_with_format(std::move(root));
}

Settings with_changes(const Settings& other, const Settings& before, const Settings& after) {
    Settings merged = other;
    const auto apply_change = [&](auto member) {
        if (before.*member != after.*member) merged.*member = after.*member;
    };
    for (const IntSetting& setting : int_settings) apply_change(setting.member);
    for (const auto& [key, member] : bool_settings) apply_change(member);
    apply_change(&Settings::calibrated_up);
    apply_change(&Settings::bindings);
    apply_change(&Settings::language);
    return merged;
}

std::string to_json_text(const Progress& progress) {
    Json root{{"levels", Json::object()}, {"lessons", progress.lessons}, {"opened", progress.opened}};
    for (const auto& [level, record] : progress.levels) {
        Json medals = Json::array();
        for (std::size_t i = 0; i < sim::medal_names.size(); ++i) {
            if (record.medals[i]) medals.push_back(sim::medal_names.at(i));
        }
        root["levels"][level] = {{"seconds", std::round(100 * level::seconds_in(record.best.ticks)) / 100},
                                 {"saved", record.best.saved},
                                 {"stars", record.best.stars},
                                 {"medals", medals}};
    }
    return dump_with_format(std::move(root));
}

}  // namespace slosh::saves

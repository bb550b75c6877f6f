#include "slosh/saves/ink_scenes.h"

#include "saves/stored_json.h"
#include "slosh/base/files.h"
#include "slosh/base/text.h"
#include "slosh/base/translation.h"
#include "slosh/level/json/json_file.h"

#include <algorithm>

namespace slosh::saves {
namespace {

template <int size>
glm::vec<size, float> parse_numbers(const Json& list, double min_value, double max_value) {
    if (!list.is_array() || list.size() != size)
        throw Error(ErrorCode::wrong_type, "expected a list of {} numbers", size);
    glm::vec<size, float> numbers{};
    for (int i = 0; i < size; ++i)
        numbers[i] = static_cast<float>(number_within(list[i], min_value, max_value));
    return numbers;
}

physics::InkScene::Mark parse_mark(const Json& object) {
    const auto tool = member_of<std::string>(object, "tool");
    const auto index =
        std::find(physics::tool_names.begin(), physics::tool_names.end(), tool) - physics::tool_names.begin();
    if (index == std::ssize(physics::tool_names))
        throw Error(ErrorCode::unknown_name, "the tool {} is not known; {}", in_quotes(tool),
                    suggest(tool, physics::tool_names));
    physics::InkScene::Mark mark{static_cast<physics::InkScene::Mark::Tool>(index),
                                 {},
                                 static_cast<float>(number_at(object, "radius", 0, 0.5))};
    for (const Json& point : member_of<Json::array_t>(object, "line"))
        mark.line.push_back(parse_numbers<2>(point, -1, 3));
    if (object.contains("colour")) mark.colour = parse_numbers<3>(object["colour"], 0, 1);
    return mark;
}

physics::InkScene parse_ink_scene(const Json& root) {
    physics::InkScene scene{member_or<std::string>(root, "name", ""), {}};
    for (const physics::InkScene::Setting& parameter : physics::ink_scene_settings) {
        if (const std::string key(parameter.key); root.contains(key))
            scene.*parameter.member =
                static_cast<int>(number_at(root, key, parameter.min_value, parameter.max_value));
    }
    for (const Json& object : member_of<Json::array_t>(root, "marks"))
        scene.marks.push_back(with_error_context(fmt::format("marks[{}]", scene.marks.size()),
                                                 [&] { return parse_mark(object); }));
    if (scene.point_count() > physics::InkScene::max_points)
        throw Error(ErrorCode::over_limit, "it has over {} points", physics::InkScene::max_points);
    return scene;
}

// Rounds to a twentieth of the finest cell. That keeps files small, as a browser has little storage.
double round_for_saving(float coordinate) {
    return std::round(coordinate * 1e4) / 1e4;
}

// Returns the scene as JSON, with one mark on each line.
std::string text_of(const physics::InkScene& scene) {
    std::string text =
        fmt::format("{{\n  \"format\": {},\n  \"name\": {},\n", saves_format, Json(scene.name).dump());
    for (const physics::InkScene::Setting& parameter : physics::ink_scene_settings)
        text += fmt::format("  \"{}\": {},\n", parameter.key, scene.*parameter.member);
    text += "  \"marks\": [";
    for (const auto& [tool, line, radius, colour] : scene.marks) {
        nlohmann::ordered_json object{{"tool", physics::tool_names.at(static_cast<std::size_t>(tool))},
                                      {"radius", round_for_saving(radius)}};
        if (tool == physics::InkScene::Mark::Tool::source || tool == physics::InkScene::Mark::Tool::ink)
            object["colour"] = {round_for_saving(colour.r), round_for_saving(colour.g),
                                round_for_saving(colour.b)};
        object["line"] = Json::array();
        for (const Vec2 point : line)
            object["line"].push_back({round_for_saving(point.x), round_for_saving(point.y)});
        text += (text.back() == '[' ? "\n    " : ",\n    ") + object.dump();
    }
    return text + "\n  ]\n}\n";
}

}  // namespace

std::vector<std::filesystem::path> list_ink_scenes(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    std::error_code missing;
    for (const auto& entry : std::filesystem::directory_iterator(folder, missing)) {
        if (entry.path().extension() == ".json") files.push_back(entry.path());
    }
    const auto key_of = [](const std::filesystem::path& file) {
        const std::string stem = file.stem().string();
        const std::size_t prefix_length = stem.find_last_not_of("0123456789") + 1;
        return std::tuple(stem.substr(0, prefix_length), stem.size(), stem);
    };
    std::sort(files.begin(), files.end(),
              [&](const auto& a, const auto& b) { return key_of(a) < key_of(b); });
    return files;
}

physics::InkScene read_ink_scene(const std::filesystem::path& file) {
    const std::string bytes = level::read_json_bytes(file);
    try {
        physics::InkScene scene = read_json(bytes, parse_ink_scene);
        if (scene.name.empty()) scene.name = file.stem().string();
        return scene;
    } catch (const Error& error) {
        throw Error(error.code(), "{}: {}{}", file.filename().string(), error.what(),
                    error.code() == ErrorCode::newer_format ? ", which is for a later version" : "");
    }
}

std::filesystem::path save_ink_scene(physics::InkScene scene, const std::filesystem::path& folder) {
    const auto file_for = [&](int number) { return folder / fmt::format("scene-{}.json", number); };
    int number = 1;
    for (std::error_code ignored; std::filesystem::exists(file_for(number), ignored);) ++number;
    if (scene.name.empty()) scene.name = tr_format("Scene {}", number);
    write_file(file_for(number), text_of(scene));
    return file_for(number);
}

}  // namespace slosh::saves

#include "slosh/saves/sketches.h"

#include "slosh/core/files.h"
#include "slosh/core/text.h"
#include "stored_json.h"

#include <algorithm>

namespace slosh {
namespace {

template <class Read>
auto read_at(const std::string& place, const Read& read) {
    try {
        return read();
    } catch (const Error& error) {
        throw Error(error.fault(), "{}: {}", place, error.what());
    }
}

template <int size>
glm::vec<size, float> numbers_in(const Json& list, double least, double most) {
    if (!list.is_array() || list.size() != size)
        throw Error(Fault::wrong_type, "expected a list of {} numbers, found a {} of {}", size,
                    list.type_name(), list.size());
    glm::vec<size, float> numbers{};
    for (int i = 0; i < size; ++i) numbers[i] = static_cast<float>(number_within(list[i], least, most));
    return numbers;
}

Sketch::Mark mark_in(const Json& object) {
    const auto tool = object.at("tool").get<std::string>();
    const auto index = std::find(tool_names.begin(), tool_names.end(), tool) - tool_names.begin();
    if (index == std::ssize(tool_names))
        throw Error(Fault::unknown_name, "the tool {} is not known; {}", in_quotes(tool),
                    suggest(tool, tool_names));
    Sketch::Mark mark{static_cast<Sketch::Mark::Tool>(index),
                      {},
                      static_cast<float>(number_within(object.at("radius"), 0, 0.5))};
    for (const Json& point : object.at("line")) mark.line.push_back(numbers_in<2>(point, -1, 3));
    if (object.contains("colour")) mark.colour = numbers_in<3>(object["colour"], 0, 1);
    return mark;
}

Sketch sketch_in(const Json& root) {
    Sketch sketch{root.value("name", ""), {}};
    for (const Sketch::Knob& knob : sketch_knobs) {
        const Json value = root.value(std::string(knob.key), Json(sketch.*knob.member));
        sketch.*knob.member = static_cast<int>(
            read_at(std::string(knob.key), [&] { return number_within(value, knob.least, knob.most); }));
    }
    for (const Json& object : root.at("marks"))
        sketch.marks.push_back(
            read_at(fmt::format("marks[{}]", sketch.marks.size()), [&] { return mark_in(object); }));
    if (sketch.points() > Sketch::most_points)
        throw Error(Fault::over_limit, "it has over {} points", Sketch::most_points);
    return sketch;
}

// Rounds to a twentieth of the finest cell. That keeps files small, as a browser has little storage.
double short_of(float coordinate) {
    return std::round(coordinate * 1e4) / 1e4;
}

// Returns the scene as JSON, with one mark on each line.
std::string text_of(const Sketch& sketch) {
    std::string text =
        fmt::format("{{\n  \"format\": {},\n  \"name\": {},\n", saves_format, Json(sketch.name).dump());
    for (const Sketch::Knob& knob : sketch_knobs)
        text += fmt::format("  \"{}\": {},\n", knob.key, sketch.*knob.member);
    text += "  \"marks\": [";
    for (const auto& [tool, line, radius, colour] : sketch.marks) {
        nlohmann::ordered_json object{{"tool", tool_names.at(static_cast<std::size_t>(tool))},
                                      {"radius", short_of(radius)}};
        if (tool == Sketch::Mark::Tool::source)
            object["colour"] = {short_of(colour.r), short_of(colour.g), short_of(colour.b)};
        object["line"] = Json::array();
        for (const Vec2 point : line) object["line"].push_back({short_of(point.x), short_of(point.y)});
        text += (text.back() == '[' ? "\n    " : ",\n    ") + object.dump();
    }
    return text + "\n  ]\n}\n";
}

}  // namespace

std::vector<std::filesystem::path> sketches_in(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    std::error_code missing;
    for (const auto& entry : std::filesystem::directory_iterator(folder, missing)) {
        if (entry.path().extension() == ".json") files.push_back(entry.path());
    }
    const auto key_of = [](const std::filesystem::path& file) {
        const std::string stem = file.stem().string();
        const std::size_t words = stem.find_last_not_of("0123456789") + 1;
        return std::tuple(stem.substr(0, words), stem.size(), stem);
    };
    std::sort(files.begin(), files.end(),
              [&](const auto& a, const auto& b) { return key_of(a) < key_of(b); });
    return files;
}

Sketch read_sketch(const std::filesystem::path& file) {
    const std::string bytes = read_file(file, limits::file_bytes);
    try {
        Sketch sketch = read_json(bytes, sketch_in);
        if (sketch.name.empty()) sketch.name = file.stem().string();
        return sketch;
    } catch (const Error& error) {
        throw Error(error.fault(), "{}: {}{}", file.string(), error.what(),
                    error.fault() == Fault::newer_format ? ", which is for a later version" : "");
    }
}

std::filesystem::path save_sketch(Sketch sketch, const std::filesystem::path& folder) {
    const auto file_for = [&](int number) { return folder / fmt::format("scene-{}.json", number); };
    int number = 1;
    for (std::error_code ignored; std::filesystem::exists(file_for(number), ignored);) ++number;
    sketch.name = fmt::format("Scene {}", number);
    write_file(file_for(number), text_of(sketch));
    return file_for(number);
}

}  // namespace slosh

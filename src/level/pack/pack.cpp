#include "slosh/level/pack/pack.h"

#include "level/pack/zip.h"
#include "level/reader/load_context.h"
#include "slosh/base/catalogue.h"
#include "slosh/base/languages.h"
#include "slosh/base/text.h"
#include "slosh/level/json/json_file.h"
#include "slosh/level/json/lossless_json.h"
#include "slosh/level/replay/replay.h"

#include <algorithm>
#include <sstream>

namespace slosh::level {
namespace fs = std::filesystem;
namespace {

constexpr int manifest_format = 1;

// Editors and macOS leave such files beside the real ones.
bool is_hidden_name(const fs::path& part) {
    const std::string name = part.string();
    return name.starts_with('.') || name == "__MACOSX" || name.find(best_attempt_mark) != std::string::npos;
}

// Pads each number with zeros, so that plain comparison puts 2 before 10.
std::string natural_sort_key(const fs::path& file) {
    constexpr std::size_t digits = 20;
    const std::string name = lower_case(fs::path(file).replace_extension().generic_string());
    std::string key;
    for (std::size_t i = 0; i < name.size();) {
        const std::size_t end = std::min(name.find_first_not_of("0123456789", i), name.size());
        if (end > i) key.append(digits - std::min(digits, end - i), '0');
        if (std::string_view(" -_").find(name[i]) == std::string_view::npos)
            key.append(name, i, std::max(end, i + 1) - i);
        i = std::max(end, i + 1);
    }
    return key;
}

// A folder that was zipped by hand is usually inside the zip, and is then the pack's root.
Pack list_zip(const fs::path& file) {
    const ZipReader zip(file);
    std::vector<fs::path> names;
    for (const auto& entry : zip.entries()) {
        zip.read(entry.first);
        if (const fs::path name = entry.first; std::none_of(name.begin(), name.end(), is_hidden_name))
            names.push_back(name);
    }
    const bool has_folder =
        !names.empty() && std::all_of(names.begin(), names.end(), [&](const fs::path& name) {
            return name.has_parent_path() && *name.begin() == *names.front().begin();
        });
    Pack pack;
    pack.root = has_folder ? file / *names.front().begin() : file;
    pack.id = (has_folder ? pack.root.filename() : file.stem()).string();
    for (const fs::path& name : names) pack.files.push_back(file / name);
    return pack;
}

Pack list_folder(const fs::path& folder) {
    Pack pack;
    pack.root = folder.lexically_normal();
    std::error_code ignored;
    pack.id =
        fs::weakly_canonical(fs::absolute(folder, ignored) / "x", ignored).parent_path().filename().string();
    pack.files = files_in(folder);
    return pack;
}

// A name may be typed without its extension, and in any case.
fs::path listed_level(const Pack& pack, std::string name) {
    std::replace(name.begin(), name.end(), '\\', '/');
    const std::string wanted =
        fs::path(is_json(name) ? name : name + ".json").lexically_normal().generic_string();
    std::vector<std::string> names;
    for (const fs::path& file : pack.levels) names.push_back(pack.name_of(file));
    auto found = std::find(names.begin(), names.end(), wanted);
    if (found == names.end())
        found = std::find_if(names.begin(), names.end(),
                             [&](const std::string& each) { return lower_case(each) == lower_case(wanted); });
    if (found == names.end())
        throw Error(ErrorCode::unknown_name, "the pack has no level {}; {}", in_quotes(name),
                    suggest(wanted, Names(names.begin(), names.end())));
    return pack.levels[static_cast<std::size_t>(found - names.begin())];
}

void add_to_order(const Pack& pack, const std::string& name, std::vector<fs::path>& order) {
    const fs::path file = listed_level(pack, name);
    if (std::find(order.begin(), order.end(), file) != order.end())
        throw Error(ErrorCode::repeated_id, "{} is listed twice", in_quotes(name));
    order.push_back(file);
}

void read_manifest(const fs::path& file, Pack& pack, std::vector<fs::path>& order) {
    const JsonDocument document = parse_json_document(read_json_bytes(file), file.string());
    const JsonCursor root(document);
    reject_newer_format(root, manifest_format);
    root.expect_keys({"format", "title", "author", "id", "order"});
    root.if_present("title", [&](const JsonCursor& title) { pack.title = read_label(title); });
    root.if_present("author", [&](const JsonCursor& author) {
        if (!author.text().empty()) pack.author = read_label(author);
    });
    if (!pack.author.empty()) pack.id = fmt::format("{} by {}", pack.id, pack.author);
    root.if_present("id", [&](const JsonCursor& id) {
        pack.id = read_label(id);
        pack.states_id = true;
    });
    root.for_each_item("order", limits::pack_levels, [&](const JsonCursor& item) {
        const std::string name = item.text();
        item.with_location([&] { add_to_order(pack, name, order); });
    });
}

std::vector<fs::path> order_from_file(const fs::path& file, const Pack& pack) {
    std::vector<fs::path> order;
    for (const std::string& name : read_order_file(file)) {
        try {
            add_to_order(pack, name, order);
        } catch (const Error& error) {
            throw Error(error.code(), "{}: {}", file.string(), error.what());
        }
    }
    return order;
}

// Returns the replays of each level, in the order of the levels.
std::vector<std::vector<fs::path>> replays_by_level(const Pack& pack) {
    std::vector<std::vector<fs::path>> replays(pack.levels.size());
    for (const fs::path& file : pack.files) {
        if (!is_replay(file)) continue;
        const fs::path played = level_file_of(file);
        for (std::size_t i = 0; i < pack.levels.size(); ++i) {
            const bool is_its_level =
                played.filename() == pack.levels[i].filename() && is_same_file(played, pack.levels[i]);
            if (is_its_level) replays[i].push_back(file);
            if (!is_its_level && file == solution_file_of(pack.levels[i]))
                throw Error(ErrorCode::contradiction,
                            "{}: it is named as the solution of {}, but its level is {}", file.string(),
                            pack.levels[i].filename().string(), played.string());
        }
    }
    return replays;
}

}  // namespace

std::vector<fs::path> files_in(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code failure;
    for (fs::recursive_directory_iterator entry(folder, failure), end; !failure && entry != end;
         entry.increment(failure)) {
        if (is_hidden_name(entry->path().filename())) {
            entry.disable_recursion_pending();
        } else if (std::error_code ignored; !entry->is_directory(ignored)) {
            files.push_back(entry->path().lexically_normal());
        }
    }
    if (failure)
        throw Error(ErrorCode::unreadable, "{}: cannot list it: {}", folder.string(), failure.message());
    std::sort(files.begin(), files.end());
    return files;
}

std::vector<fs::path> levels_among(std::vector<fs::path> files) {
    std::erase_if(files, [](const fs::path& file) { return !is_level(file) || is_manifest(file); });
    std::stable_sort(files.begin(), files.end(), [](const fs::path& a, const fs::path& b) {
        return natural_sort_key(a) < natural_sort_key(b);
    });
    return files;
}

bool is_catalogue(const fs::path& file) {
    return file.extension() == ".po" && file.parent_path().filename() == locale_folder_name;
}

void check_catalogue(const fs::path& file) {
    std::vector<std::string_view> codes(languages.size());
    std::transform(languages.begin(), languages.end(), codes.begin(),
                   [](const Language& language) { return language.code; });
    if (const std::string code = file.stem().string();
        std::find(codes.begin(), codes.end(), code) == codes.end())
        throw Error(ErrorCode::unknown_name, "{}: the game has no language {}; {}", file.string(),
                    in_quotes(code), suggest(code, codes));
    const Catalogue refuses_mistakes(read_any_file(file, Catalogue::max_bytes), file.string());
}

bool is_manifest(const fs::path& file) {
    if (lower_case(file.filename().string()) != manifest_name) return false;
    try {
        return parse_json(read_json_bytes(file), "").find("size") == nullptr;
    } catch (const Error&) {
        return true;
    }
}

std::vector<std::string> read_order_file(const fs::path& file) {
    std::string text = decode_to_utf8(read_any_file(file, 1U << 20U), file.string());
    if (constexpr std::string_view byte_order_mark = "\uFEFF"; text.starts_with(byte_order_mark))
        text.erase(0, byte_order_mark.size());
    std::replace(text.begin(), text.end(), '\r', '\n');
    std::istringstream lines(text);
    std::vector<std::string> names;
    for (std::string line; std::getline(lines, line);) {
        if (const std::string_view name = trimmed(line); !name.empty() && !name.starts_with('#'))
            names.emplace_back(name);
    }
    return names;
}

Pack open_pack(const fs::path& zip_or_folder) {
    Pack pack = is_pack(zip_or_folder) ? list_zip(zip_or_folder) : list_folder(zip_or_folder);
    pack.title = title_from_name(pack.id);
    pack.levels = levels_among(pack.files);
    if (pack.levels.empty()) throw Error(ErrorCode::empty, "{}: it has no level", zip_or_folder.string());
    std::vector<fs::path> order;
    std::optional<fs::path> order_file;
    for (const fs::path& file : pack.files) {
        const std::string name = lower_case(pack.name_of(file));
        if (name == manifest_name && is_manifest(file)) read_manifest(file, pack, order);
        if (name == order_file_name) order_file = file;
    }
    if (order.empty() && order_file) order = order_from_file(*order_file, pack);
    if (!order.empty()) pack.levels = std::move(order);
    if (pack.levels.size() > limits::pack_levels)
        throw Error(ErrorCode::over_limit, "{}: it has {} levels; the limit is {}", zip_or_folder.string(),
                    pack.levels.size(), limits::pack_levels);
    return pack;
}

void check_shared_level(const Level& level, const std::string& file_name) {
    if (level.max_particles() > static_cast<double>(limits::shared_particles))
        throw Error(ErrorCode::over_limit,
                    "{}: {:.0f} particles are too many for a shared level; the limit is {}", file_name,
                    level.max_particles(), limits::shared_particles);
}

void read_whole_pack(const Pack& pack, const PackedLevelVisitor& visit) {
    const std::vector<std::vector<fs::path>> replays = replays_by_level(pack);
    for (std::size_t i = 0; i < pack.levels.size(); ++i) {
        const Level level = read_level(pack.levels[i]);
        check_shared_level(level, pack.levels[i].string());
        for (const fs::path& file : replays[i]) parse_replay(read_json_bytes(file), file.string(), level);
        if (visit) visit(pack.levels[i], level, replays[i]);
    }
}

}  // namespace slosh::level

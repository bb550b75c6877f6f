#include "level/reader/load_context.h"
#include "level/reader/prefab_expander.h"
#include "slosh/level/json/json_file.h"
#include "slosh/level/limits.h"
#include "slosh/level/pack/pack.h"

namespace slosh::level {
namespace {

void reject_other_formats(const JsonCursor& root) {
    if (root.find("level") && !root.find("size")) {
        root.fail(ErrorCode::wrong_type, "this is a replay, where a level is needed; {}",
                  root.file_name().ends_with(".replay.json")
                      ? "name its level instead (`run` takes a replay with --script)"
                      : "a replay's name ends in .replay.json");
    }
    reject_newer_format(root, level_format);
}

// Reports the elements that a level of this medium cannot have, and returns whether their list can be read.
bool check_medium(const LoadContext& context, const ElementDef& def) {
    const bool needs_flood = def.medium == Medium::flood;
    if (def.medium == Medium::any) return true;
    if (needs_flood == context.root.find("flood").has_value())
        return needs_flood == context.level.flood.has_value();
    context.root.if_present(def.key.name, [&](const JsonCursor& list) {
        // A list that only copies have filled is not in the file, so the error must name the copy instead.
        const bool is_from_copies =
            !list.node().items().empty() && list.items().front().path().starts_with("copies");
        for (const JsonCursor& place : is_from_copies ? list.items() : std::vector{list})
            place.report(ErrorCode::contradiction, "this goes only with {}",
                         needs_flood ? R"("flood")" : "a level that is not flooded");
    });
    return false;
}

// Reads a level. This expands the copies of groups into the document's lists.
Level load_level_document(JsonDocument& document) {
    const JsonCursor root(document, &level_def());
    reject_other_formats(root);
    Level settings = read_settings(root);
    expand_copies(document, settings.spacing);
    LoadContext context(root, std::move(settings));
    using ReadPhase = ElementDef::ReadPhase;
    for (const ReadPhase phase : {ReadPhase::board, ReadPhase::liquids, ReadPhase::contents,
                                  ReadPhase::reactions, ReadPhase::observers}) {
        for (const ElementDef& def : element_defs()) {
            if (def.phase == phase && def.read && check_medium(context, def))
                root.attempt([&] { def.read(context); });
        }
    }
    return std::move(context.level);
}

}  // namespace

Level parse_level(std::string_view bytes, const std::string& file_name) {
    JsonDocument document = parse_json_document(bytes, file_name);
    return load_level_document(document);
}

ValidationResult validate(Node root, const std::string& file_name) {
    JsonDocument document{file_name, std::move(root)};
    std::optional<Level> level;
    std::vector<Problem> problems = collect_problems([&](std::vector<Problem>& found) {
        document.problems = &found;
        level = load_level_document(document);
    });
    if (!problems.empty()) level.reset();
    return {std::move(level), std::move(document.root), std::move(problems)};
}

void expect_level(const Node& root, const std::string& file_name) {
    JsonDocument header{file_name, {root.kind, root.line, root.number, root.text}};
    for (const std::string_view key : {"format", "level", "size"}) {
        if (const Node* const member = root.find(key)) header.root.children.push_back(*member);
    }
    reject_other_formats(JsonCursor(header));
}

Level read_level(const std::filesystem::path& file) {
    Level level = parse_level(read_json_bytes(file), file.string());
    if (pack_holding(file)) check_shared_level(level, file.string());
    return level;
}

}  // namespace slosh::level

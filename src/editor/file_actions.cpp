#include "editor/file_actions.h"

#include "slosh/app/session/replay_store.h"
#include "slosh/base/files.h"
#include "slosh/importer/importer.h"
#include "slosh/level/pack/packed_files.h"

namespace slosh::editor {
namespace fs = std::filesystem;
namespace {

void load_solution(EditorState& state) {
    if (state.preview.level() == nullptr) return;
    try {
        if (const std::optional<level::Replay> replay =
                level::load_solution(state.document_file.file(), *state.preview.level()))
            state.tester.set_run(replay->track, level::playback_length_of(*replay), "The solution");
    } catch (const Error& error) {
        state.set_message(error.what(), true);
    }
}

void import_drawing(EditorState& state, const fs::path& drawing) {
    const importer::ImportResult imported = importer::import_level(drawing, {document::title_for(drawing)});
    state.document_file = open_document_file(state.data_directory, {});
    state.document_file.start_over(imported.level);
    on_loaded(state);
    for (const std::string& warning : imported.warnings)
        fmt::print(stderr, "{}: warning: {}\n", drawing.string(), warning);
    state.set_message(imported.warnings.empty()
                          ? "Imported."
                          : fmt::format("Imported, with {} warning(s). {}", imported.warnings.size(),
                                        imported.warnings.front()),
                      !imported.warnings.empty());
}

}  // namespace

document::DocumentFile open_document_file(const fs::path& data_directory, const fs::path& file) {
    if (level::is_pack(file) || level::pack_holding(file))
        throw Error(ErrorCode::wrong_type, "{}: a pack cannot be edited; it is a zip, so unzip it first",
                    file.string());
    std::error_code ignored;
    const fs::path path =
        file.empty() || fs::exists(file, ignored) ? file : document::level_file_for(file.string());
    return {
        path, app::home_folder() / "drafts",
        document::starter_level(path, path.empty() ? fs::path() : document::level_schema_in(data_directory))};
}

void on_loaded(EditorState& state) {
    state.close_group();
    state.has_conflict = false;
    state.tester.clear();
    state.preview = {};
    state.update_preview(false);
    state.camera.pending_fit = {Vec2(0), state.preview.size()};
    state.set_message(state.document_file.was_recovered()
                          ? "Your unsaved work is back. Undo goes to the file as it was saved."
                          : "");
    if (const fs::path& kept = state.document_file.unreadable_autosave(); !kept.empty())
        state.set_message("Unsaved work on this level could not be read. It is kept as " + kept.string(),
                          true);
    load_solution(state);
}

void open_file(EditorState& state, const fs::path& file) {
    confirm_unsaved_changes(state, [file](EditorState& current) {
        if (importer::can_import(file)) return import_drawing(current, file);
        current.document_file = open_document_file(current.data_directory, file);
        on_loaded(current);
    });
}

void save(EditorState& state, const Continuation& continuation) {
    if (state.document_file.file().empty() || !state.document_file.save()) {
        state.dialog = state.document_file.file().empty() ? DialogKind::save_as : DialogKind::conflict;
        state.continuation = continuation;
        return;
    }
    state.has_conflict = false;
    state.set_message("Saved " + state.document_file.file().string());
    if (continuation) continuation(state);
}

void save_as(EditorState& state, const fs::path& file, const Continuation& continuation) {
    if (std::error_code ignored; fs::equivalent(file, state.document_file.file(), ignored))
        return save(state, continuation);
    const std::optional<fs::path> replaced = state.document_file.save_as(file);
    if (std::error_code ignored; replaced)
        fs::rename(level::solution_file_of(file), backup_name_for(level::solution_file_of(file)), ignored);
    // An untitled level takes its title from the file name. This comes after saving, so that a rejected file
    // name does not become the title.
    if (state.root()["name"].as_text() == document::title_for({})) {
        state.document_file.document().edit().set("name", level::Node::of(document::title_for(file)));
        save(state, {});
    }
    state.has_conflict = false;
    state.set_message(fmt::format("Saved {}{}", file.string(),
                                  replaced ? ". What it held is now " + replaced->filename().string() : ""));
    if (continuation) continuation(state);
}

void confirm_unsaved_changes(EditorState& state, const Continuation& continuation) {
    state.document_file.document().commit();
    if (state.document_file.is_saved()) return continuation(state);
    state.dialog = DialogKind::unsaved;
    state.continuation = continuation;
}

void save_solution(EditorState& state) {
    save(state, [run = state.trace()->run](EditorState& current) {
        const fs::path file = level::solution_file_of(current.document_file.file());
        level::expect_level_can_be_named(current.document_file.file(), file);
        const std::string text = level::replay_text(run, current.document_file.file(), file);
        const std::optional<fs::path> old = write_with_backup(file, text);
        current.set_message(fmt::format("Kept as {}{}", file.filename().string(),
                                        old ? ". The one before is now " + old->filename().string() : ""));
    });
}

void poll_file(EditorState& state) {
    try {
        if (state.document_file.reload_if_changed())
            state.set_message("The file was changed outside, and is shown as it is now. Undo goes back.");
        state.has_conflict = state.document_file.is_in_conflict();
    } catch (const Error& error) {
        if (!std::exchange(state.has_conflict, true)) state.set_message(error.what(), true);
    }
}

}  // namespace slosh::editor

#include "editor/panels/dialogs.h"

#include "editor/commands.h"
#include "editor/file_actions.h"
#include "editor/gui.h"
#include "slosh/app/session/replay_store.h"
#include "slosh/base/text.h"
#include "slosh/importer/importer.h"

#include <imgui_stdlib.h>

#include <algorithm>

namespace slosh::editor {
namespace fs = std::filesystem;
namespace {

bool inline_button(const char* label) {
    const bool pressed = ImGui::Button(label);
    ImGui::SameLine();
    return pressed;
}

}  // namespace

void Dialogs::show() {
    const DialogKind before = std::exchange(shown_, state_.dialog);
    if (shown_ != before && shown_ != DialogKind::none) open_popup(before);
    ImGui::SetNextWindowPos(to_imgui(from_imgui(ImGui::GetIO().DisplaySize) / 2.0f), ImGuiCond_Always,
                            {0.5f, 0.5f});
    ImGui::SetNextWindowSize({36 * em(), 0});
    if (!ImGui::BeginPopupModal(
            "question", nullptr,
            ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove))
        return;
    const Action action = show_contents();
    if (ImGui::Button(shown_ == DialogKind::shortcuts ? "Close" : "Cancel")) state_.dialog = DialogKind::none;
    if (!error_message_.empty()) show_text(error_message_, render::palette::coral);
    if (state_.dialog == DialogKind::none) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    if (!action) return;
    try {
        state_.dialog = DialogKind::none;
        action();
    } catch (const Error& error) {
        state_.dialog = shown_;
        error_message_ = error.what();
    }
}

void Dialogs::open_popup(DialogKind before) {
    ImGui::OpenPopup("question");
    error_message_.clear();
    if (shown_ == DialogKind::replace || before == DialogKind::replace) return;
    std::error_code ignored;
    const fs::path& file = state_.document_file.file();
    folder_ = file.empty() ? app::home_folder() / "levels" : fs::absolute(file, ignored).parent_path();
    name_ = shown_ == DialogKind::save_as ? slug_of(state_.root()["name"].as_text()) + ".json" : "";
    list_folder();
}

void Dialogs::list_folder() {
    folder_ = folder_.lexically_normal();
    entries_ = {"../"};
    std::error_code error_code;
    for (fs::directory_iterator entry(folder_, error_code), end; !error_code && entry != end;
         entry.increment(error_code)) {
        const std::string name = entry->path().filename().string();
        std::error_code ignored;
        if (name.starts_with('.')) continue;
        if (entry->is_directory(ignored)) entries_.push_back(name + '/');
        if (level::is_level(name) || (importer::can_import(name) && shown_ == DialogKind::open))
            entries_.push_back(name);
    }
    std::sort(entries_.begin() + 1, entries_.end());
}

fs::path Dialogs::chosen_file() const {
    return document::level_file_for((folder_ / name_).string());
}

void Dialogs::run_continuation() {
    if (const Continuation continuation = std::exchange(state_.continuation, {})) continuation(state_);
}

Dialogs::Action Dialogs::show_contents() {
    Action action;
    if (shown_ == DialogKind::open || shown_ == DialogKind::save_as) return show_file_browser();
    if (shown_ == DialogKind::shortcuts) show_shortcuts();
    if (shown_ == DialogKind::unsaved) {
        show_text("The level has changes that are not saved.");
        if (inline_button("Save them")) action = [this] { save(state_, Continuation(state_.continuation)); };
        if (inline_button("Throw them away"))
            action = [this] {
                state_.document_file.discard_autosave();
                run_continuation();
            };
    }
    if (shown_ == DialogKind::replace) {
        show_text(fmt::format("{} exists already. If you replace it, a copy of it is kept beside it.",
                              chosen_file().filename().string()));
        if (inline_button("Replace it"))
            action = [this] { save_as(state_, chosen_file(), Continuation(state_.continuation)); };
        if (inline_button("Choose another name")) state_.dialog = DialogKind::save_as;
    }
    if (shown_ == DialogKind::conflict) {
        show_text(fmt::format(
            "{} was changed outside the editor, and you have changes too. Neither version will be lost.",
            state_.document_file.file().filename().string()));
        if (inline_button("Save mine, and set theirs aside")) {
            action = [this] {
                const std::optional<fs::path> theirs = state_.document_file.overwrite();
                state_.set_message(
                    theirs ? "Saved. The other version is kept as " + theirs->filename().string() : "Saved.");
                run_continuation();
            };
        }
        if (inline_button("Load theirs, and set mine aside")) {
            action = [this] {
                state_.set_message("Loaded. Yours is kept as " +
                                   state_.document_file.take_theirs().filename().string());
            };
        }
    }
    return action;
}

Dialogs::Action Dialogs::show_file_browser() {
    const bool saving = shown_ == DialogKind::save_as;
    show_text(saving ? "Save the level as" : "Open a level, or import an SVG drawing or a Tiled map");
    show_text(folder_.string(), render::palette::mist);
    bool chosen = false;
    ImGui::BeginChild("entries", {0, 14 * em()});
    for (const std::string& entry : entries_) {
        if (!ImGui::Selectable(escape_label(entry).c_str(), entry == name_,
                               ImGuiSelectableFlags_DontClosePopups))
            continue;
        if (entry.ends_with('/')) {
            folder_ /= entry;
            list_folder();
            break;
        }
        chosen = entry == name_;
        name_ = entry;
    }
    ImGui::EndChild();
    ImGui::SetNextItemWidth(-1);
    if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyItemHovered() && !ImGui::IsMouseDown(0))
        ImGui::SetKeyboardFocusHere();
    chosen = ImGui::InputText("##name", &name_,
                              ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll) ||
             chosen;
    if (!(inline_button(saving ? "Save" : "Open") || chosen) || name_.empty()) return {};
    return [this, saving, file = folder_ / name_] {
        std::error_code ignored;
        if (!saving && !fs::is_regular_file(file, ignored))
            throw Error(ErrorCode::unreadable, "{}: there is no such file", file.string());
        if (!saving) return open_file(state_, file);
        if (fs::exists(chosen_file(), ignored) &&
            !fs::equivalent(chosen_file(), state_.document_file.file(), ignored)) {
            state_.dialog = DialogKind::replace;
            return;
        }
        save_as(state_, chosen_file(), Continuation(state_.continuation));
    };
}

}  // namespace slosh::editor

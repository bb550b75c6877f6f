#include "dialogs.h"

#include "filing.h"
#include "gui.h"
#include "orders.h"
#include "slosh/app/archive.h"
#include "slosh/core/text.h"

#include <imgui_stdlib.h>

#include <algorithm>

namespace slosh {
namespace fs = std::filesystem;
namespace {

// Turns a title into a file name: "Over the lip!" gives "over-the-lip.json".
std::string file_name_for(const std::string& title) {
    std::string name;
    for (const char c : lower_case(title)) {
        const bool kept = is_digit(c) || (c >= 'a' && c <= 'z') || static_cast<unsigned char>(c) >= 0x80;
        if (kept || (!name.empty() && name.back() != '-')) name += kept ? c : '-';
    }
    return name.substr(0, name.find_last_not_of('-') + 1) + ".json";
}

bool offers(const char* label) {
    const bool pressed = ImGui::Button(label);
    ImGui::SameLine();
    return pressed;
}

}  // namespace

void Dialogs::show() {
    if (std::exchange(shown_, bench_.question) != bench_.question && shown_ != Question::none) prepare();
    ImGui::SetNextWindowPos(im(vec(ImGui::GetIO().DisplaySize) / 2.0f), ImGuiCond_Always, {0.5f, 0.5f});
    ImGui::SetNextWindowSize({36 * em(), 0});
    if (!ImGui::BeginPopupModal(
            "question", nullptr,
            ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove))
        return;
    const Answer answer = ask();
    if (ImGui::Button(shown_ == Question::keys ? "Close" : "Cancel")) bench_.question = Question::none;
    if (!trouble_.empty()) write(trouble_, palette::coral);
    if (bench_.question == Question::none) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    if (!answer) return;
    try {
        bench_.question = Question::none;
        answer();
    } catch (const Error& error) {
        bench_.question = shown_;
        trouble_ = error.what();
    }
}

void Dialogs::prepare() {
    ImGui::OpenPopup("question");
    trouble_.clear();
    std::error_code ignored;
    const fs::path& file = bench_.desk.file();
    folder_ = file.empty() ? home_folder() / "levels" : fs::absolute(file, ignored).parent_path();
    name_ = shown_ == Question::save_as ? file_name_for(bench_.root()["name"].as_text()) : "";
    list_folder();
}

void Dialogs::list_folder() {
    folder_ = folder_.lexically_normal();
    entries_ = {"../"};
    std::error_code failure;
    for (fs::directory_iterator entry(folder_, failure), end; !failure && entry != end;
         entry.increment(failure)) {
        const std::string name = entry->path().filename().string();
        const std::string ending = lower_case(entry->path().extension().string());
        std::error_code ignored;
        if (name.starts_with('.')) continue;
        if (entry->is_directory(ignored)) entries_.push_back(name + '/');
        if (is_level(name) || (ending == ".svg" && shown_ == Question::open)) entries_.push_back(name);
    }
    std::sort(entries_.begin() + 1, entries_.end());
}

void Dialogs::go_on() {
    if (const Sequel then = std::exchange(bench_.then, {})) then(bench_);
}

Dialogs::Answer Dialogs::ask() {
    Answer answer;
    if (shown_ == Question::open || shown_ == Question::save_as) return ask_for_file();
    if (shown_ == Question::keys) list_keys();
    if (shown_ == Question::unsaved) {
        write("The level has changes that are not saved.");
        if (offers("Save them")) answer = [this] { save(bench_, Sequel(bench_.then)); };
        if (offers("Throw them away"))
            answer = [this] {
                bench_.desk.give_up();
                go_on();
            };
    }
    if (shown_ == Question::conflict) {
        write(fmt::format(
            "{} was changed outside the editor, and you have changes too. Neither version will be lost.",
            bench_.desk.file().filename().string()));
        if (offers("Save mine, and set theirs aside")) {
            answer = [this] {
                const std::optional<fs::path> theirs = bench_.desk.overwrite();
                bench_.say(theirs ? "Saved. The other version is kept as " + theirs->filename().string()
                                  : "Saved.");
                go_on();
            };
        }
        if (offers("Load theirs, and set mine aside")) {
            answer = [this] {
                bench_.say("Loaded. Yours is kept as " + bench_.desk.take_theirs().filename().string());
            };
        }
    }
    return answer;
}

Dialogs::Answer Dialogs::ask_for_file() {
    const bool saving = shown_ == Question::save_as;
    write(saving ? "Save the level as" : "Open a level, or import an SVG drawing");
    write(folder_.string(), palette::mist);
    bool chosen = false;
    ImGui::BeginChild("entries", {0, 14 * em()});
    for (const std::string& entry : entries_) {
        if (!ImGui::Selectable(as_label(entry).c_str(), entry == name_, ImGuiSelectableFlags_DontClosePopups))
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
    if (!(offers(saving ? "Save" : "Open") || chosen) || name_.empty()) return {};
    return [this, saving, file = folder_ / name_] {
        if (std::error_code ignored; !saving && !fs::is_regular_file(file, ignored))
            throw Error(Fault::unreadable, "{}: there is no such file", file.string());
        if (!saving) return open_file(bench_, file);
        bench_.desk.save_as(level_file_for(file.string()));
        // An untitled level takes its title from the file name. This comes after saving, so that a rejected
        // file name does not become the title.
        if (bench_.root()["name"].as_text() == title_for({})) {
            bench_.edit().set("name", Node::of(title_for(file)));
            save(bench_, {});
        }
        bench_.say("Saved " + bench_.desk.file().string());
        go_on();
    };
}

}  // namespace slosh

#include "app/screens/open_files.h"
#include "app/screens/screens.h"
#include "slosh/base/text.h"

#include <SDL.h>

#include <algorithm>

namespace slosh::app {
namespace fs = std::filesystem;
namespace {

constexpr float chooser_width = 620;

fs::path downloads_folder() {
    std::error_code ignored;
    for (const char* const variable : {"HOME", "USERPROFILE"}) {
        const char* const home = SDL_getenv(variable);
        if (home == nullptr || !fs::is_directory(home, ignored)) continue;
        return fs::is_directory(fs::path(home) / "Downloads", ignored) ? fs::path(home) / "Downloads" : home;
    }
    return fs::current_path(ignored);
}

// Finds a pack, a level or a replay on a desktop. SDL has no file dialog, and this one works with a gamepad.
class FileChooserScreen final : public Screen {
public:
    explicit FileChooserScreen(AppContext& context) : context_(context) { enter(downloads_folder()); }

    std::string title() const override { return tr("Open"); }

    void build_ui(const MenuBuilder& menu) override {
        constexpr float path_height = 34;
        if (menu.header(tr("Open a pack"), chooser_width)) context_.close();
        const Aabb list = menu.begin_list(
            chooser_width, path_height + MenuBuilder::row_height * static_cast<float>(entries_.size()) + 10);
        const gfx::TextStyle style{14, render::palette::mist};
        menu.canvas.text(menu.canvas.elide(folder_.string(), style, list.size().x), list.low + Vec2(0, 18),
                         style);
        std::optional<Entry> chosen;
        float y = list.low.y + path_height;
        for (const Entry& entry : entries_) {
            const Aabb box{{list.low.x, y}, {list.high.x, y + render::Layout::touch_size}};
            const bool is_seen = box.overlaps({Vec2(0), menu.layout.size});
            if (is_seen ? menu.link_row(entry.name, tr(kind_names.at(entry.kind)), box)
                        : ui.widget(box).clicked)
                chosen = entry;
            y += MenuBuilder::row_height;
        }
        menu.end_list(list);
        if (!chosen) return;
        if (chosen->kind == up || chosen->kind == folder) return enter(chosen->path);
        open_files(context_, {chosen->path}, FilePurpose::level_or_replay);
    }

private:
    enum Kind : std::uint8_t { up, pack, folder, level, replay };
    static constexpr std::array<std::string_view, 5> kind_names{"", for_tr("Pack"), for_tr("Folder"),
                                                                for_tr("Level"), for_tr("Replay")};

    struct Entry {
        Kind kind;
        std::string name;
        fs::path path;
    };

    void enter(const fs::path& path) {
        folder_ = path;
        entries_.clear();
        if (folder_.has_relative_path()) entries_.push_back({up, tr("Up one folder"), folder_.parent_path()});
        std::error_code failure;
        for (fs::directory_iterator entry(folder_, failure), end; !failure && entry != end;
             entry.increment(failure)) {
            const std::string name = entry->path().filename().string();
            std::error_code ignored;
            const Kind kind = entry->is_directory(ignored)      ? folder
                              : level::is_pack(entry->path())   ? pack
                              : level::is_replay(entry->path()) ? replay
                                                                : level;
            if (!name.starts_with('.') && (kind != level || level::is_level(name)))
                entries_.push_back({kind, name, entry->path()});
        }
        if (!failure && entries_.size() < 2)
            context_.notices.notify({tr("There is no pack or level in this folder.")});
        if (failure)
            context_.notices.notify({tr_format("This folder cannot be read: {}", failure.message()), true});
        std::sort(entries_.begin(), entries_.end(), [](const Entry& a, const Entry& b) {
            return std::pair(a.kind, lower_case(a.name)) < std::pair(b.kind, lower_case(b.name));
        });
        ui.focus(std::min<std::size_t>(2, entries_.size()));
    }

    AppContext& context_;
    fs::path folder_;
    std::vector<Entry> entries_;
};

}  // namespace

void choose_file_to_play(AppContext& context) {
    if (context.web_platform != nullptr)
        return context.web_platform->request_file(FilePurpose::level_or_replay);
    context.open(std::make_unique<FileChooserScreen>(context));
}

}  // namespace slosh::app

#include "app/screens/screens.h"
#include "slosh/level/json/json_file.h"
#include "slosh/saves/ink_scenes.h"

#include <fmt/format.h>

#include <algorithm>

namespace slosh::app {
namespace {

constexpr float scenes_width = 560;
constexpr double seconds_between_scans = 0.2;

// Lists the scenes of the ink lab. The player's own can be deleted, and brought back until this screen
// closes.
class InkScenesScreen final : public Screen {
public:
    explicit InkScenesScreen(AppContext& context) : context_(context) {
        add_new_files(context.data / "assets" / "ink", shipped_);
        ui.focus(1);
    }

    std::string title() const override { return tr("Scenes"); }

    // A file may be added or deleted while the list is open, by the player or by another window.
    void update(const Actions& /*actions*/, double seconds) override {
        seconds_to_scan_ -= seconds;
        if (seconds_to_scan_ > 0) return;
        seconds_to_scan_ = seconds_between_scans;
        std::erase_if(own_, [](const Entry& entry) {
            return !entry.deleted_bytes && !std::filesystem::exists(entry.file);
        });
        add_new_files(context_.ink_scenes_folder(), own_);
    }

    void build_ui(const MenuBuilder& menu) override {
        if (menu.header(tr("Scenes"), scenes_width)) context_.close();
        const Aabb list = menu.begin_list(scenes_width, height_);
        float y = list.low.y;
        const auto row = [&] {
            const float top = std::exchange(y, y + MenuBuilder::row_height);
            return Aabb{{list.low.x, top}, {list.high.x, top + render::Layout::touch_size}};
        };
        const auto heading = [&](std::string_view text) { menu.heading(text, {list.low.x, (y += 42) - 12}); };

        heading(tr("EXAMPLES"));
        for (const Entry& entry : shipped_) {
            if (menu.link_row(tr_in("level", entry.name), "", row())) open(entry, {});
        }
        heading(own_.empty() ? tr("YOU HAVE SAVED NONE YET") : tr("YOURS"));
        for (Entry& entry : own_) build_own_row(menu, entry, row());
        if (context_.web_platform != nullptr && menu.button(tr("Add one from a file"), row()))
            context_.web_platform->request_file(FilePurpose::ink_scene);
        height_ = y - list.low.y + 16;
        menu.end_list(list);
    }

private:
    struct Entry {
        std::filesystem::path file;
        std::string name;
        std::optional<std::string> deleted_bytes{};
    };

    static void add_new_files(const std::filesystem::path& folder, std::vector<Entry>& entries) {
        for (const std::filesystem::path& file : saves::list_ink_scenes(folder)) {
            if (std::any_of(entries.begin(), entries.end(),
                            [&](const Entry& entry) { return entry.file == file && !entry.deleted_bytes; }))
                continue;
            // The new file has taken the name of a deleted one, which can no longer come back.
            std::erase_if(entries, [&](const Entry& entry) { return entry.file == file; });
            try {
                entries.push_back({file, saves::read_ink_scene(file).name});
            } catch (const Error&) {
                entries.push_back(
                    {file, file.filename().string()});  // Opening it tells the player the cause.
            }
        }
    }

    void build_own_row(const MenuBuilder& menu, Entry& entry, Aabb row) {
        const auto cell_at_end = [&] {
            const float right = std::exchange(row.high.x, row.high.x - render::Layout::touch_size - 6);
            return Aabb{{right - render::Layout::touch_size, row.low.y}, {right, row.high.y}};
        };
        const Aabb delete_box = cell_at_end();
        const Aabb download_box = context_.web_platform != nullptr ? cell_at_end() : Aabb();
        const bool deleted = entry.deleted_bytes.has_value();
        if (menu.link_row(entry.name, deleted ? tr("Deleted") : "", row) && !deleted) open(entry, entry.file);
        if (context_.web_platform != nullptr && menu.icon_button(render::Icon::download, download_box))
            context_.web_platform->download(
                entry.file.filename().string(),
                deleted ? *entry.deleted_bytes : level::read_json_bytes(entry.file));
        if (!menu.icon_button(deleted ? render::Icon::undo : render::Icon::bin, delete_box)) return;
        context_.input.suppress_repeats();
        deleted ? restore(entry) : remove(entry);
    }

    void remove(Entry& entry) const {
        std::string bytes = level::read_json_bytes(entry.file);
        std::error_code failure;
        std::filesystem::remove(entry.file, failure);
        if (failure)
            throw Error(ErrorCode::unwritable, "{}",
                        tr_format("{} cannot be deleted: {}.", entry.name, failure.message()));
        entry.deleted_bytes = std::move(bytes);
        context_.ink_toy_state->set_deleted(entry.file, true);
        context_.notices.notify({tr("Deleted. You can bring it back until you leave this list.")});
    }

    void restore(Entry& entry) const {
        write_file(entry.file, *entry.deleted_bytes);
        context_.commit_new_file(entry.file);
        entry.deleted_bytes.reset();
        context_.ink_toy_state->set_deleted(entry.file, false);
    }

    void open(const Entry& entry, const std::filesystem::path& own_file) {
        InkToyState& state = *context_.ink_toy_state;
        const bool was_unsaved = state.is_unsaved();
        state.open(saves::read_ink_scene(entry.file), own_file);
        context_.close();
        if (was_unsaved)
            context_.screen_change.note = tr("Your last scene was not saved. Undo brings it back.");
    }

    AppContext& context_;
    std::vector<Entry> shipped_;
    std::vector<Entry> own_;
    double seconds_to_scan_ = 0;
    float height_ = 0;  ///< The list's height, as measured in the last frame.
};

}  // namespace

ScreenPointer ink_scenes_screen(AppContext& context) {
    return std::make_unique<InkScenesScreen>(context);
}

}  // namespace slosh::app

#include "app/screens/screens.h"
#include "slosh/base/error.h"

#include <algorithm>

namespace slosh::app {
namespace {

constexpr float library_width = 620;

// Lists the player's packs. Each can be removed, and brought back until this screen closes.
class LibraryScreen final : public Screen {
public:
    explicit LibraryScreen(AppContext& context) : context_(context) {
        for (const Library::Chapter& chapter : context.library.chapters()) {
            if (level::is_pack(chapter.source)) {
                rows_.push_back({chapter.source, chapter.title, chapter.levels, chapter.problem});
            } else if (context.web_platform != nullptr) {
                // On a desktop, loose levels are a designer's own work, which the game never deletes.
                for (const LevelEntry& entry : chapter.levels)
                    rows_.push_back({entry.file, entry.read_name(), {entry}});
            }
        }
        ui.focus(1);
    }

    ~LibraryScreen() override {
        std::error_code ignored;
        for (const Row& row : rows_) {
            if (row.is_removed) std::filesystem::remove(hidden_name_of(row), ignored);
        }
    }
    LibraryScreen(const LibraryScreen&) = delete;
    LibraryScreen& operator=(const LibraryScreen&) = delete;

    std::string title() const override { return tr("Your packs"); }

    void build_ui(const MenuBuilder& menu) override {
        if (menu.header(tr("Your packs"), library_width))
            context_.switch_to(map_screen(context_, context_.all_levels().back().key));
        const Aabb list = menu.begin_list(library_width, height_);
        float y = list.low.y + 6;
        const auto next_box = [&] {
            const float top = std::exchange(y, y + MenuBuilder::row_height);
            return Aabb{{list.low.x, top}, {list.high.x, top + render::Layout::touch_size}};
        };
        if (menu.button(tr("Open a pack or a level"), next_box(), MenuBuilder::Emphasis::primary))
            choose_file_to_play(context_);
        for (Row& row : rows_) build_row(menu, row, next_box());
        const gfx::TextStyle style{14, render::palette::mist};
        const std::string help =
            context_.web_platform != nullptr
                ? tr("A pack is a file whose name ends in .slosh. What you open is kept on this device.")
                : tr_format("You can also drop a pack on this window, or put packs and levels in {}",
                            context_.library.folder().string());
        y = render::draw_lines(menu.canvas, menu.canvas.wrap(help, style, list.size().x),
                               {list.low.x, y + 20}, style);
        height_ = y - list.low.y + 16;
        menu.end_list(list);
    }

private:
    struct Row {
        std::filesystem::path file;
        std::string name;
        std::vector<LevelEntry> levels;
        std::string problem{};
        bool is_removed = false;
    };

    std::string state_of(const Row& row) const {
        if (row.is_removed) return tr("Removed");
        if (row.levels.empty()) return tr("Damaged");
        const auto wins = std::count_if(row.levels.begin(), row.levels.end(), [&](const LevelEntry& entry) {
            return context_.saves.progress().levels.contains(entry.key);
        });
        return tr_format("{} of {} won", wins, row.levels.size());
    }

    void build_row(const MenuBuilder& menu, Row& row, Aabb box) {
        const Aabb button{{box.high.x - render::Layout::touch_size, box.low.y}, box.high};
        box.high.x = button.low.x - 6;
        if (menu.link_row(
                row.levels.empty() ? row.name : context_.level_words(row.levels.front().file, row.name),
                state_of(row), box) &&
            !row.is_removed) {
            if (row.levels.empty()) context_.notices.notify({row.problem, true});
            if (!row.levels.empty()) context_.switch_to(map_screen(context_, row.levels.front().key));
        }
        if (!menu.icon_button(row.is_removed ? render::Icon::undo : render::Icon::bin, button)) return;
        context_.input.suppress_repeats();
        std::error_code failure;
        std::filesystem::rename(row.is_removed ? hidden_name_of(row) : row.file,
                                row.is_removed ? row.file : hidden_name_of(row), failure);
        if (failure)
            throw Error(ErrorCode::unwritable, "{}",
                        tr_format("{} cannot be moved: {}.", row.name, failure.message()));
        row.is_removed = !row.is_removed;
        context_.commit_library();
        context_.notices.notify(
            {row.is_removed
                 ? tr("Removed. Your wins are kept. You can bring it back until you leave this list.")
                 : tr("It is back.")});
    }

    static std::filesystem::path hidden_name_of(const Row& row) {
        return row.file.parent_path() / fmt::format(".{}.removed", row.file.filename().string());
    }

    AppContext& context_;
    std::vector<Row> rows_;
    float height_ = 0;  ///< The list's height, as measured in the last frame.
};

}  // namespace

ScreenPointer library_screen(AppContext& context) {
    return std::make_unique<LibraryScreen>(context);
}

}  // namespace slosh::app

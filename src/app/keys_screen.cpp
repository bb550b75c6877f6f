#include "screens.h"

#include <fmt/format.h>

namespace slosh {
namespace {

constexpr float keys_page_width = 560;
constexpr std::array<std::string_view, control_names.size()> control_labels{
    "Tilt left", "Tilt right", "Tilt up", "Tilt down", "Rewind",
    "Restart",   "Hint",       "Pause",   "3D view",   "Photo"};

// Lets the player change the key bindings.
class KeysScreen final : public Screen {
public:
    explicit KeysScreen(Studio& studio) : studio_(studio) { ui.focus(1); }
    ~KeysScreen() override { studio_.input.keyboard().catch_key(false); }
    KeysScreen(const KeysScreen&) = delete;
    KeysScreen& operator=(const KeysScreen&) = delete;

    std::string title() const override { return "Keys"; }

    void update(const Actions& actions, double /*seconds*/) override {
        was_waiting_ = waiting_.has_value();
        if (!waiting_) return;
        if (Keyboard::is_reserved(actions.caught_key)) {
            studio_.notices.tell(
                {fmt::format("{} has a job of its own. Press another key.", actions.caught_key)});
        } else if (!actions.caught_key.empty()) {
            Settings settings = studio_.settings();
            settings.bindings.bind(static_cast<Control>(*waiting_ / 2), *waiting_ % 2, actions.caught_key);
            for (std::size_t other = 0; other < control_labels.size(); ++other) {
                if (other != *waiting_ / 2 &&
                    settings.bindings.keys.at(other) != studio_.settings().bindings.keys.at(other))
                    studio_.notices.tell({fmt::format("That key was for {}, so the two are swapped.",
                                                      control_labels.at(other))});
            }
            studio_.change(settings);
            waiting_.reset();
        } else if (actions.command != Command::none || actions.pointer.pressed || !actions.steps.empty()) {
            waiting_.reset();
        }
    }

    void offer(const Page& page) override {
        if (page.header("Keys", keys_page_width) && !was_waiting_) studio_.close();
        const Box list = page.begin_list(keys_page_width, Page::row * (control_labels.size() + 1) + 40);
        Settings settings = studio_.settings();
        Box row{{list.low.x, list.low.y + 10}, {list.high.x, list.low.y + 10 + Layout::touch_size}};
        for (std::size_t control = 0; control < control_labels.size(); ++control) {
            page.canvas.text(control_labels.at(control), {row.low.x + 4, row.centre().y + 5.5f},
                             {16, palette::cream});
            for (std::size_t slot = 0; slot < 2; ++slot) {
                const bool waits = waiting_ == 2 * control + slot;
                const std::string label = Keyboard::label_of(settings.bindings.keys.at(control).at(slot));
                if (page.button(waits           ? "Press…"
                                : label.empty() ? "–"
                                                : label,
                                cell_of(row, slot + 1, 3, 6),
                                waits ? Page::Rank::first : Page::Rank::plain) &&
                    !was_waiting_)
                    waiting_ = 2 * control + slot;
            }
            row = {row.low + Vec2(0, Page::row), row.high + Vec2(0, Page::row)};
        }
        if (page.button("Use the usual keys", {row.low + Vec2(0, 10), row.high + Vec2(0, 10)}))
            settings.bindings = {};
        page.end_list(list);
        studio_.change(settings);
        studio_.input.keyboard().catch_key(waiting_.has_value());
    }

private:
    Studio& studio_;
    /// The slot that the next key will be bound to. Each control has two slots.
    std::optional<std::size_t> waiting_;
    bool was_waiting_ = false;
};

}  // namespace

ScreenPointer keys_screen(Studio& studio) {
    return std::make_unique<KeysScreen>(studio);
}

}  // namespace slosh

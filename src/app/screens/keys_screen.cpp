#include "app/screens/screens.h"

namespace slosh::app {
namespace {

constexpr float keys_page_width = 560;
constexpr std::array<std::string_view, saves::control_names.size()> control_labels{
    for_tr("Tilt left"), for_tr("Tilt right"), for_tr("Tilt up"), for_tr("Tilt down"), for_tr("Rewind"),
    for_tr("Restart"),   for_tr("Hint"),       for_tr("Pause"),   for_tr("3D view"),   for_tr("Photo")};

// Lets the player change the key bindings.
class KeysScreen final : public Screen {
public:
    explicit KeysScreen(AppContext& context) : context_(context) { ui.focus(1); }
    ~KeysScreen() override { context_.input.keyboard().set_capturing(false); }
    KeysScreen(const KeysScreen&) = delete;
    KeysScreen& operator=(const KeysScreen&) = delete;

    std::string title() const override { return tr("Keys"); }

    void update(const Actions& actions, double /*seconds*/) override {
        was_waiting_ = pending_slot_.has_value();
        if (!pending_slot_) return;
        if (Keyboard::is_reserved(actions.captured_key)) {
            context_.notices.notify(
                {tr_format("{} has a job of its own. Press another key.", actions.captured_key)});
        } else if (!actions.captured_key.empty()) {
            bind(actions.captured_key);
            pending_slot_.reset();
        } else if (actions.command != Command::none || actions.has_press() || !actions.menu_steps.empty()) {
            pending_slot_.reset();
        }
    }

    void build_ui(const MenuBuilder& menu) override {
        if (menu.header(tr("Keys"), keys_page_width) && !was_waiting_) context_.close();
        const Aabb list =
            menu.begin_list(keys_page_width, MenuBuilder::row_height * (control_labels.size() + 1) + 40);
        saves::Settings settings = context_.settings();
        Aabb row{{list.low.x, list.low.y + 10}, {list.high.x, list.low.y + 10 + render::Layout::touch_size}};
        for (std::size_t control = 0; control < control_labels.size(); ++control) {
            render::draw_fitted(menu.canvas, tr(control_labels.at(control)),
                                {row.low.x + 4, row.centre().y + 5.5f}, {16, render::palette::cream},
                                row.size().x / 3 - 8, 2);
            for (std::size_t slot = 0; slot < 2; ++slot) {
                const bool waits = pending_slot_ == 2 * control + slot;
                const std::string label = Keyboard::label_of(settings.bindings.keys.at(control).at(slot));
                if (menu.button(waits           ? tr("Press a key")
                                : label.empty() ? "–"
                                                : label,
                                render::row_cell(row, slot + 1, 3, 6),
                                waits ? MenuBuilder::Emphasis::primary : MenuBuilder::Emphasis::normal) &&
                    !was_waiting_)
                    pending_slot_ = 2 * control + slot;
            }
            row = {row.low + Vec2(0, MenuBuilder::row_height), row.high + Vec2(0, MenuBuilder::row_height)};
        }
        if (menu.button(tr("Use the usual keys"), {row.low + Vec2(0, 10), row.high + Vec2(0, 10)}))
            settings.bindings = {};
        menu.end_list(list);
        context_.set_settings(settings);
        context_.input.keyboard().set_capturing(pending_slot_.has_value());
    }

private:
    void bind(const std::string& key) {
        saves::Settings settings = context_.settings();
        const auto control = static_cast<saves::Control>(*pending_slot_ / 2);
        const bool swaps = !settings.bindings.of(control).at(*pending_slot_ % 2).empty();
        const saves::Control other = settings.bindings.control_of(key).value_or(control);
        const std::string label = tr(control_labels.at(static_cast<std::size_t>(other)));
        if (!settings.bindings.bind(control, *pending_slot_ % 2, key)) {
            context_.notices.notify(
                {tr_format("That is the only key for {0}. Give {0} another key first.", label), true});
        } else if (other != control) {
            context_.notices.notify(
                {swaps ? tr_format("That key was for {}, so the two are swapped.", label)
                       : tr_format("That key was for {}, which keeps its other key.", label)});
        }
        context_.set_settings(settings);
    }

    AppContext& context_;
    /// The slot that the next key will be bound to. Each control has two slots.
    std::optional<std::size_t> pending_slot_;
    bool was_waiting_ = false;
};

}  // namespace

ScreenPointer keys_screen(AppContext& context) {
    return std::make_unique<KeysScreen>(context);
}

}  // namespace slosh::app

#include "orders.h"

#include "filing.h"
#include "slosh/draft/cuttings.h"
#include "slosh/draft/handles.h"
#include "slosh/level/figure.h"
#include "slosh/level/typed.h"

#include <SDL.h>

#include <algorithm>

namespace slosh {
namespace {

constexpr double degrees_a_key = 15;

bool has_picks(const Workbench& bench) {
    return !bench.picks.empty();
}

bool is_sound(const Workbench& bench) {
    return bench.preview.level() != nullptr;
}

bool can_audit(const Workbench& bench) {
    return is_sound(bench) && !bench.prover.is_searching();
}

bool can_solve(const Workbench& bench) {
    return can_audit(bench) && !bench.preview.level()->goals.empty();
}

bool has_trail(const Workbench& bench) {
    return bench.trail() != nullptr;
}

bool has_win(const Workbench& bench) {
    return has_trail(bench) && bench.trail()->take.outcome == Outcome::won;
}

bool has_copy(const Workbench& bench) {
    return bench.picks.size() == 1 && bench.picks.front().list == "copies";
}

bool can_join(const Workbench& bench) {
    return bench.picks.size() > 1 &&
           std::all_of(bench.picks.begin(), bench.picks.end(), [&](const Pick& pick) {
               const Node& thing = *pick.in(bench.root());
               return pick.list == bench.picks.front().list &&
                      (figure_in(thing) || thing.find("shapes") != nullptr);
           });
}

void copy_picked(Workbench& bench) {
    SDL_SetClipboardText(bytes_of(cutting_of(bench.root(), bench.picks)).c_str());
}

void remove_picked(Workbench& bench) {
    remove(bench.edit(), std::exchange(bench.picks, {}));
}

void paste_beside(Workbench& bench, const Node& cutting) {
    bench.picks = paste(bench.edit(), cutting, DVec2(3, -3) * bench.grid);
    bench.tool = Tool::select;
}

void paste_clipboard(Workbench& bench) {
    const std::unique_ptr<char, void (*)(void*)> text(SDL_GetClipboardText(), SDL_free);
    const Node cutting = read_plainly(text.get(), "the clipboard");
    if (all_things(cutting).empty())
        return bench.say(R"(The clipboard has no things. It needs lists, as in {"walls": […]}.)", true);
    paste_beside(bench, cutting);
    bench.preview.update(bench.desk.draft(), true);
    if (bench.pointer)
        bench.move_picked(
            {rounded(glm::round((DVec2(*bench.pointer) - bench.pivot()) / bench.grid) * bench.grid, 3)});
}

void play(Workbench& bench) {
    if (!is_sound(bench))
        return bench.say("Mend the faults that are listed at the right, and then play.", true);
    bench.visit = [&bench, level = *bench.preview.level()] {
        if (const std::optional<Take> take = bench.game.try_out(level))
            bench.prover.take(take->script, take->within_ticks, "Your run");
    };
}

void watch_run(Workbench& bench) {
    bench.visit = [&bench, replay = replay_of(bench.trail()->take, {}, *bench.preview.level())] {
        bench.game.show(replay);
    };
}

void ask(Workbench& bench, Question question) {
    bench.question = question;
    bench.then = {};
}

template <Tool chosen>
void take_tool(Workbench& bench) {
    bench.choose(chosen);
}

template <std::size_t index>
void take_stencil(Workbench& bench) {
    bench.choose(stencils()[index]);
}

template <int x, int y>
void nudge(Workbench& bench) {
    bench.move_picked({DVec2(x, y) * (bench.snaps ? bench.grid : 0.01)});
}

template <int way>
void turn_picked(Workbench& bench) {
    bench.move_picked(Placement::about(bench.pivot(), way * degrees_a_key, false));
}

template <int degrees>
void mirror_picked(Workbench& bench) {
    bench.move_picked(Placement::about(bench.pivot(), degrees, true));
}

// A command with an empty menu name appears in no menu.
constexpr Order all_orders[] = {
    {"File", "New", {'n', true}, [](Workbench& b) { open_file(b, {}); }},
    {"File", "Open or import…", {'o', true}, [](Workbench& b) { ask(b, Question::open); }},
    {"File", "Save", {'s', true}, [](Workbench& b) { save(b); }},
    {"File", "Save as…", {'s', true, true}, [](Workbench& b) { ask(b, Question::save_as); }},
    {"File", "Quit", {'q', true}, [](Workbench& b) { once_saved(b, [](Workbench& it) { it.done = true; }); }},
    {"Edit",
     "Undo",
     {'z', true},
     [](Workbench& b) { b.desk.draft().undo(); },
     [](const Workbench& b) { return b.desk.draft().can_undo(); }},
    {"Edit",
     "Redo",
     {'y', true},
     [](Workbench& b) { b.desk.draft().redo(); },
     [](const Workbench& b) { return b.desk.draft().can_redo(); }},
    {"", "Redo too", {'z', true, true}, [](Workbench& b) { b.desk.draft().redo(); }},
    {"Edit",
     "Cut",
     {'x', true},
     [](Workbench& b) {
         copy_picked(b);
         remove_picked(b);
     },
     has_picks},
    {"Edit", "Copy", {'c', true}, copy_picked, has_picks},
    {"Edit", "Paste", {'v', true}, paste_clipboard},
    {"Edit",
     "Duplicate",
     {'d', true},
     [](Workbench& b) { paste_beside(b, cutting_of(b.root(), b.picks)); },
     has_picks},
    {"Edit", "Delete", {SDLK_DELETE}, remove_picked, has_picks},
    {"", "Delete too", {SDLK_BACKSPACE}, remove_picked, has_picks},
    {"Edit",
     "Select all",
     {'a', true},
     [](Workbench& b) {
         b.picks = all_things(b.root());
         b.choose(Tool::select);
     }},
    {"Arrange", "Turn left", {'q'}, turn_picked<1>, has_picks},
    {"Arrange", "Turn right", {'e'}, turn_picked<-1>, has_picks},
    {"Arrange", "Mirror", {'m'}, mirror_picked<0>, has_picks},
    {"Arrange", "Flip over", {'m', false, true}, mirror_picked<180>, has_picks},
    {"Arrange",
     "Make curves",
     {'b'},
     [](Workbench& b) {
         for (const Pick& pick : b.picks) make_curves(*pick.in(b.edit()));
     },
     has_picks},
    {"Arrange",
     "Join into one",
     {'j', true},
     [](Workbench& b) { b.picks = {join(b.edit(), b.picks)}; },
     can_join},
    {"Arrange",
     "Make a group",
     {'g', true},
     [](Workbench& b) { b.picks = {make_group(b.edit(), b.picks, b.pivot())}; },
     has_picks},
    {"Arrange",
     "Break up the copy",
     {'g', true, true},
     [](Workbench& b) { b.picks = break_up(b.edit(), b.picks.front().index); },
     has_copy},
    {"View",
     "Fit the board",
     {'f'},
     [](Workbench& b) {
         b.vantage.wanted = {Vec2(0), b.preview.size()};
     }},
    {"View", "Zoom in", {'='}, [](Workbench& b) { b.vantage.zoom(1.4f, b.vantage.area.centre()); }},
    {"View", "Zoom out", {'-'}, [](Workbench& b) { b.vantage.zoom(1 / 1.4f, b.vantage.area.centre()); }},
    {"View", "Snap, or not", {'s'}, [](Workbench& b) { b.snaps = !b.snaps; }},
    {"View", "Show the liquid's path, or not", {'t'}, [](Workbench& b) { b.shows_trail = !b.shows_trail; }},
    {"View", "Keys", {SDLK_F1}, [](Workbench& b) { ask(b, Question::keys); }},
    {"Prove", "Play", {SDLK_F5}, play},
    {"Prove", "Solve", {SDLK_F6}, [](Workbench& b) { b.prover.solve(*b.preview.level()); }, can_solve},
    {"Prove", "Audit", {SDLK_F7}, [](Workbench& b) { b.prover.audit(*b.preview.level()); }, can_audit},
    {"Prove", "Watch the run", {SDLK_F8}, watch_run, has_trail},
    {"Prove", "Keep as the solution", {'k', true}, keep_solution, has_win},
    {"", "Select", {'v'}, take_tool<Tool::select>},
    {"", "Wire", {'w'}, take_tool<Tool::wire>},
    {"", "Rope", {'o'}, take_tool<Tool::rope>},
    {"", "Rect", {'r'}, take_tool<Tool::rect>},
    {"", "Circle", {'c'}, take_tool<Tool::circle>},
    {"", "Polygon", {'g'}, take_tool<Tool::polygon>},
    {"", "Line", {'l'}, take_tool<Tool::line>},
    {"", "Curve", {'p'}, take_tool<Tool::curve>},
    {"", "Wall", {'1'}, take_stencil<0>},
    {"", "Pool", {'2'}, take_stencil<1>},
    {"", "Body", {'3'}, take_stencil<2>},
    {"", "Drain", {'4'}, take_stencil<3>},
    {"", "Goal", {'5'}, take_stencil<4>},
    {"", "Left", {SDLK_LEFT}, nudge<-1, 0>, has_picks},
    {"", "Right", {SDLK_RIGHT}, nudge<1, 0>, has_picks},
    {"", "Up", {SDLK_UP}, nudge<0, 1>, has_picks},
    {"", "Down", {SDLK_DOWN}, nudge<0, -1>, has_picks},
};

}  // namespace

std::string Order::key_name() const {
    return fmt::format("{}{}{}", stroke.control ? "Ctrl+" : "", stroke.shift ? "Shift+" : "",
                       SDL_GetKeyName(stroke.key));
}

std::span<const Order> orders() {
    return all_orders;
}

const Order& order_named(std::string_view name) {
    for (const Order& order : orders()) {
        if (order.name == name) return order;
    }
    throw std::logic_error(fmt::format("there is no order {}", name));
}

void carry_out(const Order& order, Workbench& bench) {
    if (!order.can_run(bench)) return;
    bench.message = {};
    bench.attempt([&] { order.run(bench); });
    bench.forget_what_is_gone();
}

void list_keys() {
    constexpr std::pair<const char*, const char*> keys[] = {
        {"1 to 5", "Wall, pool, body, drain, goal"},
        {"R, C, G, L, P", "Rectangle, circle, polygon, line, curve"},
        {"V, W, O", "Select, wire, rope"},
        {"Escape", "Drop what is being drawn; then the tool; then the selection"},
        {"Arrows", "Move what is selected by one step of the grid"},
        {"Shift", "Add to the selection; keep a move straight"},
        {"Ctrl", "While it is held, snapping is the other way"},
        {"Right button, wheel", "Pan, and zoom"},
    };
    for (const auto& [key, deed] : keys) {
        write(key, palette::mist);
        ImGui::SameLine(10 * em());
        write(deed);
    }
    write("The menus show the rest.", palette::mist);
}

}  // namespace slosh

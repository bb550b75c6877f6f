#include "editor/playtest.h"

#include "slosh/document/move_liquid.h"

namespace slosh::editor {
namespace {

bool check_playable(EditorState& state) {
    if (state.preview.level() == nullptr)
        state.set_message("Mend the faults that are listed at the right, and then play.", true);
    return state.preview.level() != nullptr;
}

void play_and_keep_run(EditorState& state, const std::optional<sim::SavedRun>& start) {
    state.pending_app_action = [&state, start, level = *state.preview.level()] {
        const std::optional<level::RecordedRun> run = state.app.playtest(level, start);
        if (run && (!start || run->checkpoints.entries.back().tick != start->recording.ticks()))
            state.tester.set_run(run->track, run->within_ticks, "Your run");
    };
}

}  // namespace

void play_level(EditorState& state) {
    if (check_playable(state)) play_and_keep_run(state, std::nullopt);
}

void play_from(EditorState& state, Vec2 point) {
    constexpr float reach_in_spacings = 30;
    if (!check_playable(state)) return;
    const level::Level& level = *state.preview.level();
    const qa::FlowTrace* const trace = state.trace();
    if (const sim::SavedRun* const start =
            trace != nullptr ? trace->state_before(point, reach_in_spacings * level.spacing) : nullptr) {
        state.set_message(
            fmt::format("You went on from {:.0f} s into the run, so what you played can be kept.",
                        level::seconds_in(start->recording.ticks())));
        return play_and_keep_run(state, *start);
    }
    state.pending_app_action = [&state, moved = document::with_liquid_at(level, point)] {
        state.app.playtest(moved, std::nullopt);
    };
    state.set_message("No run reaches that place, so the liquid was put there. Such a try is not kept.");
}

void watch_run(EditorState& state) {
    state.pending_app_action = [&state,
                                replay = level::replay_of(state.trace()->run, {}, *state.preview.level())] {
        state.app.show_replay(replay);
    };
}

}  // namespace slosh::editor

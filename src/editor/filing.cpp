#include "filing.h"

#include "slosh/app/archive.h"
#include "slosh/core/files.h"
#include "slosh/core/text.h"
#include "slosh/importer/importer.h"

namespace slosh {
namespace fs = std::filesystem;
namespace {

void take_solution(Workbench& bench) {
    if (bench.preview.level() == nullptr) return;
    try {
        if (const std::optional<Replay> replay = solution_beside(bench.desk.file(), *bench.preview.level()))
            bench.prover.take(replay->script, last_tick_of(*replay), "The solution");
    } catch (const Error& error) {
        bench.say(error.what(), true);
    }
}

void import_into(Workbench& bench, const fs::path& drawing) {
    const Import made =
        import_svg(read_file(drawing, most_drawing_bytes), drawing.string(), {title_for(drawing)});
    bench.desk = desk_for(bench.data, {});
    bench.desk.start_over(made.level);
    settle_in(bench);
    for (const std::string& warning : made.warnings)
        fmt::print(stderr, "{}: warning: {}\n", drawing.string(), warning);
    bench.say(made.warnings.empty() ? "Imported."
                                    : fmt::format("Imported, with {} warning(s). {}", made.warnings.size(),
                                                  made.warnings.front()),
              !made.warnings.empty());
}

}  // namespace

Desk desk_for(const fs::path& data, const fs::path& file) {
    std::error_code ignored;
    const fs::path named = file.empty() || fs::exists(file, ignored) ? file : level_file_for(file.string());
    return {named, home_folder() / "drafts",
            starter_level(named, named.empty() ? fs::path() : level_schema_in(data))};
}

void settle_in(Workbench& bench) {
    bench.picks.clear();
    bench.conflicted = false;
    bench.prover.forget();
    bench.preview = {};
    bench.preview.update(bench.desk.draft(), false);
    bench.vantage.wanted = {Vec2(0), bench.preview.size()};
    bench.say(bench.desk.was_recovered() ? "Your unsaved work is back. Undo goes to the file as it was saved."
                                         : "");
    if (const fs::path& kept = bench.desk.unreadable_work(); !kept.empty())
        bench.say("Unsaved work on this level could not be read. It is kept as " + kept.string(), true);
    take_solution(bench);
}

void open_file(Workbench& bench, const fs::path& file) {
    once_saved(bench, [file](Workbench& it) {
        if (lower_case(file.extension().string()) == ".svg") return import_into(it, file);
        it.desk = desk_for(it.data, file);
        settle_in(it);
    });
}

void save(Workbench& bench, const Sequel& then) {
    if (bench.desk.file().empty() || !bench.desk.save()) {
        bench.question = bench.desk.file().empty() ? Question::save_as : Question::conflict;
        bench.then = then;
        return;
    }
    bench.conflicted = false;
    bench.say("Saved " + bench.desk.file().string());
    if (then) then(bench);
}

void once_saved(Workbench& bench, const Sequel& then) {
    bench.desk.draft().commit();
    if (bench.desk.is_saved()) return then(bench);
    bench.question = Question::unsaved;
    bench.then = then;
}

void keep_solution(Workbench& bench) {
    save(bench, [take = bench.trail()->take](Workbench& it) {
        const fs::path file = solution_of(it.desk.file());
        expect_level_can_be_named(it.desk.file(), file);
        const std::string text = replay_text(take, it.desk.file(), file);
        const std::optional<fs::path> old = write_and_keep_old(file, text);
        it.say(fmt::format("Kept as {}{}", file.filename().string(),
                           old ? ". The one before is now " + old->filename().string() : ""));
    });
}

void mind_file(Workbench& bench) {
    try {
        if (bench.desk.follow_file())
            bench.say("The file was changed outside, and is shown as it is now. Undo goes back.");
        bench.conflicted = bench.desk.is_in_conflict();
    } catch (const Error& error) {
        if (!std::exchange(bench.conflicted, true)) bench.say(error.what(), true);
    }
}

}  // namespace slosh

#include "cli/commands/commands.h"
#include "slosh/base/error.h"
#include "slosh/base/text.h"
#include "slosh/base/thread_pool.h"
#include "slosh/level/limits.h"
#include "slosh/qa/search/input_noise.h"

#include "cli/process.h"
#include "slosh/render/view3d/view3d_params.h"

#include <CLI/CLI.hpp>

#include <functional>

namespace slosh::cli {
namespace {

constexpr int max_threads = 256;

/// The unit and the valid range of a numeric option.
struct NumberRange {
    std::string_view unit;
    double min;
    double max;
};

// Adds a numeric option that we parse ourselves, because CLI11 follows the locale and accepts "nan".
CLI::Option* add_number(CLI::App& command, const std::string& name, const std::string& help,
                        NumberRange range, const std::function<void(double)>& store) {
    const auto parse = [=](const std::string& text) {
        std::string_view rest = trimmed(text);
        const std::optional<double> value = consume_number(rest);
        if (!value || !rest.empty() || *value < range.min || *value > range.max) {
            throw CLI::ValidationError(name, fmt::format("expected {} from {:g} to {:g}, such as 2.5, not {}",
                                                         range.unit, range.min, range.max, in_quotes(text)));
        }
        store(*value);
    };
    return command.add_option_function<std::string>(name, parse, help);
}

CLI::Option* add_seconds(CLI::App& command, const std::string& name, const std::string& help,
                         double min_seconds, const std::function<void(double)>& store) {
    return add_number(command, name, help, {"seconds", min_seconds, level::limits::run_seconds}, store)
        ->type_name("SECONDS");
}

void add_solver_options(CLI::App& command, physics::LiquidOptions& options) {
    command.add_option("--threads", options.threads, "Changes the speed, never the result")
        ->check(CLI::Range(1, max_threads))
        ->capture_default_str();
    const auto set_simd = [&options](const std::string& simd) {
        if (simd == "scalar") options.max_lanes = 1;
    };
    command.add_option_function<std::string>("--simd", set_simd, "Changes the speed, never the result")
        ->check(CLI::IsMember({"auto", "scalar"}));
    command.add_flag_callback(
        "--no-freeze", [&options] { options.allow_sleep = false; }, "Keep every particle awake");
}

void add_jobs(CLI::App& command, int& jobs) {
    jobs = std::min(core_count(), max_threads);
    command.add_option("-j,--jobs", jobs, "How many to run at once. Changes the speed, never the result")
        ->check(CLI::Range(1, max_threads))
        ->capture_default_str();
}

/// Parses the command line and runs the chosen command.
class CommandLine {
public:
    CommandLine() {
        app_.set_version_flag("--version", "slosh " SLOSH_VERSION, "Print the version");
        app_.footer(
            "With no command, slosh starts the game. `slosh COMMAND --help` lists a command's options.\n"
            "Exit status: 0 done, 1 a test or audit failed or no solution was found, 2 unusable input or "
            "arguments.");
        app_.require_subcommand(0, 1);
        add_play();
        add_run();
        add_test();
        add_keep();
        add_solve();
        add_audit();
        add_check();
        add_authoring_commands();
        add_pack();
        add_daily();
        add_shot();
        add_bench();
    }

    int parse_and_run(int argc, char** argv) {
        if (argc > 1 && argv[1][0] != '-') require_known_command(argv[1]);
        try {
            app_.parse(argc, argv);
        } catch (const CLI::ParseError& error) {
            return app_.exit(error) == 0 ? exit_success : exit_bad_input;
        }
        handle_interrupts(app_.get_subcommands().empty() || app_.got_subcommand("play") ||
                          app_.got_subcommand("edit"));
        return chosen_();
    }

private:
    CLI::App& add(const char* name, const char* help, std::function<int()> action) {
        names_.emplace_back(name);
        return *app_.add_subcommand(name, help)->footer("")->callback([this, action = std::move(action)] {
            chosen_ = action;
        });
    }

    void add_play() {
        CLI::App& command = add("play", "Play the game or one level, or watch a replay", chosen_);
        command.add_option("LEVEL", play_.level, "A level, a pack to add to the game, or a replay to watch");
        add_seconds(command, "--at", "Open a replay paused at this time", 0,
                    [this](double seconds) { play_.at = seconds; });
    }

    void add_check() {
        CLI::App& command =
            add("check", "List the faults of levels and replays, and warn of what is seldom meant",
                [this] { return check(check_); });
        command.add_option("LEVEL", check_.paths, "Files, packs, or folders to search")->required();
        command.add_flag("--json", check_.json, "Print JSON");
    }

    void add_authoring_commands() {
        add("new", "Write a small level to start from", [this] { return new_level(level_); })
            .add_option("NAME", level_, "Of its file, with or without .json")
            ->required();
        add("edit", "Open the level editor", [this] {
            return edit(level_);
        }).add_option("LEVEL", level_, "A level file. One that is not there yet is started");

        CLI::App& command = add("import", "Make a level from a drawing or a Tiled map",
                                [this] { return import_drawing(import_); });
        command.add_option("DRAWING", import_.drawing, "An .svg, .tmx or .tmj file")->required();
        command
            .add_option("-o,--output", import_.output, "The level to write. By default, beside the drawing")
            ->type_name("FILE");
        add_number(command, "--width", "Of the board. By default its longer side is up to 8",
                   {"metres", 0.5, 100}, [this](double metres) { import_.width = metres; })
            ->type_name("METRES");
        command.add_option("--view", import_.view, "A tank, or a tray seen from above")
            ->check(CLI::IsMember({"side", "top"}))
            ->capture_default_str();
    }

    void add_daily() {
        CLI::App& command = add("daily", "Write a day's labyrinth, and its solution beside it",
                                [this] { return write_daily(daily_); });
        command.add_option("--date", daily_.date, "By default, today")->type_name("YYYY-MM-DD");
        command.add_option("-o,--output", daily_.output, "The level to write. By default, daily-DATE.json")
            ->type_name("FILE");
    }

    void add_pack() {
        CLI::App& command = add("pack", "Test a folder of levels, and make one file of it for players",
                                [this] { return make_pack(pack_); });
        command.add_option("FOLDER", pack_.folder, "Levels, with their replays and pictures")->required();
        command
            .add_option("-o,--output", pack_.output,
                        "The .slosh file to write. By default, named after the pack")
            ->type_name("FILE");
        add_jobs(command, pack_.jobs);
    }

    void add_test() {
        CLI::App& command =
            add("test", "Run replays against what they expect", [this] { return test(test_); });
        command.add_option("PATH", test_.paths, "Replays, packs, or folders to search")->required();
        add_jobs(command, test_.jobs);
        command
            .add_option("--filter", test_.filters,
                        "Only replays with this in their path; * stands for anything")
            ->type_name("TEXT")
            ->allow_extra_args(false);
        command.add_flag("--update", test_.update, "Renew the checkpoints. Expectations are never changed");
        command.add_option("--junit", test_.junit, "Write a JUnit report")->type_name("FILE");
        command.add_option("--pictures", test_.pictures, "Where pictures of failures go")
            ->type_name("FOLDER")
            ->capture_default_str();
    }

    void add_keep() {
        CLI::App& command =
            add("keep", "Copy a recording to where it can be a test", [this] { return keep(keep_); });
        command.add_option("REPLAY", keep_.replay, "A replay. By default, your latest attempt");
        command.add_option("-o,--output", keep_.output, "The replay to write")->type_name("FILE")->required();
    }

    void add_solve() {
        CLI::App& command =
            add("solve", "Search for a replay that wins a level", [this] { return solve(solve_); });
        command.add_option("LEVEL", solve_.level, "A level file")->required();
        command.add_option("-o,--output", solve_.output, "The replay to write")
            ->type_name("FILE")
            ->required();
        add_seconds(command, "--budget", "Search for at most this long (60)", 0,
                    [this](double seconds) { solve_.budget = seconds; });
        command.add_option("--seed", solve_.seed, "The same seed gives the same solution")
            ->capture_default_str();
        CLI::Option* const robust = command.add_flag_callback(
            "--robust", [this] { solve_.survivors = qa::unsteady_count; },
            "A fresh set of 20 unsteady copies must all win too");
        command.add_option("--survivors", solve_.survivors, "So many of them must")
            ->check(CLI::Range(0, static_cast<int>(qa::unsteady_count)))
            ->excludes(robust);
        command
            .add_option("--medal", solve_.medals,
                        "It must earn this medal: saved, time, stars or all. May be repeated")
            ->type_name("NAME")
            ->allow_extra_args(false);
        command
            .add_option(
                "--via", solve_.subgoals,
                "A sub-goal: X,Y for the liquid, BODY:X,Y, or a signal's or goal's id. May be repeated")
            ->type_name("STEP")
            ->allow_extra_args(false);
        command
            .add_option("--repair", solve_.old_solution, "Start from this replay, and keep what still works")
            ->type_name("FILE");
        add_jobs(command, solve_.jobs);
    }

    void add_audit() {
        CLI::App& command = add("audit", "Report whether levels are winnable, fair and watertight",
                                [this] { return audit(audit_); });
        command.add_option("PATH", audit_.paths, "Levels, packs, or folders to search")->required();
        command.add_flag("--json", audit_.json, "Print JSON. The table then goes to standard error");
        command.add_option("--sheet", audit_.sheet, "Write a contact sheet as a PNG")->type_name("FILE");
        add_jobs(command, audit_.jobs);
    }

    void add_run() {
        CLI::App& command = add("run", "Simulate with no window, and print the outcome as JSON",
                                [this] { return run(run_); });
        command.add_option("LEVEL", run_.level, "A level file")->required();
        command.add_option("--script", run_.script, "Take the tilt from this replay")->type_name("FILE");
        add_seconds(command, "--seconds", "Simulate this long (60), or until the level ends", 0,
                    [this](double seconds) { run_.seconds = seconds; });
        CLI::Option* dump =
            command.add_option("--dump", run_.dump, "Write the last state as a JSON line")->type_name("FILE");
        add_seconds(command, "--every", "Also dump at time 0 and each multiple of this", 0.001,
                    [this](double seconds) { run_.every = seconds; })
            ->needs(dump);
        run_.options.threads = default_thread_count();
        add_solver_options(command, run_.options);
    }

    void add_bench() {
        CLI::App& command = add("bench", "Time each stage of a tick in the standard scenes",
                                [this] { return bench(bench_); });
        command.add_option("SCENE", bench_.scenes, "Names of standard scenes, or replays");
        add_seconds(command, "--seconds", "Simulate each for this long", 0,
                    [this](double seconds) { bench_.seconds = seconds; });
        command.add_flag("--json", bench_.json, "Print JSON, not a table");
        add_solver_options(command, bench_.options);
    }

    void add_shot() {
        CLI::App& command = add("shot", "Write a picture, a strip or an animation, with no display",
                                [this] { return shot(shot_); });
        command.add_option("LEVEL", shot_.level, "A level, or a replay")->required();
        command
            .add_option("-o,--output", shot_.output,
                        "A .png or an .svg; or an animation: .gif, .mp4, .mkv, .mov or .webm")
            ->type_name("FILE")
            ->required();
        add_seconds(command, "--at", "The time of a picture (0)", 0,
                    [this](double seconds) { shot_.at = seconds; });
        command.add_option("--script", shot_.script, "Take the tilt from this replay")->type_name("FILE");
        command.add_option("--look", shot_.look, "How the liquid is drawn: field (the default) or vector")
            ->type_name("NAME");
        CLI::Option* const frames =
            command.add_option("--frames", shot_.frames, "Make a strip of so many frames")
                ->check(CLI::Range(1, 400));
        command.add_option("--columns", shot_.columns, "Frames in a row of a strip")
            ->check(CLI::Range(1, 400))
            ->capture_default_str()
            ->needs(frames);
        add_seconds(command, "--from", "When a strip or an animation starts (0)", 0,
                    [this](double seconds) { shot_.from = seconds; });
        add_seconds(command, "--to", "When it ends, if not with the level or the replay", 0,
                    [this](double seconds) { shot_.to = seconds; });
        command.add_option("--fps", shot_.fps, "Frames a second in an animation. A GIF has at most 50")
            ->check(CLI::Range(1, 60))
            ->capture_default_str();
        command
            .add_option("--size", shot_.size,
                        "Of a picture (1280x720), a strip's frame (480x400) or an animation (800x600)")
            ->type_name("WxH");
        command.add_option("--view", shot_.view, "game, 3d, state, pressure, speed, colliders or field")
            ->type_name("NAME")
            ->capture_default_str();
        command.add_flag("--whole-board", shot_.whole_board,
                         "Show all of the board, and not the player's view");
        command
            .add_option("--orbit", shot_.orbit, "Of the 3D view: degrees to the right and up, and any zoom")
            ->type_name("RIGHT,UP[,ZOOM]");
        command.add_option("--quality", shot_.quality, "Of the 3D view: low, medium or high (the default)")
            ->type_name("NAME");
        command
            .add_option("--samples", shot_.samples,
                        "Rays for each pixel of the 3D view: 4, or 1 in a strip or an animation")
            ->check(CLI::Range(1, render::View3dParams::max_samples));
    }

    void require_known_command(std::string_view word) const {
        if (std::find(names_.begin(), names_.end(), word) != names_.end()) return;
        throw Error(ErrorCode::unknown_name, "slosh: {} is not a command; {}", in_quotes(word),
                    word.ends_with(".json") || word.ends_with(".slosh") ? "to play it, put \"play\" before it"
                                                                        : suggest(word, names_));
    }

    CLI::App app_{"Slosh: tilt the board and pour the liquid home.", "slosh"};
    std::vector<std::string_view> names_;
    PlayArguments play_;
    RunArguments run_;
    TestArguments test_;
    KeepArguments keep_;
    SolveArguments solve_;
    AuditArguments audit_;
    ShotArguments shot_;
    BenchArguments bench_;
    CheckArguments check_;
    ImportArguments import_;
    PackArguments pack_;
    DailyArguments daily_;
    std::string level_;
    std::function<int()> chosen_ = [this] { return play(play_); };
};

}  // namespace
}  // namespace slosh::cli

int main(int argc, char** argv) {
    slosh::cli::prepare_streams();
    try {
        const int status = slosh::cli::CommandLine().parse_and_run(argc, argv);
        slosh::cli::flush_output();
        return status;
    } catch (const std::exception& error) {
        slosh::cli::print_error(error);
        return slosh::cli::exit_bad_input;
    }
}

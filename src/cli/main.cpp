#include "commands.h"
#include "slosh/core/error.h"
#include "slosh/core/text.h"
#include "slosh/core/workers.h"
#include "slosh/level/limits.h"

#include <CLI/CLI.hpp>

#include <functional>

namespace slosh::cli {
namespace {

constexpr int most_threads = 256;

// CLI11 would follow the locale, and take "nan" for a number.
CLI::Option* add_seconds(CLI::App& command, const std::string& name, const std::string& help, double least,
                         const std::function<void(double)>& store) {
    const auto parse = [=](const std::string& text) {
        std::string_view rest = trimmed(text);
        const std::optional<double> seconds = take_number(rest);
        if (!seconds || !rest.empty() || *seconds < least || *seconds > limits::run_seconds) {
            throw CLI::ValidationError(
                name, fmt::format("expected seconds from {:g} to {:g}, such as 2.5, not {}", least,
                                  limits::run_seconds, in_quotes(text)));
        }
        store(*seconds);
    };
    return command.add_option_function<std::string>(name, parse, help)->type_name("SECONDS");
}

void add_solver_options(CLI::App& command, LiquidOptions& options) {
    command.add_option("--threads", options.threads, "Changes the speed, never the result")
        ->check(CLI::Range(1, most_threads))
        ->capture_default_str();
    const auto set_simd = [&options](const std::string& simd) {
        if (simd == "scalar") options.most_lanes = 1;
    };
    command.add_option_function<std::string>("--simd", set_simd, "Changes the speed, never the result")
        ->check(CLI::IsMember({"auto", "scalar"}));
    command.add_flag_callback(
        "--no-freeze", [&options] { options.freeze = false; }, "Keep every particle awake");
}

class CommandLine {
public:
    CommandLine() {
        app_.set_version_flag("--version", "slosh " SLOSH_VERSION, "Print the version");
        app_.footer(
            "With no command, slosh starts the game. `slosh COMMAND --help` lists a command's options.\n"
            "Exit status: 0 done, 1 an expectation failed, 2 unusable input or arguments.");
        app_.require_subcommand(0, 1);
        add_play();
        add_run();
        add("test", "Run replays against what they expect", [this] { return test(paths_); })
            .add_option("PATH", paths_, "Replays, or folders to search for them")
            ->required();
        add("check", "Validate levels and replays", [this] { return check(paths_); })
            .add_option("LEVEL", paths_, "Files, or folders to search for them")
            ->required();
        add_shot();
        add_bench();
    }

    int obey(int argc, char** argv) {
        if (argc > 1 && argv[1][0] != '-') expect_command(argv[1]);
        try {
            app_.parse(argc, argv);
        } catch (const CLI::ParseError& error) {
            return app_.exit(error) == 0 ? done : unusable;
        }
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
        add("play", "Play the game, or one level", chosen_).add_option("LEVEL", play_.level, "A level file");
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
        run_.options.threads = usual_threads();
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
        CLI::App& command =
            add("shot", "Write a picture of a level, with no display", [this] { return shot(shot_); });
        command.add_option("LEVEL", shot_.level, "A level file")->required();
        command.add_option("-o,--output", shot_.output, "The PNG file to write")
            ->type_name("FILE")
            ->required();
        add_seconds(command, "--at", "The time of the picture (0)", 0,
                    [this](double seconds) { shot_.at = seconds; });
        command.add_option("--script", shot_.script, "Take the tilt from this replay")->type_name("FILE");
        command.add_option("--size", shot_.size, "In pixels")->type_name("WxH")->capture_default_str();
        command.add_option("--view", shot_.view, "game, state, pressure, speed, colliders or field")
            ->type_name("NAME")
            ->capture_default_str();
    }

    void expect_command(std::string_view word) const {
        if (std::find(names_.begin(), names_.end(), word) != names_.end()) return;
        throw Error(
            Fault::unknown_name, "slosh: {} is not a command; {}", in_quotes(word),
            word.ends_with(".json") ? "to play a level, put \"play\" before it" : suggest(word, names_));
    }

    CLI::App app_{"Slosh: tilt the board and pour the liquid home.", "slosh"};
    std::vector<std::string_view> names_;
    PlayArguments play_;
    RunArguments run_;
    ShotArguments shot_;
    BenchArguments bench_;
    std::vector<std::string> paths_;
    std::function<int()> chosen_ = [this] { return play(play_); };
};

}  // namespace
}  // namespace slosh::cli

int main(int argc, char** argv) {
    try {
        return slosh::cli::CommandLine().obey(argc, argv);
    } catch (const std::exception& error) {
        slosh::cli::complain(error);
        return slosh::cli::unusable;
    }
}

#include "qa/audit/blind_play.h"

#include "qa/search/actions.h"
#include "qa/search/track_edits.h"
#include "slosh/base/trig.h"
#include "slosh/geometry/outline_ops.h"

#include <fmt/format.h>

#include <algorithm>

namespace slosh::qa {
namespace {

constexpr std::size_t blind_play_count = 40;
constexpr std::size_t tries_without_tilt = 4;
constexpr std::array rocking_seconds{4.0, 2.0, 1.0, 3.0, 6.0, 1.5};

// Makes the plays of one level.
class BlindPlayer {
public:
    BlindPlayer(const sim::Simulation& simulation, int ticks, std::uint64_t seed)
        : simulation_(simulation),
          level_(simulation.level()),
          ticks_(ticks),
          rng_(seed),
          is_tray_(level_.view == level::View::top),
          limit_(std::min(level_.max_tilt, is_tray_ ? 45.0 : 90.0)) {}

    std::vector<BlindPlay> plays() {
        std::vector<BlindPlay> plays;
        if (level_.has_actions()) plays.resize(level_.max_tilt == 0 ? blind_play_count : tries_without_tilt);
        if (level_.max_tilt > 0) {
            const bool goes_round = is_tray_ || level_.turns_freely();
            for (std::size_t i = 0; i < (goes_round ? 12 : 24); ++i) plays.push_back(rocking(i));
            for (std::size_t i = 0; i < 12 && goes_round; ++i)
                plays.push_back(is_tray_ ? circling(i) : turning(i));
            while (plays.size() < blind_play_count) plays.push_back(random_walk());
        }
        for (std::size_t i = 0; i < plays.size() && level_.has_actions(); ++i) {
            if (plays[i].track.keys.empty() || i % 5 != 4) add_actions(plays[i], i);
        }
        return plays;
    }

private:
    // Each turn takes as long as it must, and is then held until `ticks` have passed.
    template <class NextHold>
    level::InputTrack holds(const NextHold& next_hold) const {
        level::InputTrack track{{{0, level::Tilt(0)}}};
        while (track.last_tick() < ticks_) {
            const level::InputTrack::Key from = track.keys.back();
            const auto [tilt, ticks] = next_hold(from.tilt);
            const int ramp = std::max(ramp_ticks(from.tilt, tilt), 1);
            track.keys.push_back({from.tick + ramp, tilt});
            if (ticks > ramp) track.keys.push_back({from.tick + ticks, tilt});
        }
        return track;
    }

    BlindPlay rocking(std::size_t index) {
        const double seconds = rocking_seconds.at(index / 2 % rocking_seconds.size());
        const double size =
            std::min(limit_, search_tilt_rate * seconds / 2) * (index < 12 ? 1 : rng_.uniform(0.3f, 0.8f));
        const level::Tilt way = is_tray_ ? direction(rng_.uniform(0, 1) * pi) : level::Tilt(1, 0);
        level::Tilt tilt = way * (index % 2 == 0 ? -size : size);
        return {fmt::format("rocking {:.0f}° for {:g} s each way", size, seconds),
                holds([&](level::Tilt) { return std::pair(tilt = -tilt, level::ticks_in(seconds)); })};
    }

    BlindPlay circling(std::size_t index) {
        constexpr int steps = 16;
        const double seconds = 3 * rocking_seconds.at(index / 2);
        const double step = (index % 2 == 0 ? 2 : -2) * pi / steps;
        double angle = rng_.uniform(0, 2) * pi;
        return {fmt::format("circling {} once in {:g} s", step > 0 ? "anticlockwise" : "clockwise", seconds),
                holds([&](level::Tilt) {
                    return std::pair(limit_ * direction(angle += step), level::ticks_in(seconds / steps));
                })};
    }

    BlindPlay turning(std::size_t index) const {
        const double rate = (index % 2 == 0 ? 1 : -1) * search_tilt_rate / rocking_seconds.at(index / 2);
        return {fmt::format("turning round at {:.0f}° a second", rate),
                {{{0, level::Tilt(0)}, {ticks_, {rate * level::seconds_in(ticks_), 0}}}}};
    }

    BlindPlay random_walk() {
        const double longest = rng_.uniform(1, 5);
        const auto next_hold = [&](level::Tilt from) {
            level::Tilt step;
            step.x = rng_.uniform(-1.3f, 1.3f);
            step.y = rng_.uniform(-1.3f, 1.3f);
            return std::pair(
                whole_tilt(level_, (level_.turns_freely() ? from : level::Tilt(0)) + limit_ * step),
                level::ticks_in(longest * rng_.uniform(0.3f, 1)));
        };
        return {fmt::format("tilting at random for up to {:.1f} s at a time", longest), holds(next_hold)};
    }

    void add_actions(BlindPlay& play, std::size_t index) {
        const auto describe = [&](std::string_view action) {
            play.description += fmt::format("{}{}", play.description.empty() ? "" : " and ", action);
        };
        const auto random_tick = [&] {
            return index == 0 ? 0 : static_cast<int>(rng_.index_below(level::ticks_in(3)));
        };
        if (!level_.sand.empty()) {
            dig_down(play.track, random_tick(), index == 0 ? 0 : 0.4f);
            describe("digging straight down");
        }
        if (level_.has_buttons()) {
            press_everything(play.track, random_tick(), index % 2 == 0);
            describe("pressing everything");
        }
        for (std::size_t i = 0; i < level_.ropes.size(); ++i) {
            // The stroke is long, because the rope may have swung by then.
            if (level_.ropes[i].is_cuttable)
                add_command(play.track, random_tick(), cut_across(simulation_, i, level_.size.x));
        }
        if (level_.has_cuttable_ropes()) describe("cutting every rope");
        std::stable_sort(play.track.commands.begin(), play.track.commands.end(),
                         [](const auto& a, const auto& b) { return a.tick < b.tick; });
    }

    // Digs under each pool and tap. `scatter` is a share of the pool's width.
    void dig_down(level::InputTrack& track, int tick, float scatter) {
        std::vector<Aabb> sources;
        for (const auto& [outline, material] : level_.pools) {
            for (const geometry::Outline& pool : geometry::connected_components(outline))
                sources.push_back(geometry::bounds_of(pool));
        }
        for (const level::Tap& tap : level_.taps) sources.push_back({tap.mouth, tap.mouth});
        for (const Aabb& source : sources) {
            const float x = source.centre().x + scatter * source.size().x * rng_.uniform(-1, 1);
            add_dig(track, tick, {{x, source.centre().y}, {x, 0}});
            tick = track.commands.back().tick + 1;
        }
    }

    void press_everything(level::InputTrack& track, int first_tick, bool holds_down) {
        for (const level::Signal& signal : level_.signals) {
            if (signal.kind != level::Signal::Kind::button) continue;
            for (int tick = first_tick; tick < ticks_; tick += level::ticks_in(rng_.uniform(0.2f, 3))) {
                add_command(track, tick, level::Press{signal.id, true});
                tick += holds_down ? ticks_ : level::ticks_in(rng_.uniform(0.2f, 3));
                add_command(track, tick, level::Press{signal.id, false});
            }
        }
    }

    const sim::Simulation& simulation_;
    const level::Level& level_;
    int ticks_;
    Rng rng_;
    bool is_tray_;
    double limit_;
};

}  // namespace

std::vector<BlindPlay> blind_plays(const sim::Simulation& simulation, int ticks, std::uint64_t seed) {
    return BlindPlayer(simulation, ticks, seed).plays();
}

}  // namespace slosh::qa

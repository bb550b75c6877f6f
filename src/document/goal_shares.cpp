#include "slosh/document/goal_shares.h"

#include "slosh/document/edits.h"
#include "slosh/geometry/outline_ops.h"
#include "slosh/level/shape_path.h"

#include <algorithm>
#include <map>

namespace slosh::document {
namespace {

constexpr double first_goal_share = 0.6;
constexpr double max_total_share = 0.95;
constexpr double lowered_total_share = 0.7;
constexpr double max_goal_fullness = 0.7;

double open_area_within(const geometry::Outline& outline, const level::Level& level) {
    return geometry::moments_of(
               geometry::try_clip([&] { return geometry::intersect(outline, level.open_area); }))
        .area;
}

// Returns the indices of the goals that ask for each liquid.
std::map<std::string, std::vector<std::size_t>> goals_by_liquid(const level::Node& root) {
    std::map<std::string, std::vector<std::size_t>> goals;
    for (std::size_t i = 0; i < root["goals"].items().size(); ++i) {
        const level::Node& goal = root["goals"].items()[i];
        if (goal.is_object() && goal.find("body") == nullptr)
            goals[goal.find("liquid") != nullptr ? goal["liquid"].as_text() : ids_in(root, "liquids").front()]
                .push_back(i);
    }
    return goals;
}

double supply_of(const std::string& liquid, const level::Level& level) {
    const auto is_it = [&](physics::ParticleMaterial material) {
        return level::same_name(liquid, level.liquids[material.id()].id);
    };
    double area = 0;
    for (const auto& [outline, material] : level.pools)
        area += is_it(material) ? open_area_within(outline, level) : 0;
    for (const level::Tap& tap : level.taps)
        area += is_it(tap.material) ? tap.stock * square<double>(level.spacing) : 0;
    return area;
}

// A goal that keeps lets its liquid go on to the others.
double share_taken_by(const std::vector<std::size_t>& goals, const level::Node& root, double supply) {
    double share = 0;
    for (const std::size_t i : goals) {
        const level::Node& goal = root["goals"].items()[i];
        const double amount = supply > 0 ? goal["amount"].as_number().value_or(0) / supply : 0;
        if (!goal["keep"].as_flag()) share += goal["need"].as_number().value_or(amount);
    }
    return share;
}

// These are the goals of copies, or those outside the group that is being edited.
double share_taken_elsewhere(const std::string& liquid, const level::Node& root, const level::Level& level,
                             double supply) {
    double share = 0;
    for (const level::Goal& goal : level.goals) {
        if (goal.body || goal.keeps || has_id(root["goals"], goal.id) ||
            !level::same_name(liquid, level.liquids[goal.liquid].id))
            continue;
        share += goal.amount && supply > 0 ? *goal.amount / supply : goal.need;
    }
    return share;
}

level::Node tidy_share(double share) {
    return level::Node::of(std::max(rounded(share, share < 0.1 ? 3 : 2), 0.001));
}

void scale_needs(level::Node& root, const std::vector<std::size_t>& goals, double factor) {
    for (const std::size_t i : goals) {
        level::Node& goal = root.find("goals")->children[i];
        for (const std::string_view key : {"need", "amount", "at_most"}) {
            if (const std::optional<double> value = goal[key].as_number())
                goal.set(key, tidy_share(*value * factor));
        }
    }
}

}  // namespace

bool share_goals(level::Node& root, const std::vector<std::size_t>& goals, const level::Level& level) {
    bool has_lowered = false;
    for (const auto& [liquid, all] : goals_by_liquid(root)) {
        std::vector<std::size_t> chosen;
        std::vector<std::size_t> others;
        for (const std::size_t i : all)
            (std::count(goals.begin(), goals.end(), i) > 0 ? chosen : others).push_back(i);
        if (chosen.empty()) continue;
        const double supply = supply_of(liquid, level);
        double taken = share_taken_by(others, root, supply);
        if (taken > max_total_share) {
            scale_needs(root, others, lowered_total_share / std::exchange(taken, lowered_total_share));
            has_lowered = true;
        }
        taken = std::min(taken + share_taken_elsewhere(liquid, root, level, supply), 1.0);
        const double each =
            (taken == 0 ? first_goal_share : (1 - taken) / 2) / static_cast<double>(chosen.size());
        for (const std::size_t i : chosen) {
            level::Node& goal = root.find("goals")->children[i];
            const double room = open_area_within(level::outline_in(goal, level.spacing / 16), level);
            if (goal.find("amount") != nullptr) goal.erase("at_most");
            goal.erase("amount");
            const double limit =
                std::min(goal["at_most"].as_number().value_or(1), supply > 0 ? room / supply : 1);
            goal.set("need", tidy_share(std::min(each, max_goal_fullness * limit)));
        }
    }
    return has_lowered;
}

bool goals_need_too_much(const level::Node& root, const level::Level& level) {
    const auto goals = goals_by_liquid(root);
    return std::any_of(goals.begin(), goals.end(), [&](const auto& entry) {
        return entry.second.size() > 1 &&
               share_taken_by(entry.second, root, supply_of(entry.first, level)) > max_total_share;
    });
}

}  // namespace slosh::document

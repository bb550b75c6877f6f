#include "importer/level_builder.h"

#include "importer/element_builder.h"
#include "importer/level_shapes.h"
#include "importer/properties.h"
#include "slosh/document/drop_invalid.h"
#include "slosh/document/goal_shares.h"
#include "slosh/document/pick_shape.h"
#include "slosh/geometry/outline_ops.h"
#include "slosh/level/json/lossless_json.h"
#include "slosh/level/shape_path.h"

#include <algorithm>

namespace slosh::importer {
namespace {

constexpr double default_board_side = 8;    // The longer side of the board, in metres.
constexpr double min_aspect_ratio = 0.125;  // The minimum ratio of the shorter side to the longer.

Transform page_to_board(const PageRect& page, double scale) {
    return translate_scale(DVec2(-page.low.x, page.high.y) * scale, {scale, -scale});
}

bool is_area(const Role& role) {
    constexpr std::array line_lists{"walls", "bodies", "grates", "sand", "decor", "pipes", "ropes"};
    return std::find(line_lists.begin(), line_lists.end(), role.list) == line_lists.end();
}

bool is_white(const DrawnShape& shape) {
    return shape.filled && shape.fill_colour && glm::dvec3(*shape.fill_colour) == glm::dvec3(1);
}

// Replaces the walls with one outline for each look, which has no crossings left for the reader to count.
void merge_walls(level::Node& root) {
    std::map<std::string, std::pair<level::Node, std::vector<geometry::Outline>>> by_look;
    for (const level::Node& wall : root["walls"].items()) {
        level::Node look = wall.without_trivia();
        std::erase_if(look.children,
                      [](const level::Node& member) { return level::is_shape_key(member.key); });
        auto& group = by_look[level::write_json(look)];
        group.first = look;
        group.second.push_back(level::outline_in(wall, 0.001));
    }
    root.erase("walls");
    for (const auto& [text, group] : by_look) {
        level::Node wall = outline_shape(geometry::unite_all(group.second));
        wall.children.insert(wall.children.end(), group.first.children.begin(), group.first.children.end());
        document::add_element(root, "walls", std::move(wall));
    }
}

class LevelBuilder {
public:
    LevelBuilder(Drawing drawing, const std::string& file_name, const ImportOptions& options)
        : drawing_(std::move(drawing)), file_name_(file_name), options_(options) {}

    ImportResult run() {
        prepare_shapes();
        const PageRect frame = choose_board_rect();
        const std::optional<double> fixed_scale =
            options_.width ? *options_.width / frame.size().x : drawing_.scale;
        const double scale =
            fixed_scale.value_or(std::max(default_board_side / frame.longer(), drawing_.min_scale));
        const std::size_t warning_count = drawing_.warnings.size();
        level::Level level = build(frame, scale);
        if (const double excess = level.max_particles() / (0.95 * level::Level::particle_budget);
            excess > 1 && !fixed_scale) {
            drawing_.warnings.resize(warning_count);
            level = build(frame, std::max(scale / std::sqrt(excess), drawing_.min_scale));
        }
        document::share_goals(root_, goals_without_need(), level);
        return {level::write_json(root_), std::move(drawing_.warnings)};
    }

private:
    [[noreturn]] void fail_no_shapes() const {
        std::string causes;
        for (const std::string& warning : drawing_.warnings) causes += "\n  " + warning;
        throw Error(ErrorCode::empty, "{}: it has no shape that can be used{}", file_name_, causes);
    }

    void prepare_shapes() {
        std::vector<DrawnShape> kept;
        for (DrawnShape& shape : drawing_.shapes) {
            if (!prepare(shape)) continue;
            const bool has_two_colours =
                shape.role.list == "decor" && shape.filled && shape.stroke.radius > 0;
            for (DrawnShape& layer : has_two_colours ? shape.layers() : std::vector{std::move(shape)})
                kept.push_back(std::move(layer));
        }
        drawing_.shapes = std::move(kept);
        if (drawing_.shapes.empty()) fail_no_shapes();
        const auto is_white_wall = [](const DrawnShape& shape) {
            return is_white(shape) && shape.role.list == "walls";
        };
        if (std::all_of(drawing_.shapes.begin(), drawing_.shapes.end(), is_white_wall)) return;
        for (const DrawnShape& shape : drawing_.shapes) {
            if (is_white_wall(shape) && !shape.role.named)
                drawing_.warn(shape.label,
                              "its white fill is wall too; for a hole, cut it out or give it no fill");
        }
    }

    // Adjusts a shape's fill and stroke for its role. Returns whether the shape should be used.
    bool prepare(DrawnShape& shape) {
        if (!(bounds_of({&shape, 1}, true).longer() < max_coordinate)) {
            drawing_.warn(shape.label, "it is too large, and is left out");
            return false;
        }
        const bool closed =
            shape.path.size() > 2 && (shape.path.back().to == shape.path.front().to ||
                                      shape.path.back().kind == geometry::PathStep::Kind::close);
        if (is_area(shape.role) && (closed || (shape.filled && shape.path.size() > 2))) {
            shape.filled = true;  // A line around an area, such as a pool, only marks its edge.
            shape.stroke.radius = 0;
        }
        // Illustrator gives every line a white fill, which is invisible on the page.
        if (is_white(shape) && shape.stroke.radius > 0 && !closed && shape.role.list != "decor")
            shape.filled = false;
        if (!drawing_.page || shape.role.named || shape.role.list != "walls" || !shape.filled) return true;
        const double scale = default_board_side / drawing_.page->longer();
        const geometry::Outline board{geometry::corners_of({Vec2(0), Vec2(drawing_.page->size() * scale)})};
        const geometry::Outline covered = geometry::try_clip([&] {
            return geometry::intersect(painted_area(shape, page_to_board(*drawing_.page, scale)), board);
        });
        if (geometry::moments_of(covered).area < 0.97 * geometry::moments_of(board).area) return true;
        drawing_.warn(shape.label,
                      "it fills the page, so it is taken as the background, and left out; name it \"wall\" "
                      "if it is one");
        return false;
    }

    // Returns the part of the page that becomes the board. This is the whole page, unless the drawing covers
    // little of it or lies outside it.
    PageRect choose_board_rect() const {
        const PageRect all = bounds_of(drawing_.shapes, true);
        if (!(all.longer() > 0) && !drawing_.page) fail_no_shapes();
        if (!drawing_.may_crop_page) return drawing_.page.value_or(all);
        PageRect shown;
        const PageRect page = drawing_.page.value_or(PageRect{DVec2(0), DVec2(0)});
        for (const DrawnShape& shape : drawing_.shapes) {
            const PageRect frame = bounds_of({&shape, 1}, true);
            const PageRect within{glm::max(frame.low, page.low), glm::min(frame.high, page.high)};
            if (within.size().x <= 0 || within.size().y <= 0) continue;
            for (const DVec2 corner : {within.low, within.high}) shown.add(corner);
        }
        PageRect frame = shown.longer() > 0 ? shown : all;
        if (!(frame.longer() > 0)) fail_no_shapes();
        const DVec2 share = shown.size() / glm::max(page.size(), 1e-9);
        const double margin = 0.08 * frame.longer();
        frame = std::max(share.x, share.y) > 0.5 ? page : PageRect{frame.low - margin, frame.high + margin};
        const DVec2 padding = glm::max(min_aspect_ratio * frame.longer() - frame.size(), 0.0);
        return {frame.low - padding / 2.0, frame.high + padding / 2.0};
    }

    level::Level build(const PageRect& frame, double scale) {
        const level::Node size = level::Node::of(rounded(frame.size() * scale, 3));
        root_ = level::Node::object(
            {{"format", level::Node::of(1)}, {"name", level::Node::of(options_.name)}, {"size", size}});
        PropertyWriter(drawing_, page_to_board(frame, scale), "the map")
            .write(drawing_.properties, level::level_def(), root_);
        root_.set("size", size);
        if (options_.view == level::View::top) root_.set("view", level::Node::of("top"));
        ElementBuilder elements(root_, drawing_, page_to_board(frame, scale));
        for (const DrawnShape& shape : drawing_.shapes) elements.add(shape);
        if (document::all_elements(root_).empty()) fail_no_shapes();
        elements.tie_ropes();
        for (std::size_t i = 0; i < root_["goals"].items().size(); ++i) set_goal_defaults({"goals", i});
        if (root_["walls"].items().size() > 1 && has_too_many_crossings()) merge_walls(root_);

        std::vector<level::Problem> dropped;
        level::ValidationResult result = document::drop_invalid(root_, file_name_, dropped);
        for (const level::Problem& problem : dropped) {
            if (!document::ElementRef::from_path(problem.path))
                throw Error(*problem.error_code, "{}: its {} cannot make a level: {}", file_name_,
                            problem.path, problem.cause);
            const std::size_t key = problem.path.find("].");
            drawing_.warn(elements.label_at(problem.path),
                          fmt::format("it is left out: {}{}",
                                      key == std::string::npos ? "" : problem.path.substr(key + 2) + ": ",
                                      problem.cause));
        }
        if (!result.level || document::all_elements(root_).empty()) fail_no_shapes();
        return std::move(*result.level);
    }

    bool has_too_many_crossings() const {
        const std::vector<level::Problem> problems = level::validate(root_, file_name_).problems;
        return std::any_of(problems.begin(), problems.end(), [](const level::Problem& problem) {
            return problem.path == "walls" && problem.error_code == ErrorCode::over_limit;
        });
    }

    // Adds a pool in free space, because a level with a goal but no liquid is invalid.
    void add_pool() {
        const DVec2 size = *root_["size"].as_point();
        geometry::Outline taken;
        for (const document::PickShape& pick_shape : document::pick_shapes_in(root_)) {
            if (pick_shape.ref.list != "decor")
                taken.insert(taken.end(), pick_shape.outline.begin(), pick_shape.outline.end());
        }
        const auto box_at = [&](int slot) {
            const DVec2 low = size * DVec2(0.05 + 0.325 * (slot % 3), 0.8 - 0.2 * std::floor(slot / 3.0));
            return Aabb{low, low + size * DVec2(0.25, 0.15)};
        };
        const auto overlap = [&](int slot) {
            return geometry::moments_of(geometry::try_clip([&] {
                       return geometry::intersect(taken, {geometry::corners_of(box_at(slot))});
                   }))
                .area;
        };
        int best = 0;
        for (int slot = 1; slot < 12; ++slot) best = overlap(slot) < overlap(best) ? slot : best;
        document::add_element(
            root_, "pools",
            level::Node::object({{"liquid", level::Node::of(document::ids_in(root_, "liquids").front())},
                                 {"rect", level::rect_between(rounded(DVec2(box_at(best).low), 2),
                                                              rounded(DVec2(box_at(best).high), 2))}}));
        drawing_.warnings.emplace_back(
            R"(it has a goal and no pool, so one is added; name a shape or a layer "pool")");
    }

    void set_goal_defaults(const document::ElementRef& ref) {
        if (ref.find_in(root_) == nullptr || ref.find_in(root_)->find("body") != nullptr) return;
        if (root_["pools"].items().empty() && root_["taps"].items().empty()) add_pool();
        level::Node& goal = *ref.find_in(root_);
        const level::Node& source = root_[root_["pools"].items().empty() ? "taps" : "pools"].items().front();
        if (goal.find("liquid") == nullptr) goal.set("liquid", source["liquid"].without_trivia());
        if (goal.find("need") != nullptr || goal.find("amount") != nullptr) return;
        goal.set("need", level::Node::of(0.001));
        ids_without_need_.insert(goal["id"].as_text());
    }

    std::vector<std::size_t> goals_without_need() const {
        std::vector<std::size_t> goals;
        for (std::size_t i = 0; i < root_["goals"].items().size(); ++i) {
            if (ids_without_need_.contains(root_["goals"].items()[i]["id"].as_text())) goals.push_back(i);
        }
        return goals;
    }

    Drawing drawing_;
    const std::string& file_name_;
    const ImportOptions& options_;
    level::Node root_;
    std::set<std::string> ids_without_need_;
};

}  // namespace

ImportResult build_level(Drawing drawing, const std::string& file_name, const ImportOptions& options) {
    return LevelBuilder(std::move(drawing), file_name, options).run();
}

}  // namespace slosh::importer

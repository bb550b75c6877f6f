#include "slosh/importer/importer.h"

#include "importer/svg_shapes.h"
#include "slosh/base/text.h"
#include "slosh/document/drop_invalid.h"
#include "slosh/document/pick_shape.h"
#include "slosh/geometry/outline_ops.h"
#include "slosh/level/json/lossless_json.h"
#include "slosh/level/limits.h"
#include "slosh/level/shape_path.h"

#include <algorithm>
#include <map>

namespace slosh::importer {
namespace {

constexpr double default_board_side = 8;    // The longer side of the board, in metres.
constexpr double min_aspect_ratio = 0.125;  // The minimum ratio of the shorter side to the longer.
constexpr double default_need = 0.6;

/// An axis-aligned rectangle on the page.
struct PageRect {
    DVec2 low{std::numeric_limits<double>::max()};
    DVec2 high{std::numeric_limits<double>::lowest()};

    DVec2 size() const { return high - low; }
    double longer() const { return std::max(size().x, size().y); }
    svg::Transform to_board(double scale) const {
        return svg::translate_scale(DVec2(-low.x, high.y) * scale, {scale, -scale});
    }

    void add(DVec2 point) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
};

bool is_area(const svg::Role& role) {
    return role.list != "walls" && role.list != "bodies" && role.list != "grates" && role.list != "sand";
}

// Returns the approximate bounds of a shape, including its stroke.
PageRect approximate_bounds(const svg::SvgShape& shape) {
    constexpr int samples = 8;
    PageRect frame;
    for (std::size_t i = 1; i < shape.path.size(); ++i) {
        for (int k = 0; k <= samples && shape.path[i].kind != geometry::PathStep::Kind::move; ++k) {
            const DVec2 point =
                geometry::point_along(shape.path[i - 1].to, shape.path[i], static_cast<double>(k) / samples);
            for (const double side : {-1, 1})
                frame.add(svg::apply(shape.transform, point + side * shape.stroke.radius));
        }
    }
    return frame;
}

// Builds a level from a drawing. It chooses the board and the scale, converts the shapes, and sets the goals.
class Importer {
public:
    Importer(svg::SvgDrawing drawing, const std::string& file_name, const ImportOptions& options)
        : drawing_(std::move(drawing)), file_name_(file_name), options_(options) {}

    ImportResult run() {
        std::erase_if(drawing_.shapes, [this](svg::SvgShape& shape) { return !prepare(shape); });
        if (drawing_.shapes.empty()) fail_no_shapes();
        const auto is_white = [](const svg::SvgShape& shape) {
            return shape.white && shape.filled && shape.role.list == "walls";
        };
        for (const svg::SvgShape& shape :
             std::all_of(drawing_.shapes.begin(), drawing_.shapes.end(), is_white)
                 ? std::span<const svg::SvgShape>()
                 : drawing_.shapes) {
            if (is_white(shape) && !shape.role.named)
                warn(shape.label, "its white fill is wall too; for a hole, cut it out or give it no fill");
        }
        const PageRect frame = choose_board_rect();
        double scale =
            options_.width ? *options_.width / frame.size().x : default_board_side / frame.longer();
        const std::size_t warning_count = drawing_.warnings.size();
        level::Level level = build(frame, scale);
        if (const double excess = level.max_particles() / (0.95 * level::Level::particle_budget);
            excess > 1 && !options_.width) {
            drawing_.warnings.resize(warning_count);
            level = build(frame, scale / std::sqrt(excess));
        }
        set_needs(level);
        return {level::write_json(root_), std::move(drawing_.warnings)};
    }

private:
    void warn(const std::string& label, std::string_view cause) {
        drawing_.warnings.push_back(fmt::format("{}: {}", label, cause));
    }

    [[noreturn]] void fail_no_shapes() const {
        std::string causes;
        for (const std::string& warning : drawing_.warnings) causes += "\n  " + warning;
        throw Error(ErrorCode::empty, "{}: it has no shape that can be used{}", file_name_, causes);
    }

    // Adjusts a shape's fill and stroke for its role. Returns whether the shape should be used.
    bool prepare(svg::SvgShape& shape) {
        const PageRect frame = approximate_bounds(shape);
        if (!(frame.longer() > 0 && frame.longer() < svg::max_coordinate)) return false;
        const bool closed = shape.path.back().to == shape.path.front().to ||
                            shape.path.back().kind == geometry::PathStep::Kind::close;
        if (is_area(shape.role) && (closed || (shape.filled && shape.path.size() > 2))) {
            shape.filled = true;  // A line around an area, such as a pool, only marks its edge.
            shape.stroke.radius = 0;
        }
        // Illustrator gives every line a white fill, which is invisible on the page.
        if (shape.white && shape.stroke.radius > 0 && !closed) shape.filled = false;
        if (!drawing_.page_size || shape.role.named || shape.role.list != "walls" || !shape.filled)
            return true;
        const PageRect page{DVec2(0), *drawing_.page_size};
        const double scale = default_board_side / page.longer();
        const geometry::Outline board{geometry::corners_of({Vec2(0), Vec2(page.size() * scale)})};
        const geometry::Outline covered = geometry::try_clip(
            [&] { return geometry::intersect(svg::covered_area(shape, page.to_board(scale)), board); });
        if (geometry::moments_of(covered).area < 0.97 * geometry::moments_of(board).area) return true;
        warn(shape.label, "it fills the page, so it is taken as the background, and left out");
        return false;
    }

    // Returns the part of the page that becomes the board. This is the whole page, unless the drawing covers
    // little of it or lies outside it.
    PageRect choose_board_rect() const {
        PageRect all;
        PageRect shown;
        const PageRect page{DVec2(0), drawing_.page_size.value_or(DVec2(0))};
        for (const svg::SvgShape& shape : drawing_.shapes) {
            const PageRect frame = approximate_bounds(shape);
            const PageRect within{glm::max(frame.low, page.low), glm::min(frame.high, page.high)};
            for (const DVec2 corner : {frame.low, frame.high}) all.add(corner);
            if (within.size().x <= 0 || within.size().y <= 0) continue;
            for (const DVec2 corner : {within.low, within.high}) shown.add(corner);
        }
        PageRect frame = shown.longer() > 0 ? shown : all;
        const DVec2 share = shown.size() / glm::max(page.size(), 1e-9);
        const double margin = 0.08 * frame.longer();
        frame = std::max(share.x, share.y) > 0.5 ? page : PageRect{frame.low - margin, frame.high + margin};
        const DVec2 padding = glm::max(min_aspect_ratio * frame.longer() - frame.size(), 0.0);
        return {frame.low - padding / 2.0, frame.high + padding / 2.0};
    }

    level::Level build(const PageRect& frame, double scale) {
        root_ = level::Node::object({{"format", level::Node::of(1)},
                                     {"name", level::Node::of(options_.name)},
                                     {"size", level::Node::of(rounded(frame.size() * scale, 3))}});
        if (options_.view == level::View::top) root_.set("view", level::Node::of("top"));
        labels_.clear();
        const Aabb board{Vec2(0), Vec2(frame.size() * scale)};
        std::map<int, document::ElementRef> merged_elements;
        for (const svg::SvgShape& shape : drawing_.shapes) {
            for (const level::Node& part : parts_of(shape, frame.to_board(scale), board))
                add_part(shape, part, merged_elements);
        }
        if (document::all_elements(root_).empty()) fail_no_shapes();
        if (root_.find("goals") != nullptr && root_.find("pools") == nullptr) add_pool();
        for (const document::ElementRef& ref : document::all_elements(root_)) {
            if (ref.list == "goals") set_goal_defaults(*ref.find_in(root_));
        }

        std::vector<level::Problem> dropped;
        level::ValidationResult result = document::drop_invalid(root_, file_name_, dropped);
        for (const level::Problem& problem : dropped) {
            if (!document::ElementRef::from_path(problem.path))
                throw Error(*problem.error_code, "{}: its {} cannot make a level: {}", file_name_,
                            problem.path, problem.cause);
            warn(labels_[problem.path.substr(0, problem.path.find(']') + 1)],
                 "it is left out: " + problem.cause);
        }
        if (!result.level || document::all_elements(root_).empty()) fail_no_shapes();
        return std::move(*result.level);
    }

    std::vector<level::Node> parts_of(const svg::SvgShape& shape, const svg::Transform& to_board,
                                      const Aabb& board) {
        try {
            if (const Aabb bounds = geometry::bounds_of(svg::covered_area(shape, to_board));
                !bounds.empty() && !bounds.overlaps(board)) {
                warn(shape.label, "it lies off the page, and is left out");
                return {};
            }
            return svg::to_level_shapes(shape, to_board);
        } catch (const Error& error) {
            warn(shape.label, fmt::format("it is left out: {}", error.what()));
            return {};
        }
    }

    void add_part(const svg::SvgShape& shape, const level::Node& part,
                  std::map<int, document::ElementRef>& merged_elements) {
        const svg::Role& role = shape.role;
        const bool has_id = role.list == "bodies" || role.list == "goals";
        if (const auto merged = merged_elements.find(role.merge_group);
            has_id && merged != merged_elements.end())
            return document::add_shape(*merged->second.find_in(root_), part);
        if (const std::size_t max_count = role.list == "goals" ? level::limits::goals : level::limits::bodies;
            has_id && root_[role.list].items().size() == max_count)
            return warn(shape.label,
                        fmt::format("it is left out, as a level can have {} {}", max_count, role.list));
        level::Node element = level::Node::object();
        if (has_id)
            element.set("id", level::Node::of(document::unique_id(root_, role.list,
                                                                  !role.id.empty()       ? role.id
                                                                  : role.list == "goals" ? "goal"
                                                                                         : "body")));
        if (role.list == "pools" || (role.list == "goals" && !role.liquid.empty()))
            element.set("liquid", level::Node::of(role.liquid.empty() ? "water" : role.liquid));
        element.children.insert(element.children.end(), part.children.begin(), part.children.end());
        const document::ElementRef ref = document::add_element(root_, role.list, std::move(element));
        labels_[fmt::format("{}[{}]", ref.list, ref.index)] = shape.label;
        if (has_id && role.merge_group != 0) merged_elements.emplace(role.merge_group, ref);
    }

    // Adds a pool in free space, because a level with a goal but no liquid is invalid.
    void add_pool() {
        const DVec2 size = *root_["size"].as_point();
        geometry::Outline taken;
        for (const document::PickShape& pick_shape : document::pick_shapes_in(root_))
            taken.insert(taken.end(), pick_shape.outline.begin(), pick_shape.outline.end());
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
            level::Node::object({{"liquid", level::Node::of("water")},
                                 {"rect", level::rect_between(rounded(DVec2(box_at(best).low), 2),
                                                              rounded(DVec2(box_at(best).high), 2))}}));
        drawing_.warnings.emplace_back(
            R"(it has a goal and no pool, so one is added; name a shape or a layer "pool")");
    }

    void set_goal_defaults(level::Node& goal) const {
        if (goal.find("liquid") == nullptr)
            goal.set("liquid", root_["pools"].items().front()["liquid"].without_trivia());
        goal.set("need", level::Node::of(default_need));
    }

    // The goals share the liquid between them, and no goal needs more than it can easily hold.
    void set_needs(const level::Level& level) {
        for (std::size_t i = 0; i < level.goals.size(); ++i) {
            const level::Goal& goal = level.goals[i];
            const auto open_area_of = [&](const geometry::Outline& outline) {
                return geometry::moments_of(
                           geometry::try_clip([&] { return geometry::intersect(outline, level.open_area); }))
                    .area;
            };
            double liquid = 1e-9;
            for (const auto& [outline, material] : level.pools)
                liquid += material.id() == goal.liquid ? open_area_of(outline) : 0;
            const auto goal_count =
                std::count_if(level.goals.begin(), level.goals.end(),
                              [&](const level::Goal& other) { return other.liquid == goal.liquid; });
            const double need = std::min(default_need / static_cast<double>(goal_count),
                                         0.7 * open_area_of(goal.outline) / liquid);
            document::ElementRef{"goals", i}.find_in(root_)->set(
                "need", level::Node::of(std::max(rounded(need, need < 0.1 ? 3 : 2), 0.001)));
        }
    }

    svg::SvgDrawing drawing_;
    const std::string& file_name_;
    const ImportOptions& options_;
    level::Node root_;
    std::map<std::string, std::string> labels_;  ///< Of the shapes, by their paths in the level.
};

}  // namespace

ImportResult import_svg(std::string_view bytes, const std::string& file_name, const ImportOptions& options) {
    return Importer(svg::read_drawing(bytes, file_name), file_name, options).run();
}

}  // namespace slosh::importer

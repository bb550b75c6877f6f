#include "slosh/importer/importer.h"

#include "slosh/core/text.h"
#include "slosh/draft/likeness.h"
#include "slosh/draft/salvage.h"
#include "slosh/geometry/pieces.h"
#include "slosh/level/figure.h"
#include "slosh/level/limits.h"
#include "slosh/level/typed.h"
#include "svg_shapes.h"

#include <algorithm>
#include <map>

namespace slosh {
namespace {

constexpr double usual_side = 8;    // The longer side of the board, in metres.
constexpr double flattest = 0.125;  // The minimum ratio of the shorter side to the longer.
constexpr double usual_need = 0.6;

/// An axis-aligned rectangle on the page.
struct Frame {
    DVec2 low{std::numeric_limits<double>::max()};
    DVec2 high{std::numeric_limits<double>::lowest()};

    DVec2 size() const { return high - low; }
    double longer() const { return std::max(size().x, size().y); }
    svg::Transform to_board(double scale) const {
        return svg::shifting(DVec2(-low.x, high.y) * scale, {scale, -scale});
    }

    void add(DVec2 point) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
};

bool is_area(const svg::Role& role) {
    return role.list != "walls" && role.list != "bodies" && role.list != "grates";
}

// Returns the approximate bounds of a shape, including its stroke.
Frame frame_of(const svg::Shape& shape) {
    constexpr int samples = 8;
    Frame frame;
    for (std::size_t i = 1; i < shape.path.size(); ++i) {
        for (int k = 0; k <= samples && shape.path[i].kind != PathStep::Kind::move; ++k) {
            const DVec2 point =
                point_along(shape.path[i - 1].to, shape.path[i], static_cast<double>(k) / samples);
            for (const double side : {-1, 1})
                frame.add(svg::apply(shape.transform, point + side * shape.nib.radius));
        }
    }
    return frame;
}

// Builds a level from a drawing. It chooses the board and the scale, converts the shapes, and sets the goals.
class Importer {
public:
    Importer(svg::Picture picture, const std::string& file_name, const ImportOptions& options)
        : picture_(std::move(picture)), file_name_(file_name), options_(options) {}

    Import run() {
        std::erase_if(picture_.shapes, [this](svg::Shape& shape) { return !prepare(shape); });
        if (picture_.shapes.empty()) refuse();
        const auto is_white = [](const svg::Shape& shape) {
            return shape.white && shape.filled && shape.role.list == "walls";
        };
        for (const svg::Shape& shape : std::all_of(picture_.shapes.begin(), picture_.shapes.end(), is_white)
                                           ? std::span<const svg::Shape>()
                                           : picture_.shapes) {
            if (is_white(shape) && !shape.role.named)
                warn(shape.label, "its white fill is wall too; for a hole, cut it out or give it no fill");
        }
        const Frame frame = choose_frame();
        double scale = options_.width ? *options_.width / frame.size().x : usual_side / frame.longer();
        const std::size_t warned = picture_.warnings.size();
        Level level = build(frame, scale);
        if (const double excess = level.most_particles() / (0.95 * Level::ordinary_particles);
            excess > 1 && !options_.width) {
            picture_.warnings.resize(warned);
            level = build(frame, scale / std::sqrt(excess));
        }
        set_needs(level);
        return {bytes_of(root_), std::move(picture_.warnings)};
    }

private:
    void warn(const std::string& label, std::string_view cause) {
        picture_.warnings.push_back(fmt::format("{}: {}", label, cause));
    }

    [[noreturn]] void refuse() const {
        std::string causes;
        for (const std::string& warning : picture_.warnings) causes += "\n  " + warning;
        throw Error(Fault::empty, "{}: it has no shape that can be used{}", file_name_, causes);
    }

    // Adjusts a shape's fill and stroke for its role. Returns whether the shape should be used.
    bool prepare(svg::Shape& shape) {
        const Frame frame = frame_of(shape);
        if (!(frame.longer() > 0 && frame.longer() < svg::farthest)) return false;
        const bool closed =
            shape.path.back().to == shape.path.front().to || shape.path.back().kind == PathStep::Kind::close;
        if (is_area(shape.role) && (closed || (shape.filled && shape.path.size() > 2))) {
            shape.filled = true;  // A line around an area, such as a pool, only marks its edge.
            shape.nib.radius = 0;
        }
        // Illustrator gives every line a white fill, which is invisible on the page.
        if (shape.white && shape.nib.radius > 0 && !closed) shape.filled = false;
        if (!picture_.page || shape.role.named || shape.role.list != "walls" || !shape.filled) return true;
        const Frame page{DVec2(0), *picture_.page};
        const double scale = usual_side / page.longer();
        const Outline board{corners_of({Vec2(0), Vec2(page.size() * scale)})};
        const Outline covered =
            unless_tangled([&] { return intersect(svg::cover_of(shape, page.to_board(scale)), board); });
        if (moments_of(covered).area < 0.97 * moments_of(board).area) return true;
        warn(shape.label, "it fills the page, so it is taken as the background, and left out");
        return false;
    }

    // Returns the part of the page that becomes the board. This is the whole page, unless the drawing covers
    // little of it or lies outside it.
    Frame choose_frame() const {
        Frame all;
        Frame shown;
        const Frame page{DVec2(0), picture_.page.value_or(DVec2(0))};
        for (const svg::Shape& shape : picture_.shapes) {
            const Frame frame = frame_of(shape);
            const Frame within{glm::max(frame.low, page.low), glm::min(frame.high, page.high)};
            for (const DVec2 corner : {frame.low, frame.high}) all.add(corner);
            if (within.size().x <= 0 || within.size().y <= 0) continue;
            for (const DVec2 corner : {within.low, within.high}) shown.add(corner);
        }
        Frame frame = shown.longer() > 0 ? shown : all;
        const DVec2 share = shown.size() / glm::max(page.size(), 1e-9);
        const double margin = 0.08 * frame.longer();
        frame = std::max(share.x, share.y) > 0.5 ? page : Frame{frame.low - margin, frame.high + margin};
        const DVec2 lack = glm::max(flattest * frame.longer() - frame.size(), 0.0);
        return {frame.low - lack / 2.0, frame.high + lack / 2.0};
    }

    Level build(const Frame& frame, double scale) {
        root_ = Node::object({{"format", Node::of(1)},
                              {"name", Node::of(options_.name)},
                              {"size", Node::of(rounded(frame.size() * scale, 3))}});
        if (options_.view == View::top) root_.set("view", Node::of("top"));
        labels_.clear();
        const Box board{Vec2(0), Vec2(frame.size() * scale)};
        std::map<int, Pick> units;
        for (const svg::Shape& shape : picture_.shapes) {
            for (const Node& part : parts_of(shape, frame.to_board(scale), board)) put(shape, part, units);
        }
        if (all_things(root_).empty()) refuse();
        if (root_.find("goals") != nullptr && root_.find("pools") == nullptr) add_pool();
        for (const Pick& pick : all_things(root_)) {
            if (pick.list == "goals") ask_for_liquid(*pick.in(root_));
        }

        std::vector<Problem> dropped;
        Proof proof = salvage(root_, file_name_, dropped);
        for (const Problem& problem : dropped) {
            if (!Pick::at_path(problem.path))
                throw Error(*problem.fault, "{}: its {} cannot make a level: {}", file_name_, problem.path,
                            problem.cause);
            warn(labels_[problem.path.substr(0, problem.path.find(']') + 1)],
                 "it is left out: " + problem.cause);
        }
        if (!proof.level || all_things(root_).empty()) refuse();
        return std::move(*proof.level);
    }

    std::vector<Node> parts_of(const svg::Shape& shape, const svg::Transform& to_board, const Box& board) {
        try {
            if (const Box bounds = bounds_of(svg::cover_of(shape, to_board));
                !bounds.empty() && !bounds.overlaps(board)) {
                warn(shape.label, "it lies off the page, and is left out");
                return {};
            }
            return svg::shapes_for(shape, to_board);
        } catch (const Error& error) {
            warn(shape.label, fmt::format("it is left out: {}", error.what()));
            return {};
        }
    }

    void put(const svg::Shape& shape, const Node& part, std::map<int, Pick>& units) {
        const svg::Role& role = shape.role;
        const bool has_id = role.list == "bodies" || role.list == "goals";
        if (const auto unit = units.find(role.unit); has_id && unit != units.end())
            return add_shape(*unit->second.in(root_), part);
        if (const std::size_t most = role.list == "goals" ? limits::goals : limits::bodies;
            has_id && root_[role.list].items().size() == most)
            return warn(shape.label,
                        fmt::format("it is left out, as a level can have {} {}", most, role.list));
        Node thing = Node::object();
        if (has_id)
            thing.set("id", Node::of(free_id(root_, role.list,
                                             !role.id.empty()       ? role.id
                                             : role.list == "goals" ? "goal"
                                                                    : "body")));
        if (role.list == "pools" || (role.list == "goals" && !role.liquid.empty()))
            thing.set("liquid", Node::of(role.liquid.empty() ? "water" : role.liquid));
        thing.children.insert(thing.children.end(), part.children.begin(), part.children.end());
        const Pick pick = add(root_, role.list, std::move(thing));
        labels_[fmt::format("{}[{}]", pick.list, pick.index)] = shape.label;
        if (has_id && role.unit != 0) units.emplace(role.unit, pick);
    }

    // Adds a pool in free space, because a level with a goal but no liquid is invalid.
    void add_pool() {
        const DVec2 size = *root_["size"].as_point();
        Outline taken;
        for (const Likeness& one : likenesses_in(root_))
            taken.insert(taken.end(), one.outline.begin(), one.outline.end());
        const auto box_at = [&](int place) {
            const DVec2 low = size * DVec2(0.05 + 0.325 * (place % 3), 0.8 - 0.2 * std::floor(place / 3.0));
            return Box{low, low + size * DVec2(0.25, 0.15)};
        };
        const auto overlap = [&](int place) {
            return moments_of(unless_tangled([&] { return intersect(taken, {corners_of(box_at(place))}); }))
                .area;
        };
        int best = 0;
        for (int place = 1; place < 12; ++place) best = overlap(place) < overlap(best) ? place : best;
        add(root_, "pools",
            Node::object({{"liquid", Node::of("water")},
                          {"rect", rect_between(rounded(DVec2(box_at(best).low), 2),
                                                rounded(DVec2(box_at(best).high), 2))}}));
        picture_.warnings.emplace_back(
            R"(it has a goal and no pool, so one is added; name a shape or a layer "pool")");
    }

    void ask_for_liquid(Node& goal) const {
        if (goal.find("liquid") == nullptr)
            goal.set("liquid", root_["pools"].items().front()["liquid"].bare());
        goal.set("need", Node::of(usual_need));
    }

    // The goals share the liquid between them, and no goal needs more than it can easily hold.
    void set_needs(const Level& level) {
        for (std::size_t i = 0; i < level.goals.size(); ++i) {
            const Goal& goal = level.goals[i];
            const auto open = [&](const Outline& outline) {
                return moments_of(unless_tangled([&] { return intersect(outline, level.room); })).area;
            };
            double liquid = 1e-9;
            for (const auto& [outline, stuff] : level.pools)
                liquid += stuff.kind() == goal.liquid ? open(outline) : 0;
            const auto rivals = std::count_if(level.goals.begin(), level.goals.end(),
                                              [&](const Goal& other) { return other.liquid == goal.liquid; });
            const double need =
                std::min(usual_need / static_cast<double>(rivals), 0.7 * open(goal.outline) / liquid);
            Pick{"goals", i}.in(root_)->set("need",
                                            Node::of(std::max(rounded(need, need < 0.1 ? 3 : 2), 0.001)));
        }
    }

    svg::Picture picture_;
    const std::string& file_name_;
    const ImportOptions& options_;
    Node root_;
    std::map<std::string, std::string> labels_;  ///< Of the shapes, by their paths in the level.
};

}  // namespace

Import import_svg(std::string_view bytes, const std::string& file_name, const ImportOptions& options) {
    return Importer(svg::read_picture(bytes, file_name), file_name, options).run();
}

}  // namespace slosh

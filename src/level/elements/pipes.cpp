#include "level/describe/element_list.h"
#include "level/describe/level_hasher.h"
#include "level/reader/load_context.h"
#include "slosh/geometry/region.h"
#include "slosh/level/limits.h"

#include <algorithm>
#include <cmath>

namespace slosh::level {
namespace {

// These are in spacings, or in spacings a second.
constexpr double max_pipe_speed = 200;
constexpr double max_pipe_width = 200;

Range pipe_speed_range(const Level& level) {
    return {level.spacing, max_pipe_speed * level.spacing};
}

Pipe read_pipe(LoadContext& context, const JsonCursor& object) {
    const Level& level = context.level;
    geometry::Drawing drawing = context.shapes.read(object);
    if (drawing.strokes.size() == 1) {
        std::vector<Vec2>& points = drawing.strokes[0].points;
        points.erase(std::unique(points.begin(), points.end()), points.end());
    }
    if (!drawing.fills.empty() || drawing.strokes.size() != 1 || drawing.strokes[0].points.size() < 2)
        object.fail(ErrorCode::contradiction,
                    R"(a pipe is one "line" or "path" with a "width", from its inlet to its outlet)");
    Pipe pipe{.course = drawing.strokes[0],
              .speed = static_cast<float>(Tap::default_speed * level.spacing),
              .when = context.read_signal_ref(object)};
    if (2 * pipe.course.radius > max_pipe_width * level.spacing)
        object.fail(ErrorCode::out_of_range, "a pipe may be {:g} m wide ({:g} times the spacing)",
                    max_pipe_width * level.spacing, max_pipe_width);
    pipe.row_size = std::max(1, static_cast<int>(std::lround(2 * pipe.course.radius / level.spacing)));
    object.if_present("speed", [&](const JsonCursor& speed) {
        pipe.speed = static_cast<float>(context.read_number(speed));
    });
    pipe.liquids = read_filter(object, level, physics::any_liquid).material_set;

    const geometry::Region open(level.open_area);
    const Aabb inside = level.board().expanded(-level.spacing / 2);
    const auto mouth_at = [&](Vec2 end, std::string_view name) {
        if (!level.board().contains(end))
            object.fail(ErrorCode::out_of_range, "its {} lies outside the board", name);
        const Vec2 mouth = glm::clamp(end, inside.low, inside.high);
        if (!open.contains(mouth))
            object.fail(ErrorCode::contradiction, "its {} is inside a wall, so nothing could pass", name);
        return mouth;
    };
    pipe.inlet = mouth_at(pipe.course.points.front(), "inlet");
    pipe.outlet = mouth_at(pipe.course.points.back(), "outlet");
    return pipe;
}

void read_pipes(LoadContext& context) {
    context.root.for_each_item(
        "pipes", [&](const JsonCursor& pipe) { context.level.pipes.push_back(read_pipe(context, pipe)); });
}

void add_pipes(const Level& level, LevelHasher& hasher) {
    hasher.add_unless_empty('P', level.pipes, [&](const Pipe& pipe) {
        hasher.add(pipe.course, pipe.speed, pipe.liquids, pipe.when);
    });
}

}  // namespace

ElementDef describe_pipes() {
    const KeyDef pipe =
        key::object(
            "pipe",
            "A pipe is a `line` or a `path` with a `width`. Liquid that touches its first point is carried "
            "along it, uphill too, and poured out of its last. It passes in front of everything, and "
            "nothing collides with it.",
            {key::number(
                 "speed",
                 "How fast the liquid moves in it, from 1 to 200 spacings a second. By default it is 40.")
                 .in("m/s")
                 .limited_by(pipe_speed_range)
                 .example("2"),
             key::liquid("Only this liquid goes in. By default any liquid does."),
             key::reference("when", "The id of a signal. The inlet is open only while that signal is on.",
                            "signals")})
            .with_shape()
            .example(R"({"line": [[1, 0.5], [1, 2], [3, 2]], "width": 0.15})");
    return {.key = key::list("pipes", pipe.doc, pipe, limits::machines),
            .medium = Medium::particles,
            .palette = {{PaletteEntry::Category::board, "Pipe", "{}",
                         "Draw a line from its inlet to its outlet."}},
            .phase = ElementDef::ReadPhase::observers,
            .read = read_pipes,
            .add_to_digest = add_pipes};
}

}  // namespace slosh::level

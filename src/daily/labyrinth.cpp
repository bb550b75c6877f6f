#include "daily/labyrinth.h"

#include "slosh/geometry/capsule.h"

#include <algorithm>

namespace slosh::daily {
namespace {

/// The measures that grow through the week.
struct Grade {
    int columns;
    int rows;
    int steps;  ///< Of the route.
    std::size_t corner_holes;
    std::size_t hazards;
};

constexpr std::array<Grade, 7> grades{{{4, 6, 11, 2, 2},
                                       {4, 7, 15, 4, 2},
                                       {4, 7, 18, 4, 2},
                                       {4, 8, 22, 7, 2},
                                       {5, 8, 25, 7, 3},
                                       {5, 10, 31, 12, 4},
                                       {5, 10, 36, 12, 4}}};
constexpr std::size_t star_count = 3;

template <class List, class Item>
bool has(const List& list, const Item& item) {
    return std::find(list.begin(), list.end(), item) != list.end();
}

bool passes(const std::vector<Maze::Step>& walk, std::size_t Maze::Step::*part, std::size_t index) {
    return std::any_of(walk.begin(), walk.end(), [&](const Maze::Step& step) { return step.*part == index; });
}

// The goal is the deepest dead end, and the errand takes others.
Labyrinth draft(const Recipe& recipe, const CellGrid& grid, Rng& rng) {
    const Maze maze(grid, rng.index_below(grid.cells.size()), rng);
    std::vector<std::size_t> stops = maze.dead_ends();
    shuffle(stops, rng);
    std::stable_sort(stops.begin(), stops.end(),
                     [&](std::size_t a, std::size_t b) { return maze.depth_of(a) > maze.depth_of(b); });
    if (!stops.empty()) std::swap(stops.front(), stops.back());
    const std::size_t errands = recipe.errand == Errand::none ? 0 : recipe.errand == Errand::rounds ? 2 : 1;
    while (stops.size() > errands + 1)
        stops.erase(stops.begin() + static_cast<std::ptrdiff_t>(rng.index_below(stops.size() - 1)));

    std::vector<Maze::Step> route;
    for (const std::size_t stop : stops) {
        for (const Maze::Step& step : maze.walk(route.empty() ? maze.start() : route.back().cell, stop))
            route.push_back(step);
    }
    return {recipe, grid, maze, stops, route};
}

// A good draft has a route of the right length, stops that are far apart, and dead ends left for stars.
float flaws_of(const Labyrinth& draft, const Grade& grade) {
    if (draft.stops.empty()) return 1'000;
    const auto shortfall = [](std::size_t count, std::size_t wanted) {
        return static_cast<float>(wanted - std::min(count, wanted));
    };
    const auto distance = [&](std::size_t a, std::size_t b) {
        return glm::distance(draft.centre_of(a), draft.centre_of(b));
    };
    float crowding =
        positive_part(0.6f * draft.grid.size.y - distance(draft.maze.start(), draft.stops.back()));
    for (std::size_t i = 0; i < draft.stops.size(); ++i)
        crowding +=
            positive_part(4 - distance(i == 0 ? draft.maze.start() : draft.stops[i - 1], draft.stops[i]));
    return static_cast<float>(std::abs(static_cast<int>(draft.route.size()) - grade.steps)) + crowding +
           3 * shortfall(draft.maze.dead_ends().size(), draft.stops.size() + star_count + 1) +
           (draft.recipe.errand == Errand::none ? 0 : 100 * shortfall(draft.stops.size(), 2));
}

// Puts the hazards, the stars and the holes into a draft.
class Furnisher {
public:
    Furnisher(Labyrinth& labyrinth, const Grade& grade, Rng& rng)
        : made_(labyrinth), grade_(grade), rng_(rng), taken_(labyrinth.stops) {
        taken_.push_back(made_.maze.start());
    }

    void furnish() {
        if (made_.recipe.errand == Errand::key) lock_a_door();
        add_stars();
        if (made_.recipe.hazard == Hazard::trapdoors) add_trapdoors();
        if (made_.recipe.hazard == Hazard::wind) add_fans();
        if (made_.recipe.hazard == Hazard::magnets) add_magnets();
        for (const std::size_t cell : made_.maze.dead_ends()) {
            if (!has(taken_, cell)) made_.holes.push_back({made_.centre_of(cell), 0.42f});
        }
        add_corner_holes();
    }

private:
    // Returns how a gate in this door could slide out of the way, into a wall that is in line with it.
    std::optional<Vec2> slide_for(const CellGrid::Border& door) const {
        const Vec2 along = door.line.to - door.line.from;
        for (std::size_t i = 0; i < made_.grid.borders.size(); ++i) {
            for (const Vec2 slide : {along, -along}) {
                if (made_.recipe.barrier == Barrier::walls && !made_.maze.is_open(i) &&
                    glm::distance(made_.grid.borders[i].middle(), door.middle() + slide) < 0.02f)
                    return 0.94f * slide;
            }
        }
        return std::nullopt;
    }

    // The door is on the way to the goal, but not on the way to the key.
    void lock_a_door() {
        const std::vector<Maze::Step> to_key = made_.maze.walk(made_.maze.start(), made_.stops.front());
        for (const Maze::Step& step : made_.maze.walk(made_.maze.start(), made_.stops.back())) {
            if (made_.gate_slide || passes(to_key, &Maze::Step::door, step.door)) continue;
            made_.locked_door = step.door;
            made_.gate_slide = slide_for(made_.grid.borders[step.door]);
        }
    }

    void add_stars() {
        std::vector<std::size_t> cells = made_.maze.dead_ends();
        shuffle(cells, rng_);
        for (const Maze::Step& step : made_.route) cells.push_back(step.cell);
        for (const std::size_t cell : cells) {
            if (made_.stars.size() == star_count || has(taken_, cell)) continue;
            made_.stars.push_back(made_.centre_of(cell));
            taken_.push_back(cell);
        }
    }

    // Returns the steps of the route that get a hazard. They are evenly spread, and clear of both ends.
    std::vector<Maze::Step> hazard_steps() const {
        std::vector<Maze::Step> steps;
        for (std::size_t i = 1; i <= grade_.hazards; ++i)
            steps.push_back(made_.route[i * made_.route.size() / (grade_.hazards + 1)]);
        return steps;
    }

    void add_trapdoors() {
        for (const Maze::Step& step : hazard_steps()) {
            if (step.door != made_.locked_door && !has(made_.trapdoors, step.door))
                made_.trapdoors.push_back(step.door);
        }
    }

    // Each blows across the route.
    void add_fans() {
        for (const Maze::Step& step : hazard_steps()) {
            if (has(taken_, step.cell)) continue;
            const Segment& door = made_.grid.borders[step.door].line;
            const Vec2 across = door.to - door.from;
            const Vec2 way = std::abs(across.x) > std::abs(across.y) ? Vec2(1, 0) : Vec2(0, 1);
            made_.fans.push_back({made_.centre_of(step.cell), rng_.index_below(2) == 0 ? way : -way});
            taken_.push_back(step.cell);
        }
    }

    // Each is in the nearest free cell beside the route, and so pulls towards a barrier or a wrong turn.
    void add_magnets() {
        for (const Maze::Step& step : hazard_steps()) {
            const auto distance_to = [&](std::size_t cell) {
                return glm::distance(made_.centre_of(cell), made_.centre_of(step.cell));
            };
            std::optional<std::size_t> nearest;
            for (std::size_t cell = 0; cell < made_.grid.cells.size(); ++cell) {
                if (!has(taken_, cell) && !passes(made_.route, &Maze::Step::cell, cell) &&
                    (!nearest || distance_to(cell) < distance_to(*nearest)))
                    nearest = cell;
            }
            if (!nearest) return;
            made_.magnets.push_back(made_.centre_of(*nearest));
            taken_.push_back(*nearest);
        }
    }

    // These catch a puddle that is left to run along the walls.
    void add_corner_holes() {
        if (made_.recipe.barrier != Barrier::walls) return;
        constexpr float radius = 0.19f;
        std::vector<Vec2> places;
        for (const Maze::Step& step : made_.route) {
            if (has(taken_, step.cell)) continue;
            const geometry::Loop& corners = made_.grid.cells[step.cell].corners;
            for (std::size_t i = 0; i < corners.size(); ++i) {
                const Vec2 a = glm::normalize(corners[(i + 1) % corners.size()] - corners[i]);
                const Vec2 b =
                    glm::normalize(corners[(i + corners.size() - 1) % corners.size()] - corners[i]);
                if (const float sine = std::abs(cross(a, b)); sine > 0.5f)
                    places.push_back(corners[i] + (a + b) * ((radius + Labyrinth::wall_width / 2) / sine));
            }
        }
        shuffle(places, rng_);
        const std::size_t wanted = made_.holes.size() + grade_.corner_holes;
        for (const Vec2 place : places) {
            if (made_.holes.size() < wanted && is_clear({place, radius}))
                made_.holes.push_back({place, radius});
        }
    }

    // A hole must leave every open door passable, and not only the route, so that each star can be had.
    bool is_clear(const Labyrinth::Hole& hole) const {
        const float clearance = hole.radius + Labyrinth::puddle_radius + 0.06f;
        for (std::size_t i = 0; i < made_.grid.borders.size(); ++i) {
            const CellGrid::Border& door = made_.grid.borders[i];
            for (const std::size_t cell : door.cells) {
                if (made_.maze.is_open(i) &&
                    geometry::Capsule(door.middle(), made_.centre_of(cell), clearance)
                            .distance_to(hole.centre)
                            .distance < 0)
                    return false;
            }
        }
        return std::none_of(made_.holes.begin(), made_.holes.end(), [&](const Labyrinth::Hole& other) {
            return glm::distance(hole.centre, other.centre) < 1;
        });
    }

    Labyrinth& made_;
    const Grade& grade_;
    Rng& rng_;
    std::vector<std::size_t> taken_;  ///< The cells that have something in their middle.
};

}  // namespace

std::vector<Vec2> Labyrinth::route_line() const {
    std::vector<Vec2> line{centre_of(maze.start())};
    for (const Maze::Step& step : route)
        line.insert(line.end(), {grid.borders[step.door].middle(), centre_of(step.cell)});
    return line;
}

Labyrinth labyrinth_for(Date date) {
    constexpr int drafts = 600;
    const Recipe recipe = recipe_for(date);
    const Grade& grade = grades.at(recipe.weekday);
    Rng rng(recipe.seed);
    const CellGrid grid(recipe.lattice, grade.columns, grade.rows, rng);
    Labyrinth best = draft(recipe, grid, rng);
    for (int i = 1; i < drafts; ++i) {
        if (Labyrinth next = draft(recipe, grid, rng); flaws_of(next, grade) < flaws_of(best, grade))
            best = std::move(next);
    }
    Furnisher(best, grade, rng).furnish();
    return best;
}

}  // namespace slosh::daily

#include "physics/particles/pressure/pressure_mesh.h"

#include <bit>
#include <utility>

namespace slosh::physics {
namespace {

constexpr int rows_per_cell = static_cast<int>(pressure_cell_size);
constexpr int columns_per_cell = rows_per_cell * CellKey::columns_per_radius;
constexpr int column_shift = std::countr_zero(unsigned{columns_per_cell});
static_assert(std::has_single_bit(unsigned{columns_per_cell}));

}  // namespace

PressureMesh::PressureMesh(Vec2 board_size)
    : size_(glm::ivec2(board_size / pressure_cell_size) + 1),
      cells_(static_cast<std::size_t>(size_.x) * size_.y),
      wall_cells_(cells_.size()) {}

void PressureMesh::reserve(int particles) {
    const int elements = expected_elements(particles);
    run_starts_.reserve(particles + 2);
    used_cells_.reserve(elements);
    solid_links_.reserve(elements);
    elements_.reserve(elements);
    runs_.reserve(std::size_t{2} * elements);
    corners_.reserve(std::size_t{4} * elements);
    stored_.reserve(elements);
}

void PressureMesh::forget_walls_in(const Aabb& box) {
    const Aabb near = box.expanded(pressure_cell_size).scaled(1 / pressure_cell_size);
    const glm::ivec2 first = glm::max(near.low, Vec2(0));
    const glm::ivec2 last = glm::min(near.high, Vec2(size_ - 1));
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) wall_cells_.forget(y * size_.x + x);
    }
}

int PressureMesh::cell_of(int key) const {
    return (CellKey::row(key) / rows_per_cell) * size_.x + (CellKey::column(key) >> column_shift);
}

Vec2 PressureMesh::origin_of(int cell) const {
    return Vec2(glm::ivec2(cell % size_.x, cell / size_.x)) * pressure_cell_size;
}

void PressureMesh::find_elements(const Particles& particles, const float* overlaps, const Solids& solids) {
    for (const int cell : used_cells_) cells_[cell].first_element = cells_[cell].first_solid = none;
    used_cells_.clear();
    solid_links_.clear();
    elements_.clear();
    runs_.clear();
    find_cell_runs(particles);
    for (std::size_t run = 0; run + 1 < run_starts_.size(); ++run) {
        const int cell = cell_of(particles.key[run_starts_[run]]);
        if (cells_[cell].first_element != none) continue;
        used_cells_.push_back(cell);
        add_element(cell, particles.position(run_starts_[run]));
    }
    list_solids(solids);
    for (std::size_t run = 0; run + 1 < run_starts_.size(); ++run) {
        const Range range{run_starts_[run], run_starts_[run + 1]};
        const int cell = cell_of(particles.key[range.begin]);
        if (cells_[cell].first_solid == none) {
            runs_.emplace_back() = {range, cells_[cell].first_element};
        } else {
            split_run(particles, overlaps, range, cell, solids);
        }
    }
}

// The loop has no branch, because the runs are too short to predict.
void PressureMesh::find_cell_runs(const Particles& particles) {
    run_starts_.resize(particles.count + 2);
    int* next = run_starts_.data();
    const int* const keys = particles.key.data();
    const int count = particles.count;
    for (int i = 0; i <= count; ++i) {
        *next = i;
        next += (keys[i] ^ keys[i - 1]) >> column_shift != 0 ? 1 : 0;
    }
    run_starts_.resize(next - run_starts_.data());
}

void PressureMesh::list_solids(const Solids& solids) {
    const auto add = [&](int cell, int solid) {
        const int link = static_cast<int>(solid_links_.size());
        solid_links_.push_back({solid, std::exchange(cells_[cell].first_solid, link)});
    };
    for (const Element& element : elements_) {
        if (wall_cells_.at(element.cell, element.origin, solids.front()).is_split) add(element.cell, 0);
    }
    for (int index = 1; index < std::ssize(solids); ++index) {
        const Aabb box = solids[index].world_bounds().scaled(1 / pressure_cell_size);
        if (box.empty()) continue;
        const glm::ivec2 first = glm::max(box.low, Vec2(0));
        const glm::ivec2 last = glm::min(box.high, Vec2(size_ - 1));
        for (int y = first.y; y <= last.y; ++y) {
            for (int cell = y * size_.x + first.x; cell <= y * size_.x + last.x; ++cell) {
                const int element = cells_[cell].first_element;
                if (element != none && may_cross_cell(solids[index], elements_[element].origin))
                    add(cell, index);
            }
        }
    }
}

int PressureMesh::add_element(int cell, Vec2 seed) {
    const int index = static_cast<int>(elements_.size());
    Element& element = elements_.emplace_back();
    element.origin = Vec2(glm::ivec2(seed / pressure_cell_size)) * pressure_cell_size;
    element.seed = seed;
    element.cell = cell;
    element.next = std::exchange(cells_[cell].first_element, index);
    return index;
}

void PressureMesh::split_run(const Particles& particles, const float* overlaps, Range range, int cell,
                             const Solids& solids) {
    for (int i = range.begin; i < range.end; ++i) {
        // Nothing can be between two particles if the clear circles round them meet.
        const Vec2 step = particles.position(i) - particles.position(i - 1);
        const float reach = positive_part(2 * tuning.contact_radius - overlaps[i] - overlaps[i - 1]);
        if (i > range.begin && glm::dot(step, step) < square(reach)) {
            ++runs_.back().range.end;
            continue;
        }
        int element = cells_[cell].first_element;
        while (element != none && is_hidden(cell, elements_[element].seed, particles.position(i), solids))
            element = elements_[element].next;
        if (element == none) element = add_element(cell, particles.position(i));
        if (i == range.begin || runs_.back().element != element) runs_.push_back({{i, i}, element});
        ++runs_.back().range.end;
    }
}

bool PressureMesh::is_hidden(int cell, Vec2 from, Vec2 to, const Solids& solids) const {
    for (int link = cells_[cell].first_solid; link != none; link = solid_links_[link].next) {
        const Solid& solid = solids[solid_links_[link].solid];
        if (solid.separates(solid.pose.to_local(from), solid.pose.to_local(to))) return true;
    }
    return false;
}

void PressureMesh::set_centre(int element, Float4 weights) {
    const float total = hsum(weights);
    Element& each = elements_[element];
    each.centre = total > 0 ? each.origin + Vec2(weights[1] + weights[3], weights[2] + weights[3]) *
                                                (pressure_cell_size / total)
                            : each.seed;
}

// The seeds are tried too, because the centre of particles that wrap round a solid can lie inside it.
bool PressureMesh::are_connected(const Element& a, const Element& b, const Solids& solids) const {
    const auto only_solid_in = [&](int cell) {
        const int link = cells_[cell].first_solid;
        return link != none && solid_links_[link].next == none ? solid_links_[link].solid : none - cell;
    };
    const bool is_same = only_solid_in(a.cell) == only_solid_in(b.cell);
    const auto is_clear = [&](Vec2 from, Vec2 to) {
        return !is_hidden(a.cell, from, to, solids) && (is_same || !is_hidden(b.cell, from, to, solids));
    };
    return is_clear(a.centre, b.centre) || is_clear(a.seed, b.seed);
}

// Joins two corners of an element to those of the elements in a neighbouring cell. The number of a corner
// there is greater by `offset`.
inline void PressureMesh::join_edges(int element, int cell, std::array<int, 2> corners, int offset,
                                     const Solids& solids) {
    const bool is_plain =
        cells_[cell].first_solid == none && cells_[elements_[element].cell].first_solid == none;
    for (int other = cells_[cell].first_element; other != none; other = elements_[other].next) {
        if (other == element || (!is_plain && !are_connected(elements_[element], elements_[other], solids)))
            continue;
        for (const int corner : corners) corners_.join(4 * element + corner, 4 * other + corner + offset);
    }
}

int PressureMesh::find_nodes(const Solids& solids) {
    corners_.reset(4 * static_cast<int>(elements_.size()));
    for (int index = 0; index < std::ssize(elements_); ++index) {
        const Element& element = elements_[index];
        const WallCellCache::Cell walls = wall_cells_.at(element.cell, element.origin, solids.front());
        if (walls.is_open_left && element.origin.x > 0)
            join_edges(index, element.cell - 1, {0, 2}, 1, solids);
        if (walls.is_open_below && element.origin.y > 0)
            join_edges(index, element.cell - size_.x, {0, 1}, 2, solids);
        if (element.next == none) continue;
        join_edges(index, element.cell, {0, 1}, 0, solids);
        join_edges(index, element.cell, {2, 3}, 0, solids);
    }
    const int count = corners_.number_sets();
    int corner = 0;
    for (Element& element : elements_) {
        for (int& node : element.nodes) node = corners_.number_of(corner++);
    }
    return count;
}

const PressureMesh::Element& PressureMesh::element_of(const Particles& particles, int i) const {
    const Element& first = elements_[cells_[cell_of(particles.key[i])].first_element];
    if (first.next == none) return first;
    const auto is_before = [&](const Run& run) { return run.range.end <= i; };
    return elements_[std::partition_point(runs_.begin(), runs_.end(), is_before)->element];
}

std::optional<Float4> PressureMesh::stored_for(const Element& element, const Solids& solids) const {
    const Stored* nearest = nullptr;
    const bool is_plain = cells_[element.cell].first_solid == none;
    for (int index = cells_[element.cell].first_stored; index != none; index = stored_[index].next) {
        const Stored& each = stored_[index];
        if (nearest != nullptr &&
            glm::distance(nearest->centre, element.centre) <= glm::distance(each.centre, element.centre))
            continue;
        if (is_plain || !is_hidden(element.cell, each.centre, element.centre, solids)) nearest = &each;
    }
    return nearest == nullptr ? std::nullopt : std::optional(load4(nearest->pressures.data()));
}

float PressureMesh::stored_at(Vec2 point) const {
    const int cell = cell_of(CellKey::of(point));
    const Element place{origin_of(cell), point, cell, none};
    std::pair<float, float> nearest{std::numeric_limits<float>::max(), 0};
    for (int index = cells_[cell].first_stored; index != none; index = stored_[index].next) {
        const Stored& each = stored_[index];
        nearest = std::min(nearest, {glm::distance(each.centre, point),
                                     hsum(load4(each.pressures.data()) * place.weights_at(point))});
    }
    return nearest.second;
}

void PressureMesh::store(std::span<const float> pressures, const SleepingParticles& sleeping) {
    for (const Stored& each : stored_) cells_[each.cell].first_stored = none;
    std::erase_if(stored_, [&](const Stored& each) {
        return cells_[each.cell].first_element != none ||
               sleeping.in_tile(sleeping.tile_at(origin_of(each.cell))).empty();
    });
    if (std::any_of(pressures.begin(), pressures.end(), [](float pressure) { return pressure != 0; })) {
        for (const Element& element : elements_) {
            const Float4 values = element.gather(pressures);
            stored_.emplace_back() = {
                element.cell, none, element.centre, {values[0], values[1], values[2], values[3]}};
        }
    }
    link_stored();
}

void PressureMesh::link_stored() {
    for (int index = 0; index < std::ssize(stored_); ++index)
        stored_[index].next = std::exchange(cells_[stored_[index].cell].first_stored, index);
}

void PressureMesh::load(ByteReader& in) {
    for (const Stored& each : stored_) cells_[each.cell].first_stored = none;
    in.get_list(stored_);
    link_stored();
}

}  // namespace slosh::physics

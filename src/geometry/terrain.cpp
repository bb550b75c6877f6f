#include "slosh/geometry/terrain.h"

#include "slosh/geometry/capsule.h"

#include <algorithm>
#include <tuple>

namespace slosh::geometry {
namespace {

constexpr float details_per_chunk = 16;
// Multiples of this are exact, both as floats and on the grid of the outline operations.
constexpr float chunk_size_step = 1.0f / 32;
constexpr float max_border_error = 4e-5f;

bool is_on_border(Vec2 point, const Aabb& box) {
    return point.x <= box.low.x || point.x >= box.high.x || point.y <= box.low.y || point.y >= box.high.y;
}

// Clipping may leave a point just beside the border, and its edge would then not cancel the neighbour's.
void snap_to_border(Outline& pieces, const Aabb& box) {
    for (Loop& loop : pieces) {
        for (Vec2& point : loop) {
            for (const int axis : {0, 1}) {
                for (const float border : {box.low[axis], box.high[axis]})
                    point[axis] = std::abs(point[axis] - border) < max_border_error ? border : point[axis];
            }
        }
    }
}

// A slow spade leaves a few tiny edges in every tick. This merges them, but only by taking a little more
// away, because a solid that grew could swallow a particle. Points outside `area` or on the border stay.
void merge_tiny_edges(Loop& loop, const Aabb& area, const Aabb& chunk, float tolerance) {
    const auto is_free = [&](Vec2 point) { return area.contains(point) && !is_on_border(point, chunk); };
    for (std::size_t i = 0; i < loop.size() && loop.size() > 4;) {
        const auto at = [&](std::size_t step) {
            return DVec2(loop[(i + loop.size() - 1 + step) % loop.size()]);
        };
        const DVec2 in = at(1) - at(0);
        const DVec2 edge = at(2) - at(1);
        const DVec2 out = at(3) - at(2);
        const double turn = cross(in, edge);
        const bool is_flat_bump =
            turn >= 0 && glm::dot(in, edge) > 0 && turn <= tolerance * glm::length(in + edge);
        bool merges = is_free(loop[i]) && is_flat_bump;
        if (is_free(loop[i]) && is_free(at(2)) && turn < 0 && cross(edge, out) < 0 && cross(in, out) < 0) {
            // An edge in a hollow gives way to its two neighbours, which grow until they meet.
            const DVec2 meeting = at(1) + in * (cross(edge, out) / cross(in, out));
            merges = cross(edge, meeting - at(1)) <= tolerance * glm::length(edge) && glm::dot(in, out) > 0 &&
                     is_free(meeting);
            if (merges) loop[(i + 1) % loop.size()] = meeting;
        }
        if (merges) loop.erase(loop.begin() + static_cast<std::ptrdiff_t>(i));
        ++i;
    }
}

bool encloses(const Outline& pieces, Vec2 point) {
    bool inside = false;
    for (const Loop& loop : pieces) {
        Vec2 from = loop.back();
        for (const Vec2 to : loop) {
            if ((from.y <= point.y) != (to.y <= point.y) &&
                (cross(to - from, point - from) < 0) == (from.y < to.y))
                inside = !inside;
            from = to;
        }
    }
    return inside;
}

// Adds the parts of an edge on a border that no edge of the neighbour lies against.
void add_uncovered_parts(const Segment& edge, int along, const Outline& neighbour,
                         std::vector<Segment>& surface) {
    const int across = 1 - along;
    const float sign = edge.from[along] < edge.to[along] ? 1 : -1;
    std::vector<std::pair<float, float>> covers;
    for_each_edge(neighbour, [&](Vec2 from, Vec2 to) {
        if (from[across] == edge.from[across] && to[across] == edge.from[across])
            covers.emplace_back(std::minmax({sign * from[along], sign * to[along]}));
    });
    const float end = sign * edge.to[along];
    covers.emplace_back(end, end);
    std::sort(covers.begin(), covers.end());
    float start = sign * edge.from[along];
    for (const auto& [low, high] : covers) {
        if (start < low && low <= end) {
            Segment& part = surface.emplace_back(edge);
            part.from[along] = sign * start;
            part.to[along] = sign * low;
        }
        start = std::max(start, high);
    }
}

bool is_earlier(const Segment& a, const Segment& b) {
    return std::tie(a.from.x, a.from.y, a.to.x, a.to.y) < std::tie(b.from.x, b.from.y, b.to.x, b.to.y);
}

// Returns the bounds of the edges that only one of two sorted lists has.
Aabb bounds_of_difference(const std::vector<Segment>& a, const std::vector<Segment>& b) {
    std::vector<Segment> differing;
    std::set_symmetric_difference(a.begin(), a.end(), b.begin(), b.end(), std::back_inserter(differing),
                                  is_earlier);
    Aabb box;
    for (const Segment& edge : differing) box.add(edge.bounds());
    return box;
}

}  // namespace

Terrain::Terrain(const Outline& outline, float detail)
    : bounds_(bounds_of(outline)),
      tolerance_(detail / 48),
      chunk_size_(std::ceil(details_per_chunk * detail / chunk_size_step) * chunk_size_step),
      origin_(glm::floor(bounds_.low / chunk_size_) * chunk_size_),
      size_(glm::ivec2((bounds_.high - origin_) / chunk_size_) + 1),
      chunks_(static_cast<std::size_t>(size_.x) * size_.y, std::make_shared<Chunk>()) {
    std::vector<std::pair<int, Chunk>> filled;
    for (int y = 0; y < size_.y; ++y) {
        const Outline row = intersect(
            outline, {corners_of({bounds_of_chunk({0, y}).low, bounds_of_chunk({size_.x, y}).high})});
        const Aabb row_bounds = bounds_of(row);
        for (int x = 0; x < size_.x; ++x) {
            const Aabb box = bounds_of_chunk({x, y});
            if (!box.overlaps(row_bounds)) continue;
            Outline pieces = intersect(row, {corners_of(box)});
            snap_to_border(pieces, box);
            if (!pieces.empty()) filled.emplace_back(index_of({x, y}), Chunk{std::move(pieces)});
        }
    }
    replace(filled, bounds_);
    undug_ = std::make_shared<std::vector<ChunkPtr>>(chunks_);
}

glm::ivec2 Terrain::coord_at(Vec2 point) const {
    return glm::clamp((point - origin_) / chunk_size_, Vec2(0), Vec2(size_ - 1));
}

Aabb Terrain::bounds_of_chunk(glm::ivec2 coord) const {
    return {origin_ + Vec2(coord) * chunk_size_, origin_ + Vec2(coord + 1) * chunk_size_};
}

const Terrain::Chunk& Terrain::chunk_at(glm::ivec2 coord) const {
    static const Chunk nothing{};
    return coord == glm::clamp(coord, glm::ivec2(0), size_ - 1) ? *chunks_[index_of(coord)] : nothing;
}

template <class Visit>
void Terrain::for_each_chunk(const Aabb& box, const Visit& visit) const {
    if (!box.overlaps(bounds_)) return;
    const glm::ivec2 first = coord_at(box.low - tolerance_);
    const glm::ivec2 last = coord_at(box.high + tolerance_);
    for (glm::ivec2 coord = first; coord.y <= last.y; ++coord.y) {
        for (coord.x = first.x; coord.x <= last.x; ++coord.x) visit(coord, *chunks_[index_of(coord)]);
    }
}

bool Terrain::contains(Vec2 point) const {
    if (!bounds_.contains(point)) return false;
    // Rounding may put a point on a border into the wrong chunk.
    const glm::ivec2 coord = coord_at(point);
    const Aabb box = bounds_of_chunk(coord).expanded(-max_border_error);
    return encloses(chunks_[index_of(coord)]->pieces, glm::clamp(point, box.low, box.high));
}

bool Terrain::reaches(glm::ivec2 coord, Vec2 from, Vec2 to, float radius) const {
    const Outline& pieces = chunks_[index_of(coord)]->pieces;
    const Capsule swept(from, to, radius);
    if (pieces.empty() || swept.distance_to(bounds_of_chunk(coord).centre()).distance > 0.71f * chunk_size_)
        return false;
    bool found = encloses(pieces, from);
    for_each_edge(pieces, [&](Vec2 a, Vec2 b) {
        if (found) return;
        const Capsule edge(a, b, radius);
        found = swept.distance_to(a).distance < 0 || edge.distance_to(from).distance < 0 ||
                edge.distance_to(to).distance < 0 || Segment{a, b}.crosses({from, to});
    });
    return found;
}

bool Terrain::reaches(Vec2 from, Vec2 to, float radius) const {
    bool found = false;
    for_each_chunk(Capsule(from, to, radius).bounds(), [&](glm::ivec2 coord, const Chunk& /*chunk*/) {
        found = found || reaches(coord, from, to, radius);
    });
    return found;
}

Terrain::Change Terrain::dig(Vec2 from, Vec2 to, float radius) {
    const Aabb area = Capsule(from, to, radius).bounds().expanded(tolerance_);
    Outline hole;
    Change change;
    std::vector<std::pair<int, Chunk>> dug;
    for_each_chunk(area, [&](glm::ivec2 coord, const Chunk& chunk) {
        if (!reaches(coord, from, to, radius - 1.5f * tolerance_)) return;
        if (hole.empty()) hole = {capsule_outline(from, to, radius, tolerance_)};
        Outline pieces = subtract(chunk.pieces, hole);
        snap_to_border(pieces, bounds_of_chunk(coord));
        for (Loop& loop : pieces) merge_tiny_edges(loop, area, bounds_of_chunk(coord), tolerance_);
        change.area += moments_of(chunk.pieces).area - moments_of(pieces).area;
        dug.emplace_back(index_of(coord), Chunk{std::move(pieces), {}, true});
    });
    change.boxes = replace(dug, area);
    return change;
}

std::vector<Segment> Terrain::surface_of(glm::ivec2 coord) const {
    const Aabb box = bounds_of_chunk(coord);
    std::vector<Segment> surface;
    for_each_edge(chunk_at(coord).pieces, [&](Vec2 from, Vec2 to) {
        if (from == to) return;
        for (const int axis : {0, 1}) {
            if (from[axis] != to[axis] || (from[axis] != box.low[axis] && from[axis] != box.high[axis]))
                continue;
            glm::ivec2 neighbour = coord;
            neighbour[axis] += from[axis] == box.low[axis] ? -1 : 1;
            return add_uncovered_parts({from, to}, 1 - axis, chunk_at(neighbour).pieces, surface);
        }
        surface.push_back({from, to});
    });
    // An edge keeps its place among the others, whatever happens to the rest of its loop.
    std::sort(surface.begin(), surface.end(), is_earlier);
    return surface;
}

std::vector<Aabb> Terrain::replace(std::span<std::pair<int, Chunk>> changes, const Aabb& area) {
    if (changes.empty()) return {};
    ++revision_;
    std::vector<int> replaced;
    std::vector<int> stale;
    for (auto& [index, chunk] : changes) {
        replaced.push_back(index);
        chunk.surface = chunks_[index]->surface;
        chunks_[index] = std::make_shared<Chunk>(std::move(chunk));
        for (const glm::ivec2 step : {glm::ivec2(0, 0), {1, 0}, {-1, 0}, {0, 1}, {0, -1}})
            stale.push_back(index_of(glm::clamp(coord_of(index) + step, glm::ivec2(0), size_ - 1)));
    }
    std::sort(stale.begin(), stale.end());
    stale.erase(std::unique(stale.begin(), stale.end()), stale.end());

    std::vector<Aabb> boxes;
    for (const int index : stale) {
        const Chunk& chunk = *chunks_[index];
        std::vector<Segment> surface = surface_of(coord_of(index));
        Aabb box = bounds_of_difference(surface, chunk.surface);
        // The middle of a wide cave has no edge, before or after.
        const Aabb inside = area.intersection(bounds_of_chunk(coord_of(index)));
        if (std::binary_search(replaced.begin(), replaced.end(), index) && !inside.empty()) box.add(inside);
        if (box.empty()) continue;
        chunks_[index] = std::make_shared<Chunk>(Chunk{chunk.pieces, std::move(surface), chunk.is_dug});

        // Those who use the boxes work a margin round each, so boxes that are close together are joined.
        Aabb joined = box;
        if (!boxes.empty()) joined.add(boxes.back());
        if (!boxes.empty() && glm::length(joined.size()) < 3 * chunk_size_) {
            boxes.back() = joined;
        } else {
            boxes.push_back(box);
        }
    }
    return boxes;
}

std::vector<Segment> Terrain::edges_near(const Aabb& box) const {
    std::vector<Segment> edges;
    for_each_chunk(box, [&](glm::ivec2 /*coord*/, const Chunk& chunk) {
        std::copy_if(chunk.surface.begin(), chunk.surface.end(), std::back_inserter(edges),
                     [&](const Segment& edge) { return edge.bounds().overlaps(box); });
    });
    return edges;
}

Outline Terrain::pieces_near(const Aabb& box) const {
    Outline pieces;
    for_each_chunk(box, [&](glm::ivec2 /*coord*/, const Chunk& chunk) {
        pieces.insert(pieces.end(), chunk.pieces.begin(), chunk.pieces.end());
    });
    return pieces;
}

std::vector<Aabb> Terrain::differences_from(const Terrain& other) const {
    std::vector<Aabb> boxes;
    for (int index = 0; index < std::ssize(chunks_); ++index) {
        const Chunk& own = *chunks_[index];
        const Chunk& theirs = *other.chunks_[index];
        if (&own == &theirs || own.pieces == theirs.pieces) continue;
        boxes.push_back(bounds_of_chunk(coord_of(index)));
    }
    return boxes;
}

void Terrain::save(ByteWriter& out) const {
    for (int index = 0; index < std::ssize(chunks_); ++index) {
        if (!chunks_[index]->is_dug) continue;
        out.put_all(index, static_cast<std::uint32_t>(chunks_[index]->pieces.size()));
        for (const Loop& loop : chunks_[index]->pieces) out.put_list(loop);
    }
    out.put(-1);
}

std::vector<Aabb> Terrain::load(ByteReader& in) {
    std::vector<std::pair<int, Chunk>> changes;
    Outline pieces;
    for (int index = 0, next_dug = in.get<int>(); index < std::ssize(chunks_); ++index) {
        const Chunk& now = *chunks_[index];
        if (index != next_dug) {
            if (now.is_dug) changes.emplace_back(index, *(*undug_)[index]);
            continue;
        }
        pieces.resize(in.get<std::uint32_t>());
        for (Loop& loop : pieces) in.get_list(loop);
        if (!now.is_dug || pieces != now.pieces) changes.emplace_back(index, Chunk{pieces, {}, true});
        next_dug = in.get<int>();
    }
    return replace(changes, bounds_);
}

}  // namespace slosh::geometry

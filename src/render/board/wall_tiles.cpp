#include "render/board/wall_tiles.h"

#include "render/board/sdf_texture.h"
#include "slosh/base/float4.h"
#include "slosh/render/camera.h"

#include <algorithm>

namespace slosh::render {
namespace {

constexpr float max_magnification = 1.5f;
constexpr int slope_span = 2;
constexpr gfx::Pixels wall_cell_texels{16, 16};

// These values must match `wall_at` in common.glsl, and shadow.frag.
constexpr float fine_range_texels = 4;
constexpr float inside_share = 0.3f;
constexpr float shadow_reach = 1.4f;

enum Kind : CellMap::Kind { open, shaded, edge, solid };

}  // namespace

WallTiles::WallTiles(const level::Level& level, Solid solid, float range)
    : solid_(std::move(solid)),
      style_scale_(style_scale_of(level)),
      min_range_(range),
      extent_(level.board().expanded(1.5f * style_scale_)) {}

float WallTiles::range() const {
    return std::max(min_range_, (fine_range_texels + slope_span) * tiles_->texel_size());
}

void WallTiles::set_sand(const geometry::Terrain& sand) {
    auto& shown = std::get<geometry::Terrain>(solid_);
    if (shown.revision() == sand.revision()) return;
    for (const Aabb& box : sand.differences_from(shown)) {
        if (tiles_) tiles_->forget(box.expanded(range()));
    }
    shown = sand;
}

Aabb WallTiles::update(const BoardView& view) {
    const float wanted = std::max(style_scale_ / texels_per_style_scale, 0.75f * view.pixel_size);
    if (!tiles_ || !tiles_->suits(view, wanted, max_magnification)) {
        tiles_.emplace(extent_, view, wanted);
        cells_.emplace(extent_, Vec2(wall_cell_texels) * tiles_->texel_size());
    }
    Aabb baked;
    for (const TileCache::Strip& strip : tiles_->claim_missing(view.visible)) {
        bake(strip);
        baked.add(strip.box);
    }
    const Aabb covered = tiles_->covering(view.visible);
    if (!baked.empty() || !triangulated_.contains(covered)) {
        triangulated_ = covered;
        const Aabb inside = covered.expanded(-tiles_->texel_size());
        std::vector<Vec2> corners = cells_->triangulate(kind_set(edge, solid), inside);
        // Nothing that the walls must hide lies further out.
        const Aabb drawn = extent_.expanded(-1.2f * style_scale_);
        for (Vec2& corner : corners) corner = glm::clamp(corner, drawn.low, drawn.high);
        wall_cells_.set(corners);
        if (std::holds_alternative<geometry::Terrain>(solid_))
            shadow_cells_.set(cells_->triangulate(kind_set(shaded, edge), inside));
    }
    // Filtering reads one texel into the tiles next door.
    return baked.empty() ? baked : baked.expanded(tiles_->texel_size());
}

void WallTiles::bake(const TileCache::Strip& strip) {
    const float texel = tiles_->texel_size();
    const std::ptrdiff_t stride = strip.size.x + 2 * slope_span;
    const auto measure = [&](const auto& solid) {
        return signed_distances(solid, strip.box.low - slope_span * texel, strip.size + 2 * slope_span, texel,
                                range());
    };
    const std::vector<float> padded = std::visit(measure, solid_);
    const float* const distances = &padded[slope_span * (stride + 1)];
    const auto slope_at = [&](const float* at, std::ptrdiff_t step) {
        return (load4(at + step) + load4(at + 2 * step) - load4(at - step) - load4(at - 2 * step)) *
               (1 / (6 * texel));
    };
    const float coarse_scale = 1 / (range() * (1 + inside_share));
    std::vector<Int4> texels;
    texels.reserve(static_cast<std::size_t>(strip.size.x / 4) * strip.size.y);
    for (int y = 0; y < strip.size.y; ++y) {
        for (int x = 0; x < strip.size.x; x += 4) {
            const float* const at = distances + y * stride + x;
            // The walls are grown by half a texel, so that the thinnest one still shows.
            const Float4 distance = load4(at) - 0.5f * texel;
            texels.push_back(to_bytes(0.5f + distance * (0.5f / (fine_range_texels * texel))) |
                             to_bytes(inside_share / (1 + inside_share) + distance * coarse_scale) << 8 |
                             to_bytes(0.5f + 0.5f * slope_at(at, 1)) << 16 |
                             to_bytes(0.5f + 0.5f * slope_at(at, stride)) << 24);
        }
    }
    tiles_->target().texture().update(strip.in_texture, strip.size, texels.data());
    classify_cells(strip, distances, static_cast<int>(stride));
}

void WallTiles::classify_cells(const TileCache::Strip& strip, const float* distances, int stride) {
    const float blur = 3 * tiles_->texel_size();
    const glm::ivec2 first = strip.in_image / wall_cell_texels;
    const glm::ivec2 count = glm::min(strip.size / wall_cell_texels, cells_->size() - first);
    for (glm::ivec2 cell(0); cell.y < count.y; ++cell.y) {
        for (cell.x = 0; cell.x < count.x; ++cell.x) {
            Float4 lowest = splat(range());
            Float4 highest = -lowest;
            for (int y = cell.y * wall_cell_texels.y; y < (cell.y + 1) * wall_cell_texels.y; ++y) {
                for (int x = cell.x * wall_cell_texels.x; x < (cell.x + 1) * wall_cell_texels.x; x += 4) {
                    lowest = min(lowest, load4(&distances[y * stride + x]));
                    highest = max(highest, load4(&distances[y * stride + x]));
                }
            }
            Kind kind = hmin(lowest) < shadow_reach * style_scale_ ? shaded : open;
            if (hmin(lowest) < blur) kind = hmin(-highest) > blur ? solid : edge;
            (*cells_)[first + cell] = kind;
        }
    }
}

const gfx::Program& WallTiles::bind(const gfx::Program& program, int unit) const {
    return program.set("wall_tiles", tiles_->target().texture(), unit)
        .set("walls_mapping", tiles_->mapping())
        .set("wall_ranges", Vec2(fine_range_texels * tiles_->texel_size(), range()));
}

}  // namespace slosh::render

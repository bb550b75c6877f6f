#include "render/scenery/solid_pieces.h"

#include "slosh/geometry/outline_ops.h"
#include "slosh/render/camera.h"
#include "slosh/render/scenery/place.h"

#include <algorithm>

namespace slosh::render {
namespace {

// These are in style scales.
constexpr float pane_width = 0.26f;
constexpr float min_bank_height = 1.5f;
constexpr float trench_depth = 1.5f;

geometry::Outline rounded_box(const Aabb& box, float radius) {
    geometry::Loop corners = geometry::corners_of(box.expanded(-radius));
    geometry::Drawing drawing{{corners}, {}};
    corners.push_back(corners.front());
    drawing.strokes.push_back({corners, radius});
    return geometry::make_shape(drawing, radius / 400).outline;
}

geometry::Outline hollow_of(const level::Level& level) {
    return rounded_box(level.board(), std::min(0.6f * style_scale_of(level), 2.5f * level.spacing));
}

// Collects outlines by their style, so that those of one style merge.
class PieceBuilder {
public:
    explicit PieceBuilder(const level::Level& level)
        : level_(level),
          style_scale_(style_scale_of(level)),
          world_(world_extent(level).expanded(2 * style_scale_)) {}

    std::vector<SolidPiece> build() {
        const bool is_tank = level_.view == level::View::side;
        const SolidStyle frame = frame_style(level_);
        const float width = (frame.material == level::SolidMaterial::glass ? pane_width : 1) * style_scale_;
        const geometry::Outline outer =
            rounded_box(level_.board().expanded(width), width + 0.6f * style_scale_);
        add(frame, geometry::subtract(outer, hollow_of(level_)));
        if (is_tank) {
            add(ground_style(level_),
                {geometry::corners_of({world_.low, {world_.high.x, level_.frame.material ? -width : 0}})});
            add_banks(ground_style(level_), level_.sand, false);
        }
        const Place& place = place_of(level_.theme);
        // Wood would be lost in sand.
        const level::SolidLook& bars = level_.sand.empty() ? place.bars : place.blocks;
        for (const auto& [look, drawing] : level_.wall_groups) {
            add_walls(style_of(look, is_tank ? place.blocks : place.tray_walls), {drawing.fills, {}}, outer);
            add_walls(style_of(look, is_tank ? bars : place.tray_walls), {{}, drawing.strokes}, outer);
        }
        if (is_tank) add_trenches();
        for (SolidPiece& piece : pieces_)
            piece.outline = geometry::try_clip([&] { return geometry::unite(piece.outline); });
        return std::move(pieces_);
    }

private:
    void add(const SolidStyle& style, const geometry::Outline& outline) {
        if (outline.empty()) return;
        auto piece = std::find_if(pieces_.begin(), pieces_.end(),
                                  [&](const SolidPiece& each) { return each.style == style; });
        if (piece == pieces_.end()) piece = pieces_.insert(piece, {style, {}});
        piece->outline.insert(piece->outline.end(), outline.begin(), outline.end());
    }

    void add_walls(const SolidStyle& style, const geometry::Drawing& drawing,
                   const geometry::Outline& outer) {
        const geometry::Outline outline = geometry::try_clip([&] {
            const geometry::Drawing near =
                geometry::cropped(drawing, level_.board().expanded(2 * style_scale_));
            return geometry::intersect(geometry::make_shape(near, level_.spacing / 64).outline, outer);
        });
        add(style, outline);
        if (level_.view == level::View::side && style.finish().is_bulk) add_banks(style, outline, true);
    }

    // Continues what touches the side of a tank, as far as the world goes.
    void add_banks(const SolidStyle& style, const geometry::Outline& outline, bool must_reach_ground) {
        if (level_.frame.material) return;
        const float reach = level_.spacing / 4;
        for (const auto& [edge, beyond] : {std::pair(0.0f, world_.low.x), {level_.size.x, world_.high.x}}) {
            const geometry::Loop strip =
                geometry::corners_of({{edge - reach, 0}, {edge + reach, level_.size.y}});
            for (const geometry::Loop& contact :
                 geometry::try_clip([&] { return geometry::intersect(outline, {strip}); })) {
                const Aabb bounds = geometry::bounds_of({contact});
                if (bounds.size().y < min_bank_height * style_scale_ ||
                    (must_reach_ground && bounds.low.y > reach))
                    continue;
                add(style, {geometry::corners_of(
                               {{std::min(edge, beyond), 0}, {std::max(edge, beyond), bounds.high.y}})});
            }
        }
    }

    // A drain on the floor has a dark channel under it.
    void add_trenches() {
        const geometry::Loop floor = geometry::corners_of({Vec2(0), {level_.size.x, level_.spacing / 4}});
        for (const level::Drain& drain : level_.drains) {
            for (const geometry::Loop& contact :
                 geometry::try_clip([&] { return geometry::intersect(drain.outline, {floor}); })) {
                const Aabb bounds = geometry::bounds_of({contact});
                add({level::SolidMaterial::steel, gfx::rgb(0x262A33)},
                    {geometry::corners_of(
                        {{bounds.low.x, -trench_depth * style_scale_}, {bounds.high.x, 0}})});
            }
        }
    }

    const level::Level& level_;
    float style_scale_;
    Aabb world_;
    std::vector<SolidPiece> pieces_;
};

}  // namespace

std::vector<SolidPiece> solid_pieces(const level::Level& level) {
    return PieceBuilder(level).build();
}

geometry::Outline sand_bed_outline(const level::Level& level) {
    geometry::Outline bed = level.sand;
    const Aabb bounds = geometry::bounds_of(bed);
    if (level.view == level::View::top || bounds.low.x > 0 || bounds.high.x < level.size.x) return bed;
    const float margin = style_scale_of(level);
    bed.push_back(geometry::corners_of({Vec2(-margin), {level.size.x + margin, bounds.centre().y}}));
    return geometry::try_clip([&] { return geometry::unite(bed); });
}

geometry::Outline wall_outline(const level::Level& level) {
    const float style_scale = style_scale_of(level);
    return geometry::subtract(rounded_box(level.board().expanded(style_scale), 1.6f * style_scale),
                              geometry::intersect(level.open_area, hollow_of(level)));
}

}  // namespace slosh::render

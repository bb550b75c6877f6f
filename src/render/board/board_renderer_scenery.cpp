// This file draws the place, the materials, the decor and the other pictures.

#include "render/board/board_renderer.h"
#include "render/scenery/decor_view.h"
#include "slosh/render/scenery/place.h"

#include <algorithm>

namespace slosh::render {
namespace {

constexpr float max_tile_pixels = 600;

// Measures the part of an outline that matters within a box. All boxes share one grid, so that tiles leave no
// seam.
std::optional<SdfTexture> sdf_within(const Aabb& box, const geometry::Outline& outline, float texel,
                                     float range) {
    const Aabb bounds = geometry::bounds_of(outline).expanded(range);
    if (!bounds.overlaps(box)) return std::nullopt;
    Aabb needed = bounds.intersection(box.expanded(range + 3 * texel));
    needed.low = glm::floor(needed.low / texel) * texel;
    return make_sdf_texture(outline, needed, texel, range);
}

glm::vec4 as_uniform(const Finish& finish, float style_scale) {
    return {finish.bevel * style_scale, finish.gloss, finish.grain, finish.opacity};
}

}  // namespace

void BoardRenderer::draw_place(const PlaceView& view, const Aabb& box) {
    const Place& place = place_of(view.theme);
    const float scale = view.style_scale;
    const float tile_side = (view.is_table ? Place::table_side : Place::sky_side) * scale;
    const gfx::GpuImage sky = pictures_.get({place_picture(view.theme, view.is_table ? "table" : "sky")},
                                            tile_side / view.pixel_size);
    const gfx::GpuImage land = view.is_table ? sky
                                             : pictures_.get({place_picture(view.theme, "land")},
                                                             Place::land_size.x * scale / view.pixel_size);
    glBindVertexArray(quad_.get());
    glDisable(GL_BLEND);
    draw_quad(
        program_for(Shape::quad, "scenery/place", view.is_table ? "#define TABLE" : "")
            .use()
            .set("to_clip", fit_to_clip(box))
            .set("board_size", view.board_size)
            .set("style_scale", scale)
            .set("light", level_light_)
            .set("sky", *sky, own_unit)
            .set("land", *land, picture_unit)
            .set("land_size", Place::land_size * scale)
            .set("sky_side", tile_side)
            .set("sky_height", Place::sky_height * scale)
            .set("low_sky", glm::vec3(place.low_sky))
            .set("high_sky", glm::vec3(place.high_sky))
            .set("glow", place.glow)
            .set("glow_disc", glm::vec3(glow_position(view.board_size, scale), Place::glow_radius * scale)),
        box);
    glEnable(GL_BLEND);
}

void BoardRenderer::draw_landscape(const gfx::Framebuffer& framebuffer, level::Theme theme, float height) {
    const Vec2 size = Vec2(framebuffer.size) * (height / static_cast<float>(framebuffer.size.y));
    framebuffer.bind();
    draw_place({theme, false, size, 1, height / static_cast<float>(framebuffer.size.y)}, {Vec2(0), size});
}

void BoardRenderer::draw_backdrop(const gfx::Framebuffer& framebuffer) {
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    if (!backdrop_ || backdrop_->framebuffer().size != framebuffer.size) {
        // It is the first chapter's place at dusk, so that pale text can be read on it.
        draw_landscape(backdrop_.emplace(framebuffer.size, gfx::rgba8).framebuffer(),
                       level::Theme::waterworks, Place::sky_height);
        draw_quad(program_for(Shape::quad, "scenery/patch", "#define WHOLE_QUAD")
                      .use()
                      .set("to_clip", glm::mat4(1))
                      .set("tint", gfx::rgb(0x08162C, 0.84f)),
                  {Vec2(-1), Vec2(1)});
    }
    backdrop_->copy_to(framebuffer);
    glEnable(GL_BLEND);
}

gfx::GpuImage BoardRenderer::tile_of(const SolidStyle& style) {
    return pictures_.get({std::string(style.finish().tile)},
                         std::min(Finish::tile_side * style_scale() / view_.pixel_size, max_tile_pixels));
}

const gfx::Program& BoardRenderer::set_material(const gfx::Program& program, const SolidStyle& style,
                                                const gfx::Texture& tile) const {
    return program.set("tile", tile, picture_unit)
        .set("tile_side", Finish::tile_side * style_scale())
        .set("paint", glm::vec3(style.colour))
        .set("finish", as_uniform(style.finish(), style_scale()))
        .set("cap", style.finish().cap);
}

void BoardRenderer::bake_scenery(const Aabb& box) {
    const StaticGeometry& geometry = render_data_->geometry;
    const bool is_tray = level().view == level::View::top;
    is_baking_ = true;
    view_.to_clip = fit_to_clip(box);
    draw_place({level().theme, is_tray, level().size, style_scale(), view_.pixel_size}, box);
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    if (is_tray) {
        const gfx::GpuImage tile = tile_of(ground_style(level()));
        draw_quad(
            set_material(use(Shape::quad, "scenery/piece", "#define FLAT"), ground_style(level()), *tile),
            level().board());
    }
    for (std::size_t i = 0; i < level().decor.size(); ++i) {
        if (layer_of(level().decor[i]) == DecorLayer::backdrop)
            draw_one_decor(i, decor_at_rest(level().decor[i]), box);
    }
    if (level().flood)
        draw_quad(use(Shape::quad, "scenery/patch", "#define WHOLE_QUAD").set("tint", flood_tint(level())),
                  level().board());
    if (geometry.sand_bed) draw_sdf(use(Shape::quad, "board/sand_bed"), *geometry.sand_bed);
    draw_goal_glows(box);
    if (!for_view3d_) draw_plain_drains(box);
    for (const SolidPiece& piece : geometry.pieces) bake_piece(piece, box);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    is_baking_ = false;
}

void BoardRenderer::bake_piece(const SolidPiece& piece, const Aabb& box) {
    const float texel = std::max(1.5f * view_.pixel_size, style_scale() / texels_per_style_scale);
    const std::optional<SdfTexture> sdf =
        sdf_within(box, piece.outline, texel, 1.5f * style_scale() + 2 * texel);
    if (!sdf) return;
    const gfx::GpuImage tile = tile_of(piece.style);
    draw_sdf(set_material(use(Shape::quad, "scenery/piece"), piece.style, *tile)
                 .set("shadow", for_view3d_ ? 0 : shadow_strength()),
             *sdf);
}

// In a tank, the shadows fall on a landscape, so they are only a hint.
float BoardRenderer::shadow_strength() const {
    return level().view == level::View::top ? 0.5f : glm::mix(0.4f, 0.14f, render_data_->geometry.paleness);
}

void BoardRenderer::draw_one_decor(std::size_t index, const DecorView& view, const Aabb& area) {
    const level::Decor& decor = level().decor[index];
    if (is_baking_ && !decor.outline.empty()) {
        if (const std::optional<SdfTexture> part =
                sdf_within(area, decor.outline, 1.5f * view_.pixel_size, 4 * view_.pixel_size))
            draw_sdf(use(Shape::quad, "scenery/patch").set("tint", view.tint), *part);
    } else if (const std::optional<SdfTexture>& sdf = render_data_->geometry.decor[index]) {
        if (const Pose pose = shape_pose(decor, view); pose.to_world(sdf->box).overlaps(area))
            draw_sdf(use(Shape::quad, "scenery/patch").set("tint", view.tint), *sdf, pose);
    } else if (const std::optional<Sprite> sprite = sprite_of(decor, view)) {
        sprites_.push_back(*sprite);
        flush_sprites(area);
    }
}

void BoardRenderer::draw_live_decor(const RenderState& state, DecorLayer layer) {
    for (std::size_t i = 0; i < level().decor.size(); ++i) {
        const level::Decor& decor = level().decor[i];
        if (layer_of(decor) != layer) continue;
        if (const std::optional<DecorView> view = decor_in(state, decor, level(), idle_seconds()))
            draw_one_decor(i, *view, view_.in_world);
    }
}

void BoardRenderer::flush_sprites(const Aabb& area, float submerged) {
    // Loading a picture disturbs the textures that are bound, so all are loaded first.
    std::vector<gfx::GpuImage> images;
    for (const Sprite& sprite : sprites_)
        images.push_back(pictures_.get_by_height(sprite.picture, sprite.height / view_.pixel_size));
    if (images.empty()) return;
    const gfx::Program& program = use(Shape::quad, "scenery/sprite").set("submerged", submerged);
    for (std::size_t i = 0; i < sprites_.size(); ++i) {
        const Sprite& sprite = sprites_[i];
        const Vec2 texels = images[i]->size();
        const Vec2 half = Vec2(sprite.stretch * texels.x / texels.y, 1) * (sprite.height / 2);
        if (!sprite.pose.to_world(Aabb{-glm::abs(half), glm::abs(half)}).overlaps(area)) continue;
        draw_quad(program.set("picture", *images[i], own_unit).set("tint", sprite.tint), {-half, half},
                  sprite.pose);
    }
    sprites_.clear();
}

void BoardRenderer::draw_fixtures(const RenderState& state) {
    render_data_->geometry.fixtures.draw(level(), state, upright_, seconds_, sprites_);
    flush_sprites(view_.in_world, 0.45f);
}

void BoardRenderer::draw_characters(const RenderState& state) {
    flush_primitives();
    render_data_->geometry.characters.draw(level(), state, upright_, idle_seconds(), sprites_, primitives_);
    flush_sprites(view_.in_world);
    flush_primitives();
}

}  // namespace slosh::render

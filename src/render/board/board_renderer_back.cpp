// This file draws what lies behind the liquid, and updates the textures that are drawn on the GPU.

#include "render/board/board_renderer.h"
#include "slosh/gfx/texture_loader.h"

#include <fmt/format.h>
#include <glm/gtc/matrix_transform.hpp>

namespace slosh::render {
namespace {

// A little finer than the screen, because the texture is filtered once more as it is drawn.
constexpr float back_texels_per_pixel = 1.3f;
constexpr float max_back_magnification = 1.35f;
constexpr double max_tilt_for_baked_shadows = 50;

glm::mat4 fit_to_clip(const Aabb& box) {
    return glm::ortho(box.low.x, box.high.x, box.low.y, box.high.y);
}

}  // namespace

void BoardRenderer::bake_back() {
    std::optional<TileCache>& back = render_data_->back;
    const float wanted = view_.pixel_size / back_texels_per_pixel;
    const bool is_relit = std::exchange(render_data_->back_light, level_light_) != level_light_;
    if (!back || is_relit || !back->suits(view_, wanted, max_back_magnification))
        back.emplace(level().board().expanded(style_scale()), view_, wanted);
    const std::vector<TileCache::Strip> strips = back->claim_missing(view_.visible);
    if (strips.empty()) return;

    // The shadows need the walls all round the new tiles, which may reach beyond the window.
    BoardView wider = view_;
    wider.visible = back->covering(view_.visible).expanded(style_scale());
    render_data_->update_walls(wider);
    light_ = level_light_;
    back->target().framebuffer().bind();
    for (const TileCache::Strip& strip : strips) {
        glViewport(strip.in_texture.x, strip.in_texture.y, strip.size.x, strip.size.y);
        view_.to_clip = fit_to_clip(strip.box);
        glDisable(GL_BLEND);
        draw_quad(use(Shape::quad, "board/back").set("back", blank_texture_, back_unit), strip.box);
        glEnable(GL_BLEND);
        glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
        if (const std::optional<SdfTexture>& bed = render_data_->geometry.sand_bed)
            draw_sdf(use(Shape::quad, "board/sand_bed").set("back", blank_texture_, back_unit), *bed);
        draw_plain_drains(strip.box);
        if (has_baked_shadows()) draw_wall_shadows();
    }
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

// A baked shadow turns with the board. That would show on a tank that can lean far.
bool BoardRenderer::has_baked_shadows() const {
    return level().view == level::View::top || level().max_tilt <= max_tilt_for_baked_shadows;
}

void BoardRenderer::draw_wall_shadows() {
    use(Shape::mesh, "board/shadow", "#define WALLS").set("back", blank_texture_, back_unit);
    render_data_->walls.shadow_cells().draw();
}

void BoardRenderer::draw_plain_drains(const Aabb& area) {
    if (render_data_->geometry.drains.empty()) return;
    const gfx::Program& program = use(Shape::quad, "board/drain").set("back", blank_texture_, back_unit);
    program.set("warning", glm::vec3(palette::drain)).set("is_open", 1.0f);
    for (const auto& [index, sdf] : render_data_->geometry.drains) {
        if (level().drains[index].is_plain() && sdf.box.overlaps(area)) draw_sdf(program, sdf);
    }
}

void BoardRenderer::draw_solid_distances(const RenderState& state) {
    std::vector<LevelRenderData::PlacedSolid> solids;
    for (std::size_t i = 0; i < state.bodies.size(); ++i) {
        if (!state.machine_state.bodies[i].is_removed())
            solids.push_back({&render_data_->geometry.bodies[i], state.bodies[i]});
    }
    for (std::size_t i = 0; i < state.ice.size(); ++i)
        solids.push_back({&render_data_->ice[i].sdf, state.ice[i].pose_before(state.lag)});
    const std::vector<Aabb> stale = render_data_->take_stale_solid_regions(solids);
    if (stale.empty()) return;

    const Aabb& area = render_data_->liquid->area;
    render_data_->liquid->solid_distances.framebuffer().bind();
    view_.to_clip = fit_to_clip(area);
    // WebGL forbids a program to have its own target as a texture.
    const gfx::Program& walls =
        use(Shape::quad, "board/solids", "#define WALLS").set("solids", blank_texture_, solids_unit);
    glDisable(GL_BLEND);
    for (const Aabb& region : stale) draw_quad(walls, region);
    glEnable(GL_BLEND);
    if (solids.empty() && !render_data_->sand) return;

    // The minimum of the distances gives the union of the shapes.
    glBlendEquation(GL_MIN);
    if (render_data_->sand) {
        render_data_->sand->bind(walls, walls_unit);
        for (const Aabb& region : stale) draw_quad(walls, region);
    }
    const gfx::Program& bodies = use(Shape::quad, "board/solids").set("solids", blank_texture_, solids_unit);
    for (const auto& [sdf, pose] : solids) {
        const Aabb bounds = pose.to_world(sdf->box);
        if (std::any_of(stale.begin(), stale.end(),
                        [&](const Aabb& region) { return region.overlaps(bounds); }))
            draw_sdf(bodies, *sdf, pose);
    }
    glBlendEquation(GL_FUNC_ADD);
}

void BoardRenderer::draw_backdrop(const gfx::Framebuffer& framebuffer, level::Theme theme) {
    // Thumbnails are drawn between the window's frames, so two pictures are kept.
    const auto is_wanted = [&](const Backdrop& each) {
        return each.theme == theme && each.target.framebuffer().size == framebuffer.size;
    };
    const auto found = std::find_if(backdrops_.begin(), backdrops_.end(), is_wanted);
    if (found == backdrops_.end()) {
        if (backdrops_.size() > 1) backdrops_.pop_back();
        bake_backdrop(backdrops_.emplace_front(Backdrop{theme, {framebuffer.size, gfx::rgba8}}));
    } else {
        backdrops_.splice(backdrops_.begin(), backdrops_, found);
    }
    backdrops_.front().target.copy_to(framebuffer);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void BoardRenderer::bake_backdrop(const Backdrop& backdrop) {
    const auto index = static_cast<std::size_t>(backdrop.theme);
    std::optional<gfx::Texture>& picture = backdrop_pictures_.at(index);
    if (!picture)
        picture.emplace(gfx::load_texture(data_dir_ / "assets" / "backdrops" /
                                          fmt::format("{}.png", level::theme_names.at(index))));
    backdrop.target.framebuffer().bind();
    glBindVertexArray(quad_.get());
    glDisable(GL_BLEND);
    draw_quad(program_for(Shape::quad, "board/backdrop")
                  .use()
                  .set("to_clip", glm::mat4(1))
                  .set("picture", *picture, own_unit)
                  .set("window", Vec2(backdrop.target.framebuffer().size)),
              {Vec2(-1), Vec2(1)});
}

void BoardRenderer::draw_board_shadow() {
    const Vec2 offset = -1.2f * style_scale() * light_;
    const geometry::Loop inner = geometry::corners_of(level().board().expanded(0.5f * style_scale()));
    const geometry::Loop outer =
        geometry::corners_of(Aabb{offset, level().size + offset}.expanded(4.2f * style_scale()));
    std::vector<Vec2> ring;
    for (std::size_t i = 0, last = inner.size() - 1; i < inner.size(); last = i++)
        ring.insert(ring.end(), {inner[last], outer[last], outer[i], inner[last], outer[i], inner[i]});
    use(Shape::mesh, "board/board_shadow");
    triangles_.set(ring);
    triangles_.draw();
}

void BoardRenderer::draw_floor(const RenderState& state, bool under_deep_liquid) {
    const glm::vec3 glow =
        level().is_plain_water() ? glm::vec3(0.01f, 0.13f, 0.24f) : glm::vec3(0.04f, 0.05f, 0.06f);
    glDisable(GL_BLEND);
    use(Shape::mesh, "board/floor");
    draw_cells(kind_set(LiquidWindow::dry));
    use(Shape::mesh, "board/floor", "#define MARKED");
    draw_cells(kind_set(LiquidWindow::marked));
    use(Shape::mesh, "board/floor", "#define MARKED\n#define GLOWING")
        .set("glow_colour", state.debug_view == DebugView::game ? glow : glm::vec3(0));
    draw_cells(kind_set(LiquidWindow::glowing, LiquidWindow::edge) |
               (under_deep_liquid ? kind_set(LiquidWindow::deep) : 0));
    glEnable(GL_BLEND);
}

void BoardRenderer::draw_shadows() {
    if (!has_baked_shadows()) draw_wall_shadows();
    if (const std::optional<WallTiles>& sand = render_data_->sand) {
        sand->bind(use(Shape::mesh, "board/shadow", "#define WALLS"), walls_unit);
        sand->shadow_cells().draw();
    }
    if (render_data_->drawn_solids.empty()) return;
    const gfx::Program& program = use(Shape::quad, "board/shadow");
    for (const auto& [sdf, pose] : render_data_->drawn_solids) draw_sdf(program, *sdf, pose);
}

}  // namespace slosh::render

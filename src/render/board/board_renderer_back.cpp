// This file draws what lies behind the liquid, and updates the textures that are drawn on the GPU.

#include "render/board/board_renderer.h"
#include "slosh/render/scenery/place.h"

namespace slosh::render {
namespace {

// A finer texture would be a little sharper, but a software renderer waits on memory for each texel.
constexpr float back_texels_per_pixel = 1;
constexpr float max_back_magnification = 1.22f;
constexpr float scenery_texels_in_3d = 2048;

// A dark liquid needs a paler halo, or it would not show in a dark place.
glm::vec3 glow_of(const level::Level& level) {
    if (level.is_plain_water()) return {0.01f, 0.13f, 0.24f};
    for (physics::MaterialId id = 0; id < level.liquid_count(); ++id) {
        if (physics::has_material(level.materials, id) &&
            brightness_of(gfx::rgb(level.liquids[id].colour)) < 0.25f)
            return {0.24f, 0.23f, 0.21f};
    }
    return {0.04f, 0.05f, 0.06f};
}

}  // namespace

void BoardRenderer::bake_back() {
    std::optional<TileCache>& back = render_data_->back;
    // Sizes come in steps, so that a picture does not depend on rounding in the frame that made its tiles.
    const float wanted = std::exp2(std::round(8 * std::log2(view_.pixel_size / back_texels_per_pixel)) / 8);
    const bool is_relit = std::exchange(render_data_->back_light, level_light_) != level_light_;
    // The walls are drawn from these tiles a little beyond the window.
    BoardView world = view_.of_world();
    world.visible.add(view_.visible);
    if (!back || is_relit || !back->suits(world, wanted, max_back_magnification))
        back.emplace(world_extent(level()), world, wanted);
    const std::vector<TileCache::Strip> strips = back->claim_missing(world.visible);
    if (strips.empty()) return;

    light_ = level_light_;
    view_.pixel_size = back->texel_size();
    back->target().framebuffer().bind();
    for (const TileCache::Strip& strip : strips) {
        glViewport(strip.in_texture.x, strip.in_texture.y, strip.size.x, strip.size.y);
        bake_scenery(strip.box);
    }
}

void BoardRenderer::bake_scenery_for_3d() {
    const BoardView view = view_;
    view_.pixel_size = std::max(level().size.x, level().size.y) / scenery_texels_in_3d;
    render_data_->view3d->scenery
        .emplace(glm::max(glm::ceil(level().size / view_.pixel_size), 16.0f), gfx::rgba8)
        .framebuffer()
        .bind();
    bake_scenery(level().board());
    view_ = view;
}

void BoardRenderer::draw_plain_drains(const Aabb& area) {
    if (render_data_->geometry.drains.empty()) return;
    const gfx::Program& program = use(Shape::quad, "board/drain");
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

// Draws the world round the part of the board that has shaders of its own.
void BoardRenderer::draw_surroundings(const Aabb& hole) {
    // A designer may zoom out beyond the world's end.
    if (!world_extent(level()).expanded(-style_scale()).contains(view_.in_world)) {
        glClearColor(palette::night.r, palette::night.g, palette::night.b, 1);
        glClear(GL_COLOR_BUFFER_BIT);
    }
    Aabb bounds = view_.in_world;
    bounds.add(hole);
    const geometry::Loop inner = geometry::corners_of(hole.expanded(-2 * view_.pixel_size));
    const geometry::Loop outer = geometry::corners_of(bounds.expanded(2 * view_.pixel_size));
    std::vector<Vec2> ring;
    for (std::size_t i = 0, last = inner.size() - 1; i < inner.size(); last = i++)
        ring.insert(ring.end(), {inner[last], outer[last], outer[i], inner[last], outer[i], inner[i]});
    glDisable(GL_BLEND);
    use(Shape::mesh, "board/floor");
    triangles_.set(ring);
    triangles_.draw();
    glEnable(GL_BLEND);
}

void BoardRenderer::draw_floor(const RenderState& state, bool under_deep_liquid) {
    const glm::vec3 glow = glow_of(level());
    glDisable(GL_BLEND);
    const CellMap::KindSet near_liquid = kind_set(LiquidWindow::glowing, LiquidWindow::edge) |
                                         (under_deep_liquid ? kind_set(LiquidWindow::deep) : 0);
    // Only a tray's floor gets wet, and a glow would not show by day.
    const bool is_marked = level().view == level::View::top;
    const bool glows = is_marked || render_data_->geometry.paleness < 0.5f;
    use(Shape::mesh, "board/floor");
    draw_cells(kind_set(LiquidWindow::dry) | (is_marked ? 0 : kind_set(LiquidWindow::marked)) |
               (glows ? 0 : near_liquid));
    if (is_marked) {
        use(Shape::mesh, "board/floor", "#define MARKED");
        draw_cells(kind_set(LiquidWindow::marked));
    }
    if (glows) {
        use(Shape::mesh, "board/floor", "#define MARKED\n#define GLOWING")
            .set("glow_colour", state.debug_view == DebugView::game ? glow : glm::vec3(0));
        draw_cells(near_liquid);
    }
    glEnable(GL_BLEND);
}

void BoardRenderer::draw_shadows() {
    if (const std::optional<WallTiles>& sand = render_data_->sand) {
        sand->bind(use(Shape::mesh, "board/shadow", "#define SAND").set("shadow", 0.4f), walls_unit);
        sand->shadow_cells().draw();
    }
    if (render_data_->drawn_solids.empty()) return;
    const gfx::Program& program = use(Shape::quad, "board/shadow").set("shadow", shadow_strength());
    for (const auto& [sdf, pose] : render_data_->drawn_solids) draw_sdf(program, *sdf, pose);
}

}  // namespace slosh::render

#include "render/board/board_renderer.h"

#include "render/board/board_style.h"
#include "render/board/machine_drawing.h"
#include "slosh/gfx/texture_loader.h"

#include <glm/gtc/matrix_transform.hpp>

namespace slosh::render {
namespace {

constexpr std::uint32_t blank_texel = 0;
constexpr Vec2 screen_light_direction{-0.35f, 0.937f};  // It points towards the light.

gfx::Program board_program(const std::filesystem::path& data_dir, const std::string& name) {
    return {data_dir / "shaders", "quad.vert", name + ".frag"};
}

// The light stays fixed on the screen while a tank turns.
Vec2 light_in_board_space(const glm::mat4& to_clip, const Layout& layout, level::View view) {
    const Vec2 across = glm::normalize(Vec2(to_clip[0]) * layout.window);
    return view == level::View::side ? Pose{Vec2(0), across}.to_local(screen_light_direction)
                                     : screen_light_direction;
}

}  // namespace

BoardRenderer::BoardRenderer(const std::filesystem::path& data_dir)
    : backdrop_dir_(data_dir / "assets" / "backdrops"),
      blank_texture_(gfx::Pixels(1), gfx::rgba8, &blank_texel),
      shader_folder_(data_dir / "shaders"),
      backdrop_(board_program(data_dir, "board/backdrop")),
      solids_(board_program(data_dir, "board/solids")),
      floor_(board_program(data_dir, "board/floor")),
      drain_(board_program(data_dir, "board/drain")),
      shadow_(board_program(data_dir, "board/shadow")),
      water_(data_dir / "shaders", "quad.vert", "liquid/liquid.frag", "#define CLEAR_WATER"),
      liquid_(board_program(data_dir, "liquid/liquid")),
      goal_(board_program(data_dir, "board/goal")),
      body_(board_program(data_dir, "board/body")),
      wall_(board_program(data_dir, "board/wall")),
      overlay_(board_program(data_dir, "board/overlay")),
      glow_(board_program(data_dir, "board/glow")),
      layer_(board_program(data_dir, "liquid/contour_fill")),
      ice_(board_program(data_dir, "board/ice")),
      flood_(board_program(data_dir, "liquid/flood")),
      raw_field_(board_program(data_dir, "liquid/raw_field")),
      primitive_(data_dir / "shaders", "board/capsule.vert", "board/capsule.frag"),
      paths_(data_dir) {}

void BoardRenderer::draw_backdrop(const gfx::Framebuffer& framebuffer, level::Theme theme) {
    std::optional<gfx::Texture>& texture = backdrop_textures_.at(static_cast<std::size_t>(theme));
    if (!texture)
        texture.emplace(gfx::load_texture(
            backdrop_dir_ / (std::string(level::theme_names.at(static_cast<std::size_t>(theme))) + ".png")));
    framebuffer.bind();
    glBindVertexArray(quad_.get());
    glDisable(GL_BLEND);
    backdrop_.use()
        .set("to_clip", glm::mat4(1))
        .set("picture", *texture, 0)
        .set("window", Vec2(framebuffer.size));
    draw_quad(backdrop_, {Vec2(-1), Vec2(1)});
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void BoardRenderer::begin_frame(LevelRenderData& render_data, const DisplayOptions& display,
                                const gfx::Framebuffer& framebuffer, bool for_view3d) {
    render_data_ = &render_data;
    display_ = display;
    size_ = framebuffer.size;
    for_view3d_ = for_view3d;
    glBindVertexArray(quad_.get());
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void BoardRenderer::set_camera(const glm::mat4& to_clip, const Layout& layout) {
    to_clip_ = to_clip;
    light_ = light_in_board_space(to_clip, layout, level().view);
    const Vec2 middle = level().board().centre();
    pixel_size_ = 1 / glm::distance(to_window(to_clip_, middle, layout),
                                    to_window(to_clip_, middle + Vec2(1, 0), layout));
}

void BoardRenderer::draw_back_plane(LevelRenderData& render_data, const RenderState& state,
                                    const DisplayOptions& display) {
    const gfx::Framebuffer framebuffer = render_data.view3d->back_plane.framebuffer();
    begin_frame(render_data, display, framebuffer, true);
    set_camera(glm::ortho(0.0f, level().size.x, 0.0f, level().size.y), Layout(framebuffer.size));
    seconds_ = render_data.view3d->seconds();
    framebuffer.bind();
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    draw_underlay(state);
    draw_zones(state);
    draw_goals(state, 1);
    render_data.geometry.wiring.draw_badges(level(), state, primitives_);
    flush_primitives();
}

void BoardRenderer::draw_view3d_overlay(LevelRenderData& render_data, const RenderState& state,
                                        const Camera3d& camera, const Layout& layout,
                                        const DisplayOptions& display, const gfx::Framebuffer& framebuffer) {
    const BoardDepth& board_depth = render_data.view3d->world.board_depth();
    begin_frame(render_data, display, framebuffer, true);
    set_camera(camera.plane_to_clip(board_depth.overlay_z()), layout);
    paths_.begin(to_clip_, pixel_size_);
    if (state.ghost_opacity > 0) draw_ghost(state);
    primitives_.add_bubble_fills(level(), state, false);
    primitives_.add_bubbles(level(), state);
    primitives_.add_fx_particles(state, false);
    flush_primitives();

    set_camera(camera.plane_to_clip(board_depth.wall_depth), layout);
    if (level().view == level::View::side) draw_goals(state, 0.25f);
    draw_overlay(state);
}

void BoardRenderer::draw(LevelRenderData& render_data, const RenderState& state, const Layout& layout,
                         const glm::mat4& to_clip, const DisplayOptions& display,
                         const gfx::Framebuffer& framebuffer) {
    begin_frame(render_data, display, framebuffer, false);
    if (!render_data.dirty_solid_regions.empty() || !state.ice.empty()) draw_solid_distances(state);
    draw_backdrop(framebuffer, level().theme);

    set_camera(to_clip, layout);
    seconds_ = state.seconds();
    const glm::vec3 glow =
        level().is_plain_water() ? glm::vec3(0.01f, 0.13f, 0.24f) : glm::vec3(0.04f, 0.05f, 0.06f);
    draw_quad(
        use_program(floor_).set("glow_colour", state.debug_view == DebugView::game ? glow : glm::vec3(0)),
        level().board().expanded(6 * render_data_->geometry.style_scale));
    if (state.debug_view == DebugView::game) {
        draw_game(state);
    } else {
        draw_debug(state);
    }
}

void BoardRenderer::draw_debug(const RenderState& state) {
    if (state.debug_view == DebugView::field) return draw_quad(use_program(raw_field_), level().board());
    if (state.debug_view != DebugView::colliders) {
        copy_background();
        draw_ice(state);
        draw_bodies(state);
        draw_sdf(use_program(wall_), render_data_->geometry.walls);
    }
    primitives_.add_debug_geometry(state, level().spacing, pixel_size_);
    flush_primitives();
}

void BoardRenderer::flush_primitives() {
    if (primitives_.all().empty()) return;
    use_program(primitive_).set("pixel", pixel_size_);
    primitive_quads_.draw(std::as_bytes(primitives_.all()));
    primitives_.clear();
    glBindVertexArray(quad_.get());
}

void BoardRenderer::draw_game(const RenderState& state) {
    const StaticGeometry& geometry = render_data_->geometry;
    draw_underlay(state);
    draw_sdf(use_program(shadow_), geometry.walls);
    for (std::size_t i = 0; i < state.bodies.size(); ++i) {
        if (!state.machine_state.bodies[i].is_removed())
            draw_sdf(shadow_, geometry.bodies[i], state.bodies[i]);
    }
    for (std::size_t i = 0; i < state.ice.size(); ++i)
        draw_sdf(shadow_, render_data_->ice[i].sdf, state.ice[i].pose_before(state.lag));
    copy_background();
    primitives_.add_bubble_fills(level(), state, true);
    flush_primitives();
    paths_.begin(to_clip_, pixel_size_);
    if (state.flood) {
        draw_flood();
    } else if (display_.vector_style) {
        draw_layers();
    } else {
        draw_liquid();
    }
    if (state.ghost_opacity > 0) draw_ghost(state);
    primitives_.add_bubbles(level(), state);
    primitives_.add_fx_particles(state, false);
    flush_primitives();
    draw_zones(state);
    draw_goals(state, 1);
    draw_ice(state);
    draw_bodies(state);
    draw_sdf(use_program(wall_), geometry.walls);
    if (render_data_->glow)
        draw_quad(use_program(glow_)
                      .set("glow", render_data_->glow->texture, 0)
                      .set("glow_map_size", render_data_->glow->extent),
                  level().board().expanded(geometry.style_scale));
    draw_machine_parts(level(), state, primitives_);
    geometry.wiring.draw_badges(level(), state, primitives_);
    draw_overlay(state);
    draw_stars(state);
}

void BoardRenderer::draw_underlay(const RenderState& state) {
    render_data_->geometry.wiring.draw_wires(state, primitives_);
    draw_machine_guides(level(), state, primitives_);
    flush_primitives();
    use_program(drain_);
    for (const SdfTexture& drain : render_data_->geometry.drains) draw_sdf(drain_, drain);
}

void BoardRenderer::draw_overlay(const RenderState& state) {
    primitives_.add_freeze_dials(state, render_data_->geometry.style_scale);

    if (!display_.reduced_motion) primitives_.add_fx_particles(state, true);
    flush_primitives();
}

void BoardRenderer::copy_background() {
    glActiveTexture(GL_TEXTURE0 + background_unit);
    if (!background_ || background_->size() != size_) background_.emplace(size_, gfx::rgb8);
    background_->copy_from_framebuffer();
}

void BoardRenderer::draw_ghost(const RenderState& state) {
    paths_.stroke(trace_ghost(level(), state), {gfx::faded(palette::frost, 0.55f * state.ghost_opacity),
                                                0.09f * render_data_->geometry.style_scale});
    glBindVertexArray(quad_.get());
}

void BoardRenderer::draw_flood() const {
    render_data_->bind_ink(use_program(flood_), 3);
    flood_.set("background", *background_, background_unit)
        .set("overhang", std::min(0.8f * level().flood->cell_size, 1.4f * render_data_->field.ball_radius()));
    draw_quad(flood_, level().board().expanded(render_data_->geometry.style_scale / 4));
}

void BoardRenderer::draw_layers() {
    const auto fill = [&](const geometry::Outline& outline, physics::MaterialId material_id,
                          gfx::Colour colour) {
        paths_.fill(outline, [&] {
            glBindVertexArray(quad_.get());
            draw_quad(layer_.use().set("paint", colour).set("material_id", static_cast<float>(material_id)),
                      geometry::bounds_of(outline).expanded(pixel_size_));
        });
    };
    use_program(paths_.program()).set("clips_at_solids", 1.0f);
    render_data_->bind_looks(use_program(layer_)).set("background", *background_, background_unit);
    for (const LiquidLayer& layer : render_data_->layers) {
        fill(layer.outline, layer.material_id, layer.colour);
        for (const LiquidLayer::Patch& patch : layer.patches) {
            fill(patch.outline, layer.material_id, patch.colour);
            paths_.stroke(patch.outline, {patch.colour, 0});
        }
        paths_.stroke(layer.outline, {layer.line_colour(), 0.5f * level().spacing, light_});
    }
    paths_.program().use().set("clips_at_solids", 0.0f);
    glBindVertexArray(quad_.get());
}

void BoardRenderer::draw_liquid() const {
    const gfx::Program& program = use_program(render_data_->material_map_texture ? liquid_ : water_);
    render_data_->bind_looks(program).set("background", *background_, background_unit);
    if (render_data_->material_map_texture)
        program.set("material_map", *render_data_->material_map_texture, 3);
    draw_quad(program, level().board().expanded(render_data_->geometry.style_scale / 4));
}

void BoardRenderer::draw_solid_distances(const RenderState& state) {
    const gfx::Framebuffer framebuffer = render_data_->solid_distances.framebuffer();
    framebuffer.bind();
    to_clip_ = glm::ortho(0.0f, level().size.x, 0.0f, level().size.y);
    use_program(solids_).set("solids", blank_texture_,
                             2);  // WebGL forbids sampling the current render target.

    // Erase the bodies' old positions by drawing only the walls there again.
    glDisable(GL_BLEND);
    glEnable(GL_SCISSOR_TEST);
    for (const Aabb& dirty : render_data_->dirty_solid_regions) {
        const Aabb within = dirty.intersection(level().board());
        if (within.empty()) continue;
        const gfx::Pixels low = within.low / level().size * Vec2(framebuffer.size);
        const gfx::Pixels high = within.high / level().size * Vec2(framebuffer.size) + 1.0f;
        glScissor(low.x, low.y, high.x - low.x, high.y - low.y);
        draw_sdf(solids_, render_data_->geometry.walls);
    }
    glDisable(GL_SCISSOR_TEST);
    glEnable(GL_BLEND);

    render_data_->dirty_solid_regions.clear();
    // The minimum of the distances gives the union of the shapes.
    glBlendEquation(GL_MIN);
    for (std::size_t i = 0; i < state.bodies.size(); ++i) {
        if (!state.machine_state.bodies[i].is_removed())
            draw_sdf(solids_, render_data_->geometry.bodies[i], state.bodies[i]);
        render_data_->dirty_solid_regions.push_back(
            state.bodies[i].to_world(render_data_->geometry.bodies[i].box));
    }
    for (std::size_t i = 0; i < state.ice.size(); ++i) {
        const Pose pose = state.ice[i].pose_before(state.lag);
        draw_sdf(solids_, render_data_->ice[i].sdf, pose);
        render_data_->dirty_solid_regions.push_back(pose.to_world(render_data_->ice[i].sdf.box));
    }
    glBlendEquation(GL_FUNC_ADD);
}

const gfx::Program& BoardRenderer::use_program(const gfx::Program& program) const {
    const surface::Field& field = render_data_->field;
    return program.use()
        .set("to_clip", to_clip_)
        .set("board_size", level().size)
        .set("style_scale", render_data_->geometry.style_scale)
        .set("light", light_)
        .set("back_tint", theme_tint(level().theme).back)
        .set("wall_tint", theme_tint(level().theme).walls)
        .set("seconds", seconds_)
        .set("top_down", level().view == level::View::top ? 1.0f : 0.0f)
        .set("field", for_view3d_ ? blank_texture_ : render_data_->field_texture, 1)
        .set("field_texel", field.texel_size())
        .set("field_threshold", surface::Field::threshold / surface::Field::max_amount)
        .set("metaball_radius", field.ball_radius())
        .set("overhang", field.overhang())
        .set("patterns", display_.patterns ? 1.0f : 0.0f)
        .set("wet_map", render_data_->wetness ? render_data_->wetness->texture : blank_texture_, 4)
        .set("wet_map_size", render_data_->wetness ? render_data_->wetness->extent : level().size)
        .set("solids", render_data_->solid_distances.texture(), 2);
}

}  // namespace slosh::render

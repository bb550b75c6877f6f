// This file sets the drawing order, and the state that all of the board's shaders share.

#include "render/board/board_renderer.h"

#include "render/board/board_style.h"
#include "render/board/hand_drawing.h"
#include "render/board/machine_drawing.h"
#include "render/effects/gas_sprites.h"
#include "slosh/render/scenery/place.h"

#include <fmt/format.h>
#include <glm/gtc/matrix_transform.hpp>

namespace slosh::render {
namespace {

constexpr std::uint32_t blank_texel = 0;
constexpr Vec2 screen_light_direction{-0.35f, 0.937f};  // It points towards the light.

}  // namespace

BoardRenderer::BoardRenderer(const std::filesystem::path& data_dir, PictureCache& pictures)
    : data_dir_(data_dir),
      pictures_(pictures),
      blank_texture_(gfx::Pixels(1), gfx::rgba8, &blank_texel),
      paths_(data_dir) {}

const gfx::Program& BoardRenderer::program_for(Shape shape, std::string_view name, std::string_view defines) {
    constexpr std::array vertex_shaders{"quad.vert", "mesh.vert", "board/capsule.vert"};
    const std::string key = std::string(name).append(defines);
    if (const auto found = programs_.find(key); found != programs_.end()) return found->second;
    return programs_
        .try_emplace(key, data_dir_ / "shaders", vertex_shaders.at(static_cast<std::size_t>(shape)),
                     fmt::format("{}.frag", name), defines)
        .first->second;
}

const gfx::Program& BoardRenderer::use(Shape shape, std::string_view name, std::string_view defines) {
    if (shape == Shape::quad) glBindVertexArray(quad_.get());
    return set_shared_uniforms(program_for(shape, name, defines));
}

const gfx::Program& BoardRenderer::set_shared_uniforms(const gfx::Program& program) const {
    const LevelRenderData& data = *render_data_;
    program.use()
        .set("to_clip", view_.to_clip)
        .set("board_size", level().size)
        .set("style_scale", style_scale())
        .set("light", light_)
        .set("back_brightness", back_brightness(level()))
        .set("is_pale", data.geometry.paleness)
        .set("seconds", seconds_)
        .set("top_down", level().view == level::View::top ? 1.0f : 0.0f)
        .set("patterns", display_.patterns ? 1.0f : 0.0f)
        .set("field_threshold", surface::Field::threshold / surface::Field::max_amount);
    // WebGL forbids a program to have its own target as a texture.
    if (for_view3d_ || is_baking_) return program.set("field", blank_texture_, field_unit);

    const LiquidWindow& liquid = *data.liquid;
    const surface::Field& field = liquid.field;
    const float field_size = field.texel_size() * static_cast<float>(field.side());
    return data.walls.bind(program, walls_unit)
        .set("field", liquid.field_texture, field_unit)
        .set("field_mapping", glm::vec4(liquid.area.low, Vec2(1 / field_size)))
        .set("field_texel", field.texel_size())
        .set("metaball_radius", field.ball_radius())
        .set("overhang", field.overhang())
        .set("solids", liquid.solid_distances.texture(), solids_unit)
        .set("solids_mapping", glm::vec4(liquid.area.low, 1.0f / liquid.area.size()))
        .set("back", data.back->target().texture(), back_unit)
        .set("back_mapping", data.back->mapping())
        .set("wet_map", data.wetness ? data.wetness->texture : blank_texture_, wet_unit)
        .set("wet_map_size", data.wetness ? data.wetness->extent : level().size);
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

void BoardRenderer::set_camera(const BoardView& view) {
    view_ = view;
    // The light stays fixed on the screen while a tank turns. A tray is upright, or turned by a quarter.
    const Vec2 across = glm::normalize(Vec2(view.to_clip[0]) * Vec2(size_));
    const bool is_tray = level().view == level::View::top;
    const Vec2 level_axis = is_tray && across.y > std::abs(across.x) ? Vec2(0, 1) : Vec2(1, 0);
    upright_ = level_axis * Vec2(1, -1);
    level_light_ = Pose{Vec2(0), level_axis}.to_local(screen_light_direction);
    light_ = is_tray ? level_light_ : Pose{Vec2(0), across}.to_local(screen_light_direction);
}

void BoardRenderer::draw_back_plane(LevelRenderData& render_data, const RenderState& state,
                                    const DisplayOptions& display) {
    const gfx::Framebuffer framebuffer = render_data.view3d->back_plane.framebuffer();
    begin_frame(render_data, display, framebuffer, true);
    set_camera({glm::ortho(0.0f, level().size.x, 0.0f, level().size.y), Layout(framebuffer.size), level()});
    seconds_ = render_data.view3d->seconds();
    if (!render_data.view3d->scenery) bake_scenery_for_3d();
    framebuffer.bind();
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    draw_live_decor(state, DecorLayer::back);
    render_data.geometry.wiring.draw_wires(state, shows_all_logic(), primitives_);
    draw_machine_guides(level(), state, primitives_);
    flush_primitives();
    draw_plain_drains(level().board());
    draw_other_drains(state);
    draw_zones(state);
    draw_goal_lines(state);
}

void BoardRenderer::draw_view3d_overlay(LevelRenderData& render_data, const RenderState& state,
                                        const Camera3d& camera, const Layout& layout,
                                        const DisplayOptions& display, const gfx::Framebuffer& framebuffer) {
    const BoardDepth& board_depth = render_data.view3d->world.board_depth();
    begin_frame(render_data, display, framebuffer, true);
    set_camera({camera.plane_to_clip(board_depth.overlay_z()), layout, level()});
    seconds_ = render_data.view3d->seconds();
    draw_fixtures(state);
    draw_characters(state);
    if (state.ghost_opacity > 0) draw_ghost(state);
    add_gas_sprites(state, upright_, sprites_);
    flush_sprites(view_.in_world);
    primitives_.add_bubble_fills(level(), state, false);
    primitives_.add_bubbles(level(), state);
    primitives_.add_fx_particles(state, false);
    flush_primitives();

    set_camera({camera.plane_to_clip(board_depth.wall_depth), layout, level()});
    if (level().view == level::View::side) draw_goal_lines(state);
    draw_live_decor(state, DecorLayer::on_bodies);
    draw_live_decor(state, DecorLayer::front);
    render_data.geometry.wiring.draw_badges(level(), state, shows_all_logic(), primitives_);
    draw_buttons(state);
    draw_overlay(state);
}

void BoardRenderer::draw(LevelRenderData& render_data, const RenderState& state, const BoardView& view,
                         const DisplayOptions& display, const gfx::Framebuffer& framebuffer) {
    begin_frame(render_data, display, framebuffer, false);
    set_camera(view);
    seconds_ = state.seconds();
    bake_back();
    draw_solid_distances(state);
    set_camera(view);
    framebuffer.bind();
    draw_surroundings(state.flood && state.debug_view == DebugView::game ? level().board()
                                                                         : render_data.liquid->area);
    if (state.debug_view == DebugView::game) {
        draw_game(state);
    } else {
        draw_debug(state);
    }
}

void BoardRenderer::draw_debug(const RenderState& state) {
    draw_floor(state, true);
    // The debug colours need a dark and plain ground.
    draw_quad(use(Shape::quad, "scenery/patch", "#define WHOLE_QUAD").set("tint", gfx::rgb(0x101C2E, 0.92f)),
              view_.in_world);
    if (state.debug_view == DebugView::field)
        return draw_quad(use(Shape::quad, "liquid/raw_field"), render_data_->liquid->area);
    if (state.debug_view != DebugView::colliders) {
        draw_ice(state);
        draw_sand();
        draw_bodies(state);
        draw_walls();
    }
    primitives_.add_debug_geometry(state, level().spacing, view_.pixel_size);
    flush_primitives();
}

void BoardRenderer::draw_game(const RenderState& state) {
    const StaticGeometry& geometry = render_data_->geometry;
    if (state.flood) {
        draw_flood();
    } else {
        draw_floor(state, display_.vector_style);
    }
    draw_live_decor(state, DecorLayer::back);
    draw_other_drains(state);
    draw_shadows();
    primitives_.add_bubble_fills(level(), state, true);
    flush_primitives();
    if (!state.flood && display_.vector_style) draw_layers();
    if (!state.flood && !display_.vector_style) draw_liquid();
    geometry.wiring.draw_wires(state, shows_all_logic(), primitives_);
    draw_machine_guides(level(), state, primitives_);
    flush_primitives("#define SUBMERGED");
    if (state.ghost_opacity > 0) draw_ghost(state);
    add_gas_sprites(state, Vec2(light_.y, -light_.x), sprites_);
    flush_sprites(view_.visible);
    primitives_.add_bubbles(level(), state);
    primitives_.add_fx_particles(state, false);
    flush_primitives();
    draw_sand();
    draw_zones(state);
    draw_goal_lines(state);
    draw_fixtures(state);
    draw_ice(state);
    draw_bodies(state);
    draw_live_decor(state, DecorLayer::on_bodies);
    draw_walls();
    draw_characters(state);
    if (const auto& glow = render_data_->glow; glow && !glow->bounds.empty())
        draw_quad(use(Shape::quad, "board/glow")
                      .set("glow", glow->texture, own_unit)
                      .set("glow_map_size", glow->extent),
                  glow->bounds.expanded(style_scale()).intersection(level().board().expanded(style_scale())));
    draw_machine_parts(level(), state, primitives_);
    flush_primitives();
    draw_live_decor(state, DecorLayer::front);
    geometry.wiring.draw_badges(level(), state, shows_all_logic(), primitives_);
    draw_buttons(state);
    draw_overlay(state);
    draw_stars(state);
}

void BoardRenderer::draw_sand() {
    if (!render_data_->sand) return;
    render_data_->sand->bind(use(Shape::mesh, "board/sand"), walls_unit);
    render_data_->sand->wall_cells().draw();

    // A drain shows faintly through the sand, so that the player does not dig into it blindly.
    for (const auto& [index, sdf] : render_data_->geometry.drains) {
        const gfx::Program& program = use(Shape::quad, "board/drain", "#define BURIED");
        render_data_->sand->bind(program, walls_unit).set("is_open", 1.0f);
        draw_sdf(program.set("warning", glm::vec3(display_colour(level().drains[index], level()))), sdf);
    }
}

void BoardRenderer::draw_walls() {
    use(Shape::mesh, "board/wall");
    render_data_->walls.wall_cells().draw();
}

void BoardRenderer::draw_overlay(const RenderState& state) {
    draw_hands(level(), state, primitives_);
    primitives_.add_freeze_dials(state, style_scale());
    if (!display_.reduced_motion) primitives_.add_fx_particles(state, true);
    flush_primitives();
}

void BoardRenderer::flush_primitives(std::string_view defines) {
    if (primitives_.all().empty()) return;
    use(Shape::capsules, "board/capsule", defines).set("pixel", view_.pixel_size);
    primitive_quads_.draw(std::as_bytes(primitives_.all()));
    primitives_.clear();
}

void BoardRenderer::draw_cells(CellMap::KindSet kinds) {
    triangles_.set(render_data_->liquid->cells.triangulate(kinds, view_.visible));
    triangles_.draw();
}

}  // namespace slosh::render

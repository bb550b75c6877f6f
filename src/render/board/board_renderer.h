#pragma once

#include "render/board/primitive_batch.h"
#include "render/level_render_data.h"
#include "render/scenery/decor_view.h"
#include "render/scenery/picture_cache.h"
#include "slosh/gfx/path_renderer.h"

#include <map>

namespace slosh::render {

/// Draws the place, the board and everything on it. Each element has one small shader, which runs only
/// where the element can show: on a quad round it, or on the cells of a CellMap.
class BoardRenderer {
public:
    BoardRenderer(const std::filesystem::path& data_dir, PictureCache& pictures);

    /// Draws what lies behind the menus.
    void draw_backdrop(const gfx::Framebuffer& framebuffer);

    /// Draws a theme's place from the ground up to `height`, which is in style scales.
    void draw_landscape(const gfx::Framebuffer& framebuffer, level::Theme theme, float height);

    void draw(LevelRenderData& render_data, const RenderState& state, const BoardView& view,
              const DisplayOptions& display, const gfx::Framebuffer& framebuffer);

    /// These draw the flat parts of the 3D view: the board's back plane, and the overlay in front of the
    /// ray-marched image.
    void draw_back_plane(LevelRenderData& render_data, const RenderState& state,
                         const DisplayOptions& display);
    void draw_view3d_overlay(LevelRenderData& render_data, const RenderState& state, const Camera3d& camera,
                             const Layout& layout, const DisplayOptions& display,
                             const gfx::Framebuffer& framebuffer);

private:
    /// The texture units. The first is for an element's own texture.
    enum Unit : std::uint8_t {
        own_unit,
        field_unit,
        solids_unit,
        liquid_unit,
        wet_unit,
        back_unit,
        walls_unit,
        picture_unit
    };

    /// What a program is drawn on.
    enum class Shape : std::uint8_t { quad, mesh, capsules };

    /// A place, and the board that stands in it. Lengths are in metres.
    struct PlaceView {
        level::Theme theme;
        bool is_table;
        Vec2 board_size;
        float style_scale;
        float pixel_size;
    };

    const level::Level& level() const { return render_data_->geometry.level; }
    float style_scale() const { return render_data_->geometry.style_scale; }

    /// Colours alone do not tell a colour-blind player what works what.
    bool shows_all_logic() const { return display_.all_logic || display_.patterns; }

    /// Returns the time for motion that is only decoration.
    float idle_seconds() const { return display_.reduced_motion ? 0 : seconds_; }

    /// Returns a program, and compiles it on first use. `name` is the fragment shader's.
    const gfx::Program& program_for(Shape shape, std::string_view name, std::string_view defines = "");

    /// Also makes the program current, and sets all the uniforms that the board's shaders share.
    const gfx::Program& use(Shape shape, std::string_view name, std::string_view defines = "");
    const gfx::Program& set_shared_uniforms(const gfx::Program& program) const;

    void begin_frame(LevelRenderData& render_data, const DisplayOptions& display,
                     const gfx::Framebuffer& framebuffer, bool for_view3d);
    void set_camera(const BoardView& view);
    void draw_game(const RenderState& state);
    void draw_debug(const RenderState& state);
    void draw_sand();
    void draw_walls();
    void draw_overlay(const RenderState& state);
    void flush_primitives(std::string_view defines = "");
    void draw_cells(CellMap::KindSet kinds);

    // These are in board_renderer_back.cpp.
    void bake_back();
    void draw_solid_distances(const RenderState& state);
    void bake_scenery_for_3d();
    void draw_surroundings(const Aabb& hole);
    void draw_floor(const RenderState& state, bool under_deep_liquid);
    void draw_shadows();
    void draw_plain_drains(const Aabb& area);

    // These are in board_renderer_scenery.cpp.
    void draw_place(const PlaceView& view, const Aabb& box);
    gfx::GpuImage tile_of(const SolidStyle& style);
    const gfx::Program& set_material(const gfx::Program& program, const SolidStyle& style,
                                     const gfx::Texture& tile) const;
    void bake_scenery(const Aabb& box);
    void bake_piece(const SolidPiece& piece, const Aabb& box);
    float shadow_strength() const;
    void draw_one_decor(std::size_t index, const DecorView& view, const Aabb& area);
    void draw_live_decor(const RenderState& state, DecorLayer layer);
    void flush_sprites(const Aabb& area, float submerged = 0);
    void draw_fixtures(const RenderState& state);
    void draw_characters(const RenderState& state);

    // These are in board_renderer_liquid.cpp.
    void draw_liquid();
    void draw_flood();
    void draw_layers();
    void draw_ghost(const RenderState& state);

    // These are in board_renderer_elements.cpp.
    void draw_other_drains(const RenderState& state);
    void draw_buttons(const RenderState& state);
    void draw_zones(const RenderState& state);
    void draw_ice(const RenderState& state);
    void draw_stars(const RenderState& state);
    void draw_goal_glows(const Aabb& area);
    void draw_goal_lines(const RenderState& state);
    void draw_bodies(const RenderState& state);

    std::filesystem::path data_dir_;
    std::map<std::string, gfx::Program> programs_;
    gfx::Handle quad_ = gfx::make_vertex_array();
    gfx::Triangles triangles_;
    PictureCache& pictures_;
    std::optional<gfx::RenderTarget> backdrop_;
    gfx::Texture blank_texture_;  ///< It stands in for a texture that is missing, or is being drawn to.
    gfx::InstancedQuads primitive_quads_{4, 4, 2};
    PrimitiveBatch primitives_;
    Sprites sprites_;
    gfx::PathRenderer paths_;

    // These fields describe the frame that is being drawn.
    LevelRenderData* render_data_ = nullptr;
    DisplayOptions display_;
    bool for_view3d_ = false;
    bool is_baking_ = false;
    gfx::Pixels size_{0};
    BoardView view_;
    float seconds_ = 0;
    Vec2 light_{0};        ///< The direction to the light, in board space.
    Vec2 level_light_{0};  ///< The same for a board that is level.
    Vec2 upright_{1, 0};   ///< The x axis of a picture that is upright while the board is level.
};

}  // namespace slosh::render

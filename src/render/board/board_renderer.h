#pragma once

#include "render/board/primitive_batch.h"
#include "render/level_render_data.h"
#include "slosh/gfx/path_renderer.h"

#include <list>
#include <map>

namespace slosh::render {

/// Draws the backdrop, the board and everything on it. Each element has one small shader, which runs only
/// where the element can show: on a quad round it, or on the cells of a CellMap.
class BoardRenderer {
public:
    explicit BoardRenderer(const std::filesystem::path& data_dir);

    void draw_backdrop(const gfx::Framebuffer& framebuffer, level::Theme theme = level::Theme::waterworks);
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
        walls_unit
    };

    /// What a program is drawn on.
    enum class Shape : std::uint8_t { quad, mesh, capsules };

    /// A theme's picture, fitted to a window.
    struct Backdrop {
        level::Theme theme;
        gfx::RenderTarget target;
    };

    const level::Level& level() const { return render_data_->geometry.level; }
    float style_scale() const { return render_data_->geometry.style_scale; }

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
    void bake_backdrop(const Backdrop& backdrop);
    void draw_board_shadow();
    bool has_baked_shadows() const;
    void draw_wall_shadows();
    void draw_floor(const RenderState& state, bool under_deep_liquid);
    void draw_shadows();
    void draw_plain_drains(const Aabb& area);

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
    void draw_goals(const RenderState& state, float glow);
    void draw_bodies(const RenderState& state);

    std::filesystem::path data_dir_;
    std::map<std::string, gfx::Program> programs_;
    gfx::Handle quad_ = gfx::make_vertex_array();
    gfx::Triangles triangles_;
    /// Each texture is loaded on first use.
    std::array<std::optional<gfx::Texture>, level::theme_names.size()> backdrop_pictures_;
    std::list<Backdrop> backdrops_;  ///< The last one used is first.
    gfx::Texture blank_texture_;     ///< It stands in for a texture that is missing, or is being drawn to.
    gfx::InstancedQuads primitive_quads_{4, 4, 2};
    PrimitiveBatch primitives_;
    gfx::PathRenderer paths_;

    // These fields describe the frame that is being drawn.
    LevelRenderData* render_data_ = nullptr;
    DisplayOptions display_;
    bool for_view3d_ = false;
    gfx::Pixels size_{0};
    BoardView view_;
    float seconds_ = 0;
    Vec2 light_{0};        ///< The direction to the light, in board space.
    Vec2 level_light_{0};  ///< The same for a board that is level.
};

}  // namespace slosh::render

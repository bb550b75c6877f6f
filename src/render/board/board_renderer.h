#pragma once

#include "render/board/primitive_batch.h"
#include "render/level_render_data.h"
#include "slosh/gfx/path_renderer.h"

#include <map>

namespace slosh::render {

/// Draws the backdrop, the board and everything on it. Each element is one quad with one small shader.
class BoardRenderer {
public:
    explicit BoardRenderer(const std::filesystem::path& data_dir);

    void draw_backdrop(const gfx::Framebuffer& framebuffer, level::Theme theme = level::Theme::waterworks);
    void draw(LevelRenderData& render_data, const RenderState& state, const Layout& layout,
              const glm::mat4& to_clip, const DisplayOptions& display, const gfx::Framebuffer& framebuffer);

    /// These draw the flat parts of the 3D view: the board's back plane, and the overlay in front of the
    /// ray-marched image.
    void draw_back_plane(LevelRenderData& render_data, const RenderState& state,
                         const DisplayOptions& display);
    void draw_view3d_overlay(LevelRenderData& render_data, const RenderState& state, const Camera3d& camera,
                             const Layout& layout, const DisplayOptions& display,
                             const gfx::Framebuffer& framebuffer);

private:
    static constexpr int background_unit = 5;

    const level::Level& level() const { return render_data_->geometry.level; }

    void begin_frame(LevelRenderData& render_data, const DisplayOptions& display,
                     const gfx::Framebuffer& framebuffer, bool for_view3d);
    void set_camera(const glm::mat4& to_clip, const Layout& layout);
    void draw_underlay(const RenderState& state);
    void draw_overlay(const RenderState& state);

    void draw_solid_distances(const RenderState& state);
    void draw_game(const RenderState& state);
    void draw_debug(const RenderState& state);
    void draw_zones(const RenderState& state) const;
    void copy_background();
    void draw_liquid() const;
    void draw_flood() const;
    void draw_layers();
    void draw_ice(const RenderState& state) const;
    void draw_ghost(const RenderState& state);
    void draw_stars(const RenderState& state) const;
    void flush_primitives();
    void draw_goals(const RenderState& state, float glow) const;
    void draw_bodies(const RenderState& state) const;

    /// Makes the program current, and sets all the uniforms that the board's shaders share.
    const gfx::Program& use_program(const gfx::Program& program) const;

    gfx::Handle quad_ = gfx::make_vertex_array();
    std::filesystem::path backdrop_dir_;
    /// Each texture is loaded on first use.
    std::array<std::optional<gfx::Texture>, level::theme_names.size()> backdrop_textures_;
    gfx::Texture blank_texture_;  ///< It stands in for a missing wetness map or field.
    std::filesystem::path shader_folder_;
    mutable std::map<const level::ZoneDef*, gfx::Program> zone_programs_;  ///< Each is compiled on first use.
    gfx::Program backdrop_, solids_, floor_, drain_, shadow_, water_, liquid_, goal_, body_, wall_, overlay_,
        glow_, layer_, ice_, flood_, raw_field_, primitive_;
    gfx::InstancedQuads primitive_quads_{4, 4, 2};
    PrimitiveBatch primitives_;
    gfx::PathRenderer paths_;
    std::optional<gfx::Texture>
        background_;  ///< A copy of everything drawn before the liquid, for refraction.

    // These fields describe the frame that is being drawn.
    LevelRenderData* render_data_ = nullptr;
    DisplayOptions display_;
    bool for_view3d_ = false;
    gfx::Pixels size_{0};
    glm::mat4 to_clip_{1};
    float seconds_ = 0;
    float pixel_size_ = 0;  ///< In metres.
    Vec2 light_{0};         ///< The direction to the light, in board space.
};

}  // namespace slosh::render

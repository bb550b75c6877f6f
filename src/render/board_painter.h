#pragma once

#include "marks.h"
#include "paths.h"
#include "tableau.h"

namespace slosh {

/// Draws the backdrop, the board and everything on it. Each element is one quad with one small shader.
class BoardPainter {
public:
    explicit BoardPainter(const std::filesystem::path& data);

    void draw_backdrop(const gl::Surface& surface, Theme theme = Theme::waterworks);
    void draw(Tableau& board, const Moment& moment, const Layout& layout, const glm::mat4& to_clip,
              const Manner& manner, const gl::Surface& surface);

    /// These draw the flat parts of the 3D view: the board's back plane, and the overlay in front of the
    /// ray-marched image.
    void draw_mural(Tableau& board, const Moment& moment, const Manner& manner);
    void draw_over_diorama(Tableau& board, const Moment& moment, const Eye& eye, const Layout& layout,
                           const Manner& manner, const gl::Surface& surface);

private:
    static constexpr int behind_unit = 5;

    const Level& level() const { return board_->scenery.level; }

    void take_up(Tableau& board, const Manner& manner, const gl::Surface& surface, bool for_diorama);
    void look_by(const glm::mat4& to_clip, const Layout& layout);
    void draw_underlay(const Moment& moment);
    void draw_overlay(const Moment& moment);

    void draw_solid_distances(const Moment& moment);
    void draw_game(const Moment& moment);
    void draw_debug(const Moment& moment);
    void draw_zones(const Moment& moment) const;
    void remember_behind();
    void draw_liquid() const;
    void draw_flood() const;
    void draw_layers();
    void draw_ice(const Moment& moment) const;
    void draw_ghost(const Moment& moment);
    void draw_stars(const Moment& moment) const;
    void flush_marks();
    void draw_goals(const Moment& moment, float glow) const;
    void draw_bodies(const Moment& moment) const;

    /// Makes the program current, and sets all the uniforms that the board's shaders share.
    const gl::Program& begin(const gl::Program& program) const;

    gl::Name quad_ = gl::make_vertex_array();
    std::filesystem::path backdrops_;
    /// Each texture is loaded on first use.
    std::array<std::optional<gl::Texture>, theme_names.size()>
        backdrop_pictures_;
    gl::Texture dry_;        ///< It stands in for a missing wetness map or field.
    gl::Program backdrop_, solids_, floor_, drain_, shadow_, water_, liquid_, goal_, body_, wall_, zone_,
        glow_, layer_, ice_, flood_, raw_field_, mark_;
    gl::Instances mark_instances_{4, 4, 2};
    Marks marks_;
    Paths paths_;
    std::optional<gl::Texture> behind_;  ///< A copy of everything drawn before the liquid, for refraction.

    // These fields describe the frame that is being drawn.
    Tableau* board_ = nullptr;
    Manner manner_;
    bool for_diorama_ = false;
    Pixels size_{0};
    glm::mat4 to_clip_{1};
    float seconds_ = 0;
    float pixel_ = 0;  ///< In metres.
    Vec2 light_{0};    ///< The direction to the light, in board space.
};

}  // namespace slosh

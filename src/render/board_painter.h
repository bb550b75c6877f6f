#pragma once

#include "marks.h"
#include "scenery.h"
#include "slosh/field/field.h"
#include "slosh/render/camera.h"
#include "slosh/render/moment.h"

#include <optional>

namespace slosh {

/// Draws the backdrop, the board and all that is on it. Each thing is one quad and one small shader.
class BoardPainter {
public:
    explicit BoardPainter(const std::filesystem::path& data);

    void show(const Simulation& simulation);
    /// Brings the field and its texture up to date.
    void splat(const Moment& moment);
    void draw(const Moment& moment, const Layout& layout, const gl::Surface& surface);

    const Level& level() const { return board_->scenery.level; }

private:
    struct Board {
        Scenery scenery;
        Field field;
        std::uint64_t splatted = 0;
        gl::Texture field_texture;
        std::optional<gl::Texture> tints_texture;
        gl::Target solids;  ///< The distance to the nearest wall or body, over the whole board.
        std::vector<Box> stale_solids;

        explicit Board(const Simulation& simulation);
    };

    void draw_solid_distances(const Moment& moment);
    void draw_game(const Moment& moment);
    void draw_debug(const Moment& moment);
    void draw_zones(const Moment& moment) const;
    void draw_liquid() const;
    void draw_stars(const Moment& moment) const;
    void flush_marks();
    void draw_goals(const Moment& moment) const;
    void draw_bodies(const Moment& moment) const;

    /// Puts the program in use, with all that any of the board's shaders may ask for.
    const gl::Program& begin(const gl::Program& program) const;

    gl::Name quad_ = gl::make_vertex_array();
    gl::Texture backdrop_picture_;
    gl::Program backdrop_, solids_, floor_, drain_, shadow_, water_, liquid_, goal_, body_, wall_, zone_,
        raw_field_;
    Marks marks_;
    std::unique_ptr<Board> board_;

    // Of the frame being drawn.
    glm::mat4 to_clip_{1};
    float seconds_ = 0;
    float pixel_ = 0;  ///< In metres.
    Vec2 light_{0};    ///< Towards the lamp, in the board's frame.
};

}  // namespace slosh

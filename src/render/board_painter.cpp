#include "board_painter.h"

#include "fittings.h"
#include "images.h"
#include "livery.h"

#include <glm/gtc/matrix_transform.hpp>

namespace slosh {
namespace {

constexpr std::uint32_t blank = 0;
constexpr Vec2 lamp{-0.35f, 0.937f};  // It points towards the light.

gl::Program board_program(const std::filesystem::path& data, const std::string& name) {
    return {data / "shaders", "quad.vert", name + ".frag"};
}

// The light stays fixed on the screen while a tank turns.
Vec2 light_on(const glm::mat4& to_clip, const Layout& layout, View view) {
    const Vec2 across = glm::normalize(Vec2(to_clip[0]) * layout.window);
    return view == View::side ? Pose{Vec2(0), across}.to_local(lamp) : lamp;
}

}  // namespace

BoardPainter::BoardPainter(const std::filesystem::path& data)
    : backdrops_(data / "assets" / "backdrops"),
      dry_(Pixels(1), gl::rgba_bytes, &blank),
      backdrop_(board_program(data, "backdrop")),
      solids_(board_program(data, "solids")),
      floor_(board_program(data, "floor")),
      drain_(board_program(data, "drain")),
      shadow_(board_program(data, "shadow")),
      water_(data / "shaders", "quad.vert", "liquid.frag", "#define CLEAR_WATER"),
      liquid_(board_program(data, "liquid")),
      goal_(board_program(data, "goal")),
      body_(board_program(data, "body")),
      wall_(board_program(data, "wall")),
      zone_(board_program(data, "zone")),
      glow_(board_program(data, "glow")),
      layer_(board_program(data, "layer")),
      ice_(board_program(data, "ice")),
      flood_(board_program(data, "flood")),
      raw_field_(board_program(data, "raw_field")),
      mark_(data / "shaders", "mark.vert", "mark.frag"),
      paths_(data) {}

void BoardPainter::draw_backdrop(const gl::Surface& surface, Theme theme) {
    std::optional<gl::Texture>& picture = backdrop_pictures_.at(static_cast<std::size_t>(theme));
    if (!picture)
        picture.emplace(load_texture(
            backdrops_ / (std::string(theme_names.at(static_cast<std::size_t>(theme))) + ".png")));
    surface.bind();
    glBindVertexArray(quad_.get());
    glDisable(GL_BLEND);
    backdrop_.use()
        .set("to_clip", glm::mat4(1))
        .set("picture", *picture, 0)
        .set("window", Vec2(surface.size));
    draw_quad(backdrop_, {Vec2(-1), Vec2(1)});
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void BoardPainter::take_up(Tableau& board, const Manner& manner, const gl::Surface& surface,
                           bool for_diorama) {
    board_ = &board;
    manner_ = manner;
    size_ = surface.size;
    for_diorama_ = for_diorama;
    glBindVertexArray(quad_.get());
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void BoardPainter::look_by(const glm::mat4& to_clip, const Layout& layout) {
    to_clip_ = to_clip;
    light_ = light_on(to_clip, layout, level().view);
    const Vec2 middle = level().board().centre();
    pixel_ = 1 / glm::distance(to_window(to_clip_, middle, layout),
                               to_window(to_clip_, middle + Vec2(1, 0), layout));
}

void BoardPainter::draw_mural(Tableau& board, const Moment& moment, const Manner& manner) {
    const gl::Surface surface = board.diorama->mural.surface();
    take_up(board, manner, surface, true);
    look_by(glm::ortho(0.0f, level().size.x, 0.0f, level().size.y), Layout(surface.size));
    seconds_ = board.diorama->seconds();
    surface.bind();
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    draw_underlay(moment);
    draw_zones(moment);
    draw_goals(moment, 1);
    board.scenery.wiring.draw_badges(level(), moment, marks_);
    flush_marks();
}

void BoardPainter::draw_over_diorama(Tableau& board, const Moment& moment, const Eye& eye,
                                     const Layout& layout, const Manner& manner, const gl::Surface& surface) {
    const Cabinet& cabinet = board.diorama->world.cabinet();
    take_up(board, manner, surface, true);
    look_by(eye.plane_to_clip(cabinet.waterline()), layout);
    paths_.begin(to_clip_, pixel_);
    if (moment.ghost_opacity > 0) draw_ghost(moment);
    marks_.add_motes(moment, false);
    flush_marks();

    look_by(eye.plane_to_clip(cabinet.depth), layout);
    if (level().view == View::side) draw_goals(moment, 0.25f);
    draw_overlay(moment);
}

void BoardPainter::draw(Tableau& board, const Moment& moment, const Layout& layout, const glm::mat4& to_clip,
                        const Manner& manner, const gl::Surface& surface) {
    take_up(board, manner, surface, false);
    if (!board.stale_solids.empty() || !moment.ice.empty()) draw_solid_distances(moment);
    draw_backdrop(surface, level().theme);

    look_by(to_clip, layout);
    seconds_ = moment.seconds();
    const glm::vec3 glow =
        level().is_plain() ? glm::vec3(0.01f, 0.13f, 0.24f) : glm::vec3(0.04f, 0.05f, 0.06f);
    draw_quad(begin(floor_).set("glow_colour", moment.lens == Lens::game ? glow : glm::vec3(0)),
              level().board().grown(6 * board_->scenery.trim));
    if (moment.lens == Lens::game) {
        draw_game(moment);
    } else {
        draw_debug(moment);
    }
}

void BoardPainter::draw_debug(const Moment& moment) {
    if (moment.lens == Lens::field) return draw_quad(begin(raw_field_), level().board());
    if (moment.lens != Lens::colliders) {
        remember_behind();
        draw_ice(moment);
        draw_bodies(moment);
        draw_stamp(begin(wall_), board_->scenery.walls);
    }
    marks_.add_innards(moment, level().spacing, pixel_);
    flush_marks();
}

void BoardPainter::flush_marks() {
    if (marks_.all().empty()) return;
    begin(mark_).set("pixel", pixel_);
    mark_instances_.draw(std::as_bytes(marks_.all()));
    marks_.clear();
    glBindVertexArray(quad_.get());
}

void BoardPainter::draw_game(const Moment& moment) {
    const Scenery& scenery = board_->scenery;
    draw_underlay(moment);
    draw_stamp(begin(shadow_), scenery.walls);
    for (std::size_t i = 0; i < moment.bodies.size(); ++i) {
        if (!moment.wear.bodies[i].is_gone()) draw_stamp(shadow_, scenery.bodies[i], moment.bodies[i]);
    }
    for (std::size_t i = 0; i < moment.ice.size(); ++i)
        draw_stamp(shadow_, board_->ice[i].stamp, moment.ice[i].pose_before(moment.lag));
    remember_behind();
    paths_.begin(to_clip_, pixel_);
    if (moment.flood) {
        draw_flood();
    } else if (manner_.vectors) {
        draw_layers();
    } else {
        draw_liquid();
    }
    if (moment.ghost_opacity > 0) draw_ghost(moment);
    marks_.add_motes(moment, false);
    flush_marks();
    draw_zones(moment);
    draw_goals(moment, 1);
    draw_ice(moment);
    draw_bodies(moment);
    draw_stamp(begin(wall_), scenery.walls);
    if (board_->glow)
        draw_quad(begin(glow_).set("glow", board_->glow->texture, 0).set("glow_reach", board_->glow->reach),
                  level().board().grown(scenery.trim));
    draw_fittings(level(), moment, marks_);
    scenery.wiring.draw_badges(level(), moment, marks_);
    draw_overlay(moment);
    draw_stars(moment);
}

void BoardPainter::draw_underlay(const Moment& moment) {
    board_->scenery.wiring.draw_wires(moment, marks_);
    draw_guides(level(), moment, marks_);
    flush_marks();
    begin(drain_);
    for (const Stamp& drain : board_->scenery.drains) draw_stamp(drain_, drain);
}

void BoardPainter::draw_overlay(const Moment& moment) {
    marks_.add_chills(moment, board_->scenery.trim);

    if (!manner_.calm) marks_.add_motes(moment, true);
    flush_marks();
}

void BoardPainter::remember_behind() {
    glActiveTexture(GL_TEXTURE0 + behind_unit);
    if (!behind_ || behind_->size() != size_) behind_.emplace(size_, gl::rgb_bytes);
    behind_->copy_surface();
}

void BoardPainter::draw_ghost(const Moment& moment) {
    paths_.stroke(ghost_of(level(), moment),
                  {faded(palette::frost, 0.55f * moment.ghost_opacity), 0.09f * board_->scenery.trim});
    glBindVertexArray(quad_.get());
}

void BoardPainter::draw_flood() const {
    board_->lend_ink(begin(flood_), 3);
    flood_.set("behind", *behind_, behind_unit)
        .set("overhang", std::min(0.8f * level().flood->cell, 1.4f * board_->field.ball_radius()));
    draw_quad(flood_, level().board().grown(board_->scenery.trim / 4));
}

void BoardPainter::draw_layers() {
    const auto fill = [&](const Outline& outline, Kind kind, Colour colour) {
        paths_.fill(outline, [&] {
            glBindVertexArray(quad_.get());
            draw_quad(layer_.use().set("paint", colour).set("kind", static_cast<float>(kind)),
                      bounds_of(outline).grown(pixel_));
        });
    };
    begin(paths_.program()).set("of_liquid", 1.0f);
    begin(layer_).set("dyed", level().dyed ? 1.0f : 0.0f).set("behind", *behind_, behind_unit);
    for (const Layer& layer : board_->layers) {
        fill(layer.outline, layer.kind, layer.colour);
        for (const Layer::Patch& patch : layer.patches) {
            fill(patch.outline, layer.kind, patch.colour);
            paths_.stroke(patch.outline, {patch.colour, 0});
        }
        paths_.stroke(layer.outline, {layer.line_colour(), 0.5f * level().spacing, light_});
    }
    paths_.program().use().set("of_liquid", 0.0f);
    glBindVertexArray(quad_.get());
}

void BoardPainter::draw_liquid() const {
    const gl::Program& program = begin(board_->tints_texture ? liquid_ : water_);
    program.set("dyed", level().dyed ? 1.0f : 0.0f).set("behind", *behind_, behind_unit);
    if (board_->tints_texture)
        program.set("tints", *board_->tints_texture, 3).set("gases", static_cast<float>(gases_of(level())));
    draw_quad(program, level().board().grown(board_->scenery.trim / 4));
}

void BoardPainter::draw_solid_distances(const Moment& moment) {
    const gl::Surface surface = board_->solids.surface();
    surface.bind();
    to_clip_ = glm::ortho(0.0f, level().size.x, 0.0f, level().size.y);
    begin(solids_).set("solids", dry_, 2);  // WebGL forbids sampling the current render target.

    // Erase the bodies' old positions by drawing only the walls there again.
    glDisable(GL_BLEND);
    glEnable(GL_SCISSOR_TEST);
    for (const Box& stale : board_->stale_solids) {
        const Box within = stale.within(level().board());
        if (within.empty()) continue;
        const Pixels low = within.low / level().size * Vec2(surface.size);
        const Pixels high = within.high / level().size * Vec2(surface.size) + 1.0f;
        glScissor(low.x, low.y, high.x - low.x, high.y - low.y);
        draw_stamp(solids_, board_->scenery.walls);
    }
    glDisable(GL_SCISSOR_TEST);
    glEnable(GL_BLEND);

    board_->stale_solids.clear();
    // The minimum of the distances gives the union of the shapes.
    glBlendEquation(GL_MIN);
    for (std::size_t i = 0; i < moment.bodies.size(); ++i) {
        if (!moment.wear.bodies[i].is_gone())
            draw_stamp(solids_, board_->scenery.bodies[i], moment.bodies[i]);
        board_->stale_solids.push_back(moment.bodies[i].to_board(board_->scenery.bodies[i].box));
    }
    for (std::size_t i = 0; i < moment.ice.size(); ++i) {
        const Pose pose = moment.ice[i].pose_before(moment.lag);
        draw_stamp(solids_, board_->ice[i].stamp, pose);
        board_->stale_solids.push_back(pose.to_board(board_->ice[i].stamp.box));
    }
    glBlendEquation(GL_FUNC_ADD);
}

const gl::Program& BoardPainter::begin(const gl::Program& program) const {
    const Field& field = board_->field;
    return program.use()
        .set("to_clip", to_clip_)
        .set("board", level().size)
        .set("trim", board_->scenery.trim)
        .set("light", light_)
        .set("back_wash", wash_of(level().theme).back)
        .set("wall_wash", wash_of(level().theme).walls)
        .set("seconds", seconds_)
        .set("from_above", level().view == View::top ? 1.0f : 0.0f)
        .set("field", for_diorama_ ? dry_ : board_->field_texture, 1)
        .set("field_texel", field.texel_size())
        .set("field_threshold", Field::threshold / Field::top_amount)
        .set("metaball_radius", field.ball_radius())
        .set("overhang", field.overhang())
        .set("patterns", manner_.patterns ? 1.0f : 0.0f)
        .set("wet", board_->wet ? board_->wet->texture : dry_, 4)
        .set("wet_reach", board_->wet ? board_->wet->reach : level().size)
        .set("solids", board_->solids.texture(), 2);
}

}  // namespace slosh

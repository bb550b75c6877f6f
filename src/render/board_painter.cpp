#include "board_painter.h"

#include "images.h"

#include <glm/gtc/matrix_transform.hpp>

namespace slosh {
namespace {

constexpr float solids_texels = 1024;
constexpr Vec2 lamp{-0.35f, 0.937f};  // the direction to it, on the screen

void draw_quad(const gl::Program& program, const Box& box, const Pose& pose = {}) {
    program.set("box", box).set("pose", glm::vec4(pose.position, pose.axis));
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void draw_stamp(const gl::Program& program, const Stamp& stamp, const Pose& pose = {}) {
    draw_quad(program.set("stamp", stamp.texture, 0).set("stamp_texel", stamp.texel_size), stamp.box, pose);
}

// Light bodies are wood, heavy ones stone, and driven ones brass.
glm::vec3 colour_of(const Body& body) {
    if (body.driven) return {0.97f, 0.72f, 0.28f};
    return body.density <= 1 ? glm::vec3(0.93f, 0.58f, 0.30f) : glm::vec3(0.60f, 0.66f, 0.74f);
}

gl::Program board_program(const std::filesystem::path& data, const std::string& name) {
    return {data / "shaders", "quad.vert", name + ".frag"};
}

Pixels solids_size(Vec2 board) {
    return glm::max(glm::ceil(board * (solids_texels / std::max(board.x, board.y))), 16.0f);
}

}  // namespace

BoardPainter::Board::Board(const Simulation& simulation)
    : scenery(simulation),
      field(scenery.level.size, scenery.level.spacing),
      field_texture(Pixels(field.side()), gl::rgba_bytes, field.texels().data()),
      solids(solids_size(scenery.level.size), gl::one_byte),
      stale_solids{scenery.level.board()} {}

BoardPainter::BoardPainter(const std::filesystem::path& data)
    : backdrop_picture_(load_texture(data / "assets" / "backdrop.png")),
      backdrop_(board_program(data, "backdrop")),
      solids_(board_program(data, "solids")),
      floor_(board_program(data, "floor")),
      drain_(board_program(data, "drain")),
      shadow_(board_program(data, "shadow")),
      liquid_(board_program(data, "liquid")),
      goal_(board_program(data, "goal")),
      body_(board_program(data, "body")),
      wall_(board_program(data, "wall")),
      raw_field_(board_program(data, "raw_field")),
      marks_(data) {}

void BoardPainter::show(const Simulation& simulation) {
    board_ = std::make_unique<Board>(simulation);
}

void BoardPainter::splat(const Moment& moment) {
    const Field& field = board_->field;
    const Field::Patch changed = moment.splat(board_->field, board_->splatted);
    if (changed.empty()) return;
    board_->field_texture.update({0, changed.low.y}, {field.side(), changed.high.y - changed.low.y},
                                 &field.texels()[changed.low.y * field.side()]);
}

void BoardPainter::draw(const Moment& moment, const Layout& layout, const gl::Surface& surface) {
    glBindVertexArray(quad_.get());
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    if (!board_->stale_solids.empty()) draw_solid_distances(moment);

    surface.bind();
    backdrop_.use()
        .set("to_clip", glm::mat4(1))
        .set("picture", backdrop_picture_, 0)
        .set("window", layout.window);
    draw_quad(backdrop_, {Vec2(-1), Vec2(1)});

    to_clip_ = board_to_clip(level(), moment.tilt, layout);
    light_ =
        level().view == View::side ? Pose{Vec2(0), direction(to_radians(moment.tilt.x))}.turn(lamp) : lamp;
    draw_quad(begin(floor_).set("glows", moment.lens == Lens::game ? 1.0f : 0.0f),
              level().board().grown(6 * board_->scenery.trim));
    if (moment.lens == Lens::game) {
        draw_game(moment);
    } else {
        draw_debug(moment, layout);
    }
}

void BoardPainter::draw_debug(const Moment& moment, const Layout& layout) {
    if (moment.lens == Lens::field) return draw_quad(begin(raw_field_), level().board());
    if (moment.lens != Lens::colliders) {
        draw_bodies(moment);
        draw_stamp(begin(wall_), board_->scenery.walls);
    }
    const Vec2 middle = level().board().centre();
    const float metre =
        glm::distance(to_window(to_clip_, middle, layout), to_window(to_clip_, middle + Vec2(1, 0), layout));
    begin(marks_.program());
    marks_.draw(moment, level().spacing, 1 / metre);
}

void BoardPainter::draw_game(const Moment& moment) const {
    const Scenery& scenery = board_->scenery;
    begin(drain_);
    for (const Stamp& drain : scenery.drains) draw_stamp(drain_, drain);
    draw_stamp(begin(shadow_), scenery.walls);
    for (std::size_t i = 0; i < moment.bodies.size(); ++i)
        draw_stamp(shadow_, scenery.bodies[i], moment.bodies[i]);
    draw_quad(begin(liquid_), level().board().grown(scenery.trim / 4));
    draw_goals(moment);
    draw_bodies(moment);
    draw_stamp(begin(wall_), scenery.walls);
}

void BoardPainter::draw_solid_distances(const Moment& moment) {
    const gl::Surface surface = board_->solids.surface();
    surface.bind();
    to_clip_ = glm::ortho(0.0f, level().size.x, 0.0f, level().size.y);
    begin(solids_).set("solids", backdrop_picture_, 2);  // WebGL forbids a target to be bound as a texture

    // The walls alone go back where bodies were.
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
    glBlendEquation(GL_MIN);
    for (std::size_t i = 0; i < moment.bodies.size(); ++i) {
        draw_stamp(solids_, board_->scenery.bodies[i], moment.bodies[i]);
        board_->stale_solids.push_back(moment.bodies[i].to_board(board_->scenery.bodies[i].box));
    }
    glBlendEquation(GL_FUNC_ADD);
}

void BoardPainter::draw_goals(const Moment& moment) const {
    begin(goal_).set("winning", moment.winning);
    for (std::size_t i = 0; i < moment.tally.goals.size(); ++i) {
        const Scenery::Goal& goal = board_->scenery.goals[i];
        goal_.set("fill_line", goal.fill_line).set("met", moment.tally.goals[i].met() ? 1.0f : 0.0f);
        draw_stamp(goal_.set("extent", bounds_of(level().goals[i].outline)), goal.stamp);
    }
}

void BoardPainter::draw_bodies(const Moment& moment) const {
    begin(body_);
    for (std::size_t i = 0; i < moment.bodies.size(); ++i) {
        const Body& body = level().bodies[i];
        const Stamp& stamp = board_->scenery.bodies[i];
        const bool ball = body.shape.fills.empty() && body.shape.strokes.size() == 1 &&
                          body.shape.strokes[0].points.size() == 1;
        body_.set("paint", colour_of(body))
            .set("inradius", stamp.inradius)
            .set("hub", body.spin != 0 ? 1.0f : 0.0f);
        draw_stamp(body_.set("ball_radius", ball ? body.shape.strokes[0].radius : 0), stamp,
                   moment.bodies[i]);
    }
}

const gl::Program& BoardPainter::begin(const gl::Program& program) const {
    const Field& field = board_->field;
    return program.use()
        .set("to_clip", to_clip_)
        .set("board", level().size)
        .set("trim", board_->scenery.trim)
        .set("light", light_)
        .set("from_above", level().view == View::top ? 1.0f : 0.0f)
        .set("field", board_->field_texture, 1)
        .set("field_texel", field.texel_size())
        .set("field_threshold", Field::threshold / Field::top_amount)
        .set("metaball_radius", field.ball_radius())
        .set("overhang", field.overhang())
        .set("solids", board_->solids.texture(), 2);
}

}  // namespace slosh

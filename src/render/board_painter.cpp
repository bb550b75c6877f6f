#include "board_painter.h"

#include "fittings.h"
#include "images.h"
#include "livery.h"

#include <glm/gtc/matrix_transform.hpp>

namespace slosh {
namespace {

constexpr std::uint32_t blank = 0;
constexpr int behind_unit = 5;
constexpr Vec2 lamp{-0.35f, 0.937f};  // the direction to it, on the screen

void draw_quad(const gl::Program& program, const Box& box, const Pose& pose = {}) {
    program.set("box", box).set("pose", glm::vec4(pose.position, pose.axis));
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void draw_stamp(const gl::Program& program, const Stamp& stamp, const Pose& pose = {}) {
    draw_quad(program.set("stamp", stamp.texture, 0).set("stamp_texel", stamp.texel_size), stamp.box, pose);
}

// As body.frag and zone.frag number them.
enum class Finish : std::uint8_t { plain, steel, brittle };
enum class Pattern : std::uint8_t {
    fan,
    magnet,
    heater,
    cooler,
    painter,
    freezer,
    warmer,
    grate,
    plate,
    sensor
};

static_assert(static_cast<std::size_t>(Pattern::grate) == Zone::kind_count);

template <class Enum>
float number_of(Enum value) {
    return static_cast<float>(static_cast<int>(value));
}

gl::Program board_program(const std::filesystem::path& data, const std::string& name) {
    return {data / "shaders", "quad.vert", name + ".frag"};
}

// The lamp stays where it is while a tank turns.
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

void BoardPainter::draw_ice(const Moment& moment) const {
    if (moment.ice.empty()) return;
    begin(ice_).set("behind", *behind_, behind_unit);
    for (std::size_t i = 0; i < moment.ice.size(); ++i) {
        const auto& [floe, stamp, paint] = board_->ice[i];
        ice_.set("paint", paint)
            .set("inradius", stamp.inradius)
            .set("birthplace", floe->birthplace)
            .set("age",
                 manner_.calm ? 9 : seconds_ - static_cast<float>(floe->birth_tick) / ticks_per_second);
        draw_stamp(ice_, stamp, moment.ice[i].pose_before(moment.lag));
    }
}

void BoardPainter::draw_liquid() const {
    const gl::Program& program = begin(board_->tints_texture ? liquid_ : water_);
    program.set("dyed", level().dyed ? 1.0f : 0.0f).set("behind", *behind_, behind_unit);
    if (board_->tints_texture)
        program.set("tints", *board_->tints_texture, 3).set("gases", static_cast<float>(gases_of(level())));
    draw_quad(program, level().board().grown(board_->scenery.trim / 4));
}

void BoardPainter::draw_zones(const Moment& moment) const {
    const Scenery& scenery = board_->scenery;
    begin(zone_);
    for (std::size_t i = 0; i < scenery.zones.size(); ++i) {
        const Zone& zone = level().zones[i];
        zone_.set("pattern", number_of(zone.kind))
            .set("working", moment.works(zone.when) ? 1.0f : 0.0f)
            .set("paint", zone.dye == Dye(0) ? glm::vec3(palette::cream) : colour_of(zone.dye))
            .set("way", zone.kind == Zone::Kind::magnet ? Vec2(zone.pull, 0) : zone.push);
        draw_stamp(zone_.set("extent", bounds_of(zone.outline)), scenery.zones[i]);
    }
    for (const auto& [index, feeler] : scenery.feelers) {
        const Signal& signal = level().signals[index];
        zone_.set("pattern", number_of(signal.kind == Signal::Kind::plate ? Pattern::plate : Pattern::sensor))
            .set("working", moment.signals[index].on ? 1.0f : 0.0f)
            .set("paint", glm::vec3(Wiring::colour_of(index)))
            .set("way", Vec2(moment.signals[index].progress, feeler.fill_line));
        draw_stamp(zone_.set("extent", bounds_of(signal.outline)), feeler.stamp);
    }
    if (scenery.grates && !for_diorama_)
        draw_stamp(zone_.set("pattern", number_of(Pattern::grate)), *scenery.grates);
}

void BoardPainter::draw_stars(const Moment& moment) const {
    const Scenery& scenery = board_->scenery;
    if (!scenery.star) return;
    begin(body_).set("paint", glm::vec3(1.0f, 0.84f, 0.25f)).set("inradius", scenery.star->inradius);
    body_.set("hub", 0.0f).set("ball_radius", 0.0f).set("finish", number_of(Finish::plain));
    for (std::size_t i = 0; i < level().stars.size(); ++i) {
        const Star& star = level().stars[i];
        const float taken = moment.fading(moment.wear.stars[i]);
        const Vec2 axis(direction(0.15 * std::sin(2 * seconds_ + static_cast<float>(i)) + 2 * taken));
        draw_stamp(body_.set("opacity", 1 - taken), *scenery.star,
                   {star.centre, axis * (1.2f * star.radius / scenery.trim * (1 + 1.5f * taken))});
    }
}

void BoardPainter::draw_solid_distances(const Moment& moment) {
    const gl::Surface surface = board_->solids.surface();
    surface.bind();
    to_clip_ = glm::ortho(0.0f, level().size.x, 0.0f, level().size.y);
    begin(solids_).set("solids", dry_, 2);  // WebGL forbids a target to be bound as a texture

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

void BoardPainter::draw_goals(const Moment& moment, float glow) const {
    begin(goal_)
        .set("glowing", glow)
        .set("winning", moment.winning)
        .set("flooded", level().flood ? 1.0f : 0.0f);
    for (std::size_t i = 0; i < moment.tally.goals.size(); ++i) {
        const Scenery::Goal& goal = board_->scenery.goals[i];
        goal_.set("paint", glm::vec3(paint_of(level().goals[i], level())));
        goal_.set("ringed", is_ringed(level().goals[i], level()) ? 1.0f : 0.0f)
            .set("spoilt", moment.tally.goals[i].pure ? 0.0f : 1.0f);
        goal_.set("overlaps", static_cast<float>(std::min<std::size_t>(level().goals[i].overlaps.size(), 2)));
        goal_.set("filled", moment.tally.goals[i].fullness());
        goal_.set("fill_line", goal.fill_line).set("met", moment.tally.goals[i].met() ? 1.0f : 0.0f);
        draw_stamp(goal_.set("extent", bounds_of(level().goals[i].outline)), goal.stamp);
    }
}

void BoardPainter::draw_bodies(const Moment& moment) const {
    begin(body_);
    for (std::size_t i = 0; i < moment.bodies.size(); ++i) {
        const Body& body = level().bodies[i];
        const Stamp& stamp = board_->scenery.bodies[i];
        // What breaks crumbles where it is, and what is swallowed shrinks away.
        const float fading = moment.fading(moment.wear.bodies[i]);
        const bool broken = moment.wear.strains[i] >= 1;
        Pose pose = moment.bodies[i];
        if (!broken) pose.axis *= 1 - 0.8f * fading;
        body_.set("paint", glm::vec3(paint_of(body)))
            .set("finish", number_of(body.strength ? Finish::brittle
                                     : body.steel  ? Finish::steel
                                                   : Finish::plain))
            .set("strain", std::min(moment.wear.strains[i], 1.0f) + 6 * fading)
            .set("opacity", 1 - square(fading))
            .set("inradius", stamp.inradius)
            .set("hub", body.drive && body.drive->spin != 0 ? 1.0f : 0.0f);
        if (fading < 1) draw_stamp(body_.set("ball_radius", ball_radius_of(body).value_or(0)), stamp, pose);
    }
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

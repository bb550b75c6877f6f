#include "entities.h"

#include "fittings.h"
#include "livery.h"

#include <algorithm>

namespace slosh {
namespace {

constexpr float bevel_in_trims = 0.22f;

Pose pose_of(const Entity& entity) {
    return {Vec2(entity.pose), {entity.pose.z, entity.pose.w}};
}

}  // namespace

Box Entity::bounds() const {
    const Vec2 half = is_capsule() ? Vec2(figure.x + figure.y, figure.y) : Vec2(figure);
    return pose_of(*this).to_board(Box{-half, half});
}

Entities::Entities(const Level& level, float texel_size, float range)
    : level_(level), cabinet_(level), atlas_(texel_size, range) {
    for (const Body& body : level.bodies)
        shapes_.push_back(ball_radius_of(body) ? Outline() : own_shape_of(body).outline);
    shapes_.push_back(star_of(2 * cabinet_.trim));
    shapes_.push_back(intersect(level.grates, {corners_of(level.board())}));
    fill_atlas();
}

void Entities::fill_atlas() {
    std::vector<const Outline*> outlines;
    for (const Outline& shape : shapes_) outlines.push_back(&shape);
    for (const FloePointer& floe : floes_) outlines.push_back(&floe->outline);
    atlas_.fill(outlines);
}

std::vector<Box> Entities::update(const Moment& moment) {
    std::vector<FloePointer> floes;
    for (const Moment::Block& block : moment.ice) floes.push_back(block.floe);
    const bool reshaped = std::exchange(floes_, floes) != floes;
    if (reshaped) fill_atlas();

    // Entities that appear and disappear are added last, so that the others keep their indices.
    const std::vector<Entity> before = std::exchange(all_, {});
    add_bodies(moment);
    if (!level_.grates.empty())
        add_shape(shapes_.size() - 1, {}, {0, cabinet_.front + 0.1f * cabinet_.trim}, Entity::Finish::lattice,
                  palette::steel)
            .rounding = 0;
    add_fittings(moment);
    add_stars(moment);
    for (std::size_t i = 0; i < floes_.size(); ++i)
        add_shape(shapes_.size() + i, moment.ice[i].pose_before(moment.lag),
                  {-cabinet_.trim, cabinet_.depth - 0.15f * cabinet_.trim}, Entity::Finish::ice,
                  paint_of(*floes_[i], level_));
    all_.resize(std::min(all_.size(), most));

    std::vector<Box> changed;
    for (std::size_t i = 0; i < std::max(before.size(), all_.size()); ++i) {
        if (!reshaped && i < std::min(before.size(), all_.size()) && before[i] == all_[i]) continue;
        if (i < before.size()) changed.push_back(before[i].bounds());
        if (i < all_.size()) changed.push_back(all_[i].bounds());
    }
    return changed;
}

void Entities::add_bodies(const Moment& moment) {
    using Finish = Entity::Finish;
    for (std::size_t i = 0; i < moment.bodies.size(); ++i) {
        const Body& body = level_.bodies[i];
        const float fading = moment.fading(moment.wear.bodies[i]);
        if (fading >= 1) continue;
        const Pose pose{moment.bodies[i].position, moment.bodies[i].axis * (1 - 0.9f * fading)};
        const std::optional<float> ball = ball_radius_of(body);
        const Finish finish = body.strength ? Finish::brick
                              : body.steel  ? Finish::steel
                              : ball        ? Finish::ball
                                            : Finish::plain;
        if (ball) {
            const float half = std::min(*ball * (1 - 0.9f * fading),
                                        level_.view == View::side ? cabinet_.depth / 2 : cabinet_.top / 2.1f);
            const float middle = std::max(cabinet_.middle, half);
            add_capsule(pose, {0, *ball, -1e6f}, {middle - half, middle + half}, finish, paint_of(body))
                .rounding = half;
        } else {
            add_shape(i, pose, {-cabinet_.trim, (cabinet_.depth - 0.12f * cabinet_.trim) * (1 - fading)},
                      finish, paint_of(body));
        }
        all_.back().strain = std::min(moment.wear.strains[i], 1.0f);
    }
}

void Entities::add_stars(const Moment& moment) {
    for (std::size_t i = 0; i < level_.stars.size(); ++i) {
        const float taken = moment.fading(moment.wear.stars[i]);
        if (taken >= 1) continue;
        const float radius = 1.3f * level_.stars[i].radius * (1 + 2 * taken) * (1.001f - square(taken));
        const float half = std::min(0.3f * radius, 0.6f * cabinet_.trim);
        const float middle = std::max(1.4f * cabinet_.middle, cabinet_.depth - half);
        add_shape(shapes_.size() - 2,
                  {level_.stars[i].centre, Vec2(direction(3 * taken)) * (radius / (2 * cabinet_.trim))},
                  {middle - half, middle + half}, Entity::Finish::gold, rgb(0xFFD640))
            .rounding = 0.9f * half;
    }
}

// Where the 2D view draws one primitive over another, the upper one is raised a little towards the player.
void Entities::add_fittings(const Moment& moment) {
    Marks marks;
    draw_fittings(level_, moment, marks);
    const float front = cabinet_.depth;
    float proud = 0;
    for (std::size_t i = 0; i < marks.all().size(); ++i) {
        const auto& [line, colour, radii] = marks.all()[i];
        const Relief relief = marks.reliefs()[i];
        const bool continues = i > 0 && relief == marks.reliefs()[i - 1] &&
                               glm::distance(line.from, marks.all()[i - 1].line.from) < 3 * cabinet_.trim;
        proud = !continues
                    ? 0
                    : std::min(proud + (colour == marks.all()[i - 1].colour ? 0 : 0.08f * cabinet_.trim),
                               0.5f * cabinet_.trim);
        const float pen = (radii.y > 0 ? (radii.x - radii.y) / 2 : radii.x) * colour.a;
        const Vec2 depths = relief == Relief::cord ? front / 2 + Vec2(-pen, pen)
                            : relief == Relief::wheel
                                ? front / 2 + Vec2(-front, 0.35f * cabinet_.trim + proud)
                            : relief == Relief::plaque ? Vec2(-front, 0.9f * cabinet_.trim + proud)
                                                       : Vec2(-front, front + 0.05f * cabinet_.trim + proud);
        const float length = glm::distance(line.from, line.to);
        if (pen <= 0) continue;
        add_capsule({(line.from + line.to) / 2.0f, length > 0 ? (line.to - line.from) / length : Vec2(1, 0)},
                    {length / 2, radii.x, radii.y}, depths, Entity::Finish::plain, colour)
            .rounding = std::min(pen, 0.13f * cabinet_.trim);
    }
}

Entity& Entities::add_shape(std::size_t shape, const Pose& pose, Vec2 depths, Entity::Finish finish,
                            Colour paint) {
    const Atlas::Place& place = atlas_[shape];
    Entity& entity =
        add_capsule({pose.to_board(place.centre), pose.axis * place.texel_size}, {}, depths, finish, paint);
    entity.figure = {place.half, place.at};
    return entity;
}

Entity& Entities::add_capsule(const Pose& pose, glm::vec3 figure, Vec2 depths, Entity::Finish finish,
                              Colour paint) {
    return all_.emplace_back(Entity{{pose.position, pose.axis},
                                    {figure, -1},
                                    (depths.x + depths.y) / 2,
                                    (depths.y - depths.x) / 2,
                                    bevel_in_trims * cabinet_.trim,
                                    static_cast<float>(static_cast<int>(finish)),
                                    paint});
}

float Entities::distance_from(const Entity& entity, Vec2 point) const {
    const Pose pose = pose_of(entity);
    const float unit = glm::length(pose.axis);
    const Vec2 own = pose.to_local(point) / square(unit);
    if (entity.is_capsule())
        return unit *
               (glm::length(Vec2(positive(std::abs(own.x) - entity.figure.x), own.y)) - entity.figure.y);
    const Vec2 within = glm::clamp(own, -Vec2(entity.figure), Vec2(entity.figure));
    return unit * (std::hypot(positive(atlas_.distance_at(within + Vec2(entity.figure.z, entity.figure.w))),
                              glm::distance(own, within)) -
                   1);
}

}  // namespace slosh

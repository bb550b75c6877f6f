#include "render/view3d/entities.h"

#include "render/board/board_style.h"
#include "render/board/machine_drawing.h"
#include "render/scenery/solid_style.h"

#include <algorithm>

namespace slosh::render {
namespace {

constexpr float entity_bevel_scale = 0.22f;

Pose pose_of(const Entity& entity) {
    return {Vec2(entity.pose), {entity.pose.z, entity.pose.w}};
}

Vec2 z_range_of(Extrusion extrusion, const BoardDepth& depth, float half_width, float z_offset) {
    const float front = depth.wall_depth;
    switch (extrusion) {
        case Extrusion::middle: return front / 2 + Vec2(-half_width, half_width);
        case Extrusion::back_half: return front / 2 + Vec2(-front, 0.35f * depth.style_scale + z_offset);
        case Extrusion::front: return front + Vec2(-0.5f, 0.2f) * depth.style_scale + Vec2(0, z_offset);
        case Extrusion::flat: return {-front, 0.9f * depth.style_scale + z_offset};
        default: return {-front, front + 0.05f * depth.style_scale + z_offset};
    }
}

}  // namespace

Aabb Entity::bounds() const {
    const Vec2 half = is_capsule() ? Vec2(profile.x + profile.y, profile.y) : Vec2(profile);
    return pose_of(*this).to_world(Aabb{-half, half});
}

Entities::Entities(const level::Level& level, float texel_size, float range)
    : level_(level), board_depth_(level), atlas_(texel_size, range) {
    for (const level::Body& body : level.bodies)
        shapes_.push_back(ball_radius_of(body) ? geometry::Outline() : level::local_shape_of(body).outline);
    shapes_.push_back(star_outline(2 * board_depth_.style_scale));
    shapes_.push_back(geometry::intersect(level.grates, {geometry::corners_of(level.board())}));
    fill_atlas();
}

void Entities::fill_atlas() {
    std::vector<const geometry::Outline*> outlines;
    for (const geometry::Outline& shape : shapes_) outlines.push_back(&shape);
    for (const sim::IceBlockPtr& ice_block : ice_blocks_) outlines.push_back(&ice_block->outline);
    atlas_.pack(outlines);
}

std::vector<Aabb> Entities::update(const RenderState& state) {
    std::vector<sim::IceBlockPtr> ice_blocks;
    for (const RenderState::IceInstance& block : state.ice) ice_blocks.push_back(block.block);
    const bool reshaped = std::exchange(ice_blocks_, ice_blocks) != ice_blocks;
    if (reshaped) fill_atlas();

    // Entities that appear and disappear are added last, so that the others keep their indices.
    const std::vector<Entity> before = std::exchange(all_, {});
    add_bodies(state);
    if (!level_.grates.empty())
        add_shape(shapes_.size() - 1, {}, {0, board_depth_.liquid_front + 0.1f * board_depth_.style_scale},
                  Entity::Finish::lattice, palette::steel)
            .rounding = 0;
    add_machines(state);
    add_stars(state);
    for (std::size_t i = 0; i < ice_blocks_.size(); ++i)
        add_shape(shapes_.size() + i, state.ice[i].pose_before(state.lag),
                  {-board_depth_.style_scale, board_depth_.wall_depth - 0.15f * board_depth_.style_scale},
                  Entity::Finish::ice, display_colour(*ice_blocks_[i], level_));
    all_.resize(std::min(all_.size(), max_count));

    std::vector<Aabb> changed;
    for (std::size_t i = 0; i < std::max(before.size(), all_.size()); ++i) {
        if (!reshaped && i < std::min(before.size(), all_.size()) && before[i] == all_[i]) continue;
        if (i < before.size()) changed.push_back(before[i].bounds());
        if (i < all_.size()) changed.push_back(all_[i].bounds());
    }
    return changed;
}

void Entities::add_bodies(const RenderState& state) {
    for (std::size_t i = 0; i < state.bodies.size(); ++i) {
        const level::Body& body = level_.bodies[i];
        const float fading = state.removal_progress(state.machine_state.bodies[i]);
        if (fading >= 1) continue;
        const Pose pose{state.bodies[i].position, state.bodies[i].axis * (1 - 0.9f * fading)};
        const std::optional<float> ball = ball_radius_of(body);
        const Entity::Finish finish = body.strength ? Entity::Finish::brick
                                      : body.steel || body.look.material == level::SolidMaterial::steel
                                          ? Entity::Finish::steel
                                      : ball ? Entity::Finish::ball
                                             : Entity::Finish::plain;
        if (ball) {
            const float half = std::min(*ball * (1 - 0.9f * fading), level_.view == level::View::side
                                                                         ? board_depth_.wall_depth / 2
                                                                         : board_depth_.max_z / 2.1f);
            const float centre_z = std::max(board_depth_.liquid_middle, half);
            add_capsule(pose, {0, *ball, -1e6f}, {centre_z - half, centre_z + half}, finish,
                        style_of(body, level_).colour)
                .rounding = half;
        } else {
            add_shape(i, pose,
                      {-board_depth_.style_scale,
                       (board_depth_.wall_depth - 0.12f * board_depth_.style_scale) * (1 - fading)},
                      finish, style_of(body, level_).colour);
        }
        all_.back().strain = std::min(state.machine_state.strains[i], 1.0f);
    }
}

void Entities::add_stars(const RenderState& state) {
    for (std::size_t i = 0; i < level_.stars.size(); ++i) {
        const float taken = state.removal_progress(state.machine_state.stars[i]);
        if (taken >= 1) continue;
        const float radius = 1.3f * level_.stars[i].radius * (1 + 2 * taken) * (1.001f - square(taken));
        const float half = std::min(0.3f * radius, 0.6f * board_depth_.style_scale);
        const float centre_z = std::max(1.4f * board_depth_.liquid_middle,
                                        board_depth_.wall_depth - (level_.sand.empty() ? half : 0.2f * half));
        add_shape(
            shapes_.size() - 2,
            {level_.stars[i].centre, Vec2(direction(3 * taken)) * (radius / (2 * board_depth_.style_scale))},
            {centre_z - half, centre_z + half}, Entity::Finish::gold, gfx::rgb(0xFFD640))
            .rounding = 0.9f * half;
    }
}

// Where the 2D view draws one primitive over another, the upper one is raised a little towards the player.
void Entities::add_machines(const RenderState& state) {
    PrimitiveBatch batch;
    draw_machine_parts(level_, state, batch);
    // Sand would hide what lies deeper.
    const auto extrusion_of = [&](std::size_t i) {
        return level_.sand.empty() || batch.extrusions()[i] == Extrusion::full_depth ? batch.extrusions()[i]
                                                                                     : Extrusion::front;
    };
    float z_offset = 0;
    for (std::size_t i = 0; i < batch.all().size(); ++i) {
        const auto& [line, colour, radii] = batch.all()[i];
        const Extrusion extrusion = extrusion_of(i);
        const bool continues =
            i > 0 && extrusion == extrusion_of(i - 1) &&
            (extrusion == Extrusion::front ||
             glm::distance(line.from, batch.all()[i - 1].line.from) < 3 * board_depth_.style_scale);
        z_offset =
            !continues
                ? 0
                : std::min(
                      z_offset + (colour == batch.all()[i - 1].colour ? 0 : 0.08f * board_depth_.style_scale),
                      0.5f * board_depth_.style_scale);
        const float half_width = (radii.y > 0 ? (radii.x - radii.y) / 2 : radii.x) * colour.a;
        const Vec2 z_range = z_range_of(extrusion, board_depth_, half_width, z_offset);
        const float length = glm::distance(line.from, line.to);
        if (half_width <= 0) continue;
        add_capsule({(line.from + line.to) / 2.0f, length > 0 ? (line.to - line.from) / length : Vec2(1, 0)},
                    {length / 2, radii.x, radii.y}, z_range, Entity::Finish::plain, colour)
            .rounding = std::min(half_width, 0.13f * board_depth_.style_scale);
    }
}

Entity& Entities::add_shape(std::size_t shape, const Pose& pose, Vec2 z_range, Entity::Finish finish,
                            gfx::Colour paint) {
    const SdfAtlas::Region& region = atlas_[shape];
    Entity& entity = add_capsule({pose.to_world(region.centre), pose.axis * region.texel_size}, {}, z_range,
                                 finish, paint);
    entity.profile = {region.half_size, region.atlas_centre};
    return entity;
}

Entity& Entities::add_capsule(const Pose& pose, glm::vec3 profile, Vec2 z_range, Entity::Finish finish,
                              gfx::Colour paint) {
    return all_.emplace_back(Entity{{pose.position, pose.axis},
                                    {profile, -1},
                                    (z_range.x + z_range.y) / 2,
                                    (z_range.y - z_range.x) / 2,
                                    entity_bevel_scale * board_depth_.style_scale,
                                    static_cast<float>(static_cast<int>(finish)),
                                    paint});
}

float Entities::distance_from(const Entity& entity, Vec2 point) const {
    const Pose pose = pose_of(entity);
    const float scale = glm::length(pose.axis);
    const Vec2 local = pose.to_local(point) / square(scale);
    if (entity.is_capsule())
        return scale * (glm::length(Vec2(positive_part(std::abs(local.x) - entity.profile.x), local.y)) -
                        entity.profile.y);
    const Vec2 clamped = glm::clamp(local, -Vec2(entity.profile), Vec2(entity.profile));
    return scale *
           (std::hypot(positive_part(atlas_.distance_at(clamped + Vec2(entity.profile.z, entity.profile.w))),
                       glm::distance(local, clamped)) -
            1);
}

}  // namespace slosh::render

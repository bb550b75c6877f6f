#include "render/scenery/characters.h"

#include "render/board/board_style.h"
#include "slosh/geometry/outline_ops.h"
#include "slosh/render/camera.h"
#include "slosh/render/effects/effects.h"
#include "slosh/render/scenery/cast.h"

#include <glm/gtc/constants.hpp>

#include <algorithm>

namespace slosh::render {
namespace {

using level::Character;

constexpr float flinch_seconds = 0.5f;
constexpr std::size_t max_watched_particles = 600;

// The eyes of a waiting character, in the units of its picture, which is 100 wide and has y down.
struct Eyes {
    Vec2 left;
    float right_x;
    float radius;
};
constexpr std::array<Eyes, level::character_names.size() - 1> character_eyes{{{{61, 65}, 81, 8.5f},
                                                                              {{45.5f, 48}, 62.5f, 7},
                                                                              {{41, 69}, 59, 7.5f},
                                                                              {{51, 43}, 69, 7.5f},
                                                                              {{32, 49}, 54, 8},
                                                                              {{41, 72}, 59, 7.5f},
                                                                              {{41, 44}, 59, 7.5f},
                                                                              {{39, 45}, 61, 9},
                                                                              {{41, 38}, 59, 7.5f}}};

// A goal may be drawn over its walls, and so take in a little of what lies outside them.
geometry::Outline basin_of(const level::Goal& goal, const level::Level& level) {
    const std::vector<geometry::Outline> parts = geometry::connected_components(
        geometry::try_clip([&] { return geometry::intersect(goal.outline, level.open_area); }));
    const auto largest = std::max_element(parts.begin(), parts.end(), [](const auto& a, const auto& b) {
        return geometry::moments_of(a).area < geometry::moments_of(b).area;
    });
    return parts.empty() ? geometry::Outline() : *largest;
}

// Returns the middle of the lowest part of a basin that is wide enough to stand in.
Vec2 floor_of(const geometry::Region& basin, float width) {
    constexpr int slices = 64;
    const Aabb& bounds = basin.bounds();
    for (int slice = 0; slice < slices; ++slice) {
        const float y = glm::mix(bounds.low.y, bounds.high.y, (static_cast<float>(slice) + 0.1f) / slices);
        const std::vector<float> ends = basin.crossings_at(y);
        for (std::size_t i = 0; i + 1 < ends.size(); i += 2) {
            if (ends[i + 1] - ends[i] >= width) return {(ends[i] + ends[i + 1]) / 2, y};
        }
    }
    return {bounds.centre().x, bounds.low.y};
}

// Returns -1, 0 or 1 for left, middle or right, if a goal overlaps another.
std::optional<float> side_in_shared_basin(const level::Level& level, std::size_t goal) {
    if (const std::size_t earlier = level.goals[goal].overlaps.size(); earlier > 0)
        return earlier == 1 ? 1.0f : 0.0f;
    for (const level::Goal& other : level.goals) {
        if (std::find(other.overlaps.begin(), other.overlaps.end(), goal) != other.overlaps.end())
            return -1.0f;
    }
    return std::nullopt;
}

}  // namespace

Characters::Characters(const level::Level& level) {
    const float style_scale = style_scale_of(level);
    for (std::size_t i = 0; i < level.goals.size(); ++i) {
        const level::Goal& goal = level.goals[i];
        const geometry::Outline open = basin_of(goal, level);
        if (open.empty() || character_of(goal, level) == Character::nobody) continue;
        const geometry::Region basin(open);
        const std::optional<float> side = side_in_shared_basin(level, i);
        const bool shares = side.has_value();
        const Vec2 room =
            basin.bounds().size() * Vec2(shares ? 0.45f : 0.7f, is_drawn_as_ring(goal, level) ? 0.7f : 1.1f);
        const float size = std::clamp(std::min(room.x, room.y), 2.6f * style_scale, 5.5f * style_scale);
        const float offset = 0.45f * size * side.value_or(0);
        const bool stands = goal.seat || !is_drawn_as_ring(goal, level);
        const Vec2 centre = goal.seat
                                ? *goal.seat
                                : Vec2(offset, 0) + (stands ? floor_of(basin, (shares ? 1.3f : 0.6f) * size)
                                                            : Vec2(geometry::moments_of(open).centroid));
        seats_.push_back(
            {i, character_of(goal, level), basin, centre + Vec2(0, stands ? 0.48f * size : 0), size, offset});
    }
}

// Poses one character for one frame.
class Characters::Actor {
public:
    Actor(const Seat& seat, const level::Level& level, const RenderState& state, Vec2 right, float seconds)
        : seat_(seat),
          progress_(state.goal_progress.goals[seat.goal]),
          seconds_(seconds + 1.7f * static_cast<float>(seat.goal)),
          since_win_(state.effects != nullptr ? state.effects->seconds_since_win() : std::nullopt),
          rest_{seat.centre, right},
          faces_left_(glm::dot(level.size / 2.0f - seat.centre, right) < 0) {
        watch(level.goals[seat.goal], state);
        const bool is_spoilt = !progress_.pure || progress_.held > progress_.limit ||
                               state.goal_progress.impossible_goal || state.goal_progress.losing_signal;
        const std::optional<float> since_spill =
            state.effects != nullptr ? state.effects->seconds_since_spill() : std::nullopt;
        is_flinching_ = !progress_.met() && !since_win_ &&
                        (is_spoilt || since_spill.value_or(flinch_seconds) < flinch_seconds);
        if (seat.character == Character::goldfish || seat.character == Character::octopus)
            afloat_ = glm::smoothstep(0.35f, 0.7f, progress_.fullness());
        is_happy_ = !is_flinching_ && (progress_.met() || since_win_ || afloat_ > 0.5f);
    }

    void draw(Sprites& sprites, PrimitiveBatch& pupils) const {
        const Sprite sprite = pose();
        sprites.push_back(sprite);
        if (!is_happy_ && !is_flinching_) draw_pupils(sprite, pupils);
        if (since_win_) draw_hearts(sprite, sprites);
    }

private:
    // Finds the middle of the liquid in the goal, and the direction of the nearest liquid that it wants.
    void watch(const level::Goal& goal, const RenderState& state) {
        if (goal.body) gaze_ = state.bodies[*goal.body].position - seat_.centre;
        Vec2 sum(0);
        float count = 0;
        const std::size_t stride =
            (state.particles.size() + state.sleeping.size()) / max_watched_particles + 1;
        for (const std::vector<physics::Particle>* const particles : {&state.particles, &state.sleeping}) {
            for (std::size_t i = 0; i < particles->size() && !goal.body; i += stride) {
                const physics::Particle& particle = (*particles)[i];
                const Vec2 offset = particle.position - seat_.centre;
                if (seat_.basin.contains(particle.position)) {
                    sum += particle.position;
                    ++count;
                } else if (physics::has_material(state.goal_progress.useful_materials,
                                                 particle.material.id())) {
                    gaze_ += offset / square(glm::dot(offset, offset) + square(seat_.size));
                }
            }
        }
        pool_ = count > 0 ? sum / count : seat_.centre;
        if (gaze_ != Vec2(0)) gaze_ = glm::normalize(gaze_);
    }

    Sprite pose() const {
        const Character who = seat_.character;
        const float size = seat_.size;
        float height = size * (1 + 0.02f * std::sin(2.6f * seconds_));
        if (who == Character::flower || who == Character::balloon)
            height *= 0.88f + 0.2f * progress_.fullness();
        float stretch = who == Character::goldfish && faces_left_ ? -1 : 1;
        float angle = is_flinching_ ? 0.06f * std::sin(40 * seconds_)
                      : is_happy_   ? 0.08f * std::sin(4 * seconds_)
                                    : 0;
        Vec2 shift(0, (height - size) / 2);
        if (is_happy_ && (who == Character::bee || who == Character::balloon))
            shift += size * Vec2(0.2f * std::sin(1.9f * seconds_), 0.5f + 0.12f * std::sin(3.8f * seconds_));

        Vec2 position = rest_.position;
        if (afloat_ > 0) {
            const float range =
                std::clamp(0.4f * seat_.basin.bounds().size().x - 0.5f * size - std::abs(seat_.offset), 0.0f,
                           1.2f * size);
            const Vec2 swim{seat_.offset + range * std::sin(1.1f * seconds_),
                            0.08f * size * std::sin(2.3f * seconds_)};
            position = glm::mix(
                position, Vec2(pool_.x, std::max(pool_.y, seat_.basin.bounds().low.y + 0.4f * size)) + swim,
                afloat_);
            if (is_happy_ && who == Character::goldfish)
                stretch = std::clamp(6 * std::cos(1.1f * seconds_), -1.0f, 1.0f);
        }
        // At the win it leaps, and a swimmer turns a somersault.
        if (const float leap = since_win_.value_or(1); leap < 1) {
            shift.y += 4 * leap * (1 - leap) * 1.1f * size;
            height *= 1 + 0.35f * std::sin(glm::pi<float>() * leap);
            angle += afloat_ > 0 ? glm::two_pi<float>() * glm::smoothstep(0.1f, 0.9f, leap) : 0;
        }
        return {{character_picture(who, is_happy_       ? "happy"
                                        : is_flinching_ ? "flinching"
                                                        : "waiting")},
                {position + rest_.rotate(shift), rest_.rotate(direction(angle))},
                height,
                gfx::Colour(progress_.is_open ? glm::vec3(1) : glm::vec3(0.7f), 1),
                stretch};
    }

    void draw_pupils(const Sprite& sprite, PrimitiveBatch& pupils) const {
        const Eyes& eyes = character_eyes.at(static_cast<std::size_t>(seat_.character));
        const float unit = sprite.height / 100;
        const float radius = eyes.radius * unit;
        for (const float x : {eyes.left.x, eyes.right_x}) {
            const Vec2 centre =
                sprite.pose.to_world(unit * Vec2((x - 50) * sprite.stretch, 50 - eyes.left.y)) +
                0.4f * radius * gaze_;
            pupils.dot(centre, 0.56f * radius, gfx::rgb(0x231A24));
            pupils.dot(centre + sprite.pose.rotate(radius * Vec2(-0.17f, 0.2f)), 0.19f * radius,
                       gfx::Colour(1));
        }
    }

    void draw_hearts(const Sprite& sprite, Sprites& sprites) const {
        constexpr int hearts = 5;
        for (int i = 0; i < hearts; ++i) {
            const float age = (since_win_.value_or(0) - 0.5f - 0.16f * static_cast<float>(i)) / 1.3f;
            if (age <= 0 || age >= 1) continue;
            const Vec2 offset{0.9f * std::sin(2.4f * static_cast<float>(i)) * std::sqrt(age),
                              0.4f + 1.3f * age};
            sprites.push_back({{"machines/heart"},
                               {sprite.pose.position + rest_.rotate(offset * seat_.size), rest_.axis},
                               0.36f * seat_.size * std::min(6 * age, 1.0f),
                               gfx::Colour(1, 1, 1, std::min(3 * (1 - age), 1.0f))});
        }
    }

    const Seat& seat_;
    const sim::GoalProgress::Goal& progress_;
    float seconds_;
    std::optional<float> since_win_;
    Pose rest_;
    bool faces_left_;
    Vec2 gaze_{0};
    Vec2 pool_{0};
    float afloat_ = 0;  ///< From 0 to 1.
    bool is_flinching_ = false;
    bool is_happy_ = false;
};

void Characters::draw(const level::Level& level, const RenderState& state, Vec2 right, float seconds,
                      Sprites& sprites, PrimitiveBatch& pupils) const {
    for (const Seat& seat : seats_) Actor(seat, level, state, right, seconds).draw(sprites, pupils);
}

}  // namespace slosh::render

// A ray is cast along each move that could have reached a solid. The end of the move is pushed out of each
// surface that the ray hits, a limited number of times. If that fails, the particle moves with the body, or
// stays where it was, or goes to the nearest point outside every body. If there is no such point, it is
// marked as trapped and waits. See "Solids" in docs/methods.md.

#include "physics/particles/collision/particle_ccd.h"

#include <algorithm>
#include <array>

namespace slosh::physics {
namespace {

constexpr std::size_t max_debug_rays = 1024;

struct Hit : geometry::RayHit {
    int solid;
};

// The path of one particle through one substep.
class Sweep {
public:
    Sweep(std::span<const Solid> solids, std::span<const Aabb> swept_bounds, Vec2 start)
        : solids_(solids), swept_bounds_(swept_bounds), start_(start) {}

    // Pushes the end of the move out of each solid that it hits, until it hits nothing. Returns nothing if
    // that fails.
    std::optional<Vec2> slide_to(Vec2 end, float mass, std::span<ImpulseAccumulator> impulses) {
        struct Push {
            int solid;
            Vec2 offset;
        };
        std::array<Push, tuning.max_pushes> pushes{};
        Vec2 last_normal{0};
        for (int count = 0;; ++count) {
            const std::optional<Hit> hit = first_hit(end);
            if (!hit) {
                for (const Push& push : std::span(pushes).first(count)) {
                    if (push.solid == 0) continue;
                    impulses[push.solid].add_impulse(end - solids_[push.solid].next_pose.position,
                                                     -push.offset * mass);
                }
                return end;
            }
            if (hit->solid != 0) carrier_ = hit->solid;

            // In a corner, the push runs along the previous wall instead of back into it. This lets a
            // particle slide out of a sharp wedge.
            const float facing = std::min(0.0f, glm::dot(hit->normal, last_normal));
            const float opening = 1 - square(facing);
            if (count == tuning.max_pushes || opening < 1e-5f) return std::nullopt;
            const Vec2 pushed = end + (hit->normal - facing * last_normal) * (hit->depth / opening);
            end = start_ + clamp_length(pushed - start_, tuning.max_move);
            pushes[count] = {hit->solid, hit->normal * hit->depth};
            last_normal = hit->normal;
        }
    }

    // Moves the particle with the body that it hit, or leaves it in place. This is the fallback when
    // `slide_to` fails.
    std::optional<Vec2> carry_or_stay() const {
        const Solid& carrier = solids_[carrier_];
        const Vec2 carried = carrier.next_pose.to_world(carrier.pose.to_local(start_));
        for (const Vec2 end : {start_ + clamp_length(carried - start_, tuning.max_move), start_}) {
            if (!first_hit(end)) return end;
        }
        return std::nullopt;
    }

    // Returns the nearest point outside every body. This is the last resort. The search sends out probes in
    // eight directions, which slide along the fixed walls and never cross one.
    std::optional<Vec2> escape() const {
        constexpr float diagonal = 0.70710678f;
        static const std::array<Vec2, 8> directions{{{0, 1},
                                                     {1, 0},
                                                     {-1, 0},
                                                     {0, -1},
                                                     {diagonal, diagonal},
                                                     {-diagonal, diagonal},
                                                     {diagonal, -diagonal},
                                                     {-diagonal, -diagonal}}};
        if (outside_bodies(start_)) return start_;
        float max_distance = 2;
        for (const Solid& body : solids_.subspan(1))
            max_distance = std::max(max_distance, 2 * body.radius() + 1);

        std::array<std::optional<Vec2>, directions.size()> probes;
        probes.fill(start_);
        for (float reached = 0; reached < 2 * max_distance;) {
            const float step = std::clamp(reached, 0.05f, tuning.max_speed);
            for (std::size_t direction = 0; direction < directions.size(); ++direction) {
                if (!probes[direction]) continue;
                const Vec2 from = *probes[direction];
                probes[direction] = Sweep(solids_.first(1), swept_bounds_, from)
                                        .slide_to(from + directions[direction] * step, 1, {});
                if (probes[direction] && crosses_sealing_solid(from, *probes[direction]))
                    probes[direction].reset();
                if (probes[direction] && outside_bodies(*probes[direction])) return probes[direction];
                if (probes[direction] && glm::distance(from, *probes[direction]) < step / 8)
                    probes[direction].reset();
            }
            reached += step;
        }
        return std::nullopt;
    }

private:
    std::optional<Hit> first_hit(Vec2 end) const {
        std::optional<Hit> first;
        for (int index = 0; index < std::ssize(solids_); ++index) {
            if (index != 0 && !swept_bounds_[index].contains(start_)) continue;
            const Solid& solid = solids_[index];
            const std::optional<geometry::RayHit> hit =
                solid.ray_cast(solid.pose.to_local(start_), solid.next_pose.to_local(end));
            if (hit && (!first || hit->fraction < first->fraction)) {
                first = Hit{{hit->fraction, solid.next_pose.rotate(hit->normal), hit->depth}, index};
            }
        }
        return first;
    }

    bool crosses_sealing_solid(Vec2 from, Vec2 to) const {
        return std::any_of(solids_.begin(), solids_.end(), [&](const Solid& solid) {
            const Vec2 start = solid.pose.to_local(from);
            return solid.is_sealing && !solid.absent && solid.velocity == Vec2(0) &&
                   solid.angular_velocity == 0 && solid.is_clear(solid.pose.to_local(start_), 0) &&
                   solid.ray_cast(start, solid.pose.to_local(to));
        });
    }

    bool outside_bodies(Vec2 point) const {
        for (std::size_t index = 1; index < solids_.size(); ++index) {
            const Solid& body = solids_[index];
            if (swept_bounds_[index].contains(point) &&
                !body.is_clear(body.next_pose.to_local(point), tuning.skin))
                return false;
        }
        return true;
    }

    std::span<const Solid> solids_;
    std::span<const Aabb> swept_bounds_;
    Vec2 start_;
    int carrier_ = 0;
};

// Returns an upper bound on how far any point of the solid moves in this substep.
float travel_of(const Solid& solid) {
    return glm::distance(solid.pose.position, solid.next_pose.position) +
           glm::distance(solid.pose.axis, solid.next_pose.axis) * solid.radius();
}

}  // namespace

void ParticleCcd::reserve(int near_solids) {
    candidates_.reserve(near_solids);
    rays_.reserve(max_debug_rays);
}

void ParticleCcd::correct(const Particles& now, Range range, std::span<const int> touching,
                          const StepParams& params, const Scratch& scratch, const Solids& solids,
                          Particles& next, std::span<ImpulseAccumulator> impulses) {
    find_candidates(now, range, touching, scratch, solids, next);
    for (const int i : candidates_) {
        const Vec2 start = now.position(i);
        if (rays_.size() < max_debug_rays) rays_.push_back({start, next.position(i)});
        Sweep sweep(solids, swept_bounds_, start);
        std::optional<Vec2> end;
        if ((now.tag[i] & Tag::trapped) == 0) {
            end = sweep.slide_to(next.position(i), params.material_table ? scratch.mass[i] : 1, impulses);
            if (end == next.position(i)) continue;
            if (!end) end = sweep.carry_or_stay();
        }
        const Vec2 velocity = end ? *end - start : Vec2(0);
        if (!end) end = sweep.escape();
        next.set(i, end.value_or(start), velocity);
        next.tag[i] = end ? now.tag[i] & ~Tag::trapped : now.tag[i] | Tag::trapped;
    }
}

// A particle needs a ray only if its move could be longer than its distance to the nearest solid.
void ParticleCcd::find_candidates(const Particles& now, Range range, std::span<const int> touching,
                                  const Scratch& scratch, const Solids& solids, const Particles& next) {
    const auto too_far = [](Vec2 move, float clearance) {
        return clearance <= tuning.skin || glm::dot(move, move) > square(clearance - tuning.skin);
    };
    candidates_.clear();
    for (const int i : touching) {
        if (too_far(next.velocity(i), tuning.contact_radius - scratch.max_overlap[i]))
            candidates_.push_back(i);
    }
    swept_bounds_.resize(solids.size());
    for (std::size_t index = 1; index < solids.size(); ++index) {
        const Solid& body = solids[index];
        swept_bounds_[index] = body.world_bounds().expanded(travel_of(body) + 1);
        now.for_each_near(swept_bounds_[index], range, [&](int i) {
            const Vec2 move = body.next_pose.to_local(next.position(i)) - body.pose.to_local(now.position(i));
            const bool trapped = (now.tag[i] & Tag::trapped) != 0;
            if (trapped || too_far(move, tuning.contact_radius - scratch.max_overlap[i]))
                candidates_.push_back(i);
        });
    }
    std::sort(candidates_.begin(), candidates_.end());
    candidates_.erase(std::unique(candidates_.begin(), candidates_.end()), candidates_.end());
}

}  // namespace slosh::physics

// Replays store a level's digest, so the digest of an unchanged level must never change. For that reason, a
// feature that a level does not use adds nothing to its digest.

#include "slosh/base/bytes.h"
#include "slosh/level/level.h"

namespace slosh::level {
namespace {

// Serializes the parts of a level and hashes the bytes.
class LevelHasher {
public:
    template <class... T>
    void add(const T&... values) {
        (put(values), ...);
    }

    template <class T>
    void add_unless_empty(char tag, const std::vector<T>& list) {
        if (!list.empty()) add(tag, list);
    }

    std::uint64_t value() const { return hash_of(out_.bytes()); }

private:
    template <class T>
    void put(const T& value) {
        if constexpr (std::is_same_v<T, std::size_t>) {
            out_.put(static_cast<std::uint32_t>(value));
        } else {
            out_.put(value);
        }
    }

    template <class T>
    void put(const std::vector<T>& list) {
        put(list.size());
        for (const T& item : list) put(item);
    }

    template <class T>
    void put(const std::optional<T>& value) {
        put(value.has_value());
        if (value) put(*value);
    }

    void put(const std::pair<geometry::Outline, physics::ParticleMaterial>& pool) {
        add(pool.first, pool.second);
    }
    void put(const geometry::Stroke& stroke) { add(stroke.points, stroke.radius); }
    void put(const geometry::Shape& shape) { add(shape.fills, shape.strokes); }
    void put(const physics::ParticleFilter& filter) {
        add(filter.material_set, filter.dye, filter.tolerance);
    }
    void put(const physics::Material& m) {
        add(m.density, m.viscosity, m.cohesion, m.gas, m.magnetic, m.hot);
    }
    void put(const physics::Drive& drive) {
        add(drive.angular_velocity, drive.track, drive.slide_ticks, drive.repeats);
    }
    void put(const physics::Joint& j) {
        add(j.kind, j.anchor, j.axis, j.base, j.limits, j.spring_frequency, j.motor);
    }
    void put(const physics::Rope& r) {
        add(r.from.body, r.from.anchor, r.to.body, r.to.anchor, r.pulleys, r.length);
    }
    void put(const Tap& tap) {
        add(tap.mouth, tap.velocity, tap.row_size, tap.stock, tap.material, tap.when);
    }

    void put(const Zone& z) {
        add(z.kind, z.outline, z.when, z.push, z.dye, z.centre, z.radius, z.pull);
        if (z.kind == Zone::Kind::freezer) add(z.rest_ticks);
    }

    void put(const Signal& s) {
        add(s.kind, s.outline, s.filter, s.senses_bodies, s.threshold, s.body, s.wait_ticks, s.on_ticks,
            s.off_ticks, s.inputs);
    }

    void put(const Body& body) {
        add(body.shape, body.density, body.friction, body.bounce, body.drive, body.joint, body.when,
            body.strength, body.steel, body.through_walls);
    }

    void put(const Goal& goal) {
        add(goal.outline, goal.need, goal.amount, goal.filter, goal.purity, goal.body);
    }

    ByteWriter out_;
};

}  // namespace

std::uint64_t digest_of(const Level& level) {
    LevelHasher hasher;
    hasher.add(level.size, level.view, level.gravity, level.max_tilt, level.spacing, level.walls, level.pools,
               level.bodies, level.drains, level.goals);
    for (physics::MaterialId material_id = 0; material_id < level.liquid_count(); ++material_id) {
        if (physics::has_material(level.materials, material_id))
            hasher.add(material_id, level.liquids[material_id].material);
    }
    hasher.add_unless_empty('c', level.reactions);
    hasher.add_unless_empty('g', level.grates);
    hasher.add_unless_empty('r', level.ropes);
    hasher.add_unless_empty('s', level.signals);
    hasher.add_unless_empty('z', level.zones);
    hasher.add_unless_empty('t', level.taps);
    hasher.add_unless_empty('*', level.stars);
    if (level.flood) hasher.add('f', *level.flood);
    return hasher.value();
}

}  // namespace slosh::level

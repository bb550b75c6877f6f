// Replays store a level's digest, so the digest of an unchanged level must never change. For that reason, a
// feature that a level does not use adds nothing to its digest.

#include "slosh/core/bytes.h"
#include "slosh/level/level.h"

namespace slosh {
namespace {

// Serializes the parts of a level and hashes the bytes.
class Digest {
public:
    template <class... T>
    void add(const T&... values) {
        (put(values), ...);
    }

    template <class T>
    void add_any(char mark, const std::vector<T>& list) {
        if (!list.empty()) add(mark, list);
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

    void put(const std::pair<Outline, Stuff>& pool) { add(pool.first, pool.second); }
    void put(const Stroke& stroke) { add(stroke.points, stroke.radius); }
    void put(const Shape& shape) { add(shape.fills, shape.strokes); }
    void put(const Sieve& sieve) { add(sieve.kinds, sieve.dye, sieve.tolerance); }
    void put(const Material& m) { add(m.density, m.viscosity, m.cohesion, m.gas, m.magnetic, m.hot); }
    void put(const Drive& drive) { add(drive.spin, drive.track, drive.slide_ticks, drive.repeats); }
    void put(const Joint& j) { add(j.kind, j.at, j.along, j.base, j.limits, j.spring, j.motor); }
    void put(const Rope& r) { add(r.from.body, r.from.at, r.to.body, r.to.at, r.pulleys, r.length); }
    void put(const Tap& tap) { add(tap.mouth, tap.velocity, tap.across, tap.stock, tap.stuff, tap.when); }

    void put(const Zone& z) {
        add(z.kind, z.outline, z.when, z.push, z.dye, z.centre, z.reach, z.pull);
        if (z.kind == Zone::Kind::freezer) add(z.rest_ticks);
    }

    void put(const Signal& s) {
        add(s.kind, s.outline, s.sieve, s.feels_bodies, s.threshold, s.body, s.wait_ticks, s.on_ticks,
            s.off_ticks, s.inputs);
    }

    void put(const Body& body) {
        add(body.shape, body.density, body.friction, body.bounce, body.drive, body.joint, body.when,
            body.strength, body.steel, body.through_walls);
    }

    void put(const Goal& goal) {
        add(goal.outline, goal.need, goal.amount, goal.sieve, goal.purity, goal.body);
    }

    ByteWriter out_;
};

}  // namespace

std::uint64_t digest_of(const Level& level) {
    Digest digest;
    digest.add(level.size, level.view, level.gravity, level.max_tilt, level.spacing, level.walls, level.pools,
               level.bodies, level.drains, level.goals);
    for (Kind kind = 0; kind < level.kind_count(); ++kind) {
        if (has(level.kinds, kind)) digest.add(kind, level.liquids[kind].material);
    }
    digest.add_any('c', level.recipes);
    digest.add_any('g', level.grates);
    digest.add_any('r', level.ropes);
    digest.add_any('s', level.signals);
    digest.add_any('z', level.zones);
    digest.add_any('t', level.taps);
    digest.add_any('*', level.stars);
    if (level.flood) digest.add('f', *level.flood);
    return digest.value();
}

}  // namespace slosh

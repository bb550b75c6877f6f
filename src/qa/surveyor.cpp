#include "surveyor.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace slosh {
namespace {

constexpr int sample_size = 300;
constexpr std::size_t most_orders = 4;
constexpr float foresight = 0.25f;    // In seconds.
constexpr float spare_wanted = 0.8f;  // The fraction of the spare liquid that should travel too.
constexpr float rear_share = 0.25f;   // This rear part of a goal's liquid weighs as much as the whole.

// Returns roughly the radius of all the liquid as one puddle, clamped to a sensible range.
float berth_for(const Simulation& simulation, float stride) {
    const float area =
        static_cast<float>(simulation.rules().tally().start) * square(simulation.level().spacing);
    return std::clamp(1.2f * std::sqrt(area / static_cast<float>(pi)), stride / 2, 2 * stride);
}

float share_of_spare(const Tally& tally, float particles) {
    return particles / static_cast<float>(std::max(tally.start - tally.needed, 1));
}

std::vector<Particle> sample_of(const Simulation& simulation) {
    std::vector<Particle> particles = simulation.particles();
    for (std::size_t i = 0; i < simulation.ice().floes().size() && simulation.ice().can_melt(); ++i) {
        const Motion& motion = simulation.ice_motions()[i];
        for (const Floe::Grain& grain : simulation.ice().floes()[i]->grains)
            particles.push_back({motion.pose.to_board(grain.place), motion.velocity, 0, grain.stuff});
    }
    std::erase_if(particles, [&](const Particle& particle) {
        return !has(simulation.rules().tally().useful, particle.stuff.kind());
    });
    const std::size_t count = particles.size();
    if (count <= sample_size) return particles;
    for (std::size_t i = 0; i < sample_size; ++i)
        particles[i] = particles[(2 * i + 1) * count / (2 * sample_size)];
    particles.resize(sample_size);
    return particles;
}

}  // namespace

Surveyor::Surveyor(const Simulation& simulation)
    : stride_(glm::length(simulation.level().size) / 20),
      terrain_(simulation.level(), berth_for(simulation, stride_)),
      aims_(aims_of(simulation)),
      drains_(simulation.level().drains.begin(), simulation.level().drains.end()) {
    for (const Aim& aim : aims_) {
        charts_.push_back(terrain_.chart(aim.place));
        detours_.push_back(aim.changers.empty() ? Terrain::Chart()
                                                : terrain_.by_way_of(aim.changers, charts_.back()));
    }
    first_way_ = std::max(survey(simulation).cost, 10 * stride_);
    price_of_spare_ = 0.4f * first_way_;
}

Survey Surveyor::survey(const Simulation& simulation) const {
    const Tally& tally = simulation.rules().tally();
    std::vector<Particle> sample = sample_of(simulation);
    const float astray =
        simulation.level().view == View::top && !simulation.flood() ? share_astray(sample, simulation) : 0;
    const float doomed = look_ahead(sample);
    Survey survey;
    allot(sample, simulation, survey);
    for (const Particle& particle : sample)
        survey.flow += particle.velocity / static_cast<float>(sample.size());

    // Liquid at risk counts only in part, since it can still be turned from a drain or gathered again.
    const float at_risk = (0.5f * doomed + 0.7f * astray) * static_cast<float>(tally.left);
    survey.spent = share_of_spare(tally, static_cast<float>(tally.start - tally.left) + at_risk);
    survey.price = price_of_spare_ * (survey.spent + 2 * square(survey.spent));
    for (const Tally::Goal& goal : tally.goals) {
        const float fill =
            goal.held >= goal.needed ? 1 : static_cast<float>(goal.held) / static_cast<float>(goal.needed);
        survey.home += (goal.pure ? fill : fill / 4) / static_cast<float>(tally.goals.size());
    }
    survey.cost += survey.price + 2 * stride_ * (1 - survey.home) + first_way_ * work_left(simulation);
    survey.niche = niche_of(sample, simulation, survey);
    return survey;
}

// Returns the fraction of the liquid that has strayed. On a tray, one tilt cannot steer many puddles. So each
// subgoal is allowed one puddle, and the smaller ones count as strays.
float Surveyor::share_astray(std::span<const Particle> sample, const Simulation& simulation) const {
    if (sample.empty()) return 0;
    const float thinning = static_cast<float>(simulation.count()) / static_cast<float>(sample.size());
    const float touch = 3 * simulation.level().spacing * std::sqrt(thinning);
    std::vector<Vec2> places;
    for (const Particle& particle : sample) places.push_back(particle.position);

    // A flood fill finds each puddle, and moves its members to the front of the remaining positions.
    std::vector<std::ptrdiff_t> sizes;
    for (auto first = places.begin(), end = first; first != places.end(); first = end) {
        ++end;
        for (auto member = first; member != end; ++member) {
            end = std::stable_partition(end, places.end(), [&](Vec2 other) {
                return glm::distance(other, *member) < touch && !terrain_.is_blocked(*member, other);
            });
        }
        sizes.push_back(end - first);
    }
    std::sort(sizes.begin(), sizes.end(), std::greater<>());
    sizes.resize(charts_.size() + (simulation.level().dyed ? 1 : 0));  // Mixing a dye takes two puddles.
    return 1 - static_cast<float>(std::accumulate(sizes.begin(), sizes.end(), std::ptrdiff_t{0})) /
                   static_cast<float>(sample.size());
}

float Surveyor::look_ahead(std::vector<Particle>& sample) const {
    int doomed = 0;
    for (Particle& particle : sample) {
        const Vec2 from = particle.position;
        Vec2 move = particle.velocity * foresight;
        for (int tries = 0; tries < 3 && terrain_.is_blocked(from, from + move); ++tries)
            move *= tries < 2 ? 0.5f : 0;
        const auto meets = [&](const Region& drain) { return drain.meets(from, from + move); };
        if (std::any_of(drains_.begin(), drains_.end(), meets)) {
            ++doomed;
        } else {
            particle.position += move;
        }
    }
    return static_cast<float>(doomed) / static_cast<float>(std::max<std::size_t>(sample.size(), 1));
}

// Returns the particles that could serve a subgoal, nearest first.
std::vector<Surveyor::Offer> Surveyor::offers_for(std::size_t index, std::span<const Particle> sample,
                                                  const Simulation& simulation) const {
    const Aim& aim = aims_[index];
    const auto miss = [&](Dye dye) {
        return std::max(glm::distance(dye, *aim.sieve.dye) - aim.sieve.tolerance / 2, 0.0f);
    };
    Dye stirred(0);  // The colour if all the liquid were mixed.
    for (const Particle& particle : sample)
        stirred += particle.stuff.dye() / static_cast<float>(sample.size());

    std::vector<Offer> offers;
    for (std::size_t i = 0; i < sample.size() && !aim.body; ++i) {
        const Stuff stuff = sample[i].stuff;
        if (!has(aim.kinds, stuff.kind())) continue;
        const bool gas = simulation.level().liquids[stuff.kind()].material.gas;
        const bool changed = aim.sieve.dye ? stuff.is_dyed() : gas || aim.sieve.passes(stuff);
        Bearing bearing = terrain_.read(changed || aim.changers.empty() ? charts_[index] : detours_[index],
                                        sample[i].position);
        if (gas || (simulation.flood() && simulation.level().liquids[stuff.kind()].material.density < 1))
            bearing.way = -bearing.way;
        if (aim.sieve.dye) bearing.distance += 2 * stride_ * miss(stuff.dye()) + 80 * stride_ * miss(stirred);
        offers.push_back({bearing, i});
    }
    std::stable_sort(offers.begin(), offers.end(),
                     [](const Offer& a, const Offer& b) { return a.bearing.distance < b.bearing.distance; });
    return offers;
}

// Returns the subgoals to work on. Those that set a latch or are not yet on come first, without the others.
std::vector<std::size_t> Surveyor::open_aims(const Simulation& simulation) const {
    std::vector<std::size_t> open;
    std::vector<std::size_t> first;
    for (std::size_t i = 0; i < aims_.size(); ++i) {
        const Aim& aim = aims_[i];
        if (aim.signal && (!runs_errands_ || aim.is_done(simulation))) continue;
        (aim.latches.empty() && simulation.works().circuit().works(aim.signal) ? open : first).push_back(i);
    }
    return first.empty() ? open : first;
}

// Each subgoal in turn takes the nearest free particles. The order matters, so a few orders are tried.
void Surveyor::allot(std::span<const Particle> sample, const Simulation& simulation, Survey& survey) const {
    const Tally& tally = simulation.rules().tally();
    const auto real = [](auto count) { return static_cast<float>(count); };
    const std::vector<std::size_t> open = open_aims(simulation);
    const bool only_errands = aims_[open.back()].signal.has_value();

    std::vector<std::vector<Offer>> offers;
    int needed = 0;
    int errands = 0;
    for (const std::size_t i : open) {
        offers.push_back(offers_for(i, sample, simulation));
        (aims_[i].signal ? errands : needed) += aims_[i].body ? 0 : aims_[i].needed;
    }
    const float all = real(std::max((only_errands ? 0 : tally.needed) + errands, 1));
    const float extra = 1 + spare_wanted * std::max(real(tally.start) - all, 0.0f) / all;
    const float scale = extra * real(sample.size()) / std::max(real(tally.left), extra * all);

    survey.cost = std::numeric_limits<float>::infinity();
    for (std::size_t first = 0; first < std::min(open.size(), most_orders); ++first) {
        std::vector<Survey::Heading> headings(open.size());
        std::vector<bool> taken(sample.size());
        float cost = only_errands ? first_way_ : 0;
        for (std::size_t turn = 0; turn < open.size(); ++turn) {
            if (needed > tally.needed) taken.assign(sample.size(), false);  // Overlapping goals share liquid.
            const std::size_t slot = (first + turn) % open.size();
            const Aim& aim = aims_[open[slot]];
            if (aim.body) {
                const Motion& body = simulation.bodies().motions()[*aim.body];
                const auto [distance, way] = terrain_.read(charts_[open[slot]], body.pose.position);
                headings[slot] = {distance, way, way, terrain_.dodge_at(body.pose.position) / 4.0f,
                                  body.velocity};
            } else {
                headings[slot] = take(sample, offers[slot], real(aim.needed) * scale, taken);
            }
            cost += headings[slot].distance *
                    (aim.body ? 1 : real(aim.needed) / real(std::max(needed + errands, 1)));
        }
        if (cost >= survey.cost) continue;
        survey.cost = cost;
        survey.headings = std::move(headings);
    }
}

Survey::Heading Surveyor::take(std::span<const Particle> sample, std::span<const Offer> offers, float quota,
                               std::vector<bool>& taken) const {
    Survey::Heading heading;
    float wanted = quota;
    float weights = 0;
    for (const auto& [bearing, particle] : offers) {
        if (wanted <= 0) break;
        if (taken[particle]) continue;
        taken[particle] = true;
        const float rear = wanted < rear_share * quota + 1 ? 1 / rear_share : 0;
        const float share = std::min(wanted--, 1.0f) / quota;
        heading.distance += share * bearing.distance * (1 + rear) / 2;
        heading.rear_way += share * rear * bearing.way;
        heading.dodge += share * terrain_.dodge_at(sample[particle].position);

        // Liquid that has arrived has little effect on steering.
        const float weight = 0.1f + std::min(bearing.distance / stride_, 1.0f);
        weights += weight;
        heading.way += weight * bearing.way;
        heading.velocity += weight * sample[particle].velocity;
    }
    if (wanted > 0) heading.distance += wanted / quota * first_way_;  // The rest is in a tap, or lost.
    heading.way /= std::max(weights, 0.1f);
    heading.velocity /= std::max(weights, 0.1f);
    return heading;
}

std::uint64_t Surveyor::niche_of(std::span<const Particle> sample, const Simulation& simulation,
                                 const Survey& survey) const {
    const Tally& tally = simulation.rules().tally();
    Vec2 centre(0);
    for (const Particle& particle : sample) centre += particle.position / static_cast<float>(sample.size());

    ByteWriter out;
    const auto put_step = [&](float value, float step) {
        out.put(static_cast<int>(std::floor(value / step + 0.5f)));
    };
    put_step(centre.x, stride_);
    put_step(centre.y, stride_);
    for (const Survey::Heading& heading : std::span(survey.headings).subspan(1))
        put_step(heading.distance, 4 * stride_);
    put_step(share_of_spare(tally, static_cast<float>(tally.start - tally.left)), 0.34f);
    for (const Tally::Goal& goal : tally.goals)
        put_step(static_cast<float>(std::min(goal.held, goal.needed)),
                 static_cast<float>(goal.needed + 1) / 4);
    const Level& level = simulation.level();
    for (std::size_t i = 0; i < level.signals.size(); ++i) out.put(simulation.works().circuit().works(i));
    for (std::size_t i = 0; i < level.bodies.size(); ++i) {
        if (!level.bodies[i].joint || !level.bodies[i].joint->limits) continue;
        put_step(glm::distance(simulation.bodies().motions()[i].pose.position, centre_of(level.bodies[i])),
                 stride_);
        put_step(static_cast<float>(simulation.bodies().angle(i)), 0.6f);
    }
    for (const int count : tally.left_of)
        put_step(static_cast<float>(level.is_plain() ? 0 : count),
                 static_cast<float>(tally.all_at_start() + 1) / 4);
    put_step(static_cast<float>(simulation.liquid().stones().size()), 40);
    put_step(work_left(simulation), 0.25f);
    // The cost does not fall while a puddle freezes, so each stage of freezing gets its own bucket.
    int chill = 0;
    for (const Ice::Chill& puddle : simulation.ice().chills())
        chill = std::max(chill, 1 + 3 * puddle.ticks / ticks_per_second);
    if (chill > 0) out.put(chill);
    for (const Motion& motion : simulation.ice_motions()) {
        put_step(motion.pose.position.x, stride_);
        put_step(motion.pose.position.y, stride_);
    }
    return hash_of(out.bytes());
}

}  // namespace slosh

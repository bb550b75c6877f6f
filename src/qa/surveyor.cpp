#include "surveyor.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace slosh {
namespace {

constexpr int sample_size = 300;
constexpr float foresight = 0.25f;    // seconds
constexpr float spare_wanted = 0.8f;  // the share of the spare liquid that should come along too
constexpr float rear_share = 0.25f;   // of the liquid for a goal; it counts as much again as the whole

// The radius of all the liquid as one puddle, within reason.
float berth_for(const Simulation& simulation, float stride) {
    const float area = static_cast<float>(simulation.liquid().count()) * square(simulation.level().spacing);
    return std::clamp(1.2f * std::sqrt(area / static_cast<float>(pi)), stride / 2, 2 * stride);
}

float share_of_spare(const Tally& tally, float particles) {
    return particles / static_cast<float>(std::max(tally.start - tally.needed, 1));
}

std::vector<Particle> sample_of(const Liquid& liquid) {
    std::vector<Particle> particles = liquid.particles();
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
      drains_(simulation.level().drains.begin(), simulation.level().drains.end()) {
    for (const Goal& goal : simulation.level().goals) charts_.push_back(terrain_.chart(goal.outline));
    price_of_spare_ = 0.4f * std::max(survey(simulation).cost, 10 * stride_);
}

Survey Surveyor::survey(const Simulation& simulation) const {
    const Tally& tally = simulation.rules().tally();
    std::vector<Particle> sample = sample_of(simulation.liquid());
    const float astray = simulation.level().view == View::top ? share_astray(sample, simulation) : 0;
    const float doomed = look_ahead(sample);
    Survey survey{.headings = std::vector<Survey::Heading>(charts_.size())};
    allot(sample, tally, survey);

    // What heads for a drain can still be turned, and what has strayed be gathered.
    const float at_risk = (0.5f * doomed + 0.7f * astray) * static_cast<float>(tally.left);
    survey.spent = share_of_spare(tally, static_cast<float>(tally.start - tally.left) + at_risk);
    survey.price = price_of_spare_ * (survey.spent + 2 * square(survey.spent));
    for (const Tally::Goal& goal : tally.goals) {
        const float fill = goal.met() ? 1 : static_cast<float>(goal.held) / static_cast<float>(goal.needed);
        survey.home += fill / static_cast<float>(tally.goals.size());
    }
    survey.cost += survey.price + 2 * stride_ * (1 - survey.home);
    survey.niche = niche_of(sample, tally, survey);
    return survey;
}

// On a tray, one tilt cannot steer many puddles. Each goal may have one; the rest has strayed.
float Surveyor::share_astray(std::span<const Particle> sample, const Simulation& simulation) const {
    if (sample.empty()) return 0;
    const float thinning =
        static_cast<float>(simulation.liquid().count()) / static_cast<float>(sample.size());
    const float touch = 3 * simulation.level().spacing * std::sqrt(thinning);
    std::vector<Vec2> places;
    for (const Particle& particle : sample) places.push_back(particle.position);

    // Each puddle is gathered at the front of what remains.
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
    sizes.resize(charts_.size());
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

// Each goal takes the nearest particles that no other has, until it has enough.
void Surveyor::allot(std::span<const Particle> sample, const Tally& tally, Survey& survey) const {
    struct Offer {
        Bearing bearing;
        std::size_t goal;
        std::size_t particle;
    };
    std::vector<Offer> offers;
    std::vector<float> wanted;
    int needed = 0;
    const float extra = 1 + spare_wanted * static_cast<float>(tally.start - tally.needed) /
                                static_cast<float>(std::max(tally.needed, 1));
    const float scale =
        static_cast<float>(sample.size()) /
        std::max({static_cast<float>(tally.left), extra * static_cast<float>(tally.needed), 1.0f});
    for (std::size_t goal = 0; goal < charts_.size(); ++goal) {
        needed += tally.goals[goal].needed;
        wanted.push_back(static_cast<float>(tally.goals[goal].needed) * extra * scale);
        for (std::size_t i = 0; i < sample.size(); ++i)
            offers.push_back({terrain_.read(charts_[goal], sample[i].position), goal, i});
    }
    std::stable_sort(offers.begin(), offers.end(),
                     [](const Offer& a, const Offer& b) { return a.bearing.distance < b.bearing.distance; });

    const std::vector<float> quotas = wanted;
    const bool goals_share = needed > tally.needed;
    std::vector<bool> taken(sample.size());
    std::vector<float> weights(charts_.size());
    const float whole = std::accumulate(quotas.begin(), quotas.end(), 0.0f);
    for (const auto& [bearing, goal, particle] : offers) {
        if (wanted[goal] <= 0 || (taken[particle] && !goals_share)) continue;
        taken[particle] = true;
        const float rear = wanted[goal] < rear_share * quotas[goal] + 1 ? 1 / rear_share : 0;
        const float part = std::min(wanted[goal]--, 1.0f);
        survey.cost += part / whole * bearing.distance * (1 + rear) / 2;

        Survey::Heading& heading = survey.headings[goal];
        const float share = part / quotas[goal];
        heading.distance += share * bearing.distance;
        heading.rear_way += share * rear * bearing.way;
        heading.dodge += share * terrain_.dodge_at(sample[particle].position);
        const float weight =
            0.1f + std::min(bearing.distance / stride_, 1.0f);  // what has arrived hardly steers
        weights[goal] += weight;
        heading.way += weight * bearing.way;
        heading.velocity += weight * sample[particle].velocity;
    }
    for (std::size_t goal = 0; goal < charts_.size(); ++goal) {
        if (weights[goal] == 0) continue;
        survey.headings[goal].way /= weights[goal];
        survey.headings[goal].velocity /= weights[goal];
    }
}

std::uint64_t Surveyor::niche_of(std::span<const Particle> sample, const Tally& tally,
                                 const Survey& survey) const {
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
    return hash_of(out.bytes());
}

}  // namespace slosh

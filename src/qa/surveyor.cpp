#include "surveyor.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace slosh {
namespace {

constexpr int sample_size = 300;
constexpr std::size_t most_orders = 4;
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
    for (const Particle& particle : sample)
        survey.flow += particle.velocity / static_cast<float>(sample.size());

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

// Each goal in turn takes the nearest particles that no other has. Which goes first matters, so a few try.
void Surveyor::allot(std::span<const Particle> sample, const Tally& tally, Survey& survey) const {
    const auto real = [](auto count) { return static_cast<float>(count); };
    const float extra = 1 + spare_wanted * real(tally.start - tally.needed) / real(std::max(tally.needed, 1));
    const float scale =
        extra * real(sample.size()) / std::max({real(tally.left), extra * real(tally.needed), 1.0f});
    std::vector<std::vector<Offer>> offers(charts_.size());
    int needed = 0;
    for (std::size_t goal = 0; goal < charts_.size(); ++goal) {
        needed += tally.goals[goal].needed;
        for (std::size_t i = 0; i < sample.size(); ++i)
            offers[goal].push_back({terrain_.read(charts_[goal], sample[i].position), i});
        std::stable_sort(offers[goal].begin(), offers[goal].end(), [](const Offer& a, const Offer& b) {
            return a.bearing.distance < b.bearing.distance;
        });
    }

    survey.cost = std::numeric_limits<float>::infinity();
    for (std::size_t first = 0; first < std::min(charts_.size(), most_orders); ++first) {
        std::vector<Survey::Heading> headings(charts_.size());
        std::vector<bool> taken(sample.size());
        float cost = 0;
        for (std::size_t turn = 0; turn < charts_.size(); ++turn) {
            if (needed > tally.needed) taken.assign(sample.size(), false);  // goals that overlap can share
            const std::size_t goal = (first + turn) % charts_.size();
            const float need = real(tally.goals[goal].needed);
            headings[goal] = take(sample, offers[goal], need * scale, taken);
            cost += headings[goal].distance * need / real(std::max(needed, 1));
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

        const float weight = 0.1f + std::min(bearing.distance / stride_, 1.0f);  // what is home hardly steers
        weights += weight;
        heading.way += weight * bearing.way;
        heading.velocity += weight * sample[particle].velocity;
    }
    heading.way /= std::max(weights, 0.1f);
    heading.velocity /= std::max(weights, 0.1f);
    return heading;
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

#include "slosh/qa/audit/loss_ledger.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

namespace slosh::qa {
namespace {

namespace materials = physics::materials;

constexpr std::string_view drained = "drained";
constexpr float max_cluster_spacings = 40;
constexpr std::size_t max_described = 4;

double total_of(std::span<const Loss> losses) {
    double sum = 0;
    for (const Loss& loss : losses) sum += loss.particles;
    return sum;
}

std::string verb_for(physics::MaterialId product, const level::Level& level) {
    if (product == materials::stone) return "turned to stone";
    if (product >= level.liquid_count()) return "used up";
    const level::LiquidDef& liquid = level.liquids[product];
    return !liquid.material.gas ? "turned to " + liquid.id : liquid.material.hot ? "burnt" : "boiled";
}

std::vector<Loss> largest_first(std::vector<Loss> losses) {
    std::stable_sort(losses.begin(), losses.end(),
                     [](const Loss& a, const Loss& b) { return a.particles > b.particles; });
    return losses;
}

std::string describe_share(const Loss& loss, int whole) {
    const double percent = 100 * loss.particles / std::max(whole, 1);
    return fmt::format("{:.{}f}% {}", percent, percent < 1 ? 1 : 0, loss.how);
}

}  // namespace

LossLedger::LossLedger(const sim::Simulation& simulation)
    : cluster_radius_(std::min(glm::length(simulation.level().size) / 8,
                               max_cluster_spacings * simulation.level().spacing)),
      particles_(simulation.particles()),
      left_(simulation.rules().progress().left_by_material) {
    for (const level::Drain& drain : simulation.level().drains) drains_.emplace_back(drain.outline);
    for (const level::Zone& zone : simulation.level().zones) zones_.emplace_back(zone.outline);
}

void LossLedger::update(const sim::Simulation& simulation, sim::Events events) {
    const sim::GoalProgress& progress = simulation.rules().progress();
    const int all_drained = sim::count_of(events, level::Event::Kind::drained);
    const std::vector<Loss> near_drains = all_drained > 0 ? likely_drained(simulation) : std::vector<Loss>();
    for (physics::MaterialId liquid = 0; liquid < simulation.level().liquid_count(); ++liquid) {
        const double gone = left_[liquid] - progress.left_by_material[liquid];
        if (progress.start_by_material[liquid] == 0 || gone == 0) continue;
        if (gone < 0) {
            take_back(liquid, -gone);
            continue;
        }
        std::vector<Loss> own;
        std::copy_if(near_drains.begin(), near_drains.end(), std::back_inserter(own),
                     [&](const Loss& loss) { return loss.liquid == liquid; });
        const std::vector<Loss> reacting = sim::count_of(events, level::Event::Kind::reacted) > 0
                                               ? likely_reacted(simulation, liquid)
                                               : std::vector<Loss>();
        const double down_drains = reacting.empty() ? gone
                                   : own.empty()
                                       ? 0
                                       : std::min(gone, all_drained * total_of(own) / total_of(near_drains));
        // Ice and ink leave no particle at the drain.
        if (own.empty())
            own.push_back(
                {liquid, std::string(drained), drains_.empty() ? Vec2(0) : drains_[0].bounds().centre(), 1});
        add(own, down_drains);
        add(reacting, gone - down_drains);
    }
    left_ = progress.left_by_material;
    particles_ = simulation.particles();
}

std::vector<Loss> LossLedger::likely_drained(const sim::Simulation& simulation) const {
    const level::Level& level = simulation.level();
    const float radius = level.flood ? 2 * level.flood->cell_size : level.spacing;
    std::vector<Loss> likely;
    for (const physics::Particle& particle : particles_) {
        const Vec2 next =
            particle.position + particle.velocity / static_cast<float>(physics::ticks_per_second);
        const auto takes = [&](const geometry::Region& drain) {
            return drain.intersects_segment(particle.position, next) ||
                   drain.intersects_segment(next - Vec2(radius, 0), next + Vec2(radius, 0)) ||
                   drain.intersects_segment(next - Vec2(0, radius), next + Vec2(0, radius));
        };
        if (std::any_of(drains_.begin(), drains_.end(), takes))
            likely.push_back({particle.material.id(), std::string(drained), next, 1});
    }
    return likely;
}

std::vector<Loss> LossLedger::likely_reacted(const sim::Simulation& simulation,
                                             physics::MaterialId liquid) const {
    std::vector<Loss> likely;
    const auto consider = [&](const physics::Reaction& reaction, physics::MaterialId partner,
                              physics::MaterialId product) {
        if (product == liquid) return;
        for (const Vec2 place : places_of_reaction(simulation, liquid, partner))
            likely.push_back({liquid, verb_for(product, simulation.level()), place,
                              1.0 / std::max(reaction.seconds, 0.01f)});
    };
    for (const physics::Reaction& reaction : simulation.level().reactions) {
        if (reaction.first == liquid) consider(reaction, reaction.second, reaction.first_product);
        if (reaction.second == liquid) consider(reaction, reaction.first, reaction.second_product);
    }
    return likely;
}

// Returns where a liquid is at, or about to be at, the other party to a reaction.
std::vector<Vec2> LossLedger::places_of_reaction(const sim::Simulation& simulation,
                                                 physics::MaterialId liquid,
                                                 physics::MaterialId partner) const {
    const level::Level& level = simulation.level();
    const auto cell_of = [&](Vec2 point) {
        const glm::ivec2 cell = glm::floor(point / (4 * level.spacing));
        return std::pair(cell.x, cell.y);
    };
    std::set<std::pair<int, int>> near_partner;
    for (const physics::Particle& particle : particles_) {
        if (particle.material.id() != partner) continue;
        for (const Vec2 corner :
             geometry::corners_of(Aabb{particle.position, particle.position}.expanded(2 * level.spacing)))
            near_partner.insert(cell_of(corner));
    }
    std::vector<Vec2> places;
    for (const physics::Particle& particle : particles_) {
        if (particle.material.id() != liquid) continue;
        const Vec2 next =
            particle.position + particle.velocity / static_cast<float>(physics::ticks_per_second);
        bool meets = partner == materials::nothing || near_partner.contains(cell_of(next));
        for (std::size_t i = 0; i < zones_.size() && !meets; ++i)
            meets = level.zones[i].def->agent == partner &&
                    simulation.machines().circuit().is_enabled(level.zones[i].when) &&
                    zones_[i].bounds().expanded(2 * level.spacing).contains(next);
        if (meets) places.push_back(next);
    }
    return places;
}

// Shares the particles out among the likely losses, by their weights.
void LossLedger::add(std::span<const Loss> likely, double particles) {
    if (particles <= 0) return;
    const double scale = particles / total_of(likely);
    for (Loss loss : likely) {
        loss.particles *= scale;
        const auto near = std::find_if(losses_.begin(), losses_.end(), [&](const Loss& other) {
            return other.liquid == loss.liquid && other.how == loss.how &&
                   glm::distance(other.centre, loss.centre) < cluster_radius_;
        });
        if (near == losses_.end()) {
            losses_.push_back(std::move(loss));
            continue;
        }
        near->particles += loss.particles;
        near->centre =
            glm::mix(near->centre, loss.centre, static_cast<float>(loss.particles / near->particles));
    }
}

// Steam may condense, and is then no longer lost.
void LossLedger::take_back(physics::MaterialId liquid, double particles) {
    const auto can_return = [&](const Loss& loss) { return loss.liquid == liquid && loss.how != drained; };
    double reacted = 0;
    for (const Loss& loss : losses_) reacted += can_return(loss) ? loss.particles : 0;
    for (Loss& loss : losses_) {
        if (can_return(loss)) loss.particles *= std::max(1 - particles / reacted, 0.0);
    }
    std::erase_if(losses_, [](const Loss& loss) { return loss.particles < 1e-6; });
}

std::vector<Loss> LossLedger::losses() const {
    return largest_first(losses_);
}

std::string describe_losses(std::span<const Loss> losses, int whole) {
    std::vector<std::string> parts;
    for (const Loss& loss : losses.first(std::min(losses.size(), max_described)))
        parts.push_back(fmt::format("{} near ({:.1f}, {:.1f})", describe_share(loss, whole), loss.centre.x,
                                    loss.centre.y));
    if (losses.size() > max_described)
        parts.push_back(
            describe_share({0, "elsewhere", Vec2(0), total_of(losses.subspan(max_described))}, whole));
    return fmt::format("{}", fmt::join(parts, ", "));
}

std::string summarize_losses(std::span<const Loss> losses, int whole) {
    std::vector<Loss> ways;
    for (const Loss& loss : losses) {
        const auto way =
            std::find_if(ways.begin(), ways.end(), [&](const Loss& other) { return other.how == loss.how; });
        if (way == ways.end()) {
            ways.push_back(loss);
        } else {
            way->particles += loss.particles;
        }
    }
    std::vector<std::string> parts;
    for (const Loss& way : largest_first(std::move(ways))) parts.push_back(describe_share(way, whole));
    return fmt::format("{}", fmt::join(parts, ", "));
}

}  // namespace slosh::qa

#include "physics/particles/pressure/coarse_pressure.h"

#include <utility>

namespace slosh::physics {
namespace {

float surface_share_of(float density) {
    return std::min(1.0f, positive_part((pressure_tuning.surface_density - density) *
                                        (1 / pressure_tuning.surface_ramp)));
}

}  // namespace

void CoarsePressure::reserve(int particles) {
    const std::size_t elements = expected_elements(particles);
    const std::size_t rows = elements + elements / 8 + 100;
    mesh_.reserve(particles);
    system_.reserve(rows);
    sums_.reserve(elements);
    new_elements_.reserve(elements);
    nodes_.reserve(rows);
    vessels_.reserve(rows);
    parts_.reserve(rows);
    for (std::vector<float>* const list : {&standing_, &no_impulses_}) list->reserve(rows);
    patches_.reserve(expected_facets);
    patch_pressures_.reserve(expected_facets);
}

bool CoarsePressure::update(const World& world, bool is_first_substep) {
    const bool solves = is_first_substep && solves_next_;
    if (is_first_substep) solves_next_ = !solves || world.ticks_per_solve() == 1;
    const bool is_unloading = is_first_substep && std::exchange(is_unloading_, false);
    impulses_.assign(world.solids.size(), {});
    if (!solves && !mesh_.has_stored() && world.air == nullptr) return false;
    mesh_.find_elements(world.particles, world.scratch.max_overlap.data(), world.solids);
    if (!solves) {
        gather<Sums::weights>(world);
    } else if (world.params.material_table) {
        gather<Sums::multi_material>(world);
    } else {
        gather<Sums::water>(world);
    }
    const auto is_squeezed = [](const ElementSums& sums) {
        return any_of(sums.strain > pressure_tuning.max_strain * sums.weight);
    };
    if (world.air == nullptr && !mesh_.has_stored() && std::none_of(sums_.begin(), sums_.end(), is_squeezed))
        return false;

    patches_.clear();
    if (world.air == nullptr) {
        add_wet_patches(world.surfaces);
    } else {
        patches_.assign(world.air->patches().begin(), world.air->patches().end());
        find_air_contacts(world);
    }
    recall_pressures(world);
    guess_new_pressures(world);
    find_bends();
    no_impulses_.resize(standing_.size());
    const std::span<const float> impulses = solves ? solve(world) : no_impulses_;
    set_field(world);
    if (solves) set_kicks(world, impulses);
    apply_to_bodies(world, impulses);

    const float kept_share = (is_unloading ? pressure_tuning.unloading_share : pressure_tuning.kept_share) /
                             static_cast<float>(world.params.substeps);
    const float least = world.air == nullptr ? pressure_tuning.min_pressure : 0;
    for (std::size_t row = 0; row < standing_.size(); ++row) {
        const float pressure = standing_[row] + kept_share * impulses[row];
        standing_[row] = std::abs(pressure) < least ? 0 : pressure;
    }
    mesh_.store(standing_, world.sleeping);
    for (int pocket = 0; row_of_pocket(pocket) < std::ssize(standing_); ++pocket)
        world.air->pockets()[pocket].pressure = standing_[row_of_pocket(pocket)];
    return true;
}

std::span<const float> CoarsePressure::solve(const World& world) {
    assemble_elements();
    smooth();
    assemble_nodes(world);
    find_vessels(world);
    if (world.air != nullptr || !patches_.empty()) soften_full_vessels(world);
    leave_out_drops(world);
    if (world.air != nullptr) assemble_air(world);
    assemble_bodies(world);
    return system_.solve(world.solids, world.air != nullptr);
}

template <CoarsePressure::Sums kind>
void CoarsePressure::gather(const World& world) {
    const Particles& particles = world.particles;
    const float lookahead = pressure_tuning.lookahead_ticks * static_cast<float>(world.params.substeps);
    constexpr float crushed =
        tuning.rest_density + pressure_tuning.crushed_strain * pressure_tuning.density_per_strain;
    sums_.clear();
    sums_.resize(mesh_.elements().size());
    for (const auto& [range, index] : mesh_.runs()) {
        const PressureMesh::Element& element = mesh_.elements()[index];
        ElementSums& sums = sums_[index];
        Float4 weight{};
        Float4 inverse_mass{};
        Float4 excess{};
        Float4 surface{};
        std::uint32_t tags = 0;
        float overlap = 0;
        for (int i = range.begin; i < range.end; ++i) {
            Float4 weights = element.weights_at(particles.position(i));
            float response = 1;
            float unloaded_density = tuning.rest_density;
            if constexpr (kind == Sums::multi_material) {
                const MaterialId material = particles.material_of(i).id();
                response = world.params.material_table->pressure_response[material];
                unloaded_density = world.params.material_table->unloaded_density[material];
                inverse_mass += weights * response;
                weights *= response > 0 ? 1.0f : 0.0f;
            }
            weight += weights;
            if constexpr (kind == Sums::weights) continue;
            const float density = world.scratch.density[i];
            // Crushed liquid is far stiffer, and its rate of change would be mostly noise.
            const float rate = world.scratch.density_rate[i] * std::clamp(crushed + 1 - density, 0.0f, 1.0f);
            excess += weights * (std::min(density, crushed) - unloaded_density + lookahead * rate);
            surface += weights * (response * surface_share_of(density));
            tags |= particles.tag[i];
            overlap += world.scratch.max_overlap[i];
        }
        sums.weight += weight;
        sums.inverse_mass += kind == Sums::multi_material ? inverse_mass : weight;
        sums.strain += excess * (1 / pressure_tuning.density_per_strain);
        sums.surface += surface;
        sums.is_asleep |= (tags & Tag::border) != 0;
        sums.touches_solid |= overlap > 0;
    }
}

void CoarsePressure::recall_pressures(const World& world) {
    for (int index = 0; index < std::ssize(sums_); ++index) mesh_.set_centre(index, sums_[index].weight);
    nodes_.assign(mesh_.find_nodes(world.solids), {});
    standing_.assign(nodes_.size() + (world.air == nullptr ? 0 : world.air->pockets().size()), 0);
    new_elements_.clear();
    for (int index = 0; index < std::ssize(sums_); ++index) {
        const PressureMesh::Element& element = mesh_.elements()[index];
        const std::optional<Float4> stored = mesh_.stored_for(element, world.solids);
        if (!stored) {
            new_elements_.push_back(index);
            continue;
        }
        const Float4 weight = sums_[index].weight + pressure_tuning.min_node_weight;
        const Float4 sum = *stored * weight;
        for (int corner = 0; corner < 4; ++corner) {
            nodes_[element.nodes[corner]].stored_weight += weight[corner];
            standing_[element.nodes[corner]] += sum[corner];
        }
    }
    for (std::size_t row = 0; row < nodes_.size(); ++row)
        standing_[row] /= std::max(nodes_[row].stored_weight, pressure_tuning.min_node_weight);
}

void CoarsePressure::assemble_elements() {
    system_.reset(static_cast<int>(standing_.size()));
    for (int index = 0; index < std::ssize(sums_); ++index) {
        const PressureMesh::Element& element = mesh_.elements()[index];
        const ElementSums& sums = sums_[index];
        const glm::ivec2 cell = element.origin / pressure_cell_size;
        for (int corner = 0; corner < 4; ++corner) {
            Node& node = nodes_[element.nodes[corner]];
            node.weight += sums.weight[corner];
            node.inverse_mass += sums.inverse_mass[corner];
            node.strain += sums.strain[corner];
            node.surface += sums.surface[corner];
            node.is_asleep |= sums.is_asleep;
            system_[element.nodes[corner]].place = cell + glm::ivec2(corner % 2, corner / 2);
        }
        const Float4 edge = sums.inverse_mass / square(pressure_cell_size);
        const auto& [lower_left, lower_right, upper_left, upper_right] = element.nodes;
        system_.add_edge(lower_left, lower_right, 0, edge[0] + edge[1]);
        system_.add_edge(upper_left, upper_right, 0, edge[2] + edge[3]);
        system_.add_edge(lower_left, upper_left, 1, edge[0] + edge[2]);
        system_.add_edge(lower_right, upper_right, 1, edge[1] + edge[3]);
    }
}

// A new node takes the pressure of the air that it touches, or else that of its neighbours. A new pocket
// takes that of the liquid.
void CoarsePressure::guess_new_pressures(const World& world) {
    const Air* const air = world.air;
    const auto set_new_corners = [&](const PressureMesh::Element& element, float pressure) {
        for (const int row : element.nodes) {
            if (nodes_[row].stored_weight > 0) continue;
            nodes_[row].stored_weight = 1;
            standing_[row] = pressure;
        }
    };
    if (air != nullptr) {
        for (int pocket = 0; pocket < std::ssize(air->pockets()); ++pocket)
            standing_[row_of_pocket(pocket)] = air->pockets()[pocket].pressure;
        for (const AirContact& contact : air_contacts_) {
            if (!air->boundaries()[contact.pocket].is_new)
                set_new_corners(element_of(contact), standing_[row_of_pocket(contact.pocket)]);
        }
    }
    const auto fill = [&](int index) {
        const PressureMesh::Element& element = mesh_.elements()[index];
        const auto known = std::count_if(element.nodes.begin(), element.nodes.end(),
                                         [&](int row) { return nodes_[row].stored_weight > 0; });
        if (known > 0) set_new_corners(element, hsum(element.gather(standing_)) / static_cast<float>(known));
        return known > 0;
    };
    for (int pass = 0; pass < pressure_tuning.max_fill_passes && std::erase_if(new_elements_, fill) > 0;)
        ++pass;
    if (air == nullptr) return;
    for (const AirContact& contact : air_contacts_) {
        if (air->boundaries()[contact.pocket].is_new)
            standing_[row_of_pocket(contact.pocket)] = hsum(element_of(contact).gather(standing_)) / 4;
    }
}

// A node has a bend along an axis only if it has an edge on both sides.
void CoarsePressure::find_bends() {
    for (const PressureMesh::Element& element : mesh_.elements()) {
        const Float4 f = element.gather(standing_);
        const auto add_edge = [&](int from, int to, int axis) {
            Node& first = nodes_[element.nodes[from]];
            Node& second = nodes_[element.nodes[to]];
            first.rises[2 * axis] = f[to] - f[from];
            second.rises[2 * axis + 1] = f[from] - f[to];
        };
        add_edge(0, 1, 0);
        add_edge(2, 3, 0);
        add_edge(0, 2, 1);
        add_edge(1, 3, 1);
    }
    for (Node& node : nodes_) {
        const Vec2 bend(node.rises[0] + node.rises[1], node.rises[2] + node.rises[3]);
        node.bend = {bend.x < Node::no_edge / 2 ? bend.x : 0, bend.y < Node::no_edge / 2 ? bend.y : 0};
    }
}

// F would otherwise grow a bump at each flaw in the lattice of particles. A linear F is left as it is.
void CoarsePressure::smooth() {
    for (int index = 0; index < std::ssize(nodes_); ++index) {
        const Node& node = nodes_[index];
        if (!node.is_asleep) standing_[index] += pressure_tuning.smoothing * (node.bend.x + node.bend.y);
    }
}

void CoarsePressure::assemble_nodes(const World& world) {
    const auto substeps = static_cast<float>(world.params.substeps);
    const float gain = world.gain();
    const float lowest = world.air == nullptr ? 0 : -world.air->atmosphere();
    const float highest = std::max(pressure_tuning.max_pressure, -lowest * air_tuning.max_pressure);
    for (int index = 0; index < std::ssize(standing_); ++index) {
        system_[index].low = (lowest - standing_[index]) * substeps;
        system_[index].high = (highest - standing_[index]) * substeps;
    }
    for (int index = 0; index < std::ssize(nodes_); ++index) {
        const Node& node = nodes_[index];
        PressureSystem::Row& row = system_[index];
        row.diagonal = pressure_tuning.compliance * (node.inverse_mass + pressure_tuning.min_node_weight);
        if (node.is_asleep) row.low = row.high = 0;
        const float excess = node.strain - pressure_tuning.max_strain * node.weight;
        if (world.air == nullptr) {
            const float opening = pressure_tuning.surface_weight * node.surface;
            row.diagonal += opening;
            row.target = gain * excess - opening * standing_[index] * substeps;
        } else {
            const float stretch = positive_part(air_tuning.min_strain * node.weight - node.strain);
            row.target = gain * (positive_part(excess) - stretch);
        }
    }
}

}  // namespace slosh::physics

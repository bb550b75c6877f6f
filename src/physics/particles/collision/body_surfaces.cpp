#include "physics/particles/collision/body_surfaces.h"

#include <algorithm>
#include <tuple>

namespace slosh::physics {
namespace {

void add_contact(Facet& facet, std::size_t index, BodyContact& contact) {
    const Vec2 offset = contact.position - facet.middle;
    const float height = glm::dot(offset, facet.normal);
    if (height < 0) return;
    const float along = cross(facet.normal, offset);
    facet.wet_from = std::min(facet.wet_from, along);
    facet.wet_to = std::max(facet.wet_to, along);
    if (glm::dot(offset, offset) < facet.squared_clearance) {
        facet.squared_clearance = glm::dot(offset, offset);
        facet.nearest_particle = contact.particle;
    }
    const float squared = square(height) + square(positive_part(std::abs(along) - facet.length / 2));
    contact.nearest_facet = std::min(contact.nearest_facet, {squared, index});
}

}  // namespace

void BodySurfaces::update(std::vector<BodyContact>& contacts, const Solids& solids, bool with_dry_bodies) {
    bodies_.clear();
    facets_.clear();
    std::sort(contacts.begin(), contacts.end(), [](const BodyContact& a, const BodyContact& b) {
        return std::tie(a.solid, a.particle, a.force) < std::tie(b.solid, b.particle, b.force);
    });
    std::size_t next = 0;
    for (int index = 1; index < std::ssize(solids); ++index) {
        const Solid& solid = solids[index];
        const std::size_t first = next;
        float mass = 0;
        for (; next < contacts.size() && contacts[next].solid == index; ++next) mass += contacts[next].mass;
        if (solid.is_fixed() || solid.absent || (next == first && !with_dry_bodies)) continue;

        const int first_facet = static_cast<int>(facets_.size());
        geometry::for_each_edge(solid.facets(), [&](Vec2 from, Vec2 to) {
            const geometry::Capsule edge(from, to, 0.0f);
            facets_.push_back(
                {solid.pose.to_world((from + to) / 2.0f), solid.pose.rotate(-perp(edge.axis)), edge.length});
        });
        bodies_.push_back({index,
                           {first_facet, static_cast<int>(facets_.size())},
                           next == first ? 0 : mass / static_cast<float>(next - first)});
        add_contacts(facets_of(bodies_.back()), std::span(contacts).subspan(first, next - first));
    }
}

// Gives the force of each contact to the nearest facet. The contacts are sorted by cell, as their particles
// are.
void BodySurfaces::add_contacts(std::span<Facet> facets, std::span<BodyContact> contacts) {
    for (std::size_t index = 0; index < facets.size(); ++index) {
        const int middle_key = CellKey::of(glm::max(facets[index].middle, Vec2(0)));
        auto contact = contacts.begin();
        for (const int key :
             {middle_key - CellKey::row_stride, middle_key, middle_key + CellKey::row_stride}) {
            contact = exponential_search(contact, contacts.end(), [&](const BodyContact& each) {
                return each.key < key - CellKey::columns_per_radius;
            });
            for (; contact != contacts.end() && contact->key <= key + CellKey::columns_per_radius; ++contact)
                add_contact(facets[index], index, *contact);
        }
    }
    for (const BodyContact& contact : contacts) facets[contact.nearest_facet.second].force += contact.force;
}

}  // namespace slosh::physics

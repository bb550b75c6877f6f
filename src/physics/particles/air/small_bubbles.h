#pragma once

#include "physics/particles/air/air_regions.h"

namespace slosh::physics {

/// Air in amounts too small to hold the particles apart. Each is a point that rises through the liquid.
class SmallBubbles {
public:
    struct Bubble {
        Vec2 position;
        float gas;  ///< See Pocket.
        ParticleMaterial liquid;

        float radius() const;
    };

    std::span<const Bubble> all() const { return bubbles_; }
    void add(const Bubble& bubble) { bubbles_.push_back(bubble); }

    /// Moves the bubbles on by one tick, and joins those that meet.
    void move(const AirRaster& raster, const Particles& particles, Vec2 gravity, int substeps);

    /// Removes the bubbles that have reached a region, and calls `receive(region, gas)` for each.
    template <class Receive>
    void deliver(const AirRaster& raster, const AirRegions& regions, const Receive& receive) {
        std::erase_if(bubbles_, [&](const Bubble& bubble) {
            const int region = regions.region_at(raster.cell_at(bubble.position));
            if (region != AirRegions::none) receive(region, bubble.gas);
            return region != AirRegions::none;
        });
    }

    /// Lets each bubble that has gathered enough gas push the particles aside, so that it becomes a region.
    void make_room(Particles& particles, const Solids& solids) const;

    void save(ByteWriter& out) const { out.put_list(bubbles_); }
    void load(ByteReader& in) { in.get_list(bubbles_); }

private:
    void join_touching(const AirRaster& raster);

    std::vector<Bubble> bubbles_;
};

}  // namespace slosh::physics

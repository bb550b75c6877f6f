#pragma once

#include "slosh/base/bytes.h"
#include "slosh/geometry/shape.h"
#include "slosh/physics/common/particle_material.h"

#include <optional>
#include <vector>

namespace slosh::level {

/// Serializes the parts of a level, and hashes the bytes. It gives the same bytes on every platform.
class LevelHasher {
public:
    template <class... T>
    void add(const T&... values) {
        (put(values), ...);
    }

    /// Adds the size of a list, and then calls `add_item` for each item.
    template <class T, class AddItem>
    void add_list(const std::vector<T>& list, const AddItem& add_item) {
        put(list.size());
        for (const T& item : list) add_item(item);
    }

    /// Adds a list under a tag of its own. An empty list adds nothing, so a new kind changes no old digest.
    template <class T, class AddItem>
    void add_unless_empty(char tag, const std::vector<T>& list, const AddItem& add_item) {
        if (list.empty()) return;
        put(tag);
        add_list(list, add_item);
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

    void put(const geometry::Stroke& stroke) { add(stroke.points, stroke.radius); }
    void put(const geometry::Shape& shape) { add(shape.fills, shape.strokes); }
    void put(const physics::ParticleFilter& filter) {
        add(filter.material_set, filter.dye, filter.tolerance);
    }

    ByteWriter out_;
};

}  // namespace slosh::level

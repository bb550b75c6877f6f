#include "physics/particles/particles.h"

namespace slosh::physics {
namespace {

template <class A, class B>
void copy_pair(PaddedArray<A>& to_a, PaddedArray<B>& to_b, const PaddedArray<A>& from_a,
               const PaddedArray<B>& from_b, int first, std::span<const int> order) {
    A* __restrict const out_a = to_a.data() + first;
    B* __restrict const out_b = to_b.data() + first;
    const A* const in_a = from_a.data();
    const B* const in_b = from_b.data();
    for (std::size_t i = 0; i < order.size(); ++i) {
        out_a[i] = in_a[order[i]];
        out_b[i] = in_b[order[i]];
    }
}

template <class T>
void close_gaps(PaddedArray<T>& array, int count, std::span<const int> gaps) {
    T* to = array.data() + gaps.front();
    for (std::size_t gap = 0; gap < gaps.size(); ++gap) {
        const int end = gap + 1 < gaps.size() ? gaps[gap + 1] : count;
        to = std::copy(array.data() + gaps[gap] + 1, array.data() + end, to);
    }
}

}  // namespace

void Particles::resize(int new_count) {
    constexpr float far_away = -1e6f;
    count = new_count;
    x.resize(count, far_away, far_away);
    for (PaddedArray<float>* column : {&y, &vx, &vy, &filtered_pressure, &field_x, &field_y})
        column->resize(count);
    tag.resize(count);
    if (mixed) material.resize(count);
    key.resize(count, CellKey::first + 1, CellKey::last - 1);
}

void Particles::set(int i, Vec2 position, Vec2 velocity) {
    x[i] = position.x;
    y[i] = position.y;
    vx[i] = velocity.x;
    vy[i] = velocity.y;
    key[i] = CellKey::of(position);
}

void Particles::set_at_rest(int i, Vec2 position, float new_pressure, std::uint32_t new_tag,
                            ParticleMaterial new_material) {
    set(i, position, Vec2(0));
    filtered_pressure[i] = new_pressure;
    tag[i] = new_tag;
    if (mixed) material[i] = new_material.bits;
}

void Particles::gather(int first, const Particles& from, std::span<const int> order) {
    copy_pair(x, y, from.x, from.y, first, order);
    copy_pair(vx, vy, from.vx, from.vy, first, order);
    copy_pair(filtered_pressure, tag, from.filtered_pressure, from.tag, first, order);
    if (has_field) copy_pair(field_x, field_y, from.field_x, from.field_y, first, order);
    if (mixed)
        std::transform(order.begin(), order.end(), &material[first], [&](int i) { return from.material[i]; });
}

void Particles::remove(std::span<const int> indices) {
    if (indices.empty()) return;
    for (PaddedArray<float>* column : {&x, &y, &vx, &vy, &filtered_pressure})
        close_gaps(*column, count, indices);
    close_gaps(tag, count, indices);
    if (mixed) close_gaps(material, count, indices);
    if (has_field) {
        for (PaddedArray<float>* column : {&field_x, &field_y}) close_gaps(*column, count, indices);
    }
    close_gaps(key, count, indices);
    resize(count - static_cast<int>(indices.size()));
}

void Particles::save(ByteWriter& out) const {
    out.put(count);
    for (const PaddedArray<float>* column : {&x, &y, &vx, &vy, &filtered_pressure})
        out.put_raw(std::span(column->data(), count));
    out.put_raw(std::span(tag.data(), count));
    if (mixed) out.put_raw(std::span(material.data(), count));
}

void Particles::load(ByteReader& in) {
    resize(in.get<int>());
    for (PaddedArray<float>* column : {&x, &y, &vx, &vy, &filtered_pressure})
        in.get_raw(std::span(column->data(), count));
    in.get_raw(std::span(tag.data(), count));
    if (mixed) in.get_raw(std::span(material.data(), count));
    for (int i = 0; i < count; ++i) key[i] = CellKey::of(position(i));
}

}  // namespace slosh::physics

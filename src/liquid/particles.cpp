#include "particles.h"

namespace slosh {
namespace {

template <class A, class B>
void copy_pair(Column<A>& to_a, Column<B>& to_b, const Column<A>& from_a, const Column<B>& from_b, int first,
               std::span<const int> order) {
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
void close_gaps(Column<T>& column, int count, std::span<const int> gaps) {
    T* to = column.data() + gaps.front();
    for (std::size_t gap = 0; gap < gaps.size(); ++gap) {
        const int end = gap + 1 < gaps.size() ? gaps[gap + 1] : count;
        to = std::copy(column.data() + gaps[gap] + 1, column.data() + end, to);
    }
}

}  // namespace

void Particles::resize(int new_count) {
    constexpr float far_away = -1e6f;
    count = new_count;
    x.resize(count, far_away, far_away);
    for (Column<float>* column : {&y, &vx, &vy, &memory}) column->resize(count);
    tag.resize(count);
    if (mixed) stuff.resize(count);
    key.resize(count, CellKey::first + 1, CellKey::last - 1);
}

void Particles::set(int i, Vec2 position, Vec2 velocity) {
    x[i] = position.x;
    y[i] = position.y;
    vx[i] = velocity.x;
    vy[i] = velocity.y;
    key[i] = CellKey::of(position);
}

void Particles::set_still(int i, Vec2 position, float its_memory, std::uint32_t its_tag, Stuff its_stuff) {
    set(i, position, Vec2(0));
    memory[i] = its_memory;
    tag[i] = its_tag;
    if (mixed) stuff[i] = its_stuff.bits;
}

void Particles::gather(int first, const Particles& from, std::span<const int> order) {
    copy_pair(x, y, from.x, from.y, first, order);
    copy_pair(vx, vy, from.vx, from.vy, first, order);
    copy_pair(memory, tag, from.memory, from.tag, first, order);
    if (mixed)
        std::transform(order.begin(), order.end(), &stuff[first], [&](int i) { return from.stuff[i]; });
}

void Particles::remove(std::span<const int> indices) {
    if (indices.empty()) return;
    for (Column<float>* column : {&x, &y, &vx, &vy, &memory}) close_gaps(*column, count, indices);
    close_gaps(tag, count, indices);
    if (mixed) close_gaps(stuff, count, indices);
    close_gaps(key, count, indices);
    resize(count - static_cast<int>(indices.size()));
}

void Particles::save(ByteWriter& out) const {
    out.put(count);
    for (const Column<float>* column : {&x, &y, &vx, &vy, &memory})
        out.put_raw(std::span(column->data(), count));
    out.put_raw(std::span(tag.data(), count));
    if (mixed) out.put_raw(std::span(stuff.data(), count));
}

void Particles::load(ByteReader& in) {
    resize(in.get<int>());
    for (Column<float>* column : {&x, &y, &vx, &vy, &memory}) in.get_raw(std::span(column->data(), count));
    in.get_raw(std::span(tag.data(), count));
    if (mixed) in.get_raw(std::span(stuff.data(), count));
    for (int i = 0; i < count; ++i) key[i] = CellKey::of(position(i));
}

}  // namespace slosh

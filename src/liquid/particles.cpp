#include "particles.h"

namespace slosh {

void Particles::resize(int new_count) {
    constexpr float far_away = -1e6f;
    count = new_count;
    x.resize(count, far_away, far_away);
    for (Column<float>* column : {&y, &vx, &vy, &memory}) column->resize(count);
    tag.resize(count);
    key.resize(count, CellKey::first + 1, CellKey::last - 1);
}

void Particles::set(int i, Vec2 position, Vec2 velocity) {
    x[i] = position.x;
    y[i] = position.y;
    vx[i] = velocity.x;
    vy[i] = velocity.y;
    key[i] = CellKey::of(position);
}

void Particles::remove(std::span<const int> indices) {
    if (indices.empty()) return;
    zip(*this, [&](auto& column, const auto& /*same*/) {
        auto* to = column.data() + indices.front();
        for (std::size_t gap = 0; gap < indices.size(); ++gap) {
            const int end = gap + 1 < indices.size() ? indices[gap + 1] : count;
            to = std::copy(column.data() + indices[gap] + 1, column.data() + end, to);
        }
    });
    resize(count - static_cast<int>(indices.size()));
}

void Particles::save(ByteWriter& out) const {
    out.put(count);
    for (const Column<float>* column : {&x, &y, &vx, &vy, &memory})
        out.put_raw(std::span(column->data(), count));
    out.put_raw(std::span(tag.data(), count));
}

void Particles::load(ByteReader& in) {
    resize(in.get<int>());
    for (Column<float>* column : {&x, &y, &vx, &vy, &memory}) in.get_raw(std::span(column->data(), count));
    in.get_raw(std::span(tag.data(), count));
    for (int i = 0; i < count; ++i) key[i] = CellKey::of(position(i));
}

}  // namespace slosh

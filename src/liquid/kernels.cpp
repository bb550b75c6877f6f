// The loops over pairs of particles. Highway compiles this file once for each instruction set.
//
// After the sort, the neighbours of a vector of consecutive particles lie in three runs of the arrays, one
// for each row of cells. They are scanned diagonally: at offset k, the lane that holds particle i meets
// particle i + k, by a plain unaligned load. A pair out of reach adds exactly zero, and each particle meets
// its neighbours in rising order, so the sums have the same bits at every width.

#include "kernels.h"

#include "tuning.h"

#include <array>

#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace slosh::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

template <int most_lanes>
struct Passes {
    using Floats = hn::CappedTag<float, most_lanes>;
    using Ints = hn::RebindToSigned<Floats>;
    using Vec = hn::Vec<Floats>;
    using Keys = hn::Vec<Ints>;
    static constexpr Floats floats{};
    static constexpr Ints ints{};
    static constexpr int lanes = static_cast<int>(hn::MaxLanes(floats));

    static HWY_INLINE Vec all(float value) { return hn::Set(floats, value); }
    static HWY_INLINE Vec load(const float* from) { return hn::LoadU(floats, from); }
    static HWY_INLINE Vec positive(Vec v) { return hn::Max(v, hn::Zero(floats)); }
    static HWY_INLINE Vec clamp(Vec v, float least, float most) {
        return hn::Min(hn::Max(v, all(least)), all(most));
    }
    static HWY_INLINE Vec bounded(Vec pressure) {
        return clamp(pressure, tuning.least_pressure, tuning.most_pressure);
    }

    /// The offsets, first to last, at which some lane may have a neighbour in one row of cells.
    struct Run {
        int first;
        int last;
    };

    // The run of one vector is much like that of the one before, so a short walk from there finds it.
    static HWY_INLINE void adjust(Run& run, const int* keys, Keys least, Keys most, int limit) {
        const auto reached = [&](int offset) HWY_ATTR {
            return !hn::AllTrue(ints, hn::Lt(hn::LoadU(ints, keys + offset), least));
        };
        const auto passed = [&](int offset) HWY_ATTR {
            return hn::AllTrue(ints, hn::Gt(hn::LoadU(ints, keys + offset), most));
        };
        run = {std::min(run.first, limit), std::min(run.last, limit)};
        while (reached(run.first - 1)) --run.first;
        while (!reached(run.first)) ++run.first;
        while (!passed(run.last + 1)) ++run.last;
        while (passed(run.last)) --run.last;
    }

    static void find_pressure(const Particles& now, Range range, Scratch& scratch, Offsets& offsets,
                              Particles& next) {
        if (range.begin == range.end) return;
        std::array<Run, 3> runs{};
        for (int row = 0; row < 3; ++row) {
            const int* const keys = now.key.data();
            const int* const near =
                std::lower_bound(keys, keys + now.count, keys[range.begin] + (row - 1) * CellKey::next_row);
            runs[row].first = runs[row].last = static_cast<int>(near - keys) - range.begin;
        }

        std::size_t listed = 0;
        for (int i = range.begin; i < range.end; i += lanes) {
            const auto real = hn::FirstN(ints, static_cast<std::size_t>(std::min(lanes, range.end - i)));
            const Keys key = hn::IfThenElseZero(real, hn::LoadU(ints, &now.key[i]));
            std::size_t most_listed = listed + 2;
            for (int row = 0; row < 3; ++row) {
                const Keys middle = key + hn::Set(ints, (row - 1) * CellKey::next_row);
                const Keys reach = hn::Set(ints, CellKey::columns_per_reach);
                adjust(runs[row], &now.key[i],
                       hn::IfThenElse(real, middle - reach, hn::Set(ints, CellKey::last)),
                       hn::IfThenElse(real, middle + reach, hn::Set(ints, CellKey::first)), now.count - i);
                most_listed += static_cast<std::size_t>(std::max(0, runs[row].last - runs[row].first + 1));
            }
            if (offsets.size() < most_listed) offsets.resize(2 * most_listed);

            const float* const xs = &now.x[i];
            const float* const ys = &now.y[i];
            const Vec x = load(xs);
            const Vec y = load(ys);
            int* const list = &offsets[listed + 1];
            int count = 0;
            Vec density = hn::Zero(floats);
            int offset = runs[0].first;
            for (const Run& run : runs) {
                const int last = run.last;
                for (offset = std::max(offset, run.first); offset <= last; ++offset) {
                    const Vec dx = x - load(xs + offset);
                    const Vec dy = y - load(ys + offset);
                    const Vec squared = dx * dx + dy * dy;
                    const Vec overlap = positive(all(1) - hn::Sqrt(squared));
                    density = density + overlap * overlap;
                    list[count] = offset;
                    count += static_cast<int>(!hn::AllFalse(floats, hn::Lt(squared, all(1)))) &
                             static_cast<int>(offset != 0);
                }
            }
            offsets[listed] = count;
            listed += static_cast<std::size_t>(count) + 1;

            density = density - all(1) + load(&scratch.wall_density[i]);  // each particle met itself
            const Vec plain = bounded(all(tuning.stiffness) * (density - all(tuning.rest_density)) /
                                      (density + all(tuning.density_floor)));
            const Vec memory = load(&now.memory[i]);
            hn::Store(bounded(plain + all(tuning.memory_gain) * (plain - memory)), floats,
                      &scratch.pressure[i]);
            hn::Store(memory + all(tuning.memory_rate) * (plain - memory), floats, &next.memory[i]);
        }
    }

    template <bool thick>
    static void advance_as(const Particles& now, Range range, const Scratch& scratch, const Offsets& offsets,
                           const Flow flow, Particles& next) {
        const int* list = offsets.data();
        for (int i = range.begin; i < range.end; i += lanes) {
            const float* const xs = &now.x[i];
            const float* const ys = &now.y[i];
            const float* const vxs = &now.vx[i];
            const float* const vys = &now.vy[i];
            const float* const pressures = &scratch.pressure[i];
            const Vec x = load(xs);
            const Vec y = load(ys);
            const Vec pressure = load(pressures);
            Vec vx = load(vxs);
            Vec vy = load(vys);
            Vec ax = hn::Zero(floats);
            Vec ay = hn::Zero(floats);
            const int* const end = list + *list + 1;
            for (++list; list < end; ++list) {
                const int offset = *list;
                const Vec dx = x - load(xs + offset);
                const Vec dy = y - load(ys + offset);
                const Vec dvx = load(vxs + offset) - vx;
                const Vec dvy = load(vys + offset) - vy;
                const Vec distance = hn::Sqrt(dx * dx + dy * dy);
                const Vec overlap = positive(all(1) - distance);
                const Vec inverse = all(1) / hn::Max(distance, all(tuning.least_distance));
                const Vec closing = positive(dvx * dx + dvy * dy) * inverse;
                Vec push = pressure + load(pressures + offset) + all(tuning.core) * overlap +
                           closing * (all(tuning.damping) + all(tuning.impact_damping) * closing);
                if constexpr (thick) {
                    push = push + all(flow.tension) * (overlap - all(tray_tuning.tension_rest));
                    ax = ax + overlap * (push * inverse * dx + all(flow.viscosity) * dvx);
                    ay = ay + overlap * (push * inverse * dy + all(flow.viscosity) * dvy);
                } else {
                    push = push * (overlap * inverse);
                    ax = ax + push * dx;
                    ay = ay + push * dy;
                }
            }
            vx = vx + (ax + load(&scratch.kick_x[i]) + all(flow.gravity.x));
            vy = vy + (ay + load(&scratch.kick_y[i]) + all(flow.gravity.y));

            const Vec speed = hn::Max(hn::Sqrt(vx * vx + vy * vy), all(tuning.least_distance));
            Vec allowed = speed;
            if constexpr (thick) {
                const Vec drag = all(1 + flow.drag) + all(flow.wall_drag) * load(&scratch.wall_grip[i]);
                allowed = positive(speed / drag - all(flow.friction));
            }
            const Vec kept = hn::Min(allowed, all(tuning.top_speed)) / speed;
            finish(i, x, y, vx * kept, vy * kept, flow, next);
            std::copy_n(&now.tag[i], lanes, &next.tag[i]);
        }
    }

    static HWY_INLINE void finish(int i, Vec x, Vec y, Vec vx, Vec vy, const Flow& flow, Particles& next) {
        hn::Store(x + vx, floats, &next.x[i]);
        hn::Store(y + vy, floats, &next.y[i]);
        hn::Store(vx, floats, &next.vx[i]);
        hn::Store(vy, floats, &next.vy[i]);
        const Keys column =
            hn::ConvertTo(ints, clamp(x + vx, 0, flow.board.x) * all(CellKey::columns_per_reach));
        const Keys row = hn::ConvertTo(ints, clamp(y + vy, 0, flow.board.y));
        hn::Store(hn::ShiftLeft<CellKey::row_shift>(row) + column, ints, &next.key[i]);
    }

    static void advance(const Particles& now, Range range, const Scratch& scratch, const Offsets& offsets,
                        const Flow& flow, Particles& next) {
        (flow.thick ? advance_as<true> : advance_as<false>)(now, range, scratch, offsets, flow, next);
    }
};

template <int most_lanes>
Kernels kernels_up_to() {
    return {Passes<most_lanes>::lanes, Passes<most_lanes>::find_pressure, Passes<most_lanes>::advance};
}

Kernels widest_kernels() {
    return kernels_up_to<widest_vector>();
}

}  // namespace slosh::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace slosh {

void Scratch::resize(int count) {
    for (Column<float>* column : {&wall_density, &wall_grip, &deepest, &pressure, &kick_x, &kick_y})
        column->resize(count);
}

void Scratch::clear(Range range) {
    for (Column<float>* column : {&wall_density, &wall_grip, &deepest, &kick_x, &kick_y}) {
        std::fill(column->data() + range.begin, column->data() + range.end, 0.0f);
    }
}

// Highway's own dispatch makes one choice for the whole process. Tests need several side by side.
std::vector<Kernels> usable_kernels() {
    std::vector<Kernels> usable;
    const auto offer = [&](std::int64_t target, Kernels (*make)()) {
        if (make != nullptr && (hwy::SupportedTargets() & target) != 0) usable.push_back(make());
    };
    offer(HWY_AVX3, HWY_CHOOSE_AVX3(widest_kernels));
    offer(HWY_AVX2, HWY_CHOOSE_AVX2(widest_kernels));
    offer(HWY_SSE4, HWY_CHOOSE_SSE4(widest_kernels));
    // What every machine of this kind has, such as NEON or wasm's vectors.
    const Kernels baseline = HWY_STATIC_DISPATCH(widest_kernels)();
    if (baseline.lanes > 1 && (usable.empty() || usable.back().lanes > baseline.lanes))
        usable.push_back(baseline);
    usable.push_back(HWY_STATIC_DISPATCH(kernels_up_to<1>)());
    return usable;
}

}  // namespace slosh
#endif

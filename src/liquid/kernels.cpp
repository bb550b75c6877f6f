// The SIMD loops over pairs of particles. Highway compiles this file once for each instruction set.
//
// The method is explicit and SPH-style (see docs/solver.md). Two particles a distance r apart overlap by q =
// max(0, 1 - r), and approach each other at speed u >= 0. For plain water:
//
//      density  = sum(q²) + wall density
//      raw      = clamp(stiffness * (density - rest_density) / (density + density_floor))
//      pressure = clamp(raw + filter_gain * (raw - filtered_pressure))
//      push     = q * (pressure_i + pressure_j + core_repulsion * q + damping * u + impact_damping * u²)
//
// Each push acts along the line between the two particles. Semi-implicit Euler integrates the sum.
//
// After the sort, the neighbours of a vector of consecutive particles lie in three runs of the arrays, one
// for each row of cells. The runs are scanned diagonally: at offset k, the lane that holds particle i meets
// particle i + k, through a plain unaligned load. A pair beyond the support radius adds exactly zero, and
// each particle meets its neighbours in ascending order, so the sums have the same bits at every width.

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

// The passes of a substep, for vectors of up to `max_lanes` floats.
template <int most_lanes>
struct Passes {
    using Floats = hn::CappedTag<float, most_lanes>;
    using Ints = hn::RebindToSigned<Floats>;
    using Vec = hn::Vec<Floats>;
    using Keys = hn::Vec<Ints>;
    static constexpr Floats floats{};
    static constexpr Ints ints{};
    static constexpr hn::RebindToUnsigned<Floats> tags{};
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

    static HWY_INLINE Keys kinds_from(const Particles& now, int i) {
        return hn::BitCast(ints, hn::And(hn::LoadU(tags, &now.stuff[i]), hn::Set(tags, Stuff::kind_mask)));
    }
    static HWY_INLINE Vec look_up(const ByKind<float>& table, Keys kinds) {
        if constexpr (lanes == widest_vector) {
            return hn::TableLookupLanes(load(table.data()), hn::IndicesFromVec(floats, kinds));
        } else {
            return hn::GatherIndex(floats, table.data(), kinds);
        }
    }

    /// The variants of the force loop, from fastest to slowest.
    enum class Loop : std::uint8_t { plain, thick, blended };

    /// The offsets at which some lane may have a neighbour in one row of cells.
    using Run = Range;

    // Returns the first offset at which `predicate` is true. It must stay true for all later offsets. The
    // answer is usually close to the previous vector's, so this tests a few offsets around `guess` without
    // branching, and only rarely searches further.
    template <class Holds>
    static HWY_INLINE int first_where(int guess, const Holds& holds) {
        constexpr int around = lanes > 4 ? 3 : 2;
        int first = guess + around;
        for (int step = -around; step < around; ++step) first -= static_cast<int>(holds(guess + step));
        if (first == guess - around) {
            while (holds(first - 1)) --first;
        } else if (first == guess + around) {
            while (!holds(first)) ++first;
        }
        return first;
    }

    // Updates the runs for the vector that starts at particle `i`. Only its first `valid_lanes` lanes count.
    static HWY_INLINE void adjust(std::array<Run, 3>& runs, const Particles& now, int i, int real) {
        const int* const keys = &now.key[i];
        const auto counted = hn::FirstN(ints, static_cast<std::size_t>(real));
        const Keys reach = hn::Set(ints, CellKey::columns_per_reach);
        Keys middle = hn::IfThenElseZero(counted, hn::LoadU(ints, keys)) - hn::Set(ints, CellKey::next_row);
        for (Run& run : runs) {
            const Keys least = hn::IfThenElse(counted, middle - reach, hn::Set(ints, CellKey::last));
            const Keys most = hn::IfThenElse(counted, middle + reach, hn::Set(ints, CellKey::first));
            run.begin = first_where(std::min(run.begin, now.count - i), [&](int offset) HWY_ATTR {
                return !hn::AllTrue(ints, hn::Lt(hn::LoadU(ints, keys + offset), least));
            });
            run.end = first_where(std::min(run.end, now.count - i), [&](int offset) HWY_ATTR {
                return hn::AllTrue(ints, hn::Gt(hn::LoadU(ints, keys + offset), most));
            });
            middle = middle + hn::Set(ints, CellKey::next_row);
        }
    }

    static void make_room(std::vector<int>& list, std::size_t size) {
        if (list.size() >= size) return;
        list.reserve(size + size / 4);
        list.resize(list.capacity());
    }

    // Lists every offset of every run except 0, and returns the length of the list. Runs can overlap where
    // rows are short.
    static std::size_t list_offsets(const Particles& now, Range range, std::array<Run, 3>& runs,
                                    std::vector<int>& offsets) {
        std::size_t listed = 0;
        for (int i = range.begin; i < range.end; i += lanes) {
            adjust(runs, now, i, std::min(lanes, range.end - i));
            std::size_t room = listed + 2 * widest_vector;
            for (const Run& run : runs) room += static_cast<std::size_t>(std::max(0, run.end - run.begin));
            make_room(offsets, room);

            int* const list = &offsets[listed + 1];
            int count = 0;
            const auto append = [&](int begin, int end) HWY_ATTR {
                int done = 0;
                do {
                    for (int lane = 0; lane < widest_vector; lane += lanes, done += lanes) {
                        hn::StoreU(hn::Iota(ints, 0) + hn::Set(ints, begin + done), ints,
                                   list + count + done);
                    }
                } while (begin + done < end);
                count += std::max(0, end - begin);
            };
            const int own_begin = runs[1].begin;
            append(runs[0].begin, std::min(runs[0].end, own_begin));
            append(own_begin, 0);
            append(1, runs[1].end);
            append(std::max(runs[2].begin, runs[1].end), runs[2].end);
            offsets[listed] = count;
            listed += static_cast<std::size_t>(count) + 1;
        }
        return listed;
    }

    static void find_pressure(const Particles& now, Range range, const StepParams& flow, Scratch& scratch,
                              Offsets& offsets, Particles& next) {
        if (range.begin == range.end) return;
        std::array<Run, 3> runs{};
        for (int row = 0; row < 3; ++row) {
            const int near =
                now.first_from(now.key[range.begin] + (row - 1) * CellKey::next_row, {0, now.count});
            runs[row] = {near - range.begin, near - range.begin};
        }
        std::size_t kept = 0;
        for (int begin = range.begin; begin < range.end; begin += Offsets::chunk) {
            const Range some{begin, std::min(begin + Offsets::chunk, range.end)};
            make_room(offsets.useful, kept + list_offsets(now, some, runs, offsets.possible));
            kept =
                find_pressure_in(now, some, offsets.possible.data(), &offsets.useful[kept], scratch, next) -
                offsets.useful.data();
            if (flow.blend) soften(now, some, *flow.blend, scratch);
        }
    }

    static void soften(const Particles& now, Range range, const Blend& blend, Scratch& scratch) {
        for (int i = range.begin; i < range.end; i += lanes) {
            const Keys kinds = kinds_from(now, i);
            const Vec strain = hn::Max(load(&scratch.pressure[i]), look_up(blend.least_pressure, kinds));
            hn::Store(strain, floats, &scratch.strain[i]);
            hn::Store(strain * look_up(blend.softness, kinds), floats, &scratch.pressure[i]);
            hn::Store(look_up(blend.mass, kinds), floats, &scratch.mass[i]);
        }
    }

    // Computes density and pressure. Copies the offsets that have a neighbour from `list` to `kept`, and
    // returns the end of the copies.
    static int* find_pressure_in(const Particles& now, Range range, const int* list, int* kept,
                                 Scratch& scratch, Particles& next) {
        for (int i = range.begin; i < range.end; i += lanes) {
            const float* const xs = &now.x[i];
            const float* const ys = &now.y[i];
            const Vec x = load(xs);
            const Vec y = load(ys);
            Vec density = hn::Zero(floats);
            const int* const end = list + *list + 1;
            int* const count = kept++;
            for (++list; list < end; ++list) {
                const int offset = *list;
                const Vec dx = x - load(xs + offset);
                const Vec dy = y - load(ys + offset);
                const Vec squared = dx * dx + dy * dy;
                const Vec overlap = positive(all(1) - hn::Sqrt(squared));
                density = density + overlap * overlap;
                *kept = offset;
                kept += static_cast<int>(!hn::AllFalse(floats, hn::Lt(squared, all(1))));
            }
            *count = static_cast<int>(kept - count) - 1;

            density = density + load(&scratch.wall_density[i]);
            const Vec plain = bounded(all(tuning.stiffness) * (density - all(tuning.rest_density)) /
                                      (density + all(tuning.density_floor)));
            const Vec memory = load(&now.memory[i]);
            hn::Store(density, floats, &scratch.density[i]);
            hn::Store(bounded(plain + all(tuning.memory_gain) * (plain - memory)), floats,
                      &scratch.pressure[i]);
            hn::Store(memory + all(tuning.memory_rate) * (plain - memory), floats, &next.memory[i]);
        }
        return kept;
    }

    template <Loop loop>
    static void find_forces_as(const Particles& now, Range range, const Offsets& offsets,
                               const StepParams& flow, const Scratch& scratch, Particles& next) {
        const int* list = offsets.useful.data();
        for (int i = range.begin; i < range.end; i += lanes) {
            const float* const xs = &now.x[i];
            const float* const ys = &now.y[i];
            const float* const vxs = &now.vx[i];
            const float* const vys = &now.vy[i];
            const float* const pressures = &scratch.pressure[i];
            const Vec x = load(xs);
            const Vec y = load(ys);
            const Vec pressure = load(pressures);
            const Vec vx = load(vxs);
            const Vec vy = load(vys);
            Vec ax = hn::Zero(floats);
            Vec ay = hn::Zero(floats);
            Vec viscosity = all(flow.viscosity);
            Vec tension = all(flow.tension);
            [[maybe_unused]] Vec mass = all(1);
            [[maybe_unused]] Vec lift = hn::Zero(floats);
            if constexpr (loop == Loop::blended) {
                mass = load(&scratch.mass[i]);
                viscosity = look_up(flow.blend->viscosity, kinds_from(now, i));
                tension = look_up(flow.blend->tension, kinds_from(now, i));
            }
            const int* const end = list + *list + 1;
            for (++list; list < end; ++list) {
                const int offset = *list;
                const Vec dx = x - load(xs + offset);
                const Vec dy = y - load(ys + offset);
                const Vec dvx = load(vxs + offset) - vx;
                const Vec dvy = load(vys + offset) - vy;
                // The square root and the division are independent, so the processor can overlap them. The
                // speed of this loop depends on that.
                const Vec squared = dx * dx + dy * dy;
                const Vec distance = hn::Sqrt(squared);
                const Vec inverse_squared = all(1) / (squared + all(square(tuning.least_distance)));
                const Vec inverse = distance * inverse_squared;
                const Vec overlap = positive(all(1) - distance);
                const Vec approach = positive(dvx * dx + dvy * dy);  // Closing speed times distance.
                const Vec impact = all(tuning.impact_damping) * approach * approach * inverse_squared;
                Vec push = (pressure + load(pressures + offset) + impact) +
                           (all(tuning.core) * overlap + all(tuning.damping) * approach * inverse);
                if constexpr (loop == Loop::plain) {
                    push = push * (overlap * inverse);
                    ax = ax + push * dx;
                    ay = ay + push * dy;
                    continue;
                }
                Vec rub = viscosity;
                Vec draw = tension;
                if constexpr (loop == Loop::blended) {
                    const Vec heavier = load(&scratch.mass[i] + offset) - mass;
                    const auto alike = hn::Eq(heavier, hn::Zero(floats));
                    rub = hn::IfThenElseZero(alike, rub);
                    draw = hn::IfThenElseZero(alike, draw);
                    lift = lift +
                           overlap * clamp(heavier, -blend_tuning.full_lift_at, blend_tuning.full_lift_at);
                }
                push = push + draw * (overlap - all(tray_tuning.tension_rest));
                ax = ax + overlap * (push * inverse * dx + rub * dvx);
                ay = ay + overlap * (push * inverse * dy + rub * dvy);
            }
            if constexpr (loop == Loop::blended) {
                ax = ax - lift * all(flow.gravity.x / blend_tuning.full_lift_at);
                ay = ay - lift * all(flow.gravity.y / blend_tuning.full_lift_at);
            }
            hn::Store(ax, floats, &next.vx[i]);
            hn::Store(ay, floats, &next.vy[i]);
        }
    }

    static void find_forces(const Particles& now, Range range, const Offsets& offsets, const StepParams& flow,
                            const Scratch& scratch, Particles& next) {
        const auto find = flow.blend   ? find_forces_as<Loop::blended>
                          : flow.thick ? find_forces_as<Loop::thick>
                                       : find_forces_as<Loop::plain>;
        find(now, range, offsets, flow, scratch, next);
    }

    static void advance(const Particles& now, Range range, const Scratch& scratch, const StepParams& flow,
                        Particles& next) {
        const Vec crushed = all(tuning.crushed_density);
        for (int i = range.begin; i < range.end; i += lanes) {
            const Vec share = all(flow.firmness) * crushed / hn::Max(load(&scratch.density[i]), crushed);
            Vec ax = load(&next.vx[i]) * share + load(&scratch.kick_x[i]);
            Vec ay = load(&next.vy[i]) * share + load(&scratch.kick_y[i]);
            Vec weight = all(1);
            Vec drag = all(1 + flow.drag);
            Vec wall_drag = all(flow.wall_drag);
            if (flow.blend) {
                const Keys kinds = kinds_from(now, i);
                const Vec lightness = all(1) / load(&scratch.mass[i]);
                ax = ax * lightness;
                ay = ay * lightness;
                weight = look_up(flow.blend->gravity, kinds);
                drag = all(1) + look_up(flow.blend->drag, kinds);
                wall_drag = look_up(flow.blend->wall_drag, kinds);
            }
            Vec vx = load(&now.vx[i]) + (ax + weight * all(flow.gravity.x));
            Vec vy = load(&now.vy[i]) + (ay + weight * all(flow.gravity.y));

            const Vec speed = hn::Max(hn::Sqrt(vx * vx + vy * vy), all(tuning.least_distance));
            Vec allowed = speed;
            if (flow.thick || flow.blend)
                allowed = positive(speed / (drag + wall_drag * load(&scratch.wall_grip[i])) -
                                   all(flow.friction) * hn::Abs(weight));
            const Vec kept = hn::Min(allowed, all(tuning.top_speed)) / speed;
            const auto tag = hn::LoadU(tags, &now.tag[i]);
            const auto pinned = hn::RebindMask(floats, hn::TestBit(tag, hn::Set(tags, Tag::border)));
            vx = hn::IfThenZeroElse(pinned, vx * kept);
            vy = hn::IfThenZeroElse(pinned, vy * kept);

            const Vec x = load(&now.x[i]) + vx;
            const Vec y = load(&now.y[i]) + vy;
            const Keys column =
                hn::ConvertTo(ints, clamp(x, 0, flow.board.x) * all(CellKey::columns_per_reach));
            const Keys row = hn::ConvertTo(ints, clamp(y, 0, flow.board.y));
            hn::Store(x, floats, &next.x[i]);
            hn::Store(y, floats, &next.y[i]);
            hn::Store(vx, floats, &next.vx[i]);
            hn::Store(vy, floats, &next.vy[i]);
            hn::Store(tag, tags, &next.tag[i]);
            if (now.mixed) hn::Store(hn::LoadU(tags, &now.stuff[i]), tags, &next.stuff[i]);
            hn::Store(hn::ShiftLeft<CellKey::row_shift>(row) + column, ints, &next.key[i]);
        }
    }
};

template <int most_lanes>
Kernels kernels_up_to() {
    using These = Passes<most_lanes>;
    return {These::lanes, These::find_pressure, These::find_forces, These::advance};
}

Kernels widest_kernels() {
    return kernels_up_to<widest_vector>();
}

}  // namespace slosh::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace slosh {

void Offsets::reserve(int particles, int lanes) {
    // A particle has about ten neighbours. A wider vector needs more offsets to find them all.
    possible.resize(chunk / lanes * (32 + 3 * lanes));
    useful.resize((particles / lanes + 1) * (11 + 2 * lanes) + possible.size());
}

void Scratch::resize(int count, bool blended) {
    if (blended) {
        mass.resize(count);
        strain.resize(count);
    }
    for (Column<float>* column : {&wall_density, &wall_grip, &deepest, &density, &pressure, &kick_x, &kick_y})
        column->resize(count);
}

// Highway's own dispatch makes one choice for the whole process, but tests need several widths at once.
std::vector<Kernels> usable_kernels() {
    std::vector<Kernels> usable;
    const auto offer = [&](std::int64_t target, Kernels (*make)()) {
        if (make != nullptr && (hwy::SupportedTargets() & target) != 0) usable.push_back(make());
    };
    offer(HWY_AVX3, HWY_CHOOSE_AVX3(widest_kernels));
    offer(HWY_AVX2, HWY_CHOOSE_AVX2(widest_kernels));
    offer(HWY_SSE4, HWY_CHOOSE_SSE4(widest_kernels));
    // The baseline is the instruction set that every machine of this architecture has, such as NEON or
    // WebAssembly SIMD.
    const Kernels baseline = HWY_STATIC_DISPATCH(widest_kernels)();
    if (baseline.lanes > 1 && (usable.empty() || usable.back().lanes > baseline.lanes))
        usable.push_back(baseline);
    usable.push_back(HWY_STATIC_DISPATCH(kernels_up_to<1>)());
    return usable;
}

}  // namespace slosh
#endif

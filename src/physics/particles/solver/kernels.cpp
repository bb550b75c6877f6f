// The SIMD loops over pairs of particles. Highway compiles this file once for each instruction set.
//
// The method is explicit and SPH-style (see docs/methods.md). Two particles a distance r apart overlap by
// q = max(0, 1 - r), and approach each other at speed u >= 0. For plain water:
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
//
// The density sum follows Clavet, Beaudoin and Poulin, "Particle-based Viscoelastic Fluid Simulation", 2005.
// The filtered pressure and the scan are our own, and were tuned against tests/trials.

#include "physics/particles/solver/kernels.h"

#include "physics/particles/particle_tuning.h"

#include <array>

#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/particles/solver/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace slosh::physics::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// The passes of a substep, for vectors of up to `max_lanes` floats.
template <int max_lanes>
struct Passes {
    using Floats = hn::CappedTag<float, max_lanes>;
    using Ints = hn::RebindToSigned<Floats>;
    using Vec = hn::Vec<Floats>;
    using Keys = hn::Vec<Ints>;
    static constexpr Floats floats{};
    static constexpr Ints ints{};
    static constexpr hn::RebindToUnsigned<Floats> tags{};
    static constexpr int lanes = static_cast<int>(hn::MaxLanes(floats));

    static HWY_INLINE Vec broadcast(float value) { return hn::Set(floats, value); }
    static HWY_INLINE Vec load(const float* from) { return hn::LoadU(floats, from); }
    static HWY_INLINE Vec positive(Vec v) { return hn::Max(v, hn::Zero(floats)); }
    static HWY_INLINE Vec clamp(Vec v, float low, float high) {
        return hn::Min(hn::Max(v, broadcast(low)), broadcast(high));
    }
    static HWY_INLINE Vec clamp_pressure(Vec pressure) {
        return clamp(pressure, tuning.min_pressure, tuning.max_pressure);
    }

    static HWY_INLINE Keys load_material_ids(const Particles& now, int i) {
        return hn::BitCast(
            ints, hn::And(hn::LoadU(tags, &now.material[i]), hn::Set(tags, ParticleMaterial::id_mask)));
    }
    static HWY_INLINE Vec look_up(const PerMaterial<float>& table, Keys material_ids) {
        if constexpr (lanes == max_vector_width) {
            return hn::TableLookupLanes(load(table.data()), hn::IndicesFromVec(floats, material_ids));
        } else {
            return hn::GatherIndex(floats, table.data(), material_ids);
        }
    }

    /// The variants of the force loop, from fastest to slowest.
    enum class ForceLoop : std::uint8_t { plain, top_down, multi_material };

    /// The offsets at which some lane may have a neighbour in one row of cells.
    using Run = Range;

    // Returns the first offset at which `predicate` is true. It must stay true for all later offsets. The
    // answer is usually close to the previous vector's, so this tests a few offsets around `guess` without
    // branching, and only rarely searches further.
    template <class Predicate>
    static HWY_INLINE int first_where(int guess, const Predicate& predicate) {
        constexpr int around = lanes > 4 ? 3 : 2;
        int first = guess + around;
        for (int step = -around; step < around; ++step) first -= static_cast<int>(predicate(guess + step));
        if (first == guess - around) {
            while (predicate(first - 1)) --first;
        } else if (first == guess + around) {
            while (!predicate(first)) ++first;
        }
        return first;
    }

    // Updates the runs for the vector that starts at particle `i`. Only its first `valid_lanes` lanes count.
    static HWY_INLINE void update_runs(std::array<Run, 3>& runs, const Particles& now, int i,
                                       int valid_lanes) {
        const int* const keys = &now.key[i];
        const auto valid = hn::FirstN(ints, static_cast<std::size_t>(valid_lanes));
        const Keys radius_columns = hn::Set(ints, CellKey::columns_per_radius);
        Keys middle = hn::IfThenElseZero(valid, hn::LoadU(ints, keys)) - hn::Set(ints, CellKey::row_stride);
        for (Run& run : runs) {
            const Keys low = hn::IfThenElse(valid, middle - radius_columns, hn::Set(ints, CellKey::last));
            const Keys high = hn::IfThenElse(valid, middle + radius_columns, hn::Set(ints, CellKey::first));
            run.begin = first_where(std::min(run.begin, now.count - i), [&](int offset) HWY_ATTR {
                return !hn::AllTrue(ints, hn::Lt(hn::LoadU(ints, keys + offset), low));
            });
            run.end = first_where(std::min(run.end, now.count - i), [&](int offset) HWY_ATTR {
                return hn::AllTrue(ints, hn::Gt(hn::LoadU(ints, keys + offset), high));
            });
            middle = middle + hn::Set(ints, CellKey::row_stride);
        }
    }

    static void ensure_size(std::vector<int>& list, std::size_t size) {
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
            update_runs(runs, now, i, std::min(lanes, range.end - i));
            std::size_t needed = listed + 2 * max_vector_width;
            for (const Run& run : runs) needed += static_cast<std::size_t>(std::max(0, run.end - run.begin));
            ensure_size(offsets, needed);

            int* const list = &offsets[listed + 1];
            int count = 0;
            const auto append = [&](int begin, int end) HWY_ATTR {
                int done = 0;
                do {
                    for (int lane = 0; lane < max_vector_width; lane += lanes, done += lanes) {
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

    static void find_pressure(const Particles& now, Range range, const StepParams& params, Scratch& scratch,
                              NeighbourOffsets& offsets, Particles& next) {
        if (range.begin == range.end) return;
        std::array<Run, 3> runs{};
        for (int row = 0; row < 3; ++row) {
            const int near =
                now.lower_bound(now.key[range.begin] + (row - 1) * CellKey::row_stride, {0, now.count});
            runs[row] = {near - range.begin, near - range.begin};
        }
        std::size_t kept = 0;
        for (int begin = range.begin; begin < range.end; begin += NeighbourOffsets::chunk_size) {
            const Range chunk{begin, std::min(begin + NeighbourOffsets::chunk_size, range.end)};
            ensure_size(offsets.confirmed, kept + list_offsets(now, chunk, runs, offsets.candidates));
            kept = find_pressure_in<true>(now, chunk, offsets.candidates.data(), &offsets.confirmed[kept],
                                          scratch, next) -
                   offsets.confirmed.data();
            if (params.material_table) apply_materials(now, chunk, *params.material_table, scratch);
        }
    }

    static void apply_materials(const Particles& now, Range range, const MaterialTable& material_table,
                                Scratch& scratch) {
        for (int i = range.begin; i < range.end; i += lanes) {
            const Keys material_ids = load_material_ids(now, i);
            const Vec unscaled =
                hn::Max(load(&scratch.pressure[i]), look_up(material_table.min_pressure, material_ids));
            hn::Store(unscaled, floats, &scratch.unscaled_pressure[i]);
            hn::Store(unscaled * look_up(material_table.pressure_scale, material_ids), floats,
                      &scratch.pressure[i]);
            hn::Store(look_up(material_table.mass, material_ids), floats, &scratch.mass[i]);
        }
    }

    // Computes density and pressure. If `keeps` is true, copies the offsets that have a neighbour from `list`
    // to `kept`, and returns the end of the copies.
    template <bool keeps>
    static int* find_pressure_in(const Particles& now, Range range, const int* list, int* kept,
                                 Scratch& scratch, Particles& next) {
        for (int i = range.begin; i < range.end; i += lanes) {
            const float* const xs = &now.x[i];
            const float* const ys = &now.y[i];
            const Vec x = load(xs);
            const Vec y = load(ys);
            Vec density = hn::Zero(floats);
            const int* const end = list + *list + 1;
            [[maybe_unused]] int* const count = keeps ? kept++ : nullptr;
            for (++list; list < end; ++list) {
                const int offset = *list;
                const Vec dx = x - load(xs + offset);
                const Vec dy = y - load(ys + offset);
                const Vec squared = dx * dx + dy * dy;
                const Vec overlap = positive(broadcast(1) - hn::Sqrt(squared));
                density = density + overlap * overlap;
                if constexpr (keeps) {
                    *kept = offset;
                    kept += static_cast<int>(!hn::AllFalse(floats, hn::Lt(squared, broadcast(1))));
                }
            }
            if constexpr (keeps) *count = static_cast<int>(kept - count) - 1;

            density = density + load(&scratch.wall_density[i]);
            const Vec raw_pressure =
                clamp_pressure(broadcast(tuning.stiffness) * (density - broadcast(tuning.rest_density)) /
                               (density + broadcast(tuning.density_floor)));
            const Vec filtered = load(&now.filtered_pressure[i]);
            hn::Store(density, floats, &scratch.density[i]);
            hn::Store(
                clamp_pressure(raw_pressure + broadcast(tuning.filter_gain) * (raw_pressure - filtered)),
                floats, &scratch.pressure[i]);
            hn::Store(filtered + broadcast(tuning.filter_rate) * (raw_pressure - filtered), floats,
                      &next.filtered_pressure[i]);
        }
        return kept;
    }

    template <ForceLoop loop, bool with_rates>
    static void find_forces_as(const Particles& now, Range range, const int* list, const StepParams& params,
                               const Scratch& scratch, Particles& next, [[maybe_unused]] float* rates) {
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
            [[maybe_unused]] Vec rate = hn::Zero(floats);
            Vec viscosity = broadcast(params.viscosity);
            Vec tension = broadcast(params.tension);
            [[maybe_unused]] Vec mass = broadcast(1);
            [[maybe_unused]] Vec buoyancy = hn::Zero(floats);
            if constexpr (loop == ForceLoop::multi_material) {
                mass = load(&scratch.mass[i]);
                viscosity = look_up(params.material_table->viscosity, load_material_ids(now, i));
                tension = look_up(params.material_table->tension, load_material_ids(now, i));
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
                const Vec inverse_squared = broadcast(1) / (squared + broadcast(square(tuning.min_distance)));
                const Vec inverse = distance * inverse_squared;
                const Vec overlap = positive(broadcast(1) - distance);
                const Vec closing = dvx * dx + dvy * dy;  // Closing speed times distance.
                if constexpr (with_rates) rate = rate + closing * (overlap * inverse);
                const Vec approach = positive(closing);
                const Vec impact = broadcast(tuning.impact_damping) * approach * approach * inverse_squared;
                Vec push = (pressure + load(pressures + offset) + impact) +
                           (broadcast(tuning.core_repulsion) * overlap +
                            broadcast(tuning.damping) * approach * inverse);
                if constexpr (loop == ForceLoop::plain) {
                    push = push * (overlap * inverse);
                    ax = ax + push * dx;
                    ay = ay + push * dy;
                    continue;
                }
                Vec pair_viscosity = viscosity;
                Vec pair_tension = tension;
                if constexpr (loop == ForceLoop::multi_material) {
                    const Vec mass_difference = load(&scratch.mass[i] + offset) - mass;
                    const auto same_material = hn::Eq(mass_difference, hn::Zero(floats));
                    pair_viscosity = hn::IfThenElseZero(same_material, pair_viscosity);
                    pair_tension = hn::IfThenElseZero(same_material, pair_tension);
                    buoyancy =
                        buoyancy + overlap * clamp(mass_difference, -material_tuning.full_buoyancy_difference,
                                                   material_tuning.full_buoyancy_difference);
                }
                push = push + pair_tension * (overlap - broadcast(tray_tuning.tension_rest_overlap));
                ax = ax + overlap * (push * inverse * dx + pair_viscosity * dvx);
                ay = ay + overlap * (push * inverse * dy + pair_viscosity * dvy);
            }
            if constexpr (loop == ForceLoop::multi_material) {
                ax = ax - buoyancy * broadcast(params.gravity.x / material_tuning.full_buoyancy_difference);
                ay = ay - buoyancy * broadcast(params.gravity.y / material_tuning.full_buoyancy_difference);
            }
            hn::Store(ax, floats, &next.vx[i]);
            hn::Store(ay, floats, &next.vy[i]);
            if constexpr (with_rates) hn::Store(rate + rate, floats, rates + i);
        }
    }

    template <bool with_rates>
    static auto force_loop_for(const StepParams& params) {
        return params.material_table ? find_forces_as<ForceLoop::multi_material, with_rates>
               : params.top_down     ? find_forces_as<ForceLoop::top_down, with_rates>
                                     : find_forces_as<ForceLoop::plain, with_rates>;
    }

    static void find_forces(const Particles& now, Range range, const int* list, const StepParams& params,
                            const Scratch& scratch, Particles& next, float* rates) {
        const auto loop = rates == nullptr ? force_loop_for<false>(params) : force_loop_for<true>(params);
        loop(now, range, list, params, scratch, next, rates);
    }

    static void advance(const Particles& now, Range range, const Scratch& scratch, const StepParams& params,
                        Particles& next) {
        const Vec crushed = broadcast(tuning.crushed_density);
        for (int i = range.begin; i < range.end; i += lanes) {
            const Vec force_scale = crushed / hn::Max(load(&scratch.density[i]), crushed);
            Vec ax = load(&next.vx[i]) * force_scale + load(&scratch.contact_dvx[i]);
            Vec ay = load(&next.vy[i]) * force_scale + load(&scratch.contact_dvy[i]);
            Vec gravity_scale = broadcast(1);
            Vec drag = broadcast(1 + params.drag);
            Vec wall_drag = broadcast(params.wall_drag);
            if (params.material_table) {
                const Keys material_ids = load_material_ids(now, i);
                const Vec inverse_mass = broadcast(1) / load(&scratch.mass[i]);
                ax = ax * inverse_mass;
                ay = ay * inverse_mass;
                gravity_scale = look_up(params.material_table->gravity_scale, material_ids);
                drag = broadcast(1) + look_up(params.material_table->drag, material_ids);
                wall_drag = look_up(params.material_table->wall_drag, material_ids);
            }
            if (params.has_kicks) {
                ax = ax + load(&scratch.kick_x[i]);
                ay = ay + load(&scratch.kick_y[i]);
            }
            if (now.has_field) {
                ax = ax + load(&now.field_x[i]);
                ay = ay + load(&now.field_y[i]);
                hn::Store(load(&now.field_x[i]), floats, &next.field_x[i]);
                hn::Store(load(&now.field_y[i]), floats, &next.field_y[i]);
            }
            Vec vx = load(&now.vx[i]) + (ax + gravity_scale * broadcast(params.gravity.x));
            Vec vy = load(&now.vy[i]) + (ay + gravity_scale * broadcast(params.gravity.y));

            const Vec speed = hn::Max(hn::Sqrt(vx * vx + vy * vy), broadcast(tuning.min_distance));
            Vec allowed = speed;
            if (params.top_down || params.material_table)
                allowed = positive(speed / (drag + wall_drag * load(&scratch.wall_overlap[i])) -
                                   broadcast(params.friction) * hn::Abs(gravity_scale));
            const Vec speed_scale = hn::Min(allowed, broadcast(tuning.max_speed)) / speed;
            const auto tag = hn::LoadU(tags, &now.tag[i]);
            const auto pinned = hn::RebindMask(floats, hn::TestBit(tag, hn::Set(tags, Tag::border)));
            vx = hn::IfThenZeroElse(pinned, vx * speed_scale);
            vy = hn::IfThenZeroElse(pinned, vy * speed_scale);

            const Vec x = load(&now.x[i]) + vx;
            const Vec y = load(&now.y[i]) + vy;
            const Keys column = hn::ConvertTo(
                ints, clamp(x, 0, params.board_size.x) * broadcast(CellKey::columns_per_radius));
            const Keys row = hn::ConvertTo(ints, clamp(y, 0, params.board_size.y));
            hn::Store(x, floats, &next.x[i]);
            hn::Store(y, floats, &next.y[i]);
            hn::Store(vx, floats, &next.vx[i]);
            hn::Store(vy, floats, &next.vy[i]);
            hn::Store(tag, tags, &next.tag[i]);
            if (now.mixed) hn::Store(hn::LoadU(tags, &now.material[i]), tags, &next.material[i]);
            hn::Store(hn::ShiftLeft<CellKey::row_shift>(row) + column, ints, &next.key[i]);
        }
    }
};

template <int max_lanes>
Kernels kernels_up_to() {
    using Selected = Passes<max_lanes>;
    return {Selected::lanes, Selected::find_pressure, Selected::find_forces, Selected::advance};
}

Kernels widest_kernels() {
    return kernels_up_to<max_vector_width>();
}

}  // namespace slosh::physics::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace slosh::physics {

void NeighbourOffsets::reserve(int particles, int lanes) {
    // A particle has about ten neighbours. A wider vector needs more offsets to find them all.
    candidates.resize(chunk_size / lanes * (32 + 3 * lanes));
    confirmed.resize((particles / lanes + 1) * (11 + 2 * lanes) + candidates.size());
}

void Scratch::resize(int count, bool multi_material) {
    if (multi_material) {
        mass.resize(count);
        unscaled_pressure.resize(count);
    }
    for (PaddedArray<float>* column : {&wall_density, &wall_overlap, &max_overlap, &density, &density_rate,
                                       &kick_x, &kick_y, &pressure, &contact_dvx, &contact_dvy})
        column->resize(count);
}

void find_pressure_of(const Particles& now, int i, const VisibleNeighbours& neighbours,
                      const StepParams& params, Scratch& scratch, Particles& next) {
    using OneLane = HWY_NAMESPACE::Passes<1>;
    const float wall_density = scratch.wall_density[i];
    for (const VisibleNeighbours::Indirect& other : neighbours.indirect)
        scratch.wall_density[i] += square(1 - other.distance);
    OneLane::find_pressure_in<false>(now, {i, i + 1}, neighbours.list, nullptr, scratch, next);
    scratch.wall_density[i] = wall_density;
    if (params.material_table) OneLane::apply_materials(now, {i, i + 1}, *params.material_table, scratch);
}

void find_forces_on(const Particles& now, int i, const VisibleNeighbours& neighbours,
                    const StepParams& params, const Scratch& scratch, Particles& next, float* rates) {
    HWY_NAMESPACE::Passes<1>::find_forces(now, {i, i + 1}, neighbours.list, params, scratch, next, rates);
    for (const auto& [other, distance, away] : neighbours.indirect) {
        const MaterialId material_id = now.material_of(i).id();
        const float tension = !params.material_table ? params.tension
                              : material_id == now.material_of(other).id()
                                  ? params.material_table->tension[material_id]
                                  : 0;
        const float overlap = 1 - distance;
        const float push =
            overlap * (scratch.pressure[i] + scratch.pressure[other] + tuning.core_repulsion * overlap +
                       tension * (overlap - tray_tuning.tension_rest_overlap));
        next.vx[i] += push * away.x;
        next.vy[i] += push * away.y;
    }
}

// Highway's own dispatch makes one choice for the whole process, but tests need several widths at once.
std::vector<Kernels> usable_kernels() {
    std::vector<Kernels> usable;
    const auto add_if_supported = [&](std::int64_t target, Kernels (*make)()) {
        if (make != nullptr && (hwy::SupportedTargets() & target) != 0) usable.push_back(make());
    };
    add_if_supported(HWY_AVX3, HWY_CHOOSE_AVX3(widest_kernels));
    add_if_supported(HWY_AVX2, HWY_CHOOSE_AVX2(widest_kernels));
    add_if_supported(HWY_SSE4, HWY_CHOOSE_SSE4(widest_kernels));
    // The baseline is the instruction set that every machine of this architecture has, such as NEON or
    // WebAssembly SIMD.
    const Kernels baseline = HWY_STATIC_DISPATCH(widest_kernels)();
    if (baseline.lanes > 1 && (usable.empty() || usable.back().lanes > baseline.lanes))
        usable.push_back(baseline);
    usable.push_back(HWY_STATIC_DISPATCH(kernels_up_to<1>)());
    return usable;
}

}  // namespace slosh::physics
#endif

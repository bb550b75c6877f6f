#include "fine_ink.h"

#include "slosh/core/coupling.h"

#include <cmath>

namespace slosh {
namespace {

constexpr int finest = 420;  // Along the longer side.
constexpr int most_ticks_at_once = 10;
constexpr float agreeing_rate = 0.1f;  // Per tick. A higher rate smooths the threads away.

}  // namespace

FineInk::FineInk(const std::filesystem::path& data, const GridState& flow, bool refines)
    : passes_(data),
      scale_(std::clamp(finest / std::max(flow.size().x, flow.size().y), 1, 6)),
      flow_(flow.ink.extent(), gl::rgba_floats),
      coarse_(flow.ink.extent(), gl::rgba_halves) {
    const Pixels size = flow.ink.extent() * scale_;
    if (refines && Passes::are_possible())
        fine_.emplace(
            Fine{{size, gl::rgba_halves}, {size, gl::rgba_halves}, {flow.ink.extent(), gl::rgba_halves}});
}

void FineInk::follow(const GridState& flow, int tick) {
    if (tick == tick_) return;
    const int ticks = tick_ ? tick - *tick_ : most_ticks_at_once + 1;
    tick_ = tick;
    upload(coarse_, flow.ink);
    if (!fine_) return;
    upload(flow_, flow);
    // Rewinding runs the flow backwards. A jump in time starts again from the coarse ink.
    if (std::abs(ticks) > most_ticks_at_once) return agree(1);
    passes_.pull_ink(flow_, fine_->ink, fine_->guess, static_cast<float>(ticks) / ticks_per_second, scale_);
    find_means();
    agree(1 - std::pow(1 - agreeing_rate, static_cast<float>(std::abs(ticks))));
}

void FineInk::find_means() {
    passes_["mean"].set("ink", fine_->ink.texture(), 0).set("scale", static_cast<float>(scale_));
    passes_.run(fine_->means);
}

void FineInk::agree(float share) {
    passes_["agree"]
        .set("flow", flow_, 0)
        .set("ink", fine_->ink.texture(), 1)
        .set("counted", coarse_, 2)
        .set("means", fine_->means.texture(), 3)
        .set("scale", static_cast<float>(scale_))
        .set("share", share);
    passes_.run(fine_->ink.turn());
}

InkPlane FineInk::read_means(Cells size) {
    find_means();
    return read_plane(fine_->means, size);
}

}  // namespace slosh

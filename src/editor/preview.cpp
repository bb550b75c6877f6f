#include "preview.h"

#include "slosh/qa/advice.h"

#include <algorithm>
#include <chrono>

namespace slosh {

void Preview::update(const Draft& draft, bool dragging) {
    const int edition = draft.edition();
    const bool due = dragging ? pictured_ != edition && !slow_ : judged_ != edition;
    if (due) {
        picture(draft.root(), !dragging);
        pictured_ = edition;
        if (!dragging) judged_ = edition;
    }
    if (std::exchange(sketched_, edition) != edition || due) sketch(draft.root());
}

void Preview::picture(const Node& root, bool judging) {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point start = Clock::now();
    Review review(root, "", judging);
    sound_ = review.sound;
    if (judging) problems_ = std::move(review.problems);
    if (!review.start) return;
    scene_.reset();
    simulation_.emplace(std::move(*review.start));
    scene_.emplace(*simulation_, judging ? 1.0f : 0.5f);
    moment_ = {};
    moment_.capture(*simulation_, Tilt(0));
    slow_ = Clock::now() - start > std::chrono::milliseconds(judging ? 120 : 50);
}

void Preview::sketch(const Node& root) {
    std::map<std::string, Vec2> badges;
    for (std::size_t i = 0; scene_ && i < simulation_->level().signals.size(); ++i) {
        if (const Signal& signal = simulation_->level().signals[i]; signal.outline.empty())
            badges[signal.id] = scene_->place_of_signal(i);
    }
    likenesses_ = likenesses_in(root, badges);
    for (Problem& problem : problems_) {
        const std::optional<Pick> pick = Pick::at_path(problem.path);
        if (const Box bounds = pick ? bounds_of({*pick}) : Box(); !problem.at && !bounds.empty())
            problem.at = bounds.centre();
    }
}

const Likeness* Preview::likeness_of(const Pick& pick) const {
    const auto found = std::find_if(likenesses_.begin(), likenesses_.end(),
                                    [&](const Likeness& one) { return one.pick == pick; });
    return found == likenesses_.end() ? nullptr : &*found;
}

Box Preview::bounds_of(const Picks& picks) const {
    Box all;
    for (const Pick& pick : picks) {
        const Likeness* const likeness = likeness_of(pick);
        if (likeness == nullptr || likeness->bounds.empty()) continue;
        all.add(likeness->bounds.low);
        all.add(likeness->bounds.high);
    }
    return all;
}

void Preview::draw(Renderer& renderer, const Framing& framing, Pixels size) {
    if (!scene_) return renderer.draw_backdrop(size);
    renderer.draw(*scene_, moment_, {.chapter = "", .dress = Dress::tile, .framing = framing}, size, nullptr);
}

}  // namespace slosh

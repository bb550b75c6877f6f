#pragma once

#include "slosh/draft/draft.h"
#include "slosh/draft/likeness.h"
#include "slosh/level/problem.h"
#include "slosh/render/renderer.h"

namespace slosh {

/// All that follows from a draft: its problems, its things, and its picture. A faulty thing is left out of
/// the picture, so that the rest stays true.
class Preview {
public:
    /// During a drag, what is slow waits for its end.
    void update(const Draft& draft, bool dragging);

    /// Null while there is a fault, or it is behind the draft.
    const Level* level() const { return sound_ && judged_ == sketched_ ? &simulation_->level() : nullptr; }
    std::uint64_t digest() const { return simulation_->level_digest(); }
    int particles() const { return simulation_ ? simulation_->rules().tally().all_at_start() : 0; }
    Vec2 size() const { return simulation_ ? simulation_->level().size : Vec2(8, 6); }

    const std::vector<Problem>& problems() const { return problems_; }
    const std::vector<Likeness>& likenesses() const { return likenesses_; }
    const Likeness* likeness_of(const Pick& pick) const;
    Box bounds_of(const Picks& picks) const;

    void draw(Renderer& renderer, const Framing& framing, Pixels size);

private:
    void picture(const Node& root, bool judging);
    void sketch(const Node& root);

    // The draft's editions that each part is of.
    int sketched_ = -1;
    int pictured_ = -1;
    int judged_ = -1;

    bool sound_ = false;
    bool slow_ = false;
    std::vector<Problem> problems_;
    std::vector<Likeness> likenesses_;
    std::optional<Simulation> simulation_;
    std::optional<Scene> scene_;
    Moment moment_;
};

}  // namespace slosh

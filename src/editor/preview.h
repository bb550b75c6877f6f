#pragma once

#include "slosh/draft/draft.h"
#include "slosh/draft/likeness.h"
#include "slosh/level/problem.h"
#include "slosh/render/renderer.h"

namespace slosh {

/// Holds everything that is derived from a document: its problems, its pick shapes and its rendered scene.
/// Invalid elements are left out of the scene, so that the rest is still drawn correctly.
class Preview {
public:
    /// Catches up with the document. During a drag, slow work is put off until the drag ends.
    void update(const Draft& draft, bool dragging);

    /// Returns null if the level has an error, or if the latest edit has not been checked yet.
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

    // These are the revisions of the document from which each part was built.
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

#include "editor/preview.h"

#include "slosh/qa/lint/level_linter.h"
#include "slosh/render/scenery/decor_measure.h"

#include <algorithm>
#include <chrono>

namespace slosh::editor {
namespace {

// Returns whether there were any.
bool remove_hidden_elements(level::Node& owner) {
    bool has_hidden = false;
    if (level::Node* const groups = owner.find("groups")) {
        for (level::Node& group : groups->items()) has_hidden = remove_hidden_elements(group) || has_hidden;
    }
    const document::ElementRefs hidden = document::elements_marked(owner, "hidden");
    document::remove_elements(owner, hidden);
    return has_hidden || !hidden.empty();
}

}  // namespace

void Preview::update(const document::DocumentFile& file, const document::OpenGroup* group, bool dragging) {
    const document::Document& document = file.document();
    // A level's pictures are found from its folder.
    if (std::exchange(file_, file.file()) != file.file()) scene_revision_ = checked_revision_ = -1;
    const int revision = document.revision();
    const bool needs_rebuild =
        dragging ? scene_revision_ != revision && !rebuild_is_slow_ : checked_revision_ != revision;
    if (needs_rebuild) {
        rebuild_scene(file, !dragging);
        scene_revision_ = revision;
        if (!dragging) checked_revision_ = revision;
    }
    const std::string group_id = group != nullptr ? group->id() : "";
    if (std::exchange(group_id_, group_id) != group_id) shapes_revision_ = -1;
    if (std::exchange(shapes_revision_, revision) != revision || needs_rebuild)
        rebuild_pick_shapes(document.root(), group);
}

void Preview::rebuild_scene(const document::DocumentFile& file, bool full_check) {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point start = Clock::now();
    qa::LevelReview lint(file.document().root(), file.file().string(), full_check);
    is_valid_ = lint.valid;
    if (full_check) problems_ = std::move(lint.problems);
    if (!lint.start) return;
    scene_.reset();
    simulation_.emplace(std::move(*lint.start));
    without_hidden_.reset();
    if (level::Node shown = file.document().root(); remove_hidden_elements(shown)) {
        if (qa::LevelReview review(shown, file.file().string(), false); review.start)
            without_hidden_.emplace(std::move(*review.start));
    }
    const sim::Simulation& drawn = without_hidden_ ? *without_hidden_ : *simulation_;
    scene_.emplace(drawn, full_check ? 1.0f : 0.5f);
    render_state_ = {};
    render_state_.capture(drawn, level::Tilt(0));
    rebuild_is_slow_ = Clock::now() - start > std::chrono::milliseconds(full_check ? 120 : 50);
}

void Preview::rebuild_pick_shapes(const level::Node& root, const document::OpenGroup* group) {
    std::map<std::string, Vec2> signal_positions;
    const std::optional<sim::Simulation>& drawn = without_hidden_ ? without_hidden_ : simulation_;
    for (std::size_t i = 0; scene_ && i < drawn->level().signals.size(); ++i) {
        if (const level::Signal& signal = drawn->level().signals[i]; signal.outline.empty())
            signal_positions[signal.id] = scene_->signal_position(i);
    }
    for (std::size_t i = 0; scene_ && i < simulation_->level().decor.size(); ++i) {
        const level::Decor& decor = simulation_->level().decor[i];
        const std::size_t size = decor.bytes ? decor.bytes->size() : 0;
        if (std::exchange(measured_sizes_[decor.name], size + 1) == size + 1) continue;
        if (const std::optional<float> aspect = render::aspect_of(decor, data_dir_))
            aspects_[decor.name] = *aspect;
    }
    pick_shapes_ = document::pick_shapes_in(root, signal_positions, aspects_);
    for (level::Problem& problem : problems_) {
        const std::optional<document::ElementRef> ref = document::ElementRef::from_path(problem.path);
        if (const Aabb bounds = ref ? bounds_of({*ref}) : Aabb(); !problem.at && !bounds.empty())
            problem.at = bounds.centre();
    }
    const level::Node& scope = group != nullptr ? group->contents() : root;
    if (group != nullptr) pick_shapes_ = document::pick_shapes_in(scope, {}, aspects_);
    std::erase_if(pick_shapes_, [&](const document::PickShape& shape) {
        return (*shape.ref.find_in(scope))[document::editor_key].as_text() == "hidden";
    });
}

const document::PickShape* Preview::pick_shape_of(const document::ElementRef& ref) const {
    const auto found = std::find_if(pick_shapes_.begin(), pick_shapes_.end(),
                                    [&](const document::PickShape& shape) { return shape.ref == ref; });
    return found == pick_shapes_.end() ? nullptr : &*found;
}

Aabb Preview::bounds_of(const document::ElementRefs& selection) const {
    Aabb all;
    for (const document::ElementRef& ref : selection) {
        const document::PickShape* const shape = pick_shape_of(ref);
        if (shape == nullptr || shape->bounds.empty()) continue;
        all.add(shape->bounds.low);
        all.add(shape->bounds.high);
    }
    return all;
}

void Preview::draw(render::Renderer& renderer, const render::Framing& framing, gfx::Pixels size) {
    if (!scene_) return renderer.draw_backdrop(size);
    renderer.draw(*scene_, render_state_,
                  {.chapter = "",
                   .hud_mode = render::HudMode::none,
                   .display = {.all_logic = true},
                   .framing = framing},
                  size, nullptr);
}

}  // namespace slosh::editor

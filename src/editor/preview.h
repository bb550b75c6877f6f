#pragma once

#include "slosh/app/campaign.h"
#include "slosh/document/document_file.h"
#include "slosh/document/open_group.h"
#include "slosh/document/pick_shape.h"
#include "slosh/level/problem.h"
#include "slosh/render/renderer.h"

namespace slosh::editor {

/// Holds everything that is derived from a document: its problems, its pick shapes and its rendered scene.
/// Invalid elements are left out of the scene, so that the rest is still drawn correctly.
class Preview {
public:
    /// Catches up with the document. During a drag, slow work is put off until the drag ends. If a group is
    /// open, the pick shapes are its own.
    void update(const document::DocumentFile& file, const document::OpenGroup* group, bool dragging);

    /// Returns null if the level has an error, or if the latest edit has not been checked yet.
    const level::Level* level() const {
        return is_valid_ && checked_revision_ == shapes_revision_ ? &simulation_->level() : nullptr;
    }

    /// Returns the level without its invalid elements, as it was when it was last built, or null.
    const level::Level* valid_part() const { return simulation_ ? &simulation_->level() : nullptr; }
    std::uint64_t digest() const { return simulation_->level_digest(); }
    int particle_count() const { return simulation_ ? simulation_->rules().progress().total_at_start() : 0; }
    Vec2 size() const { return simulation_ ? simulation_->level().size : Vec2(8, 6); }

    const std::vector<level::Problem>& problems() const { return problems_; }
    const std::vector<document::PickShape>& pick_shapes() const { return pick_shapes_; }
    const document::PickShape* pick_shape_of(const document::ElementRef& ref) const;
    Aabb bounds_of(const document::ElementRefs& selection) const;

    void draw(render::Renderer& renderer, const render::Framing& framing, gfx::Pixels size);

private:
    void rebuild_scene(const document::DocumentFile& file, bool full_check);
    void rebuild_pick_shapes(const level::Node& root, const document::OpenGroup* group);

    // These are the revisions of the document from which each part was built.
    int shapes_revision_ = -1;
    int scene_revision_ = -1;
    int checked_revision_ = -1;

    std::string group_id_;
    bool is_valid_ = false;
    bool rebuild_is_slow_ = false;
    std::vector<level::Problem> problems_;
    std::vector<document::PickShape> pick_shapes_;
    std::optional<sim::Simulation> simulation_;
    std::optional<sim::Simulation> without_hidden_;  ///< If this exists, it is what is drawn.
    std::optional<render::LevelScene> scene_;
    render::RenderState render_state_;
    std::filesystem::path data_dir_ = app::data_folder();
    std::map<std::string, float> aspects_;  ///< Of the props and pictures, by name.
    std::map<std::string, std::size_t>
        measured_sizes_;  ///< One more than a file's size, once it has been measured.
    std::filesystem::path file_;
};

}  // namespace slosh::editor

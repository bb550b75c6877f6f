#include "slosh/render/renderer.h"

#include "render/board/board_renderer.h"
#include "render/hud/annotations.h"
#include "render/hud/debug_panels.h"
#include "render/hud/hud.h"
#include "render/hud/world_labels.h"
#include "render/view3d/ray_marcher.h"
#include "slosh/render/scenery/place.h"

#include <algorithm>
#include <cstring>

namespace slosh::render {

gfx::RgbImage read_pixels(gfx::Pixels size) {
    const auto width = static_cast<std::size_t>(size.x);
    std::vector<std::uint8_t> rgba(4 * width * size.y);
    glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, rgba.data());
    gfx::RgbImage image{size, std::vector<std::uint8_t>(3 * width * size.y)};
    std::uint8_t* out = image.rgb.data();
    for (int y = size.y - 1; y >= 0; --y) {
        const std::uint8_t* in = &rgba[4 * width * y];
        // Each pixel's fourth byte is overwritten by the next pixel.
        for (std::size_t x = 1; x < width; ++x, in += 4, out += 3) std::memcpy(out, in, 4);
        out = std::copy_n(in, 3, out);
    }
    return image;
}

LevelScene::LevelScene(const sim::Simulation& simulation, float detail)
    : detail_(detail), render_data_(std::make_unique<LevelRenderData>(simulation, detail)) {}
LevelScene::~LevelScene() = default;
LevelScene::LevelScene(LevelScene&& other) noexcept = default;
LevelScene& LevelScene::operator=(LevelScene&& other) noexcept = default;

Vec2 LevelScene::signal_position(std::size_t index) const {
    return render_data_->geometry.wiring.position_of(index);
}

int LevelScene::samples() const {
    return render_data_->view3d ? render_data_->view3d->accumulator.samples() : 0;
}

namespace {

level::Tilt shown_tilt(const RenderState& state, const FrameOptions& options) {
    return options.display.fixed_board ? options.fixed_tilt : state.tilt;
}

}  // namespace

glm::mat4 board_to_clip(const level::Level& level, const RenderState& state, const FrameOptions& options,
                        const Layout& layout) {
    const level::Tilt tilt = shown_tilt(state, options);
    if (options.framing) return board_to_clip(*options.framing, layout);
    if (!options.view3d) return board_to_clip(level, tilt, layout, options.view_bounds, options.pitch);
    return Camera3d(level, tilt, options, layout).plane_to_clip(BoardDepth(level).wall_depth);
}

struct Renderer::Impl {
    std::filesystem::path data_dir;
    gfx::Canvas canvas;
    PictureCache pictures;
    BoardRenderer board_renderer;
    std::optional<RayMarcher> ray_marcher;  ///< It is created on first use.
    std::optional<gfx::RenderTarget> image_target;

    explicit Impl(std::filesystem::path folder)
        : data_dir(std::move(folder)),
          canvas(data_dir),
          pictures(data_dir, canvas),
          board_renderer(data_dir, pictures) {}

    void advance(LevelRenderData& render_data, const RenderState& state, bool refine = true) const {
        if (!state.flood) return;
        if (!render_data.ink)
            render_data.ink.emplace(data_dir, *state.flood, render_data.geometry.level.flood->cell_size,
                                    refine);
        render_data.ink->update(*state.flood, state.tick);
    }

    void draw(LevelRenderData& render_data, const RenderState& state, const FrameOptions& options,
              const gfx::Framebuffer& framebuffer, ProfileSink* profiler = nullptr) {
        const level::Level& level = render_data.geometry.level;
        Layout layout(framebuffer.size, options.hud_mode, options.display);
        layout.make_room_for_banner(options.banner_room);
        const glm::mat4 to_clip = board_to_clip(level, state, options, layout);
        pictures.trim();
        for (const level::Decor& decor : level.decor) {
            if (decor.kind == level::Decor::Kind::text) pictures.prepare_text(decor.name);
        }
        advance(render_data, state, options.hud_mode != HudMode::none || options.view3d);
        if (options.view3d) {
            draw_view3d(render_data, state, options, layout, framebuffer, profiler);
        } else {
            const BoardView view(to_clip, layout, level);
            render_data.update(state, view, options.display);
            end_stage(profiler, Stage::splat);
            board_renderer.draw(render_data, state, view, options.display, framebuffer);
        }
        canvas.begin(layout.window, layout.pixels_per_point);
        draw_highlight(canvas, layout, to_clip, options.note.highlight);
        if (options.hud_mode == HudMode::minimal) {
            draw_status_line(canvas, state, options);
        } else if (options.hud_mode != HudMode::none) {
            draw_overlays(layout, to_clip, level, state, options);
        }
        draw_note(canvas, options.note);
        canvas.end();
        end_stage(profiler, Stage::draw);
    }

    void draw_view3d(LevelRenderData& render_data, const RenderState& state, const FrameOptions& options,
                     const Layout& layout, const gfx::Framebuffer& framebuffer, ProfileSink* profiler) {
        const level::Level& level = render_data.geometry.level;
        if (!ray_marcher) ray_marcher.emplace(data_dir);
        if (!render_data.view3d) render_data.view3d.emplace(level);
        const Camera3d camera(level, shown_tilt(state, options), options, layout);
        const bool changed = render_data.view3d->update(state, camera, options);
        end_stage(profiler, Stage::splat);
        if (changed) board_renderer.draw_back_plane(render_data, state, options.display);
        ray_marcher->draw(render_data, camera, options, framebuffer);
        board_renderer.draw_view3d_overlay(render_data, state, camera, layout, options.display, framebuffer);
    }

    void draw_overlays(const Layout& layout, const glm::mat4& to_clip, const level::Level& level,
                       const RenderState& state, const FrameOptions& options) {
        draw_world_labels(canvas, pictures, layout, to_clip, level, state, options);
        if (options.hud_mode == HudMode::game || options.hud_mode == HudMode::viewer)
            draw_hud(canvas, layout, level, state, options);
        const float top = layout.is_narrow ? 72 : 124;
        if (state.debug_view != DebugView::game) draw_legend(canvas, {layout.size.x - 14, top}, state);
        if (options.profile) draw_profile(canvas, {14, top}, *options.profile, state.liquid_stats);
    }
};

Renderer::Renderer(const std::filesystem::path& data_dir) : impl_(std::make_unique<Impl>(data_dir)) {}
Renderer::~Renderer() = default;

void Renderer::draw(LevelScene& scene, const RenderState& state, const FrameOptions& options,
                    gfx::Pixels size, ProfileSink* profiler) {
    scene.context_generation_ = context_generation_;
    impl_->draw(*scene.render_data_, state, options, {0, size}, profiler);
}

bool Renderer::prepare_3d(const level::Level& level, const View3dParams& view3d) {
    if (!impl_->ray_marcher) impl_->ray_marcher.emplace(impl_->data_dir);
    return impl_->ray_marcher->prepare(level, view3d);
}

void Renderer::advance(LevelScene& scene, const RenderState& state) {
    impl_->advance(*scene.render_data_, state);
}

void Renderer::restore_context() {
    impl_ = std::make_unique<Impl>(impl_->data_dir);
    ++context_generation_;
}

void Renderer::draw_backdrop(gfx::Pixels size) {
    impl_->board_renderer.draw_backdrop({0, size});
}

gfx::GpuImage Renderer::render_landscape(level::Theme theme, gfx::Pixels size) {
    const auto target = std::make_shared<gfx::RenderTarget>(size, gfx::rgba8);
    impl_->board_renderer.draw_landscape(target->framebuffer(), theme, 0.9f * Place::land_size.y);
    return {target, &target->texture()};
}

gfx::GpuImage Renderer::art(const std::string& name, float height) {
    return impl_->pictures.get_by_height({name}, height);
}

gfx::Canvas& Renderer::canvas() {
    return impl_->canvas;
}

gfx::RgbImage Renderer::render_to_image(LevelScene& scene, const RenderState& state,
                                        const FrameOptions& options, gfx::Pixels size) {
    std::optional<gfx::RenderTarget>& target = impl_->image_target;
    if (!target || target->framebuffer().size != size) target.emplace(size, gfx::rgba8).add_stencil();
    impl_->draw(*scene.render_data_, state, options, target->framebuffer());
    return read_pixels(size);
}

gfx::GpuImage Renderer::render_thumbnail(const sim::Simulation& simulation, const DisplayOptions& display,
                                         gfx::Pixels size) {
    LevelScene scene(simulation, std::min(static_cast<float>(size.x) / 1200, 1.0f));
    scene.render_data_->is_thumbnail = true;
    RenderState state;
    state.capture(simulation, level::Tilt(0));
    auto target = std::make_shared<gfx::RenderTarget>(size, gfx::rgba8);
    if (display.vector_style) target->add_stencil();
    impl_->draw(*scene.render_data_, state, {.chapter = "", .hud_mode = HudMode::none, .display = display},
                target->framebuffer());
    return {target, &target->texture()};
}

gfx::RgbImage Renderer::render_text_card(const std::string& title, std::span<const Note> lines,
                                         gfx::Pixels size) {
    const gfx::RenderTarget target(size, gfx::rgba8);
    target.framebuffer().bind();
    glClearColor(palette::night.r, palette::night.g, palette::night.b, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    impl_->canvas.begin(size, Layout(size, HudMode::minimal).pixels_per_point);
    draw_text_card(impl_->canvas, title, lines);
    impl_->canvas.end();
    return read_pixels(size);
}

}  // namespace slosh::render

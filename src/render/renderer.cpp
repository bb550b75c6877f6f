#include "slosh/render/renderer.h"

#include "board_painter.h"
#include "debug_panels.h"
#include "diorama/marcher.h"
#include "hud.h"
#include "notes.h"
#include "signposts.h"

#include <algorithm>

namespace slosh {

Picture read_pixels(Pixels size) {
    const auto width = static_cast<std::size_t>(size.x);
    std::vector<std::uint8_t> rgba(4 * width * size.y);
    glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, rgba.data());
    Picture picture{size, std::vector<std::uint8_t>(3 * width * size.y)};
    auto out = picture.rgb.begin();
    for (int y = size.y - 1; y >= 0; --y) {
        for (std::size_t x = 0; x < width; ++x) out = std::copy_n(&rgba[4 * (y * width + x)], 3, out);
    }
    return picture;
}

Scene::Scene(const Simulation& simulation, float detail)
    : detail_(detail), tableau_(std::make_unique<Tableau>(simulation, detail)) {}
Scene::~Scene() = default;
Scene::Scene(Scene&& other) noexcept = default;
Scene& Scene::operator=(Scene&& other) noexcept = default;

Vec2 Scene::place_of_signal(std::size_t index) const {
    return tableau_->scenery.wiring.place_of(index);
}

int Scene::samples() const {
    return tableau_->diorama ? tableau_->diorama->exposure.samples() : 0;
}

glm::mat4 board_to_clip(const Level& level, const Moment& moment, const Caption& caption,
                        const Layout& layout) {
    const Tilt tilt = caption.manner.still ? Tilt(0) : moment.tilt;
    if (caption.framing) return board_to_clip(*caption.framing, layout);
    if (!caption.outlook) return board_to_clip(level, tilt, layout, caption.view);
    return Eye(level, tilt, caption, layout).plane_to_clip(Cabinet(level).depth);
}

struct Renderer::Parts {
    std::filesystem::path data;
    BoardPainter board;
    Canvas canvas;
    std::optional<Marcher> marcher;  ///< It is created on first use.

    explicit Parts(std::filesystem::path folder) : data(std::move(folder)), board(data), canvas(data) {}

    void follow(Tableau& tableau, const Moment& moment, bool refines = true) const {
        if (!moment.flood) return;
        if (!tableau.ink) tableau.ink.emplace(data, *moment.flood, refines);
        tableau.ink->follow(*moment.flood, moment.tick);
    }

    void draw(Tableau& tableau, const Moment& moment, const Caption& caption, const gl::Surface& surface,
              Stopwatch* stopwatch = nullptr) {
        const Level& level = tableau.scenery.level;
        const Layout layout(surface.size, caption.dress, caption.manner);
        const glm::mat4 to_clip = board_to_clip(level, moment, caption, layout);
        follow(tableau, moment, caption.dress != Dress::tile || caption.outlook);
        if (caption.outlook) {
            draw_diorama(tableau, moment, caption, layout, surface, stopwatch);
        } else {
            tableau.update(moment, caption.manner);
            lap(stopwatch, Stage::splat);
            board.draw(tableau, moment, layout, to_clip, caption.manner, surface);
        }
        canvas.begin(layout.window, layout.point);
        draw_place(canvas, layout, to_clip, caption.note.place);
        if (caption.dress == Dress::bare) {
            draw_label(canvas, moment, caption);
        } else if (caption.dress != Dress::tile) {
            draw_dress(layout, to_clip, level, moment, caption);
        }
        draw_note(canvas, layout, caption.note);
        canvas.end();
        lap(stopwatch, Stage::draw);
    }

    void draw_diorama(Tableau& tableau, const Moment& moment, const Caption& caption, const Layout& layout,
                      const gl::Surface& surface, Stopwatch* stopwatch) {
        const Level& level = tableau.scenery.level;
        if (!marcher) marcher.emplace(data);
        if (!tableau.diorama) tableau.diorama.emplace(level);
        const Eye eye(level, caption.manner.still ? Tilt(0) : moment.tilt, caption, layout);
        const bool changed = tableau.diorama->update(moment, eye, caption);
        lap(stopwatch, Stage::splat);
        if (changed) board.draw_mural(tableau, moment, caption.manner);
        marcher->draw(tableau, eye, caption, surface);
        board.draw_over_diorama(tableau, moment, eye, layout, caption.manner, surface);
    }

    void draw_dress(const Layout& layout, const glm::mat4& to_clip, const Level& level, const Moment& moment,
                    const Caption& caption) {
        draw_signposts(canvas, layout, to_clip, level, moment, caption);
        if (caption.dress == Dress::game || caption.dress == Dress::viewer)
            draw_hud(canvas, layout, level, moment, caption);
        const float below_gauge = layout.narrow ? 150 : 92;
        if (moment.lens != Lens::game) draw_legend(canvas, {layout.size.x - 14, below_gauge}, moment);
        if (caption.profile) draw_profile(canvas, {14, below_gauge}, *caption.profile, moment.census);
    }
};

Renderer::Renderer(const std::filesystem::path& data) : parts_(std::make_unique<Parts>(data)) {}
Renderer::~Renderer() = default;

void Renderer::draw(Scene& scene, const Moment& moment, const Caption& caption, Pixels size,
                    Stopwatch* stopwatch) {
    scene.context_ = context_;
    parts_->draw(*scene.tableau_, moment, caption, {0, size}, stopwatch);
}

bool Renderer::prepare_3d(const Level& level, const Outlook& outlook) {
    if (!parts_->marcher) parts_->marcher.emplace(parts_->data);
    return parts_->marcher->prepare(level, outlook);
}

void Renderer::follow(Scene& scene, const Moment& moment) {
    parts_->follow(*scene.tableau_, moment);
}

void Renderer::renew() {
    parts_ = std::make_unique<Parts>(parts_->data);
    ++context_;
}

void Renderer::draw_backdrop(Pixels size) {
    parts_->board.draw_backdrop({0, size});
}

Canvas& Renderer::canvas() {
    return parts_->canvas;
}

Picture Renderer::photograph(Scene& scene, const Moment& moment, const Caption& caption, Pixels size) {
    gl::Target target(size, gl::rgba_bytes);
    if (caption.manner.vectors) target.add_stencil();
    parts_->draw(*scene.tableau_, moment, caption, target.surface());
    return read_pixels(size);
}

Image Renderer::thumbnail(const Simulation& simulation, const Manner& manner, Pixels size) {
    Scene scene(simulation, std::min(static_cast<float>(size.x) / 1200, 1.0f));
    Moment moment;
    moment.capture(simulation, Tilt(0));
    auto target = std::make_shared<gl::Target>(size, gl::rgba_bytes);
    if (manner.vectors) target->add_stencil();
    parts_->draw(*scene.tableau_, moment, {.chapter = "", .dress = Dress::tile, .manner = manner},
                 target->surface());
    return target;
}

Picture Renderer::card(const std::string& title, std::span<const Note> lines, Pixels size) {
    const gl::Target target(size, gl::rgba_bytes);
    target.surface().bind();
    glClearColor(palette::night.r, palette::night.g, palette::night.b, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    parts_->canvas.begin(size, Layout(size, Dress::bare).point);
    draw_card(parts_->canvas, title, lines);
    parts_->canvas.end();
    return read_pixels(size);
}

}  // namespace slosh

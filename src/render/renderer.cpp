#include "slosh/render/renderer.h"

#include "board_painter.h"
#include "hud.h"
#include "notes.h"

#include <algorithm>

namespace slosh {
namespace {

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

}  // namespace

struct Renderer::Parts {
    BoardPainter board;
    Canvas canvas;

    explicit Parts(const std::filesystem::path& data) : board(data), canvas(data) {}

    void draw(const Moment& moment, const Caption& caption, const gl::Surface& surface,
              Stopwatch* stopwatch = nullptr) {
        board.splat(moment);
        lap(stopwatch, Stage::splat);
        const Layout layout(surface.size, caption.dress);
        board.draw(moment, layout, surface);
        canvas.begin(layout.window, layout.point);
        draw_place(canvas, layout, board_to_clip(board.level(), moment.tilt, layout), caption.note.place);
        if (caption.dress == Dress::bare) {
            draw_label(canvas, moment, caption);
        } else {
            draw_hud(canvas, layout, board.level(), moment, caption);
        }
        draw_note(canvas, layout, caption.note);
        canvas.end();
        lap(stopwatch, Stage::draw);
    }
};

Renderer::Renderer(const std::filesystem::path& data) : parts_(std::make_unique<Parts>(data)) {}
Renderer::~Renderer() = default;

void Renderer::show(const Simulation& simulation) {
    parts_->board.show(simulation);
}

void Renderer::draw(const Moment& moment, const Caption& caption, Pixels size, Stopwatch* stopwatch) {
    parts_->draw(moment, caption, {0, size}, stopwatch);
}

Picture Renderer::photograph(const Moment& moment, const Caption& caption, Pixels size) {
    const gl::Target target(size, gl::rgba_bytes);
    parts_->draw(moment, caption, target.surface());

    return read_pixels(size);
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

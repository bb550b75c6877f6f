#include "passes.h"

#include "slosh/core/error.h"

namespace slosh {

bool Passes::are_possible() {
    try {
        for (const gl::Format format : {gl::rgba_floats, gl::two_floats, gl::rgba_halves})
            const gl::Target trial(Pixels(4), format);
        return true;
    } catch (const Error&) {
        return false;
    }
}

const gl::Program& Passes::operator[](const std::string& name) {
    return programs_.try_emplace(name, folder_, "pass.vert", name + ".frag").first->second.use();
}

void Passes::run(const gl::Target& target) const {
    target.surface().bind();
    glBindVertexArray(quad_.get());
    glDisable(GL_BLEND);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    glEnable(GL_BLEND);
}

void Passes::pull_ink(const gl::Texture& flow, Twins& ink, const gl::Target& guess, float seconds,
                      int scale) {
    const gl::Program& program = (*this)["pull_ink"];
    program.set("flow", flow, 0)
        .set("ink", ink.texture(), 1)
        .set("seconds", seconds)
        .set("scale", static_cast<float>(scale));
    program.set("guess", ink.texture(), 2).set("mends", 0.0f);
    run(guess);
    program.set("guess", guess.texture(), 2).set("mends", 1.0f);
    run(ink.turn());
}

void upload(const gl::Texture& texture, const std::array<const Plane<float>*, 4>& planes) {
    InkPlane packed(planes[0]->size());
    for (int channel = 0; channel < 4; ++channel) {
        for (int i = 0; planes.at(channel) != nullptr && i < std::ssize(packed.all()); ++i)
            packed[i][channel] = (*planes.at(channel))[i];
    }
    upload(texture, packed);
}

InkPlane read_plane(const gl::Target& target, Cells size) {
    InkPlane plane(size);
    target.surface().bind();
    glReadPixels(0, 0, plane.extent().x, plane.extent().y, GL_RGBA, GL_FLOAT, plane.all().data());
    return plane;
}

void upload(const gl::Texture& texture, const GridState& flow) {
    upload(texture, {&flow.velocity.x, &flow.velocity.y, &flow.open.x, &flow.open.y});
}

void upload(const gl::Texture& texture, const InkPlane& ink) {
    texture.update({0, 0}, ink.extent(), ink.all().data());
}

}  // namespace slosh

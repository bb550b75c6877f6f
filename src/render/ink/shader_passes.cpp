#include "render/ink/shader_passes.h"

#include "slosh/base/error.h"

namespace slosh::render {

bool ShaderPasses::is_supported() {
    try {
        for (const gfx::Format format : {gfx::rgba32f, gfx::rg32f, gfx::rgba16f})
            const gfx::RenderTarget trial(gfx::Pixels(4), format);
        return true;
    } catch (const Error&) {
        return false;
    }
}

const gfx::Program& ShaderPasses::program_for(const char* vertex, const std::string& name,
                                              std::string_view defines) {
    const std::string key = (vertex + name).append(defines);
    return programs_.try_emplace(key, folder_, vertex, name + ".frag", defines).first->second.use();
}

const gfx::Program& ShaderPasses::use(const std::string& name, std::string_view defines) {
    return program_for("pass.vert", name, defines);
}

const gfx::Program& ShaderPasses::use_on(const Aabb& area, const std::string& name,
                                         std::string_view defines) {
    return program_for("cells.vert", name, defines).set("area", area);
}

void ShaderPasses::run(const gfx::RenderTarget& target) const {
    target.framebuffer().bind();
    glBindVertexArray(quad_.get());
    glDisable(GL_BLEND);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    glEnable(GL_BLEND);
}

void ShaderPasses::run(const gfx::RenderTarget& target, const gfx::Triangles& cells) {
    target.framebuffer().bind();
    glDisable(GL_BLEND);
    cells.draw();
    glEnable(GL_BLEND);
}

void upload(const gfx::Texture& texture, const std::array<const physics::Grid<float>*, 4>& grids) {
    physics::InkGrid packed(grids[0]->size());
    for (int channel = 0; channel < 4; ++channel) {
        for (int i = 0; grids.at(channel) != nullptr && i < std::ssize(packed.all()); ++i)
            packed[i][channel] = (*grids.at(channel))[i];
    }
    upload(texture, packed);
}

physics::InkGrid read_grid(const gfx::RenderTarget& target, physics::CellCoord size) {
    physics::InkGrid grid(size);
    target.framebuffer().bind();
    glReadPixels(0, 0, grid.extent().x, grid.extent().y, GL_RGBA, GL_FLOAT, grid.all().data());
    return grid;
}

void upload(const gfx::Texture& texture, const physics::GridState& flow) {
    upload(texture, {&flow.velocity.x, &flow.velocity.y, &flow.open.x, &flow.open.y});
}

void upload(const gfx::Texture& texture, const physics::InkGrid& ink) {
    texture.update({0, 0}, ink.extent(), ink.all().data());
}

}  // namespace slosh::render

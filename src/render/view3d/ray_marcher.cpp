#include "render/view3d/ray_marcher.h"

#include "slosh/render/scenery/place.h"

#include <algorithm>

namespace slosh::render {

RayMarcher::RayMarcher(const std::filesystem::path& data)
    : folder_(data / "shaders"),
      resolve_(folder_, "quad.vert", "view3d/resolve.frag"),
      background_(folder_, "quad.vert", "view3d/background.frag") {}

gfx::Program& RayMarcher::program_for(const level::Level& level, const View3dParams& params) {
    std::string defines;
    const auto define = [&](const char* name, bool wanted) {
        defines += wanted ? std::string("#define ") + name + '\n' : "";
    };
    define("FLOOD", level.flood.has_value());
    define("TINTED", !level.flood && !level.is_plain_water());
    define("CRACKS", level.makes_ice() || std::any_of(level.bodies.begin(), level.bodies.end(),
                                                      [](const level::Body& body) { return body.strength; }));
    define("SHAFTS", params.quality == Quality::high);
    define("FIXED_STEPS", params.fixed_steps);
    if (!programs_.contains(defines))
        programs_.emplace(defines, gfx::Program::start(folder_, "quad.vert", "view3d/trace.frag", defines));
    return programs_.at(defines);
}

void RayMarcher::fill_quad(const gfx::Program& program, const glm::mat4& to_clip) const {
    program.set("to_clip", to_clip).set("box", Aabb{Vec2(-1), Vec2(1)}).set("pose", glm::vec4(0, 0, 1, 0));
    glBindVertexArray(quad_.get());
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void RayMarcher::fill_bounds(const gfx::Program& program, const BoardDepth& board_depth,
                             const Camera3d& camera) const {
    const glm::vec3 middle(board_depth.frame.centre(), board_depth.max_z / 2);
    const glm::vec3 half =
        glm::vec3(board_depth.frame.size(), board_depth.max_z) / 2.0f + 0.4f * board_depth.style_scale;
    for (int axis = 0; axis < 3; ++axis) {
        glm::mat4 face(0);
        for (const int along : {0, 1}) face[along][(axis + along + 1) % 3] = half[(axis + along + 1) % 3];
        face[3] = {middle, 1};
        face[3][axis] += camera.position[axis] > middle[axis]
                             ? -half[axis]
                             : half[axis];  // Far faces are never behind the camera.
        fill_quad(program, camera.to_clip * face);
        if (std::abs(camera.position[axis] - middle[axis]) >= half[axis]) continue;
        face[3][axis] = 2 * middle[axis] - face[3][axis];
        fill_quad(program, camera.to_clip * face);
    }
}

void RayMarcher::draw(LevelRenderData& render_data, const Camera3d& camera, const FrameOptions& options,
                      const gfx::Framebuffer& framebuffer) {
    const level::Level& level = render_data.geometry.level;
    const View3dParams& params = *options.view3d;
    const Daylight& light = params.daylight;
    gfx::Program& march_program = program_for(level, params);
    march_program.finish();
    View3d& view3d = *render_data.view3d;
    const auto set_uniforms = [&](const gfx::Program& program, gfx::Pixels size,
                                  int sample) -> const gfx::Program& {
        view3d.bind(program.use());
        if (level.flood) render_data.bind_ink(program, 9);
        return render_data.bind_looks(program)
            .set("board_size", level.size)
            .set("style_scale", render_data.geometry.style_scale)
            .set("back_tint", place_of(level.theme).tint_3d)
            .set("frame_colour", glm::vec3(frame_style(level).colour))
            .set("is_pale", render_data.geometry.paleness)
            .set("top_down", level.view == level::View::top ? 1.0f : 0.0f)
            .set("patterns", options.display.patterns ? 1.0f : 0.0f)
            .set("camera_position", camera.position)
            .set("clip_to_ray", glm::mat4(camera.clip_to_ray))
            .set("to_ground", glm::mat4(camera.to_ground))
            .set("sun", glm::normalize(light.sun_direction) * camera.to_ground)
            .set("daylight", glm::vec3(light.sun_intensity, light.sky_intensity, light.fog))
            .set("use_reflections", params.quality == Quality::low ? 0.0f : 1.0f)
            .set("window", Vec2(size))
            .set("sample_index", static_cast<float>(sample));
    };
    // The stencil gives each pixel one ray. Pixels that may show the board get the full ray march, and the
    // others get the cheap background shader.
    view3d.accumulator.advance(framebuffer.size, params, [&](gfx::Pixels size, int sample) {
        glClear(GL_STENCIL_BUFFER_BIT);
        glEnable(GL_STENCIL_TEST);
        glStencilFunc(GL_EQUAL, 0, 0xFF);
        glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);
        fill_bounds(set_uniforms(march_program, size, sample), view3d.world.board_depth(), camera);
        fill_quad(set_uniforms(background_, size, sample));
        glDisable(GL_STENCIL_TEST);
    });
    framebuffer.bind();
    glDisable(GL_BLEND);
    view3d.accumulator.resolve(resolve_, [&] { fill_quad(resolve_); });
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

}  // namespace slosh::render

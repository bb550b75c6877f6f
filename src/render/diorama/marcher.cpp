#include "marcher.h"

#include "livery.h"

#include <algorithm>

namespace slosh {

Marcher::Marcher(const std::filesystem::path& data)
    : folder_(data / "shaders"),
      develop_(folder_, "quad.vert", "develop.frag"),
      beyond_(folder_, "quad.vert", "beyond.frag") {}

gl::Program& Marcher::program_for(const Level& level, const Outlook& outlook) {
    std::string defines;
    const auto define = [&](const char* name, bool wanted) {
        defines += wanted ? std::string("#define ") + name + '\n' : "";
    };
    define("FLOOD", level.flood.has_value());
    define("TINTED", !level.flood && !level.is_plain());
    define("CRACKS",
           level.has_any(Zone::Kind::freezer) || std::any_of(level.bodies.begin(), level.bodies.end(),
                                                             [](const Body& body) { return body.strength; }));
    define("SHAFTS", outlook.quality == Quality::high);
    define("FIXED_STEPS", outlook.fixed_steps);
    if (!programs_.contains(defines))
        programs_.emplace(defines, gl::Program::start(folder_, "quad.vert", "diorama.frag", defines));
    return programs_.at(defines);
}

void Marcher::fill(const gl::Program& program, const glm::mat4& to_clip) const {
    program.set("to_clip", to_clip).set("box", Box{Vec2(-1), Vec2(1)}).set("pose", glm::vec4(0, 0, 1, 0));
    glBindVertexArray(quad_.get());
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void Marcher::fill_box(const gl::Program& program, const Cabinet& cabinet, const Eye& eye) const {
    const glm::vec3 middle(cabinet.frame.centre(), cabinet.top / 2);
    const glm::vec3 half = glm::vec3(cabinet.frame.size(), cabinet.top) / 2.0f + 0.4f * cabinet.trim;
    for (int axis = 0; axis < 3; ++axis) {
        glm::mat4 face(0);
        for (const int along : {0, 1}) face[along][(axis + along + 1) % 3] = half[(axis + along + 1) % 3];
        face[3] = {middle, 1};
        face[3][axis] += eye.position[axis] > middle[axis]
                             ? -half[axis]
                             : half[axis];  // Far faces are never behind the camera.
        fill(program, eye.to_clip * face);
        if (std::abs(eye.position[axis] - middle[axis]) >= half[axis]) continue;
        face[3][axis] = 2 * middle[axis] - face[3][axis];
        fill(program, eye.to_clip * face);
    }
}

void Marcher::draw(Tableau& board, const Eye& eye, const Caption& caption, const gl::Surface& surface) {
    const Level& level = board.scenery.level;
    const Outlook& outlook = *caption.outlook;
    const Daylight& light = outlook.daylight;
    gl::Program& marching = program_for(level, outlook);
    marching.finish();
    Diorama& diorama = *board.diorama;
    const auto prepared = [&](const gl::Program& program, Pixels size, int sample) -> const gl::Program& {
        diorama.lend(program.use());
        if (level.flood) board.lend_ink(program, 9);
        return program.set("board", level.size)
            .set("trim", board.scenery.trim)
            .set("back_wash", wash_of(level.theme).back)
            .set("wall_wash", wash_of(level.theme).walls)
            .set("from_above", level.view == View::top ? 1.0f : 0.0f)
            .set("patterns", caption.manner.patterns ? 1.0f : 0.0f)
            .set("dyed", level.dyed ? 1.0f : 0.0f)
            .set("gases", static_cast<float>(gases_of(level)))
            .set("eye", eye.position)
            .set("rays", glm::mat4(eye.rays))
            .set("to_ground", glm::mat4(eye.to_ground))
            .set("sun", glm::normalize(light.sun) * eye.to_ground)
            .set("daylight", glm::vec3(light.sunshine, light.skylight, light.fog))
            .set("reflects", outlook.quality == Quality::low ? 0.0f : 1.0f)
            .set("window", Vec2(size))
            .set("sample_number", static_cast<float>(sample));
    };
    // The stencil gives each pixel one ray. Pixels that may show the board get the full ray march, and the
    // others get the cheap background shader.
    diorama.exposure.advance(surface.size, outlook, [&](Pixels size, int sample) {
        glClear(GL_STENCIL_BUFFER_BIT);
        glEnable(GL_STENCIL_TEST);
        glStencilFunc(GL_EQUAL, 0, 0xFF);
        glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);
        fill_box(prepared(marching, size, sample), diorama.world.cabinet(), eye);
        fill(prepared(beyond_, size, sample));
        glDisable(GL_STENCIL_TEST);
    });
    surface.bind();
    glDisable(GL_BLEND);
    diorama.exposure.develop(develop_, [&] { fill(develop_); });
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

}  // namespace slosh

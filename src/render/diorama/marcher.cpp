#include "marcher.h"

#include "livery.h"

namespace slosh {

Marcher::Marcher(const std::filesystem::path& data)
    : folder_(data / "shaders"), develop_(folder_, "quad.vert", "develop.frag") {}

const gl::Program& Marcher::program_for(const Level& level, const Outlook& outlook) {
    std::string defines;
    const auto define = [&](const char* name, bool wanted) {
        defines += wanted ? std::string("#define ") + name + '\n' : "";
    };
    define("FLOOD", level.flood.has_value());
    define("TINTED", !level.flood && !level.is_plain());
    define("SHAFTS", outlook.quality == Quality::high);
    define("FIXED_STEPS", outlook.fixed_steps);
    return programs_.try_emplace(defines, folder_, "quad.vert", "diorama.frag", defines).first->second;
}

void Marcher::fill(const gl::Program& program) const {
    program.set("to_clip", glm::mat4(1))
        .set("box", Box{Vec2(-1), Vec2(1)})
        .set("pose", glm::vec4(0, 0, 1, 0));
    glBindVertexArray(quad_.get());
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void Marcher::draw(Tableau& board, const Eye& eye, const Caption& caption, const gl::Surface& surface) {
    const Level& level = board.scenery.level;
    const Outlook& outlook = *caption.outlook;
    const Daylight& light = outlook.daylight;
    const gl::Program& program = program_for(level, outlook);
    Diorama& diorama = *board.diorama;
    diorama.exposure.advance(surface.size, outlook, [&](Pixels size, int sample) {
        diorama.lend(program.use());
        if (level.flood) board.lend_ink(program, 9);
        program.set("board", level.size)
            .set("trim", board.scenery.trim)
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
        fill(program);
    });
    surface.bind();
    glDisable(GL_BLEND);
    diorama.exposure.develop(develop_, [&] { fill(develop_); });
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

}  // namespace slosh

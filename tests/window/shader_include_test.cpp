#include "scenes.h"
#include "slosh/app/platform/window.h"
#include "slosh/base/error.h"
#include "slosh/gfx/gl.h"

#include <gtest/gtest.h>

namespace slosh {
namespace {

TEST(ShaderIncludes, AnErrorAfterThemHasTheLineNumberOfItsOwnFile) {
    const app::Window window(app::Window::Kind::offscreen);
    const ScratchFolder folder;
    folder.write("common.glsl", "\n\n");
    folder.write("one.glsl", "const int one = 1;\n\n\n");
    folder.write("two.glsl", "const int two = 2;");
    folder.write("a.vert", "void main() { gl_Position = vec4(0); }\n");
    folder.write(
        "a.frag",
        "\n#include \"one.glsl\"\n\n#include \"two.glsl\"\n\nvoid main() { int sum = one + two + three; }\n");
    std::string message;
    try {
        const gfx::Program program(folder.path(), "a.vert", "a.frag");
    } catch (const Error& error) {
        message = error.what();
    }
    // Drivers write the position as 0:6 or as 0(6).
    EXPECT_TRUE(message.find(" 0:6") != std::string::npos || message.find(" 0(6)") != std::string::npos)
        << message;
}

}  // namespace
}  // namespace slosh

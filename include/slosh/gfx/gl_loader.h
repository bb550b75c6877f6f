#pragma once

namespace slosh::gfx {

/// Loads OpenGL's functions for the current context. It must be called before anything else in this part.
void load_opengl(void* (*get_proc_address)(const char* name));

}  // namespace slosh::gfx

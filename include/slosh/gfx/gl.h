#pragma once

#include "slosh/base/vec.h"
#include "slosh/gfx/rgb_image.h"

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#else
#include <glad/gl.h>
#endif

#include <glm/mat4x4.hpp>

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

// These classes own OpenGL objects. They use only features that OpenGL 3.3 and OpenGL ES 3.0 share.

namespace slosh::gfx {

/// Owns the name of an OpenGL object, and deletes the object on destruction.
class Handle {
public:
    using Deleter = void (*)(GLuint);

    Handle(GLuint name, Deleter deleter) : id_(name), deleter_(deleter) {}
    Handle(Handle&& other) noexcept : id_(std::exchange(other.id_, 0)), deleter_(other.deleter_) {}
    Handle& operator=(Handle&&) = delete;
    ~Handle() { deleter_(id_); }

    GLuint get() const { return id_; }

private:
    GLuint id_;
    Deleter deleter_;
};

Handle make_vertex_array();

/// Draws one instance of a quad for each record in a list. A record holds only floats.
class InstancedQuads {
public:
    /// `sizes` gives the number of floats in each attribute of a record.
    explicit InstancedQuads(std::initializer_list<int> sizes);

    void draw(std::span<const std::byte> records) const;

private:
    Handle vertex_array_;
    Handle buffer_;
    int stride_;
};

/// A list of triangles in a plane. Each vertex is one attribute of two floats.
class Triangles {
public:
    Triangles();

    void set(std::span<const Vec2> vertices);
    void draw() const;

private:
    Handle vertex_array_;
    Handle buffer_;
    int count_ = 0;
};

/// Describes how a texture is stored, uploaded and filtered.
struct Format {
    GLint internal_format;
    GLenum pixel_format;
    GLenum type;
    int bytes_per_texel;  ///< In the data that is uploaded.

    GLint filter = GL_LINEAR;
    GLint wrapping = GL_CLAMP_TO_EDGE;
};
inline constexpr Format rgba8{GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, 4};
inline constexpr Format repeating_rgba8{GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, 4, GL_LINEAR, GL_REPEAT};
inline constexpr Format r8{GL_R8, GL_RED, GL_UNSIGNED_BYTE, 1};
inline constexpr Format rgba16f{GL_RGBA16F, GL_RGBA, GL_FLOAT, 16};
// Some phones cannot filter 32-bit float textures.
inline constexpr Format rgba32f{GL_RGBA32F, GL_RGBA, GL_FLOAT, 16, GL_NEAREST};
inline constexpr Format rg32f{GL_RG32F, GL_RG, GL_FLOAT, 8, GL_NEAREST};
inline constexpr Format rg16f{GL_RG16F, GL_RG, GL_FLOAT, 8};
inline constexpr Format r16f{GL_R16F, GL_RED, GL_FLOAT, 4};

int max_texture_size();

/// Returns the number of bytes uploaded to all textures since the program started.
std::size_t bytes_uploaded();

class Texture {
public:
    Texture(Pixels size, Format format, const void* texels = nullptr);

    void update(Pixels corner, Pixels size, const void* texels) const;

    /// Call this once the texels are final, for a texture that may be drawn much smaller than it is.
    void make_mipmaps() const;

    GLuint id() const { return handle_.get(); }
    Pixels size() const { return size_; }

private:
    Handle handle_;
    Pixels size_;
    Format format_;
};

/// An array of square textures that repeat at their edges.
class TextureArray {
public:
    TextureArray(int side, int layers, Format format);

    void update(glm::ivec3 corner, glm::ivec3 size, const void* texels) const;

    GLuint id() const { return handle_.get(); }
    int side() const { return side_; }

private:
    Handle handle_;
    int side_;
    Format format_;
};

/// Refers to a framebuffer to draw to, but does not own it.
struct Framebuffer {
    GLuint id = 0;  ///< 0 is the window.
    Pixels size{0};

    void bind() const;
};

/// A texture that can be drawn to.
class RenderTarget {
public:
    RenderTarget(Pixels size, Format format);

    /// Adds a stencil buffer, which PathRenderer needs to fill paths.
    void add_stencil();

    /// Copies the texture to a framebuffer of the same size, and leaves that bound.
    void copy_to(const Framebuffer& destination) const;

    const Texture& texture() const { return texture_; }
    Framebuffer framebuffer() const { return {framebuffer_.get(), texture_.size()}; }

private:
    Texture texture_;
    Handle framebuffer_;
    std::optional<Handle> stencil_;
};

/// A linked pair of a vertex shader and a fragment shader.
class Program {
public:
    /// Compiles and links the shaders. A version line and `common.glsl` are put before each file, and the
    /// fragment shader also gets `defines`. A line `#include "FILE"` is replaced by that file.
    Program(const std::filesystem::path& folder, const std::string& vertex, const std::string& fragment,
            std::string_view defines = "");

    /// Starts to compile, and does not wait. `finish` must be called before the program is used.
    static Program start(const std::filesystem::path& folder, const std::string& vertex,
                         const std::string& fragment, std::string_view defines);

    /// Returns whether `finish` would return at once. This is always true if the driver cannot compile in the
    /// background.
    bool is_compiled() const;

    /// Waits for the driver, and throws an Error if a shader failed to compile or link.
    void finish();

    /// Makes the program current, which the setters require. They ignore a uniform that the shaders lack.
    const Program& use() const;
    const Program& set(const char* name, float value) const;
    const Program& set(const char* name, Vec2 value) const;
    const Program& set(const char* name, glm::vec3 value) const;
    const Program& set(const char* name, glm::vec4 value) const;
    const Program& set(const char* name, const Aabb& value) const;
    const Program& set(const char* name, const glm::mat4& value) const;
    const Program& set(const char* name, std::span<const glm::mat4> values) const;
    const Program& set(const char* name, const Texture& texture, int unit) const;
    const Program& set(const char* name, const TextureArray& array, int unit) const;

private:
    struct Shader {
        Handle handle;
        std::filesystem::path file;
    };

    /// Each call to the driver is slow, above all in a browser, so a value is sent only when it changes.
    struct Uniform {
        std::string name;
        GLint location;
        std::vector<std::byte> value;
    };

    Program();
    Uniform& find(const char* name) const;
    template <class Value, class Send>
    const Program& set_if_changed(const char* name, std::span<const Value> value, const Send& send) const;
    const Program& set_sampler(const char* name, GLenum target, GLuint texture, int unit) const;

    Handle handle_;
    std::vector<Shader> pending_shaders_;    ///< It is empty once the link is known to have succeeded.
    mutable std::vector<Uniform> uniforms_;  ///< In the order of their first use.
    mutable std::size_t next_uniform_ = 0;
};

}  // namespace slosh::gfx

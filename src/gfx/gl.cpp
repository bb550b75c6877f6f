#include "slosh/gfx/gl.h"

#include "slosh/base/error.h"
#include "slosh/base/files.h"
#include "slosh/gfx/gl_loader.h"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <array>
#include <numeric>
#include <sstream>

namespace slosh::gfx {

#ifdef __EMSCRIPTEN__
constexpr std::string_view shader_version = "300 es";

void load_opengl(void* (* /*get_proc_address*/)(const char* name)) {}
#else
constexpr std::string_view shader_version = "330 core";

void load_opengl(void* (*get_proc_address)(const char* name)) {
    if (gladLoadGL(reinterpret_cast<GLADloadfunc>(get_proc_address)) < GLAD_MAKE_VERSION(3, 3)) {
        throw Error(ErrorCode::no_graphics, "slosh needs OpenGL 3.3, which this graphics driver lacks");
    }
}
#endif

namespace {

constexpr std::size_t max_shader_bytes = 1U << 20U;

GLuint generate(void (*generator)(GLsizei, GLuint*)) {
    GLuint name = 0;
    generator(1, &name);
    return name;
}

Handle make_texture(GLenum target, Format format, GLint wrapping) {
    Handle texture(generate(glGenTextures), [](GLuint name) { glDeleteTextures(1, &name); });
    glBindTexture(target, texture.get());
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        glTexParameteri(target, filter, format.filter);
    for (const GLenum wrap : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T}) glTexParameteri(target, wrap, wrapping);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    return texture;
}

Handle make_buffer() {
    return {generate(glGenBuffers), [](GLuint name) { glDeleteBuffers(1, &name); }};
}

std::size_t& upload_count() {
    static std::size_t bytes = 0;
    return bytes;
}

void count_upload(glm::ivec3 size, Format format) {
    upload_count() += static_cast<std::size_t>(size.x) * size.y * size.z * format.bytes_per_texel;
}

// Returns the file's text with its includes expanded. The driver's messages identify an included file by its
// position among the includes, counted from 1.
std::string expand_includes(const std::filesystem::path& file) {
    constexpr std::string_view directive = "#include \"";
    std::istringstream source(read_file(file, max_shader_bytes));
    std::string expanded;
    std::string line;
    for (int number = 1, includes = 0; std::getline(source, line); ++number) {
        if (line.starts_with(directive)) {
            const std::string name =
                line.substr(directive.size(), line.find('"', directive.size()) - directive.size());
            line = fmt::format("#line 1 {}\n{}\n#line {} 0", ++includes,
                               read_file(file.parent_path() / name, max_shader_bytes), number + 1);
        }
        expanded += line + '\n';
    }
    return expanded;
}

Handle compile(GLenum stage, const std::filesystem::path& folder, const std::string& file,
               std::string_view defines = "") {
    const std::string source =
        fmt::format("#version {}\n{}\n{}\n#line 1\n{}", shader_version, defines,
                    read_file(folder / "common.glsl", max_shader_bytes), expand_includes(folder / file));
    Handle shader(glCreateShader(stage), [](GLuint name) { glDeleteShader(name); });
    const char* const text = source.c_str();
    glShaderSource(shader.get(), 1, &text, nullptr);
    glCompileShader(shader.get());
    return shader;
}

// KHR_parallel_shader_compile lets a program ask whether a link is done, without waiting for it.
bool compiles_in_background() {
    GLint count = 0;
    glGetIntegerv(GL_NUM_EXTENSIONS, &count);
    for (GLint i = 0; i < count; ++i) {
        const auto* const name = reinterpret_cast<const char*>(glGetStringi(GL_EXTENSIONS, i));
        if (name != nullptr && std::string_view(name).ends_with("_parallel_shader_compile")) return true;
    }
    return false;
}

}  // namespace

Handle make_vertex_array() {
    return {generate(glGenVertexArrays), [](GLuint name) { glDeleteVertexArrays(1, &name); }};
}

InstancedQuads::InstancedQuads(std::initializer_list<int> sizes)
    : vertex_array_(make_vertex_array()),
      buffer_(make_buffer()),
      stride_(std::accumulate(sizes.begin(), sizes.end(), 0) * static_cast<int>(sizeof(float))) {
    glBindVertexArray(vertex_array_.get());
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.get());
    GLuint location = 0;
    std::size_t offset = 0;
    for (const int size : sizes) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer
        const auto* const start = reinterpret_cast<const void*>(offset);
        glVertexAttribPointer(location, size, GL_FLOAT, GL_FALSE, stride_, start);
        glVertexAttribDivisor(location, 1);
        glEnableVertexAttribArray(location++);
        offset += size * sizeof(float);
    }
}

void InstancedQuads::draw(std::span<const std::byte> records) const {
    glBindVertexArray(vertex_array_.get());
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.get());
    glBufferData(GL_ARRAY_BUFFER, std::ssize(records), records.data(), GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(std::ssize(records) / stride_));
}

Triangles::Triangles() : vertex_array_(make_vertex_array()), buffer_(make_buffer()) {
    glBindVertexArray(vertex_array_.get());
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.get());
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, nullptr);
    glEnableVertexAttribArray(0);
}

void Triangles::set(std::span<const Vec2> vertices) {
    count_ = static_cast<int>(vertices.size());
    if (count_ == 0) return;
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.get());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices.size_bytes()), vertices.data(),
                 GL_DYNAMIC_DRAW);
}

void Triangles::draw() const {
    if (count_ == 0) return;
    glBindVertexArray(vertex_array_.get());
    glDrawArrays(GL_TRIANGLES, 0, count_);
}

int max_texture_size() {
    static const GLint size = [] {
        GLint queried = 0;
        glGetIntegerv(GL_MAX_TEXTURE_SIZE, &queried);
        return std::max(queried, 2048);  // A lost context answers 0.
    }();
    return size;
}

std::size_t bytes_uploaded() {
    return upload_count();
}

Texture::Texture(Pixels size, Format format, const void* texels)
    : handle_(make_texture(GL_TEXTURE_2D, format, format.wrapping)), size_(size), format_(format) {
    glTexImage2D(GL_TEXTURE_2D, 0, format.internal_format, size.x, size.y, 0, format.pixel_format,
                 format.type, texels);
    if (texels != nullptr) count_upload({size, 1}, format);
}

void Texture::update(Pixels corner, Pixels size, const void* texels) const {
    glBindTexture(GL_TEXTURE_2D, id());
    glTexSubImage2D(GL_TEXTURE_2D, 0, corner.x, corner.y, size.x, size.y, format_.pixel_format, format_.type,
                    texels);
    count_upload({size, 1}, format_);
}

void Texture::make_mipmaps() const {
    glBindTexture(GL_TEXTURE_2D, id());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
}

TextureArray::TextureArray(int side, int layers, Format format)
    : handle_(make_texture(GL_TEXTURE_2D_ARRAY, format, GL_REPEAT)), side_(side), format_(format) {
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, format.internal_format, side, side, layers, 0, format.pixel_format,
                 format.type, nullptr);
}

void TextureArray::update(glm::ivec3 corner, glm::ivec3 size, const void* texels) const {
    glBindTexture(GL_TEXTURE_2D_ARRAY, id());
    glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, corner.x, corner.y, corner.z, size.x, size.y, size.z,
                    format_.pixel_format, format_.type, texels);
    count_upload(size, format_);
}

void Framebuffer::bind() const {
    glBindFramebuffer(GL_FRAMEBUFFER, id);
    glViewport(0, 0, size.x, size.y);
}

RenderTarget::RenderTarget(Pixels size, Format format)
    : texture_(size, format),
      framebuffer_(generate(glGenFramebuffers), [](GLuint name) { glDeleteFramebuffers(1, &name); }) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.get());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.id(), 0);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw Error(ErrorCode::no_graphics, "this graphics driver cannot draw a picture of {}x{}", size.x,
                    size.y);
    }
}

void RenderTarget::copy_to(const Framebuffer& destination) const {
    const Pixels size = destination.size;
    // Chromium puts off clearing its canvas until the first draw, which would wipe the copy.
    destination.bind();
    glClear(GL_COLOR_BUFFER_BIT);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.get());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, destination.id);
    glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, size.x, size.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    destination.bind();
}

// Many drivers support a stencil buffer only together with a depth buffer.
void RenderTarget::add_stencil() {
    stencil_.emplace(generate(glGenRenderbuffers), [](GLuint name) { glDeleteRenderbuffers(1, &name); });
    glBindRenderbuffer(GL_RENDERBUFFER, stencil_->get());
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH24_STENCIL8, texture_.size().x, texture_.size().y);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.get());
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_RENDERBUFFER, stencil_->get());
}

Program::Program() : handle_(glCreateProgram(), [](GLuint name) { glDeleteProgram(name); }) {}

Program::Program(const std::filesystem::path& folder, const std::string& vertex, const std::string& fragment,
                 std::string_view defines)
    : Program(start(folder, vertex, fragment, defines)) {
    finish();
}

Program Program::start(const std::filesystem::path& folder, const std::string& vertex,
                       const std::string& fragment, std::string_view defines) {
    Program program;
    program.pending_shaders_.push_back({compile(GL_VERTEX_SHADER, folder, vertex), folder / vertex});
    program.pending_shaders_.push_back(
        {compile(GL_FRAGMENT_SHADER, folder, fragment, defines), folder / fragment});
    for (const Shader& shader : program.pending_shaders_)
        glAttachShader(program.handle_.get(), shader.handle.get());
    glLinkProgram(program.handle_.get());
    return program;
}

bool Program::is_compiled() const {
    constexpr GLenum completion_status = 0x91B1;
    GLint done = 1;
    if (!pending_shaders_.empty() && compiles_in_background())
        glGetProgramiv(handle_.get(), completion_status, &done);
    return done != 0;
}

void Program::finish() {
    if (pending_shaders_.empty()) return;
    GLint status = 0;
    glGetProgramiv(handle_.get(), GL_LINK_STATUS, &status);
    if (status != 0) return pending_shaders_.clear();

    std::array<char, 2048> log{};
    for (const Shader& shader : pending_shaders_) {
        glGetShaderiv(shader.handle.get(), GL_COMPILE_STATUS, &status);
        if (status != 0) continue;
        glGetShaderInfoLog(shader.handle.get(), log.size(), nullptr, log.data());
        throw Error(ErrorCode::no_graphics, "{}: {}", shader.file.string(), log.data());
    }
    glGetProgramInfoLog(handle_.get(), log.size(), nullptr, log.data());
    throw Error(ErrorCode::no_graphics, "{}: {}", pending_shaders_.back().file.string(), log.data());
}

const Program& Program::use() const {
    glUseProgram(handle_.get());
    return *this;
}

// Uniforms are nearly always set in the same order, so the search starts after the last one found.
Program::Uniform& Program::find(const char* name) const {
    for (std::size_t tried = 0; tried < uniforms_.size(); ++tried) {
        if (next_uniform_ >= uniforms_.size()) next_uniform_ = 0;
        if (Uniform& uniform = uniforms_[next_uniform_++]; uniform.name == name) return uniform;
    }
    return uniforms_.emplace_back() = {name, glGetUniformLocation(handle_.get(), name), {}};
}

template <class Value, class Send>
const Program& Program::set_if_changed(const char* name, std::span<const Value> value,
                                       const Send& send) const {
    Uniform& uniform = find(name);
    const std::span<const std::byte> bytes = std::as_bytes(value);
    if (uniform.location < 0 ||
        std::equal(bytes.begin(), bytes.end(), uniform.value.begin(), uniform.value.end()))
        return *this;
    uniform.value.assign(bytes.begin(), bytes.end());
    send(uniform.location);
    return *this;
}

const Program& Program::set(const char* name, float value) const {
    return set_if_changed<float>(name, {&value, 1}, [&](GLint at) { glUniform1f(at, value); });
}

const Program& Program::set(const char* name, Vec2 value) const {
    return set_if_changed<Vec2>(name, {&value, 1}, [&](GLint at) { glUniform2f(at, value.x, value.y); });
}

const Program& Program::set(const char* name, glm::vec3 value) const {
    return set_if_changed<glm::vec3>(name, {&value, 1},
                                     [&](GLint at) { glUniform3f(at, value.x, value.y, value.z); });
}

const Program& Program::set(const char* name, glm::vec4 value) const {
    return set_if_changed<glm::vec4>(name, {&value, 1},
                                     [&](GLint at) { glUniform4f(at, value.x, value.y, value.z, value.w); });
}

const Program& Program::set(const char* name, const Aabb& value) const {
    return set(name, glm::vec4(value.low, value.size()));
}

const Program& Program::set(const char* name, const glm::mat4& value) const {
    return set(name, std::span(&value, 1));
}

const Program& Program::set(const char* name, std::span<const glm::mat4> values) const {
    return set_if_changed(name, values, [&](GLint at) {
        glUniformMatrix4fv(at, static_cast<GLsizei>(values.size()), GL_FALSE, glm::value_ptr(values[0]));
    });
}

const Program& Program::set_sampler(const char* name, GLenum target, GLuint texture, int unit) const {
    Uniform& uniform = find(name);
    if (uniform.location < 0) return *this;
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(target, texture);
    if (uniform.value.empty() || uniform.value.front() != static_cast<std::byte>(unit)) {
        uniform.value = {static_cast<std::byte>(unit)};
        glUniform1i(uniform.location, unit);
    }
    return *this;
}

const Program& Program::set(const char* name, const Texture& texture, int unit) const {
    return set_sampler(name, GL_TEXTURE_2D, texture.id(), unit);
}

const Program& Program::set(const char* name, const TextureArray& array, int unit) const {
    return set_sampler(name, GL_TEXTURE_2D_ARRAY, array.id(), unit);
}

}  // namespace slosh::gfx

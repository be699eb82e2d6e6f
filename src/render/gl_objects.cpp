#include "render/gl_objects.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <glm/gtc/type_ptr.hpp>
#include <string>

#include "base/embedded.h"
#include "base/error.h"

namespace ballrig {

namespace {

GLuint generated(void (*generate)(GLsizei, GLuint*)) {
  GLuint name = 0;
  generate(1, &name);
  return name;
}

GlObject makeBuffer() {
  return {generated(glGenBuffers), [](GLuint name) { glDeleteBuffers(1, &name); }};
}

GlObject compile(GLenum stage, const char* file, const char* libraryFile = nullptr) {
  const auto textOf = [](const char* name) { return embeddedFile(std::string("shaders/") + name); };
  const std::string source = fmt::format("{}\n{}\n{}\n#line 1\n{}", kGlslVersion, kGlslPrecision,
                                         libraryFile == nullptr ? "" : textOf(libraryFile), textOf(file));
  GlObject shader(glCreateShader(stage), [](GLuint name) { glDeleteShader(name); });
  const char* text = source.data();
  const auto length = static_cast<GLint>(source.size());
  glShaderSource(shader.name(), 1, &text, &length);
  glCompileShader(shader.name());
  return shader;
}

void checkCompiled(const GlObject& shader, std::string_view file) {
  GLint compiled = GL_FALSE;
  glGetShaderiv(shader.name(), GL_COMPILE_STATUS, &compiled);
  if (compiled == GL_TRUE) return;
  std::array<char, 1024> log{};
  glGetShaderInfoLog(shader.name(), log.size(), nullptr, log.data());
  throw Error({"error.shader", {file, log.data()}});
}

}  // namespace

GlObject makeVertexArray() {
  return {generated(glGenVertexArrays), [](GLuint name) { glDeleteVertexArrays(1, &name); }};
}

GlObject makeFramebuffer() {
  return {generated(glGenFramebuffers), [](GLuint name) { glDeleteFramebuffers(1, &name); }};
}

GlObject makeRenderbuffer() {
  return {generated(glGenRenderbuffers), [](GLuint name) { glDeleteRenderbuffers(1, &name); }};
}

GlObject makeTextureName() {
  return {generated(glGenTextures), [](GLuint name) { glDeleteTextures(1, &name); }};
}

GlObject makeTexture(const Image& image) {
  GlObject texture = makeTextureName();
  glBindTexture(GL_TEXTURE_2D, texture.name());
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  GLint largestPx = 0;
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largestPx);

  // Each halving is a mip level. glGenerateMipmap could make them, but its first call takes 80 ms in Mesa's
  // llvmpipe.
  Image smaller;
  GLint level = 0;
  for (const Image* now = image.reduced ? image.reduced.get() : &image;; now = &smaller) {
    if (std::max(now->width, now->height) <= largestPx) {
      glTexImage2D(GL_TEXTURE_2D, level++, GL_RGBA8, now->width, now->height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                   now->rgba.data());
    }
    if (now->width == 1 && now->height == 1) return texture;
    smaller = halved(*now);
  }
}

VertexArray::VertexArray(std::size_t vertexBytes, std::initializer_list<Attribute> attributes)
    : vertices_(makeBuffer()), indices_(makeBuffer()) {
  bind();
  glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
  GLuint location = 0;
  for (const auto& [components, offset, type] : attributes) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer.
    const auto* start = reinterpret_cast<const void*>(offset);
    glVertexAttribPointer(location, components, type, type == GL_FLOAT ? GL_FALSE : GL_TRUE,
                          static_cast<GLsizei>(vertexBytes), start);
    glEnableVertexAttribArray(location++);
  }
}

void VertexArray::setVertices(std::span<const std::byte> bytes, GLenum usage) const {
  bind();
  glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(bytes.size()), bytes.data(), usage);
}

void VertexArray::setIndices(std::span<const std::uint32_t> indices) const {
  bind();
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.name());
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(indices.size_bytes()), indices.data(),
               GL_STATIC_DRAW);
}

Program::Program(const char* vertexFile, const char* fragmentFile, const char* libraryFile)
    : object_(glCreateProgram(), [](GLuint name) { glDeleteProgram(name); }),
      vertexFile_(vertexFile),
      fragmentFile_(fragmentFile),
      libraryFile_(libraryFile) {}

void Program::use() const {
  if (linked_) return glUseProgram(object_.name());
  const GlObject vertex = compile(GL_VERTEX_SHADER, vertexFile_);
  const GlObject fragment = compile(GL_FRAGMENT_SHADER, fragmentFile_, libraryFile_);
  glAttachShader(object_.name(), vertex.name());
  glAttachShader(object_.name(), fragment.name());
  glLinkProgram(object_.name());
  GLint linked = GL_FALSE;
  glGetProgramiv(object_.name(), GL_LINK_STATUS, &linked);
  linked_ = linked == GL_TRUE;
  if (linked_) return glUseProgram(object_.name());
  // Query the shaders' status only after a failed link: each query makes a browser wait for its GPU process.
  checkCompiled(vertex, vertexFile_);
  checkCompiled(fragment, fragmentFile_);
  std::array<char, 1024> log{};
  glGetProgramInfoLog(object_.name(), log.size(), nullptr, log.data());
  throw Error({"error.shader", {fragmentFile_, log.data()}});
}

GLint Program::location(const char* uniform) const {
  const auto entry = locations_.try_emplace(uniform);
  if (entry.second) entry.first->second = glGetUniformLocation(object_.name(), uniform);
  return entry.first->second;
}

void Program::set(const char* uniform, double value) const {
  glUniform1f(location(uniform), static_cast<float>(value));
}

void Program::set(const char* uniform, const glm::dvec2& value) const {
  glUniform2fv(location(uniform), 1, glm::value_ptr(glm::vec2(value)));
}

void Program::set(const char* uniform, const glm::dvec3& value) const {
  glUniform3fv(location(uniform), 1, glm::value_ptr(glm::vec3(value)));
}

void Program::set(const char* uniform, const glm::vec4& value) const {
  glUniform4fv(location(uniform), 1, glm::value_ptr(value));
}

void Program::set(const char* uniform, const glm::dmat3& value) const {
  glUniformMatrix3fv(location(uniform), 1, GL_FALSE, glm::value_ptr(glm::mat3(value)));
}

}  // namespace ballrig

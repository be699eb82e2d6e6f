#pragma once

#include <glm/mat3x3.hpp>
#include <span>
#include <string_view>
#include <utility>

#include "render/gl.h"
#include "scene/image.h"

namespace ballrig {

/// Owns one OpenGL name. The context must outlive it.
class GlObject {
 public:
  using Delete = void (*)(GLuint);

  GlObject(GLuint name, Delete destroy) : name_(name), destroy_(destroy) {}
  GlObject(GlObject&& other) noexcept : name_(std::exchange(other.name_, 0)), destroy_(other.destroy_) {}
  GlObject& operator=(GlObject&& other) noexcept {
    std::swap(name_, other.name_);
    std::swap(destroy_, other.destroy_);
    return *this;
  }
  ~GlObject() {
    if (name_ != 0) destroy_(name_);
  }

  [[nodiscard]] GLuint name() const { return name_; }

 private:
  GLuint name_;
  Delete destroy_;
};

GlObject makeBuffer();
GlObject makeVertexArray();
GlObject makeFramebuffer();
GlObject makeRenderbuffer();
GlObject makeTextureName();
/// Binds `buffer` to `target`, and replaces its contents.
void fillBuffer(GLenum target, const GlObject& buffer, std::span<const std::byte> bytes, GLenum usage);
/// Enables an attribute of the bound vertex array, read from the bound buffer. Integers arrive as 0 to 1.
void setAttribute(GLuint index, GLint count, std::size_t stride, std::size_t offset, GLenum type = GL_FLOAT);

/// Makes a mipmapped texture. An image too large for the driver is halved until it fits.
GlObject makeTexture(const Image& image);

/// A shader program from two files in `shaders/`. Call use() before the setters.
class Program {
 public:
  Program(const char* vertexFile, const char* fragmentFile);

  /// Compiles on first use, so that a scene pays only for the shaders that it needs.
  void use() const;
  void set(const char* uniform, double value) const;
  void set(const char* uniform, const glm::dvec2& value) const;
  void set(const char* uniform, const glm::dvec3& value) const;
  void set(const char* uniform, const glm::dmat3& value) const;

 private:
  [[nodiscard]] GLint location(const char* uniform) const {
    return glGetUniformLocation(object_.name(), uniform);
  }

  GlObject object_;
  const char* vertexFile_;
  const char* fragmentFile_;
  mutable bool linked_ = false;
};

}  // namespace ballrig

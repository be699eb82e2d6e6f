#pragma once

#include <cstdint>
#include <glm/mat3x3.hpp>
#include <glm/vec4.hpp>
#include <initializer_list>
#include <map>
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

GlObject makeVertexArray();
GlObject makeFramebuffer();
GlObject makeRenderbuffer();
GlObject makeTextureName();

/// Makes a mipmapped texture. An image too large for the driver is halved until it fits.
GlObject makeTexture(const Image& image);

/// A vertex array, with the buffers of its vertices and indices. Each function leaves it bound.
class VertexArray {
 public:
  struct Attribute {
    GLint components;
    std::size_t offset;
    GLenum type = GL_FLOAT;  ///< The shader gets an integer type as 0 to 1.
  };

  /// The attributes are in the order of the shader's locations.
  VertexArray(std::size_t vertexBytes, std::initializer_list<Attribute> attributes);

  void bind() const { glBindVertexArray(array_.name()); }
  void setVertices(std::span<const std::byte> bytes, GLenum usage) const;
  void setIndices(std::span<const std::uint32_t> indices) const;

 private:
  GlObject array_ = makeVertexArray();
  GlObject vertices_;
  GlObject indices_;
};

/// A shader program from two files in `shaders/`. Call use() before the setters.
class Program {
 public:
  /// `libraryFile`, if any, is put before the fragment shader.
  Program(const char* vertexFile, const char* fragmentFile, const char* libraryFile = nullptr);

  /// Compiles on first use, so that a scene pays only for the shaders that it needs.
  void use() const;
  void set(const char* uniform, double value) const;
  void set(const char* uniform, const glm::dvec2& value) const;
  void set(const char* uniform, const glm::dvec3& value) const;
  void set(const char* uniform, const glm::vec4& value) const;
  void set(const char* uniform, const glm::dmat3& value) const;

 private:
  [[nodiscard]] GLint location(const char* uniform) const;

  GlObject object_;
  const char* vertexFile_;
  const char* fragmentFile_;
  const char* libraryFile_;
  mutable bool linked_ = false;
  mutable std::map<const char*, GLint> locations_;  ///< By the address of the name, which is a literal.
};

}  // namespace ballrig

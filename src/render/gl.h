#pragma once

// All that differs between OpenGL 3.3 and WebGL 2.

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#include <emscripten/html5_webgl.h>
#else
#include <glad/gl.h>
#endif

namespace ballrig {

#ifdef __EMSCRIPTEN__

constexpr const char* kGlslVersion = "#version 300 es";
constexpr const char* kGlslPrecision =
    "precision highp float; precision highp int; precision highp usampler2D;";
constexpr GLenum kWindowChannelOrder = GL_RGBA;
/// With no GPU, a browser's blit is slower than a shader that copies.
constexpr bool kBlitsAreQuick = false;

inline void letShadersSizePoints() {}

inline const GLubyte* rendererName() {
  constexpr GLenum kUnmaskedRenderer = 0x9246;
  const bool unmasked =
      emscripten_webgl_enable_extension(emscripten_webgl_get_current_context(), "WEBGL_debug_renderer_info");
  return glGetString(unmasked ? kUnmaskedRenderer : GL_RENDERER);
}

#else

constexpr const char* kGlslVersion = "#version 330 core";
constexpr const char* kGlslPrecision = "";
constexpr GLenum kWindowChannelOrder = GL_BGRA;
constexpr bool kBlitsAreQuick = true;

inline void letShadersSizePoints() {
  glEnable(GL_PROGRAM_POINT_SIZE);
}

inline const GLubyte* rendererName() {
  return glGetString(GL_RENDERER);
}

#endif

}  // namespace ballrig

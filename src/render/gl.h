#pragma once

// All that differs between OpenGL 3.3 and WebGL 2.

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#else
#include <glad/gl.h>
#endif

namespace ballrig {

#ifdef __EMSCRIPTEN__

constexpr const char* kGlslVersion = "#version 300 es";
constexpr const char* kGlslPrecision = "precision highp float; precision highp int;";

inline void letShadersSizePoints() {}

#else

constexpr const char* kGlslVersion = "#version 330 core";
constexpr const char* kGlslPrecision = "";

inline void letShadersSizePoints() {
  glEnable(GL_PROGRAM_POINT_SIZE);
}

#endif

}  // namespace ballrig

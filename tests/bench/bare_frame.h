#pragma once

#include "render/gl.h"

// After the loader, so that it brings no OpenGL header of its own.
#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

namespace ballrig {

inline void plainPanel(const char* title, const ImVec2& position, const ImVec2& size) {
  ImGui::SetNextWindowPos(position);
  ImGui::SetNextWindowSize(size);
  ImGui::Begin(title);
  float value = 1;
  ImGui::SliderFloat("value", &value, 0, 2);
  ImGui::Button("button");
  ImGui::End();
}

/// Two plain panels, where Ball Rig has its inspector and its timeline.
inline void drawBareFrame() {
  glfwPollEvents();
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplGlfw_NewFrame();
  ImGui::NewFrame();
  plainPanel("side", {960, 0}, {320, 720});
  plainPanel("bottom", {0, 550}, {960, 170});
  ImGui::Render();
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace ballrig

// The page's baseline: bare_window.cpp, with Emscripten's GLFW.

#include <emscripten.h>

#include "bench/bare_frame.h"

extern "C" EMSCRIPTEN_KEEPALIVE void draw() {
  ballrig::drawBareFrame();
}

int main() {
  if (glfwInit() == GLFW_FALSE) return 1;
  glfwWindowHint(GLFW_ALPHA_BITS, 0);
  GLFWwindow* window = glfwCreateWindow(1280, 720, "Bare", nullptr, nullptr);
  if (window == nullptr) return 1;
  glfwMakeContextCurrent(window);
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui_ImplGlfw_InitForOpenGL(window, false);
  ImGui_ImplOpenGL3_Init("#version 300 es");
}

// The baseline: GLFW and ImGui, with two plain panels where Ball Rig has its inspector and its timeline.
// With an argument it prints the time of a frame; with none it draws one.

#include <glad/gl.h>

#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include "bench/measure.h"

namespace {

void plainPanel(const char* title, const ImVec2& place, const ImVec2& size) {
  ImGui::SetNextWindowPos(place);
  ImGui::SetNextWindowSize(size);
  ImGui::Begin(title);
  float value = 1;
  ImGui::SliderFloat("value", &value, 0, 2);
  ImGui::Button("button");
  ImGui::End();
}

}  // namespace

int main(int argc, char** /*argv*/) {
  if (glfwInit() == GLFW_FALSE) return 1;
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_ALPHA_BITS, 0);
  GLFWwindow* window = glfwCreateWindow(1280, 720, "Bare", nullptr, nullptr);
  if (window == nullptr) return 1;
  glfwMakeContextCurrent(window);
  gladLoadGL(glfwGetProcAddress);
  glfwSwapInterval(0);
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui_ImplGlfw_InitForOpenGL(window, false);
  ImGui_ImplOpenGL3_Init("#version 330 core");
  const auto frame = [&] {
    glfwPollEvents();
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    ImGui::NewFrame();
    plainPanel("side", {960, 0}, {320, 720});
    plainPanel("bottom", {0, 550}, {960, 170});
    ImGui::Render();
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    glfwSwapBuffers(window);
  };
  frame();
  glFinish();
  ballrig::reportAndExit(argc > 1 ? ballrig::frameMs([&](double /*share*/) { frame(); }) : 0);
}

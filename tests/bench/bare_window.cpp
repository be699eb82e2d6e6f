// The baseline: GLFW and ImGui alone.
// With an argument it prints the time of a frame; with none it draws one.

#include "bench/bare_frame.h"
#include "bench/measure.h"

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
    ballrig::drawBareFrame();
    glfwSwapBuffers(window);
  };
  frame();
  glFinish();
  ballrig::reportAndExit(argc > 1 ? ballrig::frameMs([&](double /*fraction*/) { frame(); }) : 0);
}

// The time of one frame of the opening scene, playing, beside that of a bare GLFW and ImGui window.

#include <glad/gl.h>

#include <GLFW/glfw3.h>
#include <backends/imgui_impl_glfw.h>
#include <backends/imgui_impl_opengl3.h>
#include <fmt/format.h>
#include <algorithm>
#include <chrono>
#include <iostream>

#include "app/desktop_app.h"
#include "editor/viewing.h"

namespace ballrig {
namespace {

const glm::ivec2 kSizePx(1280, 720);

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

/// The mean over as long as the opening scene lasts, after shaders have been compiled.
double frameMs(const auto& drawFrame) {
  using Clock = std::chrono::steady_clock;
  glfwSwapInterval(0);
  for (int i = 0; i < 30; ++i) drawFrame();
  const auto start = Clock::now();
  int frames = 0;
  for (; Clock::now() - start < std::chrono::seconds(5); ++frames) drawFrame();
  glFinish();
  return std::chrono::duration<double, std::milli>(Clock::now() - start).count() / frames;
}

void plainPanel(const char* title, const ImVec2& place, const ImVec2& size) {
  ImGui::SetNextWindowPos(place);
  ImGui::SetNextWindowSize(size);
  ImGui::Begin(title);
  float value = 1;
  ImGui::SliderFloat("value", &value, 0, 2);
  ImGui::Button("button");
  ImGui::End();
}

/// Two plain panels, where Ball Rig has its inspector and its timeline.
double bareFrameMs() {
  const Window window(kSizePx);
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui_ImplGlfw_InitForOpenGL(window.handle(), false);
  ImGui_ImplOpenGL3_Init("#version 330 core");
  const double ms = frameMs([&] {
    glfwPollEvents();
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    ImGui::NewFrame();
    plainPanel("side", {960, 0}, {320, 720});
    plainPanel("bottom", {0, 550}, {960, 170});
    ImGui::Render();
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    glfwSwapBuffers(window.handle());
  });
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplGlfw_Shutdown();
  ImGui::DestroyContext();
  return ms;
}

double openingFrameMs() {
  Assets assets;
  DesktopApp app(loadSource(Origin::named("opening"), {}, assets), assets, kSizePx);
  togglePlay(app.editor());
  return frameMs([&] { app.step(); });
}

void report() {
  std::vector<double> bareMs;
  std::vector<double> openingMs;
  for (int round = 0; round < 3; ++round) {
    bareMs.push_back(bareFrameMs());
    openingMs.push_back(openingFrameMs());
  }
  fmt::print("Bare window    {:6.2f} ms a frame\nOpening scene  {:6.2f} ms a frame\nRatio          {:6.2f}\n",
             median(bareMs), median(openingMs), median(openingMs) / median(bareMs));
}

}  // namespace
}  // namespace ballrig

int main() {
  try {
    ballrig::report();
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}

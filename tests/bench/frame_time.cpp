// The time of one frame beside that of a bare GLFW and ImGui window.

#include <glad/gl.h>

#include <GLFW/glfw3.h>
#include <backends/imgui_impl_glfw.h>
#include <backends/imgui_impl_opengl3.h>
#include <fmt/format.h>
#include <algorithm>
#include <chrono>
#include <iostream>
#include <random>

#include "app/desktop_app.h"
#include "editor/viewing.h"
#include "lessons/roll/roll_lesson.h"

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

/// 1,000 s of a wandering ball, with a tracker's jitter.
Source longTrack(Assets& assets) {
  std::mt19937 engine(1);
  std::normal_distribution jitterM(0.0, 0.003);
  std::vector<Keyframe> keys(100'000);
  for (std::size_t i = 0; i < keys.size(); ++i) {
    const double timeS = static_cast<double>(i) / 100;
    keys[i] = {timeS,
               {6 * std::sin(timeS / 7) + jitterM(engine), 4 * std::sin(timeS / 4.3) + jitterM(engine), 0},
               Interpolation::Linear};
  }
  return {{}, {}, rollLesson().bake(Document(rollLesson().schema).with("position", Track(keys)), assets, {})};
}

/// With `jump`, the playhead goes to another part of the scene for every frame, as in a fast scrub.
double sceneFrameMs(const Source& source, Assets& assets, bool jump) {
  Arguments arguments;
  arguments.sizePx = kSizePx;
  DesktopApp app(source, assets, arguments);
  Editor& editor = app.editor();
  togglePlay(editor);
  const double lengthS = source.take->timing().durationS;
  return frameMs([&] {
    if (jump) editor.seek(std::fmod(editor.timeS() + 0.37 * lengthS, lengthS));
    app.step();
  });
}

void report() {
  Assets assets;
  const Source opening = loadSource(Origin::named("opening"), {}, assets);
  const std::vector<std::pair<const char*, Source>> played{
      {"Opening scene, playing", opening},
      {"Hills, playing", loadSource(Origin::named("hills"), {}, assets)},
      {"Billiards, playing", loadSource(Origin::named("billiards"), {}, assets)},
      {"Gimbal, playing", loadSource(Origin::named("flight"), {}, assets)}};
  const Source track = longTrack(assets);
  std::vector<double> bareMs;
  std::vector<std::vector<double>> playedMs(played.size());
  std::vector<double> trackMs;
  for (int round = 0; round < 3; ++round) {
    bareMs.push_back(bareFrameMs());
    for (std::size_t i = 0; i < played.size(); ++i)
      playedMs[i].push_back(sceneFrameMs(played[i].second, assets, false));
    trackMs.push_back(sceneFrameMs(track, assets, true));
  }
  const auto print = [&](const char* name, const std::vector<double>& ms) {
    fmt::print("{:<32}{:6.1f} ms a frame {:5.1f} times the bare window\n", name, median(ms),
               median(ms) / median(bareMs));
  };
  print("Bare window", bareMs);
  for (std::size_t i = 0; i < played.size(); ++i) print(played[i].first, playedMs[i]);
  print("100,000 samples, scrubbing", trackMs);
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

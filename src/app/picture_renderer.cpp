#include "app/picture_renderer.h"

#include "overlay/stage_overlay.h"

namespace ballrig {

namespace {

/// Gives ImGui and the framebuffer back to the window at the end of a scope.
class Visit {
 public:
  explicit Visit(ImGuiContext* context) : before_(ImGui::GetCurrentContext()) {
    ImGui::SetCurrentContext(context);
  }
  Visit(const Visit&) = delete;
  Visit& operator=(const Visit&) = delete;
  ~Visit() {
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    ImGui::SetCurrentContext(before_);
  }

 private:
  ImGuiContext* before_;
};

}  // namespace

Studio::Studio() {
  const Visit visit(nullptr);
  painter_.emplace();
  context_ = ImGui::GetCurrentContext();
}

Studio::~Studio() {
  const Visit visit(context_);
  painter_.reset();
}

Image Studio::photograph(const Shot& shot, const Language& language, Theme theme) {
  const Visit visit(context_);
  const Rect area{{0, 0}, shot.sizePx};
  // Text and lines take the share of the picture that they take of the stage in a 1280 by 720 window.
  const double scale =
      std::min(area.size.x / (shot.view.panes == Panes::Both ? 900 : 600), area.size.y / 540);
  Stage stage = stageOf(*shot.moment, shot.view, {}, area, paneSquarePx(shot.view.panes, area), scale);

  stage.theme = theme;
  const Offscreen target(shot.sizePx.x, shot.sizePx.y);
  Painter& painter = painter_.value();
  painter.session().setTheme(theme);
  painter.prepare(scale, 1);
  ImGui::GetIO().DisplaySize = toImGui(area.size);
  ImGui::NewFrame();
  drawStageOverlay(ImGui::GetBackgroundDrawList(), stage, painter.session().fonts(), language);
  ImGui::Render();
  painter.paint(stage, {shot.sizePx});
  return target.read();
}

}  // namespace ballrig

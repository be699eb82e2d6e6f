#include "app/desktop_app.h"

#include <GLFW/glfw3.h>

namespace ballrig {

DesktopApp::DesktopApp(const Source& source, Assets& assets, const Arguments& arguments)
    : window_(arguments.sizePx),
      input_(window_.handle()),
      editor_(source, assets, glfwPostEmptyEvent),
      shell_(editor_, painter_.session(),
             {userFolder(UserFolder::Settings), userFolder(UserFolder::State), glfwPostEmptyEvent,
              systemLanguage(languageCodes()), arguments.language, arguments.theme}) {}

Image DesktopApp::photograph(const Shot& shot) {
  return (studio_ ? *studio_ : studio_.emplace())
      .photograph(shot, shell_.widgets().language(), shell_.stage().theme);
}

bool DesktopApp::step() {
  input_.pump(shell_.input, nextFrameInS_);
  const bool closing = window_.takeCloseRequest();
  if (closing) shell_.requestQuit();

  if (ExportJob* job = shell_.exportJob()) job->serve([this](const Shot& shot) { return photograph(shot); });

  const std::optional<Surface> surface = window_.surface();
  if (surface) {
    const glm::dvec2 sizePx = glm::dvec2(surface->sizePx) / surface->density;
    painter_.prepare(shell_.wantedScale(sizePx, window_.desktopScale() / surface->density), surface->density);
    shell_.frame(sizePx, glfwGetTime());
    painter_.paint(shell_.stage(), *surface);
    glfwSwapBuffers(window_.handle());
    window_.setTitle(shell_.title());
    window_.setCursor(shell_.cursor());
    window_.setFullScreen(shell_.wishes().fullScreen || shell_.wishes().presenting);
  } else if (closing) {
    glfwRestoreWindow(window_.handle());  // To show the question about unsaved work.
  }
  // A minimised window sleeps, even while it plays.
  nextFrameInS_ = surface ? shell_.nextFrameInS() : std::nullopt;
  return !shell_.wishes().quit;
}

}  // namespace ballrig

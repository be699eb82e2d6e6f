#include "app/desktop_app.h"

#include <GLFW/glfw3.h>

namespace ballrig {

DesktopApp::DesktopApp(const Source& source, Assets& assets, const Arguments& arguments)
    : interrupts_(interruptGuard_, glfwPostEmptyEvent),
      window_(arguments.sizePx),
      input_(window_.handle()),
      tasks_(TaskBackEnd::Threads, glfwPostEmptyEvent),
      editor_(source, assets, tasks_),
      shell_(editor_, frameRenderer_.session(),
             {userFolder(UserFolder::Settings), userFolder(UserFolder::State),
              [this](const PictureRequest& picture) { return renderPicture(picture); },
              systemLanguage(languageCodes()), arguments.language, arguments.theme, systemFileDialog(),
              std::nullopt, BALLRIG_PAGE_ADDRESS}) {}

Image DesktopApp::renderPicture(const PictureRequest& picture) {
  return (pictures_ ? *pictures_ : pictures_.emplace())
      .renderPicture(picture, shell_.widgets().language(), shell_.stage().theme);
}

bool DesktopApp::step() {
  input_.pump(shell_.input, nextFrameInS_);
  if (interrupts_.arrived()) {
    shell_.autosaveNow();
    return false;
  }
  const bool closing = window_.takeCloseRequest();
  if (closing) shell_.requestQuit();

  tasks_.poll(std::chrono::milliseconds(8));

  const std::optional<Surface> surface = window_.surface();
  if (surface) {
    const glm::dvec2 sizePx = glm::dvec2(surface->sizePx) / surface->density;
    frameRenderer_.prepare(shell_.wantedScale(sizePx, window_.desktopScale() / surface->density),
                           surface->density);
    shell_.frame(sizePx, glfwGetTime());
    frameRenderer_.paint(shell_.stage(), *surface);
    glfwSwapBuffers(window_.handle());
    window_.setTitle(shell_.title());
    window_.setCursor(shell_.cursor());
    window_.setFullScreen(shell_.windowState().fullScreen || shell_.windowState().presenting);
  } else if (closing) {
    glfwRestoreWindow(window_.handle());  // To show the unsaved changes dialog.
  }
  // A minimised window sleeps, even during playback.
  nextFrameInS_ = surface ? shell_.nextFrameInS() : std::nullopt;
  return !shell_.windowState().quit;
}

}  // namespace ballrig

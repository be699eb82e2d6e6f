#pragma once

#include "editor/jobs/thumbnails.h"
#include "scene/stage.h"
#include "ui/shell/panel.h"

namespace ballrig {

/// The presets as pictures, by lesson. It fills the window while it is open.
class Gallery {
 public:
  Gallery(Editor& editor, RenderPicture renderPicture)
      : thumbnails_(editor.assets(), editor.tasks(), std::move(renderPicture)) {}

  /// Puts the pictures in `stage`, for the renderer. Returns false once the gallery has closed.
  bool draw(const Panel& panel, const glm::dvec2& windowPx, Stage& stage);
  [[nodiscard]] bool busy() const { return lesson_ != nullptr && thumbnails_.busy(); }

 private:
  /// Returns whether it was told to close.
  bool drawLessons(const Panel& panel, const Rect& rect);
  void show(const Lesson& lesson);
  /// The arrows move the focus, and the page keys change the lesson.
  void followKeys();
  /// Returns whether one was clicked.
  bool drawCards(const Panel& panel, const std::string& heading, const std::vector<std::string>& presets,
                 Stage& stage);

  Thumbnails thumbnails_;
  const Lesson* lesson_ = nullptr;  ///< Null while the gallery is closed.
  std::string focus_;               ///< The preset that Enter opens.
  bool scrollsToFocus_ = false;
  std::size_t columns_ = 1;
};

}  // namespace ballrig

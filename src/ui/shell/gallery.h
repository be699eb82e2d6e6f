#pragma once

#include "editor/jobs/thumbnails.h"
#include "lessons/catalogue.h"
#include "scene/stage.h"
#include "ui/shell/panel.h"

namespace ballrig {

/// The presets as pictures, a shelf at a time. It fills the window while it is open.
class Gallery {
 public:
  Gallery(Editor& editor, RenderPicture renderPicture)
      : thumbnails_(editor.assets(), editor.tasks(), std::move(renderPicture)) {}

  /// Puts the pictures in `stage`, for the renderer. Returns false once the gallery has closed.
  bool draw(const Panel& panel, const glm::dvec2& windowPx, Stage& stage);
  [[nodiscard]] bool busy() const { return shelf_ && thumbnails_.busy(); }

 private:
  /// On the first shelf that has `preset`, or else on the first of all.
  void open(const std::string& preset);
  void show(std::size_t shelf);
  /// The arrows move the focus, and the page keys change the shelf.
  void followKeys(Widgets& widgets);
  /// The title and the way back, and in a wide window the shelves. Returns whether it was told to close.
  bool drawBar(Widgets& widgets, const Rect& rect, bool wide);
  void drawShelfButtons(Widgets& widgets, std::size_t columns, double heightPx);
  /// Returns whether one was chosen.
  bool drawCards(Widgets& widgets, const PresetGroup& group, bool wide, Stage& stage);
  void paintCard(Widgets& widgets, const std::string& preset, const Rect& picture, Stage& stage);

  Thumbnails thumbnails_;
  std::vector<Shelf> shelves_ = shelves();
  std::optional<std::size_t> shelf_;  ///< Empty while the gallery is closed.
  std::string focus_;                 ///< The preset that Enter opens.
  bool scrollsToFocus_ = false;
  std::size_t columns_ = 1;
};

}  // namespace ballrig

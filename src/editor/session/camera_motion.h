#pragma once

#include <optional>

#include "document/document.h"
#include "editor/session/size_framing.h"
#include "scene/camera.h"

namespace ballrig {

class Editor;

/// The camera's own smooth moves: to a standard view, out from a drag that nears the pane's edge, and to fit
/// a ball whose size is edited. Any move by the user ends them.
class CameraMotion {
 public:
  void glideTo(const Editor& editor, const Camera& goal);
  /// From now until the release, the camera backs away to keep the subject `marginPx` inside the pane. It
  /// comes back if the drag is not kept.
  void watchDrag(const Editor& editor, const Projection& projection, const glm::dvec2& marginPx);
  /// Call each once a frame, in this order, after Editor::refresh(). `pane` is any of the last frame's.
  void watchSize(Editor& editor, const Projection& pane);
  void advance(Editor& editor, double elapsedS);

  [[nodiscard]] const std::optional<Camera>& goal() const { return goal_; }

 private:
  /// How things were at the press.
  struct Watch {
    Projection projection;
    glm::dvec2 marginPx;
    Sphere subject;
    Document document;
  };
  struct BeforeDrag {
    Camera camera;
    Document document;
  };

  struct Shown {
    std::shared_ptr<const Take> take;
    Sphere subject;
  };

  /// Ends every move, if the camera is not where this class left it.
  void yieldToUser(const Editor& editor);
  void keepSubjectInView(const Editor& editor, const Watch& watch);

  Camera camera_;  ///< As this class last left it.
  std::optional<Camera> goal_;
  std::optional<Watch> watch_;
  std::optional<BeforeDrag> beforeDrag_;
  std::optional<SizeFraming> sizing_;
  Shown shown_{};  ///< In the last frame.
};

}  // namespace ballrig

#pragma once

#include <memory>
#include <vector>

#include "lessons/take.h"

namespace ballrig {

class Editor;

/// Where the camera goes while the ball's size is edited. That depends only on the size, and on the camera
/// and the scene before the first edit, so the first size gives the first camera back.
class SizeFraming {
 public:
  SizeFraming(const Camera& camera, std::shared_ptr<const Take> take)
      : camera_(camera), take_(std::move(take)) {}

  /// The first camera if it will do. It makes room for a large ball, along as much of the route as it
  /// showed, and closes in on a speck. Of `pane`, only the size and the lens count.
  [[nodiscard]] Camera cameraFor(const Editor& editor, const Projection& pane) const;
  /// The share of the ball's motion that `camera` must make, to show it where the first camera would.
  [[nodiscard]] double followingOf(const Camera& camera) const;

 private:
  Camera camera_;
  std::shared_ptr<const Take> take_;
};

/// Whether an edit has changed the radius or the shape of a rolling ball.
bool resizesBall(const Document& before, const Document& after);

/// One ball, before and after an edit.
struct Resized {
  Sphere before;
  Sphere after;
};

/// The least pan and retreat after which no ball, with `roomRadii` round its centre, is further over an edge
/// than it was. The edges bound `paneFraction` of the pane's width and height.
Camera keepingInView(const Projection& pane, const glm::dvec2& paneFraction, double roomRadii,
                     const std::vector<Resized>& balls);

}  // namespace ballrig

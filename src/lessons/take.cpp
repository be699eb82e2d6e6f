#include "lessons/take.h"

namespace ballrig {

Camera cameraFor(const View& view, const Take& take, const Sphere& subject) {
  if (!view.camera) return view.follow ? Camera().closeTo(subject) : Camera().framing(take.extent());
  Camera camera = *view.camera;
  if (view.follow) camera.target = subject.centre;
  return camera;
}

Stage stageOf(const Moment& moment, const View& view, const Selection& selection, const Rect& area,
              double squarePx, double scale) {
  Stage stage{.area = area, .scale = scale, .difference = moment.difference()};
  for (const Pane& pane : layOutPanes(view.panes, view.camera.value_or(Camera()), area, squarePx)) {
    stage.panes.push_back({pane.projection, moment.draw(pane.side, view, selection)});
  }
  return stage;
}

}  // namespace ballrig

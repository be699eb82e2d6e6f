#include "math/round_numbers.h"
#include "scene/figures.h"
#include "scene/grab_points.h"

namespace ballrig {

void addGizmo(Scene& scene, const GizmoTarget& object, double sizeM, const std::string& highlighted) {
  const glm::dvec3& centre = object.positionM;
  std::vector<Handle> handles;
  for (const GimbalFrame& ring : gimbalFrames({}, glm::radians(object.anglesDeg))) {
    const Colour colour = palette::axis(ring.axis);
    const std::string letter = axisLetter(ring.axis);
    const auto add = [&](std::vector<glm::dvec3> points, const std::string& part, bool arrow) {
      scene.lines.push_back({.points = std::move(points),
                             .colour = colour,
                             .widthPx = (arrow ? 5.0 : 3.5) + (highlighted == part ? 2.5 : 0),
                             .style = LineStyle::OnTop,
                             .arrowHead = arrow,
                             .outlined = arrow,
                             .editorOnly = true});
    };

    const auto way = [&](int offset) { return ring.parentFromRing * unitAxis((ring.axis + offset) % 3); };
    add(circle(centre, sizeM * way(1), sizeM * way(2)), "turn " + letter, false);
    handles.push_back({.parameter = object.rotationKey,
                       .bounds = {centre, sizeM},
                       .constraint = RingConstraint{ring.axis, way(0), way(1), true},
                       .highlight = "turn " + letter,
                       .role = HandleRole::Setting});

    const glm::dvec3 arm = sizeM * unitAxis(ring.axis);
    add({centre + 1.2 * arm, centre + 1.9 * arm}, "move " + letter, true);
    for (const double along : {1.4, 1.6, 1.8})
      handles.push_back(
          {.parameter = object.positionKey,
           .bounds = {centre + along * arm, 0.13 * sizeM},
           .constraint = ScreenConstraint{.along = unitAxis(ring.axis), .step = roundStep(sizeM / 30)},
           .highlight = "move " + letter,
           .role = HandleRole::Setting});
    scene.labels.push_back({.position = centre + 1.9 * arm,
                            .owner = centre,
                            .text = {"plain", {letter}},
                            .colour = colour,
                            .help = "overlay.gizmo.help",
                            .editorOnly = true});
  }
  scene.handles.insert(scene.handles.begin(), handles.begin(), handles.end());
}

}  // namespace ballrig

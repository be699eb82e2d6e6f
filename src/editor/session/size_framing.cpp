#include "editor/session/size_framing.h"

#include <algorithm>
#include <cmath>

#include "editor/session/editor.h"
#include "homework/exercise.h"
#include "lessons/roll/roll_lesson.h"
#include "scene/rings.h"

namespace ballrig {

namespace {

/// Leaves room for the title above, and for the badge below.
constexpr glm::dvec2 kClearOfWords{0.98, 0.8};
/// The fraction of a pane's side below which a ball is hard to see and to grab.
constexpr double kSpeckFraction = 0.045;
/// Under 1, so that a smaller speck still looks a little smaller.
constexpr double kClosingPower = 0.93;
constexpr int kRouteSamples = 16;

}  // namespace

bool resizesBall(const Document& before, const Document& after) {
  return canBeRigged(before) && canBeRigged(after) &&
         (before[roll_keys::kRadius] != after[roll_keys::kRadius] ||
          before[roll_keys::kShape] != after[roll_keys::kShape]);
}

Camera keepingInView(const Projection& pane, const glm::dvec2& paneFraction, double roomRadii,
                     const std::vector<Resized>& balls) {
  const glm::dvec2 slope = glm::max(paneFraction * pane.pane().size, 1.0) / (2 * pane.focalPx());
  // Beyond the right and the top edge if `sign` is 1, or the left and the bottom if it is -1.
  const auto beyondM = [&](const Sphere& ball, double sign) {
    const glm::dvec3 view = pane.toView(ball.centre);
    return sign * glm::dvec2(view) - slope * view.z +
           roomRadii * ball.radiusM * glm::sqrt(1.0 + slope * slope);
  };
  const auto wantedM = [&](double sign) {
    glm::dvec2 mostM(0);
    for (const Resized& ball : balls)
      mostM = glm::max(mostM, beyondM(ball.after, sign) - glm::max(beyondM(ball.before, sign), 0.0));
    return mostM;
  };
  const glm::dvec2 retreatsM = (wantedM(1) + wantedM(-1)) / (2.0 * slope);
  Camera camera = pane.camera();
  camera.target += camera.worldFromView() * glm::dvec3((wantedM(1) - wantedM(-1)) / 2.0, 0);
  camera.distanceM += std::max(retreatsM.x, retreatsM.y);
  return camera;
}

Camera SizeFraming::cameraFor(const Editor& editor, const Projection& pane) const {
  const Sphere ball = editor.snapshot().subject();
  Camera first = camera_;
  if (editor.view.follow) first.target = ball.centre;
  const Projection seen = pane.through(first);
  // A drag may have taken the ball that is on show away from its route.
  const auto resizedAt = [&](double timeS, bool onShow) {
    const auto ballOf = [&](const Take& take) {
      return take.at(std::min(timeS, take.timing().endS()))->subject();
    };
    Resized both{ballOf(*take_), ballOf(editor.take())};
    if (onShow) both = {{both.before.centre + (ball.centre - both.after.centre), both.before.radiusM}, ball};
    if (editor.view.follow) both.before.centre = both.after.centre = ball.centre;
    return both;
  };
  std::vector<Resized> balls;
  try {
    balls.push_back(resizedAt(editor.timeS(), true));
    for (int i = 0; i <= kRouteSamples; ++i) {
      const Resized other = resizedAt(take_->timing().endS() * i / kRouteSamples, false);
      const auto pixel = seen.toPixel(other.before.centre);
      if (pixel && pane.pane().contains(*pixel)) balls.push_back(other);
    }
  } catch (const InputError&) {
    // An expression is undefined between two frames. The balls found so far will do.
    if (balls.empty()) return editor.camera();
  }

  Camera camera = keepingInView(seen, kClearOfWords, kOuterRingRadii, balls);
  const double fraction = camera.paneFractionOf(ball);
  // A view from afar is the user's choice.
  const double least = std::min(kSpeckFraction, first.paneFractionOf(balls.front().before) / 2);
  if (fraction > 0 && fraction < least) {
    const double closer = std::pow(fraction / least, kClosingPower);
    camera.target = glm::mix(ball.centre, camera.target, closer);
    camera.distanceM *= closer;
  }
  return camera.limited();
}

double SizeFraming::followingOf(const Camera& camera) const {
  return std::max(0.0, 1 - camera.distanceM / camera_.distanceM);
}

}  // namespace ballrig

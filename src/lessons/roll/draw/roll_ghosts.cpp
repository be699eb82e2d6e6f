#include <algorithm>

#include "base/strings.h"
#include "lessons/roll/draw/roll_arrows.h"
#include "lessons/roll/draw/roll_canvas.h"
#include "lessons/roll/draw/roll_drawing.h"
#include "lessons/roll/model/roll_take.h"
#include "lessons/roll/roll_lesson.h"
#include "scene/figures.h"

namespace ballrig {

namespace {

Sphere roughBallAt(const RollTake& take, const RolledRoute& route, double timeS) {
  const glm::dvec3 position = route.path().positionM.valueAt(timeS);
  const double radiusM = route.path().radiusM.valueAt(timeS).x;
  return {position + (take.floor().heightM(position) + radiusM) * kUp, radiusM};
}

/// With the `aside` overlay on, moves a ghost to the left as seen by the default camera.
Sphere setAside(const Sphere& ball, const View& view) {
  return {ball.centre - (view.shows(kAsideOverlay) ? 2.9 * ball.radiusM : 0) * Camera().worldFromView()[0],
          ball.radiusM};
}

class GhostPainter {
 public:
  explicit GhostPainter(const RollCanvas& canvas)
      : scene_(canvas.scene),
        flat_(canvas.flat),
        take_(canvas.take),
        instant_(canvas.instant),
        side_(canvas.side),
        view_(canvas.view),
        camera_(canvas.camera),
        ball_(canvas.ball()) {}

  void truePose() { ghost(instant_.pose.ball(), instant_.pose.body(Side::Right), 0.4F); }

  void firstPose() {
    named(take_.route().restingAt(0, take_.poseAt(0).attitude(side_).parentFromBody), {"roll.first_pose"},
          palette::kQuietText, "overlay.first_pose.help");
  }

  void secondRoute(const RolledRoute& route, const Selection& selection) {
    const double timeS = instant_.trailStartS;
    if (view_.shows(kPathOverlay)) addUnderFirstRoute(route.floorPath(), timeS, selection);
    // Each pane rolls the ghost by its own method, which shows that Euler expressions ignore the route.
    const auto rotation =
        side_ == Side::Right ? std::optional(route.trueRotationAt(timeS)) : route.left().floorFromBall(timeS);
    if (!rotation) return;
    const RollPose other = route.restingAt(timeS, *rotation);
    const AxisAngle turn = toAxisAngle(shown() * glm::conjugate(*rotation));
    const bool together =
        glm::distance(other.position, instant_.pose.position) < kSameSpotRadii * ball_.radiusM;
    const bool aside = view_.shows(kAsideOverlay);
    named(other, {aside ? "roll.second_route.aside" : "roll.second_route"}, palette::kOther,
          "parameter.compare_position.help");
    if (!defined()) return;
    const Message apart{together && !aside ? "roll.same_spot" : "roll.routes_apart",
                        {fixed(glm::degrees(turn.angleRad), 1)}};
    scene_.notes.push_back({apart, "parameter.compare_position.help"});
    if (together && timeS > 0)
      markTurn(turn, {"roll.apart", {apart.arguments[0]}}, "parameter.compare_position.help");
  }

  void leftover() {
    const std::vector<double>& timesS = take_.returnTimesS();
    const glm::dquat first = glm::conjugate(take_.poseAt(0).attitude(side_).parentFromBody);
    const bool home =
        glm::distance(instant_.pose.position, take_.route().start()) < kSameSpotRadii * ball_.radiusM;
    const bool beenAway =
        instant_.trail.size() > 2 || (!timesS.empty() && instant_.timeS > timesS.front() / 2);
    if (home && beenAway && defined()) {
      const AxisAngle turn = aboutFirstLapsAxis(shown() * first);
      addLeftoverAxis(turn);
      markTurn(turn, {"roll.turned", {fixed(glm::degrees(turn.angleRad), 1)}}, "overlay.leftover.help");
      return noteLeftover(turn, "roll.leftover.now", instant_.timeS);
    }
    if (timesS.empty()) return scene_.notes.push_back({{"roll.leftover.open"}, "overlay.leftover.help"});
    const auto passed = std::ranges::upper_bound(timesS, instant_.timeS);
    const double homeS = passed == timesS.begin() ? timesS.front() : *(passed - 1);
    const RollPose pose = take_.poseAt(homeS);
    if (side_ == Side::Left && !pose.leftDefined) return;
    const AxisAngle turn = aboutFirstLapsAxis(pose.attitude(side_).parentFromBody * first);
    if (homeS <= instant_.timeS) addLeftoverAxis(turn);
    noteLeftover(turn, "roll.leftover.at", homeS);
  }

 private:
  [[nodiscard]] const glm::dquat& shown() const { return instant_.pose.attitude(side_).parentFromBody; }
  [[nodiscard]] bool defined() const { return side_ == Side::Right || instant_.pose.leftDefined; }

  /// Two laps of 120° are 240° about the same axis, and not 120° about its opposite.
  [[nodiscard]] AxisAngle aboutFirstLapsAxis(const glm::dquat& leftover) const {
    const AxisAngle turn = toAxisAngle(leftover);
    if (take_.returnTimesS().empty() || turn.angleRad < 0.01) return turn;
    const auto poseAt = [&](double timeS) { return take_.poseAt(timeS).attitude(side_).parentFromBody; };
    const AxisAngle lap = toAxisAngle(poseAt(take_.returnTimesS().front()) * glm::conjugate(poseAt(0)));
    return lap.angleRad > 0.01 && glm::dot(turn.axis, lap.axis) < -0.9
               ? AxisAngle{-turn.axis, 2 * kPi - turn.angleRad}
               : turn;
  }

  /// Draws the axis over the ball and without depth testing, since it may point at the eye or into the floor.
  void addLeftoverAxis(const AxisAngle& turn) {
    if (turn.angleRad < 0.01) return;
    const glm::dvec3 reachM = 2 * ball_.radiusM * turn.axis;
    addArrow(scene_, ball_.centre - reachM, ball_.centre + reachM, palette::kOther, {"readout.axis"},
             "overlay.leftover.help");
  }

  /// Draws the path wider than the first route's and under it, so that both show where they share a stretch.
  void addUnderFirstRoute(const TrackPath& path, double timeS, const Selection& selection) {
    const std::ptrdiff_t before = std::ssize(flat_.lines);
    path.addTo(flat_, timeS, selection, camera_);
    for (Line& line : std::span(flat_.lines).subspan(static_cast<std::size_t>(before))) {
      if (line.style == LineStyle::Flat) line.widthPx += 7;
    }
    std::rotate(flat_.lines.begin(), flat_.lines.begin() + before, flat_.lines.end());
  }

  void ghost(const Sphere& ball, const Ellipsoid& body, float opacity) {
    // A little larger, so that it shows round a ball on the same spot.
    scene_.nodes.push_back(ballNode("Ghost", ball.centre, {1.06 * body.semiAxesM, body.floorFromBall},
                                    {take_.texture(), opacity}));
    if (view_.shows(kAxesOverlay)) addBodyAxes(scene_, ball.centre, body, true, camera_);
  }

  void named(const RollPose& pose, Message name, const Colour& colour, std::string help) {
    const Sphere position = pose.ball();
    const Sphere ball = setAside(position, view_);
    const glm::dvec3 down = -ball.radiusM * kUp;
    ghost(ball, pose.body(Side::Right), view_.shows(kAsideOverlay) ? 0.7F : 0.45F);
    if (view_.shows(kAsideOverlay))
      scene_.lines.push_back(
          {.points = {ball.centre + down, position.centre + down}, .colour = colour, .dashPx = 6});
    const glm::dvec3 inFront = 0.9 * ball.radiusM * glm::cross(camera_.worldFromView()[0], kUp);
    addLabel(scene_, ball.centre + down + inFront, ball.centre, std::move(name), colour, std::move(help));
  }

  void markTurn(const AxisAngle& turn, Message label, std::string help) {
    if (turn.angleRad > 0.01) addAxisAngle(scene_, ball_, turn, camera_.eye(), palette::kOther);
    addLabel(scene_, ball_.centre + 1.35 * ball_.radiusM * camera_.worldFromView()[1], ball_.centre,
             std::move(label), palette::kText, std::move(help));
  }

  void noteLeftover(const AxisAngle& turn, const std::string& id, double timeS) {
    const Numeral angle = fixed(glm::degrees(turn.angleRad), 1);
    const Message what =
        angle == fixed(0, 1)
            ? Message{"roll.leftover.none"}
            : Message{"roll.leftover.turn",
                      {angle, fixed(turn.axis.x, 2), fixed(turn.axis.y, 2), fixed(turn.axis.z, 2)}};
    scene_.notes.push_back({{id, {Argument::nested(what), fixed(timeS, 1)}}, "overlay.leftover.help"});
  }

  Scene& scene_;
  Scene& flat_;
  const RollTake& take_;
  const RollInstant& instant_;
  Side side_;
  const View& view_;
  Camera camera_;
  Sphere ball_;
};

}  // namespace

void addGhosts(const RollCanvas& canvas, const Selection& selection) {
  GhostPainter painter(canvas);
  const View& view = canvas.view;
  try {
    if (canvas.side == Side::Left && view.shows(kGhostOverlay)) painter.truePose();
    if (view.shows(kFirstPoseOverlay)) painter.firstPose();
    if (const auto& second = canvas.take.secondRoute()) painter.secondRoute(*second, selection);
    if (view.shows(kLeftoverOverlay)) painter.leftover();
  } catch (const InputError&) {
    // An expression or the floor is undefined somewhere between two frames, so there is no ghost to show.
  }
}

std::vector<Sphere> ghostBounds(const RollTake& take, const View& view) {
  std::vector<Sphere> positions;
  if (view.shows(kFirstPoseOverlay)) positions.push_back(setAside(roughBallAt(take, take.route(), 0), view));
  if (const auto& second = take.secondRoute())
    positions.push_back(setAside(roughBallAt(take, *second, take.timing().endS()), view));
  return positions;
}

}  // namespace ballrig

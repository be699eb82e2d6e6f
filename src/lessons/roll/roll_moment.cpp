#include "lessons/roll/roll_moment.h"

#include "lessons/roll/roll_drawing.h"
#include "lessons/roll/roll_overlays.h"
#include "lessons/roll/roll_take.h"
#include "lessons/roll/script_inspector.h"

namespace ballrig {

Scene RollMoment::draw(Side side, const View& view, const Selection& selection) const {
  return drawRoll(*take_, instant_, side, view, selection);
}

Readout RollMoment::difference() const {
  // A correct script is off by a fraction of a degree, which is the point.
  const int decimals = take_->route().scripted() && instant_.errorDeg < 10 ? 2 : 1;
  return {.id = "error",
          .unit = "°",
          .values = {instant_.errorDeg},
          .decimals = decimals,
          .defined = instant_.pose.leftDefined};
}

std::vector<Readout> RollMoment::numbers(Side side) const {
  std::vector<Readout> readouts = instant_.pose.turn(side).readouts();
  for (Readout& readout : readouts) readout.defined = side == Side::Right || instant_.pose.leftDefined;
  return readouts;
}

Board RollMoment::board(std::string_view group, const View& view) const {
  if (group == "script") return scriptListing(*take_, instant_, view.shows(kMaxOverlay));
  if (group == "frame_rate") return frameRateChart(*take_);
  return {};
}

std::shared_ptr<const Moment> RollMoment::easedFrom(const Moment& earlier, double share) const {
  RollInstant between = instant_;
  if (const auto* from = dynamic_cast<const RollMoment*>(&earlier)) {
    const RollInstant& start = from->instant_;
    const EulerOrder order = take_->route().order();
    between.pose.contact = glm::mix(start.pose.contact, instant_.pose.contact, share);
    between.pose.left = instant_.pose.left.easedFrom(order, start.pose.left, share);
    between.pose.right = instant_.pose.right.easedFrom(order, start.pose.right, share);
    between.errorDeg = glm::mix(start.errorDeg, instant_.errorDeg, share);
    between.left.slipMPerS = glm::mix(start.left.slipMPerS, instant_.left.slipMPerS, share);
  }
  return std::make_shared<const RollMoment>(take_, std::move(between));
}

}  // namespace ballrig

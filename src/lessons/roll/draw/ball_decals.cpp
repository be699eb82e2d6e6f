#include <algorithm>
#include <array>
#include <cmath>

#include "lessons/roll/draw/contact_drawing.h"
#include "math/peak.h"

namespace ballrig {

namespace {

constexpr double kPrintHalfWidthRadii = 0.75;
constexpr double kFaintestSkid = 0.02;
/// The number of oldest samples over which a track fades out.
constexpr double kFadingSamples = 64;
/// Contacts closer together than this are one point of a decal.
constexpr double kSamePointRadii = 0.02;
/// The cosine of the sharpest bend within one strip. A sharper bend starts a new strip.
constexpr double kSharpestBend = 0.7;

/// A point on the centreline of a decal.
struct DecalPoint {
  const ContactSample* sample;
  const Contact* contact;
  double strength;

  [[nodiscard]] glm::dvec2 positionM() const { return contact->pointM; }
};

/// In a groove a ball has two contacts, and leaves a strip on each side. Lane 0 is on its left.
const Contact* contactInLane(const ContactSample& sample, Side side, std::size_t lane) {
  const Contacts& contacts = side == Side::Left ? sample.pose.leftContacts : sample.pose.rightContacts;
  const double slackM = 1e-4 * sample.pose.radiusM;
  if (contacts.size() < 2 || contacts[1].centreM.z < contacts[0].centreM.z - slackM)
    return lane == 0 ? contacts.data() : nullptr;
  const bool swapped = glm::dot(turnedLeft(sample.motion(side).velocityMPerS),
                                glm::dvec2(contacts[1].pointM - contacts[0].pointM)) > 0;
  return &contacts[swapped ? 1 - lane : lane];
}

class DecalBuilder {
 public:
  DecalBuilder(Side side, const FloorMap& floor, FloorDecal& decal)
      : side_(side), floor_(floor), decal_(decal) {}

  void addLane(const ContactSamples& samples, std::size_t lane) {
    for (std::size_t i = 0; i < samples.size(); ++i) {
      const ContactSample& sample = *samples[i];
      const Contact* contact = contactInLane(sample, side_, lane);
      if (contact == nullptr || (side_ == Side::Left && !sample.pose.leftDefined)) {
        endStrip();
        spun_ = false;
        continue;
      }
      const double fade =
          std::min(1.0, static_cast<double>(kMostSamples + 1 + i - samples.size()) / kFadingSamples);
      add(sample, *contact,
          fade * (decal_.ink ? 1 : std::min(1.0, sample.slipFraction(side_) / kDarkestSlip)));
    }
    endStrip();
  }

 private:
  void add(const ContactSample& sample, const Contact& contact, double strength) {
    const DecalPoint point{&sample, &contact, strength};
    const bool spins = sample.slipFraction(side_) == ContactSample::kSlipOnTheSpot;
    if (strip_.empty()) return spins ? spinAt(point) : strip_.push_back(point);

    const DecalPoint last = strip_.back();
    const glm::dvec2 stepRadii = (point.positionM() - last.positionM()) / sample.pose.radiusM;
    if (glm::length(stepRadii) < kSamePointRadii) {
      if (spins) spinAt(point);
      return;
    }
    // Over a ridge or a step, the contact jumps while the ball moves on smoothly.
    const double travelRadii =
        glm::distance(sample.pose.position, last.sample->pose.position) / sample.pose.radiusM;
    const bool jumps = glm::length(stepRadii) > 0.3 + 4 * travelRadii;
    const bool bends =
        strip_.size() > 1 && glm::dot(wayFrom(strip_.size() - 2), glm::normalize(stepRadii)) < kSharpestBend;
    if (jumps || bends || spun_) endStrip();
    if (strip_.empty() && !jumps) strip_.push_back(last);
    if (!jumps && spun_) strip_.back().strength = strength;
    spun_ = false;
    strip_.push_back(point);
  }

  /// A ball that spins on the spot leaves one round patch, which darkens while it spins.
  void spinAt(DecalPoint point) {
    constexpr double kDarkeningPerSample = 0.2;
    if (!decal_.ink)
      point.strength = std::min(point.strength, (spun_ ? strip_.back().strength : 0) + kDarkeningPerSample);
    if (!spun_) endStrip();
    strip_ = {point};
    spun_ = true;
  }

  /// The direction of the strip from point `i` on.
  [[nodiscard]] glm::dvec2 wayFrom(std::size_t i) const {
    if (strip_.size() < 2) return {1, 0};
    i = std::min(i, strip_.size() - 2);
    return glm::normalize(strip_[i + 1].positionM() - strip_[i].positionM());
  }

  /// Three vertices across the strip, so that it follows a curved floor. `beyond` shifts them along it, for
  /// an end cap.
  [[nodiscard]] std::array<DecalVertex, 3> rowAt(const DecalPoint& point, const glm::dvec2& way,
                                                 double beyond) const {
    const RollPose& pose = point.sample->pose;
    const glm::dquat ballFromFloor = glm::conjugate(pose.floorFromBall(side_));
    const glm::dvec3& slip = point.sample->motion(side_).slipMPerS;
    // The patch of a spin on the spot is wider, or the ball would hide it.
    const double halfRadii = decal_.ink ? kPrintHalfWidthRadii : (spun_ ? 2.2 : 1) * kSkidHalfWidthRadii;
    const double smearRad = std::min(2.5, 4 * halfRadii * point.sample->slipFraction(side_));
    std::array<DecalVertex, 3> row{};
    for (std::size_t i = 0; i < row.size(); ++i) {
      const glm::dvec2 across(static_cast<double>(i) - 1, beyond);
      const glm::dvec2 offsetRadii = halfRadii * (across.x * turnedLeft(way) + across.y * way);
      const glm::dvec2 positionM = point.positionM() + offsetRadii * pose.radiusM;
      row[i] = {glm::dvec3(positionM, floor_.heightAt(positionM)) - decal_.originM, across,
                static_cast<float>(point.strength)};
      if (!decal_.ink) continue;
      // The point of the ball that would touch this vertex if the ball rolled to it from the contact.
      const double arcRad = glm::length(offsetRadii);
      const glm::dvec3 sideways(arcRad > 0 ? offsetRadii * (std::sin(arcRad) / arcRad) : glm::dvec2(0), 0);
      row[i].onBall = ballFromFloor * (sideways - std::cos(arcRad) * point.contact->normal);
      if (smearRad > 0) row[i].smear = ballFromFloor * glm::normalize(slip) * smearRad;
    }
    return row;
  }

  void join(const std::array<DecalVertex, 3>& from, const std::array<DecalVertex, 3>& to) {
    for (std::size_t i = 0; i + 1 < from.size(); ++i)
      decal_.vertices.insert(decal_.vertices.end(),
                             {from[i], from[i + 1], to[i], to[i], from[i + 1], to[i + 1]});
  }

  void endStrip() {
    const auto wayAt = [&](std::size_t i) {
      return glm::normalize(wayFrom(i == 0 ? 0 : i - 1) + wayFrom(i));
    };
    for (std::size_t i = 0; i < strip_.size(); ++i) {
      const bool last = i + 1 == strip_.size();
      if (std::max(strip_[i].strength, last ? 0 : strip_[i + 1].strength) < kFaintestSkid) continue;
      const DecalPoint& from = strip_[i];
      const auto row = rowAt(from, wayAt(i), 0);
      if (i == 0) join(rowAt(from, wayAt(i), -1), row);
      join(row, last ? rowAt(from, wayAt(i), 1) : rowAt(strip_[i + 1], wayAt(i + 1), 0));
    }
    strip_.clear();
  }

  Side side_;
  const FloorMap& floor_;
  FloorDecal& decal_;
  std::vector<DecalPoint> strip_;
  bool spun_ = false;  ///< The strip is the one point of a spin on the spot.
};

/// An origin near the ball, for float precision. It is snapped to a grid, so old vertices seldom change.
glm::dvec3 originNear(const RollPose& pose) {
  const double cellM = std::exp2(std::ceil(std::log2(64 * pose.radiusM)));
  return glm::round(pose.position / cellM) * cellM;
}

}  // namespace

FloorDecal decalAlong(const ContactSamples& samples, Side side, const FloorMap& floor,
                      std::shared_ptr<const Image> ink) {
  FloorDecal decal{samples.empty() ? glm::dvec3(0) : originNear(samples.back()->pose), {}, std::move(ink)};
  for (const std::size_t lane : {0U, 1U}) DecalBuilder(side, floor, decal).addLane(samples, lane);
  return decal;
}

}  // namespace ballrig

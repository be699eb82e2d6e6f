#include "math/orientation_track.h"

#include <algorithm>
#include <cmath>
#include <complex>

#include "roll/rotation.h"

namespace ballrig {

namespace {

/// Keys closer than this count as one orientation, since the rotation between them has no axis.
constexpr double kNoTurnRad = 1e-9;

/// The left Jacobian of SO(3): maps the rate of `turnRad` to the angular velocity of its rotation.
glm::dmat3 jacobianOf(const glm::dvec3& turnRad) {
  const double a = glm::length(turnRad);
  const glm::dmat3 cross(0, turnRad.z, -turnRad.y, -turnRad.z, 0, turnRad.x, turnRad.y, -turnRad.x, 0);
  const bool small = a < 1e-4;
  return glm::dmat3(1) + cross * (small ? 0.5 : (1 - std::cos(a)) / (a * a)) +
         cross * cross * (small ? 1.0 / 6 : (a - std::sin(a)) / (a * a * a));
}

/// The Hermite term for one end's slope, at `s` from that end, and its derivative.
///
/// For a slope up to three times the chord, this is the usual cubic basis. A steeper slope, from a fast
/// linear neighbour, decays sooner, so it is matched exactly without a large overshoot.
std::pair<glm::dvec3, glm::dvec3> slopeTerm(const glm::dvec3& slope, double chord, double s) {
  const double power = std::max(2.0, 2 * glm::length(slope) / (3 * chord));
  const double fade = std::pow(1 - s, power - 1);
  return {slope * (s * (1 - s) * fade), slope * ((1 - s - power * s) * fade)};
}

}  // namespace

glm::dmat3 Blend::matrix() const {
  return (glm::dmat3(girth) + glm::outerProduct(axis, axis) * (1 - girth)) * glm::mat3_cast(spin.rotation);
}

OrientationTrack::OrientationTrack(Track anglesDeg, EulerOrder order) : track_(std::move(anglesDeg)) {
  for (const Keyframe& key : track_.keys()) knots_.push_back({fromEuler(order, glm::radians(key.value))});
  if (knots_.empty()) knots_.push_back({fromEuler(order, glm::radians(track_.valueAt(0)))});
  for (std::size_t i = 0; i + 1 < knots_.size(); ++i) {
    const glm::dvec3 turnRad = toRotationVector(knots_[i + 1].rotation * glm::conjugate(knots_[i].rotation));
    if (glm::length(turnRad) > kNoTurnRad) knots_[i].turnRad = turnRad;
  }
  for (std::size_t i = 1; i + 1 < knots_.size(); ++i) knots_[i].omegaRadPerS = omegaThrough(i);
}

glm::dvec3 OrientationTrack::omegaThrough(std::size_t index) const {
  const auto keys = track_.keys();
  const double beforeS = keys[index].timeS - keys[index - 1].timeS;
  const double afterS = keys[index + 1].timeS - keys[index].timeS;
  const glm::dvec3 before = knots_[index - 1].turnRad / beforeS;
  const glm::dvec3 after = knots_[index].turnRad / afterS;
  if (keys[index - 1].interpolation == Interpolation::Linear) return before;
  if (keys[index].interpolation == Interpolation::Linear) return after;
  if (before == glm::dvec3(0) || after == glm::dvec3(0)) return glm::dvec3(0);
  // The speed follows Track::automaticSlope(), so about one axis both panes agree. A reversal gives zero.
  const double speed =
      3 * (beforeS + afterS) /
      ((2 * afterS + beforeS) / glm::length(before) + (afterS + 2 * beforeS) / glm::length(after));
  return speed * (glm::normalize(before) + glm::normalize(after)) / 2.0;
}

OrientationTrack::Location OrientationTrack::locate(double timeS) const {
  const auto keys = track_.keys();
  std::size_t count = track_.countUpTo(timeS);
  // As in Track::rateAt(), the last key uses the incoming segment's rate.
  if (count > 1 && count == keys.size() && timeS - keys.back().timeS < kSameTimeS) --count;
  if (count == 0) return {};
  const std::size_t index = count - 1;
  if (count == keys.size() || knots_[index].turnRad == glm::dvec3(0)) return {index};
  const double lengthS = keys[count].timeS - keys[index].timeS;
  return {index, lengthS, std::min((timeS - keys[index].timeS) / lengthS, 1.0),
          keys[index].interpolation == Interpolation::Linear};
}

Spin OrientationTrack::at(double timeS) const {
  const Location location = locate(timeS);
  const Knot& from = knots_[location.index];
  const double s = location.fraction;
  if (location.lengthS == 0) return {from.rotation};
  if (location.linear)
    return {fromRotationVector(from.turnRad * s) * from.rotation, from.turnRad / location.lengthS};

  // A Hermite curve of rotation vectors, whose end slopes give the keys' angular velocities.
  const double chord = glm::length(from.turnRad);
  const glm::dvec3 lastRate =
      glm::inverse(jacobianOf(from.turnRad)) * knots_[location.index + 1].omegaRadPerS;
  const auto leaving = slopeTerm(from.omegaRadPerS * location.lengthS, chord, s);
  const auto arriving = slopeTerm(lastRate * location.lengthS, chord, 1 - s);
  const glm::dvec3 turnRad = from.turnRad * easeInOut(s) + leaving.first - arriving.first;
  const glm::dvec3 rate = from.turnRad * (6 * s * (1 - s)) + leaving.second + arriving.second;
  return {fromRotationVector(turnRad) * from.rotation, jacobianOf(turnRad) * rate / location.lengthS};
}

Blend OrientationTrack::blended(BlendMethod method, double timeS) const {
  const Location location = locate(timeS);
  const Knot& from = knots_[location.index];
  if (location.lengthS == 0) return {{from.rotation}};
  const double s = location.linear ? location.fraction : easeInOut(location.fraction);
  const double sPerS =
      (location.linear ? 1 : 6 * location.fraction * (1 - location.fraction)) / location.lengthS;
  const double wholeRad = glm::length(from.turnRad);
  const glm::dvec3 axis = from.turnRad / wholeRad;
  const auto turned = [&](double angleRad, double rate, double girth) {
    return Blend{{glm::angleAxis(angleRad, axis) * from.rotation, axis * rate * sPerS}, axis, girth};
  };
  if (method == BlendMethod::LongWay) return turned(s * (wholeRad - 2 * kPi), wholeRad - 2 * kPi, 1);

  // Both lerps follow a chord of a circle, spanning the full angle for matrices and half for quaternions.
  const bool matrices = method == BlendMethod::MatrixLerp;
  const double halves = matrices ? 1 : 2;
  const std::complex<double> onChord = (1 - s) + s * std::polar(1.0, wholeRad / halves);
  const double rate = halves * std::sin(wholeRad / halves) / std::max(std::norm(onChord), 1e-12);
  return turned(halves * std::arg(onChord), rate, matrices ? std::abs(onChord) : 1);
}

}  // namespace ballrig

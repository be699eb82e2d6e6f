#include "scene/figures.h"

#include <cmath>

namespace ballrig {

std::vector<glm::dvec3> circle(const glm::dvec3& centre, const glm::dvec3& first, const glm::dvec3& second) {
  constexpr int kSegments = 64;
  std::vector<glm::dvec3> points;
  points.reserve(kSegments + 1);
  for (int i = 0; i < kSegments; ++i) {
    const double angleRad = 2 * kPi * i / kSegments;
    points.push_back(centre + std::cos(angleRad) * first + std::sin(angleRad) * second);
  }
  points.push_back(points.front());
  return points;
}

std::vector<glm::dvec3> arc(const glm::dvec3& centre, const glm::dvec3& axis, const glm::dvec3& spoke,
                            double angleRad) {
  const double shownRad = std::clamp(angleRad, -2 * kPi, 2 * kPi);
  const int pieces = 1 + static_cast<int>(std::abs(shownRad) * 10);
  std::vector<glm::dvec3> points;
  for (int i = 0; i <= pieces; ++i)
    points.push_back(centre + glm::angleAxis(shownRad * i / pieces, axis) * spoke);
  return points;
}

std::vector<glm::dvec3> rod(const glm::dvec3& from, const glm::dvec3& to) {
  constexpr int kPieces = 6;
  std::vector<glm::dvec3> points;
  for (int i = 0; i <= kPieces; ++i) points.push_back(glm::mix(from, to, static_cast<double>(i) / kPieces));
  return points;
}

Line tube(std::vector<glm::dvec3> points, const Colour& colour, double widthM) {
  return {.points = std::move(points), .colour = colour, .style = LineStyle::Tube, .widthM = widthM};
}

glm::dvec3 perpendicularTo(const glm::dvec3& axis) {
  return glm::normalize(glm::cross(axis, std::abs(axis.z) < 0.9 ? kUp : unitAxis(0)));
}

glm::dvec3 spokeFacing(const Sphere& body, const glm::dvec3& axis, const glm::dvec3& eye) {
  const glm::dvec3 facing = eye - body.centre - axis * glm::dot(axis, eye - body.centre);
  return glm::length(facing) > 1e-6 * body.radiusM ? glm::normalize(facing) : perpendicularTo(axis);
}

Line dotOnTop(const glm::dvec3& position, const Colour& colour, double widthPx) {
  return {.points = {position},
          .colour = colour,
          .widthPx = widthPx,
          .style = LineStyle::OnTop,
          .outlined = true};
}

Line arrowOnTop(std::vector<glm::dvec3> points, const Colour& colour, double widthPx) {
  return {.points = std::move(points),
          .colour = colour,
          .widthPx = widthPx,
          .style = LineStyle::OnTop,
          .arrowHead = true,
          .outlined = true};
}

void addLabel(Scene& scene, const glm::dvec3& position, const glm::dvec3& owner, Message text,
              const Colour& colour, std::string help) {
  scene.labels.push_back({position, owner, std::move(text), colour, false, std::move(help)});
}

void addArrow(Scene& scene, const glm::dvec3& from, const glm::dvec3& to, const Colour& colour, Message label,
              std::string help) {
  scene.lines.push_back(arrowOnTop({from, to}, colour));
  addLabel(scene, to, from, std::move(label), colour, std::move(help));
}

void addSilhouette(Scene& scene, const Sphere& sphere, const glm::dvec3& eye, const Colour& colour) {
  const double sine = sphere.radiusM / glm::distance(eye, sphere.centre);
  if (sine >= 1) return;
  const glm::dvec3 facing = glm::normalize(eye - sphere.centre);
  const glm::dvec3 across = perpendicularTo(facing) * sphere.radiusM * std::sqrt(1 - sine * sine);
  scene.lines.push_back(
      {circle(sphere.centre + facing * sphere.radiusM * sine, across, glm::cross(facing, across)), colour,
       1.5});
}

void addAxisAngle(Scene& scene, const Sphere& body, const AxisAngle& turn, const glm::dvec3& eye,
                  const Colour& colour) {
  const glm::dvec3 reach = turn.axis * body.radiusM;
  for (const double end : {-1.0, 1.0}) {
    scene.lines.push_back({.points = {body.centre + end * reach, body.centre + 1.9 * end * reach},
                           .colour = colour,
                           .widthPx = 5,
                           .outlined = true});
  }
  const glm::dvec3 middle = spokeFacing(body, turn.axis, eye);
  const glm::dvec3 start = glm::angleAxis(-turn.angleRad / 2, turn.axis) * middle * 1.2 * body.radiusM;
  scene.lines.push_back(arrowOnTop(arc(body.centre, turn.axis, start, turn.angleRad), colour));
}

}  // namespace ballrig

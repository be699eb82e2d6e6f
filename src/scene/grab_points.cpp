#include "scene/grab_points.h"

#include "math/round_numbers.h"
#include "scene/figures.h"

namespace ballrig {

namespace {

/// With more keys than this, no key dots are drawn. It also limits the number of segments in the path.
constexpr std::size_t kMostKeys = 400;
constexpr std::size_t kPiecesPerKey = 16;

Handle handleOf(const GrabPoint& point, const glm::dvec3& position, double radiusM) {
  const double step = roundStep(point.sizeM / 200);
  Handle handle{.parameter = point.key,
                .bounds = {position, radiusM},
                .constraint = ScreenConstraint{.step = step},
                .role = point.role};
  if (point.planar) handle.constraint = PlaneConstraint{.step = step};
  return handle;
}

}  // namespace

void addGrabPoint(Scene& scene, const GrabPoint& point, const std::string& highlighted) {
  const glm::dvec3 foot = point.position - scene.ground.normal * scene.ground.heightOf(point.position);
  const double ringM = 0.025 * point.sizeM;
  const Colour faint = faded(point.colour, 0.6F);
  scene.lines.push_back({.points = {point.position, foot}, .colour = faint, .widthPx = 1.5, .dashPx = 4});
  scene.lines.push_back({circle(foot, ringM * unitAxis(0), ringM * unitAxis(1)), faint, 1.5});
  scene.lines.push_back(dotOnTop(point.position, point.colour, highlighted == point.key ? 21.0 : 16.0));
  scene.handles.insert(scene.handles.begin(), handleOf(point, point.position, 0.05 * point.sizeM))
      ->highlight = point.key;
}

void addKeyedPath(Scene& scene, const GrabPoint& point, const Track& track, const Selection& selection) {
  const std::span<const Keyframe> keys = track.keys();
  if (keys.size() < 2) return;
  const glm::dvec3 kept(1, 1, point.planar ? 0 : 1);
  const std::size_t pieces = std::min(keys.size() - 1, kMostKeys / 4) * kPiecesPerKey;
  Line path{{}, faded(palette::kPath, 0.55F), 1.5};
  for (std::size_t i = 0; i <= pieces; ++i) {
    const double along = static_cast<double>(i * (keys.size() - 1)) / static_cast<double>(pieces);
    const std::size_t key = std::min(static_cast<std::size_t>(along), keys.size() - 2);
    path.points.push_back(kept * track.valueAt(glm::mix(keys[key].timeS, keys[key + 1].timeS,
                                                        along - static_cast<double>(key))));
  }
  scene.lines.push_back(std::move(path));
  if (keys.size() > kMostKeys) return;
  for (const Keyframe& key : keys) {
    const bool chosen = selection.contains({point.key, key.timeS});
    scene.lines.push_back({.points = {kept * key.value},
                           .colour = chosen ? palette::kAccent : palette::kPath,
                           .widthPx = chosen ? 11.0 : 7.0,
                           .editorOnly = true});
    scene.handles.push_back(handleOf(point, kept * key.value, 0));
    scene.handles.back().keyTimeS = key.timeS;
  }
}

void addGrabRing(Scene& scene, const GrabRing& ring, const std::string& highlighted) {
  const std::string part = ring.key + axisLetter(ring.hinge.component);
  const glm::dvec3 spoke = ring.bounds.radiusM * ring.hinge.spoke;
  const double widthPx = highlighted == part ? 6 : 3.5;
  Line line{.points = circle(ring.bounds.centre, spoke, glm::cross(ring.hinge.axis, spoke)),
            .colour = ring.colour,
            .widthPx = widthPx,
            .style = LineStyle::Tube,
            .editorOnly = true};
  scene.lines.push_back(line);
  line.points = {ring.bounds.centre + spoke};
  line.widthPx += 7;
  scene.lines.push_back(std::move(line));
  scene.handles.push_back({.parameter = ring.key,
                           .bounds = ring.bounds,
                           .constraint = ring.hinge,
                           .highlight = part,
                           .role = HandleRole::Setting});
}

}  // namespace ballrig

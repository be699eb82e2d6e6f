#include "scene/track_path.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "math/points.h"
#include "scene/figures.h"

namespace ballrig {

namespace {

/// More keys than this would merge into a smear, so only those nearest to the playhead are shown.
constexpr std::size_t kMostKeysShown = 200;
constexpr std::size_t kMostKeysWithHandles = 12;
constexpr std::size_t kMostTicks = 600;
constexpr std::size_t kFewPoints = 1500;
constexpr std::ptrdiff_t kFinePoints = 150;

}  // namespace

TrackPath::TrackPath(std::string parameter, Track track, const Colour& colour, std::size_t piecesPerKey)
    : parameter_(std::move(parameter)), track_(std::move(track)), colour_(colour) {
  const std::size_t curvePieces =
      std::clamp<std::size_t>(100'000 / (track_.keys().size() + 1), 1, piecesPerKey);
  for (const Keyframe& key : track_.keys()) {
    const Span span = track_.spanAt(key.timeS);
    const bool plain = span.holds() || key.interpolation == Interpolation::Linear;
    const std::size_t pieces = plain ? 1 : curvePieces;
    for (std::size_t i = 0; i < pieces; ++i) {
      const double fraction = static_cast<double>(i) / static_cast<double>(pieces);
      timesS_.push_back(i == 0 ? key.timeS : glm::mix(span.startS, span.endS, fraction));
      points_.push_back(span.curve.at(fraction));
    }
  }

  outlines_.push_back({0, std::vector<std::size_t>(points_.size())});
  std::iota(outlines_[0].indices.begin(), outlines_[0].indices.end(), 0);
  for (int level = 0; outlines_.back().indices.size() > kFewPoints; ++level) {
    const std::vector<std::size_t>& finer = outlines_.back().indices;
    const double gapM = std::ldexp(1e-5, level);
    Outline coarser{gapM, simplified(points_, finer, gapM)};
    // A level that removes few points is not worth its memory.
    if (4 * coarser.indices.size() < 3 * finer.size()) outlines_.push_back(std::move(coarser));
  }
}

void TrackPath::addLines(Scene& scene, double timeS, const Camera& camera) const {
  // Accurate to about a pixel near the playhead. The rest of a very long path uses the coarsest level.
  const auto fineEnough = [&](const Outline& outline) { return outline.gapM < camera.distanceM / 1500; };
  const std::vector<std::size_t>& fine =
      std::find_if(outlines_.rbegin(), outlines_.rend(), fineEnough)->indices;
  const std::vector<std::size_t>& sketch = outlines_.back().indices;
  const auto now =
      std::ranges::upper_bound(fine, timeS, {}, [&](std::size_t index) { return timesS_[index]; });
  const std::ptrdiff_t reach = outlines_.size() == 1 ? std::ssize(fine) : kFinePoints;
  const auto first = now - std::min(reach, now - fine.begin());
  const auto last = now + std::min(reach, fine.end() - now);

  Line whole{.points = {}, .colour = faded(colour_, 0.7F), .widthPx = 2, .dashPx = 11};
  Line gone{{}, colour_, 2};
  const auto add = [&](Line& line, auto from, auto to) {
    for (; from != to; ++from) line.points.push_back(points_[*from]);
  };
  add(whole, sketch.begin(), std::ranges::lower_bound(sketch, *first));
  add(whole, first, last);
  add(whole, std::ranges::upper_bound(sketch, *(last - 1)), sketch.end());
  add(gone, first, now);
  gone.points.push_back(track_.valueAt(timeS));
  // Draw the dashes under the whole path, not just the part ahead, so that they stay still as the ball moves.
  scene.lines.push_back(std::move(whole));
  scene.lines.push_back(std::move(gone));
}

void TrackPath::addSlopeHandles(Scene& scene, std::size_t index, const Camera& camera) const {
  const auto keys = track_.keys();
  const glm::dvec3& position = keys[index].value;
  const glm::dvec3 chord =
      keys[std::min(index + 1, keys.size() - 1)].value - keys[index == 0 ? 0 : index - 1].value;
  // Automatic slopes are zero where the path turns back, and a zero-length handle could not be grabbed.
  const double shortestM = camera.distanceM / 45;
  for (const SlopeSide side : {SlopeSide::In, SlopeSide::Out}) {
    const double handleOffsetS = track_.handleOffsetS(index, side);
    if (handleOffsetS == 0) continue;
    glm::dvec3 arm = track_.slope(index, side) * handleOffsetS;
    if (glm::length(arm) < 1e-9 * shortestM)
      arm = (glm::length(chord) > 0 ? chord : unitAxis(0)) * handleOffsetS * 1e-9;
    const glm::dvec3 tip = position + arm * std::max(1.0, shortestM / glm::length(arm));
    // Selecting a key moves the ball onto it, so slope handles are drawn and picked through the ball.
    scene.lines.push_back(
        {.points = {position, tip}, .colour = palette::kAccent, .style = LineStyle::OnTop, .outlined = true});
    scene.lines.push_back(dotOnTop(tip, palette::kAccent, 10));
    scene.handles.insert(scene.handles.begin(),
                         {parameter_, keys[index].timeS, {tip, shortestM / 3.5}, side});
  }
}

void TrackPath::addTicks(Scene& scene, double timeS, const Timing& timing) const {
  const std::size_t first = std::max(timing.frameAt(timeS), kMostTicks / 2) - kMostTicks / 2;
  Line ticks{.points = {}, .colour = colour_, .widthPx = 8, .style = LineStyle::Ticks, .editorOnly = true};
  for (std::size_t frame = first; frame <= std::min(first + kMostTicks, timing.lastFrame()); ++frame) {
    ticks.points.push_back(track_.valueAt(timing.timeOf(frame)));
  }
  scene.lines.push_back(std::move(ticks));
}

std::optional<double> TrackPath::timeNear(const Projection& projection, const glm::dvec2& pixel,
                                          double reachPx) const {
  std::optional<double> nearestS;
  for (std::size_t i = 1; i < points_.size(); ++i) {
    const auto from = projection.toPixel(points_[i - 1]);
    const auto to = projection.toPixel(points_[i]);
    if (!from || !to || *from == *to) continue;
    const double fraction = nearestFractionOfSegment({pixel, 0}, {*from, 0}, {*to, 0});
    const double gapPx = glm::distance(pixel, glm::mix(*from, *to, fraction));
    if (gapPx >= reachPx) continue;
    reachPx = gapPx;
    // Perspective makes the nearer part of a segment look longer.
    const double fromWeight = (1 - fraction) / projection.pixelM(points_[i - 1]);
    const double toWeight = fraction / projection.pixelM(points_[i]);
    nearestS = glm::mix(timesS_[i - 1], timesS_[i], toWeight / (fromWeight + toWeight));
  }
  return nearestS;
}

void TrackPath::addTo(Scene& scene, double timeS, const Selection& selection, const Camera& camera) const {
  if (points_.empty()) return;
  addLines(scene, timeS, camera);
  scene.paths.push_back(parameter_);

  const auto keys = track_.keys();
  const std::size_t count = std::min(keys.size(), kMostKeysShown);
  const std::size_t first =
      std::min(std::max(track_.countUpTo(timeS), count / 2) - count / 2, keys.size() - count);
  const bool crowded = count > 40;
  std::vector<std::size_t> selected;
  for (std::size_t i = first; i < first + count; ++i) {
    const Keyframe& key = keys[i];
    scene.lines.push_back({.points = {key.value},
                           .colour = colour_,
                           .widthPx = crowded ? 4.0 : 9.0,
                           .outlined = !crowded,
                           .editorOnly = true});
    scene.handles.push_back({parameter_, key.timeS, {key.value, 0}});
    if (selection.contains({parameter_, key.timeS})) selected.push_back(i);
  }
  for (const std::size_t i : selected) {
    scene.lines.push_back({{keys[i].value}, palette::kText, crowded ? 9.0 : 16.0});
    scene.lines.push_back({{keys[i].value}, palette::kSelected, crowded ? 6.0 : 11.0});
    if (selected.size() <= kMostKeysWithHandles) addSlopeHandles(scene, i, camera);
  }
}

}  // namespace ballrig

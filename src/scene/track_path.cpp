#include "scene/track_path.h"

#include <algorithm>

namespace ballrig {

namespace {

/// More keys than this would merge into a smear, so only those nearest to the playhead are shown.
constexpr std::size_t kMostKeysShown = 200;

}  // namespace

TrackPath::TrackPath(std::string parameter, Track track)
    : parameter_(std::move(parameter)), track_(std::move(track)) {
  const std::size_t curvePieces = std::clamp<std::size_t>(100'000 / (track_.keys().size() + 1), 1, 48);
  for (const Keyframe& key : track_.keys()) {
    const Span span = track_.spanAt(key.timeS);
    const bool plain = span.holds() || key.interpolation == Interpolation::Linear;
    const std::size_t pieces = plain ? 1 : curvePieces;
    for (std::size_t i = 0; i < pieces; ++i) {
      const double share = static_cast<double>(i) / static_cast<double>(pieces);
      timesS_.push_back(i == 0 ? key.timeS : glm::mix(span.startS, span.endS, share));
      points_.push_back(span.curve.at(share));
    }
  }
}

void TrackPath::addTo(Scene& scene, double timeS, const Selection& selection) const {
  if (points_.empty()) return;
  // The dashes run under the whole path, so that they stay still while the ball moves.
  scene.lines.push_back(
      {.points = points_, .colour = faded(palette::kPath, 0.7F), .widthPx = 2, .dashPx = 11});
  const auto gone = std::ranges::upper_bound(timesS_, timeS) - timesS_.begin();
  Line solid{{points_.begin(), points_.begin() + gone}, palette::kPath, 3};
  solid.points.push_back(track_.valueAt(timeS));
  scene.lines.push_back(std::move(solid));

  const auto keys = track_.keys();
  const std::size_t count = std::min(keys.size(), kMostKeysShown);
  const std::size_t first =
      std::min(std::max(track_.countUpTo(timeS), count / 2) - count / 2, keys.size() - count);
  const double dotPx = count > 40 ? 5 : 9;
  for (const Keyframe& key : keys.subspan(first, count)) {
    const bool selected = selection.contains({parameter_, key.timeS});
    scene.lines.push_back(
        {{key.value}, selected ? palette::kText : palette::kSky, dotPx + (selected ? 7 : 4)});
    scene.lines.push_back(
        {{key.value}, selected ? palette::kChosen : palette::kPath, selected ? dotPx + 2 : dotPx});
    scene.handles.push_back({parameter_, key.timeS, {key.value, 0}});
  }
}

}  // namespace ballrig

#include "lessons/source.h"

#include <algorithm>

#include "base/embedded.h"
#include "base/files.h"
#include "base/limits.h"
#include "base/strings.h"
#include "formats/track_file.h"
#include "lessons/catalogue.h"

namespace ballrig {

namespace {

std::string textOf(const Origin& origin) {
  if (!origin.preset.empty()) return std::string(embeddedFile("assets/presets/" + origin.preset + ".json"));
  if (origin.file.empty()) return "{}";
  std::error_code failure;
  if (!origin.file.has_extension() && !origin.file.has_parent_path() &&
      !std::filesystem::exists(origin.file, failure)) {
    throw InputError({"error.source", {nearestName(origin.name(), presetNames())}});
  }
  return readFile(origin.file);
}

/// A sixth of the path's size, as 1, 2 or 5 times a power of ten.
double radiusFitting(const Track& path) {
  Bounds bounds{path.valueAt(0), path.valueAt(0)};
  for (const Keyframe& key : path.keys())
    bounds = {glm::min(bounds.low, key.value), glm::max(bounds.high, key.value)};
  const double wantedM =
      std::clamp(glm::distance(bounds.low, bounds.high) / 6, limits::kMinRadiusM, limits::kMaxRadiusM);
  const double powerM = std::pow(10.0, std::floor(std::log10(wantedM) + 1e-9));
  for (const double multiple : {5, 2}) {
    if (wantedM >= multiple * powerM) return multiple * powerM;
  }
  return powerM;
}

/// A position track opens as a roll scene.
ImportReport importTrack(const std::filesystem::path& file, bool keepPosition, Document& document) {
  ImportedTrack track = parseTrack(readFile(file), document.number("fps"));
  if (!keepPosition) document = document.with("position", track.positionM);
  return {std::move(track.taken), std::move(track.warnings), "radius", radiusFitting(track.positionM)};
}

}  // namespace

bool Origin::isSceneFile() const {
  return !file.empty() && !isTrackFile(file);
}

Origin Origin::named(const std::string& source) {
  const auto presets = presetNames();
  if (std::ranges::find(presets, source) != presets.end()) return {.preset = source};
  return {.file = source};
}

Source loadSource(const Origin& origin, std::span<const Override> overrides, Assets& assets,
                  const std::stop_token& stop) {
  std::vector<const Schema*> schemas;
  for (const Lesson* lesson : lessons()) schemas.push_back(&lesson->schema);
  try {
    const bool isTrack = isTrackFile(origin.file);
    SceneFile scene =
        parseScene(isTrack ? "{}" : textOf(origin), origin.file.parent_path(), schemas, overrides);
    std::optional<ImportReport> report;
    if (isTrack)
      report = importTrack(origin.file, std::ranges::count(overrides, "position", &Override::key) > 0,
                           scene.document);
    return {origin, scene.view, lessonOf(scene.document).bake(scene.document, assets, stop), report};
  } catch (const InputError& error) {
    throw error.inFile(origin.name());
  }
}

}  // namespace ballrig

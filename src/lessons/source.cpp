#include "lessons/source.h"

#include <algorithm>

#include "base/embedded.h"
#include "base/files.h"
#include "base/strings.h"
#include "lessons/catalogue.h"

namespace ballrig {

namespace {

std::string textOf(const Origin& origin) {
  if (!origin.preset.empty()) return std::string(embeddedFile("assets/presets/" + origin.preset + ".json"));
  std::error_code failure;
  if (!origin.file.has_extension() && !origin.file.has_parent_path() &&
      !std::filesystem::exists(origin.file, failure)) {
    throw InputError({"error.source", {nearestName(origin.name(), presetNames())}});
  }
  return readFile(origin.file);
}

}  // namespace

Origin Origin::named(const std::string& source) {
  const auto presets = presetNames();
  if (std::ranges::find(presets, source) != presets.end()) return {.preset = source};
  return {.file = source};
}

Source loadSource(const Origin& origin, std::span<const Override> overrides, Assets& assets) {
  std::vector<const Schema*> schemas;
  for (const Lesson* lesson : lessons()) schemas.push_back(&lesson->schema);
  try {
    const SceneFile scene = parseScene(textOf(origin), origin.file.parent_path(), schemas, overrides);
    return {origin, scene.view, lessonOf(scene.document).bake(scene.document, assets, {})};
  } catch (const InputError& error) {
    throw error.inFile(origin.name());
  }
}

}  // namespace ballrig

#include "support/takes.h"

#include "importers/open.h"

namespace ballrig {

std::shared_ptr<const Take> presetTake(const std::string& name, const std::vector<Override>& overrides) {
  Assets assets;
  return loadSource(Origin::named(name), overrides, assets).take;
}

std::shared_ptr<const RollTake> bakedRoll(const Document& document) {
  Assets assets;
  return std::make_shared<const RollTake>(document, assets, Progress());
}

Scene paneOf(const Take& take, double timeS, Side side, std::initializer_list<const char*> overlays) {
  View view;
  for (const char* overlay : overlays) view.overlays[overlay] = true;
  view.camera = cameraFor(view, take, {});
  return take.at(timeS)->draw(side, view, {});
}

std::string wordsOf(const Scene& scene) {
  std::string words;
  for (const Note& note : scene.notes) words += english()(note.text) + '\n';
  for (const Label& label : scene.labels) words += english()(label.text) + '\n';
  return words;
}

}  // namespace ballrig

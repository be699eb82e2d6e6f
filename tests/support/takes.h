#pragma once

#include "formats/scenes/scene_file.h"
#include "lessons/roll/model/roll_take.h"

namespace ballrig {

std::shared_ptr<const Take> presetTake(const std::string& name, const std::vector<Override>& overrides = {});

std::shared_ptr<const RollTake> bakedRoll(const Document& document);

/// One pane at a time, with these overlays on as well as the usual ones, seen by a camera that frames the
/// take.
Scene paneOf(const Take& take, double timeS, Side side, std::initializer_list<const char*> overlays = {});

/// The pane's notes and labels in English, one to a line.
std::string wordsOf(const Scene& scene);

}  // namespace ballrig

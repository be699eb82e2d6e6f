#pragma once

#include <span>

#include "lessons/lesson.h"

namespace ballrig {

/// Every lesson, in course order. The first lesson's first preset is the opening scene.
std::span<const Lesson* const> lessons();

const Lesson& lessonOf(const Document& document);

std::vector<const Schema*> lessonSchemas();

std::vector<std::string> presetNames();

/// One page of the gallery. Each group's `id` is the whole id of its heading, and the first names the page.
using Shelf = std::vector<PresetGroup>;

/// A few scenes to start with, the two lessons that explain them, and then every other lesson.
std::vector<Shelf> shelves();

}  // namespace ballrig

#pragma once

#include <span>

#include "lessons/lesson.h"

namespace ballrig {

/// Every lesson, in course order. The first lesson's first preset is the opening scene.
std::span<const Lesson* const> lessons();

const Lesson& lessonOf(const Document& document);

std::vector<const Schema*> lessonSchemas();

std::vector<std::string> presetNames();

}  // namespace ballrig

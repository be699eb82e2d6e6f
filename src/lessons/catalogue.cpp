#include "lessons/catalogue.h"

#include <algorithm>
#include <array>

#include "lessons/gimbal/gimbal_lesson.h"
#include "lessons/ik/ik_lesson.h"
#include "lessons/mocap/mocap_lesson.h"
#include "lessons/morph/morph_lesson.h"
#include "lessons/particles/particles_lesson.h"
#include "lessons/pivot/pivot_lesson.h"
#include "lessons/quaternion/quaternion_lesson.h"
#include "lessons/roll/roll_lesson.h"
#include "lessons/skin/skin_lesson.h"
#include "lessons/spin/spin_lesson.h"

namespace ballrig {

std::span<const Lesson* const> lessons() {
  static const std::array all{
      &rollLesson(), &gimbalLesson(), &pivotLesson(), &spinLesson(),      &mocapLesson(),
      &ikLesson(),   &skinLesson(),   &morphLesson(), &particlesLesson(), &quaternionLesson(),
  };
  return all;
}

const Lesson& lessonOf(const Document& document) {
  return **std::ranges::find(lessons(), &document.schema(),
                             [](const Lesson* lesson) { return &lesson->schema; });
}

std::vector<const Schema*> lessonSchemas() {
  std::vector<const Schema*> schemas;
  for (const Lesson* lesson : lessons()) schemas.push_back(&lesson->schema);
  return schemas;
}

std::vector<std::string> presetNames() {
  std::vector<std::string> names;
  for (const Lesson* lesson : lessons()) std::ranges::move(lesson->allPresets(), std::back_inserter(names));
  return names;
}

std::vector<Shelf> shelves() {
  std::vector<const Lesson*> order{&gimbalLesson(), &quaternionLesson()};
  for (const Lesson* lesson : lessons()) {
    if (std::ranges::count(order, lesson) == 0) order.push_back(lesson);
  }
  std::vector<Shelf> all{{{"gallery.start",
                           {"opening", "one-axis", "diagonal", "corner", "closed-square", "growing-radius",
                            "hills", "billiards"}}}};
  for (const Lesson* lesson : order) {
    Shelf& shelf = all.emplace_back(Shelf{{"lesson." + lesson->schema.lesson, lesson->presets}});
    for (const PresetGroup& group : lesson->presetGroups)
      shelf.push_back({"presets." + group.id, group.presets});
  }
  return all;
}

}  // namespace ballrig

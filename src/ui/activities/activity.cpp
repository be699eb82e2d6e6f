#include "ui/activities/activity.h"

#include <algorithm>

#include "homework/exercise.h"
#include "ui/activities/exploring.h"
#include "ui/course/giving_class.h"
#include "ui/course/taking_class.h"
#include "ui/course/writing_class.h"
#include "ui/marking/marking_class.h"
#include "ui/rig/doing_exercise.h"

namespace ballrig {

ActivityLook Activity::look() {
  return {.title = sceneName(context_.editor.file.origin, context_.language),
          .withholdsAnswer = withholdsAnswer(context_.editor.document())};
}

Work* Activity::workToSave() {
  return &context_.activities.scene;
}

Work& Activity::workToUndo() {
  return context_.activities.scene;
}

bool Activity::runs() const {
  return &context_.activities.current() == this;
}

Activities::Activities(const ShellContext& context, const RenderPicture& renderPicture)
    : scene(context.editor), side(context.editor), works_{&scene} {
  auto giving = std::make_unique<GivingClass>(context, renderPicture);
  // The table. Each hides those after it, and the last is always wanted.
  all_.push_back(std::make_unique<WritingClass>(context, giving->guide()));
  all_.push_back(std::make_unique<TakingClass>(context, *giving));
  all_.push_back(std::move(giving));
  all_.push_back(std::make_unique<DoingExercise>(context));
  all_.push_back(std::make_unique<MarkingClass>(context));
  all_.push_back(std::make_unique<Exploring>(context));
  for (const auto& activity : all_) std::ranges::copy(activity->works(), std::back_inserter(works_));
}

Activity& Activities::current() const {
  return **std::ranges::find_if(all_, &Activity::wanted);
}

bool Activities::anyUnsaved() const {
  return std::ranges::any_of(works_, &Work::unsaved);
}

void Activities::leaveAll() const {
  for (const auto& activity : all_) activity->leave();
}

Opening Activities::opening(const Opened& opened) const {
  for (const auto& activity : all_) {
    if (std::optional<Opening> opening = activity->opening(opened)) return *opening;
  }
  throw std::logic_error("no activity opens this kind of file");
}

void Activities::takeDrop(const FilesDropped& dropped) const {
  for (const auto& activity : all_) {
    if (activity->takeDrop(dropped)) return;
  }
}

}  // namespace ballrig

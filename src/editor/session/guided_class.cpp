#include "editor/session/guided_class.h"

#include "course/class_file.h"
#include "course/step_loading.h"

namespace ballrig {

const std::shared_ptr<const Course>& GuidedClass::chosen() {
  if (!chosen_) chosen_ = std::make_shared<const Course>(builtInClass("class", editor_.assets()));
  return chosen_;
}

void GuidedClass::choose(std::shared_ptr<const Course> course) {
  leave();
  builtInChosen_ = !course;
  chosen_ = std::move(course);
}

void GuidedClass::revise(std::shared_ptr<const Course> course) {
  if (course == chosen_) return;
  if (course_ && course_ == chosen_) {
    if (index_ >= course->steps.size()) leave();
    if (index_ >= course->steps.size()) index_ = 0;
    course_ = course;
    captioned_ = {nullptr, ""};
    votes_.clear();
    studentsWork_.clear();
  }
  chosen_ = std::move(course);
}

void GuidedClass::keepStudentsWork() {
  if (running() && step().isExercise() && editor_.edits.history.unsaved())
    studentsWork_.insert_or_assign(index_, editor_.document());
}

void GuidedClass::start(std::shared_ptr<const Course> course, std::size_t step) {
  if (step >= course->steps.size()) throw InputError({"error.class_empty"});
  const ClassStep& target = course->steps[step];
  Source source = loadStep(*course, step, editor_.assets());
  keepStudentsWork();
  // Keep the teacher's camera between steps that show the same preset.
  if (running() && course == course_ && step != index_ && !target.view.camera && !this->step().view.camera &&
      !target.preset.empty() && target.preset == this->step().preset && target.part == this->step().part) {
    source.view.camera = editor_.view.camera;
    source.view.follow = editor_.view.follow;
  }
  if (course != course_) {
    votes_.clear();
    studentsWork_.clear();
  }
  course_ = std::move(course);
  index_ = step;
  if (!running()) setUserSceneAside();
  editor_.open(source);
  if (const auto work = studentsWork_.find(step); work != studentsWork_.end())
    editor_.edits.history.change(work->second);
  Playback& playback = editor_.playback;
  playback.loop = false;
  playback.reverse = false;
  playback.speed = target.speed;
  editor_.seek(target.atS);
  if (target.playToS) playback.playTo(*target.playToS);
}

void GuidedClass::startLesson(const std::string& lesson) {
  start(std::make_shared<const Course>(builtInClass(lesson, editor_.assets())));
}

void GuidedClass::setUserSceneAside() {
  editor_.edits.history.endGesture();
  editor_.playback.pause();
  editor_.tools.rowToDraw.clear();
  setAside_ = SetAside{static_cast<const Workspace&>(editor_), editor_.bake.take(), editor_.preview.trail()};
  editor_.tools = {};
}

void GuidedClass::leave() {
  keepStudentsWork();
  if (auto own = std::exchange(setAside_, std::nullopt))
    editor_.restore(std::move(own->workspace), own->take, own->trail);
}

void GuidedClass::next() {
  if (running()) return hasNext() ? goTo(index_ + 1) : void();
  const std::string& lesson = editor_.lesson().schema.lesson;
  if (builtInChosen_ && hasGuidedSteps(lesson)) return startLesson(lesson);
  start(chosen(), course_ == chosen() ? index_ : 0);
}

void GuidedClass::previous() {
  if (hasPrevious()) goTo(index_ - 1);
}

const std::string& GuidedClass::caption(const Language& language) {
  const std::pair wanted(editor_.bake.take(), language.code());
  if (std::exchange(captioned_, wanted) == wanted) return caption_;
  try {
    caption_ = captionOf(step(), *wanted.first, editor_.assets(), language);
  } catch (const InputError& error) {
    caption_ = language(editor_.edits.history.unsaved() ? Message{"class.changed"} : error.message());
  }
  return caption_;
}

}  // namespace ballrig

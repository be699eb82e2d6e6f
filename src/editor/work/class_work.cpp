#include "editor/work/class_work.h"

#include <algorithm>
#include <utility>

#include "course/class_file.h"
#include "course/step_loading.h"

namespace ballrig {

void ClassWork::open(std::shared_ptr<const Course> course, const Origin& origin) {
  origin_ = origin;
  shown_ = std::move(course);
  history_ = History(SharedCourse{shown_});
  watcher_(std::nullopt);
}

void ClassWork::change(const std::function<void(Course&)>& edit, const std::string& source) {
  Course next = *course();
  edit(next);
  if (next == *course()) return;
  if (std::exchange(lastSource_, source) != source || source.empty()) history_.endGesture();
  shown_ = std::make_shared<const Course>(std::move(next));
  history_.change({shown_});
}

void ClassWork::showPresent() {
  const std::shared_ptr<const Course> before = std::exchange(shown_, course());
  const auto altered = std::ranges::mismatch(shown_->steps, before->steps).in1;
  watcher_(static_cast<std::size_t>(altered - shown_->steps.begin()));
}

Path ClassWork::proposedFile(const Language& language) const {
  const Path file = origin_.file.empty() ? "class.json" : origin_.file;
  return origin_.imported ? file.parent() / (file.stem() + language("class.answers_ending")) : file;
}

std::vector<Path> ClassWork::inputs() const {
  if (!isOpen()) return {};
  std::vector<Path> inputs = inputsOf(*course(), assets_.files());
  if (origin_.imported) inputs.push_back(origin_.file);
  return inputs;
}

WorkVersion ClassWork::version(bool /*downloaded*/) {
  const SharedCourse present = history_.present();
  return {.check =
              [present, &assets = assets_](const Progress& progress) {
                checkedCaptions(*present.course, assets, english(), progress);
              },
          .format = [present](const SceneFolder& folder) { return formatClass(*present.course, folder); },
          .isPresent = [this, present] { return course() == present.course; },
          .markSaved = [this, present] { history_.markSaved(present); }};
}

Work::Reader ClassWork::reader() {
  return [this, &assets = assets_](const KeptText& kept, const Progress& progress) {
    // Its captions are not checked, since one may have been half typed.
    const auto read =
        std::make_shared<const Course>(parseClass({kept.folder / "class.json", kept.text}, assets, progress));
    return [this, read](const Origin& origin, bool unsaved) {
      open(read, origin);
      if (unsaved) history_.markUnsaved();
    };
  };
}

}  // namespace ballrig

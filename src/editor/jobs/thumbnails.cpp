#include "editor/jobs/thumbnails.h"

#include <utility>

#include "homework/exercise.h"
#include "importers/open.h"
#include "lessons/roll/roll_lesson.h"

namespace ballrig {

namespace {

/// The left pane, where the fault shows, once the scene is well under way.
PictureRequest thumbnailOf(const Source& source, const glm::ivec2& sizePx) {
  const Take& take = *source.take;
  PictureRequest picture{.snapshot = take.at(take.timing().snapped(0.62 * take.timing().endS())),
                         .view = source.view,
                         .sizePx = sizePx,
                         .words = false};
  picture.view.panes = Panes::Left;
  // Rolling scenes differ in their routes, which the rings would hide and dwarf.
  if (canBeRigged(take.document())) picture.view.overlays[std::string(kRingsOverlay.id)] = false;
  // The usual framing leaves room for words.
  picture.view.camera = cameraFor(picture.view, take, picture.snapshot->subject()).magnified(1.15);
  return picture;
}

}  // namespace

void Thumbnails::setLook(const glm::ivec2& sizePx, Theme theme) {
  if (std::exchange(look_, {sizePx, theme}) == std::pair(sizePx, theme)) return;
  images_.clear();
  task_ = {};
}

std::shared_ptr<const Image> Thumbnails::of(const std::string& preset) {
  if (task_ && task_.endsWithin({})) {
    try {
      images_[making_] = std::make_shared<const Image>(task_.take());
    } catch (const std::exception&) {
      images_[making_] = nullptr;  // The card still has its name, and opening it reports any fault.
    }
  }
  if (const auto found = images_.find(preset); found != images_.end()) return found->second;
  if (task_ || !renderPicture_) return nullptr;
  making_ = preset;
  task_ = tasks_.start([&assets = assets_, preset, sizePx = look_.first,
                        render = renderPicture_](const Progress& progress) {
    const PictureRequest picture = thumbnailOf(loadSource({.preset = preset}, {}, assets, progress), sizePx);
    Image image;
    progress.callOnMainThread([&] { image = render(picture); });
    return image;
  });
  return nullptr;
}

}  // namespace ballrig

#pragma once

#include <map>
#include <memory>
#include <string>

#include "base/tasks/task_runner.h"
#include "exports/export.h"
#include "lessons/assets.h"

namespace ballrig {

/// Pictures of the presets, each baked and drawn by a task when it is first asked for.
class Thumbnails {
 public:
  Thumbnails(Assets& assets, TaskRunner& tasks, RenderPicture renderPicture)
      : assets_(assets), tasks_(tasks), renderPicture_(std::move(renderPicture)) {}

  /// Forgets the pictures if they were made for another size or theme.
  void setLook(const glm::ivec2& sizePx, Theme theme);
  /// Null until it is ready, or if it cannot be drawn. One picture is made at a time, so ask every frame.
  std::shared_ptr<const Image> of(const std::string& preset);
  [[nodiscard]] bool busy() const { return static_cast<bool>(task_); }

 private:
  Assets& assets_;
  TaskRunner& tasks_;
  RenderPicture renderPicture_;
  std::pair<glm::ivec2, Theme> look_{};
  std::map<std::string, std::shared_ptr<const Image>> images_;
  std::string making_;
  Task<Image> task_;
};

}  // namespace ballrig

#pragma once

#include <functional>
#include <optional>
#include <span>

#include "render/floor_pass.h"
#include "scene/floor_marks.h"

namespace ballrig {

/// One pane's floor, with as much of its print as was the same in the frame before. A print is slow to shade,
/// and a ball that rolls on changes only its end.
class PrintedFloor {
 public:
  /// Draws those vertices of the print upside down, into the bound framebuffer.
  using Paint = std::function<void(std::span<const MarkVertex>)>;

  /// Returns the picture to show, which is `floor` itself until some of the print stays the same. `print` may
  /// be null.
  const CachedPicture& update(const CachedPicture& floor, const FloorLook& look, const FloorMarks* print,
                              const Paint& paint);
  /// How many of the print's first vertices that picture holds.
  [[nodiscard]] std::size_t painted() const { return painted_; }

 private:
  [[nodiscard]] std::size_t unchangedIn(const FloorLook& look, const FloorMarks& print) const;

  std::optional<FloorLook> look_;
  FloorMarks print_{};
  std::optional<CachedPicture> picture_;
  std::size_t painted_ = 0;
};

}  // namespace ballrig

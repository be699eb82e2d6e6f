#pragma once

#include <cstdint>
#include <vector>

#include "overlay/draw_data.h"

namespace ballrig {

/// Finds where ImGui's picture differs from the frame before, by a hash of the triangles over each tile.
class ChangedTiles {
 public:
  explicit ChangedTiles(const glm::ivec2& sizePx);

  /// The boxes do not overlap. The first call compares with an empty picture.
  std::vector<PixelBox> update(const ImDrawData& data);

 private:
  [[nodiscard]] std::size_t indexAt(int x, int y) const;
  [[nodiscard]] std::vector<std::uint64_t> hashesOf(const ImDrawData& data) const;

  glm::ivec2 tiles_;
  std::vector<std::uint64_t> hashes_;
};

}  // namespace ballrig

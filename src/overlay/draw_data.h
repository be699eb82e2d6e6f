#pragma once

#include <imgui.h>

#include <array>
#include <span>
#include <vector>

#include "roll/vectors.h"

// ImGui's triangles, in the pixels of the framebuffer.

namespace ballrig {

/// Whole pixels, counted from the top left corner. `high` is just outside.
struct PixelBox {
  glm::ivec2 low{0};
  glm::ivec2 high{0};

  [[nodiscard]] bool empty() const { return low.x >= high.x || low.y >= high.y; }
  [[nodiscard]] PixelBox operator&(const PixelBox& other) const {
    return {glm::max(low, other.low), glm::min(high, other.high)};
  }
  bool operator==(const PixelBox&) const = default;
};

struct ShownTriangle {
  std::array<ImDrawIdx, 3> indices;
  PixelBox bounds;  ///< The pixels that it can touch, once clipped.
};

glm::ivec2 framebufferSizeOf(const ImDrawData& data);
/// Leaves out those that are clipped away.
std::vector<ShownTriangle> trianglesOf(const ImDrawCmd& command, const ImDrawList& list,
                                       const ImDrawData& data);

/// While it lives, `data` draws only inside `boxes`, which must not overlap.
class CroppedDrawData {
 public:
  enum class Rows { Upright, UpsideDown };

  CroppedDrawData(ImDrawData& data, std::span<const PixelBox> boxes, Rows rows);
  CroppedDrawData(const CroppedDrawData&) = delete;
  CroppedDrawData& operator=(const CroppedDrawData&) = delete;
  ~CroppedDrawData() { swapWithData(); }

 private:
  struct Buffers {
    ImVector<ImDrawCmd> commands;
    ImVector<ImDrawIdx> indices;
    ImVector<ImDrawVert> vertices;
  };

  void swapWithData();

  ImDrawData& data_;
  // These hold the original's parts while `data_` is cropped.
  std::vector<Buffers> buffers_;
  ImVec2 displaySize_;
  ImVec2 density_{1, 1};
};

}  // namespace ballrig

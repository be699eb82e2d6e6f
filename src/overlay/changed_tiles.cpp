#include "overlay/changed_tiles.h"

#include <algorithm>
#include <functional>
#include <string_view>
#include <utility>

#include "overlay/imgui_versions.h"

namespace ballrig {

namespace {

constexpr int kTilePx = 32;

std::uint64_t hashOf(const ShownTriangle& triangle, const ImDrawVert* vertices) {
  const struct {
    std::array<ImDrawVert, 3> corners;
    PixelBox bounds;
  } whole{{vertices[triangle.indices[0]], vertices[triangle.indices[1]], vertices[triangle.indices[2]]},
          triangle.bounds};
  static_assert(sizeof whole == 3 * sizeof(ImDrawVert) + sizeof(PixelBox), "Padding would be hashed too.");
  return std::hash<std::string_view>()({reinterpret_cast<const char*>(&whole), sizeof whole});
}

/// Adds a run of tiles, as part of the box above it if that is as wide.
void addRun(std::vector<PixelBox>& boxes, const PixelBox& run) {
  const auto above = std::ranges::find_if(boxes, [&](const PixelBox& box) {
    return box.high.y == run.low.y && box.low.x == run.low.x && box.high.x == run.high.x;
  });
  if (above == boxes.end()) return boxes.push_back(run);
  above->high.y = run.high.y;
}

}  // namespace

ChangedTiles::ChangedTiles(const glm::ivec2& sizePx)
    : tiles_((sizePx + kTilePx - 1) / kTilePx), hashes_(indexAt(0, tiles_.y)) {}

std::size_t ChangedTiles::indexAt(int x, int y) const {
  const int index = y * tiles_.x + x;
  return static_cast<std::size_t>(index);
}

std::vector<std::uint64_t> ChangedTiles::hashesOf(const ImDrawData& data) const {
  constexpr std::uint64_t kOddMultiplier = 0x9E3779B97F4A7C15U;
  std::vector<std::uint64_t> hashes(hashes_.size());
  for (const ImDrawList* list : listsOf(data)) {
    for (const ImDrawCmd& command : list->CmdBuffer) {
      for (const ShownTriangle& triangle : trianglesOf(command, *list, data)) {
        const std::uint64_t hash = hashOf(triangle, list->VtxBuffer.Data + command.VtxOffset);
        const glm::ivec2 first = triangle.bounds.low / kTilePx;
        const glm::ivec2 last = glm::min((triangle.bounds.high - 1) / kTilePx, tiles_ - 1);
        for (int y = first.y; y <= last.y; ++y) {
          for (int x = first.x; x <= last.x; ++x)
            hashes[indexAt(x, y)] = hashes[indexAt(x, y)] * kOddMultiplier + hash;
        }
      }
    }
  }
  return hashes;
}

std::vector<PixelBox> ChangedTiles::update(const ImDrawData& data) {
  const std::vector<std::uint64_t> before = std::exchange(hashes_, hashesOf(data));
  std::vector<PixelBox> boxes;
  for (int y = 0; y < tiles_.y; ++y) {
    for (int x = 0; x < tiles_.x; ++x) {
      const int first = x;
      while (x < tiles_.x && hashes_[indexAt(x, y)] != before[indexAt(x, y)]) ++x;
      if (x > first) addRun(boxes, {glm::ivec2(first, y) * kTilePx, glm::ivec2(x, y + 1) * kTilePx});
    }
  }
  return boxes;
}

}  // namespace ballrig

#include "overlay/draw_data.h"

#include <algorithm>
#include <utility>

#include "overlay/canvas.h"
#include "overlay/imgui_versions.h"

namespace ballrig {

namespace {

glm::vec2 floatsOf(const ImVec2& value) {
  return {value.x, value.y};
}

/// From a vertex's position to pixels.
glm::vec2 pixelScaleOf(const ImDrawData& data) {
  return glm::vec2(framebufferSizeOf(data)) / floatsOf(data.DisplaySize);
}

/// The pixels that ImGui's OpenGL back end keeps. It rounds down the left, the bottom and the size.
PixelBox scissorOf(const ImDrawCmd& command, const ImDrawData& data) {
  const glm::ivec2 sizePx = framebufferSizeOf(data);
  const glm::vec2 low = glm::vec2(command.ClipRect.x, command.ClipRect.y) * floatsOf(data.FramebufferScale);
  const glm::vec2 high = glm::vec2(command.ClipRect.z, command.ClipRect.w) * floatsOf(data.FramebufferScale);
  const glm::ivec2 size(high - low);
  const int left = static_cast<int>(low.x);
  const int bottom = sizePx.y - static_cast<int>(static_cast<float>(sizePx.y) - high.y);
  return PixelBox{{left, bottom - size.y}, {left + size.x, bottom}} & PixelBox{{0, 0}, sizePx};
}

void appendTouching(ImVector<ImDrawIdx>& indices, std::span<const ShownTriangle> triangles,
                    const PixelBox& box) {
  for (const ShownTriangle& triangle : triangles) {
    if ((triangle.bounds & box).empty()) continue;
    for (const ImDrawIdx index : triangle.indices) indices.push_back(index);
  }
}

}  // namespace

glm::ivec2 framebufferSizeOf(const ImDrawData& data) {
  return floatsOf(data.DisplaySize) * floatsOf(data.FramebufferScale);
}

std::vector<ShownTriangle> trianglesOf(const ImDrawCmd& command, const ImDrawList& list,
                                       const ImDrawData& data) {
  const PixelBox scissor = scissorOf(command, data);
  const glm::vec2 scale = pixelScaleOf(data);
  const ImDrawVert* vertices = list.VtxBuffer.Data + command.VtxOffset;
  const std::span<const ImDrawIdx> indices(list.IdxBuffer.Data + command.IdxOffset, command.ElemCount);
  // A corner far off the screen would overflow an int.
  const auto pixelOf = [&](const glm::vec2& place) {
    return glm::ivec2(glm::min(glm::vec2(scissor.high), glm::max(glm::vec2(-1), place * scale)));
  };
  std::vector<ShownTriangle> triangles;
  triangles.reserve(indices.size() / 3);
  for (std::size_t i = 0; i + 2 < indices.size(); i += 3) {
    const glm::vec2 a = floatsOf(vertices[indices[i]].pos);
    const glm::vec2 b = floatsOf(vertices[indices[i + 1]].pos);
    const glm::vec2 c = floatsOf(vertices[indices[i + 2]].pos);
    const PixelBox bounds =
        scissor & PixelBox{pixelOf(glm::min(a, glm::min(b, c))), pixelOf(glm::max(a, glm::max(b, c))) + 1};
    if (!bounds.empty()) triangles.push_back({{indices[i], indices[i + 1], indices[i + 2]}, bounds});
  }
  return triangles;
}

CroppedDrawData::CroppedDrawData(ImDrawData& data, std::span<const PixelBox> boxes, Rows rows)
    : data_(data),
      buffers_(listsOf(data).size()),
      displaySize_(toImGui(glm::dvec2(framebufferSizeOf(data)))) {
  const glm::vec2 scale = pixelScaleOf(data);
  // The fill rule gives a pixel centre that is on a horizontal edge to one side. This bias keeps it on the
  // same side when y is flipped.
  const glm::vec2 nudgePx(0, rows == Rows::Upright ? 0 : 1.0F / 256);
  const auto placed = [&](const glm::vec2& pixel) {
    return ImVec2(pixel.x, rows == Rows::Upright ? pixel.y : displaySize_.y - pixel.y);
  };
  for (std::size_t i = 0; i < buffers_.size(); ++i) {
    const ImDrawList& list = *listsOf(data)[i];
    Buffers& cropped = buffers_[i];
    for (const ImDrawCmd& command : list.CmdBuffer) {
      const PixelBox scissor = scissorOf(command, data);
      if (std::ranges::all_of(boxes, [&](const PixelBox& box) { return (box & scissor).empty(); })) continue;
      const std::vector<ShownTriangle> triangles = trianglesOf(command, list, data);
      for (const PixelBox& box : boxes) {
        const ImVec2 from = placed((box & scissor).low);
        const ImVec2 to = placed((box & scissor).high);
        ImDrawCmd part = command;
        part.ClipRect = {from.x, std::min(from.y, to.y), to.x, std::max(from.y, to.y)};
        part.IdxOffset = static_cast<unsigned>(cropped.indices.Size);
        appendTouching(cropped.indices, triangles, box);
        part.ElemCount = static_cast<unsigned>(cropped.indices.Size) - part.IdxOffset;
        if (part.ElemCount > 0) cropped.commands.push_back(part);
      }
    }
    if (!cropped.commands.empty()) cropped.vertices = list.VtxBuffer;
    for (ImDrawVert& vertex : cropped.vertices) vertex.pos = placed(floatsOf(vertex.pos) * scale + nudgePx);
  }
  swapWithData();
}

void CroppedDrawData::swapWithData() {
  for (std::size_t i = 0; i < buffers_.size(); ++i) {
    ImDrawList& list = *listsOf(data_)[i];
    list.CmdBuffer.swap(buffers_[i].commands);
    list.IdxBuffer.swap(buffers_[i].indices);
    list.VtxBuffer.swap(buffers_[i].vertices);
  }
  std::swap(data_.DisplaySize, displaySize_);
  std::swap(data_.FramebufferScale, density_);
}

}  // namespace ballrig

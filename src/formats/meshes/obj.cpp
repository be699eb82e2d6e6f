#include "formats/meshes/obj.h"

#define TINYOBJLOADER_USE_DOUBLE

#include <fmt/format.h>
#include <tiny_obj_loader.h>
#include <cmath>

#include "base/files/encoding.h"
#include "base/files/lines.h"
#include "base/limits.h"
#include "base/strings.h"

namespace ballrig {

namespace {

void copyVertex(Lines& lines, std::string& plain) {
  plain += 'v';
  for (int axis = 0; axis < 3; ++axis) {
    const double coordinate = lines.number();
    if (std::abs(coordinate) > limits::kCoordinateM)
      throw lines.fault({"error.range", {coordinate, -limits::kCoordinateM, limits::kCoordinateM, ""}});
    fmt::format_to(std::back_inserter(plain), " {}", coordinate);
  }
}

void copyFace(Lines& lines, std::size_t vertices, std::string& plain,
              std::vector<std::uint32_t>& allCorners) {
  constexpr std::size_t kMostCorners = 255;
  plain += 'f';
  std::size_t corners = 0;
  for (std::string_view word = lines.word(); !word.empty(); word = lines.word(), ++corners) {
    const double index = lines.numberIn(word.substr(0, word.find('/')));
    if (index == 0 || index != std::round(index) || std::abs(index) > static_cast<double>(vertices))
      throw lines.fault({"error.obj_index", {excerpt(word), vertices}});
    fmt::format_to(std::back_inserter(plain), " {}", static_cast<long>(index));
    allCorners.push_back(
        static_cast<std::uint32_t>(index > 0 ? index - 1 : static_cast<double>(vertices) + index));
  }
  if (corners < 3 || corners > kMostCorners)
    throw lines.fault({"error.obj_corners", {corners, kMostCorners}});
}

/// A trailing backslash continues a line, unless it ends a comment, such as one that names a Windows folder.
/// The joined lines count as one in line numbers.
void joinContinuedLines(std::string& text) {
  for (std::size_t at = 0; (at = text.find_first_of("#\\", at)) != std::string::npos;) {
    const bool isComment = text[at] == '#';
    const std::size_t next = isComment ? text.find('\n', at) : text.find_first_not_of(" \r", at + 1);
    if (!isComment && next != std::string::npos && text[next] == '\n')
      text.replace(at, next + 1 - at, next + 1 - at, ' ');
    at = next;
  }
}

/// Keeps only the vertices and faces, validated: tinyobjloader reads a bad number as 0, and trusts any index.
std::string checkedGeometry(std::string text, std::vector<std::uint32_t>& corners) {
  joinContinuedLines(text);
  std::string plain;
  std::size_t vertices = 0;
  for (Lines lines(text, '#'); lines.next();) {
    const std::string_view kind = lines.word();
    if (kind == "v") {
      if (++vertices > limits::kMeshVertices) throw lines.fault({"error.obj_size", {limits::kMeshVertices}});
      copyVertex(lines, plain);
    }
    if (kind == "f") copyFace(lines, vertices, plain, corners);
    if (kind == "v" || kind == "f") plain += '\n';
  }
  return plain;
}

}  // namespace

Polyhedron parseObj(std::string_view bytes) {
  tinyobj::ObjReaderConfig config;
  config.vertex_color = false;
  tinyobj::ObjReader reader;
  Polyhedron solid;
  reader.ParseFromString(checkedGeometry(decodeWords(bytes), solid.corners), "", config);
  const std::vector<double>& numbers = reader.GetAttrib().vertices;
  for (std::size_t i = 0; i + 2 < numbers.size(); i += 3)
    solid.positions.emplace_back(numbers[i], -numbers[i + 2], numbers[i + 1]);
  for (const tinyobj::shape_t& shape : reader.GetShapes()) {
    const auto corner = [&](std::size_t i) {
      return static_cast<std::uint32_t>(shape.mesh.indices[i].vertex_index);
    };
    for (std::size_t i = 0; i + 2 < shape.mesh.indices.size(); i += 3)
      solid.faces.push_back({corner(i), corner(i + 1), corner(i + 2)});
  }
  if (solid.positions.empty()) throw InputError({"error.obj_empty"});
  if (solid.faces.size() > 4 * limits::kMeshVertices)
    throw InputError({"error.obj_size", {limits::kMeshVertices}});
  return solid;
}

}  // namespace ballrig

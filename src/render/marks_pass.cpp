#include "render/marks_pass.h"

#include <cstddef>

namespace ballrig {

MarksPass::MarksPass() {
  glBindVertexArray(vertices_.name());
  glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
  setAttribute(0, 3, sizeof(MarkVertex), offsetof(MarkVertex, offsetM));
  setAttribute(1, 4, sizeof(MarkVertex), offsetof(MarkVertex, across));
  setAttribute(2, 3, sizeof(MarkVertex), offsetof(MarkVertex, onBall));
  setAttribute(3, 3, sizeof(MarkVertex), offsetof(MarkVertex, smear));
}

void MarksPass::draw(const Projection& projection, const glm::dmat4& worldFromFloor, const FloorMarks& marks,
                     std::span<const MarkVertex> part, Rows rows) const {
  if (part.empty()) return;
  glBindVertexArray(vertices_.name());
  glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(part.size_bytes()), part.data(), GL_STREAM_DRAW);
  const Program& program = marks.ink ? print_ : skid_;
  program.use();
  program.set("viewFromFloor",
              glm::transpose(projection.camera().worldFromView()) * glm::dmat3(worldFromFloor));
  program.set("origin", projection.toView(worldFromFloor * glm::dvec4(marks.originM, 1)));
  program.set("focal",
              glm::dvec2(2, rows == Rows::Upright ? 2 : -2) * projection.focalPx() / projection.pane().size);
  program.set("nearM", projection.nearM());
  glEnable(GL_BLEND);
  glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(part.size()));
}

}  // namespace ballrig

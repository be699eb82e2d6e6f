#pragma once

#include <optional>
#include <vector>

#include "editor/session/editor.h"
#include "roll/euler.h"

namespace ballrig {

enum class RotationForm {
  Euler,       ///< x, y, z in degrees.
  Quaternion,  ///< w, x, y, z.
  AxisAngle,   ///< x, y, z, and degrees.
  Matrix,      ///< Row by row.
};

/// The current orientation in every RotationForm. Typing in any form writes to a track of Euler angles.
/// The form being edited keeps its numbers as typed: normalising after each entry would make it impossible to
/// enter them all.
class Converter {
 public:
  /// The order of the Euler form. If empty, the scene's order is used.
  std::optional<EulerOrder> order;

  /// Reads the Editor's orientation, and drops the typed numbers if something else has changed it.
  void follow(const Editor& editor, const std::string& parameter);
  [[nodiscard]] EulerOrder shownOrder() const { return order.value_or(sceneOrder_); }
  [[nodiscard]] std::vector<double> numbers(RotationForm form) const;
  /// The other numbers for the same orientation: the second Euler triple, or -q. Empty for the other forms.
  [[nodiscard]] std::vector<double> equivalent(RotationForm form) const;

  /// Sets one number. If the result is not a rotation, the scene is unchanged and remark() says why.
  void type(Editor& editor, RotationForm form, std::size_t index, double value);

  struct Remark {
    RotationForm form;
    Message text;
    bool fault = false;
  };
  [[nodiscard]] const std::optional<Remark>& remark() const { return remark_; }
  /// Whether the typed matrix is not a rotation, but has a nearest rotation.
  [[nodiscard]] bool canOrthonormalise() const;
  void orthonormalise(Editor& editor);

 private:
  struct TypedNumbers {
    RotationForm form;
    std::vector<double> numbers;
    std::string orderName;
  };

  std::optional<glm::dquat> read(const TypedNumbers& typed);
  void apply(Editor& editor, const glm::dquat& rotation, const glm::dvec3& nearDeg);

  std::string parameter_;
  EulerOrder sceneOrder_;
  glm::dvec3 sceneAnglesDeg_{0};
  glm::dquat rotation_ = kNoRotation;
  std::optional<TypedNumbers> typed_;
  std::optional<Remark> remark_;
};

}  // namespace ballrig

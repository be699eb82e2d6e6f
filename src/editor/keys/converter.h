#pragma once

#include <optional>
#include <vector>

#include "editor/session/editor.h"
#include "math/euler.h"

namespace ballrig {

enum class RotationForm {
  Euler,       ///< x, y, z in degrees.
  Quaternion,  ///< w, x, y, z.
  AxisAngle,   ///< x, y, z, and degrees.
  Matrix,      ///< Row by row.
};

/// The shown orientation in every form. Typing in one sets it, in a track of Euler angles.
///
/// The form that is being typed in keeps its numbers as they were typed. If they were normalised after each
/// one, there would be no way to type them all.
class Converter {
 public:
  /// For the Euler form. None for the scene's own.
  std::optional<EulerOrder> order;

  /// Takes the Editor's orientation, and drops what was typed if something else has changed that.
  void follow(const Editor& editor, const std::string& parameter);
  [[nodiscard]] EulerOrder shownOrder() const { return order.value_or(sceneOrder_); }
  [[nodiscard]] std::vector<double> numbers(RotationForm form) const;
  /// The same orientation spelt the other way: the second triple, or the negative. Empty for the other forms.
  [[nodiscard]] std::vector<double> equivalent(RotationForm form) const;

  /// Numbers that make no rotation change nothing, and leave a remark that says why.
  void type(Editor& editor, RotationForm form, std::size_t index, double value);

  struct Remark {
    RotationForm form;
    Message text;
    bool fault = false;
  };
  [[nodiscard]] const std::optional<Remark>& remark() const { return remark_; }
  /// Whether a typed matrix is no rotation, but has a nearest one.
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

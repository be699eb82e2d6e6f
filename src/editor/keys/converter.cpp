#include "editor/keys/converter.h"

#include "base/strings.h"
#include "editor/keys/keying.h"
#include "lessons/attitude.h"
#include "math/best_rotation.h"
#include "roll/rotation.h"

namespace ballrig {

namespace {

/// A quaternion or axis whose length is this close to 1 counts as unit length, and gets no warning.
constexpr double kUnitSlack = 1.5e-3;

glm::dmat3 matrixOf(const std::vector<double>& n) {
  return {n[0], n[3], n[6], n[1], n[4], n[7], n[2], n[5], n[8]};
}

std::vector<double> listOf(const glm::dvec3& v) {
  return {v.x, v.y, v.z};
}

Argument formatted(const std::vector<double>& values) {
  std::vector<std::string> texts;
  texts.reserve(values.size());
  for (const double value : values) texts.push_back(fixed(value, 3));
  return Numeral(listed(texts));
}

}  // namespace

void Converter::follow(const Editor& editor, const std::string& parameter) {
  parameter_ = parameter;
  sceneOrder_ = EulerOrder::named(editor.document()[common_keys::kEulerOrder]);
  sceneAnglesDeg_ = shownValue(editor, parameter);
  const glm::dquat shown = editor.snapshot().part<WithOrientation>()->orientation();
  const bool moved = !editor.bake.baking() && angleBetweenRad(shown, rotation_) > 1e-7;
  if (moved) rotation_ = shown;
  if (moved || (typed_ && typed_->orderName != shownOrder().name())) {
    typed_.reset();
    remark_.reset();
  }
}

std::vector<double> Converter::numbers(RotationForm form) const {
  if (typed_ && typed_->form == form) return typed_->numbers;
  const glm::dquat& q = rotation_;
  if (form == RotationForm::Quaternion) return {q.w, q.x, q.y, q.z};
  if (form == RotationForm::Matrix) return matrixReadout(glm::mat3_cast(q)).values;
  if (form == RotationForm::AxisAngle) {
    const AxisAngle turn = toAxisAngle(q);
    return {turn.axis.x, turn.axis.y, turn.axis.z, glm::degrees(turn.angleRad)};
  }
  const EulerOrder shown = shownOrder();
  if (shown.name() == sceneOrder_.name())
    return listOf(glm::degrees(nearestEuler(shown, q, glm::radians(sceneAnglesDeg_))));
  // Show the principal Euler angles, as other programs do.
  return listOf(glm::degrees(principalEuler(shown, q)));
}

std::vector<double> Converter::equivalent(RotationForm form) const {
  if (form == RotationForm::Quaternion) return {-rotation_.w, -rotation_.x, -rotation_.y, -rotation_.z};
  if (form != RotationForm::Euler) return {};
  const std::vector<double> first = numbers(form);
  return listOf(
      glm::degrees(secondEuler(shownOrder(), glm::radians(glm::dvec3(first[0], first[1], first[2])))));
}

std::optional<glm::dquat> Converter::read(const TypedNumbers& typed) {
  const std::vector<double>& n = typed.numbers;
  const auto refuse = [&](Message why) {
    remark_ = {typed.form, std::move(why), true};
    return std::nullopt;
  };
  if (typed.form == RotationForm::Euler)
    return fromEuler(shownOrder(), glm::radians(glm::dvec3(n[0], n[1], n[2])));
  if (typed.form == RotationForm::Matrix) {
    if (const auto fault = whyNotRotation(matrixOf(n)))
      return refuse({"converter.no_rotation", {Argument::nested(*fault)}});
    return nearestRotation(matrixOf(n));
  }
  const bool isQuaternion = typed.form == RotationForm::Quaternion;
  const double length = glm::length(glm::dvec4(n[0], n[1], n[2], isQuaternion ? n[3] : 0));
  if (length < 1e-100) return refuse({isQuaternion ? "converter.zero_quaternion" : "converter.zero_axis"});
  std::vector<double> unit(n.begin(), n.end() - (isQuaternion ? 0 : 1));
  for (double& value : unit) value /= length;
  if (std::abs(length - 1) > kUnitSlack)
    remark_ = {typed.form, {"converter.normalised", {fixed(length, 3), formatted(unit)}}};
  if (isQuaternion) return glm::dquat(unit[0], unit[1], unit[2], unit[3]);
  return glm::angleAxis(glm::radians(n[3]), glm::dvec3(unit[0], unit[1], unit[2]));
}

void Converter::apply(Editor& editor, const glm::dquat& rotation, const glm::dvec3& nearDeg) {
  const glm::dvec3 anglesDeg = glm::degrees(nearestEuler(sceneOrder_, rotation, glm::radians(nearDeg)));
  // Rounding would otherwise put 29.999999999999996 in the file.
  setValueNow(editor, parameter_, glm::round(anglesDeg * 1e9) / 1e9);
  rotation_ = rotation;
}

void Converter::type(Editor& editor, RotationForm form, std::size_t index, double value) {
  validate(editor.document().schema()[parameter_], Track({value, 0, 0}));
  TypedNumbers typed{form, numbers(form), shownOrder().name()};
  typed.numbers.at(index) = value;
  remark_.reset();
  const bool asTyped = form == RotationForm::Euler && typed.orderName == sceneOrder_.name();
  if (const auto rotation = read(typed))
    apply(editor, *rotation,
          asTyped ? glm::dvec3(typed.numbers[0], typed.numbers[1], typed.numbers[2]) : sceneAnglesDeg_);
  typed_ = std::move(typed);
}

bool Converter::canOrthonormalise() const {
  return remark_ && remark_->form == RotationForm::Matrix &&
         nearestRotation(matrixOf(numbers(RotationForm::Matrix)));
}

void Converter::orthonormalise(Editor& editor) {
  if (const auto nearest = nearestRotation(matrixOf(numbers(RotationForm::Matrix))))
    apply(editor, *nearest, sceneAnglesDeg_);
  typed_.reset();
  remark_.reset();
}

}  // namespace ballrig

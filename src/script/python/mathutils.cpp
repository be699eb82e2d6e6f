#include <algorithm>
#include <array>
#include <cmath>

#include "roll/euler.h"
#include "roll/rotation.h"
#include "script/python/errors.h"
#include "script/python/natives.h"
#include "script/python/operators.h"

// Each of these does what Blender's does, down to the sign of a quaternion.

namespace ballrig::script::python {

namespace {

using Call = const Arguments&;

glm::dvec3 unitOrZero(const glm::dvec3& vector) {
  return vector == glm::dvec3(0) ? vector : glm::normalize(vector);
}

glm::dquat aboutUnitAxis(const glm::dvec3& axis, double angleRad) {
  return axis == glm::dvec3(0) ? kNoRotation : glm::angleAxis(angleRad, axis);
}

/// An argument as a vector with as many components as the method's own.
glm::dvec3 vectorAt(Call in, std::size_t index) {
  return vectorOf(in[index], in.heap(), lengthOf(in[0], in.heap()));
}

Value likeOwn(Call in, const glm::dvec3& components) {
  return vectorSized(lengthOf(in[0], in.heap()), components);
}

glm::dquat quaternionAt(Call in, std::size_t index) {
  const Value sequence = in[index];
  if (const auto* quaternion = std::get_if<glm::dquat>(&sequence)) return *quaternion;
  if (ifNumber(sequence)) refuseTypeOf(sequence, "Quaternion");
  const std::size_t length = lengthOf(sequence, in.heap());
  if (length != 4) throw InputError({"error.python_length", {std::size_t{4}, length}});
  const auto at = [&](std::size_t place) {
    return floatOf(in.heap().plain(itemOf(sequence, place, in.heap())));
  };
  return {at(0), at(1), at(2), at(3)};
}

glm::dquat rotationAt(Call in, std::size_t index) {
  if (const auto rotation = ifRotation(in[index], in.heap())) return *rotation;
  refuseTypeOf(in[index], "Quaternion");
}

Value newVector(Call in) {
  if (in.size() == 0) return glm::dvec3(0);
  const std::size_t size = ifNumber(in[0]) ? 3 : std::max<std::size_t>(lengthOf(in[0], in.heap()), 2);
  if (size > 3) refuseAsLacking("Vector((x, y, z, w))");
  return vectorSized(size, vectorOf(in[0], in.heap(), size));
}

Value cross(Call in) {
  const glm::dvec3 product = glm::cross(vectorAt(in, 0), vectorAt(in, 1));
  return lengthOf(in[0], in.heap()) == 2 ? Value(product.z) : Value(product);
}

/// A flat vector takes the first two components of the other.
Value dot(Call in) {
  const bool isSolid = !ifNumber(in[1]) && lengthOf(in[1], in.heap()) == 3;
  return glm::dot(vectorAt(in, 0), isSolid ? vectorOf(in[1], in.heap()) : vectorAt(in, 1));
}

double angleBetweenVectors(const glm::dvec3& a, const glm::dvec3& b) {
  return std::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b));
}

Value angleTo(Call in) {
  if (vectorAt(in, 0) != glm::dvec3(0) && vectorAt(in, 1) != glm::dvec3(0))
    return angleBetweenVectors(vectorAt(in, 0), vectorAt(in, 1));
  if (in.size() < 3) refuseArgument("angle", "(0, 0, 0)");
  return in.given[2];
}

/// The shortest turn from one direction to the other.
Value turnBetween(Call in) {
  const glm::dvec3 from = unitOrZero(vectorOf(in[0], in.heap()));
  const glm::dvec3 to = unitOrZero(vectorOf(in[1], in.heap()));
  const glm::dvec3 axis = glm::cross(from, to);
  if (glm::length(axis) > 1e-7) return aboutUnitAxis(glm::normalize(axis), angleBetweenVectors(from, to));
  if (glm::dot(from, to) > 0) return kNoRotation;
  // Any axis square to `from` would do. Blender's is built on its largest component.
  const glm::dvec3 size = glm::abs(from);
  const int largest = size.x > size.y ? (size.x > size.z ? 0 : 2) : (size.y > size.z ? 1 : 2);
  glm::dvec3 square(from[largest]);
  square[largest] = -from[(largest + 1) % 3] - from[(largest + 2) % 3];
  return aboutUnitAxis(unitOrZero(square), kPi);
}

Value newQuaternion(Call in) {
  if (in.size() == 0) return kNoRotation;
  if (in.size() == 2 && ifNumber(in[0]))
    throw InputError(ifNumber(in[1]) ? Message{"error.python_number_axis"}
                                     : Message{"error.python_spelling",
                                               {"Quaternion(angle, axis)", "Quaternion(axis, angle)"}});
  if (in.size() == 2) return turnAbout(vectorOf(in[0], in.heap()), in.number(1));
  if (ifNumber(in[0]) || lengthOf(in[0], in.heap()) != 3) return quaternionAt(in, 0);
  const glm::dvec3 rotationRad = vectorOf(in[0], in.heap());
  return turnAbout(rotationRad, glm::length(rotationRad));
}

glm::dquat inverseOf(const glm::dquat& quaternion) {
  return glm::length(quaternion) == 0 ? quaternion : glm::inverse(quaternion);
}

Value rotateQuaternion(Call in) {
  const glm::dquat own = quaternionAt(in, 0);
  return in.become(glm::length(own) * withSignOf(rotationAt(in, 1) * normalised(own), kNoRotation));
}

/// Neither end need be of unit length, and it is the first that takes the other's sign.
Value slerp(Call in) {
  const glm::dquat to = quaternionAt(in, 1);
  const glm::dquat from = withSignOf(quaternionAt(in, 0), to);
  const double fraction = in.number(2);
  if (fraction < 0 || fraction > 1) refuseArgument("slerp", shortNumber(fraction));
  const double cosine = glm::dot(from, to);
  if (cosine >= 1 - 1e-4) return (1 - fraction) * from + fraction * to;
  const double arcRad = std::acos(cosine);
  return (std::sin((1 - fraction) * arcRad) * from + std::sin(fraction * arcRad) * to) / std::sin(arcRad);
}

/// Of the two sets of angles for a rotation, Blender takes the one with the smaller sum.
Euler eulerOf(const glm::dquat& rotation, std::array<char, 3> letters) {
  const EulerOrder order = EulerOrder::named({letters.data(), letters.size()});
  const glm::dvec3 first = principalEuler(order, rotation);
  const glm::dvec3 second = secondEuler(order, first);
  const auto sum = [](const glm::dvec3& anglesRad) { return glm::dot(glm::abs(anglesRad), glm::dvec3(1)); };
  return {sum(second) < sum(first) ? second : first, letters};
}

Euler eulerNear(const glm::dquat& rotation, const Euler& wanted) {
  return {nearestEuler(EulerOrder::named(wanted.orderName()), rotation, wanted.anglesRad), wanted.order};
}

std::array<char, 3> orderAt(Call in, std::size_t index) {
  return index < in.size() ? eulerOrderOf(in[index], in.runtime.program) : Euler().order;
}

Value toEuler(Call in) {
  if (in.size() < 3) return eulerOf(rotationAt(in, 0), orderAt(in, 1));
  if (typeOf(in[2]) != Type::Euler) refuseTypeOf(in[2], "Euler");
  return eulerNear(rotationAt(in, 0), {std::get<Euler>(in[2]).anglesRad, orderAt(in, 1)});
}

/// An axis by its letter.
glm::dvec3 axisAt(Call in, std::size_t index) {
  const std::string_view letter = stringOf(in[index], in.runtime.program);
  if (letter != "X" && letter != "Y" && letter != "Z")
    throw InputError({"error.python_axis", {textOf(in[index], in.runtime.program, in.heap())}});
  return unitAxis(letter[0] - 'X');
}

ArrayKind matrixKindAt(Call in, std::size_t index) {
  const std::int64_t size = wholeOf(in[index]);
  if (size == 2) refuseAsLacking("Matrix 2 × 2");
  if (size != 3 && size != 4) refuseArgument("Matrix", std::to_string(size));
  return size == 3 ? ArrayKind::Matrix3 : ArrayKind::Matrix4;
}

Value matrixOfRows(Call in) {
  if (in.size() == 0) return newMatrix(ArrayKind::Matrix4, glm::dmat3(1), in.heap());
  if (typeOf(in[0]) == Type::Matrix)
    return newMatrix(std::get<Array>(in[0]).kind, matrixOf(in[0], in.heap()), in.heap());
  const std::vector<Value> rows = itemsOf(in[0], in.runtime);
  if (rows.size() != 3) refuseAsLacking("Matrix(rows)");
  const auto row = [&](std::size_t i) { return vectorOf(in.heap().plain(rows[i]), in.heap()); };
  return newMatrix(ArrayKind::Matrix3, glm::transpose(glm::dmat3(row(0), row(1), row(2))), in.heap());
}

Value rotationMatrix(Call in) {
  const ArrayKind kind = matrixKindAt(in, 1);
  if (in.size() < 3) throw InputError({"error.python_arguments", {"Rotation(angle, 3, axis)", in.size()}});
  const glm::dvec3 axis = typeOf(in[2]) == Type::String ? axisAt(in, 2) : vectorOf(in[2], in.heap());
  return newMatrix(kind, glm::mat3_cast(turnAbout(axis, in.number(0))), in.heap());
}

glm::dmat3 ownMatrix(Call in) {
  return matrixOf(in[0], in.heap());
}

Value likeOwnMatrix(Call in, const glm::dmat3& matrix) {
  return newMatrix(std::get<Array>(in[0]).kind, matrix, in.heap());
}

Value invertedMatrix(Call in) {
  if (glm::determinant(ownMatrix(in)) == 0) refuseArgument("inverted", "Matrix");
  return likeOwnMatrix(in, glm::inverse(ownMatrix(in)));
}

}  // namespace

glm::dquat turnAbout(const glm::dvec3& axis, double angleRad) {
  return aboutUnitAxis(unitOrZero(axis), angleRad - 2 * kPi * std::floor(angleRad / (2 * kPi) + 0.5));
}

double angleOf(const glm::dquat& quaternion) {
  const glm::dquat unit = normalised(quaternion);
  return 2 * std::atan2(glm::length(glm::dvec3(unit.x, unit.y, unit.z)), unit.w);
}

glm::dvec3 axisOf(const glm::dquat& quaternion) {
  const glm::dquat unit = normalised(quaternion);
  const glm::dvec3 axis = unitOrZero({unit.x, unit.y, unit.z});
  return axis == glm::dvec3(0) ? unitAxis(1) : axis;
}

std::array<char, 3> eulerOrderOf(const Value& name, const Program& program) {
  const std::string& letters = stringOf(name, program);
  if (!std::ranges::is_permutation(letters, Euler().order))
    refuseArgument("Euler", textOf(name, program, Heap()));
  return {letters[0], letters[1], letters[2]};
}

std::span<const Native> mathutilsNatives() {
  constexpr Type kModule = Type::Mathutils;
  constexpr Type kVector = Type::Vector;
  constexpr Type kQuaternion = Type::Quaternion;
  constexpr Type kEuler = Type::Euler;
  constexpr Type kMatrix = Type::Matrix;
  constexpr auto kCopy = [](Call in) { return in[0]; };
  constexpr auto kLength = [](Call in) -> Value { return glm::length(vectorAt(in, 0)); };
  constexpr auto kNegate = [](Call in) { return in.become(negated(in[0], in.runtime)); };
  constexpr auto kToQuaternion = [](Call in) -> Value { return rotationAt(in, 0); };
  // clang-format off
  static constexpr std::array kAll{
      Native{kModule, "Vector((x, y, z))", 0, 1, newVector},
      Native{kVector, "length", 0, 0, kLength},
      Native{kVector, "magnitude", 0, 0, kLength},
      Native{kVector, "length_squared", 0, 0, [](Call in) -> Value { return glm::dot(vectorAt(in, 0), vectorAt(in, 0)); }},
      Native{kVector, "cross(other)", 1, 1, cross},
      Native{kVector, "dot(other)", 1, 1, dot},
      Native{kVector, "normalize()", 0, 0, [](Call in) { return in.become(likeOwn(in, unitOrZero(vectorAt(in, 0)))); }},
      Native{kVector, "normalized()", 0, 0, [](Call in) { return likeOwn(in, unitOrZero(vectorAt(in, 0))); }},
      Native{kVector, "copy()", 0, 0, kCopy},
      Native{kVector, "negate()", 0, 0, kNegate},
      Native{kVector, "zero()", 0, 0, [](Call in) { return in.become(likeOwn(in, glm::dvec3(0))); }},
      Native{kVector, "to_2d()", 0, 0, [](Call in) { return vectorSized(2, vectorAt(in, 0)); }},
      Native{kVector, "to_3d()", 0, 0, [](Call in) { return vectorSized(3, vectorAt(in, 0)); }},
      Native{kVector, "angle(other, fallback)", 1, 2, angleTo},
      Native{kVector, "lerp(other, fraction)", 2, 2, [](Call in) { return likeOwn(in, glm::mix(vectorAt(in, 0), vectorAt(in, 1), in.number(2))); }},
      Native{kVector, "project(other)", 1, 1, [](Call in) { const glm::dvec3 unit = glm::normalize(vectorAt(in, 1)); return likeOwn(in, glm::dot(vectorAt(in, 0), unit) * unit); }},
      Native{kVector, "rotate(turn)", 1, 1, [](Call in) { return in.become(rotationAt(in, 1) * vectorOf(in[0], in.heap())); }},
      Native{kVector, "rotation_difference(other)", 1, 1, turnBetween},

      Native{kModule, "Quaternion(axis, angle); Quaternion((w, x, y, z))", 0, 2, newQuaternion},
      Native{kQuaternion, "axis", 0, 0, [](Call in) -> Value { return axisOf(quaternionAt(in, 0)); }},
      Native{kQuaternion, "angle", 0, 0, [](Call in) -> Value { return angleOf(quaternionAt(in, 0)); }},
      Native{kQuaternion, "magnitude", 0, 0, [](Call in) -> Value { return glm::length(quaternionAt(in, 0)); }},
      Native{kQuaternion, "invert()", 0, 0, [](Call in) { return in.become(inverseOf(quaternionAt(in, 0))); }},
      Native{kQuaternion, "inverted()", 0, 0, [](Call in) -> Value { return inverseOf(quaternionAt(in, 0)); }},
      Native{kQuaternion, "conjugate()", 0, 0, [](Call in) { return in.become(glm::conjugate(quaternionAt(in, 0))); }},
      Native{kQuaternion, "conjugated()", 0, 0, [](Call in) -> Value { return glm::conjugate(quaternionAt(in, 0)); }},
      Native{kQuaternion, "normalize()", 0, 0, [](Call in) { return in.become(rotationAt(in, 0)); }},
      Native{kQuaternion, "normalized()", 0, 0, kToQuaternion},
      Native{kQuaternion, "identity()", 0, 0, [](Call in) { return in.become(kNoRotation); }},
      Native{kQuaternion, "negate()", 0, 0, kNegate},
      Native{kQuaternion, "copy()", 0, 0, kCopy},
      Native{kQuaternion, "cross(other)", 1, 1, [](Call in) -> Value { return quaternionAt(in, 0) * quaternionAt(in, 1); }},
      Native{kQuaternion, "dot(other)", 1, 1, [](Call in) -> Value { return glm::dot(quaternionAt(in, 0), quaternionAt(in, 1)); }},
      Native{kQuaternion, "rotate(turn)", 1, 1, rotateQuaternion},
      Native{kQuaternion, "rotation_difference(other)", 1, 1, [](Call in) -> Value { return glm::inverse(quaternionAt(in, 0)) * quaternionAt(in, 1); }},
      Native{kQuaternion, "slerp(other, fraction)", 2, 2, slerp},
      Native{kQuaternion, "to_axis_angle()", 0, 0, [](Call in) -> Value { const glm::dquat own = quaternionAt(in, 0); return in.heap().newArray(std::array<Value, 2>{axisOf(own), angleOf(own)}, ArrayKind::Tuple); }},
      Native{kQuaternion, "to_exponential_map()", 0, 0, [](Call in) -> Value { const glm::dquat own = quaternionAt(in, 0); return axisOf(own) * angleOf(own); }},
      Native{kQuaternion, "to_euler(order)", 0, 2, toEuler},
      Native{kQuaternion, "to_matrix()", 0, 0, [](Call in) { return newMatrix(ArrayKind::Matrix3, glm::mat3_cast(quaternionAt(in, 0)), in.heap()); }},

      Native{kModule, "Euler((x, y, z), order)", 0, 2, [](Call in) -> Value { return Euler{in.size() > 0 ? vectorOf(in[0], in.heap()) : glm::dvec3(0), orderAt(in, 1)}; }},
      Native{kEuler, "order", 0, 0, [](Call in) -> Value { return String{static_cast<std::size_t>(std::ranges::find(in.runtime.program.strings, std::get<Euler>(in[0]).orderName(), &StringLiteral::text) - in.runtime.program.strings.begin())}; }},
      Native{kEuler, "copy()", 0, 0, kCopy},
      Native{kEuler, "zero()", 0, 0, [](Call in) { return in.become(Euler{glm::dvec3(0), std::get<Euler>(in[0]).order}); }},
      Native{kEuler, "rotate(turn)", 1, 1, [](Call in) { return in.become(eulerNear(rotationAt(in, 1) * rotationAt(in, 0), std::get<Euler>(in[0]))); }},
      Native{kEuler, "rotate_axis(axis, angle)", 2, 2, [](Call in) { return in.become(eulerOf(rotationAt(in, 0) * turnAbout(axisAt(in, 1), in.number(2)), std::get<Euler>(in[0]).order)); }},
      Native{kEuler, "to_quaternion()", 0, 0, kToQuaternion},
      Native{kEuler, "to_matrix()", 0, 0, [](Call in) { return newMatrix(ArrayKind::Matrix3, glm::mat3_cast(rotationAt(in, 0)), in.heap()); }},

      Native{kModule, "Matrix(rows)", 0, 1, matrixOfRows},
      Native{kMatrix, "Rotation(angle, 3, axis)", 2, 3, rotationMatrix},
      Native{kMatrix, "Identity(3)", 1, 1, [](Call in) { return newMatrix(matrixKindAt(in, 0), glm::dmat3(1), in.heap()); }},
      Native{kMatrix, "copy()", 0, 0, matrixOfRows},
      Native{kMatrix, "inverted()", 0, 0, invertedMatrix},
      Native{kMatrix, "transposed()", 0, 0, [](Call in) { return likeOwnMatrix(in, glm::transpose(ownMatrix(in))); }},
      Native{kMatrix, "to_3x3()", 0, 0, [](Call in) { return newMatrix(ArrayKind::Matrix3, ownMatrix(in), in.heap()); }},
      Native{kMatrix, "to_4x4()", 0, 0, [](Call in) { return newMatrix(ArrayKind::Matrix4, ownMatrix(in), in.heap()); }},
      Native{kMatrix, "to_euler(order)", 0, 2, toEuler},
      Native{kMatrix, "to_quaternion()", 0, 0, kToQuaternion}};
  // clang-format on
  return kAll;
}

}  // namespace ballrig::script::python

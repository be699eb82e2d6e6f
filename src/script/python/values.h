#pragma once

#include <optional>
#include <string>
#include <vector>

#include "script/heap.h"
#include "script/program.h"

// What Python makes of the machine's values. A Vector is a dvec2 or a dvec3, and a Quaternion a dquat in our
// convention. Unless it says otherwise, a function here takes plain values, and throws InputError for one of
// the wrong type.

namespace ballrig::script::python {

enum class Type : std::uint8_t {
  // clang-format off
  None, Bool, Int, Float, String, List, Tuple, Range, Function, Ball, Vector, Quaternion, Euler, Matrix,
  Math, Mathutils, BuiltIns  // The modules.
  // clang-format on
};
constexpr std::size_t kTypes = static_cast<std::size_t>(Type::BuiltIns) + 1;

/// What an operation may reach besides its operands.
struct Runtime {
  const Program& program;
  Heap& heap;
  std::size_t& steps;  ///< An operation on a long list adds its length.
};

Type typeOf(const Value& value);
std::string_view nameOf(Type type);
/// Short, and as the value would be typed. `given` may be Shared, and is inside `depth` sequences.
std::string textOf(const Value& given, const Program& program, const Heap& heap, int depth = 0);
[[noreturn]] void refuseTypeOf(const Value& value, std::string_view wanted);

bool isTrue(const Value& value, const Runtime& runtime);
/// An int or a bool.
std::optional<std::int64_t> ifWhole(const Value& value);
std::optional<double> ifNumber(const Value& value);
std::int64_t wholeOf(const Value& value);
double floatOf(const Value& value);
/// An int of a whole number. One that 64 bits cannot hold is refused.
Value intOf(double whole);
/// Refuses a string that was worked out.
const std::string& stringOf(const Value& value, const Program& program);

/// Of a list, a tuple, a range, or a type of mathutils.
std::size_t lengthOf(const Value& sequence, const Heap& heap);
/// `place` is within its length. The item may be Shared.
Value itemOf(const Value& sequence, std::size_t place, const Heap& heap);
std::vector<Value> itemsOf(const Value& sequence, const Runtime& runtime);
/// The place of a Python index, which may count from the end.
std::size_t placeOf(const Value& index, std::size_t length);
/// Of a Vector, a Quaternion (w first) or an Euler. `place` is within its length.
double& componentOf(Value& value, std::size_t place);

/// Of any sequence of `size` numbers, which is 2 or 3. Any number past those is 0.
glm::dvec3 vectorOf(const Value& sequence, const Heap& heap, std::size_t size = 3);
Value vectorSized(std::size_t size, const glm::dvec3& components);
/// A 4 × 4 Matrix has no translation here, so only this part of it is kept.
glm::dmat3 matrixOf(const Value& matrix, const Heap& heap);
Value newMatrix(ArrayKind kind, const glm::dmat3& matrix, Heap& heap);
void setMatrix(const Value& matrix, const glm::dmat3& to, Heap& heap);

/// As Blender does it: a zero one becomes a half turn about X.
glm::dquat normalised(const glm::dquat& quaternion);
/// The unit quaternion of a Quaternion, an Euler or a Matrix.
std::optional<glm::dquat> ifRotation(const Value& value, const Heap& heap);

}  // namespace ballrig::script::python

#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "base/text.h"
#include "roll/vectors.h"

/// An interpreter for the parts of Python and MAXScript that rotation scripts use. It depends on no lesson
/// and no UI.
namespace ballrig::script {

struct Time {
  double frames;
  bool operator==(const Time&) const = default;
};

struct AngleAxis {
  double angleDeg;
  glm::dvec3 axis;
  bool operator==(const AngleAxis&) const = default;
};

struct EulerAngles {
  glm::dvec3 anglesDeg;
  bool operator==(const EulerAngles&) const = default;
};

/// `Unsettled` is an object that the script was not seen to read.
enum class SceneObject { Ball, Floor, Unsettled };

/// An object's matrix. The floor's is the identity. Of the ball's, only the position is known.
struct Transform {
  SceneObject owner;
  glm::dvec3 position;
  bool operator==(const Transform&) const = default;
};

struct Interval {
  Time start;
  Time end;
  bool operator==(const Interval&) const = default;
};

struct String {
  /// Into Program::strings. A string that was worked out has none, and can only be printed.
  std::optional<std::size_t> index;
  bool operator==(const String&) const = default;
};

/// What Python keeps in an array. A ball has its location, radius and frame, and a matrix three rows.
enum class ArrayKind : std::uint8_t { List, Tuple, Ball, Matrix3, Matrix4 };

/// In the Heap.
struct Array {
  std::size_t index;
  ArrayKind kind = ArrayKind::List;
  bool operator==(const Array&) const = default;
};

/// A point or a rotation in the Heap. Only the machine sees one: operations get Heap::plain().
struct Shared {
  std::size_t cell;
  bool operator==(const Shared&) const = default;
};

/// In a variable that has not been assigned at this frame. Reading it is an error.
struct Unset {
  bool operator==(const Unset&) const = default;
};

/// An index into Program::functions, or into the grammar's own table of functions.
struct FunctionRef {
  std::size_t index;
  bool builtIn;
  bool operator==(const FunctionRef&) const = default;
};

namespace python {

enum class Type : std::uint8_t;

struct Euler {
  glm::dvec3 anglesRad{};
  std::array<char, 3> order{'X', 'Y', 'Z'};

  [[nodiscard]] std::string_view orderName() const { return {order.data(), order.size()}; }
  bool operator==(const Euler&) const = default;
};

struct Range {
  std::int64_t first;
  std::int64_t step;
  std::size_t length;
  bool operator==(const Range&) const = default;
};

struct Module {
  Type type;
  bool operator==(const Module&) const = default;
};

}  // namespace python

/// std::monostate is `undefined` or `None`. In MAXScript a quaternion is as 3ds Max stores it: it turns an
/// object by its conjugate.
using Value = std::variant<std::monostate, bool, std::int64_t, double, Time, glm::dvec3, glm::dquat,
                           AngleAxis, EulerAngles, SceneObject, String, FunctionRef, glm::dvec2, Transform,
                           Interval, Array, Shared, Unset, python::Euler, python::Range, python::Module>;

/// Converts between seconds, ticks and frames.
struct Clock {
  static constexpr double kTicksPerS = 4800;

  double fps = 30;
  double lastFrame = 0;

  /// Rounds to a whole tick, so that stepping back by 0.1f reaches the same times from every frame. Where a
  /// frame is not a whole number of ticks, they are stretched to fit.
  [[nodiscard]] Time timeOf(double frames) const;
  [[nodiscard]] double ticksOf(const Time& time) const { return time.frames * kTicksPerS / fps; }
};

/// With at most three decimals.
std::string shortNumber(double value);

/// The type's name in 3ds Max.
std::string typeName(const Value& value);
/// Short, and as the value would be typed.
std::string toText(const Value& value);

[[noreturn]] void refuseType(const Value& value, const char* wanted);
/// Throws a Fault if `culprit` is `undefined`, which no operation takes, and otherwise InputError.
[[noreturn]] void refuseValue(const Value& culprit, const Message& message);

// These throw InputError for a value of another type.
/// A time gives its frames.
double numberOf(const Value& value);
const glm::dvec3& pointOf(const Value& value);
bool truthOf(const Value& value);
/// A plain number counts frames.
double framesOf(const Value& value);
/// Also converts an angleAxis or eulerAngles.
glm::dquat quatOf(const Value& value);

bool isNumber(const Value& value);
bool isTimeOrNumber(const Value& value);
bool isRotation(const Value& value);
/// A point or a rotation.
bool hasComponents(const Value& value);
/// An integer, or a float if it is too large to be one.
Value wholeNumber(double value);
AngleAxis angleAxisOf(const glm::dquat& quat);

}  // namespace ballrig::script

#include "script/python/values.h"

#include <array>
#include <cmath>

#include <fmt/format.h>

#include "base/limits.h"
#include "base/strings.h"
#include "roll/euler.h"
#include "roll/rotation.h"
#include "script/python/errors.h"

namespace ballrig::script::python {

namespace {

/// The first few items, in brackets.
std::string itemsText(const Value& sequence, const Program& program, const Heap& heap, int depth) {
  constexpr std::size_t kMostItems = 4;
  const std::size_t length = lengthOf(sequence, heap);
  const std::size_t shown = depth < 2 ? std::min(length, kMostItems) : 0;
  std::vector<std::string> texts(shown);
  for (std::size_t i = 0; i < shown; ++i)
    texts[i] = textOf(itemOf(sequence, i, heap), program, heap, depth + 1);
  if (shown < length) texts.emplace_back("…");
  return typeOf(sequence) == Type::List ? fmt::format("[{}]", listed(texts))
                                        : fmt::format("({})", listed(texts));
}

}  // namespace

Type typeOf(const Value& value) {
  if (std::holds_alternative<double>(value)) return Type::Float;
  if (std::holds_alternative<glm::dvec3>(value) || std::holds_alternative<glm::dvec2>(value))
    return Type::Vector;
  if (const auto* array = std::get_if<Array>(&value)) {
    constexpr std::array kOfKinds{Type::List, Type::Tuple, Type::Ball, Type::Matrix, Type::Matrix};
    return kOfKinds[static_cast<std::size_t>(array->kind)];
  }
  if (std::holds_alternative<glm::dquat>(value)) return Type::Quaternion;
  if (std::holds_alternative<std::int64_t>(value)) return Type::Int;
  if (std::holds_alternative<bool>(value)) return Type::Bool;
  if (std::holds_alternative<FunctionRef>(value)) return Type::Function;
  if (const auto* module = std::get_if<Module>(&value)) return module->type;
  if (std::holds_alternative<Euler>(value)) return Type::Euler;
  if (std::holds_alternative<Range>(value)) return Type::Range;
  return std::holds_alternative<String>(value) ? Type::String : Type::None;
}

std::string_view nameOf(Type type) {
  constexpr std::array<std::string_view, kTypes> kNames{
      "None", "bool",   "int",        "float", "str",    "list", "tuple",     "range",   "function",
      "ball", "Vector", "Quaternion", "Euler", "Matrix", "math", "mathutils", "builtins"};
  return kNames.at(static_cast<std::size_t>(type));
}

std::string textOf(const Value& given, const Program& program, const Heap& heap, int depth) {
  const Value& value = heap.plain(given);
  switch (const Type type = typeOf(value)) {
    case Type::Bool:
      return std::get<bool>(value) ? "True" : "False";
    case Type::Int:
    case Type::Float:
      return shortNumber(floatOf(value));
    case Type::String:
      return std::get<String>(value).index ? fmt::format("'{}'", excerpt(stringOf(value, program))) : "'…'";
    case Type::List:
    case Type::Tuple:
    case Type::Range:
    case Type::Vector:
      return itemsText(value, program, heap, depth);
    case Type::Quaternion:
    case Type::Euler:
      return std::string(nameOf(type)).append(itemsText(value, program, heap, depth));
    default:
      return std::string(nameOf(type));
  }
}

void refuseTypeOf(const Value& value, std::string_view wanted) {
  if (typeOf(value) == Type::None) throw InputError({"error.python_none"});
  throw InputError({"error.script_type", {wanted, nameOf(typeOf(value))}});
}

bool isTrue(const Value& value, const Runtime& runtime) {
  if (const auto number = ifNumber(value)) return *number != 0;
  const Type type = typeOf(value);
  if (type == Type::String) return !stringOf(value, runtime.program).empty();
  if (type == Type::List || type == Type::Tuple || type == Type::Range)
    return lengthOf(value, runtime.heap) > 0;
  return type != Type::None;
}

std::optional<std::int64_t> ifWhole(const Value& value) {
  if (const auto* whole = std::get_if<std::int64_t>(&value)) return *whole;
  if (const auto* truth = std::get_if<bool>(&value)) return *truth ? 1 : 0;
  return std::nullopt;
}

std::optional<double> ifNumber(const Value& value) {
  if (const auto* number = std::get_if<double>(&value)) return *number;
  if (const auto whole = ifWhole(value)) return static_cast<double>(*whole);
  return std::nullopt;
}

std::int64_t wholeOf(const Value& value) {
  if (const auto whole = ifWhole(value)) return *whole;
  refuseTypeOf(value, "int");
}

double floatOf(const Value& value) {
  if (const auto number = ifNumber(value)) return *number;
  refuseTypeOf(value, "float");
}

Value intOf(double whole) {
  constexpr double kLargest = 4.6e18;  // So that the difference of any two fits as well.
  if (!std::isfinite(whole)) refuseArgument("int", shortNumber(whole));
  if (std::abs(whole) > kLargest) refuseAsLacking(fmt::format("int({:.3g})", whole));
  return static_cast<std::int64_t>(whole);
}

const std::string& stringOf(const Value& value, const Program& program) {
  const auto* text = std::get_if<String>(&value);
  if (text == nullptr) refuseTypeOf(value, "str");
  if (!text->index) refuseAsLacking("'…' + '…'");
  return program.strings[*text->index].text;
}

std::size_t lengthOf(const Value& sequence, const Heap& heap) {
  if (const auto* array = std::get_if<Array>(&sequence); array != nullptr && array->kind != ArrayKind::Ball) {
    if (array->kind == ArrayKind::Matrix4) refuseAsLacking("Matrix.Identity(4)[i]");
    return heap[*array].size();
  }
  if (std::holds_alternative<glm::dvec3>(sequence) || std::holds_alternative<Euler>(sequence)) return 3;
  if (std::holds_alternative<glm::dvec2>(sequence)) return 2;
  if (std::holds_alternative<glm::dquat>(sequence)) return 4;
  if (const auto* range = std::get_if<Range>(&sequence)) return range->length;
  if (std::holds_alternative<String>(sequence)) refuseAsLacking("'…'[i]");
  refuseTypeOf(sequence, "tuple");
}

Value itemOf(const Value& sequence, std::size_t place, const Heap& heap) {
  if (const auto* array = std::get_if<Array>(&sequence)) return heap[*array][place];
  if (const auto* range = std::get_if<Range>(&sequence))
    return range->first + static_cast<std::int64_t>(place) * range->step;
  Value copy = sequence;
  return componentOf(copy, place);
}

std::vector<Value> itemsOf(const Value& sequence, const Runtime& runtime) {
  const std::size_t length = lengthOf(sequence, runtime.heap);
  if (length > limits::kScriptValues) throw InputError({"error.script_memory", {limits::kScriptValues}});
  runtime.steps += length;
  std::vector<Value> items(length);
  for (std::size_t i = 0; i < length; ++i) items[i] = itemOf(sequence, i, runtime.heap);
  return items;
}

std::size_t placeOf(const Value& index, std::size_t length) {
  const std::int64_t typed = wholeOf(index);
  const std::int64_t place = typed < 0 ? typed + static_cast<std::int64_t>(length) : typed;
  if (place < 0 || place >= static_cast<std::int64_t>(length))
    throw Raised("IndexError", {"error.python_index", {std::to_string(typed), length}});
  return static_cast<std::size_t>(place);
}

double& componentOf(Value& value, std::size_t place) {
  const auto index = static_cast<glm::length_t>(place);
  if (auto* vector = std::get_if<glm::dvec3>(&value)) return (*vector)[index];
  if (auto* flat = std::get_if<glm::dvec2>(&value)) return (*flat)[index];
  if (auto* euler = std::get_if<Euler>(&value)) return euler->anglesRad[index];
  auto& quaternion = std::get<glm::dquat>(value);
  return *std::array{&quaternion.w, &quaternion.x, &quaternion.y, &quaternion.z}.at(place);
}

glm::dvec3 vectorOf(const Value& sequence, const Heap& heap, std::size_t size) {
  if (const auto* vector = std::get_if<glm::dvec3>(&sequence); vector != nullptr && size == 3) return *vector;
  if (ifNumber(sequence)) refuseTypeOf(sequence, "Vector");
  const std::size_t length = lengthOf(sequence, heap);
  if (length != size) throw InputError({"error.python_length", {size, length}});
  glm::dvec3 components(0);
  for (std::size_t i = 0; i < size; ++i)
    components[static_cast<glm::length_t>(i)] = floatOf(heap.plain(itemOf(sequence, i, heap)));
  return components;
}

Value vectorSized(std::size_t size, const glm::dvec3& components) {
  return size == 2 ? Value(glm::dvec2(components)) : Value(components);
}

// The array holds rows, as `matrix[row][column]` reads them, and GLM holds columns.
glm::dmat3 matrixOf(const Value& matrix, const Heap& heap) {
  const std::span<const Value> rows = heap[std::get<Array>(matrix)];
  const auto row = [&](std::size_t i) { return std::get<glm::dvec3>(heap.plain(rows[i])); };
  return glm::transpose(glm::dmat3(row(0), row(1), row(2)));
}

Value newMatrix(ArrayKind kind, const glm::dmat3& matrix, Heap& heap) {
  const glm::dmat3 rows = glm::transpose(matrix);
  return heap.newArray(std::array<Value, 3>{rows[0], rows[1], rows[2]}, kind);
}

void setMatrix(const Value& matrix, const glm::dmat3& to, Heap& heap) {
  const glm::dmat3 rows = glm::transpose(to);
  glm::length_t row = 0;
  for (const Value& cell : heap[std::get<Array>(matrix)]) heap[std::get<Shared>(cell)] = rows[row++];
}

glm::dquat normalised(const glm::dquat& quaternion) {
  const double length = glm::length(quaternion);
  return length == 0 ? glm::dquat(0, 1, 0, 0) : quaternion / length;
}

std::optional<glm::dquat> ifRotation(const Value& value, const Heap& heap) {
  if (const auto* quaternion = std::get_if<glm::dquat>(&value)) return normalised(*quaternion);
  if (const auto* euler = std::get_if<Euler>(&value))
    return fromEuler(EulerOrder::named(euler->orderName()), euler->anglesRad);
  if (typeOf(value) != Type::Matrix) return std::nullopt;
  glm::dmat3 matrix = matrixOf(value, heap);
  for (glm::length_t column = 0; column < 3; ++column) {
    if (matrix[column] != glm::dvec3(0)) matrix[column] = glm::normalize(matrix[column]);
  }
  if (glm::determinant(matrix) < 0) matrix = -matrix;
  return withSignOf(normalised(glm::quat_cast(matrix)), kNoRotation);
}

}  // namespace ballrig::script::python

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numbers>

#include <fmt/format.h>

#include "script/python/errors.h"
#include "script/python/natives.h"
#include "script/python/operators.h"

namespace ballrig::script::python {

namespace {

using In = const Arguments&;

/// Where C gives NaN or infinity for finite arguments, Python raises an error.
Value finite(In in, std::string_view function, double result) {
  const auto isFinite = [](const Value& argument) { return std::isfinite(floatOf(argument)); };
  if (!std::isfinite(result) && std::ranges::all_of(in.given, isFinite))
    refuseArgument(function, fmt::format("{}", in.number(0)));
  return result;
}

Value logarithm(In in) {
  if (in.size() == 1) return finite(in, "log", std::log(in.number(0)));
  const double base = in.number(1);
  if (base <= 0) refuseArgument("log", fmt::format("{}", base));
  if (base == 1 && in.number(0) > 0) refuseDivisionByZero();
  return finite(in, "log", std::log(in.number(0)) / std::log(base));
}

std::vector<Value> itemsAt(In in, std::size_t index) {
  return itemsOf(in[index], in.runtime);
}

Value extreme(In in, Operator beats) {
  const std::vector<Value> items =
      in.size() == 1 ? itemsAt(in, 0) : std::vector(in.given.begin(), in.given.end());
  if (items.empty()) refuseArgument("min, max", "[]");
  Value best = items.front();
  for (const Value& item : std::span(items).subspan(1)) {
    if (std::get<bool>(applied(beats, item, best, in.runtime))) best = item;
  }
  return best;
}

Value range(In in) {
  const std::int64_t first = in.size() > 1 ? wholeOf(in[0]) : 0;
  const std::int64_t stop = wholeOf(in[in.size() > 1 ? 1 : 0]);
  const std::int64_t step = in.size() > 2 ? wholeOf(in[2]) : 1;
  if (step == 0) refuseArgument("range", "0");
  const std::int64_t span = step > 0 ? stop - first : first - stop;
  const std::int64_t length = span > 0 ? (span - 1) / std::abs(step) + 1 : 0;
  // No loop gets this far, and a 32-bit size holds it.
  constexpr std::int64_t kLongest = 2'000'000'000;
  return Range{first, step, static_cast<std::size_t>(std::min(length, kLongest))};
}

Value sum(In in) {
  Value total = in.size() > 1 ? in.given[1] : Value(std::int64_t{0});
  for (const Value& item : itemsAt(in, 0)) total = applied(Operator::Add, total, item, in.runtime);
  return total;
}

/// A half goes to the even number.
Value rounded(In in) {
  if (in.size() == 1) return intOf(std::nearbyint(in.number(0)));
  const double scale = std::pow(10.0, static_cast<double>(std::clamp<std::int64_t>(wholeOf(in[1]), -30, 30)));
  const double result = std::nearbyint(in.number(0) * scale) / scale;
  return ifWhole(in[0]) ? intOf(result) : Value(result);
}

Value toFloat(In in) {
  if (typeOf(in[0]) != Type::String) return in.number(0);
  const std::string_view text = stringOf(in[0], in.runtime.program);
  if (text != "inf" && text != "-inf") refuseAsLacking("float('…')");
  return (text == "inf" ? 1 : -1) * std::numeric_limits<double>::infinity();
}

Value collected(In in, ArrayKind kind) {
  return in.heap().newArray(in.size() > 0 ? itemsAt(in, 0) : std::vector<Value>(), kind);
}

/// A list of tuples, as long as the shortest sequence.
Value zipped(std::span<const Value> sequences, const Runtime& runtime) {
  Heap& heap = runtime.heap;
  std::size_t length = std::numeric_limits<std::size_t>::max();
  for (const Value& sequence : sequences) length = std::min(length, lengthOf(heap.plain(sequence), heap));
  const Array rows = heap.newArray({});
  std::vector<Value> row(sequences.size());
  for (std::size_t i = 0; i < length; ++i) {
    std::ranges::transform(sequences, row.begin(),
                           [&](const Value& sequence) { return itemOf(heap.plain(sequence), i, heap); });
    heap.append(rows, heap.newArray(row, ArrayKind::Tuple));
  }
  return rows;
}

Value enumerated(In in) {
  const Range counter{in.size() > 1 ? wholeOf(in[1]) : 0, 1, lengthOf(in[0], in.heap())};
  return zipped(std::array{Value(counter), in[0]}, in.runtime);
}

Value reversed(In in) {
  std::vector<Value> items = itemsAt(in, 0);
  std::ranges::reverse(items);
  return in.heap().newArray(items);
}

bool anyIs(In in, bool truth) {
  return std::ranges::any_of(
      itemsAt(in, 0), [&](const Value& item) { return isTrue(in.heap().plain(item), in.runtime) == truth; });
}

Value popped(In in) {
  const auto list = std::get<Array>(in[0]);
  const std::size_t length = in.heap()[list].size();
  const std::size_t place = placeOf(in.size() > 1 ? in[1] : Value(std::int64_t{-1}), length);
  in.runtime.steps += length - place;
  return in.heap().take(list, place);
}

Value hypotenuse(In in) {
  double length = 0;
  for (const Value& side : in.given) length = std::hypot(length, floatOf(in.heap().plain(side)));
  return length;
}

Value distance(In in) {
  const std::size_t size = std::min<std::size_t>(lengthOf(in[0], in.heap()), 3);
  return glm::distance(vectorOf(in[0], in.heap(), size), vectorOf(in[1], in.heap(), size));
}

Value isClose(In in) {
  if (in.size() != 2 + in.names.size())
    throw InputError({"error.python_arguments", {"isclose(a, b, abs_tol=0.0)", in.size()}});
  double relative = 1e-9;
  double absolute = 0;
  for (std::size_t i = 0; i < in.names.size(); ++i) {
    if (in.names[i] != "rel_tol" && in.names[i] != "abs_tol")
      throw InputError({"error.python_keyword", {"isclose(a, b, abs_tol=0.0)", in.names[i]}});
    (in.names[i] == "rel_tol" ? relative : absolute) = in.number(2 + i);
  }
  const double a = in.number(0);
  const double b = in.number(1);
  return a == b || (std::isfinite(a - b) &&
                    std::abs(a - b) <= std::max(relative * std::max(std::abs(a), std::abs(b)), absolute));
}

Value fieldOfBall(In in, std::size_t place) {
  return itemOf(in[0], place, in.heap());
}

}  // namespace

std::span<const Native> standardNatives() {
  using enum Type;
  // clang-format off
  static constexpr std::array kAll{
      Native{Ball, "location", 0, 0, [](In in) { return fieldOfBall(in, 0); }},
      Native{Ball, "radius", 0, 0, [](In in) { return fieldOfBall(in, 1); }},
      Native{Ball, "frame", 0, 0, [](In in) { return fieldOfBall(in, 2); }},

      Native{BuiltIns, "abs(x)", 1, 1, [](In in) -> Value { if (ifWhole(in[0])) return std::abs(wholeOf(in[0])); return std::abs(in.number(0)); }},
      Native{BuiltIns, "min(a, b)", 1, kAnyNumber, [](In in) { return extreme(in, Operator::Less); }},
      Native{BuiltIns, "max(a, b)", 1, kAnyNumber, [](In in) { return extreme(in, Operator::Greater); }},
      Native{BuiltIns, "print(value)", 0, kAnyNumber, [](In /*in*/) { return Value(); }, true},
      Native{BuiltIns, "range(start, stop, step)", 1, 3, range},
      Native{BuiltIns, "len(items)", 1, 1, [](In in) -> Value { return static_cast<std::int64_t>(lengthOf(in[0], in.heap())); }},
      Native{BuiltIns, "sum(items, start)", 1, 2, sum},
      Native{BuiltIns, "round(x, digits)", 1, 2, rounded},
      Native{BuiltIns, "pow(x, y)", 2, 2, [](In in) { return applied(Operator::Power, in[0], in[1], in.runtime); }},
      Native{BuiltIns, "float(x)", 1, 1, toFloat},
      Native{BuiltIns, "int(x)", 1, 1, [](In in) -> Value { if (ifWhole(in[0])) return wholeOf(in[0]); return intOf(std::trunc(floatOf(toFloat(in)))); }},
      Native{BuiltIns, "bool(x)", 1, 1, [](In in) -> Value { return isTrue(in[0], in.runtime); }},
      Native{BuiltIns, "str(x)", 1, 1, [](In /*in*/) -> Value { return script::String{}; }},
      Native{BuiltIns, "list(items)", 0, 1, [](In in) { return collected(in, ArrayKind::List); }},
      Native{BuiltIns, "tuple(items)", 0, 1, [](In in) { return collected(in, ArrayKind::Tuple); }},
      Native{BuiltIns, "zip(a, b)", 1, kAnyNumber, [](In in) { return zipped(in.given, in.runtime); }},
      Native{BuiltIns, "enumerate(items, start)", 1, 2, enumerated},
      Native{BuiltIns, "reversed(items)", 1, 1, reversed},
      Native{BuiltIns, "any(items)", 1, 1, [](In in) -> Value { return anyIs(in, true); }},
      Native{BuiltIns, "all(items)", 1, 1, [](In in) -> Value { return !anyIs(in, false); }},

      Native{List, "append(item)", 1, 1, [](In in) { in.heap().append(std::get<Array>(in[0]), in.given[1]); return Value(); }},
      Native{List, "extend(items)", 1, 1, [](In in) { extend(std::get<Array>(in[0]), in[1], in.runtime); return Value(); }},
      Native{List, "pop(index)", 0, 1, popped},
      Native{List, "clear()", 0, 0, [](In in) { in.heap().replace(std::get<Array>(in[0]), {}); return Value(); }},
      Native{List, "copy()", 0, 0, [](In in) { return collected(in, ArrayKind::List); }},
      Native{String, "format(values)", 0, kAnyNumber, [](In /*in*/) -> Value { return script::String{}; }, true},

      Native{Math, "pi", 0, 0, [](In /*in*/) -> Value { return kPi; }},
      Native{Math, "tau", 0, 0, [](In /*in*/) -> Value { return 2 * kPi; }},
      Native{Math, "e", 0, 0, [](In /*in*/) -> Value { return std::numbers::e; }},
      Native{Math, "inf", 0, 0, [](In /*in*/) -> Value { return std::numeric_limits<double>::infinity(); }},
      Native{Math, "nan", 0, 0, [](In /*in*/) -> Value { return std::numeric_limits<double>::quiet_NaN(); }},
      Native{Math, "radians(degrees)", 1, 1, [](In in) -> Value { return glm::radians(in.number(0)); }},
      Native{Math, "degrees(radians)", 1, 1, [](In in) -> Value { return glm::degrees(in.number(0)); }},
      Native{Math, "sqrt(x)", 1, 1, [](In in) { return finite(in, "sqrt", std::sqrt(in.number(0))); }},
      Native{Math, "sin(radians)", 1, 1, [](In in) -> Value { return std::sin(in.number(0)); }},
      Native{Math, "cos(radians)", 1, 1, [](In in) -> Value { return std::cos(in.number(0)); }},
      Native{Math, "tan(radians)", 1, 1, [](In in) -> Value { return std::tan(in.number(0)); }},
      Native{Math, "asin(x)", 1, 1, [](In in) { return finite(in, "asin", std::asin(in.number(0))); }},
      Native{Math, "acos(x)", 1, 1, [](In in) { return finite(in, "acos", std::acos(in.number(0))); }},
      Native{Math, "atan(x)", 1, 1, [](In in) -> Value { return std::atan(in.number(0)); }},
      Native{Math, "atan2(y, x)", 2, 2, [](In in) -> Value { return std::atan2(in.number(0), in.number(1)); }},
      Native{Math, "exp(x)", 1, 1, [](In in) { return finite(in, "exp", std::exp(in.number(0))); }},
      Native{Math, "log(x, base)", 1, 2, logarithm},
      Native{Math, "log10(x)", 1, 1, [](In in) { return finite(in, "log10", std::log10(in.number(0))); }},
      Native{Math, "pow(x, y)", 2, 2, [](In in) { return finite(in, "pow", std::pow(in.number(0), in.number(1))); }},
      Native{Math, "fmod(x, y)", 2, 2, [](In in) { return finite(in, "fmod", std::fmod(in.number(0), in.number(1))); }},
      Native{Math, "fabs(x)", 1, 1, [](In in) -> Value { return std::abs(in.number(0)); }},
      Native{Math, "copysign(x, y)", 2, 2, [](In in) -> Value { return std::copysign(in.number(0), in.number(1)); }},
      Native{Math, "floor(x)", 1, 1, [](In in) { return intOf(std::floor(in.number(0))); }},
      Native{Math, "ceil(x)", 1, 1, [](In in) { return intOf(std::ceil(in.number(0))); }},
      Native{Math, "trunc(x)", 1, 1, [](In in) { return intOf(std::trunc(in.number(0))); }},
      Native{Math, "hypot(x, y)", 0, kAnyNumber, hypotenuse},
      Native{Math, "dist(p, q)", 2, 2, distance},
      Native{Math, "isclose(a, b)", 2, 4, isClose, true},
      Native{Math, "isfinite(x)", 1, 1, [](In in) -> Value { return std::isfinite(in.number(0)); }},
      Native{Math, "isinf(x)", 1, 1, [](In in) -> Value { return std::isinf(in.number(0)); }},
      Native{Math, "isnan(x)", 1, 1, [](In in) -> Value { return std::isnan(in.number(0)); }}};
  // clang-format on
  return kAll;
}

}  // namespace ballrig::script::python

#include "course/caption.h"

#include <fmt/format.h>
#include <algorithm>
#include <cmath>

#include "base/strings.h"
#include "lessons/catalogue.h"

namespace ballrig {

namespace {

double firstNumber(const Moment& at, Side side) {
  return at.take.at(at.timeS)->numbers(side).at(0).values.at(0);
}

std::vector<Measure> measuresOf(const Take& take) {
  std::vector<Measure> all{
      {"t", [](const Moment& at) { return at.timeS; }},
      {"frame", [](const Moment& at) { return at.timeS * at.take.timing().fps; }},
      {"fps", [](const Moment& at) { return at.take.timing().fps; }},
      {"difference", [](const Moment& at) { return at.take.at(at.timeS)->difference().values.at(0); }},
      {"left_number", [](const Moment& at) { return firstNumber(at, Side::Left); }},
      {"right_number", [](const Moment& at) { return firstNumber(at, Side::Right); }}};
  std::ranges::copy(lessonOf(take.document()).measures, std::back_inserter(all));
  return all;
}

double numberNamed(const std::string& name, const Moment& moment) {
  if (std::ranges::count(moment.take.info().columns, name) > 0) return moment.take.column(name, moment.timeS);
  const std::vector<Measure> measures = measuresOf(moment.take);
  const auto measure = std::ranges::find(measures, name, &Measure::name);
  if (measure == measures.end())
    throw InputError(
        {"error.caption_name", {excerpt(name), nearestName(excerpt(name), captionNumberNames(moment.take))}});
  try {
    return measure->of(moment);
  } catch (const std::exception&) {
    throw InputError({"error.caption_lacks", {name}});
  }
}

std::string formatted(double value, std::string_view format) {
  const bool known = format.size() >= 3 && format.size() <= 4 && format.front() == '.' &&
                     format.find_first_not_of("0123456789", 1) == format.size() - 1 &&
                     std::string_view("feg%").find(format.back()) != std::string_view::npos;
  if (!known && !format.empty()) throw InputError({"error.caption_format", {excerpt(format)}});
  if (std::isinf(value)) return "∞";
  if (format.empty()) return fmt::format("{:.10g}", std::round(value * 1000) / 1000 + 0);
  const int digits = std::stoi(std::string(format.substr(1)));
  if (format.back() == '%') return fixed(100 * value, digits) + "%";
  if (format.back() == 'f') return fixed(value, digits);
  return format.back() == 'e' ? fmt::format("{:.{}e}", value, digits) : fmt::format("{:.{}g}", value, digits);
}

/// A format that ends in % writes the sign itself, and it is natural to type one after it too.
std::string_view withoutPercentSign(std::string_view rest) {
  for (const std::string_view sign : {"%", " %", "\u00A0%", "\u202F%"}) {
    if (rest.starts_with(sign)) return rest.substr(sign.size());
  }
  return rest;
}

/// `fill` is given what stands between a pair of braces.
std::string withPlaceholders(std::string_view caption,
                             const std::function<std::string(std::string_view)>& fill) {
  std::string text;
  for (std::size_t brace = 0; (brace = caption.find_first_of("{}")) != std::string_view::npos;) {
    text += caption.substr(0, brace);
    caption.remove_prefix(brace);
    const bool doubled = caption.size() > 1 && caption[1] == caption[0];
    const std::size_t end = doubled ? 1 : caption.find_first_of("{}", 1);
    if (!doubled && (caption[0] == '}' || end == std::string_view::npos || caption[end] == '{'))
      throw InputError({"error.caption_brace", {excerpt(caption)}});
    text += doubled ? std::string(1, caption[0]) : fill(caption.substr(1, end - 1));
    caption.remove_prefix(end + 1);
    if (!doubled && text.ends_with('%')) caption = withoutPercentSign(caption);
  }
  return text.append(caption);
}

}  // namespace

std::vector<std::string> captionNumberNames(const Take& take) {
  std::vector<std::string> names = take.info().columns;
  for (const Measure& measure : measuresOf(take)) names.push_back(measure.name);
  return names;
}

std::string filledCaption(std::string_view caption, const Moment& moment, const Language& language) {
  return withPlaceholders(caption, [&](std::string_view inside) {
    const std::size_t colon = inside.find(':');
    const double value = numberNamed(std::string(trimmed(inside.substr(0, colon))), moment);
    std::string text = language.numerals(
        formatted(value, colon == std::string_view::npos ? "" : trimmed(inside.substr(colon + 1))));
    return text.ends_with('%') ? language({"percent", {text.substr(0, text.size() - 1)}}) : text;
  });
}

std::string roughCaption(std::string_view caption) {
  try {
    return withPlaceholders(caption, [](std::string_view /*inside*/) { return "000.0"; });
  } catch (const InputError&) {
    return std::string(caption);
  }
}

}  // namespace ballrig

#include <algorithm>
#include <array>
#include <utility>

#include "base/strings.h"
#include "math/expression.h"

namespace ballrig {

namespace {

using Respelling = std::pair<std::string_view, std::string_view>;

constexpr auto kSigns = std::to_array<Respelling>({{"**", "^"},
                                                   {"\u2212", "-"},
                                                   {"\u2013", "-"},
                                                   {"×", "*"},
                                                   {"·", "*"},
                                                   {"\u22C5", "*"},
                                                   {"÷", "/"},
                                                   {"π", " pi "},
                                                   {"\u00A0", " "},
                                                   {"\u202F", " "},
                                                   {"\u2009", " "},
                                                   {"\u200B", ""},
                                                   {"\t", " "},
                                                   {"\r", " "},
                                                   {"\n", " "}});

/// Superscripts, which some keyboards produce when ^ is typed before a digit.
constexpr auto kSuperscripts = std::to_array<Respelling>({{"⁰", "0"},
                                                          {"¹", "1"},
                                                          {"²", "2"},
                                                          {"³", "3"},
                                                          {"⁴", "4"},
                                                          {"⁵", "5"},
                                                          {"⁶", "6"},
                                                          {"⁷", "7"},
                                                          {"⁸", "8"},
                                                          {"⁹", "9"},
                                                          {"⁻", "-"},
                                                          {"⁽", "("},
                                                          {"⁾", ")"}});

/// Names from Python, JavaScript, Houdini and Maya, and what each becomes.
constexpr auto kForeignNames = std::to_array<Respelling>({{"math.", ""},
                                                          {"Math.", ""},
                                                          {"np.", ""},
                                                          {"numpy.", ""},
                                                          {"$PI", "pi"},
                                                          {"$FF", "frame"},
                                                          {"$F", "frame"},
                                                          {"@Frame", "frame"},
                                                          {"$T", "t"},
                                                          {"@Time", "t"},
                                                          {"time", "t"}});

const Respelling* atStartOf(std::string_view text, std::span<const Respelling> respellings) {
  const auto found =
      std::ranges::find_if(respellings, [&](const Respelling& one) { return text.starts_with(one.first); });
  return found == respellings.end() ? nullptr : &*found;
}

}  // namespace

std::size_t PlainFormula::typedOffset(std::size_t offset) const {
  return typedOffsets.empty() ? 0 : typedOffsets[std::min(offset, typedOffsets.size() - 1)];
}

PlainFormula plainFormula(std::string_view typed, std::span<const std::string> names) {
  PlainFormula plain;
  std::size_t at = 0;
  const auto replace = [&](std::size_t bytes, std::string_view with) {
    plain.text += with;
    plain.typedOffsets.resize(plain.text.size(), at);
    at += bytes;
  };
  for (bool raised = false; at < typed.size();) {
    const std::string_view rest = typed.substr(at);
    const Respelling* superscript = atStartOf(rest, kSuperscripts);
    if (!std::exchange(raised, superscript != nullptr) && raised && !plain.text.ends_with('^'))
      replace(0, "^");
    if (const Respelling* sign = raised ? superscript : atStartOf(rest, kSigns)) {
      replace(sign->first.size(), sign->second);
      continue;
    }
    const Respelling* foreign = atStartOf(rest, kForeignNames);
    const std::string_view after = foreign != nullptr ? rest.substr(foreign->first.size()) : "";
    if (foreign != nullptr && (foreign->second.empty() || after.empty() || !isNameLetter(after.front()))) {
      replace(foreign->first.size(), foreign->second);
      continue;
    }
    const std::string word(rest.begin(),
                           std::max(rest.begin() + 1, std::ranges::find_if_not(rest, isNameLetter)));
    const auto name = std::ranges::find(names, lowercase(word), lowercase);
    for (const char letter : name == names.end() ? word : *name) replace(1, {&letter, 1});
  }
  plain.text.erase(plain.text.find_last_not_of("; ") + 1);
  return plain;
}

}  // namespace ballrig

#include "base/text.h"

#include <fmt/args.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/embedded.h"

namespace ballrig {

Argument::Argument(double value) : text(fmt::format("{:.10g}", value + 0.0)), numeric(true) {}

Argument Argument::nested(const Message& message) {
  Argument argument("");
  argument.translate = [message](const Language& language) { return language(message); };
  return argument;
}

std::vector<std::string> languageCodes() {
  return {"en", "es"};
}

Language::Language(std::string_view code) : code_(code) {
  const std::string folder = fmt::format("assets/text/{}/", code);
  for (const std::string_view name : embeddedNames()) {
    if (!name.starts_with(folder)) continue;
    const auto texts = nlohmann::json::parse(embeddedFile(name));
    for (const auto& entry : texts.items()) texts_.emplace(entry.key(), entry.value().get<std::string>());
  }
}

std::string Language::lookUp(std::string_view id) const {
  const auto found = texts_.find(id);
  return found == texts_.end() ? std::string(id) : found->second;
}

std::string Language::operator()(const Message& message) const {
  fmt::dynamic_format_arg_store<fmt::format_context> values;
  for (const Argument& argument : message.arguments) {
    const std::string text = argument.translate ? argument.translate(*this) : argument.text;
    values.push_back(argument.numeric ? numerals(text) : text);
  }
  return fmt::vformat(lookUp(message.id), values);
}

std::string Language::numerals(std::string text) const {
  if (lookUp("decimal_mark") != ",") return text;
  const auto isDigit = [&](std::size_t at) { return at < text.size() && text[at] >= '0' && text[at] <= '9'; };
  for (std::size_t at = 1; at < text.size(); ++at) {
    if (!isDigit(at - 1)) continue;
    if (text[at] == ',' && !isDigit(at + 1)) text[at] = ';';
    if (text[at] == '.' && isDigit(at + 1)) text[at] = ',';
  }
  return text;
}

const Language& english() {
  static const Language language("en");
  return language;
}

}  // namespace ballrig

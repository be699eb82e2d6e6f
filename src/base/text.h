#pragma once

#include <concepts>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace ballrig {

class Language;
struct Message;

/// A number or a list of numbers, formatted with decimal points. Language::numerals() localises it.
struct Numeral : std::string {
  explicit Numeral(std::string text) : std::string(std::move(text)) {}
};

/// A value to insert in a message. It is never parsed as a format, so a user's braces and % signs are safe.
struct Argument {
  Argument(std::string value) : text(std::move(value)) {}
  Argument(std::string_view value) : text(value) {}
  Argument(const char* value) : text(value) {}
  Argument(Numeral value) : text(std::move(value)), numeric(true) {}
  Argument(double value);
  Argument(std::integral auto value) : text(std::to_string(value)) {}

  /// An argument that is translated into the language of the enclosing message.
  static Argument nested(const Message& message);

  std::string text;
  bool numeric = false;
  std::function<std::string(const Language&)> translate{};  ///< If set, used instead of `text`.
};

/// An untranslated message: a text id in `assets/text/`, and the values for its `{0}`, `{1}`...
struct Message {
  std::string id{};
  std::vector<Argument> arguments{};
};

/// Every text of one language.
class Language {
 public:
  /// `code` is one of languageCodes().
  explicit Language(std::string_view code);

  [[nodiscard]] const std::string& code() const { return code_; }

  [[nodiscard]] const auto& texts() const { return texts_; }
  [[nodiscard]] bool has(std::string_view id) const { return texts_.contains(id); }
  /// An unknown id is returned unchanged: an odd label is better than a crash during a class.
  [[nodiscard]] std::string operator()(const std::convertible_to<std::string_view> auto& id) const {
    return lookUp(id);
  }
  [[nodiscard]] std::string operator()(const Message& message) const;
  /// Writes the numbers in `text` as this language does: in Spanish, "(0.5, 1)" becomes "(0,5; 1)".
  [[nodiscard]] std::string numerals(std::string text) const;

 private:
  [[nodiscard]] std::string lookUp(std::string_view id) const;

  std::string code_;
  std::map<std::string, std::string, std::less<>> texts_;
};

/// English first. Each has the files in `assets/text/CODE/`.
std::vector<std::string> languageCodes();

/// The language of the command line.
const Language& english();

}  // namespace ballrig

#pragma once

#include <concepts>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace ballrig {

/// A value to put in a message. It is only ever inserted, so a user's braces and percent signs stay text.
struct Argument {
  Argument(std::string value) : text(std::move(value)) {}
  Argument(std::string_view value) : text(value) {}
  Argument(const char* value) : text(value) {}
  Argument(double value);
  Argument(std::integral auto value) : text(std::to_string(value)) {}

  std::string text;
};

/// Words for the user, not yet in any language: an id in `assets/text/`, and the values for its `{0}`,
/// `{1}`...
struct Message {
  std::string id{};
  std::vector<Argument> arguments{};
};

/// Every text of one language.
class Language {
 public:
  explicit Language(std::string_view code);

  [[nodiscard]] bool has(std::string_view id) const { return texts_.contains(id); }
  /// An unknown id comes back as itself: an odd label is better than a crash in class.
  [[nodiscard]] std::string operator()(const std::convertible_to<std::string_view> auto& id) const {
    return lookUp(id);
  }
  [[nodiscard]] std::string operator()(const Message& message) const;

 private:
  [[nodiscard]] std::string lookUp(std::string_view id) const;

  std::map<std::string, std::string, std::less<>> texts_;
};

/// The language of the command line.
const Language& english();

}  // namespace ballrig

#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.h"
#include "document/parameter.h"

namespace ballrig {

/// Parses JSON, allowing a byte-order mark, CRLF and comments. Throws InputError, with the line if known, for
/// bad syntax, a duplicate name, and nesting or lists beyond the limits.
nlohmann::json parseJson(std::string_view text);

/// Throws InputError if a file of this text would be refused for its size, so that it is never written.
void requireReadableSize(std::size_t bytes);
/// The same for every limit of parseJson() that a text within the other limits can pass.
void requireReadable(std::string_view json);

/// A short excerpt of a value, to quote in a message.
std::string quoted(const nlohmann::json& value);

/// Formats a value on one line, with a space after each comma. Numbers round-trip exactly.
std::string compactJson(const nlohmann::ordered_json& value);

[[noreturn]] void refuseMember(const std::string& key, Message why);

/// The text of `json`. Throws InputError, with the nearest name, unless it is one of `names`.
std::string oneOf(const std::string& key, const nlohmann::json& json, std::span<const std::string> names);

/// The members of one object, each read as the type that it must have. One that is null or left out is empty.
/// Throws InputError, naming the member.
class Members {
 public:
  /// `object` must outlive this, and may have no members but the `known` ones.
  Members(const nlohmann::json& object, const std::vector<std::string>& known);

  [[nodiscard]] const nlohmann::json& operator[](const char* key) const;
  [[nodiscard]] bool has(const char* key) const { return !(*this)[key].is_null(); }
  [[nodiscard]] const nlohmann::json& list(const char* key) const;
  [[nodiscard]] const nlohmann::json& object(const char* key) const;
  [[nodiscard]] bool flag(const char* key) const;
  [[nodiscard]] std::string text(const char* key) const;
  [[nodiscard]] std::optional<double> number(const char* key, const Range& allowed,
                                             const char* error = "error.member_number") const;
  [[nodiscard]] std::optional<int> wholeNumber(const char* key, const Range& allowed) const;

 private:
  [[nodiscard]] const nlohmann::json& like(const char* key, const nlohmann::json& empty,
                                           const char* error) const;

  const nlohmann::json& object_;
};

}  // namespace ballrig

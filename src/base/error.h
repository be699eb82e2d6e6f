#pragma once

#include <cstddef>
#include <exception>
#include <optional>
#include <string>
#include <system_error>

#include "base/text.h"

namespace ballrig {

/// Where a fault is, as far as that is known. Each layer fills in what it knows on the way up.
struct Location {
  std::string file{};
  std::size_t line = 0;                 ///< From 1; 0 if unknown.
  std::string key{};                    ///< A scene key, such as `position`.
  std::string part{};                   ///< Inside that key, such as `[2].value`.
  std::optional<std::size_t> offset{};  ///< The byte of an expression at which it goes wrong.
};

/// A failure that the user should be told of, in their language.
class Error : public std::exception {
 public:
  explicit Error(Message message, Location where = {});

  [[nodiscard]] const Message& message() const { return message_; }
  [[nodiscard]] const Location& where() const { return where_; }
  /// "file: line 3: key: what is wrong".
  [[nodiscard]] std::string describe(const Language& language) const;
  /// The same, to quote in another message.
  [[nodiscard]] Argument asArgument() const;
  [[nodiscard]] const char* what() const noexcept override { return english_.c_str(); }

 private:
  Message message_;
  Location where_;
  std::string english_;
};

/// The user's input is at fault: exit status 2.
class InputError : public Error {
 public:
  using Error::Error;

  /// The same error, naming `file` unless it names one already.
  [[nodiscard]] InputError inFile(const std::string& file) const;
  [[nodiscard]] InputError atKey(const std::string& key) const;
};

/// Thrown out of work whose result is no longer wanted.
struct Cancelled : Error {
  Cancelled() : Error({"error.cancelled"}) {}
};

/// Why the system refused: in the user's language for the usual causes, and in the system's words for the
/// rest.
Argument causeOf(const std::error_code& failure);
Argument causeOf(const std::exception& failure);

}  // namespace ballrig

#pragma once

#include <cstddef>
#include <exception>
#include <optional>
#include <string>
#include <system_error>

#include "base/text.h"

namespace ballrig {

/// Where an error is, as far as is known. Each layer adds what it knows as the exception propagates.
struct Location {
  std::string file{};
  std::size_t line = 0;                 ///< From 1; 0 if unknown.
  std::string key{};                    ///< A scene key, such as `position`.
  std::string part{};                   ///< The path inside `key`, such as `[2].value`.
  std::optional<std::size_t> offset{};  ///< The error's byte offset in an expression.
  std::size_t scriptLine = 0;           ///< From 1, in the script that `key` holds; 0 if there is none.
};

/// A failure that the user should be told of, in their language.
class Error : public std::exception {
 public:
  explicit Error(Message message, Location where = {});

  [[nodiscard]] const Message& message() const { return message_; }
  [[nodiscard]] const Location& where() const { return where_; }
  /// Formats the error as "file: line 3: key: what is wrong".
  [[nodiscard]] std::string describe(const Language& language) const;
  /// Wraps describe() as an argument of another message.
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

  /// A copy of this error that names `file`, unless it already names a file.
  [[nodiscard]] InputError inFile(const std::string& file) const;
  [[nodiscard]] InputError atKey(const std::string& key) const;
};

/// Thrown inside a task whose result is no longer wanted.
struct Cancelled : Error {
  Cancelled() : Error({"error.cancelled"}) {}
};

/// Any exception, as an Error that the user can be shown.
Error asError(const std::exception& failure);

/// The cause of a failure: translated for common error codes, and otherwise the system's own message.
Argument causeOf(const std::error_code& failure);
Argument causeOf(const std::exception& failure);

}  // namespace ballrig

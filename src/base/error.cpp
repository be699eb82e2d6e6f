#include "base/error.h"

#include <map>
#include <new>

namespace ballrig {

Error::Error(Message message, Location where)
    : message_(std::move(message)), where_(std::move(where)), english_(describe(english())) {}

std::string Error::describe(const Language& language) const {
  std::string text;
  if (!where_.file.empty()) text += where_.file + ": ";
  if (where_.line > 0) text += language({"error.at_line", {where_.line}}) + ": ";
  if (!where_.key.empty()) text += where_.key + where_.part + ": ";
  if (where_.scriptLine > 0) text += language({"error.at_line", {where_.scriptLine}}) + ": ";
  if (where_.offset) text += language({"error.at_character", {*where_.offset + 1}}) + ": ";
  return text + language(message_);
}

InputError InputError::inFile(const std::string& file) const {
  Location location = where();
  if (location.file.empty()) location.file = file;
  return InputError(message(), location);
}

InputError InputError::atKey(const std::string& key) const {
  Location location = where();
  location.key = key;
  return InputError(message(), location);
}

Argument Error::asArgument() const {
  Argument argument("");
  argument.translate = [error = *this](const Language& language) { return error.describe(language); };
  return argument;
}

Argument causeOf(const std::error_code& failure) {
  const std::map<std::errc, const char*> usual{{std::errc::no_such_file_or_directory, "cause.missing"},
                                               {std::errc::permission_denied, "cause.denied"},
                                               {std::errc::no_space_on_device, "cause.full"},
                                               {std::errc::read_only_file_system, "cause.read_only"},
                                               {std::errc::not_a_directory, "cause.not_folder"},
                                               {std::errc::is_a_directory, "cause.folder"},
                                               {std::errc::filename_too_long, "cause.long_name"}};
  for (const auto& cause : usual) {
    if (failure == cause.first) return Argument::nested({cause.second});
  }
  return failure.message();
}

Argument causeOf(const std::exception& failure) {
  if (const auto* own = dynamic_cast<const Error*>(&failure)) return own->asArgument();
  const auto* system = dynamic_cast<const std::system_error*>(&failure);
  return system != nullptr ? causeOf(system->code()) : failure.what();
}

Error asError(const std::exception& failure) {
  if (const auto* own = dynamic_cast<const Error*>(&failure)) return *own;
  if (dynamic_cast<const std::bad_alloc*>(&failure) != nullptr) return Error({"error.out_of_memory"});
  return Error({"error.unexpected", {failure.what()}});
}

}  // namespace ballrig

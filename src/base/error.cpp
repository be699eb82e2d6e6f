#include "base/error.h"

namespace ballrig {

Error::Error(Message message, Location where)
    : message_(std::move(message)), where_(std::move(where)), english_(describe(english())) {}

std::string Error::describe(const Language& language) const {
  std::string text;
  if (!where_.file.empty()) text += where_.file + ": ";
  if (where_.line > 0) text += language({"error.at_line", {where_.line}}) + ": ";
  if (!where_.key.empty()) text += where_.key + where_.part + ": ";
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

}  // namespace ballrig

#pragma once

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <string>

namespace ballrig {

/// Throws InputError if the file is missing, unreadable or past the size limit.
std::string readFile(const std::filesystem::path& path);

/// Replaces `path` with what `write` produces, or throws and leaves it as it was.
void writeAtomically(const std::filesystem::path& path, const std::function<void(std::ostream&)>& write);

/// ".json" for "Scene.JSON".
std::string endingOf(const std::filesystem::path& path);

}  // namespace ballrig

#include <algorithm>
#include <tuple>

#include "base/strings.h"
#include "formats/clips/acclaim.h"

namespace ballrig {

namespace {

/// Notepad and some browsers add ".txt" to the name of what they save.
Path withoutTxt(const Path& path) {
  return path.extension() == ".txt" ? Path(path.stem()) : path;
}

std::optional<double> subjectOf(const Path& path) {
  constexpr const char* kDigits = "0123456789";
  const std::string stem = path.stem();
  const std::size_t start = std::min(stem.find_first_of(kDigits), stem.size());
  return parseNumber(stem.substr(start, stem.find_first_not_of(kDigits, start) - start));
}

}  // namespace

bool subjectsDiffer(const Path& clip, const Path& skeleton) {
  return subjectOf(clip) && subjectOf(skeleton) && subjectOf(clip) != subjectOf(skeleton);
}

Path skeletonBeside(const FileSystem& files, const Path& clip) {
  const std::string stem = lowercase(withoutTxt(clip).stem());
  std::vector<Path> all;
  try {
    for (const FolderEntry& entry : files.list(clip.parent())) {
      // macOS adds a hidden "._" metadata file beside each file in an archive.
      if (withoutTxt(entry.name).extension() == ".asf" && !entry.name.starts_with("._"))
        all.push_back(clip.parent() / entry.name);
    }
  } catch (const std::system_error& failure) {
    throw InputError({"error.folder", {causeOf(failure.code())}}, {.file = clip.parent().text()});
  }
  std::ranges::sort(all, {}, &Path::text);
  // How well a skeleton's name matches, in order of priority: the length of its stem if the clip's name
  // starts with it, whether the subject numbers agree, and the length of the common suffix.
  using Fit = std::tuple<std::size_t, bool, std::ptrdiff_t>;
  const auto fit = [&](const Path& path) {
    const std::string own = lowercase(withoutTxt(path).stem());
    const bool sameSubject = subjectOf(clip) && subjectOf(clip) == subjectOf(path);
    const auto ending =
        std::mismatch(own.rbegin(), own.rend(), stem.rbegin(), stem.rend()).first - own.rbegin();
    return Fit(stem.starts_with(own) && !subjectsDiffer(clip, path) ? own.size() : 0, sameSubject,
               sameSubject ? ending : 0);
  };
  const auto best = std::ranges::max_element(all, {}, fit);
  if (all.size() == 1 || (best != all.end() && fit(*best) != Fit())) return *best;
  throw InputError({all.empty() ? "error.clip_no_skeleton" : "error.clip_skeletons"}, {.file = clip.text()});
}

}  // namespace ballrig

#include "marking/submissions.h"

#include <algorithm>
#include <map>
#include <utility>

#include "base/files/output_file.h"
#include "base/limits.h"
#include "base/strings.h"
#include "formats/content.h"
#include "formats/images/image_file.h"
#include "formats/rigs/rig_file.h"
#include "formats/scenes/json.h"
#include "formats/script_file.h"
#include "formats/web_text.h"
#include "importers/importer.h"
#include "marking/feedback.h"
#include "marking/handed_in.h"
#include "marking/report.h"

namespace ballrig {

namespace {

/// Empty if it cannot be read. A pipe is not tried, since it can be read only once.
std::optional<std::string> bytesOf(const Path& path, const FileSystem& files) {
  try {
    return files.status(path).kind == FileKind::File ? std::optional(files.read(path)) : std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

/// macOS puts a ._NAME beside each file in an archive, or under __MACOSX.
bool isHidden(const FolderEntry& entry) {
  return entry.name.starts_with('.') || entry.name == "__MACOSX";
}

/// The row of a student who has handed in nothing that is named as a rig or a script, and its rank: the
/// higher, the likelier that the file is their work.
std::pair<int, std::optional<Message>> asLastResort(const Path& path, bool isAnswer) {
  if (isAnswer) return {5, std::nullopt};
  const std::string extension = path.extension();
  if (extension == ".txt" || extension == ".json") return {4, std::nullopt};
  if (extension == ".rar" || extension == ".7z") return {3, Message{"mark.other_archive"}};
  if (extension == ".html") return {1, Message{"mark.only_text"}};
  return {2, Message{"mark.no_work"}};
}

class Gatherer {
 public:
  Gatherer(const ZipFiles& files, const Progress& progress) : files_(files), progress_(progress) {}

  void addGiven(const Path& path, const Student& ofCanvas) {
    const FileKind kind = files_.status(path).kind;
    if (kind == FileKind::Missing)
      throw InputError(
          {"error.file_read", {causeOf(std::make_error_code(std::errc::no_such_file_or_directory))}},
          {.file = path.text()});
    progress_.check();
    const Student student = studentOf(path, ofCanvas);
    givesWholeStudents_ = !student.known() || (kind == FileKind::Folder && student.file.empty());
    if (kind == FileKind::Folder || (kind == FileKind::File && isNamedAsZip(path))) {
      if (isMarkingOutput(path, files_)) return;
      found_.folders.push_back(files_.resolved(path));
      return kind == FileKind::Folder ? addFolder(path, student)
                                      : addZip(path, student, limits::kMarkedFiles);
    }
    const std::string bytes = bytesOf(path, files_).value_or("");
    if (isMarkingText(bytes)) return found_.markings.push_back(files_.inResolvedFolder(path));
    // A shell's `class/*` names the report of an earlier run too.
    if (!isReportText(bytes)) addFile(submissionOf(path, student));
  }

  Submissions finish() {
    for (const Submission& file : found_.files) lastResorts_.erase(file.student.key());
    for (const auto& [key, resort] : lastResorts_) {
      const Submission& file = resort.second;
      addFile(file);
      std::erase_if(found_.passedOver, [&](const PassedOver& other) { return other.path == file.path; });
    }
    if (!lastResorts_.empty())
      std::ranges::stable_sort(found_.files, {}, [&](const Submission& file) {
        return file.student.known() ? placeOfStudent_[file.student.key()] : 0;
      });
    return std::move(found_);
  }

 private:
  /// Thrown to the zip that has more files than it may.
  struct TooMany : InputError {
    using InputError::InputError;
  };

  Student studentOf(const Path& path, const Student& ofCanvas) {
    Student student = moodleStudentOf(files_.inResolvedFolder(path));
    return student.known() ? student : ofCanvas;
  }

  Submission submissionOf(const Path& path, const Student& student, std::optional<Message> refusal = {}) {
    if (student.known()) placeOfStudent_.try_emplace(student.key(), placeOfStudent_.size() + 1);
    if (student.known() && givesWholeStudents_) found_.wholeStudents.insert(student.key());
    Submission file{files_.inResolvedFolder(path), path.portableText(), {}, std::move(refusal), student};
    if (student.known() && classZips_.contains(outerFileOf(path, files_).text()))
      file.packedS =
          std::chrono::duration_cast<std::chrono::seconds>(files_.status(path).modified.time_since_epoch())
              .count();
    return file;
  }

  void addFile(Submission submission) {
    if (found_.files.size() >= mostFiles_) throw TooMany({"error.mark_many", {limits::kMarkedFiles}});
    found_.files.push_back(std::move(submission));
  }

  void offerLastResort(const Path& path, const Student& student, int rank,
                       const std::optional<Message>& why) {
    if (!student.known()) return;
    const std::pair resort(rank, submissionOf(path, student, why));
    auto& best = lastResorts_.try_emplace(student.key(), resort).first->second;
    if (rank > best.first) best = resort;
  }

  void addAttachment(const Path& path) {
    if (outerFileOf(path, files_) == path) found_.attachments.push_back(files_.inResolvedFolder(path));
  }

  void addZip(const Path& zip, const Student& student, std::size_t mostInside) {
    addAttachment(zip);
    if (!student.known()) classZips_.insert(zip.text());
    const std::size_t before = found_.files.size();
    const std::size_t mostOutside = std::exchange(mostFiles_, std::min(mostFiles_, before + mostInside));
    try {
      addFolder(zip, student);
      mostFiles_ = mostOutside;
    } catch (const TooMany&) {
      if (std::exchange(mostFiles_, mostOutside) == mostOutside) throw;
      found_.files.resize(before);
      addFile(submissionOf(zip, student, Message{"error.zip_many", {mostInside}}));
    }
  }

  void addFolder(const Path& folder, const Student& student) {
    progress_.check();
    // A link may lead back to a folder above it.
    if (!visited_.insert(files_.resolved(folder).text()).second) return;
    std::vector<FolderEntry> entries;
    try {
      entries = files_.list(folder);
    } catch (const std::system_error& failure) {
      return addFile(submissionOf(folder, student, Message{"error.folder", {causeOf(failure.code())}}));
    } catch (const InputError& error) {
      return addFile(submissionOf(folder, student, error.message()));
    }
    offerLastResort(folder, student, 0, Message{"mark.no_work"});
    leaveOutOthers(folder, student, entries);
    std::ranges::sort(entries, {},
                      [](const FolderEntry& entry) { return std::pair(lowercase(entry.name), entry.name); });
    std::vector<std::string> names(entries.size());
    std::ranges::transform(entries, names.begin(), &FolderEntry::name);
    const std::vector<Student> ofCanvas = canvasStudentsOf(names);
    for (std::size_t i = 0; i < entries.size(); ++i) {
      const Path path = folder / names[i];
      Student owner = student.known() ? student : ofCanvas[i];
      if (student.known()) owner.file += "/" + names[i];
      addEntry(path, entries[i].isFolder, studentOf(path, owner));
    }
  }

  /// Leaves out what is hidden, and what this program has written for the teacher.
  void leaveOutOthers(const Path& folder, const Student& student, std::vector<FolderEntry>& entries) {
    const auto isOutput = [&](const FolderEntry& entry) {
      return !student.known() && isMarkingOutput(folder / entry.name, files_);
    };
    // A student may hand in a report too, so those in a subfolder are the teacher's only if it holds no more.
    const bool keepsOutputs = files_.resolved(folder) == found_.folders.back() ||
                              std::ranges::all_of(entries, [&](const FolderEntry& entry) {
                                return isHidden(entry) || isOutput(entry);
                              });
    const bool onDisk = !isNamedAsZip(outerFileOf(folder, files_));
    std::erase_if(entries, [&](const FolderEntry& entry) {
      if (isTemporaryFile(entry.name) || (onDisk && keepsOutputs && isOutput(entry))) return true;
      if (isHidden(entry) && !entry.isFolder) addAttachment(folder / entry.name);
      return isHidden(entry);
    });
  }

  void addEntry(const Path& path, bool isFolder, const Student& student) {
    progress_.check();
    if (isFolder) return addFolder(path, student);
    if (isNamedAsZip(path) && files_.status(path).kind == FileKind::File)
      return addZip(path, student, limits::kMarkedFilesInInnerZip);
    if (isRigOrScript(path) || isPackageScene(path)) return addFile(submissionOf(path, student));
    const bool isAnswer = path.extension() == ".json" && isAnswerText(bytesOf(path, files_).value_or(""));
    if (isAnswer && !student.known()) return addFile(submissionOf(path, student));
    const auto [rank, why] = asLastResort(path, isAnswer);
    offerLastResort(path, student, rank, why);
    if (isPartOfRig(path) || path.extension() == ".html") return addAttachment(path);
    if (found_.passedOver.size() < limits::kMarkedFiles) {
      found_.passedOver.push_back({files_.inResolvedFolder(path), path.portableText()});
    } else {
      addAttachment(path);
    }
  }

  const ZipFiles& files_;
  const Progress& progress_;
  Submissions found_;
  std::size_t mostFiles_ = limits::kMarkedFiles;
  bool givesWholeStudents_ = false;
  std::set<std::string> visited_;
  std::set<std::string>
      classZips_;  ///< The times in a student's own zip say nothing of when it was handed in.
  // These two are by Student::key().
  std::map<std::string, std::pair<int, Submission>> lastResorts_;
  std::map<std::string, std::size_t> placeOfStudent_;
};

}  // namespace

Message passedOverMessage(std::span<const PassedOver> files, std::size_t mostNames) {
  std::vector<std::string> names;
  for (const PassedOver& file : files.first(std::min(files.size(), mostNames))) names.push_back(file.name);
  return {"marks.passed_over", {files.size(), listed(names)}};
}

std::vector<std::string> submissionExtensions() {
  std::vector<std::string> extensions = rigExtensions();
  std::ranges::copy(scriptExtensions(), std::back_inserter(extensions));
  return extensions;
}

bool isRigOrScript(const Path& path) {
  return std::ranges::count(submissionExtensions(), path.extension()) > 0;
}

bool isPartOfRig(const Path& path) {
  return path.extension() == ".bin" || std::ranges::count(imageExtensions(), path.extension()) > 0;
}

Submissions gatherSubmissions(std::span<const Path> paths, const ZipFiles& files, const Progress& progress) {
  std::vector<std::string> names(paths.size());
  std::ranges::transform(paths, names.begin(), &Path::name);
  const std::vector<Student> ofCanvas = canvasStudentsOf(names);
  Gatherer gatherer(files, progress);
  for (std::size_t i = 0; i < paths.size(); ++i) gatherer.addGiven(paths[i], ofCanvas[i]);
  Submissions found = gatherer.finish();
  if (found.files.empty() && found.markings.empty())
    throw InputError({"error.mark_none"}, {.file = paths.empty() ? "" : paths.front().text()});
  return found;
}

bool isMarkingOutput(const Path& path, const FileSystem& files) {
  const std::string extension = path.extension();
  if (extension == ".zip") return isFeedbackZip(path, files);
  if (extension != ".json" && extension != ".csv" && extension != ".html") return false;
  const std::string bytes = bytesOf(path, files).value_or("");
  return extension == ".json" ? isMarkingText(bytes) : isReportText(bytes);
}

std::optional<std::uint64_t> hashOfSubmission(const Path& path, const FileSystem& files) {
  const std::optional<std::string> bytes = bytesOf(path, files);
  if (!bytes) return std::nullopt;
  std::uint64_t hash = contentHashOf(*bytes);
  if (!isGltf(Content(*bytes))) return hash;
  // A .gltf that is exported again with other rotations may differ in its .bin alone.
  try {
    std::set<std::string> names;
    const nlohmann::json gltf = parseJson(*bytes);
    for (const nlohmann::json& buffer : gltf.at("buffers")) {
      const auto& uri = buffer.at("uri").get_ref<const std::string&>();
      if (!isDataUri(uri)) names.insert(percentDecoded(uri));
    }
    for (const std::string& name : names)
      hash = 31 * hash + contentHashOf(readInside(files.absolute(path).parent(), name, files));
  } catch (const std::exception&) {
    return hash;  // It is a .glb, or is damaged, which its verdict says.
  }
  return hash;
}

}  // namespace ballrig

#pragma once

#include <functional>
#include <optional>

#include "base/files/path.h"
#include "editor/session/guided_class.h"
#include "editor/session/settings.h"
#include "ui/dialogs/file_chooser.h"
#include "ui/dialogs/progress_dialog.h"

namespace ballrig {

/// Opening and saving, with the questions that keep work from being lost.
class FileDialogs {
 public:
  FileDialogs(Editor& editor, GuidedClass& guide, Notice& notice, ProgressDialog& progressDialog,
              Settings& settings)
      : editor_(editor),
        guide_(guide),
        notice_(notice),
        progressDialog_(progressDialog),
        settings_(settings) {}

  [[nodiscard]] const std::vector<Path>& recentFiles() const { return settings_.recentFiles(); }
  void choose(FileChooser::Request request) {
    chooser_.emplace(editor_.assets().files(), std::move(request));
  }

  /// Leaves the class, if it is running. Then runs `action`: now if nothing is unsaved, and otherwise once
  /// the user has saved or given up the changes.
  void afterAskingToSave(std::function<void()> action);
  void open(const Origin& origin);
  void chooseScene();
  /// For a key that names a file.
  void chooseFile(const std::string& parameter);
  /// A file that one of the scene's keys takes goes there, and anything else is opened.
  void openDropped(const Path& path);
  /// In place, if the scene has a file.
  void save(const std::function<void()>& then = {});
  void saveAs(const std::function<void()>& then = {});
  /// Remembers the open scene's file, and shows what loading it had to work round.
  void afterOpening();

  [[nodiscard]] bool showing() const { return chooser_ || afterAnswer_ || blockedSave_; }
  void draw(Widgets& widgets);

 private:
  /// What a save does if another program has changed the scene's file.
  enum class IfChanged { Ask, Replace };

  void putInScene(const std::string& parameter, const Path& path);
  void openNow(const Origin& origin);
  void saveNow(const Path& path, const std::function<void()>& then, IfChanged ifChanged);
  void askAboutUnsaved(Widgets& widgets);
  void askAboutChangedFile(Widgets& widgets);

  Editor& editor_;
  GuidedClass& guide_;
  Notice& notice_;
  ProgressDialog& progressDialog_;
  Settings& settings_;
  std::optional<FileChooser> chooser_;
  std::function<void()> afterAnswer_;  ///< To the question about unsaved changes.
  /// Set while the user is asked about a changed file: what is to follow the save.
  std::optional<std::function<void()>> blockedSave_;
  std::function<void()> afterSave_;  ///< Run once the chooser has gone, since it may open another.
};

/// Beside the scene's file, and named after it; with a number added if that would be one of `inputs`.
Path suggestedFile(const Origin& origin, std::string_view extension, std::span<const Path> inputs,
                   const FileSystem& files);

/// The file's name, or the preset's title.
std::string sceneName(const Origin& origin, const Language& language);

}  // namespace ballrig

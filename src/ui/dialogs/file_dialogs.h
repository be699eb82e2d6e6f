#pragma once

#include <deque>
#include <functional>
#include <optional>

#include "base/files/path.h"
#include "editor/session/guided_class.h"
#include "editor/session/settings.h"
#include "importers/open.h"
#include "ui/dialogs/browser.h"
#include "ui/dialogs/column_picker.h"
#include "ui/dialogs/file_chooser.h"
#include "ui/dialogs/progress_dialog.h"

namespace ballrig {

/// Opening and saving, with the confirmations that keep edits from being lost.
class FileDialogs {
 public:
  FileDialogs(Editor& editor, GuidedClass& guide, Notice& notice, ProgressDialog& progressDialog,
              Settings& settings, SystemFileDialog systemDialog, std::optional<Browser> browser)
      : editor_(editor),
        guide_(guide),
        notice_(notice),
        progressDialog_(progressDialog),
        settings_(settings),
        systemDialog_(std::move(systemDialog)),
        browser_(std::move(browser)) {}

  /// Is given what turns out to be a class, in place of opening it as a scene.
  std::function<void(const ClassText&)> onClass;

  /// Set in the web page.
  [[nodiscard]] const std::optional<Browser>& browser() const { return browser_; }

  [[nodiscard]] const std::vector<Path>& recentFiles() const { return settings_.recentFiles(); }
  void noteRecent(const Path& file) { settings_.noteRecentFile(file); }
  /// The files that a save must not replace. In class, they include all those of the user's own scene.
  [[nodiscard]] std::vector<Path> protectedFiles() const;

  void choose(FileChooser::Request request);
  /// Asks where, and then has `write` fill the file in the background.
  void saveText(FileChooser::Request request,
                const std::function<void(std::ostream&, const Progress&)>& write,
                ProgressDialog::Cancel cancel = ProgressDialog::Cancel::NotOffered);

  /// Leaves the guided class, if it is running. Then runs `action`: now if nothing is unsaved, and otherwise
  /// once the user has saved or discarded the changes.
  void afterAskingToSave(std::function<void()> action);
  void open(const Origin& origin);
  void openLink(const std::string& link);
  void chooseScene();
  /// Opens a track again, with the columns that the user picks.
  void chooseColumns(const Origin& origin, double fps);
  /// Opens the file chooser for a file parameter.
  void chooseFile(const std::string& parameter);
  /// Needs a roll scene. A script is saved as it stands, even if it is broken.
  void chooseScript();
  void saveScript();
  /// Opens the scene, clip or table among them, which finds the others by name. If there is none, each goes
  /// to a parameter that accepts its extension.
  void openDropped(const FilesDropped& dropped);
  /// Saves in place if the scene has a scene file, or else calls saveAs(). Runs `then` on success.
  void save(const std::function<void()>& then = {});
  void saveAs(const std::function<void()>& then = {});
  /// Adds the open scene to the recent files, and shows any warnings from loading it.
  void afterOpening();

  [[nodiscard]] bool showing() const {
    return chooser_ || columnPicker_ || afterAnswer_ || blockedSave_ || deferred_;
  }
  void draw(Widgets& widgets);

 private:
  /// What a save does if another program has changed the scene's file.
  enum class IfChanged { Ask, Replace };

  void putInScene(const std::string& parameter, const Path& path);
  void openScript(const Path& path);
  void openOneDropped(const Path& path);
  /// Returns false for a class.
  bool take(const Opened& opened);
  void openNow(const Origin& origin, const std::vector<Override>& overrides = {});
  void pickColumns(const Origin& origin, double fps);
  void saveNow(const Path& path, const std::function<void()>& then, IfChanged ifChanged);
  void askAboutUnsaved(Widgets& widgets);
  void askAboutChangedFile(Widgets& widgets);

  Editor& editor_;
  GuidedClass& guide_;
  Notice& notice_;
  ProgressDialog& progressDialog_;
  Settings& settings_;
  SystemFileDialog systemDialog_;
  std::optional<Browser> browser_;
  std::optional<FileChooser> chooser_;
  std::optional<ColumnPicker> columnPicker_;
  std::optional<FileChooser::Request> awaitedPick_;  ///< What the browser's file picker was last opened for.
  std::deque<Path> dropped_;                         ///< Still to be read, one at a time.
  std::function<void()> afterAnswer_;  ///< Runs once the unsaved changes are saved or discarded.
  /// Set while the changed-on-disk question is showing. Holds the action to run after the save.
  std::optional<std::function<void()>> blockedSave_;
  std::function<void()> deferred_;  ///< Runs once the present dialog has closed, since it may open another.
};

/// Beside the scene's file, with another extension.
Path fileNamedAfter(const Origin& origin, std::string_view extension);
/// `wanted`, with a number added if such a file exists.
Path unusedName(const Path& wanted, const FileSystem& files);

/// The file's name, or the preset's title.
std::string sceneName(const Origin& origin, const Language& language);

}  // namespace ballrig

#pragma once

#include "editor/jobs/class_autosave.h"
#include "exports/export.h"
#include "importers/open.h"
#include "ui/dialogs/file_dialogs.h"

namespace ballrig {

/// Holds the teacher's own class, and opens, saves and hands it out, with the confirmations that keep edits
/// from being lost.
class ClassDialogs {
 public:
  ClassDialogs(Editor& editor, GuidedClass& guide, FileDialogs& files, ProgressDialog& progressDialog,
               Notice& notice, const Path& stateFolder, RenderPicture renderPicture)
      : autosave(editor.assets(), editor.tasks(), stateFolder),
        editor_(editor),
        guide_(guide),
        files_(files),
        progressDialog_(progressDialog),
        notice_(notice),
        renderPicture_(std::move(renderPicture)) {}

  std::optional<ClassDraft> draft;
  bool editing = false;   ///< The editor is open. There is then a draft.
  bool sceneTab = false;  ///< The editor has made way for the scene's own panel.
  ClassAutosave autosave;

  [[nodiscard]] const ClassDraft* unsaved() const { return draft && draft->unsaved() ? &*draft : nullptr; }
  /// Runs `action` now, or once the class has been saved or discarded.
  void afterAskingToSave(std::function<void()> action);

  /// Starts giving a class that is known to be good.
  void give(const Course& course, const Path& file, std::size_t step = 0);
  void open(const ClassText& text);
  /// Replaces the draft, and opens the editor.
  void begin(ClassDraft fresh);
  void close();
  void save(const std::function<void()>& then = {});
  void saveAs(const std::function<void()>& then = {});
  /// Each is of the chosen class, which may be the built-in one.
  void savePage();
  void saveHandout(const Language& language);

  [[nodiscard]] bool showing() const { return afterAnswer_ || deferred_; }
  void draw(Widgets& widgets);

 private:
  void saveTo(const Path& path, const std::function<void()>& then);
  void savePageFrom(const std::function<std::string()>& page, const Path& pageFile);
  [[nodiscard]] FileChooser::Request requestFor(const std::string& title, const std::string& ending);

  Editor& editor_;
  GuidedClass& guide_;
  FileDialogs& files_;
  ProgressDialog& progressDialog_;
  Notice& notice_;
  RenderPicture renderPicture_;
  std::function<void()> afterAnswer_;
  std::function<void()> deferred_;  ///< Runs once the file chooser has closed, since it may open another.
};

}  // namespace ballrig

#include "ui/dialogs/file_dialogs.h"

#include <algorithm>
#include <utility>

#include "base/files/files.h"
#include "editor/session/scene_files.h"

namespace ballrig {

namespace fs = std::filesystem;

fs::path suggestedFile(const Origin& origin, std::string_view extension) {
  const std::string name = origin.name();
  return fs::path(name.empty() ? "untitled" : name).replace_extension(extension);
}

std::string sceneName(const Origin& origin, const Language& language) {
  if (origin.name().empty()) return language("ui.untitled");
  return origin.preset.empty() ? origin.file.filename().string() : language("preset." + origin.preset);
}

void FileDialogs::afterAskingToSave(std::function<void()> action) {
  editor_.endScratch();
  if (editor_.history().unsaved()) {
    afterAnswer_ = std::move(action);
  } else {
    notice_.attempt(action);
  }
}

void FileDialogs::afterOpening() {
  if (!editor_.origin.file.empty()) settings_.noteRecentFile(editor_.origin.file);
  notice_.dismiss();
  for (const InputError& remark : editor_.take().info().remarks) notice_.warn(remark);
  for (const InputError& warning : editor_.take().info().warnings)
    notice_.warn(warning.inFile(editor_.origin.name()));
}

void FileDialogs::openNow(const Origin& origin) {
  if (origin.file.empty()) {
    openPreset(editor_, origin.preset);
    return afterOpening();
  }
  progressDialog_.after(
      {"ui.opening", {origin.file.filename().string()}},
      [origin, &assets = editor_.assets()](const Progress& progress) {
        return loadSource(origin, {}, assets, progress);
      },
      [this](const Source& source) {
        editor_.open(source);
        afterOpening();
      });
}

void FileDialogs::open(const Origin& origin) {
  afterAskingToSave([this, origin] { openNow(origin); });
}

void FileDialogs::chooseScene() {
  afterAskingToSave([this] {
    chooser_.emplace(FileChooser::Request{.title = "chooser.open_scene",
                                          .extensions = sourceExtensions(),
                                          .start = editor_.origin.file.parent_path() / "",
                                          .use = [this](const fs::path& path) { openNow({.file = path}); }});
  });
}

void FileDialogs::putInScene(const std::string& parameter, const fs::path& path) {
  progressDialog_.after(
      {"ui.opening", {path.filename().string()}},
      [document = editor_.document(), parameter, path, &assets = editor_.assets()](
          const Progress& /*progress*/) { return readChosenFile(document, parameter, path, assets); },
      [this](const ChosenFile& file) {
        useFile(editor_, file);
        progressDialog_.afterBaking([this] {
          for (const InputError& remark : editor_.take().info().remarks) notice_.warn(remark);
        });
      });
}

void FileDialogs::chooseFile(const std::string& parameter) {
  const Parameter& declared = editor_.document().schema()[parameter];
  const fs::path current = editor_.document().text(parameter);
  chooser_.emplace(FileChooser::Request{
      .title = "chooser.open" + declared.names.front(),
      .extensions = declared.names,
      .start = (current.has_parent_path() ? current : editor_.origin.file).parent_path() / "",
      .use = [this, parameter](const fs::path& path) { putInScene(parameter, path); }});
}

void FileDialogs::openDropped(const fs::path& path) {
  const Document& document = editor_.document();
  const Parameter* taker = nullptr;
  // The first that has no file of the user's; failing that, the last.
  for (const Parameter& parameter : document.schema().parameters) {
    if (parameter.kind != ParameterKind::File || std::ranges::count(parameter.names, extensionOf(path)) == 0)
      continue;
    taker = &parameter;
    if (!fs::path(document.text(parameter.key)).has_parent_path()) break;
  }
  if (taker == nullptr) return open({.file = path});
  notice_.attempt([&] { putInScene(taker->key, path); });
}

void FileDialogs::saveNow(const fs::path& path, const std::function<void()>& then) {
  checkBaked(editor_);
  // A save that was stopped half way could not say which scene its file holds.
  progressDialog_.after(
      {"ui.saving", {path.filename().string()}},
      [scene = SceneFile{editor_.document(), editor_.view}, path](const Progress& /*progress*/) {
        saveScene(scene, path);
        return scene.document;
      },
      [this, path, then](const Document& saved) {
        noteSaved(editor_, saved, path);
        settings_.noteRecentFile(path);
        notice_.inform(
            {editor_.hasPending() ? "ui.saved_without_draft" : "ui.saved", {path.filename().string()}});
        afterSave_ = then;
      },
      ProgressDialog::Cancel::NotOffered);
}

void FileDialogs::save(const std::function<void()>& then) {
  if (!editor_.origin.isSceneFile()) return saveAs(then);
  progressDialog_.afterBaking([this, then] { saveNow(fs::path(editor_.origin.file), then); });
}

void FileDialogs::saveAs(const std::function<void()>& then) {
  progressDialog_.afterBaking([this, then] {
    checkBaked(editor_);
    chooser_.emplace(
        FileChooser::Request{.title = "chooser.save_scene",
                             .extensions = {".json"},
                             .start = suggestedFile(editor_.origin, ".json"),
                             .writing = true,
                             .use = [this, then](const fs::path& path) { saveNow(path, then); }});
  });
}

void FileDialogs::drawQuestion(Widgets& widgets) {
  const Language& language = widgets.language();
  if (!widgets.beginDialog("unsaved", language("unsaved.title"), 460)) return;
  Widgets::paragraph(language({"unsaved.text", {sceneName(editor_.origin, language)}}), palette::kQuietText);
  ImGui::Spacing();
  const bool keep = widgets.button("unsaved.save", {.sizePx = {120, 32}, .on = true}) ||
                    Widgets::keyPressed(KeyCode::Enter);
  ImGui::SameLine();
  const bool discard = widgets.button("unsaved.discard", {.sizePx = {120, 32}});
  ImGui::SameLine();
  const bool cancel =
      widgets.button("ui.cancel", {.sizePx = {120, 32}}) || Widgets::keyPressed(KeyCode::Escape);
  if (keep || discard || cancel) {
    ImGui::CloseCurrentPopup();
    const std::function<void()> action = std::exchange(afterAnswer_, {});
    if (keep) notice_.attempt([&] { save(action); });
    if (discard) notice_.attempt(action);
  }
  ImGui::EndPopup();
}

void FileDialogs::draw(Widgets& widgets) {
  if (afterAnswer_) {
    drawQuestion(widgets);
  } else if (chooser_ && !chooser_->draw(widgets)) {
    chooser_.reset();
  }
  if (afterSave_) notice_.attempt(std::exchange(afterSave_, {}));
}

}  // namespace ballrig

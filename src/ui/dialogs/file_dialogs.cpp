#include "ui/dialogs/file_dialogs.h"

#include <fmt/format.h>
#include <algorithm>
#include <utility>

#include "editor/session/scene_files.h"

namespace ballrig {

Path suggestedFile(const Origin& origin, std::string_view extension, std::span<const Path> inputs,
                   const FileSystem& files) {
  const Path plain = Path(origin.name().empty() ? "untitled" : origin.name()).withExtension(extension);
  const bool isInput =
      std::ranges::any_of(inputs, [&](const Path& input) { return files.sameFile(input, plain); });
  Path path = plain;
  for (int number = 2; isInput && files.exists(path); ++number)
    path = plain.parent() / fmt::format("{}-{}{}", plain.stem(), number, extension);
  return path;
}

std::string sceneName(const Origin& origin, const Language& language) {
  if (origin.name().empty()) return language("ui.untitled");
  return origin.preset.empty() ? origin.file.name() : language("preset." + origin.preset);
}

void FileDialogs::afterAskingToSave(std::function<void()> action) {
  guide_.leave();
  if (editor_.edits.history.unsaved()) {
    afterAnswer_ = std::move(action);
  } else {
    notice_.attempt(action);
  }
}

void FileDialogs::afterOpening() {
  if (!editor_.file.origin.file.empty()) settings_.noteRecentFile(editor_.file.origin.file);
  notice_.dismiss();
  for (const InputError& remark : editor_.take().info().remarks) notice_.warn(remark);
  for (const InputError& warning : editor_.take().info().warnings)
    notice_.warn(warning.inFile(editor_.file.origin.name()));
}

void FileDialogs::openNow(const Origin& origin) {
  if (origin.file.empty()) {
    openPreset(editor_, origin.preset);
    return afterOpening();
  }
  progressDialog_.after(
      {"ui.opening", {origin.file.name()}},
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
    choose({.title = "chooser.open_scene",
            .extensions = sourceExtensions(),
            .start = editor_.file.origin.file.parent() / "",
            .use = [this](const Path& path) { openNow({.file = path}); }});
  });
}

void FileDialogs::putInScene(const std::string& parameter, const Path& path) {
  progressDialog_.after(
      {"ui.opening", {path.name()}},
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
  const Path current = editor_.document().text(parameter);
  choose({.title = "chooser.open" + declared.names.front(),
          .extensions = declared.names,
          .start = (current.parent().empty() ? editor_.file.origin.file : current).parent() / "",
          .use = [this, parameter](const Path& path) { putInScene(parameter, path); }});
}

void FileDialogs::openDropped(const Path& path) {
  const Document& document = editor_.document();
  const Parameter* taker = nullptr;
  // The first that has no file of the user's; failing that, the last.
  for (const Parameter& parameter : document.schema().parameters) {
    if (parameter.kind != ParameterKind::File || std::ranges::count(parameter.names, path.extension()) == 0)
      continue;
    taker = &parameter;
    if (Path(document.text(parameter.key)).parent().empty()) break;
  }
  if (taker == nullptr) return open({.file = path});
  notice_.attempt([&] { putInScene(taker->key, path); });
}

void FileDialogs::saveNow(const Path& path, const std::function<void()>& then) {
  checkBaked(editor_);
  FileSystem& files = editor_.assets().files();
  const OutputFile output(files, path, inputsOf(editor_.file.origin, editor_.document(), files));
  // A save that was stopped half way could not say which scene its file holds.
  progressDialog_.after(
      {"ui.saving", {path.name()}},
      [scene = SceneFile{editor_.document(), editor_.view, editor_.file.extras},
       output](const Progress& /*progress*/) {
        saveScene(scene, output);
        return scene.document;
      },
      [this, path, then](const Document& saved) {
        noteSaved(editor_, saved, path);
        settings_.noteRecentFile(path);
        notice_.inform({editor_.edits.hasPending() ? "ui.saved_without_draft" : "ui.saved", {path.name()}});
        afterSave_ = then;
      },
      ProgressDialog::Cancel::NotOffered);
}

void FileDialogs::save(const std::function<void()>& then) {
  if (!editor_.file.origin.isSceneFile()) return saveAs(then);
  progressDialog_.afterBaking([this, then] { saveNow(Path(editor_.file.origin.file), then); });
}

void FileDialogs::saveAs(const std::function<void()>& then) {
  progressDialog_.afterBaking([this, then] {
    checkBaked(editor_);
    const FileSystem& files = editor_.assets().files();
    const std::vector<Path> inputs = inputsOf(editor_.file.origin, editor_.document(), files);
    choose({.title = "chooser.save_scene",
            .extensions = {".json"},
            .start = suggestedFile(editor_.file.origin, ".json", inputs, files),
            .writing = true,
            .inputs = inputs,
            .use = [this, then](const Path& path) { saveNow(path, then); }});
  });
}

void FileDialogs::drawQuestion(Widgets& widgets) {
  const Language& language = widgets.language();
  if (!widgets.beginDialog("unsaved", language("unsaved.title"), 460)) return;
  Widgets::paragraph(language({"unsaved.text", {sceneName(editor_.file.origin, language)}}),
                     palette::kQuietText);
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

#include "ui/dialogs/file_dialogs.h"

#include <fmt/format.h>
#include <algorithm>
#include <utility>

#include "base/files/encoding.h"
#include "editor/session/rig_commands.h"
#include "editor/session/scene_files.h"
#include "formats/script_file.h"
#include "formats/tables/track_file.h"
#include "homework/exercise.h"
#include "importers/link.h"
#include "lessons/roll/roll_keys.h"
#include "ui/dialogs/question.h"

namespace ballrig {

Path fileNamedAfter(const Origin& origin, std::string_view extension) {
  return Path(origin.name().empty() ? "untitled" : origin.name()).withExtension(extension);
}

Path unusedName(const Path& wanted, const FileSystem& files) {
  Path path = wanted;
  for (int number = 2; files.exists(path); ++number)
    path = wanted.parent() / fmt::format("{}-{}{}", wanted.stem(), number, wanted.extension());
  return path;
}

std::string sceneName(const Origin& origin, const Language& language) {
  if (origin.name().empty()) return language("ui.untitled");
  return origin.preset.empty() ? origin.file.name() : language("preset." + origin.preset);
}

std::vector<Path> FileDialogs::protectedFiles() const {
  const FileSystem& files = editor_.assets().files();
  std::vector<Path> paths = inputsOf(editor_.file.origin, editor_.document(), files);
  if (guide_.running()) {
    const Workspace& own = guide_.userWorkspace();
    std::ranges::copy(exportInputsOf(own.file.origin, own.edits.document(), files),
                      std::back_inserter(paths));
  }
  return paths;
}

void FileDialogs::choose(FileChooser::Request request) {
  if (browser_ && !request.writing)
    return browser_->pickFiles(awaitedPick_.emplace(std::move(request)).extensions);
  request.downloading = browser_.has_value();
  chooser_.emplace(editor_.assets().files(), systemDialog_, std::move(request));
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

bool FileDialogs::take(const Opened& opened) {
  if (const auto* text = std::get_if<ClassText>(&opened)) {
    if (!text->file.empty()) noteRecent(text->file);
    // Deferred, since opening the class needs the progress dialog that is calling this.
    deferred_ = [this, text = *text] { onClass(text); };
    return false;
  }
  if (!std::holds_alternative<Source>(opened)) throw InputError({"error.source_no_scene"});
  editor_.open(std::get<Source>(opened));
  afterOpening();
  return true;
}

void FileDialogs::openNow(const Origin& origin, const std::vector<Override>& overrides) {
  if (origin.file.empty()) {
    openPreset(editor_, origin.preset);
    return afterOpening();
  }
  progressDialog_.after(
      {"ui.opening", {origin.file.name()}},
      [origin, overrides, &assets = editor_.assets()](const Progress& progress) -> std::optional<Opened> {
        try {
          const Opened opened = openAny(origin, overrides, assets, progress);
          const auto* script = std::get_if<ScriptText>(&opened);
          return script != nullptr ? sourceOfScript(*script, overrides, assets, progress) : opened;
        } catch (const UnclearColumns&) {
          if (!origin.columns.empty()) throw;
          return std::nullopt;
        }
      },
      [this, origin](const std::optional<Opened>& source) {
        if (source) {
          take(*source);
        } else {
          deferred_ = [this, origin] { pickColumns(origin, Timing().fps); };
        }
      });
}

void FileDialogs::pickColumns(const Origin& origin, double fps) {
  const auto open = [this, file = origin.file](const ColumnChoice& columns, double chosenFps) {
    deferred_ = [this, file, columns, chosenFps] {
      openNow({.file = file, .columns = columns}, {{common_keys::kFps, fmt::format("{}", chosenFps)}});
    };
  };
  progressDialog_.after(
      {"ui.opening", {origin.file.name()}},
      [origin, fps, open, &files = editor_.assets().files()](const Progress& /*progress*/) {
        return ColumnPicker(origin.file.name(), files.parse(origin.file, decodeText), origin.columns, fps,
                            open);
      },
      [this](ColumnPicker picker) { columnPicker_ = std::move(picker); });
}

void FileDialogs::chooseColumns(const Origin& origin, double fps) {
  afterAskingToSave([this, origin, fps] { pickColumns(origin, fps); });
}

void FileDialogs::open(const Origin& origin) {
  afterAskingToSave([this, origin] { openNow(origin); });
}

void FileDialogs::openLink(const std::string& link) {
  afterAskingToSave([this, link] {
    progressDialog_.after(
        {"ui.opening", {Argument::nested({"ui.link"})}},
        [link, &assets = editor_.assets()](const Progress& progress) {
          return loadLink(link, assets, progress);
        },
        [this](const LinkedScene& linked) {
          if (take(linked.opened)) editor_.seek(linked.timeS);
        });
  });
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
  const Path current = holdsFile(editor_.document(), declared) ? editor_.document().text(parameter) : "";
  choose({.title = "chooser.open" + declared.names.front(),
          .extensions = declared.names,
          .start = (current.parent().empty() ? editor_.file.origin.file : current).parent() / "",
          .use = [this, parameter](const Path& path) { putInScene(parameter, path); }});
}

void FileDialogs::openScript(const Path& path) {
  progressDialog_.after(
      {"ui.opening", {path.name()}},
      [path, &files = editor_.assets().files()](const Progress& /*progress*/) {
        return files.parse(path, parseScriptFile);
      },
      [this](const std::string& text) { replaceScript(editor_, text); });
}

void FileDialogs::chooseScript() {
  choose({.title = "chooser.open_script",
          .extensions = {std::string(kScriptExtension), ".txt"},
          .start = editor_.file.origin.file.parent() / "",
          .use = [this](const Path& path) { openScript(path); }});
}

void FileDialogs::saveText(FileChooser::Request request,
                           const std::function<void(std::ostream&, const Progress&)>& write,
                           ProgressDialog::Cancel cancel) {
  request.writing = true;
  request.use = [this, write, cancel, inputs = request.inputs](const Path& path) {
    progressDialog_.after(
        {"ui.saving", {path.name()}},
        [output = OutputFile(editor_.assets().files(), path, inputs), write](const Progress& progress) {
          output.write([&](std::ostream& out) { write(out, progress); });
          return output.path();
        },
        [this](const Path& saved) {
          if (browser_) browser_->download(saved);
          notice_.inform({"ui.saved", {saved.name()}});
        },
        cancel);
  };
  choose(std::move(request));
}

void FileDialogs::saveScript() {
  saveText({.title = "chooser.save_script",
            .extensions = {std::string(kScriptExtension)},
            .start = fileNamedAfter(editor_.file.origin, kScriptExtension)},
           [text = editor_.document()[roll_keys::kScript]](std::ostream& out, const Progress& /*progress*/) {
             out << text;
           });
}

void FileDialogs::openDropped(const FilesDropped& dropped) {
  const auto firstWith = [&](const std::vector<std::string>& extensions) -> std::optional<Path> {
    for (const std::string& extension : extensions) {
      const auto found = std::ranges::find(dropped.paths, extension, &Path::extension);
      if (found != dropped.paths.end()) return *found;
    }
    return std::nullopt;
  };
  const std::optional<FileChooser::Request> request = std::exchange(awaitedPick_, std::nullopt);
  if (dropped.paths.empty()) return;
  if (dropped.picked && request)
    return request->use(firstWith(request->extensions).value_or(dropped.paths.front()));
  if (const auto source = firstWith(sourceExtensions())) return openOneDropped(*source);
  dropped_.assign(dropped.paths.begin() + 1, dropped.paths.end());
  openOneDropped(dropped.paths.front());
}

void FileDialogs::openOneDropped(const Path& path) {
  const Document& document = editor_.document();
  if (path.extension() == kScriptExtension) {
    if (!canBeRigged(document)) throw InputError({"error.script_lesson"}, {.file = path.name()});
    return openScript(path);
  }
  const Parameter* taker = nullptr;
  // Use the first matching parameter that has no user file yet, or else the last matching one.
  for (const Parameter& parameter : document.schema().parameters) {
    if (parameter.kind != ParameterKind::File || std::ranges::count(parameter.names, path.extension()) == 0)
      continue;
    taker = &parameter;
    if (!holdsFile(document, parameter)) break;
  }
  if (taker == nullptr) return open({.file = path});
  notice_.attempt([&] { putInScene(taker->key, path); });
}

void FileDialogs::saveNow(const Path& path, const std::function<void()>& then, IfChanged ifChanged) {
  checkBaked(editor_);
  FileSystem& files = editor_.assets().files();
  const OutputFile output(files, path, protectedFiles());
  // A download lands in another folder than the user's images.
  const Document document = browser_ ? withImagesInside(editor_.document(), files) : editor_.document();
  // A save cannot be cancelled: afterwards it would be unclear which version the file holds.
  progressDialog_.after(
      {"ui.saving", {path.name()}},
      [scene = SceneFile{document, editor_.view, editor_.file.extras}, output, origin = editor_.file.origin,
       ifChanged](const Progress& /*progress*/) -> std::optional<std::size_t> {
        if (ifChanged == IfChanged::Ask && origin.changedOnDisk(output.files())) return std::nullopt;
        return saveScene(scene, output);
      },
      [this, path, then, saved = editor_.document()](std::optional<std::size_t> contentHash) {
        if (!contentHash) {
          blockedSave_ = then;
          return;
        }
        if (browser_) browser_->download(path);
        noteSaved(editor_, saved, path, *contentHash);
        settings_.noteRecentFile(path);
        notice_.inform({editor_.edits.hasPending() ? "ui.saved_without_draft" : "ui.saved", {path.name()}});
        deferred_ = then;
      },
      ProgressDialog::Cancel::NotOffered);
}

void FileDialogs::save(const std::function<void()>& then) {
  if (!editor_.file.origin.isSceneFile()) return saveAs(then);
  progressDialog_.afterBaking(
      [this, then] { saveNow(Path(editor_.file.origin.file), then, IfChanged::Ask); });
}

void FileDialogs::saveAs(const std::function<void()>& then) {
  progressDialog_.afterBaking([this, then] {
    checkBaked(editor_);
    const FileSystem& files = editor_.assets().files();
    const Origin& origin = editor_.file.origin;
    Path suggested = fileNamedAfter(origin, ".json");
    // Enter, pressed twice, must not replace what another program has written.
    if (origin.isSceneFile() && origin.changedOnDisk(files)) suggested = unusedName(suggested, files);
    choose({.title = "chooser.save_scene",
            .extensions = {".json"},
            .start = suggested,
            .writing = true,
            .inputs = protectedFiles(),
            .use = [this, then](const Path& path) { saveNow(path, then, IfChanged::Replace); }});
  });
}

void FileDialogs::askAboutUnsaved(Widgets& widgets) {
  const auto answer = askToSave(widgets, "unsaved.title", sceneName(editor_.file.origin, widgets.language()));
  if (!answer) return;
  const std::function<void()> action = std::exchange(afterAnswer_, {});
  if (answer == SaveAnswer::Save) notice_.attempt([&] { save(action); });
  if (answer == SaveAnswer::Discard) notice_.attempt(action);
}

void FileDialogs::askAboutChangedFile(Widgets& widgets) {
  enum Answer : std::size_t { SaveAs, Replace, Cancel };
  const Language& language = widgets.language();
  const Path path = editor_.file.origin.file;
  const auto answer = ask(widgets, "changed file",
                          {.title = language("changed.title"),
                           .text = language({"changed.text", {path.name()}}),
                           .answers = {"changed.save_as", "changed.replace", "ui.cancel"},
                           .onEnter = SaveAs,
                           .onEscape = Cancel});
  if (!answer) return;
  const std::function<void()> then = std::exchange(blockedSave_, std::nullopt).value();
  if (answer == SaveAs) notice_.attempt([&] { saveAs(then); });
  if (answer == Replace) notice_.attempt([&] { saveNow(path, then, IfChanged::Replace); });
}

void FileDialogs::draw(Widgets& widgets) {
  if (afterAnswer_) {
    askAboutUnsaved(widgets);
  } else if (blockedSave_) {
    askAboutChangedFile(widgets);
  } else if (chooser_ && !chooser_->draw(widgets)) {
    chooser_.reset();
  } else if (columnPicker_ && !chooser_ && !columnPicker_->draw(widgets)) {
    columnPicker_.reset();
  }
  if (!dropped_.empty() && !showing() && !progressDialog_.pending()) {
    const Path next = dropped_.front();
    dropped_.pop_front();
    openOneDropped(next);
  }
  if (deferred_) notice_.attempt(std::exchange(deferred_, {}));
}

}  // namespace ballrig

#include "ui/file_dialogs.h"

#include <algorithm>
#include <utility>

#include "base/files.h"
#include "editor/documents.h"
#include "editor/loading.h"

namespace ballrig {

namespace fs = std::filesystem;

namespace {

constexpr std::chrono::milliseconds kPatience{250};

}  // namespace

fs::path suggestedFile(const Origin& origin, std::string_view ending) {
  const std::string name = origin.name();
  return fs::path(name.empty() ? "untitled" : name).replace_extension(ending);
}

std::string sceneName(const Origin& origin, const Language& language) {
  if (origin.name().empty()) return language("ui.untitled");
  return origin.preset.empty() ? origin.file.filename().string() : language("preset." + origin.preset);
}

void FileDialogs::afterAskingToSave(std::function<void()> action) {
  editor_.endScratch();
  if (editor_.history().unsaved()) {
    waiting_ = std::move(action);
  } else {
    notice_.attempt(action);
  }
}

void FileDialogs::afterOpening() {
  if (!editor_.origin.file.empty()) settings_.noteRecentFile(editor_.origin.file);
  notice_.dismiss();
  for (const InputError& remark : editor_.take().remarks()) notice_.warn(remark);
  for (const InputError& warning : editor_.take().warnings())
    notice_.warn(warning.inFile(editor_.origin.name()));
}

void FileDialogs::await(SlowWork work) {
  if (work.doneWithin(kPatience)) return work.finish();
  slow_ = std::move(work);
}

void FileDialogs::afterBaking(std::function<void()> action) {
  const auto baked = [this](std::chrono::milliseconds patience) {
    editor_.refresh(patience);
    return !editor_.baking();
  };
  await({{"ui.baking"}, baked, [this, action = std::move(action)] { notice_.attempt(action); }});
}

void FileDialogs::openNow(const Origin& origin) {
  if (origin.file.empty()) {
    openScene(editor_, origin);
    return afterOpening();
  }
  const auto loading = std::make_shared<Loading>(origin, editor_.assets());
  await({{"ui.opening", {origin.file.filename().string()}},
         [loading](std::chrono::milliseconds patience) { return loading->doneWithin(patience); },
         [this, loading] {
           editor_.open(loading->take());
           afterOpening();
         }});
}

void FileDialogs::open(const Origin& origin) {
  afterAskingToSave([this, origin] { openNow(origin); });
}

void FileDialogs::chooseScene() {
  afterAskingToSave([this] {
    chooser_.emplace(FileChooser::Request{.title = "chooser.open_scene",
                                          .endings = sourceEndings(),
                                          .start = editor_.origin.file.parent_path() / "",
                                          .use = [this](const fs::path& path) { openNow({.file = path}); }});
  });
}

void FileDialogs::putInScene(const std::string& parameter, const fs::path& path) {
  useFile(editor_, parameter, path);
  afterBaking([this] {
    for (const InputError& remark : editor_.take().remarks()) notice_.warn(remark);
  });
}

void FileDialogs::chooseFile(const std::string& parameter) {
  const Parameter& declared = editor_.document().schema()[parameter];
  const fs::path current = editor_.document().text(parameter);
  chooser_.emplace(FileChooser::Request{
      .title = "chooser.open" + declared.names.front(),
      .endings = declared.names,
      .start = (current.has_parent_path() ? current : editor_.origin.file).parent_path() / "",
      .use = [this, parameter](const fs::path& path) { putInScene(parameter, path); }});
}

void FileDialogs::openDropped(const fs::path& path) {
  const Document& document = editor_.document();
  const Parameter* taker = nullptr;
  // The first that has no file of the user's; failing that, the last.
  for (const Parameter& parameter : document.schema().parameters) {
    if (parameter.kind != ParameterKind::File || std::ranges::count(parameter.names, endingOf(path)) == 0)
      continue;
    taker = &parameter;
    if (!fs::path(document.text(parameter.key)).has_parent_path()) break;
  }
  if (taker == nullptr) return open({.file = path});
  notice_.attempt([&] { putInScene(taker->key, path); });
}

void FileDialogs::saveNow(const fs::path& path, const std::function<void()>& then) {
  saveSceneAs(editor_, path);
  settings_.noteRecentFile(path);
  notice_.inform({editor_.hasDraft() ? "ui.saved_without_draft" : "ui.saved", {path.filename().string()}});
  afterSave_ = then;
}

void FileDialogs::save(const std::function<void()>& then) {
  if (!editor_.origin.isSceneFile()) return saveAs(then);
  afterBaking([this, then] { saveNow(fs::path(editor_.origin.file), then); });
}

void FileDialogs::saveAs(const std::function<void()>& then) {
  afterBaking([this, then] {
    checkBaked(editor_);
    chooser_.emplace(
        FileChooser::Request{.title = "chooser.save_scene",
                             .endings = {".json"},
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
    const std::function<void()> action = std::exchange(waiting_, {});
    if (keep) save(action);
    if (discard) notice_.attempt(action);
  }
  ImGui::EndPopup();
}

void FileDialogs::drawSlowWork(Widgets& widgets) {
  if (!slow_ || !widgets.beginDialog("slow work", widgets.language()("ui.please_wait"), 460)) return;
  Widgets::paragraph(widgets.language()(slow_->what), palette::kQuietText);
  const bool cancel =
      widgets.button("ui.cancel#slow", {.sizePx = {120, 32}}) || Widgets::keyPressed(KeyCode::Escape);
  if (cancel || slow_->doneWithin({})) {
    ImGui::CloseCurrentPopup();
    const std::function<void()> finish = std::move(slow_->finish);
    slow_.reset();
    if (!cancel) notice_.attempt(finish);
  }
  ImGui::EndPopup();
}

void FileDialogs::draw(Widgets& widgets) {
  if (waiting_) {
    drawQuestion(widgets);
  } else if (chooser_ && !chooser_->draw(widgets)) {
    chooser_.reset();
  } else if (!chooser_) {
    drawSlowWork(widgets);
  }
  if (afterSave_) notice_.attempt(std::exchange(afterSave_, {}));
}

}  // namespace ballrig

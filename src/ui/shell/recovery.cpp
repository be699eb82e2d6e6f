#include "ui/shell/recovery.h"

#include <fmt/chrono.h>
#include <fmt/format.h>
#include <imgui.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <nlohmann/json.hpp>

#include "base/strings.h"
#include "editor/work/bookmark.h"
#include "formats/scenes/json.h"
#include "ui/activities/activity.h"
#include "ui/dialogs/saving.h"

namespace ballrig {
namespace {

std::string localTimeText(std::chrono::file_clock::time_point time) {
  const auto age = std::chrono::duration_cast<std::chrono::seconds>(std::chrono::file_clock::now() - time);
  const std::time_t seconds = std::time(nullptr) - age.count();
  const std::tm* local = std::localtime(&seconds);
  return local == nullptr ? "?" : fmt::format("{:%Y-%m-%d %H:%M}", *local);
}

}  // namespace

Recovery::Recovery(const ShellContext& context, const Path& stateFolder)
    : context_(context),
      autosave_(context.editor.assets(), context.editor.tasks(), stateFolder, context.activities.works(),
                context.files.browser() ? Autosave::Keeps::AllWork : Autosave::Keeps::UnsavedWork) {}

std::string Recovery::bookmark() const {
  Editor& editor = context_.editor;
  const FileSystem& files = editor.assets().files();
  nlohmann::json json{{"own", bookmarkOf(editor.own(), editor.ownTrail(), files)}};
  // A step that was playing starts again, or it would stop short of what its caption says.
  if (editor.visiting() && !editor.playback.playing())
    json["visited"] = bookmarkOf(editor, editor.preview.trail(), files);
  for (const auto& activity : context_.activities.all()) activity->note(json);
  return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

void Recovery::goTo(const std::string& bookmark, bool withScene) const {
  try {
    const nlohmann::json json = parseJson(bookmark);
    if (withScene) goToBookmark(context_.editor, json.at("own"));
    for (const auto& activity : context_.activities.all()) activity->resume(json);
    if (context_.editor.visiting() && json.contains("visited"))
      goToBookmark(context_.editor, json.at("visited"));
  } catch (const std::exception&) {
    // A bookmark is written after the work, and may be missing or older. The work is whole without it.
    return;
  }
}

void Recovery::update(bool moved, double clockS) {
  autosave_.sweep();
  bookmarkDue_ = bookmarkDue_ || moved;
  // What a page is still opening must not be replaced, at the next reload, by the scene behind the dialog.
  if (context_.dialogs.busy() && !context_.activities.anyUnsaved()) return;
  const std::function<std::string()> noted = [this] {
    bookmarkDue_ = false;
    return bookmark();
  };
  autosave_.update(context_.language, bookmarkDue_ ? noted : nullptr, clockS);
}

void Recovery::flush() {
  autosave_.flush(context_.language, [this] { return bookmark(); });
}

bool Recovery::resume(const std::string& slot) {
  if (!autosave_.offerFirst(slot)) return false;
  context_.notice.attempt([this] { recover(); });
  return true;
}

void Recovery::recover() {
  const std::vector<Work*> works = autosave_.worksInFirst();
  const bool withScene = std::ranges::count(works, &context_.activities.scene) > 0;
  const auto open = [this, withScene](const Autosave::Opener& openWorks) {
    context_.activities.leaveAll();
    goTo(openWorks(), withScene);
    // The old copy goes only once there is a new one.
    autosave_.dismissFirst(context_.notice.attempt([this] { flush(); }));
  };
  beforeDropping(context_, works, [this, open] {
    if (const auto& browser = context_.files.browser())
      browser->restoreFiles(autosave_.abandoned().at(0).folder());
    context_.dialogs.after({"recovery.working"}, autosave_.load(), open);
  });
}

void Recovery::drawOffer(Widgets& widgets, Rect& room) {
  if (autosave_.abandoned().empty() || !context_.dialogs.empty()) return;
  const Language& language = context_.language;
  const AutosaveSlot& slot = autosave_.abandoned().front();
  widgets.beginCard("recovery", room, language("recovery.title"));
  for (const Work* work : autosave_.worksInFirst()) {
    const std::string& name = slot.notes().at(work->kind()).name;
    Widgets::paragraph(
        language({"recovery." + work->kind(),
                  {name.empty() ? language("ui.untitled") : excerpt(name), localTimeText(slot.written())}}),
        palette::kQuietText);
  }
  if (const std::size_t more = autosave_.abandoned().size() - 1; more > 0)
    Widgets::paragraph(language({"recovery.more", {more}}), palette::kQuietText);
  const bool recovers = widgets.button("recovery.recover", {.on = true});
  ImGui::SameLine();
  if (widgets.button("recovery.later")) autosave_.dismissFirst(false);
  ImGui::SameLine();
  const auto discard = [this] { autosave_.dismissFirst(true); };
  if (widgets.button("recovery.discard"))
    context_.dialogs.ask(
        {"recovery.sure", {"recovery.sure.text"}, {{"ui.cancel"}, {"recovery.discard#sure", discard}}});
  widgets.endCard(room);
  if (recovers) context_.notice.attempt([this] { recover(); });
}

}  // namespace ballrig

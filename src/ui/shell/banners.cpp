#include "ui/shell/banners.h"

#include <fmt/chrono.h>

#include "editor/session/view_commands.h"

namespace ballrig {

void recoverOrphan(const Panel& panel, Autosave& autosave, std::size_t index) {
  const AutosaveSlot& slot = autosave.slots.orphans().at(index);
  const Message what{"ui.opening", {sceneName(slot.origin, panel.widgets.language())}};
  const auto load = [folder = slot.folder, &assets = panel.editor.assets()](const Progress& progress) {
    return loadRecoveredScene(folder, assets, progress);
  };
  const auto open = [&autosave, index, &editor = panel.editor,
                     &files = panel.files](const RecoveredScene& work) {
    autosave.recover(index, work, editor);
    files.afterOpening();
  };
  panel.files.afterAskingToSave(
      [what, load, open, &progressDialog = panel.progressDialog] { progressDialog.after(what, load, open); });
}

void drawRecoveryBanner(Widgets& widgets, AutosaveSlots& slots, Rect& room,
                        const std::function<void()>& recover) {
  if (slots.orphans().empty()) return;
  const Language& language = widgets.language();
  const AutosaveSlot& slot = slots.orphans().front();
  const auto age =
      std::chrono::duration_cast<std::chrono::seconds>(std::chrono::file_clock::now() - slot.written);
  const std::time_t written = std::time(nullptr) - age.count();
  const std::tm* local = std::localtime(&written);
  const std::string when = local == nullptr ? "?" : fmt::format("{:%Y-%m-%d %H:%M}", *local);

  widgets.beginCard("recovery", room, language("recovery.title"));
  Widgets::paragraph(language({"recovery.text", {sceneName(slot.origin, language), when}}),
                     palette::kQuietText);
  if (slots.orphans().size() > 1)
    Widgets::paragraph(language({"recovery.more", {slots.orphans().size() - 1}}), palette::kQuietText);
  if (widgets.button("recovery.recover", {.on = true})) recover();
  ImGui::SameLine();
  if (widgets.button("recovery.later")) slots.postpone();
  ImGui::SameLine();
  if (widgets.button("recovery.discard") && !slots.orphans().empty()) slots.discard(0);
  widgets.endCard(room);
}

void drawImportReport(const Panel& panel, Rect& room) {
  Editor& editor = panel.editor;
  if (!editor.file.importReport) return;
  Widgets& widgets = panel.widgets;
  const Language& language = widgets.language();
  const ImportReport report = *editor.file.importReport;

  widgets.beginCard("import", room, sceneName(editor.file.origin, language));
  Widgets::paragraph(language(report.taken), palette::kQuietText);
  for (const Message& warning : report.warnings) Widgets::paragraph(language(warning), palette::kWarning);
  if (report.sizeParameter.empty()) {
    if (widgets.button("import.close")) editor.file.importReport.reset();
    return widgets.endCard(room);
  }
  const Parameter& parameter = editor.document().schema()[report.sizeParameter];
  const std::string offer =
      language({"import.fit", {language(parameter.textId()), report.fittingSize, parameter.unit}});
  if (widgets.button("import.fit", offer, {.on = true})) {
    panel.notice.attempt([&] {
      editor.edits.set(parameter.key, Track({report.fittingSize, 0, 0}));
      panel.progressDialog.afterBaking([&editor] { frameScene(editor); });
    });
    editor.file.importReport.reset();
  }
  ImGui::SameLine();
  if (widgets.button("import.keep")) editor.file.importReport.reset();
  ImGui::SameLine();
  if (ImGui::GetContentRegionAvail().x < widgets.buttonWidthPx("import.columns", 0)) ImGui::NewLine();
  if (widgets.button("import.columns"))
    panel.files.chooseColumns(editor.file.origin, editor.document()[common_keys::kFps]);
  widgets.endCard(room);
}

}  // namespace ballrig

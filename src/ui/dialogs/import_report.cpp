#include "editor/session/view_commands.h"
#include "editor/work/scene_work.h"
#include "ui/dialogs/opening.h"

namespace ballrig {

void drawImportReport(const Panel& panel, Rect& room) {
  Editor& editor = panel.editor;
  if (!editor.file.importReport) return;
  Widgets& widgets = panel.widgets;
  const Language& language = widgets.language();
  const ImportReport report = *editor.file.importReport;

  widgets.beginCard("import", room,
                    report.verdict ? language(*report.verdict) : sceneName(editor.file.origin, language));
  if (report.verdict) widgets.tag("import#" + report.verdict->id);
  Widgets::paragraph(language(report.taken), palette::kQuietText);
  for (const Message& warning : report.warnings)
    Widgets::paragraph(language(warning), report.rolls ? palette::kRight : palette::kWarning);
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
      panel.dialogs.afterBaking([&editor] { frameScene(editor); });
    });
    editor.file.importReport.reset();
  }
  ImGui::SameLine();
  if (widgets.button("import.keep")) editor.file.importReport.reset();
  ImGui::SameLine();
  if (ImGui::GetContentRegionAvail().x < widgets.buttonWidthPx("import.columns", 0)) ImGui::NewLine();
  if (widgets.button("import.columns"))
    panel.notice.attempt(
        [&] { chooseColumns(panel, editor.file.origin, editor.document()[common_keys::kFps]); });
  widgets.endCard(room);
}

}  // namespace ballrig

#include "ui/dialogs/export_dialogs.h"

#include <imgui_stdlib.h>
#include <utility>

#include "base/strings.h"
#include "editor/session/scene_files.h"
#include "formats/images/image_file.h"
#include "formats/tables/track_file.h"
#include "ui/dialogs/question.h"

namespace ballrig {

void ExportDialogs::drawSize(Widgets& widgets) {
  Widgets::caption(widgets.language()("export.size"));
  for (const std::size_t side : {0U, 1U}) {
    const std::string name = side == 0 ? "export.width" : "export.height";
    ImGui::SameLine();
    ImGui::SetNextItemWidth(widgets.px(64));
    ImGui::InputText(("##" + name).c_str(), &sizeText_.at(side), ImGuiInputTextFlags_AutoSelectAll);
    widgets.tag(name);
    ImGui::SameLine();
    Widgets::caption(widgets.language()(side == 0 ? "export.by" : "export.pixels"));
  }
}

std::vector<ExportFormat> ExportDialogs::formats() const {
  std::vector<ExportFormat> offered(exportFormats().begin(), exportFormats().end());
  const std::optional<Browser>& browser = files_.browser();
  if (!browser) return offered;
  std::erase_if(offered,
                [](const ExportFormat& format) { return format.pictures && format.extension != ".png"; });
  if (!browser->videoExtension.empty()) offered.push_back({browser->videoExtension, true});
  return offered;
}

void ExportDialogs::choose(const ExportFormat& format) {
  checkBaked(editor_);
  checkExportable(editor_.take(), format.extension);
  FileSystem& files = editor_.assets().files();
  std::vector<Path> inputs = files_.protectedFiles();
  inputs.push_back(editor_.file.origin.file);
  Path suggested = fileNamedAfter(editor_.file.origin, format.extension);
  // A table or a picture with the scene's name may be the user's own data, even if the scene no longer reads
  // it.
  const bool readable = isTrackFile(suggested) || std::ranges::count(imageExtensions(), format.extension) > 0;
  if (readable && !files.sameFile(suggested, jobPath_)) suggested = unusedName(suggested, files);
  FileChooser::Request request{.title = "command.export" + std::string(format.extension) + ".title",
                               .extensions = {std::string(format.extension)},
                               .start = suggested,
                               .writing = true,
                               .inputs = inputs,
                               .use = [this, format, inputs, &files](const Path& path) {
                                 start(format, {files, path, inputs});
                               }};
  if (format.pictures) request.drawOptions = [this](Widgets& widgets) { drawSize(widgets); };
  files_.choose(std::move(request));
}

void ExportDialogs::start(const ExportFormat& format, const OutputFile& output) {
  ExportRequest request{.take = editor_.bake.take(),
                        .view = editor_.view,
                        .output = output,
                        .still = editor_.preview.snapshot()};
  if (format.pictures) {
    request.sizePx = parsePictureSize(sizeText_[0] + "x" + sizeText_[1]);
  } else {
    request.view.panes = Panes::Both;
  }
  if (const auto& browser = files_.browser()) request.saveVideo = browser->recordVideo;
  jobPath_ = output.path();
  job_ = editor_.tasks().start([request, render = renderPicture_](const Progress& progress) {
    exportTake(request, render, progress);
  });
}

void ExportDialogs::draw(Widgets& widgets, Rect& room) {
  if (!job_) return;

  if (job_.endsWithin({})) {
    succeeded_ = notice_.attempt([&] {
      try {
        job_.take();
        if (const auto& browser = files_.browser()) {
          browser->download(jobPath_);
          editor_.assets().files().remove(jobPath_);
        }
        notice_.inform({"export.done", {jobPath_.name()}});
      } catch (const Cancelled&) {
        notice_.inform({"export.cancelled"});
      }
    });
    return;
  }
  widgets.beginCard("export", room, widgets.language()({"export.working", {jobPath_.name()}}));
  ImGui::ProgressBar(static_cast<float>(job_.share()), {-widgets.px(96), 0},
                     (fixed(100 * job_.share(), 0) + "%").c_str());
  ImGui::SameLine();
  if (widgets.button("export.cancel", {.sizePx = {90, 0}})) job_.cancel();
  widgets.endCard(room);
}

void ExportDialogs::beforeQuitting(std::function<void()> action) {
  if (!job_) return action();
  afterJob_ = std::move(action);
}

void ExportDialogs::drawQuestion(Widgets& widgets) {
  enum Answer : std::size_t { Stay, Quit };
  const Language& language = widgets.language();
  // The dialog also closes when the export ends. After a failure the window stays open, to show the error.
  std::optional<std::size_t> answer;
  if (!job_) answer = succeeded_ ? Quit : Stay;
  answer = ask(
      widgets, "unfinished export",
      {language("export.unfinished"), language("export.unfinished.text"), {"export.stay", "export.quit_now"}},
      answer);
  if (!answer) return;
  const std::function<void()> action = std::exchange(afterJob_, {});
  if (answer == Quit) action();
}

}  // namespace ballrig

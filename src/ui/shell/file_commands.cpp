#include <fmt/format.h>
#include <imgui.h>

#include "editor/session/scene_files.h"
#include "homework/exercise.h"
#include "homework/package_script.h"
#include "importers/link.h"
#include "ui/activities/activity.h"
#include "ui/dialogs/opening.h"
#include "ui/dialogs/saving.h"
#include "ui/inspector/inspector_views.h"
#include "ui/shell/commands.h"

namespace ballrig {
namespace {

void handOverLink(const ShellContext& context, const std::string& pageAddress, const std::string& fragment) {
  ImGui::SetClipboardText((pageAddress + fragment).c_str());
  if (const auto& browser = context.files.browser()) browser->showInAddress(fragment);
  context.notice.inform({"ui.link_copied"});
}

void copyLink(const ShellContext& context, const std::string& pageAddress) {
  Editor& editor = context.editor;
  checkBaked(editor);
  const std::string fragment = linkFragment({editor.edits.staged(), editor.view}, editor.file.origin.preset,
                                            editor.timeS(), editor.assets().files());
  handOverLink(context, pageAddress, fragment);
}

void addRecentFiles(std::vector<Command>& commands, const ShellContext& context) {
  const Menu recent{commands, "file", "recent"};
  if (context.settings.recentFiles().empty()) recent.add("command.no_recent", {}, {}).enabled = false;
  for (const Path& path : context.settings.recentFiles()) {
    recent.add("command.recent#" + path.text(), {}, [context, path] { openFile(context, {.file = path}); })
        .label = context.language({"command.recent", {path.name(), path.parent().name()}});
  }
}

void addSaveCommands(const Menu& file, const ShellContext& context) {
  for (const bool as : {false, true}) {
    Command& save = file.add(as ? "command.save_as" : "command.save", {ctrl('S', as)}, [context, as] {
      context.activities.current().beforeSaving();
      if (Work* work = context.activities.current().workToSave())
        as ? saveWorkAs(context, *work) : saveWork(context, *work);
    });
    save.enabled = context.activities.current().workToSave() != nullptr;
    save.whileTyping = true;
  }
}

void handOverRig(const ShellContext& context, const Package& package, ScriptScope scope, bool saves) {
  const std::string rig = packageScript(context.editor.edits.staged(), package, scope, context.language);
  if (!saves) {
    ImGui::SetClipboardText(rig.c_str());
    return context.notice.inform(
        {"package.copied", {Argument::nested({fmt::format("package.paste_{}", package.name)})}});
  }
  const Path proposed =
      fileNamedAfter(context.editor.file.origin, fmt::format(".{}{}", package.name, package.extension));
  saveText(context,
           {.title = "chooser.save_rig",
            .extensions = {std::string(package.extension)},
            .start = unusedName(proposed, context.editor.assets().files())},
           [rig](std::ostream& out, const Progress& /*progress*/) { out << rig; });
}

void addPackageCommands(std::vector<Command>& commands, const ShellContext& context, const Package& package) {
  for (const bool saves : {false, true}) {
    for (const ScriptScope scope : {ScriptScope::WholeScene, ScriptScope::SelectedObject}) {
      const bool whole = scope == ScriptScope::WholeScene;
      if (whole && !package.buildsScenes) continue;
      const auto run = [context, package, scope, saves] { handOverRig(context, package, scope, saves); };
      Menu{commands, "file", fmt::format("to_{}", package.name)}
          .add(fmt::format("command.{}_rig_{}#{}", saves ? "save" : "copy", whole ? "scene" : "selected",
                           package.name),
               {}, [context, run, whole] { whole ? beforeLeavingOutTrail(context, run) : run(); })
          .enabled = canBeRigged(context.editor.document());
    }
  }
}

}  // namespace

void addFileCommands(std::vector<Command>& commands, const ShellContext& context, ExportDialogs& exports,
                     const std::string& pageAddress) {
  const Menu file{commands, "file"};
  file.add("command.open", {ctrl('O')}, [context] { chooseFileToOpen(context); });
  file.add("command.gallery", {plain('L')},
           [context] { context.window.cover = WindowState::Cover::Gallery; });
  // A browser gives no way back to a file.
  if (!context.files.browser()) addRecentFiles(commands, context);
  addSaveCommands(file, context);
  for (const ExportFormat& format : exports.formats()) {
    Menu{commands, "file", "export"}
        .add("command.export" + std::string(format.extension), {},
             [&exports, format] { exports.choose(format); })
        .enabled = !exports.exporting();
  }
  for (const Package& package : kPackages) addPackageCommands(commands, context, package);
  file.add("command.copy_numbers", {ctrl('C', true)}, [context] {
    ImGui::SetClipboardText(numbersAsText(context.editor, context.language).c_str());
    context.notice.inform({"ui.copied"});
  });
  Menu{commands, ""}.add("command.share_tour", {},
                         [context, &pageAddress] { handOverLink(context, pageAddress, "#preset=tour"); });
  file.add("command.copy_link", {}, [context, &pageAddress] {
    beforeLeavingOutTrail(context, [context, &pageAddress] {
      context.dialogs.afterBaking([context, &pageAddress] { copyLink(context, pageAddress); });
    });
  });
}

}  // namespace ballrig

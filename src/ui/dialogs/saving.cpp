#include "ui/dialogs/saving.h"

#include <fmt/format.h>

#include <algorithm>

#include "editor/keys/keying.h"
#include "ui/activities/activity.h"

namespace ballrig {
namespace {

/// One press of Save, on its way through the questions.
struct Save {
  ShellContext context;
  Work& work;
  WorkVersion version;
  std::function<void()> then;

  /// What to do if another program has changed the work's file.
  enum class IfChanged { Ask, Replace };

  /// Checks first, so that no name is asked for in vain.
  void afterChecking(const std::function<void(const Save&)>& next) const {
    const auto check = [check = version.check](const Progress& progress) {
      try {
        check(progress);
      } catch (const InputError& error) {
        throw InputError({"error.save_broken", {Argument::nested(error.message())}}, error.where());
      }
    };
    context.dialogs.after({"ui.baking"}, check,
                          [save = *this, next](std::monostate /*nothing*/) { next(save); });
  }

  void toChosenFile() const {
    const FileSystem& files = context.editor.assets().files();
    const Origin& origin = work.origin();
    Path proposed = work.proposedFile(context.language);
    // Enter, pressed twice, must not replace what another program has written.
    if (!origin.isSceneFile() || origin.changedOnDisk(files)) proposed = unusedName(proposed, files);
    chooseOutput(
        context, {.title = "chooser.save_" + work.kind(), .extensions = {".json"}, .start = proposed},
        [save = *this](const OutputFile& output) { save.to(output, IfChanged::Replace); }, &work);
  }

  void inPlace(IfChanged ifChanged) const {
    to({context.editor.assets().files(), work.origin().file, work.inputs()}, ifChanged);
  }

  void to(const OutputFile& output, IfChanged ifChanged) const {
    using Hash = std::optional<decltype(Origin::contentHash)>;
    const auto write = [format = version.format, output, origin = work.origin(),
                        ifChanged](const Progress& /*progress*/) -> Hash {
      FileSystem& files = output.files();
      const std::string text = format({files, files.absolute(output.path()).parent()});
      if (ifChanged == IfChanged::Ask && origin.changedOnDisk(files)) return std::nullopt;
      output.write([&](std::ostream& out) { out << text; });
      return contentHashOf(text);
    };
    // A save cannot be cancelled: afterwards it would be unclear which version the file holds.
    context.dialogs.after(
        {"ui.saving", {output.path().name()}}, write,
        [save = *this, path = output.path()](Hash hash) {
          hash ? save.finish({.file = path, .contentHash = *hash}) : save.askAboutChangedFile();
        },
        Dialogs::Cancel::NotOffered);
  }

  void askAboutChangedFile() const {
    context.dialogs.ask({"changed.title",
                         {"changed.text", {work.origin().file.name()}},
                         {{"changed.save_as", [save = *this] { save.toChosenFile(); }},
                          {"changed.replace", [save = *this] { save.inPlace(IfChanged::Replace); }},
                          {"ui.cancel"}}});
  }

  void finish(Origin saved) const {
    if (const auto& browser = context.files.browser()) browser->download(saved.file);
    version.markSaved();
    saved.importedFrom = work.origin().importedFrom;
    saved.scriptFile = work.origin().scriptFile;
    work.origin() = saved;
    context.files.noteRecent(saved.file);
    context.notice.inform({savedTextId(), {saved.file.name()}});
    if (then) then();
  }

  /// The notice after a save, which names any work that is on the screen but was left out of the file.
  [[nodiscard]] const char* savedTextId() const {
    if (!work.holdsScenes()) return "ui.saved";
    if (context.activities.side.hasMistypedExpression()) return "ui.saved_without_expression";
    return context.editor.hasUnkeptMotion() ? "ui.saved_without_draft" : "ui.saved";
  }
};

}  // namespace

Path unusedName(const Path& wanted, const FileSystem& files) {
  Path path = wanted;
  for (int number = 2; files.exists(path); ++number)
    path = wanted.parent() / fmt::format("{}-{}{}", wanted.stem(), number, wanted.extension());
  return path;
}

void chooseOutput(const ShellContext& context, FileChooser::Request request,
                  const std::function<void(const OutputFile&)>& use, const Work* saving) {
  FileSystem& files = context.editor.assets().files();
  const auto toInputs = std::back_inserter(request.inputs);
  std::ranges::copy(inputsOf(context.editor.file.origin, context.editor.document(), files), toInputs);
  for (Work* work : context.activities.works()) {
    std::ranges::copy(work->inputs(), toInputs);
    if (work != saving) request.inputs.push_back(work->origin().file);
  }
  if (std::ranges::any_of(request.inputs,
                          [&](const Path& input) { return files.sameFile(input, request.start); }))
    request.start = unusedName(request.start, files);
  request.writing = true;
  request.use = [use, &files, inputs = request.inputs](const Path& path) { use({files, path, inputs}); };
  context.files.choose(std::move(request));
}

void saveText(const ShellContext& context, FileChooser::Request request,
              const std::function<void(std::ostream&, const Progress&)>& write, Dialogs::Cancel cancel) {
  chooseOutput(context, std::move(request), [context, write, cancel](const OutputFile& output) {
    context.dialogs.after(
        {"ui.saving", {output.path().name()}},
        [output, write](const Progress& progress) {
          output.write([&](std::ostream& out) { write(out, progress); });
        },
        [context, saved = output.path()](std::monostate /*nothing*/) {
          if (const auto& browser = context.files.browser()) browser->download(saved);
          context.notice.inform({"ui.saved", {saved.name()}});
        },
        cancel);
  });
}

void saveWork(const ShellContext& context, Work& work, const std::function<void()>& then) {
  if (!work.origin().isSceneFile()) return saveWorkAs(context, work, then);
  Save{context, work, work.version(context.files.browser().has_value()), then}.afterChecking(
      [](const Save& save) { save.inPlace(Save::IfChanged::Ask); });
}

void saveWorkAs(const ShellContext& context, Work& work, const std::function<void()>& then) {
  Save{context, work, work.version(context.files.browser().has_value()), then}.afterChecking(
      &Save::toChosenFile);
}

void beforeDropping(const ShellContext& context, std::vector<Work*> works,
                    const std::function<void()>& then) {
  if (works.empty()) return then();
  Work& work = *works.front();
  works.erase(works.begin());
  if (work.dependent != nullptr && std::ranges::count(works, work.dependent) == 0)
    works.push_back(work.dependent);
  const std::function<void()> next = [context, works, then] { beforeDropping(context, works, then); };
  if (!work.unsaved()) return next();
  context.dialogs.ask({"unsaved." + work.kind(),
                       {"unsaved.text", {work.name(context.language)}},
                       {{"unsaved.save", [context, &work, next] { saveWork(context, work, next); }},
                        {"unsaved.discard", next},
                        {"ui.cancel"}}});
}

void beforeLeavingOutTrail(const ShellContext& context, const std::function<void()>& then) {
  Editor& editor = context.editor;
  const std::optional<Trail>& trail = editor.preview.trail();
  if (!trail) return then();
  const auto keep = [&editor, parameter = trail->parameter, then] {
    hasPoseTrail(editor) ? setKey(editor, parameter) : void(keepTrailAsPath(editor));
    then();
  };
  context.dialogs.ask(
      {"trail.title", {"trail.text"}, {{"trail.keep", keep}, {"trail.leave_out", then}, {"ui.cancel"}}});
}

}  // namespace ballrig

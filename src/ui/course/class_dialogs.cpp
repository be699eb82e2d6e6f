#include "ui/course/class_dialogs.h"

#include <ostream>
#include <utility>

#include "course/class_file.h"
#include "course/handout.h"
#include "course/step_loading.h"
#include "importers/open.h"
#include "ui/dialogs/question.h"

namespace ballrig {

void ClassDialogs::afterAskingToSave(std::function<void()> action) {
  if (unsaved() == nullptr) return action();
  afterAnswer_ = std::move(action);
}

void ClassDialogs::give(const Course& course, const Path& file, std::size_t step) {
  guide_.choose(draft.emplace(course, file, ClassDraft::Saved::Yes).course());
  editing = false;
  guide_.start(guide_.chosen(), step);
}

void ClassDialogs::open(const ClassText& text) {
  afterAskingToSave([this, text] {
    progressDialog_.after(
        {"ui.opening", {text.file.name()}},
        [text, &assets = editor_.assets()](const Progress& progress) {
          try {
            Course course = parseClass(text, assets, progress);
            checkedCaptions(course, assets, english(), progress);
            return course;
          } catch (const InputError& error) {
            throw error.inFile(text.file.name());
          }
        },
        [this, file = text.file](const Course& course) { give(course, file); });
  });
}

void ClassDialogs::begin(ClassDraft fresh) {
  guide_.choose(draft.emplace(std::move(fresh)).course());
  editing = true;
  sceneTab = false;
}

void ClassDialogs::close() {
  afterAskingToSave([this] {
    guide_.choose(nullptr);
    draft.reset();
    editing = false;
  });
}

FileChooser::Request ClassDialogs::requestFor(const std::string& title, const std::string& ending) {
  const Path file = draft && !draft->file.empty() ? draft->file : Path("class.json");
  const Path start = file.parent() / (file.stem() + ending);
  std::vector<Path> inputs = inputsOf(*guide_.chosen(), editor_.assets().files());
  // The open scene's file would be lost if it were saved over with a class.
  std::ranges::copy(exportInputsOf(guide_.userWorkspace().file.origin,
                                   guide_.userWorkspace().edits.document(), editor_.assets().files()),
                    std::back_inserter(inputs));
  return {
      .title = title, .extensions = {start.extension()}, .start = start, .writing = true, .inputs = inputs};
}

void ClassDialogs::saveTo(const Path& path, const std::function<void()>& then) {
  const std::shared_ptr<const Course> course = draft.value().course();
  Assets& assets = editor_.assets();
  progressDialog_.after(
      {"ui.saving", {path.name()}},
      [course, output = OutputFile(assets.files(), path, inputsOf(*course, assets.files())),
       &assets](const Progress& progress) {
        // A class with a mistake in it would not open again.
        checkedCaptions(*course, assets, english(), progress);
        output.write([&](std::ostream& out) {
          out << formatClass(*course, {assets.files(), assets.files().absolute(output.path()).parent()});
        });
        return output.path();
      },
      [this, course, then](const Path& saved) {
        if (files_.browser()) files_.browser()->download(saved);
        draft.value().file = saved;
        draft.value().markSaved(course);
        files_.noteRecent(saved);
        notice_.inform({"ui.saved", {saved.name()}});
        deferred_ = then;
      },
      ProgressDialog::Cancel::NotOffered);
}

void ClassDialogs::save(const std::function<void()>& then) {
  draft.value().file.empty() ? saveAs(then) : saveTo(Path(draft.value().file), then);
}

void ClassDialogs::saveAs(const std::function<void()>& then) {
  FileChooser::Request request = requestFor("chooser.save_class", ".json");
  request.use = [this, then](const Path& path) { saveTo(path, then); };
  files_.choose(std::move(request));
}

void ClassDialogs::savePageFrom(const std::function<std::string()>& page, const Path& pageFile) {
  FileChooser::Request request = requestFor("chooser.save_page", ".html");
  request.inputs.push_back(pageFile);
  files_.saveText(std::move(request), [page = page(), course = guide_.chosen(), &assets = editor_.assets()](
                                          std::ostream& out, const Progress& progress) {
    checkedCaptions(*course, assets, english(), progress);
    out << pageWithClass(page, *course, assets.files());
  });
}

void ClassDialogs::savePage() {
  if (files_.browser()) return savePageFrom(files_.browser()->ownPage, {});
  const auto use = [this](const Path& file) {
    savePageFrom([&] { return editor_.assets().files().read(file); }, file);
  };
  if (const auto installed = installedPage(editor_.assets().files())) return use(*installed);
  files_.choose({.title = "chooser.find_page",
                 .extensions = {".html"},
                 .start = {},
                 .use = [this, use](const Path& file) { deferred_ = [use, file] { use(file); }; }});
}

void ClassDialogs::saveHandout(const Language& language) {
  files_.saveText(
      requestFor("chooser.save_handout", language("class.handout_ending")),
      [course = guide_.chosen(), language, render = renderPicture_, &assets = editor_.assets()](
          std::ostream& out, const Progress& progress) {
        writeHandout(out, *course, assets, language, render, progress);
      },
      ProgressDialog::Cancel::Offered);
}

void ClassDialogs::draw(Widgets& widgets) {
  if (deferred_ && !files_.showing()) notice_.attempt(std::exchange(deferred_, {}));
  if (!afterAnswer_) return;
  const auto answer =
      askToSave(widgets, "unsaved.class", draft.value().course()->title.in(widgets.language()));
  if (!answer) return;
  const std::function<void()> action = std::exchange(afterAnswer_, {});
  if (answer == SaveAnswer::Save) notice_.attempt([&] { save(action); });
  if (answer == SaveAnswer::Discard) notice_.attempt(action);
}

}  // namespace ballrig

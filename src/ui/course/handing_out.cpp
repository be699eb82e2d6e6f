#include "ui/course/handing_out.h"

#include <ostream>

#include "course/class_file.h"
#include "course/handout.h"
#include "course/step_loading.h"
#include "ui/dialogs/saving.h"

namespace ballrig {
namespace {

FileChooser::Request handoutRequest(const ShellContext& context, GuidedClass& guide, const std::string& title,
                                    const std::string& ending) {
  const Path file = guide.own.proposedFile(context.language);
  return {.title = title,
          .extensions = {".html"},
          .start = file.parent() / (file.stem() + ending),
          .inputs = inputsOf(*guide.toHandOut(), context.editor.assets().files())};
}

void savePage(const ShellContext& context, GuidedClass& guide, const std::string& page,
              const Path& pageFile) {
  FileChooser::Request request = handoutRequest(context, guide, "chooser.save_page", ".html");
  request.inputs.push_back(pageFile);
  saveText(context, std::move(request),
           [page, course = guide.toHandOut(), &assets = context.editor.assets()](std::ostream& out,
                                                                                 const Progress& progress) {
             checkedCaptions(*course, assets, english(), progress);
             out << pageWithClass(page, *course, assets.files());
           });
}

}  // namespace

void handOutAsPage(const ShellContext& context, GuidedClass& guide) {
  if (const auto& browser = context.files.browser()) return savePage(context, guide, browser->ownPage(), {});
  const auto use = [context, &guide](const Path& file) {
    savePage(context, guide, context.editor.assets().files().read(file), file);
  };
  if (const auto installed = installedPage(context.editor.assets().files())) return use(*installed);
  context.files.choose({.title = "chooser.find_page", .extensions = {".html"}, .start = {}, .use = use});
}

void handOutToPrint(const ShellContext& context, GuidedClass& guide, const RenderPicture& renderPicture) {
  saveText(
      context,
      handoutRequest(context, guide, "chooser.save_handout", context.language("class.handout_ending")),
      [course = guide.toHandOut(), language = context.language, renderPicture,
       &assets = context.editor.assets()](std::ostream& out, const Progress& progress) {
        writeHandout(out, *course, assets, language, renderPicture, progress);
      },
      Dialogs::Cancel::Offered);
}

}  // namespace ballrig

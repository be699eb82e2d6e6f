#include "course/handout.h"

#include <fmt/format.h>
#include <ostream>

#include "base/system/system.h"
#include "course/class_file.h"
#include "course/goal_marks.h"
#include "course/step_loading.h"
#include "formats/images/image_file.h"
#include "formats/scenes/json.h"
#include "formats/scenes/scene_json.h"
#include "formats/web_text.h"
#include "importers/link.h"

namespace ballrig {

namespace {

constexpr std::string_view kStyle = R"(h2 { font-size: 1.15em; break-after: avoid; }
figure { display: grid; grid-template-columns: 3fr 2fr; gap: 1em; align-items: start; margin: 0 0 1em; break-inside: avoid; }
img { width: 100%; border: 1px solid #c3cad5; border-radius: 6px; }
figcaption { white-space: pre-line; overflow-wrap: anywhere; }
)";
constexpr glm::ivec2 kPictureSizePx{1100, 560};

std::string pictureHtml(const Course& course, std::size_t index, Assets& assets,
                        const RenderPicture& renderPicture, const Progress& progress) {
  const Source source = loadStep(course, index, assets, progress);
  PictureRequest picture{source.take->at(course.steps[index].lastS()), source.view, kPictureSizePx};
  picture.view.camera = cameraFor(source.view, *source.take, picture.snapshot->subject());
  picture.view.highlighted = course.steps[index].highlight;
  picture.theme = Theme::Light;
  Image image;
  progress.callOnMainThread(
      [&] { image = showingGoal(renderPicture, course.steps[index], *source.take)(picture); });
  return fmt::format(R"(<img alt="" src="{}">)", imageUri(encodeJpeg(image)));
}

}  // namespace

std::vector<std::string> letteredChoices(const ClassStep& step, const Language& language) {
  std::vector<std::string> choices;
  for (const Choice& choice : step.choices)
    choices.push_back(
        fmt::format("{}) {}", static_cast<char>('A' + choices.size()), choice.words.in(language)));
  return choices;
}

void writeHandout(std::ostream& out, const Course& course, Assets& assets, const Language& language,
                  const RenderPicture& renderPicture, const Progress& progress) {
  const std::vector<std::string> captions = checkedCaptions(course, assets, language, progress.part(0, 0.1));
  out << htmlPageStart(course.title.in(language), language.code(), kStyle);
  for (const PartRange& part : course.parts()) {
    if (part.count < course.steps.size())
      out << "<h2>" << htmlText(course.titleOf(part, language)) << "</h2>\n";
    for (std::size_t i = part.first; i < part.first + part.count; ++i) {
      const double done = 0.1 + 0.9 * static_cast<double>(i) / static_cast<double>(course.steps.size());
      const auto missing = missingFileOf(course, i, assets.files());
      out << fmt::format("<figure>{}<figcaption><b>{}.</b> {}",
                         missing ? "<p>" + htmlText(language("class.no_picture")) + "</p>"
                                 : pictureHtml(course, i, assets, renderPicture, progress.part(done, done)),
                         i + 1, htmlText(captions[i]));
      for (const std::string& choice : letteredChoices(course.steps[i], language))
        out << "<br>☐ " << htmlText(choice);
      out << "</figcaption></figure>\n";
      progress.report(done);
    }
  }
  out << "</html>\n";
}

std::string pageWithClass(std::string page, const Course& course, const FileSystem& files) {
  constexpr std::string_view kOpening = R"(<script type="text/plain" id="class">)";
  const std::size_t at = page.find(kOpening);
  const std::size_t end = page.find("</script>", at);
  if (end == std::string::npos) throw InputError({"error.class_page"});
  // The comments are the teacher's own notes, and may hold the answers.
  Course shown{.title = course.title, .steps = course.steps, .alone = course.alone};
  for (std::size_t i = 0; i < shown.steps.size(); ++i) {
    shown.steps[i].comments.clear();
    if (const auto error = missingFileOf(course, i, files)) throw InputError(*error);
    Document withoutImages = shown.steps[i].document;
    for (const Parameter& parameter : withoutImages.schema().parameters) {
      if (takesImage(parameter)) withoutImages = withoutImages.with(parameter.key, "");
    }
    try {
      checkLinkable(withoutImages);
    } catch (const InputError& error) {
      throw inStep(error, i);
    }
  }
  // Percent-encoding leaves nothing that could end the element.
  page.replace(at + kOpening.size(), end - at - kOpening.size(), percentEncoded(formatClass(shown, {files})));
  requireReadableSize(page.size());
  return page;
}

std::optional<Path> installedPage(const FileSystem& files) {
  const Path folder = programFile().value_or("").parent();
  for (const char* candidate : {"ballrig.html", "../share/ballrig/ballrig.html", "web/ballrig.html"}) {
    if (files.exists(folder / candidate)) return folder / candidate;
  }
  return std::nullopt;
}

}  // namespace ballrig

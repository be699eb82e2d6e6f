#include "course/handout.h"

#include <fmt/format.h>
#include <ostream>

#include "base/system/system.h"
#include "course/class_file.h"
#include "course/step_loading.h"
#include "formats/html.h"
#include "formats/images/image_file.h"
#include "formats/uri.h"
#include "importers/link.h"

namespace ballrig {

namespace {

constexpr std::string_view kStyle = R"(h2 { font-size: 1.15em; break-after: avoid; }
figure { display: grid; grid-template-columns: 3fr 2fr; gap: 1em; align-items: start; margin: 0 0 1em; break-inside: avoid; }
img { width: 100%; border: 1px solid #c3cad5; border-radius: 6px; }
figcaption { white-space: pre-line; overflow-wrap: anywhere; }
)";
constexpr glm::ivec2 kPictureSizePx{1100, 560};

}  // namespace

std::vector<std::string> letteredChoices(const ClassStep& step, const Language& language) {
  std::vector<std::string> choices;
  for (const Wording& choice : step.choices)
    choices.push_back(fmt::format("{}) {}", static_cast<char>('A' + choices.size()), choice.in(language)));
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
      const Source source = loadStep(course, i, assets, progress.part(done, done));
      PictureRequest picture{source.take->at(course.steps[i].lastS()), source.view, kPictureSizePx};
      picture.view.camera = cameraFor(source.view, *source.take, picture.snapshot->subject());
      picture.view.highlighted = course.steps[i].highlight;
      picture.theme = Theme::Light;
      Image image;
      progress.callOnMainThread([&] { image = renderPicture(picture); });
      out << fmt::format(R"(<figure><img alt="" src="{}"><figcaption><b>{}.</b> {})",
                         imageUri(encodeJpeg(image)), i + 1, htmlText(captions[i]));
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
  for (std::size_t i = 0; i < course.steps.size(); ++i) {
    try {
      checkLinkable(withImagesInside(course.steps[i].document, files));
    } catch (const InputError& error) {
      throw inStep(error, i);
    }
  }
  // Percent-encoding leaves nothing that could end the element.
  return page.replace(at + kOpening.size(), end - at - kOpening.size(),
                      percentEncoded(formatClass(course, {files})));
}

std::optional<Path> installedPage(const FileSystem& files) {
  const Path folder = programFile().value_or("").parent();
  for (const char* place : {"ballrig.html", "../share/ballrig/ballrig.html", "web/ballrig.html"}) {
    if (files.exists(folder / place)) return folder / place;
  }
  return std::nullopt;
}

}  // namespace ballrig

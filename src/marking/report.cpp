#include "marking/report.h"

#include <algorithm>
#include <ostream>

#include <fmt/format.h>

#include "base/strings.h"
#include "formats/tables/delimited.h"
#include "formats/web_text.h"

namespace ballrig {

namespace {

constexpr std::string_view kColumns = "file,ball,radius,path_length,slip,verdict,advice,error_deg,worst_t";
constexpr std::string_view kStyle = R"(table { width: 100%; border-collapse: collapse; }
th, td { padding: 0.25em 0.6em; border-bottom: 1px solid #e3e6ec; text-align: left; }
tr > :nth-child(n+4) { text-align: right; font-variant-numeric: tabular-nums; }
a { color: inherit; }
h2 { font-size: 1.1em; margin-bottom: 0; }
b { white-space: nowrap; }
.right { color: #00664a; } .wrong { color: #a63d00; } .open { color: #5a4a8a; }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(19em, 1fr)); gap: 1em; }
svg { width: 100%; border-radius: 6px; background: #f3f5f8; font-size: 13px; }
)";

std::string verdictHtml(Verdict verdict, const Language& language) {
  const Standing standing = standingOf(verdict);
  const char* other = standing == Standing::Wrong ? "wrong" : "open";
  return fmt::format("<b class=\"{}\">{}</b>", standing == Standing::Right ? "right" : other,
                     htmlText(language("verdict." + std::string(verdict.word))));
}

void writeTable(std::ostream& out, const Marking& marking, const Language& language) {
  out << "<table>\n<tr>";
  for (const std::string column : {"file", "verdict", "ball", "radius", "path", "slip"})
    out << "<th>" << htmlText(language("marks." + column));
  for (std::size_t i = 0; i < marking.marks.size(); ++i) {
    const Mark& mark = *marking.marks[i];
    out << fmt::format("\n<tr><td><a href=\"#{}\">{}</a><td>{}", i + 1, htmlText(mark.submission.name),
                       verdictHtml(mark.judgement.verdict, language));
    const auto& seen = mark.measures;
    out << (seen ? fmt::format("<td>{}<td>{}<td>{}<td>{}", htmlText(seen->ball),
                               language.numerals(fixed(seen->radiusM, 3)),
                               language.numerals(fixed(seen->pathLengthM, 2)),
                               language.numerals(fixed(seen->slip, 2)))
                 : "<td><td><td><td>");
  }
  out << "\n</table>\n";
}

}  // namespace

void writeMarksCsv(std::ostream& out, const Marking& marking, const Language& language) {
  out << kColumns << '\n';
  for (const auto& row : marking.marks) {
    const Mark& mark = *row;
    const auto& seen = mark.measures;
    out << fmt::format("{},{},{},{},{}\n", csvText(mark.submission.name),
                       seen ? fmt::format("{},{:.12g},{:.12g},{:.12g}", csvText(seen->ball), seen->radiusM,
                                          seen->pathLengthM, seen->slip)
                            : ",,,",
                       mark.judgement.verdict.word, csvText(adviceText(mark, language)),
                       seen ? fmt::format("{:.12g},{:.12g}", seen->worstErrorDeg, seen->worstS) : ",");
  }
}

void writeMarksHtml(std::ostream& out, const Marking& marking, const Language& language) {
  const auto paragraph = [&](const Message& message) {
    out << "<p>" << htmlText(language(message)) << "</p>\n";
  };
  out << htmlPageStart(language("marks.report_title"), language.code(), kStyle);
  paragraph(summaryOf(marking));
  writeTable(out, marking, language);
  if (!marking.passedOver.empty())
    paragraph(passedOverMessage(marking.passedOver, marking.passedOver.size()));
  paragraph({"marks.meaning"});
  for (std::size_t i = 0; i < marking.marks.size(); ++i) {
    const Mark& mark = *marking.marks[i];
    out << fmt::format("<section id=\"{}\">\n<h2>{}</h2>\n<p>{}. {}</p>\n", i + 1,
                       htmlText(mark.submission.name), verdictHtml(mark.judgement.verdict, language),
                       htmlText(adviceText(mark, language)));
    if (mark.measures)
      out << "<div class=\"figures\">\n"
          << pictureSvg(*mark.measures, language) << slipPlotSvg(*mark.measures, language) << "</div>\n";
    out << "</section>\n";
  }
  out << "</html>\n";
}

bool isReportText(std::string_view text) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  // A table that has gained columns has the teacher's own work in it.
  if (text.starts_with(kColumns)) return text.substr(kColumns.size()).starts_with('\n');
  return text.starts_with("<!DOCTYPE html>") &&
         std::ranges::any_of(languageCodes(), [&](const std::string& code) {
           const std::string start = htmlPageStart(Language(code)("marks.report_title"), code, "");
           return text.starts_with(start.substr(0, start.find("<style>")));
         });
}

Message summaryOf(const Marking& marking) {
  const auto count = [&](Standing standing) {
    return std::ranges::count(marking.marks, standing,
                              [](const auto& mark) { return standingOf(mark->judgement.verdict); });
  };
  return {"marks.summary", {count(Standing::Right), count(Standing::Wrong), count(Standing::Open)}};
}

}  // namespace ballrig

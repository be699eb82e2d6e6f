#include "marking/report.h"

#include <fmt/format.h>
#include <algorithm>
#include <ostream>

#include "base/strings.h"
#include "formats/html.h"
#include "formats/tables/csv.h"
#include "marking/report_figures.h"

namespace ballrig {

namespace {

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
                     htmlText(language("verdict." + std::string(verdictWord(verdict)))));
}

void writeTable(std::ostream& out, std::span<const Mark> marks, const Language& language) {
  out << "<table>\n<tr>";
  for (const std::string column : {"file", "verdict", "ball", "radius", "path", "slip"})
    out << "<th>" << htmlText(language("marks." + column));
  for (std::size_t i = 0; i < marks.size(); ++i) {
    const Mark& mark = marks[i];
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

void writeMarksCsv(std::ostream& out, std::span<const Mark> marks, const Language& language) {
  out << "file,ball,radius,path_length,slip,verdict,advice,error_deg,worst_t\n";
  for (const Mark& mark : marks) {
    const auto& seen = mark.measures;
    out << fmt::format("{},{},{},{},{}\n", csvText(mark.submission.name),
                       seen ? fmt::format("{},{:.12g},{:.12g},{:.12g}", csvText(seen->ball), seen->radiusM,
                                          seen->pathLengthM, seen->slip)
                            : ",,,",
                       verdictWord(mark.judgement.verdict), csvText(adviceText(mark, language)),
                       seen ? fmt::format("{:.12g},{:.12g}", seen->worstErrorDeg, seen->worstS) : ",");
  }
}

void writeMarksHtml(std::ostream& out, std::span<const Mark> marks, std::span<const std::string> passedOver,
                    const Language& language) {
  const auto paragraph = [&](const Message& message) {
    out << "<p>" << htmlText(language(message)) << "</p>\n";
  };
  out << htmlPageStart(language("marks.report_title"), language.code(), kStyle);
  paragraph(summaryOf(marks));
  writeTable(out, marks, language);
  if (!passedOver.empty()) paragraph({"marks.passed_over", {passedOver.size(), listed(passedOver)}});
  paragraph({"marks.meaning"});
  for (std::size_t i = 0; i < marks.size(); ++i) {
    const Mark& mark = marks[i];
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

Message summaryOf(std::span<const Mark> marks) {
  const auto count = [&](Standing standing) {
    return std::ranges::count(marks, standing,
                              [](const Mark& mark) { return standingOf(mark.judgement.verdict); });
  };
  return {"marks.summary", {count(Standing::Right), count(Standing::Wrong), count(Standing::Open)}};
}

}  // namespace ballrig

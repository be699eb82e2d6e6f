#include "marking/gradebook.h"

#include <fmt/format.h>
#include <algorithm>
#include <cctype>

#include "base/limits.h"
#include "base/strings.h"
#include "formats/scenes/json.h"
#include "marking/handed_in.h"

namespace ballrig {

Gradebook::Gradebook(const Marking& marking) {
  std::map<std::string, std::size_t> indexOfKey;
  for (const std::shared_ptr<const Mark>& mark : marking.marks) {
    const auto [entry, isNew] = indexOfKey.try_emplace(reviewKeyOf(mark->submission), students_.size());
    if (isNew) students_.push_back({entry->first});
    students_[entry->second].rows.push_back(rows_.size());
    rows_.push_back({mark, entry->second, mark->judgement.verdict});
  }
  findSources();
  for (GradedStudent& student : students_) grade(student, marking.grading);
  groupAlike();
}

void Gradebook::findSources() {
  // In a plain folder, only the name says that two files are one student's.
  const auto ownerOf = [](const Submission& file) {
    return file.student.known() ? file.student.key()
                                : file.path.text().substr(0, file.path.text().rfind('.'));
  };
  std::set<std::string> exporters;
  for (GradedRow& row : rows_) {
    row.isSource = row.verdict == verdicts::kUnreadable && isPackageScene(row.mark->submission.path);
    if (!row.isSource) exporters.insert(ownerOf(row.mark->submission));
  }
  for (GradedRow& row : rows_)
    row.isSource = row.isSource && exporters.contains(ownerOf(row.mark->submission));
}

void Gradebook::grade(GradedStudent& student, const Grading& grading) {
  const auto isSource = [&](std::size_t row) { return rows_[row].isSource; };
  const bool onlySource = std::ranges::all_of(student.rows, isSource);
  if (!onlySource) std::erase_if(student.rows, isSource);
  for (const std::size_t row : student.rows) student.workHash += rows_[row].mark->contentHash.value_or(1);
  student.review.workHash = student.workHash;
  if (const auto given = grading.reviews.find(student.key); given != grading.reviews.end()) {
    if (given->second.workHash == student.workHash) {
      student.review = given->second;
    } else {
      student.outdated = given->second;
    }
  }
  const GradedRow& first = rows_[student.rows.front()];
  bool isOpen = false;
  for (const std::size_t index : student.rows) {
    GradedRow& row = rows_[index];
    row.verdict = student.review.verdict.value_or(row.verdict);
    row.grade = student.review.grade;
    const bool rowIsOpen = standingOf(row.verdict) == Standing::Open;
    const auto points = grading.points.find(row.verdict.word);
    // Points would silently take the place of what the teacher gave.
    if (!row.grade && !rowIsOpen && !student.outdated && points != grading.points.end())
      row.grade = points->second;
    isOpen = isOpen || rowIsOpen;
    student.disagrees =
        student.disagrees || row.grade != first.grade || (!row.grade && row.verdict != first.verdict);
  }
  if (!student.disagrees) student.grade = first.grade;
  student.needsLook =
      !onlySource && !student.review.grade && (isOpen || student.disagrees || student.outdated);
}

void Gradebook::groupAlike() {
  const auto join = [](Groups& groups, std::size_t row, std::size_t group) {
    if (group == groups.members.size()) groups.members.emplace_back();
    groups.members[group].push_back(row);
    groups.ofRow[row] = group;
  };
  sameBytes_.ofRow.resize(rows_.size());
  sameMotion_.ofRow.resize(rows_.size());
  std::map<std::uint64_t, std::size_t> groupOfHash;
  std::multimap<float, std::pair<const MotionPrint*, std::size_t>> groupsByLength;
  for (std::size_t row = 0; row < rows_.size(); ++row) {
    const Mark& mark = *rows_[row].mark;
    if (mark.contentHash && mark.contentHash != contentHashOf(""))
      join(sameBytes_, row,
           groupOfHash.try_emplace(*mark.contentHash, sameBytes_.members.size()).first->second);
    if (!mark.measures || !mark.measures->motion || !(mark.measures->motion->back() > 0)) continue;
    const MotionPrint& motion = *mark.measures->motion;
    const auto end = groupsByLength.upper_bound(1.01F * motion.back());
    auto alike = std::find_if(groupsByLength.lower_bound(0.99F * motion.back()), end,
                              [&](const auto& group) { return isSameMotion(*group.second.first, motion); });
    if (alike == end)
      alike = groupsByLength.emplace(motion.back(), std::pair(&motion, sameMotion_.members.size()));
    join(sameMotion_, row, alike->second.second);
  }
}

std::vector<std::size_t> Gradebook::sameAs(std::size_t row, std::size_t most) const {
  std::vector<std::size_t> others;
  for (const Groups* groups : {&sameBytes_, &sameMotion_}) {
    for (const std::size_t other : groups->members[groups->ofRow.at(row)]) {
      if (others.size() == most) break;
      if (rows_[other].student != rows_[row].student && std::ranges::count(others, other) == 0)
        others.push_back(other);
    }
  }
  return others;
}

std::vector<Message> Gradebook::flagsOf(std::size_t row) const {
  constexpr std::size_t kMostNames = 8;
  const std::vector<std::size_t> others = sameAs(row, kMostNames + 1);
  std::vector<Message> flags;
  for (const bool bytes : {true, false}) {
    std::vector<std::string> names;
    for (const std::size_t other : others) {
      if ((sameBytes_.ofRow[other] == sameBytes_.ofRow[row]) != bytes) continue;
      const Submission& file = rows_[other].mark->submission;
      names.push_back(file.student.known() ? fmt::format("{} ({})", file.student.name, file.student.id)
                                           : file.name);
      if (others.size() > kMostNames && other == others.back()) names.back() = "…";
    }
    if (!names.empty()) flags.push_back({bytes ? "flag.same_bytes" : "flag.same_motion", {listed(names)}});
  }
  if (rows_[row].mark->ownExport) flags.push_back({"flag.own_export"});
  return flags;
}

Message Gradebook::summary() const {
  const auto settledAs = [&](Standing standing) {
    return std::ranges::count_if(students_, [&](const GradedStudent& student) {
      const GradedRow& first = rows_[student.rows.front()];
      return !student.needsLook && !first.isSource && standingOf(first.verdict) == standing;
    });
  };
  const Message summary{"marks.summary",
                        {settledAs(Standing::Right), settledAs(Standing::Wrong),
                         std::ranges::count(students_, true, &GradedStudent::needsLook)}};
  const auto byHand = settledAs(Standing::Open);
  return byHand == 0 ? summary : Message{"marks.summary_by_hand", {Argument::nested(summary), byHand}};
}

std::vector<std::size_t> Gradebook::rowsToExplain(const GradedStudent& student) const {
  std::vector<std::size_t> rows = student.rows;
  std::erase_if(rows,
                [&](std::size_t row) { return rows_[row].verdict != rows_[row].mark->judgement.verdict; });
  return rows.empty() ? student.rows : rows;
}

std::string adviceText(const GradedRow& row, const Language& language) {
  if (row.isSource) return language("mark.is_source");
  if (row.verdict == row.mark->judgement.verdict) return adviceText(*row.mark, language);
  return language(
      fmt::format("verdict.{}.try", standingOf(row.verdict) == Standing::Open ? "open" : row.verdict.word));
}

const std::string& shownName(const Submission& submission) {
  return submission.student.known() ? submission.student.name : submission.name;
}

Numeral gradeText(double grade) {
  std::string text = fixed(grade, 5);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return Numeral(text);
}

double parseGrade(const std::string& text) {
  const std::optional<double> grade = parseNumberWithComma(text);
  if (!grade || *grade < 0 || *grade > limits::kGrade) throw InputError({"error.grade", {excerpt(text)}});
  return *grade;
}

Points parsePoints(std::string_view text) {
  std::vector<std::string> words;
  for (const Verdict verdict : allVerdicts()) words.emplace_back(verdict.word);
  Points points;
  do {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos) throw InputError({"error.points", {excerpt(text)}});
    // A comma before a digit is a decimal comma.
    std::size_t end = text.find_first_of(",;", equals);
    if (end + 1 > 0 && end + 1 < text.size() && text[end] == ',' &&
        std::isdigit(static_cast<unsigned char>(text[end + 1])) != 0)
      end = text.find_first_of(",;", end + 1);
    const std::string word = oneOf("", lowercase(trimmed(text.substr(0, equals))), words);
    points[word] = parseGrade(std::string(text.substr(equals + 1, end - equals - 1)));
    text = end == std::string_view::npos ? "" : trimmed(text.substr(end + 1));
  } while (!text.empty());
  return points;
}

}  // namespace ballrig

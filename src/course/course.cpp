#include "course/course.h"

#include <algorithm>

#include "homework/exercise.h"

namespace ballrig {

std::string Wording::in(const Language& language) const {
  const auto own = byLanguage.find(language.code());
  if (own != byLanguage.end()) return own->second;
  return byLanguage.empty() ? "" : byLanguage.begin()->second;
}

std::vector<std::string> stepKindNames() {
  return {"plain", "question", "motion", "answer"};
}

std::vector<std::string> goalKindNames() {
  return {"roll", "switch", "scrub", "lock", "pose"};
}

void ClassStep::setDocument(Document next) {
  document = std::move(next);
  atS = std::min(atS, endS().value_or(atS));
  if (playToS) playToS = std::min(*playToS, endS().value_or(*playToS));
  if (playToS <= atS) playToS.reset();
}

bool ClassStep::isExercise() const {
  return ballrig::isExercise(document);
}

std::optional<double> ClassStep::endS() const {
  try {
    return document.has(common_keys::kFps) ? std::optional(document.timing().endS()) : std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

std::vector<PartRange> Course::parts() const {
  const bool keyed =
      std::ranges::any_of(steps, [](const ClassStep& step) { return step.part.key.has_value(); });
  std::vector<PartRange> all;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const std::optional<int> inTurn =
        all.size() < 9 ? std::optional(static_cast<int>(all.size()) + 1) : std::nullopt;
    if (i == 0 || steps[i].part != steps[i - 1].part)
      all.push_back({i, 0, keyed ? steps[i].part.key : inTurn});
    ++all.back().count;
  }
  return all;
}

PartRange Course::partOf(std::size_t step) const {
  const std::vector<PartRange> all = parts();
  return *std::ranges::find_if(all, [&](const PartRange& part) { return step < part.first + part.count; });
}

std::string Course::titleOf(const PartRange& part, const Language& language) const {
  const std::string own = steps.at(part.first).part.title.in(language);
  const std::string name = own.empty() ? title.in(language) : own;
  const int number = part.count == steps.size() ? 0 : part.key.value_or(0);
  return number == 0 ? name : language({"class.numbered", {number, name}});
}

std::optional<std::size_t> Course::questionAt(std::size_t step) const {
  if (steps.at(step).asks()) return steps[step].choices.empty() ? std::nullopt : std::optional(step);
  while (step-- > 0) {
    if (!steps[step].choices.empty()) return step;
    if (steps[step].kind != StepKind::Motion) break;
  }
  return std::nullopt;
}

bool Course::owesAnswerAt(std::size_t step) const {
  const std::optional<std::size_t> question = questionAt(step);
  return question && steps[*question].correct && !steps[step].answers() &&
         (step + 1 == steps.size() || steps[step + 1].asks());
}

Course Course::shortForm() const {
  Course shorter = *this;
  std::erase_if(shorter.steps, [](const ClassStep& step) { return !step.inShortForm; });
  return shorter;
}

}  // namespace ballrig

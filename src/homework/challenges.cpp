#include "homework/challenges.h"

#include <algorithm>

#include "base/error.h"
#include "homework/diagnosis.h"
#include "homework/exercise.h"
#include "homework/recording.h"
#include "lessons/roll/roll_lesson.h"

namespace ballrig {

namespace {

struct Rung {
  std::string id;
  std::vector<glm::dvec2> positionsM;  ///< At each second.
  std::vector<double> radiiM{};        ///< The same; none for a radius of 1.
  bool needsScript = true;
};

const std::vector<Rung>& rungs() {
  static const std::vector<Rung> all{
      {"along_x", {{-2, 0}, {-1, 0}, {0, 0}, {1, 0}, {2, 0}}, {}, false},
      {"along_y", {{0, -2}, {0, -1}, {0, 0}, {0, 1}, {0, 2}}, {}, false},
      {"diagonal", {{-1.6, 1.6}, {-0.8, 0.8}, {0, 0}, {0.8, -0.8}, {1.6, -1.6}}},
      // Not a right angle: from X to Y, multiplying on the wrong side would look exactly like Euler
      // expressions.
      {"corner", {{-1.5, -1}, {-0.5, -1}, {0.5, -1}, {1, 0}, {1.5, 1}}},
      {"square", {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}},
      {"pause", {{-1.5, -1}, {0.5, -1}, {0.5, -1}, {1.5, 1}}},
      {"growing", {{-2, 0}, {0, 0}, {0, 0}, {2, 0}}, {0.4, 0.8, 1.2, 1.2}}};
  return all;
}

const Rung& rungNamed(const std::string& id) {
  return *std::ranges::find(rungs(), id, &Rung::id);
}

/// A key each second, leaving out those that a straight run passes through anyway.
Track linearTrack(const std::vector<glm::dvec3>& values) {
  std::vector<Keyframe> keys;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const bool inner = i > 0 && i + 1 < values.size();
    if (!inner || glm::distance(values[i - 1] + values[i + 1], 2.0 * values[i]) > 1e-9)
      keys.push_back({static_cast<double>(i), values[i], Interpolation::Linear});
  }
  return Track(keys);
}

Track positionOf(const Rung& rung) {
  std::vector<glm::dvec3> positions(rung.positionsM.size());
  std::ranges::transform(rung.positionsM, positions.begin(),
                         [](const glm::dvec2& position) { return glm::dvec3(position, 0); });
  return linearTrack(positions);
}

Track radiusOf(const Rung& rung) {
  std::vector<glm::dvec3> radii(rung.radiiM.size());
  std::ranges::transform(rung.radiiM, radii.begin(),
                         [](double radiusM) { return glm::dvec3(radiusM, 0, 0); });
  return radii.empty() ? Track({1, 0, 0}) : linearTrack(radii);
}

/// The rung's first second at a greater speed. On any one path, some formula of the time alone would roll.
Document withFasterStart(const Document& tried, Rung rung) {
  const glm::dvec2 startM = rung.positionsM.front();
  for (glm::dvec2& positionM : rung.positionsM) positionM = startM + 1.25 * (positionM - startM);
  return tried.with(roll_keys::kPosition, positionOf(rung)).with(common_keys::kDuration, 1.0);
}

class RungJudge {
 public:
  RungJudge(const Document& document, const Progress& progress) : document_(document), progress_(progress) {}

  Challenge judge(const Rung& rung) {
    const Document tried = withChallenge(document_, rung.id);
    Challenge challenge{rung.id, tried == document_, false, {}, 0};
    try {
      const std::vector<BallFrame> frames = leftFramesOf(tried, progress_);
      const std::vector<BallFrame> faster = leftFramesOf(withFasterStart(tried, rung), progress_);
      const RollError error = worstRollError(frames);
      const bool isDefined = frames.size() > tried.timing().lastFrame();
      challenge.passed =
          isDefined && std::max(error.angleRad, worstRollError(faster).angleRad) <= kRollToleranceRad;
      challenge.worstS = tried.timing().timeOf(isDefined ? error.frame : frames.size());
      std::vector<Finding> findings;
      if (!challenge.passed && (isDefined || error.angleRad > kRollToleranceRad))
        findings = findingsOn(tried, frames);
      if (!isDefined)
        findings.insert(findings.begin(), {{"undefined"}, adviceOnUndefined(tried, frames.size())});
      if (!challenge.passed && findings.empty()) findings = findingsInMotion(tried, frames, faster);
      challenge.advice = challenge.passed ? Message{"advice.rolls"} : adviceOf(findings);
      for (const Finding& finding : findings) challenge.findings.push_back(finding.advice.id);
    } catch (const InputError& error) {
      challenge.advice = {"plain",
                          {error.where().scriptLine > 0
                               ? Error(error.message(), {.line = error.where().scriptLine}).asArgument()
                               : error.asArgument()}};
    }
    return challenge;
  }

 private:
  std::vector<Finding> findingsOn(const Document& tried, std::span<const BallFrame> frames) {
    if (tried[roll_keys::kLeftMethod] == "expressions") return findingsInExpressions(tried, frames);
    if (!diagnosis_) diagnosis_.emplace(withChallenge(document_, "along_x"), progress_);
    return diagnosis_->findingsOn(frames);
  }

  const Document& document_;
  const Progress& progress_;
  std::optional<ScriptDiagnosis> diagnosis_;  ///< Made when a rung first fails.
};

}  // namespace

std::size_t challengeCount() {
  return rungs().size();
}

std::vector<Challenge> judgeChallenges(const Document& document, const Progress& progress) {
  RungJudge judge(document, progress);
  std::vector<Challenge> challenges;
  for (const Rung& rung : rungs()) challenges.push_back(judge.judge(rung));
  return challenges;
}

Document withChallenge(const Document& document, const std::string& challenge) {
  const Rung& rung = rungNamed(challenge);
  Document changed = document.with(roll_keys::kPosition, positionOf(rung))
                         .with(roll_keys::kRadius, radiusOf(rung))
                         .with(common_keys::kDuration, static_cast<double>(rung.positionsM.size() - 1));
  for (const std::string_view key :
       {common_keys::kFps.name, roll_keys::kShape.name, roll_keys::kSurface.name, roll_keys::kDriver.name})
    changed = changed.with(key, document.schema()[key].initial);
  return changed;
}

bool needsScript(const std::string& challenge) {
  return rungNamed(challenge).needsScript;
}

std::vector<Challenge> ChallengeJudge::update(const Document& scene, TaskRunner& tasks) {
  if (!isExercise(scene)) {
    *this = {};
  } else if (requested_ != scene) {
    requested_ = scene;
    judging_ = tasks.start([scene](const Progress& progress) { return judgeChallenges(scene, progress); });
    // Most scripts are judged within this time, and so in the frame that shows their bake.
    static_cast<void>(judging_.endsWithin(std::chrono::milliseconds(20)));
  }
  if (judging_ && judging_.endsWithin({})) latest_ = judging_.take();
  return latest_;
}

}  // namespace ballrig

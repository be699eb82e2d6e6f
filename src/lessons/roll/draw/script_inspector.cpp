#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "base/strings.h"
#include "lessons/roll/draw/roll_drawing.h"
#include "lessons/roll/model/roll_take.h"
#include "lessons/roll/roll_lesson.h"
#include "math/round_numbers.h"
#include "scene/figures.h"

namespace ballrig {

namespace {

constexpr std::array<std::string_view, 7> kLines{"dif", "len", "vec", "rotax", "angle", "rotdif", "rot1"};
constexpr std::array<double, 7> kValuesPx{150, 60, 120, 120, 50, 245, 245};

std::optional<ScriptStep> stepOf(const RollTake& take, const RollInstant& instant, bool asInMax) {
  std::optional<ScriptStep> step =
      instant.dragStep ? instant.dragStep : take.route().script()->stepAt(instant.timeS);
  if (step && asInMax) {
    step->rotax = -step->rotax;
    for (glm::dquat* q : {&step->rotdif, &step->rot0, &step->rot1}) *q = glm::conjugate(*q);
  }
  return step;
}

Message numbers(std::initializer_list<double> values, int decimals) {
  std::vector<std::string> texts;
  for (const double value : values)
    texts.push_back(std::abs(value) < 1e4 ? fixed(value, decimals) : fmt::format("{:.1e}", value));
  return {"plain", {Numeral(texts.size() == 1 ? texts[0] : fmt::format("({})", listed(texts)))}};
}

std::array<Message, 7> valuesOf(const ScriptStep& step, bool defined, bool asInMax) {
  const auto vector = [](const glm::dvec3& v, int decimals) { return numbers({v.x, v.y, v.z}, decimals); };
  const auto quaternion = [&](const glm::dquat& q) {
    return Message{asInMax ? "script.xyzw" : "script.wxyz",
                   {fixed(q.w, 3), fixed(q.x, 3), fixed(q.y, 3), fixed(q.z, 3)}};
  };
  std::array values{vector(step.dif, 3),
                    numbers({step.len}, 4),
                    vector(step.vec, 2),
                    vector(step.rotax, 2),
                    Message{"degrees", numbers({step.angleDeg}, 2).arguments},
                    quaternion(step.rotdif),
                    quaternion(step.rot1)};
  if (step.len == 0) {
    for (const std::size_t line : {2U, 3U, 5U}) values[line] = {defined ? "script.skipped" : "undefined"};
  }
  if (!defined) values.back() = {"undefined"};
  return values;
}

}  // namespace

Listing scriptListing(const RollTake& take, const RollInstant& instant, bool asInMax) {
  const ScriptMistakes wrong = take.route().mistakes();
  const std::array<std::pair<const char*, bool>, 7> code{{
      {"dif = p1 − p0", false},
      {"len = length(dif)", false},
      {wrong.noGuard ? "vec = dif / len" : "if len > 0: vec = dif / len", wrong.noGuard},
      {wrong.crossReversed != asInMax ? "rotax = vec × up" : "rotax = up × vec", wrong.crossReversed},
      {wrong.endRadius ? "angle = 360·len / (2·r1·π)" : "angle = 360·len / ((r0 + r1)·π)", wrong.endRadius},
      // 3ds Max's quat takes degrees, so there the unit mistake is a needless conversion, not a missing one.
      {asInMax ? (wrong.degrees ? "rotdif = quat(radToDeg(angle), rotax)" : "rotdif = quat(angle, rotax)")
               : (wrong.degrees ? "rotdif = quat(angle, rotax)" : "rotdif = quat(degToRad(angle), rotax)"),
       wrong.degrees},
      {wrong.wrongSide != asInMax ? "rot1 = rot0 · rotdif" : "rot1 = rotdif · rot0", wrong.wrongSide},
  }};
  const auto step = stepOf(take, instant, asInMax);
  const auto values = valuesOf(step.value_or(ScriptStep{}), instant.pose.leftDefined, asInMax);
  const std::size_t frame = take.route().script()->arrivingFrame(instant.timeS);
  Listing listing{step ? Message{"script.frame", {frame - 1, frame}}
                       : Message{"script.first_frame", {frame}}};
  if (instant.dragStep) listing.title = {"script.drag"};
  for (std::size_t i = 0; i < kLines.size(); ++i) {
    const std::string id(kLines[i]);
    listing.rows.push_back({id, code[i].first,
                            step || i + 1 == kLines.size() ? values[i] : Message{"plain", {"–"}},
                            "script." + id + ".help", kValuesPx[i], code[i].second});
  }
  if (asInMax) listing.footnote = {"script.max"};
  return listing;
}

void addScriptLine(Scene& scene, const RollTake& take, const RollInstant& instant, const View& view) {
  const std::string& line = view.highlighted;
  if (std::ranges::find(kLines, line) == kLines.end()) return;
  const auto step = stepOf(take, instant, view.shows(kMaxOverlay));
  if (!step || !instant.pose.leftDefined || (step->len == 0 && line != "rot1")) return;
  const Sphere ball = instant.pose.ball(take.route().scriptSide());
  const Camera camera = view.camera.value_or(Camera());
  const std::string help = "script." + line + ".help";
  const auto named = [&](double times) {
    return times == 1 ? Message{"plain", {line}} : Message{"script.magnified", {line, times}};
  };
  const auto unit = [&](const glm::dvec3& direction, const std::string& name) {
    addArrow(scene, ball.centre, ball.centre + 2.0 * ball.radiusM * direction,
             name == line ? palette::kOther : palette::kQuietText, {"plain", {name}}, help);
  };
  if (line == "dif" || line == "len") {
    const double times = magnification(step->len, 2.5 * ball.radiusM);
    addArrow(scene, step->from, step->from + times * step->dif, palette::kOther, named(times), help);
    scene.lines.back().arrowHead = line == "dif";
  } else if (line == "vec" || line == "rotax") {
    unit(step->vec, "vec");
    if (line == "vec") return;
    unit(kUp, "up");
    unit(step->rotax, "rotax");
  } else {
    // Draws the ball's actual rotation, which is the same in our convention and in 3ds Max's.
    const bool whole = line == "rot1";
    const double times = whole ? 1 : magnification(step->turnRad, 3);
    const glm::dquat& pose = instant.pose.attitude(take.route().scriptSide()).parentFromBody;
    addAxisAngle(scene, ball, whole ? toAxisAngle(pose) : AxisAngle{step->floorAxis, times * step->turnRad},
                 camera.eye(), palette::kOther);
    scene.labels.push_back({ball.centre + 1.7 * ball.radiusM * camera.worldFromView()[1], ball.centre,
                            named(times), palette::kOther, false, help});
  }
}

BarChart frameRateChart(const RollTake& take) {
  const std::vector<RateError> errors = take.scriptErrors();
  BarChart chart{{errors.empty() ? "script.errors.none" : "script.errors"}};
  double worstDeg = 0.01;
  for (const RateError& error : errors) worstDeg = std::max(worstDeg, error.errorDeg);
  for (const RateError& error : errors) {
    chart.bars.push_back({fmt::format("{} fps", error.fps),
                          error.errorDeg / worstDeg,
                          {"degrees", {fixed(error.errorDeg, error.errorDeg < 10 ? 2 : 0)}},
                          palette::kWarning});
  }
  return chart;
}

}  // namespace ballrig

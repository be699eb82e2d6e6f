#include "marking/mark.h"

#include <sstream>

#include "course/class_file.h"
#include "exports/export.h"
#include "homework/exercise.h"
#include "homework/solutions.h"
#include "importers/open.h"
#include "lessons/catalogue.h"
#include "lessons/roll/model/rule_script.h"
#include "marking/report.h"
#include "marking/submissions.h"
#include "support/marking.h"
#include "support/scratch.h"
#include "support/takes.h"

namespace ballrig {

TEST_F(Marks, EachMistakeIsNamedWhateverTheSizesParentsAndFirstPose) {
  Random random(15);
  for (int round = 0; round < 25; ++round) {
    for (const Verdict mistake : {verdicts::kRolls, Verdict{"no_rotation"}, Verdict{"euler_expressions"},
                                  Verdict{"wrong_side"}, Verdict{"backwards"}, Verdict{"wrong_radius"},
                                  Verdict{"degrees_for_radians"}, verdicts::kUnknown}) {
      const MadeRig rig = MadeRig::drawnBy(random, mistake);
      const Mark given = mark("rig.gltf", rig.gltf());
      SCOPED_TRACE(std::to_string(round) + " " + adviceText(given, english()));
      EXPECT_EQ(given.judgement.verdict.word, mistake.word);
      EXPECT_NEAR(given.measures.value().radiusM / rig.radiusM, 1, 0.002);
      // Nothing then says whether a turning parent is the floor.
      if (mistake == verdicts::kUnknown && rig.floor == MadeFloor::None) continue;
      EXPECT_NEAR(given.measures.value().pathLengthM / rig.pathLengthM(), 1, 0.002);
    }
  }
}

TEST_F(Marks, SlipIsZeroRollingOneSlidingAndTwoBackwards) {
  for (const auto& [mistake, slip] : {std::pair(verdicts::kRolls, 0.0),
                                      {Verdict{"wrong_radius"}, 0.5},
                                      {Verdict{"no_rotation"}, 1.0},
                                      {Verdict{"backwards"}, 2.0}})
    EXPECT_NEAR(mark("a.gltf", MadeRig{.mistake = mistake}.gltf()).measures.value().slip, slip, 1e-3);
}

TEST_F(Marks, AStraightPathProvesNothingButStillShowsAWrongFactor) {
  MadeRig rig{.mistake = Verdict{"euler_expressions"}, .cornersRadii = {{0, 0}, {5, 0}}};
  EXPECT_EQ(verdictOn("a.gltf", rig.gltf()), "inconclusive");
  rig.mistake = Verdict{"backwards"};
  EXPECT_EQ(verdictOn("a.gltf", rig.gltf()), "backwards");
}

TEST_F(Marks, TheTeachersBallAndRadiusReplaceThoseThatWereFound) {
  const std::string rig = MadeRig{.mistake = Verdict{"wrong_radius"}}.gltf();
  EXPECT_EQ(verdictOn("a.gltf", rig, {"ball", 1.0}), "rolls");
  EXPECT_EQ(verdictOn("a.gltf", rig, {"Bal"}), "no_ball");
  EXPECT_THAT(advice, HasSubstr("nearest is \"Ball\""));
}

TEST_F(Marks, EachExampleScriptGetsItsOwnVerdict) {
  const auto script = [](const char* name) { return exampleScript(name, english()); };
  EXPECT_EQ(verdictOn("a.ms", script("rule")), "rolls");
  EXPECT_EQ(verdictOn("a.ms", script("wrong_side")), "wrong_side");
  EXPECT_EQ(verdictOn("a.ms", script("cross_reversed")), "backwards");
  EXPECT_EQ(verdictOn("a.ms", script("degrees")), "degrees_for_radians");
  EXPECT_EQ(verdictOn("a.ms", script("no_guard")), "rolls");
  EXPECT_THAT(advice, HasSubstr("a pause"));
  EXPECT_EQ(verdictOn("a.ms", "quat 0 0 0 1"), "no_rotation");
  EXPECT_EQ(verdictOn("a.ms", "p = $B.pos / $B.radius\neulerAngles (radToDeg -p.y) (radToDeg p.x) 0"),
            "euler_expressions");
  EXPECT_EQ(verdictOn("a.ms", "x = 1\nwhile true do x += 1"), "unreadable");
  EXPECT_THAT(advice, HasSubstr("line 2"));
}

TEST_F(Marks, AScriptIsJudgedAtTheSizeThatItWasWrittenFor) {
  const auto script = [](const std::string& guard, const std::string& turn,
                         const std::string& sum = "q * turn") {
    return "q = quat 0 0 0 1\nfor i = 1 to F do (\nd = (at time i $B.pos) - (at time (i - 1) $B.pos)\nif "
           "length d > " +
           guard + " do (\nturn = quat (radToDeg (length d / " + turn + ")) (cross d z_axis)\nq = " + sum +
           "))\nq";
  };
  EXPECT_EQ(verdictOn("a.ms", script("0", "12.5")), "rolls");
  EXPECT_THAT(advice, HasSubstr("a radius of 12.5"));
  EXPECT_EQ(verdictOn("a.ms", script("0", "12.5"), {.radiusM = 25}), "wrong_radius");
  EXPECT_EQ(verdictOn("a.ms", script("0", "12.5", "turn * q")), "wrong_side");
  EXPECT_EQ(verdictOn("a.ms", script("0", "12.5 * pi / 180")), "degrees_for_radians");
  EXPECT_EQ(verdictOn("a.ms", script("0.5", "$B.radius")), "rolls");
  EXPECT_EQ(verdictOn("a.ms", script("0.5", "(2 * $B.radius)")), "wrong_radius");
  EXPECT_EQ(verdictOn("a.ms", script("0", "$B.radius", "turn")), "no_memory");
  EXPECT_EQ(verdictOn("a.ms", script("0 and d.x != 0", "$B.radius")), "unknown");
  std::string yUp = script("0", "$B.radius");
  EXPECT_EQ(verdictOn("a.ms", yUp.replace(yUp.find("z_axis"), 1, "y")), "wrong_axis");
  // With no radius at all it is right for a ball of 1, and for a diameter nothing says which was meant.
  for (const auto& [divisor, radius] : {std::pair("1", "1.000"), {"(30 / 2.0)", "15.000"}}) {
    EXPECT_EQ(verdictOn("a.ms", script("0", divisor)), "inconclusive");
    EXPECT_THAT(advice, HasSubstr(radius));
  }
}

TEST_F(Marks, APythonScriptGetsItsVerdictAndAdviceInPython) {
  struct Attempt {
    std::vector<std::pair<std::string, std::string>> edits;
    const char* verdict;
    const char* words;
  };
  const std::pair<std::string, std::string> swapped{"turn @ rotation", "rotation @ turn"};
  const std::pair<std::string, std::string> mean{"(before.radius + after.radius) / 2", "12.5"};
  for (const Attempt& attempt : std::vector<Attempt>{
           {{}, "rolls", "The ball rolls"},
           {{swapped}, "wrong_side", "turn @ rotation"},
           {{{"(0, 0, 1)", "(0, 0, -1)"}}, "backwards", "up.cross"},
           {{{"(0, 0, 1)", "(0, 1, 0)"}}, "wrong_axis", "Z is up"},
           {{{"up.cross(direction)", "direction"}}, "wrong_axis", "like a drill"},
           {{{"up.cross(direction)", "direction"}, swapped}, "wrong_axis", "Swap the two sides"},
           {{{") / 2", ")"}}, "wrong_radius", "0.5 times"},
           {{{"(axis, angle)", "(axis, angle * 57.29578)"}}, "degrees_for_radians", "Python takes radians"},
           {{{"(axis, angle)", "(axis, angle / 57.3)"}}, "degrees_for_radians", "too little"},
           {{{" @ rotation", ""}}, "no_memory", "last step"},
           {{{" @ rotation", ""}, {" - before.location", ""}}, "no_memory", "origin"},
           {{{" - before.location", ""}}, "unknown", "again and again"},
           {{{"turn @ ", ""}}, "no_rotation", "roll must return"},
           {{{" @ ", " * "}}, "no_rotation", "On line 16, *"},
           {{{" @ ", " + "}}, "unknown", "On line 16, +"},
           {{{"move.z = 0", "pass"}}, "rolls", "move.z = 0"},
           {{{"distance == 0", "False"}}, "rolls", "return rotation"},
           {{{"distance / radius", "0.1"}}, "unknown", "no known mistake"},
           {{mean}, "rolls", "a radius of 12.5"},
           {{mean, swapped}, "wrong_side", "a radius of 12.5"},
           {{{"distance / radius", "distance"}}, "inconclusive", "1.000"},
           {{{mean.first, "1.0"}}, "rolls", "a radius of 1 "},
           {{{mean.first, "2"}}, "rolls", "a radius of 2 "},
           {{{mean.first, "1"}, {"distance / radius", "distance"}}, "inconclusive", "1.000"},
           {{{"distance / radius", "distance * radius"}}, "wrong_radius", "0.49 times"},
           {{{"distance == 0", "distance < 0.5"}}, "inconclusive", "skip every move"},
           {{{"distance / radius", "___"}}, "unreadable", "line 14"},
           {{{"up =", "import bpy\nup ="}}, "inconclusive", "bpy"}}) {
    std::string text = ruleScript(script::Grammar::Python);
    for (const auto& [from, to] : attempt.edits) text.replace(text.find(from), from.size(), to);
    EXPECT_EQ(verdictOn("a.py", text), attempt.verdict) << text << advice;
    EXPECT_THAT(advice, HasSubstr(attempt.words));
  }
}

TEST_F(Marks, AScriptIsNeverToldToBakeNorJudgedOnWhatWeCannotRun) {
  EXPECT_EQ(verdictOn("a.ms", "quat 0 0 0 1"), "no_rotation");
  EXPECT_THAT(advice, testing::Not(HasSubstr("export")));
  EXPECT_EQ(verdictOn("a.ms", "try ($B.parent.rotation) catch (quat 0 0 0 1)"), "inconclusive");
}

TEST_F(Marks, ASceneIsMarkedByItsLeftBallAndATableByEither) {
  EXPECT_EQ(verdictOn("a.json", R"({"position": [{"t": 0, "value": [0, 0]}, {"t": 2, "value": [4, 4]}]})"),
            "euler_expressions");
  std::ostringstream table;
  writeTakeCsv(table, *presetTake("opening"), {}, {});
  EXPECT_EQ(verdictOn("a.csv", table.str()), "inconclusive");
  EXPECT_EQ(verdictOn("a.csv", table.str(), {"QuaternionBall"}), "rolls");
  EXPECT_EQ(verdictOn("a.csv", table.str(), {"EulerBall"}), "euler_expressions");
}

TEST_F(Marks, ASavedExerciseOrAClassWithAnswersIsMarkedByItsScript) {
  // The exercise opens on a straight path, where this mistake does not show.
  const auto exercise = [](const std::string& example) {
    return withScript(presetScene("exercise").document,
                      exampleScript(example, english(), script::Grammar::Python));
  };
  EXPECT_EQ(verdictOn("a.json", formatScene({exercise("wrong_side")}, {files})), "wrong_side");

  Course answers{.steps = {{presetScene("diagonal").document}, {exercise("rule")}}, .holdsAnswers = true};
  const Mark right = mark("b.json", formatClass(answers, {files}));
  EXPECT_EQ(right.judgement.verdict.word, "rolls");
  EXPECT_FALSE(right.ownExport);
  answers.steps.push_back({exercise("wrong_side")});
  EXPECT_EQ(verdictOn("c.json", formatClass(answers, {files})), "unreadable");
  EXPECT_THAT(advice, HasSubstr("Save .py"));
  answers.steps = {{presetScene("exercise").document}};
  EXPECT_EQ(verdictOn("d.json", formatClass(answers, {files})), "no_rotation");
  EXPECT_THAT(advice, HasSubstr("no script"));
}

TEST_F(Marks, AnAnswersVerdictIsTheSameWhateverTabOrChallengeWasOnShow) {
  using script::Grammar;
  const Document expressions = presetScene("exercise")
                                   .document.with("expression_x", "-posY/radius")
                                   .with("expression_y", "posX/radius");
  const auto onTab = [](const Document& scene, std::optional<Grammar> tab) {
    return withRigIn(scene, tab, {}, english());
  };
  const auto expectVerdict = [&](const Document& scene, const char* verdict) {
    for (const char* challenge : {"along_x", "corner"}) {
      const Document saved = withChallenge(scene, challenge);
      for (const std::string& text : {formatScene({saved}, {files}),
                                      formatClass({.steps = {{saved}}, .holdsAnswers = true}, {files})}) {
        const Mark given = mark("a.json", text);
        EXPECT_EQ(given.judgement.verdict.word, verdict) << challenge;
        EXPECT_FALSE(given.ownExport || given.measures.value().motion);
      }
    }
  };
  const Document right = withScript(expressions, exampleScript("rule", english(), Grammar::MaxScript));
  expectVerdict(onTab(right, std::nullopt), "rolls");
  expectVerdict(onTab(right, Grammar::Python), "rolls");
  expectVerdict(
      withScript(onTab(right, Grammar::Python), exampleScript("wrong_side", english(), Grammar::Python)),
      "rolls");
  expectVerdict(expressions, "euler_expressions");
  expectVerdict(onTab(expressions, Grammar::Python), "inconclusive");

  EXPECT_EQ(verdictOn("a.json", formatScene({onTab(expressions, Grammar::Python)}, {files})), "inconclusive");
  EXPECT_THAT(advice, testing::AllOf(HasSubstr("blanks"), HasSubstr("2 of the 7")));
  EXPECT_EQ(verdictOn("a.json", formatScene({expressions.with("expression_z", "sqrt(1-t)")}, {files})),
            "inconclusive");
  EXPECT_THAT(advice, HasSubstr("expression_z"));
}

TEST_F(Marks, OfTwoScriptsTheBetterCountsAndATieBetweenMistakesIsLeftToTheTeacher) {
  using script::Grammar;
  const auto expectVerdict = [&](const std::string& one, const std::string& other, const char* verdict) {
    for (const auto& [shown, hidden] : {std::pair(one, other), std::pair(other, one)}) {
      const Document saved = withScript(presetScene("exercise").document, shown).with("other_script", hidden);
      EXPECT_EQ(verdictOn("a.json", formatScene({saved}, {files})), verdict) << shown;
    }
  };
  const std::string backwards = exampleScript("cross_reversed", english(), Grammar::Python);
  const std::string still = "quat 0 z_axis";
  expectVerdict(backwards, still, "inconclusive");
  EXPECT_THAT(advice, testing::AllOf(HasSubstr("Turns backwards"), HasSubstr("Save .py")));
  expectVerdict(backwards, exampleScript("cross_reversed", english()), "backwards");
  expectVerdict(backwards, "quat (", "backwards");
  expectVerdict(exampleScript("wrong_side", english(), Grammar::Python), still, "wrong_side");
}

TEST_F(Marks, AStudentWhoHandsInOurOwnFileGetsNoGradeForIt) {
  const auto handIn = [&](const std::string& text) {
    const Submission file{
        .path = write("a.json", text), .name = "a.json", .student = {Site::Moodle, "Ana", "1"}};
    const Mark given = markSubmission(file, assets, {});
    advice = adviceText(given, english());
    return given.judgement.verdict;
  };
  const Document ours = presetScene("opening").document;
  EXPECT_EQ(handIn(formatScene({ours}, {files})), verdicts::kInconclusive);
  EXPECT_THAT(advice, HasSubstr("not the exercise"));
  EXPECT_EQ(handIn(formatScene({ours.with("left_method", "script")}, {files})), verdicts::kInconclusive);
  EXPECT_EQ(handIn(formatScene({withScript(ours, " \n")}, {files})), verdicts::kInconclusive);
  EXPECT_EQ(handIn(formatScene({withScript(ours, exampleScript("cross_reversed", english()))}, {files})).word,
            "backwards");
  EXPECT_EQ(handIn(formatScene({ours.with("expression_x", "-posY/radius")}, {files})).word,
            "euler_expressions");
  EXPECT_EQ(handIn(R"({"class": "Lab", "steps": [{"scene": "exercise"}]})"), verdicts::kUnreadable);
  EXPECT_THAT(advice, HasSubstr("no answers"));
}

TEST_F(Marks, ABufferOutsideTheRigsFolderIsNotRead) {
  write("secret.bin", std::string(100000, '\0'));
  for (const char* uri :
       {"../secret.bin", "/secret.bin", "%2E%2E/secret.bin", "..\\secret.bin", "file:///secret.bin"}) {
    EXPECT_EQ(verdictOn("ana/a.gltf", MadeRig().gltf(uri)), "unreadable");
    EXPECT_THAT(advice, HasSubstr("outside its folder")) << uri;
  }
}

TEST_F(Marks, AFileOfAnotherKindOrCutShortSaysSo) {
  for (const auto& [bytes, words] : {std::pair<std::string, const char*>("", "empty"),
                                     {"PK\3\4", "neither FBX nor glTF"},
                                     {"Kaydara FBX Binary  ", "damaged"},
                                     {"glTF\2", "damaged"}}) {
    EXPECT_EQ(verdictOn("a.fbx", bytes), "unreadable");
    EXPECT_THAT(advice, HasSubstr(words));
  }
}

TEST_F(Marks, AFolderGivesItsRigsAndScriptsInNameOrderAndNamesTheRest) {
  for (const char* name :
       {"c/Zoe.FBX", "c/ana/b.ms", "c/Bea.glb", "c/._Bea.glb", "c/a.max", "c/a.png", "c/a.mp4"})
    write(name, "x");
  const Submissions found = gatherSubmissions(std::array{Path("c")}, ZipFiles(files), {});
  std::vector<std::string> names;
  std::ranges::transform(found.files, std::back_inserter(names), &Submission::name);
  EXPECT_THAT(names, testing::ElementsAre("c/a.max", "c/ana/b.ms", "c/Bea.glb", "c/Zoe.FBX"));
  EXPECT_THAT(found.passedOver, testing::ElementsAre(PassedOver{Path("/c") / "a.mp4", "c/a.mp4"}));
}

TEST_F(Marks, AFolderGivesItsAnswersToTheExerciseButNotTheTeachersClass) {
  const Document exercise = presetScene("exercise").document;
  const Document answered = withScript(exercise, exampleScript("rule", english(), script::Grammar::Python));
  write("c/ana.json", formatClass({.steps = {{answered}}, .holdsAnswers = true}, {files}));
  write("c/bea.json", formatScene({answered}, {files}));
  const std::string whole = formatScene({answered}, {files});
  write("c/cut.json", whole.substr(0, whole.rfind('}')));
  write("c/lab.json", formatClass({.steps = {{exercise}}}, {files}));
  write("c/list.json", "[true]");
  write("c/Eva_7_assignsubmission_file/a.txt", "Here it is.");
  write("c/Eva_7_assignsubmission_file/b.json", formatScene({answered}, {files}));
  std::vector<std::string> names;
  std::ranges::transform(gatherSubmissions(std::array{Path("c")}, ZipFiles(files), {}).files,
                         std::back_inserter(names), &Submission::name);
  EXPECT_THAT(names, testing::ElementsAre("c/ana.json", "c/bea.json", "c/cut.json",
                                          "c/Eva_7_assignsubmission_file/b.json"));
}

TEST_F(Marks, AnOldOrAnEmptyGltfIsCalledWhatItIs) {
  for (const std::string& old :
       {std::string(R"({"asset": {"version": "1.0"}, "nodes": {"ball": {}}})"),
        std::string(R"({"asset": {}, "nodes": {"ball": {}}})"), std::string("glTF\1\0\0\0rest", 12)}) {
    EXPECT_EQ(verdictOn("a.gltf", old), "unreadable");
    EXPECT_THAT(advice, HasSubstr("glTF 1.0"));
  }
  EXPECT_EQ(verdictOn("a.gltf", R"({"asset": {"version": "2.0"}})"), "no_ball") << advice;
}

TEST_F(Marks, NamesStayTextInBothReports) {
  const Marking marks{
      {std::make_shared<const Mark>(mark("=1+1,<b>.gltf", MadeRig{.name = "@x\"<script>{0}"}.gltf()))}};
  std::ostringstream page;
  writeMarksHtml(page, marks, english());
  EXPECT_THAT(page.str(), testing::AllOf(HasSubstr("&lt;script&gt;{0}"), HasSubstr("<svg"),
                                         testing::Not(HasSubstr("<script"))));
  std::ostringstream table;
  writeMarksCsv(table, marks, Language("es"));
  EXPECT_THAT(table.str(), HasSubstr("\n\"'=1+1,<b>.gltf\",\"'@x\"\"<script>{0}\",0."));
  EXPECT_THAT(table.str(), HasSubstr("patina un 0,0 %"));
}

TEST_F(Marks, ARigOpensWithItsOwnBallOnTheLeft) {
  Random random(3);
  const auto errorDeg = [&](Verdict mistake) {
    const Source source =
        loadSource({.file = write("rig.txt", MadeRig::drawnBy(random, mistake).gltf())}, {}, assets);
    EXPECT_FALSE(source.origin.isSceneFile());
    return source.take->at(source.take->timing().durationS)->difference().values.at(0);
  };
  EXPECT_LT(errorDeg(verdicts::kRolls), 0.05);
  EXPECT_GT(errorDeg(Verdict{"wrong_side"}), 10);
}

}  // namespace ballrig

#include <fmt/format.h>

#include "base/strings.h"
#include "script/interpreter.h"
#include "support/checks.h"
#include "support/scratch.h"

namespace ballrig::script::python {
namespace {

/// It goes along (3, 4) at a half a frame, but rests from frame 4 to frame 5.
struct Walker final : ScriptScene {
  [[nodiscard]] glm::dvec3 positionAt(double frame) const override {
    const double moved = frame > 4 ? frame - 1 : frame;
    return {0.3 * moved, 0.4 * moved, 2};
  }
  [[nodiscard]] double radiusAt(double /*frame*/) const override { return 2; }
  [[nodiscard]] std::size_t revisionAt(double /*frame*/) const override { return 0; }
};

constexpr std::string_view kImports = "import math; from mathutils import *\n";

Interpreter running(const std::string& text) {
  return {compile(text), {30, 120}};
}

/// The script whose `roll` has these lines, from line 3 on.
std::string rollOf(std::string_view lines) {
  return fmt::format("{}def roll(rotation, before, after):\n {}", kImports, replacedAll(lines, "\n", "\n "));
}

/// The value of the last of these lines, which stand outside any function.
std::string shownFor(const std::string& lines) {
  const std::string text = fmt::format("{}{}\ndef roll(q, a, b): return q", kImports, lines);
  const LineValues values = running(text).lineValuesAt(0, Walker());
  const auto last = values.find(2 + static_cast<std::size_t>(std::ranges::count(lines, '\n')));
  return last != values.end() ? last->second.text : refusalOf([&] { running(text).rotationAt(0, Walker()); });
}

std::string refusalFor(const std::string& text) {
  return refusalOf([&] { running(text).rotationAt(9, Walker()); });
}

using Pairs = std::initializer_list<std::pair<std::string, std::string>>;

TEST(Python, ValuesAreThoseOfTheLanguage) {
  for (const auto& one :
       Pairs{{"7 / 2, 7 // 2, -7 // 2, -7 % 3", "(3.5, 3, -4, 2)"},
             {"7.5 % -2, -2 ** 2, 2 ** 3 ** 2, 2 ** -1", "(-0.5, -4, 512, 0.5)"},
             {"10 - 3 - 2, 1 + 2 * 3, .5e1, 1_000", "(5, 7, 5, 1000)"},
             {"1 < 2 < 2, 3 > 2 >= 2, not 1 == 2, 1 is None", "(False, True, True, False)"},
             {"0 or 5, 2 and 3, 0 and 1 / 0, True + True", "(5, 3, 0, 2)"},
             {"round(2.5), round(3.5), int(-1.7), round(1.25, 1)", "(2, 4, -1, 1.2)"},
             {"1 if [] else 2 if Vector() else 3", "2"},
             {"a, (b, c), *d = 1, (2, 3), 4, 5\nc, d", "(3, [4, 5])"},
             {"a = b = [1]\nb += [2]\na", "[1, 2]"},
             {"[n * n for n in range(6) if n % 2][::-1]", "[25, 9, 1]"},
             {"def f(a, b=2, c=3): return a * 100 + b * 10 + c\nf(1, c=5)", "125"},
             {"def f(a, kept=[]):\n kept.append(a)\n return kept\nf(1)\nf(2)", "[1, 2]"},
             {"def f(n): return 1 if n < 2 else n * f(n - 1)\nf(6)", "720"},
             {"n = 0\nwhile n < 9:\n\tn += 1\n\tif n == 4: break\nelse: n = 0\nn", "4"},
             {"try: n = 1 / 0\nexcept ZeroDivisionError: n = 7\nn", "7"},
             {"try: n = [][0]\nexcept LookupError: n = 7\nn", "7"},
             {"def f():\n m = m + 1\ntry: f()\nexcept NameError: n = 7\nn", "7"},
             {"import math\ntry: n = math.log(2, 0)\nexcept ValueError: n = 7\nn", "7"},
             {"import math\ntry: n = math.log(2, 1)\nexcept ZeroDivisionError: n = 7\nn", "7"},
             {"def f():\n try: [][0]\n except:\n  try: 1 / 0\n  except: pass\n  raise\n"
              "try: f()\nexcept ZeroDivisionError: n = 1\nexcept IndexError: n = 7\nn",
              "7"},
             {"from typing import Any\ndef f(a: Ball | None, *, b: Any = 0.5) -> int | str: ...\nf(1) or 00",
              "0"},
             {"n = (1 +  # A comment.\n     2) \\\n  * 3\nn", "9"},
             {"u = v = Vector((3, 4, 5))\nu.z = 0\nv.length", "5"},
             {"u = Vector((1, 2, 3))\nv = u.copy()\nu *= 2\nv + u", "(3, 6, 9)"},
             {"Vector((1, 0, 0)).cross((0, 1, 0))", "(0, 0, 1)"},
             {"Vector().normalized()", "(0, 0, 0)"},
             {"Quaternion((0, 0, 9), math.pi / 2) @ Vector((1, 0, 0))", "(0, 1, 0)"},
             {"Quaternion((0, 1, 0, 0)) @ Quaternion((0, 0, 1, 0))", "Quaternion(0, 0, 0, 1)"},
             {"Quaternion((1, 2, 3, 4)) * Quaternion((2, 2, 0, 1))", "Quaternion(2, 4, 0, 4)"},
             {"Quaternion((0, 0, 0), 1)", "Quaternion(1, 0, 0, 0)"},
             {"Matrix.Rotation(0.5, 4, 'Y').to_quaternion().to_euler()", "Euler(0, 0.5, 0)"}})
    EXPECT_EQ(shownFor(one.first), one.second) << one.first;
}

TEST(Python, TheRuleRollsThroughAPauseInAnyOrderOfFramesAndHoweverItWasSaved) {
  const std::string sample = readFile(BALLRIG_SOURCE_DIR "/tests/samples/roll.py");
  for (const std::string& text : {sample, replacedAll(sample, "\n", "\r\n"),
                                  replacedAll(sample, "    ", "\t"), replacedAll(sample, " ", "\xC2\xA0")}) {
    Interpreter interpreter = running(text);
    for (const double frame : {9, 3, 100, 5, 0, 4}) {
      const double distance = glm::length(glm::dvec2(Walker().positionAt(frame)));
      EXPECT_TRUE(sameRotation(interpreter.rotationAt(frame, Walker()),
                               glm::angleAxis(distance / 2, glm::dvec3(-0.8, 0.6, 0)), 1e-5))
          << frame;
    }
  }
}

TEST(Python, NamesOutsideRollLastAndItsArgumentsAreFresh) {
  Interpreter interpreter = running(rollOf("global calls\ncalls += 1\nafter.location.x = 99\nreturn "
                                           "Euler((before.location.x, 0, 0)) if calls == 3 else rotation") +
                                    "\ncalls = 0");
  for (const double frame : {8, 2, 3})
    EXPECT_TRUE(sameRotation(interpreter.rotationAt(frame, Walker()),
                             glm::angleAxis(frame < 3 ? 0 : 0.6, glm::dvec3(1, 0, 0)), 1e-6));
}

TEST(Python, DividingByZeroLeavesTheBallUndefinedFromThatFrame) {
  Interpreter interpreter =
      running(rollOf("move = after.location - before.location\nreturn Quaternion(move / move.length)"));
  EXPECT_FALSE(std::isnan(interpreter.rotationAt(4, Walker()).w));
  EXPECT_TRUE(std::isnan(interpreter.rotationAt(5, Walker()).w));
  EXPECT_TRUE(std::isnan(interpreter.rotationAt(9, Walker()).w));
}

TEST(Python, AnErrorNamesItsLineAndItsCause) {
  for (const auto& one : Pairs{{"x = (1 +", "never closed"},
                               {"x = 'a", "never closed"},
                               {"if x = 1: pass", "=="},
                               {"if True", "\":\""},
                               {"x = 1 && 2", "\"and\""},
                               {"x = 2 ^ 2", "\"**\""},
                               {"x = 1 \xE2\x80\x93 2", "pasted"},
                               {"x = ___", "blank"},
                               {"```", "fence"},
                               {"// Mine", "\"#\""},
                               {"x = 007", "\"7\""},
                               {"x = 0xFF", "Ball Rig lacks"},
                               {"'C:\\Users'", "Windows path"},
                               {"math.acos(1.0000001)", "1.0000001"},
                               {"Quaternion(1, (0, 0, 1))", "Quaternion(axis, angle)"},
                               {"Quaternion(after.location @ after.location, 1)", "a.cross(b)"},
                               {"[0, 0, 1].cross(1)", "Vector("},
                               {"rotation.inverse()", "inverted()"},
                               {"x = rotaton", "\"rotation\""},
                               {"x = after.location.lenght", "\".length\""},
                               {"x = after.location.length()", "no brackets"},
                               {"x = after.location.normalized", "needs its brackets"},
                               {"x = after.location.normalize().x", "None"},
                               {"x = after.pos", ".location"},
                               {"x = Vector(1, 2, 3)", "Vector((x, y, z))"},
                               {"x = rotation * after.location", "write @"},
                               {"x = sqrt(2)", "from math import sqrt"},
                               {"x += 1", "global x"},
                               {"x = [1][1]", "no item"},
                               {"x, y = after.location", "2 names"},
                               {"pass", "return"},
                               {"return 1", "Quaternion"},
                               {"import bpy", "only math and mathutils"},
                               {"import maya.cmds as cmds", "only math and mathutils"},
                               {"x = {1: 2}", "Ball Rig lacks"},
                               {"x = lambda: 1", "Ball Rig lacks"},
                               {"x = after.location.to_track_quat()", "Ball Rig lacks"},
                               {"x = open('secret')", "Ball Rig lacks"}})
    EXPECT_THAT(refusalFor(rollOf(one.first)), testing::AllOf(HasSubstr("ine 3"), HasSubstr(one.second)))
        << one.first;
  EXPECT_THAT(refusalFor(rollOf("x = 1\n x = 2")), testing::AllOf(HasSubstr("ine 4"), HasSubstr("indented")));
  EXPECT_THAT(refusalFor("def roll(q, a, b):\n  x = 1\ny = 2\n  return q"),
              testing::AllOf(HasSubstr("ine 3"), HasSubstr("left its block")));
  EXPECT_THAT(refusalFor("import math\ndef turn(q, a, b): return q"),
              HasSubstr("def roll(rotation, before, after):"));
  EXPECT_THAT(refusalFor("float $r = 1;\npSphere1.rotateZ = -pSphere1.translateX / $r;"), HasSubstr("MEL"));
}

TEST(Python, StepsDepthAndMemoryAreBoundedEvenInsideATry) {
  for (const auto& one : Pairs{{"return roll(rotation, before, after)", "calls"},
                               {"x = [0] * 10 ** 9", "values"},
                               {"x = list(range(10 ** 12))", "values"},
                               {"x = [1]\nwhile True: x += x", "values"},
                               {"x = []; x.append(x); y = []; y.append(y); x == y", "steps"},
                               {"while True:\n try: 1 / 0\n except: pass", "steps"},
                               {"x = 9 ** 9 ** 9", "**"},
                               {std::string(9999, '(') + std::string(9999, ')'), "200"},
                               {std::string(9999, '-') + "1", "200"}})
    EXPECT_THAT(refusalFor(rollOf(one.first)), HasSubstr(one.second)) << one.first.substr(0, 60);
}

TEST(Python, TheTextSaysWhichLanguageItIsIn) {
  for (const char* text : {"", "def roll(q, a, b):", "# Mine\nx = 1", "r = 2\nimport math"})
    EXPECT_EQ(grammarOf(text), Grammar::Python) << text;
  for (const char* text :
       {"quat 0 0 0 1", "-- def roll\nq", "a = #(1,\n2)", "/*\nimport math\n*/ q", "#(1, 2)"})
    EXPECT_EQ(grammarOf(text), Grammar::MaxScript) << text;
}

}  // namespace
}  // namespace ballrig::script::python

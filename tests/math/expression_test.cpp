#include "math/expression.h"

#include <array>

#include "support/checks.h"

namespace ballrig {

namespace {

double valueOf(const std::string& text) {
  return Expression(text, std::vector<std::string>{"posX", "t"})(std::array{3.0, 0.5});
}

}  // namespace

TEST(Expression, KnowsTheUsualFunctionsToFullPrecision) {
  const std::initializer_list<std::pair<const char*, double>> cases{
      {"pi", kPi},         {"degToRad(180)", kPi},  {"radToDeg(pi)", 180},
      {"-posX^2", -9},     {"pow(2,posX)", 8},      {"floor(-t)", -1},
      {"mod(7, posX)", 1}, {"log(e)", 1},           {"atan2(1, 0)", kQuarter},
      {"sin (pi * t)", 1}, {"max(0,5*posX)", 15},   {"posX >= 3 ? t : 0", 0.5},
      {"posX == 3", 1},    {"t != 1 && t <= 1", 1}, {"\t1e-1 + .5\n", 0.6},
      {"2 * (1 + t)", 3}};
  for (const auto& one : cases) EXPECT_DOUBLE_EQ(valueOf(one.first), one.second) << one.first;
}

TEST(Expression, PointsAtTheMistake) {
  const std::initializer_list<std::pair<const char*, const char*>> cases{
      {"0,5*posX", "character 2: A comma"},
      {"sin(0,5)", "character 6: A comma"},
      {"2*(0,5)", "character 5: A comma"},
      {"posX=3", "character 5: An expression cannot assign"},
      {"posX +* 2", "character 7: \"*\""},
      {"2*(t+1", "character 3: This bracket is never"},
      {"t)", "character 2: This bracket closes"},
      {"1 + pos_x*2", "character 5: “pos_x” is not known. Did you mean “posX”"},
      {"2**t + zz", "character 8: “zz”"},
      {"1 + RND()", "character 5: rnd would give a different pose"},
      {"sen(t)", "Did you mean “sin”"},
      {"2 posX", "character 3: An operator"},
      {"2*", "character 2: The expression stops"},
      {"1+sin*2", "character 3: sin is a function"},
      {"1+pow(2)", "character 3: pow has the wrong"},
      {"2*√t", "character 3: This character"},
      {" ", "empty"}};
  for (const auto& one : cases)
    EXPECT_THAT(refusalOf([&] { valueOf(one.first); }), HasSubstr(one.second)) << one.first;
}

TEST(Expression, AnyTextIsEvaluatedOrRefused) {
  const std::array pieces{"t", "1", "(",  ")", ",",   "+",   "-",   "*", "^", "?", ":",
                          "<", "=", "&&", "!", "sin", "min", "pow", " ", ".", "e"};
  Random random(1);
  int accepted = 0;
  for (int round = 0; round < 4000; ++round) {
    std::string text;
    for (int i = 0; i <= round % 7; ++i)
      text += pieces.at(static_cast<std::size_t>(random.between(0, pieces.size())));
    // Any other exception fails the test.
    accepted += refusalOf([&] { valueOf(text); }) == "accepted" ? 1 : 0;
  }
  EXPECT_GT(accepted, 50);
}

TEST(Expression, TakesAFormulaAsPeopleTypeOrPasteIt) {
  const std::initializer_list<std::pair<const char*, double>> cases{{"POSX*PI", 3 * kPi},
                                                                    {"DegToRad(180)", kPi},
                                                                    {"radians(90)", kQuarter},
                                                                    {"Degrees(pi);", 180},
                                                                    {"posX**2 ; ", 9},
                                                                    {"\u2212posX", -3},
                                                                    {"posX\u00A0+\u00A01", 4},
                                                                    {"posX²/2", 4.5},
                                                                    {"2¹⁰", 1024},
                                                                    {"2⁻¹", 0.5},
                                                                    {"2×π", 2 * kPi},
                                                                    {"1E2", 100},
                                                                    {"math.radians(180) + np.sin(0)", kPi},
                                                                    {"$T + @Time + time", 1.5},
                                                                    {"0.5&&1", 1},
                                                                    {"0||0.25", 1},
                                                                    {"0.5&&0", 0}};
  for (const auto& one : cases) EXPECT_DOUBLE_EQ(valueOf(one.first), one.second) << one.first;
}

}  // namespace ballrig

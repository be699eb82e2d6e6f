#include "formats/tables/track_file.h"

#include "support/checks.h"

namespace ballrig {

namespace {

std::string warningsOf(const std::string& text) {
  std::string all;
  for (const Message& warning : parseTrack(text, 30).warnings) all += english()(warning);
  return all;
}

/// The text is Latin-1, whose bytes are code points.
std::string utf16(const std::string& text, bool little) {
  std::string bytes = little ? "\xFF\xFE" : "\xFE\xFF";
  for (const char c : text) bytes += little ? std::string{c, '\0'} : std::string{'\0', c};
  return bytes;
}

}  // namespace

TEST(TrackFile, OneTrackAsPeopleSaveIt) {
  const std::vector<std::string> forms{
      "t,x,y\n0,0,-1\n0.5,1.5,0\n1,3,2\n",
      "0,0,-1\n0.5,1.5,0\n1,3,2",
      "t (µs),x (µm),y (µm),p x (kg·m)\n0,0,-1e6,7\n5e5,1.5e6,0,7\n1e6,3e6,2e6,7\n",
      "my ball run\n\n0 0 -1\n0,5\t1,5   0\n  1 3 2\n",
      "\xEF\xBB\xBFsep=;\r\nTime;X;Y;\r\n0;0;-1;\r\n0,5;1,5;0;\r\n;;;\r\n1;3;2;\r\n",
      "Pr\xE1\x63tica\rTiempo\tPosici\xF3n X (cm)\tY (cm)\r0\t0\t-100\r5,0E-1\t1,5E+2\t0\r1\t300\t200\r",
      utf16("t\tx\ty\n0\t0\t-1\n0.5\t1.5\t0\n1\t3\t2\n", true),
      utf16("a\xF1o;t;x;y\n1;0;0;-1\n1;0.5;1.5;0\n1;1;3;2\n", false),
      "\"t\",\"x\",\"y\"\n\"0\",\"0\",\"-1\"\n\"0,5\",\"1,5\",\"0\"\n\"1\",\"3\",\"2\"\n",
      "t;x;y\n(ms);[mm];mm\n0;0;-1000\n500;1500;0\n1.000,0;3000;2000\n",
      "# y x t\n-1,0,0\n0,1.5,0.5\n2,3,1\n",
      "Time (s)  Position X (m)  Position Y (m)\n7 0 -1\n7.5 1.5 0\n8 3 2\n",
      "Frame,posX,pos_y_cm\n10,0,-100\n25,1.5,0\n40,3,200\n",
      "frame,v_{x},X (m/s),t/ms,x_{mass A},y_{mass A}\n1,9,9,0,0,-1\n2,9,9,500,1.5,0\n3,9,9,1000,3,2\n",
      "x and y against time\nt x y\n0 0 \xE2\x88\x92\x31\n# halfway\n0.5 1.5 0\n1 3 2\n",
      "Mass;0,5;Radius;0,1\nnote;t;x;y;more\n\"a;\n\"\"b\"\"\";0;0;-1;1\n5\" ball;0,5;1,5;0\n;1;3;2;n/a\n",
      "t,x,y\n-1,,\n0,0,-1\n0.2,NaN,NaN\n0.3,1\n0.5,1.5,0\n1,3,2\n"};
  for (const std::string& form : forms) {
    SCOPED_TRACE(form);
    const Track track = parseTrack(form, 30).positionM;
    ASSERT_EQ(track.keys().size(), 3U);
    EXPECT_TRUE(near(track.valueAt(0.25), {0.75, -0.5, 0}));
    EXPECT_NEAR(track.keys().back().timeS, 1, 1e-12);
    EXPECT_TRUE(near(track.keys().back().value, {3, 2, 0}));
  }
}

TEST(TrackFile, RepeatedTimesAreSpreadWithLostFramesCounted) {
  const std::string text = "t,x,y\n0.0,0,0\n0.0,1,0\n0.1,,\n0.1,3,0\n0.2,4,0\n";
  EXPECT_NEAR(parseTrack(text, 30).positionM.valueAt(0.125).x, 2.5, 1e-12);
  EXPECT_THAT(warningsOf(text), testing::AllOf(HasSubstr("spread evenly"), HasSubstr("line 4")));
}

TEST(TrackFile, SaysWhatItTookAndWhatItAssumed) {
  EXPECT_THAT(english()(parseTrack("t (ms),x (cm),y\n0,1,2\n", 30).taken),
              HasSubstr("“t (ms)”, in ms; x from “x (cm)”, in cm; y from “y”, in m"));
  EXPECT_THAT(warningsOf("t,x red,y red,x blue,y blue\n0,1,2,3,4\n"), HasSubstr("“x red” and “y red”"));
  EXPECT_THAT(warningsOf("t,x (px),y (px)\n0,1,2\n"), HasSubstr("“px”"));
  EXPECT_EQ(warningsOf("t,x,y\n0,1,2\n"), "");
}

TEST(TrackFile, WhatCannotBeReadSurelyIsRefusedWithItsLine) {
  const std::initializer_list<std::pair<std::string, const char*>> cases{
      {"t,x,y\n0,0,0\n\n1,abc,0\n", R"(line 4: "abc" in column "x")"},
      {"t,x,y\n0,0,0\n1,,n/a\n", "line 3"},
      {"t,x,y\n0,0,0\n,1,1\n", "line 3"},
      {"0,abc,0\n1,1,1\n", "line 1"},
      {"t,speed\n0,1\n", "line 1: Cannot tell which columns"},
      {"t,vx,vy\n0,1,2\n", "Cannot tell which columns"},
      {"x y z\n0 1 2\n", "Cannot tell which columns"},
      {"t,x,y\n0,5,1,5,2,5\n", "line 2: This row has 6 cells"},
      {"t;x;y\n0.5;1,234;0\n", "line 2: \"1,234\" is ambiguous"},
      {"t,x,y\n1,0,0\n0,1,1\n", "line 3: The time 0 comes after 1"},
      {"t,x,y\n1,0,0\n1,1,1\n", "Every time is 1"},
      {"t,x,y\n0,0,0\n5000,1,1\n", "t (ms)"},
      {"t,x,y\n", "No samples"},
      {"", "No samples"},
      {"PK\x03\x04", "not a text file"}};
  for (const auto& one : cases)
    EXPECT_THAT(refusalOf([&] { parseTrack(one.first, 30); }), HasSubstr(one.second)) << one.first;
}

}  // namespace ballrig

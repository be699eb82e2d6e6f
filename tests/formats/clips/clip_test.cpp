#include "formats/clips/biovision.h"

#include <fmt/format.h>
#include "importers/open.h"
#include "support/checks.h"
#include "support/scratch.h"
#include "support/takes.h"

namespace ballrig {

namespace {

constexpr const char* kArm =
    "HIERARCHY\nROOT Rig:Upper Arm\n{\n OFFSET 0 0 0\n CHANNELS 6 Xposition Yposition Zposition Zrotation "
    "Xrotation Yrotation\n"
    " JOINT =hand,L\n {\n  OFFSET 0 2 0\n  CHANNELS 0\n  End Site\n  {\n   OFFSET 0 1 0\n  }\n }\n}\n"
    "MOTION\nFrames: 3\nFrame Time: 0.5\n1 2 3 170 0 0\n1 2 3 -170 0 0\n0 0 0 90 90 0\n";

constexpr const char* kSkeleton =
    ":units\n angle deg\n:root\n order TX TY TZ RX RY RZ\n axis XYZ\n position 0 0 0\n orientation 0 0 "
    "0\n:bonedata\n"
    " begin\n id 1\n name leg\n direction 0 -1 0\n length 2\n axis 0 90 0 XYZ\n dof rx\n limits (-90 90)\n "
    "end\n"
    ":hierarchy\n begin\n root leg\n end\n";

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  return text.replace(text.find(from), from.size(), to);
}

class Clips : public testing::Test {
 protected:
  std::shared_ptr<const Take> open(const std::string& name, const std::string& text,
                                   const std::vector<Override>& overrides = {}) {
    return loadSource({.file = scratch.write(name, text)}, overrides, assets).take;
  }

  static glm::dvec3 positionOf(const Take& take, std::size_t joint, double timeS) {
    const std::vector<double> row = take.row(timeS);
    return {row.at(7 * joint), row.at(7 * joint + 1), row.at(7 * joint + 2)};
  }

  Scratch scratch;
  Assets assets;
};

}  // namespace

TEST_F(Clips, ABvhKeepsItsNamesAndClockAndTurnsInTheOrderListed) {
  const auto take = open("arm.bvh", kArm);
  EXPECT_THAT(take->info().jointNames, testing::ElementsAre("Rig:Upper Arm", "=hand,L"));
  EXPECT_EQ(take->timing().fps, 2);
  EXPECT_EQ(take->timing().durationS, 1);
  // X takes +Y to +Z, which Z then leaves alone.
  EXPECT_TRUE(near(positionOf(*take, 1, 1), {0, 0, 2}));
}

TEST_F(Clips, SlerpTakesTheShortWayAndSoDoTheChannelsOnceFiltered) {
  const auto take = open("arm.bvh", kArm);
  EXPECT_TRUE(near(positionOf(*take, 1, 0.25), {1, 0, 3}));
  EXPECT_NEAR(take->at(0.25)->difference().values.at(0), 180, 1e-6);
  EXPECT_NEAR(take->info().phases.at(0).timeS.low, 0.25, 1e-9);
  EXPECT_NEAR(open("arm.bvh", kArm, {{"euler_filter", "true"}})->at(0.25)->difference().values.at(0), 0,
              1e-6);
}

TEST_F(Clips, TheFilterCannotMendWhatPassesNearTheLock) {
  EXPECT_GT(presetTake("windmill")->at(5.0 / 3)->difference().values.at(0), 15);
  EXPECT_LT(presetTake("windmill", {{"keep_every", "1"}})->at(5.0 / 3)->difference().values.at(0), 1e-6);
}

TEST_F(Clips, OneThatIsCutShortPlaysWhatIsThereWithARemark) {
  for (const char* end : {"", "0 0 0 9", "0 0 0 90 90 -"}) {
    const auto take = open("cut.bvh", replaced(kArm, "0 0 0 90 90 0\n", end));
    EXPECT_EQ(take->timing().durationS, 0.5);
    EXPECT_EQ(take->info().remarks.size(), 1);
  }
}

TEST_F(Clips, AFaultNamesItsLine) {
  const auto refusal = [](const std::string& from, const std::string& to) {
    return refusalOf([&] { parseBvh(replaced(kArm, from, to)); });
  };
  EXPECT_THAT(refusal("-170 0", "-170 zero"), HasSubstr("line 20"));
  EXPECT_THAT(refusal("Xrotation", "Wrotation"), HasSubstr("line 5"));
  EXPECT_THAT(refusal("OFFSET 0 2 0", "OFFSET 0 nan 0"), HasSubstr("line 8"));
  EXPECT_THAT(refusal("Time: 0.5", "Time: 0"), HasSubstr("line 18"));
}

TEST_F(Clips, NumbersAreTheNearestDoublesWhateverTheLineEndsAndBlanks) {
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    const std::string word = fmt::format("{:.{}f}", random.between(-1000, 1000), trial % 18);
    std::string text = replaced(kArm, "1 2 3 170",
                                word +
                                    "\xC2\xA0"
                                    "2 3e0 +170");
    if (trial % 2 == 0) std::ranges::replace(text, '\n', '\r');
    ASSERT_EQ(parseBvh(text).values.at(0), std::stod(word)) << word;
  }
}

TEST_F(Clips, AnAmcFindsItsSkeletonAndTurnsABoneAboutItsOwnAxes) {
  const std::string clip =
      ":FULLY-SPECIFIED\n:DEGREES\n1\nroot 0 5 0 0 0 0\nleg 0\n2\nroot 0 5 0 0 0 0\nleg 90\n";
  EXPECT_THAT(refusalOf([&] { open("walk_01.amc", clip); }), HasSubstr(".asf"));
  scratch.write("walk.asf", kSkeleton);
  const auto take = open("walk_01.amc", clip);
  EXPECT_TRUE(near(positionOf(*take, 1, 0), {0, 3, 0}));
  // The bone's X is the file's -Z.
  EXPECT_TRUE(near(positionOf(*take, 1, 1.0 / 120), {-2, 5, 0}));
  EXPECT_THAT(refusalOf([&] { open("walk_02.amc", replaced(clip, "leg 0", "arm 0")); }), HasSubstr("line 5"));
}

TEST_F(Clips, ABvasSegmentsAreEachInTheWorld) {
  const std::string head =
      "Frames: 1\nFrame Time: 0.1\nXTRAN YTRAN ZTRAN XROT YROT ZROT XSCALE YSCALE ZSCALE\nINCHES INCHES "
      "INCHES DEGREES DEGREES DEGREES INCHES INCHES INCHES\n";
  const auto take = open("two.bva", "Segment: Hips\n" + head + "1 30 2 0 0 90 5 5 5\nSegment: Chest\n" +
                                        head + "1 40 2 0 0 0 5 5 5\n");
  EXPECT_TRUE(near(positionOf(*take, 1, 0), {1, 40, 2}));
}

TEST_F(Clips, AFigureStandsOnTheFloorAtAPersonsHeightWhateverItsUnitAndUpAxis) {
  for (const char* leg : {"0 -0.9 0", "0 -90 0", "0 0 -900"}) {
    const std::string up = replaced(leg, "-", "");
    const auto take = open(
        "figure.bvh",
        fmt::format("HIERARCHY\nROOT Hips\n{{\nOFFSET {0}\nCHANNELS 1 Xrotation\nJOINT Foot\n{{\nOFFSET "
                    "{1}\nCHANNELS 0\n}}\n"
                    "JOINT Head\n{{\nOFFSET {0}\nCHANNELS 0\n}}\n}}\nMOTION\nFrames: 1\nFrame Time: 1\n0\n",
                    up, leg));
    const Scene scene = paneOf(*take, 0, Side::Right);
    const auto heightOf = [&](const char* name) {
      return scene.worldFromNode(*std::ranges::find(scene.nodes, name, &Node::name))[3].z;
    };
    EXPECT_NEAR(heightOf("Foot"), 0, 0.1) << leg;
    EXPECT_NEAR(heightOf("Head"), 1.8, 0.1) << leg;
  }
}

TEST_F(Clips, ASkeletonIsPairedByItsWholeSubjectNumber) {
  const std::string clip = ":FULLY-SPECIFIED\n1\nroot 0 5 0 0 0 0\nleg 0\n";
  scratch.write("12.asf", replaced(kSkeleton, "length 2", "length 1"));
  EXPECT_THAT(open("124_02-kick.amc", clip)->info().remarks.at(0).what(), HasSubstr("another subject"));
  scratch.write("1.asf", kSkeleton);
  EXPECT_THAT(refusalOf([&] { open("124_02-kick.amc", clip); }), HasSubstr("several .asf"));
  scratch.write("124-kick.asf", replaced(kSkeleton, "length 2", "length 4"));
  EXPECT_TRUE(near(positionOf(*open("124_02-kick.amc", clip), 1, 0), {0, 1, 0}));
  EXPECT_TRUE(near(positionOf(*open("12_01.txt", clip), 1, 0), {0, 4, 0}));
  scratch.write("walk.asf.txt", replaced(kSkeleton, "length 2", "length 4"));
  EXPECT_TRUE(near(positionOf(*open("walk.amc.txt", clip), 1, 0), {0, 1, 0}));
}

TEST_F(Clips, ABvhOpensUnderAnyNameAndHoldsItsPoseThroughNan) {
  const auto take = open("arm.txt", replaced(kArm, "1 2 3 -170 0 0", "nan NaN -nan(ind) nan nan nan"));
  EXPECT_TRUE(near(positionOf(*take, 1, 0.5), positionOf(*open("arm.bvh", kArm), 1, 0)));
  EXPECT_THAT(take->info().remarks.at(0).what(), HasSubstr("line 20"));
  const auto late = open("late.bvh", replaced(kArm, "1 2 3 170", "nan 2 3 170"));
  EXPECT_TRUE(near(positionOf(*late, 0, 0), {1, 2, 3}));
}

TEST_F(Clips, ARefusalFitsTheFile) {
  const auto refusal = [&](const std::string& name, const std::string& bytes) {
    return refusalOf([&] { open(name, bytes); });
  };
  EXPECT_THAT(refusal("a.bvh", "\x01\x02"),
              testing::AllOf(HasSubstr("not a text file"), testing::Not(HasSubstr("spreadsheet"))));
  EXPECT_THAT(refusal("a.txt", "v 1 2 3\n"), HasSubstr("morph"));
  EXPECT_THAT(refusal("a.blend", "BLENDER\x01\x02"),
              HasSubstr("no scene, class, track, clip, rig or script"));
  EXPECT_THAT(refusal("a.xlsx", "PK\x03\x04"), HasSubstr("spreadsheet"));
}

}  // namespace ballrig

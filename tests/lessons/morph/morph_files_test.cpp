#include "importers/open.h"
#include "support/checks.h"
#include "support/scratch.h"

namespace ballrig {

class MorphFiles : public testing::Test {
 protected:
  static constexpr const char* kCorners = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nv 0 0 1\n";
  static constexpr const char* kTwice = "v 0 0 0\nv 2 0 0\nv 2 2 0\nv 0 2 0\nv 0 0 2\n";
  static constexpr const char* kFaces = "f 4 3 2 1\nf 1 2 5\nf 2 3 5\nf 3 4 5\nf 4 1 5\n";

  std::shared_ptr<const Take> halfwayTo(const std::string& target,
                                        const std::string& base = std::string(kCorners) + kFaces) {
    const std::string number = std::to_string(++made_);
    return loadSource({.preset = "turning-fish"},
                      std::array{textOverride("base", scratch_.write(number + "base.obj", base)),
                                 textOverride("target_1", scratch_.write(number + ".obj", target)),
                                 Override{"weight_1", "0.5"}},
                      assets_)
        .take;
  }

 private:
  Scratch scratch_;
  Assets assets_;
  int made_ = 0;
};

TEST_F(MorphFiles, ATargetNeedsNoFacesNorTheSameDiagonals) {
  for (const char* faces : {"", kFaces, "f 1 2 5\nf 2 3 5\nf 3 4 5\nf 4 1 5\nf 4 3 1\nf 3 2 1\n"}) {
    const auto take = halfwayTo(std::string(kTwice) + faces);
    EXPECT_NEAR(take->column("linear_volume", 0), 3.375, 1e-9);
    EXPECT_TRUE(take->info().remarks.empty());
  }
  EXPECT_THAT(refusalOf([&] { halfwayTo(kTwice, kCorners); }), HasSubstr("the base needs"));
}

TEST_F(MorphFiles, ATargetInAnotherOrderIsMatchedThroughItsFacesWithAWarning) {
  const auto take = halfwayTo(
      "v 0 0 2\nv 0 0 0\nv 2 0 0\nv 2 2 0\nv 0 2 0\nf 5 4 3 2\nf 2 3 1\nf 3 4 1\nf 4 5 1\nf 5 2 1\n");
  EXPECT_NEAR(take->column("linear_volume", 0), 3.375, 1e-9);
  EXPECT_THAT(take->info().remarks.at(0).what(), HasSubstr("another order"));
}

TEST_F(MorphFiles, ShuffledVerticesAloneAreWarnedOf) {
  constexpr int kPoints = 61;
  std::string strip;
  std::string shuffled;
  const auto point = [](int i) {
    return "v " + std::to_string(i / 2) + " " + std::to_string(i % 2) + " 0\n";
  };
  for (int i = 0; i < kPoints; ++i) {
    strip += point(i) + (i < 2 ? "" : "f -3 -2 -1\n");
    shuffled += point(i * 23 % kPoints);
  }
  EXPECT_THAT(halfwayTo(shuffled, strip)->info().remarks.at(0).what(), HasSubstr("another order"));
}

}  // namespace ballrig

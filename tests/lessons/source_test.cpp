#include "lessons/source.h"

#include "support/checks.h"
#include "support/scratch.h"

namespace ballrig {

TEST(Sources, AnEmptyFileIsCalledEmptyWhateverItsKind) {
  Scratch scratch;
  Assets assets;
  for (const char* name : {"a.csv", "a.bvh", "a.amc", "a.glb", "a.fbx", "a.json"}) {
    const Origin origin{.file = scratch.write(name, "")};
    EXPECT_THAT(refusalOf([&] { loadSource(origin, {}, assets); }), HasSubstr("The file is empty")) << name;
  }
}

}  // namespace ballrig

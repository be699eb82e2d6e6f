#include <fmt/format.h>

#include "formats/images/image_file.h"
#include "support/checks.h"
#include "support/program.h"

namespace ballrig {

namespace {

/// Each limit, just inside and just outside, in a process that may not take long or much memory.
class Limits : public WithProgram {
 protected:
  void expectTaken(const std::string& arguments) {
    EXPECT_EQ(capped(arguments), 0) << arguments << ": " << printed.substr(0, 300);
  }

  void expectRefused(const std::string& arguments, const std::string& cause) {
    EXPECT_EQ(capped(arguments), 2) << arguments;
    EXPECT_THAT(printed, HasSubstr(cause)) << arguments;
  }

  void expectEdge(const std::string& setting, const char* inside, const char* outside) {
    const auto arguments = [&](const char* value) {
      return "bake scene.json --at 0 --set " + fmt::format(fmt::runtime(setting), value);
    };
    scratch.write("scene.json", "{}");
    expectTaken(arguments(inside));
    expectRefused(arguments(outside), "1");
  }

 private:
  /// Seconds of processor time, which a busy machine does not stretch, and 3 GB.
  int capped(const std::string& arguments) {
#ifdef BALLRIG_SANITIZED
    // A sanitizer needs more address space than that, and is there to watch the edges, not the cost.
    return shell("ballrig " + arguments);
#else
    return shell("ulimit -t 60 -d 3000000; ballrig " + arguments);
#endif
  }
};

std::string repeated(const std::string& text, std::size_t times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

}  // namespace

TEST_F(Limits, OfNumbers) {
  expectEdge("duration={}", "3600", "3600.001");
  expectEdge("fps={}", "0.1", "0.0999");
  expectEdge("fps={}", "1000", "1000.001");
  expectEdge("fps=1000 --set duration={}", "999.999", "1000.001");
  expectEdge("radius={}", "0.001", "0.000999");
  expectEdge("radius={}", "1000", "1000.001");
  expectEdge("position=[{},0]", "1000000", "1000000.01");
  expectEdge("position=[0,{}]", "-1000000", "-1000000.01");
}

TEST_F(Limits, OfAFilesSize) {
  scratch.write("large.json", std::string(256U << 20U, ' ').replace(0, 2, "{}"));
  expectTaken("bake large.json --at 0");
  shell("echo >> large.json");
  expectRefused("bake large.json --at 0", "256");
}

TEST_F(Limits, OfNesting) {
  const auto scene = [](std::size_t depth) {
    return R"({"view": {"x": )" + repeated("[", depth - 2) + repeated("]", depth - 2) + "}}";
  };
  expectTaken("bake --at 0 " + scratch.write("a.json", scene(64)));
  expectRefused("bake " + scratch.write("a.json", scene(65)), "64");
  const auto clip = [](std::size_t depth) {
    const std::string body = " a\n{\nOFFSET 0 1 0\nCHANNELS 1 Xrotation\n";
    return "HIERARCHY\nROOT" + body + repeated("JOINT" + body, depth - 1) + repeated("}\n", depth) +
           "MOTION\nFrames: 1\nFrame Time: 1\n" + repeated("1 ", depth);
  };
  expectTaken("render --size 320x200 -o a.png " + scratch.write("a.bvh", clip(512)));
  expectRefused("bake " + scratch.write("a.bvh", clip(513)), "512");
}

TEST_F(Limits, OfKeys) {
  std::string keys;
  for (int i = 1; i < 1'000'000; ++i)
    fmt::format_to(std::back_inserter(keys), R"(,{{"t":{}e-3,"value":[{},0]}})", i, i % 2);
  const auto scene = [&](const char* first) {
    return scratch.write("keys.json", fmt::format(R"({{"position":[{}{}]}})", first, keys));
  };
  expectTaken("bake --at 999 " + scene(R"({"t":0,"value":[0,0]})"));
  expectRefused("bake " + scene(R"({"t":-1,"value":[0,0]},{"t":0,"value":[0,0]})"), "1000000");
}

TEST_F(Limits, OfImages) {
  expectTaken("render circle --size 8192x64 -o a.png");
  expectTaken("render circle --size 64x8192 -o b.png --set texture=a.png");
  expectRefused("render circle --size 8193x64 -o a.png", "8192");
  scratch.write("wide.png", encodePng(Image::blank(8193, 2)));
  expectRefused("bake circle --set texture=wide.png", "8192");
}

TEST_F(Limits, OfWork) {
  // The ball turns by its path's length in radii, and each 4 radians of a curve are a step.
  const auto curve = [&](double reachM) {
    return scratch.write(
        "far.json",
        fmt::format(
            R"({{"radius": 0.001, "position": [{{"t": 0, "value": [0, 0], "out": [{0}, 1]}}, {{"t": 1, "value": [{0}, 0], "in": [{0}, -1]}}]}})",
            reachM));
  };
  expectTaken("bake --at 1 " + curve(14'000));
  expectRefused("bake " + curve(16'500), "4000000");
}

}  // namespace ballrig

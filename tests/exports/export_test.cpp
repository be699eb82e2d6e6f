#include "exports/export.h"

#include <tiny_gltf.h>
#include <cstdlib>
#include <cstring>

#include "base/system/system.h"
#include "importers/open.h"
#include "lessons/roll/model/roll_take.h"
#include "scene/mesh.h"
#include "support/checks.h"
#include "support/scratch.h"
#include "support/takes.h"

namespace ballrig {

namespace {

/// A glTF file read back by the library, and played as its specification says.
class Player {
 public:
  explicit Player(const std::string& path) {
    std::string error;
    std::string warning;
    EXPECT_TRUE(tinygltf::TinyGLTF().LoadBinaryFromFile(&model, &error, &warning, path)) << error;
  }

  /// The two keys round a time, and the fraction between them.
  [[nodiscard]] std::tuple<glm::dvec4, glm::dvec4, double> around(const std::string& node,
                                                                  const std::string& path,
                                                                  double timeS) const {
    const tinygltf::Animation& animation = model.animations.at(0);
    const auto channel = std::ranges::find_if(animation.channels, [&](const auto& one) {
      return model.nodes.at(one.target_node).name == node && one.target_path == path;
    });
    const tinygltf::AnimationSampler& sampler = animation.samplers.at(channel->sampler);
    const std::vector<float> times = floats(sampler.input);
    const std::vector<float> values = floats(sampler.output);
    const std::size_t width = values.size() / times.size();
    const std::size_t after =
        std::clamp<std::size_t>(std::ranges::upper_bound(times, timeS) - times.begin(), 1, times.size() - 1);
    const auto key = [&](std::size_t i) {
      return glm::dvec4(values[width * i], values[width * i + 1], values[width * i + 2],
                        values[width * i + width - 1]);
    };
    return {key(after - 1), key(after),
            (timeS - times[after - 1]) / (static_cast<double>(times[after]) - times[after - 1])};
  }

  [[nodiscard]] glm::dquat rotation(const std::string& node, double timeS, bool blendComponents) const {
    const auto [a, b, fraction] = around(node, "rotation", timeS);
    const glm::dquat from(a.w, a.x, a.y, a.z);
    const glm::dquat to(b.w, b.x, b.y, b.z);
    const glm::dquat zUpFromYUp = glm::angleAxis(kQuarter, unitAxis(0));
    return zUpFromYUp *
           glm::normalize(blendComponents ? from * (1 - fraction) + to * fraction
                                          : glm::slerp(from, to, fraction)) *
           glm::conjugate(zUpFromYUp);
  }

  tinygltf::Model model;

 private:
  [[nodiscard]] std::vector<float> floats(int accessor) const {
    const tinygltf::BufferView& view = model.bufferViews.at(model.accessors.at(accessor).bufferView);
    std::vector<float> values(view.byteLength / sizeof(float));
    std::memcpy(values.data(), &model.buffers.at(0).data.at(view.byteOffset), view.byteLength);
    return values;
  }
};

Image greyPicture(const PictureRequest& shot) {
  Image image = Image::blank(shot.sizePx.x, shot.sizePx.y);
  std::ranges::fill(image.rgba, 255 - static_cast<int>(shot.snapshot->subject().centre.x * 50));
  return image;
}

bool hasFfmpeg() {
  try {
    return Subprocess({"ffmpeg", "-version"}, [] {}).finish();
  } catch (const std::system_error&) {
    return false;
  }
}

const char* const kShortRoll =
    R"({"fps": 10, "position": [{"t": 0, "value": [0, 0], "interp": "linear"}, {"t": 1, "value": [3, 0]}]})";

}  // namespace

TEST(Glb, BothBallsPlayTrueBetweenKeysOnFastCurves) {
  Scratch scratch;
  Random random(1);
  Assets assets;
  for (const double radiusM : {2.0, 0.3, 0.05}) {
    const Document document = sourceOf(R"({"fps": 3})")
                                  .take->document()
                                  .with("position", randomPath(random, 4, 3))
                                  .with("radius", linearPath({{radiusM, 0}, {1.5 * radiusM, 0}}));
    const auto take = std::make_shared<const RollTake>(document, assets, Progress());
    exportTake({take, {}, onDisk(scratch / "a.glb")}, {}, {});
    const Player player(scratch / "a.glb");
    for (int i = 0; i < 200; ++i) {
      const double timeS =
          i < 4 ? document.track("position").keys()[i].timeS : random.between(0, take->timing().durationS);
      const RollPose pose = take->poseAt(timeS);
      ASSERT_TRUE(sameRotation(player.rotation("QuaternionBall", timeS, i % 2 == 0),
                               pose.right.parentFromBody, 0.02));
      ASSERT_TRUE(
          sameRotation(player.rotation("EulerBall", timeS, i % 2 == 0), pose.left.parentFromBody, 0.02));
      const auto [a, b, fraction] = player.around("EulerBall", "translation", timeS);
      const glm::dvec3 centre = pose.ball().centre;
      ASSERT_TRUE(near(glm::mix(a, b, fraction), {centre.x, centre.z, -centre.y}, 2e-3 * radiusM));
    }
  }
}

TEST(Glb, TheAeroplanesAndTheImagesPlayTrue) {
  Scratch scratch;
  const auto flight = presetTake("flight");
  exportTake({flight, {}, onDisk(scratch / "a.glb")}, {}, {});
  const Player aeroplanes(scratch / "a.glb");
  const glm::dvec3 anglesDeg = flight->document().track("angles").valueAt(1.234);
  EXPECT_TRUE(sameRotation(aeroplanes.rotation("EulerAeroplane", 1.234, false),
                           glm::dquat(glm::radians(anglesDeg)), 0.02));

  const auto pivot = presetTake("about-centre", {{"angle", "90"}});
  exportTake({pivot, {}, onDisk(scratch / "b.glb")}, {}, {});
  EXPECT_TRUE(sameRotation(Player(scratch / "b.glb").rotation("PivotImage", pivot->timing().endS(), false),
                           glm::angleAxis(kQuarter, kUp), 0.02));
}

TEST(Glb, AMovingHillyFloorCarriesItsWallsAndABouncingBall) {
  Scratch scratch;
  const auto take = presetTake(
      "billiards", {{"surface", "0.1*sin(x)"},
                    {"duration", "3"},
                    {"plane_rotation", R"([{"t": 0, "value": [0, 0, 0]}, {"t": 3, "value": [5, 0, 70]}])"}});
  exportTake({take, {}, onDisk(scratch / "a.glb")}, {}, {});
  const Player player(scratch / "a.glb");
  EXPECT_EQ(std::ranges::count(player.model.nodes, "QuaternionWalls", &tinygltf::Node::name), 1);
  for (int i = 0; i < 300; ++i) {
    const double t = i / 100.3;
    ASSERT_TRUE(sameRotation(
        player.rotation("QuaternionFloor", t, false) * player.rotation("QuaternionBall", t, false),
        {take->column("qw", t), take->column("qx", t), take->column("qy", t), take->column("qz", t)}, 0.02));
  }
}

TEST(Glb, KeepsAWholeTurnBetweenTwoFrames) {
  Scratch scratch;
  const auto take =
      sourceOf(
          R"json({"fps": 1, "duration": 1, "expression_y": "degToRad(376 - 244*t)", "expression_x": 0})json")
          .take;
  exportTake({take, {}, onDisk(scratch / "a.glb")}, {}, {});
  const Player player(scratch / "a.glb");
  EXPECT_TRUE(sameRotation(player.rotation("EulerBall", 0.5, false),
                           glm::angleAxis(glm::radians(254.0), unitAxis(1)), 0.02));

  const auto& nodes = player.model.nodes;
  ASSERT_EQ(nodes.size(), 4U);
  EXPECT_EQ(nodes.at(nodes[0].children.at(0)).name + nodes.at(nodes[2].children.at(0)).name,
            "QuaternionBallEulerBall");
  EXPECT_LT(nodes[2].translation[0], nodes[0].translation[0] - 2);
  EXPECT_EQ(player.model.images.at(0).width, 1024);
}

TEST(Glb, ARollTooFastForItsTimesIsRefused) {
  Scratch scratch;
  const auto take =
      sourceOf(
          R"({"fps": 0.1, "radius": 0.001, "position": [{"t": 3000, "value": [0, 0], "interp": "linear"}, {"t": 3001, "value": [99, 0]}]})")
          .take;
  EXPECT_THAT(refusalOf([&] {
                exportTake({take, {}, onDisk(scratch / "a.glb")}, {}, {});
              }),
              HasSubstr("32-bit times"));
  EXPECT_TRUE(std::filesystem::is_empty(scratch.path()));
}

TEST(Glb, ARollOfTooManyKeysIsRefusedBeforeAnyIsMade) {
  Scratch scratch;
  const auto take =
      sourceOf(
          R"({"radius": 0.001, "position": [{"t": 0, "value": [0, 0], "interp": "linear"}, {"t": 2, "value": [3000, 0]}]})")
          .take;
  double farthest = 0;
  EXPECT_THAT(refusalOf([&] {
                ProgressWatcher watcher([&](double fraction) { farthest = fraction; });
                exportTake({take, {}, onDisk(scratch / "a.glb")}, {}, Progress(watcher));
              }),
              HasSubstr("3000000 keys"));
  EXPECT_EQ(farthest, 0);
}

TEST(Video, OddSizesAndOddNamesWork) {
  if (!hasFfmpeg()) GTEST_SKIP() << "needs ffmpeg";
  Scratch scratch;
  for (const auto& video :
       {std::pair("-a: 'b' $(c) %d.gif", "33,21,11"), std::pair("año; 1.MP4", "34,22,11")}) {
    exportTake({sourceOf(kShortRoll).take, {}, onDisk(scratch / video.first), {}, {33, 21}}, greyPicture, {});
    std::filesystem::rename(scratch / video.first, scratch / "film");
    Subprocess probe({"ffprobe", "-v", "error", "-count_frames", "-show_entries",
                      "stream=width,height,nb_read_frames", "-of", "csv=p=0", scratch / "film"},
                     [] {});
    EXPECT_TRUE(probe.finish());
    EXPECT_THAT(probe.errorOutput(), testing::StartsWith(video.second));
  }
}

TEST(Video, ARangeHasItsOwnFramesEachWithTheCaption) {
  Scratch scratch;
  ExportRequest request{.take = presetTake("diagonal"),
                        .view = {},
                        .output = onDisk(scratch / "a.mp4"),
                        .caption = "{0} %s",
                        .rangeS = Range{1, 1.5}};
  request.saveVideo = [](const Video& video, const OutputFile& /*output*/, const Progress& /*progress*/) {
    for (std::size_t frame = 0; frame < video.frames; ++frame) video.picture(frame);
  };
  std::vector<double> timesS;
  exportTake(request,
             [&](const PictureRequest& picture) {
               EXPECT_EQ(picture.caption, request.caption);
               timesS.push_back(dynamic_cast<const RollSnapshot&>(*picture.snapshot).instant().timeS);
               return Image();
             },
             {});
  EXPECT_EQ(timesS.size(), 16U);
  EXPECT_EQ(std::pair(timesS.front(), timesS.back()), std::pair(1.0, 1.5));
  EXPECT_THAT(refusalOf([&] {
                checkExportRange(request.take->timing(), {2, 1});
              }),
              HasSubstr("after its end"));
  EXPECT_THAT(refusalOf([&] {
                checkExportRange(request.take->timing(), {0, 5});
              }),
              HasSubstr("outside the scene"));
}

TEST(Export, APictureHasNoKeyDotsAndNoStatusOfTheRings) {
  const auto take = presetTake("opening");
  Stage stage = stageOf(*take->at(0), {.camera = Camera()}, {}, {{0, 0}, {800, 400}}, {400}, 1);
  const auto keyDots = [&] {
    return std::ranges::count_if(stage.panes.at(0).scene.lines, [](const Line& line) {
      return line.points.size() == 1 && line.points[0].z == 0;
    });
  };
  EXPECT_EQ(keyDots(), 4);
  removeEditorOnly(stage);
  EXPECT_EQ(keyDots(), 0);
  EXPECT_TRUE(stage.panes.at(0).scene.notes.empty());
}

TEST(Video, WithoutFfmpegItSaysHowToGetIt) {
  Scratch scratch;
  const std::string path = std::getenv("PATH");
  setVariable("PATH", scratch.path());
  EXPECT_THAT(
      [&] {
        exportTake({sourceOf(kShortRoll).take, {}, onDisk(scratch / "a.gif")}, greyPicture, {});
      },
      testing::ThrowsMessage<Error>(HasSubstr("apt install ffmpeg")));
  setVariable("PATH", path);
  EXPECT_TRUE(std::filesystem::is_empty(scratch.path()));
}

TEST(Export, CancellingLeavesTheOldFileAndNoOther) {
  const auto take =
      sourceOf(R"({"duration": 200, "position": [{"t": 0, "value": [0, 0]}, {"t": 9, "value": [3, 0]}]})")
          .take;
  for (const ExportFormat& format : exportFormats()) {
    if (format.pictures && !hasFfmpeg()) continue;
    Scratch scratch;
    const std::string path = scratch.write("a" + std::string(format.extension), "earlier");
    ProgressWatcher cancel([](double fraction) {
      if (fraction > 0.1) throw Cancelled();
    });
    EXPECT_THROW(exportTake({take, {}, onDisk(path), {}, {16, 16}}, greyPicture, Progress(cancel)), Cancelled)
        << path;
    EXPECT_EQ(readFile(path), "earlier");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 1);
  }
}

#ifndef _WIN32  // The stand-in for ffmpeg is a shell script.
TEST(Video, AnFfmpegWithNoH264IsRefused) {
  Scratch scratch;
  std::filesystem::permissions(
      scratch.write(
          "ffmpeg",
          "#!/bin/sh\ncase \"$*\" in *libx264*) echo \"Unknown encoder 'libx264'\" >&2;; esac\nexit 1\n"),
      std::filesystem::perms::owner_all);
  const std::string path = std::getenv("PATH");
  setVariable("PATH", scratch.path());
  EXPECT_THAT(
      [&] {
        exportTake({sourceOf(kShortRoll).take, {}, onDisk(scratch / "a.mp4")}, greyPicture, {});
      },
      testing::ThrowsMessage<Error>(HasSubstr("has no libx264")));
  setVariable("PATH", path);
}
#endif

TEST(Glb, OnlyATransparentImageIsBlended) {
  Scratch scratch;
  for (const float alpha : {1.0F, 0.5F}) {
    const std::string image = scratch.writePng(alpha < 1 ? "clear.png" : "solid.png", {1, 0, 0, alpha});
    exportTake({presetTake("one-axis", {textOverride("texture", image)}), {}, onDisk(scratch / "a.glb")}, {},
               {});
    const std::vector<tinygltf::Material> materials = Player(scratch / "a.glb").model.materials;
    EXPECT_EQ(std::ranges::count(materials, "BLEND", &tinygltf::Material::alphaMode), alpha < 1 ? 1 : 0);
  }
}

TEST(Glb, AClipWhoseAngleWrapsLateIsExported) {
  Scratch scratch;
  std::string clip =
      "HIERARCHY\nROOT a\n{\nOFFSET 0 0 0\nCHANNELS 1 Yrotation\nEnd Site\n{\nOFFSET 0 1 "
      "0\n}\n}\nMOTION\nFrames: 4000\nFrame Time: 0.01\n";
  for (int frame = 0; frame < 4000; ++frame) clip += frame < 3990 ? "179\n" : "-179\n";
  Assets assets;
  exportTake(
      {loadSource({.file = scratch.write("a.bvh", clip)}, {}, assets).take, {}, onDisk(scratch / "a.glb")},
      {}, {});
  EXPECT_TRUE(
      sameRotation(Player(scratch / "a.glb").rotation("a", 39.895, true), glm::angleAxis(kPi, kUp), 0.01));
}

TEST(Glb, EveryJointOfAClipIsWithinAHundredthOfADegreeInTheWorld) {
  Scratch scratch;
  const auto take =
      std::dynamic_pointer_cast<const RigidTake>(presetTake("somersault", {{"keep_every", "7"}}));
  exportTake({take, {.panes = Panes::Right}, onDisk(scratch / "a.glb")}, {}, {});
  const Player player(scratch / "a.glb");
  Random random(2);
  for (int i = 0; i < 40; ++i) {
    const double timeS = random.between(0, take->timing().endS());
    const Scene scene{.nodes = take->nodesAt(timeS, Side::Right)};
    std::vector<glm::dquat> played;
    for (const Node& node : scene.nodes) {
      played.push_back(node.joint ? played.at(node.parent.value()) * player.rotation(node.name, timeS, true)
                                  : kNoRotation);
      ASSERT_TRUE(sameRotation(played.back(), glm::quat_cast(glm::dmat3(scene.worldFromNode(node))), 0.01))
          << node.name;
    }
  }
}

TEST(Glb, ASkinsJointsAndWeightsGiveThePanesOwnVertices) {
  for (const char* binding : {"linear", "rigid"}) {
    const auto take =
        std::dynamic_pointer_cast<const RigidTake>(presetTake("waving-arm", {{"left_binding", binding}}));
    for (const Side side : {Side::Left, Side::Right}) {
      const Scene scene{.nodes = take->nodesAt(1, side)};
      std::vector<glm::dmat4> joints;
      std::shared_ptr<const DeformingMesh> mesh;
      for (const Node& node : scene.nodes) {
        if (node.joint) joints.push_back(scene.worldFromNode(node));
        if (const auto* shape = std::get_if<DeformingShape>(&node.shape)) mesh = shape->mesh;
      }
      const auto shown = std::get<MeshShape>(paneOf(*take, 1, side).nodes.at(1).shape).mesh;
      for (std::size_t i = 0; i < mesh->restM.size(); i += 37) {
        glm::dvec3 positionM(0);
        for (std::size_t k = 0; k < 4; ++k) {
          const std::size_t joint = mesh->influences[i].joints[k];
          positionM +=
              mesh->influences[i].weights[k] *
              glm::dvec3(joints.at(joint) * glm::dvec4(mesh->restM[i] - mesh->jointsRestM[joint], 1));
        }
        ASSERT_TRUE(std::ranges::any_of(shown->vertices(), [&](const Mesh::Vertex& vertex) {
          return glm::distance(glm::dvec3(vertex.position), positionM) < 1e-5;
        })) << i;
      }
    }
  }
}

}  // namespace ballrig

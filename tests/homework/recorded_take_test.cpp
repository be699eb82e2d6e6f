#include "editor/jobs/take_cache.h"
#include "importers/open.h"
#include "lessons/roll/roll_lesson.h"
#include "support/marking.h"

namespace ballrig {

class OpenedRig : public Marks {
 protected:
  Source open(const MadeScene& scene) {
    return loadSource({.file = write("rig.fbx", scene.fbx(FbxSyntax::Binary))}, {}, assets);
  }

  static Scene paneAtEnd(const Source& source, Side side) {
    return source.take->at(source.take->timing().endS())->draw(side, source.view, {});
  }
};

TEST_F(OpenedRig, ShowsTheStudentsOwnMeshesLargeWithSkidsOnlyWhereItSlips) {
  MadeScene scene = MadeRig{.mistake = Verdict{"no_rotation"}, .floor = MadeFloor::Hills}.scene();
  scene.objects.push_back({"Prop", {}, {{0, 0, 9}, {1, 0, 9}, {0, 1, 9}}});
  const Source source = open(scene);
  const Scene own = paneAtEnd(source, Side::Left);
  for (const char* name : {"Sphere", "Prop", "EulerBall"}) {
    const auto node = std::ranges::find(own.nodes, name, &Node::name);
    EXPECT_TRUE(node != own.nodes.end() && std::get<MeshShape>(node->shape).mesh) << name;
  }
  const Sphere ball = source.take->at(1)->subject();
  EXPECT_GT(cameraFor(source.view, *source.take, ball).paneFractionOf(ball), 0.25);
  // The skids lie on the hills.
  ASSERT_FALSE(own.decals.at(0).vertices.empty());
  for (const DecalVertex& vertex : own.decals[0].vertices) {
    const glm::dvec3 radii = own.floor.toWorld(own.decals[0].originM + glm::dvec3(vertex.offsetM)) / 0.5;
    EXPECT_NEAR(radii.z, 0.9 * std::sin(0.6 * radii.x) * std::cos(0.5 * radii.y), 0.12);
  }
  EXPECT_TRUE(paneAtEnd(source, Side::Right).decals.empty());
  EXPECT_TRUE(
      paneAtEnd(open(MadeRig{.floor = MadeFloor::Hills}.scene()), Side::Left).decals.at(0).vertices.empty());
}

TEST_F(OpenedRig, SaysHowFarItHasSlidAsItsMarkDoes) {
  for (const MadeFloor floor : {MadeFloor::Hills, MadeFloor::Groove}) {
    const Source sliding = open(MadeRig{.mistake = Verdict{"no_rotation"}, .floor = floor}.scene());
    EXPECT_THAT(english()(paneAtEnd(sliding, Side::Left).verdict.value().text),
                testing::HasSubstr("Slipped 100%"));
    EXPECT_FALSE(paneAtEnd(sliding, Side::Right).verdict.value().wrong);
    EXPECT_FALSE(sliding.take->at(0)->draw(Side::Left, sliding.view, {}).verdict);
    EXPECT_FALSE(paneAtEnd(open(MadeRig{.floor = floor}.scene()), Side::Left).verdict.value().wrong);
  }
}

TEST_F(OpenedRig, TheTrueRollIsTheOneThatAGoodRigHas) {
  const auto wrong = open(MadeRig{.mistake = Verdict{"backwards"}, .floor = MadeFloor::Groove}.scene()).take;
  const glm::dquat wanted = MadeRig{.floor = MadeFloor::Groove}.scene().objects[1].poses[45].rotation;
  const auto part = [&](const char* name) { return wrong->column(name, 1.5); };
  EXPECT_TRUE(sameRotation({part("qw"), part("qx"), part("qy"), part("qz")}, wanted, 1));
}

TEST_F(OpenedRig, AnEditLaysItFlatWithTheSameErrorAndUndoBringsItsSceneBack) {
  const auto take = open(MadeRig{.mistake = Verdict{"wrong_radius"}, .floor = MadeFloor::Hills}.scene()).take;
  TaskRunner tasks(TaskBackEnd::Threads);
  TakeCache cache(take, assets, tasks);
  cache.refresh(take->document().with(common_keys::kEulerOrder, "ZYX"), std::chrono::seconds(60));
  ASSERT_NE(cache.take(), take);
  EXPECT_NEAR(cache.take()->column("error_deg", 0.6), take->column("error_deg", 0.6), 1);
  cache.refresh(take->document(), {});
  EXPECT_EQ(cache.take(), take);
}

TEST_F(OpenedRig, ASkeletonWithNoBallIsAClipInTheFilesOwnAxes) {
  MadeScene scene{{{.name = "mixamorig:Hips", .poses = {}, .isBone = true},
                   {.name = "Arm", .parent = 0, .poses = {}, .isBone = true},
                   {"Hand", 1, {}, {{{1, 0, 0}}}}},
                  30};
  for (int frame = 0; frame <= 30; ++frame) {
    scene.objects[0].poses.push_back({{frame / 30.0, 0, 1}, kNoRotation, glm::dvec3(2)});
    scene.objects[1].poses.push_back({{0, 0, 0}, glm::angleAxis(frame * kQuarter / 30, kUp)});
  }
  for (const std::string& bytes : {scene.gltf(), scene.fbx(FbxSyntax::Text)}) {
    const auto take =
        loadSource({.file = write(bytes[0] == ';' ? "a.fbx" : "a.gltf", bytes)}, {}, assets).take;
    EXPECT_THAT(take->info().jointNames, testing::ElementsAre("Root", "mixamorig:Hips", "Arm", "Hand"));
    EXPECT_EQ(take->timing().lastFrame(), 30U);
    const std::vector<double> row = take->row(1);
    EXPECT_TRUE(near({row.at(21), row.at(22), row.at(23)}, {1, 1, -2}, 1e-5));
  }
}

}  // namespace ballrig

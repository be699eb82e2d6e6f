#include "formats/tables/rotation_table.h"

#include <gmock/gmock.h>
#include <numbers>

#include "base/error.h"

namespace ballrig {

namespace {

/// Every table ends with a ball of 0.5 m at (2, 0), turned a quarter about Y, which takes X to -Z.
void expectQuarterTurn(const std::string& header, const std::string& lastRow) {
  SCOPED_TRACE(header);
  const Rig rig = parseRotationTable(header + "\n0,0,0,1,0,0,0\n" + lastRow + "\n", {});
  const glm::dmat4 worldFromBall = worldFromNode(rig, 0, 1);
  EXPECT_LT(glm::distance(glm::dvec3(worldFromBall[3]), glm::dvec3(2, 0, 0.5)), 1e-6);
  EXPECT_LT(glm::distance(glm::dvec3(worldFromBall[0]), glm::dvec3(0, 0, -0.5)), 1e-6);
}

}  // namespace

TEST(RotationTable, TakesEachProgramsNamesForTheColumns) {
  for (const char* header :
       {"t,x,y,z,rx,ry,rz", "time,tx,ty,tz,rx,ry,rz",
        "time,translateX,translateY,translateZ,rotateX,rotateY,rotateZ",
        "Time,X Location,Y Location,Z Location,X Euler Rotation,Y Euler Rotation,Z Euler Rotation",
        "Tiempo,Posición X,Posición Y,Posición Z,Rotación X (°),Rotación Y (°),Rotación Z (°)",
        "t_s,x_m,y_m,z_m,rx_deg,ry_deg,rz_deg", "t,x (px),y (px),z (px),rot.x,rot.y,rot.z"})
    expectQuarterTurn(header, "1,2,0,0.5,0,90,0");
}

TEST(RotationTable, TakesAnObjectsNameBeforeTheColumns) {
  const auto headerOf = [](const std::string& object, std::initializer_list<const char*> names) {
    std::string header = "time";
    for (const char* name : names) header.append(",").append(object).append(name);
    return header;
  };
  for (const char* object : {"pSphere1.", "rig:ball.", "/obj/ball:", "Sphere.001.", "$Sphere001."}) {
    expectQuarterTurn(headerOf(object, {"tx", "ty", "tz", "rx", "ry", "rz"}), "1,2,0,0.5,0,90,0");
    expectQuarterTurn(headerOf(object, {"pos.x (cm)", "pos.y", "pos.z", "rot.x", "rot.y", "rot.z"}),
                      "1,200,0,50,0,90,0");
  }
}

TEST(RotationTable, TakesAnObjectsNameAsTheFirstWord) {
  expectQuarterTurn(
      "Time,Sphere001 X Position,Sphere001 Y Position,Sphere001 Z Position,Sphere001 X Rotation,"
      "Sphere001 Y Rotation,Sphere001 Z Rotation",
      "1,2,0,0.5,0,90,0");
}

TEST(RotationTable, ADamagedFirstRowIsNoRowOfUnits) {
  EXPECT_THAT([] { parseRotationTable("t,x,y,rx,ry,rz\n0,#REF!,0,0,0,0\n1,1,0,0,0,0\n2,2,0,0,0,0\n", 1); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr("#REF!")));
}

TEST(RotationTable, TakesTheAnglesWhereTheQuaternionIsUnused) {
  const auto xAxisAfter = [](const std::string& lastTurn) {
    const Rig rig =
        parseRotationTable("t,x,y,qw,qx,qy,qz,rx,ry,rz\n0,0,0,1,0,0,0,0,0,0\n1,2,0," + lastTurn, 1);
    return glm::dvec3(worldFromNode(rig, 0, 1)[0]);
  };
  EXPECT_LT(glm::distance(xAxisAfter("1,0,0,0,0,90,0"), {0, 0, -1}), 1e-6);
  EXPECT_LT(glm::distance(xAxisAfter("0,0,0,1,0,90,0"), {-1, 0, 0}), 1e-6);
}

TEST(RotationTable, DoesNotGuessBetweenObjects) {
  EXPECT_THAT([] { parseRotationTable("x,y,rx,ry,rz,x,y,rx,ry,rz\n0,0,0,0,0,0,0,0,0,0\n", 1); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr("“x” comes twice")));
  for (const std::string rows :
       {"0,a,0,0,0,0,0\n0,b,0,0,0,0,0\n", "0,a,0,0,0,0,0\n1,a,1,0,0,0,0\n0,b,0,0,0,0,0\n"})
    EXPECT_THAT([&] { parseRotationTable("t,object,x,y,rx,ry,rz\n" + rows, 1); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr("“a” and “b”")));
  EXPECT_NO_THROW(parseRotationTable("t,name,x,y,rx,ry,rz\n0,start,0,0,0,0,0\n1,end,1,0,0,0,0\n", 1));
  EXPECT_THAT([] { parseRotationTable("a.tx,a.ty,a.rx,a.ry,a.rz,b.tx,b.ty,b.rx,b.ry,b.rz\n", 1); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr("“a.tx” and “b.tx”")));
  EXPECT_THROW(parseRotationTable("t,velocity.x,velocity.y,rx,ry,rz\n0,0,0,0,0,0\n", 1), InputError);
}

TEST(RotationTable, TakesBlendersPropertiesAsItsScriptsSeeThem) {
  const std::string inRadians = "1,2,0,0.5,0," + std::to_string(std::numbers::pi / 2) + ",0";
  const std::string position = "t,location[0],location[1],location[2],";
  expectQuarterTurn(position + "rotation_euler[0],rotation_euler[1],rotation_euler[2]", inRadians);
  expectQuarterTurn(position + "Rotation Euler[0],ROTATION_EULER[1],rotation_euler[2]", inRadians);
  expectQuarterTurn(position + "rotation_euler.x,rotation_euler.y,rotation_euler.z", inRadians);
  expectQuarterTurn(position + "rotation_euler[0],rotation_euler[1],rotation_euler[2] (deg)",
                    "1,2,0,0.5,0,90,0");

  const Rig rig =
      parseRotationTable(position +
                             "rotation_quaternion[0],rotation_quaternion[1],rotation_quaternion[2],"
                             "rotation_quaternion[3]\n0,0,0,1,0.8,0,0,0.6\n",
                         {});
  // W comes first, so this turns about Z by an angle whose cosine is 0.8² - 0.6².
  EXPECT_LT(glm::distance(glm::dvec3(worldFromNode(rig, 0, 0)[0]), glm::dvec3(0.28, 0.96, 0)), 1e-6);
}

TEST(RotationTable, TakesUnitsFromTheHeaderOrTheRowBelowIt) {
  for (const char* header :
       {"t,x,y,z,rx,ry,rz\nms,cm,cm,cm,rad,rad,rad", "t (ms),x (cm),y (cm),z (cm),rx,ry [rad],rz",
        "t/ms,x,y,z/cm,rx/rad,ry/rad,rz/rad", "t_ms,x_cm,y_cm,z_cm,rx_rad,ry_rad,rz_rad",
        "t,x (cm),y,z,rx,ry,rz\n(ms),-,(cm),(cm),(radianes),-,-"})
    expectQuarterTurn(header, "1000,200,0,50,0," + std::to_string(std::numbers::pi / 2) + ",0");
}

TEST(RotationTable, AUnitOrACommentSignIsNoColumnOfItsOwn) {
  for (const std::string header :
       {"# t (s) x (cm) y (cm) z (cm) rx ry rz", "# t x y z rx ry rz\n# s cm cm cm deg deg deg"}) {
    const Rig rig = parseRotationTable(header + "\n0 0 0 50 0 0 0\n1 200 100 50 0 0 0\n", {});
    EXPECT_LT(glm::distance(glm::dvec3(worldFromNode(rig, 0, 1)[3]), glm::dvec3(2, 1, 0.5)), 1e-6) << header;
  }
}

TEST(RotationTable, ANumberedColumnIsNotThePlainOne) {
  const Rig rig = parseRotationTable("t,x0,y0,x,y,z,rx,ry,rz\n0,7,7,0,0,1,0,0,0\n1,7,7,2,3,1,0,0,0\n", {});
  EXPECT_LT(glm::distance(glm::dvec3(worldFromNode(rig, 0, 1)[3]), glm::dvec3(2, 3, 1)), 1e-6);
}

TEST(RotationTable, RefusesAUnitThatWouldChangeTheMark) {
  for (const std::string header : {"t,x,y,z,rx (gon),ry (gon),rz (gon)", "t,x (gon),y (m),z (m),rx,ry,rz"})
    EXPECT_THAT([&] { parseRotationTable(header + "\n0,0,0,1,0,0,0\n", {}); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr("“gon”")));
}

TEST(RotationTable, RefusesABareRadiusBesideCentimetresAndUnitsInsideCells) {
  EXPECT_THAT([] { parseRotationTable("t,x (cm),y (cm),radius,rx,ry,rz\n0,0,0,25,0,0,0\n", {}); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr("“radius” has no unit")));
  EXPECT_EQ(parseRotationTable("t,x (m),y (m),radius,rx,ry,rz\n0,0,0,1,0,0,0\n", {}).nodes.size(), 1);
  EXPECT_THAT([] { parseRotationTable("t,x,y,radius,rx,ry,rz\n0,0 m,0 m,1,0,0,0\n1,2 m,0 m,1,0,0,0\n", {}); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr("“0 m”")));
}

TEST(RotationTable, AsksForTheUnitOfAnglesThatWrapAtPi) {
  const std::string wrapping = "\n0,0,0,1,0,3,0\n1,0.3,0,1,0,-2.98,0\n";
  EXPECT_THAT([&] { parseRotationTable("t,x,y,z,rx,ry,rz" + wrapping, {}); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr("rx (rad)")));
  EXPECT_NO_THROW(parseRotationTable("t,x,y,z,rx (deg),ry,rz" + wrapping, {}));
  // Radians put where degrees belong do not wrap, and are the student's mistake to mark.
  EXPECT_NO_THROW(parseRotationTable("t,x,y,z,rx,ry,rz\n0,0,0,1,0,0,0\n1,3,0,1,0,3,0\n", {}));
}

TEST(RotationTable, TheTurningTellsTheUpAxisWhereTheHeightDoesNot) {
  const auto endOf = [](const std::string& table, std::optional<double> radiusM) {
    return glm::dvec3(worldFromNode(parseRotationTable(table, radiusM), 0, 1)[3]);
  };
  const std::string plain = "t,x,y,z,rx,ry,rz\n";
  const std::string maya = "t,tx,ty,tz,rx,ry,rz\n";
  // Y is up: a sphere left at the origin's height, and one that rolls straight along X.
  EXPECT_LT(glm::distance(endOf(plain + "0,0,0,0,0,0,0\n1,0,0,1,57,0,0\n", 1), {0, -1, 0}), 1e-6);
  EXPECT_LT(glm::distance(endOf(maya + "0,0,1,2,0,0,0\n1,1,1,2,0,0,-57\n", {}), {1, -2, 1}), 1e-6);
  // Z is up: up a ramp, along X under Maya's names, and about the wrong axis.
  EXPECT_LT(glm::distance(endOf(plain + "0,0,3,1,0,0,0\n1,1,3,2,0,80,0\n", 1), {1, 3, 2}), 1e-6);
  EXPECT_LT(glm::distance(endOf(maya + "0,0,1,2,0,0,0\n1,1,1,2,0,29,0\n", {}), {1, 1, 2}), 1e-6);
  EXPECT_LT(glm::distance(endOf(plain + "0,0,1,2,0,0,0\n1,1,1,2,0,0,-57\n", {}), {1, 1, 2}), 1e-6);
}

TEST(RotationTable, AScaleCountsWhereTheHeightShowsThatItShould) {
  const auto radiusOf = [](const std::string& height) {
    const Rig rig =
        parseRotationTable("x,y,z,rx,ry,rz,sx,sy,sz,radius\n0,0," + height + ",0,0,0,2,2,2,3\n", {});
    return worldFromNode(rig, 0, 0)[0].x;
  };
  EXPECT_NEAR(radiusOf("6"), 6, 1e-6);
  EXPECT_NEAR(radiusOf("3"), 3, 1e-6);
}

TEST(RotationTable, FindsWhetherYOrZIsUp) {
  const auto endOf = [](const std::string& rows, std::optional<double> radiusM) {
    return glm::dvec3(worldFromNode(parseRotationTable("t,x,y,z,rx,ry,rz\n" + rows, radiusM), 0, 1)[3]);
  };
  const std::string maya = "0,0,0.5,0,0,0,0\n1,2,0.5,-3,0,0,0\n";
  EXPECT_LT(glm::distance(endOf(maya, {}), {2, 3, 0.5}), 1e-6);
  EXPECT_LT(glm::distance(endOf(maya, 0.5), {2, 3, 0.5}), 1e-6);
  // A straight roll along X keeps y steady too, on the level and up a ramp.
  EXPECT_LT(glm::distance(endOf("0,0,4,0.5,0,0,0\n1,2,4,0.5,0,0,0\n", {}), {2, 4, 0.5}), 1e-6);
  EXPECT_LT(glm::distance(endOf("0,0,4,0.5,0,0,0\n1,2,4,1.5,0,0,0\n", 0.5), {2, 4, 1.5}), 1e-6);
}

}  // namespace ballrig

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

TEST(RotationTable, TakesUnitsFromTheHeaderOrTheRowBelowIt) {
  for (const char* header :
       {"t,x,y,z,rx,ry,rz\nms,cm,cm,cm,rad,rad,rad", "t (ms),x (cm),y (cm),z (cm),rx,ry [rad],rz",
        "t/ms,x/cm,y/cm,z/cm,rx/rad,ry/rad,rz/rad", "t_ms,x_cm,y_cm,z_cm,rx_rad,ry_rad,rz_rad",
        "t,x (cm),y,z,rx,ry,rz\n(ms),-,(cm),(cm),(radianes),-,-"})
    expectQuarterTurn(header, "1000,200,0,50,0," + std::to_string(std::numbers::pi / 2) + ",0");
}

TEST(RotationTable, AUnitAfterABlankIsNoColumnOfItsOwn) {
  const Rig rig =
      parseRotationTable("# t (s) x (cm) y (cm) z (cm) rx ry rz\n0 0 0 50 0 0 0\n1 200 100 50 0 0 0\n", {});
  EXPECT_LT(glm::distance(glm::dvec3(worldFromNode(rig, 0, 1)[3]), glm::dvec3(2, 1, 0.5)), 1e-6);
}

TEST(RotationTable, RefusesAUnitThatWouldChangeTheMark) {
  for (const std::string header : {"t,x,y,z,rx (gon),ry (gon),rz (gon)", "t,x (gon),y,z,rx,ry,rz"})
    EXPECT_THAT([&] { parseRotationTable(header + "\n0,0,0,1,0,0,0\n", {}); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr("“gon”")));
}

}  // namespace ballrig

#include "support/made_rig.h"

#include <nlohmann/json.hpp>

#include "formats/web_text.h"

namespace ballrig {

namespace {

using Json = nlohmann::json;

struct GltfBuffer {
  int add(const std::vector<double>& numbers, const std::string& type) {
    const std::vector<float> floats(numbers.begin(), numbers.end());
    const std::size_t each = type == "SCALAR" ? 1 : static_cast<std::size_t>(type.back() - '0');
    views.push_back({{"buffer", 0}, {"byteOffset", bytes.size()}, {"byteLength", 4 * floats.size()}});
    bytes.append(reinterpret_cast<const char*>(floats.data()), 4 * floats.size());
    accessors.push_back({{"bufferView", views.size() - 1},
                         {"componentType", 5126},
                         {"count", floats.size() / each},
                         {"type", type}});
    return static_cast<int>(accessors.size()) - 1;
  }

  std::string bytes;
  Json views = Json::array();
  Json accessors = Json::array();
};

std::vector<double> sphereCorners(double radius) {
  std::vector<double> corners;
  for (int i = 0; i < 12; ++i) {
    for (int j = 0; j < 8; ++j) {
      for (const glm::dvec2 corner : {glm::dvec2(0, 0), {0, 1}, {1, 1}, {0, 0}, {1, 1}, {1, 0}}) {
        const double round = (i + corner.x) * kPi / 6;
        const double down = (j + corner.y) * kPi / 8;
        corners.insert(corners.end(), {radius * std::sin(down) * std::cos(round),
                                       radius * std::sin(down) * std::sin(round), radius * std::cos(down)});
      }
    }
  }
  return corners;
}

glm::dquat turned(const MadeRig& rig, const glm::dquat& before, const glm::dvec2& positionRadii,
                  const glm::dvec2& stepRadii) {
  const auto turn = [&](double factor) {
    return glm::angleAxis(factor * glm::length(stepRadii),
                          glm::normalize(glm::dvec3(-stepRadii.y, stepRadii.x, 0)));
  };
  if (rig.mistake == Verdict{"no_rotation"}) return before;
  if (rig.mistake == Verdict{"euler_expressions"})
    return glm::angleAxis(positionRadii.x, glm::dvec3(0, 1, 0)) *
           glm::angleAxis(-positionRadii.y, glm::dvec3(1, 0, 0));
  if (rig.mistake == Verdict{"wrong_side"}) return before * turn(1);
  if (rig.mistake == Verdict{"backwards"}) return turn(-1) * before;
  if (rig.mistake == Verdict{"wrong_radius"}) return turn(0.5) * before;
  if (rig.mistake == Verdict{"degrees_for_radians"}) return turn(glm::radians(1.0)) * before;
  if (rig.mistake == verdicts::kUnknown) return glm::angleAxis(0.1, glm::dvec3(0.6, 0, 0.8)) * before;
  return turn(1) * before;
}

void append(std::vector<double>& numbers, const glm::dquat& rotation) {
  numbers.insert(numbers.end(), {rotation.x, rotation.y, rotation.z, rotation.w});
}

}  // namespace

MadeRig MadeRig::drawnBy(Random& random, Verdict mistake) {
  MadeRig rig{.mistake = mistake,
              .name = random.oneOf<std::string>({"Floor", "Esfera001", "", "pelota ñ"}),
              .cornersRadii = {{0, 0}},
              .framesEach = random.oneOf<int>({12, 25, 90}),
              .radiusM = std::pow(10, random.between(-2, 1.5)),
              .meshRadius = std::pow(10, random.between(-1, 2)),
              .parentScale = random.oneOf<double>({1, 0.01, 2.54}),
              .fps = random.oneOf<double>({24, 25, 29.97, 60}),
              .firstPose = random.rotation(),
              .floorTilt = glm::angleAxis(random.oneOf<double>({0, 0, 0.3}), glm::normalize(random.level(1))),
              .floorSpinRadPerS = random.oneOf<double>({0, 0, 0.4}),
              .floorMesh = random.between(0, 1) < 0.7,
              .flipsSigns = random.between(0, 1) < 0.3};
  double headingRad = random.between(0.4, 1.1);
  for (int leg = 0; leg < 4; ++leg, headingRad += random.between(0.9, 2))
    rig.cornersRadii.push_back(rig.cornersRadii.back() +
                               random.between(2, 5) * glm::dvec2(std::cos(headingRad), std::sin(headingRad)));
  return rig;
}

double MadeRig::pathLengthM() const {
  double radii = 0;
  for (std::size_t i = 1; i < cornersRadii.size(); ++i)
    radii += glm::distance(cornersRadii[i - 1], cornersRadii[i]);
  return radii * radiusM;
}

std::string MadeRig::gltf(const std::string& bufferFile) const {
  const double radius = radiusM / parentScale;
  const glm::dquat yUp = glm::angleAxis(-kQuarter, glm::dvec3(1, 0, 0));
  std::vector<double> timesS;
  std::vector<double> positions;
  std::vector<double> rotations;
  std::vector<double> floorRotations;
  glm::dquat rotation = kNoRotation;
  glm::dvec2 position = cornersRadii.front();
  for (int frame = 0; frame <= framesEach * (std::ssize(cornersRadii) - 1); ++frame) {
    if (frame > 0) {
      const auto leg = static_cast<std::size_t>((frame - 1) / framesEach);
      const glm::dvec2 step = (cornersRadii[leg + 1] - cornersRadii[leg]) / static_cast<double>(framesEach);
      position += step;
      rotation = turned(*this, rotation, position, step);
    }
    timesS.push_back(frame / fps);
    positions.insert(positions.end(), {radius * position.x, radius * position.y, radius});
    append(rotations, (flipsSigns && frame % 2 == 1 ? -rotation : rotation) * firstPose);
    append(floorRotations, yUp * floorTilt * glm::angleAxis(floorSpinRadPerS * frame / fps, kUp));
  }
  GltfBuffer buffer;
  const auto mesh = [&](const std::vector<double>& corners) {
    return Json{{"primitives", Json::array({{{"attributes", {{"POSITION", buffer.add(corners, "VEC3")}}}}})}};
  };
  const double far = 60 * radius;
  Json json{{"asset", {{"version", "2.0"}}}, {"scene", 0}, {"scenes", Json::array({{{"nodes", {0}}}})}};
  json["meshes"] = {mesh(sphereCorners(meshRadius)), mesh({-far, -far, 0, far, -far, 0, 0, far, 0})};
  json["nodes"] = {{{"name", "Sphere"}, {"children", {1}}, {"scale", std::vector(3, parentScale)}},
                   {{"name", name}, {"mesh", 0}, {"scale", std::vector(3, radius / meshRadius)}}};
  if (floorMesh) json["nodes"][0]["mesh"] = 1;
  const int times = buffer.add(timesS, "SCALAR");
  Json& animation = json["animations"][0];
  const auto animate = [&](int node, const char* path, const std::vector<double>& values, const char* type) {
    animation["channels"].push_back(
        {{"sampler", animation["samplers"].size()}, {"target", {{"node", node}, {"path", path}}}});
    animation["samplers"].push_back({{"input", times}, {"output", buffer.add(values, type)}});
  };
  animate(1, "translation", positions, "VEC3");
  animate(1, "rotation", rotations, "VEC4");
  animate(0, "rotation", floorRotations, "VEC4");
  json["accessors"] = buffer.accessors;
  json["bufferViews"] = buffer.views;
  json["buffers"][0] = {
      {"byteLength", buffer.bytes.size()},
      {"uri", bufferFile.empty() ? dataUri("application/octet-stream", buffer.bytes) : bufferFile}};
  return json.dump();
}

}  // namespace ballrig

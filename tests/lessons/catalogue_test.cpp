#include <sstream>

#include "exports/export.h"
#include "lessons/catalogue.h"
#include "support/checks.h"
#include "support/takes.h"

namespace ballrig {

namespace {

/// The least and the greatest value that a parameter can take, or each of its choices.
std::vector<Value> extremesOf(const Parameter& parameter) {
  std::vector<Value> values;
  if (parameter.kind == ParameterKind::Switch) return {false, true};
  if (parameter.kind == ParameterKind::Choice) return {parameter.names.begin(), parameter.names.end()};
  for (const auto& example : parameter.examples) values.emplace_back(example.second);
  for (const auto end : {&Range::low, &Range::high}) {
    glm::dvec3 all(0);
    for (int axis = 0; axis < parameter.components; ++axis) all[axis] = parameter.allowed.*end;
    if (parameter.kind == ParameterKind::Number) values.emplace_back(all.x);
    if (parameter.kind == ParameterKind::Track) values.emplace_back(Track(all));
    if (parameter.kind == ParameterKind::Point) values.emplace_back(all);
    if (parameter.kind != ParameterKind::Rows) continue;
    Table table;
    for (int row = 0; row < std::max(all.x, 1.0); ++row) {
      for (const Field& field : parameter.columns()) table.push_back(field.counts ? row : field.allowed.*end);
    }
    values.emplace_back(std::move(table));
  }
  return values;
}

/// Of any magnitude in its range, often with a zero; and a track goes to another such within the scene.
std::optional<Value> oddValueOf(const Parameter& parameter, Random& random) {
  const auto numbers = [&] {
    glm::dvec3 all(0);
    for (int axis = 0; axis < parameter.components; ++axis)
      all[axis] = std::clamp(random.oneOf<double>({-1, 0, 1, 1}) * std::pow(10.0, random.between(-9, 7)),
                             parameter.allowed.low, parameter.allowed.high);
    return all;
  };
  if (parameter.kind == ParameterKind::Number) return numbers().x;
  if (parameter.kind == ParameterKind::Point) return numbers();
  if (parameter.kind != ParameterKind::Track) return std::nullopt;
  return Track({{0, numbers()}, {random.oneOf<double>({1e-6, 0.1, 0.2}), numbers()}});
}

bool isFinite(const Scene& scene) {
  double sum = 0;
  for (const Line& line : scene.lines) {
    for (const glm::dvec3& point : line.points) sum += glm::length(point);
  }
  for (const Node& node : scene.nodes) {
    sum += glm::determinant(node.parentFromNode) + glm::length(node.parentFromNode[3]);
    if (const auto* solid = std::get_if<MeshShape>(&node.shape); solid != nullptr && solid->mesh) {
      for (const Mesh::Vertex& vertex : solid->mesh->vertices())
        sum += glm::length(vertex.position + vertex.normal);
    }
    if (const auto* particles = std::get_if<ParticlesShape>(&node.shape)) {
      for (const Particle& particle : *particles->particles)
        sum += glm::length(particle.position + particle.tail);
    }
  }
  return std::isfinite(sum);
}

void expectFinite(const Take& take) {
  const double timeS = std::min(0.13, take.timing().endS());
  for (const double cell : take.row(timeS)) ASSERT_TRUE(std::isfinite(cell));
  EXPECT_TRUE(isFinite(paneOf(take, timeS, Side::Left)) && isFinite(paneOf(take, timeS, Side::Right)));
  for (const Plot& plot : take.plots({})) {
    for (const Plot::Series& series : plot.series)
      EXPECT_TRUE(std::ranges::all_of(series.values, [](float value) { return std::isfinite(value); }))
          << plot.id;
  }
}

class Catalogue : public testing::TestWithParam<const Lesson*> {};

/// All of them; but of the many that roll, one for each way of moving.
std::vector<std::string> samplePresets(const Lesson& lesson) {
  if (lesson.presetGroups.empty()) return lesson.presets;
  return {lesson.presets.front(), "spring", "follower", "one-bounce", "ellipsoid"};
}

}  // namespace

TEST_P(Catalogue, EachParameterAtTheEndsOfItsRangeBakesFinitelyOrIsRefused) {
  Assets assets;
  for (const std::string& preset : samplePresets(*GetParam())) {
    const Document scene = presetTake(preset, {{"duration", "0.2"}})->document();
    for (const Parameter& parameter : scene.schema().parameters) {
      // An hour is slow to bake, and once is enough.
      if (parameter.key == "duration" && preset != GetParam()->presets.front()) continue;
      for (const Value& value : extremesOf(parameter)) {
        SCOPED_TRACE(preset + " " + parameter.key);
        const std::string refusal =
            refusalOf([&] { expectFinite(*GetParam()->bake(scene.with(parameter.key, value), assets, {})); });
        EXPECT_THAT(refusal, testing::Not(HasSubstr("error.")));
      }
    }
  }
}

/// Faults hide where two extremes meet. `--gtest_random_seed` gives other scenes.
TEST_P(Catalogue, SeveralParametersAtOddValuesBakeFinitelyOrAreRefused) {
  Assets assets;
  Random random(static_cast<unsigned>(GTEST_FLAG_GET(random_seed)) + 1);
  for (int round = 0; round < 24; ++round) {
    Document scene = presetTake(random.oneOf(samplePresets(*GetParam())), {{"duration", "0.2"}})->document();
    for (int change = 0; change < 4; ++change) {
      const Parameter parameter = random.oneOf(scene.schema().parameters);
      const std::vector<Value> values = extremesOf(parameter);
      if (parameter.key == "duration" || values.empty()) continue;
      refusalOf([&] {
        scene = scene.with(parameter.key, random.between(0, 1) < 0.5
                                              ? random.oneOf(values)
                                              : oddValueOf(parameter, random).value_or(values[0]));
      });
    }
    SCOPED_TRACE(formatScene({scene}, {diskFiles(), "/"}));
    EXPECT_THAT(refusalOf([&] { expectFinite(*GetParam()->bake(scene, assets, {})); }),
                testing::Not(HasSubstr("error.")));
  }
}

TEST_P(Catalogue, ExportsGlbOrNamesWhatItCanExport) {
  const auto take = presetTake(GetParam()->presets.front());
  const std::string refusal = refusalOf([&] { checkExportable(*take, ".glb"); });
  if (dynamic_cast<const RigidTake*>(take.get()) == nullptr) {
    EXPECT_THAT(refusal,
                testing::AllOf(HasSubstr(GetParam()->schema.lesson), HasSubstr(".csv"), HasSubstr(".png")));
  } else {
    EXPECT_EQ(refusal, "accepted");
  }
}

INSTANTIATE_TEST_SUITE_P(Lessons, Catalogue, testing::ValuesIn(lessons().begin(), lessons().end()),
                         [](const auto& lesson) { return lesson.param->schema.lesson; });

}  // namespace ballrig

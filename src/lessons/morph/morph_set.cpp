#include "lessons/morph/morph_set.h"

#include <fmt/format.h>

#include "formats/meshes/obj.h"
#include "lessons/morph/morph_lesson.h"

namespace ballrig {

namespace {

/// Colours the mesh with gradients along X and Z, so that its rotation is visible.
BaseShape baseFrom(Polyhedron solid) {
  if (volumeOf(solid.faces, solid.positions) < 0) {
    for (Face& face : solid.faces) std::swap(face[1], face[2]);
  }
  const Sphere bounds = sphereRound(solid.positions);
  std::vector<Rgba> colours(solid.positions.size());
  std::ranges::transform(solid.positions, colours.begin(), [&](const glm::dvec3& point) {
    const glm::vec3 position = 0.5 + 0.5 * (point - bounds.centre) / bounds.radiusM;
    return glm::mix(glm::mix(rgba(0x3D7FC4), rgba(0xF08A36), glm::smoothstep(0.25F, 0.75F, position.x)),
                    rgba(0xF7F3EA), 0.6F * (1 - position.z));
  });
  Topology topology(std::move(solid.faces), solid.positions.size());
  return {std::move(solid.positions), std::move(topology), std::move(colours)};
}

bool isFile(const Document& document, const std::string& key) {
  return !document.text(key).empty() && !document.schema()[key].isExample(document.text(key));
}

Polyhedron objOf(const FileSystem& files, const Document& document, const std::string& key) {
  if (Path(document.text(key)).extension() != ".obj") throw InputError({"error.mesh_ending"}, {.key = key});
  return files.parse(document.text(key), parseObj);
}

/// A target file's vertices, in the base's order if that can be worked out.
std::vector<glm::dvec3> targetOf(const Polyhedron& target, const Polyhedron& base, const Document& document,
                                 FileKey key, std::vector<InputError>& remarks) {
  const std::string name = Path(document[key]).name();
  if (target.positions.size() != base.positions.size())
    throw InputError({"error.mesh_mismatch", {name, target.positions.size(), base.positions.size()}},
                     {.key = key});
  const auto renumbered = renumberedToBase(base, target);
  if (renumbered || looksReordered(base, target))
    remarks.push_back(
        InputError({renumbered ? "remark.mesh_renumbered" : "remark.mesh_order", {name}}, {.key = key}));
  return renumbered.value_or(target.positions);
}

MorphSet setOf(const FileSystem& files, const Document& document) {
  const bool ownBase = isFile(document, morph_keys::kBase) || document[morph_keys::kBase].empty();
  Polyhedron solid = ownBase ? objOf(files, document, morph_keys::kBase) : Polyhedron();
  if (ownBase && solid.faces.empty())
    throw InputError({"error.obj_faces"}, {.file = document[morph_keys::kBase]});
  BaseShape base = ownBase ? baseFrom(solid) : fish();
  if (!ownBase) solid = {base.positions, base.topology.faces};
  const Sphere bounds = sphereRound(base.positions);
  const auto fitted = [&](std::vector<glm::dvec3> points) {
    for (glm::dvec3& point : points) point = (point - bounds.centre) / bounds.radiusM;
    return points;
  };
  base.positions = fitted(std::move(base.positions));
  const double volume = volumeOf(base.topology.faces, base.positions);
  MorphSet set{base, Morph(base.positions), {}, volume > 1e-9 ? volume : 0};
  for (std::size_t slot = 0; slot < kMorphSlots; ++slot) {
    const FileKey key = morph_keys::kTargets.at(slot);
    const std::string& name = document[key];
    if (name.empty()) continue;
    const std::vector<glm::dvec3> target =
        isFile(document, key)
            ? fitted(targetOf(objOf(files, document, key), solid, document, key, set.remarks))
            : builtInTarget(name, base.positions);
    set.morph.addTarget(target);
    set.targets.push_back(
        {slot, sphereRound(target), std::make_shared<const Mesh>(base.topology, target, base.colours)});
  }
  return set;
}

}  // namespace

std::shared_ptr<const MorphSet> morphSetOf(const Document& document, Assets& assets) {
  std::string name = "morph";
  std::vector<Path> files;
  for (const Parameter& parameter : document.schema().parameters) {
    if (parameter.kind != ParameterKind::File) continue;
    name.append("\n").append(document.text(parameter.key));
    if (isFile(document, parameter.key)) files.emplace_back(document.text(parameter.key));
  }
  return assets.getOrCreate<MorphSet>(name, files, [&] { return setOf(assets.files(), document); });
}

}  // namespace ballrig

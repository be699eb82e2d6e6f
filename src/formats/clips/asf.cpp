#include <algorithm>
#include <map>
#include <utility>

#include "base/files/encoding.h"
#include "base/limits.h"
#include "base/strings.h"
#include "formats/clips/acclaim.h"
#include "formats/clips/clip_text.h"

namespace ballrig {

namespace {

struct Bone {
  Joint joint{};
  std::size_t line = 0;
  glm::dvec3 direction{0};
  double length = 0;
  glm::dvec3 axis{0};
  EulerOrder axisOrder{};
  std::size_t columns = 0;
  std::vector<std::size_t> children{};
  bool hasParent = false;
};

class AsfReader {
 public:
  explicit AsfReader(std::string_view text) : lines_(text, '#') {}

  AcclaimSkeleton read() {
    std::string section;
    while (lines_.next()) {
      const std::string_view word = lines_.word();
      if (word.starts_with(':')) {
        section = lowercase(word);
        hasRoot_ = hasRoot_ || section == ":root";
      } else if (section == ":units") {
        if (isWord(word, "angle")) skeleton_.radians = lowercase(lines_.word()).starts_with("rad");
      } else if (section == ":root") {
        readRootField(word);
      } else if (section == ":bonedata") {
        readBoneField(word);
      } else if (section == ":hierarchy" && !isWord(word, "begin") && !isWord(word, "end")) {
        readFamily(word);
      }
    }
    if (!hasRoot_) throw lines_.fault({"error.clip_expected", {":root", ""}});
    add(0, std::nullopt, 1);
    for (const Bone& bone : bones_) {
      if (bone.line > 0)
        throw InputError({"error.clip_orphan", {excerpt(bone.joint.name)}}, {.line = bone.line});
    }
    return std::move(skeleton_);
  }

 private:
  EulerOrder readOrder() {
    const std::string_view word = lines_.word();
    for (const std::string& name : eulerOrderNames()) {
      if (word.empty() || isWord(word, lowercase(name))) return EulerOrder::named(name);
    }
    throw lines_.fault({"error.choice", {excerpt(word), listed(eulerOrderNames())}});
  }

  void readDegreesOfFreedom(Bone& bone) {
    for (std::string_view word = lines_.word(); !word.empty(); word = lines_.word(), ++bone.columns) {
      if (isWord(word, "l")) {
        if (skeleton_.clip.remarks.empty()) skeleton_.clip.remarks.push_back(lines_.fault({"clip.stretch"}));
      } else if (!addChannel(lines_, word, bone.columns, bone.joint)) {
        throw lines_.fault({"error.clip_expected", {"tx, ty, tz, rx, ry, rz", excerpt(word)}});
      }
    }
  }

  void readRootField(std::string_view word) {
    Bone& root = bones_.front();
    if (isWord(word, "order")) readDegreesOfFreedom(root);
    if (isWord(word, "axis")) root.axisOrder = readOrder();
    if (isWord(word, "position")) rootPosition_ = readVector(lines_);
    if (isWord(word, "orientation")) root.axis = readVector(lines_);
  }

  void readBoneField(std::string_view word) {
    if (isWord(word, "begin")) return bones_.push_back({.line = lines_.line()});
    if (bones_.size() == 1) throw lines_.fault({"error.clip_expected", {"begin", excerpt(word)}});
    Bone& bone = bones_.back();
    if (isWord(word, "name")) {
      bone.joint.name = lines_.word();
      if (!indices_.emplace(lowercase(bone.joint.name), bones_.size() - 1).second)
        throw lines_.fault({"error.clip_twin", {excerpt(bone.joint.name)}});
    }
    if (isWord(word, "direction")) bone.direction = readVector(lines_);
    if (isWord(word, "length")) bone.length = lines_.number();
    if (isWord(word, "dof")) readDegreesOfFreedom(bone);
    if (!isWord(word, "axis")) return;
    bone.axis = readVector(lines_);
    bone.axisOrder = readOrder();
  }

  [[nodiscard]] std::size_t indexOf(std::string_view name) const {
    const auto found = indices_.find(lowercase(name));
    if (found == indices_.end()) throw lines_.fault({"error.clip_bone", {excerpt(name)}});
    return found->second;
  }

  void readFamily(std::string_view parentName) {
    const std::size_t parent = indexOf(parentName);
    for (std::string_view name = lines_.word(); !name.empty(); name = lines_.word()) {
      const std::size_t child = indexOf(name);
      if (child == 0 || std::exchange(bones_[child].hasParent, true))
        throw lines_.fault({"error.clip_parents", {excerpt(name)}});
      bones_[parent].children.push_back(child);
    }
  }

  /// Adds a bone and its descendants to the clip. Clears each bone's `line`, to mark it as added.
  void add(std::size_t index, std::optional<std::size_t> parent, std::size_t depth) {
    if (depth > limits::kSkeletonDepth) throw tooDeep(lines_);
    Clip& clip = skeleton_.clip;
    Bone& bone = bones_[index];
    Joint& joint = bone.joint;
    bone.line = 0;
    joint.parent = parent;
    joint.axes = fromEuler(bone.axisOrder, skeleton_.radians ? bone.axis : glm::radians(bone.axis));
    joint.reported = bone.direction * bone.length;
    joint.offset = parent ? clip.joints[*parent].reported : rootPosition_;
    if (bone.children.empty()) joint.ends = {joint.reported};
    // The first rotation listed is applied first, so it is the last factor of the product.
    std::ranges::reverse(joint.turns);
    skeleton_.blocks.push_back({clip.width, bone.columns});
    skeleton_.restFrame.resize(clip.width + bone.columns);
    for (Channel& turn : joint.turns) turn.column += clip.width;
    for (Channel& shift : joint.shifts) {
      shift.column += clip.width;
      // The root's translation channels replace its position; a bone's add to its parent's tip.
      if (!parent) skeleton_.restFrame[shift.column] = std::exchange(joint.offset[shift.axis], 0);
    }
    clip.width += bone.columns;
    clip.joints.push_back(joint);
    const std::size_t added = clip.joints.size() - 1;
    for (const std::size_t child : bone.children) add(child, added, depth + 1);
  }

  Lines lines_;
  AcclaimSkeleton skeleton_{.clip = {.frameS = 1.0 / 120, .shiftsAdd = true}};
  std::vector<Bone> bones_{{.joint = {"root"}}};
  std::map<std::string, std::size_t> indices_{{"root", 0}};
  glm::dvec3 rootPosition_{0};
  bool hasRoot_ = false;
};

}  // namespace

AcclaimSkeleton parseAsf(std::string_view bytes) {
  return AsfReader(decodeWords(bytes)).read();
}

}  // namespace ballrig

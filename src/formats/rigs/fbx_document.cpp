#include "formats/rigs/fbx_document.h"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "base/files/encoding.h"
#include "base/limits.h"
#include "base/strings.h"

namespace ballrig {

namespace {

constexpr std::array kUsedTypes{"Model",          "Geometry",       "Deformer",           "Constraint",
                                "AnimationStack", "AnimationLayer", "AnimationCurveNode", "AnimationCurve"};

/// By TimeMode. 0 stands for CustomFrameRate.
constexpr std::array<double, 19> kFrameRates{30,         120,        100,        60, 50,   48,         30, 30,
                                             30 / 1.001, 30 / 1.001, 25,         24, 1000, 24 / 1.001, 0,  96,
                                             72,         60 / 1.001, 120 / 1.001};

}  // namespace

FbxProperties::FbxProperties(const FbxRecord& owner, const FbxProperties* defaults) : defaults_(defaults) {
  for (const FbxRecord& list : owner.children()) {
    if (!list.name().starts_with("Properties")) continue;
    // The name is followed by the type, from version 7 a label, and the flags.
    const std::size_t first = list.name() == "Properties60" ? 3 : 4;
    for (const FbxRecord& property : list.children()) {
      const std::vector<FbxValue> fields = property.values(first + 3);
      if (fields.size() > first)
        values_[fields[0].text].assign(fields.begin() + static_cast<std::ptrdiff_t>(first), fields.end());
    }
  }
}

std::span<const FbxValue> FbxProperties::valuesOf(std::string_view name) const {
  if (const auto own = values_.find(name); own != values_.end()) return own->second;
  return defaults_ != nullptr ? defaults_->valuesOf(name) : std::span<const FbxValue>();
}

glm::dvec3 FbxProperties::vector(std::string_view name, const glm::dvec3& usual) const {
  glm::dvec3 vector = usual;
  for (int axis = 0; const FbxValue& value : valuesOf(name)) vector[axis++] = value.number;
  return vector;
}

std::size_t FbxProperties::choice(std::string_view name, std::size_t count, std::size_t usual) const {
  const double value = number(name, -1);
  return value >= 0 && value < static_cast<double>(count) ? static_cast<std::size_t>(value) : usual;
}

std::string_view FbxProperties::text(std::string_view name) const {
  return valuesOf(name).empty() ? "" : valuesOf(name).front().text;
}

std::vector<FbxObject::Link> FbxObject::sourcesOfType(std::string_view type) const {
  std::vector<Link> found;
  std::ranges::copy_if(sources, std::back_inserter(found),
                       [&](const Link& link) { return link.object->record.name() == type; });
  return found;
}

FbxDocument::FbxDocument(std::string_view bytes, const Progress& progress)
    : sections_(FbxRecord::ofFile(bytes).children()), progress_(progress) {
  const FbxRecords header = sections_.named("FBXHeaderExtension").children();
  version_ = header.named("FBXVersion").value().number;
  if (!sections_.named("Model").name().empty() || (version_ > 0 && version_ < 6100))
    throw InputError({"error.fbx_old"});
  if (sections_.named("Connections").name().empty()) throw std::out_of_range("cut short");
  // Any other definition than 127 is the shorter tick that FBX 2019.5 introduced.
  const FbxValue tick = header.named("OtherFlags").children().named("TCDefinition").value();
  if (header.named("FBXHeaderVersion").value().number >= 1004 && !tick.text.empty() && tick.number != 127)
    ticksPerS_ = 141'120'000;
  for (const FbxRecord& type : sections_.named("Definitions").children()) {
    if (type.name() == "ObjectType")
      templates_.try_emplace(type.value().text, type.children().named("PropertyTemplate"));
  }
  const FbxRecords records = sections_.named("Objects").children();
  settings_ = FbxProperties((version_ < 7000 ? records : sections_).named("GlobalSettings"));
  readObjects(records);
  readConnections();
}

void FbxDocument::readObjects(const FbxRecords& records) {
  // Before version 7 an object has no id but its name.
  const std::size_t nameField = version_ < 7000 ? 0 : 1;
  for (const FbxRecord& record : records) {
    progress_.check();
    if (std::ranges::count(kUsedTypes, record.name()) == 0) continue;
    const auto defaults = templates_.find(record.name());
    FbxObject object{
        record, fbxName(record.value(nameField).text, record.isText()), record.value(nameField + 1).text, {}};
    if (record.name() != "Geometry" && record.name() != "AnimationCurve")
      object.properties = FbxProperties(record, defaults == templates_.end() ? nullptr : &defaults->second);
    const auto added = objects_.try_emplace(record.value().text, std::move(object));
    if (added.second) inOrder_.push_back(&added.first->second);
  }
}

void FbxDocument::readConnections() {
  for (const FbxRecord& connection : sections_.named("Connections").children()) {
    const std::vector<FbxValue> fields = connection.values(4);
    if (fields.size() < 3 || (fields[0].text != "OO" && fields[0].text != "OP")) continue;
    const auto source = objects_.find(fields[1].text);
    const auto target = objects_.find(fields[2].text);
    if (source == objects_.end() || target == objects_.end()) continue;
    const std::string_view property = fields.size() > 3 ? fields[3].text : "";
    source->second.targets.push_back({&target->second, property});
    target->second.sources.push_back({&source->second, property});
  }
}

double FbxDocument::fps() const {
  const FbxValue old =
      sections_.named("Version5").children().named("Settings").children().named("FrameRate").value();
  double fps =
      parseNumber(old.text).value_or(kFrameRates.at(settings_.choice("TimeMode", kFrameRates.size(), 11)));
  if (fps == 0) fps = settings_.number("CustomFrameRate", 0);
  return fps >= limits::kMinFps && fps <= limits::kMaxFps ? fps : 30;
}

std::vector<const FbxObject*> FbxDocument::objectsOfType(std::string_view type) const {
  std::vector<const FbxObject*> found;
  std::ranges::copy_if(inOrder_, std::back_inserter(found),
                       [&](const FbxObject* object) { return object->record.name() == type; });
  return found;
}

const FbxObject* FbxDocument::objectWithId(std::string_view id) const {
  const auto found = objects_.find(id);
  return found == objects_.end() ? nullptr : &found->second;
}

std::vector<double> FbxDocument::numbers(const FbxRecord& record) {
  std::vector<double> all;
  record.readNumbers([&](std::span<const double> block) {
    progress_.check();
    // A key is at least a time and a value.
    size_.addKeys(block.size() / 2 + 1);
    all.insert(all.end(), block.begin(), block.end());
  });
  return all;
}

std::string fbxName(std::string_view written, bool hasClassPrefix) {
  // Binary has NAME\0\1CLASS, and text has CLASS::NAME.
  const std::size_t colons = hasClassPrefix ? written.find("::") : std::string_view::npos;
  if (colons != std::string_view::npos) written.remove_prefix(colons + 2);
  std::string name = replacedAll(written.substr(0, written.find('\0')), "&quot;", "\"");
  std::erase_if(name, [](char letter) { return static_cast<unsigned char>(letter) < ' '; });
  return decodeText(name);
}

}  // namespace ballrig

#include "document/document.h"

#include <algorithm>

#include "base/error.h"
#include "base/limits.h"

namespace ballrig {

Document::Document(const Schema& schema) : schema_(&schema) {
  for (const Parameter& parameter : schema.parameters)
    values_.push_back(std::make_shared<const Value>(parameter.initial));
}

Document Document::with(std::string_view key, Value value) const {
  return withShared(key, std::make_shared<const Value>(std::move(value)));
}

Document Document::withShared(std::string_view key, std::shared_ptr<const Value> value) const {
  const std::size_t index = schema_->indexOf(key);
  validate(schema_->parameters[index], *value);
  Document changed = *this;
  changed.values_[index] = std::move(value);
  return changed;
}

bool Document::operator==(const Document& other) const {
  return schema_ == other.schema_ &&
         std::ranges::equal(values_, other.values_,
                            [](const auto& a, const auto& b) { return a == b || *a == *b; });
}

const Track& Document::track(std::string_view key) const {
  static const Track none;
  return has(key) ? std::get<Track>(value(key)) : none;
}

double Document::number(std::string_view key) const {
  if (key != common_keys::kDuration || std::holds_alternative<double>(value(key)))
    return std::get<double>(value(key));
  double lastKeyS = 0;
  for (const Parameter* parameter : trackParameters()) {
    const auto keys = track(parameter->key).keys();
    if (!keys.empty()) lastKeyS = std::max(lastKeyS, keys.back().timeS);
  }
  return lastKeyS > 0 ? lastKeyS : 5;
}

std::vector<const Parameter*> Document::trackParameters() const {
  std::vector<const Parameter*> tracks;
  for (const Parameter& parameter : schema_->parameters) {
    if (parameter.kind == ParameterKind::Track && has(parameter.key) &&
        (!parameter.minor || !track(parameter.key).keys().empty()))
      tracks.push_back(&parameter);
  }
  return tracks;
}

Timing Document::timing() const {
  const Timing timing{number(common_keys::kFps), number(common_keys::kDuration)};
  const Location where{.key = common_keys::kDuration};
  if (timing.durationS > limits::kDurationS) {
    throw InputError({"error.last_key_late", {timing.durationS, limits::kDurationS}}, where);
  }
  if (timing.lastFrame() >= limits::kFrames) {
    throw InputError({"error.too_many_frames", {timing.durationS, timing.fps, limits::kFrames}}, where);
  }
  return timing;
}

}  // namespace ballrig

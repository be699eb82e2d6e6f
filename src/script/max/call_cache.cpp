#include "script/max/call_cache.h"

#include <functional>
#include <utility>

namespace ballrig::script {

namespace {

/// An hour at 30 frames a second fits, at about 400 bytes a call.
constexpr std::size_t kMostRecentCalls = 120'000;

std::size_t keyOf(std::size_t function, std::span<const Value> arguments,
                  std::optional<double> callersFrame) {
  std::size_t key = function;
  const auto mix = [&](double number) { key = key * 1'000'003 + std::hash<double>()(number); };
  for (const Value& argument : arguments) {
    if (isTimeOrNumber(argument)) mix(framesOf(argument));
    if (const auto* point = std::get_if<glm::dvec3>(&argument)) mix(point->x + 3 * point->y);
  }
  if (callersFrame) mix(*callersFrame + 0.5);
  return key;
}

}  // namespace

void Dependencies::noteGlobal(std::size_t slot, const Value& value) {
  unrepeatable = unrepeatable || std::holds_alternative<Array>(value);
  if (std::ranges::none_of(globals, [&](const auto& read) { return read.first == slot; }))
    globals.emplace_back(slot, value);
}

const CachedCall* CallCache::find(std::size_t function, std::span<const Value> arguments,
                                  double callersFrame) const {
  for (const Calls* calls : {&recent_, &older_}) {
    for (const bool timed : {false, true}) {
      const auto found =
          calls->find(keyOf(function, arguments, timed ? std::optional(callersFrame) : std::nullopt));
      if (found == calls->end()) continue;
      const CachedCall& call = found->second;
      if (call.function == function && std::ranges::equal(call.arguments, arguments) &&
          (!call.dependencies.callersTime || call.callersFrame == callersFrame))
        return &call;
    }
  }
  return parent_ != nullptr ? parent_->find(function, arguments, callersFrame) : nullptr;
}

void CallCache::add(CachedCall call) {
  if (recent_.size() >= kMostRecentCalls) older_ = std::exchange(recent_, {});
  const std::size_t key =
      keyOf(call.function, call.arguments,
            call.dependencies.callersTime ? std::optional(call.callersFrame) : std::nullopt);
  recent_.insert_or_assign(key, std::move(call));
}

}  // namespace ballrig::script

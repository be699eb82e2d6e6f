#include "formats/rigs/fbx_curve.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "base/limits.h"

namespace ballrig {

namespace {

enum KeyFlag : std::uint32_t {
  kConstantKey = 0x2,
  kCubicKey = 0x8,
  kConstantTakesNext = 0x100,
  kTcbTangent = 0x200,
  kUserTangent = 0x400,
  kFlatBesideEqual = 0x1000,
  kTimeIndependent = 0x2000,
  kNoOvershoot = 0x4000,
  kWeightedStart = 0x1000000,
  kWeightedEnd = 0x2000000,
  kVelocities = 0x30000000,
};

/// A frame's time and a key's are rounded apart, and a stepped curve must not take the wrong side of its key.
constexpr double kKeySlackS = 1e-7;

/// The low 32 bits of a whole number, which text may give with or without a sign.
std::uint32_t bitsOf(double whole) {
  if (!(std::abs(whole) < 1e18)) throw std::out_of_range("not a whole number");
  return static_cast<std::uint32_t>(static_cast<std::int64_t>(whole));
}

/// `data` is the two slopes and the packed weights, as the bits of floats.
FbxCurve::Key keyWith(std::uint32_t flags, const std::array<std::uint32_t, 3>& data) {
  FbxCurve::Key key{0, 0};
  if ((flags & kConstantKey) != 0) {
    key.shape = (flags & kConstantTakesNext) != 0 ? FbxCurve::Shape::HoldNext : FbxCurve::Shape::Hold;
  } else if ((flags & kCubicKey) != 0) {
    key.shape = FbxCurve::Shape::Cubic;
  }
  key.slopesPerS = {glm::uintBitsToFloat(data[0]), glm::uintBitsToFloat(data[1])};
  if ((flags & kWeightedStart) != 0) key.weights[0] = (data[2] & 0xFFFFU) / 1e4;
  if ((flags & kWeightedEnd) != 0) key.weights[1] = (data[2] >> 16U) / 1e4;
  if (key.shape != FbxCurve::Shape::Cubic) return key;
  if ((flags & kUserTangent) == 0) key.automatic = flags;
  key.followed = (flags & (kTcbTangent | kVelocities)) == 0;
  return key;
}

double cubicBezier(const std::array<double, 4>& points, double u) {
  const double v = 1 - u;
  return v * v * (v * points[0] + 3 * u * points[1]) + u * u * (3 * v * points[2] + u * points[3]);
}

/// Where a span's Bézier curve is at this fraction of its time.
double bezierParameter(const std::array<double, 2>& weights, double fraction) {
  if (weights[0] == 1.0 / 3 && weights[1] == 1.0 / 3) return fraction;
  double u = 0.5;
  for (int halvings = 2; halvings < 40; ++halvings)
    u += std::ldexp(cubicBezier({0, weights[0], 1 - weights[1], 1}, u) < fraction ? 1.0 : -1.0, -halvings);
  return u;
}

}  // namespace

FbxCurve::FbxCurve(const FbxRecord& record, FbxDocument& document) {
  const FbxRecords fields = record.children();
  if (document.version() < 7000) {
    readOldKeys(fields.named("Key"), document);
  } else {
    readKeys(fields, document, record.isText() && document.version() >= 7200);
  }
  workOutSlopes();
  for (const bool after : {false, true}) {
    const FbxRecords settings = fields.named(after ? "Post-Extrapolation" : "Pre-Extrapolation").children();
    const std::string_view type = settings.named("Type").value().text;
    const double repeats = settings.named("Repetition").value().number;
    if (!type.empty()) infinities_.at(after ? 1 : 0) = {type.front(), repeats > 0 && repeats < 1e9};
  }
}

void FbxCurve::add(const Key& key) {
  if (!(std::abs(key.timeS) <= limits::kKeyTimeS)) throw std::out_of_range("key time");
  if (keys_.size() == limits::kKeys) throw InputError({"error.too_many_keys", {limits::kKeys}});
  if (keys_.empty() || key.timeS > keys_.back().timeS) keys_.push_back(key);
}

void FbxCurve::readKeys(const FbxRecords& fields, FbxDocument& document, bool attributesAreBits) {
  const std::vector<double> ticks = document.numbers(fields.named("KeyTime"));
  const std::vector<double> values = document.numbers(fields.named("KeyValueFloat"));
  const std::vector<double> flags = document.numbers(fields.named("KeyAttrFlags"));
  const std::vector<double> data = document.numbers(fields.named("KeyAttrDataFloat"));
  const std::vector<double> runLengths = document.numbers(fields.named("KeyAttrRefCount"));
  const auto dataAt = [&](std::size_t i) {
    return attributesAreBits ? bitsOf(data.at(i)) : glm::floatBitsToUint(static_cast<float>(data.at(i)));
  };
  Key key{0, 0};
  std::size_t run = 0;
  double runEnd = 0;
  for (std::size_t i = 0; i < ticks.size(); ++i) {
    // Keys that follow one another share their attributes.
    for (; static_cast<double>(i) >= runEnd && run < runLengths.size(); runEnd += runLengths[run++])
      key = keyWith(bitsOf(flags.at(run)), {dataAt(4 * run), dataAt(4 * run + 1), dataAt(4 * run + 2)});
    key.timeS = ticks[i] / document.ticksPerS();
    key.value = values.at(i);
    add(key);
  }
}

void FbxCurve::readOldKeys(const FbxRecord& list, FbxDocument& document) {
  const std::vector<FbxValue> fields = list.values(limits::kRigKeys / 2);
  document.size().addKeys(fields.size() / 2 + 1);
  std::size_t next = 0;
  const auto number = [&] { return fields.at(next++).number; };
  const auto letter = [&] { return fields.at(next++).text.at(0); };
  while (next < fields.size()) {
    Key key{number() / document.ticksPerS(), number()};
    const char shape = letter();
    if (shape == 'C') key.shape = letter() == 'n' ? Shape::HoldNext : Shape::Hold;
    if (shape == 'U') {
      key.shape = Shape::Cubic;
      const char tangent = letter();
      // The fields of any other tangent are unknown, so the keys after it cannot be found.
      if (tangent != 's' && tangent != 'b' && tangent != 'a') throw InputError({"error.fbx_old_tangents"});
      if (tangent == 'a') {
        key.automatic = kTimeIndependent | kNoOvershoot;
      } else {
        key.slopesPerS = {number(), number()};
      }
      const char weighted = letter();
      if (std::string_view("ncrla").find(weighted) == std::string_view::npos)
        throw InputError({"error.fbx_old_tangents"});
      if (weighted == 'a' || weighted == 'r') key.weights[0] = number();
      if (weighted == 'a' || weighted == 'l') key.weights[1] = number();
    }
    add(key);
  }
}

double FbxCurve::chord(std::size_t from, std::size_t to) const {
  return (keys_[to].value - keys_[from].value) / (keys_[to].timeS - keys_[from].timeS);
}

double FbxCurve::automaticSlope(std::size_t key, std::uint32_t flags) const {
  if (key == 0 || key + 1 == keys_.size())
    return (flags & kNoOvershoot) != 0 ? 0 : chord(key == 0 ? 0 : key - 1, key == 0 ? 1 : key);
  const double before = chord(key - 1, key);
  const double after = chord(key, key + 1);
  double slope = chord(key - 1, key + 1);
  if ((flags & kTimeIndependent) == 0) {
    const double fraction =
        (keys_[key].timeS - keys_[key - 1].timeS) / (keys_[key + 1].timeS - keys_[key - 1].timeS);
    slope = (slope + glm::mix(before, after, fraction)) / 2;
  }
  if ((flags & kFlatBesideEqual) != 0 && before * after == 0) return 0;
  if ((flags & kNoOvershoot) == 0) return slope;
  if (before * after <= 0) return 0;
  return std::copysign(std::min({std::abs(slope), std::abs(before / keys_[key - 1].weights[1]),
                                 std::abs(after / keys_[key].weights[0])}),
                       slope);
}

void FbxCurve::workOutSlopes() {
  for (std::size_t i = 0; i + 1 < keys_.size(); ++i) {
    Key& key = keys_[i];
    if (key.shape != Shape::Cubic) {
      key.slopesPerS.fill(key.shape == Shape::Linear ? chord(i, i + 1) : 0);
      continue;
    }
    for (const std::size_t end : {0U, 1U}) {
      const auto flags = keys_[i + end].automatic;
      if (!flags) continue;
      // In place of its slope, such a key holds MotionBuilder's bias, which acts between the ends.
      const bool isInner = i + end > 0 && i + end + 1 < keys_.size();
      if (isInner && (*flags & kTimeIndependent) == 0 && std::abs(key.slopesPerS.at(end)) > 0.01)
        key.followed = false;
      key.slopesPerS.at(end) = automaticSlope(i + end, *flags);
    }
  }
}

bool FbxCurve::varies() const {
  return keys_.size() > 1 && std::ranges::any_of(keys_, [&](const Key& key) {
           return key.value != keys_.front().value || key.slopesPerS != std::array<double, 2>{};
         });
}

bool FbxCurve::isFollowed(double startS, double endS, double frameS) const {
  if (!varies()) return true;
  for (std::size_t i = 0; i + 1 < keys_.size(); ++i) {
    // Tangents do not matter where every frame has a key.
    if (!(keys_[i].followed && keys_[i + 1].followed) && keys_[i + 1].timeS - keys_[i].timeS > 1.5 * frameS)
      return false;
  }
  const auto isUsed = [&](const Infinity& infinity, double beyondS) {
    return infinity.counted && infinity.type != 'C' && beyondS > kKeySlackS;
  };
  return !isUsed(infinities_[0], keys_.front().timeS - startS) &&
         !isUsed(infinities_[1], endS - keys_.back().timeS);
}

double FbxCurve::between(double timeS) const {
  const auto next = std::ranges::upper_bound(keys_, timeS + kKeySlackS, {}, &Key::timeS);
  if (next == keys_.begin()) return next->value;
  const Key& key = *(next - 1);
  if (next == keys_.end() || key.shape == Shape::Hold || timeS < key.timeS + kKeySlackS) return key.value;
  if (key.shape == Shape::HoldNext) return next->value;
  const double spanS = next->timeS - key.timeS;
  const double fraction = (timeS - key.timeS) / spanS;
  if (key.shape == Shape::Linear) return glm::mix(key.value, next->value, fraction);
  return cubicBezier({key.value, key.value + key.slopesPerS[0] * key.weights[0] * spanS,
                      next->value - key.slopesPerS[1] * key.weights[1] * spanS, next->value},
                     bezierParameter(key.weights, fraction));
}

double FbxCurve::at(double timeS) const {
  const Key& first = keys_.front();
  const Key& last = keys_.back();
  const bool after = timeS > last.timeS + kKeySlackS;
  if (keys_.size() == 1 || !(after || timeS < first.timeS - kKeySlackS)) return between(timeS);
  const char type = infinities_.at(after ? 1 : 0).type;
  if (type == 'K') {
    return after ? last.value + keys_[keys_.size() - 2].slopesPerS[1] * (timeS - last.timeS)
                 : first.value + first.slopesPerS[0] * (timeS - first.timeS);
  }
  if (type != 'R' && type != 'A' && type != 'M') return between(timeS);
  const double lengthS = last.timeS - first.timeS;
  const double cycles = std::floor((timeS - first.timeS + kKeySlackS) / lengthS);
  const double intoS = timeS - first.timeS - cycles * lengthS;
  if (type == 'M' && std::fmod(cycles, 2) != 0) return between(last.timeS - intoS);
  return between(first.timeS + intoS) + (type == 'A' ? cycles * (last.value - first.value) : 0);
}

}  // namespace ballrig

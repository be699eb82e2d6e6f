#include <fmt/format.h>

#include "base/strings.h"
#include "lessons/quaternion/quaternion_take.h"

namespace ballrig {

namespace {

std::string brief(double value) {
  const std::string text = fixed(value, 2);
  return text.ends_with(".00") ? text.substr(0, text.size() - 3) : text;
}

/// One component of Hamilton's product, leaving out the terms that are 0.
std::string termsOf(const glm::dquat& left, const glm::dquat& right, int component) {
  const glm::dvec4 l = partsOf(left);
  const glm::dvec4 r = partsOf(right);
  const glm::dmat4 signs{{1, -1, -1, -1}, {1, 1, 1, -1}, {1, -1, 1, 1}, {1, 1, -1, 1}};
  std::string terms;
  for (int i = 0; i < 4; ++i) {
    const double partner = r[i ^ component];
    const double term = signs[component][i] * l[i] * partner;
    if (std::abs(term) < 0.005) continue;
    terms += fmt::format("{}{}·{} ", term < 0 ? "− " : (terms.empty() ? "" : "+ "), brief(std::abs(l[i])),
                         brief(std::abs(partner)));
  }
  return terms.empty() ? "0" : terms;
}

}  // namespace

Numeral quaternionText(const glm::dquat& q) {
  return Numeral(fmt::format("({}, {}, {}, {})", brief(q.w), brief(q.x), brief(q.y), brief(q.z)));
}

Listing productListing(const QuaternionState& state) {
  const glm::dquat a = state.turn.quaternion();
  const glm::dquat b = state.other.quaternion();
  Listing listing{{"quaternion.arithmetic"}};
  const auto add = [&](const std::string& id, const std::string& code, const Numeral& value, double valuePx,
                       bool differs) {
    listing.rows.push_back({id, code, {"plain", {value}}, "quaternion.arithmetic.help", valuePx, differs});
  };
  add("a", "a", quaternionText(a), 170, false);
  add("b", "b", quaternionText(b), 170, false);
  const glm::dvec4 gaps = partsOf(a * b - b * a);
  for (const bool ab : {true, false}) {
    const glm::dvec4 product = partsOf(ab ? a * b : b * a);
    for (int i = 0; i < 4; ++i) {
      const std::string name = fmt::format("{}: {}", ab ? "a·b" : "b·a", "wxyz"[i]);
      add(name, name + " = " + (ab ? termsOf(a, b, i) : termsOf(b, a, i)), fixed(product[i], 2), 40,
          std::abs(gaps[i]) > 0.005);
    }
  }
  return listing;
}

}  // namespace ballrig

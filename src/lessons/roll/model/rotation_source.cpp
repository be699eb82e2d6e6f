#include "lessons/roll/model/rotation_source.h"

#include <algorithm>
#include <array>

#include "lessons/roll/model/expression_source.h"
#include "lessons/roll/model/rule_source.h"
#include "lessons/roll/roll_keys.h"

namespace ballrig {

namespace {

struct NamedSource {
  std::string_view name;
  std::unique_ptr<const RotationSource> (*make)(const Document&, const BallPath&);
};

constexpr std::array<NamedSource, 2> kSources{{{"expressions", expressionSource}, {"script", ruleSource}}};

}  // namespace

std::vector<std::string> rotationSourceNames() {
  std::vector<std::string> names(kSources.size());
  std::ranges::transform(kSources, names.begin(), &NamedSource::name);
  return names;
}

std::unique_ptr<const RotationSource> rotationSourceOf(const Document& document, const BallPath& path) {
  return std::ranges::find(kSources, document[roll_keys::kLeftMethod], &NamedSource::name)
      ->make(document, path);
}

}  // namespace ballrig

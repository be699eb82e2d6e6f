#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "document/parameter.h"
#include "math/timing.h"

namespace ballrig {

/// What the user authored: a valid value for each parameter of one lesson. Cheap to copy and to compare.
class Document {
 public:
  /// Sets every parameter to its default. The schema must outlive the Document.
  explicit Document(const Schema& schema);

  /// A copy with one value changed. Throws InputError if the parameter cannot take it.
  [[nodiscard]] Document with(std::string_view key, Value value) const;
  /// Like with(), for a large value that several Documents hold, such as a photo.
  [[nodiscard]] Document withShared(std::string_view key, std::shared_ptr<const Value> value) const;

  [[nodiscard]] const Schema& schema() const { return *schema_; }
  [[nodiscard]] const Value& value(std::string_view key) const { return *values_[schema_->indexOf(key)]; }
  /// False for a key that is left out.
  [[nodiscard]] bool has(std::string_view key) const {
    return !std::holds_alternative<std::monostate>(value(key));
  }
  template <ParameterKind Kind, typename Type>
  [[nodiscard]] const Type& operator[](SceneKey<Kind, Type> key) const {
    return std::get<Type>(value(key));
  }
  [[nodiscard]] const Track& operator[](TrackKey key) const { return track(key); }
  [[nodiscard]] double operator[](NumberKey key) const { return number(key); }

  // Access by key name, for code that is shared by all lessons.
  /// A track that is left out is a constant zero.
  [[nodiscard]] const Track& track(std::string_view key) const;
  [[nodiscard]] const glm::dvec3& point(std::string_view key) const {
    return std::get<glm::dvec3>(value(key));
  }
  [[nodiscard]] const Table& table(std::string_view key) const { return std::get<Table>(value(key)); }
  [[nodiscard]] std::size_t rowCount(std::string_view key) const {
    return table(key).size() / (*schema_)[key].columns().size();
  }
  [[nodiscard]] bool isOn(std::string_view key) const { return std::get<bool>(value(key)); }
  [[nodiscard]] const std::string& text(std::string_view key) const {
    return std::get<std::string>(value(key));
  }
  /// A duration that was left out comes back as its default: the last key's time, or 5 s.
  [[nodiscard]] double number(std::string_view key) const;

  /// The track parameters, except those left out and the minor ones with no keyframes.
  [[nodiscard]] std::vector<const Parameter*> trackParameters() const;
  /// Throws InputError if the scene is too long, or has too many frames.
  [[nodiscard]] Timing timing() const;

  bool operator==(const Document& other) const;

 private:
  const Schema* schema_;
  std::vector<std::shared_ptr<const Value>> values_;  ///< Copies share them.
};

}  // namespace ballrig

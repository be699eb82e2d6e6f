#include "formats/scenes/json.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "base/error.h"
#include "base/limits.h"
#include "base/strings.h"

namespace ballrig {

namespace {

using Json = nlohmann::json;

/// Room for every track at its limit, with both slopes on each key.
constexpr std::ptrdiff_t kMostValues = 24 * limits::kKeys;

/// Builds the tree and checks the limits as it goes, so that a hostile file is rejected early. The JSON
/// library's parser callback could do this, but takes quadratic time on a long list of objects.
class TreeBuilder final : public Json::json_sax_t {
 public:
  TreeBuilder(Json& root, std::string_view text) : slot_(&root), text_(text) {}

  bool null() override { return add(nullptr); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(number_integer_t value) override { return add(value); }
  bool number_unsigned(number_unsigned_t value) override { return add(value); }
  bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
  bool string(string_t& value) override { return add(std::move(value)); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(Json::object()); }
  bool start_array(std::size_t /*size*/) override { return open(Json::array()); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    if (open_.size() == 1) topKey_ = excerpt(name);
    if (open_.back()->contains(name)) refuse({"error.json_twice", {excerpt(name)}});
    slot_ = &(*open_.back())[name];
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const Json::exception& error) override {
    const std::string_view before = text_.substr(0, std::max<std::size_t>(position, 1) - 1);
    const char lineEnd = text_.find('\n') == std::string_view::npos ? '\r' : '\n';
    const Location where{.line = static_cast<std::size_t>(std::ranges::count(before, lineEnd)) + 1};
    const std::size_t start = before.rfind(lineEnd) + 1;
    throw InputError(diagnose(error.what(), before, text_.substr(start, text_.find(lineEnd, start) - start)),
                     where);
  }

 private:
  [[nodiscard]] Message diagnose(std::string_view report, std::string_view before,
                                 std::string_view line) const {
    const std::string_view rest = text_.substr(std::min(before.size(), text_.size()));
    const auto reports = [&](std::string_view words) { return report.find(words) != std::string_view::npos; };
    if (reports("UTF-8 byte")) return {"error.json_encoding"};
    if (reports("number overflow")) return {"error.json_overflow"};
    if (reports("after backslash")) return {"error.json_backslash"};
    if (rest.empty()) return {"error.json_unfinished"};
    if (trimmed(before).ends_with(',') && (rest[0] == '}' || rest[0] == ']'))
      return {"error.json_last_comma"};
    const std::size_t expected = report.rfind("; expected ");
    const std::string near = excerpt(trimmed(line));
    if (expected == std::string_view::npos || reports("invalid literal"))
      return {"error.json_syntax", {near}};
    return {"error.json_expected", {report.substr(expected + 11), near}};
  }

  [[noreturn]] void refuse(Message message) const { throw InputError(std::move(message), {.key = topKey_}); }

  bool add(Json value) {
    if (++values_ > kMostValues) refuse({"error.json_values", {kMostValues}});
    if (!open_.empty() && open_.back()->is_array()) {
      if (open_.back()->size() == limits::kKeys) refuse({"error.too_many_keys", {limits::kKeys}});
      slot_ = &open_.back()->emplace_back();
    }
    *slot_ = std::move(value);
    return true;
  }

  bool open(Json container) {
    if (open_.size() == limits::kJsonDepth) refuse({"error.json_depth", {limits::kJsonDepth}});
    add(std::move(container));
    open_.push_back(slot_);
    return true;
  }

  bool close() {
    open_.pop_back();
    return true;
  }

  Json* slot_;
  std::string_view text_;
  std::vector<Json*> open_;
  std::string topKey_;
  std::ptrdiff_t values_ = 0;
};

}  // namespace

nlohmann::json parseJson(std::string_view text) {
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF") ||
      text.substr(0, 2).find('\0') != std::string::npos) {
    throw InputError({"error.json_encoding"});
  }
  Json root;
  TreeBuilder builder(root, text);
  Json::sax_parse(text, &builder, Json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
  return root;
}

void requireReadableSize(std::size_t bytes) {
  if (bytes > limits::kFileBytes) throw InputError({"error.too_large_to_open", {limits::kFileBytes >> 20U}});
}

void requireReadable(std::string_view json) {
  requireReadableSize(json.size());
  // Each value but the root follows one of these characters, so most texts are spared a parse.
  if (std::ssize(json) < kMostValues ||
      std::ranges::count_if(json, [](char c) { return c == ',' || c == '[' || c == '{'; }) < kMostValues)
    return;
  static_cast<void>(parseJson(json));
}

std::string quoted(const nlohmann::json& value) {
  return excerpt(value.dump(-1, ' ', false, Json::error_handler_t::replace));
}

std::string compactJson(const nlohmann::ordered_json& value) {
  if (value.is_number_float()) {
    const double number = value.get<double>();
    if (number == std::trunc(number) && std::abs(number) < 1e15) return fixed(number, 0);
  }
  if (!value.is_structured()) return value.dump();
  std::string text;
  for (const auto& item : value.items()) {
    if (!text.empty()) text += ", ";
    if (value.is_object()) text += Json(item.key()).dump() + ": ";
    text += compactJson(item.value());
  }
  return value.is_object() ? "{" + text + "}" : "[" + text + "]";
}

void refuseMember(const std::string& key, Message why) {
  throw InputError(std::move(why), {.key = key});
}

std::string oneOf(const std::string& key, const Json& json, std::span<const std::string> names) {
  std::string name = json.is_string() ? json.get<std::string>() : quoted(json);
  if (std::ranges::count(names, name) > 0) return name;
  constexpr std::size_t kMostListed = 6;
  if (names.size() <= kMostListed) refuseMember(key, {"error.choice", {excerpt(name), listed(names)}});
  refuseMember(key, {"error.member_name", {excerpt(name), nearestName(excerpt(name), names)}});
}

Members::Members(const Json& object, const std::vector<std::string>& known) : object_(object) {
  if (!object.is_object()) refuseMember("", {"error.member_object", {quoted(object)}});
  for (const auto& member : object.items()) oneOf("", member.key(), known);
}

const Json& Members::operator[](const char* key) const {
  static const Json absent;
  return object_.contains(key) ? object_[key] : absent;
}

const Json& Members::like(const char* key, const Json& empty, const char* error) const {
  if (has(key) && object_[key].type() != empty.type()) refuseMember(key, {error, {quoted(object_[key])}});
  return has(key) ? object_[key] : empty;
}

const Json& Members::list(const char* key) const {
  static const Json empty = Json::array();
  return like(key, empty, "error.member_list");
}

const Json& Members::object(const char* key) const {
  static const Json empty = Json::object();
  return like(key, empty, "error.member_object");
}

bool Members::flag(const char* key) const {
  return like(key, false, "error.member_flag").get<bool>();
}

std::string Members::text(const char* key) const {
  return like(key, "", "error.member_text").get<std::string>();
}

std::optional<double> Members::number(const char* key, const Range& allowed, const char* error) const {
  if (!has(key)) return std::nullopt;
  const Json& json = object_[key];
  if (!json.is_number() || json < allowed.low || json > allowed.high)
    refuseMember(key, {error, {quoted(json), allowed.low, allowed.high}});
  return json.get<double>();
}

std::optional<int> Members::wholeNumber(const char* key, const Range& allowed) const {
  const std::optional<double> found = number(key, allowed);
  if (!found) return std::nullopt;
  if (*found != std::trunc(*found)) refuseMember(key, {"error.need_whole", {quoted(object_[key])}});
  return static_cast<int>(*found);
}

}  // namespace ballrig

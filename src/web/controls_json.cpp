#include "web/controls_json.h"

#include <array>

#include <nlohmann/json.hpp>

namespace ballrig {

std::string describeControls(const Widgets& widgets) {
  constexpr std::array kRoles{"button", "toggle", "item", "slider", "handle", "text", "status"};
  const Language& language = widgets.language();
  const Control* focused = widgets.controls.focused();
  // Members are assigned one by one. Nested initializer lists build each pair as an array first, and
  // WebKitGTK 2.50 has trapped in that constructor.
  nlohmann::json json;
  json["focus"] = focused == nullptr ? "" : focused->name;
  nlohmann::json& controls = json["controls"] = nlohmann::json::array_t();
  for (const Control& control : widgets.controls.all()) {
    const std::string help = control.name.substr(0, control.name.find('#')) + ".help";
    const Rect& rect = control.rect;
    nlohmann::json& one = controls.emplace_back();
    one["name"] = control.name;
    one["role"] = kRoles.at(static_cast<std::size_t>(control.role));
    one["label"] = control.label;
    one["help"] = control.role != ControlRole::Slider && language.has(help) ? language(help) : "";
    one["box"] = std::array{rect.min.x, rect.min.y, rect.size.x, rect.size.y};
    one["enabled"] = control.enabled;
    one["on"] = control.on;
    one["fraction"] = control.fraction;
    one["value"] = control.value;
  }
  return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace ballrig

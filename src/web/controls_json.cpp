#include "web/controls_json.h"

#include <array>

#include <nlohmann/json.hpp>

namespace ballrig {

std::string describeControls(const Widgets& widgets) {
  constexpr std::array kRoles{"button", "toggle", "item", "slider", "handle", "text", "status"};
  const Language& language = widgets.language();
  const Control* focused = widgets.controls.focused();
  nlohmann::json json{{"focus", focused == nullptr ? "" : focused->name},
                      {"controls", nlohmann::json::array()}};
  for (const Control& control : widgets.controls.all()) {
    const std::string help = control.name.substr(0, control.name.find('#')) + ".help";
    const Rect& rect = control.rect;
    json["controls"].push_back(
        {{"name", control.name},
         {"role", kRoles.at(static_cast<std::size_t>(control.role))},
         {"label", control.label},
         {"help", control.role != ControlRole::Slider && language.has(help) ? language(help) : ""},
         {"box", {rect.min.x, rect.min.y, rect.size.x, rect.size.y}},
         {"enabled", control.enabled},
         {"on", control.on},
         {"fraction", control.fraction},
         {"value", control.value}});
  }
  return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace ballrig

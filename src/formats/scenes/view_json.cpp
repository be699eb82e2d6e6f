#include "base/error.h"
#include "base/limits.h"
#include "formats/scenes/json.h"
#include "formats/scenes/scene_json.h"

namespace ballrig {

namespace {

using Json = nlohmann::json;

const Json* member(const Json& object, const char* name) {
  const auto found = object.find(name);
  return found == object.end() ? nullptr : &*found;
}

std::optional<Camera> cameraFromJson(const Json& json) {
  try {
    const auto target = json.at("target").get<std::array<double, 3>>();
    const double reachM = 100 * limits::kCoordinateM;
    return Camera{glm::clamp(glm::dvec3(target[0], target[1], target[2]), -reachM, reachM),
                  glm::radians(json.at("yaw").get<double>()), glm::radians(json.at("pitch").get<double>()),
                  json.at("distance").get<double>()}
        .limited();
  } catch (const Json::exception&) {
    return std::nullopt;
  }
}

/// Rounds to six decimals, so that the value is short in the file and stable over repeated saves.
double tidy(double value) {
  return std::round(value * 1e6) / 1e6;
}

/// The members of `object` that `known` lacks, at any depth.
Json missingFrom(const Json& known, const Json& object) {
  Json missing = Json::object();
  for (const auto& [name, value] : object.items()) {
    if (!known.contains(name)) {
      missing[name] = value;
    } else if (value.is_object() && known[name].is_object()) {
      if (Json inside = missingFrom(known[name], value); !inside.empty()) missing[name] = std::move(inside);
    }
  }
  return missing;
}

void addMissing(nlohmann::ordered_json& json, const Json& others) {
  for (const auto& [name, value] : others.items()) {
    if (!json.contains(name)) {
      json[name] = value;
    } else if (value.is_object() && json[name].is_object()) {
      addMissing(json[name], value);
    }
  }
}

}  // namespace

View viewFromJson(const Json& json) {
  if (!json.is_object()) throw InputError({"error.need_view", {quoted(json)}}, {.key = "view"});
  View view;
  if (const Json* panes = member(json, "panes"); panes != nullptr && panes->is_string()) {
    view.panes = panesNamed(panes->get<std::string>()).value_or(Panes::Both);
  }
  if (const Json* camera = member(json, "camera")) view.camera = cameraFromJson(*camera);
  if (const Json* plot = member(json, "plot"); plot != nullptr && plot->is_string()) view.plot = *plot;
  if (const Json* follow = member(json, "follow")) view.follow = *follow == true;
  if (const Json* range = member(json, "range");
      range != nullptr && range->is_array() && range->size() == 2) {
    if (range->front().is_number() && range->back().is_number())
      view.playRangeS = glm::dvec2(range->front().get<double>(), range->back().get<double>());
  }
  if (const Json* overlays = member(json, "overlays"); overlays != nullptr && overlays->is_object()) {
    for (const auto& overlay : overlays->items()) {
      if (overlay.value().is_boolean()) view.overlays[overlay.key()] = overlay.value().get<bool>();
    }
  }
  if (const Json* angles = member(json, "angles"); angles != nullptr && angles->is_object()) {
    for (const auto& angle : angles->items()) {
      if (angle.value().is_number())
        view.anglesDeg[angle.key()] = std::remainder(angle.value().get<double>(), 360);
    }
  }
  if (const Json* toolSettings = member(json, "knobs");
      toolSettings != nullptr && toolSettings->is_object()) {
    for (const auto& setting : toolSettings->items()) {
      if (setting.value().is_number()) view.toolSettings[setting.key()] = setting.value().get<double>();
    }
  }
  if (const Json* picked = member(json, "picked"); picked != nullptr && picked->is_array()) {
    for (const Json& part : *picked) {
      if (part.is_number_unsigned()) view.picked.insert(part.get<std::size_t>());
    }
  }
  return view;
}

std::string unknownInView(const Json& json) {
  return missingFrom(Json(viewToJson(viewFromJson(json))), json).dump();
}

nlohmann::ordered_json viewToJson(const View& view, const std::string& unknown) {
  nlohmann::ordered_json json;
  json["panes"] = panesNames()[static_cast<std::size_t>(view.panes)];
  json["follow"] = view.follow;
  if (!view.plot.empty()) json["plot"] = view.plot;
  if (view.playRangeS) json["range"] = {view.playRangeS->x, view.playRangeS->y};
  if (view.camera) {
    const Camera& camera = *view.camera;
    json["camera"] = {{"target", {tidy(camera.target.x), tidy(camera.target.y), tidy(camera.target.z)}},
                      {"yaw", tidy(glm::degrees(camera.yawRad))},
                      {"pitch", tidy(glm::degrees(camera.pitchRad))},
                      {"distance", tidy(camera.distanceM)}};
  }
  for (const auto& overlay : view.overlays) json["overlays"][overlay.first] = overlay.second;
  for (const auto& angle : view.anglesDeg) json["angles"][angle.first] = angle.second;
  for (const auto& setting : view.toolSettings) json["knobs"][setting.first] = setting.second;
  if (!view.picked.empty()) json["picked"] = view.picked;
  addMissing(json, Json::parse(unknown));
  return json;
}

}  // namespace ballrig

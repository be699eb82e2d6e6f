#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "scene/camera.h"

namespace ballrig {

/// The naive method is on the left, and the correct one on the right.
enum class Side { Left, Right };
constexpr std::size_t indexOf(Side side) {
  return side == Side::Left ? 0 : 1;
}

enum class Panes { Both, Left, Right };

constexpr bool shows(Panes panes, Side side) {
  return panes != (side == Side::Left ? Panes::Right : Panes::Left);
}

/// "both", "left" and "right", in the order of Panes.
std::vector<std::string> panesNames();
std::optional<Panes> panesNamed(std::string_view name);

/// Something drawn that can be switched off. Its texts are `overlay.ID` and `overlay.ID.help`.
struct Overlay {
  std::string_view id;
  bool shownByDefault = false;
  char shortcut = 0;
  std::string_view group = "show";  ///< The inspector's group.
  bool hasAngle = false;            ///< The overlay has an angle setting, in View::anglesDeg.
  double defaultAngleDeg = 0;
};

/// A setting of a tool, which changes no baked number. Its texts are `knob.ID` and `knob.ID.help`.
struct ToolSetting {
  std::string_view id;
  std::string_view group;  ///< The inspector's group.
  double initial = 0;
  double low = 0;
  double high = 1;
  std::string_view unit{};
};

/// How a scene is looked at. It is saved beside the Document, but never baked, undone or counted as unsaved.
struct View {
  Panes panes = Panes::Both;
  std::optional<Camera> camera{};  ///< Empty until the scene has been framed.
  bool follow = false;
  std::map<std::string, bool, std::less<>> overlays{};        ///< Only those that the user has toggled.
  std::map<std::string, double, std::less<>> anglesDeg{};     ///< By overlay.
  std::map<std::string, double, std::less<>> toolSettings{};  ///< Only those that were set.
  std::set<std::size_t> picked{};          ///< Joints or vertices, as the lesson numbers them.
  std::optional<glm::dvec2> playRangeS{};  ///< Start and end; empty for the whole scene.

  std::string plot{};         ///< The id of the timeline's plot. An unknown id gives the first plot.
  std::string highlighted{};  ///< The name of the highlighted part. Not saved.

  [[nodiscard]] bool shows(const Overlay& overlay) const;
  [[nodiscard]] double angleDeg(const Overlay& overlay) const;
  [[nodiscard]] double setting(const ToolSetting& setting) const;
  void toggle(const Overlay& overlay) { overlays[std::string(overlay.id)] = !shows(overlay); }

  bool operator==(const View&) const = default;
};

struct Pane {
  Side side;
  Projection projection;
};

/// How panes share a stage.
struct PaneFit {
  double squarePx;       ///< See Projection.
  bool stacked = false;  ///< The left pane is above the right one.
};

/// Whether a window or a picture of this size stacks its panes.
inline bool isTall(const glm::dvec2& sizePx) {
  return sizePx.y > sizePx.x;
}
/// The largest scale at which a framed scene fits in each pane.
PaneFit paneFit(Panes panes, const Rect& stage, bool stacked);
std::vector<Pane> layOutPanes(Panes panes, const Camera& camera, const Rect& stage, const PaneFit& fit);

}  // namespace ballrig

#include "lessons/take.h"

#include <algorithm>

namespace ballrig {

Take::Take(const Document& document) : document_(document), timing_(document.timing()) {
  const std::string lesson = "lesson." + document.schema().lesson;
  info_.hintText = lesson + ".hint";
  info_.methodTexts = {lesson + ".left", lesson + ".right"};
}

Plot Take::panesPlot(std::string id, std::string unit, std::span<const float> left,
                     std::span<const float> right) const {
  return {
      std::move(id),
      std::move(unit),
      {{left, palette::kWarning, {info_.methodTexts[0]}}, {right, palette::kAccent, {info_.methodTexts[1]}}}};
}

double Take::column(std::string_view name, double timeS) const {
  const std::vector<std::string>& names = info_.columns;
  return row(timeS).at(static_cast<std::size_t>(std::ranges::find(names, name) - names.begin()));
}

std::vector<float> sampledSeries(const Timing& timing, std::size_t probes,
                                 const std::function<double(double)>& valueAt, const Progress& progress) {
  const std::size_t last = timing.lastFrame();
  const std::size_t stride = last / std::max<std::size_t>(probes, 1) + 1;
  std::vector<float> values{static_cast<float>(valueAt(0))};
  for (std::size_t from = 0; from < last; from += stride) {
    progress.report(timing.fractionAt(from));
    const std::size_t frames = std::min(stride, last - from);
    const double start = values.back();
    const double end = valueAt(timing.timeOf(from + frames));
    for (std::size_t i = 1; i <= frames; ++i)
      values.push_back(
          static_cast<float>(glm::mix(start, end, static_cast<double>(i) / static_cast<double>(frames))));
  }
  return values;
}

Camera cameraFor(const View& view, const Take& take, const Sphere& subject) {
  if (!view.camera)
    return view.follow ? take.info().firstCamera.closeTo(subject)
                       : take.info().firstCamera.framing(take.extent(view));
  Camera camera = *view.camera;
  if (view.follow) camera.target = subject.centre;
  return camera;
}

Stage stageOf(const Snapshot& snapshot, const View& view, const Selection& selection, const Rect& area,
              PaneFit fit, double scale) {
  Stage stage{.area = area, .scale = scale, .difference = snapshot.difference()};
  if (const auto* part = snapshot.part<WithFormula>()) stage.formula = part->formula(view);
  if (!stage.formula.empty()) {
    const double stripPx = std::min(std::round(98 * scale), std::floor(area.size.y / 2));
    stage.area.size.y -= stripPx;
    stage.formulaArea = {{area.min.x, stage.area.max().y}, {area.size.x, stripPx}};
    fit.squarePx = std::min(
        fit.squarePx, paneFit(fit.stacked ? view.panes : Panes::Left, stage.area, fit.stacked).squarePx);
  }
  for (const Pane& pane : layOutPanes(view.panes, view.camera.value_or(Camera()), stage.area, fit)) {
    stage.panes.push_back({pane.projection, snapshot.draw(pane.side, view, selection)});
    Scene& scene = stage.panes.back().scene;
    if (scene.board)
      std::ranges::move(handlesOf(*scene.board, pane.projection, scale), std::back_inserter(scene.handles));
  }
  return stage;
}

}  // namespace ballrig

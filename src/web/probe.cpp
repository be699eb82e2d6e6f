#include <sstream>

#include <nlohmann/json.hpp>

#include "exports/export.h"
#include "importers/link.h"
#include "ui/inspector/inspector_views.h"
#include "web/web_app.h"

namespace ballrig {

std::string describeWindow(WebApp& app) {
  const Shell& shell = app.shell();
  nlohmann::json json{{"time", app.editor().timeS()},
                      {"message", shell.notice().text()},
                      {"baking", app.editor().bake.baking()},

                      {"difference", shell.stage().difference.values},
                      {"numbers", numbersAsText(app.editor(), english())}};
  for (const auto& [name, rect] : shell.widgets().rectangles())
    json["widgets"][name] = {rect.min.x, rect.min.y, rect.size.x, rect.size.y};
  for (const StagedPane& pane : shell.stage().panes) {
    nlohmann::json& handles = json["handles"].emplace_back();
    for (const Handle& handle : pane.scene.handles) {
      if (const auto pixel = pane.projection.toPixel(handle.bounds.centre))
        handles.push_back({pixel->x, pixel->y});
    }
  }
  return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string bakeLink(Editor& editor, const std::string& link) {
  Task<std::string> task = editor.tasks().start([&](const Progress& progress) {
    std::ostringstream table;
    writeTakeCsv(table, *std::get<Source>(loadLink(link, editor.assets(), progress).opened).take, {},
                 progress);
    return std::move(table).str();
  });
  while (!task.endsWithin(std::chrono::milliseconds(10))) {
  }
  return task.take();
}

}  // namespace ballrig

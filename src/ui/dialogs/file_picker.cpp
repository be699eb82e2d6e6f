#include "ui/dialogs/file_picker.h"

#include <algorithm>
#include <utility>

#include "ui/shell/panel.h"

namespace ballrig {

std::optional<Path> firstWithExtension(std::span<const Path> paths, std::span<const std::string> extensions) {
  for (const std::string& extension : extensions) {
    const auto found = std::ranges::find(paths, extension, &Path::extension);
    if (found != paths.end()) return *found;
  }
  return std::nullopt;
}

void FilePicker::choose(FileChooser::Request request) {
  if (browser_ && request.wantsFolder) return browser_->pickFolder();
  if (browser_ && !request.writing)
    return browser_->pickFiles(awaitedPick_.emplace(std::move(request)).extensions);
  request.downloading = browser_.has_value();
  dialogs_.show([chooser = FileChooser(files_, systemDialog_, std::move(request))](
                    const Panel& panel) mutable { return chooser.draw(panel.widgets); });
}

bool FilePicker::takePicked(const FilesDropped& dropped) {
  const std::optional<FileChooser::Request> request = std::exchange(awaitedPick_, std::nullopt);
  if (!dropped.picked || !request || !dropped.refused.empty()) return false;
  request->use(firstWithExtension(dropped.paths, request->extensions).value_or(dropped.paths.front()));
  return true;
}

}  // namespace ballrig

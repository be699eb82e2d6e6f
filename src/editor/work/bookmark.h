#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>

#include "editor/session/editor.h"

namespace ballrig {

// A bookmark is what a user has on show that is in no Work: the view, the playhead, and motion that is not
// kept.

nlohmann::json bookmarkOf(const Workspace& workspace, const std::optional<Trail>& trail,
                          const FileSystem& files);
/// For the scene on show. Throws if the bookmark does not fit it.
void goToBookmark(Editor& editor, const nlohmann::json& bookmark);

}  // namespace ballrig

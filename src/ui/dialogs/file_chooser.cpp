#include "ui/dialogs/file_chooser.h"

#include <imgui_stdlib.h>
#include <algorithm>
#include <utility>

#include "base/files/files.h"
#include "base/strings.h"
#include "base/system/system.h"

namespace ballrig {

namespace fs = std::filesystem;

namespace {

/// As a shell would read it: `~/` is the home folder.
fs::path typedPath(const std::string& text) {
  const fs::path home = homeFolder();
  if (home.empty() || (text != "~" && !text.starts_with("~/"))) return text;
  return home.string() + text.substr(1);
}

}  // namespace

FileChooser::FileChooser(Request request)
    : request_(std::move(request)), name_(request_.start.filename().string()) {
  std::error_code failure;
  enter(request_.start.has_parent_path() ? request_.start.parent_path() : fs::current_path(failure));
}

void FileChooser::enter(const fs::path& folder) {
  std::error_code failure;
  std::vector<Entry> entries;
  const fs::path whole = fs::canonical(folder, failure);
  for (auto it = fs::directory_iterator(whole, failure); !failure && it != fs::directory_iterator();
       it.increment(failure)) {
    std::error_code unreadable;
    const Entry entry{it->path().filename().string(), it->is_directory(unreadable)};
    const bool wanted =
        entry.isFolder || std::ranges::count(request_.extensions, extensionOf(it->path())) > 0;
    if (wanted && !entry.name.starts_with('.')) entries.push_back(entry);
  }
  if (failure) {
    problem_ = Error({"error.folder", {causeOf(failure)}}, {.file = folder.string()});
    return;
  }
  std::ranges::sort(entries, {},
                    [](const Entry& entry) { return std::pair(!entry.isFolder, lowercase(entry.name)); });
  folder_ = whole;
  entries_ = std::move(entries);
  problem_.reset();
  replacing_.clear();
}

void FileChooser::accept() {
  wantsFocus_ = true;
  if (name_.empty()) return;
  std::error_code failure;
  fs::path path = folder_ / typedPath(name_);
  if (fs::is_directory(path, failure)) {
    name_.clear();
    return enter(path);
  }
  if (request_.writing) {
    if (extensionOf(path) != request_.extensions.front()) path += request_.extensions.front();
    if (fs::exists(path, failure) && std::exchange(replacing_, path) != path) return;
  }
  try {
    request_.use(path);
    done_ = true;
  } catch (const Error& error) {
    problem_ = error;
  } catch (const std::exception& error) {
    problem_ = Error({"error.unexpected", {error.what()}});
  }
  replacing_.clear();
}

void FileChooser::drawEntries(Widgets& widgets) {
  ImGui::PushStyleColor(ImGuiCol_ChildBg, toImGui(palette::kWell));
  ImGui::BeginChild("entries", {0, widgets.px(260)}, true);
  if (entries_.empty())
    Widgets::caption(widgets.language()({"chooser.empty", {listed(request_.extensions)}}));
  std::optional<Entry> opened;
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(entries_.size()));
  while (clipper.Step()) {
    for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
      const Entry& entry = entries_[static_cast<std::size_t>(i)];
      ImGui::PushID(i);
      if (ImGui::Selectable("##entry", entry.name == name_, ImGuiSelectableFlags_DontClosePopups) &&
          !entry.isFolder) {
        name_ = entry.name;
        replacing_.clear();
      }
      if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) opened = entry;
      widgets.tag("chooser.entry#" + entry.name);
      ImGui::PopID();
      const Canvas canvas(ImGui::GetWindowDrawList());
      const glm::dvec2 start(Widgets::itemRect().min.x + widgets.px(12), Widgets::itemRect().centre().y);
      if (entry.isFolder) drawIcon(canvas, Icon::Folder, start, widgets.scale(), palette::kAccent);
      canvas.text(start + glm::dvec2(widgets.px(16), 0), {0, 0.5}, widgets.fonts().body, palette::kText,
                  entry.name);
    }
  }
  ImGui::EndChild();
  ImGui::PopStyleColor();
  if (!opened) return;
  if (opened->isFolder) return enter(folder_ / opened->name);
  name_ = opened->name;
  accept();
}

bool FileChooser::draw(Widgets& widgets) {
  const Language& language = widgets.language();
  if (!widgets.beginDialog("chooser", language(request_.title), 620)) return true;
  if (widgets.button("chooser.up")) enter(folder_.parent_path());
  ImGui::SameLine();
  if (const auto typed = widgets.field("chooser.folder", folder_.string(), -1))
    enter(folder_ / typedPath(*typed));
  drawEntries(widgets);

  Widgets::caption(language("chooser.name"));
  ImGui::SameLine();
  ImGui::SetNextItemWidth(-1);
  // A dialog spends its first frame hidden, being measured.
  if (!ImGui::IsWindowAppearing() && std::exchange(wantsFocus_, false)) ImGui::SetKeyboardFocusHere();
  const bool entered =
      ImGui::InputText("##name", &name_, ImGuiInputTextFlags_AutoSelectAll) || ImGui::IsItemDeactivated();
  if (ImGui::IsItemEdited()) replacing_.clear();
  widgets.tag("chooser.name");
  if (entered && Widgets::keyPressed(KeyCode::Enter)) accept();

  if (request_.drawOptions) request_.drawOptions(widgets);
  if (problem_) Widgets::paragraph(problem_->describe(language), palette::kMistake);
  if (!replacing_.empty())
    Widgets::paragraph(language({"chooser.exists", {replacing_.filename().string()}}), palette::kWarning);
  ImGui::Spacing();
  const char* verb = request_.writing ? "chooser.save" : "chooser.open";
  if (widgets.button(replacing_.empty() ? verb : "chooser.replace", {.sizePx = {110, 32}, .on = true}))
    accept();
  ImGui::SameLine();
  if (widgets.button("ui.cancel", {.sizePx = {110, 32}}) || Widgets::keyPressed(KeyCode::Escape))
    done_ = true;
  if (done_) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
  return !done_;
}

}  // namespace ballrig

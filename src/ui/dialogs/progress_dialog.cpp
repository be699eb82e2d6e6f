#include "ui/dialogs/progress_dialog.h"

#include "ui/widgets/progress_track.h"

#include <utility>

namespace ballrig {

namespace {

/// How long to block before showing the dialog. For a shorter task it would only flash.
constexpr std::chrono::milliseconds kPatience{200};

}  // namespace

void ProgressDialog::afterBaking(std::function<void()> action) {
  const auto baked = [this](std::chrono::milliseconds patience) {
    editor_.refresh(patience);
    return !editor_.bake.baking();
  };
  await({{"ui.baking"}, Cancel::Offered, baked, [this] { return editor_.bake.share(); }, std::move(action)});
}

void ProgressDialog::await(Wait wait) {
  wait_.reset();
  if (wait.doneWithin(kPatience)) return wait.finish();
  wait_ = std::move(wait);
}

bool ProgressDialog::cancel() {
  if (wait_ && wait_->cancel == Cancel::NotOffered) return false;
  wait_.reset();
  return true;
}

void ProgressDialog::draw(Widgets& widgets) {
  if (!wait_) return;
  if (!widgets.beginDialog("slow work", widgets.language()("ui.please_wait"), 460)) return;
  Widgets::paragraph(widgets.language()(wait_->what), palette::kQuietText);
  widgets.tag("ui.please_wait");
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, widgets.px(6)});
  drawProgressTrack(Canvas(ImGui::GetWindowDrawList()), Widgets::itemRect(), wait_->share());
  ImGui::Spacing();
  const bool cancelled =
      wait_->cancel == Cancel::Offered &&
      (widgets.button("ui.cancel#slow", {.sizePx = {120, 32}}) || isPressedNow(KeyCode::Escape));
  if (cancelled) {
    ImGui::CloseCurrentPopup();
    wait_.reset();
  } else if (wait_->doneWithin({})) {
    ImGui::CloseCurrentPopup();
    notice_.attempt(std::exchange(wait_, std::nullopt).value().finish);
  }
  ImGui::EndPopup();
}

}  // namespace ballrig

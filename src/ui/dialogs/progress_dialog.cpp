#include "ui/dialogs/progress_dialog.h"

#include <cmath>
#include <utility>

namespace ballrig {

namespace {

/// How long to block before showing the dialog. For a shorter task it would only flash.
constexpr std::chrono::milliseconds kPatience{200};

/// An indeterminate progress bar, since file readers cannot predict how long they will take.
void drawActivity(const Widgets& widgets) {
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, widgets.px(6)});
  const Rect track = Widgets::itemRect();
  const double share = (1 - std::cos(2.5 * ImGui::GetTime())) / 2;
  const Canvas canvas(ImGui::GetWindowDrawList());
  canvas.box(track, palette::kControl, track.size.y / 2);
  canvas.box({track.min + glm::dvec2(0.75 * share * track.size.x, 0), {0.25 * track.size.x, track.size.y}},
             palette::kAccent, track.size.y / 2);
  ImGui::Spacing();
}

}  // namespace

void ProgressDialog::afterBaking(std::function<void()> action) {
  const auto baked = [this](std::chrono::milliseconds patience) {
    editor_.refresh(patience);
    return !editor_.bake.baking();
  };
  await({{"ui.baking"}, Cancel::Offered, baked, std::move(action)});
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
  drawActivity(widgets);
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

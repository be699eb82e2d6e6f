#include "editor/session/editor.h"

#include <utility>

#include "lessons/catalogue.h"

namespace ballrig {

namespace {
constexpr double kEaseS = 0.3;
}

Editor::Editor(const Source& source, Assets& assets, TaskRunner& tasks)
    : assets_(assets), tasks_(tasks), history_(source.take->document()), cache_(source.take, assets, tasks) {
  open(source);
}

void Editor::open(const Source& source) {
  origin = source.origin;
  view = source.view;
  importReport = source.importReport;
  selection.clear();
  brokenSlopes.clear();
  wallsToDraw.clear();
  discardPending();
  history_ = History(source.take->document());
  cache_.reset(source.take);
  playback_.pause();
  seek(0);
  refresh({});
  ++scenesOpened_;
}

void Editor::beginScratch() {
  if (putAway_) return;
  history_.endGesture();
  playback_.pause();
  putAway_ = {{origin, view, cache_.take(), importReport},
              staged(),
              history_,
              playback_,
              selection,
              brokenSlopes,
              trail_,
              pending_,
              std::exchange(autoKey, false),
              std::exchange(recording, false)};
}

void Editor::endScratch() {
  if (!putAway_) return;
  PutAway own = std::move(*putAway_);
  putAway_.reset();
  open(own.source);
  history_ = std::move(own.history);
  playback_ = own.playback;
  selection = std::move(own.selection);
  brokenSlopes = std::move(own.brokenSlopes);
  trail_ = std::move(own.trail);
  pending_ = std::move(own.draft);
  autoKey = own.autoKey;
  recording = own.recording;
  refresh({});
}

Editor::UserScene Editor::userScene() const {
  if (!putAway_) return {origin, view, take(), staged(), history_.unsaved()};
  return {putAway_->source.origin, putAway_->source.view, *putAway_->source.take, putAway_->latest,
          putAway_->history.unsaved()};
}

const Lesson& Editor::lesson() const {
  return lessonOf(document());
}

void Editor::set(std::string_view key, Value value) {
  if (value == document().value(key)) return;
  // A duration that follows the last key is written out first, so that keying never shortens the timeline.
  const auto onChange = document().schema()[key].onChange;
  const Document entailed = onChange != nullptr ? onChange(document(), value) : document();
  const Document next =
      entailed.with(common_keys::kDuration, document()[common_keys::kDuration]).with(key, std::move(value));
  static_cast<void>(next.timing());
  history_.change(next);
}

void Editor::seek(double timeS) {
  playback_.seek(timeS);
  trail_.reset();
  easeStart_.reset();
}

void Editor::propose(const std::string& key, Value value, double leastDurationS) {
  validate(document().schema()[key], value);
  pending_.changes.insert_or_assign(key, PendingEdit::Change{document().value(key), std::move(value)});
  pending_.leastDurationS = std::max(pending_.leastDurationS, leastDurationS);
}

const Track& Editor::shownTrack(std::string_view key) const {
  const auto change = pending_.changes.find(key);
  return change != pending_.changes.end() && pending_.fits(document()) ? std::get<Track>(change->second.value)
                                                                       : document().track(key);
}

void Editor::keepPending() {
  if (hasPending()) history_.change(staged());
  discardPending();
}

void Editor::keepPendingOf(std::string_view key) {
  if (!pending_.changes.contains(key)) return;
  keepPending();
  history_.endGesture();
}

Stroke& Editor::strokeOf(const std::string& parameter, const glm::dvec3& start) {
  if (!trail_ || trail_->parameter != parameter) {
    // A track's own value, which the handle's is only near to if the playhead has just paused on a frame.
    const bool keyable = document().schema()[parameter].kind == ParameterKind::Track;
    setTrail(Trail{parameter, Stroke(keyable ? shownTrack(parameter).valueAt(timeS()) : start), timeS()});
  }
  return trail_.value().stroke;
}

void Editor::setTrail(std::optional<Trail> trail) {
  trail_ = std::move(trail);
  easeStart_.reset();
}

void Editor::easeFromTrail() {
  if (!trail_) return;
  updateSnapshot();
  trail_.reset();
  easeStart_ = shown_;
  easedS_ = 0;
}

void Editor::advance(double elapsedS) {
  playback_.advance(elapsedS);
  // A glide waits for a slow bake, or it would head for the old pose.
  if (!baking()) easedS_ += elapsedS;
  if (easedS_ >= kEaseS) easeStart_.reset();
}

void Editor::refresh(std::chrono::milliseconds patience) {
  const std::shared_ptr<const Take> before = cache_.take();
  if (!pending_.fits(document())) discardPending();
  const Document shown = staged();
  cache_.refresh(shown, patience);
  for (const Parameter& parameter : document().schema().parameters) {
    if (parameter.reframes &&
        before->document().value(parameter.key) != take().document().value(parameter.key))
      view.camera = camera().framing(take().extent(view));
  }
  playback_.setTiming(shown.timing(), view.playRangeS);
  dropWhatIsStale(shown);
  updateSnapshot();
}

void Editor::dropWhatIsStale(const Document& shown) {
  // An edit or an undo can move the place that the trail starts from, or take a selected key away.
  const auto* withDrag = trail_ ? std::get_if<Track>(&shown.value(trail_->parameter)) : nullptr;
  if (trail_ && withDrag != nullptr &&
      withDrag->valueAt(trail_->startS) != trail_->stroke.points().front().position) {
    trail_.reset();
  }
  if (std::exchange(selectionCheckedIn_, document()) == document()) return;
  std::erase_if(selection,
                [&](const KeyRef& key) { return !document().track(key.parameter).indexAt(key.timeS); });
}

void Editor::updateSnapshot() {
  try {
    // The Take may be an older and shorter one than the Document.
    const auto inTake = [&](double whenS) { return std::min(whenS, take().timing().endS()); };
    shown_ = trail_ ? take().withDrag(timeS(), {trail_->stroke.points(),
                                                inTake(std::min(trail_->startS, timeS())), trail_->parameter})
                    : *baked_({sharedTake(), timeS()}, [&] { return take().at(inTake(timeS())); });
    poseError_.reset();
  } catch (const InputError& error) {
    poseError_ = error;
  }
  const auto* easing = shown_->part<WithEasing>();
  if (easeStart_ && (easing != nullptr || baking()))
    shown_ = baking() ? easeStart_ : easing->easedFrom(*easeStart_, easeInOut(easedS_ / kEaseS));
  if (!view.camera) view.camera = cameraFor(view, take(), shown_->subject());
  if (view.follow && !cameraHeld_ && !trail_) view.camera = cameraFor(view, take(), shown_->subject());
}

}  // namespace ballrig

#include <algorithm>
#include <map>
#include <utility>

#include "base/files/encoding.h"
#include "base/limits.h"
#include "base/strings.h"
#include "formats/clips/acclaim.h"
#include "formats/clips/clip_text.h"

namespace ballrig {

namespace {

class AmcReader {
 public:
  AmcReader(std::string_view text, const AcclaimSkeleton& skeleton)
      : lines_(text, '#'),
        skeleton_(skeleton),
        clip_(skeleton.clip),
        frame_(skeleton.restFrame),
        givenIn_(clip_.joints.size()),
        radians_(skeleton.radians) {
    for (std::size_t i = 0; i < clip_.joints.size(); ++i) indices_[lowercase(clip_.joints[i].name)] = i;
  }

  Clip read() {
    bool whole = true;
    while (whole && lines_.next()) {
      const std::string_view word = lines_.word();
      if (word.starts_with(':')) {
        if (isWord(word, ":degrees") || isWord(word, ":radians")) radians_ = isWord(word, ":radians");
      } else if (const auto number = lines_.rest().empty() ? parseNumber(word) : std::nullopt) {
        beginFrame(*number);
      } else {
        whole = readBone(word);
      }
    }
    if (whole && given_ >= std::max<std::size_t>(givenFirst_, 1)) {
      keepFrame();
    } else {
      clip_.remarks.push_back(lines_.fault({"clip.cut_in_frame", {clip_.frames}}));
    }
    if (clip_.frames == 0) throw lines_.fault({"error.clip_empty"});
    holdLostValues(lines_, clip_);
    return std::move(clip_);
  }

 private:
  void remarkOnce(Message message) {
    if (!std::exchange(remarked_, true)) clip_.remarks.push_back(lines_.fault(std::move(message)));
  }

  void keepFrame() {
    if (clip_.frames == limits::kFrames || clip_.values.size() > limits::kFileBytes / 2)
      throw lines_.fault({"error.clip_frames", {clip_.frames + 1, clip_.frames}});
    if (clip_.frames++ == 0) givenFirst_ = given_;
    if (given_ < givenFirst_) remarkOnce({"clip.bones_held"});
    clip_.values.insert(clip_.values.end(), frame_.begin(), frame_.end());
  }

  void beginFrame(double number) {
    if (number_) keepFrame();
    if (number_ && number != *number_ + 1) remarkOnce({"clip.numbering", {number, *number_}});
    number_ = number;
    given_ = 0;
  }

  /// Returns false if the file is truncated in this line.
  bool readBone(std::string_view name) {
    if (!number_) throw lines_.fault({"error.clip_frame_number", {excerpt(name)}});
    const auto found = indices_.find(lowercase(name));
    if (found == indices_.end()) {
      if (lines_.isLast() && lines_.rest().empty()) return false;
      throw lines_.fault({"error.clip_bone", {excerpt(name)}});
    }
    if (std::exchange(givenIn_[found->second], clip_.frames + 1) == clip_.frames + 1)
      throw lines_.fault({"error.clip_frame_number", {excerpt(name)}});
    const AcclaimSkeleton::Block& block = skeleton_.blocks[found->second];
    row_.clear();
    if (!readRow(lines_, block.count, row_)) return false;
    std::ranges::copy(row_, frame_.begin() + static_cast<std::ptrdiff_t>(block.first));
    for (const Channel& turn : clip_.joints[found->second].turns) {
      if (radians_) frame_[turn.column] = glm::degrees(frame_[turn.column]);
    }
    ++given_;
    return true;
  }

  Lines lines_;
  const AcclaimSkeleton& skeleton_;
  Clip clip_;
  std::map<std::string, std::size_t> indices_;
  std::vector<double> frame_;  ///< A bone that a frame omits keeps its previous values.
  std::vector<double> row_;
  std::vector<std::size_t> givenIn_;  ///< For each joint, the last frame that listed it, from 1.
  std::optional<double> number_;
  std::size_t given_ = 0;  ///< The number of bones read in this frame.
  std::size_t givenFirst_ = 0;
  bool radians_;
  bool remarked_ = false;
};

}  // namespace

Clip parseAmc(std::string_view bytes, const AcclaimSkeleton& skeleton) {
  return AmcReader(decodeWords(bytes), skeleton).read();
}

}  // namespace ballrig

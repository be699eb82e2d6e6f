#include "formats/scenes/scene_comments.h"

#include <fmt/format.h>
#include <algorithm>
#include <map>
#include <utility>

#include "base/strings.h"

namespace ballrig {

namespace {

using Position = SceneComment::Position;

/// A place that a comment can attach to: the start of a scene key, or of one item in that key's value.
struct Anchor {
  std::string key;
  std::string item;
  std::size_t offset;
};

/// Finds the comments and the anchors. The JSON library has checked the syntax, but reports neither.
class CommentScanner {
 public:
  explicit CommentScanner(std::string_view text) : text_(text) {
    while (at_ < text_.size() && text_[at_] != '\0') step();
    for (std::size_t i = 0; i < comments.size(); ++i) {
      if (comments[i].position == Position::Top || anchorOf_[i] >= anchors.size()) continue;
      comments[i].key = anchors[anchorOf_[i]].key;
      comments[i].item = anchors[anchorOf_[i]].item;
    }
  }

  std::vector<Anchor> anchors;
  std::vector<SceneComment> comments;

 private:
  void step() {
    const char c = text_[at_];
    if (c == '/') return takeComment();
    const std::size_t start = at_++;
    if (c == '\n' || c == '\r') codeOnLine_ = false;
    if (static_cast<unsigned char>(c) <= ' ') return;
    codeOnLine_ = true;
    if (c == '}' || c == ']') {
      expectsItem_ = false;
      if (--depth_ == 1) closeKey();
      if (depth_ <= 2) {
        awaitingMember_.clear();
        member_ = {};
      }
    } else if (c == ',') {
      expectsItem_ = depth_ <= 3;
    } else {
      const std::string_view name = c == '"' ? takeString() : "";
      if (std::exchange(expectsItem_, false)) depth_ == 3 ? beginMember(name) : addAnchor(name, start);
      if (depth_ == 3 && name == "t") noteKeyframeTime();
      if (c == '{' || c == '[') expectsItem_ = ++depth_ <= 3;
      begun_ = begun_ || depth_ > 0;
    }
  }

  std::string_view takeString() {
    const std::size_t start = at_;
    while (text_.at(at_) != '"') at_ += text_[at_] == '\\' ? 2U : 1U;
    return text_.substr(start, at_++ - start);
  }

  void addAnchor(std::string_view name, std::size_t offset) {
    current_ = anchors.size();
    if (depth_ == 1) {
      key_ = current_;
      anchors.push_back({std::string(name), "", offset});
    } else {
      anchors.push_back(
          {anchors[key_].key, name.empty() ? std::to_string(current_ - key_) : std::string(name), offset});
    }
  }

  void beginMember(std::string_view name) {
    member_ = name;
    for (const std::size_t comment : std::exchange(awaitingMember_, {})) comments[comment].member = name;
  }

  /// A comment just before or after a key's closing bracket is about that key, not the next one.
  void closeKey() {
    current_ = key_;
    for (auto it = anchorOf_.rbegin(); it != anchorOf_.rend() && *it == anchors.size(); ++it) *it = key_;
  }

  /// Identifies a keyframe by its time, so that it keeps its comment when keyframes are inserted before it.
  void noteKeyframeTime() {
    const std::string_view rest = text_.substr(at_, 64);
    const std::size_t from = rest.find_first_not_of(": \t");
    if (from == std::string_view::npos) return;
    if (const auto timeS = parseNumber(rest.substr(from, rest.find_first_of(",}/\r\n", from) - from)))
      anchors.back().item = fmt::format("t={}", *timeS);
  }

  void takeComment() {
    const bool block = text_.substr(at_).starts_with("/*");
    const std::size_t end =
        block ? text_.find("*/", at_ + 2) + 2
              : std::min(text_.find_first_of(std::string_view("\r\n\0", 3), at_), text_.size());
    std::string text(text_.substr(at_, end - at_));
    std::erase(text, '\r');
    at_ = end;
    const bool beside = codeOnLine_ && depth_ > 0 && !anchors.empty();
    if (depth_ == 3 && !beside) awaitingMember_.push_back(comments.size());
    comments.push_back({.text = std::move(text),
                        .position = !begun_ ? Position::Top : (beside ? Position::Beside : Position::Above),
                        .member = std::string(member_)});
    // On a line of its own, a comment is about what comes next, unless it is inside an item.
    anchorOf_.push_back(beside || depth_ > 2 ? current_ : anchors.size());
  }

  std::string_view text_;
  std::size_t at_ = 0;
  int depth_ = 0;
  std::size_t key_ = 0;                      ///< The anchor of the scene key being read.
  std::size_t current_ = 0;                  ///< The anchor of the key or item being read.
  std::string_view member_;                  ///< The member of an item that is being read.
  std::vector<std::size_t> awaitingMember_;  ///< The comments that stand above the next member.
  bool begun_ = false;
  bool expectsItem_ = false;
  bool codeOnLine_ = false;
  std::vector<std::size_t> anchorOf_;  ///< Each comment's index into `anchors`.
};

}  // namespace

std::vector<SceneComment> readComments(std::string_view scene) {
  if (scene.find("//") == std::string_view::npos && scene.find("/*") == std::string_view::npos) return {};
  return CommentScanner(scene).comments;
}

std::string withComments(std::string_view scene, const std::vector<SceneComment>& comments) {
  if (comments.empty()) return std::string(scene);
  std::map<std::pair<std::string, std::string>, std::size_t> offsets;
  for (const Anchor& anchor : CommentScanner(scene).anchors)
    offsets.try_emplace({anchor.key, anchor.item}, anchor.offset);

  // A class's step is indented as a whole.
  const std::string indent(scene.find('{'), ' ');
  std::map<std::size_t, std::string> insertions;
  for (const SceneComment& comment : comments) {
    auto found = offsets.find({comment.key, comment.item});
    if (found == offsets.end()) found = offsets.find({comment.key, ""});
    if (comment.position == Position::Top) {
      insertions[0] += indent + comment.text + '\n';
    } else if (found == offsets.end()) {
      insertions[scene.rfind('}') - indent.size()] += indent + "  " + comment.text + '\n';
    } else if (comment.position != Position::Beside ||
               !insertions.try_emplace(scene.find('\n', found->second), "  " + comment.text).second) {
      // Only one comment fits beside a line, since a `//` would swallow a second.
      const std::size_t line = scene.rfind('\n', found->second) + 1;
      insertions[line].append(scene.find_first_not_of(' ', line) - line, ' ').append(comment.text + '\n');
    }
  }
  std::string text;
  std::size_t done = 0;
  for (const auto& [offset, inserted] : insertions) {
    text.append(scene.substr(done, offset - done)).append(inserted);
    done = offset;
  }
  return text.append(scene.substr(done));
}

}  // namespace ballrig

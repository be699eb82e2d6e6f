#pragma once

#include <map>
#include <memory>

#include "base/files/file_system.h"
#include "document/document.h"
#include "formats/web_text.h"

namespace ballrig {

/// Stands for an image while the rest of a scene is read or written.
constexpr const char* kEmptyUri = "data:,";

/// The images of one class, as `data:` URIs. Each is held once, however many steps show it.
class ClassImages {
 public:
  using Uri = std::shared_ptr<const Value>;

  Uri add(const std::string& uri) {
    if (const auto known = byText_.find(uri); known != byText_.end()) return known->second;
    Uri added = inOrder.emplace_back(std::make_shared<const Value>(uri));
    byText_[std::get<std::string>(*added)] = added;
    bytes += uri.size();
    return added;
  }

  /// Null unless `text` is a URI, or the path of a file that can be read.
  Uri of(const std::string& text, const FileSystem& files) {
    if (isDataUri(text)) return byAddress_[&text] ? byAddress_[&text] : byAddress_[&text] = add(text);
    if (files.status(text).kind != FileKind::File) return nullptr;
    try {
      return byPath_[text] ? byPath_[text] : byPath_[text] = add(imageUri(files.read(text)));
    } catch (const InputError&) {
      return nullptr;
    }
  }

  std::vector<Uri> inOrder;
  std::size_t bytes = 0;

 private:
  std::map<std::string_view, Uri> byText_;
  std::map<const std::string*, Uri> byAddress_;  ///< Spares comparing megabytes for each step.
  std::map<std::string, Uri> byPath_;
};

}  // namespace ballrig

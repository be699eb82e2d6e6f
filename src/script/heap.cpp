#include "script/heap.h"

#include <optional>

#include "base/error.h"
#include "base/limits.h"

namespace ballrig::script {

void Heap::grow(std::size_t values) {
  size_ += values;
  if (size_ > limits::kScriptValues) throw InputError({"error.script_memory", {limits::kScriptValues}});
}

Shared Heap::newCell(const Value& value) {
  grow(1);
  cells_.push_back(value);
  return {cells_.size() - 1};
}

Array Heap::newArray(std::span<const Value> items, ArrayKind kind) {
  grow(1 + items.size());
  for (Value& item : arrays_.emplace_back(items.begin(), items.end())) share(item);
  return {arrays_.size() - 1, kind};
}

void Heap::put(Array array, std::size_t index, Value item) {
  std::vector<Value>& items = arrays_[array.index];
  if (index >= items.size()) {
    grow(index + 1 - items.size());
    items.resize(index + 1);
  }
  share(item);
  items[index] = item;
}

Value Heap::take(Array array, std::size_t index) {
  std::vector<Value>& items = arrays_[array.index];
  const Value taken = items[index];
  items.erase(items.begin() + static_cast<std::ptrdiff_t>(index));
  return taken;
}

void Heap::replace(Array array, std::vector<Value> items) {
  grow(items.size());
  arrays_[array.index] = std::move(items);
}

void Heap::collect(std::span<Value> roots) {
  constexpr std::size_t kSlack = 64;
  if (size_ < 2 * sizeWhenCollected_ + kSlack) return;
  Heap kept(sharesPoints_);
  std::vector<std::optional<Value>> movedCells(cells_.size());
  std::vector<std::optional<Value>> movedArrays(arrays_.size());
  const auto moved = [&](const Value& value) {
    if (const auto* shared = std::get_if<Shared>(&value)) {
      std::optional<Value>& known = movedCells[shared->cell];
      return known ? *known : known.emplace(kept.newCell(cells_[shared->cell]));
    }
    if (const auto* array = std::get_if<Array>(&value)) {
      std::optional<Value>& known = movedArrays[array->index];
      return known ? *known : known.emplace(kept.newArray(arrays_[array->index], array->kind));
    }
    return value;
  };
  for (Value& root : roots) root = moved(root);
  // Breadth first, since arrays can nest without limit. Each round may add more of them.
  for (std::size_t done = 0; done < kept.arrays_.size();) {
    const std::span<Value> items = kept.arrays_[done++];
    for (Value& item : items) item = moved(item);
  }
  kept.sizeWhenCollected_ = kept.size_;
  *this = std::move(kept);
}

}  // namespace ballrig::script

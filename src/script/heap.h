#pragma once

#include <span>
#include <vector>

#include "script/value.h"

namespace ballrig::script {

/// Holds the values that several names can share and change: arrays, points and rotations. A Value refers to
/// one by its index, so Values stay cheap to copy, and a copy of the heap is independent of it.
class Heap {
 public:
  /// A script that never sets a component cannot tell a shared point from a copy, and is quicker with copies.
  explicit Heap(bool sharesPoints = false) : sharesPoints_(sharesPoints) {}

  /// Call before a value is given to a name or an array: it moves a new point or rotation into the heap.
  void share(Value& value) {
    if (sharesPoints_ && hasComponents(value)) value = newCell(value);
  }
  /// What a Shared refers to, or else the value itself.
  [[nodiscard]] const Value& plain(const Value& value) const {
    const auto* shared = std::get_if<Shared>(&value);
    return shared != nullptr ? cells_[shared->cell] : value;
  }
  Value& operator[](Shared shared) { return cells_[shared.cell]; }
  /// As plain(). A change to the result shows through every name that shares it.
  Value& changeable(Value& value) {
    const auto* shared = std::get_if<Shared>(&value);
    return shared != nullptr ? cells_[shared->cell] : value;
  }
  /// Any Shared made from now on has at least this index.
  [[nodiscard]] std::size_t nextCell() const { return cells_.size(); }

  Array newArray(std::span<const Value> items, ArrayKind kind = ArrayKind::List);
  [[nodiscard]] std::span<const Value> operator[](Array array) const { return arrays_[array.index]; }
  /// `index` is from 0. The array grows to reach it.
  void put(Array array, std::size_t index, Value item);
  void append(Array array, const Value& item) { put(array, arrays_[array.index].size(), item); }
  /// Removes an item, and returns it.
  Value take(Array array, std::size_t index);
  /// `items` are already shared.
  void replace(Array array, std::vector<Value> items);

  /// Frees all that `roots` do not reach, and renumbers the rest, once there is enough to be worth it.
  void collect(std::span<Value> roots);

  /// How many values it has been given since it was last collected, or kept then.
  [[nodiscard]] std::size_t size() const { return size_; }

 private:
  Shared newCell(const Value& value);
  /// Throws InputError past the limit.
  void grow(std::size_t values);

  bool sharesPoints_;
  std::vector<Value> cells_;
  std::vector<std::vector<Value>> arrays_;
  std::size_t size_ = 0;
  std::size_t sizeWhenCollected_ = 0;
};

}  // namespace ballrig::script

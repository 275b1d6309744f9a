#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <lockstep/cell.h>

namespace lockstep::detail {

/// Which cells of a board are taken, and which values of its distinct fields, and by whom.
class Claims {
 public:
  using Key = std::uint64_t;

  struct Claim {
    Key key = 0;
    const char* name = "";
    int owner = 0;
  };

  static Key key_of(Cell cell, int columns) {
    return key_in(0, static_cast<Key>(std::int64_t{cell.row - 1} * columns + cell.column - 1));
  }

  /// A field is known by the address of its name. A value of over 32 bits is known by its place
  /// among the board's other such values.
  Key key_of(std::int64_t value, const char* field) {
    const bool is_wide = value != static_cast<std::int32_t>(value);
    return key_in(1 + place_in(fields_, field), is_wide ? Key{1} << 32 | place_in(wide_, value)
                                                        : static_cast<std::uint32_t>(value));
  }

  [[nodiscard]] bool has(Key key) const {
    if (key / 64 < bits_.size()) return (bits_[key / 64] & bit_of(key)) != 0;
    return key >= kMostBits && holder(key) != nullptr;
  }

  /// The key must not be taken yet.
  void add(const Claim& claim) {
    if (needs_room(claim.key)) [[unlikely]]
      make_room(claim.key);
    if (claim.key < kMostBits) bits_[claim.key / 64] |= bit_of(claim.key);
    claims_[count_++] = claim;
  }

  /// False, with nothing added, if the key is taken.
  bool try_add(const Claim& claim) {
    if (needs_room(claim.key)) [[unlikely]] {
      const bool is_free = !has(claim.key);
      if (is_free) add(claim);
      return is_free;
    }
    std::uint64_t& word = bits_[claim.key / 64];
    if ((word & bit_of(claim.key)) != 0) return false;
    word |= bit_of(claim.key);
    claims_[count_++] = claim;
    return true;
  }

  [[nodiscard]] const Claim* holder(Key key) const {
    const Claim* const end = claims_.data() + count_;
    const Claim* const found = std::ranges::find(claims_.data(), end, key, &Claim::key);
    return found != end ? found : nullptr;
  }

  [[nodiscard]] std::size_t count() const { return count_; }

  void clear() {
    std::ranges::fill(bits_, 0);
    wide_.clear();
    count_ = 0;
  }

  void keep_first(std::size_t count) {
    for (std::size_t i = count; i < count_; ++i) {
      if (const Key key = claims_[i].key; key < kMostBits) bits_[key / 64] &= ~bit_of(key);
    }
    count_ = count;
  }

 private:
  /// Keys below this have a bit each, and the rest are searched for.
  static constexpr Key kMostBits = 1 << 22;

  /// The first four groups are interleaved, so that their small values all get small keys.
  static Key key_in(Key group, Key value) { return group / 4 << 48 | value << 2 | group % 4; }
  static std::uint64_t bit_of(Key key) { return std::uint64_t{1} << key % 64; }

  /// Adds the item if it is new.
  template <class T>
  static Key place_in(std::vector<T>& items, T item) {
    std::size_t place = 0;
    while (place < items.size() && items[place] != item) ++place;
    if (place == items.size()) items.push_back(item);
    return place;
  }

  [[nodiscard]] bool needs_room(Key key) const {
    return count_ == room_for_claims_ || key >= room_for_keys_;
  }

  [[gnu::noinline]] void make_room(Key key) {
    if (count_ == claims_.size()) claims_.resize(2 * count_ + 32);
    if (key < kMostBits && key / 64 >= bits_.size()) bits_.resize(key / 64 + 1);
    room_for_claims_ = claims_.size();
    room_for_keys_ = 64 * bits_.size();
  }

  std::vector<const char*> fields_;
  std::vector<std::int64_t> wide_;
  std::vector<std::uint64_t> bits_;
  std::vector<Claim> claims_;  // The first `count_` are in use.
  std::size_t count_ = 0;
  // These follow from the vectors' sizes, but working them out for each claim is slow.
  std::size_t room_for_claims_ = 0;
  Key room_for_keys_ = 0;
};

}  // namespace lockstep::detail

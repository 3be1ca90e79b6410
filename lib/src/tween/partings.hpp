#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "cotween/tween/target.hpp"
#include "task/clocks.hpp"

namespace cotween::detail {

/// How one component of a value was moving when its tween was replaced, or lost a race.
struct Parting {
  double velocity = 0;  ///< Per second of `base`.
  double residue = 0;   ///< How far from zero a shake or a punch was, before it was zeroed.
  TimeBase base = TimeBase::game;
};

/// Remembers the latest partings of one moment. A slot ends the old job before the new one runs, so this is how a
/// tween learns about the one that it takes over from.
class Partings {
 public:
  void add(const Moment& moment, const Target& target, std::size_t component, const Parting& parting) {
    if (!(moment == moment_)) {
      moment_ = moment;
      added_ = 0;
      has_residue_ = false;
    }
    if (records_.empty()) records_.resize(capacity);
    records_[added_++ % capacity] = {key_of(target, component), parting};
    has_residue_ = has_residue_ || parting.residue != 0;
  }

  /// The newest, or null.
  Parting* find(const Moment& moment, const Target& target, std::size_t component) {
    const Key key = key_of(target, component);
    for (std::size_t age = 1; moment == moment_ && age <= std::min(added_, capacity); ++age) {
      Record& record = records_[(added_ - age) % capacity];
      if (record.key == key) return &record.parting;
    }
    return nullptr;
  }

  [[nodiscard]] bool has_residue(const Moment& moment) const { return has_residue_ && moment == moment_; }

 private:
  static constexpr std::size_t capacity = 512;

  struct Key {
    const void* address = nullptr;
    const void* type = nullptr;
    std::size_t component = 0;

    friend bool operator==(const Key&, const Key&) = default;
  };

  struct Record {
    Key key;
    Parting parting;
  };

  static Key key_of(const Target& target, std::size_t component) {
    if (target.type) return {target.address, target.type, component};
    return {static_cast<const char*>(target.address) + component * sizeof(float), nullptr, 0};
  }

  std::vector<Record> records_;
  Moment moment_;
  std::size_t added_ = 0;
  bool has_residue_ = false;
};

}  // namespace cotween::detail

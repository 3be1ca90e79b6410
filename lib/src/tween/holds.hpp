#pragma once

#include <concepts>
#include <cstdint>
#include <source_location>
#include <vector>

#include "cotween/task/job_info.hpp"
#include "task/node.hpp"
#include "tween/address_index.hpp"
#include "tween/handovers.hpp"
#include "tween/pooled_array.hpp"

namespace cotween::detail {

struct Hold;

/// Why a holder loses a value.
enum class Loss : std::uint8_t {
  overtaken,  ///< Something takes over from this very moment.
  stopped,
  gone,  ///< It has been destroyed or assigned to, so it is not to be touched.
};

/// Writes values that no lane does: a timeline's play. None of these calls runs the user's code.
class Holder {
 public:
  /// Of its job, or null once that has ended.
  [[nodiscard]] virtual Node* node() const = 0;
  /// Whether one leg follows another for ever.
  [[nodiscard]] virtual bool is_endless() const = 0;
  /// Removes the hold.
  virtual void lose(Hold& hold, Loss loss) = 0;
  /// One for each component of the value, or none if it is not moving.
  [[nodiscard]] virtual PooledArray<Handover> handovers_of(const Hold& hold) = 0;
  /// Its job is overtaken, so it leaves the handovers of all its values.
  virtual void hand_over() = 0;
  /// Its leg has been cancelled. Its values are still there now, and may not be by the time that its task is destroyed.
  virtual void on_cancel() = 0;
  virtual void describe(BranchInfo& info) const = 0;

 protected:
  ~Holder() = default;
};

/// A holder's claim on one float, or on the whole of any other value.
struct Hold {
  enum class Kind : std::uint8_t { plain, locked, layer };

  Target target;
  Holder* holder = nullptr;
  std::source_location where;
  std::uint32_t number = 0;  ///< The holder's own.
  std::uint32_t id = 0;      ///< 0 while it is not in the table.
  Kind kind = Kind::plain;
};

/// Finds the holds on an address.
class Holds {
 public:
  Holds() = default;
  Holds(const Holds&) = delete;
  Holds& operator=(const Holds&) = delete;

  [[nodiscard]] bool empty() const { return index_.empty(); }
  void add(Hold& hold);
  void remove(Hold& hold);
  /// The value has moved. Gives false if nothing holds it.
  bool relocate(const Target& value, void* address);

  /// The first hold on any of `target` that passes `test`, in an order that does not depend on addresses. Or null.
  template <std::predicate<const Hold&> Test>
  [[nodiscard]] Hold* find(const Target& target, Test test) const {
    Hold* first = nullptr;
    each_on(target, [&](Hold& hold) {
      if ((first == nullptr || hold.id < first->id) && test(hold)) first = &hold;
    });
    return first;
  }
  [[nodiscard]] Hold* find(const Target& target) const {
    return find(target, [](const Hold&) { return true; });
  }
  template <std::invocable<Hold&> Visit>
  void each_on(const Target& target, Visit visit) const {
    if (!empty()) index_.each_overlap(AddressRange::of(target), [&](std::uint32_t id) { visit(*holds_[id - 1]); });
  }

 private:
  struct RangeOf {
    const std::vector<Hold*>* holds;

    AddressRange operator()(std::uint32_t id) const { return AddressRange::of((*holds)[id - 1]->target); }
  };

  std::vector<Hold*> holds_;
  std::vector<std::uint32_t> free_;
  AddressIndex<RangeOf, Sharing::none> index_{RangeOf{&holds_}};
};

}  // namespace cotween::detail

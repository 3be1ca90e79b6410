#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <source_location>
#include <type_traits>
#include <unordered_map>
#include <vector>

#include "cotween/adapters/imgui/basics.hpp"
#include "cotween/core/type_id.hpp"
#include "cotween/smooth/exponential.hpp"
#include "cotween/smooth/spring.hpp"

namespace cotween::imgui {

/// How a value begins when its id is new.
template <Smoothable T>
struct Entrance {
  std::optional<T> from{};  ///< What the first call gives. By default the target, so that nothing moves.
};

/// Holds smoothed values by widget id, so that immediate-mode code need not:
///
///     const float glow = smoothers.smooth("glow", ImGui::IsItemHovered() ? 1.0f : 0.0f, 12);
///
/// The first call for an id in a frame steps its value by ImGui's `DeltaTime`; later ones give the same result. An id
/// that is not asked for during a whole frame is dropped. Each type of value has its own ids. Bad arguments are treated
/// as by `cotween::smooth`. Keep one of these for each ImGui context.
class Smoothers {
  using Where = std::source_location;

 public:
  /// As `cotween::smooth`: closes 63% of the gap every 1/`speed` seconds.
  template <Smoothable T>
  T smooth(Id id, const T& target, double speed, const Entrance<std::type_identity_t<T>>& entrance = {},
           Where where = Where::current()) {
    return step(id, target, entrance, [&](State<T>& state, Seconds dt) {
      state.value = cotween::smooth(state.value, target, speed, dt, where);
      state.velocity = detail::to_velocity<T>({});
    });
  }

  /// As `cotween::smooth_damp`: keeps its velocity when the target changes, and does not overshoot from rest.
  template <Smoothable T>
  T smooth_damp(Id id, const T& target, Seconds smooth_time, const Entrance<std::type_identity_t<T>>& entrance = {},
                Where where = Where::current()) {
    return step(id, target, entrance, [&](State<T>& state, Seconds dt) {
      state.value = cotween::smooth_damp(state.value, target, state.velocity, smooth_time, dt, where);
    });
  }

  /// The same with a cap on speed.
  template <Smoothable T>
  T smooth_damp(Id id, const T& target, const Damp& damp, const Entrance<std::type_identity_t<T>>& entrance = {},
                Where where = Where::current()) {
    return step(id, target, entrance, [&](State<T>& state, Seconds dt) {
      state.value = cotween::smooth_damp(state.value, target, state.velocity, damp, dt, where);
    });
  }

  /// As `cotween::spring`: keeps its velocity when the target changes, and may bounce.
  template <Smoothable T>
  T spring(Id id, const T& target, const Spring& settings = {}, const Entrance<std::type_identity_t<T>>& entrance = {},
           Where where = Where::current()) {
    return step(id, target, entrance, [&](State<T>& state, Seconds dt) {
      state.value = cotween::spring(state.value, target, state.velocity, settings, dt, where);
    });
  }

  /// Puts the value there for this frame, at rest, as for a row that the mouse holds. Gives `value`.
  template <Smoothable T>
  T set(Id id, const T& value) {
    states<T>().insert_or_assign(id.get(), State<T>{value, frame_});
    return value;
  }

  /// How many values are held. Memory for those that were dropped is freed by the next call with an id.
  [[nodiscard]] std::size_t size() const {
    std::size_t count = 0;
    for (const auto& table : tables_) count += table->count_kept(ImGui::GetFrameCount());
    return count;
  }

 private:
  template <class T>
  struct State {
    T value;
    int frame;  // When it was last asked for.
    Velocity<T> velocity = detail::to_velocity<T>({});

    [[nodiscard]] bool is_kept_in(int now) const { return frame == now || frame == now - 1; }
  };

  struct AnyTable {
    virtual ~AnyTable() = default;
    virtual void drop_unasked(int now) = 0;
    [[nodiscard]] virtual std::size_t count_kept(int now) const = 0;

    detail::TypeId type;
  };

  template <class T>
  struct Table final : AnyTable {
    void drop_unasked(int now) override {
      std::erase_if(states, [now](const auto& entry) { return !entry.second.is_kept_in(now); });
    }
    [[nodiscard]] std::size_t count_kept(int now) const override {
      std::size_t count = 0;
      for (const auto& entry : states) count += entry.second.is_kept_in(now) ? 1U : 0U;
      return count;
    }

    std::unordered_map<ImGuiID, State<T>> states;
  };

  template <class T>
  std::unordered_map<ImGuiID, State<T>>& states() {
    if (const int now = ImGui::GetFrameCount(); now != frame_) {
      frame_ = now;
      for (const auto& table : tables_) table->drop_unasked(now);
    }
    for (const auto& table : tables_) {
      if (table->type == detail::type_id<T>()) return static_cast<Table<T>&>(*table).states;
    }
    tables_.push_back(std::make_unique<Table<T>>());
    tables_.back()->type = detail::type_id<T>();
    return static_cast<Table<T>&>(*tables_.back()).states;
  }

  template <class T, std::invocable<State<T>&, Seconds> Advance>
  T step(Id id, const T& target, const Entrance<T>& entrance, Advance advance) {
    auto& table = states<T>();
    State<T>& state = table.try_emplace(id.get(), State<T>{entrance.from.value_or(target), frame_}).first->second;
    if (state.frame != frame_) {
      state.frame = frame_;
      advance(state, Seconds{ImGui::GetIO().DeltaTime});
    }
    return state.value;
  }

  std::vector<std::unique_ptr<AnyTable>> tables_;
  int frame_ = -1;
};

}  // namespace cotween::imgui

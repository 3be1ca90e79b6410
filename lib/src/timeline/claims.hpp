#pragma once

#include <deque>

#include "timeline/properties.hpp"

namespace cotween::detail::timeline {

class Playback;

/// A playback's holds on its values, as the engine sees them.
class Claims final : public Holder {
 public:
  Claims(Playback& playback, std::deque<Property>& all, Properties& properties)
      : playback_(&playback), all_(&all), properties_(&properties) {}
  Claims(const Claims&) = delete;
  Claims& operator=(const Claims&) = delete;
  ~Claims() = default;

  /// Replaces whatever writes the values, and holds them if there is a play. That runs the user's code, and gives false
  /// if that took over the playback.
  bool take();
  /// Follows `take`, once the values are settled.
  void add_layers();
  void release(Loss loss);
  /// The same for good: shakes and punches that are cut short leave their values at rest, as they do on their own.
  void abandon();

  [[nodiscard]] Node* node() const override;
  [[nodiscard]] bool is_endless() const override;
  void lose(Hold& hold, Loss loss) override;
  [[nodiscard]] PooledArray<Handover> handovers_of(const Hold& hold) override;
  void hand_over() override;
  void on_cancel() override;
  void describe(BranchInfo& info) const override;

 private:
  [[nodiscard]] Engine& engine() const;
  void hand_over(const Hold& hold);
  void release(Property& property, Loss loss);

  Playback* playback_;
  std::deque<Property>* all_;
  Properties* properties_;
};

}  // namespace cotween::detail::timeline

#include "timeline/ramp_batch.hpp"

#include <span>
#include <utility>

#include "tween/simple_lane.hpp"

namespace cotween::detail::timeline {
namespace {

template <Ease Curve>
void ease_all(std::span<float> phases) {
  for (float& phase : phases) phase = one_lane::eased<Curve>(phase);
}

constexpr auto ease_loops = []<std::size_t... Index>(std::index_sequence<Index...>) {
  return std::array{&ease_all<static_cast<Ease>(Index)>...};
}(std::make_index_sequence<ease_count>{});

}  // namespace

void RampBatch::write(Ease curve) {
  Bucket& bucket = buckets_[static_cast<std::size_t>(curve)];
  const std::size_t count = std::exchange(bucket.count, 0);
  ease_loops[static_cast<std::size_t>(curve)]({bucket.phases.data(), count});
  for (std::size_t i = 0; i < count; ++i) {
    const Item& item = bucket.items[i];
    set_float_at(item.place, 0, formulas::plain_value(item.from, item.to, bucket.phases[i]));
  }
}

void RampBatch::flush() {
  for (const Ease curve : all_eases) {
    if (buckets_[static_cast<std::size_t>(curve)].count > 0) write(curve);
  }
}

}  // namespace cotween::detail::timeline

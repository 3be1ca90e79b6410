#include "tween/channels.hpp"

namespace cotween::detail {

void Channels::add(Channel& channel) {
  if (channel.place_in_line != 0) return;
  if (visited_ == 0 && line_.size() == line_.capacity() && holes_ > line_.size() / 4) close_holes();
  if (channel.node >= blends_.size()) {
    blends_.reserve(channel.node + channel.node / 8 + 256);
    blends_.resize(blends_.capacity());
  }
  line_.push_back(&channel);
  if (channel.is_leg) ++legs_;
  channel.place_in_line = static_cast<std::uint32_t>(line_.size());
}

void Channels::remove(Channel& channel) {
  if (channel.place_in_line == 0) return;
  COTWEEN_ASSERT(line_[channel.place_in_line - 1] == &channel);
  line_[std::exchange(channel.place_in_line, 0) - 1] = nullptr;
  ++holes_;
  if (channel.is_leg) --legs_;
}

void Channels::close_holes() {
  if (holes_ == 0) return;
  std::erase(line_, nullptr);
  for (std::size_t i = 0; i < line_.size(); ++i) line_[i]->place_in_line = static_cast<std::uint32_t>(i + 1);
  holes_ = 0;
}

}  // namespace cotween::detail

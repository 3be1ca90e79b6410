#include "tween/anchors.hpp"

#include <algorithm>

namespace cotween::detail {

void shift(Channel& channel, Anchor anchor, const Coordinates& change) {
  if (std::all_of(change.begin(), change.end(), [](double number) { return number == 0; })) return;
  const Coordinates moved{change.data(), change.size()};
  if (!channel.form().curved) {
    channel.measure({}, {anchor}, moved.data());
    for (std::size_t i = 0; i < moved.size(); ++i) moved[i] += change[i];
  }
  channel.place(anchor, {anchor, moved.data()});
}

Coordinates change_between(const Channel& channel, Anchor from, Anchor to) {
  const Form form = channel.form();
  Coordinates change{form.width};
  channel.measure({from}, {to}, change.data());
  if (form.curved) return change;
  const Coordinates before{form.width};
  channel.measure({}, {from}, before.data());
  for (std::size_t i = 0; i < form.width; ++i) change[i] -= before[i];
  return change;
}

void read_into(Channel& channel, Anchor anchor) {
  std::exception_ptr none;
  channel.read(anchor, none);
}

void write_from(Channel& channel, Anchor anchor) {
  std::exception_ptr none;
  channel.place(Anchor::shown, {anchor});
  channel.write_shown(none);
}

}  // namespace cotween::detail

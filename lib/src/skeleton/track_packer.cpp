#include "skeleton/track_packer.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>
#include <tuple>

namespace cotween::detail {
namespace {

constexpr std::size_t most_growth = 4;

// The tracks that will make one group.
struct GroupPlan {
  std::vector<double> times;
  std::vector<std::size_t> members;
  std::size_t own_keys = 0;
};

// Whether keys can be added without changing the track: a cubic would need new tangents, and a jump has two values.
bool takes_more_keys(const PlainTrack& track) {
  return track.interpolation != Interpolation::hermite &&
         std::adjacent_find(track.times.begin(), track.times.end()) == track.times.end();
}

bool try_to_join(GroupPlan& plan, const std::vector<PlainTrack>& tracks, const std::vector<std::size_t>& newcomers) {
  const PlainTrack& first = tracks[plan.members.front()];
  const PlainTrack& next = tracks[newcomers.front()];
  if (first.kind != next.kind || first.interpolation != next.interpolation) return false;
  if (!takes_more_keys(first) || !takes_more_keys(next)) return false;
  std::vector<double> times;
  std::set_union(plan.times.begin(), plan.times.end(), next.times.begin(), next.times.end(), std::back_inserter(times));
  const std::size_t own_keys = plan.own_keys + next.times.size() * newcomers.size();
  if (times.size() > most_growth * own_keys / (plan.members.size() + newcomers.size())) return false;
  plan.times = std::move(times);
  plan.members.insert(plan.members.end(), newcomers.begin(), newcomers.end());
  plan.own_keys = own_keys;
  return true;
}

std::vector<GroupPlan> plan_groups(const std::vector<PlainTrack>& tracks) {
  // Within a kind, the tracks with the most keys come first.
  const auto in_order = [](const PlainTrack* a, const PlainTrack* b) {
    const std::size_t a_keys = a->times.size();
    const std::size_t b_keys = b->times.size();
    return std::tie(a->kind, a->interpolation, b_keys, a->times) <
           std::tie(b->kind, b->interpolation, a_keys, b->times);
  };
  std::map<const PlainTrack*, std::vector<std::size_t>, decltype(in_order)> alike{in_order};
  for (std::size_t i = 0; i < tracks.size(); ++i) alike[&tracks[i]].push_back(i);

  std::vector<GroupPlan> plans;
  for (const auto& [track, members] : alike) {
    if (!plans.empty() && try_to_join(plans.back(), tracks, members)) continue;
    plans.push_back({track->times, members, track->times.size() * members.size()});
  }
  return plans;
}

// The value of a linear or step track at a time that is not before `key`'s, unless that is the first.
std::array<float, 4> value_after(const PlainTrack& track, std::size_t key, double time) {
  const float* const from = &track.numbers[key * track.size];
  std::array<float, 4> value{};
  std::copy_n(from, track.size, value.begin());
  if (time <= track.times[key] || key + 1 == track.times.size() || track.interpolation == Interpolation::step)
    return value;
  const float* const to = from + track.size;
  const auto t = static_cast<float>((time - track.times[key]) / (track.times[key + 1] - track.times[key]));
  if (track.kind == KeyKind::rotation) {
    return std::bit_cast<std::array<float, 4>>(slerp(std::bit_cast<Quat>(value), {to[0], to[1], to[2], to[3]}, t));
  }
  if (track.kind == KeyKind::angle) return {cotween::lerp(Angle{*from}, Angle{*to}, t).radians};
  for (std::size_t i = 0; i < track.size; ++i) value[i] = cotween::lerp(from[i], to[i], t);
  return value;
}

void write_track(const PlainTrack& track, KeyGroup& group, TrackSeat& seat) {
  const std::size_t spacing = number_spacing(group);
  const auto write = [&](std::size_t frame, std::size_t part, const float* value) {
    float* const first = &group.frames[frame * group.stride() + part * group.width + seat.column];
    for (std::size_t i = 0; i < track.size; ++i) first[i * spacing] = value[i];
  };
  if (track.times.size() == group.times.size()) {
    const std::size_t parts = group.stride() / group.width;
    for (std::size_t i = 0; i < track.times.size() * parts; ++i)
      write(i / parts, i % parts, &track.numbers[i * track.size]);
    return;
  }
  seat.frames.reserve(track.times.size());
  for (std::size_t frame = 0; frame < group.times.size(); ++frame) {
    const double time = group.times[frame];
    const std::size_t next_key = seat.frames.size();
    if (next_key < track.times.size() && track.times[next_key] == time)
      seat.frames.push_back(static_cast<std::uint32_t>(frame));
    write(frame, 0, value_after(track, seat.frames.empty() ? 0 : seat.frames.size() - 1, time).data());
  }
  COTWEEN_ASSERT(seat.frames.size() == track.times.size());
}

std::uint8_t slerp_terms_for(const KeyGroup& group) {
  const std::size_t count = group.width / 4;
  float least_cosine = 1;
  for (std::size_t frame = 1; frame < group.times.size(); ++frame) {
    const float* const to = &group.frames[frame * group.width];
    const float* const from = to - group.width;
    for (std::size_t track = 0; track < count; ++track) {
      float cosine = 0;
      for (std::size_t i = track; i < group.width; i += count) cosine += from[i] * to[i];
      least_cosine = std::min(least_cosine, std::abs(cosine));
    }
  }
  // The first term that is left out, in both weights together, is under half of ratio^(terms + 1).
  const float ratio = (1 - least_cosine) / 2;
  std::uint8_t terms = 0;
  for (float left_out = ratio / 2; left_out > 1e-7f; left_out *= ratio) ++terms;
  COTWEEN_ASSERT(terms <= max_slerp_terms);
  return terms;
}

}  // namespace

bool PlainTrack::still() const {
  constexpr float noise = 4e-6f;
  float largest = 0;
  for (std::size_t i = 0; i < size; ++i) largest = std::max(largest, std::abs(numbers[i]));
  const std::size_t stride = numbers.size() / times.size();
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const bool tangent = i % stride >= size;
    if (tangent ? numbers[i] != 0 : std::abs(numbers[i] - numbers[i % stride]) > noise * largest) return false;
  }
  return true;
}

std::vector<TrackSeat> pack_tracks(const std::vector<PlainTrack>& tracks, std::vector<KeyGroup>& groups) {
  std::vector<TrackSeat> seats(tracks.size());
  std::vector<GroupPlan> plans = plan_groups(tracks);
  groups.reserve(groups.size() + plans.size());
  for (GroupPlan& plan : plans) {
    KeyGroup& group = groups.emplace_back();
    group.kind = tracks[plan.members.front()].kind;
    group.interpolation = tracks[plan.members.front()].interpolation;
    group.times.assign(plan.times.begin(), plan.times.end());
    const double span = group.times.back() - group.times.front();
    group.frames_per_second = span > 0 ? static_cast<double>(group.times.size() - 1) / span : 0;
    for (const std::size_t member : plan.members) group.width += tracks[member].size;
    group.frames.resize(group.times.size() * group.stride() + key_padding);

    std::sort(plan.members.begin(), plan.members.end());
    std::size_t column = 0;
    for (const std::size_t member : plan.members) {
      const PlainTrack& track = tracks[member];
      seats[member] = {static_cast<std::uint32_t>(groups.size() - 1), static_cast<std::uint32_t>(column)};
      write_track(track, group, seats[member]);
      group.places.insert(group.places.end(), track.places.begin(), track.places.end());
      column += group.kind == KeyKind::rotation ? 1 : track.size;
    }
    if (group.kind == KeyKind::rotation) group.slerp_terms = slerp_terms_for(group);
  }
  return seats;
}

}  // namespace cotween::detail

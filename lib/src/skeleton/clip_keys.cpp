#include "skeleton/clip_keys.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <tuple>
#include <utility>

#include "skeleton/bone_tracks.hpp"
#include "skeleton/clip_time.hpp"

namespace cotween::detail {

template <BoneType Bone>
class ClipKeys<Bone>::Builder {
 public:
  Builder(ClipKeys& clip, const std::vector<BoneTracks<Bone>>& tracks) : clip_(clip) {
    for (const BoneTracks<Bone>& of_bone : tracks) {
      for_each_track([&](TrackRole role, const auto& track) { survey(of_bone.bone, role, track); }, of_bone);
    }
    clip_.entries_.reserve(tracks.size());
    clip_.packed_.reserve(last_track_.size());
    for (const BoneTracks<Bone>& of_bone : tracks) add_entry(of_bone);

    seat(moving_);
    clip_.moving_groups_ = clip_.groups_.size();
    seat(stored_);
    clip_.still_.reserve(still_.size());
    for (const auto& [block, numbers] : still_) clip_.still_.push_back({numbers, block});
    std::vector<double>& steps = clip_.step_times_;
    std::sort(steps.begin(), steps.end());
    steps.erase(std::unique(steps.begin(), steps.end()), steps.end());
    steps.shrink_to_fit();
  }

 private:
  // Places are 32 bits wide.
  static constexpr BoneIndex packed_bone_limit = BoneIndex{1} << 28U;
  static constexpr std::size_t row_count = sizeof(Bone) / sizeof(float);

  struct Queue {
    std::vector<PlainTrack> tracks;
    std::vector<std::size_t> owners;  // In `packed_`.
  };

  static std::pair<BoneIndex, std::size_t> what_it_sets(BoneIndex bone, TrackRole role) {
    return {bone, role.kind == KeyKind::morph ? row_count + role.row : role.row};
  }

  template <class T>
  void survey(BoneIndex bone, TrackRole role, const Track<T>& track) {
    const auto keys = track.keys();
    if (keys.empty()) return;
    last_track_[what_it_sets(bone, role)] = &track;
    clip_.duration_ = std::max(clip_.duration_, track.end_time());
    for (std::size_t i = 1; i < keys.size(); ++i) {
      const bool jumps = keys[i - 1].interpolation == Interpolation::step || keys[i - 1].time == keys[i].time;
      if (jumps) clip_.step_times_.push_back(keys[i].time.count());
    }
  }

  void add_entry(const BoneTracks<Bone>& tracks) {
    const BoneIndex bone = tracks.bone;
    Loose loose{clip_.entries_.size(), {.bone = bone}};
    loose.tracks.morph_weights.resize(tracks.morph_weights.size());
    loose.hidden.morph_weights.resize(tracks.morph_weights.size());
    clip_.entries_.push_back({bone, static_cast<std::uint32_t>(tracks.morph_weights.size()),
                              static_cast<std::uint32_t>(clip_.packed_.size())});
    clip_.last_bone_ = std::max(clip_.last_bone_, bone);
    bool any_loose = false;
    const auto add = [&](TrackRole role, const auto& track, auto& kept, auto& kept_hidden) {
      if (track.keys().empty()) return;
      const bool hidden = last_track_[what_it_sets(bone, role)] != &track;
      std::optional<PlainTrack> plain = bone < packed_bone_limit ? plain_track(track, role.kind) : std::nullopt;
      if (plain) {
        clip_.packed_.push_back({role.part, hidden});
        enqueue(bone, role, *std::move(plain), pose_numbers(track.keys().front().value));
      } else {
        (hidden ? kept_hidden : kept) = track;
        any_loose = true;
      }
    };
    for_each_track(add, tracks, loose.tracks, loose.hidden);
    if (any_loose) clip_.loose_.push_back(std::move(loose));
  }

  void enqueue(BoneIndex bone, TrackRole role, PlainTrack track, std::span<const float> first_value) {
    const bool hidden = clip_.packed_.back().hidden;
    const bool moves = !hidden && (role.kind == KeyKind::morph || !track.still());
    if (moves) {
      track.places = places_of(bone, role, track.size);
    } else if (!hidden) {
      hold_still(bone, role.row, first_value);
    }
    Queue& queue = moves ? moving_ : stored_;
    queue.tracks.push_back(std::move(track));
    queue.owners.push_back(clip_.packed_.size() - 1);
  }

  static std::vector<std::uint32_t> places_of(BoneIndex bone, TrackRole role, std::size_t size) {
    if (role.kind == KeyKind::morph) return {static_cast<std::uint32_t>(bone), static_cast<std::uint32_t>(role.row)};
    std::vector<std::uint32_t> places(role.kind == KeyKind::rotation ? 1 : size);
    for (std::size_t i = 0; i < places.size(); ++i) {
      const std::size_t row = bone / pose_block_size * row_count + role.row + i;
      places[i] = static_cast<std::uint32_t>(row * pose_block_size + bone % pose_block_size);
    }
    return places;
  }

  void hold_still(BoneIndex bone, std::size_t row, std::span<const float> value) {
    const auto [place, is_new] = still_.try_emplace(bone / pose_block_size);
    auto& rows = place->second.rows;
    if (is_new) {
      for (PoseRow& each : rows) each.fill(std::numeric_limits<float>::quiet_NaN());
    }
    for (const float number : value) rows[row++][bone % pose_block_size] = number;
  }

  void seat(const Queue& queue) {
    std::vector<TrackSeat> seats = pack_tracks(queue.tracks, clip_.groups_);
    for (std::size_t i = 0; i < seats.size(); ++i) clip_.packed_[queue.owners[i]].seat = std::move(seats[i]);
  }

  ClipKeys& clip_;
  std::map<std::pair<BoneIndex, std::size_t>, const void*> last_track_;
  std::map<std::size_t, PoseBlock<Bone>> still_;
  Queue moving_;
  Queue stored_;
};

template <BoneType Bone>
ClipKeys<Bone>::ClipKeys(std::string name, const std::vector<BoneTracks<Bone>>& tracks, double min_duration)
    : duration_(min_duration), name_(std::move(name)) {
  const Builder builder{*this, tracks};
}

template <BoneType Bone>
double ClipKeys<Bone>::snapped_to_step(double time) const {
  const auto step = std::lower_bound(step_times_.begin(), step_times_.end(), time);
  return step != step_times_.end() && clip_clock_reached(time, *step) ? *step : time;
}

template <BoneType Bone>
void ClipKeys<Bone>::sample(double time, const PoseView<Bone>& pose) const {
  for (const StillBlock& still : still_) overlay_block(still.numbers, pose.blocks[still.block]);
  resample(time, pose);
}

template <BoneType Bone>
void ClipKeys<Bone>::resample(double time, const PoseView<Bone>& pose) const {
  COTWEEN_ASSERT(fits(pose.size));
  time = snapped_to_step(time);
  for (std::size_t i = 0; i < moving_groups_; ++i) sample_group(groups_[i], time, pose);
  for (const Loose& loose : loose_) {
    const BoneIndex bone = loose.tracks.bone;
    const auto apply = [&](TrackRole role, const auto& track) {
      if (track.keys().empty()) return;
      const auto value = pose_numbers(track.sample(time));
      if (role.kind != KeyKind::morph) {
        pose.set(bone, value, role.row);
      } else if (const std::span<float> weights = pose.morph_weights_of(bone); role.row < weights.size()) {
        weights[role.row] = value[0];
      }
    };
    for_each_track(apply, loose.tracks);
  }
}

template <BoneType Bone>
auto ClipKeys<Bone>::packed_of(std::size_t entry) const -> std::span<const Packed> {
  const std::size_t first = entries_[entry].first_packed;
  const std::size_t last = entry + 1 < entries_.size() ? entries_[entry + 1].first_packed : packed_.size();
  return std::span(packed_).subspan(first, last - first);
}

template <BoneType Bone>
Bone ClipKeys<Bone>::sample_bone(double time, BoneIndex bone, Bone rest) const {
  time = snapped_to_step(time);
  auto numbers = std::bit_cast<FloatsOf<Bone>>(rest);
  const auto put = [&numbers](TrackRole role, const auto& value) {
    if (role.kind == KeyKind::morph) return;
    for (const float number : pose_numbers(value)) numbers[role.row++] = number;
  };
  static const BoneTracks<Bone> types;
  for (std::size_t entry = 0; entry < entries_.size(); ++entry) {
    if (entries_[entry].bone != bone) continue;
    for (const Packed& packed : packed_of(entry)) {
      const auto apply = [&](TrackRole role, const auto& type) {
        if (role.part != packed.part || packed.hidden) return;
        put(role, sample_packed(groups_[packed.seat.group], packed.seat.column, time, type));
      };
      for_each_track(apply, types);
    }
  }
  for (const Loose& loose : loose_) {
    if (loose.tracks.bone != bone) continue;
    const auto apply = [&](TrackRole role, const auto& track) {
      if (!track.keys().empty()) put(role, track.sample(time));
    };
    for_each_track(apply, loose.tracks);
  }
  return std::bit_cast<Bone>(numbers);
}

template <BoneType Bone>
std::vector<BoneTracks<Bone>> ClipKeys<Bone>::rebuild() const {
  std::vector<BoneTracks<Bone>> tracks(entries_.size());
  for (std::size_t entry = 0; entry < entries_.size(); ++entry) {
    tracks[entry].bone = entries_[entry].bone;
    tracks[entry].morph_weights.resize(entries_[entry].morph_count);
    std::span<const Packed> left = packed_of(entry);
    const auto unpack = [&](TrackRole role, auto& track) {
      if (left.empty() || left.front().part != role.part) return;
      unpack_track(groups_[left.front().seat.group], left.front().seat, track);
      left = left.subspan(1);
    };
    for_each_track(unpack, tracks[entry]);
  }
  for (const Loose& loose : loose_) {
    const auto copy = [](TrackRole, auto& track, const auto& kept, const auto& hidden) {
      if (track.keys().empty()) track = kept.keys().empty() ? hidden : kept;
    };
    for_each_track(copy, tracks[loose.entry], loose.tracks, loose.hidden);
  }
  return tracks;
}

template <BoneType Bone>
const std::vector<BoneTracks<Bone>>& ClipKeys<Bone>::tracks() const {
  return tracks_.get([this] { return rebuild(); });
}

template class ClipKeys<Bone2D>;
template class ClipKeys<Bone3D>;

}  // namespace cotween::detail

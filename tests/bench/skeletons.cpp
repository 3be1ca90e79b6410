#ifdef COTWEEN_BENCH_GLTF

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <filesystem>
#include <vector>

#include "contest.hpp"
#include "cotween/adapters/gltf.hpp"

namespace cotween::bench {
namespace {

constexpr std::size_t crowd_size = 200;
constexpr double crowd_dt = 1.0 / 60;

/// What a programmer would write first: a binary search for each track, nlerp, and scalar matrices.
class PlainAnimation {
 public:
  struct Matrix {
    Vec3 x, y, z, position;
  };

  PlainAnimation(const Skeleton& skeleton, const Clip& clip)
      : rest_(skeleton.rest_pose().begin(), skeleton.rest_pose().end()) {
    for (BoneIndex bone = 0; bone < skeleton.size(); ++bone) parents_.push_back(skeleton.parent(bone));
    for (const BoneTracks3D& tracks : clip.tracks()) {
      add(translations_, tracks.bone, tracks.translation);
      add(rotations_, tracks.bone, tracks.rotation);
      add(scales_, tracks.bone, tracks.scale);
    }
  }

  [[gnu::noinline]] void pose(float time, std::vector<Bone3D>& local, std::vector<Matrix>& model) const {
    local = rest_;
    for (const Channel<Vec3>& channel : translations_) local[channel.bone].translation = channel.at(time);
    for (const Channel<Quat>& channel : rotations_) local[channel.bone].rotation = channel.at(time);
    for (const Channel<Vec3>& channel : scales_) local[channel.bone].scale = channel.at(time);
    model.resize(local.size());
    for (BoneIndex bone = 0; bone < local.size(); ++bone) {
      const Matrix own = matrix_of(local[bone]);
      if (parents_[bone] == no_bone) {
        model[bone] = own;
        continue;
      }
      const Matrix& parent = model[parents_[bone]];
      const auto carried = [&parent](Vec3 v) { return parent.x * v.x + parent.y * v.y + parent.z * v.z; };
      model[bone] = {carried(own.x), carried(own.y), carried(own.z), carried(own.position) + parent.position};
    }
  }

 private:
  template <class T>
  struct Channel {
    BoneIndex bone;
    std::vector<float> times{};
    std::vector<T> values{};

    T at(float time) const {
      const auto next = static_cast<std::size_t>(std::upper_bound(times.begin(), times.end(), time) - times.begin());
      if (next == 0) return values.front();
      if (next == times.size()) return values.back();
      return between(values[next - 1], values[next], (time - times[next - 1]) / (times[next] - times[next - 1]));
    }
  };

  template <class T>
  static void add(std::vector<Channel<T>>& channels, BoneIndex bone, const Track<T>& track) {
    if (track.keys().empty()) return;
    Channel<T>& channel = channels.emplace_back(Channel<T>{bone});
    for (const TrackKey<T>& key : track.keys()) {
      channel.times.push_back(static_cast<float>(key.time.count()));
      channel.values.push_back(key.value);
    }
  }

  static Vec3 between(Vec3 a, Vec3 b, float t) { return a + (b - a) * t; }
  static Quat between(Quat a, Quat b, float t) {
    const float u = dot(a, b) < 0 ? -t : t;
    const Quat q{a.x * (1 - t) + b.x * u, a.y * (1 - t) + b.y * u, a.z * (1 - t) + b.z * u, a.w * (1 - t) + b.w * u};
    const float scale = 1 / std::sqrt(dot(q, q));
    return {q.x * scale, q.y * scale, q.z * scale, q.w * scale};
  }

  static Matrix matrix_of(const Bone3D& bone) {
    const auto [x, y, z, w] = bone.rotation;
    return {Vec3{1 - 2 * (y * y + z * z), 2 * (x * y + w * z), 2 * (x * z - w * y)} * bone.scale.x,
            Vec3{2 * (x * y - w * z), 1 - 2 * (x * x + z * z), 2 * (y * z + w * x)} * bone.scale.y,
            Vec3{2 * (x * z + w * y), 2 * (y * z - w * x), 1 - 2 * (x * x + y * y)} * bone.scale.z, bone.translation};
  }

  std::vector<Bone3D> rest_;
  std::vector<BoneIndex> parents_;
  std::vector<Channel<Vec3>> translations_;
  std::vector<Channel<Quat>> rotations_;
  std::vector<Channel<Vec3>> scales_;
};

/// Animators that loop one clip, at phases that are spread over it in no order.
std::vector<Animator> make_crowd(const Skeleton& skeleton, const Clip& clip) {
  std::vector<Animator> crowd;
  crowd.reserve(crowd_size);
  for (std::size_t i = 0; i < crowd_size; ++i) {
    const double phase = std::fmod(static_cast<double>(i) * 0.618034, 1.0);
    crowd.emplace_back(skeleton).play(clip, {.loop = true, .start = phase * clip.duration()});
  }
  return crowd;
}

class Animators : public Contest {
 public:
  Animators(const Skeleton& skeleton, const Clip& clip)
      : ours_(make_crowd(skeleton, clip)), plain_(skeleton, clip), duration_(clip.duration()) {
    for (const Animator& animator : ours_) theirs_.push_back({animator.time()});
  }

  void ours() override {
    for (Animator& animator : ours_) animator.update(crowd_dt);
  }
  void theirs() override {
    for (Character& character : theirs_) {
      character.time += crowd_dt;
      if (character.time >= duration_) character.time -= duration_;
      plain_.pose(static_cast<float>(character.time), character.local, character.model);
    }
  }

  /// The tolerance is for nlerp, which strays from slerp between keys.
  std::string check() override {
    std::vector<float> ours;
    std::vector<float> theirs;
    float size = 0;
    for (std::size_t i = 0; i < crowd_size; ++i) {
      plain_.pose(static_cast<float>(ours_[i].time()), theirs_[i].local, theirs_[i].model);
      for (BoneIndex bone = 0; bone < theirs_[i].model.size(); ++bone) {
        const Vec3 a = ours_[i].model_pose()[bone].position;
        const Vec3 b = theirs_[i].model[bone].position;
        ours.insert(ours.end(), {a.x, a.y, a.z});
        theirs.insert(theirs.end(), {b.x, b.y, b.z});
        size = std::max(size, length(b));
      }
    }
    return compare(ours, theirs, size * 0.003f);
  }

 private:
  struct Character {
    double time;
    std::vector<Bone3D> local{};
    std::vector<PlainAnimation::Matrix> model{};
  };

  std::vector<Animator> ours_;
  PlainAnimation plain_;
  double duration_;
  std::vector<Character> theirs_;
};

/// After both kinds of fade, and with its share of the skeleton.
double animator_bytes(const GltfModel& model) {
  const std::size_t before = heap_bytes();
  std::vector<Animator> crowd = make_crowd(model.skeleton, model.clips[0]);
  for (Animator& animator : crowd) {
    for (const FadeMode mode : {FadeMode::crossfade, FadeMode::inertial}) {
      animator.play(model.clips[1], {.fade = 0.2, .mode = mode, .restart = true});
      animator.update(crowd_dt);
    }
  }
  return static_cast<double>(heap_bytes() - before) / crowd_size;
}

double key_bytes(const GltfModel& model) {
  std::size_t keys = 0;
  std::vector<std::vector<BoneTracks3D>> sources;
  for (const Clip& clip : model.clips) {
    for (const BoneTracks3D& of_bone : sources.emplace_back(clip.tracks().begin(), clip.tracks().end())) {
      keys += of_bone.translation.keys().size() + of_bone.rotation.keys().size() + of_bone.scale.keys().size();
    }
  }
  const std::size_t before = heap_bytes();
  std::vector<Clip> clips;
  clips.reserve(sources.size());
  for (const std::vector<BoneTracks3D>& tracks : sources) clips.emplace_back("", tracks);
  return static_cast<double>(heap_bytes() - before) / static_cast<double>(keys);
}

void add_skeletons() {
  struct Subject {
    std::string name;
    const char* file;
    const char* clip;
  };
  for (const Subject& subject :
       {Subject{"Fox", "Fox.glb", "Walk"}, Subject{"cesium_man", "more/cesium_man.gltf", "animation 0"},
        Subject{"Knight", "skins/Knight.glb", "Running_A"}}) {
    const std::filesystem::path file = std::filesystem::path(COTWEEN_SHARED_DIR) / "gltf" / subject.file;
    const Result<GltfModel> loaded = load_gltf(file);
    if (!loaded) {
      std::printf("No rows for %s: %s\n", subject.name.c_str(), loaded.error().c_str());
      continue;
    }
    const GltfModel& model = *loaded;
    add_contest(
        {"animators: 200 of " + subject.name + ", a bone", times_faster(2.5), crowd_size * model.skeleton.size(), 201,
         3},
        [model, subject] { return std::make_unique<Animators>(model.skeleton, *model.find_clip(subject.clip)); });
    if (subject.name == "Fox") add_size("animators: one of the Fox", 6144, [model] { return animator_bytes(model); });
    if (subject.name == "Knight")
      add_size("animators: a key of the Knight's clips", 0, [model] { return key_bytes(model); });
  }
}

const Section skeletons_section{45, add_skeletons};

}  // namespace
}  // namespace cotween::bench

#endif

#include <cmath>
#include <cstring>
#include <random>
#include <vector>

#include "contest.hpp"
#include "cotween/cotween.hpp"
#include "cotween/skeleton.hpp"

namespace cotween::bench {
namespace {

constexpr std::size_t value_count = 100'000;
constexpr float smooth_dt = 1.0f / 60;

std::vector<float> random_floats(std::size_t count, float low, float high, unsigned seed) {
  std::mt19937 random{seed};
  std::vector<float> numbers(count);
  for (float& number : numbers) number = std::uniform_real_distribution<float>{low, high}(random);
  return numbers;
}

/// The targets change every 8 frames, so the values never come to rest.
class Smoothing : public Contest {
 public:
  explicit Smoothing(std::size_t count = value_count)
      : ours_(count),
        theirs_(count),
        targets_{random_floats(count, -100, 100, 1), random_floats(count, -100, 100, 2)} {}

  std::string check() override { return compare(ours_, theirs_, 0.01f); }

 protected:
  const std::vector<float>& our_targets() { return targets_[our_frames_++ / 8 % 2]; }
  const std::vector<float>& their_targets() { return targets_[their_frames_++ / 8 % 2]; }

  std::vector<float> ours_;
  std::vector<float> theirs_;
  std::array<std::vector<float>, 2> targets_;
  std::size_t our_frames_ = 0;
  std::size_t their_frames_ = 0;
};

class OneSpeed : public Smoothing {
 public:
  using Smoothing::Smoothing;

  void ours() override { smooth_each(ours_, our_targets(), 5, smooth_dt); }
  void theirs() override { std::memcpy(theirs_.data(), their_targets().data(), theirs_.size() * sizeof(float)); }
  std::string check() override {
    std::fill(theirs_.begin(), theirs_.end(), 0.0f);
    const float blend = 1 - std::exp(-5 * smooth_dt);
    for (their_frames_ = 0; their_frames_ < our_frames_;) {
      const std::vector<float>& targets = their_targets();
      for (std::size_t i = 0; i < theirs_.size(); ++i) theirs_[i] += (targets[i] - theirs_[i]) * blend;
    }
    return Smoothing::check();
  }
};

class SpeedEach : public Smoothing {
 public:
  using Smoothing::Smoothing;

  void ours() override { smooth_each(ours_, our_targets(), speeds_, smooth_dt); }
  void theirs() override {
    const std::vector<float>& targets = their_targets();
    for (std::size_t i = 0; i < theirs_.size(); ++i) {
      theirs_[i] += (targets[i] - theirs_[i]) * (1 - std::exp(-speeds_[i] * smooth_dt));
    }
  }

 private:
  std::vector<float> speeds_ = random_floats(ours_.size(), 1, 20, 3);
};

class Springs : public Smoothing {
 protected:
  std::vector<float> our_velocities_ = std::vector<float>(value_count);
  std::vector<float> their_velocities_ = our_velocities_;
};

class CriticalSprings : public Springs {
 public:
  CriticalSprings() {
    for (const float time : random_floats(value_count, 0.1f, 1, 4)) damps_.push_back({.smooth_time = time});
  }

  void ours() override { smooth_damp_each(ours_, our_targets(), our_velocities_, damps_, smooth_dt); }
  void theirs() override {
    const std::vector<float>& targets = their_targets();
    for (std::size_t i = 0; i < value_count; ++i) {
      const float omega = 2 / damps_[i].smooth_time;
      const float decay = std::exp(-omega * smooth_dt);
      const float gap = theirs_[i] - targets[i];
      const float growth = (their_velocities_[i] + omega * gap) * smooth_dt;
      theirs_[i] = targets[i] + (gap + growth) * decay;
      their_velocities_[i] = (their_velocities_[i] - omega * growth) * decay;
    }
  }

 private:
  std::vector<Damp> damps_;
};

class BouncySprings : public Springs {
 public:
  BouncySprings() {
    for (const float stiffness : random_floats(value_count, 100, 400, 5)) {
      springs_.push_back({.stiffness = stiffness, .damping = 10});
    }
  }

  void ours() override { spring_each(ours_, our_targets(), our_velocities_, springs_, smooth_dt); }
  void theirs() override {
    const std::vector<float>& targets = their_targets();
    for (std::size_t i = 0; i < value_count; ++i) {
      const float rate = springs_[i].damping / (2 * springs_[i].mass);
      const float square = springs_[i].stiffness / springs_[i].mass;
      const float omega = std::sqrt(square - rate * rate);
      const float decay = std::exp(-rate * smooth_dt);
      const float cosine = std::cos(omega * smooth_dt);
      const float sine = std::sin(omega * smooth_dt) / omega;
      const float gap = theirs_[i] - targets[i];
      const float velocity = their_velocities_[i];
      theirs_[i] = targets[i] + decay * (gap * cosine + (velocity + rate * gap) * sine);
      their_velocities_[i] = decay * (velocity * cosine - (rate * velocity + square * gap) * sine);
    }
  }

 private:
  std::vector<Spring> springs_;
};

class Blending : public Contest {
 public:
  static constexpr std::size_t bones = 64;
  static constexpr std::size_t repeats = 100;

  Blending() {
    const std::vector<float> n = random_floats(2 * bones * 10, -1, 1, 6);
    for (std::size_t i = 0; i < n.size(); i += 10) {
      const Bone3D bone{{n[i], n[i + 1], n[i + 2]},
                        normalized(Quat{n[i + 3], n[i + 4], n[i + 5], n[i + 6]}),
                        {n[i + 7], n[i + 8], n[i + 9]}};
      poses_[i / 10 % 2].push_back(bone);
      arrays_[i / 10 % 2].push_back(bone);
    }
  }

  void ours() override {
    for (std::size_t i = 0; i < repeats; ++i) blend_poses(poses_[0], poses_[1], weight_of(i), ours_);
  }
  void theirs() override {
    for (std::size_t i = 0; i < repeats; ++i) blend_arrays(weight_of(i));
  }
  std::string check() override {
    const std::vector<Bone3D> ours(ours_.begin(), ours_.end());
    return compare({&ours[0].translation.x, bones * 10}, {&theirs_[0].translation.x, bones * 10}, 1e-5f);
  }

 private:
  static float weight_of(std::size_t repeat) { return static_cast<float>(repeat + 1) / (repeats + 2); }

  [[gnu::noinline]] void blend_arrays(float t) {
    for (std::size_t i = 0; i < bones; ++i) {
      const Bone3D& a = arrays_[0][i];
      const Bone3D& b = arrays_[1][i];
      const float u = dot(a.rotation, b.rotation) < 0 ? -t : t;
      const Quat q{a.rotation.x * (1 - t) + b.rotation.x * u, a.rotation.y * (1 - t) + b.rotation.y * u,
                   a.rotation.z * (1 - t) + b.rotation.z * u, a.rotation.w * (1 - t) + b.rotation.w * u};
      const float scale = 1 / std::sqrt(dot(q, q));
      theirs_[i] = {a.translation + (b.translation - a.translation) * t,
                    {q.x * scale, q.y * scale, q.z * scale, q.w * scale},
                    a.scale + (b.scale - a.scale) * t};
    }
  }

  std::array<Pose, 2> poses_;
  std::array<std::vector<Bone3D>, 2> arrays_;
  Pose ours_ = Pose(bones);
  std::vector<Bone3D> theirs_ = std::vector<Bone3D>(bones);
};

void add_maths() {
  add_contest({"smooth: 100,000 at one speed / memcpy", times_as_long(1.5), value_count, 31, 15},
              [] { return std::make_unique<OneSpeed>(); });
  for (const std::size_t count : {1'000U, 100'000U, 1'000'000U}) {
    add_contest({"smooth: " + grouped(count) + " at a speed each", times_faster(count == value_count ? 4 : 0), count},
                [=] { return std::make_unique<SpeedEach>(count); });
  }
  add_contest({"smooth: 100,000 critical springs", times_faster(4), value_count},
              [] { return std::make_unique<CriticalSprings>(); });
  add_contest({"smooth: 100,000 bouncy springs", times_faster(4), value_count},
              [] { return std::make_unique<BouncySprings>(); });
  add_contest({"poses: blend 64 bones", times_faster(4), Blending::bones * Blending::repeats},
              [] { return std::make_unique<Blending>(); });
}

const Section maths_section{40, add_maths};

}  // namespace
}  // namespace cotween::bench

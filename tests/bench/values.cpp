// Springs as jobs, values that move, and additive layers.

#include <algorithm>
#include <random>

#include "contest.hpp"
#include "cotween/springs.hpp"
#include "plain_tweens.hpp"

namespace cotween::bench {
namespace {

constexpr std::size_t job_count = 10'000;
constexpr float value_dt = 1.0f / 60;

/// They are lightly damped, so that none comes to rest.
class SpringJobs : public Contest {
 public:
  SpringJobs() {
    std::mt19937 random{1};
    for (std::size_t i = 0; i < job_count; ++i) {
      springs_[i] = {static_cast<float>(50 + random() % 200), 0.1f + static_cast<float>(random() % 100) / 1000};
      scope_.start(spring_to(ours_[i], goal, springs_[i]));
    }
  }

  void ours() override { scheduler_.tick(value_dt); }
  void theirs() override {
    for (std::size_t i = 0; i < job_count; ++i)
      theirs_[i] = spring(theirs_[i], goal, velocities_[i], springs_[i], value_dt);
  }
  std::string check() override {
    return scheduler_.live() == job_count ? compare(ours_, theirs_, 0.1f) : "some springs ended";
  }

 private:
  static constexpr float goal = 100;

  std::vector<Spring> springs_ = std::vector<Spring>(job_count);
  std::vector<float> ours_ = std::vector<float>(job_count);
  std::vector<float> theirs_ = ours_;
  std::vector<float> velocities_ = ours_;
  Scheduler scheduler_;
  Scope scope_{scheduler_};
};

std::vector<PlainTween<float>> plain_yoyos(std::vector<float>& values) {
  std::mt19937 random{1};
  std::vector<PlainTween<float>> yoyos;
  yoyos.reserve(values.size());
  for (float& value : values) {
    yoyos.push_back({&value, 0, static_cast<float>(1 + random() % 100), 0,
                     0.5f + static_cast<float>(random() % 1500) / 1000, mixed_eases[random() % mixed_eases.size()]});
  }
  return yoyos;
}

TweenOptions yoyo_like(const PlainTween<float>& plain) {
  return {.ease = plain.ease, .cycles = endless, .repeat = Repeat::yoyo};
}

class OnAnimated : public Contest {
 public:
  OnAnimated() {
    const std::vector<PlainTween<float>> yoyos = plain_yoyos(theirs_);
    for (std::size_t i = 0; i < job_count; ++i) {
      our_scheduler_.start(tween(ours_[i], yoyos[i].to, yoyos[i].duration, yoyo_like(yoyos[i])));
      their_scheduler_.start(tween(theirs_[i], yoyos[i].to, yoyos[i].duration, yoyo_like(yoyos[i])));
    }
  }

  void ours() override { our_scheduler_.tick(value_dt); }
  void theirs() override { their_scheduler_.tick(value_dt); }
  std::string check() override { return compare(std::vector<float>(ours_.begin(), ours_.end()), theirs_, 0); }

 private:
  std::vector<Animated<float>> ours_ = std::vector<Animated<float>>(job_count);
  std::vector<float> theirs_ = std::vector<float>(job_count);
  Scheduler our_scheduler_;
  Scheduler their_scheduler_;
};

/// Each side moves its values to a second array, in a random order as an ECS would, and the arrays then change places.
class IdleMoves : public Contest {
 public:
  IdleMoves() {
    for (std::size_t i = 0; i < job_count; ++i) {
      ours_[0][i] = theirs_[0][i].value = static_cast<float>(i);
      places_[i] = i;
    }
    std::ranges::shuffle(places_, std::mt19937{1});
  }

  void ours() override { move_all(ours_); }
  void theirs() override { move_all(theirs_); }
  std::string check() override {
    const bool same = std::ranges::equal(ours_[0], theirs_[0], {}, &Animated<float>::get, &TwoWords::value);
    return same ? "" : "the values differ";
  }

 private:
  struct TwoWords {
    float value = 0;
    void* pointer = nullptr;
  };
  template <class T>
  using Arrays = std::array<std::vector<T>, 2>;

  template <class T>
  void move_all(Arrays<T>& arrays) {
    for (std::size_t i = 0; i < job_count; ++i) arrays[1][places_[i]] = std::move(arrays[0][i]);
    arrays[0].swap(arrays[1]);
  }

  std::vector<std::size_t> places_ = std::vector<std::size_t>(job_count);
  Arrays<Animated<float>> ours_{std::vector<Animated<float>>(job_count), std::vector<Animated<float>>(job_count)};
  Arrays<TwoWords> theirs_{std::vector<TwoWords>(job_count), std::vector<TwoWords>(job_count)};
};

class AdditiveYoyos : public Contest {
 public:
  AdditiveYoyos() {
    for (std::size_t i = 0; i < job_count; ++i) {
      scheduler_.start(tween_by(ours_[i], plain_[i].to, plain_[i].duration, yoyo_like(plain_[i])).additive());
    }
  }

  void ours() override { scheduler_.tick(value_dt); }
  void theirs() override { step_yoyos(plain_, value_dt); }
  std::string check() override { return compare(ours_, theirs_, 0.5f); }

 private:
  std::vector<float> ours_ = std::vector<float>(job_count);
  std::vector<float> theirs_ = ours_;
  std::vector<PlainTween<float>> plain_ = plain_yoyos(theirs_);
  Scheduler scheduler_;
};

void add_values() {
  add_contest({"values: spring jobs", times_faster(15), job_count}, [] { return std::make_unique<SpringJobs>(); });
  add_contest({"values: tweens on Animated", times_as_long(1.2), job_count},
              [] { return std::make_unique<OnAnimated>(); });
  add_contest({"values: moving an idle Animated", times_as_long(2), job_count},
              [] { return std::make_unique<IdleMoves>(); });
  add_contest({"values: additive yoyos", times_faster(1), job_count}, [] { return std::make_unique<AdditiveYoyos>(); });
}

const Section values_section{25, add_values};

}  // namespace
}  // namespace cotween::bench

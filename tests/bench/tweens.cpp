#include <algorithm>
#include <numeric>
#include <random>
#include <thread>

#include "contest.hpp"
#include "cotween/cotween.hpp"
#include "plain_tweens.hpp"

namespace cotween::bench {
namespace {

/// A power of two, so that the baseline's float clocks are exact.
constexpr float tween_dt = 1.0f / 1024;

enum class Layout { packed, scattered, aged };

/// Tweens in mid-flight, at progresses from 10% to 80%.
template <class T>
class Tweens : public Contest {
 public:
  explicit Tweens(std::size_t count, Layout layout = Layout::packed) : places_(count) {
    std::iota(places_.begin(), places_.end(), 0);
    if (layout == Layout::scattered) {
      std::shuffle(places_.begin(), places_.end(), random_);
      for (std::size_t& place : places_) place *= 256 / sizeof(T);
    }
    ours_.resize(*std::max_element(places_.begin(), places_.end()) + 1);
    theirs_ = ours_;
    plain_.resize(count);
    for (std::size_t i = 0; i < count; ++i) start(i);
    for (std::size_t i = 0; layout == Layout::aged && i < 10 * count; ++i) start(random_() % count);
    scheduler_.tick(100);
    step_plain(plain_, 100);
  }

  void ours() override { scheduler_.tick(tween_dt); }
  void theirs() override { step_plain(plain_, tween_dt); }
  std::string check() override {
    const auto floats = [](const std::vector<T>& values) {
      return std::span{reinterpret_cast<const float*>(values.data()), values.size() * sizeof(T) / sizeof(float)};
    };
    // The textbook expo and elastic miss their ends by a thousandth of the way.
    return scheduler_.live() == plain_.size() ? compare(floats(ours_), floats(theirs_), 0.11f) : "some tweens ended";
  }

 private:
  void start(std::size_t i) {
    const Ease curve = mixed_eases[random_() % mixed_eases.size()];
    const auto duration = static_cast<float>(128 + random_() % 896);
    detail::Components<T> goal{};
    for (float& number : goal) number = static_cast<float>(random_() % 100);
    const T to = ValueTraits<T>::from_components(goal);
    scheduler_.start(tween(ours_[places_[i]], to, duration, {.ease = curve}));
    plain_[i] = {&theirs_[places_[i]], T{}, to, 0, duration, curve};
  }

  std::mt19937 random_{1};
  std::vector<std::size_t> places_;
  std::vector<T> ours_;
  std::vector<T> theirs_;
  std::vector<PlainTween<T>> plain_;
  Scheduler scheduler_;
};

/// The frame in which all tweens end, against starting them.
class Ending : public Contest {
 public:
  explicit Ending(std::size_t count) : values_(count) {}

  void prepare_ours() override {
    if (scheduler_.live() == 0) theirs();
  }
  void prepare_theirs() override { ours(); }
  void ours() override { scheduler_.tick(1); }
  void theirs() override {
    goal_ += 1;
    for (std::size_t i = 0; i < values_.size(); ++i) {
      scheduler_.start(tween(values_[i], goal_, 1, {.ease = mixed_eases[i * 2654435761U >> 16U & 7U]}));
    }
  }
  std::string check() override {
    ours();
    return compare(values_, std::vector<float>(values_.size(), goal_), 0);
  }

 private:
  std::vector<float> values_;
  float goal_ = 0;
  Scheduler scheduler_;
};

/// Starting a tween on each value while another is running there, against starting one where none is.
class Replacing : public Contest {
 public:
  static constexpr std::size_t count = 10'000;

  explicit Replacing(TweenOptions options) : options_(options) { ours(); }

  void prepare_ours() override { busy_.tick(0.1); }
  void prepare_theirs() override { idle_.stop_all(); }
  void ours() override { start(busy_, ours_); }
  void theirs() override { start(idle_, theirs_); }
  std::string check() override { return busy_.live() == count ? "" : "some tweens were not replaced"; }

 private:
  void start(Scheduler& scheduler, std::vector<float>& values) {
    for (float& value : values) scheduler.start(tween(value, value > 0.5f ? 0.0f : 1.0f, 1, options_));
  }

  TweenOptions options_;
  std::vector<float> ours_ = std::vector<float>(count);
  std::vector<float> theirs_ = ours_;
  Scheduler busy_;
  Scheduler idle_;
};

/// The same work on two threads at once, against on one after the other.
class TwoThreads : public Contest {
 public:
  static constexpr std::size_t count = 10'000;
  static constexpr int frames = 300;

  explicit TwoThreads(void (*play)(std::vector<float>&)) : play_(play) {}

  void ours() override {
    const std::jthread first{play_, std::ref(sides_[0])};
    const std::jthread second{play_, std::ref(sides_[1])};
  }
  void theirs() override {
    for (std::vector<float>& side : sides_) std::jthread{play_, std::ref(side)}.join();
  }
  std::string check() override { return compare(sides_[0], sides_[1], 0); }

 private:
  void (*play_)(std::vector<float>&);
  std::array<std::vector<float>, 2> sides_{std::vector<float>(count), std::vector<float>(count)};
};

Task<> shuttle(float* value) {
  for (;;) {
    co_await tween(*value, 1.0f, 0.1, {.ease = Ease::out_cubic});
    co_await tween(*value, 0.0f, 0.2);
  }
}

void play_scheduler(std::vector<float>& values) {
  Scheduler scheduler;
  for (float& value : values) scheduler.start(shuttle(&value));
  for (int frame = 0; frame < TwoThreads::frames; ++frame) scheduler.tick(1.0 / 60);
}

/// It shares nothing, so it shows how well the machine itself scales.
void play_plain(std::vector<float>& values) {
  std::vector<PlainTween<float>> tweens;
  tweens.reserve(values.size());
  for (float& value : values) tweens.push_back({&value, 0, 1, 0, 100, Ease::out_elastic});
  for (int frame = 0; frame < TwoThreads::frames; ++frame) step_plain(tweens, 1.0f / 60);
}

double bytes_of_a_tween() {
  std::vector<float> values(100'000);
  const std::size_t before = heap_bytes();
  Scheduler scheduler;
  for (std::size_t i = 0; i < values.size(); ++i) {
    scheduler.start(tween(values[i], 1.0f, 10, {.ease = mixed_eases[i % mixed_eases.size()]}));
  }
  scheduler.tick(1);
  return static_cast<double>(heap_bytes() - before) / static_cast<double>(values.size());
}

void add_tweens() {
  for (const std::size_t count : {1'000U, 10'000U, 100'000U, 1'000'000U}) {
    add_contest({"tweens: " + grouped(count) + " floats", times_faster(count == 100'000 ? 10 : 0), count},
                [=] { return std::make_unique<Tweens<float>>(count); });
  }
  constexpr std::size_t many = 100'000;
  add_contest({"tweens: 100,000 Vec3", times_faster(6), many}, [=] { return std::make_unique<Tweens<Vec3>>(many); });
  add_contest({"tweens: 100,000 floats, scattered", times_faster(), many},
              [=] { return std::make_unique<Tweens<float>>(many, Layout::scattered); });
  add_contest({"tweens: 100,000 floats, aged by churn", times_faster(), many},
              [=] { return std::make_unique<Tweens<float>>(many, Layout::aged); });
  for (const std::size_t count : {1'000U, 100'000U, 1'000'000U}) {
    add_contest({"tweens: " + grouped(count) + " end at once / start", times_as_long(), count, 5},
                [=] { return std::make_unique<Ending>(count); });
  }
  add_contest({"tweens: 10,000 replace others / start", times_as_long(), Replacing::count, 5},
              [] { return std::make_unique<Replacing>(TweenOptions{.ease = Ease::out_cubic}); });
  add_contest({"tweens: the same, keeping velocity / start", times_as_long(), Replacing::count, 5},
              [] { return std::make_unique<Replacing>(TweenOptions{.ease = Ease::out_cubic, .keep_velocity = true}); });
  constexpr std::size_t steps = 2 * TwoThreads::count * TwoThreads::frames;
  add_contest({"threads: two schedulers at once / in turn", times_faster(), steps, 9},
              [] { return std::make_unique<TwoThreads>(play_scheduler); });
  add_contest({"threads: two plain arrays at once / in turn", times_faster(), steps, 9},
              [] { return std::make_unique<TwoThreads>(play_plain); });
  add_size("memory: a float tween", 128, bytes_of_a_tween);
}

const Section tweens_section{10, add_tweens};

}  // namespace
}  // namespace cotween::bench

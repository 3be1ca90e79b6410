// Seeded chains of restarts and retargets, for every curve and type.

#include <algorithm>
#include <cmath>
#include <random>

#include "support/world.hpp"

namespace cotween {
namespace {

std::vector<Easing> chain_curves() {
  std::vector<Easing> curves(all_eases.begin(), all_eases.end());
  curves.insert(curves.end(), {CubicBezier{0.25f, 0.1f, 0.25f, 1}, CubicBezier{0, 1, 0, 1}, CubicBezier{1, 0, 0, 1},
                               CubicBezier{0.34f, 1.56f, 0.64f, 1}, [](float t) { return t * t; }});
  return curves;
}

bool turns_back(const Easing& curve) {
  if (const auto bezier = curve.bezier()) return bezier->y1 > 1;
  return curve.built_in().value_or(Ease::in_back) >= Ease::in_back;
}

/// A type as the chain sees it: made from numbers from 0 to 1, of which `first` gives the first back.
template <class T>
struct Subject {
  T (*make)(float, float);
  double (*first)(const T&);
  double rounding;  ///< In those units.
};

template <class T>
double size_of(const detail::Delta<T>& change) {
  double squares = 0;
  for (const auto number : change) squares += static_cast<double>(number) * static_cast<double>(number);
  return std::sqrt(squares);
}

template <class T>
class Chain {
 public:
  Chain(const Subject<T>& subject, Easing curve, unsigned seed) : subject_(subject), curve_(curve), random_(seed) {
    value_ = draw();
    unit_ = size_of<T>(detail::difference(subject.make(0, 0), subject.make(1, 0)));
    restart();
  }

  void play() {
    for (int link = 0; link < 8 && !::testing::Test::HasFailure(); ++link) {
      run_for(random_() % 4 == 0 ? 0 : 0.99 * number() * left_);
      const T before = value_;
      random_() % 2 == 0 || left_ < 0.01 ? restart() : move_goal();
      scheduler_.tick(0);
      EXPECT_LE(size_of<T>(detail::difference(before, value_)), std::max(subject_.rounding * 2, 1e-4) * unit_)
          << "it jumped";
    }
    run_for(left_ * 0.99);
    EXPECT_EQ(scheduler_.live(), 1U);
    scheduler_.tick(left_);
    EXPECT_EQ(scheduler_.live(), 0U);
    EXPECT_TRUE(value_ == goal_);
  }

 private:
  float number() { return static_cast<float>(random_() % 1000) / 1000; }
  T draw() {
    const float first = number();
    const T drawn = subject_.make(first, number());
    low_ = std::min(low_, subject_.first(drawn));
    high_ = std::max(high_, subject_.first(drawn));
    return drawn;
  }

  void restart() {
    const float slope = curve_.slope(tween_progress(scheduler_, value_).value_or(0));
    const auto before = detail::to_delta<T>(tween_velocity(scheduler_, value_));
    const auto gap = detail::difference(value_, goal_);
    bool has_room = true;
    for (std::size_t i = 0; i < gap.size(); ++i)
      has_room = has_room && (before[i] == 0 || std::abs(gap[i]) > 1e-4 * unit_);
    const bool may_be_clamped = curve_.built_in() >= Ease::in_bounce && is_bent_;
    is_bent_ = false;
    is_coasting_ = scheduler_.live() > 0;
    if (!is_coasting_ || random_() % 4 != 0) goal_ = draw();
    left_ = 0.05 + number() * number() * 3;
    scheduler_.start(tween(value_, goal_, left_, {.ease = curve_, .keep_velocity = true}));
    between_.reset();
    // A steep curve counts for less, and one that has all but arrived has no room to coast in.
    if (!has_room || std::abs(slope) > 8 || curve_.slope(0) > 8 || may_be_clamped || size_of<T>(before) < 0.05 * unit_)
      return;
    const auto change =
        detail::added(detail::to_delta<T>(tween_velocity(scheduler_, value_)), detail::scaled(before, -1));
    EXPECT_LE(size_of<T>(change), 0.01 * size_of<T>(before)) << "it kinked";
  }

  void move_goal() {
    ASSERT_TRUE(retarget(scheduler_, value_, goal_ = draw()));
    is_bent_ = true;
    has_strayed_ = has_strayed_ || !is_coasting_;
    if (!is_coasting_) between_ = subject_.first(value_);
  }

  void run_for(double seconds) {
    for (int step = 0; step < 6; ++step) {
      scheduler_.tick(seconds / 6);
      const double here = subject_.first(value_);
      ASSERT_LT(std::abs(here), 8) << "it was flung";
      // A change that is spread evenly may take a bounce anywhere, unless it is coasting.
      const bool bounces = curve_.built_in() >= Ease::in_bounce && !detail::Curved<T>;
      if (turns_back(curve_) && (!bounces || has_strayed_)) continue;
      ASSERT_GE(here, low_ - subject_.rounding);
      ASSERT_LE(here, high_ + subject_.rounding);
      const double goal = subject_.first(goal_);
      if (between_) {
        ASSERT_NEAR(here, std::clamp(here, std::min(*between_, goal), std::max(*between_, goal)), subject_.rounding);
      }
    }
    left_ -= seconds;
  }

  Subject<T> subject_;
  Easing curve_;
  std::mt19937 random_;
  double low_ = 1;
  double high_ = 0;
  double unit_ = 1;
  double left_ = 0;
  bool is_coasting_ = false;
  bool is_bent_ = false;
  bool has_strayed_ = false;
  std::optional<double> between_;  ///< Where it was last retargeted, if it had kept no velocity.
  T value_{};
  T goal_{};
  Scheduler scheduler_;
};

template <class T>
void check_chains(const Subject<T>& subject) {
  const std::vector<Easing> curves = chain_curves();
  const char* const more = std::getenv("COTWEEN_CHAINS");
  const std::size_t count = curves.size() * (more ? std::stoul(more) : 4);
  for (unsigned seed = 0; seed < count && !::testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed) + ", curve " + std::to_string(seed % curves.size()));
    Chain<T>{subject, curves[seed % curves.size()], seed}.play();
  }
}

TEST(Chains, OfFloats) {
  check_chains<float>({[](float a, float) { return a; }, [](const float& x) { return double{x}; }, 2e-7});
}

TEST(Chains, OfDoubles) {
  check_chains<double>({[](float a, float) { return double{a}; }, [](const double& x) { return x; }, 1e-7});
}

TEST(Chains, OfIntegers) {
  check_chains<int>(
      {[](float a, float) { return static_cast<int>(a * 1e5f); }, [](const int& x) { return x / 1e5; }, 1e-5});
}

TEST(Chains, OfVectorsAndColours) {
  check_chains<Vec2>({[](float a, float b) { return Vec2{b, a}; }, [](const Vec2& v) { return double{v.y}; }, 2e-7});
  check_chains<Color>(
      {[](float a, float b) { return Color{b, 1, 0, a}; }, [](const Color& c) { return double{c.a}; }, 2e-7});
}

TEST(Chains, OfAngles) {
  check_chains<Angle>(
      {[](float a, float) { return Angle{a / 4}; }, [](const Angle& x) { return 4.0 * x.radians; }, 1e-3});
}

TEST(Chains, OfRotationsAboutOneAxis) {
  check_chains<Quat>({[](float a, float) { return Quat::from_axis_angle({0, 3, 4}, a); },
                      [](const Quat& q) { return rotation_vector(q).z / 0.8; }, 1e-3});
}

TEST(Chains, OfRotationsAboutAnyAxis) {
  check_chains<Quat>({[](float a, float b) { return Quat::from_rotation_vector({a, 2 * b - 1, a * b}); },
                      [](const Quat&) { return 0.5; }, 1e-4});
}

}  // namespace
}  // namespace cotween

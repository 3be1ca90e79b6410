#include <random>

#include "contest.hpp"
#include "cotween/unity/dotween.hpp"
#include "plain_tweens.hpp"

namespace cotween::bench {
namespace {

/// A power of two, so that both sides' float clocks are exact.
constexpr float move_dt = 1.0f / 1024;

enum class Moves { mixed_eases, one_ease, under_a_parent };

/// A whole `PlayerLoop` frame of `DOMove`s in mid-flight, against the plain loop over three floats.
class DoMoves : public Contest {
 public:
  DoMoves(std::size_t count, Moves kind) : theirs_(count) {
    std::mt19937 random{1};
    const auto coordinate = [&] { return static_cast<float>(random() % 100); };
    const unity::Transform parent = unity::GameObject::Create(loop_).transform();
    for (Vec3& value : theirs_) {
      const Ease curve = kind == Moves::mixed_eases ? mixed_eases[random() % mixed_eases.size()] : Ease::out_cubic;
      const auto duration = static_cast<float>(128 + random() % 896);
      const Vec3 goal{coordinate(), coordinate(), coordinate()};
      const unity::Transform mover = ours_.emplace_back(unity::GameObject::Create(loop_).transform());
      if (kind == Moves::under_a_parent) mover.SetParent(parent);
      mover.DOMove(goal, duration).SetEase(curve);
      plain_.push_back({&value, {}, goal, 0, duration, curve});
    }
    loop_.scheduler().set_max_dt(100);
    loop_.frame(100);
    step_plain(plain_, 100);
  }

  void ours() override { loop_.frame(move_dt); }
  void theirs() override { step_plain(plain_, move_dt); }

  std::string check() override {
    if (plain_.size() != ours_.size()) return "some tweens ended";
    std::vector<float> got;
    std::vector<float> wanted;
    for (std::size_t i = 0; i < ours_.size(); ++i) {
      if (plain_[i].ease == Ease::out_elastic) continue;  // DOTween's swings wider than the textbook's.
      got.insert(got.end(), {ours_[i].position().x, ours_[i].position().y, ours_[i].position().z});
      wanted.insert(wanted.end(), {theirs_[i].x, theirs_[i].y, theirs_[i].z});
    }
    return compare(got, wanted, 0.11f);  // The textbook expo misses its ends by a thousandth of the way.
  }

 private:
  unity::PlayerLoop loop_;
  std::vector<unity::Transform> ours_;
  std::vector<Vec3> theirs_;
  std::vector<PlainTween<Vec3>> plain_;
};

void add_dotween() {
  constexpr std::size_t count = 10'000;
  add_contest({"DOTween: 10,000 DOMove", times_faster(1), count},
              [=] { return std::make_unique<DoMoves>(count, Moves::mixed_eases); });
  add_contest({"DOTween: 10,000 DOMove, one ease", times_faster(1), count},
              [=] { return std::make_unique<DoMoves>(count, Moves::one_ease); });
  add_contest({"DOTween: 10,000 DOMove, one ease, under a parent", times_as_long(), count},
              [=] { return std::make_unique<DoMoves>(count, Moves::under_a_parent); });
}

const Section dotween_section{60, add_dotween};

}  // namespace
}  // namespace cotween::bench

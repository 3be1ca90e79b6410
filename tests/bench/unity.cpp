#include <random>

#include "contest.hpp"
#include "cotween/unity/dotween.hpp"
#include "plain_tweens.hpp"

namespace cotween::bench {
namespace {

/// A power of two, so that both sides' float clocks are exact.
constexpr float move_dt = 1.0f / 1024;

enum class Moves { mixed_eases, one_ease, under_a_parent, watched };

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
      const unity::Tween move = mover.DOMove(goal, duration).SetEase(curve);
      if (kind == Moves::watched) move.OnUpdate([] {});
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

struct Domino : unity::MonoBehaviour {
  explicit Domino(Domino* next) : older(next) {}
  void OnDestroy() override { unity::Destroy(older); }
  Domino* older;
};

/// Gives how many are left, which should be none.
std::size_t topple_dominoes(std::size_t count) {
  unity::PlayerLoop loop;
  Domino* newest = nullptr;
  for (std::size_t i = 0; i < count; ++i) newest = &loop.add<Domino>(newest);
  unity::Destroy(newest);
  loop.frame(0);
  return loop.size();
}

/// Gives how many are not found, which should be none.
std::size_t ask_after_invocations(std::size_t count) {
  unity::PlayerLoop loop;
  auto& script = loop.add<Domino>(nullptr);
  std::vector<Handle> calls(count);
  for (Handle& call : calls) call = script.Invoke([] {}, 1);
  for (const Handle call : calls) count -= script.IsInvoking(call) ? 1 : 0;
  return count;
}

/// One run of 20,000 against four of 5,000, which take as long if the cost is linear.
class LoopGrowth : public Contest {
 public:
  explicit LoopGrowth(std::size_t (*run)(std::size_t)) : run_(run) {}

  void ours() override { left_ += run_(20'000); }
  void theirs() override {
    for (int i = 0; i < 4; ++i) left_ += run_(5'000);
  }
  std::string check() override { return left_ == 0 ? "" : "some were missed"; }

 private:
  std::size_t (*run_)(std::size_t);
  std::size_t left_ = 0;
};

void add_unity() {
  constexpr std::size_t count = 10'000;
  add_contest({"DOTween: 10,000 DOMove", times_faster(1), count},
              [=] { return std::make_unique<DoMoves>(count, Moves::mixed_eases); });
  add_contest({"DOTween: 10,000 DOMove, one ease", times_faster(1), count},
              [=] { return std::make_unique<DoMoves>(count, Moves::one_ease); });
  add_contest({"DOTween: 10,000 DOMove, one ease, under a parent", times_as_long(), count},
              [=] { return std::make_unique<DoMoves>(count, Moves::under_a_parent); });
  add_contest({"DOTween: 10,000 DOMove, one ease, with OnUpdate", times_as_long(), count, 11},
              [=] { return std::make_unique<DoMoves>(count, Moves::watched); });
  add_contest({"Unity: a chain of 20,000 Destroys / 4 of 5,000", times_as_long(), 20'000, 5, 1},
              [] { return std::make_unique<LoopGrowth>(topple_dominoes); });
  add_contest({"Unity: IsInvoking on 20,000 / 4 times 5,000", times_as_long(), 20'000, 5, 1},
              [] { return std::make_unique<LoopGrowth>(ask_after_invocations); });
}

const Section unity_section{60, add_unity};

}  // namespace
}  // namespace cotween::bench

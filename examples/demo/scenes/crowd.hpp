// A crowd in a vector, which grows and is erased from while its members move. Their values are `Animated`, so their
// animations move with them. A spring takes each to its place in the ranks, and the bob and the hits add to that.
#pragma once

#include <cotween/springs.hpp>

#include "scenes/common.hpp"

namespace demo {

// Logic

struct CrowdScene {
  struct Member {
    Animated<Vec2> position;
    Animated<float> life = 1;  ///< Falls to 0 as it dies.
    int health = 3;
  };

  static constexpr std::size_t rank_length = 8;
  static constexpr std::size_t most_members = 32;

  std::vector<Member> members;
  Random random{5};
  Scope scope;

  explicit CrowdScene(Scheduler& scheduler) : scope(scheduler) {
    while (members.size() < 2 * rank_length) recruit();
  }

  static Vec2 place(std::size_t index) {
    const std::size_t rank = index / rank_length;
    return {-56 + 16 * static_cast<float>(index % rank_length), 24 - 16 * static_cast<float>(rank)};
  }

  void press(Key key) {
    if (key == Key::enter && members.size() < most_members) recruit();
    if (key != Key::space) return;
    for (Member& member : members) {
      if (member.health > 0 && random.between(0, 1) < 0.4f) hit(member);
    }
  }

  void update(float /*dt*/) {
    if (std::erase_if(members, [](const Member& member) { return member.life.get() == 0; }) == 0) return;
    for (std::size_t i = 0; i < members.size(); ++i) fall_in(i);
  }

  void recruit() {
    Member& member = members.emplace_back(Member{.position = Vec2{70, -34}});
    const TweenOptions bob{.ease = Ease::in_out_sine, .cycles = endless, .repeat = Repeat::yoyo};
    scope.start(tween_by(member.position, {0, 4}, random.between(0.4f, 0.7f), bob).additive());
    fall_in(members.size() - 1);
  }

  void fall_in(std::size_t index) {
    scope.start(spring_to(members[index].position, place(index), Spring::from_duration(0.7f, 0.2f)));
  }

  void hit(Member& member) {
    scope.start(punch(member.position, {6, 0}, 0.4).additive());
    if (--member.health == 0) scope.start(die(member.life));
  }

  /// A plain reference would dangle during the delay.
  static Task<> die(AnimatedRef<float> life) {
    co_await delay(0.2);
    co_await tween(life, 0.0f, 0.5);
  }
};

// Drawing

inline void draw(const CrowdScene& scene, Canvas canvas) {
  const Canvas inside = canvas.panel(std::to_string(scene.members.size()) + " in the vector");
  const Viewport view = Viewport::fitted(inside, {-75, 75}, {-38, 38});
  for (const auto& member : scene.members) {
    const Color color = lerp(ink::red, ink::green, static_cast<float>(member.health) / 3);
    view.label(member.position, member.health > 0 ? '(' + fixed(member.health) + ')' : "x_x",
               lerp(ink::faint, color, member.life.get()));
  }
}

}  // namespace demo

#pragma once

#include <concepts>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "skeleton/blend_node.hpp"

namespace cotween::detail {

/// A blend tree and the parameters that steer it: which of its clips play, and how much.
template <BoneType Bone>
class SteeredTree {
 public:
  using Tree = BasicBlendTree<Bone>;

  /// Why `tree` cannot be played on `bone_count` bones. Empty if it can.
  [[nodiscard]] static std::string misfit(const Tree& tree, std::size_t bone_count);

  void set_tree(const Tree& tree) { tree_ = tree; }
  [[nodiscard]] const Tree& tree() const { return tree_; }

  void set_parameter(std::string_view name, float value);
  [[nodiscard]] float parameter(std::string_view name) const;

  /// In seconds.
  [[nodiscard]] double cycle() const { return cycle_of(tree_); }
  /// The clip with the most weight, the first if there is a tie. What is laid over a mask has its least weight.
  [[nodiscard]] const BasicClip<Bone>& heaviest_clip() const;
  /// Whether any clip that can be the heaviest has this marker.
  [[nodiscard]] bool has_marker(std::string_view name) const { return has_marker(tree_, name); }

  /// Calls `visit` with each stop of `node` that plays and its weight, in order. The weights add up to 1.
  /// A mask gives only its base.
  void for_each_share(const BlendNode<Bone>& node, const std::invocable<std::size_t, double> auto& visit) const {
    if (node.points.empty()) {
      const auto [below, weight] = place_in_row(node);
      visit(below, 1 - weight);
      if (weight > 0) visit(below + 1, weight);
      return;
    }
    const Vec2 place{parameter(node.parameters[0]), parameter(node.parameters[1])};
    double total = 0;
    for (std::size_t i = 0; i < node.points.size(); ++i) total += influence(node.points, i, place);
    for (std::size_t i = 0; i < node.points.size(); ++i) {
      if (const double share = influence(node.points, i, place); share > 0) visit(i, share / total);
    }
  }

 private:
  struct Parameter {
    std::string name;
    float value = 0;
  };
  struct RowPlace {
    std::size_t below;
    double weight;  // Of the next stop.
  };
  struct Heaviest {
    const BasicClip<Bone>* clip;
    double weight;
  };

  [[nodiscard]] static double influence(const std::vector<Vec2>& points, std::size_t index, Vec2 place);
  [[nodiscard]] static bool has_marker(const Tree& tree, std::string_view name);
  [[nodiscard]] RowPlace place_in_row(const BlendNode<Bone>& node) const;
  [[nodiscard]] double cycle_of(const Tree& tree) const;
  [[nodiscard]] Heaviest heaviest_in(const Tree& tree) const;

  Tree tree_;
  std::vector<Parameter> parameters_;
};

}  // namespace cotween::detail

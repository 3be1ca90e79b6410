// Editing the tree starts no animation. On every frame each node smooths towards its place under where its parent is
// now, so any change, at any moment, ripples down by itself.
#pragma once

#include "scenes/common.hpp"

namespace demo {

// Logic

struct TreeScene {
  struct Node {
    char name = 'A';
    char parent = 0;  ///< 0 for the root.
    Vec2 position{};
  };

  std::vector<Node> nodes{{'A'}, {'B', 'A'}, {'C', 'A'}, {'D', 'B'}, {'E', 'B'}, {'F', 'C'}};  // The root is first.
  char selected = 'A';
  Vec2 view_size{3, 2};
  Random random{7};

  void press(Key key) {
    if (key == Key::left || key == Key::right) select_next(key == Key::right ? 1 : nodes.size() - 1);
    if (key == Key::a) add_child();
    if (key == Key::x && selected != 'A') remove();
    if (key == Key::m && selected != 'A') move();
  }

  void update(float dt) {
    const int depth = lay_out_children('A', dt);
    view_size = smooth(view_size, {width('A'), static_cast<float>(depth)}, 6, dt);
  }

  /// Moves everything below `name`, and gives the number of levels there.
  int lay_out_children(char name, float dt) {
    int depth = 0;
    Vec2 edge = node(name).position + Vec2{-width(name) / 2, -1};
    for (Node& child : nodes) {
      if (child.parent != name) continue;
      child.position = smooth(child.position, edge + Vec2{width(child.name) / 2, 0}, 8, dt);
      edge.x += width(child.name);
      depth = std::max(depth, 1 + lay_out_children(child.name, dt));
    }
    return depth;
  }

  /// A leaf is 1 wide, and any other node as wide as its children together.
  float width(char name) const {
    float sum = 0;
    for (const Node& child : nodes) sum += child.parent == name ? width(child.name) : 0;
    return std::max(sum, 1.0f);
  }

  const Node& node(char name) const { return *std::ranges::find(nodes, name, &Node::name); }
  std::size_t index(char name) const { return static_cast<std::size_t>(&node(name) - nodes.data()); }
  bool is_under(char name, char top) const { return name == top || (name != 'A' && is_under(node(name).parent, top)); }

  void select_next(std::size_t by) { selected = nodes[(index(selected) + by) % nodes.size()].name; }

  void add_child() {
    char name = 'A';
    while (std::ranges::count(nodes, name, &Node::name) > 0) ++name;
    if (name <= 'Z') nodes.push_back({name, selected, node(selected).position});
  }

  /// The node's parent adopts its children.
  void remove() {
    const Node gone = node(selected);
    std::erase_if(nodes, [&](const Node& other) { return other.name == gone.name; });
    for (Node& other : nodes) other.parent = other.parent == gone.name ? gone.parent : other.parent;
    selected = gone.parent;
  }

  /// Gives the node a new parent, from outside its own subtree.
  void move() {
    std::string choices;
    for (const Node& other : nodes) {
      if (!is_under(other.name, selected) && other.name != node(selected).parent) choices += other.name;
    }
    if (!choices.empty()) nodes[index(selected)].parent = choices[random.below(choices.size())];
  }
};

// Drawing

inline void draw(const TreeScene& scene, Canvas canvas) {
  const float half_width = std::max(scene.view_size.x, 5.0f) / 2;
  const float depth = std::max(scene.view_size.y, 2.0f);
  const Viewport view{canvas, {-half_width, half_width}, {-depth * 1.1f, depth * 0.1f}};
  for (const auto& node : scene.nodes) {
    const Color color =
        node.name != scene.selected && scene.is_under(node.name, scene.selected) ? ink::blue : ink::faint;
    if (node.parent != 0) view.line(node.position, scene.node(node.parent).position, {color});
  }
  for (const auto& node : scene.nodes) {
    const bool chosen = node.name == scene.selected;
    view.label(node.position, std::string{chosen ? '[' : '(', node.name, chosen ? ']' : ')'},
               chosen ? ink::yellow : ink::cyan, chosen ? Emphasis::reverse : Emphasis::bold);
  }
}

}  // namespace demo

#include "rigs.hpp"
#include "support/allocation_counter.hpp"

namespace cotween::test {
namespace {

template <class Bone>
struct Allocation : ::testing::Test {};
TYPED_TEST_SUITE(Allocation, BothKinds);

TYPED_TEST(Allocation, NoneInUpdatesSwitchesOrControllers) {
  using Tree = BasicBlendTree<TypeParam>;
  const auto walk = clip_of<TypeParam>({{0, 0, 0}, {0.1, 1, 50}}, "a name too long for a short string");
  auto skeleton = chain<TypeParam>(40, 1);
  skeleton.add_clip(walk);
  const Tree over = *Tree::masked(walk, holding<TypeParam>(2, 90), skeleton.branch_mask(20));
  const Tree tree = *Tree::along("a parameter with a long name", {{0, walk}, {1, over}});
  const std::size_t at_first = allocation_count;
  BasicAnimator<TypeParam> animator{skeleton};
  animator.set_parameter("a parameter with a long name", 0);
  animator.play(tree);
  BasicPose<TypeParam> pose = animator.pose();
  std::vector<ModelBone<TypeParam>> model = animator.model_pose();
  BasicAimTracker<TypeParam> tracker;
  ASSERT_GT(allocation_count, at_first);

  const std::size_t before = allocation_count;
  for (int frame = 0; frame < 60; ++frame) {
    const PlayOptions options{.fade = 0.2, .mode = frame < 30 ? FadeMode::crossfade : FadeMode::inertial};
    frame % 20 < 10 ? animator.play(tree, options) : animator.play(walk.name(), options);
    animator.set_parameter("a parameter with a long name", 0.5f);
    animator.update(0.016);
    pose = animator.pose();
    aim_bone(pose, skeleton, {.bone = 3, .target = {1, 2}});
    tracker.update(pose, skeleton, {.bone = 4, .target = {1, 2}}, 0.1, 0.016);
    solve_two_bone_ik(pose, skeleton, {5, 6, 7, {1, 2}});
    skeleton.to_model_space(pose, model);
  }
  EXPECT_EQ(allocation_count, before);
}

}  // namespace
}  // namespace cotween::test

#include "rigs.hpp"
#include "support/allocation_counter.hpp"

namespace cotween::test {
namespace {

template <class Bone>
struct Allocation : ::testing::Test {};
TYPED_TEST_SUITE(Allocation, BothKinds);

TYPED_TEST(Allocation, NoneInUpdatesSwitchesOrControllers) {
  using Tree = BasicBlendTree<TypeParam>;
  const auto walk = clip_of<TypeParam>({{0, 0, 0}, {0.1, 1, 50}}, "a name too long for a short string")
                        .with_markers({{0.05, "another name that is too long for one"}});
  auto skeleton = chain<TypeParam>(400, 1);  // Too large for scratch poses on the stack.
  skeleton.set_morph_weights(3, std::vector<float>(600));
  skeleton.add_clip(walk);
  const Tree over = *Tree::masked(walk, holding<TypeParam>(2, 90), skeleton.branch_mask(20));
  const Tree tree = *Tree::along("a parameter with a long name", {{0, walk}, {1, over}});
  const std::size_t at_first = allocation_count;
  BasicAnimator<TypeParam> animator{skeleton};
  animator.set_parameter("a parameter with a long name", 0);
  animator.play(tree);
  animator.extract_root_motion({.bone = 0});
  animator.layer("lean").play(walk, {.loop = true});
  BasicPose<TypeParam> pose = animator.pose();
  std::vector<ModelBone<TypeParam>> model = animator.model_pose();
  BasicAimTracker<TypeParam> tracker;
  ASSERT_GT(allocation_count, at_first);

  std::size_t crossed = 0;
  const std::size_t before = allocation_count;
  for (int frame = 0; frame < 60; ++frame) {
    const PlayOptions options{.fade = 0.2, .mode = frame < 30 ? FadeMode::crossfade : FadeMode::inertial};
    frame % 20 < 10 ? animator.play(tree, options) : animator.play(walk.name(), options);
    animator.set_parameter("a parameter with a long name", 0.5f);
    animator.update(0.016);
    animator.set_speed(frame % 2 == 0 ? 2 : -1);
    if (frame % 7 == 0) animator.seek(0.03);
    crossed += animator.markers().size();
    pose = animator.pose();
    aim_bone(pose, skeleton, {.bone = 3, .target = {1, 2}});
    tracker.update(pose, skeleton, {.bone = 4, .target = {1, 2}}, 0.1, 0.016);
    solve_two_bone_ik(pose, skeleton, {5, 6, 7, {1, 2}});
    skeleton.to_model_space(pose, model);
  }
  EXPECT_EQ(allocation_count, before);
  EXPECT_GT(crossed, 0U);
}

}  // namespace
}  // namespace cotween::test

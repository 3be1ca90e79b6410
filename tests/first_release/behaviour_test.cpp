// What programs written against release 1.0 rely on. Add to this file, and never change or remove a line.

#include <gmock/gmock.h>

#include <sstream>
#include <string>
#include <tuple>
#include <vector>

#ifdef HAS_SPDLOG
#include <spdlog/logger.h>
#include <spdlog/sinks/ostream_sink.h>
#endif

#include "own_names.hpp"

using OwnTypes = std::tuple<Animated, AnimatedRef, Camera, Component, Cue, Debug, DOTween, EventQueue, GameObject,
                            Gradient, Label, Marker, Matrix4x4, Node, Object, Random, Rect, SceneBehaviour, Sequence,
                            Skin, Space, Timeline, TimelinePlayer, Transform, Tweener, TypeId>;
static_assert(first_of + fling + follow + skip + spring_to + DOFade + DOColor == 28);

struct Size {
  float width = 0;
  double height = 0;
};
template <>
struct cotween::ValueTraits<Size> : Members<&Size::width, &Size::height> {};

namespace {

struct Release1 : testing::Test, Observer {
  Release1() { scheduler.set_observer(this); }
  ~Release1() override { EXPECT_THAT(complaints, testing::IsEmpty()); }

  void on_start(const JobLabel& job) override { log += std::string{job.name}; }
  void on_replace(const Replacement& replacement) override { cause = replacement.cause; }
  void on_diagnostic(const Diagnostic& diagnostic) override { complaints.push_back(diagnostic.call); }

  Task<> note(Handle job) {
    const Outcome outcome = co_await job;
    log += to_string(outcome);
  }

  std::string log;
  std::vector<std::string> complaints;
  std::optional<Replacement::Cause> cause;
  float x = 0;
  Scheduler scheduler;
};

Task<int> there_and_back(float* x) {
  co_await tween(*x, 100.0f, 1s);
  co_await delay(500ms);
  co_await tween_by(*x, -100.0f, 1.0f);
  co_return 7;
}

TEST_F(Release1, ASequenceCarriesItsLeftoverTime) {
  int result = 0;
  const Handle job = scheduler.start([&]() -> Task<> { result = co_await there_and_back(&x); }, "door");
  scheduler.tick(1.75);
  EXPECT_FLOAT_EQ(x, 75);
  EXPECT_EQ(scheduler.jobs().at(0).name, "door");
  scheduler.tick(0.75f);
  EXPECT_EQ(std::tuple(x, result, log, scheduler.running(job)), std::tuple(0.0f, 7, "door", false));
  EXPECT_EQ(std::tuple(scheduler.time(), scheduler.frame(), scheduler.live()), std::tuple(2.5, 2U, 0U));
}

TEST_F(Release1, OwnersStopAndReplaceTheirJobs) {
  Scope scope{scheduler};
  Slot slot{scope};
  scheduler.start(note(slot.restart(tween(x, 100.0f, 1))));
  scheduler.tick(0.25);
  slot.restart(tween(x, 0.0f, 1));
  scope.set_speed(2);
  scheduler.tick(0.25);
  scope.pause();
  scheduler.tick(0.25);
  EXPECT_FLOAT_EQ(x, 12.5f);
  EXPECT_EQ(std::tuple(log, cause), std::tuple("replaced", Replacement::Cause::slot));
  scope.stop_all();
  EXPECT_FALSE(slot.running());
}

TEST_F(Release1, CombinatorsEventsAndPhases) {
  Event<int> hit;
  std::vector<float> row(3);
  const auto rise = [](float& item) { return tween(item, 1.0f, 1); };
  const auto is_set = [&] { return x > 0; };
  scheduler.start([&]() -> Task<> {
    const Defer leave{[&] { log += "left"; }};
    const auto [damage, nothing] = co_await all(hit, delay(1));
    log += std::to_string(damage);
    log += std::to_string(co_await race(delay(9), stagger(row, 0.5, rise)));
    const auto in_time = co_await timeout(until(is_set), 1, TimeBase::real);
    log += in_time ? "set" : "late";
    co_await next(Phase::late);
    co_await next_frame();
  });
  scheduler.mailbox().post([&] { hit.emit(5); });
  for (int frame = 0; frame < 3; ++frame) scheduler.tick(0.5);
  scheduler.tick(0.25);
  EXPECT_THAT(row, testing::ElementsAre(0.75f, 0.25f, 0.0f));
  for (int frame = 0; frame < 12; ++frame) scheduler.tick(0.25);
  EXPECT_EQ(log, "51lateleft");
}

TEST_F(Release1, TweensTakeOptionsAndAnyType) {
  Transform own;
  Size size;
  int score = 0;
  double set = 0;
  Quat turn;
  Vec2 offset;
  const TweenOptions positional{Ease::in_quad, 0.25, 2, Repeat::yoyo, TimeBase::real, false};
  scheduler.start(tween(x, 16.0f, 1, positional));
  scheduler.start(tween(own.position, {2, 4, 6}, 1).from({0, 0, 2}));
  scheduler.start(tween(size, {2, 4}, 1, {.ease = [](float t) { return t * t; }}));
  scheduler.start(tween_at_speed(score, 100, 10));
  scheduler.start(tween_with([&](double value) { set = value; }, 2.0, 4.0, 1, {.cycles = endless}));
  scheduler.start(tween(turn, Quat::from_axis_angle({0, 1, 0}, 1), 1));
  scheduler.start(shake(offset.x, 1.0f, 0.5, {.frequency = 20, .seed = 1}));
  scheduler.start(punch(offset.y, 1.0f, 0.5, {.oscillations = 3}));
  scheduler.tick(0.5);
  EXPECT_EQ(std::tuple(x, size.height, score, set), std::tuple(1.0f, 1.0, 5, 3.0));
  EXPECT_EQ(std::tuple(own.position, offset), std::tuple(Vec3{1, 2, 4}, Vec2{}));
  EXPECT_NEAR(angle_between(turn, Quat{}), 0.5f, 1e-3f);
}

TEST_F(Release1, ARunningTweenCanBeSteered) {
  const Handle job = scheduler.start(tween(x, 100.0f, 1));
  scheduler.tick(0.5);
  EXPECT_FLOAT_EQ(tween_velocity(scheduler, x), 100);
  EXPECT_FLOAT_EQ(tween_velocity<float>(scheduler, job), 100);
  EXPECT_TRUE(retarget(scheduler, job, 150.0f) && retarget(scheduler, x, 250));
  scheduler.tick(0.25);
  EXPECT_FLOAT_EQ(x, 150);
  EXPECT_EQ(tween_progress(scheduler, x), 0.75f);
  EXPECT_TRUE(finish_tween(scheduler, job));
  EXPECT_EQ(x, 250);
  scheduler.start(tween(x, 50.0f, 1));
  EXPECT_TRUE(seek_tween(scheduler, x, 0.5f) && reverse_tween(scheduler, x));
  scheduler.tick(0.25);
  EXPECT_FLOAT_EQ(x, 200);
  EXPECT_TRUE(stop_tween(scheduler, x));
  EXPECT_FALSE(is_tweening(scheduler, x));
}

TEST_F(Release1, MisuseIsReportedAndChangesNothing) {
  scheduler.start(note(scheduler.start(tween(x, 1.0f, -1))));
  scheduler.tick(-1);
  EXPECT_THAT(std::exchange(complaints, {}), testing::ElementsAre("tween", testing::HasSubstr("tick")));
  EXPECT_EQ(std::tuple(x, log, scheduler.frame()), std::tuple(0.0f, "failed", 0U));
}

TEST_F(Release1, SmoothersAndMaths) {
  EXPECT_NEAR(smooth(0.0f, 100.0f, speed_from_half_life(0.5), 0.5f), 50, 1e-3f);
  float velocity = 0;
  EXPECT_NEAR(smooth_damp(1.0f, 0.0f, velocity, 2, 1), 0.73576f, 1e-4f);  // (1 + t) / e^t
  velocity = 0;
  EXPECT_NEAR(spring(1.0f, 0.0f, velocity, Spring{1, 0, 1}, 1), 0.54030f, 1e-4f);  // cos t
  std::vector<float> values{0, 8};
  smooth_each(values, std::vector<float>{2, 0}, speed_from_half_life(1), 1);
  EXPECT_THAT(values, testing::ElementsAre(testing::FloatNear(1, 1e-4f), testing::FloatNear(4, 1e-4f)));
  EXPECT_EQ(move_towards(Vec2{}, {0, 9}, 2), (Vec2{0, 2}));
  EXPECT_EQ(std::tuple(lerp(2.0f, 4.0f, 0.5f), remap(1, 0, 4, 0.0f, 8.0f), lerp_int(0, 10, 1, 2)), std::tuple(3, 2, 5));
  EXPECT_EQ(std::tuple(ease(Ease::in_cubic, 0.5f), Steps{4}(0.3f), ease_count), std::tuple(0.125f, 0.25f, 31U));
  EXPECT_EQ(ease_named(ease_name(Ease::out_back)), Ease::out_back);
  EXPECT_NEAR((CubicBezier{0.42f, 0, 0.58f, 1}(0.5f)), 0.5f, 1e-4f);
  EXPECT_NEAR(to_oklab(Color::white).l, 1, 1e-3f);
  EXPECT_EQ(perlin(3.0, 4.0), 0);
  EXPECT_EQ(Track<float>::make({{0, 0.0f}, {2, 8.0f}}, {.after = Wrap::loop})->sample(2.5), 2);
  EXPECT_NEAR(Path<Vec2>::polyline({{0, 0}, {3, 0}, {3, 4}})->sample_at_distance(5).y, 2, 1e-3f);
  EXPECT_FALSE(Path<Vec2>::bezier({}).error().empty());
}

TEST_F(Release1, SkeletonsPlayAndFade) {
  Skeleton rig;
  const BoneIndex hip = rig.add_bone("hip", no_bone);
  const BoneIndex knee = rig.add_bone("knee", hip, {.translation = {0, 1, 0}});
  const auto slide = [&](float to) {
    return std::vector<BoneTracks3D>{{hip, *Track<Vec3>::make({{0, Vec3{}}, {2, Vec3{to, 0, 0}}})}};
  };
  rig.add_clip({"left", slide(-8)});
  const Clip right{"right", slide(8)};
  EXPECT_EQ(right.tracks()[0].translation.keys()[1].value.x, 8);
  Animator animator{rig};
  const Playback first = animator.play("left", {.loop = true});
  animator.update(0.5);
  EXPECT_NEAR(animator.model_pose()[knee].position.x, -2, 1e-3f);
  const Playback second = animator.play(right, {.fade = 0.5});
  animator.update(1);
  EXPECT_NEAR(animator.pose()[hip].translation.x, 4, 1e-3f);
  animator.update(1);
  EXPECT_EQ(std::tuple(first.result(), second.result()), std::tuple(PlayOutcome::interrupted, PlayOutcome::finished));
}

struct Player : MonoBehaviour, Entity {
  void Start() override {
    StartCoroutine(Blink());
    InvokeRepeating(&Player::Fire, 0.5f, 0.5f);
  }
  void Update() override { transform.position.x += 2 * Time::deltaTime(); }
  void Fire() { ++shots; }
  IEnumerator Blink() {
    co_await WaitForSeconds(0.5f);
    co_await NextFrame();
    blinks += 1 + gameObject + name + tag + GetComponent + AddComponent + print;
  }

  int shots = 0;
  int blinks = 0;
};

TEST_F(Release1, UnityScriptsRun) {
  PlayerLoop loop;
  auto& player = loop.add<Player>();
  const BehaviourRef<Player> alive = player;
  for (int frame = 0; frame < 6; ++frame) loop.frame(0.25);
  EXPECT_EQ(std::tuple(player.transform.position.x, player.shots, player.blinks), std::tuple(3.0f, 2, 1));
  EXPECT_TRUE(player.IsInvoking(&Player::Fire));
  Destroy(player);
  loop.frame(0.25);
  EXPECT_FALSE(alive);
  EXPECT_EQ(Mathf::DeltaAngle(350, 10), 20);
  EXPECT_EQ(Quaternion::Euler(0, 90, 0) * Vector3::forward, Vector3::right);
  EXPECT_FLOAT_EQ(AnimationCurve::EaseInOut(0, 0, 1, 1).Evaluate(0.25f), 0.15625f);
}

#ifdef HAS_ASIO
TEST_F(Release1, AsioRunsFramesAndOperations) {
  boost::asio::io_context io;
  boost::asio::steady_timer timer{io, 1ms};
  FrameLoop loop{io.get_executor(), scheduler, {.fps = 500}};
  const Handle job = scheduler.start(timer.async_wait(use_task));
  async_wait(io.get_executor(), scheduler, job, [&](boost::system::error_code, Outcome outcome) {
    log += to_string(outcome);
    loop.stop();
  });
  loop.start();
  io.run();
  EXPECT_THAT(log, testing::EndsWith("completed"));
}
#endif

#ifdef HAS_GLM
TEST_F(Release1, GlmValuesTween) {
  glm::vec3 place{0};
  scheduler.start(tween(place, to_glm(Vec3{2, 4, 6}), 1));
  scheduler.tick(0.5);
  EXPECT_EQ(from_glm(place), (Vec3{1, 2, 3}));
}
#endif

#ifdef HAS_GLTF
TEST_F(Release1, AGltfFileLoads) {
  // Its floats are the times 0 and 2, and the points (0, 0, 0) and (2, 4, 8).
  constexpr std::string_view file = R"({"asset": {"version": "2.0"}, "nodes": [{"name": "lid"}],
    "animations": [{"name": "open", "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}],
                    "samplers": [{"input": 1, "output": 0}]}],
    "accessors": [{"type": "VEC3", "componentType": 5126, "count": 2, "bufferView": 0, "byteOffset": 8},
                  {"type": "SCALAR", "componentType": 5126, "count": 2, "bufferView": 0}],
    "bufferViews": [{"byteLength": 32, "buffer": 0}],
    "buffers": [{"uri": "data:;base64,AAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAACAQAAAAEE=", "byteLength": 32}]})";
  const Result<GltfModel> model = load_gltf_from_memory(std::as_bytes(std::span{file}), {}, {.max_keys = 100});
  ASSERT_TRUE(model) << model.error();
  Pose pose = model->skeleton.rest_pose();
  model->find_clip("open")->sample(1, pose);
  EXPECT_EQ(pose[model->skeleton.find_bone("lid")].translation, (Vec3{1, 2, 4}));
  EXPECT_FALSE(load_gltf("absent.glb"));
}
#endif

#ifdef HAS_SPDLOG
TEST_F(Release1, SpdlogHearsOfMisuse) {
  std::ostringstream lines;
  const auto sink = std::make_shared<spdlog::sinks::ostream_sink_st>(lines);
  SpdlogObserver observer{std::make_shared<spdlog::logger>("game", sink), {.misuse = spdlog::level::critical}};
  scheduler.set_observer(&observer);
  scheduler.tick(-1);
  EXPECT_THAT(lines.str(), testing::HasSubstr("critical"));
}
#endif

#ifdef HAS_TESTING
struct Banner {
  explicit Banner(Scheduler& scheduler) : motion(scheduler) {}
  void glide() { motion.restart(tween(y, 100.0f, 0.25)); }
  void snap() { motion.restart(tween(y, 100.0f, 0.25).from(0.0f)); }

  float y = 0;
  Slot motion;
};

TEST_F(Release1, TheKitFindsAJump) {
  const auto scene = verify::scenario<Banner>().at(0, &Banner::glide).run_for(0.5).watch("y", &Banner::y);
  const auto never_jumps = testing::Each(verify::Value("y", verify::IsContinuous(401)));
  EXPECT_THAT(scene.interrupt_every_frame(&Banner::glide), never_jumps);
  EXPECT_THAT(scene.interrupt_every_frame(&Banner::snap), testing::Not(never_jumps));
  EXPECT_THAT(scene.at_rates({30, verify::jitter(144)}), testing::Each(verify::Value("y", verify::SettlesAt(100.0f))));
}
#endif

}  // namespace

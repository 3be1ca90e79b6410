#include "unity/dotween_traces.hpp"

namespace cotween::unity {
namespace {

TEST_F(Traces, to_float_default) {
  to(x, 10, 0.5f);
  play(0.0625);
}

TEST_F(Traces, to_int) {
  to(n, 4, 0.5f).SetEase(Ease::Linear);
  play(0.0625);
}

TEST_F(Traces, delayed_call) {
  Time::setTimeScale(0.5f);
  DOVirtual::DelayedCall(0.25f, marker(1));
  DOVirtual::DelayedCall(0.25f, marker(2), false);
  DOVirtual::DelayedCall(0, marker(3));
  play(0.0625);
}

TEST_F(Traces, virtual_float_on_update) {
  DOVirtual::Float(2, 6, 0.25f, [=, this](float) { mark(1); }).OnUpdate(marker(2));
  DOVirtual::Float(5, 1, 0.3f, [=, this](float v) { x = v; }).SetEase(Ease::Linear);
  play(0.0625);
}

TEST_F(Traces, move_then_scale) {
  t.DOMove(Vector3(4, 2, -6), 0.5f);
  t.DOScale(Vector3(2, 0.5f, 3), 0.3f);
  on(7, [=, this] { t.DOScale(1.5f, 0.3f); });
  play(0.0625);
}

TEST_F(Traces, move_child_world_then_local) {
  child.DOMove(Vector3(5, 0, -1), 0.3f);
  on(7, [=, this] { child.DOLocalMove(Vector3(1, 2, 3), 0.3f); });
  play(0.0625);
}

TEST_F(Traces, move_axes) {
  t.DOMoveX(4, 0.5f);
  t.DOMoveY(-2, 0.3f);
  t.DOMoveZ(6, 0.75f);
  play(0.0625);
}

TEST_F(Traces, start_value_read_late) {
  to(x, 10, 0.25f).SetEase(Ease::Linear);
  x = 2;
  on(6, [=, this] { to(x, 0, 0.25f).SetEase(Ease::Linear).SetDelay(0.3f); });
  on(9, [=, this] { x = 20; });
  play(0.0625);
}

TEST_F(Traces, rotate_fast) {
  t.DORotate(Vector3(30, 270, 400), 0.5f);
  play(0.0625);
}

TEST_F(Traces, rotate_beyond_360) {
  t.DORotate(Vector3(0, 0, -450), 0.5f, RotateMode::FastBeyond360).SetEase(Ease::Linear);
  on(10, [=, this] { t.DORotate(Vector3(0, 0, 20), 0.5f, RotateMode::FastBeyond360).SetEase(Ease::Linear); });
  play(0.0625);
}

TEST_F(Traces, rotate_world_axis_add) {
  t.DORotate(Vector3(40, 0, 20), 0.25f);
  on(6, [=, this] { t.DORotate(Vector3(0, 270, 30), 0.5f, RotateMode::WorldAxisAdd); });
  play(0.0625);
}

TEST_F(Traces, local_rotate_child) {
  child.DOLocalRotate(Vector3(20, 45, 0), 0.3f);
  on(7, [=, this] { child.DORotate(Vector3(0, 10, 60), 0.5f); });
  play(0.0625);
}

TEST_F(Traces, rotate_quaternion) {
  t.DORotateQuaternion(Quaternion::Euler(40, 230, 10), 0.5f).SetEase(Ease::OutBack);
  play(0.0625);
}

TEST_F(Traces, look_at) {
  t.DOLookAt(Vector3(-3, 2, 1), 0.5f);
  play(0.0625);
}

TEST_F(Traces, jump) {
  t.DOJump(Vector3(4, 1, -2), 2, 1, 1);
  play(0.0625);
}

TEST_F(Traces, punch_position) {
  t.DOPunchPosition(Vector3(2, -1, 0), 0.55f);
  play(0.03125);
}

TEST_F(Traces, color_then_fade) {
  DOColor(m, Color::red, 0.75f);
  DOFade(m, 0, 0.5f);
  play(0.0625);
}

TEST_F(Traces, blendable_move_by) {
  t.DOBlendableMoveBy(Vector3(4, 2, 0), 0.5f);
  t.DOBlendableMoveBy(Vector3(-1, 0, 3), 0.375f).SetLoops(2, LoopType::Yoyo);
  play(0.0625);
}

TEST_F(Traces, ease_powers) {
  t.DOMoveX(1, 0.5f).SetEase(Ease::InOutQuad);
  t.DOMoveY(1, 0.5f).SetEase(Ease::OutCubic);
  t.DOMoveZ(1, 0.5f).SetEase(Ease::InOutSine);
  t.DOScale(2, 0.5f).SetEase(Ease::InQuint);
  child.DOMoveY(3, 0.5f).SetEase(Ease::InOutCirc);
  play(0.0625);
}

TEST_F(Traces, ease_elastic) {
  t.DOMoveX(1, 0.75f).SetEase(Ease::InElastic);
  t.DOMoveY(1, 0.75f).SetEase(Ease::OutElastic);
  t.DOMoveZ(1, 0.75f).SetEase(Ease::InOutElastic);
  play(0.03125);
}

TEST_F(Traces, ease_back_expo_bounce) {
  to(x, 1, 0.5f).SetEase(Ease::OutBack);
  t.DOMoveX(1, 0.5f).SetEase(Ease::InOutBack, 3);
  t.DOMoveY(1, 0.5f).SetEase(Ease::OutExpo);
  t.DOMoveZ(1, 0.5f).SetEase(Ease::InExpo);
  t.DOScale(2, 0.5f).SetEase(Ease::OutBounce);
  play(0.03125);
}

TEST_F(Traces, ease_curve_returns_to_zero) {
  to(x, 10, 0.75f).SetEase(AnimationCurve(Keyframe(0, 0), Keyframe(0.25f, 1), Keyframe(1, 0)));
  play(0.0625);
}

TEST_F(Traces, delay) {
  to(x, 8, 0.25f).SetEase(Ease::Linear).SetDelay(0.25f).OnStart(marker(1)).OnComplete(marker(4));
  t.DOMoveX(8, 0.25f).SetEase(Ease::Linear).SetDelay(0.3f).OnStart(marker(11)).OnComplete(marker(14));
  play(0.0625);
}

TEST_F(Traces, loops_restart) {
  to(x, 8, 0.25f).SetEase(Ease::Linear).SetLoops(3).OnStepComplete(marker(3)).OnComplete(marker(4));
  t.DOMoveX(8, 0.3f).SetEase(Ease::Linear).SetLoops(3, LoopType::Restart).OnStepComplete(marker(13));
  play(0.0625);
}

TEST_F(Traces, loops_yoyo_forever) {
  const Tween tw =
      to(x, 8, 0.375f).SetLoops(-1, LoopType::Yoyo).OnStepComplete(marker(3)).OnComplete(marker(4)).OnKill(marker(5));
  on(9, [=] { tw.Complete(); });
  on(21, [=] { tw.Kill(true); });
  play(0.0625);
}

TEST_F(Traces, loops_incremental) {
  x = 1;
  to(x, 3, 0.3f).SetLoops(3, LoopType::Incremental).OnStepComplete(marker(3));
  play(0.0625);
}

TEST_F(Traces, relative) {
  x = 3;
  to(x, 4, 0.5f).SetRelative().SetDelay(0.2f);
  on(2, [=, this] { x = 5; });
  child.DOMove(Vector3(1, 0, -2), 0.5f).SetRelative();
  play(0.0625);
}

TEST_F(Traces, from) {
  x = 2;
  to(x, 10, 0.5f).From();
  child.DOMoveX(3, 0.3f).From(true);
  play(0.0625);
}

TEST_F(Traces, from_value_with_delay) {
  to(x, 10, 0.25f).From(4).SetDelay(0.3f);
  on(3, [=, this] { x = -1; });
  DOFade(m, 0.75f, 0.5f).From(0.25f);
  play(0.0625);
}

TEST_F(Traces, speed_based) {
  to(x, -3, 8).SetSpeedBased().OnComplete(marker(4));
  t.DOMove(Vector3(3, 4, 0), 7).SetSpeedBased().SetEase(Ease::Linear).OnComplete(marker(14));
  play(0.0625);
}

TEST_F(Traces, unscaled_time) {
  Time::setTimeScale(0);
  to(x, 8, 0.25f).SetUpdate(true).SetDelay(0.2f).OnComplete(marker(4));
  t.DOMoveX(8, 0.25f).OnStart(marker(11));
  t.DOScale(2, 0).OnComplete(marker(24));
  play(0.0625);
}

TEST_F(Traces, snapping) {
  t.DOMove(Vector3(4, -4, 2.6f), 0.5f, true).SetEase(Ease::Linear);
  play(0.0625);
}

TEST_F(Traces, two_tweens_one_value) {
  to(x, 10, 0.75f).SetEase(Ease::Linear);
  to(x, -10, 0.25f).SetEase(Ease::Linear);
  play(0.0625);
}

TEST_F(Traces, callback_order) {
  to(x, 8, 0.1875f)
      .SetEase(Ease::Linear)
      .SetLoops(2)
      .OnStart(marker(1))
      .OnUpdate(marker(2))
      .OnStepComplete(marker(3))
      .OnComplete(marker(4))
      .OnKill(marker(5))
      .OnRewind(marker(6));
  t.DOMoveX(1, 0.375f).OnComplete(marker(14)).OnKill(marker(15));
  play(0.0625);
}

TEST_F(Traces, kill_and_kill_complete) {
  const Tween a = to(x, 8, 0.5f).SetEase(Ease::Linear).OnComplete(marker(4)).OnKill(marker(5));
  const Tween b = t.DOMoveX(8, 0.5f)
                      .SetEase(Ease::Linear)
                      .OnStart(marker(11))
                      .OnUpdate(marker(12))
                      .OnStepComplete(marker(13))
                      .OnComplete(marker(14))
                      .OnKill(marker(15));
  on(3, [=] { a.Kill(); });
  on(5, [=] { b.Kill(true); });
  on(6, [=, this] {
    a.Kill(true);
    a.Restart();
    mark(a.IsActive() ? 101 : 100);
  });
  play(0.0625);
}

TEST_F(Traces, kill_inside_callback) {
  const Tween older = to(x, 8, 0.5f).SetEase(Ease::Linear).OnKill(marker(5));
  const Tween killer = DOVirtual::DelayedCall(0.25f, marker(1)).OnKill(marker(25));
  const Tween newer = t.DOMoveX(8, 0.5f).SetEase(Ease::Linear).OnKill(marker(15));
  killer.OnComplete([=, this] {
    older.Kill();
    newer.Kill();
    mark(older.IsActive() ? 101 : 100);
  });
  t.DOMoveY(8, 0.5f).SetEase(Ease::Linear);
  play(0.0625);
}

TEST_F(Traces, pause_play_status) {
  const Tween tw = to(x, 8, 0.375f).SetEase(Ease::Linear);
  mark(tw.IsActive() ? 101 : 100);
  mark(tw.IsPlaying() ? 201 : 200);
  mark(tw.IsComplete() ? 301 : 300);
  on(3, [=, this] {
    tw.Pause();
    mark(tw.IsActive() ? 101 : 100);
    mark(tw.IsPlaying() ? 201 : 200);
  });
  on(6, [=] { tw.Play(); });
  on(11, [=, this] {
    mark(tw.IsActive() ? 101 : 100);
    mark(tw.IsPlaying() ? 201 : 200);
    mark(tw.IsComplete() ? 301 : 300);
  });
  play(0.0625);
}

TEST_F(Traces, restart_rewind) {
  const Tween tw = to(x, 8, 0.25f)
                       .SetEase(Ease::Linear)
                       .SetDelay(0.125f)
                       .SetAutoKill(false)
                       .OnStart(marker(1))
                       .OnUpdate(marker(2))
                       .OnComplete(marker(4))
                       .OnRewind(marker(6));
  on(8, [=, this] {
    x = 20;
    tw.Restart();
  });
  on(12, [=] { tw.Rewind(); });
  on(15, [=] { tw.Play(); });
  play(0.0625);
}

TEST_F(Traces, play_backwards_forward) {
  const Tween tw = to(x, 8, 0.3f)
                       .SetAutoKill(false)
                       .OnStart(marker(1))
                       .OnStepComplete(marker(3))
                       .OnComplete(marker(4))
                       .OnRewind(marker(6));
  on(7, [=] { tw.PlayBackwards(); });
  on(14, [=] { tw.PlayForward(); });
  play(0.0625);
}

TEST_F(Traces, goto_time) {
  const Tween tw = to(x, 8, 0.5f)
                       .SetEase(Ease::Linear)
                       .SetDelay(0.25f)
                       .SetLoops(2, LoopType::Yoyo)
                       .OnStart(marker(1))
                       .OnStepComplete(marker(3))
                       .OnComplete(marker(4))
                       .OnKill(marker(5));
  on(2, [=] { tw.Goto(0.125f); });
  on(5, [=] { tw.Goto(0.625f, true); });
  on(13, [=, this] { mark(tw.IsActive() ? 101 : 100); });
  play(0.0625);
}

TEST_F(Traces, change_end_value) {
  const Tweener tw = to(x, 8, 0.5f).SetEase(Ease::Linear);
  on(4, [=] { tw.ChangeEndValue(16); });
  on(8, [=] { tw.ChangeEndValue(0, true); });
  play(0.0625);
}

TEST_F(Traces, dokill_docomplete) {
  t.DOMoveX(8, 0.5f).OnComplete(marker(4)).OnKill(marker(5));
  t.DOScale(3, 0.5f).OnComplete(marker(14)).OnKill(marker(15));
  child.DOMoveX(5, 0.5f).OnComplete(marker(24)).OnKill(marker(25));
  child.DOMoveX(9, 0.5f).OnComplete(marker(34)).OnKill(marker(35));
  on(3, [=, this] { t.DOKill(); });
  on(5, [=, this] { child.DOComplete(); });
  play(0.0625);
}

TEST_F(Traces, tween_time_scale) {
  const Tween tw = to(x, 8, 0.75f).SetEase(Ease::Linear).SetDelay(0.25f);
  tw.setTimeScale(2);
  on(5, [=] { tw.setTimeScale(0); });
  on(7, [=] { tw.setTimeScale(1); });
  play(0.0625);
}

}  // namespace
}  // namespace cotween::unity

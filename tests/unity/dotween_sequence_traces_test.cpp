#include "unity/dotween_traces.hpp"

namespace cotween::unity {
namespace {

TEST_F(Traces, seq_append_join) {
  const Sequence s = DOTween::Sequence();
  s.Append(t.DOMoveX(4, 0.3f)).Join(t.DOScale(2, 0.5f));
  s.Append(t.DOMoveX(1, 0.25f)).AppendInterval(0.125f).Join(t.DOMoveY(3, 0.3f));
  s.AppendCallback(marker(9)).OnComplete(marker(4));
  play(0.0625);
}

TEST_F(Traces, seq_insert_prepend) {
  const Sequence s = DOTween::Sequence();
  s.Append(t.DOMoveX(4, 0.25f)).Insert(0.125f, t.DOMoveY(2, 0.5f)).InsertCallback(0.15f, marker(8));
  s.Prepend(to(x, 8, 0.3f)).Join(t.DOMoveZ(1, 0.125f)).AppendCallback(marker(9));
  play(0.0625);
}

TEST_F(Traces, seq_zero_length) {
  const Sequence s = DOTween::Sequence();
  s.AppendCallback(marker(7))
      .Append(to(x, 5, 0).OnComplete(marker(14)))
      .Append(to(x, 9, 0.3f).SetEase(Ease::Linear).OnStart(marker(21)).OnComplete(marker(24)));
  s.AppendCallback(marker(8))
      .Append(to(x, -1, 0).OnComplete(marker(34)))
      .AppendInterval(0.25f)
      .OnStart(marker(1))
      .OnComplete(marker(4));
  t.DOMoveX(3, 0).OnComplete(marker(44));
  play(0.0625);
}

TEST_F(Traces, seq_child_delay_and_loops) {
  const Sequence s = DOTween::Sequence();
  s.Append(
      to(x, 8, 0.25f).SetEase(Ease::Linear).SetDelay(0.125f).SetLoops(2, LoopType::Yoyo).OnStepComplete(marker(13)));
  s.Join(t.DOMoveX(4, 0.25f).SetEase(Ease::Linear))
      .Join(t.DOMoveY(4, 0.25f).SetEase(Ease::Linear).SetDelay(0.125f))
      .Join(t.DOMoveZ(4, 0.25f).SetEase(Ease::Linear));
  s.Append(to(x, 3, 0.3f)).OnComplete(marker(4)).OnKill(marker(5));
  play(0.0625);
}

TEST_F(Traces, seq_from_and_delay) {
  const Sequence s = DOTween::Sequence();
  s.Append(t.DOMoveX(4, 0.25f).SetEase(Ease::Linear))
      .Append(to(x, 8, 0.25f).SetEase(Ease::Linear).From().OnKill(marker(15)));
  s.SetDelay(0.2f).SetLoops(2).OnStart(marker(1)).OnStepComplete(marker(3)).OnComplete(marker(4)).OnKill(marker(5));
  play(0.0625);
}

TEST_F(Traces, seq_loops_restart) {
  const Sequence s = DOTween::Sequence().AppendCallback(marker(7)).Append(
      to(x, 4, 0.25f).SetEase(Ease::Linear).OnStart(marker(11)).OnComplete(marker(14)));
  s.Append(t.DOMoveX(6, 0.15f).SetEase(Ease::Linear))
      .AppendCallback(marker(8))
      .SetLoops(3)
      .OnStepComplete(marker(3))
      .OnComplete(marker(4));
  play(0.0625);
}

TEST_F(Traces, seq_loops_yoyo) {
  const Sequence s = DOTween::Sequence()
                         .Append(to(x, 4, 0.25f))
                         .AppendCallback(marker(7))
                         .Append(to(x, 10, 0.3f).SetEase(Ease::Linear));
  s.SetLoops(2, LoopType::Yoyo).OnStepComplete(marker(3)).OnComplete(marker(4));
  play(0.0625);
}

TEST_F(Traces, seq_ease) {
  const Sequence inner = DOTween::Sequence().Append(t.DOMoveX(6, 0.25f)).OnComplete(marker(14));
  const Sequence s =
      DOTween::Sequence().Append(to(x, 4, 0.5f).SetEase(Ease::Linear)).AppendCallback(marker(7)).Append(inner);
  s.SetEase(Ease::InQuad).OnComplete(marker(4));
  play(0.0625);
}

TEST_F(Traces, seq_long_frame) {
  const Sequence s = DOTween::Sequence().Append(to(x, 4, 0.25f).OnComplete(marker(14))).AppendCallback(marker(7));
  s.Append(to(x, 2, 0.25f).SetRelative().OnStart(marker(21)).OnComplete(marker(24)))
      .AppendCallback(marker(8))
      .Append(t.DOMoveX(8, 0.5f).SetEase(Ease::Linear))
      .OnComplete(marker(4));
  on(3, [=] { s.setTimeScale(10); });
  on(4, [=] { s.setTimeScale(1); });
  play(0.0625);
}

TEST_F(Traces, seq_complete_and_dokill) {
  const Sequence a = DOTween::Sequence()
                         .Append(to(x, 4, 0.25f).OnComplete(marker(14)))
                         .AppendCallback(marker(7))
                         .Append(to(x, 9, 0.25f).OnStart(marker(21)).OnComplete(marker(24)))
                         .OnComplete(marker(4));
  const Sequence b = DOTween::Sequence()
                         .Append(t.DOMoveX(4, 0.5f).SetEase(Ease::Linear))
                         .AppendCallback(marker(8))
                         .OnComplete(marker(34));
  on(2, [=, this] { t.DOKill(); });
  on(3, [=] { a.Complete(); });
  on(6, [=] { b.Complete(true); });
  play(0.0625);
}

TEST_F(Traces, seq_backwards_midway) {
  const Sequence s = DOTween::Sequence()
                         .Append(to(x, 4, 0.2f).SetEase(Ease::Linear).OnComplete(marker(14)).OnRewind(marker(16)))
                         .AppendCallback(marker(7))
                         .Append(to(x, 10, 0.5f).SetEase(Ease::Linear));
  s.SetAutoKill(false).OnStepComplete(marker(3)).OnRewind(marker(6));
  on(7, [=] { s.PlayBackwards(); });
  play(0.0625);
}

}  // namespace
}  // namespace cotween::unity

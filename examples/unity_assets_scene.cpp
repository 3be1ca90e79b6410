// A small Unity scene: a spawner drops crates along a curve from an asset file, and a DOTween sequence opens each lid.
// The comments hold the C# wherever more than the punctuation differs.
//
//     example_unity_assets_scene [FILE [CURVE]]
//
// FILE is any text asset of a Unity project that has a curve from 0 to 1. By default it takes the file's first.

#include <cstdio>
#include <string>
#include <utility>
#include <vector>

#include <cotween/adapters/unity_assets.hpp>
#include <cotween/unity/dotween.hpp>

using namespace cotween::unity;

struct Crate : SceneBehaviour {
  explicit Crate(AnimationCurve curve) : fall(std::move(curve)) {}

  AnimationCurve fall;
  UnityEvent<> opened;

  void Start() override { StartCoroutine(Deliver()); }

  IEnumerator Deliver() {
    const Transform lid = transform().Find("Lid");
    const Sequence delivery = DOTween::Sequence()
                                  .Append(transform().DOMoveY(0, 1).SetEase(fall))
                                  .Append(lid.DOLocalMoveY(2, 0.5f).SetEase(Ease::OutBack))
                                  .Join(lid.DOLocalRotate(Vector3(0, 0, 60), 0.5f))
                                  .AppendCallback([this] { opened.Invoke(); })
                                  .Append(transform().DOScale(0, 0.25f))
                                  .SetLink(this);
    co_await delivery.WaitForCompletion();  // yield return delivery.WaitForCompletion();
    Destroy(gameObject());
  }
};

struct Spawner : SceneBehaviour {
  explicit Spawner(Prefab crate) : prefab(std::move(crate)) {}

  Prefab prefab;  // public GameObject prefab;
  int delivered = 0;

  void Start() override { StartCoroutine(Spawn()); }
  void Count() { delivered++; }

  IEnumerator Spawn() {
    for (const float x : {-2.0f, 2.0f}) {
      const GameObject crate = Instantiate(prefab, Vector3(x, 8, 0), Quaternion::identity, transform());
      crate.GetComponent<Crate>()->opened.AddListener(this, &Spawner::Count);  // opened.AddListener(Count);
      co_await WaitForSeconds(0.5f);
    }
  }
};

/// What an engine would draw.
void print_scene(const PlayerLoop& loop) {
  std::vector<WorldMatrix> placed;
  read_world_matrices(loop, placed);
  std::printf("%.2f s", Time::timeAsDouble());
  for (const WorldMatrix& each : placed) {
    if (each.transform.parent() == nullptr) continue;
    std::printf("  %s (%.0f, %.2f)", each.transform.name().c_str(), each.matrix[12], each.matrix[13]);
  }
  std::puts("");
}

int main(int argc, char** argv) {
  const auto asset = load_unity_asset(argc > 1 ? argv[1] : EXAMPLE_ASSETS "/Drops.curves");
  if (!asset) {
    std::fprintf(stderr, "%s\n", asset.error().c_str());
    return 1;
  }
  const AnimationCurve* curve = asset->curves.empty() ? nullptr : &asset->curves[0].curve;
  if (argc > 2) curve = asset->find_curve(argv[2]);
  if (curve == nullptr) {
    std::fputs("The file has no such curve. Name one of these, or another file:\n", stderr);
    for (const auto& each : asset->curves) std::fprintf(stderr, "  %s\n", each.name.c_str());
    return 1;
  }

  const Prefab crate = [curve](GameObject body) {
    body.setName("Crate");
    body.AddComponent<Crate>(*curve);
    const Transform lid = GameObject::Create("Lid").transform();
    lid.SetParent(body.transform(), false);
    lid.setLocalPosition(Vector3::up);
  };

  PlayerLoop loop;
  const Spawner& spawner = GameObject::Create("Spawner").AddComponent<Spawner>(crate);
  do {
    loop.frame(0.25);
    print_scene(loop);
  } while (spawner.transform().childCount() > 0);
  std::printf("Delivered %d.\n", spawner.delivered);
  return 0;
}

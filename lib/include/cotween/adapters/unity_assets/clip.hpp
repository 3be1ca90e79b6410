#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <functional>
#include <memory>
#include <source_location>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cotween/core/seconds.hpp"
#include "cotween/unity/animation_curve.hpp"
#include "cotween/unity/coroutine.hpp"
#include "cotween/unity/scene.hpp"

namespace cotween {

/// Unity's `AnimationClip`. Copies share their keys, so it is cheap to pass.
///
/// A path names a transform below the root, as in "Arm/Hand". An empty path is the root.
class UnityClip {
 public:
  /// The fixed axes that Euler angles turn about, first to last. Unity's own order is `zxy`.
  enum class RotationOrder { xyz, xzy, yzx, yxz, zxy, zyx };

  /// What the clip does to one transform, in its parent's space. A curve with no keys leaves its component alone.
  struct TransformCurves {
    std::string path;                                   ///< From the root.
    std::array<unity::AnimationCurve, 3> position{};    ///< x, y and z.
    std::array<unity::AnimationCurve, 4> rotation{};    ///< A quaternion's x, y, z and w, which are then normalised.
    std::array<unity::AnimationCurve, 3> euler{};       ///< In degrees. Not used if `rotation` has keys.
    std::array<unity::AnimationCurve, 3> scale{};       ///< x, y and z.
    RotationOrder rotation_order = RotationOrder::zxy;  ///< Of `euler`.
  };

  /// Any other number that the clip animates.
  struct FloatCurve {
    std::string path;             ///< From the root.
    std::string attribute;        ///< Such as "m_Color.a" or "m_IsActive".
    int class_id = 0;             ///< Unity's number for the component's class: 1 is a game object, 114 a script.
    unity::AnimationCurve curve;  ///< A bool is 0 or 1.
  };

  /// Names an object in an asset, such as a sprite.
  struct Reference {
    std::int64_t file_id = 0;  ///< Within its asset. Zero is null.
    std::string guid{};        ///< That of the asset's .meta file. Empty for the clip's own file.

    friend bool operator==(const Reference&, const Reference&) = default;
  };

  /// A reference from a time on.
  struct ReferenceKey {
    float time = 0;     ///< In seconds.
    Reference value{};  ///< It holds until the next key.
  };

  /// A reference that the clip switches, such as a renderer's sprite.
  struct ReferenceCurve {
    std::string path;                ///< From the root.
    std::string attribute;           ///< Such as "m_Sprite".
    int class_id = 0;                ///< As in `FloatCurve`.
    std::vector<ReferenceKey> keys;  ///< In order of time.

    /// The last key at or before `time`, or else the first. Null with no keys.
    /// A key that `time` misses by under a millionth counts as reached.
    [[nodiscard]] Reference Evaluate(float time) const;
  };

  /// Unity's `AnimationEvent`.
  struct Event {
    float time = 0;                        ///< In seconds.
    std::string functionName{};            ///< The method that Unity would call.
    std::string stringParameter{};         ///< The argument, if that method takes a string.
    float floatParameter = 0;              ///< If it takes a float.
    int intParameter = 0;                  ///< If it takes an integer or an enum.
    Reference objectReferenceParameter{};  ///< If it takes an object.
  };

  /// The keys of a clip.
  struct Content {
    std::vector<TransformCurves> transforms{};       ///< What `sample` and `play` write.
    std::vector<FloatCurve> float_curves{};          ///< For the program to apply.
    std::vector<ReferenceCurve> reference_curves{};  ///< Likewise.
    std::vector<Event> events{};                     ///< The clip sorts them by time, from 0. Ties keep their order.
  };

  /// A clip that does nothing.
  UnityClip() = default;
  /// A clip with no name and no length, until you set those.
  explicit UnityClip(Content content);

  std::string name;       ///< As in Unity.
  float length = 0;       ///< In seconds.
  float frame_rate = 60;  ///< The rate that it was keyed at. It does not affect sampling.
  bool loop = false;      ///< Unity's "Loop Time". Change it on a copy to play that another way.

  /// The curves and the events. They live as long as any copy of the clip.
  [[nodiscard]] const Content& content() const;

  /// The first float curve with this path and attribute, or null.
  [[nodiscard]] const unity::AnimationCurve* find_curve(std::string_view path, std::string_view attribute) const;
  /// The same for a reference curve.
  [[nodiscard]] const ReferenceCurve* find_reference_curve(std::string_view path, std::string_view attribute) const;

  /// The paths of the clip's transforms that `root` lacks. `sample` and `play` pass over those, as Unity does.
  [[nodiscard]] std::vector<std::string> missing_paths(unity::Transform root) const;

  /// Poses `root` and the transforms below it as the clip has them at `time`, and fires no events. A time outside the
  /// clip wraps if it loops, and otherwise holds the nearer end. A step that it misses by under a millionth counts as
  /// reached. NaN changes nothing, and gives a diagnostic.
  void sample(Seconds time, unity::Transform root, std::source_location where = std::source_location::current()) const;

  /// A coroutine that plays a copy of the clip on `root` in game time, and ends on its last pose, or never if it loops.
  /// It finds its transforms when it begins, and if `root` is destroyed it ends where its next event or its end is due.
  ///
  /// `on_event` gets each event once a cycle, in order, with the transforms posed at the event's time, however long a
  /// frame is. It may stop the coroutine or destroy anything.
  template <std::invocable<const Event&> Handler>
  [[nodiscard]] unity::IEnumerator play(unity::Transform root, Handler&& on_event,
                                        std::source_location where = std::source_location::current()) const {
    detail::reject_fragile_closure<Handler>();
    return run(*this, root, std::forward<Handler>(on_event), where);
  }

  /// The same, with nobody to hear the events.
  [[nodiscard]] unity::IEnumerator play(unity::Transform root,
                                        std::source_location where = std::source_location::current()) const {
    return run(*this, root, nullptr, where);
  }

 private:
  static unity::IEnumerator run(UnityClip clip, unity::Transform root, std::function<void(const Event&)> on_event,
                                std::source_location where);

  [[nodiscard]] float key_time(double time) const;

  struct Data;
  std::shared_ptr<const Data> data_;
};

}  // namespace cotween

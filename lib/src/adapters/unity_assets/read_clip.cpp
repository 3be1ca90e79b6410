#include "adapters/unity_assets/read_clip.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <span>

#include "adapters/unity_assets/curves.hpp"
#include "core/sort_by_time.hpp"

namespace cotween::detail::unity_assets {
namespace {

using Curves = UnityClip::TransformCurves;
using CurveSpan = std::span<unity::AnimationCurve>;

constexpr std::string_view axis_names = "xyzw";
constexpr int transform_class = 4;
constexpr int rect_transform_class = 224;

struct TransformPart {
  std::string_view list;       // Where a clip has its curves of vectors.
  std::string_view attribute;  // How the attribute of a float curve starts, for one of its components.
  CurveSpan (*in)(Curves& curves);
  std::size_t size = 3;
};

constexpr std::array<TransformPart, 4> transform_parts{{
    {"m_RotationCurves", "m_LocalRotation.", [](Curves& curves) { return CurveSpan(curves.rotation); }, 4},
    {"m_EulerCurves", "localEulerAngles", [](Curves& curves) { return CurveSpan(curves.euler); }},
    {"m_PositionCurves", "m_LocalPosition.", [](Curves& curves) { return CurveSpan(curves.position); }},
    {"m_ScaleCurves", "m_LocalScale.", [](Curves& curves) { return CurveSpan(curves.scale); }},
}};

class ClipContentReader {
 public:
  explicit ClipContentReader(Fields& fields) : fields_(fields) {}

  // The editor's curves are not read: they repeat these.
  UnityClip::Content read(Value clip) {
    for (const TransformPart& part : transform_parts) {
      fields_.for_each(clip[part.list], [&](Value entry) {
        for (std::size_t axis = 0; axis < part.size; ++axis) {
          set_component(entry, part, axis, curve_of(entry, axis_names.substr(axis, 1)));
        }
      });
    }
    fields_.for_each(clip["m_FloatCurves"], [this](Value entry) { add_float_curve(entry); });
    fields_.for_each(clip["m_PPtrCurves"], [this](Value entry) { add_reference_curve(entry); });
    fields_.for_each(clip["m_Events"], [this](Value entry) { add_event(entry); });
    for (const Value entry : clip["m_CompressedRotationCurves"]) {
      fields_.warn(entry, "the compressed rotation of ", excerpt(entry["m_Path"].text()),
                   " is passed over; turn off the clip's compression in Unity");
    }
    return std::move(content_);
  }

  [[nodiscard]] float last_time() const { return last_time_; }

 private:
  unity::AnimationCurve curve_of(Value entry, std::string_view axis = {}) {
    auto curve = read_curve(fields_.required(entry, "curve"), fields_, axis).value_or(unity::AnimationCurve());
    if (curve.length() > 0) last_time_ = std::max(last_time_, curve[curve.length() - 1].time);
    return curve;
  }

  std::string text_of(Value entry, std::string_view name) { return std::string(fields_.required(entry, name).text()); }

  void set_component(Value entry, const TransformPart& part, std::size_t axis, unity::AnimationCurve curve) {
    const auto [place, is_new] = index_of_path_.try_emplace(text_of(entry, "path"), content_.transforms.size());
    if (is_new) content_.transforms.push_back({place->first});
    Curves& curves = content_.transforms[place->second];
    part.in(curves)[axis] = std::move(curve);
    if (part.in(curves).data() != curves.euler.data()) return;
    const std::int64_t order = fields_.integer(entry["curve"]["m_RotationOrder"], 0, 5, 4);
    curves.rotation_order = static_cast<UnityClip::RotationOrder>(order);
  }

  // A RectTransform's components are keyed one by one, as float curves.
  void add_float_curve(Value entry) {
    UnityClip::FloatCurve made{text_of(entry, "path"), text_of(entry, "attribute"), fields_.any_int(entry["classID"]),
                               curve_of(entry)};
    const bool on_transform = made.class_id == transform_class || made.class_id == rect_transform_class;
    for (const TransformPart& part : transform_parts) {
      if (!on_transform || !made.attribute.starts_with(part.attribute)) continue;
      const std::size_t axis = axis_names.find(made.attribute.back());
      if (axis < part.size) set_component(entry, part, axis, made.curve);
    }
    content_.float_curves.push_back(std::move(made));
  }

  UnityClip::Reference reference_of(Value value) { return {fields_.file_id(value), std::string(value["guid"].text())}; }

  float time_of(Value entry) {
    const float time = fields_.finite_number(fields_.required(entry, "time"));
    last_time_ = std::max(last_time_, time);
    return time;
  }

  void add_reference_curve(Value entry) {
    std::vector<UnityClip::ReferenceKey> keys;
    fields_.for_each(fields_.required(entry, "curve"),
                     [&](Value key) { keys.push_back({time_of(key), reference_of(fields_.required(key, "value"))}); });
    sort_by_time(keys);
    content_.reference_curves.push_back(
        {text_of(entry, "path"), text_of(entry, "attribute"), fields_.any_int(entry["classID"]), std::move(keys)});
  }

  void add_event(Value entry) {
    content_.events.push_back({time_of(entry), text_of(entry, "functionName"), std::string(entry["data"].text()),
                               fields_.number(entry["floatParameter"]), fields_.any_int(entry["intParameter"]),
                               reference_of(entry["objectReferenceParameter"])});
  }

  Fields& fields_;
  UnityClip::Content content_;
  std::map<std::string, std::size_t> index_of_path_;
  float last_time_ = 0;
};

}  // namespace

UnityClip read_clip(Value object, Fields& fields) {
  ClipContentReader reader(fields);
  UnityClip clip(reader.read(object));
  clip.name = object["m_Name"].text();
  clip.frame_rate = fields.finite_number(object["m_SampleRate"], clip.frame_rate);
  const Value settings = object["m_AnimationClipSettings"];
  clip.length = std::max(0.0f, fields.finite_number(settings["m_StopTime"], reader.last_time()));

  // The legacy Animation component goes by the wrap mode, and an Animator by the settings.
  const bool legacy = object["m_Legacy"].text() == "1" || object["m_AnimationType"].text() == "1";
  const int wrap = legacy ? fields.any_int(object["m_WrapMode"]) : 0;
  clip.loop = fields.any_int(settings["m_LoopTime"]) != 0 || wrap == static_cast<int>(unity::WrapMode::Loop);
  if (wrap == static_cast<int>(unity::WrapMode::PingPong)) {
    fields.warn(object["m_WrapMode"], "the wrap mode PingPong is passed over: the clip plays only forwards");
  }
  for (const std::string_view name : {"m_StartTime", "m_CycleOffset", "m_LoopBlend", "m_Mirror"}) {
    if (fields.number(settings[name]) != 0) fields.warn(settings[name], "the clip's ", name, " is passed over");
  }
  if (!object["m_Events"]) fields.warn(object, "a clip has no m_Events; the file may be truncated");
  return clip;
}

}  // namespace cotween::detail::unity_assets

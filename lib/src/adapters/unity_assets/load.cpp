#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "adapters/files/source.hpp"
#include "adapters/unity_assets/curves.hpp"
#include "adapters/unity_assets/dialect.hpp"
#include "adapters/unity_assets/read_clip.hpp"
#include "cotween/adapters/unity_assets.hpp"

namespace cotween {
namespace detail::unity_assets {
namespace {

Error too_large(std::string_view what, const UnityAssetLimits& limits) {
  return error(what, " larger than the size limit of ", limits.max_bytes, " bytes (UnityAssetLimits::max_bytes)");
}

// The curve or gradient that an override changes a number of, such as "fade" for "fade.m_Curve.Array.size". Or empty.
std::string_view overridden_field(std::string_view property) {
  constexpr auto members = std::to_array<std::string_view>(
      {".m_Curve.Array.", ".m_PreInfinity", ".m_PostInfinity", ".m_NumColorKeys", ".m_NumAlphaKeys"});
  for (const std::string_view member : members) {
    if (const std::size_t at = property.find(member); at != std::string_view::npos) return property.substr(0, at);
  }
  for (const std::string_view slot : {".key", ".ctime", ".atime"}) {
    const std::size_t at = property.rfind(slot);
    if (at == std::string_view::npos) continue;
    const std::string_view rest = property.substr(at + slot.size());
    if (parse_integer(rest.substr(0, rest.find('.')))) return property.substr(0, at);
  }
  return {};
}

class AssetReader {
 public:
  explicit AssetReader(const UnityAssetLimits& limits) : limits_(limits), name_bytes_(limits.max_bytes) {}

  Fault add_object(const Tree& tree) {
    const Value object = Value(tree, 0).front();
    file_id_ = parse_integer(tree.anchor).value_or(0);
    const std::int64_t game_object = parse_integer(object["m_GameObject"]["fileID"].text()).value_or(0);
    if (game_object != 0) game_object_of_[file_id_] = game_object;
    if (const std::string_view name = object["m_Name"].text(); !name.empty()) name_of_[file_id_] = name;

    if (object.key() == "AnimationClip") {
      asset_.clips.push_back(read_clip(object, fields_));
    } else if (object.key() == "PrefabInstance" || object.key() == "Prefab") {
      note_overrides(object);
    } else {
      search(object);
    }
    return fields_.fault();
  }

  Result<UnityAsset> finish() {
    if (!name_objects(asset_.curves) || !name_objects(asset_.gradients)) return too_large("the names are", limits_);
    if (prefab_instances_ != 0) {
      files::warn(asset_.warnings, "what prefab instances inherit is passed over, and the file has ", prefab_instances_,
                  "; load the prefabs themselves");
    }
    return std::move(asset_);
  }

 private:
  // A value that is being searched, and the one inside it that the search has reached.
  struct Step {
    Value holder;
    Value current;
    std::size_t index = 0;
  };

  // Depth first, with no recursion, since the caller may raise the limit on nesting.
  void search(Value object) {
    std::vector<Step> way{{object, object.begin()}};
    while (!way.empty() && !fields_.fault()) {
      if (const Value value = way.back().current; value == way.back().holder.end()) {
        way.pop_back();
        if (way.empty()) return;
      } else if (value.front() && !add_field(value, way)) {
        way.push_back({value, value.begin()});
        continue;
      }
      ++way.back().current;
      ++way.back().index;
    }
  }

  // False if `value` is neither a curve nor a gradient.
  bool add_field(Value value, const std::vector<Step>& way) {
    if (is_gradient(value)) {
      if (auto gradient = read_gradient(value, fields_))
        asset_.gradients.push_back({field_at(way), *std::move(gradient)});
    } else if (!is_curve(value)) {
      return false;
    } else if (value["m_Curve"].front()["value"].is(Tree::Kind::mapping)) {
      fields_.warn(value, "the curve ", excerpt(value.key()), " is passed over: its values are vectors");
    } else if (auto curve = read_curve(value, fields_)) {
      asset_.curves.push_back({field_at(way), *std::move(curve)});
    }
    return true;
  }

  UnityField field_at(const std::vector<Step>& way) {
    // A preset's name comes first, which saves a search.
    const Value first = way.back().holder.front();
    const bool preset = way.size() == 3 && way.front().current.key() == "m_Presets" && first.key() == "m_Name";
    std::string name(preset ? first.text() : "");
    for (const Step& step : std::span(way).first(name.empty() ? way.size() : 0)) {
      if (step.holder.is(Tree::Kind::sequence)) {
        name += files::item("", step.index);
      } else {
        name.append(name.empty() ? "" : ".").append(step.current.key());
      }
    }
    if (!name_bytes_.take(name.size())) fields_.fail(way.back().current, too_large("the names are", limits_));
    return {std::move(name), {}, file_id_};
  }

  // An override holds only the numbers that differ from its prefab's, so it cannot be read alone.
  void note_overrides(Value instance) {
    if (instance["m_SourcePrefab"]["guid"] || instance["m_ParentPrefab"]["guid"]) ++prefab_instances_;
    std::set<std::pair<std::string_view, std::string_view>> listed;
    for (const Value change : instance["m_Modification"]["m_Modifications"]) {
      const std::string_view field = overridden_field(change["propertyPath"].text());
      const Value target = change["target"];
      if (field.empty() || !listed.emplace(target["fileID"].text(), field).second) continue;
      fields_.warn(change, "the override of ", excerpt(field), " in the prefab ", excerpt(target["guid"].text()),
                   " is passed over; unpack the instance in Unity, or apply the override and load the prefab");
    }
  }

  // A component may come before its game object.
  template <std::derived_from<UnityField> Field>
  bool name_objects(std::vector<Field>& fields) {
    for (UnityField& field : fields) {
      const auto game_object = game_object_of_.find(field.file_id);
      const auto name = name_of_.find(game_object == game_object_of_.end() ? field.file_id : game_object->second);
      if (name == name_of_.end()) continue;
      if (!name_bytes_.take(name->second.size())) return false;
      field.object = name->second;
    }
    return true;
  }

  const UnityAssetLimits& limits_;
  UnityAsset asset_;
  Fields fields_{asset_.warnings};
  files::Budget name_bytes_;  // Many fields can repeat one long name.
  std::int64_t file_id_ = 0;
  std::map<std::int64_t, std::string> name_of_;
  std::map<std::int64_t, std::int64_t> game_object_of_;
  std::size_t prefab_instances_ = 0;
};

Result<UnityAsset> load(files::Source& file, const UnityAssetLimits& limits) {
  if (file.size() > limits.max_bytes) return too_large("the file is", limits);
  const Result<std::string_view> text = file.read(0, file.size());
  if (!text) return error(text.error());
  const Result<std::string> yaml = to_standard_yaml(*text);
  if (!yaml) return error(yaml.error());
  AssetReader reader(limits);
  if (Fault fault = for_each_document(*yaml, limits, [&](const Tree& tree) { return reader.add_object(tree); })) {
    return *fault;
  }
  return reader.finish();
}

template <std::derived_from<UnityField> Field>
const Field* find_field(const std::vector<Field>& fields, std::string_view name, std::string_view object) {
  const auto found = std::ranges::find_if(fields, [&](const UnityField& field) {
    return field.name == name && (object.empty() || field.object == object);
  });
  return found == fields.end() ? nullptr : &*found;
}

}  // namespace
}  // namespace detail::unity_assets

const unity::AnimationCurve* UnityAsset::find_curve(std::string_view name, std::string_view object) const {
  const UnityCurve* found = detail::unity_assets::find_field(curves, name, object);
  return found ? &found->curve : nullptr;
}

const unity::Gradient* UnityAsset::find_gradient(std::string_view name, std::string_view object) const {
  const UnityGradient* found = detail::unity_assets::find_field(gradients, name, object);
  return found ? &found->gradient : nullptr;
}

const UnityClip* UnityAsset::find_clip(std::string_view name) const {
  const auto found = std::ranges::find(clips, name, &UnityClip::name);
  return found == clips.end() ? nullptr : &*found;
}

Result<UnityAsset> load_unity_asset(const std::filesystem::path& file, const UnityAssetLimits& limits) {
  return detail::files::load_file(
      file, [&limits](detail::files::Source& source) { return detail::unity_assets::load(source, limits); });
}

Result<UnityAsset> load_unity_asset_from_memory(std::span<const std::byte> bytes, const UnityAssetLimits& limits) {
  detail::files::Source source(bytes);
  return detail::unity_assets::load(source, limits);
}

}  // namespace cotween

// Small files in Unity's text format, which tests edit.
#pragma once

#include <gmock/gmock.h>

#include <cotween/adapters/unity_assets.hpp>
#include <cotween/unity.hpp>
#include <string>

namespace cotween::test {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

struct AssetText {
  std::string text;

  /// A copy with the first `old` replaced.
  AssetText with(const std::string& old, const std::string& replacement) const {
    return {std::string(text).replace(text.find(old), old.size(), replacement)};
  }

  Result<UnityAsset> load(const UnityAssetLimits& limits = {}) const {
    return load_unity_asset_from_memory(std::as_bytes(std::span(text)), limits);
  }
};

/// A script, listed before its game object, with a curve from (0, 1) to (2, 5) and a gradient from red to blue.
inline AssetText door_prefab() {
  return {R"(%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!114 &-8916790999047852203
MonoBehaviour:
  m_GameObject: {fileID: 7}
  m_Name:
  swing:
    serializedVersion: 2
    m_Curve:
    - serializedVersion: 3
      time: 0
      value: 1
      inSlope: 0
      outSlope: 2
      weightedMode: 0
      inWeight: 0
      outWeight: .9
    - time: 2
      value: 5
      inSlope: 2.0
      outSlope: 0
    m_PreInfinity: 2
    m_PostInfinity: 2
  glow:
    key0: {r: 1, g: 0, b: 0, a: 0.25}
    key1: {r: 0, g: 0, b: 1, a: 0.75}
    key2: {r: NaN, g: 9, b: 9, a: 1}
    ctime0: 0
    ctime1: 65535
    ctime2: 7
    atime0: 0
    atime1: 13107
    atime2: 65535
    m_Mode: 0
    m_NumColorKeys: 2
    m_NumAlphaKeys: 3
--- !u!4 &8 stripped
Transform:
  m_PrefabInstance: {fileID: 0}
--- !u!1 &7
GameObject:
  m_Name: Door
)"};
}

/// One second in which "Arm/Hand" moves from x = 0 to 10, and the root turns and grows. It has four events.
inline AssetText wave_clip() {
  return {R"(%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!74 &7400000
AnimationClip:
  m_Name: Wave
  m_Legacy: 0
  m_RotationCurves: []
  m_CompressedRotationCurves: []
  m_EulerCurves:
  - curve:
      m_Curve:
      - {time: 0, value: {x: 90, y: 90, z: 90}}
      m_PostInfinity: 2
      m_RotationOrder: 4
    path:
  m_PositionCurves:
  - curve:
      m_Curve:
      - {time: 0, value: {x: 0, y: 1, z: 2}, outSlope: {x: 10, y: Infinity, z: 0}}
      - {time: 1, value: {x: 10, y: 3, z: 2}, inSlope: {x: 10, y: 0, z: 0}}
      m_PostInfinity: 2
    path: Arm/Hand
  m_ScaleCurves:
  - curve: {m_Curve: [{time: 0, value: {x: 2, y: 3, z: 4}}], m_PostInfinity: 2}
    path:
  m_FloatCurves:
  - curve: {m_Curve: [{time: 0, value: 1}, {time: 1, value: 0}], m_PostInfinity: 2}
    attribute: m_Color.a
    path: Arm
    classID: 212
  m_PPtrCurves:
  - curve:
    - {time: 0, value: {fileID: -5, guid: 0123, type: 3}}
    - {time: 0.5, value: {fileID: 0}}
    attribute: m_Sprite
    path: Arm
    classID: 212
  m_SampleRate: 12
  m_WrapMode: 0
  m_AnimationClipSettings:
    m_StartTime: 0
    m_StopTime: 1
    m_LoopTime: 0
  m_Events:
  - {time: 1, functionName: End}
  - {time: 0, functionName: Begin}
  - time: 0.25
    functionName: Step
    data: "l\xE9ft \uD83D\uDC63"
    objectReferenceParameter: {fileID: 3, guid: abc, type: 2}
    floatParameter: 1.5
    intParameter: -2
  - {time: 0.25, functionName: Dust}
)"};
}

}  // namespace cotween::test

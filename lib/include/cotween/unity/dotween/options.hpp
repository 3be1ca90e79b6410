#pragma once

namespace cotween::unity {

/// What a DOTween tween's second and later loops do.
enum class LoopType {
  Restart,      ///< Each jumps back to the start.
  Yoyo,         ///< Every other one runs time backwards, through the same ease.
  Incremental,  ///< Each goes as far again, from where the one before ended.
};

/// How `DORotate` reaches its angles. All move three Euler angles, and not a quaternion.
enum class RotateMode {
  Fast,           ///< The short way, axis by axis.
  FastBeyond360,  ///< By the end minus the start, which is read back in 0..360.
  WorldAxisAdd,   ///< By the angles, about the world's axes.
  LocalAxisAdd,   ///< By the angles, about its own.
};

/// When a DOTween tween moves.
enum class UpdateType {
  Normal,  ///< After every `Update`, and before coroutines resume.
  Late,    ///< After every `LateUpdate`.
  Fixed,   ///< After each round of `FixedUpdate`.
  Manual,  ///< In `DOTween::ManualUpdate`.
};

/// One axis, or none. Each call that takes one says what it does to that axis.
enum class AxisConstraint { None, X, Y, Z, W };

/// How `DOPath` joins its waypoints.
enum class PathType {
  Linear,       ///< With straight lines.
  CatmullRom,   ///< With a smooth curve.
  CubicBezier,  ///< They come in threes: a waypoint, the control point of the one before it, and its own.
};

/// How `SetLookAt` turns a transform on a path.
enum class PathMode {
  Ignore,          ///< Not at all.
  Full3D,          ///< It points `forward`.
  TopDown2D,       ///< It points `right`, by turning about z.
  Sidescroller2D,  ///< The same, but it turns over about y when it heads left, so that it stays upright.
};

/// What the game object of `SetLink` does to a tween by being active or not. Its destruction always kills the tween.
enum class LinkBehaviour {
  PauseOnDisable,
  PauseOnDisablePlayOnEnable,
  PauseOnDisableRestartOnEnable,
  PlayOnEnable,
  RestartOnEnable,
  KillOnDisable,
  KillOnDestroy,  ///< Nothing more.
  CompleteOnDisable,
  CompleteAndKillOnDisable,
  RewindOnDisable,
  RewindAndKillOnDisable,
};

}  // namespace cotween::unity

#pragma once

#include <concepts>
#include <source_location>
#include <string>
#include <string_view>
#include <utility>

#include "cotween/unity/scene/game_object.hpp"
#include "cotween/unity/scene/rect.hpp"

namespace cotween::detail {

/// A message, or a value as text.
struct LogText {
  LogText(const char* message) : text(message ? message : "Null") {}
  LogText(std::string_view message) : text(message) {}
  LogText(std::string message) : text(std::move(message)) {}
  template <std::same_as<bool> Bool>
  LogText(Bool value) : text(value ? "True" : "False") {}
  template <Integer Whole>
  LogText(Whole value) : text(std::to_string(value)) {}
  template <std::floating_point Real>
  LogText(Real value) : text(number_text(static_cast<double>(value))) {}
  LogText(unity::Vector2 value);
  LogText(unity::Vector3 value);
  LogText(unity::Quaternion value);
  LogText(Color value);
  LogText(unity::Rect value);
  LogText(unity::GameObject object) : text(object ? object.name() : "Null") {}
  LogText(unity::Transform transform) : LogText(transform.gameObject()) {}

  std::string text;
};

/// The game object that a message is about, if any.
struct LogContext {
  LogContext() = default;
  LogContext(unity::GameObject given) : object(given) {}
  LogContext(unity::Transform transform) : object(transform.gameObject()) {}
  LogContext(const unity::MonoBehaviour* behaviour)
      : object(handle_of(behaviour ? membership_of(*behaviour).object : nullptr)) {}

  unity::GameObject object;
};

}  // namespace cotween::detail

/// A script's messages. Each reaches the current loop's observer as a `Diagnostic`, with the caller's line; with no
/// observer or no loop it goes where other diagnostics do, by default to standard error.
///
/// A message is text, a number, a vector, a rotation, a colour, a `Rect` or an object. A `context` is a game object, a
/// transform or `this`, and adds its name.
namespace cotween::unity::Debug {

/// Its kind is `Diagnostic::Kind::log`.
void Log(const detail::LogText& message, detail::LogContext context = {},
         std::source_location where = std::source_location::current());
/// Its kind is `Diagnostic::Kind::warning`.
void LogWarning(const detail::LogText& message, detail::LogContext context = {},
                std::source_location where = std::source_location::current());
/// Its kind is `Diagnostic::Kind::error`.
void LogError(const detail::LogText& message, detail::LogContext context = {},
              std::source_location where = std::source_location::current());
/// Logs an error if `condition` is false, in release builds too. The script goes on.
void Assert(bool condition, const detail::LogText& message = "Assertion failed", detail::LogContext context = {},
            std::source_location where = std::source_location::current());

}  // namespace cotween::unity::Debug

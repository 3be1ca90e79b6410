#include "cotween/unity/scene/debug.hpp"

#include <initializer_list>

#include "unity/loop.hpp"

namespace cotween {
namespace {

std::string tuple_text(std::initializer_list<float> numbers) {
  std::string text;
  for (const float number : numbers) text.append(text.empty() ? "(" : ", ").append(detail::number_text(number));
  return text + ')';
}

void send_log(Diagnostic::Kind kind, const char* call, const detail::LogText& message, detail::LogContext context,
              std::source_location where) {
  const detail::SceneObject* const object = object_of(context.object);
  detail::report_to(object ? object->loop : nullptr,
                    {kind, call, object ? message.text + " (" + object->name + ')' : message.text, where});
}

}  // namespace

detail::LogText::LogText(unity::Vector2 value) : text(tuple_text({value.x, value.y})) {}
detail::LogText::LogText(unity::Vector3 value) : text(tuple_text({value.x, value.y, value.z})) {}
detail::LogText::LogText(unity::Quaternion value) : text(tuple_text({value.x, value.y, value.z, value.w})) {}
detail::LogText::LogText(Color value) : text("RGBA" + tuple_text({value.r, value.g, value.b, value.a})) {}
detail::LogText::LogText(unity::Rect value) : text(tuple_text({value.x, value.y, value.width, value.height})) {}

namespace unity::Debug {

void Log(const detail::LogText& message, detail::LogContext context, std::source_location where) {
  send_log(Diagnostic::Kind::log, "Debug::Log", message, context, where);
}

void LogWarning(const detail::LogText& message, detail::LogContext context, std::source_location where) {
  send_log(Diagnostic::Kind::warning, "Debug::LogWarning", message, context, where);
}

void LogError(const detail::LogText& message, detail::LogContext context, std::source_location where) {
  send_log(Diagnostic::Kind::error, "Debug::LogError", message, context, where);
}

void Assert(bool condition, const detail::LogText& message, detail::LogContext context, std::source_location where) {
  if (!condition) send_log(Diagnostic::Kind::error, "Debug::Assert", message, context, where);
}

}  // namespace unity::Debug
}  // namespace cotween

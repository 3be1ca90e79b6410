#pragma once

#include <gmock/gmock.h>

#include <functional>
#include <map>
#include <string>
#include <utility>

#include "cotween/unity.hpp"
#include "support/diagnostics.hpp"

namespace cotween::unity {

/// A behaviour whose messages a test fills in by name.
struct Script : MonoBehaviour {
  using Hooks = std::map<std::string, std::function<void(Script&)>>;

  explicit Script(Hooks given = {}) : hooks(std::move(given)) {}
  ~Script() override { hear("~"); }

  void hear(const std::string& message) {
    if (hooks.contains(message)) hooks[message](*this);
  }
  void Awake() override { hear("Awake"); }
  void OnEnable() override { hear("OnEnable"); }
  void Start() override { hear("Start"); }
  void FixedUpdate() override { hear("FixedUpdate"); }
  void Update() override { hear("Update"); }
  void LateUpdate() override { hear("LateUpdate"); }
  void OnDisable() override { hear("OnDisable"); }
  void OnDestroy() override { hear("OnDestroy"); }

  Hooks hooks;
};

COTWEEN_BEGIN_COROUTINES

/// A loop with one script in it, and a log of what happened in which frame. Any unread diagnostic fails the test.
class LoopTest : public testing::Test {
 protected:
  void TearDown() override { EXPECT_THAT(diagnostics.lines, testing::IsEmpty()); }

  /// Logs "name@frame".
  void note(const std::string& name) {
    log += (log.empty() ? "" : " ") + name + "@" + std::to_string(Time::frameCount());
  }
  std::string take_log() { return std::exchange(log, {}); }

  void expect_diagnostic(const std::string& text) {
    EXPECT_THAT(std::exchange(diagnostics.lines, {}), testing::ElementsAre(testing::HasSubstr(text)));
  }

  void frames(int count, double dt = 0.1) {
    for (int i = 0; i < count; ++i) loop.frame(dt);
  }

  /// Hooks that log the given messages, each after `prefix`.
  Script::Hooks noting(std::initializer_list<const char*> messages, const std::string& prefix = "") {
    Script::Hooks hooks;
    for (const char* message : messages) hooks[message] = [this, name = prefix + message](Script&) { note(name); };
    return hooks;
  }

  /// Runs `action` in the script's next `message`.
  void once_in(const std::string& message, std::function<void()> action) {
    script.hooks[message] = [action = std::move(action)](Script&) mutable {
      if (action) std::exchange(action, nullptr)();
    };
  }

  /// Awaits `wait` and logs `name`, so many times over.
  template <class Wait>
  IEnumerator noted(std::string name, Wait wait, int times = 1) {
    for (int i = 0; i < times; ++i) {
      co_await wait;
      note(name);
    }
  }

  test::Diagnostics diagnostics;
  std::string log;
  PlayerLoop loop;
  Script& script = loop.add<Script>();
};

COTWEEN_END_COROUTINES

}  // namespace cotween::unity

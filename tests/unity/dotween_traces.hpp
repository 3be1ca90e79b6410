#pragma once

#include <algorithm>
#include <cmath>
#include <map>

#include "support/reference.hpp"
#include "unity/dotween_test.hpp"

namespace cotween::unity {

/// Plays a program of reference/dotween/scenarios.md, and compares each frame with what DOTween 1.2.765 did.
class Traces : public DoTweenTest {
 protected:
  void SetUp() override { SKIP_WITHOUT_SHARED_FOLDER(); }

  /// Runs `action` in that frame's `Update`.
  void on(int frame, std::function<void()> action) { actions_[frame] = std::move(action); }

  /// Plays the scenario that the test is named after, for as long as its trace lasts.
  void play(double dt) {
    static const std::vector<test::Row> table = test::reference_table("dotween/traces.csv");
    const std::string scenario = testing::UnitTest::GetInstance()->current_test_info()->name();
    script.hooks["Update"] = [this](Script&) {
      if (actions_.contains(Time::frameCount())) actions_[Time::frameCount()]();
    };
    std::map<int, std::map<std::string, std::string>> trace;
    for (const test::Row& row : table) {
      if (row.text("scenario") != scenario) continue;
      trace[std::stoi(row.text("frame"))][row.text("name")] = row.cells.contains("value") ? row.text("value") : "";
    }
    ASSERT_GT(trace.size(), 8U);
    for (const auto& [frame, expected] : trace) {
      SCOPED_TRACE("frame " + std::to_string(frame));
      if (frame > 0) loop.frame(dt);
      compare(expected);
    }
  }

 private:
  void compare(const std::map<std::string, std::string>& expected) {
    std::map<std::string, float> values{
        {"x", x}, {"m.color.r", m.r}, {"m.color.g", m.g}, {"m.color.b", m.b}, {"m.color.a", m.a}};
    const auto put = [&](const std::string& name, Vector3 v) {
      values.insert({{name + ".x", v.x}, {name + ".y", v.y}, {name + ".z", v.z}});
    };
    for (const Transform each : {t, child}) {
      const std::string turn = each.name() + ".rotation";
      Quat q = each.rotation();
      const auto part = [&](const char* axis) { return std::stof(expected.at(turn + axis)); };
      if (expected.contains(turn + ".w") && dot(q, {part(".x"), part(".y"), part(".z"), part(".w")}) < 0) q = -q;
      put(each.name() + ".position", each.position());
      put(each.name() + ".localScale", each.localScale());
      put(turn, {q.x, q.y, q.z});
      values[turn + ".w"] = q.w;
    }
    EXPECT_EQ(take_marks(), expected.contains("marks") ? expected.at("marks") : "");
    for (const auto& [name, text] : expected) {
      if (name == "n") {
        EXPECT_EQ(n, std::stoi(text));
      } else if (name != "marks") {
        EXPECT_NEAR(values.at(name), std::stod(text), 2e-3 * std::max(1.0, std::abs(std::stod(text)))) << name;
      }
    }
  }

  std::map<int, std::function<void()>> actions_;
};

}  // namespace cotween::unity

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "cotween/unity.hpp"
#include "support/reference.hpp"

namespace cotween::unity {
namespace {

using test::Row;

void expect_cell(const Row& row, const std::string& column, float actual) {
  const float expected = row[column];
  const bool close =
      std::isfinite(expected) && std::abs(actual - expected) <= 1e-4f * std::max(1.0f, std::abs(expected));
  EXPECT_TRUE(actual == expected || close) << column << " is " << actual << " in " << row.line;
}

void expect_cell(const Row& row, const std::string& column, Vector2 actual) {
  expect_cell(row, column + "_x", actual.x);
  expect_cell(row, column + "_y", actual.y);
}

void expect_cell(const Row& row, const std::string& column, Vector3 actual) {
  expect_cell(row, column, Vector2(actual));
  expect_cell(row, column + "_z", actual.z);
}

std::vector<Row> unity_table(const std::string& name) {
  std::vector<Row> rows = test::reference_table("unity/" + name + ".csv");
  std::erase_if(rows, [](const Row& row) { return row["is_nan"] != 0; });
  EXPECT_GT(rows.size(), 40U) << name;
  return rows;
}

/// Reads the columns `name`_x, `name`_y and, if there is one, `name`_z.
Vector3 vector_in(const Row& row, const std::string& name) {
  return {row[name + "_x"], row[name + "_y"], row.cells.contains(name + "_z") ? row[name + "_z"] : 0};
}

TEST(UnityTables, ScalarFunctionsMatch) {
  SKIP_WITHOUT_SHARED_FOLDER();
  const std::vector<std::pair<const char*, float (*)(const Row&)>> tables{
      {"approximately", [](const Row& r) { return Mathf::Approximately(r["a"], r["b"]) ? 1.0f : 0.0f; }},
      {"delta_angle", [](const Row& r) { return Mathf::DeltaAngle(r["current"], r["target"]); }},
      {"inverse_lerp", [](const Row& r) { return Mathf::InverseLerp(r["a"], r["b"], r["value"]); }},
      {"lerp", [](const Row& r) { return Mathf::Lerp(r["a"], r["b"], r["t"]); }},
      {"lerp_angle", [](const Row& r) { return Mathf::LerpAngle(r["a"], r["b"], r["t"]); }},
      {"lerp_unclamped", [](const Row& r) { return Mathf::LerpUnclamped(r["a"], r["b"], r["t"]); }},
      {"move_towards", [](const Row& r) { return Mathf::MoveTowards(r["current"], r["target"], r["max_delta"]); }},
      {"move_towards_angle",
       [](const Row& r) { return Mathf::MoveTowardsAngle(r["current"], r["target"], r["max_delta"]); }},
      {"ping_pong", [](const Row& r) { return Mathf::PingPong(r["t"], r["length"]); }},
      {"repeat", [](const Row& r) { return Mathf::Repeat(r["t"], r["length"]); }},
      {"smooth_step", [](const Row& r) { return Mathf::SmoothStep(r["a"], r["b"], r["t"]); }},
      {"quaternion_angle",
       [](const Row& r) {
         return Quaternion::Angle({r["a_x"], r["a_y"], r["a_z"], r["a_w"]}, {r["b_x"], r["b_y"], r["b_z"], r["b_w"]});
       }},
  };
  for (const auto& [name, compute] : tables) {
    for (const Row& row : unity_table(name)) expect_cell(row, "out", compute(row));
  }
}

void expect_damp_table(const std::string& name, float (*damp)(float, float, float&, float, float, float)) {
  for (const Row& row : unity_table(name)) {
    float velocity = row["velocity_in"];
    expect_cell(row, "out",
                damp(row["current"], row["target"], velocity, row["smooth_time"], row["max_speed"], row["dt"]));
    expect_cell(row, "velocity_out", velocity);
  }
}

TEST(UnityTables, SmoothDampMatches) {
  SKIP_WITHOUT_SHARED_FOLDER();
  expect_damp_table("smooth_damp", Mathf::SmoothDamp);
  expect_damp_table("smooth_damp_angle", Mathf::SmoothDampAngle);
}

template <class Vector>
void expect_vector_tables(const std::string& prefix) {
  for (const Row& row : unity_table(prefix + "_lerp")) {
    expect_cell(row, "out", Vector::Lerp(vector_in(row, "a"), vector_in(row, "b"), row["t"]));
  }
  for (const Row& row : unity_table(prefix + "_move_towards")) {
    expect_cell(row, "out", Vector::MoveTowards(vector_in(row, "current"), vector_in(row, "target"), row["max_delta"]));
  }
  for (const Row& row : unity_table(prefix + "_smooth_damp")) {
    Vector velocity = vector_in(row, "velocity_in");
    expect_cell(row, "out",
                Vector::SmoothDamp(vector_in(row, "current"), vector_in(row, "target"), velocity, row["smooth_time"],
                                   row["max_speed"], row["dt"]));
    expect_cell(row, "velocity_out", velocity);
  }
}

TEST(UnityTables, VectorFunctionsMatch) {
  SKIP_WITHOUT_SHARED_FOLDER();
  expect_vector_tables<Vector2>("vector2");
  expect_vector_tables<Vector3>("vector3");
}

TEST(UnityTables, ColorLerpMatches) {
  SKIP_WITHOUT_SHARED_FOLDER();
  for (const Row& r : unity_table("color_lerp")) {
    const Color out =
        Color::Lerp({r["a_r"], r["a_g"], r["a_b"], r["a_a"]}, {r["b_r"], r["b_g"], r["b_b"], r["b_a"]}, r["t"]);
    expect_cell(r, "out_r", out.r);
    expect_cell(r, "out_g", out.g);
    expect_cell(r, "out_b", out.b);
    expect_cell(r, "out_a", out.a);
  }
}

TEST(UnityTables, ErrorsDoNotBuildUpOverATrajectory) {
  SKIP_WITHOUT_SHARED_FOLDER();
  for (const std::string spring : {"_a", "_b"}) {
    float value = 0;
    float velocity = 0;
    float lerped = 0;
    for (const Row& row : unity_table("trajectory")) {
      value =
          Mathf::SmoothDamp(value, row["target"], velocity, row["smooth_time" + spring], Mathf::Infinity, row["dt"]);
      lerped = Mathf::Lerp(lerped, row["target"], row["lerp_t"]);
      expect_cell(row, "value" + spring, value);
      expect_cell(row, "velocity" + spring, velocity);
      expect_cell(row, "lerp_value", lerped);
    }
  }
}

}  // namespace
}  // namespace cotween::unity

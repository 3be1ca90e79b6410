#include "contest.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <map>
#include <thread>
#include <vector>

namespace cotween::bench {
namespace {

/// So that it starts with an empty frame pool, whatever ran before it.
void on_new_thread(const std::function<void()>& work) { std::thread{work}.join(); }

double median(std::vector<double> numbers) {
  std::sort(numbers.begin(), numbers.end());
  return numbers[numbers.size() / 2];
}

/// Seconds for each call. The first call is not counted: it brings this side's data back into the cache.
double time_side(Contest& contest, void (Contest::*prepare)(), void (Contest::*side)(), int calls) {
  std::chrono::duration<double> total{};
  for (int call = 0; call <= calls; ++call) {
    (contest.*prepare)();
    const auto start = std::chrono::steady_clock::now();
    (contest.*side)();
    benchmark::ClobberMemory();
    if (call > 0) total += std::chrono::steady_clock::now() - start;
  }
  return total.count() / calls;
}

void run_contest(benchmark::State& state, const Entry& entry, Contest& contest) {
  const int calls = entry.calls > 0 ? entry.calls : std::max(1, static_cast<int>(200'000 / entry.items));
  std::vector<double> ours;
  std::vector<double> theirs;
  std::vector<double> ratios;
  for ([[maybe_unused]] auto round : state) {
    ours.push_back(time_side(contest, &Contest::prepare_ours, &Contest::ours, calls));
    theirs.push_back(time_side(contest, &Contest::prepare_theirs, &Contest::theirs, calls));
    ratios.push_back(ours.back() / theirs.back());
    state.SetIterationTime(ours.back());
  }
  if (const std::string fault = contest.check(); !fault.empty()) state.SkipWithError(fault.c_str());
  state.counters["ours_ns"] = median(ours) * 1e9 / static_cast<double>(entry.items);
  state.counters["theirs_ns"] = median(theirs) * 1e9 / static_cast<double>(entry.items);
  state.counters["figure"] = entry.goal.kind == Goal::Kind::times_faster ? 1 / median(ratios) : median(ratios);
  state.counters["goal"] = entry.goal.value;
  state.counters["kind"] = static_cast<double>(entry.goal.kind);
}

class Table : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& context) override {
    PrintBasicContext(&GetOutputStream(), context);
    std::printf("\n%-50s %11s %11s  %-17s %s\n", "", "cotween, ns", "other, ns", "result", "target");
    return true;
  }

  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.run_type == Run::RT_Aggregate) continue;
      std::printf("%-50s ", run.run_name.function_name.c_str());
      if (run.counters.contains("figure") && run.iterations > 0 && fault_of(run).empty()) {
        print_figures(run.counters);
      } else {
        std::printf("FAILED: %s\n", fault_of(run).c_str());
        all_passed = false;
      }
      std::fflush(stdout);
    }
  }

  bool all_passed = true;

 private:
  /// Google Benchmark 1.8 renamed the field.
  static std::string fault_of(const auto& run) {
    if constexpr (requires { run.skip_message; }) {
      return run.skip_message;
    } else {
      return run.error_message;
    }
  }

  static void print_figures(const benchmark::UserCounters& counters) {
    const auto kind = static_cast<Goal::Kind>(counters.at("kind").value);
    const double figure = counters.at("figure");
    const double goal = counters.at("goal");
    const bool more_is_better = kind == Goal::Kind::times_faster;
    if (kind == Goal::Kind::bytes) {
      std::printf("%24s%7.1f bytes     ", "", figure);
    } else {
      std::printf("%11.2f %11.2f %6.2fx %-10s", counters.at("ours_ns").value, counters.at("theirs_ns").value, figure,
                  more_is_better ? "faster" : "as long");
    }
    if (goal > 0) {
      const bool met = more_is_better ? figure >= goal : figure <= goal;
      std::printf(" %s %g: %s", more_is_better ? "at least" : "at most", goal, met ? "met" : "MISSED");
    }
    std::printf("\n");
  }
};

std::multimap<int, void (*)()>& sections() {
  static std::multimap<int, void (*)()> all;
  return all;
}

}  // namespace

Section::Section(int place, void (*add_rows)()) { sections().emplace(place, add_rows); }

void add_contest(const Entry& entry, std::function<std::unique_ptr<Contest>()> make) {
  const auto run = [entry, make = std::move(make)](benchmark::State& state) {
    on_new_thread([&] { run_contest(state, entry, *make()); });
  };
  benchmark::RegisterBenchmark(entry.name.c_str(), run)->Iterations(entry.rounds)->UseManualTime();
}

void add_size(const std::string& name, double goal, std::function<double()> measure) {
  const auto run = [goal, measure = std::move(measure)](benchmark::State& state) {
    for ([[maybe_unused]] auto once : state) on_new_thread([&] { state.counters["figure"] = measure(); });
    state.counters["goal"] = goal;
    state.counters["kind"] = static_cast<double>(Goal::Kind::bytes);
  };
  benchmark::RegisterBenchmark(name.c_str(), run)->Iterations(1);
}

bool run_all() {
  for (const auto& [place, add_rows] : sections()) add_rows();
  Table table;
  benchmark::RunSpecifiedBenchmarks(&table);
  return table.all_passed;
}

std::string compare(std::span<const float> ours, std::span<const float> theirs, float tolerance) {
  for (std::size_t i = 0; i < ours.size(); ++i) {
    if (std::abs(ours[i] - theirs[i]) <= tolerance) continue;
    return "value " + std::to_string(i) + " is " + std::to_string(ours[i]) + ", not " + std::to_string(theirs[i]);
  }
  return {};
}

std::string grouped(std::size_t count) {
  std::string text = std::to_string(count);
  for (std::size_t end = text.size(); end > 3; end -= 3)
    text.insert(text.begin() + static_cast<std::ptrdiff_t>(end - 3), ',');
  return text;
}

}  // namespace cotween::bench

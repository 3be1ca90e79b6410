#include "pages.hpp"

#include <algorithm>

#include "cotween/testing/export.hpp"
#include "situations.hpp"

namespace cotween::matrix {
namespace {

Picture picture_of(const Situation& situation) {
  std::vector<verify::NamedTrace> traces;
  traces.reserve(techniques.size());
  for (const Technique technique : techniques) {
    traces.push_back({std::string(name_of(technique)), situation.example(technique).trace("x")});
  }
  std::string name{situation.name};
  std::replace(name.begin(), name.end(), ' ', '-');
  const verify::AnyTrace goal = situation.example(Technique::smooth).trace("goal");
  return {name + ".svg",
          verify::to_svg(traces, {.guides = {{"goal", goal}}, .columns = 4, .width = 900, .panel_height = 115})};
}

Picture comparison() {
  std::vector<verify::NamedTrace> traces;
  verify::AnyTrace goal;
  for (const auto& [technique, caption] : {std::pair{Technique::naive_coroutine, "coroutines that fight: jumps"},
                                           {Technique::fixed_coroutine, "stop, then restart: kinks"},
                                           {Technique::tween_keeping_velocity, "tween with keep_velocity"},
                                           {Technique::smooth, "smooth"},
                                           {Technique::smooth_damp, "smooth_damp"},
                                           {Technique::spring, "spring"}}) {
    const Scene scene = scene_of(technique).at(0.05, go_to(100)).at(0.3, go_to(0)).at(0.55, go_to(70)).run_for(1.4);
    const verify::Recording run = scene.run(200);
    traces.push_back({caption, run.trace("x")});
    goal = run.trace("goal");
  }
  return {"compare.svg", verify::to_svg(traces, {.title = "Six ways to chase a goal that changes mid-flight",
                                                 .guides = {{"goal", goal}},
                                                 .columns = 3,
                                                 .width = 860,
                                                 .panel_height = 115})};
}

}  // namespace

std::string table_row(const std::string& name, const std::vector<std::string>& cells) {
  std::string row = "| " + name + " |";
  for (const std::string& cell : cells) row += " " + cell + " |";
  return row + "\n";
}

std::string fault_table() {
  std::vector<std::string> cells;
  for (const Situation& situation : situations()) cells.emplace_back(situation.name);
  std::string table = table_row("technique", cells) + table_row("---", std::vector<std::string>(cells.size(), "---"));
  for (const Technique technique : techniques) {
    cells.clear();
    for (const Situation& situation : situations()) cells.push_back(situation.faults(technique));
    table += table_row(std::string(name_of(technique)), cells);
  }
  return table;
}

std::vector<Picture> pictures() {
  std::vector<Picture> all{comparison()};
  for (const Situation& situation : situations()) {
    if (situation.example) all.push_back(picture_of(situation));
  }
  return all;
}

}  // namespace cotween::matrix

// The list of scenes. To add one, write a header like those beside this file, and give it an entry here.
#include <array>

#include "app/scene.hpp"
#include "scenes/arena.hpp"
#include "scenes/camera.hpp"
#include "scenes/compare.hpp"
#include "scenes/crowd.hpp"
#include "scenes/cutscene.hpp"
#include "scenes/list.hpp"
#include "scenes/menu.hpp"
#include "scenes/noise.hpp"
#include "scenes/paths.hpp"
#include "scenes/skeleton.hpp"
#include "scenes/skeleton_model.hpp"
#include "scenes/steps.hpp"
#include "scenes/tree.hpp"
#include "scenes/turn.hpp"

namespace demo {
namespace {

template <SceneLogic Logic>
MadeScene plain(const Stage&) {
  return make_scene<Logic>();
}

MadeScene figure_or_model(const Stage& stage) {
  return stage.options.gltf.empty() ? make_scene<SkeletonScene>() : make_model_scene(stage.options.gltf);
}

MadeScene compare(const Stage& stage) { return make_scene<CompareScene>(stage.scheduler, stage.options.speed); }

template <SceneLogic Logic>
MadeScene scheduled(const Stage& stage) {
  return make_scene<Logic>(stage.scheduler);
}

constexpr std::array gallery{
    SceneInfo{.name = "compare",
              .summary = "Six ways to chase a target. Press two arrows quickly",
              .keys = "←→↑↓ move the target",
              .script = "0.1:right,0.2:left,0.7:right,1.1:left",
              .seconds = 1.2,
              .make = compare,
              .csv_header = "target,naive,fixed,tween,exp,damp,spring"},
    SceneInfo{.name = "camera",
              .summary = "A lerp by dt kinks when its target moves; smooth_damp does not",
              .keys = "←→ walk|space replay the plot",
              .script = "3.4:right,3.9:right,4.4:right",
              .seconds = 5,
              .make = plain<CameraScene>},
    SceneInfo{.name = "menu",
              .summary = "One bool drives a menu, by smoothing and by coroutines",
              .keys = "space open or close (hammer it)|↑↓ select|enter choose",
              .script = "0.7:enter,1.2:space,1.3:space,1.35:space,1.5:down,1.6:enter",
              .seconds = 1.8,
              .make = scheduled<MenuScene>},
    SceneInfo{.name = "tree",
              .summary = "Each node smooths to its place under its parent",
              .keys = "←→ select|a add a child|x remove|m move",
              .script = "0.2:a,0.4:right,0.5:right,0.6:a,0.8:a,1:right,1.1:a,1.2:a,1.5:right,1.6:x,1.8:m",
              .seconds = 3.5,
              .make = plain<TreeScene>},
    SceneInfo{.name = "paths",
              .summary = "One smoothed value moves along two paths; another blends them",
              .keys = "←→ go to an end|↑↓ choose a path",
              .script = "0.7:down",
              .seconds = 0.95,
              .make = plain<PathsScene>},
    SceneInfo{.name = "arena",
              .summary = "Bullets and a spell, drawn straight from the game's state",
              .keys = "←→↑↓ move|enter fire|space cast the spell",
              .script = "0.5:right,1.5:enter,3.5:space,3.55:enter",
              .seconds = 3.75,
              .make = plain<ArenaScene>},
    SceneInfo{.name = "turn",
              .summary = "Three ways to turn to a goal, and their angular speed",
              .keys = "←→ turn the goal by 40°|space by 160°",
              .script = "2.5:space,5.2:space",
              .seconds = 6,
              .make = plain<TurnScene>},
    SceneInfo{.name = "steps",
              .summary = "Integer and normalised interpolation, and every easing",
              .keys = "←→↑↓ choose an easing",
              .script = "0.2:left,0.3:left",
              .seconds = 1.7,
              .make = plain<StepsScene>},
    SceneInfo{.name = "noise",
              .summary = "Perlin noise as land, as wood and as a camera shake",
              .keys = "←→↑↓ scroll|space shake",
              .script = "0.2:right,0.5:space,2:space",
              .seconds = 3,
              .make = plain<NoiseScene>},
    SceneInfo{.name = "skeleton",
              .summary = "Three kinds of fade, with root motion, footsteps and a lean",
              .keys = "1-9 clip|space punch|l lean|a aim|←→↑↓ target or view",
              .script = "0.5:2,1:l,1.4:3,2.3:space,3.3:1,3.8:3",
              .seconds = 3.95,
              .make = figure_or_model},
    SceneInfo{.name = "list",
              .summary = "A list that is flung, snaps to a row and bounces at its ends",
              .keys = "↑↓ fling|space catch|enter to the top",
              .script = "0.1:up,0.8:down,1:down",
              .seconds = 3,
              .make = scheduled<ListScene>},
    SceneInfo{.name = "crowd",
              .summary = "A crowd in a vector: its members bob, are hit and die",
              .keys = "space hit some|enter add one",
              .script = "1:space,1.2:space,1.4:space,1.6:space,1.8:enter,2.4:space",
              .seconds = 3,
              .make = scheduled<CrowdScene>},
    SceneInfo{.name = "cutscene",
              .summary = "A timeline to scrub, reverse and skip. Only playing fires its cues",
              .keys = "←→ scrub|↑↓ label|space play or pause|b reverse|enter skip",
              .script = "3.5:b,4:left,4.2:left,4.4:b",
              .seconds = 7,
              .make = scheduled<CutsceneScene>},
};

}  // namespace

std::span<const SceneInfo> scenes() { return gallery; }

const SceneInfo* find_scene(std::string_view name) {
  for (const SceneInfo& scene : gallery) {
    if (scene.name == name) return &scene;
  }
  return nullptr;
}

}  // namespace demo

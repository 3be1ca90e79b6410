#pragma once

#include <cotween/core/type_id.hpp>
#include <cotween/cotween.hpp>
#include <cotween/unity.hpp>

#ifndef _WIN32
#define PLUGIN_API [[gnu::visibility("default")]]
#elif defined(modules_plugin_EXPORTS)
#define PLUGIN_API __declspec(dllexport)
#else
#define PLUGIN_API
#endif

struct Turret : cotween::unity::MonoBehaviour {
  int shots = 0;
};

/// A callable with a name, so that both modules can speak of it. An inline method has an address in each.
struct Fire {
  void operator()() const { ++turret->shots; }
  bool operator==(const Fire&) const = default;

  Turret* turret;
};

/// Each lasts one second, and goes to 100.
PLUGIN_API cotween::Handle start_tween(cotween::Scheduler& scheduler, double& value);
PLUGIN_API cotween::Handle start_setter_tween(cotween::Scheduler& scheduler, int& value);

/// Waits for `event`, and gives twice its value. Stopping it sets `*left`.
PLUGIN_API cotween::Task<int> doubled(cotween::Event<int>* event, bool* left);

/// Fires every second, through `Fire`.
PLUGIN_API void open_fire(Turret& turret);

/// Of a type in the plugin's anonymous namespace that is called `Secret`.
PLUGIN_API cotween::detail::TypeId secret_type();

/// Makes a diagnostic.
PLUGIN_API void misuse();

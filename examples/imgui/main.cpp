// Opens a window with SDL2, and runs the showcase in it. Nothing here is special to cotween.

#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <SDL_opengl.h>
#include <imgui.h>

// Debian has the backends in a folder, and ImGui 1.89.3 renamed SDL2's.
#if __has_include(<backends/imgui_impl_sdl.h>)
#include <backends/imgui_impl_opengl2.h>
#include <backends/imgui_impl_sdl.h>
#elif __has_include(<backends/imgui_impl_sdl2.h>)
#include <backends/imgui_impl_opengl2.h>
#include <backends/imgui_impl_sdl2.h>
#else
#include <imgui_impl_opengl2.h>
#include <imgui_impl_sdl2.h>
#endif

#include <cstdio>
#include <string_view>

#include "showcase.hpp"

namespace {

int fail(const char* reason) {
  std::fprintf(stderr,
               "cotween-imgui: cannot open a window: %s. Run it on a desktop, or try `./run demo` in a terminal.\n",
               reason);
  SDL_Quit();
  return 1;
}

/// With no display, SDL falls back on drivers that show nothing, unless one of those was asked for.
bool has_display() {
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  return SDL_getenv("SDL_VIDEODRIVER") != nullptr || (driver != "offscreen" && driver != "dummy");
}

/// Gives false when it is time to quit.
bool read_events() {
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    ImGui_ImplSDL2_ProcessEvent(&event);
    const bool escape = event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE;
    if (event.type == SDL_QUIT || (escape && !ImGui::GetIO().WantTextInput)) return false;
  }
  return true;
}

void run(SDL_Window* window) {
  const bool waits_for_screen = SDL_GL_SetSwapInterval(1) == 0;
  showcase::Showcase showcase;
  while (read_events()) {
    ImGui_ImplOpenGL2_NewFrame();
    ImGui_ImplSDL2_NewFrame();
    ImGui::NewFrame();
    showcase.frame();
    ImGui::Render();
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL2_RenderDrawData(ImGui::GetDrawData());
    SDL_GL_SwapWindow(window);
    SDL_Delay(waits_for_screen ? 1 : 10);
  }
}

}  // namespace

int main() {
  SDL_SetMainReady();
  if (SDL_Init(SDL_INIT_VIDEO) != 0) return fail(SDL_GetError());
  if (!has_display()) return fail("there is no display");
  SDL_Window* window = SDL_CreateWindow("cotween", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, showcase::width,
                                        showcase::height, SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE);
  SDL_GLContext context = window ? SDL_GL_CreateContext(window) : nullptr;
  if (!context) return fail(SDL_GetError());

  IMGUI_CHECKVERSION();
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui_ImplSDL2_InitForOpenGL(window, context);
  ImGui_ImplOpenGL2_Init();
  run(window);
  ImGui_ImplOpenGL2_Shutdown();
  ImGui_ImplSDL2_Shutdown();
  ImGui::DestroyContext();
  SDL_GL_DeleteContext(context);
  SDL_DestroyWindow(window);
  SDL_Quit();
}

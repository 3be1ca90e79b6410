# shellcheck shell=bash disable=SC2154
# The `package` stage of .ci/run: builds the user's project in game/ outside the checkout, in each supported way.

without_libraries=(-DCMAKE_DISABLE_FIND_PACKAGE_{hwy,Boost,spdlog,nlohmann_json,meshoptimizer,TinyGLTF,libyaml,glm,imgui,GTest,Threads}"=ON")
without_exceptions='-DCMAKE_CXX_FLAGS=-fno-exceptions -fno-rtti'

configure_game() {
  local name=$1
  shift
  cmake -S "$outside/game" -B "$outside/$name" -G Ninja "$@"
}

# play NAME [CMAKE_ARGUMENT...]: builds the game, and runs each of its programs.
play() {
  local program
  say "The game, $1"
  quietly configure_game "$@"
  quietly cmake --build "$outside/$1" --parallel "$jobs"
  quietly "$outside/$1/game"
  for program in "$outside/$1"/game_*; do
    [[ ! -f $program ]] || quietly "$program" || fail "$program failed"
  done
}

# refused TEXT [CMAKE_ARGUMENT...]: the game must not configure, and CMake must say TEXT.
refused() {
  local text=$1 output
  shift
  rm -rf "$outside/refused"
  if output=$(configure_game refused "$@" 2>&1); then fail "the game configured with $*"; fi
  [[ $(tr -s ' \n' ' ' <<<"$output") == *"$text"* ]] || fail "CMake did not say \"$text\": $output"
}

uses_highway() { [[ $(ldd "$outside/$1/game") == *libhwy* ]]; }

# The prefix must not lead back to where it was made.
expect_relocatable() {
  if grep -rlF -e "$root" -e "$outside" --include='*.cmake' "$1" >&2; then fail "these files hold an absolute path"; fi
}

check_static_archive() {
  configure_variant gcc-O3
  quietly build gcc-O3
  quietly cpack --config "$root/build/gcc-O3/CPackConfig.cmake" -B "$outside/packed"
  mkdir "$outside/static prefix"
  tar -xf "$outside"/packed/cotween-*.tar.gz -C "$outside/static prefix" --strip-components=1
  expect_relocatable "$outside/static prefix"

  local prefix="-DCMAKE_PREFIX_PATH=$outside/static prefix"
  play from-the-archive "$prefix" "-DGAME_COMPONENTS=$components"
  uses_highway from-the-archive || fail "the static package left Highway out, though it is there"
  play from-the-archive-alone "$prefix" "${without_libraries[@]}" "$without_exceptions"
  ! uses_highway from-the-archive-alone || fail "the static package linked Highway, though it was not found"
  refused "The component spdlog needs spdlog" "$prefix" "${without_libraries[@]}" -DGAME_COMPONENTS=spdlog
  refused "The component gltf needs meshoptimizer" "$prefix" "${without_libraries[@]}" -DGAME_COMPONENTS=gltf
  refused "The component unity_assets needs libyaml" "$prefix" "${without_libraries[@]}" -DGAME_COMPONENTS=unity_assets
  refused "There is no component boost" "$prefix" -DGAME_COMPONENTS=boost
  refused 'compatible with requested version "2"' "$prefix" -DGAME_VERSION=2
}

check_shared_install() {
  configure_variant gcc-O0-shared
  quietly build gcc-O0-shared
  quietly cmake --install "$root/build/gcc-O0-shared" --prefix "$outside/installed"
  mv "$outside/installed" "$outside/moved"
  expect_relocatable "$outside/moved"

  local prefix=-DCMAKE_PREFIX_PATH=$outside/moved
  [[ $(ldd "$outside/moved/bin/cotween-demo") == *"$outside/moved/"*libcotween.so* ]] ||
    fail "the installed demo does not use the installed library"
  quietly "$outside/moved/bin/cotween-demo" compare --seconds 0.5
  play shared "$prefix" "-DGAME_COMPONENTS=$components" -DCMAKE_CXX_COMPILER=clang++-19 -DGAME_OWN_IMGUI=ON
  play shared-alone "$prefix" "${without_libraries[@]}" '-DGAME_COMPONENTS=gltf;unity_assets'
}

check_subprojects() {
  # A snapshot, so that changes that are not committed yet are checked too.
  local copy=$outside/cotween
  mkdir "$copy"
  cp -R "$root"/{CMakeLists.txt,cmake,lib,examples,tests} "$copy"
  quietly git -C "$copy" init --initial-branch=main
  quietly git -C "$copy" add --all
  quietly git -C "$copy" -c user.name=check -c user.email= -c commit.gpgsign=false commit --no-verify --message snapshot

  play fetched "-DGAME_GIT_URL=file://$copy" "$without_exceptions" -DCMAKE_UNITY_BUILD=ON
  # File by file, as users build it: a unity build hides a missing include.
  play as-a-subdirectory-alone "-DGAME_SUBDIRECTORY=$copy" "${without_libraries[@]}"

  # A project that got cotween::gltf through tinygltf is told what it needs.
  mkdir "$outside/tinygltf"
  echo 'add_library(TinyGLTF::TinyGLTF INTERFACE IMPORTED)' >"$outside/tinygltf/TinyGLTFConfig.cmake"
  refused "It needs nlohmann_json" "-DGAME_SUBDIRECTORY=$copy" -DGAME_COMPONENTS=gltf "-DTinyGLTF_DIR=$outside/tinygltf" \
    -DCMAKE_DISABLE_FIND_PACKAGE_nlohmann_json=ON
}

# Plain CMake must leave out whatever needs a missing library. A link to an absent target fails when it configures.
check_missing_libraries() {
  local package
  for package in hwy Boost spdlog nlohmann_json meshoptimizer libyaml glm GTest rapidcheck CLI11 Curses imgui SDL2; do
    quietly cmake -S "$root" -B "$outside/without-$package" -G Ninja "-DCMAKE_DISABLE_FIND_PACKAGE_$package=ON" ||
      fail "the project does not configure without $package"
  done
}

stage_package() {
  need "$test_packages" clang-19 git
  components=$(sed -n 's/^set(cotween_components \(.*\))$/\1/p' "$root/cmake/components.cmake" | tr ' ' ';')
  outside=$(mktemp -d)
  trap 'rm -rf "$outside"' EXIT
  cp -R "$root/tests/package/game" "$outside/game"
  check_static_archive
  check_shared_install
  check_subprojects
  check_missing_libraries
}

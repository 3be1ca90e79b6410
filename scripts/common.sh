# shellcheck shell=bash
# Messages, locks and builds, for ./run and .ci/run. All messages go to standard error.

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd -P)
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)}

say() { printf '%s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null; }

fail() {
  say "cotween: $*"
  exit 1
}

# Runs a command, and shows its output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1 </dev/null) && return
  say "$output"
  return 1
}

# Waits for any other run that holds the lock NAME, then holds it until `unlock`, the next `lock`, or the end.
lock() {
  mkdir -p "$root/build"
  exec 9>"$root/build/$1.lock"
  if has flock && ! flock -n 9; then
    say "Waiting for another run that is busy with build/$1 ..."
    flock 9
  fi
}

unlock() { exec 9>&-; }

# configure NAME PRESET [CMAKE_ARGUMENT...]: locks build/NAME, and configures it from PRESET.
configure() {
  local folder=$root/build/$1 preset=$2
  lock "$1"
  shift 2
  # CMake refuses a cache that was made before the checkout was moved or copied.
  if [[ -f $folder/CMakeCache.txt ]] && ! grep -qxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$folder/CMakeCache.txt"; then
    rm -rf "$folder"
  fi
  quietly cmake -S "$root" -B "$folder" --preset "$preset" "-DCMAKE_RUNTIME_OUTPUT_DIRECTORY=$folder/bin" "$@" ||
    fail "CMake could not configure ${folder#"$root"/}"
}

# build NAME [TARGET...]: builds in build/NAME; with no target, everything.
build() {
  local name=$1
  shift
  cmake --build "$root/build/$name" --parallel "$jobs" --target "${@:-all}" >&2 </dev/null ||
    fail "could not build ${*:-everything} in build/$name"
}

# run_tests NAME [CTEST_ARGUMENT...]
run_tests() {
  local name=$1
  shift
  ctest --test-dir "$root/build/$name" --parallel "$jobs" --output-on-failure --no-tests=error --no-label-summary \
    --progress "$@" </dev/null
}

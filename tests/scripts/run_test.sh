#!/usr/bin/env bash
# Tests ./run on a pretend machine: PATH holds only fake_tool.sh and a few plain utilities. Usage: run_test.sh CASE
# shellcheck disable=SC2317  # Cases are called by name.
set -euo pipefail

source_root=$(cd "$(dirname "$0")/../.." && pwd)
MACHINE=$(cd "$(mktemp -d)" && pwd -P)
export MACHINE
unset Boost_DIR
trap 'rm -rf "$MACHINE"' EXIT
checkout="$MACHINE/a checkout"
mkdir "$MACHINE/bin" "$checkout"
cp -R "$source_root/run" "$source_root/scripts" "$checkout"
cp "$source_root/tests/scripts/fake_tool.sh" "$MACHINE"
cd "$MACHINE"
for tool in bash basename cat dirname env flock grep ln mkdir mv nproc readlink rm rmdir sed sleep tail; do
  ln -s "$(command -v "$tool")" bin/
done
provide() { for tool in "$@"; do ln -s "$MACHINE/fake_tool.sh" "bin/$tool"; done; }
provide apt-cache apt-get ctest dpkg-deb dpkg-query id sudo
touch installed calls
echo 0 >user_id

die() {
  echo "FAILED: $*"
  tail -n 30 calls out err
  exit 1
}

# run STATUS [ARGUMENT...]: ./run must exit with STATUS. Leaves its output in the files `out` and `err`.
run() {
  local expected=$1 status=0
  shift
  PATH=$MACHINE/bin "$checkout/run" "$@" >out 2>err <<<typed || status=$?
  [[ $status == "$expected" ]] || die "./run $* gave $status, not $expected"
}
expect() { grep -qE -- "$2" "$1" || die "$1 lacks: $2"; }
expect_no() { ! grep -qE -- "$2" "$1" || die "$1 has: $2"; }

test_a_bare_machine_gets_only_what_the_demo_needs() {
  run 0 demo
  expect err 'missing: g\+\+ cmake ninja-build .*libboost1.81-dev'
  expect calls '^apt-get .* install --yes --no-remove .*libncurses-dev'
  expect_no calls 'sudo|update|gtest|clang|benchmark'
  expect calls '--target cotween-demo$'
}

test_only_missing_packages_are_installed() {
  run 0 demo
  : >calls
  run 0 demo
  expect_no calls apt-get
  run 0 test -R Slot
  expect err 'missing: libglm-dev libgtest-dev libgmock-dev librapidcheck-dev libimgui-dev$'
  expect calls '^ctest .* -R Slot$'
}

test_the_demo_gets_arguments_input_output_and_the_exit_code() {
  PROGRAM_STATUS=7 run 7 demo compare 'a b' ''
  [[ $(<out) == "<compare><a b><><typed><$MACHINE>" ]] || die "the demo's output is not alone, or not whole"
}

test_the_imgui_example_gets_a_window_and_no_terminal_libraries() {
  run 0 imgui
  expect err 'missing: .*libimgui-dev libsdl2-dev'
  expect_no calls 'boost1|ncurses|gtest'
  expect calls '^cotween-imgui $'
}

test_plots_runs_both_of_its_programs_with_no_window() {
  run 0 plots
  expect calls '^cotween-imgui-picture .*/docs/plots/inspector.png$'
  expect calls '^cotween-plots .*/docs$'
  expect_no calls sdl
  PROGRAM_STATUS=1 run 1 plots
}

test_a_user_installs_through_sudo() {
  echo 1000 >user_id
  run 0 bench
  expect calls '^sudo .*apt-get .* install .*libbenchmark-dev'
  expect_no calls '^sudo .*cmake -'
}

test_a_user_without_sudo_is_told_the_command() {
  echo 1000 >user_id
  rm bin/sudo
  run 1 demo
  expect err 'As root, run: .*apt-get install .*libcli11-dev'
  expect_no calls '^apt-get'
}

test_empty_lists_are_updated_first() {
  touch no_lists
  run 0 demo
  [[ $(grep -c '^apt-get -q .* install' calls) == 1 ]] || die "it tried to install with no lists"
}

test_stale_lists_are_updated_after_a_failure() {
  touch stale_lists
  run 0 demo
  expect installed libcli11-dev
}

test_a_conflict_stops_the_run() {
  touch conflict
  run 1 demo
  expect err 'could not install'
  expect_no calls '^cmake'
}

test_an_older_boost_stays_and_the_newer_is_unpacked_once() {
  echo libboost1.74-dev >installed
  run 0 demo
  expect_no calls ' install .*libboost'
  expect calls 'download libboost1.81-dev'
  : >calls
  run 0 demo
  expect_no calls apt-get
  expect calls "Boost in $checkout/build/boost/usr"
}

test_a_newer_boost_is_used() {
  echo libboost1.83-dev >installed
  run 0 demo
  expect_no calls libboost
  expect calls 'Boost in the system'
}

test_a_newer_debian_gets_its_own_boost() {
  touch newer_debian
  run 0 demo
  expect installed '^libboost-dev$'
}

test_another_system_gets_a_list() {
  rm bin/apt-get bin/dpkg-query
  run 1 demo
  expect err 'libspdlog-dev'
  provide cmake ninja
  run 0 demo
}

test_a_failed_build_does_not_run_the_old_program() {
  run 0 demo
  touch broken_code
  run 1 demo
  [[ ! -s out ]] || die "the old demo ran"
}

test_two_runs_take_turns() {
  export BUILD_SECONDS=0.5
  run 0 demo &
  run 0 demo
  wait $!
  [[ $(grep -c '^apt-get -q .* install' calls) == 1 ]] || die "both installed"
}

test_a_moved_checkout_starts_afresh() {
  run 0 demo
  touch "$checkout/build/demo/old"
  mv "$checkout" moved
  checkout=$MACHINE/moved
  run 0 demo
  [[ ! -e moved/build/demo/old ]] || die "the old build was kept"
}

test_bad_commands_are_named_and_install_nothing() {
  run 2 dmeo
  expect err 'no command "dmeo"'
  mkdir -p "$checkout/tests/fuzz"
  touch "$checkout/tests/fuzz/gltf_fuzz.cpp"
  run 2 fuzz gtlf
  expect err 'no fuzzer "gtlf"; choose from: gltf'
  run 2 fuzz gltf soon
  expect err 'seconds, not "soon"'
  for command in imgui docs; do
    run 2 "$command" now
    expect err "$command takes no arguments"
  done
  run 0 help
  expect out 'demo \[ARGUMENTS\]'
  [[ ! -s calls ]] || die "a tool was called"
}

"test_$1"

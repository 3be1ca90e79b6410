# shellcheck shell=bash disable=SC2154
# The stages of .ci/run that read the code and do not run it. Needs common.sh and packages.sh.

code_files() { find "$root/lib" "$root/examples" "$root/tests" -name '*.cpp' -o -name '*.hpp' -o -name '*.h'; }

# The files that build/NAME compiles.
units_of() { sed -n 's/^  "file": "\(.*\)",\{0,1\}$/\1/p' "$root/build/$1/compile_commands.json" | sort -u; }

stage_format() {
  need clang-format-19
  code_files | xargs -d '\n' clang-format-19 --dry-run --Werror || fail "mend these with: clang-format-19 -i FILE"
}

# check_types NAME FLAGS [CMAKE_ARGUMENT...]: runs the compiler, with FLAGS, on the library and the examples.
check_types() {
  local name=$1 flags=$2
  shift 2
  configure "$name" demo -DCOTWEEN_WERROR=ON "$@"
  (cd "$root/build/$name" && ninja -t commands | sed -n "s/ -MD .* \(-o .* -c \)/ $flags \1/p" |
    xargs -d '\n' -n 1 -P "$jobs" sh -c)
}

# Two types of one name in two files. Objects for link-time optimisation show them, with no code generated.
check_one_definition() {
  local objects=() object
  while IFS= read -r object; do
    objects+=("$root/build/$1/$object")
  done < <(ninja -C "$root/build/$1" -t commands | sed -n 's/.* -o \(lib\/[^ ]*\) -c .*/\1/p')
  g++ -flto -Wodr -Werror -r -nostdlib -o "$root/build/$1/whole.o" "${objects[@]}"
}

stage_types() {
  need "$test_packages" "$window_packages" clang-19
  check_types types-gcc "-O0 -flto" -DCMAKE_CXX_COMPILER=g++
  check_one_definition types-gcc
  check_types types-clang -fsyntax-only -DCMAKE_CXX_COMPILER=clang++-19
}

# Sets `tidy` to the command. Release 22 leaves system headers alone, which makes it three times as fast, so it runs
# release 19's checks where micromamba can install it.
choose_tidy() {
  local config=--config-file=$root/.clang-tidy tools=$root/build/tidy-tools program=clang-tidy-19 checks
  checks=$(clang-tidy-19 "$config" --list-checks | sed -n 's/^    //p' | paste -sd,)
  lock tidy-tools
  if [[ -x $tools/bin/clang-tidy ]] ||
    { has micromamba && quietly micromamba create --yes --prefix "$tools" --channel conda-forge clang-tools=22 clang=22; }; then
    program=$tools/bin/clang-tidy
  fi
  unlock
  # A unity file includes .cpp files on purpose. The compiler's warnings count too.
  tidy=("$program" --quiet "$config" "--checks=-*,$checks,clang-diagnostic-*,-bugprone-suspicious-include")
}

# Unity files make clang-tidy several times faster, but it reports on what they include only if .clang-tidy says so.
check_that_tidy_sees_included_files() {
  local folder=$root/build/tidy/planted place output
  for place in lib/src tests examples; do
    mkdir -p "$folder/$place"
    echo 'int* planted = 0;' >"$folder/$place/fault.cpp"
    echo "#include \"$folder/$place/fault.cpp\"" >"$folder/unity.cxx"
    output=$("${tidy[@]}" "$folder/unity.cxx" -- 2>&1) || true
    [[ $output == *"$place/fault.cpp:1:"*use-nullptr* ]] || fail "clang-tidy misses a fault planted in $place/"
  done
}

# The .cpp files that no target compiles, but for those that must not compile.
loose_sources() {
  local built
  built=$(
    units_of tidy
    units_of tidy | grep '/Unity/' | xargs -d '\n' sed -n 's/^#include "\(.*\)"$/\1/p'
  )
  code_files | grep '\.cpp$' | grep -v /tests/compile_errors/ | grep -vxF "$built" || true
}

stage_tidy() {
  need "$test_packages" "$bench_packages" "$window_packages" "$clang_packages" clang-tidy-19
  choose_tidy
  configure tidy test -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON \
    -DCOTWEEN_BUILD_BENCHMARKS=ON -DCOTWEEN_BUILD_FUZZERS=ON
  check_that_tidy_sees_included_files
  local status=0
  {
    units_of tidy | xargs -d '\n' -n 1 -P "$jobs" "${tidy[@]}" -p "$root/build/tidy" || status=1
    loose_sources | xargs -d '\n' -P "$jobs" -I FILE "${tidy[@]}" FILE -- -std=c++20 "-I$root/lib/include" \
      "--target=$(clang++-19 -dumpmachine)" --gcc-toolchain=/usr --sysroot=/ \
      -isystem/usr/include/imgui ${Boost_DIR:+"-isystem$Boost_DIR/include"} || status=1
  } 2> >(grep -v 'warnings\{0,1\} generated' >&2)
  return "$status"
}

# shellcheck shell=bash disable=SC2154
# The stages of .ci/run that build for other platforms. Needs common.sh and packages.sh.

borrowed_packages="googletest libboost1.81-dev libglm-dev libspdlog-dev nlohmann-json3-dev"
windows_packages="g++-mingw-w64-x86-64-posix wine wine64"
aarch64_packages="g++-aarch64-linux-gnu qemu-user"
wasm_packages="clang-19 lld-19 llvm-19 wasi-libc libc++-19-dev-wasm32 libc++abi-19-dev-wasm32 libclang-rt-19-dev-wasm32"
libcxx_packages="libc++-19-dev libc++abi-19-dev"
newest_packages="gxx_linux-64 clangxx cmake libboost-headers libhwy"

# The flags of a parent project that wants fast maths. They stay off the link, where they would flush denormals to zero.
fast_math_parent=(-DCMAKE_CXX_FLAGS=-ffast-math -DCMAKE_EXE_LINKER_FLAGS=-fno-fast-math)

# configure_platform NAME TOOLCHAIN BORROWED_LIBRARIES [CMAKE_ARGUMENT...]
configure_platform() {
  local name=$1 toolchain=$root/cmake/platforms/$2.cmake borrowed=${3// /;}
  shift 3
  configure "$name" test --toolchain "$toolchain" "-DBORROW=$borrowed" -DCOTWEEN_BUILD_EXAMPLES=OFF -DCOTWEEN_WERROR=ON \
    "-DCMAKE_PROJECT_INCLUDE=$root/cmake/platforms/borrowed_libraries.cmake" -DCOTWEEN_ASSERTIONS=ON \
    "-DNEWER_PREFIX=${Boost_DIR:-}" -DCMAKE_DISABLE_FIND_PACKAGE_rapidcheck=ON "$@"
}

build_suites() {
  local name=$1
  shift
  quietly build "$name" cotween-same-bits "${@/%/_tests}"
}

# run_suites NAME RUNNER SUITE...: builds them, checks the pinned hashes, and runs each suite as one process.
run_suites() {
  local name=$1 runner=$2 suite output bin=$root/build/$1/bin extension=""
  shift 2
  [[ $runner != wine ]] || extension=.exe
  build_suites "$name" "$@"
  "$runner" "$bin/cotween-same-bits$extension"
  for suite in "$@"; do
    output=$(cd "$bin" && timeout 600 "$runner" "./${suite}_tests$extension" --gtest_brief=1 2>&1 </dev/null) ||
      fail "the suite $suite failed in build/$name: $output"
    say "$suite: $(grep -a 'PASSED' <<<"$output")"
  done
}

stage_windows() {
  need "$tool_packages" "$borrowed_packages" "$windows_packages"
  export WINEPREFIX=$root/build/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winedbg.exe="
  trap 'wineserver -k || true' EXIT
  quietly wineboot --init

  configure_platform windows windows glm -DCMAKE_EXE_LINKER_FLAGS=-static
  run_suites windows wine core task tween unity

  configure windows-dlls release --toolchain "$root/cmake/platforms/windows.cmake" -DBUILD_SHARED_LIBS=ON \
    -DCMAKE_CXX_FLAGS_RELEASE=-O0 -DCOTWEEN_BUILD_SAME_BITS=ON -DCOTWEEN_BUILD_EXAMPLES=OFF -DCOTWEEN_WERROR=ON
  quietly build windows-dlls cotween-same-bits cotween-modules
  local library program
  for library in libstdc++-6.dll libgcc_s_seh-1.dll libwinpthread-1.dll; do
    cp "$(x86_64-w64-mingw32-g++-posix "-print-file-name=$library")" "$root/build/windows-dlls/bin"
  done
  for program in same-bits modules; do wine "$root/build/windows-dlls/bin/cotween-$program.exe"; done
}

# Each release of libc++ conflicts with the others, so it is unpacked and not installed.
unpack_libcxx() {
  local folder=$root/build/libcxx-19 package
  [[ ! -d $folder ]] || return 0
  rm -rf "$folder.part"
  mkdir -p "$folder.part"
  download() { (cd "$folder.part" && xargs apt-get -q download <<<"$libcxx_packages" >&2); }
  download || { update_lists && download; } || fail "apt-get could not download $libcxx_packages"
  for package in "$folder.part"/*.deb; do dpkg-deb --extract "$package" "$folder.part/files"; done
  mv "$folder.part/files" "$folder"
  rm -rf "$folder.part"
}

stage_libcxx() {
  need "$test_packages" "$borrowed_packages" clang-19
  lock libcxx-19
  unpack_libcxx
  configure_platform libcxx libcxx spdlog "-DLIBCXX=$root/build/libcxx-19/usr/lib/llvm-19" -DCMAKE_CXX_FLAGS_RELEASE=-O0
  run_suites libcxx env asio core glm gltf spdlog task testing unity_assets
}

stage_wasm() {
  need "$tool_packages" "$borrowed_packages" "$wasm_packages"
  has node || need nodejs
  # With a 32-bit size_t, -Wconversion warns of harmless changes of sign.
  configure_platform wasm wasm glm -DCOTWEEN_WERROR=OFF
  local suites=(core first_release math smooth tween)
  build_suites wasm "${suites[@]}"
  node --no-warnings "$root/tests/support/wasi/run.mjs" "$root/build/wasm/bin/cotween-same-bits"
  # One process for each test, since one that throws ends its process.
  local output
  output=$(run_tests wasm -L "^($(tr ' ' '|' <<<"${suites[*]}"))\$" 2>&1) || fail "tests failed in build/wasm: $output"
  say "$(grep -c ' Passed ' <<<"$output") tests passed, and $(grep -c '(Skipped)' <<<"$output") were skipped."
}

stage_aarch64() {
  need "$core_packages" "$borrowed_packages" "$aarch64_packages"
  configure_platform aarch64 aarch64 hwy -DCMAKE_CXX_FLAGS_RELEASE=-O2 -DCMAKE_CXX_FLAGS=-ffast-math \
    "-DCMAKE_EXE_LINKER_FLAGS=-static -fno-fast-math"
  COTWEEN_EXPECTED_LANES=NEON run_suites aarch64 qemu-aarch64 core skeleton smooth tween
}

# The newest compilers, CMake, Boost and Highway that conda-forge has. Delete build/newest-tools to get newer ones.
stage_newest() {
  need "$test_packages" "$borrowed_packages" "$aarch64_packages"
  has micromamba || fail "this stage installs its tools with micromamba; install that first"
  local tools=$root/build/newest-tools pair compiler suite
  lock newest-tools
  # shellcheck disable=SC2086
  [[ -x $tools/bin/cmake ]] || quietly micromamba create --yes --prefix "$tools" --channel conda-forge $newest_packages
  export PATH=$PATH:$tools/bin Boost_DIR=$tools
  cmake() { "$tools/bin/cmake" "$@"; }
  for pair in "g++ asio" "clang++ task"; do
    read -r compiler suite <<<"$pair"
    "$tools/bin/x86_64-conda-linux-gnu-$compiler" --version | sed -n 1p
    configure_platform "newest-$compiler" native "boost glm nlohmann" "-Dhwy_DIR=$tools/lib/cmake/hwy" \
      "-DCMAKE_CXX_COMPILER=$tools/bin/x86_64-conda-linux-gnu-$compiler" "-DCMAKE_BUILD_RPATH=$tools/lib"
    run_suites "newest-$compiler" env core first_release "$suite"
  done
  configure_platform newest-aarch64 aarch64 hwy -DCMAKE_CXX_FLAGS_RELEASE=-O0
  COTWEEN_EXPECTED_LANES=NEON run_suites newest-aarch64 qemu-aarch64 core
}

# shellcheck shell=bash disable=SC2034,SC2154
# Installs the Debian packages that a command needs. It never removes or replaces one. Needs common.sh.

tool_packages="g++ cmake ninja-build"
core_packages="$tool_packages libhwy-dev"
loader_packages="nlohmann-json3-dev libmeshoptimizer-dev libyaml-dev"
demo_packages="$core_packages $loader_packages libboost1.81-dev libspdlog-dev libcli11-dev libncurses-dev ncurses-base"
test_packages="$demo_packages libglm-dev libgtest-dev libgmock-dev librapidcheck-dev libimgui-dev"
window_packages="libimgui-dev libsdl2-dev libgl-dev"
bench_packages="$core_packages $loader_packages libbenchmark-dev"
clang_packages="clang-19 libclang-rt-19-dev"

boost_package=libboost1.81-dev
boost_folder=$root/build/boost
lists_are_fresh=false

# The program that shows a tool to be there, however it was installed.
program_of() {
  case $1 in
    ninja-build) echo ninja ;;
    clang-19) echo clang++-19 ;;
    g++-aarch64-linux-gnu) echo aarch64-linux-gnu-g++ ;;
    qemu-user) echo qemu-aarch64 ;;
    g++ | cmake | git | doxygen | clang-tidy-19 | clang-format-19) echo "$1" ;;
  esac
}

# The installed packages whose names match a pattern.
installed() {
  # shellcheck disable=SC2016
  dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$1" 2>/dev/null | sed -n 's/^installed //p' || true
}

# 74 where Boost 1.74's headers are installed, and nothing where none are.
boost_release() { installed 'libboost1.*-dev' | sed -n 's/^libboost1\.\([0-9]*\)-dev$/\1/p' | tail -n 1; }

is_there() {
  local program release
  program=$(program_of "$1")
  if [[ $1 == "$boost_package" ]]; then
    release=$(boost_release)
    [[ ${release:-0} -ge 81 || -d $boost_folder ]]
  elif [[ -n $program ]]; then
    has "$program"
  else
    [[ -n $(installed "$1") ]]
  fi
}

apt_as_root() {
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300 "$@")
  if [[ $(id -u) == 0 ]]; then
    "${apt[@]}"
  elif has sudo; then
    sudo "${apt[@]}"
  else
    fail "there is no sudo. As root, run: apt-get update && apt-get $*"
  fi
}

# Fails if the lists were updated already, so that a retry is made only once.
update_lists() {
  $lists_are_fresh && return 1
  lists_are_fresh=true
  # One unreachable source need not keep the packages from being found.
  apt_as_root update || true
}

install_packages() {
  local install=(install --yes --no-remove --no-upgrade --no-install-recommends "$@")
  if [[ $(id -u) == 0 ]] || has sudo; then
    apt-get --simulate "${install[@]}" >/dev/null 2>&1 || update_lists || true
  fi
  apt_as_root "${install[@]}" || { update_lists && apt_as_root "${install[@]}"; } ||
    fail "apt-get could not install: $*"
}

download_boost() { (cd "$boost_folder.part" && apt-get -q download "$boost_package"); }

# Boost's header packages conflict with each other, so the newer one is unpacked and not installed.
unpack_boost() {
  say "Boost 1.$(boost_release) is installed and stays. Unpacking the headers of 1.81 in $boost_folder."
  rm -rf "$boost_folder.part"
  mkdir -p "$boost_folder.part"
  download_boost || { update_lists && download_boost; } || fail "apt-get could not download $boost_package"
  dpkg-deb --extract "$boost_folder.part"/*.deb "$boost_folder.part/files"
  mv "$boost_folder.part/files" "$boost_folder"
  rm -rf "$boost_folder.part"
}

# Releases after Debian 12 have a newer Boost, and no 1.81.
boost_to_install() {
  if apt-cache show "$boost_package" >/dev/null 2>&1 || ! apt-cache show libboost-dev >/dev/null 2>&1; then
    echo "$boost_package"
  else
    echo libboost-dev
  fi
}

install_missing() {
  local package missing="" to_install="" unpack=false
  for package in "$@"; do
    if [[ "$missing " == *" $package "* ]] || is_there "$package"; then continue; fi
    missing+=" $package"
    if [[ $package != "$boost_package" ]]; then
      to_install+=" $package"
    elif [[ -n $(boost_release) ]]; then
      unpack=true
    else
      to_install+=" $(boost_to_install)"
    fi
  done
  [[ -z $missing ]] || say "These Debian packages are missing:$missing"
  # shellcheck disable=SC2086
  [[ -z $to_install ]] || install_packages $to_install
  if $unpack; then unpack_boost; fi
}

list_packages() {
  say "This system has no apt-get, so nothing is installed for you. You need a C++20 compiler, CMake 3.21 or later,"
  say "and your system's forms of these Debian packages (any Boost from 1.81 will do):"
  say "  $*"
  if ! has cmake || ! has ninja; then fail "install them, and run this again"; fi
}

# need PACKAGES...: each argument is a list of names. Later calls of CMake find what it provides.
# shellcheck disable=SC2048,SC2086
need() {
  if has apt-get && has dpkg-query; then
    lock packages
    install_missing $* >&2 </dev/null
    unlock
  else
    list_packages $*
  fi
  if [[ -d $boost_folder ]]; then export Boost_DIR=$boost_folder/usr; fi
}

#!/usr/bin/env bash
# Plays the tool that it is named after, on a pretend machine whose state is the files in $MACHINE.
set -eu
tool=$(basename "$0")

add_packages() {
  for package in "$@"; do
    case $package in
      -* | install | DPkg::*) ;;
      g++ | cmake) ln -sf "$MACHINE/fake_tool.sh" "$MACHINE/bin/$package" ;;
      ninja-build) ln -sf "$MACHINE/fake_tool.sh" "$MACHINE/bin/ninja" ;;
      *) echo "$package" >>"$MACHINE/installed" ;;
    esac
  done
}

apt_get() {
  echo "apt-get talks on standard output"
  case " $* " in
    *" update "*) rm -f "$MACHINE/no_lists" "$MACHINE/stale_lists" ;;
    *" --simulate "*) [[ ! -f $MACHINE/no_lists ]] ;;
    *)
      for fault in no_lists stale_lists conflict; do [[ ! -f $MACHINE/$fault ]] || exit 100; done
      if [[ " $* " == *" download "* ]]; then : >boost.deb; else add_packages "$@"; fi
      ;;
  esac
}

# Like a real build it reads standard input and writes standard output. It fails if another is under way.
build() {
  echo "the build talks on standard output"
  cat >/dev/null
  [[ ! -f $MACHINE/broken_code ]]
  mkdir "$1/busy"
  sleep "${BUILD_SECONDS:-0}"
  rmdir "$1/busy"
  mkdir -p "$1/bin"
  ln -sf "$MACHINE/fake_tool.sh" "$1/bin/$2"
}

[[ $tool == id || $tool == dpkg-query ]] || echo "$tool $*" >>"$MACHINE/calls"
case $tool in
  id) cat "$MACHINE/user_id" ;;
  sudo) "$@" ;;
  apt-get) apt_get "$@" ;;
  apt-cache) [[ $2 != libboost1.81-dev || ! -f $MACHINE/newer_debian ]] ;;
  dpkg-deb) mkdir -p "$3/usr/include/boost" ;;
  dpkg-query)
    while read -r package; do
      # shellcheck disable=SC2053  # The argument is a pattern.
      if [[ $package == ${*: -1} ]]; then echo "installed $package"; fi
    done <"$MACHINE/installed"
    ;;
  cmake)
    if [[ $1 == --build ]]; then
      build "$2" "${*: -1}"
    else
      mkdir -p "$4"
      echo "CMAKE_HOME_DIRECTORY:INTERNAL=$2" >"$4/CMakeCache.txt"
      echo "configured with Boost in ${Boost_DIR:-the system}" >>"$MACHINE/calls"
    fi
    ;;
  cotween-*)
    printf '<%s>' "$@" "$(cat)" "$PWD"
    exit "${PROGRAM_STATUS:-0}"
    ;;
esac

# shellcheck shell=bash disable=SC2154
# The API reference and the tutorial. Needs common.sh and packages.sh.

# Builds the reference in build/docs/html. Fails on a warning from Doxygen, and on a public name with no comment.
stage_docs() {
  need doxygen
  lock docs
  local folder=$root/build/docs status=0
  rm -rf "$folder"
  mkdir -p "$folder"
  (cd "$root" && quietly doxygen docs/Doxyfile) || fail "Doxygen could not read docs/Doxyfile"
  # Doxygen cannot see Boost, whose traits the Asio adapter specialises.
  if grep -v 'scope for class boost::' "$folder/warnings.txt" >&2; then status=1; fi
  awk -f "$root/scripts/uncommented.awk" "$folder"/xml/*.xml >&2 || status=1
  unlock
  [[ $status == 0 ]] || fail "mend the comments above; each public name needs a /// comment that states its contract"
  say "The reference is in $folder/html/index.html"
}

# play_tutorial [STEP [KEYS]]: builds the tutorial's game, and becomes it. Needs `launch` and `refuse` from ./run.
play_tutorial() {
  [[ ${1:-6} == [1-6] ]] || refuse "the tutorial's steps are 1 to 6, not \"$1\""
  if [[ ${1:-} == 5 ]]; then
    need "$core_packages" libgtest-dev libgmock-dev
    launch demo cotween-tutorial-sweep "${@:2}"
  else
    need "$core_packages"
    launch demo cotween-tutorial "$@"
  fi
}

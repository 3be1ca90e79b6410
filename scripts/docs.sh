# shellcheck shell=bash disable=SC2086,SC2154
# The API reference and the tutorial. Needs common.sh and packages.sh.

# document FOLDER [SETTING...]: runs Doxygen into FOLDER. Prints its warnings and each public name that has no comment,
# and fails if there are any.
document() {
  local folder=$1 status=0
  shift
  rm -rf "${root:?}/$folder"
  mkdir -p "$root/$folder"
  printf '%s\n' "@INCLUDE = docs/Doxyfile" "OUTPUT_DIRECTORY = $folder" "WARN_LOGFILE = $folder/warnings.txt" "$@" |
    (cd "$root" && doxygen -) >&2 || fail "Doxygen failed"
  # Doxygen cannot see Boost, whose traits the Asio adapter specialises.
  if grep -v 'scope for class boost::' "$root/$folder/warnings.txt"; then status=1; fi
  awk -f "$root/scripts/uncommented.awk" "$root/$folder"/xml/*.xml || status=1
  return "$status"
}

# Another Doxygen may lay its XML out otherwise, and the check would then pass whatever it was given.
check_that_missing_comments_are_seen() {
  local planted=tests/docs/uncommented.hpp expected found
  expected=$(grep -oiE 'bare_?[a-z]+' "$root/$planted" | sort -u)
  found=$(document build/docs-planted "INPUT = $planted" "GENERATE_HTML = NO" |
    sed -n 's/.*::\(.*\) has no comment$/\1/p' | sort -u) || true
  [[ $found == "$expected" ]] || fail "in $planted, the check of comments should find:" $expected "but found:" $found
}

# Builds the reference in build/docs/html.
stage_docs() {
  need doxygen
  lock docs
  check_that_missing_comments_are_seen
  document build/docs >&2 || fail "mend the comments above; each public name needs a /// comment with its contract"
  unlock
  say "The reference is in $root/build/docs/html/index.html"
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

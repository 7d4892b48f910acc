# shellcheck shell=sh disable=SC2034,SC2154,SC3013
# The host starts faster from an archive of Inlay's classes, made once for each jar and JDK.
#
# An entry is a folder with the archive, links to that jar and java, and an empty file with the
# time of each. The shell's own tests can then find it, with no process to compute a key. The host
# checks the archive again, and does without one that does not fit.

# Sets $class_archive, to a file that is missing or empty if there is none to be had.
inlay_find_class_archive() {
  class_archive=
  # A checkout keeps its entries with its build, so that cleaning removes them.
  if [ -f "$root/pom.xml" ] && [ -w "${jar%/*}" ]; then
    inlay_entries=${jar%/*}/class-archives
  else
    case ${XDG_CACHE_HOME:-}:${HOME:-} in
      /*) inlay_entries=$XDG_CACHE_HOME/inlay/class-archives ;;
      *:/*) inlay_entries=$HOME/.cache/inlay/class-archives ;;
      *) inlay_check_java; return ;;
    esac
  fi
  for inlay_entry in "$inlay_entries"/*; do
    if [ "$inlay_entry/jar" -ef "$jar" ] && [ "$inlay_entry/java" -ef "$java" ] &&
      inlay_entry_is_current; then
      class_archive=$inlay_entry/classes.jsa
      return
    fi
  done
  inlay_check_java
  inlay_add_entry 2>/dev/null
}

inlay_entry_is_current() {
  for inlay_link in "$inlay_entry/jar" "$inlay_entry/java"; do
    # An upgrade can leave an older time as well as a newer one.
    [ -f "$inlay_link" ] && [ ! "$inlay_link" -nt "$inlay_link.time" ] &&
      [ ! "$inlay_link" -ot "$inlay_link.time" ] || return
  done
}

inlay_add_entry() {
  for inlay_entry in "$inlay_entries"/*; do
    [ ! -h "$inlay_entry/jar" ] || inlay_entry_is_current || rm -rf "$inlay_entry"
  done
  mkdir -p "$inlay_entries" && inlay_entry=$(mktemp -d "$inlay_entries/XXXXXX") || return
  class_archive=$inlay_entry/classes.jsa
  touch -r "$jar" "$inlay_entry/jar.time"
  touch -r "$java" "$inlay_entry/java.time"
  # A failure leaves an entry with no archive, so that it is not tried at every launch.
  (unset INLAY_OPTIONS INLAY_RECORDING INLAY_GUEST_JAVA_TOOL_OPTIONS INLAY_GUEST_JDK_JAVA_OPTIONS
    inlay_allow_accents
    inlay_host "-XX:ArchiveClassesAtExit=$class_archive" dev.inlay.launcher.Training \
      "$inlay_entry/program"
  ) </dev/null >/dev/null || rm -f "$class_archive"
  rm -rf "$inlay_entry/program"
  # The last link completes the entry.
  ln -s "$java" "$inlay_entry/java" && ln -s "$jar" "$inlay_entry/jar"
}

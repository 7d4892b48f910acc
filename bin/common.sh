# shellcheck shell=sh disable=SC2034,SC2154
# Shared by the commands in this folder, in a checkout and in the archive. The caller sets $root,
# the folder above this one. Every launch runs this, so its usual path starts no process.

inlay_fail() {
  printf 'Error: %s\n' "$1" >&2
  exit 1
}

case $root in
  *:*) inlay_fail "Inlay cannot run from $root, since Java splits a class path at each colon." ;;
esac
if [ -f "$root/lib/inlay.jar" ]; then
  jar=$root/lib/inlay.jar
  benchmarks=$root/lib/benchmarks
else
  jar=$root/launcher/target/inlay.jar
  benchmarks=$root/benchmarks/target
fi

# Sets $java to the host. Build tools put the archive's bin/java on the PATH or in JAVA_HOME, and
# Inlay cannot be its own host, so it is passed over.
inlay_find_java() {
  if [ -n "${INLAY_JAVA_HOME:-}" ]; then
    inlay_use_home INLAY_JAVA_HOME "$INLAY_JAVA_HOME"
  elif [ -n "${JAVA_HOME:-}" ] && ! inlay_is_inlay "$JAVA_HOME/bin"; then
    inlay_use_home JAVA_HOME "$JAVA_HOME"
  else
    inlay_rest=${PATH:-}:
    while [ -n "$inlay_rest" ]; do
      inlay_folder=${inlay_rest%%:*}
      inlay_rest=${inlay_rest#*:}
      case $inlay_folder in
        /*) java=$inlay_folder/java ;;
        *) java=$PWD/$inlay_folder/java ;;
      esac
      [ -f "$java" ] && [ -x "$java" ] && ! inlay_is_inlay "${java%/*}" && return
    done
    inlay_fail "no java command was found. $inlay_advice"
  fi
}

inlay_use_home() {
  case $2 in
    /*) java=$2/bin/java ;;
    *) java=$PWD/$2/bin/java ;;
  esac
  [ -x "$java" ] || inlay_fail "$1 is $2, which has no bin/java."
}

# shellcheck disable=SC3013 # -ef and -nt are in POSIX since 2024, and in every shell before that.
inlay_is_inlay() {
  [ -f "$1/host.args" ] || [ "$1/java" -ef "$root/bin/java" ]
}

# An old JDK would stop at the host's options, before Inlay could explain. This starts the JDK, so
# it is for paths that are slow anyway.
inlay_check_java() {
  inlay_version=$(unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS
    INLAY_PROBING=yes "$java" -version 2>&1 </dev/null) ||
    inlay_fail "$java does not start: $inlay_version"
  inlay_version=${inlay_version#*version \"}
  inlay_version=${inlay_version%%\"*}
  case ${inlay_version%%[!0-9]*} in
    17 | 21 | 25) ;;
    *) inlay_fail "$java is version $inlay_version. $inlay_advice" ;;
  esac
}

inlay_advice='Inlay runs on JDK 17, 21 or 25; name one in JAVA_HOME.'
[ -z "${INLAY_PROBING:-}" ] || { echo "it leads back to Inlay. $inlay_advice" >&2; exit 1; }
inlay_find_java

# In the C locale, Java code cannot open a path with an accent. A guest keeps the user's locale, so
# this is for Inlay's other processes.
inlay_allow_accents() {
  case $root in
    *[!\ -~]*) [ "$(locale charmap 2>/dev/null)" = UTF-8 ] || export LC_ALL=C.UTF-8 ;;
  esac
}

# inlay_harness CLASS ARGUMENTS...: runs a command of the benchmarks module. The harness mostly
# waits, so it leaves the processors to the JVM that it measures. JMH uses sun.misc.Unsafe.
inlay_harness() {
  inlay_build benchmarks "$benchmarks/benchmarks.jar"
  inlay_check_java
  inlay_allow_accents
  exec "$java" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Dsun.misc.unsafe.memory.access=allow \
    "-Dinlay.home=$root" -cp "$benchmarks/benchmarks.jar:$benchmarks/lib/*" "$@"
}

if [ -f "$root/bin/build.sh" ]; then
  . "$root/bin/build.sh"
else
  inlay_build() { :; }
fi

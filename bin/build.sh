# shellcheck shell=sh disable=SC2154
# Keeps the jars of a checkout current. The archive has no such file.

# Whether file $2 exists and is newer than all that module $1 is built from. A deleted source
# shows in the time of its folder.
inlay_is_current() {
  [ -f "$2" ] || return 1
  inlay_last=$1
  set -- "$2" "$root/pom.xml"
  for inlay_module in runtime interpreter jit launcher benchmarks; do
    set -- "$@" "$root/$inlay_module/pom.xml" "$root/$inlay_module/src/main"
    [ "$inlay_module" = "$inlay_last" ] && break
  done
  inlay_file=$1
  shift
  [ -z "$(find "$@" -newer "$inlay_file" 2>/dev/null)" ]
}

# The lock is a symbolic link to its holder's process id, since making one is atomic.
inlay_take_lock() {
  mkdir -p "$root/target" 2>/dev/null
  [ -w "$root/target" ] || inlay_fail "Inlay needs building, but $root is not writable."
  inlay_waited=
  until ln -s "$$" "$inlay_lock" 2>/dev/null; do
    inlay_holder=$(readlink "$inlay_lock") || continue
    if kill -0 "$inlay_holder" 2>/dev/null; then
      [ -n "$inlay_waited" ] || echo "Waiting for another build of Inlay..." >&2
      inlay_waited=yes
      sleep 1
    elif [ "$(readlink "$inlay_lock")" = "$inlay_holder" ]; then
      rm -f "$inlay_lock"
    fi
  done
}

# inlay_build MODULE FILE: builds MODULE if its product FILE is missing or stale.
inlay_build() {
  inlay_lock=$root/target/build.lock
  # The lock is tested second: a file that is still being written looks current.
  inlay_is_current "$1" "$2" && [ ! -h "$inlay_lock" ] && return 0
  inlay_take_lock
  if ! inlay_is_current "$1" "$2"; then
    trap 'rm -f "$inlay_lock"' EXIT
    trap 'exit 130' HUP INT TERM
    inlay_check_java
    command -v mvn >/dev/null 2>&1 ||
      inlay_fail "building Inlay needs Maven, and no mvn command was found."
    echo "Building Inlay..." >&2
    touch "$root/target/build.started"
    # Running programs keep the old jars only if they are unlinked, not overwritten.
    rm -f "$2" "$jar"
    if ! inlay_log=$(cd "$root" && inlay_allow_accents &&
      JAVA_HOME=${INLAY_JAVA_HOME:-${JAVA_HOME:-}} \
      mvn -B -q -Dquick -Dmaven.test.skip -pl "$1" -am package </dev/null 2>&1); then
      rm -f "$2"
      printf '%s\n' "$inlay_log" >&2
      inlay_fail "the build of Inlay failed."
    fi
    # A source saved during the build is then newer than the product.
    touch -r "$root/target/build.started" "$2"
    trap - EXIT HUP INT TERM
  fi
  rm -f "$inlay_lock"
}

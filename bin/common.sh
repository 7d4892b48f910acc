# Shared by the commands in this folder. The caller sets $root, the folder above this one.

if [ -n "${JAVA_HOME:-}" ]; then
  java=$JAVA_HOME/bin/java
  if [ ! -x "$java" ]; then
    echo "Error: JAVA_HOME is $JAVA_HOME, which has no bin/java." >&2
    exit 1
  fi
elif command -v java >/dev/null 2>&1; then
  java=java
else
  echo "Error: no java command was found. Install JDK 17, or set JAVA_HOME." >&2
  exit 1
fi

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
  mkdir -p "$root/target" && [ -w "$root/target" ] || {
    echo "Error: Inlay needs building, but $root is not writable." >&2
    exit 1
  }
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

# inlay_build MODULE FILE: in a checkout, builds MODULE if its product FILE is missing or stale.
inlay_build() {
  [ -f "$root/pom.xml" ] || return 0
  case $2 in
    /*) ;;
    *) set -- "$1" "$root/$2" ;;
  esac
  inlay_lock=$root/target/build.lock
  # The lock is tested second: a file that is still being written looks current.
  inlay_is_current "$1" "$2" && [ ! -h "$inlay_lock" ] && return 0
  inlay_take_lock
  if ! inlay_is_current "$1" "$2"; then
    trap 'rm -f "$inlay_lock"' EXIT
    trap 'exit 130' HUP INT TERM
    if ! command -v mvn >/dev/null 2>&1; then
      echo "Error: building Inlay needs Maven, and no mvn command was found." >&2
      exit 1
    fi
    echo "Building Inlay..." >&2
    touch "$root/target/build.started"
    # Running programs keep the old jars only if they are unlinked, not overwritten.
    rm -f "$2" "$root/launcher/target/inlay.jar"
    if ! inlay_log=$(cd "$root" && mvn -B -q -Dmaven.test.skip -pl "$1" -am package </dev/null 2>&1)
    then
      rm -f "$2"
      printf '%s\n' "$inlay_log" >&2
      echo "Error: the build of Inlay failed." >&2
      exit 1
    fi
    # A source saved during the build is then newer than the product.
    touch -r "$root/target/build.started" "$2"
    trap - EXIT HUP INT TERM
  fi
  rm -f "$inlay_lock"
}

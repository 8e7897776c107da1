#!/bin/sh
# Compiles the supervisor and the fork library into the folder given. Where that cannot be done, juez is built without
# its sandbox.
set -eu
here=$(dirname "$0")
compiler=${CC:-cc}

without() {
    echo "juez is built without its sandbox: $1" >&2
    exit 0
}

case $(uname -m) in
    x86_64) processor=amd64 ;;
    aarch64) processor=aarch64 ;;
    *) without "it needs an x86-64 or arm64 processor." ;;
esac
target=$1/supervisor-$processor
[ ! -f "$target" ] || [ -n "$(find "$here" -newer "$target")" ] || exit 0

mkdir -p "$1"
trap 'rm -f "$target.new"' EXIT
printf '#include <linux/seccomp.h>\nint main(void) { return 0; }\n' |
    "$compiler" -x c -static -o "$target.new" - 2>/dev/null ||
    without "\`$compiler\` is missing or cannot link statically. Install gcc and libc6-dev (on Fedora, glibc-static)."
compile() {
    "$compiler" -std=gnu11 -D_GNU_SOURCE -O2 -Wall -Wextra -Wshadow -Werror -s "$@"
}
# The library jumps between stacks, which a fortified longjmp refuses, and has no room there to bind a symbol late.
compile -shared -fPIC -fvisibility=hidden -U_FORTIFY_SOURCE -Wl,-z,now -o "$1/fork-library-$processor.so" \
    "$here"/fork_library/*.c
compile -static -o "$target.new" "$here"/*.c
mv -f "$target.new" "$target"

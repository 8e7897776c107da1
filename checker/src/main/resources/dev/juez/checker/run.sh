# Runs a program with limits and in a process group of its own, and kills that group when the program ends.
# Arguments: the stack in KiB, the largest file in blocks of 512 bytes, the CPU seconds, and then the command.
ulimit -s "$1" 2>/dev/null || ulimit -s "$(ulimit -H -s)" 2>/dev/null
ulimit -f "$2" 2>/dev/null
# The grader stops a program long before this; it is for when the grader itself was killed.
ulimit -t "$3" 2>/dev/null
ulimit -c 0
shift 3
# Ctrl-C reaches this shell too, and it must live to kill the group.
trap '' INT HUP
# A job in the background would otherwise read /dev/null.
exec 3<&0
if command -v setsid >/dev/null; then
  setsid "$@" <&3 3<&- &
else
  set -m 2>/dev/null
  "$@" <&3 3<&- &
fi
program=$!
# This shell lets go of the output too, so that a reader sees its end when the program closes it.
exec >/dev/null 2>&1
wait "$program"
status=$?
kill -s KILL -- "-$program"
exit "$status"

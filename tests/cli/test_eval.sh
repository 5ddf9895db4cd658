#!/bin/sh
# How eval takes its lines. The operations have tests of their own.
# shellcheck source=tests/cli/common.sh
. "$(dirname "$0")/common.sh"

prints 5 hitzone eval distance -3 -4 0 -0
prints 5 hitzone eval 'distance 0 0' 3 4
hitzone eval distance 1 -inf >out
[ $? = 2 ] || fail 'an error in the arguments did not exit with 2'
holds out 'error: '

printf '\357\273\277distance_1d 1 2\r\n\nnonsense\rdistance_1d 1 4' | hitzone eval >replies || fail 'eval failed'
prints '1|error|error|3' cut -d: -f1 replies
awk 'BEGIN { printf "hull"; for (i = 0; i < 50000; i++) printf " %d 7", i; print ""; print "distance_1d 0 2" }' |
    prints '2 0 7 49999 7|2' hitzone eval

# Each answer must come while the input is still open.
mkfifo questions answers
hitzone eval <questions >answers &
exec 3>questions 4<answers
for number in 1 2; do
    echo "distance_1d 0 $number" >&3
    read -r answer <&4
    [ "$answer" = "$number" ] || fail "the answer over a pipe was $answer"
done
exec 3>&-
wait

# An endless input ends when nobody listens.
yes 'distance_1d 0 1' 2>/dev/null | { hitzone eval 2>err; echo $? >status; } | head -n 1 >/dev/null
prints 1 cat status

#!/bin/sh
# No fault leaves a partial file, or harms an older one.
# shellcheck source=tests/cli/common.sh
. "$(dirname "$0")/common.sh"

awk 'BEGIN { print "x,y"; for (i = 0; i < 30000; i++) print i "," i % 7 }' >u.csv
echo older >older
cp older old.svg
cp older old.csv
chmod 640 old.csv

hit() {
    hitzone hit u.csv --shape 'a long name for a long output: circle 0 0 1e6' "$@"
}

untouched() {
    same older old.svg
    same older old.csv
    no_drafts "$@"
}

on_small_disk() (
    ulimit -f 8
    "$@"
)

refuses 2 'too few numbers' hit --shape circle --svg old.svg --output old.csv
untouched 'bad input'
refuses 1 'cannot write old.svg' on_small_disk hit --svg old.svg
refuses 1 'cannot write old.csv' on_small_disk hit --output old.csv
refuses 1 'cannot write new.svg' on_small_disk hit --svg new.svg
[ ! -e new.svg ] || fail 'a partial picture was left'
refuses 1 'cannot write none/a.csv' hit --svg old.svg --output none/a.csv
untouched 'a full disk'

{ hit --svg old.svg 2>err; echo $? >status; } | head -n 1 >/dev/null
holds err 'cannot write standard output'
prints 1 cat status
untouched 'a closed pipe'

if [ -w /dev/full ]; then
    refuses 1 'No space left' hit --svg /dev/full
    for command in --version 'eval distance_1d 0 1' 'hull u.csv'; do
        # shellcheck disable=SC2086
        hitzone $command >/dev/full 2>err
        [ $? = 1 ] || fail "$command did not notice a full disk"
    done
else
    echo 'skipped: this system has no /dev/full'
fi

# The pipe fills up, so the command is still at work when it is stopped.
mkfifo slow
"$HITZONE" hit u.csv --shape 'circle 0 0 1e6' --svg old.svg >slow &
exec 3<slow
read -r _ <&3
kill "$!"
wait
exec 3<&-
untouched 'a signal'

refuses 2 'would be overwritten' hit --svg ./u.csv
refuses 2 'would be overwritten' hit --shapes old.csv --output old.csv
refuses 2 'the same place' hit --svg -
refuses 2 'the same place' hit --svg both --output both
refuses 2 'the same place' hit --svg both --output ./both

hit >printed
ln -s old.csv link.csv
hit --svg - --output link.csv >picture || fail 'a good run failed'
same printed old.csv
holds picture '</svg>'
[ -h link.csv ] || fail 'a link was replaced'
prints old.csv find old.csv -perm 640
no_drafts 'a good run'

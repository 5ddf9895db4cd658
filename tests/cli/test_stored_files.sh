#!/bin/sh
# Files saved for release 1.0 keep their meaning, and the example still draws its picture.
# shellcheck source=tests/cli/common.sh
. "$(dirname "$0")/common.sh"

formats=$root/tests/cli/formats/1.0
for units in "$formats"/units*; do
    for shapes in "$formats"/shapes*; do
        hitzone hit "$units" --shapes "$shapes" >hits.csv || fail "$units with $shapes"
        same hits.csv "$formats/hits.csv"
    done
    hitzone hull "$units" >hull.csv || fail "the hull of $units"
    same hull.csv "$formats/hull.csv"
done

hitzone hit "$root/examples/battle/units.csv" --shapes "$root/examples/battle/spells.txt" --svg battle.svg >/dev/null
cmp -s battle.svg "$root/docs/images/battle.svg" ||
    fail 'the picture is stale: make run, then copy build/battle.svg to docs/images/'

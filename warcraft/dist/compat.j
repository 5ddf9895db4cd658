// The functions of nazarpunk's article on geometry in the game, under their own names, written anew
// and mended. Paste this file in place of the article's code. It works with hitzone.j or without.
//
// Like the article's code it has a globals block, which JassHelper merges with the map's. Names that
// start with HitzoneCompat__ are private, and may change.
//
// From hitzone, under the MIT license. Generated from warcraft/src: make changes there.

globals
    // ---- Results, messages and threads ----
    // The real nearest to pi. bj_PI is only 3.14159.
    constant real HitzoneCompat__HITZONE_PI = 13176795. / 4194304.
    // The most vertices, walls or sorted hits. An array holds 8192 items before patch 1.29.
    constant integer HitzoneCompat__HITZONE_MAX_COUNT = 8000
    // The results. Each keeps its value until the next call of a function that lists it.
    real HitzoneCompat__HitzoneX = 0.
    real HitzoneCompat__HitzoneY = 0.
    // So many items fit one thread, at the highest cost that an item has.
    constant integer HitzoneCompat__ITEMS_PER_THREAD = 100
    force HitzoneCompat__OnePlayer = null
    // A step works on the items after Cursor, up to Last.
    integer HitzoneCompat__Cursor = 0
    integer HitzoneCompat__Last = 0

    // ---- Numbers, vectors and distance ----
    // The game reads a literal with decimals inexactly, so all are built from whole numbers.
    constant real HitzoneCompat__HALF = 1. / 2.
    // Nothing smaller is divided by.
    constant real HitzoneCompat__TINY = 1. / 1048576. / 1048576. / 1048576.
    // Beyond every coordinate.
    constant real HitzoneCompat__FAR = 65536. * 65536.
    // A direction of length 1.
    real HitzoneCompat__WayX = 0.
    real HitzoneCompat__WayY = 0.

    // ---- Angles ----
    constant real HitzoneCompat__RADIANS_PER_TICK = HitzoneCompat__HITZONE_PI / 65536. / 32768.
    // A radian is 683565275 ticks and this much.
    constant real HitzoneCompat__TICKS_REST = 9670918. / 16777216.
    // One 16777216th of a radian is 40 ticks and this much.
    constant real HitzoneCompat__FINE_TICKS_REST = 12476636. / 16777216.

    // ---- Lines and segments ----
    constant integer HitzoneCompat__HITZONE_SIDE_RIGHT = -1
    constant integer HitzoneCompat__HITZONE_SIDE_ON = 0
    constant integer HitzoneCompat__HITZONE_SIDE_LEFT = 1

    // ---- Intersections ----
    constant integer HitzoneCompat__HITZONE_INTERSECTION_NONE = 0
    constant integer HitzoneCompat__HITZONE_INTERSECTION_POINT = 1
    constant integer HitzoneCompat__HITZONE_INTERSECTION_SAME = 2

    // ---- Walking over the edges of a polygon or of walls ----
    constant integer HitzoneCompat__HITZONE_LOCATION_OUTSIDE = 0
    constant integer HitzoneCompat__HITZONE_LOCATION_INSIDE = 1
    constant integer HitzoneCompat__HITZONE_LOCATION_BOUNDARY = 2
    // The point that a walk asks about, and what it has found.
    real HitzoneCompat__AskedX = 0.
    real HitzoneCompat__AskedY = 0.
    integer HitzoneCompat__Whereabouts = 0

    // ---- Sorting ----
    // Items from 1 to SortCount have two keys each. Sorted lists them by the first, then the second.
    real array HitzoneCompat__FirstKey
    real array HitzoneCompat__SecondKey
    integer array HitzoneCompat__Sorted
    integer HitzoneCompat__SortCount = 0

    // ---- The convex hull ----
    // The chain so far, as items of the sort. Corners up to FixedCorners are never taken back.
    integer array HitzoneCompat__Corner
    integer HitzoneCompat__CornerCount = 0
    integer HitzoneCompat__FixedCorners = 0
    integer HitzoneCompat__Visited = 0

    // ---- The article's functions ----
    real LinePointPerpendicularX = 0.
    real LinePointPerpendicularY = 0.
    real LineSegmentIntersectX = 0.
    real LineSegmentIntersectY = 0.
    boolean LineSegmentIntersectA = false
    boolean LineSegmentIntersectB = false
    // Under a polygon's index: vertex i, from 0, as the reals 2i and 2i + 1, and the last i as the
    // integer 0.
    hashtable PolygonHT = InitHashtable()
    real array ConvexHullInputX
    real array ConvexHullInputY
    integer array ConvexHullInputIndex
    integer ConvexHullInputCursor = -1
    real array ConvexHullX
    real array ConvexHullY
    integer ConvexHullCursor = -1
    integer HitzoneCompat__AskedPolygon = 0
    integer HitzoneCompat__AskedVertices = 0
    integer HitzoneCompat__SortedFrom = 0
    integer array HitzoneCompat__UnsortedIndex
endglobals

// ---- Results, messages and threads ----

function HitzoneCompat__Fail takes string cause returns nothing
    call DisplayTimedTextToPlayer(GetLocalPlayer(), 0., 0., 60., "Hitzone: " + cause)
endfunction

// A callback runs at once, with a fresh count of operations.
function HitzoneCompat__InThread takes code work returns nothing
    if HitzoneCompat__OnePlayer == null then
        set HitzoneCompat__OnePlayer = CreateForce()
        call ForceAddPlayer(HitzoneCompat__OnePlayer, Player(0))
    endif
    call ForForce(HitzoneCompat__OnePlayer, work)
endfunction

// Runs a step over the items from 1 to count, in as many threads as that needs.
function HitzoneCompat__InSteps takes code step, integer count returns nothing
    set HitzoneCompat__Last = 0
    loop
        exitwhen HitzoneCompat__Last >= count
        set HitzoneCompat__Cursor = HitzoneCompat__Last
        set HitzoneCompat__Last = HitzoneCompat__Last + HitzoneCompat__ITEMS_PER_THREAD
        if HitzoneCompat__Last > count then
            set HitzoneCompat__Last = count
        endif
        call HitzoneCompat__InThread(step)
    endloop
endfunction

function HitzoneCompat__NextItem takes nothing returns boolean
    set HitzoneCompat__Cursor = HitzoneCompat__Cursor + 1
    return HitzoneCompat__Cursor <= HitzoneCompat__Last
endfunction

// ---- Numbers, vectors and distance ----

function HitzoneCompat__Abs takes real x returns real
    if x < 0. then
        return -x
    endif
    return x
endfunction

function HitzoneCompat__Clamp takes real x, real low, real high returns real
    if x < low then
        return low
    elseif x > high then
        return high
    endif
    return x
endfunction

// 1 for zero.
function HitzoneCompat__Sign takes real x returns real
    if x < 0. then
        return -1.
    endif
    return 1.
endfunction

function HitzoneCompat__SamePoint takes real ax, real ay, real bx, real by returns boolean
    return ax <= bx and ax >= bx and ay <= by and ay >= by
endfunction

// The cross product where it is small. The whole parts are multiplied as integers: the products
// may wrap, but their difference is exact.
function HitzoneCompat__SmallCross takes real ux, real uy, real vx, real vy returns real
    local integer a = R2I(ux)
    local integer b = R2I(uy)
    local integer c = R2I(vx)
    local integer d = R2I(vy)
    set ux = ux - a
    set uy = uy - b
    set vx = vx - c
    set vy = vy - d
    return (a * d - b * c) + (((a * vy - uy * c) + (ux * d - b * vx)) + (ux * vy - uy * vx))
endfunction

// Positive where V points to the left of U. For whole numbers its sign is exact.
function HitzoneCompat__Cross takes real ux, real uy, real vx, real vy returns real
    local real product = ux * vy
    local real rough = product - uy * vx
    local real margin = product / 16.
    if (rough > margin) == (rough > -margin) then
        return rough
    elseif HitzoneCompat__Abs(rough) > 536870912. or HitzoneCompat__Abs(margin) > HitzoneCompat__FAR * 4096. then
        return rough
    endif
    return HitzoneCompat__SmallCross(ux, uy, vx, vy)
endfunction

// ---- Angles ----

// A turn has 4294967296 ticks, so an integer wraps just where an angle does.
function HitzoneCompat__Ticks takes real angle returns integer
    local integer whole = R2I(angle)
    local integer fine = R2I((angle - whole) * 16777216.)
    return whole * 683565275 + R2I(whole * HitzoneCompat__TICKS_REST) + fine * 40 + R2I(fine * HitzoneCompat__FINE_TICKS_REST)
endfunction

// Taylor's series, up to an eighth of a turn.
// Results: HitzoneCompat__WayX, HitzoneCompat__WayY
function HitzoneCompat__SmallDirection takes real angle returns nothing
    local real square = angle * angle
    set HitzoneCompat__WayX = 1. - square / 2. * (1. - square / 12. * (1. - square / 30. * (1. - square / 56.)))
    set HitzoneCompat__WayY = angle - angle * square / 6. * (1. - square / 20. * (1. - square / 42. * (1. - square / 72.)))
endfunction

// Results: HitzoneCompat__WayX, HitzoneCompat__WayY
function HitzoneCompat__TickDirection takes integer turn returns nothing
    // The product wraps, which drops the whole quarters.
    local integer rest = turn * 4 / 4
    local integer quarter = (turn - rest) / 1073741824
    local real cosine
    call HitzoneCompat__SmallDirection(rest * HitzoneCompat__RADIANS_PER_TICK)
    set cosine = HitzoneCompat__WayX
    if quarter == 1 then
        set HitzoneCompat__WayX = -HitzoneCompat__WayY
        set HitzoneCompat__WayY = cosine
    elseif quarter == -1 then
        set HitzoneCompat__WayX = HitzoneCompat__WayY
        set HitzoneCompat__WayY = -cosine
    elseif quarter == -2 then
        set HitzoneCompat__WayX = -cosine
        set HitzoneCompat__WayY = -HitzoneCompat__WayY
    endif
endfunction

// The cosine and the sine. The natives take steps that are 0.4 units apart across a map.
// Results: HitzoneCompat__WayX, HitzoneCompat__WayY
function HitzoneCompat__Direction takes real angle returns nothing
    if HitzoneCompat__Abs(angle) > HitzoneCompat__HALF then
        call HitzoneCompat__TickDirection(HitzoneCompat__Ticks(angle))
    else
        call HitzoneCompat__SmallDirection(angle)
    endif
endfunction

function HitzoneCompat__InHalfOpenRange takes real angle returns real
    if angle <= -HitzoneCompat__HITZONE_PI or angle > HitzoneCompat__HITZONE_PI then
        return HitzoneCompat__HITZONE_PI
    endif
    return angle
endfunction

// The native gives 0 for a short vector, so the vector is scaled first.
function HitzoneCompat__AngleOf takes real x, real y returns real
    local real span = HitzoneCompat__Abs(x) + HitzoneCompat__Abs(y)
    if span < HitzoneCompat__TINY then
        return 0.
    elseif HitzoneCompat__Abs(x) * HitzoneCompat__FAR < span then
        return HitzoneCompat__Sign(y) * HitzoneCompat__HITZONE_PI / 2.
    endif
    return HitzoneCompat__InHalfOpenRange(Atan2(y / span, x / span))
endfunction

// The direction from one point to another, in (-pi, pi]. 0 where they are equal.
// Cost: 160
function HitzoneCompat__HitzoneAngleTo takes real fromX, real fromY, real toX, real toY returns real
    return HitzoneCompat__AngleOf(toX - fromX, toY - fromY)
endfunction

// The same direction in (-pi, pi].
// Cost: 130
function HitzoneCompat__HitzoneAngleNormalize takes real angle returns real
    if angle > -HitzoneCompat__HITZONE_PI and angle <= HitzoneCompat__HITZONE_PI then
        return angle
    endif
    return HitzoneCompat__InHalfOpenRange(HitzoneCompat__Ticks(angle) * HitzoneCompat__RADIANS_PER_TICK)
endfunction

// The shortest signed turn from one direction to another. Positive is counter-clockwise.
// Cost: 400
function HitzoneCompat__HitzoneAngleTurn takes real from, real to returns real
    return HitzoneCompat__HitzoneAngleNormalize(HitzoneCompat__HitzoneAngleNormalize(to) - HitzoneCompat__HitzoneAngleNormalize(from))
endfunction

// ---- Lines and segments ----

// The multiple of U that is closest to P. The second round takes up the error of the division.
function HitzoneCompat__Along takes real px, real py, real ux, real uy returns real
    local real square = ux * ux + uy * uy
    local real t
    if square < HitzoneCompat__TINY then
        return 0.
    endif
    set t = (px * ux + py * uy) / square
    return t + ((px - t * ux) * ux + (py - t * uy) * uy) / square
endfunction

// The side on which P lies, looking from A to B: HITZONE_SIDE_LEFT, HITZONE_SIDE_RIGHT or
// HITZONE_SIDE_ON.
// Cost: 350
function HitzoneCompat__HitzoneSide takes real ax, real ay, real bx, real by, real px, real py returns integer
    local real turn = HitzoneCompat__Cross(bx - ax, by - ay, px - ax, py - ay)
    if turn > 0. then
        return HitzoneCompat__HITZONE_SIDE_LEFT
    elseif turn < 0. then
        return HitzoneCompat__HITZONE_SIDE_RIGHT
    endif
    return HitzoneCompat__HITZONE_SIDE_ON
endfunction

// The foot of the perpendicular from P to the endless line AB. A where A = B.
// Results: HitzoneCompat__HitzoneX, HitzoneCompat__HitzoneY
// Cost: 190
function HitzoneCompat__HitzoneLineClosest takes real ax, real ay, real bx, real by, real px, real py returns nothing
    local real t = HitzoneCompat__Along(px - ax, py - ay, bx - ax, by - ay)
    set HitzoneCompat__HitzoneX = ax + t * (bx - ax)
    set HitzoneCompat__HitzoneY = ay + t * (by - ay)
endfunction

// ---- Intersections ----

// The t at which Cross(V, P + t * U) reaches a level, in two rounds. 0 where it never changes.
function HitzoneCompat__Crossing takes real px, real py, real ux, real uy, real vx, real vy, real level returns real
    local real rate = HitzoneCompat__Cross(vx, vy, ux, uy)
    local real t
    local real correction
    if HitzoneCompat__Abs(rate) < HitzoneCompat__TINY then
        return 0.
    endif
    set t = (level - HitzoneCompat__Cross(vx, vy, px, py)) / rate
    set correction = (level - HitzoneCompat__Cross(vx, vy, px + t * ux, py + t * uy)) / rate
    // More than the first round can be off is the noise of nearly parallel lines.
    if HitzoneCompat__Abs(correction) * 65536. > HitzoneCompat__Abs(t) + 1. then
        return t
    endif
    return t + correction
endfunction

function HitzoneCompat__AreApart takes real a, real b, real c, real d returns boolean
    return (a < c and a < d and b < c and b < d) or (a > c and a > d and b > c and b > d)
endfunction

// Whether the segments AB and CD share a point.
function HitzoneCompat__SegmentsMeet takes real ax, real ay, real bx, real by, real cx, real cy, real dx, real dy returns boolean
    if HitzoneCompat__AreApart(ax, bx, cx, dx) or HitzoneCompat__AreApart(ay, by, cy, dy) then
        return false
    elseif HitzoneCompat__HitzoneSide(ax, ay, bx, by, cx, cy) * HitzoneCompat__HitzoneSide(ax, ay, bx, by, dx, dy) > 0 then
        return false
    endif
    return HitzoneCompat__HitzoneSide(cx, cy, dx, dy, ax, ay) * HitzoneCompat__HitzoneSide(cx, cy, dx, dy, bx, by) <= 0
endfunction

// Where the endless lines AB and CD meet. Returns HITZONE_INTERSECTION_POINT,
// HITZONE_INTERSECTION_SAME, or HITZONE_INTERSECTION_NONE (parallel, or one has no length).
// Results: HitzoneCompat__HitzoneX, HitzoneCompat__HitzoneY
// Cost: 1400
function HitzoneCompat__HitzoneLineIntersect takes real ax, real ay, real bx, real by, real cx, real cy, real dx, real dy returns integer
    local real t
    set HitzoneCompat__HitzoneX = 0.
    set HitzoneCompat__HitzoneY = 0.
    if HitzoneCompat__Abs(HitzoneCompat__Cross(dx - cx, dy - cy, bx - ax, by - ay)) >= HitzoneCompat__TINY then
        set t = HitzoneCompat__Crossing(ax - cx, ay - cy, bx - ax, by - ay, dx - cx, dy - cy, 0.)
        set HitzoneCompat__HitzoneX = ax + t * (bx - ax)
        set HitzoneCompat__HitzoneY = ay + t * (by - ay)
        return HitzoneCompat__HITZONE_INTERSECTION_POINT
    elseif HitzoneCompat__SamePoint(ax, ay, bx, by) or HitzoneCompat__SamePoint(cx, cy, dx, dy) then
        return HitzoneCompat__HITZONE_INTERSECTION_NONE
    elseif HitzoneCompat__HitzoneSide(ax, ay, bx, by, cx, cy) == HitzoneCompat__HITZONE_SIDE_ON then
        return HitzoneCompat__HITZONE_INTERSECTION_SAME
    endif
    return HitzoneCompat__HITZONE_INTERSECTION_NONE
endfunction

// ---- Where shapes and walls are kept ----

function HitzoneCompat__IsTooMany takes integer total, string things returns boolean
    if total > HitzoneCompat__HITZONE_MAX_COUNT then
        call HitzoneCompat__Fail("more than " + I2S(HitzoneCompat__HITZONE_MAX_COUNT) + " " + things)
        return true
    endif
    return false
endfunction

// ---- Walking over the edges of a polygon or of walls ----

// The even-odd rule, for a ray from the asked point to the right and an edge that spans its y.
function HitzoneCompat__CountCrossing takes real ax, real ay, real bx, real by returns nothing
    local integer side = HitzoneCompat__HitzoneSide(ax, ay, bx, by, HitzoneCompat__AskedX, HitzoneCompat__AskedY)
    if side == HitzoneCompat__HITZONE_SIDE_ON and not HitzoneCompat__AreApart(ax, bx, HitzoneCompat__AskedX, HitzoneCompat__AskedX) then
        set HitzoneCompat__Whereabouts = HitzoneCompat__HITZONE_LOCATION_BOUNDARY
    elseif HitzoneCompat__Whereabouts != HitzoneCompat__HITZONE_LOCATION_BOUNDARY and (ay > HitzoneCompat__AskedY) != (by > HitzoneCompat__AskedY) and (side > 0) == (by > ay) then
        set HitzoneCompat__Whereabouts = HitzoneCompat__HITZONE_LOCATION_INSIDE - HitzoneCompat__Whereabouts
    endif
endfunction

// ---- Sorting ----

function HitzoneCompat__AddToSort takes real first, real second returns nothing
    set HitzoneCompat__SortCount = HitzoneCompat__SortCount + 1
    set HitzoneCompat__FirstKey[HitzoneCompat__SortCount] = first
    set HitzoneCompat__SecondKey[HitzoneCompat__SortCount] = second
    set HitzoneCompat__Sorted[HitzoneCompat__SortCount] = HitzoneCompat__SortCount
endfunction

// Sinks an item from a node of the heap to its place.
function HitzoneCompat__Sink takes integer sinking, integer node, integer heapSize returns nothing
    local real first = HitzoneCompat__FirstKey[sinking]
    local integer child
    local integer larger
    local integer other
    loop
        set child = node + node
        exitwhen child > heapSize
        set larger = HitzoneCompat__Sorted[child]
        if child < heapSize then
            set other = HitzoneCompat__Sorted[child + 1]
            if HitzoneCompat__FirstKey[other] >= HitzoneCompat__FirstKey[larger] and (HitzoneCompat__FirstKey[other] > HitzoneCompat__FirstKey[larger] or HitzoneCompat__SecondKey[other] > HitzoneCompat__SecondKey[larger]) then
                set larger = other
                set child = child + 1
            endif
        endif
        exitwhen HitzoneCompat__FirstKey[larger] <= first and (HitzoneCompat__FirstKey[larger] < first or HitzoneCompat__SecondKey[larger] <= HitzoneCompat__SecondKey[sinking])
        set HitzoneCompat__Sorted[node] = larger
        set node = child
    endloop
    set HitzoneCompat__Sorted[node] = sinking
endfunction

function HitzoneCompat__HeapStep takes nothing returns nothing
    local integer node
    loop
        exitwhen not HitzoneCompat__NextItem()
        set node = HitzoneCompat__SortCount / 2 + 1 - HitzoneCompat__Cursor
        call HitzoneCompat__Sink(HitzoneCompat__Sorted[node], node, HitzoneCompat__SortCount)
    endloop
endfunction

function HitzoneCompat__ExtractStep takes nothing returns nothing
    local integer heapSize
    local integer displaced
    loop
        exitwhen not HitzoneCompat__NextItem()
        set heapSize = HitzoneCompat__SortCount - HitzoneCompat__Cursor
        set displaced = HitzoneCompat__Sorted[heapSize + 1]
        set HitzoneCompat__Sorted[heapSize + 1] = HitzoneCompat__Sorted[1]
        call HitzoneCompat__Sink(displaced, 1, heapSize)
    endloop
endfunction

// Heapsort: it has no bad input, and can pause after any item.
function HitzoneCompat__Sort takes nothing returns nothing
    call HitzoneCompat__InSteps(function HitzoneCompat__HeapStep, HitzoneCompat__SortCount / 2)
    call HitzoneCompat__InSteps(function HitzoneCompat__ExtractStep, HitzoneCompat__SortCount - 1)
endfunction

// ---- The convex hull ----

function HitzoneCompat__IsLeftTurn takes integer a, integer b, integer c returns boolean
    local real x = HitzoneCompat__FirstKey[a]
    local real y = HitzoneCompat__SecondKey[a]
    return HitzoneCompat__Cross(HitzoneCompat__FirstKey[b] - x, HitzoneCompat__SecondKey[b] - y, HitzoneCompat__FirstKey[c] - x, HitzoneCompat__SecondKey[c] - y) > 0.
endfunction

// Each item of work adds one corner or takes one back, so that no step runs long.
function HitzoneCompat__ChainStep takes nothing returns nothing
    local integer point
    loop
        exitwhen HitzoneCompat__Visited >= 2 * HitzoneCompat__SortCount - 1 or not HitzoneCompat__NextItem()
        if HitzoneCompat__Visited < HitzoneCompat__SortCount then
            set point = HitzoneCompat__Sorted[HitzoneCompat__Visited + 1]
        else
            set point = HitzoneCompat__Sorted[2 * HitzoneCompat__SortCount - 1 - HitzoneCompat__Visited]
        endif
        if HitzoneCompat__CornerCount > HitzoneCompat__FixedCorners and not HitzoneCompat__IsLeftTurn(HitzoneCompat__Corner[HitzoneCompat__CornerCount - 1], HitzoneCompat__Corner[HitzoneCompat__CornerCount], point) then
            set HitzoneCompat__CornerCount = HitzoneCompat__CornerCount - 1
        else
            set HitzoneCompat__CornerCount = HitzoneCompat__CornerCount + 1
            set HitzoneCompat__Corner[HitzoneCompat__CornerCount] = point
            set HitzoneCompat__Visited = HitzoneCompat__Visited + 1
            if HitzoneCompat__Visited == HitzoneCompat__SortCount then
                set HitzoneCompat__FixedCorners = HitzoneCompat__CornerCount
            endif
        endif
    endloop
endfunction

// Andrew's monotone chain over the sorted points: along the bottom, then back along the top.
function HitzoneCompat__FindCorners takes nothing returns nothing
    set HitzoneCompat__CornerCount = 0
    set HitzoneCompat__FixedCorners = 1
    set HitzoneCompat__Visited = 0
    call HitzoneCompat__InSteps(function HitzoneCompat__ChainStep, 4 * HitzoneCompat__SortCount)
    // The chain ends where it began.
    if HitzoneCompat__CornerCount > 1 then
        set HitzoneCompat__CornerCount = HitzoneCompat__CornerCount - 1
    endif
    if HitzoneCompat__CornerCount == 2 and HitzoneCompat__SamePoint(HitzoneCompat__FirstKey[HitzoneCompat__Corner[1]], HitzoneCompat__SecondKey[HitzoneCompat__Corner[1]], HitzoneCompat__FirstKey[HitzoneCompat__Corner[2]], HitzoneCompat__SecondKey[HitzoneCompat__Corner[2]]) then
        set HitzoneCompat__CornerCount = 1
    endif
endfunction

// ---- The article's functions ----

// These maps write pi as bj_PI, so -bj_PI counts as the excluded end of the range.
function HitzoneCompat__InMapRange takes real angle returns real
    if angle <= -bj_PI or angle > bj_PI then
        return bj_PI
    endif
    return angle
endfunction

// The direction from A to B in radians. 0 where they are equal.
function AngleBetweenXY takes real xa, real ya, real xb, real yb returns real
    return HitzoneCompat__InMapRange(HitzoneCompat__HitzoneAngleTo(xa, ya, xb, yb))
endfunction

function PolarProjectionX takes real x, real dist, real angle returns real
    call HitzoneCompat__Direction(angle)
    return x + dist * HitzoneCompat__WayX
endfunction

function PolarProjectionY takes real y, real dist, real angle returns real
    call HitzoneCompat__Direction(angle)
    return y + dist * HitzoneCompat__WayY
endfunction

// The same direction in (-bj_PI, bj_PI].
function AngleNormalize takes real angle returns real
    return HitzoneCompat__InMapRange(HitzoneCompat__HitzoneAngleNormalize(angle))
endfunction

// The shortest signed turn from a to b, for any two angles.
function AngleOfRotation takes real a, real b returns real
    return HitzoneCompat__Clamp(HitzoneCompat__HitzoneAngleTurn(a, b), -bj_PI, bj_PI)
endfunction

// The foot of the perpendicular from P to the line AB. A where A = B.
function LinePointPerpendicular takes real xa, real ya, real xb, real yb, real px, real py returns nothing
    call HitzoneCompat__HitzoneLineClosest(xa, ya, xb, yb, px, py)
    set LinePointPerpendicularX = HitzoneCompat__HitzoneX
    set LinePointPerpendicularY = HitzoneCompat__HitzoneY
endfunction

// True where the lines AB and CD meet in one point. The A and B results tell whether that point is
// on the segment AB, and on CD. The ends count.
function LineSegmentIntersect takes real ax, real ay, real bx, real by, real cx, real cy, real dx, real dy returns boolean
    local boolean meet = HitzoneCompat__HitzoneLineIntersect(ax, ay, bx, by, cx, cy, dx, dy) == HitzoneCompat__HITZONE_INTERSECTION_POINT
    set LineSegmentIntersectX = HitzoneCompat__HitzoneX
    set LineSegmentIntersectY = HitzoneCompat__HitzoneY
    set LineSegmentIntersectA = meet and HitzoneCompat__HitzoneSide(cx, cy, dx, dy, ax, ay) * HitzoneCompat__HitzoneSide(cx, cy, dx, dy, bx, by) <= 0
    set LineSegmentIntersectB = meet and HitzoneCompat__HitzoneSide(ax, ay, bx, by, cx, cy) * HitzoneCompat__HitzoneSide(ax, ay, bx, by, dx, dy) <= 0
    return meet
endfunction

function PolygonDestroy takes integer index returns nothing
    call FlushChildHashtable(PolygonHT, index)
endfunction

function PolygonCountPoint takes integer index returns integer
    if not HaveSavedInteger(PolygonHT, index, 0) then
        return 0
    endif
    return 1 + LoadInteger(PolygonHT, index, 0)
endfunction

function PolygonAddPoint takes integer index, real x, real y returns nothing
    local integer vertex = PolygonCountPoint(index)
    if not HitzoneCompat__IsTooMany(vertex + 1, "vertices") then
        call SaveInteger(PolygonHT, index, 0, vertex)
        call SaveReal(PolygonHT, index, 2 * vertex, x)
        call SaveReal(PolygonHT, index, 2 * vertex + 1, y)
    endif
endfunction

// Whether P lies on the segment AB.
function PolygonEdgeContainPoint takes real ax, real ay, real bx, real by, real px, real py returns boolean
    return HitzoneCompat__SegmentsMeet(ax, ay, bx, by, px, py, px, py)
endfunction

function HitzoneCompat__ContainStep takes nothing returns nothing
    local integer a
    local integer b
    local real ay
    local real by
    loop
        exitwhen not HitzoneCompat__NextItem()
        set a = 2 * (HitzoneCompat__Cursor - 1)
        set b = 2 * (HitzoneCompat__Cursor - HitzoneCompat__Cursor / HitzoneCompat__AskedVertices * HitzoneCompat__AskedVertices)
        set ay = LoadReal(PolygonHT, HitzoneCompat__AskedPolygon, a + 1)
        set by = LoadReal(PolygonHT, HitzoneCompat__AskedPolygon, b + 1)
        if not HitzoneCompat__AreApart(ay, by, HitzoneCompat__AskedY, HitzoneCompat__AskedY) then
            call HitzoneCompat__CountCrossing(LoadReal(PolygonHT, HitzoneCompat__AskedPolygon, a), ay, LoadReal(PolygonHT, HitzoneCompat__AskedPolygon, b), by)
        endif
    endloop
endfunction

// By the even-odd rule. The border is inside. False for fewer than three vertices.
function PolygonContainPoint takes integer index, real x, real y returns boolean
    set HitzoneCompat__AskedPolygon = index
    set HitzoneCompat__AskedVertices = PolygonCountPoint(index)
    set HitzoneCompat__AskedX = x
    set HitzoneCompat__AskedY = y
    set HitzoneCompat__Whereabouts = HitzoneCompat__HITZONE_LOCATION_OUTSIDE
    if HitzoneCompat__AskedVertices >= 3 then
        call HitzoneCompat__InSteps(function HitzoneCompat__ContainStep, HitzoneCompat__AskedVertices)
    endif
    return HitzoneCompat__Whereabouts != HitzoneCompat__HITZONE_LOCATION_OUTSIDE
endfunction

// Set ConvexHullInputCursor to -1 to start a new cloud.
function ConvexHullInputAdd takes real x, real y returns nothing
    local integer point = ConvexHullInputCursor + 1
    if not HitzoneCompat__IsTooMany(point + 1, "points") then
        set ConvexHullInputX[point] = x
        set ConvexHullInputY[point] = y
        set ConvexHullInputIndex[point] = point
        set ConvexHullInputCursor = point
    endif
endfunction

function ConvexHullInputSortSwap takes integer i, integer j returns nothing
    local integer moved = ConvexHullInputIndex[j]
    set ConvexHullInputIndex[j] = ConvexHullInputIndex[i]
    set ConvexHullInputIndex[i] = moved
endfunction

function HitzoneCompat__ReadInputStep takes nothing returns nothing
    loop
        exitwhen not HitzoneCompat__NextItem()
        set HitzoneCompat__UnsortedIndex[HitzoneCompat__Cursor] = ConvexHullInputIndex[HitzoneCompat__SortedFrom + HitzoneCompat__Cursor - 1]
        call HitzoneCompat__AddToSort(ConvexHullInputX[HitzoneCompat__UnsortedIndex[HitzoneCompat__Cursor]], ConvexHullInputY[HitzoneCompat__UnsortedIndex[HitzoneCompat__Cursor]])
    endloop
endfunction

function HitzoneCompat__WriteIndexStep takes nothing returns nothing
    loop
        exitwhen not HitzoneCompat__NextItem()
        set ConvexHullInputIndex[HitzoneCompat__SortedFrom + HitzoneCompat__Cursor - 1] = HitzoneCompat__UnsortedIndex[HitzoneCompat__Sorted[HitzoneCompat__Cursor]]
    endloop
endfunction

// Sorts ConvexHullInputIndex from low to high, by x and then by y.
function ConvexHullInputSort takes integer low, integer high returns nothing
    set HitzoneCompat__SortedFrom = low
    set HitzoneCompat__SortCount = 0
    if not HitzoneCompat__IsTooMany(high - low + 1, "points") then
        call HitzoneCompat__InSteps(function HitzoneCompat__ReadInputStep, high - low + 1)
        call HitzoneCompat__Sort()
        call HitzoneCompat__InSteps(function HitzoneCompat__WriteIndexStep, HitzoneCompat__SortCount)
    endif
endfunction

// Whether the last corner of a clockwise chain gives way to the point C: the chain would turn left
// there, or go straight on.
function ConvexHullRemoveMiddle takes real cx, real cy returns boolean
    local real x = ConvexHullX[ConvexHullCursor]
    local real y = ConvexHullY[ConvexHullCursor]
    local real inX = x - ConvexHullX[ConvexHullCursor - 1]
    local real inY = y - ConvexHullY[ConvexHullCursor - 1]
    local real turn = HitzoneCompat__Cross(inX, inY, cx - x, cy - y)
    return turn > 0. or (turn >= 0. and HitzoneCompat__Cross(inX, inY, y - cy, cx - x) >= 0.)
endfunction

// The first corner is written once more after the last, which closes the outline.
function HitzoneCompat__WriteClockwiseStep takes nothing returns nothing
    local integer point
    loop
        exitwhen not HitzoneCompat__NextItem()
        set point = HitzoneCompat__Corner[1]
        if HitzoneCompat__Cursor > 1 then
            set point = HitzoneCompat__Corner[HitzoneCompat__CornerCount + 2 - HitzoneCompat__Cursor]
        endif
        set ConvexHullX[HitzoneCompat__Cursor - 1] = HitzoneCompat__FirstKey[point]
        set ConvexHullY[HitzoneCompat__Cursor - 1] = HitzoneCompat__SecondKey[point]
    endloop
endfunction

// The strict corners, clockwise from the lowest x, at the indices from 0 to ConvexHullCursor.
function ConvexHull takes nothing returns nothing
    call ConvexHullInputSort(0, ConvexHullInputCursor)
    call HitzoneCompat__FindCorners()
    if HitzoneCompat__CornerCount > 0 then
        call HitzoneCompat__InSteps(function HitzoneCompat__WriteClockwiseStep, HitzoneCompat__CornerCount + 1)
    endif
    set ConvexHullCursor = HitzoneCompat__CornerCount - 1
endfunction

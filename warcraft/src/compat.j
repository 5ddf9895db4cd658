// The article's functions

globals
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

    private integer AskedPolygon = 0
    private integer AskedVertices = 0
    private integer SortedFrom = 0
    private integer array UnsortedIndex
endglobals

// These maps write pi as bj_PI, so -bj_PI counts as the excluded end of the range.
private function InMapRange takes real angle returns real
    if angle <= -bj_PI or angle > bj_PI then
        return bj_PI
    endif
    return angle
endfunction

// The direction from A to B in radians. 0 where they are equal.
function AngleBetweenXY takes real xa, real ya, real xb, real yb returns real
    return InMapRange(HitzoneAngleTo(xa, ya, xb, yb))
endfunction

function PolarProjectionX takes real x, real dist, real angle returns real
    call Direction(angle)
    return x + dist * WayX
endfunction

function PolarProjectionY takes real y, real dist, real angle returns real
    call Direction(angle)
    return y + dist * WayY
endfunction

// The same direction in (-bj_PI, bj_PI].
function AngleNormalize takes real angle returns real
    return InMapRange(HitzoneAngleNormalize(angle))
endfunction

// The shortest signed turn from a to b, for any two angles.
function AngleOfRotation takes real a, real b returns real
    return Clamp(HitzoneAngleTurn(a, b), -bj_PI, bj_PI)
endfunction

// The foot of the perpendicular from P to the line AB. A where A = B.
function LinePointPerpendicular takes real xa, real ya, real xb, real yb, real px, real py returns nothing
    call HitzoneLineClosest(xa, ya, xb, yb, px, py)
    set LinePointPerpendicularX = HitzoneX
    set LinePointPerpendicularY = HitzoneY
endfunction

// True where the lines AB and CD meet in one point. The A and B results tell whether that point is
// on the segment AB, and on CD. The ends count.
function LineSegmentIntersect takes real ax, real ay, real bx, real by, real cx, real cy, real dx, real dy returns boolean
    local boolean meet = HitzoneLineIntersect(ax, ay, bx, by, cx, cy, dx, dy) == HITZONE_INTERSECTION_POINT
    set LineSegmentIntersectX = HitzoneX
    set LineSegmentIntersectY = HitzoneY
    set LineSegmentIntersectA = meet and HitzoneSide(cx, cy, dx, dy, ax, ay) * HitzoneSide(cx, cy, dx, dy, bx, by) <= 0
    set LineSegmentIntersectB = meet and HitzoneSide(ax, ay, bx, by, cx, cy) * HitzoneSide(ax, ay, bx, by, dx, dy) <= 0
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
    if not IsTooMany(vertex + 1, "vertices") then
        call SaveInteger(PolygonHT, index, 0, vertex)
        call SaveReal(PolygonHT, index, 2 * vertex, x)
        call SaveReal(PolygonHT, index, 2 * vertex + 1, y)
    endif
endfunction

// Whether P lies on the segment AB.
function PolygonEdgeContainPoint takes real ax, real ay, real bx, real by, real px, real py returns boolean
    return SegmentsMeet(ax, ay, bx, by, px, py, px, py)
endfunction

private function ContainStep takes nothing returns nothing
    local integer a
    local integer b
    local real ay
    local real by
    loop
        exitwhen not NextItem()
        set a = 2 * (Cursor - 1)
        set b = 2 * (Cursor - Cursor / AskedVertices * AskedVertices)
        set ay = LoadReal(PolygonHT, AskedPolygon, a + 1)
        set by = LoadReal(PolygonHT, AskedPolygon, b + 1)
        if not AreApart(ay, by, AskedY, AskedY) then
            call CountCrossing(LoadReal(PolygonHT, AskedPolygon, a), ay, LoadReal(PolygonHT, AskedPolygon, b), by)
        endif
    endloop
endfunction

// By the even-odd rule. The border is inside. False for fewer than three vertices.
function PolygonContainPoint takes integer index, real x, real y returns boolean
    set AskedPolygon = index
    set AskedVertices = PolygonCountPoint(index)
    set AskedX = x
    set AskedY = y
    set Whereabouts = HITZONE_LOCATION_OUTSIDE
    if AskedVertices >= 3 then
        call InSteps(function ContainStep, AskedVertices)
    endif
    return Whereabouts != HITZONE_LOCATION_OUTSIDE
endfunction

// Set ConvexHullInputCursor to -1 to start a new cloud.
function ConvexHullInputAdd takes real x, real y returns nothing
    local integer point = ConvexHullInputCursor + 1
    if not IsTooMany(point + 1, "points") then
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

private function ReadInputStep takes nothing returns nothing
    loop
        exitwhen not NextItem()
        set UnsortedIndex[Cursor] = ConvexHullInputIndex[SortedFrom + Cursor - 1]
        call AddToSort(ConvexHullInputX[UnsortedIndex[Cursor]], ConvexHullInputY[UnsortedIndex[Cursor]])
    endloop
endfunction

private function WriteIndexStep takes nothing returns nothing
    loop
        exitwhen not NextItem()
        set ConvexHullInputIndex[SortedFrom + Cursor - 1] = UnsortedIndex[Sorted[Cursor]]
    endloop
endfunction

// Sorts ConvexHullInputIndex from low to high, by x and then by y.
function ConvexHullInputSort takes integer low, integer high returns nothing
    set SortedFrom = low
    set SortCount = 0
    if not IsTooMany(high - low + 1, "points") then
        call InSteps(function ReadInputStep, high - low + 1)
        call Sort()
        call InSteps(function WriteIndexStep, SortCount)
    endif
endfunction

// Whether the last corner of a clockwise chain gives way to the point C: the chain would turn left
// there, or go straight on.
function ConvexHullRemoveMiddle takes real cx, real cy returns boolean
    local real x = ConvexHullX[ConvexHullCursor]
    local real y = ConvexHullY[ConvexHullCursor]
    local real inX = x - ConvexHullX[ConvexHullCursor - 1]
    local real inY = y - ConvexHullY[ConvexHullCursor - 1]
    local real turn = Cross(inX, inY, cx - x, cy - y)
    return turn > 0. or (turn >= 0. and Cross(inX, inY, y - cy, cx - x) >= 0.)
endfunction

// The first corner is written once more after the last, which closes the outline.
private function WriteClockwiseStep takes nothing returns nothing
    local integer point
    loop
        exitwhen not NextItem()
        set point = Corner[1]
        if Cursor > 1 then
            set point = Corner[CornerCount + 2 - Cursor]
        endif
        set ConvexHullX[Cursor - 1] = FirstKey[point]
        set ConvexHullY[Cursor - 1] = SecondKey[point]
    endloop
endfunction

// The strict corners, clockwise from the lowest x, at the indices from 0 to ConvexHullCursor.
function ConvexHull takes nothing returns nothing
    call ConvexHullInputSort(0, ConvexHullInputCursor)
    call FindCorners()
    if CornerCount > 0 then
        call InSteps(function WriteClockwiseStep, CornerCount + 1)
    endif
    set ConvexHullCursor = CornerCount - 1
endfunction

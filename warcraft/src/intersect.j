// Intersections

globals
    constant integer HITZONE_INTERSECTION_NONE = 0
    constant integer HITZONE_INTERSECTION_POINT = 1
    constant integer HITZONE_INTERSECTION_SAME = 2
    constant integer HITZONE_INTERSECTION_CROSS = 3
    constant integer HITZONE_INTERSECTION_TOUCH = 4
    constant integer HITZONE_INTERSECTION_OVERLAP = 5
endglobals

// The t at which Cross(V, P + t * U) reaches a level, in two rounds. 0 where it never changes.
private function Crossing takes real px, real py, real ux, real uy, real vx, real vy, real level returns real
    local real rate = Cross(vx, vy, ux, uy)
    local real t
    local real correction
    if Abs(rate) < TINY then
        return 0.
    endif
    set t = (level - Cross(vx, vy, px, py)) / rate
    set correction = (level - Cross(vx, vy, px + t * ux, py + t * uy)) / rate
    // More than the first round can be off is the noise of nearly parallel lines.
    if Abs(correction) * 65536. > Abs(t) + 1. then
        return t
    endif
    return t + correction
endfunction

private function AreApart takes real a, real b, real c, real d returns boolean
    return (a < c and a < d and b < c and b < d) or (a > c and a > d and b > c and b > d)
endfunction

// Whether the segments AB and CD share a point.
private function SegmentsMeet takes real ax, real ay, real bx, real by, real cx, real cy, real dx, real dy returns boolean
    if AreApart(ax, bx, cx, dx) or AreApart(ay, by, cy, dy) then
        return false
    elseif HitzoneSide(ax, ay, bx, by, cx, cy) * HitzoneSide(ax, ay, bx, by, dx, dy) > 0 then
        return false
    endif
    return HitzoneSide(cx, cy, dx, dy, ax, ay) * HitzoneSide(cx, cy, dx, dy, bx, by) <= 0
endfunction

// By x, then by y.
private function ComesBefore takes real ax, real ay, real bx, real by returns boolean
    return ax < bx or (ax <= bx and ay < by)
endfunction

// Results: HitzoneX, HitzoneY, HitzoneX2, HitzoneY2
private function OnePoint takes integer kind, real x, real y returns integer
    set HitzoneX = x
    set HitzoneY = y
    set HitzoneX2 = 0.
    set HitzoneY2 = 0.
    return kind
endfunction

// The shared part of two segments that meet on one line.
// Results: HitzoneX, HitzoneY, HitzoneX2, HitzoneY2
private function Overlap takes real ax, real ay, real bx, real by, real cx, real cy, real dx, real dy returns integer
    if ComesBefore(bx, by, ax, ay) then
        return Overlap(bx, by, ax, ay, cx, cy, dx, dy)
    elseif ComesBefore(dx, dy, cx, cy) then
        return Overlap(ax, ay, bx, by, dx, dy, cx, cy)
    endif
    if ComesBefore(ax, ay, cx, cy) then
        set ax = cx
        set ay = cy
    endif
    if ComesBefore(dx, dy, bx, by) then
        set bx = dx
        set by = dy
    endif
    if not ComesBefore(ax, ay, bx, by) then
        return OnePoint(HITZONE_INTERSECTION_TOUCH, ax, ay)
    endif
    set HitzoneX = ax
    set HitzoneY = ay
    set HitzoneX2 = bx
    set HitzoneY2 = by
    return HITZONE_INTERSECTION_OVERLAP
endfunction

// Where the endless lines AB and CD meet. Returns HITZONE_INTERSECTION_POINT,
// HITZONE_INTERSECTION_SAME, or HITZONE_INTERSECTION_NONE (parallel, or one has no length).
// Results: HitzoneX, HitzoneY
// Cost: 1400
function HitzoneLineIntersect takes real ax, real ay, real bx, real by, real cx, real cy, real dx, real dy returns integer
    local real t
    set HitzoneX = 0.
    set HitzoneY = 0.
    if Abs(Cross(dx - cx, dy - cy, bx - ax, by - ay)) >= TINY then
        set t = Crossing(ax - cx, ay - cy, bx - ax, by - ay, dx - cx, dy - cy, 0.)
        set HitzoneX = ax + t * (bx - ax)
        set HitzoneY = ay + t * (by - ay)
        return HITZONE_INTERSECTION_POINT
    elseif SamePoint(ax, ay, bx, by) or SamePoint(cx, cy, dx, dy) then
        return HITZONE_INTERSECTION_NONE
    elseif HitzoneSide(ax, ay, bx, by, cx, cy) == HITZONE_SIDE_ON then
        return HITZONE_INTERSECTION_SAME
    endif
    return HITZONE_INTERSECTION_NONE
endfunction

// Where the segments AB and CD meet. Returns HITZONE_INTERSECTION_NONE;
// HITZONE_INTERSECTION_CROSS; HITZONE_INTERSECTION_TOUCH, where the one shared point is an end;
// or HITZONE_INTERSECTION_OVERLAP, with both ends of the shared part, lower x and then y first.
// Results: HitzoneX, HitzoneY, HitzoneX2, HitzoneY2
// Cost: 2700
function HitzoneSegmentIntersect takes real ax, real ay, real bx, real by, real cx, real cy, real dx, real dy returns integer
    local integer a = HitzoneSide(cx, cy, dx, dy, ax, ay)
    local integer b = HitzoneSide(cx, cy, dx, dy, bx, by)
    local integer c = HitzoneSide(ax, ay, bx, by, cx, cy)
    local integer d = HitzoneSide(ax, ay, bx, by, dx, dy)
    local real t
    if a * b > 0 or c * d > 0 or AreApart(ax, bx, cx, dx) or AreApart(ay, by, cy, dy) then
        return OnePoint(HITZONE_INTERSECTION_NONE, 0., 0.)
    elseif a == b or c == d then
        return Overlap(ax, ay, bx, by, cx, cy, dx, dy)
    elseif a == HITZONE_SIDE_ON then
        return OnePoint(HITZONE_INTERSECTION_TOUCH, ax, ay)
    elseif b == HITZONE_SIDE_ON then
        return OnePoint(HITZONE_INTERSECTION_TOUCH, bx, by)
    elseif c == HITZONE_SIDE_ON then
        return OnePoint(HITZONE_INTERSECTION_TOUCH, cx, cy)
    elseif d == HITZONE_SIDE_ON then
        return OnePoint(HITZONE_INTERSECTION_TOUCH, dx, dy)
    endif
    set t = Clamp(Crossing(ax - cx, ay - cy, bx - ax, by - ay, dx - cx, dy - cy, 0.), 0., 1.)
    return OnePoint(HITZONE_INTERSECTION_CROSS, ax + t * (bx - ax), ay + t * (by - ay))
endfunction

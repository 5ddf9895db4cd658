// Lines and segments

globals
    constant integer HITZONE_SLOPE_NONE = 0
    constant integer HITZONE_SLOPE_VERTICAL = 1
    constant integer HITZONE_SLOPE_VALUE = 2
    constant integer HITZONE_SIDE_RIGHT = -1
    constant integer HITZONE_SIDE_ON = 0
    constant integer HITZONE_SIDE_LEFT = 1
    private constant real JUST_UNDER_ONE = 1. - 1. / 524288.
    // A point that a helper found.
    private real SpotX = 0.
    private real SpotY = 0.
endglobals

// The multiple of U that is closest to P. The second round takes up the error of the division.
private function Along takes real px, real py, real ux, real uy returns real
    local real square = ux * ux + uy * uy
    local real t
    if square < TINY then
        return 0.
    endif
    set t = (px * ux + py * uy) / square
    return t + ((px - t * ux) * ux + (py - t * uy) * uy) / square
endfunction

// The point of the segment AB that is closest to P.
// Results: SpotX, SpotY
private function Foot takes real ax, real ay, real bx, real by, real px, real py returns nothing
    local real t = Along(px - ax, py - ay, bx - ax, by - ay)
    if t >= 1. then
        set SpotX = bx
        set SpotY = by
    elseif t > 0. then
        set SpotX = ax + t * (bx - ax)
        set SpotY = ay + t * (by - ay)
    else
        set SpotX = ax
        set SpotY = ay
    endif
endfunction

// The squared distance from P to the segment AB. A quotient is rounded down, so that an exact
// touch counts.
private function SquareToSegment takes real ax, real ay, real bx, real by, real px, real py returns real
    local real ux = bx - ax
    local real uy = by - ay
    local real square = ux * ux + uy * uy
    local real across
    if square < TINY or (px - ax) * ux + (py - ay) * uy <= 0. then
        return SquaredDistance(ax, ay, px, py)
    elseif (px - bx) * ux + (py - by) * uy >= 0. then
        return SquaredDistance(bx, by, px, py)
    endif
    set across = Cross(ux, uy, px - ax, py - ay)
    return across / square * across * JUST_UNDER_ONE
endfunction

private function AreParallel takes real ux, real uy, real vx, real vy returns boolean
    if SamePoint(ux, uy, 0., 0.) or SamePoint(vx, vy, 0., 0.) then
        return false
    endif
    return Abs(Cross(ux, uy, vx, vy)) < TINY
endfunction

// The slope dy/dx of the line AB. Returns HITZONE_SLOPE_VALUE, HITZONE_SLOPE_VERTICAL, or
// HITZONE_SLOPE_NONE where A = B.
// Results: HitzoneSlopeValue
// Cost: 80
function HitzoneSlope takes real ax, real ay, real bx, real by returns integer
    set HitzoneSlopeValue = 0.
    if Abs(bx - ax) >= TINY then
        set HitzoneSlopeValue = (by - ay) / (bx - ax)
        return HITZONE_SLOPE_VALUE
    elseif Abs(by - ay) >= TINY then
        return HITZONE_SLOPE_VERTICAL
    endif
    return HITZONE_SLOPE_NONE
endfunction

// Whether AB and CD are parallel. False where either has no length.
// Cost: 450
function HitzoneParallel takes real ax, real ay, real bx, real by, real cx, real cy, real dx, real dy returns boolean
    return AreParallel(bx - ax, by - ay, dx - cx, dy - cy)
endfunction

// Whether AB and CD are perpendicular. False where either has no length.
// Cost: 450
function HitzonePerpendicular takes real ax, real ay, real bx, real by, real cx, real cy, real dx, real dy returns boolean
    return AreParallel(bx - ax, by - ay, cy - dy, dx - cx)
endfunction

// The side on which P lies, looking from A to B: HITZONE_SIDE_LEFT, HITZONE_SIDE_RIGHT or
// HITZONE_SIDE_ON.
// Cost: 350
function HitzoneSide takes real ax, real ay, real bx, real by, real px, real py returns integer
    local real turn = Cross(bx - ax, by - ay, px - ax, py - ay)
    if turn > 0. then
        return HITZONE_SIDE_LEFT
    elseif turn < 0. then
        return HITZONE_SIDE_RIGHT
    endif
    return HITZONE_SIDE_ON
endfunction

// The foot of the perpendicular from P to the endless line AB. A where A = B.
// Results: HitzoneX, HitzoneY
// Cost: 190
function HitzoneLineClosest takes real ax, real ay, real bx, real by, real px, real py returns nothing
    local real t = Along(px - ax, py - ay, bx - ax, by - ay)
    set HitzoneX = ax + t * (bx - ax)
    set HitzoneY = ay + t * (by - ay)
endfunction

// The point of the segment AB that is closest to P.
// Results: HitzoneX, HitzoneY
// Cost: 240
function HitzoneSegmentClosest takes real ax, real ay, real bx, real by, real px, real py returns nothing
    call Foot(ax, ay, bx, by, px, py)
    set HitzoneX = SpotX
    set HitzoneY = SpotY
endfunction

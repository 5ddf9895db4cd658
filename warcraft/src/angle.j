// Angles

globals
    private constant real RADIANS_PER_DEGREE = 9370165. / 536870912.
    private constant real DEGREES_PER_RADIAN = 15019745. / 262144.
    private constant real RADIANS_PER_TICK = HITZONE_PI / 65536. / 32768.
    // A radian is 683565275 ticks and this much.
    private constant real TICKS_REST = 9670918. / 16777216.
    // One 16777216th of a radian is 40 ticks and this much.
    private constant real FINE_TICKS_REST = 12476636. / 16777216.
endglobals

// A turn has 4294967296 ticks, so an integer wraps just where an angle does.
private function Ticks takes real angle returns integer
    local integer whole = R2I(angle)
    local integer fine = R2I((angle - whole) * 16777216.)
    return whole * 683565275 + R2I(whole * TICKS_REST) + fine * 40 + R2I(fine * FINE_TICKS_REST)
endfunction

// Taylor's series, up to an eighth of a turn.
// Results: WayX, WayY
private function SmallDirection takes real angle returns nothing
    local real square = angle * angle
    set WayX = 1. - square / 2. * (1. - square / 12. * (1. - square / 30. * (1. - square / 56.)))
    set WayY = angle - angle * square / 6. * (1. - square / 20. * (1. - square / 42. * (1. - square / 72.)))
endfunction

// Results: WayX, WayY
private function TickDirection takes integer turn returns nothing
    // The product wraps, which drops the whole quarters.
    local integer rest = turn * 4 / 4
    local integer quarter = (turn - rest) / 1073741824
    local real cosine
    call SmallDirection(rest * RADIANS_PER_TICK)
    set cosine = WayX
    if quarter == 1 then
        set WayX = -WayY
        set WayY = cosine
    elseif quarter == -1 then
        set WayX = WayY
        set WayY = -cosine
    elseif quarter == -2 then
        set WayX = -cosine
        set WayY = -WayY
    endif
endfunction

// The cosine and the sine. The natives take steps that are 0.4 units apart across a map.
// Results: WayX, WayY
private function Direction takes real angle returns nothing
    if Abs(angle) > HALF then
        call TickDirection(Ticks(angle))
    else
        call SmallDirection(angle)
    endif
endfunction

private function InHalfOpenRange takes real angle returns real
    if angle <= -HITZONE_PI or angle > HITZONE_PI then
        return HITZONE_PI
    endif
    return angle
endfunction

// The native gives 0 for a short vector, so the vector is scaled first.
private function AngleOf takes real x, real y returns real
    local real span = Abs(x) + Abs(y)
    if span < TINY then
        return 0.
    elseif Abs(x) * FAR < span then
        return Sign(y) * HITZONE_PI / 2.
    endif
    return InHalfOpenRange(Atan2(y / span, x / span))
endfunction

// Degrees to radians, not normalized. GetUnitFacing gives degrees.
// Cost: 20
function HitzoneRadians takes real degrees returns real
    return degrees * RADIANS_PER_DEGREE
endfunction

// Radians to degrees, not normalized. SetUnitFacing and CreateUnit take degrees.
// Cost: 20
function HitzoneDegrees takes real radians returns real
    return radians * DEGREES_PER_RADIAN
endfunction

// The direction from one point to another, in (-pi, pi]. 0 where they are equal.
// Cost: 160
function HitzoneAngleTo takes real fromX, real fromY, real toX, real toY returns real
    return AngleOf(toX - fromX, toY - fromY)
endfunction

// The point moved by a distance in a direction.
// Results: HitzoneX, HitzoneY
// Cost: 350
function HitzonePolar takes real x, real y, real distance, real angle returns nothing
    call Direction(angle)
    set HitzoneX = x + distance * WayX
    set HitzoneY = y + distance * WayY
endfunction

// The same direction in (-pi, pi].
// Cost: 130
function HitzoneAngleNormalize takes real angle returns real
    if angle > -HITZONE_PI and angle <= HITZONE_PI then
        return angle
    endif
    return InHalfOpenRange(Ticks(angle) * RADIANS_PER_TICK)
endfunction

// The shortest signed turn from one direction to another. Positive is counter-clockwise.
// Cost: 400
function HitzoneAngleTurn takes real from, real to returns real
    return HitzoneAngleNormalize(HitzoneAngleNormalize(to) - HitzoneAngleNormalize(from))
endfunction

// One direction turned the short way toward another, by a step at most. It is normalized.
// Cost: 600
function HitzoneAngleToward takes real from, real to, real step returns real
    local real turn
    if IsNegative(step, "step") then
        return 0.
    endif
    set from = HitzoneAngleNormalize(from)
    set to = HitzoneAngleNormalize(to)
    set turn = HitzoneAngleNormalize(to - from)
    if Abs(turn) <= step then
        return to
    endif
    return HitzoneAngleNormalize(from + Sign(turn) * step)
endfunction

// Whether a direction is within the half angle of the facing.
// Cost: 450
function HitzoneAngleInSector takes real angle, real facing, real halfAngle returns boolean
    return (not IsNegative(halfAngle, "half angle")) and Abs(HitzoneAngleTurn(facing, angle)) <= halfAngle
endfunction

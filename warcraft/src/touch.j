// Shapes against a point or a unit's body

private function SquaredDistance takes real ax, real ay, real bx, real by returns real
    return (bx - ax) * (bx - ax) + (by - ay) * (by - ay)
endfunction

// For the selected circle, ring or capsule.
private function RoundTouches takes real x, real y, real radius returns boolean
    local real square
    set SpotX = CenterX
    set SpotY = CenterY
    if Kind == CAPSULE then
        call Foot(CenterX, CenterY, AxisX, AxisY, x, y)
    endif
    set square = SquaredDistance(SpotX, SpotY, x, y)
    if square > (Outer + radius) * (Outer + radius) then
        return false
    endif
    return Inner <= radius or square >= (Inner - radius) * (Inner - radius)
endfunction

// Whether the selected shape holds a point.
private function Contains takes real x, real y returns boolean
    if Kind == POLYGON then
        return Locate(x, y) != HITZONE_LOCATION_OUTSIDE
    elseif Kind <= CAPSULE then
        return RoundTouches(x, y, 0.)
    endif
    call ToFrame(x, y)
    if Kind == BOX then
        return Abs(SpotX) <= Outer and Abs(SpotY) <= Inner
    endif
    return IsInOpening(SpotX, SpotY) and SquaredDistance(CenterX, CenterY, x, y) <= Outer * Outer
endfunction

// Results: SpotX, SpotY
private function RoundBorder takes real x, real y returns nothing
    local real radius = Outer
    local real distance
    set SpotX = CenterX
    set SpotY = CenterY
    if Kind == CAPSULE then
        call Foot(CenterX, CenterY, AxisX, AxisY, x, y)
    endif
    set distance = Normalize(x - SpotX, y - SpotY)
    if Kind == CAPSULE and distance <= 0. then
        call Normalize(CenterY - AxisY, AxisX - CenterX)
    elseif Kind == RING and distance - Inner < Outer - distance then
        set radius = Inner
    endif
    set SpotX = SpotX + radius * WayX
    set SpotY = SpotY + radius * WayY
endfunction

// Results: SpotX, SpotY
private function ConeBorder takes real x, real y returns nothing
    local real onFlank
    local real toArc
    call ToFrame(x, y)
    set onFlank = Clamp(SpotX * FlankX + Abs(SpotY) * FlankY, 0., Outer)
    if IsInOpening(SpotX, SpotY) then
        set toArc = Normalize(x - CenterX, y - CenterY)
        set toArc = Outer - toArc
        if toArc <= 0. or toArc * toArc < SquaredDistance(onFlank * FlankX, onFlank * FlankY, SpotX, Abs(SpotY)) then
            set SpotX = CenterX + Outer * WayX
            set SpotY = CenterY + Outer * WayY
            return
        endif
    endif
    call FromFrame(onFlank * FlankX, onFlank * FlankY * Sign(SpotY))
endfunction

// Results: SpotX, SpotY
private function BoxBorder takes real x, real y returns nothing
    call ToFrame(x, y)
    if Outer - Abs(SpotX) < Inner - Abs(SpotY) then
        call FromFrame(Outer * Sign(SpotX), Clamp(SpotY, -Inner, Inner))
    else
        call FromFrame(Clamp(SpotX, -Outer, Outer), Inner * Sign(SpotY))
    endif
endfunction

// The nearest point of the selected shape's border, if that is in range; else one out of range.
// Results: SpotX, SpotY
private function NearestBorder takes real x, real y, real range returns nothing
    if Kind <= CAPSULE then
        call RoundBorder(x, y)
    elseif Kind == CONE then
        call ConeBorder(x, y)
    elseif Kind == BOX then
        call BoxBorder(x, y)
    else
        call FindNearestEdge(x, y, range)
        set SpotX = NearX
        set SpotY = NearY
    endif
endfunction

private function Touches takes real x, real y, real radius returns boolean
    if Kind <= CAPSULE then
        return RoundTouches(x, y, radius)
    elseif Contains(x, y) then
        return true
    elseif radius <= 0. then
        return false
    endif
    call NearestBorder(x, y, radius)
    return SquaredDistance(SpotX, SpotY, x, y) <= radius * radius
endfunction

// Whether a disc shares a point with the shape. A radius of 0 makes it a point.
// Cost: 0
function HitzoneTouches takes real x, real y, real radius, integer shape returns boolean
    return (not IsNegative(radius, "radius")) and SelectShape(shape) and Touches(x, y, radius)
endfunction

// The point of the shape that is closest to a point: the point itself where it is inside.
// Results: HitzoneX, HitzoneY
// Cost: 0
function HitzoneClosest takes real x, real y, integer shape returns nothing
    set HitzoneX = x
    set HitzoneY = y
    if SelectShape(shape) and not Contains(x, y) then
        call NearestBorder(x, y, FAR)
        set HitzoneX = SpotX
        set HitzoneY = SpotY
    endif
endfunction

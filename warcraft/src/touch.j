// Shapes against a point or a unit's body

// From a point in the selected cone's frame.
private function GapToCone takes real u, real v returns real
    if IsInOpening(u, v) then
        return Length(u, v) - Outer
    endif
    return Root(SquareToSegment(0., 0., Outer * FlankX, Outer * FlankY, u, Abs(v)))
endfunction

private function GapToPolygon takes real x, real y, real range returns real
    if Locate(x, y) != HITZONE_LOCATION_OUTSIDE then
        return 0.
    elseif range <= 0. then
        return FAR
    endif
    call FindNearestEdge(x, y, range)
    return Root(NearSquare)
endfunction

// The distance from a point to the selected shape: 0 or less inside. Beyond the range, it may be
// too high.
private function GapTo takes real x, real y, real range returns real
    local real distance
    if Kind <= RING then
        set distance = Length(x - CenterX, y - CenterY)
        return Max(distance - Outer, Inner - distance)
    elseif Kind == CAPSULE then
        return Root(SquareToSegment(CenterX, CenterY, AxisX, AxisY, x, y)) - Outer
    elseif Kind == POLYGON then
        return GapToPolygon(x, y, range)
    endif
    call ToFrame(x, y)
    if Kind == BOX then
        return Length(Max(Abs(SpotX) - Outer, 0.), Max(Abs(SpotY) - Inner, 0.))
    endif
    return GapToCone(SpotX, SpotY)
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

// The nearest point of the selected shape's border.
// Results: SpotX, SpotY
private function NearestBorder takes real x, real y returns nothing
    if Kind <= CAPSULE then
        call RoundBorder(x, y)
    elseif Kind == CONE then
        call ConeBorder(x, y)
    elseif Kind == BOX then
        call BoxBorder(x, y)
    else
        call FindNearestEdge(x, y, FAR)
        call GoToEdge(NearEdge)
        call Foot(EdgeAx, EdgeAy, EdgeBx, EdgeBy, x, y)
    endif
endfunction

// Whether a disc shares a point with the shape. A radius of 0 makes it a point.
// Cost: 1600
function HitzoneTouches takes real x, real y, real radius, integer shape returns boolean
    return (not IsNegative(radius, "radius")) and SelectShape(shape) and GapTo(x, y, radius) <= radius
endfunction

// The point of the shape that is closest to a point: the point itself where it is inside.
// Results: HitzoneX, HitzoneY
// Cost: 2000
function HitzoneClosest takes real x, real y, integer shape returns nothing
    set HitzoneX = x
    set HitzoneY = y
    if SelectShape(shape) and GapTo(x, y, 0.) > 0. then
        call NearestBorder(x, y)
        set HitzoneX = SpotX
        set HitzoneY = SpotY
    endif
endfunction

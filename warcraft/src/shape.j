// Shapes

private function CreateSolid takes integer newKind, real x, real y, real outer, real inner returns integer
    local integer shape = Create(newKind)
    call SavePair(shape, -8, x, y)
    call SavePair(shape, -6, outer, inner)
    return shape
endfunction

private function SaveDirection takes integer shape, integer place, real angle returns nothing
    call Direction(angle)
    call SavePair(shape, place, WayX, WayY)
endfunction

// A new shape: all within the radius of the center.
// Cost: 190
function HitzoneCircle takes real x, real y, real radius returns integer
    if IsNegative(radius, "radius") then
        return 0
    endif
    return CreateSolid(CIRCLE, x, y, radius, 0.)
endfunction

// A new shape: a circle without its middle.
// Cost: 270
function HitzoneRing takes real x, real y, real inner, real outer returns integer
    if IsNegative(inner, "inner radius") or IsNegative(outer, "outer radius") then
        return 0
    elseif inner > outer then
        call Fail("a ring's inner radius is larger than its outer one")
        return 0
    elseif inner <= 0. then
        return HitzoneCircle(x, y, outer)
    endif
    return CreateSolid(RING, x, y, outer, inner)
endfunction

// A new shape: all within the radius of the segment AB. It is a line cast.
// Cost: 240
function HitzoneCapsule takes real ax, real ay, real bx, real by, real radius returns integer
    local integer shape
    if IsNegative(radius, "radius") then
        return 0
    endif
    set shape = CreateSolid(CAPSULE, ax, ay, radius, 0.)
    call SavePair(shape, -4, bx, by)
    return shape
endfunction

// A new shape: a sector that opens the half angle to each side of the facing. From pi on, it is
// the whole circle.
// Cost: 1000
function HitzoneCone takes real x, real y, real radius, real facing, real halfAngle returns integer
    local integer shape
    if IsNegative(radius, "radius") or IsNegative(halfAngle, "half angle") then
        return 0
    elseif halfAngle >= HITZONE_PI then
        return HitzoneCircle(x, y, radius)
    endif
    set shape = CreateSolid(CONE, x, y, radius, halfAngle)
    call SaveDirection(shape, -4, facing)
    call Direction(halfAngle)
    call SavePair(shape, -2, WayX, Abs(WayY))
    return shape
endfunction

// A new shape: a rectangle about its center, its length along the facing.
// Cost: 600
function HitzoneBox takes real x, real y, real halfLength, real halfWidth, real facing returns integer
    local integer shape
    if IsNegative(halfLength, "half length") or IsNegative(halfWidth, "half width") then
        return 0
    endif
    set shape = CreateSolid(BOX, x, y, halfLength, halfWidth)
    call SaveDirection(shape, -4, facing)
    return shape
endfunction

// Frees a shape of any kind. 0 is ignored.
// Cost: 280
function HitzoneShapeDestroy takes integer shape returns nothing
    call Select(shape)
    if Kind == POLYGON or (shape != 0 and SelectShape(shape)) then
        call DestroySelected()
    endif
endfunction

// A point in the frame of the selected cone or box, which faces +X from the origin.
// Results: SpotX, SpotY
private function ToFrame takes real x, real y returns nothing
    set x = x - CenterX
    set y = y - CenterY
    set SpotX = x * AxisX + y * AxisY
    set SpotY = y * AxisX - x * AxisY
endfunction

// Results: SpotX, SpotY
private function FromFrame takes real u, real v returns nothing
    set SpotX = CenterX + (u * AxisX - v * AxisY)
    set SpotY = CenterY + (u * AxisY + v * AxisX)
endfunction

// Whether a direction in the selected cone's frame lies between its flanks.
private function IsInOpening takes real u, real v returns boolean
    return u * FlankY >= Abs(v) * FlankX and (u >= 0. or FlankX < 0.)
endfunction

// How far the selected shape reaches from its center along an axis, given in the shape's frame.
private function Extent takes real u, real v returns real
    if Kind == BOX then
        return Outer * Abs(u) + Inner * Abs(v)
    elseif Kind == CONE and not IsInOpening(u, v) then
        return Outer * Max(0., u * FlankX + Abs(v) * FlankY)
    endif
    return Outer
endfunction

// Sets LowX, LowY, HighX and HighY for the selected shape. A polygon has them already.
private function FindBounds takes nothing returns nothing
    if Kind == CAPSULE then
        set LowX = Min(CenterX, AxisX) - Outer
        set LowY = Min(CenterY, AxisY) - Outer
        set HighX = Max(CenterX, AxisX) + Outer
        set HighY = Max(CenterY, AxisY) + Outer
    elseif Kind != POLYGON then
        set LowX = CenterX - Extent(-AxisX, AxisY)
        set LowY = CenterY - Extent(-AxisY, AxisX)
        set HighX = CenterX + Extent(AxisX, AxisY)
        set HighY = CenterY + Extent(AxisY, AxisX)
    endif
endfunction

// The smallest rectangle that holds the shape: its lowest corner, then its highest.
// Results: HitzoneX, HitzoneY, HitzoneX2, HitzoneY2
// Cost: 800
function HitzoneBounds takes integer shape returns nothing
    if not SelectShape(shape) then
        call OnePoint(0, 0., 0.)
        return
    endif
    call FindBounds()
    set HitzoneX = LowX
    set HitzoneY = LowY
    set HitzoneX2 = HighX
    set HitzoneY2 = HighY
endfunction

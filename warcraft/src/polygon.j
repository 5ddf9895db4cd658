// Polygons

globals
    // The star that is being made. Its facing is in ticks.
    private real StarX = 0.
    private real StarY = 0.
    private real StarInner = 0.
    private real StarOuter = 0.
    private integer StarFacing = 0
    private integer StarVertices = 0
endglobals

// To the selected polygon.
private function AddVertex takes real x, real y returns nothing
    set Count = Count + 1
    call SaveInteger(Store, Selected, COUNT_KEY, Count)
    call SavePair(Selected, 2 * Count, x, y)
    call SavePair(Selected, 0, x, y)
    if x < LowX then
        set LowX = x
        call SaveReal(Store, Selected, -8, x)
    endif
    if y < LowY then
        set LowY = y
        call SaveReal(Store, Selected, -7, y)
    endif
    if x > HighX then
        set HighX = x
        call SaveReal(Store, Selected, -6, x)
    endif
    if y > HighY then
        set HighY = y
        call SaveReal(Store, Selected, -5, y)
    endif
endfunction

// A new polygon without vertices. With three or more it is a shape, by the even-odd rule: concave
// or self-crossing, in either winding.
// Cost: 140
function HitzonePolygon takes nothing returns integer
    local integer polygon = Create(POLYGON)
    call SavePair(polygon, -8, FAR, FAR)
    call SavePair(polygon, -6, -FAR, -FAR)
    return polygon
endfunction

// Adds a vertex after the others. One thread can add 1000 in a row.
// Cost: 400
function HitzonePolygonAdd takes integer polygon, real x, real y returns nothing
    if SelectPolygon(polygon) and (Count < HITZONE_MAX_COUNT or not IsTooMany(Count + 1, "vertices")) then
        call AddVertex(x, y)
    endif
endfunction

// The number of vertices.
// Cost: 130
function HitzonePolygonCount takes integer polygon returns integer
    if SelectPolygon(polygon) then
        return Count
    endif
    return 0
endfunction

// A vertex. The first has the index 1.
// Results: HitzoneX, HitzoneY
// Cost: 190
function HitzonePolygonVertex takes integer polygon, integer index returns nothing
    set HitzoneX = 0.
    set HitzoneY = 0.
    if not SelectPolygon(polygon) then
        return
    elseif index < 1 or index > Count then
        call Fail("the vertices go from 1 to " + I2S(Count) + ", so there is no vertex " + I2S(index))
        return
    endif
    set HitzoneX = LoadReal(Store, polygon, 2 * index)
    set HitzoneY = LoadReal(Store, polygon, 2 * index + 1)
endfunction

// Where a point lies: HITZONE_LOCATION_INSIDE, HITZONE_LOCATION_OUTSIDE or
// HITZONE_LOCATION_BOUNDARY.
// Cost: 800
function HitzonePolygonLocate takes real x, real y, integer polygon returns integer
    if SelectPolygon(polygon) and SelectShape(polygon) then
        return Locate(x, y)
    endif
    return HITZONE_LOCATION_OUTSIDE
endfunction

private function StarStep takes nothing returns nothing
    local integer quarterStep = 1073741824 / StarVertices
    local integer rest = 1073741824 - quarterStep * StarVertices
    local real radius
    loop
        exitwhen not NextItem()
        set radius = StarOuter
        if Cursor / 2 * 2 == Cursor then
            set radius = StarInner
        endif
        call TickDirection(StarFacing + 4 * (quarterStep * (Cursor - 1) + rest * (Cursor - 1) / StarVertices))
        call AddVertex(StarX + radius * WayX, StarY + radius * WayY)
    endloop
endfunction

private function CreateStar takes real x, real y, real inner, real outer, real facing, integer vertices returns integer
    if IsNegative(outer, "radius") or IsNegative(inner, "inner radius") or IsTooMany(vertices, "vertices") then
        return 0
    elseif vertices < 3 then
        call Fail("a polygon needs three vertices or more")
        return 0
    elseif inner > outer then
        call Fail("a star's inner radius is larger than its outer one")
        return 0
    endif
    set StarX = x
    set StarY = y
    set StarInner = inner
    set StarOuter = outer
    set StarFacing = Ticks(facing)
    set StarVertices = vertices
    call Select(HitzonePolygon())
    call InSteps(function StarStep, vertices)
    return Selected
endfunction

// A new regular polygon, counter-clockwise from the corner at the facing.
// Cost: 950
function HitzoneRegularPolygon takes real x, real y, real radius, real facing, integer corners returns integer
    return CreateStar(x, y, radius, radius, facing, corners)
endfunction

// A new polygon: the outline of a star, counter-clockwise from the tip at the facing. A pentagram
// has five tips, and an inner radius of 0.382 of the outer.
// Cost: 950
function HitzoneStar takes real x, real y, real inner, real outer, real facing, integer tips returns integer
    if IsTooMany(tips, "vertices") then
        return 0
    endif
    return CreateStar(x, y, inner, outer, facing, 2 * tips)
endfunction

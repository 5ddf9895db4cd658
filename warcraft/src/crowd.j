// The units that a shape hits

globals
    // The largest collision size on the map. Raise it where the map has larger units.
    real HitzoneMaxCollision = 197.
    private boolexpr HitTest = null
    // A filter may start another query, so each depth has its own shape and group.
    private integer Depth = 0
    private integer array QueryShape
    private group array QueryGroup
    // No filter runs while these are in use.
    private group Filled = null
    private integer FilledCount = 0
    private unit array Candidate
    private integer Offered = 0
    private integer Wanted = 0
    private integer Listed = 0
    private unit FirstUnit = null
endglobals

// Whether a unit's collision size is at least this. IsUnitInRangeXY adds that size on every patch.
// The fraction goes into the distance, since a coordinate far from the origin would round it.
private function Reaches takes unit body, real distance returns boolean
    local real x = GetUnitX(body)
    local real beyond = x + (R2I(distance) + 1)
    return IsUnitInRangeXY(body, beyond, GetUnitY(body), (beyond - x) - distance)
endfunction

private function IsUnitHit takes unit body returns boolean
    local real gap = GapTo(GetUnitX(body), GetUnitY(body), HitzoneMaxCollision)
    return gap <= 0. or (gap <= HitzoneMaxCollision and Reaches(body, gap))
endfunction

private function IsFilterUnitHit takes nothing returns boolean
    return SelectShape(QueryShape[Depth]) and IsUnitHit(GetFilterUnit())
endfunction

// The game enumerates by centers, so the range has room for the largest body.
private function EnumerateAround takes group found, boolexpr test returns nothing
    local real pad = HitzoneMaxCollision + 1.
    if Kind <= RING then
        call GroupEnumUnitsInRange(found, CenterX, CenterY, Outer + pad, test)
    else
        call FindBounds()
        call GroupEnumUnitsInRange(found, (LowX + HighX) / 2., (LowY + HighY) / 2., Length(HighX - LowX, HighY - LowY) / 2. + pad, test)
    endif
endfunction

// The units that the shape hits and the filter passes. The group is good until the next query.
private function Enumerate takes integer shape, boolexpr filter returns group
    local integer level = Depth + 1
    local boolexpr both
    if HitTest == null then
        set HitTest = Condition(function IsFilterUnitHit)
    endif
    if QueryGroup[level] == null then
        set QueryGroup[level] = CreateGroup()
    endif
    set QueryShape[level] = shape
    if not SelectShape(shape) then
        call GroupClear(QueryGroup[level])
    elseif filter == null then
        set Depth = level
        call EnumerateAround(QueryGroup[level], HitTest)
    else
        set both = And(HitTest, filter)
        set Depth = level
        call EnumerateAround(QueryGroup[level], both)
        call DestroyBoolExpr(both)
        set both = null
    endif
    set Depth = level - 1
    return QueryGroup[level]
endfunction

private function Drain takes group found, code visit returns nothing
    call ForGroup(found, visit)
    call GroupClear(found)
endfunction

private function StartFilling takes group hits returns nothing
    set Filled = hits
    set FilledCount = 0
    if hits != null then
        call GroupClear(hits)
    endif
endfunction

private function Fill takes unit hit returns nothing
    set FilledCount = FilledCount + 1
    if Filled != null then
        call GroupAddUnit(Filled, hit)
    endif
endfunction

private function FillWithEnumUnit takes nothing returns nothing
    call Fill(GetEnumUnit())
endfunction

// Empties a group, then fills it with the units whose body touches the shape, and returns their
// number. The filter sees only those units, and may start another query. The filter and the group
// may each be null.
// Cost: 1100
function HitzoneCrowdQuery takes integer shape, boolexpr filter, group hits returns integer
    local group found = Enumerate(shape, filter)
    call StartFilling(hits)
    call Drain(found, function FillWithEnumUnit)
    set found = null
    set Filled = null
    return FilledCount
endfunction

private function AddCandidate takes nothing returns nothing
    set Offered = Offered + 1
    if Offered <= HITZONE_MAX_COUNT then
        call AddToSort(SquaredDistance(AskedX, AskedY, GetUnitX(GetEnumUnit()), GetUnitY(GetEnumUnit())), I2R(Offered))
        set Candidate[SortCount] = GetEnumUnit()
    endif
endfunction

private function ListStep takes nothing returns nothing
    loop
        exitwhen not NextItem()
        if Cursor <= Wanted and Cursor <= SortCount then
            set HitzoneHits[Cursor] = Candidate[Sorted[Cursor]]
            call Fill(HitzoneHits[Cursor])
        else
            set HitzoneHits[Cursor] = null
        endif
        if Cursor <= SortCount then
            set Candidate[Sorted[Cursor]] = null
        endif
    endloop
endfunction

// As HitzoneCrowdQuery, but only the units whose centers are nearest to a point, up to a limit.
// A group has no order, so the result lists them: nearest first, from the index 1.
// Results: HitzoneHits
// Cost: 2200
function HitzoneCrowdQueryNearest takes integer shape, boolexpr filter, real fromX, real fromY, group hits, integer limit returns integer
    local group found = Enumerate(shape, filter)
    set AskedX = fromX
    set AskedY = fromY
    set Offered = 0
    set Wanted = limit
    set SortCount = 0
    call Drain(found, function AddCandidate)
    set found = null
    if IsTooMany(Offered, "units to sort") or IsNegative(I2R(limit), "limit") then
        set Wanted = 0
    endif
    call Sort()
    call StartFilling(hits)
    // The last list is wiped too, so that it keeps no removed unit's handle alive.
    call InSteps(function ListStep, R2I(Max(I2R(SortCount), I2R(Listed))))
    set Listed = FilledCount
    set Filled = null
    return FilledCount
endfunction

// A unit's collision size, to 1/64. Unlike BlzGetUnitCollisionSize, it needs no patch 1.29.
// Cost: 1600
function HitzoneUnitRadius takes unit body returns real
    local real radius = 0.
    local real step = 1024.
    loop
        exitwhen step < GAP
        if Reaches(body, radius + step - GAP / 2.) then
            set radius = radius + step
        endif
        set step = step / 2.
    endloop
    return radius
endfunction

private function MeetUnit takes unit body returns nothing
    local real x = GetUnitX(body)
    local real y = GetUnitY(body)
    local real radius = HitzoneUnitRadius(body) + Reach
    local real before = FirstT
    if SquaredDistance(x, y, FromX, FromY) <= radius * radius then
        call MeetAtStart(FromX - x, FromY - y)
    else
        call MeetCircle(x, y, radius)
    endif
    if FirstT < before then
        set FirstUnit = body
    endif
endfunction

private function MeetEnumUnit takes nothing returns nothing
    call MeetUnit(GetEnumUnit())
endfunction

// The first unit that a moving disc or a ray meets, or null. The results are HitzoneSweep's. The
// filter sees every unit on the way.
// Results: HitzoneT, HitzoneX, HitzoneY, HitzoneNormalX, HitzoneNormalY
// Cost: 1300
function HitzoneCrowdSweep takes real fromX, real fromY, real toX, real toY, real radius, boolexpr filter returns unit
    local integer path = HitzoneCapsule(fromX, fromY, toX, toY, radius)
    local group found = Enumerate(path, filter)
    call HitzoneShapeDestroy(path)
    call StartMove(fromX, fromY, toX, toY, radius)
    set FirstUnit = null
    call Drain(found, function MeetEnumUnit)
    set found = null
    call Outcome(HITZONE_CONTACT_HIT)
    return FirstUnit
endfunction

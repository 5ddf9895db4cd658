// Filters for test_crowd.c

globals
    group Shared = null
    integer InnerShape = 0
    integer FilterCalls = 0
    integer InnerHits = 0
    boolean IsInner = false
    boolexpr Nesting = null
endglobals

function IsEnemy takes nothing returns boolean
    set FilterCalls = FilterCalls + 1
    return IsUnitEnemy(GetFilterUnit(), Player(0))
endfunction

// Asks again with the same group and the same filter, and uses the library in other ways.
function IsEnemyAfterQueries takes nothing returns boolean
    local integer hull
    if not IsInner then
        set IsInner = true
        set InnerHits = HitzoneCrowdQueryNearest(InnerShape, Nesting, 0., 0., Shared, 1000)
        call HitzoneCrowdSweep(0., 0., 50., 50., 1., null)
        set hull = HitzoneRegularPolygon(0., 0., 10., 0., 3)
        call HitzoneShapeDestroy(HitzoneHull(hull))
        call HitzoneShapeDestroy(hull)
        set IsInner = false
    endif
    return IsUnitEnemy(GetFilterUnit(), Player(0))
endfunction

function MakeGroup takes nothing returns group
    set Shared = CreateGroup()
    return Shared
endfunction

function MakeEnemyFilter takes nothing returns boolexpr
    return Filter(function IsEnemy)
endfunction

function MakeNestingFilter takes integer shape returns boolexpr
    set InnerShape = shape
    set Nesting = Filter(function IsEnemyAfterQueries)
    return Nesting
endfunction

function TakeFilterCalls takes nothing returns integer
    local integer calls = FilterCalls
    set FilterCalls = 0
    return calls
endfunction

function LastInnerHits takes nothing returns integer
    return InnerHits
endfunction

globals
    hashtable Table = InitHashtable()
    group Found = CreateGroup()
    force One = CreateForce()
endglobals
function Test takes nothing returns boolean
    call SaveReal(Table, 1, -2, GetUnitX(GetFilterUnit()))
    call SaveInteger(Table, 257, 3, LoadInteger(Table, 1, 0))
    return IsUnitInRangeXY(GetFilterUnit(), 0, 0, LoadReal(Table, 1, -2))
endfunction
function Visit takes nothing returns nothing
    call GroupRemoveUnit(Found, GetEnumUnit())
    call FlushChildHashtable(Table, 1)
endfunction
function main takes nothing returns nothing
    local unit made = CreateUnit(Player(0), 'hfoo', 1, 2, 3)
    local boolexpr both = And(Filter(function Test), Condition(function Test))
    call GroupEnumUnitsInRange(Found, 0, 0, 500, both)
    call ForGroup(Found, function Visit)
    call ForceAddPlayer(One, GetLocalPlayer())
    call ForForce(One, function Visit)
    call DestroyBoolExpr(both)
    call RemoveUnit(made)
    call DestroyGroup(Found)
    set made = null
endfunction

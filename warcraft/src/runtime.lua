-- All that is private.
local hz = {}

-- A JASS array: an item that was never set has a default.
function hz.array(default)
    return setmetatable({}, { __index = function() return default end })
end

-- JASS divides integers toward zero.
function hz.quotient(a, b)
    local floor = a // b
    if floor < 0 and floor * b ~= a then
        return floor + 1
    end
    return floor
end

function hz.copy(list)
    return table.move(list, 1, #list, 1, {})
end

-- In Lua each Filter() is a new handle, so the one that wraps a function is destroyed again.
function hz.withFilter(test, query)
    local filter = Filter(function() return test(GetFilterUnit()) and true or false end)
    local results = table.pack(query(filter))
    DestroyBoolExpr(filter)
    return table.unpack(results, 1, results.n)
end

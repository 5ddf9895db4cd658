-- Answers the lines of docs/eval.md through the module: eval.lua TABLE.DEF [WORD...]

local hitzone = require "hitzone"
local unpack = table.unpack or unpack

---@alias Line {words: string[], next: integer}

---@type table<string, {result: string, kinds: string[]}>
local operations = {}
for row in io.lines(arg[1]) do
    local name, result, parameters = row:match "^OPERATION%(([%w_]+), (%u+), (.*)%)$"
    if name then
        operations[name] = { result = result, kinds = {} }
        for kind in parameters:gsub("%(NOTHING", ""):gmatch "%(([%u_]+)," do
            table.insert(operations[name].kinds, kind)
        end
    end
end

---@param line Line
---@return string?
local function word(line)
    line.next = line.next + 1
    return line.words[line.next - 1]
end

---@param line Line
---@param is_angle? boolean
---@return number
local function number(line, is_angle)
    local text = word(line) or error("too few numbers", 0)
    local degrees = is_angle and text:match "^(.*)deg$"
    local digits = degrees or text
    -- The exponent keeps Lua 5.3 from reading "-0" as an integer, which has no sign.
    local value = digits:match "^[-+.%deE]+$" and (tonumber(digits .. "e0") or tonumber(digits))
    if not value then
        error("not a number", 0)
    end
    return degrees and hitzone.radians(value) or value
end

---@param line Line
---@param width integer numbers to an item
---@param is_last? boolean
---@return number[]
local function list(line, width, is_last)
    local numbers = {}
    local count = is_last and #line.words - line.next + 1 or width * number(line)
    if count < 0 or (not is_last and count % width ~= 0) then
        error("not a count", 0)
    end
    for i = 1, count do
        numbers[i] = number(line)
    end
    return numbers
end

---@param line Line
---@return string
local function rest(line)
    local first = line.next
    line.next = #line.words + 1
    return table.concat(line.words, " ", first)
end

---@generic T
---@param value T?
---@param cause string?
---@return T
local function checked(value, cause)
    return value or error(cause, 0)
end

---@type table<string, fun(line: Line, is_last: boolean): any, any>
local read = { WAY = word, ARC = word, FILL = word, TEXT = rest }

function read.NUMBER(line)
    return number(line)
end

function read.ANGLE(line)
    return number(line, true)
end

function read.POINT(line)
    local x = number(line)
    return x, number(line)
end

function read.POINTS(line, is_last)
    return list(line, 2, is_last)
end

function read.INDICES(line)
    local indices = list(line, 1)
    for i, index in ipairs(indices) do
        indices[i] = index + 1
    end
    return indices
end

function read.SHAPE(line)
    return checked(hitzone.shape_read(rest(line)))
end

function read.POLYGON(line)
    return checked(hitzone.shape_read("polygon " .. rest(line)))
end

function read.WALLS(line)
    local walls = hitzone.walls_create()
    walls:update(list(line, 4))
    return walls
end

function read.RANDOM(line)
    return hitzone.random_seed(number(line))
end

read.SPREAD, read.VECTOR, read.CURVE, read.ANY_SHAPE = read.ANGLE, read.POINT, read.POINTS, read.SHAPE

---@param value number|string|boolean
---@return string
local function show(value)
    if type(value) ~= "number" or math.abs(value) == math.huge then
        return tostring(value)
    end
    for digits = 6, 8 do
        local text = ("%." .. digits .. "g"):format(value)
        local back = tonumber(text)
        if math.abs(back) < 3.4e38 and hitzone.xy(back, 0) == value then
            return text
        end
    end
    return ("%.9g"):format(value)
end

---@param value number
---@return string
local function show_whole(value)
    return ("%.0f"):format(value)
end

---@param items any[]
---@param width integer
---@param show_item fun(item: any): string
---@return string[]
local function counted(items, width, show_item)
    local words = { show_whole(#items / width) }
    for i, item in ipairs(items) do
        words[i + 1] = show_item(item)
    end
    return words
end

---The words of each kind of result, where they are not just its values.
---@type table<string, fun(...): any[]>
local write = {}

function write.STATUS(...)
    return { checked(...) and "ok" }
end

function write.CONTACT(contact)
    local words = { contact.kind }
    if contact.kind == "hit" then
        words = { "hit", contact.t, contact.normal_x, contact.normal_y }
    end
    words[#words + 1] = contact.index and show_whole(contact.index - 1)
    return words
end

function write.MEETING(reaches, ...)
    return reaches and { "hit", ... } or { "none" }
end

function write.RANDOM(random)
    return { show_whole(random.high), show_whole(random.low) }
end

function write.SHAPE(...)
    return { hitzone.shape_write(checked(...)) }
end

function write.VERTICES(numbers)
    return counted(numbers, 2, show)
end

function write.CELLS(numbers)
    return counted(numbers, 2, show_whole)
end

function write.LOCATIONS(words)
    return counted(words, 1, show)
end

write.READING, write.HULL, write.CURVE = write.SHAPE, write.VERTICES, write.VERTICES

---@param text string
---@return string
local function answer(text)
    local line = { words = {}, next = 1 }
    for found in text:gmatch "%S+" do
        line.words[#line.words + 1] = found
    end
    local name = word(line)
    local operation = operations[name] or error("unknown operation", 0)
    local arguments = {}
    for i, kind in ipairs(operation.kinds) do
        local first, second = (read[kind] or read.NUMBER)(line, i == #operation.kinds)
        arguments[#arguments + 1] = first
        arguments[#arguments + 1] = second
    end
    if word(line) then
        error("too many numbers", 0)
    end
    local call = hitzone[name] or arguments[1][name:match "^walls_(.*)"]
    local writer = write[operation.result]
    local words = writer and writer(call(unpack(arguments))) or { call(unpack(arguments)) }
    for i, value in ipairs(words) do
        words[i] = show(value)
    end
    return table.concat(words, " ")
end

---@param text string
local function reply(text)
    local answered, words = pcall(answer, text)
    print(answered and words or "error: " .. words:gsub("^.-%.lua:%d+: ", ""))
    io.stdout:flush()
end

if arg[2] then
    reply(table.concat(arg, " ", 2))
else
    for text in io.lines() do
        reply(text)
    end
end

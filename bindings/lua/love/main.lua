-- A breath cone that follows the mouse, over a crowd that bounces about a room. A wall shields
-- those behind it. Run it with `love bindings/lua/love`, once the module is installed for Lua 5.1.

local hitzone = require "hitzone"

local room = hitzone.polygon { 10, 10, 790, 10, 790, 590, 10, 590 }
local barrier = { 520, 220, 560, 330 }
local dragon = { x = 400, y = 300 }
local walls, crowd = hitzone.walls_create(), hitzone.crowd_create()
local units, hits = {}, {}
local breath = hitzone.cone(dragon.x, dragon.y, 300, 0, hitzone.radians(25))

function love.load()
    walls:update(barrier, { room })
    local random = hitzone.random_seed(1)
    for i = 1, 500 do
        local x, y = hitzone.random_point(random, hitzone.box(400, 300, 370, 270, 0))
        local vx, vy = hitzone.polar(0, 0, 40, 2 * hitzone.PI * hitzone.random_float(random))
        units[i] = { x = x, y = y, vx = vx, vy = vy, radius = 5 }
    end
end

---@param x number
---@param y number
function love.mousemoved(x, y)
    breath.facing = hitzone.angle_to(dragon.x, dragon.y, x, y)
end

---@param time number
function love.update(time)
    for _, unit in ipairs(units) do
        unit.x, unit.y, unit.vx, unit.vy = walls:bounce(unit.x, unit.y, unit.vx, unit.vy, unit.radius, time)
    end
    crowd:update(units)
    hits = crowd:query(breath, { walls = walls, from_x = dragon.x, from_y = dragon.y })
end

function love.draw()
    local graphics = love.graphics
    graphics.setColor(1, 0.6, 0.1, 0.2)
    graphics.arc("fill", breath.x, breath.y, breath.radius,
        breath.facing - breath.half_angle, breath.facing + breath.half_angle)
    graphics.setColor(0.7, 0.7, 0.7)
    graphics.polygon("line", room.vertices)
    graphics.line(barrier)
    graphics.print(#hits .. " hit", 20, 20)
    for _, unit in ipairs(units) do
        graphics.circle("line", unit.x, unit.y, unit.radius)
    end
    graphics.setColor(1, 0, 0)
    for _, index in ipairs(hits) do
        graphics.circle("fill", units[index].x, units[index].y, units[index].radius)
    end
end

---@meta hitzone

---Gameplay geometry: who does this hit, where, and when?
---@class hitzone
---@field PI number The float32 nearest to pi, a hair above math.pi. Angles come back in (-PI, PI].
---@field MAX_COORDINATE number A coordinate lies within this of 0.
---@field MAX_SIZE number The largest radius, half size, speed or time.
---@field MAX_COUNT integer The most units, vertices, walls or cells that one call takes.
local hitzone = {}

---@class hitzone.Circle
---@field kind "circle"
---@field x number
---@field y number
---@field radius number

---@class hitzone.Ring
---@field kind "ring"
---@field x number
---@field y number
---@field inner number
---@field outer number

---@class hitzone.Capsule
---@field kind "capsule"
---@field ax number
---@field ay number
---@field bx number
---@field by number
---@field radius number

---@class hitzone.Cone
---@field kind "cone"
---@field x number
---@field y number
---@field radius number
---@field facing number
---@field half_angle number

---@class hitzone.Box
---@field kind "box"
---@field x number
---@field y number
---@field half_length number
---@field half_width number
---@field facing number

---@class hitzone.Polygon
---@field kind "polygon"
---@field vertices number[] x, y, x, y...: the outline's, then each hole's.
---@field holes? integer[] The vertex at which each hole starts, rising.
---@field fill? "even_odd"|"nonzero"

---@alias hitzone.Shape hitzone.Circle|hitzone.Ring|hitzone.Capsule|hitzone.Cone|hitzone.Box|hitzone.Polygon

---@class hitzone.Contact
---@field kind "miss"|"hit"|"inside" "inside" is touching at the start.
---@field index? integer The unit or wall that was met.
---@field t number The share of the move that was made: 1 for a miss.
---@field x number The center of the moving disc at t.
---@field y number
---@field point_x number Where they touch.
---@field point_y number
---@field normal_x number Of length 1, from what was met to the disc; (0, 0) for a miss.
---@field normal_y number

---The two halves of a generator's state. Copy it to save or replay a game.
---@class hitzone.Random
---@field high integer
---@field low integer

---@class hitzone.Unit
---@field x number
---@field y number
---@field radius? number
---@field mask? integer
---@field id? integer For zones, unique and stable. Without it, the unit's index.

---@class hitzone.UnitArrays
---@field x number[]
---@field y number[]
---@field radius? number[]
---@field mask? integer[]
---@field id? integer[]
---@field count? integer How many are in use, where the lists are longer.

---@alias hitzone.Units hitzone.Unit[]|hitzone.UnitArrays

---Who counts, and in which order. Left out: everyone, in any order.
---@class hitzone.Query
---@field require? integer A unit's mask must have all of these bits.
---@field skip? integer A unit's mask must have none of these bits.
---@field order? "any"|"index"|"nearest"
---@field from_x? number Where "nearest" and the line of sight start.
---@field from_y? number
---@field walls? hitzone.Walls Only units whose center is in sight count.
---@field except? integer[] Indices to leave out: the caster, or those already hit.

---A shape that is watched from tick to tick. It is known by its place in the list.
---@class hitzone.Zone
---@field shape hitzone.Shape|hitzone.Prepared
---@field require? integer
---@field skip? integer
---@field once? boolean A unit enters once at most: a nova, a trap.

---@class hitzone.Event
---@field kind "enter"|"leave"
---@field zone integer The zone's place in the list.
---@field id integer
---@field index? integer Of the unit in this tick; nil where it was removed.

---@class hitzone.Object
local Object = {}

---Frees its memory now, which the garbage collector otherwise does later.
function Object:destroy() end

---@class hitzone.Prepared: hitzone.Object

---An indexed copy of a polygon that is large or asked often. It goes wherever a polygon does.
---@param polygon hitzone.Polygon|hitzone.Prepared
---@return hitzone.Prepared
function hitzone.prepared_create(polygon) end

---@class hitzone.Crowd: hitzone.Object
local Crowd = {}

---An index over the units of one tick. It starts empty, and has nothing to tune.
---@return hitzone.Crowd
function hitzone.crowd_create() end

---Replaces the units with copies of these.
---@param units hitzone.Units
function Crowd:update(units) end

---The indices of the units that a shape hits: the first `limit` of the query's order.
---@param shape hitzone.Shape|hitzone.Prepared
---@param query? hitzone.Query
---@param limit? integer
---@return integer[]
function Crowd:query(shape, query, limit) end

---`query` for each of the shapes.
---@param shapes (hitzone.Shape|hitzone.Prepared)[]
---@param query? hitzone.Query
---@return integer[][]
function Crowd:query_many(shapes, query) end

---The k units whose centers are nearest to a point, nearest first, at any distance.
---@param point_x number
---@param point_y number
---@param query? hitzone.Query
---@param k? integer Left out, 1.
---@return integer[]
function Crowd:nearest(point_x, point_y, query, k) end

---The first unit that a moving disc or a ray meets; at a tie, the lower index.
---@param from_x number
---@param from_y number
---@param to_x number
---@param to_y number
---@param radius number
---@param query? hitzone.Query
---@return hitzone.Contact
function Crowd:sweep(from_x, from_y, to_x, to_y, radius, query) end

---The first `limit` units on the way, by t and then by index: a piercing shot.
---@param from_x number
---@param from_y number
---@param to_x number
---@param to_y number
---@param radius number
---@param query? hitzone.Query
---@param limit? integer
---@return hitzone.Contact[]
function Crowd:sweep_all(from_x, from_y, to_x, to_y, radius, query, limit) end

---For each unit, as x, y, x, y..., the move that pushes it out of those that it overlaps.
---@param query? hitzone.Query
---@return number[]
function Crowd:push_apart(query) end

---@class hitzone.Zones: hitzone.Object
local Zones = {}

---Remembers where the units were, and who was in which zone.
---@return hitzone.Zones
function hitzone.zones_create() end

---Takes the next tick. A place that holds nil or false is empty: its units leave.
---@param units hitzone.Units
---@param list (hitzone.Zone|false)[]
function Zones:update(units, list) end

---Says that a unit jumps to where the next update finds it, and crosses nothing on the way.
---@param id integer
function Zones:teleport(id) end

---The events of the last update: by zone, then by id, then in the order that they happened.
---@return hitzone.Event[]
function Zones:events() end

---@class hitzone.Walls: hitzone.Object
local Walls = {}

---An indexed set of segments that block from both sides. It starts empty.
---@return hitzone.Walls
function hitzone.walls_create() end

---Replaces the walls. A contact's index counts the segments, then the polygons' edges.
---@param segments number[] ax, ay, bx, by, ax...
---@param polygons? (hitzone.Polygon|hitzone.Prepared)[]
function Walls:update(segments, polygons) end

// Hitzone for Warcraft III, in plain JASS: who does this hit, where, and when? Patch 1.24b or later.
//
// A map script has one globals block. With JassHelper on, paste this file into the map's custom
// script, and JassHelper merges the blocks. Without it, edit war3map.j: put the lines between globals
// and endglobals into its block, and the functions right after that block.
//
// Angles are radians. A function answers in the globals that it lists as its results. Its cost is
// the most operations that it takes from the caller's 300000, with up to 1000 vertices, walls or
// units. Names that start with Hitzone__ are private, and may change.
//
// From hitzone, under the MIT license. Generated from warcraft/src: make changes there.

globals
    // ---- Results, messages and threads ----
    // The real nearest to pi. bj_PI is only 3.14159.
    constant real HITZONE_PI = 13176795. / 4194304.
    // The most vertices, walls or sorted hits. An array holds 8192 items before patch 1.29.
    constant integer HITZONE_MAX_COUNT = 8000
    // The results. Each keeps its value until the next call of a function that lists it.
    real HitzoneX = 0.
    real HitzoneY = 0.
    real HitzoneX2 = 0.
    real HitzoneY2 = 0.
    real HitzoneT = 0.
    real HitzoneNormalX = 0.
    real HitzoneNormalY = 0.
    real HitzoneVelocityX = 0.
    real HitzoneVelocityY = 0.
    real HitzoneFacing = 0.
    real HitzoneTime = 0.
    real HitzoneGroundSpeed = 0.
    real HitzoneUpSpeed = 0.
    real HitzonePitch = 0.
    real HitzoneSlopeValue = 0.
    integer HitzoneIndex = 0
    unit array HitzoneHits
    // So many items fit one thread, at the highest cost that an item has.
    constant integer Hitzone__ITEMS_PER_THREAD = 100
    force Hitzone__OnePlayer = null
    // A step works on the items after Cursor, up to Last.
    integer Hitzone__Cursor = 0
    integer Hitzone__Last = 0

    // ---- Numbers, vectors and distance ----
    // The game reads a literal with decimals inexactly, so all are built from whole numbers.
    constant real Hitzone__HALF = 1. / 2.
    // Nothing smaller is divided by.
    constant real Hitzone__TINY = 1. / 1048576. / 1048576. / 1048576.
    // Beyond every coordinate.
    constant real Hitzone__FAR = 65536. * 65536.
    // A direction of length 1.
    real Hitzone__WayX = 0.
    real Hitzone__WayY = 0.

    // ---- Angles ----
    constant real Hitzone__RADIANS_PER_DEGREE = 9370165. / 536870912.
    constant real Hitzone__DEGREES_PER_RADIAN = 15019745. / 262144.
    constant real Hitzone__RADIANS_PER_TICK = HITZONE_PI / 65536. / 32768.
    // A radian is 683565275 ticks and this much.
    constant real Hitzone__TICKS_REST = 9670918. / 16777216.
    // One 16777216th of a radian is 40 ticks and this much.
    constant real Hitzone__FINE_TICKS_REST = 12476636. / 16777216.

    // ---- Lines and segments ----
    constant integer HITZONE_SLOPE_NONE = 0
    constant integer HITZONE_SLOPE_VERTICAL = 1
    constant integer HITZONE_SLOPE_VALUE = 2
    constant integer HITZONE_SIDE_RIGHT = -1
    constant integer HITZONE_SIDE_ON = 0
    constant integer HITZONE_SIDE_LEFT = 1
    constant real Hitzone__JUST_UNDER_ONE = 1. - 1. / 524288.
    // A point that a helper found.
    real Hitzone__SpotX = 0.
    real Hitzone__SpotY = 0.

    // ---- Intersections ----
    constant integer HITZONE_INTERSECTION_NONE = 0
    constant integer HITZONE_INTERSECTION_POINT = 1
    constant integer HITZONE_INTERSECTION_SAME = 2
    constant integer HITZONE_INTERSECTION_CROSS = 3
    constant integer HITZONE_INTERSECTION_TOUCH = 4
    constant integer HITZONE_INTERSECTION_OVERLAP = 5

    // ---- The parabola ----
    constant integer HITZONE_ARC_LOW = 0
    constant integer HITZONE_ARC_HIGH = 1

    // ---- Aim ----
    // A homing route, seen from a missile that faces +X with the target on its left: a shift
    // that undoes rounding, straight away, a turn at the full rate, then straight in.
    real Hitzone__ShiftX = 0.
    real Hitzone__ShiftY = 0.
    real Hitzone__Away = 0.
    real Hitzone__Turn = 0.
    real Hitzone__Run = 0.

    // ---- Where shapes and walls are kept ----
    constant integer Hitzone__CIRCLE = 1
    constant integer Hitzone__RING = 2
    constant integer Hitzone__CAPSULE = 3
    constant integer Hitzone__CONE = 4
    constant integer Hitzone__BOX = 5
    constant integer Hitzone__POLYGON = 6
    constant integer Hitzone__WALLS = 7
    // The parent key is the number of a shape. Vertex i is at the child keys 2i and 2i + 1, and
    // all else is below 0. A polygon has its last vertex at i = 0 too.
    hashtable Hitzone__Store = null
    constant integer Hitzone__KIND_KEY = -9
    constant integer Hitzone__COUNT_KEY = -10
    // Numbers are never used again, so a destroyed shape is always noticed.
    integer Hitzone__LastNumber = 0
    // The selected shape, which the helpers work on.
    integer Hitzone__Selected = 0
    integer Hitzone__Kind = 0
    real Hitzone__CenterX = 0.
    real Hitzone__CenterY = 0.
    // The radius, or a box's half length.
    real Hitzone__Outer = 0.
    // A ring's inner radius, a cone's half angle, or a box's half width.
    real Hitzone__Inner = 0.
    // A capsule's second end, or the direction that a cone or a box faces.
    real Hitzone__AxisX = 0.
    real Hitzone__AxisY = 0.
    // The cosine and sine of a cone's half angle.
    real Hitzone__FlankX = 0.
    real Hitzone__FlankY = 0.
    // The edges of a polygon or of walls, and a polygon's bounds.
    integer Hitzone__Count = 0
    real Hitzone__LowX = 0.
    real Hitzone__LowY = 0.
    real Hitzone__HighX = 0.
    real Hitzone__HighY = 0.

    // ---- Walking over the edges of a polygon or of walls ----
    constant integer HITZONE_LOCATION_OUTSIDE = 0
    constant integer HITZONE_LOCATION_INSIDE = 1
    constant integer HITZONE_LOCATION_BOUNDARY = 2
    // A walk skips the edges that lie wholly to one side of this window.
    real Hitzone__Left = 0.
    real Hitzone__Bottom = 0.
    real Hitzone__Right = 0.
    real Hitzone__Top = 0.
    // The edge that the walk is at. Cursor is its number.
    real Hitzone__EdgeAx = 0.
    real Hitzone__EdgeAy = 0.
    real Hitzone__EdgeBx = 0.
    real Hitzone__EdgeBy = 0.
    // The point that a walk asks about, and what it has found.
    real Hitzone__AskedX = 0.
    real Hitzone__AskedY = 0.
    integer Hitzone__Whereabouts = 0
    integer Hitzone__NearEdge = 0
    real Hitzone__NearSquare = 0.

    // ---- Polygons ----
    // The star that is being made. Its facing is in ticks.
    real Hitzone__StarX = 0.
    real Hitzone__StarY = 0.
    real Hitzone__StarInner = 0.
    real Hitzone__StarOuter = 0.
    integer Hitzone__StarFacing = 0
    integer Hitzone__StarVertices = 0

    // ---- Sorting ----
    // Items from 1 to SortCount have two keys each. Sorted lists them by the first, then the second.
    real array Hitzone__FirstKey
    real array Hitzone__SecondKey
    integer array Hitzone__Sorted
    integer Hitzone__SortCount = 0

    // ---- The convex hull ----
    // The chain so far, as items of the sort. Corners up to FixedCorners are never taken back.
    integer array Hitzone__Corner
    integer Hitzone__CornerCount = 0
    integer Hitzone__FixedCorners = 0
    integer Hitzone__Visited = 0

    // ---- A moving disc against edges and circles ----
    constant integer HITZONE_CONTACT_MISS = 0
    constant integer HITZONE_CONTACT_HIT = 1
    constant integer HITZONE_CONTACT_INSIDE = 2
    // A t beyond the end of every move.
    constant real Hitzone__NEVER = 2.
    constant real Hitzone__HAIR = 1. / 128.
    // The move. What the disc would enter by less than Slack does not stop it.
    real Hitzone__FromX = 0.
    real Hitzone__FromY = 0.
    real Hitzone__ToX = 0.
    real Hitzone__ToY = 0.
    real Hitzone__MoveX = 0.
    real Hitzone__MoveY = 0.
    real Hitzone__MoveLength = 0.
    real Hitzone__Reach = 0.
    real Hitzone__Slack = 0.
    // Its first contact so far.
    real Hitzone__FirstT = 0.
    real Hitzone__FirstNormalX = 0.
    real Hitzone__FirstNormalY = 0.
    integer Hitzone__FirstEdge = 0

    // ---- Walls ----
    // Walls that are being added to.
    integer Hitzone__Growing = 0
    // Whether the segment from (FromX, FromY) to (ToX, ToY) meets a wall, and whether one that it
    // starts on counts.
    boolean Hitzone__IsBlocked = false
    boolean Hitzone__MayLeave = false

    // ---- Slide and bounce ----
    // A wall stops a disc that would lose half of this gap, and stops it at the whole gap. So one
    // that slides is not caught by rounding, or by the end of the next wall.
    constant real Hitzone__GAP = 1. / 64.
    // A move is a chain of straight legs, short enough that their rounding is less than the gap.
    constant real Hitzone__LONGEST_LEG = 4096.
    constant integer Hitzone__MOST_LEGS = 100
    constant integer Hitzone__MOST_PUSHES = 4
    // Copies of the walls that a move can reach.
    integer Hitzone__NearbyWalls = 0
    // The moving disc. Its clearance is its radius and the gap, or less where it has no room.
    real Hitzone__DiscX = 0.
    real Hitzone__DiscY = 0.
    real Hitzone__DiscVx = 0.
    real Hitzone__DiscVy = 0.
    real Hitzone__Clearance = 0.
    real Hitzone__TimeLeft = 0.
    boolean Hitzone__Bounces = false
    integer Hitzone__Contacts = 0
    // Its velocity at the start, and when it came to this place.
    real Hitzone__WishX = 0.
    real Hitzone__WishY = 0.
    real Hitzone__ArrivalX = 0.
    real Hitzone__ArrivalY = 0.
    // The normal of the last wall that it met at this place, or (0, 0).
    real Hitzone__LeanX = 0.
    real Hitzone__LeanY = 0.
    // Added to the next leg, to win back a gap that rounding has worn down.
    real Hitzone__NudgeX = 0.
    real Hitzone__NudgeY = 0.

    // ---- Random points ----
    // A polygon is covered by a fan of triangles, from its last vertex to each edge. A point is
    // drawn from the fan, and kept if it is inside, less often the more triangles cover it.
    real Hitzone__HubX = 0.
    real Hitzone__HubY = 0.
    boolean Hitzone__WeighsLengths = false
    real Hitzone__TotalWeight = 0.
    real Hitzone__Weight = 0.
    real Hitzone__WeightGoal = 0.
    integer Hitzone__PickedEdge = 0
    integer Hitzone__Cover = 0
    real Hitzone__DrawnX = 0.
    real Hitzone__DrawnY = 0.
    boolean Hitzone__IsKept = false

    // ---- The units that a shape hits ----
    // The largest collision size on the map. Raise it where the map has larger units.
    real HitzoneMaxCollision = 197.
    boolexpr Hitzone__HitTest = null
    // A filter may start another query, so each depth has its own shape and group.
    integer Hitzone__Depth = 0
    integer array Hitzone__QueryShape
    group array Hitzone__QueryGroup
    // No filter runs while these are in use.
    group Hitzone__Filled = null
    integer Hitzone__FilledCount = 0
    unit array Hitzone__Candidate
    integer Hitzone__Offered = 0
    integer Hitzone__Wanted = 0
    integer Hitzone__Listed = 0
    unit Hitzone__FirstUnit = null
endglobals

// ---- Results, messages and threads ----

function Hitzone__Fail takes string cause returns nothing
    call DisplayTimedTextToPlayer(GetLocalPlayer(), 0., 0., 60., "Hitzone: " + cause)
endfunction

function Hitzone__IsNegative takes real amount, string name returns boolean
    if amount < 0. then
        call Hitzone__Fail("the " + name + " is negative")
        return true
    endif
    return false
endfunction

// A callback runs at once, with a fresh count of operations.
function Hitzone__InThread takes code work returns nothing
    if Hitzone__OnePlayer == null then
        set Hitzone__OnePlayer = CreateForce()
        call ForceAddPlayer(Hitzone__OnePlayer, Player(0))
    endif
    call ForForce(Hitzone__OnePlayer, work)
endfunction

// Runs a step over the items from 1 to count, in as many threads as that needs.
function Hitzone__InSteps takes code step, integer count returns nothing
    set Hitzone__Last = 0
    loop
        exitwhen Hitzone__Last >= count
        set Hitzone__Cursor = Hitzone__Last
        set Hitzone__Last = Hitzone__Last + Hitzone__ITEMS_PER_THREAD
        if Hitzone__Last > count then
            set Hitzone__Last = count
        endif
        call Hitzone__InThread(step)
    endloop
endfunction

function Hitzone__NextItem takes nothing returns boolean
    set Hitzone__Cursor = Hitzone__Cursor + 1
    return Hitzone__Cursor <= Hitzone__Last
endfunction

// ---- Numbers, vectors and distance ----

function Hitzone__Abs takes real x returns real
    if x < 0. then
        return -x
    endif
    return x
endfunction

function Hitzone__Min takes real a, real b returns real
    if b < a then
        return b
    endif
    return a
endfunction

function Hitzone__Max takes real a, real b returns real
    if b > a then
        return b
    endif
    return a
endfunction

function Hitzone__Clamp takes real x, real low, real high returns real
    if x < low then
        return low
    elseif x > high then
        return high
    endif
    return x
endfunction

// 1 for zero.
function Hitzone__Sign takes real x returns real
    if x < 0. then
        return -1.
    endif
    return 1.
endfunction

function Hitzone__SamePoint takes real ax, real ay, real bx, real by returns boolean
    return ax <= bx and ax >= bx and ay <= by and ay >= by
endfunction

// The native has 16 good bits and gives 0 below 0.001. A step of Newton's method adds the rest.
function Hitzone__Root takes real square returns real
    local real rough
    local real whole
    if square < Hitzone__TINY then
        return 0.
    elseif square < 1. then
        return Hitzone__Root(square * 1048576.) / 1024.
    endif
    set rough = SquareRoot(square)
    set whole = I2R(R2I(rough + Hitzone__HALF))
    if whole * whole <= square and whole * whole >= square then
        return whole
    endif
    return rough + (square - rough * rough) / (rough + rough)
endfunction

function Hitzone__SquaredDistance takes real ax, real ay, real bx, real by returns real
    return (bx - ax) * (bx - ax) + (by - ay) * (by - ay)
endfunction

function Hitzone__Length takes real x, real y returns real
    return Hitzone__Root(x * x + y * y)
endfunction

// Returns the length. A vector without one points along +X.
// Results: Hitzone__WayX, Hitzone__WayY
function Hitzone__Normalize takes real x, real y returns real
    local real length = Hitzone__Root(x * x + y * y)
    if length <= Hitzone__Abs(x) then
        set Hitzone__WayX = Hitzone__Sign(x)
        set Hitzone__WayY = y / Hitzone__Max(length, 1. / Hitzone__FAR)
    elseif length <= Hitzone__Abs(y) then
        set Hitzone__WayX = x / length
        set Hitzone__WayY = Hitzone__Sign(y)
    else
        set Hitzone__WayX = x / length
        set Hitzone__WayY = y / length
    endif
    return length
endfunction

// The cross product where it is small. The whole parts are multiplied as integers: the products
// may wrap, but their difference is exact.
function Hitzone__SmallCross takes real ux, real uy, real vx, real vy returns real
    local integer a = R2I(ux)
    local integer b = R2I(uy)
    local integer c = R2I(vx)
    local integer d = R2I(vy)
    set ux = ux - a
    set uy = uy - b
    set vx = vx - c
    set vy = vy - d
    return (a * d - b * c) + (((a * vy - uy * c) + (ux * d - b * vx)) + (ux * vy - uy * vx))
endfunction

// Positive where V points to the left of U. For whole numbers its sign is exact.
function Hitzone__Cross takes real ux, real uy, real vx, real vy returns real
    local real product = ux * vy
    local real rough = product - uy * vx
    local real margin = product / 16.
    if (rough > margin) == (rough > -margin) then
        return rough
    elseif Hitzone__Abs(rough) > 536870912. or Hitzone__Abs(margin) > Hitzone__FAR * 4096. then
        return rough
    endif
    return Hitzone__SmallCross(ux, uy, vx, vy)
endfunction

// The distance between two coordinates on a line.
// Cost: 40
function HitzoneDistance1d takes real a, real b returns real
    return Hitzone__Abs(a - b)
endfunction

// The distance between two points.
// Cost: 180
function HitzoneDistance takes real ax, real ay, real bx, real by returns real
    return Hitzone__Length(bx - ax, by - ay)
endfunction

// The vector bounced off a surface. The normal may have any length; (0, 0) changes nothing.
// Results: HitzoneX, HitzoneY
// Cost: 150
function HitzoneReflect takes real x, real y, real normalX, real normalY returns nothing
    local real square = normalX * normalX + normalY * normalY
    local real share = 0.
    if square > Hitzone__TINY then
        set share = (x * normalX + y * normalY) / square
        // The second round takes up the error of the division.
        set share = share + ((x - share * normalX) * normalX + (y - share * normalY) * normalY) / square
    endif
    set HitzoneX = x - 2. * share * normalX
    set HitzoneY = y - 2. * share * normalY
endfunction

// ---- Angles ----

// A turn has 4294967296 ticks, so an integer wraps just where an angle does.
function Hitzone__Ticks takes real angle returns integer
    local integer whole = R2I(angle)
    local integer fine = R2I((angle - whole) * 16777216.)
    return whole * 683565275 + R2I(whole * Hitzone__TICKS_REST) + fine * 40 + R2I(fine * Hitzone__FINE_TICKS_REST)
endfunction

// Taylor's series, up to an eighth of a turn.
// Results: Hitzone__WayX, Hitzone__WayY
function Hitzone__SmallDirection takes real angle returns nothing
    local real square = angle * angle
    set Hitzone__WayX = 1. - square / 2. * (1. - square / 12. * (1. - square / 30. * (1. - square / 56.)))
    set Hitzone__WayY = angle - angle * square / 6. * (1. - square / 20. * (1. - square / 42. * (1. - square / 72.)))
endfunction

// Results: Hitzone__WayX, Hitzone__WayY
function Hitzone__TickDirection takes integer turn returns nothing
    // The product wraps, which drops the whole quarters.
    local integer rest = turn * 4 / 4
    local integer quarter = (turn - rest) / 1073741824
    local real cosine
    call Hitzone__SmallDirection(rest * Hitzone__RADIANS_PER_TICK)
    set cosine = Hitzone__WayX
    if quarter == 1 then
        set Hitzone__WayX = -Hitzone__WayY
        set Hitzone__WayY = cosine
    elseif quarter == -1 then
        set Hitzone__WayX = Hitzone__WayY
        set Hitzone__WayY = -cosine
    elseif quarter == -2 then
        set Hitzone__WayX = -cosine
        set Hitzone__WayY = -Hitzone__WayY
    endif
endfunction

// The cosine and the sine. The natives take steps that are 0.4 units apart across a map.
// Results: Hitzone__WayX, Hitzone__WayY
function Hitzone__Direction takes real angle returns nothing
    if Hitzone__Abs(angle) > Hitzone__HALF then
        call Hitzone__TickDirection(Hitzone__Ticks(angle))
    else
        call Hitzone__SmallDirection(angle)
    endif
endfunction

function Hitzone__InHalfOpenRange takes real angle returns real
    if angle <= -HITZONE_PI or angle > HITZONE_PI then
        return HITZONE_PI
    endif
    return angle
endfunction

// The native gives 0 for a short vector, so the vector is scaled first.
function Hitzone__AngleOf takes real x, real y returns real
    local real span = Hitzone__Abs(x) + Hitzone__Abs(y)
    if span < Hitzone__TINY then
        return 0.
    elseif Hitzone__Abs(x) * Hitzone__FAR < span then
        return Hitzone__Sign(y) * HITZONE_PI / 2.
    endif
    return Hitzone__InHalfOpenRange(Atan2(y / span, x / span))
endfunction

// Degrees to radians, not normalized. GetUnitFacing gives degrees.
// Cost: 20
function HitzoneRadians takes real degrees returns real
    return degrees * Hitzone__RADIANS_PER_DEGREE
endfunction

// Radians to degrees, not normalized. SetUnitFacing and CreateUnit take degrees.
// Cost: 20
function HitzoneDegrees takes real radians returns real
    return radians * Hitzone__DEGREES_PER_RADIAN
endfunction

// The direction from one point to another, in (-pi, pi]. 0 where they are equal.
// Cost: 160
function HitzoneAngleTo takes real fromX, real fromY, real toX, real toY returns real
    return Hitzone__AngleOf(toX - fromX, toY - fromY)
endfunction

// The point moved by a distance in a direction.
// Results: HitzoneX, HitzoneY
// Cost: 350
function HitzonePolar takes real x, real y, real distance, real angle returns nothing
    call Hitzone__Direction(angle)
    set HitzoneX = x + distance * Hitzone__WayX
    set HitzoneY = y + distance * Hitzone__WayY
endfunction

// The same direction in (-pi, pi].
// Cost: 130
function HitzoneAngleNormalize takes real angle returns real
    if angle > -HITZONE_PI and angle <= HITZONE_PI then
        return angle
    endif
    return Hitzone__InHalfOpenRange(Hitzone__Ticks(angle) * Hitzone__RADIANS_PER_TICK)
endfunction

// The shortest signed turn from one direction to another. Positive is counter-clockwise.
// Cost: 400
function HitzoneAngleTurn takes real from, real to returns real
    return HitzoneAngleNormalize(HitzoneAngleNormalize(to) - HitzoneAngleNormalize(from))
endfunction

// One direction turned the short way toward another, by a step at most. It is normalized.
// Cost: 600
function HitzoneAngleToward takes real from, real to, real step returns real
    local real turn
    if Hitzone__IsNegative(step, "step") then
        return 0.
    endif
    set from = HitzoneAngleNormalize(from)
    set to = HitzoneAngleNormalize(to)
    set turn = HitzoneAngleNormalize(to - from)
    if Hitzone__Abs(turn) <= step then
        return to
    endif
    return HitzoneAngleNormalize(from + Hitzone__Sign(turn) * step)
endfunction

// Whether a direction is within the half angle of the facing.
// Cost: 450
function HitzoneAngleInSector takes real angle, real facing, real halfAngle returns boolean
    return (not Hitzone__IsNegative(halfAngle, "half angle")) and Hitzone__Abs(HitzoneAngleTurn(facing, angle)) <= halfAngle
endfunction

// ---- Lines and segments ----

// The multiple of U that is closest to P. The second round takes up the error of the division.
function Hitzone__Along takes real px, real py, real ux, real uy returns real
    local real square = ux * ux + uy * uy
    local real t
    if square < Hitzone__TINY then
        return 0.
    endif
    set t = (px * ux + py * uy) / square
    return t + ((px - t * ux) * ux + (py - t * uy) * uy) / square
endfunction

// The point of the segment AB that is closest to P.
// Results: Hitzone__SpotX, Hitzone__SpotY
function Hitzone__Foot takes real ax, real ay, real bx, real by, real px, real py returns nothing
    local real t = Hitzone__Along(px - ax, py - ay, bx - ax, by - ay)
    if t >= 1. then
        set Hitzone__SpotX = bx
        set Hitzone__SpotY = by
    elseif t > 0. then
        set Hitzone__SpotX = ax + t * (bx - ax)
        set Hitzone__SpotY = ay + t * (by - ay)
    else
        set Hitzone__SpotX = ax
        set Hitzone__SpotY = ay
    endif
endfunction

// The squared distance from P to the segment AB. A quotient is rounded down, so that an exact
// touch counts.
function Hitzone__SquareToSegment takes real ax, real ay, real bx, real by, real px, real py returns real
    local real ux = bx - ax
    local real uy = by - ay
    local real square = ux * ux + uy * uy
    local real across
    if square < Hitzone__TINY or (px - ax) * ux + (py - ay) * uy <= 0. then
        return Hitzone__SquaredDistance(ax, ay, px, py)
    elseif (px - bx) * ux + (py - by) * uy >= 0. then
        return Hitzone__SquaredDistance(bx, by, px, py)
    endif
    set across = Hitzone__Cross(ux, uy, px - ax, py - ay)
    return across / square * across * Hitzone__JUST_UNDER_ONE
endfunction

function Hitzone__AreParallel takes real ux, real uy, real vx, real vy returns boolean
    if Hitzone__SamePoint(ux, uy, 0., 0.) or Hitzone__SamePoint(vx, vy, 0., 0.) then
        return false
    endif
    return Hitzone__Abs(Hitzone__Cross(ux, uy, vx, vy)) < Hitzone__TINY
endfunction

// The slope dy/dx of the line AB. Returns HITZONE_SLOPE_VALUE, HITZONE_SLOPE_VERTICAL, or
// HITZONE_SLOPE_NONE where A = B.
// Results: HitzoneSlopeValue
// Cost: 80
function HitzoneSlope takes real ax, real ay, real bx, real by returns integer
    set HitzoneSlopeValue = 0.
    if Hitzone__Abs(bx - ax) >= Hitzone__TINY then
        set HitzoneSlopeValue = (by - ay) / (bx - ax)
        return HITZONE_SLOPE_VALUE
    elseif Hitzone__Abs(by - ay) >= Hitzone__TINY then
        return HITZONE_SLOPE_VERTICAL
    endif
    return HITZONE_SLOPE_NONE
endfunction

// Whether AB and CD are parallel. False where either has no length.
// Cost: 450
function HitzoneParallel takes real ax, real ay, real bx, real by, real cx, real cy, real dx, real dy returns boolean
    return Hitzone__AreParallel(bx - ax, by - ay, dx - cx, dy - cy)
endfunction

// Whether AB and CD are perpendicular. False where either has no length.
// Cost: 450
function HitzonePerpendicular takes real ax, real ay, real bx, real by, real cx, real cy, real dx, real dy returns boolean
    return Hitzone__AreParallel(bx - ax, by - ay, cy - dy, dx - cx)
endfunction

// The side on which P lies, looking from A to B: HITZONE_SIDE_LEFT, HITZONE_SIDE_RIGHT or
// HITZONE_SIDE_ON.
// Cost: 350
function HitzoneSide takes real ax, real ay, real bx, real by, real px, real py returns integer
    local real turn = Hitzone__Cross(bx - ax, by - ay, px - ax, py - ay)
    if turn > 0. then
        return HITZONE_SIDE_LEFT
    elseif turn < 0. then
        return HITZONE_SIDE_RIGHT
    endif
    return HITZONE_SIDE_ON
endfunction

// The foot of the perpendicular from P to the endless line AB. A where A = B.
// Results: HitzoneX, HitzoneY
// Cost: 190
function HitzoneLineClosest takes real ax, real ay, real bx, real by, real px, real py returns nothing
    local real t = Hitzone__Along(px - ax, py - ay, bx - ax, by - ay)
    set HitzoneX = ax + t * (bx - ax)
    set HitzoneY = ay + t * (by - ay)
endfunction

// The point of the segment AB that is closest to P.
// Results: HitzoneX, HitzoneY
// Cost: 240
function HitzoneSegmentClosest takes real ax, real ay, real bx, real by, real px, real py returns nothing
    call Hitzone__Foot(ax, ay, bx, by, px, py)
    set HitzoneX = Hitzone__SpotX
    set HitzoneY = Hitzone__SpotY
endfunction

// ---- Intersections ----

// The t at which Cross(V, P + t * U) reaches a level, in two rounds. 0 where it never changes.
function Hitzone__Crossing takes real px, real py, real ux, real uy, real vx, real vy, real level returns real
    local real rate = Hitzone__Cross(vx, vy, ux, uy)
    local real t
    local real correction
    if Hitzone__Abs(rate) < Hitzone__TINY then
        return 0.
    endif
    set t = (level - Hitzone__Cross(vx, vy, px, py)) / rate
    set correction = (level - Hitzone__Cross(vx, vy, px + t * ux, py + t * uy)) / rate
    // More than the first round can be off is the noise of nearly parallel lines.
    if Hitzone__Abs(correction) * 65536. > Hitzone__Abs(t) + 1. then
        return t
    endif
    return t + correction
endfunction

function Hitzone__AreApart takes real a, real b, real c, real d returns boolean
    return (a < c and a < d and b < c and b < d) or (a > c and a > d and b > c and b > d)
endfunction

// Whether the segments AB and CD share a point.
function Hitzone__SegmentsMeet takes real ax, real ay, real bx, real by, real cx, real cy, real dx, real dy returns boolean
    if Hitzone__AreApart(ax, bx, cx, dx) or Hitzone__AreApart(ay, by, cy, dy) then
        return false
    elseif HitzoneSide(ax, ay, bx, by, cx, cy) * HitzoneSide(ax, ay, bx, by, dx, dy) > 0 then
        return false
    endif
    return HitzoneSide(cx, cy, dx, dy, ax, ay) * HitzoneSide(cx, cy, dx, dy, bx, by) <= 0
endfunction

// By x, then by y.
function Hitzone__ComesBefore takes real ax, real ay, real bx, real by returns boolean
    return ax < bx or (ax <= bx and ay < by)
endfunction

// Results: HitzoneX, HitzoneY, HitzoneX2, HitzoneY2
function Hitzone__OnePoint takes integer kind, real x, real y returns integer
    set HitzoneX = x
    set HitzoneY = y
    set HitzoneX2 = 0.
    set HitzoneY2 = 0.
    return kind
endfunction

// The shared part of two segments that meet on one line.
// Results: HitzoneX, HitzoneY, HitzoneX2, HitzoneY2
function Hitzone__Overlap takes real ax, real ay, real bx, real by, real cx, real cy, real dx, real dy returns integer
    if Hitzone__ComesBefore(bx, by, ax, ay) then
        return Hitzone__Overlap(bx, by, ax, ay, cx, cy, dx, dy)
    elseif Hitzone__ComesBefore(dx, dy, cx, cy) then
        return Hitzone__Overlap(ax, ay, bx, by, dx, dy, cx, cy)
    endif
    if Hitzone__ComesBefore(ax, ay, cx, cy) then
        set ax = cx
        set ay = cy
    endif
    if Hitzone__ComesBefore(dx, dy, bx, by) then
        set bx = dx
        set by = dy
    endif
    if not Hitzone__ComesBefore(ax, ay, bx, by) then
        return Hitzone__OnePoint(HITZONE_INTERSECTION_TOUCH, ax, ay)
    endif
    set HitzoneX = ax
    set HitzoneY = ay
    set HitzoneX2 = bx
    set HitzoneY2 = by
    return HITZONE_INTERSECTION_OVERLAP
endfunction

// Where the endless lines AB and CD meet. Returns HITZONE_INTERSECTION_POINT,
// HITZONE_INTERSECTION_SAME, or HITZONE_INTERSECTION_NONE (parallel, or one has no length).
// Results: HitzoneX, HitzoneY
// Cost: 1400
function HitzoneLineIntersect takes real ax, real ay, real bx, real by, real cx, real cy, real dx, real dy returns integer
    local real t
    set HitzoneX = 0.
    set HitzoneY = 0.
    if Hitzone__Abs(Hitzone__Cross(dx - cx, dy - cy, bx - ax, by - ay)) >= Hitzone__TINY then
        set t = Hitzone__Crossing(ax - cx, ay - cy, bx - ax, by - ay, dx - cx, dy - cy, 0.)
        set HitzoneX = ax + t * (bx - ax)
        set HitzoneY = ay + t * (by - ay)
        return HITZONE_INTERSECTION_POINT
    elseif Hitzone__SamePoint(ax, ay, bx, by) or Hitzone__SamePoint(cx, cy, dx, dy) then
        return HITZONE_INTERSECTION_NONE
    elseif HitzoneSide(ax, ay, bx, by, cx, cy) == HITZONE_SIDE_ON then
        return HITZONE_INTERSECTION_SAME
    endif
    return HITZONE_INTERSECTION_NONE
endfunction

// Where the segments AB and CD meet. Returns HITZONE_INTERSECTION_NONE;
// HITZONE_INTERSECTION_CROSS; HITZONE_INTERSECTION_TOUCH, where the one shared point is an end;
// or HITZONE_INTERSECTION_OVERLAP, with both ends of the shared part, lower x and then y first.
// Results: HitzoneX, HitzoneY, HitzoneX2, HitzoneY2
// Cost: 2700
function HitzoneSegmentIntersect takes real ax, real ay, real bx, real by, real cx, real cy, real dx, real dy returns integer
    local integer a = HitzoneSide(cx, cy, dx, dy, ax, ay)
    local integer b = HitzoneSide(cx, cy, dx, dy, bx, by)
    local integer c = HitzoneSide(ax, ay, bx, by, cx, cy)
    local integer d = HitzoneSide(ax, ay, bx, by, dx, dy)
    local real t
    if a * b > 0 or c * d > 0 or Hitzone__AreApart(ax, bx, cx, dx) or Hitzone__AreApart(ay, by, cy, dy) then
        return Hitzone__OnePoint(HITZONE_INTERSECTION_NONE, 0., 0.)
    elseif a == b or c == d then
        return Hitzone__Overlap(ax, ay, bx, by, cx, cy, dx, dy)
    elseif a == HITZONE_SIDE_ON then
        return Hitzone__OnePoint(HITZONE_INTERSECTION_TOUCH, ax, ay)
    elseif b == HITZONE_SIDE_ON then
        return Hitzone__OnePoint(HITZONE_INTERSECTION_TOUCH, bx, by)
    elseif c == HITZONE_SIDE_ON then
        return Hitzone__OnePoint(HITZONE_INTERSECTION_TOUCH, cx, cy)
    elseif d == HITZONE_SIDE_ON then
        return Hitzone__OnePoint(HITZONE_INTERSECTION_TOUCH, dx, dy)
    endif
    set t = Hitzone__Clamp(Hitzone__Crossing(ax - cx, ay - cy, bx - ax, by - ay, dx - cx, dy - cy, 0.), 0., 1.)
    return Hitzone__OnePoint(HITZONE_INTERSECTION_CROSS, ax + t * (bx - ax), ay + t * (by - ay))
endfunction

// ---- The parabola ----

// How far the arc with this peak passes above the middle of its chord.
function Hitzone__Bulge takes real z0, real z1, real peak returns real
    local real top = Hitzone__Max(peak, Hitzone__Max(z0, z1))
    return ((top - z0) + (top - z1) + 2. * Hitzone__Root((top - z0) * (top - z1))) / 4.
endfunction

// The height at t of the parabola from z0 (t = 0) to z1 (t = 1) that passes a given height above
// the middle of its chord.
// Cost: 80
function HitzoneArcAboveChord takes real z0, real z1, real height, real t returns real
    local real lift = 4. * height * t * (1. - t)
    if t < Hitzone__HALF then
        return z0 + (z1 - z0) * t + lift
    endif
    return z1 - (z1 - z0) * (1. - t) + lift
endfunction

// The height at t of the parabola whose top is at the peak, or at the higher end where the peak
// is lower.
// Cost: 400
function HitzoneArcWithPeak takes real z0, real z1, real peak, real t returns real
    return Hitzone__Min(HitzoneArcAboveChord(z0, z1, Hitzone__Bulge(z0, z1, peak), t), Hitzone__Max(peak, Hitzone__Max(z0, z1)))
endfunction

// The angle above the horizon at t, where the arc covers a distance on the ground.
// Cost: 200
function HitzoneArcAboveChordPitch takes real z0, real z1, real height, real t, real distance returns real
    if Hitzone__IsNegative(distance, "distance") then
        return 0.
    endif
    return Hitzone__AngleOf(distance, z1 - z0 + 4. * height * (1. - 2. * t))
endfunction

// The angle above the horizon at t, where the arc covers a distance on the ground.
// Cost: 450
function HitzoneArcWithPeakPitch takes real z0, real z1, real peak, real t, real distance returns real
    return HitzoneArcAboveChordPitch(z0, z1, Hitzone__Bulge(z0, z1, peak), t, distance)
endfunction

// Results: HitzoneGroundSpeed, HitzoneUpSpeed, HitzonePitch, HitzoneTime
function Hitzone__Launch takes boolean reaches, real groundSpeed, real upSpeed, real time returns boolean
    set HitzoneGroundSpeed = groundSpeed
    set HitzoneUpSpeed = upSpeed
    set HitzonePitch = Hitzone__AngleOf(groundSpeed, upSpeed)
    set HitzoneTime = time
    return reaches
endfunction

// The launch from height z0 that lands at height z1, a distance away, after a time above 0. At
// the time t the missile is at z0 + upSpeed * t - gravity * t * t / 2.
// Results: HitzoneGroundSpeed, HitzoneUpSpeed, HitzonePitch, HitzoneTime
// Cost: 260
function HitzoneLaunchByTime takes real z0, real z1, real time, real distance, real gravity returns boolean
    if Hitzone__IsNegative(distance, "distance") or Hitzone__IsNegative(gravity, "gravity") then
        return Hitzone__Launch(false, 0., 0., 0.)
    elseif time < Hitzone__TINY then
        call Hitzone__Fail("the time of a flight must be above 0")
        return Hitzone__Launch(false, 0., 0., 0.)
    endif
    return Hitzone__Launch(true, distance / time, (z1 - z0) / time + gravity * time / 2., time)
endfunction

// The launch that flies the arc with this peak. False for a level arc, or without gravity.
// Results: HitzoneGroundSpeed, HitzoneUpSpeed, HitzonePitch, HitzoneTime
// Cost: 600
function HitzoneLaunchByPeak takes real z0, real z1, real peak, real distance, real gravity returns boolean
    local real top = Hitzone__Max(peak, Hitzone__Max(z0, z1))
    local real up = Hitzone__Root(2. * (top - z0) * gravity)
    local real down = Hitzone__Root(2. * (top - z1) * gravity)
    if Hitzone__IsNegative(distance, "distance") or Hitzone__IsNegative(gravity, "gravity") or up + down <= 0. then
        return Hitzone__Launch(false, 0., 0., 0.)
    endif
    return Hitzone__Launch(true, distance * gravity / (up + down), up, (up + down) / gravity)
endfunction

// The longest shot along a line halves the angle between that line and the vertical.
// Results: HitzoneGroundSpeed, HitzoneUpSpeed, HitzonePitch, HitzoneTime
function Hitzone__FarthestLaunch takes real rise, real speed, real distance, real gravity returns boolean
    call Hitzone__Direction((Hitzone__AngleOf(distance, rise) + HITZONE_PI / 2.) / 2.)
    return Hitzone__Launch(false, Hitzone__Max(0., speed * Hitzone__WayX), speed * Hitzone__WayY, speed / Hitzone__Max(gravity * Hitzone__WayY, Hitzone__TINY))
endfunction

// The launch at a given speed, on HITZONE_ARC_LOW or HITZONE_ARC_HIGH. False where the target is
// out of range; the launch is then the one that gets farthest toward it.
// Results: HitzoneGroundSpeed, HitzoneUpSpeed, HitzonePitch, HitzoneTime
// Cost: 1100
function HitzoneLaunchBySpeed takes real z0, real z1, real speed, real distance, real gravity, integer arc returns boolean
    local real rise = z1 - z0
    local real range = Hitzone__Length(distance, rise)
    local boolean high = arc == HITZONE_ARC_HIGH and gravity > Hitzone__TINY and speed > 0.
    local real spare = speed * speed - gravity * (range + rise)
    local real sum
    if Hitzone__IsNegative(speed, "speed") or Hitzone__IsNegative(distance, "distance") or Hitzone__IsNegative(gravity, "gravity") then
        return Hitzone__Launch(false, 0., 0., 0.)
    elseif range <= 0. and not high then
        return Hitzone__Launch(true, speed, 0., 0.)
    elseif rise < 0. then
        // The same value, without the difference of two close numbers.
        set spare = speed * speed - gravity * distance * distance / Hitzone__Max(range - rise, Hitzone__TINY)
    endif
    set sum = spare + gravity * range + Hitzone__Root(spare * (spare + 2. * gravity * range))
    if spare < 0. or sum < Hitzone__TINY then
        return Hitzone__FarthestLaunch(rise, speed, distance, gravity)
    elseif high then
        return HitzoneLaunchByTime(z0, z1, Hitzone__Root(2. * sum) / gravity, distance, gravity)
    endif
    return HitzoneLaunchByTime(z0, z1, 2. * range / Hitzone__Root(2. * sum), distance, gravity)
endfunction

// ---- Aim ----

// The first root of a * t * t + 2 * b * t + c that is not negative, or -1.
function Hitzone__MeetingTime takes real dx, real dy, real speed, real vx, real vy returns real
    local real a = (vx - speed) * (vx + speed) + vy * vy
    local real b = dx * vx + dy * vy
    local real c = dx * dx + dy * dy
    local real aside = Hitzone__Cross(dx, dy, vx, vy)
    local real discriminant = speed * speed * c - aside * aside
    if a <= 0. then
        set discriminant = b * b - a * c
    endif
    if c < Hitzone__TINY then
        return 0.
    elseif discriminant >= 0. and b < -Hitzone__TINY then
        return c / (Hitzone__Root(discriminant) - b)
    elseif a < -Hitzone__TINY then
        return (Hitzone__Root(discriminant) + b) / (-a)
    endif
    return -1.
endfunction

// A shot passes closest to a target that it cannot catch once that recedes as fast as the shot
// flies. At equal speeds that is never, so the lead has a limit.
function Hitzone__ClosestPassTime takes real dx, real dy, real speed, real vx, real vy returns real
    local real pace = Hitzone__Normalize(vx, vy)
    local real past = dx * Hitzone__WayX + dy * Hitzone__WayY
    local real aside = Hitzone__Abs(dx * Hitzone__WayY - dy * Hitzone__WayX)
    local real excess = Hitzone__Root((pace - speed) * (pace + speed))
    local real lead = 1024. * Hitzone__Length(dx, dy)
    if pace <= 0. then
        return 0.
    elseif aside * speed <= (lead + past) * excess then
        set lead = aside * speed / Hitzone__Max(excess, Hitzone__TINY) - past
    endif
    return Hitzone__Max(lead, 0.) / pace
endfunction

// The earliest meeting of a shot with a target that keeps its velocity. False where there is
// none; the time is then 0, and the point is where to aim so as to pass closest.
// Results: HitzoneTime, HitzoneX, HitzoneY
// Cost: 1200
function HitzoneIntercept takes real fromX, real fromY, real speed, real targetX, real targetY, real velocityX, real velocityY returns boolean
    local real time = Hitzone__MeetingTime(targetX - fromX, targetY - fromY, speed, velocityX, velocityY)
    local boolean reaches = time >= 0.
    if Hitzone__IsNegative(speed, "speed") then
        set reaches = false
        set time = 0.
    endif
    set HitzoneTime = Hitzone__Max(time, 0.)
    if time < 0. then
        set time = Hitzone__ClosestPassTime(targetX - fromX, targetY - fromY, speed, velocityX, velocityY)
    endif
    set HitzoneX = targetX + velocityX * time
    set HitzoneY = targetY + velocityY * time
    return reaches
endfunction

// A missile in its last turn has the target right on its turning circle. Rounding can put the
// target inside, which would cost a whole loop: the slack is how much of that to undo.
// Results: Hitzone__ShiftX, Hitzone__ShiftY, Hitzone__Away, Hitzone__Turn, Hitzone__Run
function Hitzone__PlanRoute takes real x, real y, real radius, real slack returns nothing
    local real runSquared = x * x + y * (y - 2. * radius)
    local real depth
    set Hitzone__ShiftX = 0.
    set Hitzone__ShiftY = 0.
    set Hitzone__Away = 0.
    set Hitzone__Run = Hitzone__Root(runSquared)
    if runSquared < 0. then
        set depth = Hitzone__Normalize(x, y - radius)
        set depth = -runSquared / (radius + depth)
        if depth <= slack then
            set Hitzone__ShiftX = -depth * Hitzone__WayX
            set Hitzone__ShiftY = -depth * Hitzone__WayY
        else
            set Hitzone__Away = x + Hitzone__Root(y * (2. * radius - y))
        endif
        set x = x - Hitzone__ShiftX - Hitzone__Away
        set y = y - Hitzone__ShiftY
    endif
    // Two forms of the tangent of half the turn. Each is accurate where the other is not.
    if x > 0. then
        set Hitzone__Turn = 2. * Hitzone__AngleOf(x + Hitzone__Run, Hitzone__Max(y, 0.))
    else
        set Hitzone__Turn = 2. * Hitzone__AngleOf(y - 2. * radius, Hitzone__Run - x)
    endif
endfunction

// Where a missile is after some travel toward the target (x, y), in the frame of a route, and how
// far it has turned. True where it has arrived.
// Results: Hitzone__SpotX, Hitzone__SpotY, Hitzone__Turn
function Hitzone__FollowRoute takes real x, real y, real radius, real travel, real slack returns boolean
    local real chord
    call Hitzone__PlanRoute(x, y, radius, slack)
    if travel >= Hitzone__Away + Hitzone__Turn * radius + Hitzone__Run then
        set Hitzone__SpotX = x
        set Hitzone__SpotY = y
        return true
    endif
    set Hitzone__Away = Hitzone__Min(Hitzone__Away, travel)
    set Hitzone__Turn = Hitzone__Min(Hitzone__Turn, (travel - Hitzone__Away) / radius)
    set Hitzone__Run = Hitzone__Max(travel - Hitzone__Away - Hitzone__Turn * radius, 0.)
    call Hitzone__Direction(Hitzone__Turn / 2.)
    set chord = 2. * radius * Hitzone__WayY
    set Hitzone__SpotX = Hitzone__ShiftX + Hitzone__Away + chord * Hitzone__WayX + Hitzone__Run * (1. - 2. * Hitzone__WayY * Hitzone__WayY)
    set Hitzone__SpotY = Hitzone__ShiftY + chord * Hitzone__WayY + Hitzone__Run * 2. * Hitzone__WayX * Hitzone__WayY
    return false
endfunction

// A homing missile after some time, turning by turnRate radians a unit of time at most. True once
// it has arrived. It always reaches a target that stands still: it first flies away from one
// inside its turning circle.
// Results: HitzoneX, HitzoneY, HitzoneFacing
// Cost: 2500
function HitzoneHome takes real x, real y, real facing, real speed, real turnRate, real targetX, real targetY, real time returns boolean
    local real travel = speed * time
    local real slack = Hitzone__Min(travel, (Hitzone__Max(Hitzone__Abs(x), Hitzone__Abs(y)) + Hitzone__Abs(targetX - x) + Hitzone__Abs(targetY - y)) / 2097152.)
    local real ahead
    local real aside
    local real side
    local boolean arrived
    call Hitzone__Direction(facing)
    set ahead = Hitzone__WayX * (targetX - x) + Hitzone__WayY * (targetY - y)
    set aside = Hitzone__WayX * (targetY - y) - Hitzone__WayY * (targetX - x)
    set side = Hitzone__Sign(aside)
    set HitzoneX = x
    set HitzoneY = y
    set HitzoneFacing = HitzoneAngleNormalize(facing)
    if Hitzone__IsNegative(speed, "speed") or Hitzone__IsNegative(turnRate, "turn rate") or Hitzone__IsNegative(time, "time") then
        return false
    elseif Hitzone__Abs(ahead) + Hitzone__Abs(aside) <= slack then
        set arrived = true
    elseif speed * Hitzone__FAR <= turnRate then
        set HitzoneFacing = HitzoneAngleToward(facing, Hitzone__AngleOf(targetX - x, targetY - y), turnRate * time)
        return false
    elseif turnRate * 16777216. < speed or turnRate < Hitzone__TINY then
        set arrived = Hitzone__Abs(aside) <= slack and ahead >= 0. and ahead <= travel
        set HitzoneX = x + Hitzone__WayX * travel
        set HitzoneY = y + Hitzone__WayY * travel
    else
        set arrived = Hitzone__FollowRoute(ahead, Hitzone__Abs(aside), speed / turnRate, travel, slack)
        // Planning has used the direction's place.
        call Hitzone__Direction(facing)
        set HitzoneX = x + (Hitzone__WayX * Hitzone__SpotX - Hitzone__WayY * side * Hitzone__SpotY)
        set HitzoneY = y + (Hitzone__WayY * Hitzone__SpotX + Hitzone__WayX * side * Hitzone__SpotY)
        set HitzoneFacing = HitzoneAngleNormalize(HitzoneFacing + side * Hitzone__Turn)
    endif
    if arrived then
        set HitzoneX = targetX
        set HitzoneY = targetY
    endif
    return arrived
endfunction

// ---- Where shapes and walls are kept ----

function Hitzone__Create takes integer newKind returns integer
    if Hitzone__Store == null then
        set Hitzone__Store = InitHashtable()
    endif
    set Hitzone__LastNumber = Hitzone__LastNumber + 1
    call SaveInteger(Hitzone__Store, Hitzone__LastNumber, Hitzone__KIND_KEY, newKind)
    return Hitzone__LastNumber
endfunction

function Hitzone__SavePair takes integer number, integer place, real x, real y returns nothing
    call SaveReal(Hitzone__Store, number, place, x)
    call SaveReal(Hitzone__Store, number, place + 1, y)
endfunction

// Makes a shape or walls the selected one. Kind is 0 where there is no such thing.
function Hitzone__Select takes integer number returns nothing
    if number == Hitzone__Selected then
        return
    endif
    set Hitzone__Selected = number
    set Hitzone__Kind = 0
    if Hitzone__Store != null then
        set Hitzone__Kind = LoadInteger(Hitzone__Store, number, Hitzone__KIND_KEY)
    endif
    if Hitzone__Kind >= Hitzone__POLYGON then
        set Hitzone__Count = LoadInteger(Hitzone__Store, number, Hitzone__COUNT_KEY)
        set Hitzone__LowX = LoadReal(Hitzone__Store, number, -8)
        set Hitzone__LowY = LoadReal(Hitzone__Store, number, -7)
        set Hitzone__HighX = LoadReal(Hitzone__Store, number, -6)
        set Hitzone__HighY = LoadReal(Hitzone__Store, number, -5)
    elseif Hitzone__Kind > 0 then
        set Hitzone__CenterX = LoadReal(Hitzone__Store, number, -8)
        set Hitzone__CenterY = LoadReal(Hitzone__Store, number, -7)
        set Hitzone__Outer = LoadReal(Hitzone__Store, number, -6)
        set Hitzone__Inner = LoadReal(Hitzone__Store, number, -5)
        set Hitzone__AxisX = LoadReal(Hitzone__Store, number, -4)
        set Hitzone__AxisY = LoadReal(Hitzone__Store, number, -3)
        set Hitzone__FlankX = LoadReal(Hitzone__Store, number, -2)
        set Hitzone__FlankY = LoadReal(Hitzone__Store, number, -1)
    else
        set Hitzone__Selected = 0
    endif
endfunction

// These three select, and are false after a message where the number is of something else.
function Hitzone__SelectShape takes integer shape returns boolean
    call Hitzone__Select(shape)
    if Hitzone__Kind == 0 or Hitzone__Kind == Hitzone__WALLS then
        call Hitzone__Fail("this is not a shape, or it was destroyed")
        return false
    elseif Hitzone__Kind == Hitzone__POLYGON and Hitzone__Count < 3 then
        call Hitzone__Fail("a polygon needs three vertices or more")
        return false
    endif
    return true
endfunction

function Hitzone__SelectPolygon takes integer polygon returns boolean
    call Hitzone__Select(polygon)
    if Hitzone__Kind != Hitzone__POLYGON then
        call Hitzone__Fail("this is not a polygon, or it was destroyed")
    endif
    return Hitzone__Kind == Hitzone__POLYGON
endfunction

function Hitzone__SelectWalls takes integer walls returns boolean
    call Hitzone__Select(walls)
    if Hitzone__Kind != Hitzone__WALLS then
        call Hitzone__Fail("these are not walls, or they were destroyed")
    endif
    return Hitzone__Kind == Hitzone__WALLS
endfunction

function Hitzone__DestroySelected takes nothing returns nothing
    call FlushChildHashtable(Hitzone__Store, Hitzone__Selected)
    call Hitzone__Select(0)
endfunction

function Hitzone__IsTooMany takes integer total, string things returns boolean
    if total > HITZONE_MAX_COUNT then
        call Hitzone__Fail("more than " + I2S(HITZONE_MAX_COUNT) + " " + things)
        return true
    endif
    return false
endfunction

// ---- Shapes ----

function Hitzone__CreateSolid takes integer newKind, real x, real y, real outer, real inner returns integer
    local integer shape = Hitzone__Create(newKind)
    call Hitzone__SavePair(shape, -8, x, y)
    call Hitzone__SavePair(shape, -6, outer, inner)
    return shape
endfunction

function Hitzone__SaveDirection takes integer shape, integer place, real angle returns nothing
    call Hitzone__Direction(angle)
    call Hitzone__SavePair(shape, place, Hitzone__WayX, Hitzone__WayY)
endfunction

// A new shape: all within the radius of the center.
// Cost: 190
function HitzoneCircle takes real x, real y, real radius returns integer
    if Hitzone__IsNegative(radius, "radius") then
        return 0
    endif
    return Hitzone__CreateSolid(Hitzone__CIRCLE, x, y, radius, 0.)
endfunction

// A new shape: a circle without its middle.
// Cost: 270
function HitzoneRing takes real x, real y, real inner, real outer returns integer
    if Hitzone__IsNegative(inner, "inner radius") or Hitzone__IsNegative(outer, "outer radius") then
        return 0
    elseif inner > outer then
        call Hitzone__Fail("a ring's inner radius is larger than its outer one")
        return 0
    elseif inner <= 0. then
        return HitzoneCircle(x, y, outer)
    endif
    return Hitzone__CreateSolid(Hitzone__RING, x, y, outer, inner)
endfunction

// A new shape: all within the radius of the segment AB. It is a line cast.
// Cost: 240
function HitzoneCapsule takes real ax, real ay, real bx, real by, real radius returns integer
    local integer shape
    if Hitzone__IsNegative(radius, "radius") then
        return 0
    endif
    set shape = Hitzone__CreateSolid(Hitzone__CAPSULE, ax, ay, radius, 0.)
    call Hitzone__SavePair(shape, -4, bx, by)
    return shape
endfunction

// A new shape: a sector that opens the half angle to each side of the facing. From pi on, it is
// the whole circle.
// Cost: 1000
function HitzoneCone takes real x, real y, real radius, real facing, real halfAngle returns integer
    local integer shape
    if Hitzone__IsNegative(radius, "radius") or Hitzone__IsNegative(halfAngle, "half angle") then
        return 0
    elseif halfAngle >= HITZONE_PI then
        return HitzoneCircle(x, y, radius)
    endif
    set shape = Hitzone__CreateSolid(Hitzone__CONE, x, y, radius, halfAngle)
    call Hitzone__SaveDirection(shape, -4, facing)
    call Hitzone__Direction(halfAngle)
    call Hitzone__SavePair(shape, -2, Hitzone__WayX, Hitzone__Abs(Hitzone__WayY))
    return shape
endfunction

// A new shape: a rectangle about its center, its length along the facing.
// Cost: 600
function HitzoneBox takes real x, real y, real halfLength, real halfWidth, real facing returns integer
    local integer shape
    if Hitzone__IsNegative(halfLength, "half length") or Hitzone__IsNegative(halfWidth, "half width") then
        return 0
    endif
    set shape = Hitzone__CreateSolid(Hitzone__BOX, x, y, halfLength, halfWidth)
    call Hitzone__SaveDirection(shape, -4, facing)
    return shape
endfunction

// Frees a shape of any kind. 0 is ignored.
// Cost: 280
function HitzoneShapeDestroy takes integer shape returns nothing
    call Hitzone__Select(shape)
    if Hitzone__Kind == Hitzone__POLYGON or (shape != 0 and Hitzone__SelectShape(shape)) then
        call Hitzone__DestroySelected()
    endif
endfunction

// A point in the frame of the selected cone or box, which faces +X from the origin.
// Results: Hitzone__SpotX, Hitzone__SpotY
function Hitzone__ToFrame takes real x, real y returns nothing
    set x = x - Hitzone__CenterX
    set y = y - Hitzone__CenterY
    set Hitzone__SpotX = x * Hitzone__AxisX + y * Hitzone__AxisY
    set Hitzone__SpotY = y * Hitzone__AxisX - x * Hitzone__AxisY
endfunction

// Results: Hitzone__SpotX, Hitzone__SpotY
function Hitzone__FromFrame takes real u, real v returns nothing
    set Hitzone__SpotX = Hitzone__CenterX + (u * Hitzone__AxisX - v * Hitzone__AxisY)
    set Hitzone__SpotY = Hitzone__CenterY + (u * Hitzone__AxisY + v * Hitzone__AxisX)
endfunction

// Whether a direction in the selected cone's frame lies between its flanks.
function Hitzone__IsInOpening takes real u, real v returns boolean
    return u * Hitzone__FlankY >= Hitzone__Abs(v) * Hitzone__FlankX and (u >= 0. or Hitzone__FlankX < 0.)
endfunction

// How far the selected shape reaches from its center along an axis, given in the shape's frame.
function Hitzone__Extent takes real u, real v returns real
    if Hitzone__Kind == Hitzone__BOX then
        return Hitzone__Outer * Hitzone__Abs(u) + Hitzone__Inner * Hitzone__Abs(v)
    elseif Hitzone__Kind == Hitzone__CONE and not Hitzone__IsInOpening(u, v) then
        return Hitzone__Outer * Hitzone__Max(0., u * Hitzone__FlankX + Hitzone__Abs(v) * Hitzone__FlankY)
    endif
    return Hitzone__Outer
endfunction

// Sets LowX, LowY, HighX and HighY for the selected shape. A polygon has them already.
function Hitzone__FindBounds takes nothing returns nothing
    if Hitzone__Kind == Hitzone__CAPSULE then
        set Hitzone__LowX = Hitzone__Min(Hitzone__CenterX, Hitzone__AxisX) - Hitzone__Outer
        set Hitzone__LowY = Hitzone__Min(Hitzone__CenterY, Hitzone__AxisY) - Hitzone__Outer
        set Hitzone__HighX = Hitzone__Max(Hitzone__CenterX, Hitzone__AxisX) + Hitzone__Outer
        set Hitzone__HighY = Hitzone__Max(Hitzone__CenterY, Hitzone__AxisY) + Hitzone__Outer
    elseif Hitzone__Kind != Hitzone__POLYGON then
        set Hitzone__LowX = Hitzone__CenterX - Hitzone__Extent(-Hitzone__AxisX, Hitzone__AxisY)
        set Hitzone__LowY = Hitzone__CenterY - Hitzone__Extent(-Hitzone__AxisY, Hitzone__AxisX)
        set Hitzone__HighX = Hitzone__CenterX + Hitzone__Extent(Hitzone__AxisX, Hitzone__AxisY)
        set Hitzone__HighY = Hitzone__CenterY + Hitzone__Extent(Hitzone__AxisY, Hitzone__AxisX)
    endif
endfunction

// The smallest rectangle that holds the shape: its lowest corner, then its highest.
// Results: HitzoneX, HitzoneY, HitzoneX2, HitzoneY2
// Cost: 800
function HitzoneBounds takes integer shape returns nothing
    if not Hitzone__SelectShape(shape) then
        call Hitzone__OnePoint(0, 0., 0.)
        return
    endif
    call Hitzone__FindBounds()
    set HitzoneX = Hitzone__LowX
    set HitzoneY = Hitzone__LowY
    set HitzoneX2 = Hitzone__HighX
    set HitzoneY2 = Hitzone__HighY
endfunction

// ---- Walking over the edges of a polygon or of walls ----

function Hitzone__SetWindow takes real ax, real ay, real bx, real by, real margin returns nothing
    set Hitzone__Left = Hitzone__Min(ax, bx) - margin
    set Hitzone__Bottom = Hitzone__Min(ay, by) - margin
    set Hitzone__Right = Hitzone__Max(ax, bx) + margin
    set Hitzone__Top = Hitzone__Max(ay, by) + margin
endfunction

// Goes to the step's next edge in the window. A wall has two vertices of its own.
function Hitzone__NextEdge takes nothing returns boolean
    local integer stride = 2
    local integer place
    if Hitzone__Kind == Hitzone__WALLS then
        set stride = 4
    endif
    loop
        exitwhen Hitzone__Cursor >= Hitzone__Last
        set Hitzone__Cursor = Hitzone__Cursor + 1
        set place = Hitzone__Cursor * stride
        set Hitzone__EdgeAy = LoadReal(Hitzone__Store, Hitzone__Selected, place - 1)
        set Hitzone__EdgeBy = LoadReal(Hitzone__Store, Hitzone__Selected, place + 1)
        if (Hitzone__EdgeAy >= Hitzone__Bottom or Hitzone__EdgeBy >= Hitzone__Bottom) and (Hitzone__EdgeAy <= Hitzone__Top or Hitzone__EdgeBy <= Hitzone__Top) then
            set Hitzone__EdgeAx = LoadReal(Hitzone__Store, Hitzone__Selected, place - 2)
            set Hitzone__EdgeBx = LoadReal(Hitzone__Store, Hitzone__Selected, place)
            if (Hitzone__EdgeAx >= Hitzone__Left or Hitzone__EdgeBx >= Hitzone__Left) and (Hitzone__EdgeAx <= Hitzone__Right or Hitzone__EdgeBx <= Hitzone__Right) then
                return true
            endif
        endif
    endloop
    return false
endfunction

function Hitzone__GoToEdge takes integer edge returns nothing
    call Hitzone__SetWindow(0., 0., 0., 0., Hitzone__FAR)
    set Hitzone__Cursor = edge - 1
    set Hitzone__Last = edge
    call Hitzone__NextEdge()
endfunction

// The even-odd rule, for a ray from the asked point to the right and an edge that spans its y.
function Hitzone__CountCrossing takes real ax, real ay, real bx, real by returns nothing
    local integer side = HitzoneSide(ax, ay, bx, by, Hitzone__AskedX, Hitzone__AskedY)
    if side == HITZONE_SIDE_ON and not Hitzone__AreApart(ax, bx, Hitzone__AskedX, Hitzone__AskedX) then
        set Hitzone__Whereabouts = HITZONE_LOCATION_BOUNDARY
    elseif Hitzone__Whereabouts != HITZONE_LOCATION_BOUNDARY and (ay > Hitzone__AskedY) != (by > Hitzone__AskedY) and (side > 0) == (by > ay) then
        set Hitzone__Whereabouts = HITZONE_LOCATION_INSIDE - Hitzone__Whereabouts
    endif
endfunction

function Hitzone__LocateStep takes nothing returns nothing
    loop
        exitwhen not Hitzone__NextEdge()
        call Hitzone__CountCrossing(Hitzone__EdgeAx, Hitzone__EdgeAy, Hitzone__EdgeBx, Hitzone__EdgeBy)
    endloop
endfunction

function Hitzone__Locate takes real x, real y returns integer
    set Hitzone__Whereabouts = HITZONE_LOCATION_OUTSIDE
    if x >= Hitzone__LowX and x <= Hitzone__HighX and y >= Hitzone__LowY and y <= Hitzone__HighY then
        set Hitzone__AskedX = x
        set Hitzone__AskedY = y
        call Hitzone__SetWindow(x, y, Hitzone__FAR, y, 0.)
        call Hitzone__InSteps(function Hitzone__LocateStep, Hitzone__Count)
    endif
    return Hitzone__Whereabouts
endfunction

function Hitzone__NearestStep takes nothing returns nothing
    local real square
    loop
        exitwhen not Hitzone__NextEdge()
        set square = Hitzone__SquareToSegment(Hitzone__EdgeAx, Hitzone__EdgeAy, Hitzone__EdgeBx, Hitzone__EdgeBy, Hitzone__AskedX, Hitzone__AskedY)
        if square < Hitzone__NearSquare then
            set Hitzone__NearEdge = Hitzone__Cursor
            set Hitzone__NearSquare = square
        endif
    endloop
endfunction

// Sets NearEdge and NearSquare. Where no edge is in range, the distance is beyond it.
function Hitzone__FindNearestEdge takes real x, real y, real range returns nothing
    set Hitzone__AskedX = x
    set Hitzone__AskedY = y
    set Hitzone__NearEdge = 0
    set Hitzone__NearSquare = 4. * Hitzone__FAR * Hitzone__FAR
    call Hitzone__SetWindow(x, y, x, y, range)
    call Hitzone__InSteps(function Hitzone__NearestStep, Hitzone__Count)
endfunction

// ---- Polygons ----

// To the selected polygon.
function Hitzone__AddVertex takes real x, real y returns nothing
    set Hitzone__Count = Hitzone__Count + 1
    call SaveInteger(Hitzone__Store, Hitzone__Selected, Hitzone__COUNT_KEY, Hitzone__Count)
    call Hitzone__SavePair(Hitzone__Selected, 2 * Hitzone__Count, x, y)
    call Hitzone__SavePair(Hitzone__Selected, 0, x, y)
    if x < Hitzone__LowX then
        set Hitzone__LowX = x
        call SaveReal(Hitzone__Store, Hitzone__Selected, -8, x)
    endif
    if y < Hitzone__LowY then
        set Hitzone__LowY = y
        call SaveReal(Hitzone__Store, Hitzone__Selected, -7, y)
    endif
    if x > Hitzone__HighX then
        set Hitzone__HighX = x
        call SaveReal(Hitzone__Store, Hitzone__Selected, -6, x)
    endif
    if y > Hitzone__HighY then
        set Hitzone__HighY = y
        call SaveReal(Hitzone__Store, Hitzone__Selected, -5, y)
    endif
endfunction

// A new polygon without vertices. With three or more it is a shape, by the even-odd rule: concave
// or self-crossing, in either winding.
// Cost: 140
function HitzonePolygon takes nothing returns integer
    local integer polygon = Hitzone__Create(Hitzone__POLYGON)
    call Hitzone__SavePair(polygon, -8, Hitzone__FAR, Hitzone__FAR)
    call Hitzone__SavePair(polygon, -6, -Hitzone__FAR, -Hitzone__FAR)
    return polygon
endfunction

// Adds a vertex after the others. One thread can add 1000 in a row.
// Cost: 400
function HitzonePolygonAdd takes integer polygon, real x, real y returns nothing
    if Hitzone__SelectPolygon(polygon) and (Hitzone__Count < HITZONE_MAX_COUNT or not Hitzone__IsTooMany(Hitzone__Count + 1, "vertices")) then
        call Hitzone__AddVertex(x, y)
    endif
endfunction

// The number of vertices.
// Cost: 130
function HitzonePolygonCount takes integer polygon returns integer
    if Hitzone__SelectPolygon(polygon) then
        return Hitzone__Count
    endif
    return 0
endfunction

// A vertex. The first has the index 1.
// Results: HitzoneX, HitzoneY
// Cost: 190
function HitzonePolygonVertex takes integer polygon, integer index returns nothing
    set HitzoneX = 0.
    set HitzoneY = 0.
    if not Hitzone__SelectPolygon(polygon) then
        return
    elseif index < 1 or index > Hitzone__Count then
        call Hitzone__Fail("the vertices go from 1 to " + I2S(Hitzone__Count) + ", so there is no vertex " + I2S(index))
        return
    endif
    set HitzoneX = LoadReal(Hitzone__Store, polygon, 2 * index)
    set HitzoneY = LoadReal(Hitzone__Store, polygon, 2 * index + 1)
endfunction

// Where a point lies: HITZONE_LOCATION_INSIDE, HITZONE_LOCATION_OUTSIDE or
// HITZONE_LOCATION_BOUNDARY.
// Cost: 800
function HitzonePolygonLocate takes real x, real y, integer polygon returns integer
    if Hitzone__SelectPolygon(polygon) and Hitzone__SelectShape(polygon) then
        return Hitzone__Locate(x, y)
    endif
    return HITZONE_LOCATION_OUTSIDE
endfunction

function Hitzone__StarStep takes nothing returns nothing
    local integer quarterStep = 1073741824 / Hitzone__StarVertices
    local integer rest = 1073741824 - quarterStep * Hitzone__StarVertices
    local real radius
    loop
        exitwhen not Hitzone__NextItem()
        set radius = Hitzone__StarOuter
        if Hitzone__Cursor / 2 * 2 == Hitzone__Cursor then
            set radius = Hitzone__StarInner
        endif
        call Hitzone__TickDirection(Hitzone__StarFacing + 4 * (quarterStep * (Hitzone__Cursor - 1) + rest * (Hitzone__Cursor - 1) / Hitzone__StarVertices))
        call Hitzone__AddVertex(Hitzone__StarX + radius * Hitzone__WayX, Hitzone__StarY + radius * Hitzone__WayY)
    endloop
endfunction

function Hitzone__CreateStar takes real x, real y, real inner, real outer, real facing, integer vertices returns integer
    if Hitzone__IsNegative(outer, "radius") or Hitzone__IsNegative(inner, "inner radius") or Hitzone__IsTooMany(vertices, "vertices") then
        return 0
    elseif vertices < 3 then
        call Hitzone__Fail("a polygon needs three vertices or more")
        return 0
    elseif inner > outer then
        call Hitzone__Fail("a star's inner radius is larger than its outer one")
        return 0
    endif
    set Hitzone__StarX = x
    set Hitzone__StarY = y
    set Hitzone__StarInner = inner
    set Hitzone__StarOuter = outer
    set Hitzone__StarFacing = Hitzone__Ticks(facing)
    set Hitzone__StarVertices = vertices
    call Hitzone__Select(HitzonePolygon())
    call Hitzone__InSteps(function Hitzone__StarStep, vertices)
    return Hitzone__Selected
endfunction

// A new regular polygon, counter-clockwise from the corner at the facing.
// Cost: 950
function HitzoneRegularPolygon takes real x, real y, real radius, real facing, integer corners returns integer
    return Hitzone__CreateStar(x, y, radius, radius, facing, corners)
endfunction

// A new polygon: the outline of a star, counter-clockwise from the tip at the facing. A pentagram
// has five tips, and an inner radius of 0.382 of the outer.
// Cost: 950
function HitzoneStar takes real x, real y, real inner, real outer, real facing, integer tips returns integer
    if Hitzone__IsTooMany(tips, "vertices") then
        return 0
    endif
    return Hitzone__CreateStar(x, y, inner, outer, facing, 2 * tips)
endfunction

// ---- Sorting ----

function Hitzone__AddToSort takes real first, real second returns nothing
    set Hitzone__SortCount = Hitzone__SortCount + 1
    set Hitzone__FirstKey[Hitzone__SortCount] = first
    set Hitzone__SecondKey[Hitzone__SortCount] = second
    set Hitzone__Sorted[Hitzone__SortCount] = Hitzone__SortCount
endfunction

// Sinks an item from a node of the heap to its place.
function Hitzone__Sink takes integer sinking, integer node, integer heapSize returns nothing
    local real first = Hitzone__FirstKey[sinking]
    local integer child
    local integer larger
    local integer other
    loop
        set child = node + node
        exitwhen child > heapSize
        set larger = Hitzone__Sorted[child]
        if child < heapSize then
            set other = Hitzone__Sorted[child + 1]
            if Hitzone__FirstKey[other] >= Hitzone__FirstKey[larger] and (Hitzone__FirstKey[other] > Hitzone__FirstKey[larger] or Hitzone__SecondKey[other] > Hitzone__SecondKey[larger]) then
                set larger = other
                set child = child + 1
            endif
        endif
        exitwhen Hitzone__FirstKey[larger] <= first and (Hitzone__FirstKey[larger] < first or Hitzone__SecondKey[larger] <= Hitzone__SecondKey[sinking])
        set Hitzone__Sorted[node] = larger
        set node = child
    endloop
    set Hitzone__Sorted[node] = sinking
endfunction

function Hitzone__HeapStep takes nothing returns nothing
    local integer node
    loop
        exitwhen not Hitzone__NextItem()
        set node = Hitzone__SortCount / 2 + 1 - Hitzone__Cursor
        call Hitzone__Sink(Hitzone__Sorted[node], node, Hitzone__SortCount)
    endloop
endfunction

function Hitzone__ExtractStep takes nothing returns nothing
    local integer heapSize
    local integer displaced
    loop
        exitwhen not Hitzone__NextItem()
        set heapSize = Hitzone__SortCount - Hitzone__Cursor
        set displaced = Hitzone__Sorted[heapSize + 1]
        set Hitzone__Sorted[heapSize + 1] = Hitzone__Sorted[1]
        call Hitzone__Sink(displaced, 1, heapSize)
    endloop
endfunction

// Heapsort: it has no bad input, and can pause after any item.
function Hitzone__Sort takes nothing returns nothing
    call Hitzone__InSteps(function Hitzone__HeapStep, Hitzone__SortCount / 2)
    call Hitzone__InSteps(function Hitzone__ExtractStep, Hitzone__SortCount - 1)
endfunction

// ---- The convex hull ----

function Hitzone__IsLeftTurn takes integer a, integer b, integer c returns boolean
    local real x = Hitzone__FirstKey[a]
    local real y = Hitzone__SecondKey[a]
    return Hitzone__Cross(Hitzone__FirstKey[b] - x, Hitzone__SecondKey[b] - y, Hitzone__FirstKey[c] - x, Hitzone__SecondKey[c] - y) > 0.
endfunction

// Each item of work adds one corner or takes one back, so that no step runs long.
function Hitzone__ChainStep takes nothing returns nothing
    local integer point
    loop
        exitwhen Hitzone__Visited >= 2 * Hitzone__SortCount - 1 or not Hitzone__NextItem()
        if Hitzone__Visited < Hitzone__SortCount then
            set point = Hitzone__Sorted[Hitzone__Visited + 1]
        else
            set point = Hitzone__Sorted[2 * Hitzone__SortCount - 1 - Hitzone__Visited]
        endif
        if Hitzone__CornerCount > Hitzone__FixedCorners and not Hitzone__IsLeftTurn(Hitzone__Corner[Hitzone__CornerCount - 1], Hitzone__Corner[Hitzone__CornerCount], point) then
            set Hitzone__CornerCount = Hitzone__CornerCount - 1
        else
            set Hitzone__CornerCount = Hitzone__CornerCount + 1
            set Hitzone__Corner[Hitzone__CornerCount] = point
            set Hitzone__Visited = Hitzone__Visited + 1
            if Hitzone__Visited == Hitzone__SortCount then
                set Hitzone__FixedCorners = Hitzone__CornerCount
            endif
        endif
    endloop
endfunction

// Andrew's monotone chain over the sorted points: along the bottom, then back along the top.
function Hitzone__FindCorners takes nothing returns nothing
    set Hitzone__CornerCount = 0
    set Hitzone__FixedCorners = 1
    set Hitzone__Visited = 0
    call Hitzone__InSteps(function Hitzone__ChainStep, 4 * Hitzone__SortCount)
    // The chain ends where it began.
    if Hitzone__CornerCount > 1 then
        set Hitzone__CornerCount = Hitzone__CornerCount - 1
    endif
    if Hitzone__CornerCount == 2 and Hitzone__SamePoint(Hitzone__FirstKey[Hitzone__Corner[1]], Hitzone__SecondKey[Hitzone__Corner[1]], Hitzone__FirstKey[Hitzone__Corner[2]], Hitzone__SecondKey[Hitzone__Corner[2]]) then
        set Hitzone__CornerCount = 1
    endif
endfunction

function Hitzone__ReadPointsStep takes nothing returns nothing
    loop
        exitwhen not Hitzone__NextItem()
        call Hitzone__AddToSort(LoadReal(Hitzone__Store, Hitzone__Selected, 2 * Hitzone__Cursor), LoadReal(Hitzone__Store, Hitzone__Selected, 2 * Hitzone__Cursor + 1))
    endloop
endfunction

function Hitzone__WriteCornersStep takes nothing returns nothing
    loop
        exitwhen not Hitzone__NextItem()
        call Hitzone__AddVertex(Hitzone__FirstKey[Hitzone__Corner[Hitzone__Cursor]], Hitzone__SecondKey[Hitzone__Corner[Hitzone__Cursor]])
    endloop
endfunction

// A new polygon: the convex hull of another's vertices, which may be any cloud of points. Its
// strict corners go counter-clockwise from the lowest x, then the lowest y. There are 0, 1 or 2 of
// them for an empty, single or collinear cloud.
// Cost: 3900
function HitzoneHull takes integer points returns integer
    if not Hitzone__SelectPolygon(points) then
        return 0
    endif
    set Hitzone__SortCount = 0
    call Hitzone__InSteps(function Hitzone__ReadPointsStep, Hitzone__Count)
    call Hitzone__Sort()
    call Hitzone__FindCorners()
    call Hitzone__Select(HitzonePolygon())
    call Hitzone__InSteps(function Hitzone__WriteCornersStep, Hitzone__CornerCount)
    return Hitzone__Selected
endfunction

// ---- Shapes against a point or a unit's body ----

// From a point in the selected cone's frame.
function Hitzone__GapToCone takes real u, real v returns real
    if Hitzone__IsInOpening(u, v) then
        return Hitzone__Length(u, v) - Hitzone__Outer
    endif
    return Hitzone__Root(Hitzone__SquareToSegment(0., 0., Hitzone__Outer * Hitzone__FlankX, Hitzone__Outer * Hitzone__FlankY, u, Hitzone__Abs(v)))
endfunction

function Hitzone__GapToPolygon takes real x, real y, real range returns real
    if Hitzone__Locate(x, y) != HITZONE_LOCATION_OUTSIDE then
        return 0.
    elseif range <= 0. then
        return Hitzone__FAR
    endif
    call Hitzone__FindNearestEdge(x, y, range)
    return Hitzone__Root(Hitzone__NearSquare)
endfunction

// The distance from a point to the selected shape: 0 or less inside. Beyond the range, it may be
// too high.
function Hitzone__GapTo takes real x, real y, real range returns real
    local real distance
    if Hitzone__Kind <= Hitzone__RING then
        set distance = Hitzone__Length(x - Hitzone__CenterX, y - Hitzone__CenterY)
        return Hitzone__Max(distance - Hitzone__Outer, Hitzone__Inner - distance)
    elseif Hitzone__Kind == Hitzone__CAPSULE then
        return Hitzone__Root(Hitzone__SquareToSegment(Hitzone__CenterX, Hitzone__CenterY, Hitzone__AxisX, Hitzone__AxisY, x, y)) - Hitzone__Outer
    elseif Hitzone__Kind == Hitzone__POLYGON then
        return Hitzone__GapToPolygon(x, y, range)
    endif
    call Hitzone__ToFrame(x, y)
    if Hitzone__Kind == Hitzone__BOX then
        return Hitzone__Length(Hitzone__Max(Hitzone__Abs(Hitzone__SpotX) - Hitzone__Outer, 0.), Hitzone__Max(Hitzone__Abs(Hitzone__SpotY) - Hitzone__Inner, 0.))
    endif
    return Hitzone__GapToCone(Hitzone__SpotX, Hitzone__SpotY)
endfunction

// Results: Hitzone__SpotX, Hitzone__SpotY
function Hitzone__RoundBorder takes real x, real y returns nothing
    local real radius = Hitzone__Outer
    local real distance
    set Hitzone__SpotX = Hitzone__CenterX
    set Hitzone__SpotY = Hitzone__CenterY
    if Hitzone__Kind == Hitzone__CAPSULE then
        call Hitzone__Foot(Hitzone__CenterX, Hitzone__CenterY, Hitzone__AxisX, Hitzone__AxisY, x, y)
    endif
    set distance = Hitzone__Normalize(x - Hitzone__SpotX, y - Hitzone__SpotY)
    if Hitzone__Kind == Hitzone__CAPSULE and distance <= 0. then
        call Hitzone__Normalize(Hitzone__CenterY - Hitzone__AxisY, Hitzone__AxisX - Hitzone__CenterX)
    elseif Hitzone__Kind == Hitzone__RING and distance - Hitzone__Inner < Hitzone__Outer - distance then
        set radius = Hitzone__Inner
    endif
    set Hitzone__SpotX = Hitzone__SpotX + radius * Hitzone__WayX
    set Hitzone__SpotY = Hitzone__SpotY + radius * Hitzone__WayY
endfunction

// Results: Hitzone__SpotX, Hitzone__SpotY
function Hitzone__ConeBorder takes real x, real y returns nothing
    local real onFlank
    local real toArc
    call Hitzone__ToFrame(x, y)
    set onFlank = Hitzone__Clamp(Hitzone__SpotX * Hitzone__FlankX + Hitzone__Abs(Hitzone__SpotY) * Hitzone__FlankY, 0., Hitzone__Outer)
    if Hitzone__IsInOpening(Hitzone__SpotX, Hitzone__SpotY) then
        set toArc = Hitzone__Normalize(x - Hitzone__CenterX, y - Hitzone__CenterY)
        set toArc = Hitzone__Outer - toArc
        if toArc <= 0. or toArc * toArc < Hitzone__SquaredDistance(onFlank * Hitzone__FlankX, onFlank * Hitzone__FlankY, Hitzone__SpotX, Hitzone__Abs(Hitzone__SpotY)) then
            set Hitzone__SpotX = Hitzone__CenterX + Hitzone__Outer * Hitzone__WayX
            set Hitzone__SpotY = Hitzone__CenterY + Hitzone__Outer * Hitzone__WayY
            return
        endif
    endif
    call Hitzone__FromFrame(onFlank * Hitzone__FlankX, onFlank * Hitzone__FlankY * Hitzone__Sign(Hitzone__SpotY))
endfunction

// Results: Hitzone__SpotX, Hitzone__SpotY
function Hitzone__BoxBorder takes real x, real y returns nothing
    call Hitzone__ToFrame(x, y)
    if Hitzone__Outer - Hitzone__Abs(Hitzone__SpotX) < Hitzone__Inner - Hitzone__Abs(Hitzone__SpotY) then
        call Hitzone__FromFrame(Hitzone__Outer * Hitzone__Sign(Hitzone__SpotX), Hitzone__Clamp(Hitzone__SpotY, -Hitzone__Inner, Hitzone__Inner))
    else
        call Hitzone__FromFrame(Hitzone__Clamp(Hitzone__SpotX, -Hitzone__Outer, Hitzone__Outer), Hitzone__Inner * Hitzone__Sign(Hitzone__SpotY))
    endif
endfunction

// The nearest point of the selected shape's border.
// Results: Hitzone__SpotX, Hitzone__SpotY
function Hitzone__NearestBorder takes real x, real y returns nothing
    if Hitzone__Kind <= Hitzone__CAPSULE then
        call Hitzone__RoundBorder(x, y)
    elseif Hitzone__Kind == Hitzone__CONE then
        call Hitzone__ConeBorder(x, y)
    elseif Hitzone__Kind == Hitzone__BOX then
        call Hitzone__BoxBorder(x, y)
    else
        call Hitzone__FindNearestEdge(x, y, Hitzone__FAR)
        call Hitzone__GoToEdge(Hitzone__NearEdge)
        call Hitzone__Foot(Hitzone__EdgeAx, Hitzone__EdgeAy, Hitzone__EdgeBx, Hitzone__EdgeBy, x, y)
    endif
endfunction

// Whether a disc shares a point with the shape. A radius of 0 makes it a point.
// Cost: 1600
function HitzoneTouches takes real x, real y, real radius, integer shape returns boolean
    return (not Hitzone__IsNegative(radius, "radius")) and Hitzone__SelectShape(shape) and Hitzone__GapTo(x, y, radius) <= radius
endfunction

// The point of the shape that is closest to a point: the point itself where it is inside.
// Results: HitzoneX, HitzoneY
// Cost: 2000
function HitzoneClosest takes real x, real y, integer shape returns nothing
    set HitzoneX = x
    set HitzoneY = y
    if Hitzone__SelectShape(shape) and Hitzone__GapTo(x, y, 0.) > 0. then
        call Hitzone__NearestBorder(x, y)
        set HitzoneX = Hitzone__SpotX
        set HitzoneY = Hitzone__SpotY
    endif
endfunction

// ---- A moving disc against edges and circles ----

function Hitzone__StartMove takes real ax, real ay, real bx, real by, real radius returns nothing
    set Hitzone__FromX = ax
    set Hitzone__FromY = ay
    set Hitzone__ToX = bx
    set Hitzone__ToY = by
    set Hitzone__MoveX = bx - ax
    set Hitzone__MoveY = by - ay
    set Hitzone__MoveLength = Hitzone__Length(Hitzone__MoveX, Hitzone__MoveY)
    set Hitzone__Reach = radius
    set Hitzone__Slack = 0.
    set Hitzone__FirstT = Hitzone__NEVER
endfunction

function Hitzone__Meet takes real t, real normalX, real normalY returns nothing
    if t <= 1. and t < Hitzone__FirstT then
        set Hitzone__FirstT = t
        set Hitzone__FirstNormalX = normalX
        set Hitzone__FirstNormalY = normalY
        set Hitzone__FirstEdge = Hitzone__Cursor
    endif
endfunction

// When the center enters a circle (way -1) or leaves it (way 1), and where, seen from the middle.
// Results: Hitzone__WayX, Hitzone__WayY
function Hitzone__CircleTime takes real x, real y, real radius, real way returns real
    local real across
    local real half
    local real t
    set x = x - Hitzone__FromX
    set y = y - Hitzone__FromY
    if Hitzone__MoveLength <= 0. or (way < 0. and x * Hitzone__MoveX + y * Hitzone__MoveY <= 0.) then
        return Hitzone__NEVER
    endif
    set across = Hitzone__Cross(Hitzone__MoveX, Hitzone__MoveY, x, y) / Hitzone__MoveLength
    if way < 0. and Hitzone__Abs(across) > radius - Hitzone__Slack then
        return Hitzone__NEVER
    endif
    set half = way * Hitzone__Root((radius - across) * (radius + across))
    set t = Hitzone__Along(x, y, Hitzone__MoveX, Hitzone__MoveY) + half / Hitzone__MoveLength
    if t < 0. then
        call Hitzone__Normalize(-x, -y)
        return 0.
    elseif radius <= 0. then
        set half = way
    endif
    call Hitzone__Normalize(half * Hitzone__MoveX + across * Hitzone__MoveY, half * Hitzone__MoveY - across * Hitzone__MoveX)
    return t
endfunction

function Hitzone__MeetCircle takes real x, real y, real radius returns nothing
    local real t = Hitzone__CircleTime(x, y, radius, -1.)
    if radius <= 0. and t <= 1. then
        // A point has no normal, so a ray meets it a little late, after any face that ends in it.
        set t = Hitzone__Min(t + Hitzone__HAIR / Hitzone__MoveLength, 1.)
    endif
    call Hitzone__Meet(t, Hitzone__WayX, Hitzone__WayY)
endfunction

// Whether the line of the move passes between two points, given from its start.
function Hitzone__PassesBetween takes real ax, real ay, real bx, real by returns boolean
    local real a = Hitzone__Cross(Hitzone__MoveX, Hitzone__MoveY, ax, ay)
    local real b = Hitzone__Cross(Hitzone__MoveX, Hitzone__MoveY, bx, by)
    return (a <= 0. or b <= 0.) and (a >= 0. or b >= 0.)
endfunction

// The flat side of the segment AB that faces the start. Heights are times the segment's length.
function Hitzone__MeetFace takes real ax, real ay, real bx, real by, real radius returns nothing
    local real ux = bx - ax
    local real uy = by - ay
    local real before = Hitzone__Cross(ux, uy, Hitzone__FromX - ax, Hitzone__FromY - ay)
    local real after = Hitzone__Cross(ux, uy, Hitzone__ToX - ax, Hitzone__ToY - ay)
    local real side = Hitzone__Sign(before)
    local real core = radius - Hitzone__Slack
    local real length
    local real t
    if side * after >= side * before or side * before <= 0. then
        return
    endif
    set length = Hitzone__Normalize(-side * uy, side * ux)
    if side * after > core * length then
        return
    endif
    set ax = ax - Hitzone__FromX
    set ay = ay - Hitzone__FromY
    if side * before <= core * length then
        set t = Hitzone__Along(-ax, -ay, ux, uy)
        if t >= 0. and t <= 1. then
            call Hitzone__Meet(0., Hitzone__WayX, Hitzone__WayY)
        endif
    elseif Hitzone__PassesBetween(ax + core * Hitzone__WayX, ay + core * Hitzone__WayY, bx - Hitzone__FromX + core * Hitzone__WayX, by - Hitzone__FromY + core * Hitzone__WayY) then
        set t = Hitzone__Crossing(-ax, -ay, Hitzone__MoveX, Hitzone__MoveY, ux, uy, side * radius * length)
        call Hitzone__Meet(Hitzone__Clamp(t, 0., 1.), Hitzone__WayX, Hitzone__WayY)
    endif
endfunction

function Hitzone__MeetSegment takes real ax, real ay, real bx, real by, real radius returns nothing
    call Hitzone__MeetFace(ax, ay, bx, by, radius)
    call Hitzone__MeetCircle(ax, ay, radius)
    call Hitzone__MeetCircle(bx, by, radius)
endfunction

function Hitzone__MeetEdgesStep takes nothing returns nothing
    loop
        exitwhen not Hitzone__NextEdge()
        call Hitzone__MeetSegment(Hitzone__EdgeAx, Hitzone__EdgeAy, Hitzone__EdgeBx, Hitzone__EdgeBy, Hitzone__Reach)
    endloop
endfunction

// Of the selected polygon or walls.
function Hitzone__MeetEdges takes nothing returns nothing
    call Hitzone__SetWindow(Hitzone__FromX, Hitzone__FromY, Hitzone__ToX, Hitzone__ToY, Hitzone__Reach)
    call Hitzone__InSteps(function Hitzone__MeetEdgesStep, Hitzone__Count)
endfunction

// The move's outcome: a miss where it met nothing.
// Results: HitzoneT, HitzoneX, HitzoneY, HitzoneNormalX, HitzoneNormalY
function Hitzone__Outcome takes integer contact returns integer
    if Hitzone__FirstT > 1. then
        set HitzoneT = 1.
        set HitzoneX = Hitzone__ToX
        set HitzoneY = Hitzone__ToY
        set HitzoneNormalX = 0.
        set HitzoneNormalY = 0.
        return HITZONE_CONTACT_MISS
    endif
    set HitzoneT = Hitzone__FirstT
    set HitzoneX = Hitzone__FromX + Hitzone__FirstT * Hitzone__MoveX
    set HitzoneY = Hitzone__FromY + Hitzone__FirstT * Hitzone__MoveY
    set HitzoneNormalX = Hitzone__FirstNormalX
    set HitzoneNormalY = Hitzone__FirstNormalY
    return contact
endfunction

// ---- Sweeps ----

function Hitzone__MeetRing takes nothing returns nothing
    local real t
    if Hitzone__SquaredDistance(Hitzone__CenterX, Hitzone__CenterY, Hitzone__FromX, Hitzone__FromY) * 4. > (Hitzone__Inner + Hitzone__Outer) * (Hitzone__Inner + Hitzone__Outer) then
        call Hitzone__MeetCircle(Hitzone__CenterX, Hitzone__CenterY, Hitzone__Outer + Hitzone__Reach)
    else
        set t = Hitzone__CircleTime(Hitzone__CenterX, Hitzone__CenterY, Hitzone__Inner - Hitzone__Reach, 1.)
        call Hitzone__Meet(t, -Hitzone__WayX, -Hitzone__WayY)
    endif
endfunction

function Hitzone__MeetFlank takes real side returns nothing
    call Hitzone__FromFrame(Hitzone__Outer * Hitzone__FlankX, Hitzone__Outer * Hitzone__FlankY * side)
    call Hitzone__MeetFace(Hitzone__CenterX, Hitzone__CenterY, Hitzone__SpotX, Hitzone__SpotY, Hitzone__Reach)
    // The tip is a little round, so that no ray slips in between arc and flank.
    call Hitzone__MeetCircle(Hitzone__SpotX, Hitzone__SpotY, Hitzone__Max(Hitzone__Reach, Hitzone__HAIR))
endfunction

function Hitzone__MeetCone takes nothing returns nothing
    local real t = Hitzone__CircleTime(Hitzone__CenterX, Hitzone__CenterY, Hitzone__Outer + Hitzone__Reach, -1.)
    if t <= 1. and Hitzone__IsInOpening(Hitzone__WayX * Hitzone__AxisX + Hitzone__WayY * Hitzone__AxisY, Hitzone__WayY * Hitzone__AxisX - Hitzone__WayX * Hitzone__AxisY) then
        call Hitzone__Meet(t, Hitzone__WayX, Hitzone__WayY)
    endif
    call Hitzone__MeetFlank(1.)
    call Hitzone__MeetFlank(-1.)
    call Hitzone__MeetCircle(Hitzone__CenterX, Hitzone__CenterY, Hitzone__Reach)
endfunction

// The side from the corner (u, v) of the frame to the next, with that corner.
function Hitzone__MeetBoxSide takes real u, real v, real nextU, real nextV returns nothing
    local real x
    local real y
    call Hitzone__FromFrame(u, v)
    set x = Hitzone__SpotX
    set y = Hitzone__SpotY
    call Hitzone__FromFrame(nextU, nextV)
    call Hitzone__MeetFace(x, y, Hitzone__SpotX, Hitzone__SpotY, Hitzone__Reach)
    call Hitzone__MeetCircle(x, y, Hitzone__Reach)
endfunction

function Hitzone__MeetShape takes nothing returns nothing
    if Hitzone__Kind == Hitzone__CIRCLE then
        call Hitzone__MeetCircle(Hitzone__CenterX, Hitzone__CenterY, Hitzone__Outer + Hitzone__Reach)
    elseif Hitzone__Kind == Hitzone__RING then
        call Hitzone__MeetRing()
    elseif Hitzone__Kind == Hitzone__CAPSULE then
        call Hitzone__MeetSegment(Hitzone__CenterX, Hitzone__CenterY, Hitzone__AxisX, Hitzone__AxisY, Hitzone__Outer + Hitzone__Reach)
    elseif Hitzone__Kind == Hitzone__CONE then
        call Hitzone__MeetCone()
    elseif Hitzone__Kind == Hitzone__BOX then
        call Hitzone__MeetBoxSide(Hitzone__Outer, Hitzone__Inner, -Hitzone__Outer, Hitzone__Inner)
        call Hitzone__MeetBoxSide(-Hitzone__Outer, Hitzone__Inner, -Hitzone__Outer, -Hitzone__Inner)
        call Hitzone__MeetBoxSide(-Hitzone__Outer, -Hitzone__Inner, Hitzone__Outer, -Hitzone__Inner)
        call Hitzone__MeetBoxSide(Hitzone__Outer, -Hitzone__Inner, Hitzone__Outer, Hitzone__Inner)
    else
        call Hitzone__MeetEdges()
    endif
endfunction

// A contact at the start, with a way out. Where that has no length, it is against the move.
function Hitzone__MeetAtStart takes real awayX, real awayY returns nothing
    if Hitzone__Abs(awayX) + Hitzone__Abs(awayY) < Hitzone__HAIR then
        set awayX = -Hitzone__MoveX
        set awayY = -Hitzone__MoveY
    endif
    call Hitzone__Normalize(awayX, awayY)
    call Hitzone__Meet(0., Hitzone__WayX, Hitzone__WayY)
endfunction

// The first contact of a moving disc with a shape, at any speed. A radius of 0 makes a ray. Returns
// HITZONE_CONTACT_MISS, HITZONE_CONTACT_HIT, or HITZONE_CONTACT_INSIDE where it touches at the
// start. The results are the share of the move that was made, the disc's center there, and the
// normal from the shape to the disc. At the start, the normal leads out by the nearest border.
// Results: HitzoneT, HitzoneX, HitzoneY, HitzoneNormalX, HitzoneNormalY
// Cost: 9000
function HitzoneSweep takes real fromX, real fromY, real toX, real toY, real radius, integer shape returns integer
    local real gap
    call Hitzone__StartMove(fromX, fromY, toX, toY, radius)
    if Hitzone__IsNegative(radius, "radius") or not Hitzone__SelectShape(shape) then
        return Hitzone__Outcome(HITZONE_CONTACT_MISS)
    endif
    set gap = Hitzone__GapTo(fromX, fromY, radius)
    if gap > radius then
        call Hitzone__MeetShape()
        return Hitzone__Outcome(HITZONE_CONTACT_HIT)
    endif
    call Hitzone__NearestBorder(fromX, fromY)
    call Hitzone__MeetAtStart(Hitzone__Sign(-gap) * (Hitzone__SpotX - fromX), Hitzone__Sign(-gap) * (Hitzone__SpotY - fromY))
    return Hitzone__Outcome(HITZONE_CONTACT_INSIDE)
endfunction

// ---- Walls ----

function Hitzone__AddWall takes integer walls, real ax, real ay, real bx, real by returns nothing
    local integer total = LoadInteger(Hitzone__Store, walls, Hitzone__COUNT_KEY) + 1
    call SaveInteger(Hitzone__Store, walls, Hitzone__COUNT_KEY, total)
    call Hitzone__SavePair(walls, 4 * total - 2, ax, ay)
    call Hitzone__SavePair(walls, 4 * total, bx, by)
endfunction

function Hitzone__CopyEdgesStep takes nothing returns nothing
    loop
        exitwhen not Hitzone__NextEdge()
        call Hitzone__AddWall(Hitzone__Growing, Hitzone__EdgeAx, Hitzone__EdgeAy, Hitzone__EdgeBx, Hitzone__EdgeBy)
    endloop
endfunction

// Adds the selected edges in the window to some walls.
function Hitzone__CopyEdges takes integer walls returns nothing
    set Hitzone__Growing = walls
    call Hitzone__InSteps(function Hitzone__CopyEdgesStep, Hitzone__Count)
endfunction

// A new, empty set of walls: segments that block from both sides.
// Cost: 40
function HitzoneWallsCreate takes nothing returns integer
    return Hitzone__Create(Hitzone__WALLS)
endfunction

// Frees it. 0 is ignored.
// Cost: 200
function HitzoneWallsDestroy takes integer walls returns nothing
    if walls != 0 and Hitzone__SelectWalls(walls) then
        call Hitzone__DestroySelected()
    endif
endfunction

// Adds the segment AB. Walls are numbered from 1, in the order that they were added.
// Cost: 350
function HitzoneWallsAddSegment takes integer walls, real ax, real ay, real bx, real by returns nothing
    if Hitzone__SelectWalls(walls) and not Hitzone__IsTooMany(Hitzone__Count + 1, "walls") then
        call Hitzone__AddWall(walls, ax, ay, bx, by)
        set Hitzone__Count = Hitzone__Count + 1
    endif
endfunction

// Adds copies of a polygon's edges, as a room or an obstacle: first the one that ends at vertex 1.
// Cost: 950
function HitzoneWallsAddPolygon takes integer walls, integer polygon returns nothing
    if Hitzone__SelectWalls(walls) and Hitzone__SelectPolygon(polygon) and Hitzone__SelectShape(polygon) then
        if not Hitzone__IsTooMany(LoadInteger(Hitzone__Store, walls, Hitzone__COUNT_KEY) + Hitzone__Count, "walls") then
            call Hitzone__SetWindow(0., 0., 0., 0., Hitzone__FAR)
            call Hitzone__CopyEdges(walls)
        endif
    endif
endfunction

function Hitzone__BlockedStep takes nothing returns nothing
    loop
        exitwhen Hitzone__IsBlocked or not Hitzone__NextEdge()
        set Hitzone__IsBlocked = Hitzone__SegmentsMeet(Hitzone__FromX, Hitzone__FromY, Hitzone__ToX, Hitzone__ToY, Hitzone__EdgeAx, Hitzone__EdgeAy, Hitzone__EdgeBx, Hitzone__EdgeBy)
        if Hitzone__IsBlocked and Hitzone__MayLeave then
            set Hitzone__IsBlocked = HitzoneSide(Hitzone__EdgeAx, Hitzone__EdgeAy, Hitzone__EdgeBx, Hitzone__EdgeBy, Hitzone__FromX, Hitzone__FromY) != HITZONE_SIDE_ON
        endif
    endloop
endfunction

function Hitzone__IsOpen takes real ax, real ay, real bx, real by, boolean leaving returns boolean
    set Hitzone__FromX = ax
    set Hitzone__FromY = ay
    set Hitzone__ToX = bx
    set Hitzone__ToY = by
    set Hitzone__IsBlocked = false
    set Hitzone__MayLeave = leaving
    call Hitzone__SetWindow(ax, ay, bx, by, 0.)
    call Hitzone__InSteps(function Hitzone__BlockedStep, Hitzone__Count)
    return not Hitzone__IsBlocked
endfunction

// Line of sight: whether the segment between two points shares no point with a wall.
// Cost: 800
function HitzoneWallsSight takes integer walls, real fromX, real fromY, real toX, real toY returns boolean
    return Hitzone__SelectWalls(walls) and Hitzone__IsOpen(fromX, fromY, toX, toY, false)
endfunction

// The way from the nearest edge to the asked point. A point on it goes to the side of a heading.
// Results: Hitzone__WayX, Hitzone__WayY
function Hitzone__AwayFromEdge takes real headingX, real headingY returns nothing
    local real t
    local real side
    call Hitzone__GoToEdge(Hitzone__NearEdge)
    set t = Hitzone__Along(Hitzone__AskedX - Hitzone__EdgeAx, Hitzone__AskedY - Hitzone__EdgeAy, Hitzone__EdgeBx - Hitzone__EdgeAx, Hitzone__EdgeBy - Hitzone__EdgeAy)
    if (t <= 0. or t >= 1.) and Hitzone__NearSquare > Hitzone__TINY then
        call Hitzone__Foot(Hitzone__EdgeAx, Hitzone__EdgeAy, Hitzone__EdgeBx, Hitzone__EdgeBy, Hitzone__AskedX, Hitzone__AskedY)
        call Hitzone__Normalize(Hitzone__AskedX - Hitzone__SpotX, Hitzone__AskedY - Hitzone__SpotY)
        return
    endif
    set side = I2R(HitzoneSide(Hitzone__EdgeAx, Hitzone__EdgeAy, Hitzone__EdgeBx, Hitzone__EdgeBy, Hitzone__AskedX, Hitzone__AskedY))
    if Hitzone__Abs(side) < 1. then
        set side = Hitzone__Sign(Hitzone__Cross(Hitzone__EdgeBx - Hitzone__EdgeAx, Hitzone__EdgeBy - Hitzone__EdgeAy, headingX, headingY))
    endif
    call Hitzone__Normalize(side * (Hitzone__EdgeAy - Hitzone__EdgeBy), side * (Hitzone__EdgeBx - Hitzone__EdgeAx))
endfunction

function Hitzone__FirstTouchedStep takes nothing returns nothing
    loop
        exitwhen Hitzone__NearEdge > 0 or not Hitzone__NextEdge()
        set Hitzone__NearSquare = Hitzone__SquareToSegment(Hitzone__EdgeAx, Hitzone__EdgeAy, Hitzone__EdgeBx, Hitzone__EdgeBy, Hitzone__AskedX, Hitzone__AskedY)
        if Hitzone__NearSquare <= Hitzone__Reach * Hitzone__Reach then
            set Hitzone__NearEdge = Hitzone__Cursor
        endif
    endloop
endfunction

// As HitzoneSweep, against walls. The last result is the number of the wall that was met, or 0.
// Results: HitzoneT, HitzoneX, HitzoneY, HitzoneNormalX, HitzoneNormalY, HitzoneIndex
// Cost: 2000
function HitzoneWallsSweep takes integer walls, real fromX, real fromY, real toX, real toY, real radius returns integer
    call Hitzone__StartMove(fromX, fromY, toX, toY, radius)
    set HitzoneIndex = 0
    if Hitzone__IsNegative(radius, "radius") or not Hitzone__SelectWalls(walls) then
        return Hitzone__Outcome(HITZONE_CONTACT_MISS)
    endif
    set Hitzone__AskedX = fromX
    set Hitzone__AskedY = fromY
    set Hitzone__NearEdge = 0
    call Hitzone__SetWindow(fromX, fromY, fromX, fromY, radius)
    call Hitzone__InSteps(function Hitzone__FirstTouchedStep, Hitzone__Count)
    if Hitzone__NearEdge > 0 then
        call Hitzone__AwayFromEdge(-Hitzone__MoveX, -Hitzone__MoveY)
        call Hitzone__Meet(0., Hitzone__WayX, Hitzone__WayY)
        set HitzoneIndex = Hitzone__NearEdge
        return Hitzone__Outcome(HITZONE_CONTACT_INSIDE)
    endif
    call Hitzone__MeetEdges()
    if Hitzone__FirstT <= 1. then
        set HitzoneIndex = Hitzone__FirstEdge
    endif
    return Hitzone__Outcome(HITZONE_CONTACT_HIT)
endfunction

// ---- Slide and bounce ----

function Hitzone__SelectNearbyWalls takes real range returns nothing
    if Hitzone__NearbyWalls == 0 then
        set Hitzone__NearbyWalls = Hitzone__Create(Hitzone__WALLS)
    endif
    call SaveInteger(Hitzone__Store, Hitzone__NearbyWalls, Hitzone__COUNT_KEY, 0)
    call Hitzone__SetWindow(Hitzone__DiscX, Hitzone__DiscY, Hitzone__DiscX, Hitzone__DiscY, range)
    call Hitzone__CopyEdges(Hitzone__NearbyWalls)
    call Hitzone__Select(Hitzone__NearbyWalls)
endfunction

// Pushes the disc out of the walls that it overlaps, or to the freest of the places tried.
function Hitzone__GetClear takes nothing returns nothing
    local real wanted = Hitzone__Clearance
    local real x = Hitzone__DiscX
    local real y = Hitzone__DiscY
    local real distance
    local integer pushes = 0
    set Hitzone__Clearance = -1.
    loop
        call Hitzone__FindNearestEdge(x, y, wanted)
        set distance = Hitzone__Root(Hitzone__NearSquare)
        if distance > wanted - Hitzone__GAP * 3. / 4. then
            set distance = wanted
        endif
        if distance > Hitzone__Clearance then
            set Hitzone__Clearance = distance
            set Hitzone__DiscX = x
            set Hitzone__DiscY = y
        endif
        exitwhen distance >= wanted or pushes == Hitzone__MOST_PUSHES
        call Hitzone__AwayFromEdge(Hitzone__DiscVx, Hitzone__DiscVy)
        set x = x + (wanted - distance) * Hitzone__WayX
        set y = y + (wanted - distance) * Hitzone__WayY
        exitwhen not Hitzone__IsOpen(Hitzone__AskedX, Hitzone__AskedY, x, y, true)
        set pushes = pushes + 1
    endloop
    // Each move may use up half a gap, which must not add up in a sharp corner.
    if Hitzone__Clearance > wanted - 3. * Hitzone__GAP then
        set Hitzone__Clearance = Hitzone__Max(Hitzone__Clearance, wanted - Hitzone__GAP)
    endif
endfunction

// Along the wall, unless that leads into the other wall of a corner, or back against the wish.
function Hitzone__SlideAlong takes real normalX, real normalY returns nothing
    local real along = (Hitzone__ArrivalY * normalX - Hitzone__ArrivalX * normalY) / (normalX * normalX + normalY * normalY)
    local real noise = (Hitzone__Abs(Hitzone__ArrivalX) + Hitzone__Abs(Hitzone__ArrivalY)) / 65536.
    set Hitzone__DiscVx = Hitzone__ArrivalX
    set Hitzone__DiscVy = Hitzone__ArrivalY
    if Hitzone__ArrivalX * normalX + Hitzone__ArrivalY * normalY < 0. then
        set Hitzone__DiscVx = -along * normalY
        set Hitzone__DiscVy = along * normalX
    endif
    if Hitzone__Abs(Hitzone__DiscVx) + Hitzone__Abs(Hitzone__DiscVy) <= noise or Hitzone__DiscVx * Hitzone__LeanX + Hitzone__DiscVy * Hitzone__LeanY < -noise or Hitzone__DiscVx * Hitzone__WishX + Hitzone__DiscVy * Hitzone__WishY <= 0. then
        set Hitzone__DiscVx = 0.
        set Hitzone__DiscVy = 0.
        set Hitzone__TimeLeft = 0.
    endif
endfunction

function Hitzone__TurnAtWall takes real normalX, real normalY returns nothing
    local real into = Hitzone__DiscVx * normalX + Hitzone__DiscVy * normalY
    // A disc that goes along the wall already has only lost its gap.
    if into * 65536. > -(Hitzone__Abs(Hitzone__DiscVx) + Hitzone__Abs(Hitzone__DiscVy)) then
        return
    endif
    set Hitzone__Contacts = Hitzone__Contacts + 1
    if Hitzone__Bounces then
        // The normal is a little short in the game, which would slow the disc at each bounce.
        set into = 2. * into / (normalX * normalX + normalY * normalY)
        set Hitzone__DiscVx = Hitzone__DiscVx - into * normalX
        set Hitzone__DiscVy = Hitzone__DiscVy - into * normalY
    else
        call Hitzone__SlideAlong(normalX, normalY)
    endif
    set Hitzone__LeanX = normalX
    set Hitzone__LeanY = normalY
endfunction

function Hitzone__RunLeg takes nothing returns nothing
    local real span = Hitzone__Min(Hitzone__TimeLeft, Hitzone__LONGEST_LEG / Hitzone__Max(Hitzone__Abs(Hitzone__DiscVx) + Hitzone__Abs(Hitzone__DiscVy), Hitzone__TINY))
    local real x = Hitzone__DiscX + (Hitzone__DiscVx * span + Hitzone__NudgeX)
    local real y = Hitzone__DiscY + (Hitzone__DiscVy * span + Hitzone__NudgeY)
    call Hitzone__StartMove(Hitzone__DiscX, Hitzone__DiscY, x, y, Hitzone__Clearance)
    set Hitzone__Slack = Hitzone__Min(Hitzone__GAP, Hitzone__Clearance) / 2.
    call Hitzone__MeetEdges()
    if Hitzone__FirstT < 1. then
        set x = Hitzone__DiscX + Hitzone__FirstT * Hitzone__MoveX
        set y = Hitzone__DiscY + Hitzone__FirstT * Hitzone__MoveY
        set span = span * Hitzone__FirstT
    endif
    // Every leg passes this test of signs, which is why no disc gets through a wall.
    if not Hitzone__IsOpen(Hitzone__DiscX, Hitzone__DiscY, x, y, true) then
        set Hitzone__TimeLeft = 0.
        return
    endif
    if Hitzone__Abs(x - Hitzone__DiscX) + Hitzone__Abs(y - Hitzone__DiscY) > Hitzone__GAP then
        set Hitzone__ArrivalX = Hitzone__DiscVx
        set Hitzone__ArrivalY = Hitzone__DiscVy
        set Hitzone__LeanX = 0.
        set Hitzone__LeanY = 0.
        set Hitzone__NudgeX = 0.
        set Hitzone__NudgeY = 0.
    endif
    set Hitzone__DiscX = x
    set Hitzone__DiscY = y
    set Hitzone__TimeLeft = Hitzone__TimeLeft - span
    if Hitzone__FirstT <= 0. then
        set Hitzone__NudgeX = Hitzone__NudgeX + Hitzone__FirstNormalX * Hitzone__GAP / 4.
        set Hitzone__NudgeY = Hitzone__NudgeY + Hitzone__FirstNormalY * Hitzone__GAP / 4.
    endif
    if Hitzone__FirstT < 1. then
        call Hitzone__TurnAtWall(Hitzone__FirstNormalX, Hitzone__FirstNormalY)
    endif
endfunction

function Hitzone__RunLegs takes nothing returns nothing
    local integer legs = 0
    set Hitzone__WishX = Hitzone__DiscVx
    set Hitzone__WishY = Hitzone__DiscVy
    set Hitzone__ArrivalX = Hitzone__DiscVx
    set Hitzone__ArrivalY = Hitzone__DiscVy
    set Hitzone__LeanX = 0.
    set Hitzone__LeanY = 0.
    set Hitzone__NudgeX = 0.
    set Hitzone__NudgeY = 0.
    loop
        exitwhen Hitzone__TimeLeft <= 0. or legs == Hitzone__MOST_LEGS
        call Hitzone__InThread(function Hitzone__RunLeg)
        set legs = legs + 1
    endloop
endfunction

// Results: HitzoneX, HitzoneY, HitzoneVelocityX, HitzoneVelocityY
function Hitzone__MoveDisc takes integer walls, real x, real y, real vx, real vy, real radius, real time returns integer
    set Hitzone__DiscX = x
    set Hitzone__DiscY = y
    set Hitzone__DiscVx = vx
    set Hitzone__DiscVy = vy
    set Hitzone__Clearance = radius + Hitzone__GAP
    set Hitzone__TimeLeft = time
    set Hitzone__Contacts = 0
    if (not Hitzone__IsNegative(radius, "radius")) and (not Hitzone__IsNegative(time, "time")) and Hitzone__SelectWalls(walls) then
        call Hitzone__SelectNearbyWalls((Hitzone__Abs(vx) + Hitzone__Abs(vy)) * time + (Hitzone__MOST_PUSHES + 1) * (radius + 1.))
        call Hitzone__InThread(function Hitzone__GetClear)
        call Hitzone__InThread(function Hitzone__RunLegs)
    endif
    set HitzoneX = Hitzone__DiscX
    set HitzoneY = Hitzone__DiscY
    set HitzoneVelocityX = Hitzone__DiscVx
    set HitzoneVelocityY = Hitzone__DiscVy
    return Hitzone__Contacts
endfunction

// Moves a disc by velocity * time, sliding along the walls that it meets. It never passes through
// one, stops 1/64 short of it, and gets free where it starts in contact. Returns how many times a
// wall turned it; after 100, the rest of the time is dropped. The velocity is for the next move.
// Results: HitzoneX, HitzoneY, HitzoneVelocityX, HitzoneVelocityY
// Cost: 1100
function HitzoneWallsSlide takes integer walls, real x, real y, real velocityX, real velocityY, real radius, real time returns integer
    set Hitzone__Bounces = false
    return Hitzone__MoveDisc(walls, x, y, velocityX, velocityY, radius, time)
endfunction

// As HitzoneWallsSlide, but bouncing off the walls at an unchanged speed.
// Results: HitzoneX, HitzoneY, HitzoneVelocityX, HitzoneVelocityY
// Cost: 1100
function HitzoneWallsBounce takes integer walls, real x, real y, real velocityX, real velocityY, real radius, real time returns integer
    set Hitzone__Bounces = true
    return Hitzone__MoveDisc(walls, x, y, velocityX, velocityY, radius, time)
endfunction

// ---- Random points ----

function Hitzone__Chance takes nothing returns real
    return GetRandomReal(0., 1.)
endfunction

function Hitzone__SignedChance takes nothing returns real
    return 2. * Hitzone__Chance() - 1.
endfunction

// About the origin, facing +X.
// Results: Hitzone__SpotX, Hitzone__SpotY
function Hitzone__DrawFromSector takes real inner, real outer, real halfAngle returns nothing
    local real distance = Hitzone__Root(inner * inner + (outer - inner) * (outer + inner) * Hitzone__Chance())
    call Hitzone__Direction(halfAngle * Hitzone__SignedChance())
    set Hitzone__SpotX = distance * Hitzone__WayX
    set Hitzone__SpotY = distance * Hitzone__WayY
endfunction

// The two round ends together are one disc.
// Results: Hitzone__SpotX, Hitzone__SpotY
function Hitzone__DrawFromCapsule takes nothing returns nothing
    local real length = Hitzone__Length(Hitzone__AxisX - Hitzone__CenterX, Hitzone__AxisY - Hitzone__CenterY)
    if Hitzone__Chance() * (2. * length + HITZONE_PI * Hitzone__Outer) <= 2. * length then
        set Hitzone__SpotX = length * Hitzone__Chance()
        set Hitzone__SpotY = Hitzone__Outer * Hitzone__SignedChance()
    else
        call Hitzone__DrawFromSector(0., Hitzone__Outer, HITZONE_PI)
        if Hitzone__SpotX > 0. then
            set Hitzone__SpotX = Hitzone__SpotX + length
        endif
    endif
    set length = Hitzone__SpotX
    call Hitzone__Normalize(Hitzone__AxisX - Hitzone__CenterX, Hitzone__AxisY - Hitzone__CenterY)
    set Hitzone__SpotX = Hitzone__CenterX + (length * Hitzone__WayX - Hitzone__SpotY * Hitzone__WayY)
    set Hitzone__SpotY = Hitzone__CenterY + (length * Hitzone__WayY + Hitzone__SpotY * Hitzone__WayX)
endfunction

function Hitzone__WeighStep takes nothing returns nothing
    local real share
    loop
        exitwhen Hitzone__Weight > Hitzone__WeightGoal or not Hitzone__NextEdge()
        if Hitzone__WeighsLengths then
            set share = Hitzone__Length(Hitzone__EdgeBx - Hitzone__EdgeAx, Hitzone__EdgeBy - Hitzone__EdgeAy)
        else
            set share = Hitzone__Abs(Hitzone__Cross(Hitzone__EdgeAx - Hitzone__HubX, Hitzone__EdgeAy - Hitzone__HubY, Hitzone__EdgeBx - Hitzone__HubX, Hitzone__EdgeBy - Hitzone__HubY))
        endif
        if share > 0. then
            set Hitzone__Weight = Hitzone__Weight + share
            set Hitzone__PickedEdge = Hitzone__Cursor
        endif
    endloop
endfunction

// Goes to the edge at which the weights add up to the goal, and returns their sum so far.
function Hitzone__WeighEdges takes real goal returns real
    set Hitzone__Weight = 0.
    set Hitzone__WeightGoal = goal
    set Hitzone__PickedEdge = 1
    call Hitzone__SetWindow(0., 0., 0., 0., Hitzone__FAR)
    call Hitzone__InSteps(function Hitzone__WeighStep, Hitzone__Count)
    call Hitzone__GoToEdge(Hitzone__PickedEdge)
    return Hitzone__Weight
endfunction

function Hitzone__CoverStep takes nothing returns nothing
    local integer side
    loop
        exitwhen not Hitzone__NextEdge()
        set side = HitzoneSide(Hitzone__HubX, Hitzone__HubY, Hitzone__EdgeAx, Hitzone__EdgeAy, Hitzone__DrawnX, Hitzone__DrawnY)
        if side != HITZONE_SIDE_ON and HitzoneSide(Hitzone__HubX, Hitzone__HubY, Hitzone__EdgeBx, Hitzone__EdgeBy, Hitzone__DrawnX, Hitzone__DrawnY) == -side then
            if HitzoneSide(Hitzone__EdgeAx, Hitzone__EdgeAy, Hitzone__EdgeBx, Hitzone__EdgeBy, Hitzone__DrawnX, Hitzone__DrawnY) == side then
                set Hitzone__Cover = Hitzone__Cover + 1
            endif
        endif
    endloop
endfunction

// Along the edge that the walk is at.
function Hitzone__DrawFromEdge takes nothing returns nothing
    local real t = Hitzone__Chance()
    set Hitzone__DrawnX = Hitzone__EdgeAx + t * (Hitzone__EdgeBx - Hitzone__EdgeAx)
    set Hitzone__DrawnY = Hitzone__EdgeAy + t * (Hitzone__EdgeBy - Hitzone__EdgeAy)
endfunction

function Hitzone__TryFan takes nothing returns nothing
    local real outward = Hitzone__Root(Hitzone__Chance())
    call Hitzone__WeighEdges(Hitzone__TotalWeight * Hitzone__Chance())
    call Hitzone__DrawFromEdge()
    set Hitzone__DrawnX = Hitzone__HubX + outward * (Hitzone__DrawnX - Hitzone__HubX)
    set Hitzone__DrawnY = Hitzone__HubY + outward * (Hitzone__DrawnY - Hitzone__HubY)
    if Hitzone__Locate(Hitzone__DrawnX, Hitzone__DrawnY) == HITZONE_LOCATION_INSIDE then
        set Hitzone__Cover = 0
        call Hitzone__SetWindow(0., 0., 0., 0., Hitzone__FAR)
        call Hitzone__InSteps(function Hitzone__CoverStep, Hitzone__Count)
        set Hitzone__IsKept = Hitzone__Cover * Hitzone__Chance() <= 1.
    endif
endfunction

function Hitzone__DrawFromPolygon takes nothing returns nothing
    local integer tries = 64 + 8000 / Hitzone__Count
    set Hitzone__HubX = LoadReal(Hitzone__Store, Hitzone__Selected, 0)
    set Hitzone__HubY = LoadReal(Hitzone__Store, Hitzone__Selected, 1)
    set Hitzone__WeighsLengths = false
    set Hitzone__TotalWeight = Hitzone__WeighEdges(Hitzone__FAR * Hitzone__FAR * Hitzone__FAR)
    set Hitzone__IsKept = false
    loop
        exitwhen Hitzone__IsKept or tries == 0 or Hitzone__TotalWeight <= 0.
        call Hitzone__InThread(function Hitzone__TryFan)
        set tries = tries - 1
    endloop
    if not Hitzone__IsKept then
        set Hitzone__WeighsLengths = true
        call Hitzone__WeighEdges(Hitzone__WeighEdges(Hitzone__FAR * Hitzone__FAR) * Hitzone__Chance())
        call Hitzone__DrawFromEdge()
    endif
endfunction

// A point uniform over the shape's area, or along the shape where it has none. It draws from
// GetRandomReal. A polygon gets 64 + 8000 / vertices tries, and then a point of its border.
// Results: HitzoneX, HitzoneY
// Cost: 1000
function HitzoneRandomPoint takes integer shape returns nothing
    if not Hitzone__SelectShape(shape) then
        set Hitzone__SpotX = 0.
        set Hitzone__SpotY = 0.
    elseif Hitzone__Kind == Hitzone__POLYGON then
        call Hitzone__InThread(function Hitzone__DrawFromPolygon)
        set Hitzone__SpotX = Hitzone__DrawnX
        set Hitzone__SpotY = Hitzone__DrawnY
    elseif Hitzone__Kind == Hitzone__CAPSULE then
        call Hitzone__DrawFromCapsule()
    elseif Hitzone__Kind == Hitzone__BOX then
        call Hitzone__FromFrame(Hitzone__Outer * Hitzone__SignedChance(), Hitzone__Inner * Hitzone__SignedChance())
    elseif Hitzone__Kind == Hitzone__CONE then
        call Hitzone__DrawFromSector(0., Hitzone__Outer, Hitzone__Inner)
        call Hitzone__FromFrame(Hitzone__SpotX, Hitzone__SpotY)
    else
        call Hitzone__DrawFromSector(Hitzone__Inner, Hitzone__Outer, HITZONE_PI)
        set Hitzone__SpotX = Hitzone__CenterX + Hitzone__SpotX
        set Hitzone__SpotY = Hitzone__CenterY + Hitzone__SpotY
    endif
    set HitzoneX = Hitzone__SpotX
    set HitzoneY = Hitzone__SpotY
endfunction

// ---- The units that a shape hits ----

// Whether a unit's collision size is at least this. IsUnitInRangeXY adds that size on every patch.
// The fraction goes into the distance, since a coordinate far from the origin would round it.
function Hitzone__Reaches takes unit body, real distance returns boolean
    local real x = GetUnitX(body)
    local real beyond = x + (R2I(distance) + 1)
    return IsUnitInRangeXY(body, beyond, GetUnitY(body), (beyond - x) - distance)
endfunction

function Hitzone__IsUnitHit takes unit body returns boolean
    local real gap = Hitzone__GapTo(GetUnitX(body), GetUnitY(body), HitzoneMaxCollision)
    return gap <= 0. or (gap <= HitzoneMaxCollision and Hitzone__Reaches(body, gap))
endfunction

function Hitzone__IsFilterUnitHit takes nothing returns boolean
    return Hitzone__SelectShape(Hitzone__QueryShape[Hitzone__Depth]) and Hitzone__IsUnitHit(GetFilterUnit())
endfunction

// The game enumerates by centers, so the range has room for the largest body.
function Hitzone__EnumerateAround takes group found, boolexpr test returns nothing
    local real pad = HitzoneMaxCollision + 1.
    if Hitzone__Kind <= Hitzone__RING then
        call GroupEnumUnitsInRange(found, Hitzone__CenterX, Hitzone__CenterY, Hitzone__Outer + pad, test)
    else
        call Hitzone__FindBounds()
        call GroupEnumUnitsInRange(found, (Hitzone__LowX + Hitzone__HighX) / 2., (Hitzone__LowY + Hitzone__HighY) / 2., Hitzone__Length(Hitzone__HighX - Hitzone__LowX, Hitzone__HighY - Hitzone__LowY) / 2. + pad, test)
    endif
endfunction

// The units that the shape hits and the filter passes. The group is good until the next query.
function Hitzone__Enumerate takes integer shape, boolexpr filter returns group
    local integer level = Hitzone__Depth + 1
    local boolexpr both
    if Hitzone__HitTest == null then
        set Hitzone__HitTest = Condition(function Hitzone__IsFilterUnitHit)
    endif
    if Hitzone__QueryGroup[level] == null then
        set Hitzone__QueryGroup[level] = CreateGroup()
    endif
    set Hitzone__QueryShape[level] = shape
    if not Hitzone__SelectShape(shape) then
        call GroupClear(Hitzone__QueryGroup[level])
    elseif filter == null then
        set Hitzone__Depth = level
        call Hitzone__EnumerateAround(Hitzone__QueryGroup[level], Hitzone__HitTest)
    else
        set both = And(Hitzone__HitTest, filter)
        set Hitzone__Depth = level
        call Hitzone__EnumerateAround(Hitzone__QueryGroup[level], both)
        call DestroyBoolExpr(both)
        set both = null
    endif
    set Hitzone__Depth = level - 1
    return Hitzone__QueryGroup[level]
endfunction

function Hitzone__Drain takes group found, code visit returns nothing
    call ForGroup(found, visit)
    call GroupClear(found)
endfunction

function Hitzone__StartFilling takes group hits returns nothing
    set Hitzone__Filled = hits
    set Hitzone__FilledCount = 0
    if hits != null then
        call GroupClear(hits)
    endif
endfunction

function Hitzone__Fill takes unit hit returns nothing
    set Hitzone__FilledCount = Hitzone__FilledCount + 1
    if Hitzone__Filled != null then
        call GroupAddUnit(Hitzone__Filled, hit)
    endif
endfunction

function Hitzone__FillWithEnumUnit takes nothing returns nothing
    call Hitzone__Fill(GetEnumUnit())
endfunction

// Empties a group, then fills it with the units whose body touches the shape, and returns their
// number. The filter sees only those units, and may start another query. The filter and the group
// may each be null.
// Cost: 1100
function HitzoneCrowdQuery takes integer shape, boolexpr filter, group hits returns integer
    local group found = Hitzone__Enumerate(shape, filter)
    call Hitzone__StartFilling(hits)
    call Hitzone__Drain(found, function Hitzone__FillWithEnumUnit)
    set found = null
    set Hitzone__Filled = null
    return Hitzone__FilledCount
endfunction

function Hitzone__AddCandidate takes nothing returns nothing
    set Hitzone__Offered = Hitzone__Offered + 1
    if Hitzone__Offered <= HITZONE_MAX_COUNT then
        call Hitzone__AddToSort(Hitzone__SquaredDistance(Hitzone__AskedX, Hitzone__AskedY, GetUnitX(GetEnumUnit()), GetUnitY(GetEnumUnit())), I2R(Hitzone__Offered))
        set Hitzone__Candidate[Hitzone__SortCount] = GetEnumUnit()
    endif
endfunction

function Hitzone__ListStep takes nothing returns nothing
    loop
        exitwhen not Hitzone__NextItem()
        if Hitzone__Cursor <= Hitzone__Wanted and Hitzone__Cursor <= Hitzone__SortCount then
            set HitzoneHits[Hitzone__Cursor] = Hitzone__Candidate[Hitzone__Sorted[Hitzone__Cursor]]
            call Hitzone__Fill(HitzoneHits[Hitzone__Cursor])
        else
            set HitzoneHits[Hitzone__Cursor] = null
        endif
        if Hitzone__Cursor <= Hitzone__SortCount then
            set Hitzone__Candidate[Hitzone__Sorted[Hitzone__Cursor]] = null
        endif
    endloop
endfunction

// As HitzoneCrowdQuery, but only the units whose centers are nearest to a point, up to a limit.
// A group has no order, so the result lists them: nearest first, from the index 1.
// Results: HitzoneHits
// Cost: 2200
function HitzoneCrowdQueryNearest takes integer shape, boolexpr filter, real fromX, real fromY, group hits, integer limit returns integer
    local group found = Hitzone__Enumerate(shape, filter)
    set Hitzone__AskedX = fromX
    set Hitzone__AskedY = fromY
    set Hitzone__Offered = 0
    set Hitzone__Wanted = limit
    set Hitzone__SortCount = 0
    call Hitzone__Drain(found, function Hitzone__AddCandidate)
    set found = null
    if Hitzone__IsTooMany(Hitzone__Offered, "units to sort") or Hitzone__IsNegative(I2R(limit), "limit") then
        set Hitzone__Wanted = 0
    endif
    call Hitzone__Sort()
    call Hitzone__StartFilling(hits)
    // The last list is wiped too, so that it keeps no removed unit's handle alive.
    call Hitzone__InSteps(function Hitzone__ListStep, R2I(Hitzone__Max(I2R(Hitzone__SortCount), I2R(Hitzone__Listed))))
    set Hitzone__Listed = Hitzone__FilledCount
    set Hitzone__Filled = null
    return Hitzone__FilledCount
endfunction

// A unit's collision size, to 1/64. Unlike BlzGetUnitCollisionSize, it needs no patch 1.29.
// Cost: 1600
function HitzoneUnitRadius takes unit body returns real
    local real radius = 0.
    local real step = 1024.
    loop
        exitwhen step < Hitzone__GAP
        if Hitzone__Reaches(body, radius + step - Hitzone__GAP / 2.) then
            set radius = radius + step
        endif
        set step = step / 2.
    endloop
    return radius
endfunction

function Hitzone__MeetUnit takes unit body returns nothing
    local real x = GetUnitX(body)
    local real y = GetUnitY(body)
    local real radius = HitzoneUnitRadius(body) + Hitzone__Reach
    local real before = Hitzone__FirstT
    if Hitzone__SquaredDistance(x, y, Hitzone__FromX, Hitzone__FromY) <= radius * radius then
        call Hitzone__MeetAtStart(Hitzone__FromX - x, Hitzone__FromY - y)
    else
        call Hitzone__MeetCircle(x, y, radius)
    endif
    if Hitzone__FirstT < before then
        set Hitzone__FirstUnit = body
    endif
endfunction

function Hitzone__MeetEnumUnit takes nothing returns nothing
    call Hitzone__MeetUnit(GetEnumUnit())
endfunction

// The first unit that a moving disc or a ray meets, or null. The results are HitzoneSweep's. The
// filter sees every unit on the way.
// Results: HitzoneT, HitzoneX, HitzoneY, HitzoneNormalX, HitzoneNormalY
// Cost: 1300
function HitzoneCrowdSweep takes real fromX, real fromY, real toX, real toY, real radius, boolexpr filter returns unit
    local integer path = HitzoneCapsule(fromX, fromY, toX, toY, radius)
    local group found = Hitzone__Enumerate(path, filter)
    call HitzoneShapeDestroy(path)
    call Hitzone__StartMove(fromX, fromY, toX, toY, radius)
    set Hitzone__FirstUnit = null
    call Hitzone__Drain(found, function Hitzone__MeetEnumUnit)
    set found = null
    call Hitzone__Outcome(HITZONE_CONTACT_HIT)
    return Hitzone__FirstUnit
endfunction

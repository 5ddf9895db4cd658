// Hitzone for Warcraft III, in vJASS: who does this hit, where, and when? Patch 1.24b or later.
//
// Paste this file into an empty trigger that was converted to custom text. JassHelper puts its
// globals and functions in their places. Your own library says: requires Hitzone.
//
// Angles are radians. A function answers in the globals that it lists as its results. Its cost is
// the most operations that it takes from the caller's 300000, with up to 1000 vertices, walls or
// units.
//
// From hitzone, under the MIT license. Generated from warcraft/src: make changes there.

library Hitzone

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
    private constant integer ITEMS_PER_THREAD = 100
    private force OnePlayer = null
    // A step works on the items after Cursor, up to Last.
    private integer Cursor = 0
    private integer Last = 0

    // ---- Numbers, vectors and distance ----
    // The game reads a literal with decimals inexactly, so all are built from whole numbers.
    private constant real HALF = 1. / 2.
    // Nothing smaller is divided by.
    private constant real TINY = 1. / 1048576. / 1048576. / 1048576.
    // Beyond every coordinate.
    private constant real FAR = 65536. * 65536.
    // A direction of length 1.
    private real WayX = 0.
    private real WayY = 0.

    // ---- Angles ----
    private constant real RADIANS_PER_DEGREE = 9370165. / 536870912.
    private constant real DEGREES_PER_RADIAN = 15019745. / 262144.
    private constant real RADIANS_PER_TICK = HITZONE_PI / 65536. / 32768.
    // A radian is 683565275 ticks and this much.
    private constant real TICKS_REST = 9670918. / 16777216.
    // One 16777216th of a radian is 40 ticks and this much.
    private constant real FINE_TICKS_REST = 12476636. / 16777216.

    // ---- Lines and segments ----
    constant integer HITZONE_SLOPE_NONE = 0
    constant integer HITZONE_SLOPE_VERTICAL = 1
    constant integer HITZONE_SLOPE_VALUE = 2
    constant integer HITZONE_SIDE_RIGHT = -1
    constant integer HITZONE_SIDE_ON = 0
    constant integer HITZONE_SIDE_LEFT = 1
    private constant real JUST_UNDER_ONE = 1. - 1. / 524288.
    // A point that a helper found.
    private real SpotX = 0.
    private real SpotY = 0.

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
    private real ShiftX = 0.
    private real ShiftY = 0.
    private real Away = 0.
    private real Turn = 0.
    private real Run = 0.

    // ---- Where shapes and walls are kept ----
    private constant integer CIRCLE = 1
    private constant integer RING = 2
    private constant integer CAPSULE = 3
    private constant integer CONE = 4
    private constant integer BOX = 5
    private constant integer POLYGON = 6
    private constant integer WALLS = 7
    // The parent key is the number of a shape. Vertex i is at the child keys 2i and 2i + 1, and
    // all else is below 0. A polygon has its last vertex at i = 0 too.
    private hashtable Store = null
    private constant integer KIND_KEY = -9
    private constant integer COUNT_KEY = -10
    // Numbers are never used again, so a destroyed shape is always noticed.
    private integer LastNumber = 0
    // The selected shape, which the helpers work on.
    private integer Selected = 0
    private integer Kind = 0
    private real CenterX = 0.
    private real CenterY = 0.
    // The radius, or a box's half length.
    private real Outer = 0.
    // A ring's inner radius, a cone's half angle, or a box's half width.
    private real Inner = 0.
    // A capsule's second end, or the direction that a cone or a box faces.
    private real AxisX = 0.
    private real AxisY = 0.
    // The cosine and sine of a cone's half angle.
    private real FlankX = 0.
    private real FlankY = 0.
    // The edges of a polygon or of walls, and a polygon's bounds.
    private integer Count = 0
    private real LowX = 0.
    private real LowY = 0.
    private real HighX = 0.
    private real HighY = 0.

    // ---- Walking over the edges of a polygon or of walls ----
    constant integer HITZONE_LOCATION_OUTSIDE = 0
    constant integer HITZONE_LOCATION_INSIDE = 1
    constant integer HITZONE_LOCATION_BOUNDARY = 2
    // A walk skips the edges that lie wholly to one side of this window.
    private real Left = 0.
    private real Bottom = 0.
    private real Right = 0.
    private real Top = 0.
    // The edge that the walk is at. Cursor is its number.
    private real EdgeAx = 0.
    private real EdgeAy = 0.
    private real EdgeBx = 0.
    private real EdgeBy = 0.
    // The point that a walk asks about, and what it has found.
    private real AskedX = 0.
    private real AskedY = 0.
    private integer Whereabouts = 0
    private integer NearEdge = 0
    private real NearSquare = 0.

    // ---- Polygons ----
    // The star that is being made. Its facing is in ticks.
    private real StarX = 0.
    private real StarY = 0.
    private real StarInner = 0.
    private real StarOuter = 0.
    private integer StarFacing = 0
    private integer StarVertices = 0

    // ---- Sorting ----
    // Items from 1 to SortCount have two keys each. Sorted lists them by the first, then the second.
    private real array FirstKey
    private real array SecondKey
    private integer array Sorted
    private integer SortCount = 0

    // ---- The convex hull ----
    // The chain so far, as items of the sort. Corners up to FixedCorners are never taken back.
    private integer array Corner
    private integer CornerCount = 0
    private integer FixedCorners = 0
    private integer Visited = 0

    // ---- A moving disc against edges and circles ----
    constant integer HITZONE_CONTACT_MISS = 0
    constant integer HITZONE_CONTACT_HIT = 1
    constant integer HITZONE_CONTACT_INSIDE = 2
    // A t beyond the end of every move.
    private constant real NEVER = 2.
    private constant real HAIR = 1. / 128.
    // The move. What the disc would enter by less than Slack does not stop it.
    private real FromX = 0.
    private real FromY = 0.
    private real ToX = 0.
    private real ToY = 0.
    private real MoveX = 0.
    private real MoveY = 0.
    private real MoveLength = 0.
    private real Reach = 0.
    private real Slack = 0.
    // Its first contact so far.
    private real FirstT = 0.
    private real FirstNormalX = 0.
    private real FirstNormalY = 0.
    private integer FirstEdge = 0

    // ---- Walls ----
    // Walls that are being added to.
    private integer Growing = 0
    // Whether the segment from (FromX, FromY) to (ToX, ToY) meets a wall, and whether one that it
    // starts on counts.
    private boolean IsBlocked = false
    private boolean MayLeave = false

    // ---- Slide and bounce ----
    // A wall stops a disc that would lose half of this gap, and stops it at the whole gap. So one
    // that slides is not caught by rounding, or by the end of the next wall.
    private constant real GAP = 1. / 64.
    // A move is a chain of straight legs, short enough that their rounding is less than the gap.
    private constant real LONGEST_LEG = 4096.
    private constant integer MOST_LEGS = 100
    private constant integer MOST_PUSHES = 4
    // Copies of the walls that a move can reach.
    private integer NearbyWalls = 0
    // The moving disc. Its clearance is its radius and the gap, or less where it has no room.
    private real DiscX = 0.
    private real DiscY = 0.
    private real DiscVx = 0.
    private real DiscVy = 0.
    private real Clearance = 0.
    private real TimeLeft = 0.
    private boolean Bounces = false
    private integer Contacts = 0
    // Its velocity at the start, and when it came to this place.
    private real WishX = 0.
    private real WishY = 0.
    private real ArrivalX = 0.
    private real ArrivalY = 0.
    // The normal of the last wall that it met at this place, or (0, 0).
    private real LeanX = 0.
    private real LeanY = 0.
    // Added to the next leg, to win back a gap that rounding has worn down.
    private real NudgeX = 0.
    private real NudgeY = 0.

    // ---- Random points ----
    // A polygon is covered by a fan of triangles, from its last vertex to each edge. A point is
    // drawn from the fan, and kept if it is inside, less often the more triangles cover it.
    private real HubX = 0.
    private real HubY = 0.
    private boolean WeighsLengths = false
    private real TotalWeight = 0.
    private real Weight = 0.
    private real WeightGoal = 0.
    private integer PickedEdge = 0
    private integer Cover = 0
    private real DrawnX = 0.
    private real DrawnY = 0.
    private boolean IsKept = false

    // ---- The units that a shape hits ----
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

// ---- Results, messages and threads ----

private function Fail takes string cause returns nothing
    call DisplayTimedTextToPlayer(GetLocalPlayer(), 0., 0., 60., "Hitzone: " + cause)
endfunction

private function IsNegative takes real amount, string name returns boolean
    if amount < 0. then
        call Fail("the " + name + " is negative")
        return true
    endif
    return false
endfunction

// A callback runs at once, with a fresh count of operations.
private function InThread takes code work returns nothing
    if OnePlayer == null then
        set OnePlayer = CreateForce()
        call ForceAddPlayer(OnePlayer, Player(0))
    endif
    call ForForce(OnePlayer, work)
endfunction

// Runs a step over the items from 1 to count, in as many threads as that needs.
private function InSteps takes code step, integer count returns nothing
    set Last = 0
    loop
        exitwhen Last >= count
        set Cursor = Last
        set Last = Last + ITEMS_PER_THREAD
        if Last > count then
            set Last = count
        endif
        call InThread(step)
    endloop
endfunction

private function NextItem takes nothing returns boolean
    set Cursor = Cursor + 1
    return Cursor <= Last
endfunction

// ---- Numbers, vectors and distance ----

private function Abs takes real x returns real
    if x < 0. then
        return -x
    endif
    return x
endfunction

private function Min takes real a, real b returns real
    if b < a then
        return b
    endif
    return a
endfunction

private function Max takes real a, real b returns real
    if b > a then
        return b
    endif
    return a
endfunction

private function Clamp takes real x, real low, real high returns real
    if x < low then
        return low
    elseif x > high then
        return high
    endif
    return x
endfunction

// 1 for zero.
private function Sign takes real x returns real
    if x < 0. then
        return -1.
    endif
    return 1.
endfunction

private function SamePoint takes real ax, real ay, real bx, real by returns boolean
    return ax <= bx and ax >= bx and ay <= by and ay >= by
endfunction

// The native has 16 good bits and gives 0 below 0.001. A step of Newton's method adds the rest.
private function Root takes real square returns real
    local real rough
    local real whole
    if square < TINY then
        return 0.
    elseif square < 1. then
        return Root(square * 1048576.) / 1024.
    endif
    set rough = SquareRoot(square)
    set whole = I2R(R2I(rough + HALF))
    if whole * whole <= square and whole * whole >= square then
        return whole
    endif
    return rough + (square - rough * rough) / (rough + rough)
endfunction

private function SquaredDistance takes real ax, real ay, real bx, real by returns real
    return (bx - ax) * (bx - ax) + (by - ay) * (by - ay)
endfunction

private function Length takes real x, real y returns real
    return Root(x * x + y * y)
endfunction

// Returns the length. A vector without one points along +X.
// Results: WayX, WayY
private function Normalize takes real x, real y returns real
    local real length = Root(x * x + y * y)
    if length <= Abs(x) then
        set WayX = Sign(x)
        set WayY = y / Max(length, 1. / FAR)
    elseif length <= Abs(y) then
        set WayX = x / length
        set WayY = Sign(y)
    else
        set WayX = x / length
        set WayY = y / length
    endif
    return length
endfunction

// The cross product where it is small. The whole parts are multiplied as integers: the products
// may wrap, but their difference is exact.
private function SmallCross takes real ux, real uy, real vx, real vy returns real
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
private function Cross takes real ux, real uy, real vx, real vy returns real
    local real product = ux * vy
    local real rough = product - uy * vx
    local real margin = product / 16.
    if (rough > margin) == (rough > -margin) then
        return rough
    elseif Abs(rough) > 536870912. or Abs(margin) > FAR * 4096. then
        return rough
    endif
    return SmallCross(ux, uy, vx, vy)
endfunction

// The distance between two coordinates on a line.
// Cost: 40
function HitzoneDistance1d takes real a, real b returns real
    return Abs(a - b)
endfunction

// The distance between two points.
// Cost: 180
function HitzoneDistance takes real ax, real ay, real bx, real by returns real
    return Length(bx - ax, by - ay)
endfunction

// The vector bounced off a surface. The normal may have any length; (0, 0) changes nothing.
// Results: HitzoneX, HitzoneY
// Cost: 150
function HitzoneReflect takes real x, real y, real normalX, real normalY returns nothing
    local real square = normalX * normalX + normalY * normalY
    local real share = 0.
    if square > TINY then
        set share = (x * normalX + y * normalY) / square
        // The second round takes up the error of the division.
        set share = share + ((x - share * normalX) * normalX + (y - share * normalY) * normalY) / square
    endif
    set HitzoneX = x - 2. * share * normalX
    set HitzoneY = y - 2. * share * normalY
endfunction

// ---- Angles ----

// A turn has 4294967296 ticks, so an integer wraps just where an angle does.
private function Ticks takes real angle returns integer
    local integer whole = R2I(angle)
    local integer fine = R2I((angle - whole) * 16777216.)
    return whole * 683565275 + R2I(whole * TICKS_REST) + fine * 40 + R2I(fine * FINE_TICKS_REST)
endfunction

// Taylor's series, up to an eighth of a turn.
// Results: WayX, WayY
private function SmallDirection takes real angle returns nothing
    local real square = angle * angle
    set WayX = 1. - square / 2. * (1. - square / 12. * (1. - square / 30. * (1. - square / 56.)))
    set WayY = angle - angle * square / 6. * (1. - square / 20. * (1. - square / 42. * (1. - square / 72.)))
endfunction

// Results: WayX, WayY
private function TickDirection takes integer turn returns nothing
    // The product wraps, which drops the whole quarters.
    local integer rest = turn * 4 / 4
    local integer quarter = (turn - rest) / 1073741824
    local real cosine
    call SmallDirection(rest * RADIANS_PER_TICK)
    set cosine = WayX
    if quarter == 1 then
        set WayX = -WayY
        set WayY = cosine
    elseif quarter == -1 then
        set WayX = WayY
        set WayY = -cosine
    elseif quarter == -2 then
        set WayX = -cosine
        set WayY = -WayY
    endif
endfunction

// The cosine and the sine. The natives take steps that are 0.4 units apart across a map.
// Results: WayX, WayY
private function Direction takes real angle returns nothing
    if Abs(angle) > HALF then
        call TickDirection(Ticks(angle))
    else
        call SmallDirection(angle)
    endif
endfunction

private function InHalfOpenRange takes real angle returns real
    if angle <= -HITZONE_PI or angle > HITZONE_PI then
        return HITZONE_PI
    endif
    return angle
endfunction

// The native gives 0 for a short vector, so the vector is scaled first.
private function AngleOf takes real x, real y returns real
    local real span = Abs(x) + Abs(y)
    if span < TINY then
        return 0.
    elseif Abs(x) * FAR < span then
        return Sign(y) * HITZONE_PI / 2.
    endif
    return InHalfOpenRange(Atan2(y / span, x / span))
endfunction

// Degrees to radians, not normalized. GetUnitFacing gives degrees.
// Cost: 20
function HitzoneRadians takes real degrees returns real
    return degrees * RADIANS_PER_DEGREE
endfunction

// Radians to degrees, not normalized. SetUnitFacing and CreateUnit take degrees.
// Cost: 20
function HitzoneDegrees takes real radians returns real
    return radians * DEGREES_PER_RADIAN
endfunction

// The direction from one point to another, in (-pi, pi]. 0 where they are equal.
// Cost: 160
function HitzoneAngleTo takes real fromX, real fromY, real toX, real toY returns real
    return AngleOf(toX - fromX, toY - fromY)
endfunction

// The point moved by a distance in a direction.
// Results: HitzoneX, HitzoneY
// Cost: 350
function HitzonePolar takes real x, real y, real distance, real angle returns nothing
    call Direction(angle)
    set HitzoneX = x + distance * WayX
    set HitzoneY = y + distance * WayY
endfunction

// The same direction in (-pi, pi].
// Cost: 130
function HitzoneAngleNormalize takes real angle returns real
    if angle > -HITZONE_PI and angle <= HITZONE_PI then
        return angle
    endif
    return InHalfOpenRange(Ticks(angle) * RADIANS_PER_TICK)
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
    if IsNegative(step, "step") then
        return 0.
    endif
    set from = HitzoneAngleNormalize(from)
    set to = HitzoneAngleNormalize(to)
    set turn = HitzoneAngleNormalize(to - from)
    if Abs(turn) <= step then
        return to
    endif
    return HitzoneAngleNormalize(from + Sign(turn) * step)
endfunction

// Whether a direction is within the half angle of the facing.
// Cost: 450
function HitzoneAngleInSector takes real angle, real facing, real halfAngle returns boolean
    return (not IsNegative(halfAngle, "half angle")) and Abs(HitzoneAngleTurn(facing, angle)) <= halfAngle
endfunction

// ---- Lines and segments ----

// The multiple of U that is closest to P. The second round takes up the error of the division.
private function Along takes real px, real py, real ux, real uy returns real
    local real square = ux * ux + uy * uy
    local real t
    if square < TINY then
        return 0.
    endif
    set t = (px * ux + py * uy) / square
    return t + ((px - t * ux) * ux + (py - t * uy) * uy) / square
endfunction

// The point of the segment AB that is closest to P.
// Results: SpotX, SpotY
private function Foot takes real ax, real ay, real bx, real by, real px, real py returns nothing
    local real t = Along(px - ax, py - ay, bx - ax, by - ay)
    if t >= 1. then
        set SpotX = bx
        set SpotY = by
    elseif t > 0. then
        set SpotX = ax + t * (bx - ax)
        set SpotY = ay + t * (by - ay)
    else
        set SpotX = ax
        set SpotY = ay
    endif
endfunction

// The squared distance from P to the segment AB. A quotient is rounded down, so that an exact
// touch counts.
private function SquareToSegment takes real ax, real ay, real bx, real by, real px, real py returns real
    local real ux = bx - ax
    local real uy = by - ay
    local real square = ux * ux + uy * uy
    local real across
    if square < TINY or (px - ax) * ux + (py - ay) * uy <= 0. then
        return SquaredDistance(ax, ay, px, py)
    elseif (px - bx) * ux + (py - by) * uy >= 0. then
        return SquaredDistance(bx, by, px, py)
    endif
    set across = Cross(ux, uy, px - ax, py - ay)
    return across / square * across * JUST_UNDER_ONE
endfunction

private function AreParallel takes real ux, real uy, real vx, real vy returns boolean
    if SamePoint(ux, uy, 0., 0.) or SamePoint(vx, vy, 0., 0.) then
        return false
    endif
    return Abs(Cross(ux, uy, vx, vy)) < TINY
endfunction

// The slope dy/dx of the line AB. Returns HITZONE_SLOPE_VALUE, HITZONE_SLOPE_VERTICAL, or
// HITZONE_SLOPE_NONE where A = B.
// Results: HitzoneSlopeValue
// Cost: 80
function HitzoneSlope takes real ax, real ay, real bx, real by returns integer
    set HitzoneSlopeValue = 0.
    if Abs(bx - ax) >= TINY then
        set HitzoneSlopeValue = (by - ay) / (bx - ax)
        return HITZONE_SLOPE_VALUE
    elseif Abs(by - ay) >= TINY then
        return HITZONE_SLOPE_VERTICAL
    endif
    return HITZONE_SLOPE_NONE
endfunction

// Whether AB and CD are parallel. False where either has no length.
// Cost: 450
function HitzoneParallel takes real ax, real ay, real bx, real by, real cx, real cy, real dx, real dy returns boolean
    return AreParallel(bx - ax, by - ay, dx - cx, dy - cy)
endfunction

// Whether AB and CD are perpendicular. False where either has no length.
// Cost: 450
function HitzonePerpendicular takes real ax, real ay, real bx, real by, real cx, real cy, real dx, real dy returns boolean
    return AreParallel(bx - ax, by - ay, cy - dy, dx - cx)
endfunction

// The side on which P lies, looking from A to B: HITZONE_SIDE_LEFT, HITZONE_SIDE_RIGHT or
// HITZONE_SIDE_ON.
// Cost: 350
function HitzoneSide takes real ax, real ay, real bx, real by, real px, real py returns integer
    local real turn = Cross(bx - ax, by - ay, px - ax, py - ay)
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
    local real t = Along(px - ax, py - ay, bx - ax, by - ay)
    set HitzoneX = ax + t * (bx - ax)
    set HitzoneY = ay + t * (by - ay)
endfunction

// The point of the segment AB that is closest to P.
// Results: HitzoneX, HitzoneY
// Cost: 240
function HitzoneSegmentClosest takes real ax, real ay, real bx, real by, real px, real py returns nothing
    call Foot(ax, ay, bx, by, px, py)
    set HitzoneX = SpotX
    set HitzoneY = SpotY
endfunction

// ---- Intersections ----

// The t at which Cross(V, P + t * U) reaches a level, in two rounds. 0 where it never changes.
private function Crossing takes real px, real py, real ux, real uy, real vx, real vy, real level returns real
    local real rate = Cross(vx, vy, ux, uy)
    local real t
    local real correction
    if Abs(rate) < TINY then
        return 0.
    endif
    set t = (level - Cross(vx, vy, px, py)) / rate
    set correction = (level - Cross(vx, vy, px + t * ux, py + t * uy)) / rate
    // More than the first round can be off is the noise of nearly parallel lines.
    if Abs(correction) * 65536. > Abs(t) + 1. then
        return t
    endif
    return t + correction
endfunction

private function AreApart takes real a, real b, real c, real d returns boolean
    return (a < c and a < d and b < c and b < d) or (a > c and a > d and b > c and b > d)
endfunction

// Whether the segments AB and CD share a point.
private function SegmentsMeet takes real ax, real ay, real bx, real by, real cx, real cy, real dx, real dy returns boolean
    if AreApart(ax, bx, cx, dx) or AreApart(ay, by, cy, dy) then
        return false
    elseif HitzoneSide(ax, ay, bx, by, cx, cy) * HitzoneSide(ax, ay, bx, by, dx, dy) > 0 then
        return false
    endif
    return HitzoneSide(cx, cy, dx, dy, ax, ay) * HitzoneSide(cx, cy, dx, dy, bx, by) <= 0
endfunction

// By x, then by y.
private function ComesBefore takes real ax, real ay, real bx, real by returns boolean
    return ax < bx or (ax <= bx and ay < by)
endfunction

// Results: HitzoneX, HitzoneY, HitzoneX2, HitzoneY2
private function OnePoint takes integer kind, real x, real y returns integer
    set HitzoneX = x
    set HitzoneY = y
    set HitzoneX2 = 0.
    set HitzoneY2 = 0.
    return kind
endfunction

// The shared part of two segments that meet on one line.
// Results: HitzoneX, HitzoneY, HitzoneX2, HitzoneY2
private function Overlap takes real ax, real ay, real bx, real by, real cx, real cy, real dx, real dy returns integer
    if ComesBefore(bx, by, ax, ay) then
        return Overlap(bx, by, ax, ay, cx, cy, dx, dy)
    elseif ComesBefore(dx, dy, cx, cy) then
        return Overlap(ax, ay, bx, by, dx, dy, cx, cy)
    endif
    if ComesBefore(ax, ay, cx, cy) then
        set ax = cx
        set ay = cy
    endif
    if ComesBefore(dx, dy, bx, by) then
        set bx = dx
        set by = dy
    endif
    if not ComesBefore(ax, ay, bx, by) then
        return OnePoint(HITZONE_INTERSECTION_TOUCH, ax, ay)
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
    if Abs(Cross(dx - cx, dy - cy, bx - ax, by - ay)) >= TINY then
        set t = Crossing(ax - cx, ay - cy, bx - ax, by - ay, dx - cx, dy - cy, 0.)
        set HitzoneX = ax + t * (bx - ax)
        set HitzoneY = ay + t * (by - ay)
        return HITZONE_INTERSECTION_POINT
    elseif SamePoint(ax, ay, bx, by) or SamePoint(cx, cy, dx, dy) then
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
    if a * b > 0 or c * d > 0 or AreApart(ax, bx, cx, dx) or AreApart(ay, by, cy, dy) then
        return OnePoint(HITZONE_INTERSECTION_NONE, 0., 0.)
    elseif a == b or c == d then
        return Overlap(ax, ay, bx, by, cx, cy, dx, dy)
    elseif a == HITZONE_SIDE_ON then
        return OnePoint(HITZONE_INTERSECTION_TOUCH, ax, ay)
    elseif b == HITZONE_SIDE_ON then
        return OnePoint(HITZONE_INTERSECTION_TOUCH, bx, by)
    elseif c == HITZONE_SIDE_ON then
        return OnePoint(HITZONE_INTERSECTION_TOUCH, cx, cy)
    elseif d == HITZONE_SIDE_ON then
        return OnePoint(HITZONE_INTERSECTION_TOUCH, dx, dy)
    endif
    set t = Clamp(Crossing(ax - cx, ay - cy, bx - ax, by - ay, dx - cx, dy - cy, 0.), 0., 1.)
    return OnePoint(HITZONE_INTERSECTION_CROSS, ax + t * (bx - ax), ay + t * (by - ay))
endfunction

// ---- The parabola ----

// How far the arc with this peak passes above the middle of its chord.
private function Bulge takes real z0, real z1, real peak returns real
    local real top = Max(peak, Max(z0, z1))
    return ((top - z0) + (top - z1) + 2. * Root((top - z0) * (top - z1))) / 4.
endfunction

// The height at t of the parabola from z0 (t = 0) to z1 (t = 1) that passes a given height above
// the middle of its chord.
// Cost: 80
function HitzoneArcAboveChord takes real z0, real z1, real height, real t returns real
    local real lift = 4. * height * t * (1. - t)
    if t < HALF then
        return z0 + (z1 - z0) * t + lift
    endif
    return z1 - (z1 - z0) * (1. - t) + lift
endfunction

// The height at t of the parabola whose top is at the peak, or at the higher end where the peak
// is lower.
// Cost: 400
function HitzoneArcWithPeak takes real z0, real z1, real peak, real t returns real
    return Min(HitzoneArcAboveChord(z0, z1, Bulge(z0, z1, peak), t), Max(peak, Max(z0, z1)))
endfunction

// The angle above the horizon at t, where the arc covers a distance on the ground.
// Cost: 200
function HitzoneArcAboveChordPitch takes real z0, real z1, real height, real t, real distance returns real
    if IsNegative(distance, "distance") then
        return 0.
    endif
    return AngleOf(distance, z1 - z0 + 4. * height * (1. - 2. * t))
endfunction

// The angle above the horizon at t, where the arc covers a distance on the ground.
// Cost: 450
function HitzoneArcWithPeakPitch takes real z0, real z1, real peak, real t, real distance returns real
    return HitzoneArcAboveChordPitch(z0, z1, Bulge(z0, z1, peak), t, distance)
endfunction

// Results: HitzoneGroundSpeed, HitzoneUpSpeed, HitzonePitch, HitzoneTime
private function Launch takes boolean reaches, real groundSpeed, real upSpeed, real time returns boolean
    set HitzoneGroundSpeed = groundSpeed
    set HitzoneUpSpeed = upSpeed
    set HitzonePitch = AngleOf(groundSpeed, upSpeed)
    set HitzoneTime = time
    return reaches
endfunction

// The launch from height z0 that lands at height z1, a distance away, after a time above 0. At
// the time t the missile is at z0 + upSpeed * t - gravity * t * t / 2.
// Results: HitzoneGroundSpeed, HitzoneUpSpeed, HitzonePitch, HitzoneTime
// Cost: 260
function HitzoneLaunchByTime takes real z0, real z1, real time, real distance, real gravity returns boolean
    if IsNegative(distance, "distance") or IsNegative(gravity, "gravity") then
        return Launch(false, 0., 0., 0.)
    elseif time < TINY then
        call Fail("the time of a flight must be above 0")
        return Launch(false, 0., 0., 0.)
    endif
    return Launch(true, distance / time, (z1 - z0) / time + gravity * time / 2., time)
endfunction

// The launch that flies the arc with this peak. False for a level arc, or without gravity.
// Results: HitzoneGroundSpeed, HitzoneUpSpeed, HitzonePitch, HitzoneTime
// Cost: 600
function HitzoneLaunchByPeak takes real z0, real z1, real peak, real distance, real gravity returns boolean
    local real top = Max(peak, Max(z0, z1))
    local real up = Root(2. * (top - z0) * gravity)
    local real down = Root(2. * (top - z1) * gravity)
    if IsNegative(distance, "distance") or IsNegative(gravity, "gravity") or up + down <= 0. then
        return Launch(false, 0., 0., 0.)
    endif
    return Launch(true, distance * gravity / (up + down), up, (up + down) / gravity)
endfunction

// The longest shot along a line halves the angle between that line and the vertical.
// Results: HitzoneGroundSpeed, HitzoneUpSpeed, HitzonePitch, HitzoneTime
private function FarthestLaunch takes real rise, real speed, real distance, real gravity returns boolean
    call Direction((AngleOf(distance, rise) + HITZONE_PI / 2.) / 2.)
    return Launch(false, Max(0., speed * WayX), speed * WayY, speed / Max(gravity * WayY, TINY))
endfunction

// The launch at a given speed, on HITZONE_ARC_LOW or HITZONE_ARC_HIGH. False where the target is
// out of range; the launch is then the one that gets farthest toward it.
// Results: HitzoneGroundSpeed, HitzoneUpSpeed, HitzonePitch, HitzoneTime
// Cost: 1100
function HitzoneLaunchBySpeed takes real z0, real z1, real speed, real distance, real gravity, integer arc returns boolean
    local real rise = z1 - z0
    local real range = Length(distance, rise)
    local boolean high = arc == HITZONE_ARC_HIGH and gravity > TINY and speed > 0.
    local real spare = speed * speed - gravity * (range + rise)
    local real sum
    if IsNegative(speed, "speed") or IsNegative(distance, "distance") or IsNegative(gravity, "gravity") then
        return Launch(false, 0., 0., 0.)
    elseif range <= 0. and not high then
        return Launch(true, speed, 0., 0.)
    elseif rise < 0. then
        // The same value, without the difference of two close numbers.
        set spare = speed * speed - gravity * distance * distance / Max(range - rise, TINY)
    endif
    set sum = spare + gravity * range + Root(spare * (spare + 2. * gravity * range))
    if spare < 0. or sum < TINY then
        return FarthestLaunch(rise, speed, distance, gravity)
    elseif high then
        return HitzoneLaunchByTime(z0, z1, Root(2. * sum) / gravity, distance, gravity)
    endif
    return HitzoneLaunchByTime(z0, z1, 2. * range / Root(2. * sum), distance, gravity)
endfunction

// ---- Aim ----

// The first root of a * t * t + 2 * b * t + c that is not negative, or -1.
private function MeetingTime takes real dx, real dy, real speed, real vx, real vy returns real
    local real a = (vx - speed) * (vx + speed) + vy * vy
    local real b = dx * vx + dy * vy
    local real c = dx * dx + dy * dy
    local real aside = Cross(dx, dy, vx, vy)
    local real discriminant = speed * speed * c - aside * aside
    if a <= 0. then
        set discriminant = b * b - a * c
    endif
    if c < TINY then
        return 0.
    elseif discriminant >= 0. and b < -TINY then
        return c / (Root(discriminant) - b)
    elseif a < -TINY then
        return (Root(discriminant) + b) / (-a)
    endif
    return -1.
endfunction

// A shot passes closest to a target that it cannot catch once that recedes as fast as the shot
// flies. At equal speeds that is never, so the lead has a limit.
private function ClosestPassTime takes real dx, real dy, real speed, real vx, real vy returns real
    local real pace = Normalize(vx, vy)
    local real past = dx * WayX + dy * WayY
    local real aside = Abs(dx * WayY - dy * WayX)
    local real excess = Root((pace - speed) * (pace + speed))
    local real lead = 1024. * Length(dx, dy)
    if pace <= 0. then
        return 0.
    elseif aside * speed <= (lead + past) * excess then
        set lead = aside * speed / Max(excess, TINY) - past
    endif
    return Max(lead, 0.) / pace
endfunction

// The earliest meeting of a shot with a target that keeps its velocity. False where there is
// none; the time is then 0, and the point is where to aim so as to pass closest.
// Results: HitzoneTime, HitzoneX, HitzoneY
// Cost: 1200
function HitzoneIntercept takes real fromX, real fromY, real speed, real targetX, real targetY, real velocityX, real velocityY returns boolean
    local real time = MeetingTime(targetX - fromX, targetY - fromY, speed, velocityX, velocityY)
    local boolean reaches = time >= 0.
    if IsNegative(speed, "speed") then
        set reaches = false
        set time = 0.
    endif
    set HitzoneTime = Max(time, 0.)
    if time < 0. then
        set time = ClosestPassTime(targetX - fromX, targetY - fromY, speed, velocityX, velocityY)
    endif
    set HitzoneX = targetX + velocityX * time
    set HitzoneY = targetY + velocityY * time
    return reaches
endfunction

// A missile in its last turn has the target right on its turning circle. Rounding can put the
// target inside, which would cost a whole loop: the slack is how much of that to undo.
// Results: ShiftX, ShiftY, Away, Turn, Run
private function PlanRoute takes real x, real y, real radius, real slack returns nothing
    local real runSquared = x * x + y * (y - 2. * radius)
    local real depth
    set ShiftX = 0.
    set ShiftY = 0.
    set Away = 0.
    set Run = Root(runSquared)
    if runSquared < 0. then
        set depth = Normalize(x, y - radius)
        set depth = -runSquared / (radius + depth)
        if depth <= slack then
            set ShiftX = -depth * WayX
            set ShiftY = -depth * WayY
        else
            set Away = x + Root(y * (2. * radius - y))
        endif
        set x = x - ShiftX - Away
        set y = y - ShiftY
    endif
    // Two forms of the tangent of half the turn. Each is accurate where the other is not.
    if x > 0. then
        set Turn = 2. * AngleOf(x + Run, Max(y, 0.))
    else
        set Turn = 2. * AngleOf(y - 2. * radius, Run - x)
    endif
endfunction

// Where a missile is after some travel toward the target (x, y), in the frame of a route, and how
// far it has turned. True where it has arrived.
// Results: SpotX, SpotY, Turn
private function FollowRoute takes real x, real y, real radius, real travel, real slack returns boolean
    local real chord
    call PlanRoute(x, y, radius, slack)
    if travel >= Away + Turn * radius + Run then
        set SpotX = x
        set SpotY = y
        return true
    endif
    set Away = Min(Away, travel)
    set Turn = Min(Turn, (travel - Away) / radius)
    set Run = Max(travel - Away - Turn * radius, 0.)
    call Direction(Turn / 2.)
    set chord = 2. * radius * WayY
    set SpotX = ShiftX + Away + chord * WayX + Run * (1. - 2. * WayY * WayY)
    set SpotY = ShiftY + chord * WayY + Run * 2. * WayX * WayY
    return false
endfunction

// A homing missile after some time, turning by turnRate radians a unit of time at most. True once
// it has arrived. It always reaches a target that stands still: it first flies away from one
// inside its turning circle.
// Results: HitzoneX, HitzoneY, HitzoneFacing
// Cost: 2500
function HitzoneHome takes real x, real y, real facing, real speed, real turnRate, real targetX, real targetY, real time returns boolean
    local real travel = speed * time
    local real slack = Min(travel, (Max(Abs(x), Abs(y)) + Abs(targetX - x) + Abs(targetY - y)) / 2097152.)
    local real ahead
    local real aside
    local real side
    local boolean arrived
    call Direction(facing)
    set ahead = WayX * (targetX - x) + WayY * (targetY - y)
    set aside = WayX * (targetY - y) - WayY * (targetX - x)
    set side = Sign(aside)
    set HitzoneX = x
    set HitzoneY = y
    set HitzoneFacing = HitzoneAngleNormalize(facing)
    if IsNegative(speed, "speed") or IsNegative(turnRate, "turn rate") or IsNegative(time, "time") then
        return false
    elseif Abs(ahead) + Abs(aside) <= slack then
        set arrived = true
    elseif speed * FAR <= turnRate then
        set HitzoneFacing = HitzoneAngleToward(facing, AngleOf(targetX - x, targetY - y), turnRate * time)
        return false
    elseif turnRate * 16777216. < speed or turnRate < TINY then
        set arrived = Abs(aside) <= slack and ahead >= 0. and ahead <= travel
        set HitzoneX = x + WayX * travel
        set HitzoneY = y + WayY * travel
    else
        set arrived = FollowRoute(ahead, Abs(aside), speed / turnRate, travel, slack)
        // Planning has used the direction's place.
        call Direction(facing)
        set HitzoneX = x + (WayX * SpotX - WayY * side * SpotY)
        set HitzoneY = y + (WayY * SpotX + WayX * side * SpotY)
        set HitzoneFacing = HitzoneAngleNormalize(HitzoneFacing + side * Turn)
    endif
    if arrived then
        set HitzoneX = targetX
        set HitzoneY = targetY
    endif
    return arrived
endfunction

// ---- Where shapes and walls are kept ----

private function Create takes integer newKind returns integer
    if Store == null then
        set Store = InitHashtable()
    endif
    set LastNumber = LastNumber + 1
    call SaveInteger(Store, LastNumber, KIND_KEY, newKind)
    return LastNumber
endfunction

private function SavePair takes integer number, integer place, real x, real y returns nothing
    call SaveReal(Store, number, place, x)
    call SaveReal(Store, number, place + 1, y)
endfunction

// Makes a shape or walls the selected one. Kind is 0 where there is no such thing.
private function Select takes integer number returns nothing
    if number == Selected then
        return
    endif
    set Selected = number
    set Kind = 0
    if Store != null then
        set Kind = LoadInteger(Store, number, KIND_KEY)
    endif
    if Kind >= POLYGON then
        set Count = LoadInteger(Store, number, COUNT_KEY)
        set LowX = LoadReal(Store, number, -8)
        set LowY = LoadReal(Store, number, -7)
        set HighX = LoadReal(Store, number, -6)
        set HighY = LoadReal(Store, number, -5)
    elseif Kind > 0 then
        set CenterX = LoadReal(Store, number, -8)
        set CenterY = LoadReal(Store, number, -7)
        set Outer = LoadReal(Store, number, -6)
        set Inner = LoadReal(Store, number, -5)
        set AxisX = LoadReal(Store, number, -4)
        set AxisY = LoadReal(Store, number, -3)
        set FlankX = LoadReal(Store, number, -2)
        set FlankY = LoadReal(Store, number, -1)
    else
        set Selected = 0
    endif
endfunction

// These three select, and are false after a message where the number is of something else.
private function SelectShape takes integer shape returns boolean
    call Select(shape)
    if Kind == 0 or Kind == WALLS then
        call Fail("this is not a shape, or it was destroyed")
        return false
    elseif Kind == POLYGON and Count < 3 then
        call Fail("a polygon needs three vertices or more")
        return false
    endif
    return true
endfunction

private function SelectPolygon takes integer polygon returns boolean
    call Select(polygon)
    if Kind != POLYGON then
        call Fail("this is not a polygon, or it was destroyed")
    endif
    return Kind == POLYGON
endfunction

private function SelectWalls takes integer walls returns boolean
    call Select(walls)
    if Kind != WALLS then
        call Fail("these are not walls, or they were destroyed")
    endif
    return Kind == WALLS
endfunction

private function DestroySelected takes nothing returns nothing
    call FlushChildHashtable(Store, Selected)
    call Select(0)
endfunction

private function IsTooMany takes integer total, string things returns boolean
    if total > HITZONE_MAX_COUNT then
        call Fail("more than " + I2S(HITZONE_MAX_COUNT) + " " + things)
        return true
    endif
    return false
endfunction

// ---- Shapes ----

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

// ---- Walking over the edges of a polygon or of walls ----

private function SetWindow takes real ax, real ay, real bx, real by, real margin returns nothing
    set Left = Min(ax, bx) - margin
    set Bottom = Min(ay, by) - margin
    set Right = Max(ax, bx) + margin
    set Top = Max(ay, by) + margin
endfunction

// Goes to the step's next edge in the window. A wall has two vertices of its own.
private function NextEdge takes nothing returns boolean
    local integer stride = 2
    local integer place
    if Kind == WALLS then
        set stride = 4
    endif
    loop
        exitwhen Cursor >= Last
        set Cursor = Cursor + 1
        set place = Cursor * stride
        set EdgeAy = LoadReal(Store, Selected, place - 1)
        set EdgeBy = LoadReal(Store, Selected, place + 1)
        if (EdgeAy >= Bottom or EdgeBy >= Bottom) and (EdgeAy <= Top or EdgeBy <= Top) then
            set EdgeAx = LoadReal(Store, Selected, place - 2)
            set EdgeBx = LoadReal(Store, Selected, place)
            if (EdgeAx >= Left or EdgeBx >= Left) and (EdgeAx <= Right or EdgeBx <= Right) then
                return true
            endif
        endif
    endloop
    return false
endfunction

private function GoToEdge takes integer edge returns nothing
    call SetWindow(0., 0., 0., 0., FAR)
    set Cursor = edge - 1
    set Last = edge
    call NextEdge()
endfunction

// The even-odd rule, for a ray from the asked point to the right and an edge that spans its y.
private function CountCrossing takes real ax, real ay, real bx, real by returns nothing
    local integer side = HitzoneSide(ax, ay, bx, by, AskedX, AskedY)
    if side == HITZONE_SIDE_ON and not AreApart(ax, bx, AskedX, AskedX) then
        set Whereabouts = HITZONE_LOCATION_BOUNDARY
    elseif Whereabouts != HITZONE_LOCATION_BOUNDARY and (ay > AskedY) != (by > AskedY) and (side > 0) == (by > ay) then
        set Whereabouts = HITZONE_LOCATION_INSIDE - Whereabouts
    endif
endfunction

private function LocateStep takes nothing returns nothing
    loop
        exitwhen not NextEdge()
        call CountCrossing(EdgeAx, EdgeAy, EdgeBx, EdgeBy)
    endloop
endfunction

private function Locate takes real x, real y returns integer
    set Whereabouts = HITZONE_LOCATION_OUTSIDE
    if x >= LowX and x <= HighX and y >= LowY and y <= HighY then
        set AskedX = x
        set AskedY = y
        call SetWindow(x, y, FAR, y, 0.)
        call InSteps(function LocateStep, Count)
    endif
    return Whereabouts
endfunction

private function NearestStep takes nothing returns nothing
    local real square
    loop
        exitwhen not NextEdge()
        set square = SquareToSegment(EdgeAx, EdgeAy, EdgeBx, EdgeBy, AskedX, AskedY)
        if square < NearSquare then
            set NearEdge = Cursor
            set NearSquare = square
        endif
    endloop
endfunction

// Sets NearEdge and NearSquare. Where no edge is in range, the distance is beyond it.
private function FindNearestEdge takes real x, real y, real range returns nothing
    set AskedX = x
    set AskedY = y
    set NearEdge = 0
    set NearSquare = 4. * FAR * FAR
    call SetWindow(x, y, x, y, range)
    call InSteps(function NearestStep, Count)
endfunction

// ---- Polygons ----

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

// ---- Sorting ----

private function AddToSort takes real first, real second returns nothing
    set SortCount = SortCount + 1
    set FirstKey[SortCount] = first
    set SecondKey[SortCount] = second
    set Sorted[SortCount] = SortCount
endfunction

// Sinks an item from a node of the heap to its place.
private function Sink takes integer sinking, integer node, integer heapSize returns nothing
    local real first = FirstKey[sinking]
    local integer child
    local integer larger
    local integer other
    loop
        set child = node + node
        exitwhen child > heapSize
        set larger = Sorted[child]
        if child < heapSize then
            set other = Sorted[child + 1]
            if FirstKey[other] >= FirstKey[larger] and (FirstKey[other] > FirstKey[larger] or SecondKey[other] > SecondKey[larger]) then
                set larger = other
                set child = child + 1
            endif
        endif
        exitwhen FirstKey[larger] <= first and (FirstKey[larger] < first or SecondKey[larger] <= SecondKey[sinking])
        set Sorted[node] = larger
        set node = child
    endloop
    set Sorted[node] = sinking
endfunction

private function HeapStep takes nothing returns nothing
    local integer node
    loop
        exitwhen not NextItem()
        set node = SortCount / 2 + 1 - Cursor
        call Sink(Sorted[node], node, SortCount)
    endloop
endfunction

private function ExtractStep takes nothing returns nothing
    local integer heapSize
    local integer displaced
    loop
        exitwhen not NextItem()
        set heapSize = SortCount - Cursor
        set displaced = Sorted[heapSize + 1]
        set Sorted[heapSize + 1] = Sorted[1]
        call Sink(displaced, 1, heapSize)
    endloop
endfunction

// Heapsort: it has no bad input, and can pause after any item.
private function Sort takes nothing returns nothing
    call InSteps(function HeapStep, SortCount / 2)
    call InSteps(function ExtractStep, SortCount - 1)
endfunction

// ---- The convex hull ----

private function IsLeftTurn takes integer a, integer b, integer c returns boolean
    local real x = FirstKey[a]
    local real y = SecondKey[a]
    return Cross(FirstKey[b] - x, SecondKey[b] - y, FirstKey[c] - x, SecondKey[c] - y) > 0.
endfunction

// Each item of work adds one corner or takes one back, so that no step runs long.
private function ChainStep takes nothing returns nothing
    local integer point
    loop
        exitwhen Visited >= 2 * SortCount - 1 or not NextItem()
        if Visited < SortCount then
            set point = Sorted[Visited + 1]
        else
            set point = Sorted[2 * SortCount - 1 - Visited]
        endif
        if CornerCount > FixedCorners and not IsLeftTurn(Corner[CornerCount - 1], Corner[CornerCount], point) then
            set CornerCount = CornerCount - 1
        else
            set CornerCount = CornerCount + 1
            set Corner[CornerCount] = point
            set Visited = Visited + 1
            if Visited == SortCount then
                set FixedCorners = CornerCount
            endif
        endif
    endloop
endfunction

// Andrew's monotone chain over the sorted points: along the bottom, then back along the top.
private function FindCorners takes nothing returns nothing
    set CornerCount = 0
    set FixedCorners = 1
    set Visited = 0
    call InSteps(function ChainStep, 4 * SortCount)
    // The chain ends where it began.
    if CornerCount > 1 then
        set CornerCount = CornerCount - 1
    endif
    if CornerCount == 2 and SamePoint(FirstKey[Corner[1]], SecondKey[Corner[1]], FirstKey[Corner[2]], SecondKey[Corner[2]]) then
        set CornerCount = 1
    endif
endfunction

private function ReadPointsStep takes nothing returns nothing
    loop
        exitwhen not NextItem()
        call AddToSort(LoadReal(Store, Selected, 2 * Cursor), LoadReal(Store, Selected, 2 * Cursor + 1))
    endloop
endfunction

private function WriteCornersStep takes nothing returns nothing
    loop
        exitwhen not NextItem()
        call AddVertex(FirstKey[Corner[Cursor]], SecondKey[Corner[Cursor]])
    endloop
endfunction

// A new polygon: the convex hull of another's vertices, which may be any cloud of points. Its
// strict corners go counter-clockwise from the lowest x, then the lowest y. There are 0, 1 or 2 of
// them for an empty, single or collinear cloud.
// Cost: 3900
function HitzoneHull takes integer points returns integer
    if not SelectPolygon(points) then
        return 0
    endif
    set SortCount = 0
    call InSteps(function ReadPointsStep, Count)
    call Sort()
    call FindCorners()
    call Select(HitzonePolygon())
    call InSteps(function WriteCornersStep, CornerCount)
    return Selected
endfunction

// ---- Shapes against a point or a unit's body ----

// From a point in the selected cone's frame.
private function GapToCone takes real u, real v returns real
    if IsInOpening(u, v) then
        return Length(u, v) - Outer
    endif
    return Root(SquareToSegment(0., 0., Outer * FlankX, Outer * FlankY, u, Abs(v)))
endfunction

private function GapToPolygon takes real x, real y, real range returns real
    if Locate(x, y) != HITZONE_LOCATION_OUTSIDE then
        return 0.
    elseif range <= 0. then
        return FAR
    endif
    call FindNearestEdge(x, y, range)
    return Root(NearSquare)
endfunction

// The distance from a point to the selected shape: 0 or less inside. Beyond the range, it may be
// too high.
private function GapTo takes real x, real y, real range returns real
    local real distance
    if Kind <= RING then
        set distance = Length(x - CenterX, y - CenterY)
        return Max(distance - Outer, Inner - distance)
    elseif Kind == CAPSULE then
        return Root(SquareToSegment(CenterX, CenterY, AxisX, AxisY, x, y)) - Outer
    elseif Kind == POLYGON then
        return GapToPolygon(x, y, range)
    endif
    call ToFrame(x, y)
    if Kind == BOX then
        return Length(Max(Abs(SpotX) - Outer, 0.), Max(Abs(SpotY) - Inner, 0.))
    endif
    return GapToCone(SpotX, SpotY)
endfunction

// Results: SpotX, SpotY
private function RoundBorder takes real x, real y returns nothing
    local real radius = Outer
    local real distance
    set SpotX = CenterX
    set SpotY = CenterY
    if Kind == CAPSULE then
        call Foot(CenterX, CenterY, AxisX, AxisY, x, y)
    endif
    set distance = Normalize(x - SpotX, y - SpotY)
    if Kind == CAPSULE and distance <= 0. then
        call Normalize(CenterY - AxisY, AxisX - CenterX)
    elseif Kind == RING and distance - Inner < Outer - distance then
        set radius = Inner
    endif
    set SpotX = SpotX + radius * WayX
    set SpotY = SpotY + radius * WayY
endfunction

// Results: SpotX, SpotY
private function ConeBorder takes real x, real y returns nothing
    local real onFlank
    local real toArc
    call ToFrame(x, y)
    set onFlank = Clamp(SpotX * FlankX + Abs(SpotY) * FlankY, 0., Outer)
    if IsInOpening(SpotX, SpotY) then
        set toArc = Normalize(x - CenterX, y - CenterY)
        set toArc = Outer - toArc
        if toArc <= 0. or toArc * toArc < SquaredDistance(onFlank * FlankX, onFlank * FlankY, SpotX, Abs(SpotY)) then
            set SpotX = CenterX + Outer * WayX
            set SpotY = CenterY + Outer * WayY
            return
        endif
    endif
    call FromFrame(onFlank * FlankX, onFlank * FlankY * Sign(SpotY))
endfunction

// Results: SpotX, SpotY
private function BoxBorder takes real x, real y returns nothing
    call ToFrame(x, y)
    if Outer - Abs(SpotX) < Inner - Abs(SpotY) then
        call FromFrame(Outer * Sign(SpotX), Clamp(SpotY, -Inner, Inner))
    else
        call FromFrame(Clamp(SpotX, -Outer, Outer), Inner * Sign(SpotY))
    endif
endfunction

// The nearest point of the selected shape's border.
// Results: SpotX, SpotY
private function NearestBorder takes real x, real y returns nothing
    if Kind <= CAPSULE then
        call RoundBorder(x, y)
    elseif Kind == CONE then
        call ConeBorder(x, y)
    elseif Kind == BOX then
        call BoxBorder(x, y)
    else
        call FindNearestEdge(x, y, FAR)
        call GoToEdge(NearEdge)
        call Foot(EdgeAx, EdgeAy, EdgeBx, EdgeBy, x, y)
    endif
endfunction

// Whether a disc shares a point with the shape. A radius of 0 makes it a point.
// Cost: 1600
function HitzoneTouches takes real x, real y, real radius, integer shape returns boolean
    return (not IsNegative(radius, "radius")) and SelectShape(shape) and GapTo(x, y, radius) <= radius
endfunction

// The point of the shape that is closest to a point: the point itself where it is inside.
// Results: HitzoneX, HitzoneY
// Cost: 2000
function HitzoneClosest takes real x, real y, integer shape returns nothing
    set HitzoneX = x
    set HitzoneY = y
    if SelectShape(shape) and GapTo(x, y, 0.) > 0. then
        call NearestBorder(x, y)
        set HitzoneX = SpotX
        set HitzoneY = SpotY
    endif
endfunction

// ---- A moving disc against edges and circles ----

private function StartMove takes real ax, real ay, real bx, real by, real radius returns nothing
    set FromX = ax
    set FromY = ay
    set ToX = bx
    set ToY = by
    set MoveX = bx - ax
    set MoveY = by - ay
    set MoveLength = Length(MoveX, MoveY)
    set Reach = radius
    set Slack = 0.
    set FirstT = NEVER
endfunction

private function Meet takes real t, real normalX, real normalY returns nothing
    if t <= 1. and t < FirstT then
        set FirstT = t
        set FirstNormalX = normalX
        set FirstNormalY = normalY
        set FirstEdge = Cursor
    endif
endfunction

// When the center enters a circle (way -1) or leaves it (way 1), and where, seen from the middle.
// Results: WayX, WayY
private function CircleTime takes real x, real y, real radius, real way returns real
    local real across
    local real half
    local real t
    set x = x - FromX
    set y = y - FromY
    if MoveLength <= 0. or (way < 0. and x * MoveX + y * MoveY <= 0.) then
        return NEVER
    endif
    set across = Cross(MoveX, MoveY, x, y) / MoveLength
    if way < 0. and Abs(across) > radius - Slack then
        return NEVER
    endif
    set half = way * Root((radius - across) * (radius + across))
    set t = Along(x, y, MoveX, MoveY) + half / MoveLength
    if t < 0. then
        call Normalize(-x, -y)
        return 0.
    elseif radius <= 0. then
        set half = way
    endif
    call Normalize(half * MoveX + across * MoveY, half * MoveY - across * MoveX)
    return t
endfunction

private function MeetCircle takes real x, real y, real radius returns nothing
    local real t = CircleTime(x, y, radius, -1.)
    if radius <= 0. and t <= 1. then
        // A point has no normal, so a ray meets it a little late, after any face that ends in it.
        set t = Min(t + HAIR / MoveLength, 1.)
    endif
    call Meet(t, WayX, WayY)
endfunction

// Whether the line of the move passes between two points, given from its start.
private function PassesBetween takes real ax, real ay, real bx, real by returns boolean
    local real a = Cross(MoveX, MoveY, ax, ay)
    local real b = Cross(MoveX, MoveY, bx, by)
    return (a <= 0. or b <= 0.) and (a >= 0. or b >= 0.)
endfunction

// The flat side of the segment AB that faces the start. Heights are times the segment's length.
private function MeetFace takes real ax, real ay, real bx, real by, real radius returns nothing
    local real ux = bx - ax
    local real uy = by - ay
    local real before = Cross(ux, uy, FromX - ax, FromY - ay)
    local real after = Cross(ux, uy, ToX - ax, ToY - ay)
    local real side = Sign(before)
    local real core = radius - Slack
    local real length
    local real t
    if side * after >= side * before or side * before <= 0. then
        return
    endif
    set length = Normalize(-side * uy, side * ux)
    if side * after > core * length then
        return
    endif
    set ax = ax - FromX
    set ay = ay - FromY
    if side * before <= core * length then
        set t = Along(-ax, -ay, ux, uy)
        if t >= 0. and t <= 1. then
            call Meet(0., WayX, WayY)
        endif
    elseif PassesBetween(ax + core * WayX, ay + core * WayY, bx - FromX + core * WayX, by - FromY + core * WayY) then
        set t = Crossing(-ax, -ay, MoveX, MoveY, ux, uy, side * radius * length)
        call Meet(Clamp(t, 0., 1.), WayX, WayY)
    endif
endfunction

private function MeetSegment takes real ax, real ay, real bx, real by, real radius returns nothing
    call MeetFace(ax, ay, bx, by, radius)
    call MeetCircle(ax, ay, radius)
    call MeetCircle(bx, by, radius)
endfunction

private function MeetEdgesStep takes nothing returns nothing
    loop
        exitwhen not NextEdge()
        call MeetSegment(EdgeAx, EdgeAy, EdgeBx, EdgeBy, Reach)
    endloop
endfunction

// Of the selected polygon or walls.
private function MeetEdges takes nothing returns nothing
    call SetWindow(FromX, FromY, ToX, ToY, Reach)
    call InSteps(function MeetEdgesStep, Count)
endfunction

// The move's outcome: a miss where it met nothing.
// Results: HitzoneT, HitzoneX, HitzoneY, HitzoneNormalX, HitzoneNormalY
private function Outcome takes integer contact returns integer
    if FirstT > 1. then
        set HitzoneT = 1.
        set HitzoneX = ToX
        set HitzoneY = ToY
        set HitzoneNormalX = 0.
        set HitzoneNormalY = 0.
        return HITZONE_CONTACT_MISS
    endif
    set HitzoneT = FirstT
    set HitzoneX = FromX + FirstT * MoveX
    set HitzoneY = FromY + FirstT * MoveY
    set HitzoneNormalX = FirstNormalX
    set HitzoneNormalY = FirstNormalY
    return contact
endfunction

// ---- Sweeps ----

private function MeetRing takes nothing returns nothing
    local real t
    if SquaredDistance(CenterX, CenterY, FromX, FromY) * 4. > (Inner + Outer) * (Inner + Outer) then
        call MeetCircle(CenterX, CenterY, Outer + Reach)
    else
        set t = CircleTime(CenterX, CenterY, Inner - Reach, 1.)
        call Meet(t, -WayX, -WayY)
    endif
endfunction

private function MeetFlank takes real side returns nothing
    call FromFrame(Outer * FlankX, Outer * FlankY * side)
    call MeetFace(CenterX, CenterY, SpotX, SpotY, Reach)
    // The tip is a little round, so that no ray slips in between arc and flank.
    call MeetCircle(SpotX, SpotY, Max(Reach, HAIR))
endfunction

private function MeetCone takes nothing returns nothing
    local real t = CircleTime(CenterX, CenterY, Outer + Reach, -1.)
    if t <= 1. and IsInOpening(WayX * AxisX + WayY * AxisY, WayY * AxisX - WayX * AxisY) then
        call Meet(t, WayX, WayY)
    endif
    call MeetFlank(1.)
    call MeetFlank(-1.)
    call MeetCircle(CenterX, CenterY, Reach)
endfunction

// The side from the corner (u, v) of the frame to the next, with that corner.
private function MeetBoxSide takes real u, real v, real nextU, real nextV returns nothing
    local real x
    local real y
    call FromFrame(u, v)
    set x = SpotX
    set y = SpotY
    call FromFrame(nextU, nextV)
    call MeetFace(x, y, SpotX, SpotY, Reach)
    call MeetCircle(x, y, Reach)
endfunction

private function MeetShape takes nothing returns nothing
    if Kind == CIRCLE then
        call MeetCircle(CenterX, CenterY, Outer + Reach)
    elseif Kind == RING then
        call MeetRing()
    elseif Kind == CAPSULE then
        call MeetSegment(CenterX, CenterY, AxisX, AxisY, Outer + Reach)
    elseif Kind == CONE then
        call MeetCone()
    elseif Kind == BOX then
        call MeetBoxSide(Outer, Inner, -Outer, Inner)
        call MeetBoxSide(-Outer, Inner, -Outer, -Inner)
        call MeetBoxSide(-Outer, -Inner, Outer, -Inner)
        call MeetBoxSide(Outer, -Inner, Outer, Inner)
    else
        call MeetEdges()
    endif
endfunction

// A contact at the start, with a way out. Where that has no length, it is against the move.
private function MeetAtStart takes real awayX, real awayY returns nothing
    if Abs(awayX) + Abs(awayY) < HAIR then
        set awayX = -MoveX
        set awayY = -MoveY
    endif
    call Normalize(awayX, awayY)
    call Meet(0., WayX, WayY)
endfunction

// The first contact of a moving disc with a shape, at any speed. A radius of 0 makes a ray. Returns
// HITZONE_CONTACT_MISS, HITZONE_CONTACT_HIT, or HITZONE_CONTACT_INSIDE where it touches at the
// start. The results are the share of the move that was made, the disc's center there, and the
// normal from the shape to the disc. At the start, the normal leads out by the nearest border.
// Results: HitzoneT, HitzoneX, HitzoneY, HitzoneNormalX, HitzoneNormalY
// Cost: 9000
function HitzoneSweep takes real fromX, real fromY, real toX, real toY, real radius, integer shape returns integer
    local real gap
    call StartMove(fromX, fromY, toX, toY, radius)
    if IsNegative(radius, "radius") or not SelectShape(shape) then
        return Outcome(HITZONE_CONTACT_MISS)
    endif
    set gap = GapTo(fromX, fromY, radius)
    if gap > radius then
        call MeetShape()
        return Outcome(HITZONE_CONTACT_HIT)
    endif
    call NearestBorder(fromX, fromY)
    call MeetAtStart(Sign(-gap) * (SpotX - fromX), Sign(-gap) * (SpotY - fromY))
    return Outcome(HITZONE_CONTACT_INSIDE)
endfunction

// ---- Walls ----

private function AddWall takes integer walls, real ax, real ay, real bx, real by returns nothing
    local integer total = LoadInteger(Store, walls, COUNT_KEY) + 1
    call SaveInteger(Store, walls, COUNT_KEY, total)
    call SavePair(walls, 4 * total - 2, ax, ay)
    call SavePair(walls, 4 * total, bx, by)
endfunction

private function CopyEdgesStep takes nothing returns nothing
    loop
        exitwhen not NextEdge()
        call AddWall(Growing, EdgeAx, EdgeAy, EdgeBx, EdgeBy)
    endloop
endfunction

// Adds the selected edges in the window to some walls.
private function CopyEdges takes integer walls returns nothing
    set Growing = walls
    call InSteps(function CopyEdgesStep, Count)
endfunction

// A new, empty set of walls: segments that block from both sides.
// Cost: 40
function HitzoneWallsCreate takes nothing returns integer
    return Create(WALLS)
endfunction

// Frees it. 0 is ignored.
// Cost: 200
function HitzoneWallsDestroy takes integer walls returns nothing
    if walls != 0 and SelectWalls(walls) then
        call DestroySelected()
    endif
endfunction

// Adds the segment AB. Walls are numbered from 1, in the order that they were added.
// Cost: 350
function HitzoneWallsAddSegment takes integer walls, real ax, real ay, real bx, real by returns nothing
    if SelectWalls(walls) and not IsTooMany(Count + 1, "walls") then
        call AddWall(walls, ax, ay, bx, by)
        set Count = Count + 1
    endif
endfunction

// Adds copies of a polygon's edges, as a room or an obstacle: first the one that ends at vertex 1.
// Cost: 950
function HitzoneWallsAddPolygon takes integer walls, integer polygon returns nothing
    if SelectWalls(walls) and SelectPolygon(polygon) and SelectShape(polygon) then
        if not IsTooMany(LoadInteger(Store, walls, COUNT_KEY) + Count, "walls") then
            call SetWindow(0., 0., 0., 0., FAR)
            call CopyEdges(walls)
        endif
    endif
endfunction

private function BlockedStep takes nothing returns nothing
    loop
        exitwhen IsBlocked or not NextEdge()
        set IsBlocked = SegmentsMeet(FromX, FromY, ToX, ToY, EdgeAx, EdgeAy, EdgeBx, EdgeBy)
        if IsBlocked and MayLeave then
            set IsBlocked = HitzoneSide(EdgeAx, EdgeAy, EdgeBx, EdgeBy, FromX, FromY) != HITZONE_SIDE_ON
        endif
    endloop
endfunction

private function IsOpen takes real ax, real ay, real bx, real by, boolean leaving returns boolean
    set FromX = ax
    set FromY = ay
    set ToX = bx
    set ToY = by
    set IsBlocked = false
    set MayLeave = leaving
    call SetWindow(ax, ay, bx, by, 0.)
    call InSteps(function BlockedStep, Count)
    return not IsBlocked
endfunction

// Line of sight: whether the segment between two points shares no point with a wall.
// Cost: 800
function HitzoneWallsSight takes integer walls, real fromX, real fromY, real toX, real toY returns boolean
    return SelectWalls(walls) and IsOpen(fromX, fromY, toX, toY, false)
endfunction

// The way from the nearest edge to the asked point. A point on it goes to the side of a heading.
// Results: WayX, WayY
private function AwayFromEdge takes real headingX, real headingY returns nothing
    local real t
    local real side
    call GoToEdge(NearEdge)
    set t = Along(AskedX - EdgeAx, AskedY - EdgeAy, EdgeBx - EdgeAx, EdgeBy - EdgeAy)
    if (t <= 0. or t >= 1.) and NearSquare > TINY then
        call Foot(EdgeAx, EdgeAy, EdgeBx, EdgeBy, AskedX, AskedY)
        call Normalize(AskedX - SpotX, AskedY - SpotY)
        return
    endif
    set side = I2R(HitzoneSide(EdgeAx, EdgeAy, EdgeBx, EdgeBy, AskedX, AskedY))
    if Abs(side) < 1. then
        set side = Sign(Cross(EdgeBx - EdgeAx, EdgeBy - EdgeAy, headingX, headingY))
    endif
    call Normalize(side * (EdgeAy - EdgeBy), side * (EdgeBx - EdgeAx))
endfunction

private function FirstTouchedStep takes nothing returns nothing
    loop
        exitwhen NearEdge > 0 or not NextEdge()
        set NearSquare = SquareToSegment(EdgeAx, EdgeAy, EdgeBx, EdgeBy, AskedX, AskedY)
        if NearSquare <= Reach * Reach then
            set NearEdge = Cursor
        endif
    endloop
endfunction

// As HitzoneSweep, against walls. The last result is the number of the wall that was met, or 0.
// Results: HitzoneT, HitzoneX, HitzoneY, HitzoneNormalX, HitzoneNormalY, HitzoneIndex
// Cost: 2000
function HitzoneWallsSweep takes integer walls, real fromX, real fromY, real toX, real toY, real radius returns integer
    call StartMove(fromX, fromY, toX, toY, radius)
    set HitzoneIndex = 0
    if IsNegative(radius, "radius") or not SelectWalls(walls) then
        return Outcome(HITZONE_CONTACT_MISS)
    endif
    set AskedX = fromX
    set AskedY = fromY
    set NearEdge = 0
    call SetWindow(fromX, fromY, fromX, fromY, radius)
    call InSteps(function FirstTouchedStep, Count)
    if NearEdge > 0 then
        call AwayFromEdge(-MoveX, -MoveY)
        call Meet(0., WayX, WayY)
        set HitzoneIndex = NearEdge
        return Outcome(HITZONE_CONTACT_INSIDE)
    endif
    call MeetEdges()
    if FirstT <= 1. then
        set HitzoneIndex = FirstEdge
    endif
    return Outcome(HITZONE_CONTACT_HIT)
endfunction

// ---- Slide and bounce ----

private function SelectNearbyWalls takes real range returns nothing
    if NearbyWalls == 0 then
        set NearbyWalls = Create(WALLS)
    endif
    call SaveInteger(Store, NearbyWalls, COUNT_KEY, 0)
    call SetWindow(DiscX, DiscY, DiscX, DiscY, range)
    call CopyEdges(NearbyWalls)
    call Select(NearbyWalls)
endfunction

// Pushes the disc out of the walls that it overlaps, or to the freest of the places tried.
private function GetClear takes nothing returns nothing
    local real wanted = Clearance
    local real x = DiscX
    local real y = DiscY
    local real distance
    local integer pushes = 0
    set Clearance = -1.
    loop
        call FindNearestEdge(x, y, wanted)
        set distance = Root(NearSquare)
        if distance > wanted - GAP * 3. / 4. then
            set distance = wanted
        endif
        if distance > Clearance then
            set Clearance = distance
            set DiscX = x
            set DiscY = y
        endif
        exitwhen distance >= wanted or pushes == MOST_PUSHES
        call AwayFromEdge(DiscVx, DiscVy)
        set x = x + (wanted - distance) * WayX
        set y = y + (wanted - distance) * WayY
        exitwhen not IsOpen(AskedX, AskedY, x, y, true)
        set pushes = pushes + 1
    endloop
    // Each move may use up half a gap, which must not add up in a sharp corner.
    if Clearance > wanted - 3. * GAP then
        set Clearance = Max(Clearance, wanted - GAP)
    endif
endfunction

// Along the wall, unless that leads into the other wall of a corner, or back against the wish.
private function SlideAlong takes real normalX, real normalY returns nothing
    local real along = (ArrivalY * normalX - ArrivalX * normalY) / (normalX * normalX + normalY * normalY)
    local real noise = (Abs(ArrivalX) + Abs(ArrivalY)) / 65536.
    set DiscVx = ArrivalX
    set DiscVy = ArrivalY
    if ArrivalX * normalX + ArrivalY * normalY < 0. then
        set DiscVx = -along * normalY
        set DiscVy = along * normalX
    endif
    if Abs(DiscVx) + Abs(DiscVy) <= noise or DiscVx * LeanX + DiscVy * LeanY < -noise or DiscVx * WishX + DiscVy * WishY <= 0. then
        set DiscVx = 0.
        set DiscVy = 0.
        set TimeLeft = 0.
    endif
endfunction

private function TurnAtWall takes real normalX, real normalY returns nothing
    local real into = DiscVx * normalX + DiscVy * normalY
    // A disc that goes along the wall already has only lost its gap.
    if into * 65536. > -(Abs(DiscVx) + Abs(DiscVy)) then
        return
    endif
    set Contacts = Contacts + 1
    if Bounces then
        // The normal is a little short in the game, which would slow the disc at each bounce.
        set into = 2. * into / (normalX * normalX + normalY * normalY)
        set DiscVx = DiscVx - into * normalX
        set DiscVy = DiscVy - into * normalY
    else
        call SlideAlong(normalX, normalY)
    endif
    set LeanX = normalX
    set LeanY = normalY
endfunction

private function RunLeg takes nothing returns nothing
    local real span = Min(TimeLeft, LONGEST_LEG / Max(Abs(DiscVx) + Abs(DiscVy), TINY))
    local real x = DiscX + (DiscVx * span + NudgeX)
    local real y = DiscY + (DiscVy * span + NudgeY)
    call StartMove(DiscX, DiscY, x, y, Clearance)
    set Slack = Min(GAP, Clearance) / 2.
    call MeetEdges()
    if FirstT < 1. then
        set x = DiscX + FirstT * MoveX
        set y = DiscY + FirstT * MoveY
        set span = span * FirstT
    endif
    // Every leg passes this test of signs, which is why no disc gets through a wall.
    if not IsOpen(DiscX, DiscY, x, y, true) then
        set TimeLeft = 0.
        return
    endif
    if Abs(x - DiscX) + Abs(y - DiscY) > GAP then
        set ArrivalX = DiscVx
        set ArrivalY = DiscVy
        set LeanX = 0.
        set LeanY = 0.
        set NudgeX = 0.
        set NudgeY = 0.
    endif
    set DiscX = x
    set DiscY = y
    set TimeLeft = TimeLeft - span
    if FirstT <= 0. then
        set NudgeX = NudgeX + FirstNormalX * GAP / 4.
        set NudgeY = NudgeY + FirstNormalY * GAP / 4.
    endif
    if FirstT < 1. then
        call TurnAtWall(FirstNormalX, FirstNormalY)
    endif
endfunction

private function RunLegs takes nothing returns nothing
    local integer legs = 0
    set WishX = DiscVx
    set WishY = DiscVy
    set ArrivalX = DiscVx
    set ArrivalY = DiscVy
    set LeanX = 0.
    set LeanY = 0.
    set NudgeX = 0.
    set NudgeY = 0.
    loop
        exitwhen TimeLeft <= 0. or legs == MOST_LEGS
        call InThread(function RunLeg)
        set legs = legs + 1
    endloop
endfunction

// Results: HitzoneX, HitzoneY, HitzoneVelocityX, HitzoneVelocityY
private function MoveDisc takes integer walls, real x, real y, real vx, real vy, real radius, real time returns integer
    set DiscX = x
    set DiscY = y
    set DiscVx = vx
    set DiscVy = vy
    set Clearance = radius + GAP
    set TimeLeft = time
    set Contacts = 0
    if (not IsNegative(radius, "radius")) and (not IsNegative(time, "time")) and SelectWalls(walls) then
        call SelectNearbyWalls((Abs(vx) + Abs(vy)) * time + (MOST_PUSHES + 1) * (radius + 1.))
        call InThread(function GetClear)
        call InThread(function RunLegs)
    endif
    set HitzoneX = DiscX
    set HitzoneY = DiscY
    set HitzoneVelocityX = DiscVx
    set HitzoneVelocityY = DiscVy
    return Contacts
endfunction

// Moves a disc by velocity * time, sliding along the walls that it meets. It never passes through
// one, stops 1/64 short of it, and gets free where it starts in contact. Returns how many times a
// wall turned it; after 100, the rest of the time is dropped. The velocity is for the next move.
// Results: HitzoneX, HitzoneY, HitzoneVelocityX, HitzoneVelocityY
// Cost: 1100
function HitzoneWallsSlide takes integer walls, real x, real y, real velocityX, real velocityY, real radius, real time returns integer
    set Bounces = false
    return MoveDisc(walls, x, y, velocityX, velocityY, radius, time)
endfunction

// As HitzoneWallsSlide, but bouncing off the walls at an unchanged speed.
// Results: HitzoneX, HitzoneY, HitzoneVelocityX, HitzoneVelocityY
// Cost: 1100
function HitzoneWallsBounce takes integer walls, real x, real y, real velocityX, real velocityY, real radius, real time returns integer
    set Bounces = true
    return MoveDisc(walls, x, y, velocityX, velocityY, radius, time)
endfunction

// ---- Random points ----

private function Chance takes nothing returns real
    return GetRandomReal(0., 1.)
endfunction

private function SignedChance takes nothing returns real
    return 2. * Chance() - 1.
endfunction

// About the origin, facing +X.
// Results: SpotX, SpotY
private function DrawFromSector takes real inner, real outer, real halfAngle returns nothing
    local real distance = Root(inner * inner + (outer - inner) * (outer + inner) * Chance())
    call Direction(halfAngle * SignedChance())
    set SpotX = distance * WayX
    set SpotY = distance * WayY
endfunction

// The two round ends together are one disc.
// Results: SpotX, SpotY
private function DrawFromCapsule takes nothing returns nothing
    local real length = Length(AxisX - CenterX, AxisY - CenterY)
    if Chance() * (2. * length + HITZONE_PI * Outer) <= 2. * length then
        set SpotX = length * Chance()
        set SpotY = Outer * SignedChance()
    else
        call DrawFromSector(0., Outer, HITZONE_PI)
        if SpotX > 0. then
            set SpotX = SpotX + length
        endif
    endif
    set length = SpotX
    call Normalize(AxisX - CenterX, AxisY - CenterY)
    set SpotX = CenterX + (length * WayX - SpotY * WayY)
    set SpotY = CenterY + (length * WayY + SpotY * WayX)
endfunction

private function WeighStep takes nothing returns nothing
    local real share
    loop
        exitwhen Weight > WeightGoal or not NextEdge()
        if WeighsLengths then
            set share = Length(EdgeBx - EdgeAx, EdgeBy - EdgeAy)
        else
            set share = Abs(Cross(EdgeAx - HubX, EdgeAy - HubY, EdgeBx - HubX, EdgeBy - HubY))
        endif
        if share > 0. then
            set Weight = Weight + share
            set PickedEdge = Cursor
        endif
    endloop
endfunction

// Goes to the edge at which the weights add up to the goal, and returns their sum so far.
private function WeighEdges takes real goal returns real
    set Weight = 0.
    set WeightGoal = goal
    set PickedEdge = 1
    call SetWindow(0., 0., 0., 0., FAR)
    call InSteps(function WeighStep, Count)
    call GoToEdge(PickedEdge)
    return Weight
endfunction

private function CoverStep takes nothing returns nothing
    local integer side
    loop
        exitwhen not NextEdge()
        set side = HitzoneSide(HubX, HubY, EdgeAx, EdgeAy, DrawnX, DrawnY)
        if side != HITZONE_SIDE_ON and HitzoneSide(HubX, HubY, EdgeBx, EdgeBy, DrawnX, DrawnY) == -side then
            if HitzoneSide(EdgeAx, EdgeAy, EdgeBx, EdgeBy, DrawnX, DrawnY) == side then
                set Cover = Cover + 1
            endif
        endif
    endloop
endfunction

// Along the edge that the walk is at.
private function DrawFromEdge takes nothing returns nothing
    local real t = Chance()
    set DrawnX = EdgeAx + t * (EdgeBx - EdgeAx)
    set DrawnY = EdgeAy + t * (EdgeBy - EdgeAy)
endfunction

private function TryFan takes nothing returns nothing
    local real outward = Root(Chance())
    call WeighEdges(TotalWeight * Chance())
    call DrawFromEdge()
    set DrawnX = HubX + outward * (DrawnX - HubX)
    set DrawnY = HubY + outward * (DrawnY - HubY)
    if Locate(DrawnX, DrawnY) == HITZONE_LOCATION_INSIDE then
        set Cover = 0
        call SetWindow(0., 0., 0., 0., FAR)
        call InSteps(function CoverStep, Count)
        set IsKept = Cover * Chance() <= 1.
    endif
endfunction

private function DrawFromPolygon takes nothing returns nothing
    local integer tries = 64 + 8000 / Count
    set HubX = LoadReal(Store, Selected, 0)
    set HubY = LoadReal(Store, Selected, 1)
    set WeighsLengths = false
    set TotalWeight = WeighEdges(FAR * FAR * FAR)
    set IsKept = false
    loop
        exitwhen IsKept or tries == 0 or TotalWeight <= 0.
        call InThread(function TryFan)
        set tries = tries - 1
    endloop
    if not IsKept then
        set WeighsLengths = true
        call WeighEdges(WeighEdges(FAR * FAR) * Chance())
        call DrawFromEdge()
    endif
endfunction

// A point uniform over the shape's area, or along the shape where it has none. It draws from
// GetRandomReal. A polygon gets 64 + 8000 / vertices tries, and then a point of its border.
// Results: HitzoneX, HitzoneY
// Cost: 1000
function HitzoneRandomPoint takes integer shape returns nothing
    if not SelectShape(shape) then
        set SpotX = 0.
        set SpotY = 0.
    elseif Kind == POLYGON then
        call InThread(function DrawFromPolygon)
        set SpotX = DrawnX
        set SpotY = DrawnY
    elseif Kind == CAPSULE then
        call DrawFromCapsule()
    elseif Kind == BOX then
        call FromFrame(Outer * SignedChance(), Inner * SignedChance())
    elseif Kind == CONE then
        call DrawFromSector(0., Outer, Inner)
        call FromFrame(SpotX, SpotY)
    else
        call DrawFromSector(Inner, Outer, HITZONE_PI)
        set SpotX = CenterX + SpotX
        set SpotY = CenterY + SpotY
    endif
    set HitzoneX = SpotX
    set HitzoneY = SpotY
endfunction

// ---- The units that a shape hits ----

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

endlibrary

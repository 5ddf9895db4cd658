// Aim

globals
    // A homing route, seen from a missile that faces +X with the target on its left: a shift
    // that undoes rounding, straight away, a turn at the full rate, then straight in.
    private real ShiftX = 0.
    private real ShiftY = 0.
    private real Away = 0.
    private real Turn = 0.
    private real Run = 0.
endglobals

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

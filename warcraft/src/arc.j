// The parabola

globals
    constant integer HITZONE_ARC_LOW = 0
    constant integer HITZONE_ARC_HIGH = 1
endglobals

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

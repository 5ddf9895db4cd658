// Checks Hitzone in the running game. Paste this file after the library, and call HitzoneSelfTest()
// once the game has started. It prints what passed. Take it out again afterward.
//
// From hitzone, under the MIT license. Generated from warcraft/src: make changes there.

globals
    // ---- The self-test ----
    integer HitzoneSelfTest__Passed = 0
    integer HitzoneSelfTest__Failed = 0
    boolean HitzoneSelfTest__AllHeld = false
    boolean HitzoneSelfTest__Finished = false
    unit HitzoneSelfTest__Dummy = null
    boolexpr HitzoneSelfTest__DummyFilter = null
    boolexpr HitzoneSelfTest__NestingFilter = null
    integer HitzoneSelfTest__InnerShape = 0
    integer HitzoneSelfTest__InnerCount = 0
    force HitzoneSelfTest__Runner = null
endglobals

// ---- The self-test ----

function HitzoneSelfTest__Say takes string line returns nothing
    call DisplayTimedTextToPlayer(GetLocalPlayer(), 0., 0., 120., "Hitzone: " + line)
endfunction

function HitzoneSelfTest__Check takes string claim, boolean holds returns nothing
    if not holds then
        set HitzoneSelfTest__AllHeld = false
        call HitzoneSelfTest__Say("wrong: " + claim)
    endif
endfunction

function HitzoneSelfTest__CheckNear takes string claim, real got, real want, real parts returns nothing
    call HitzoneSelfTest__Check(claim + " is " + R2S(got) + ", not " + R2S(want), (got - want) * parts <= 1. and (want - got) * parts <= 1.)
endfunction

function HitzoneSelfTest__CheckPoint takes string claim, real x, real y, real wantX, real wantY returns nothing
    call HitzoneSelfTest__CheckNear(claim + "'s x", x, wantX, 16.)
    call HitzoneSelfTest__CheckNear(claim + "'s y", y, wantY, 16.)
endfunction

function HitzoneSelfTest__TestAngles takes nothing returns nothing
    call HitzoneSelfTest__CheckNear("a distance", HitzoneDistance(-30000., -20000., 30000., 25000.), 75000., 16.)
    call HitzoneSelfTest__CheckNear("the angle to the left", HitzoneAngleTo(0., 0., -5., 0.), HITZONE_PI, 1000.)
    call HitzoneSelfTest__CheckNear("a diagonal", HitzoneAngleTo(0., 0., 1. / 4096., -1. / 4096.), HitzoneRadians(-45.), 1000.)
    call HitzoneSelfTest__CheckNear("1000 normalized", HitzoneAngleNormalize(1000.), 973536. / 1000000., 10000.)
    call HitzoneSelfTest__CheckNear("a turn across the seam", HitzoneAngleTurn(3., -3.), 283185. / 1000000., 10000.)
    call HitzonePolar(0., 0., 32000., 1.)
    call HitzoneSelfTest__CheckPoint("a far polar offset", HitzoneX, HitzoneY, 1728967. / 100., 2692707. / 100.)
    set HitzoneSelfTest__Finished = true
endfunction

function HitzoneSelfTest__TestLines takes nothing returns nothing
    local integer meeting = HitzoneSegmentIntersect(0., 0., 10., 0., 10., 0., 10., 10.)
    call HitzoneSelfTest__Check("a wall's joint", meeting == HITZONE_INTERSECTION_TOUCH)
    set meeting = HitzoneSegmentIntersect(-30000., -30000., 30000., 30000., -30000., 20000., 30000., -10000.)
    call HitzoneSelfTest__Check("a crossing", meeting == HITZONE_INTERSECTION_CROSS)
    call HitzoneSelfTest__CheckPoint("a crossing", HitzoneX, HitzoneY, 10000. / 3., 10000. / 3.)
    call HitzoneSelfTest__Check("a side by a hair", HitzoneSide(-32768., -32768., 32768., 32767., 32767., 32766.) == HITZONE_SIDE_RIGHT)
    call HitzoneLineClosest(30000., 0., 30000. + 1. / 512., 1000., 30100., 300.)
    call HitzoneSelfTest__CheckPoint("a foot on a steep line", HitzoneX, HitzoneY, 30000., 300.)
    set HitzoneSelfTest__Finished = true
endfunction

function HitzoneSelfTest__TestHull takes nothing returns nothing
    local integer cloud = HitzonePolygon()
    local integer hull
    local integer i = 0
    loop
        exitwhen i == 1000
        call HitzonePolygonAdd(cloud, I2R(i / 25 * 64), I2R((i - i / 25 * 25) * 64))
        set i = i + 1
    endloop
    set hull = HitzoneHull(cloud)
    call HitzoneSelfTest__Check("the hull of a grid", HitzonePolygonCount(hull) == 4)
    call HitzoneSelfTest__Check("a point on its border", HitzonePolygonLocate(100., 0., hull) == HITZONE_LOCATION_BOUNDARY)
    call HitzoneShapeDestroy(cloud)
    call HitzoneShapeDestroy(hull)
    set hull = HitzoneStar(0., 0., 1000., 2000., 0., 500)
    call HitzoneSelfTest__Check("a point in a large star", HitzonePolygonLocate(900., 1., hull) == HITZONE_LOCATION_INSIDE)
    call HitzoneShapeDestroy(hull)
    set HitzoneSelfTest__Finished = true
endfunction

function HitzoneSelfTest__TestShapes takes nothing returns nothing
    local integer shape = HitzoneCone(0., 0., 600., 0., HitzoneRadians(30.))
    local integer contact
    call HitzoneSelfTest__Check("a body in a cone", HitzoneTouches(100., 80., 32., shape) and not HitzoneTouches(100., 80., 0., shape))
    call HitzoneRandomPoint(shape)
    call HitzoneSelfTest__Check("a random point", HitzoneTouches(HitzoneX, HitzoneY, 1., shape))
    call HitzoneShapeDestroy(shape)
    set shape = HitzoneCircle(600., 30., 34.)
    set contact = HitzoneSweep(0., 0., 1000., 0., 16., shape)
    call HitzoneSelfTest__Check("a sweep", contact == HITZONE_CONTACT_HIT)
    call HitzoneSelfTest__CheckPoint("a contact", HitzoneX, HitzoneY, 560., 0.)
    call HitzoneShapeDestroy(shape)
    set HitzoneSelfTest__Finished = true
endfunction

function HitzoneSelfTest__TestMotion takes nothing returns nothing
    local integer walls = HitzoneWallsCreate()
    call HitzoneWallsAddSegment(walls, 100., -500., 100., 500.)
    call HitzoneWallsBounce(walls, 0., 0., 200., 100., 20., 1.)
    call HitzoneSelfTest__CheckPoint("a bounce", HitzoneX, HitzoneY, -40., 100.)
    call HitzoneWallsSlide(walls, 0., 0., 200., 100., 20., 1.)
    call HitzoneSelfTest__CheckPoint("a slide", HitzoneX, HitzoneY, 80., 100.)
    call HitzoneWallsDestroy(walls)
    call HitzoneIntercept(0., 0., 500., 400., 0., 0., 300.)
    call HitzoneSelfTest__CheckPoint("an intercept", HitzoneX, HitzoneY, 400., 300.)
    call HitzoneHome(0., 0., 0., 100., 1., 0., 300., HITZONE_PI / 2.)
    call HitzoneSelfTest__CheckPoint("a homing turn", HitzoneX, HitzoneY, 100., 100.)
    call HitzoneSelfTest__CheckNear("an arc", HitzoneArcWithPeak(0., 300., 400., 1. / 2.), 375., 16.)
    set HitzoneSelfTest__Finished = true
endfunction

function HitzoneSelfTest__IsDummy takes nothing returns boolean
    return GetFilterUnit() == HitzoneSelfTest__Dummy
endfunction

function HitzoneSelfTest__IsDummyAfterQuery takes nothing returns boolean
    if GetFilterUnit() == HitzoneSelfTest__Dummy then
        set HitzoneSelfTest__InnerCount = HitzoneCrowdQuery(HitzoneSelfTest__InnerShape, HitzoneSelfTest__DummyFilter, null)
    endif
    return GetFilterUnit() == HitzoneSelfTest__Dummy
endfunction

// How often a box hits the dummy, from some distance beyond its body.
function HitzoneSelfTest__HitsAtGap takes real gap, boolexpr test, group hits returns integer
    local integer box = HitzoneBox(GetUnitX(HitzoneSelfTest__Dummy) + HitzoneUnitRadius(HitzoneSelfTest__Dummy) + gap + 50., GetUnitY(HitzoneSelfTest__Dummy), 50., 50., 0.)
    local integer count = HitzoneCrowdQuery(box, test, hits)
    call HitzoneShapeDestroy(box)
    return count
endfunction

function HitzoneSelfTest__TestUnits takes nothing returns nothing
    local group hits = CreateGroup()
    local real x = GetUnitX(HitzoneSelfTest__Dummy)
    local real y = GetUnitY(HitzoneSelfTest__Dummy)
    local integer count
    local unit first
    set HitzoneSelfTest__InnerShape = HitzoneCircle(x, y, 10.)
    call HitzoneSelfTest__CheckNear("a footman's collision size", HitzoneUnitRadius(HitzoneSelfTest__Dummy), 31., 16.)
    call HitzoneSelfTest__Check("a miss by a unit", HitzoneSelfTest__HitsAtGap(1., HitzoneSelfTest__DummyFilter, hits) == 0)
    call HitzoneSelfTest__Check("a hit on the body", HitzoneSelfTest__HitsAtGap(-1., HitzoneSelfTest__DummyFilter, hits) == 1 and FirstOfGroup(hits) == HitzoneSelfTest__Dummy)
    set HitzoneSelfTest__InnerCount = 0
    call HitzoneSelfTest__Check("a query within a filter", HitzoneSelfTest__HitsAtGap(-1., HitzoneSelfTest__NestingFilter, hits) == 1 and HitzoneSelfTest__InnerCount == 1)
    set count = HitzoneCrowdQueryNearest(HitzoneSelfTest__InnerShape, HitzoneSelfTest__DummyFilter, x, y, hits, 5)
    call HitzoneSelfTest__Check("nearest first", count == 1 and HitzoneHits[1] == HitzoneSelfTest__Dummy)
    set first = HitzoneCrowdSweep(x - 200., y, x + 200., y, 9., HitzoneSelfTest__DummyFilter)
    call HitzoneSelfTest__Check("a shot", first == HitzoneSelfTest__Dummy)
    call HitzoneSelfTest__CheckPoint("a shot", HitzoneX, HitzoneY, x - 9. - HitzoneUnitRadius(HitzoneSelfTest__Dummy), y)
    call HitzoneShapeDestroy(HitzoneSelfTest__InnerShape)
    call DestroyGroup(hits)
    set hits = null
    set first = null
    set HitzoneSelfTest__Finished = true
endfunction

// In a thread of its own, so that one that the game ends is reported too.
function HitzoneSelfTest__RunPart takes string name, code part returns nothing
    set HitzoneSelfTest__AllHeld = true
    set HitzoneSelfTest__Finished = false
    call ForForce(HitzoneSelfTest__Runner, part)
    call HitzoneSelfTest__Check("the thread was ended", HitzoneSelfTest__Finished)
    if HitzoneSelfTest__AllHeld then
        set HitzoneSelfTest__Passed = HitzoneSelfTest__Passed + 1
        call HitzoneSelfTest__Say("passed: " + name)
    else
        set HitzoneSelfTest__Failed = HitzoneSelfTest__Failed + 1
        call HitzoneSelfTest__Say("FAILED: " + name)
    endif
endfunction

// Checks the library in the running game, and prints what passed. It makes a footman in the middle
// of the map, and removes it again. True where all passed.
function HitzoneSelfTest takes nothing returns boolean
    local rect bounds = GetWorldBounds()
    if HitzoneSelfTest__Runner == null then
        set HitzoneSelfTest__Runner = CreateForce()
        call ForceAddPlayer(HitzoneSelfTest__Runner, Player(0))
        set HitzoneSelfTest__DummyFilter = Filter(function HitzoneSelfTest__IsDummy)
        set HitzoneSelfTest__NestingFilter = Filter(function HitzoneSelfTest__IsDummyAfterQuery)
    endif
    set HitzoneSelfTest__Passed = 0
    set HitzoneSelfTest__Failed = 0
    call HitzoneSelfTest__RunPart("distances and angles", function HitzoneSelfTest__TestAngles)
    call HitzoneSelfTest__RunPart("lines", function HitzoneSelfTest__TestLines)
    call HitzoneSelfTest__RunPart("a hull and a polygon of 1000 points", function HitzoneSelfTest__TestHull)
    call HitzoneSelfTest__RunPart("shapes and sweeps", function HitzoneSelfTest__TestShapes)
    call HitzoneSelfTest__RunPart("walls, aim and arcs", function HitzoneSelfTest__TestMotion)
    set HitzoneSelfTest__Dummy = CreateUnit(Player(0), 'hfoo', GetRectCenterX(bounds), GetRectCenterY(bounds), 0.)
    call HitzoneSelfTest__RunPart("units", function HitzoneSelfTest__TestUnits)
    call RemoveUnit(HitzoneSelfTest__Dummy)
    set HitzoneSelfTest__Dummy = null
    call RemoveRect(bounds)
    set bounds = null
    call HitzoneSelfTest__Say(I2S(HitzoneSelfTest__Passed) + " parts passed, " + I2S(HitzoneSelfTest__Failed) + " failed")
    return HitzoneSelfTest__Failed == 0
endfunction

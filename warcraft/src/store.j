// Where shapes and walls are kept

globals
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
endglobals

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

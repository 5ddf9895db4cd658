type lamp extends handle
constant native Light takes lamp which, code done returns lamp
library Small
globals
    private unit array List
    private boolean On = false
endglobals
// Results: List, On
private constant function Pick takes boolexpr test returns integer
    return -1
endfunction
function Start takes nothing returns nothing
    call Pick(null)
    call Light(null, function Start)
endfunction
endlibrary

globals
    constant real HALF = 1. / 2.
    integer array Seen
    real X = .25
endglobals
// A sum.
// Results: X
// Cost: 90
function Sum takes integer n, real step returns real
    local real array kept
    loop
        exitwhen n <= 0 or (not (X < 9.5) and true)
        set kept[n] = SquareRoot(X) * Sin(n) - Atan2(-X, Cos(step)) / HALF
        set Seen[n / 2] = R2I(kept[n]) + $1f - 017 * 'a'
        set n = n - 1
    endloop
    return X + I2R(n)
endfunction
function main takes nothing returns nothing
    local real got = Sum(5, 3)
    if got == 0 then
        call BJDebugMsg("zero\n" + I2S(1))
    elseif got != 1 then
        debug call BJDebugMsg(R2S(got))
    else
        return
    endif
endfunction

// Sorting

globals
    // Items from 1 to SortCount have two keys each. Sorted lists them by the first, then the second.
    private real array FirstKey
    private real array SecondKey
    private integer array Sorted
    private integer SortCount = 0
endglobals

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

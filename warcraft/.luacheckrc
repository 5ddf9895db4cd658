std = "lua53"
-- The files define the library's globals.
allow_defined_top = true
max_line_length = false
ignore = {
    "131", -- a public function that the file does not call itself
    "311", -- a value that is overwritten: JASS sets locals to null, and results start at zero
}
-- The game lacks the first of these, and the order of the last two differs between players.
not_globals = { "io", "debug", "require", "os", "pairs", "next" }
read_globals = {
    "And", "Atan2", "Condition", "CreateForce", "CreateGroup", "CreateUnit", "DestroyBoolExpr",
    "DestroyGroup", "DisplayTimedTextToPlayer", "Filter", "FirstOfGroup", "FlushChildHashtable",
    "ForForce", "ForGroup", "ForceAddPlayer", "FourCC", "GetEnumUnit", "GetFilterUnit",
    "GetLocalPlayer", "GetRandomReal", "GetRectCenterX", "GetRectCenterY", "GetUnitX", "GetUnitY",
    "GetWorldBounds", "GroupAddUnit", "GroupClear", "GroupEnumUnitsInRange", "I2R", "I2S",
    "InitHashtable", "IsUnitInRangeXY", "LoadInteger", "LoadReal", "Player", "R2I", "R2S",
    "RemoveRect", "RemoveUnit", "SaveInteger", "SaveReal", "SquareRoot",
}

std = "max"
max_line_length = 120
files["**/love"] = { std = "+love" }
-- Annotations declare functions and leave them empty.
files["**/library"] = { unused_args = false, ignore = { "241" } }
files["**/objects.lua"] = files["**/library"]

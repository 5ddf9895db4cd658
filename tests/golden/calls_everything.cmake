# Fails where the golden test leaves a public function out.
file(READ ${CMAKE_CURRENT_LIST_DIR}/../../include/hitzone.h header)
string(REGEX MATCHALL "\nHITZONE_API [^(]+\\(" declarations "${header}")
if(NOT declarations)
  message(FATAL_ERROR "found no function in the header")
endif()

file(GLOB sources ${CMAKE_CURRENT_LIST_DIR}/*.c)
# A call with NULL does not count.
list(FILTER sources EXCLUDE REGEX "tour_null\\.c$")
foreach(source IN LISTS sources)
  file(READ ${source} text)
  string(APPEND calls "${text}")
endforeach()

foreach(declaration IN LISTS declarations)
  string(REGEX MATCH "hitzone_[a-z0-9_]+\\(" call "${declaration}")
  string(FIND "${calls}" "${call}" place)
  if(place LESS 0)
    message(SEND_ERROR "tests/golden never calls ${call})")
  endif()
endforeach()

# Ninja must be told of each header before tdgen runs, and runs tdgen again while one is missing.
# Only the input decides which are written, so this script fills in the rest of HEADERS.

foreach(header IN LISTS HEADERS)
  if(NOT EXISTS "${header}")
    file(WRITE "${header}" "#error \"the .td file describes nothing for this header\"\n")
  endif()
endforeach()

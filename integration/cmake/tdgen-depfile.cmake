# CMake rewrites a depfile for its generator, and between them CMake, Ninja and make misread most
# punctuation in a path. So this script replaces each such path in WORK.d by a symbolic link with a
# plain name. It runs in the current binary folder. A path may hold `;` or `[`, so it uses no list.

file(READ "${WORK}.d" rest)
file(REMOVE_RECURSE "${WORK}_links")
string(FIND "${rest}" ":" colon)
math(EXPR length "${colon} + 1")
string(SUBSTRING "${rest}" 0 ${length} rule)
string(SUBSTRING "${rest}" ${length} -1 rest)

set(links 0)
while(rest MATCHES "^ (([^ \n\\]|\\\\.)+)(.*)$")
  set(name "${CMAKE_MATCH_1}")
  set(rest "${CMAKE_MATCH_3}")
  if(name MATCHES "[]['\"`&*?:;|<>^#$=%\t]")
    string(REPLACE "$$" "$" path "${name}")
    string(REPLACE "\\\\\\;" ";" path "${path}")
    string(REGEX REPLACE "\\\\([] \t#:|*?[])" "\\1" path "${path}")
    cmake_path(ABSOLUTE_PATH path)
    math(EXPR links "${links} + 1")
    set(name "${WORK}_links/${links}.td")
    file(MAKE_DIRECTORY "${WORK}_links")
    file(CREATE_LINK "${path}" "${name}" SYMBOLIC)
  endif()
  string(APPEND rule " ${name}")
endwhile()
file(WRITE "${WORK}.d" "${rule}\n")

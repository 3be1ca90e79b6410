# Compiles every public header after the macros of <windows.h>, and beside <math.h>.
include(${CMAKE_CURRENT_LIST_DIR}/../support/compile.cmake)

# Outside headers come before the macros: they are not on trial, and libstdc++ would undefine min and max.
set(outside "#include <math.h>\n")
set(own "")
file(GLOB_RECURSE headers RELATIVE ${INCLUDE_DIR} ${INCLUDE_DIR}/*.hpp)
foreach(header IN LISTS headers)
  absent_component(${header} absent)
  if(absent)
    continue()
  endif()
  string(APPEND own "#include <${header}>\n")
  file(STRINGS ${INCLUDE_DIR}/${header} lines REGEX "^# *include *<")
  list(FILTER lines EXCLUDE REGEX "<cotween/")
  foreach(line IN LISTS lines)
    string(REGEX MATCH "<[^>]+>" name "${line}")
    string(APPEND outside "#if __has_include(${name})\n#include ${name}\n#endif\n")
  endforeach()
endforeach()

expect_to_compile("After the macros of <windows.h>, a header" "${outside}
#define min(a, b) (((a) < (b)) ? (a) : (b))
#define max(a, b) (((a) > (b)) ? (a) : (b))
#define near
#define far
${own}
#if !defined(min) || !defined(max) || !defined(near) || !defined(far)
#error a header took one of the user's macros away
#endif
")

# Compiles a user's calls, in their many spellings, beside the names of std and glm and with strict warnings.
include(${CMAKE_CURRENT_LIST_DIR}/../support/compile.cmake)

file(READ ${CMAKE_CURRENT_LIST_DIR}/spellings.cpp code)
skip_without_component(code)
expect_to_compile(spellings.cpp "${code}" -Wall -Wextra -Wconversion -Wshadow -Werror -fno-exceptions -fno-rtti)

# A toolchain file for clang with libc++, as on macOS and Android. LIBCXX is the prefix that holds libc++.
set(CMAKE_CXX_COMPILER clang++-19)
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES LIBCXX)
set(CMAKE_CXX_FLAGS_INIT "-nostdinc++ -isystem \"${LIBCXX}/include/c++/v1\"")
set(CMAKE_EXE_LINKER_FLAGS_INIT -nostdlib++)
set(CMAKE_CXX_STANDARD_LIBRARIES "\"${LIBCXX}/lib/libc++.a\" \"${LIBCXX}/lib/libc++abi.a\"")

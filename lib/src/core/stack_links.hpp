#pragma once

// A guard on the stack may link itself into a list, and unlink itself in its destructor. When optimising, g++ takes
// that for a dangling pointer. These two surround such code.

#if defined(__GNUC__) && !defined(__clang__)
#define COTWEEN_BEGIN_STACK_LINKS \
  _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic ignored \"-Wdangling-pointer\"")
#define COTWEEN_END_STACK_LINKS _Pragma("GCC diagnostic pop")
#else
#define COTWEEN_BEGIN_STACK_LINKS
#define COTWEEN_END_STACK_LINKS
#endif

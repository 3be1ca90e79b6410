#pragma once

// g++ warns when a coroutine template in a header holds a user's lambda or local type in its frame, though each
// translation unit then has its own coroutine. These two surround such templates.

#if defined(__GNUC__) && !defined(__clang__)
#define COTWEEN_BEGIN_COROUTINES \
  _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic ignored \"-Wsubobject-linkage\"")
#define COTWEEN_END_COROUTINES _Pragma("GCC diagnostic pop")
#else
#define COTWEEN_BEGIN_COROUTINES
#define COTWEEN_END_COROUTINES
#endif

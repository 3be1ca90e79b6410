// Tables that say how JSON is read into a `Document`.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>

namespace cotween::detail::gltf::schema {

enum class Need {
  required,    ///< Its owner is faulty without it.
  optional,    ///< It may be absent or null. A fault in it is a fault in its owner.
  incidental,  ///< The bones and their clips do not depend on it: a fault in it drops it, with a warning.
  informal,    ///< glTF gives it no form: if it has another, it is dropped in silence.
};

struct Shape;

struct Member {
  std::string_view name;
  Need need;
  const Shape* shape;
  void* (*make)(void* owner);  ///< Gives the member a fresh value, and returns that value.
  void (*drop)(void* owner);   ///< Makes it absent.
};

/// The JSON for one C++ type. Each `void*` points at a value of that type.
struct Shape {
  enum class Kind { object, array, string, boolean, integer, number };

  Kind kind;
  std::span<const Member> members = {};                    ///< Of an object.
  const Shape* item = nullptr;                             ///< Of an array.
  std::size_t length = 0;                                  ///< Of an array. Zero allows any.
  void* (*add)(void* array, std::size_t index) = nullptr;  ///< Gives an array its next item.
};

/// The shape of `Document`.
const Shape& document();

}  // namespace cotween::detail::gltf::schema

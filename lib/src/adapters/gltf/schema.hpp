#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <string_view>

// The part of the glTF 2.0 schema that the loader reads.
namespace cotween::detail::gltf::schema {

enum class Type { object, buffer, string, boolean, integer, number };
enum class Presence { optional, required };

struct Member;

struct Members {
  const Member* first = nullptr;
  std::size_t count = 0;

  constexpr Members() = default;
  template <std::size_t N>
  constexpr Members(const std::array<Member, N>& list) : first(list.data()), count(N) {}
};

inline constexpr std::size_t single = 0;
inline constexpr std::size_t any_length = static_cast<std::size_t>(-1);

struct Member {
  std::string_view name;
  Type type = Type::integer;
  Presence presence = Presence::optional;
  std::size_t length = single;  ///< Anything else makes it an array of `type`.
  Members members = {};         ///< Of an object.
};

constexpr Member may(std::string_view name, Type type = Type::integer) { return {name, type}; }
constexpr Member must(std::string_view name, Type type = Type::integer) { return {name, type, Presence::required}; }
constexpr Member must(std::string_view name, Members members) {
  return {name, Type::object, Presence::required, single, members};
}
constexpr Member list(std::string_view name, Type type, std::size_t length = any_length) {
  return {name, type, Presence::optional, length};
}
constexpr Member list(std::string_view name, Members members) {
  return {name, Type::object, Presence::optional, any_length, members};
}

inline constexpr std::array asset{must("version", Type::string), may("minVersion", Type::string)};
inline constexpr std::array buffer{must("byteLength"), may("uri", Type::string)};
inline constexpr std::array buffer_view{must("buffer"), must("byteLength"), may("byteOffset"), may("byteStride")};

inline constexpr std::array sparse_indices{must("bufferView"), must("componentType"), may("byteOffset")};
inline constexpr std::array sparse_values{must("bufferView"), may("byteOffset")};
inline constexpr std::array sparse{must("count"), must("indices", sparse_indices), must("values", sparse_values)};
inline constexpr std::array accessor{
    must("componentType"),
    must("count"),
    must("type", Type::string),
    may("bufferView"),
    may("byteOffset"),
    may("normalized", Type::boolean),
    Member{"sparse", Type::object, Presence::optional, single, sparse},
};

inline constexpr std::array node{
    may("name", Type::string),         list("children", Type::integer),
    list("matrix", Type::number, 16),  list("translation", Type::number, 3),
    list("rotation", Type::number, 4), list("scale", Type::number, 3),
};
inline constexpr std::array scene{list("nodes", Type::integer)};
inline constexpr std::array skin{Member{"joints", Type::integer, Presence::required, any_length}};

inline constexpr std::array target{may("node"), must("path", Type::string)};
inline constexpr std::array channel{must("sampler"), must("target", target)};
inline constexpr std::array sampler{must("input"), must("output"), may("interpolation", Type::string)};
inline constexpr std::array animation{may("name", Type::string), list("channels", channel), list("samplers", sampler)};

inline constexpr std::array document{
    must("asset", asset),
    list("extensionsRequired", Type::string),
    Member{"buffers", Type::buffer, Presence::optional, any_length, buffer},
    list("bufferViews", buffer_view),
    list("accessors", accessor),
    list("nodes", node),
    list("scenes", scene),
    list("skins", skin),
    list("animations", animation),
};

}  // namespace cotween::detail::gltf::schema

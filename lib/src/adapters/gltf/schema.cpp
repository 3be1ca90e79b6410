#include "adapters/gltf/schema.hpp"

#include "adapters/gltf/document.hpp"

namespace cotween::detail::gltf::schema {
namespace {

using enum Need;
using Kind = Shape::Kind;

// Specialised below for each struct, after those that it holds.
template <class T>
constexpr std::array<Member, 0> members_of{};

template <class T>
constexpr Shape shape_of{.kind = Kind::object, .members = members_of<T>};
template <>
constexpr Shape shape_of<std::string>{Kind::string};
template <>
constexpr Shape shape_of<bool>{Kind::boolean};
template <>
constexpr Shape shape_of<std::size_t>{Kind::integer};
template <>
constexpr Shape shape_of<float>{Kind::number};
template <class T>
constexpr Shape shape_of<std::optional<T>> = shape_of<T>;

template <class T>
void* append_item(void* array, std::size_t /*index*/) {
  return &static_cast<std::vector<T>*>(array)->emplace_back();
}
template <class T>
constexpr Shape shape_of<std::vector<T>>{.kind = Kind::array, .item = &shape_of<T>, .add = append_item<T>};

template <std::size_t N>
void* number_at(void* array, std::size_t index) {
  return &(*static_cast<std::array<float, N>*>(array))[index];
}
template <std::size_t N>
constexpr Shape shape_of<std::array<float, N>>{
    .kind = Kind::array, .item = &shape_of<float>, .length = N, .add = number_at<N>};

template <class T>
void* renew(T& value) {
  return &(value = T{});
}
template <class T>
void* renew(std::optional<T>& value) {
  return &value.emplace();
}

// `Owner` is given for a field that it inherits.
template <class Base, class T>
Base owner_of(T Base::* field);
template <auto Field, class Owner = decltype(owner_of(Field))>
constexpr Member member(std::string_view name, Need need = optional) {
  using T = std::remove_reference_t<decltype(std::declval<Owner&>().*Field)>;
  return {name, need, &shape_of<T>, [](void* owner) { return renew(static_cast<Owner*>(owner)->*Field); },
          [](void* owner) { static_cast<Owner*>(owner)->*Field = T{}; }};
}

template <>
constexpr std::array members_of<Asset>{
    member<&Asset::version>("version", required),
    member<&Asset::min_version>("minVersion"),
};
template <>
constexpr std::array members_of<Buffer>{member<&Buffer::length>("byteLength", required), member<&Buffer::uri>("uri")};
template <>
constexpr std::array members_of<Meshopt>{
    member<&Range::buffer, Meshopt>("buffer", required),
    member<&Range::length, Meshopt>("byteLength", required),
    member<&Range::offset, Meshopt>("byteOffset"),
    member<&Meshopt::stride>("byteStride", required),
    member<&Meshopt::count>("count", required),
    member<&Meshopt::mode>("mode", required),
    member<&Meshopt::filter>("filter"),
};
template <>
constexpr std::array members_of<ViewExtensions>{
    member<&ViewExtensions::meshopt>("EXT_meshopt_compression"),
    member<&ViewExtensions::meshopt>("KHR_meshopt_compression"),
};
template <>
constexpr std::array members_of<BufferView>{
    member<&Range::buffer, BufferView>("buffer", required),
    member<&Range::length, BufferView>("byteLength", required),
    member<&Range::offset, BufferView>("byteOffset"),
    member<&BufferView::stride>("byteStride"),
    member<&BufferView::extensions>("extensions", incidental),
};

template <>
constexpr std::array members_of<SparseValues>{
    member<&SparseValues::view>("bufferView", required),
    member<&SparseValues::offset>("byteOffset"),
};
template <>
constexpr std::array members_of<SparseIndices>{
    member<&SparseValues::view, SparseIndices>("bufferView", required),
    member<&SparseValues::offset, SparseIndices>("byteOffset"),
    member<&SparseIndices::component_type>("componentType", required),
};
template <>
constexpr std::array members_of<Sparse>{
    member<&Sparse::count>("count", required),
    member<&Sparse::indices>("indices", required),
    member<&Sparse::values>("values", required),
};
template <>
constexpr std::array members_of<Accessor>{
    member<&Accessor::component_type>("componentType", required),
    member<&Accessor::count>("count", required),
    member<&Accessor::type>("type", required),
    member<&Accessor::view>("bufferView"),
    member<&Accessor::offset>("byteOffset"),
    member<&Accessor::normalized>("normalized"),
    member<&Accessor::sparse>("sparse"),
};

template <>
constexpr std::array members_of<Primitive>{member<&Primitive::targets>("targets")};
template <>
constexpr std::array members_of<MeshExtras>{member<&MeshExtras::target_names>("targetNames")};
template <>
constexpr std::array members_of<Mesh>{
    member<&Mesh::primitives>("primitives", incidental),
    member<&Mesh::weights>("weights", incidental),
    member<&Mesh::extras>("extras", informal),
};

template <>
constexpr std::array members_of<Node>{
    member<&Node::name>("name"),
    member<&Node::children>("children"),
    member<&Node::matrix>("matrix"),
    member<&Node::translation>("translation"),
    member<&Node::rotation>("rotation"),
    member<&Node::scale>("scale"),
    member<&Node::mesh>("mesh", incidental),
    member<&Node::skin>("skin", incidental),
    member<&Node::weights>("weights", incidental),
};
template <>
constexpr std::array members_of<Scene>{member<&Scene::nodes>("nodes")};
template <>
constexpr std::array members_of<Skin>{
    member<&Skin::joints>("joints", required),
    member<&Skin::name>("name", incidental),
    member<&Skin::inverse_binds>("inverseBindMatrices", incidental),
};

template <>
constexpr std::array members_of<AnimationPointer>{member<&AnimationPointer::pointer>("pointer", required)};
template <>
constexpr std::array members_of<TargetExtensions>{
    member<&TargetExtensions::animation_pointer>("KHR_animation_pointer"),
};
template <>
constexpr std::array members_of<ChannelTarget>{
    member<&ChannelTarget::node>("node"),
    member<&ChannelTarget::path>("path", required),
    member<&ChannelTarget::extensions>("extensions", incidental),
};
template <>
constexpr std::array members_of<AnimationChannel>{
    member<&AnimationChannel::sampler>("sampler", required),
    member<&AnimationChannel::target>("target", required),
};
template <>
constexpr std::array members_of<Sampler>{
    member<&Sampler::input>("input", required),
    member<&Sampler::output>("output", required),
    member<&Sampler::interpolation>("interpolation"),
};
template <>
constexpr std::array members_of<Animation>{
    member<&Animation::name>("name"),
    member<&Animation::channels>("channels"),
    member<&Animation::samplers>("samplers"),
};

template <>
constexpr std::array members_of<Document>{
    member<&Document::asset>("asset", required), member<&Document::extensions_required>("extensionsRequired"),
    member<&Document::buffers>("buffers"),       member<&Document::views>("bufferViews"),
    member<&Document::accessors>("accessors"),   member<&Document::meshes>("meshes", incidental),
    member<&Document::nodes>("nodes"),           member<&Document::scenes>("scenes"),
    member<&Document::skins>("skins"),           member<&Document::animations>("animations"),
};

}  // namespace

const Shape& document() { return shape_of<Document>; }

}  // namespace cotween::detail::gltf::schema

#include "sample.hpp"

#ifdef COTWEEN_HAS_MESHOPTIMIZER
#include <meshoptimizer.h>
#endif

namespace cotween::test {
namespace {

constexpr const char* meshopt_is_required = R"("extensionsRequired": ["EXT_meshopt_compression"])";

/// The sample with its two values in a compressed view of a buffer that has no data.
Sample packed(const Sample& sample, const std::string& data, std::size_t stride, const std::string& filter) {
  const std::string view = R"({"buffer": 1, "byteLength": )" + std::to_string(2 * stride) +
                           R"(, "extensions": {"EXT_meshopt_compression": {"buffer": 0, "byteOffset": 8, )" +
                           R"("mode": "ATTRIBUTES", "filter": ")" + filter + R"(", "byteStride": )" +
                           std::to_string(stride) + R"(, "byteLength": )" + std::to_string(data.size()) +
                           R"(, "count":2}}})";
  return sample.with(R"({"buffer": 0, "byteOffset": 8, "byteLength": 120})", view)
      .with("128}", R"(128}, {"byteLength": 24})")
      .with_member(meshopt_is_required)
      .with_values(data);
}

TEST(GltfMeshopt, APlainCopyIsReadIfTheExtensionIsOptional) {
  const std::string extension = R"(120, "extensions": {"EXT_meshopt_compression":
      {"buffer": 9, "byteLength": 1, "byteStride": 4, "count": 1, "mode": "ATTRIBUTES"}}})";
  EXPECT_TRUE(is_the_sample(Sample{}.with("120}", extension).load()));
}

TEST(GltfMeshopt, CompressedMeshesNeedNoDecoder) {
  EXPECT_TRUE(is_the_sample(Sample{}.with_member(meshopt_is_required).load()));
}

#ifdef COTWEEN_HAS_MESHOPTIMIZER

std::string encoded(const void* two_elements, std::size_t stride) {
  meshopt_encodeVertexVersion(0);
  std::vector<unsigned char> bytes(meshopt_encodeVertexBufferBound(2, stride));
  bytes.resize(meshopt_encodeVertexBuffer(bytes.data(), bytes.size(), two_elements, 2, stride));
  return {bytes.begin(), bytes.end()};
}

Sample packed_sample() { return packed({}, encoded(Sample{}.values.data(), 12), 12, "NONE"); }

TEST(GltfMeshopt, AViewIsDecodedAndFiltered) {
  EXPECT_TRUE(is_the_sample(packed_sample().load()));

  // An exponent in the top byte, over a mantissa: 4 x 2^-2, 1 x 2^1 and so on.
  const std::array<std::uint32_t, 6> numbers{0xFE000004, 0x01000001, 3, 5, 0x01000003, 0xFF00000E};
  EXPECT_TRUE(is_the_sample(packed({}, encoded(numbers.data(), 12), 12, "EXPONENTIAL").load()));

  // Three components times sqrt(2), and then the scale, whose low bits say that w is the one left out.
  const std::array<std::int16_t, 8> turns{0, 0, 0, 32767, 32767, 0, 0, 32767};
  const Sample shorts =
      Sample{}.rotating().with(R"(5126, "type": "VEC4")", R"(5122, "normalized": true, "type": "VEC4")");
  const auto model = packed(shorts, encoded(turns.data(), 8), 8, "QUATERNION").load();
  EXPECT_LT(angle_between(hand_at(model, 2).rotation, Quat::from_axis_angle({1, 0, 0}, to_radians(45.0f))), 1e-3);
}

TEST(GltfMeshopt, EachFaultIsNamed) {
  for (const auto& [text, replacement, message] : std::vector<std::array<std::string, 3>>{
           {"NONE", "QUATERNION", "the filter \"QUATERNION\" is not known for a byteStride of 12"},
           {"ATTRIBUTES", "TRIANGLES", "the mode is"},
           {"ATTRIBUTES", "INDICES", "it must be 2 or 4"},
           {"\"count\":2", "\"count\":3", "has 3 elements of 12 bytes, and the view has 24"},
           {"\"count\":2", R"("count": 4, "byteStride": 6)", "a multiple of 4"},
           {"\"byteOffset\": 8", "\"byteOffset\": 9", "bufferViews[1].EXT_meshopt_compression: the data is corrupt"},
           {"\"byteOffset\": 8", "\"byteOffset\": 127", "out of range"},
       }) {
    EXPECT_THAT(packed_sample().with(text, replacement).load().error(), HasSubstr(message));
  }
  const Sample bomb = packed_sample().with("24", "1200000000").with("24", "1200000000").with(":2}", ":100000000}");
  EXPECT_THAT(bomb.load().error(), HasSubstr("max_bytes"));
}

#else

TEST(GltfMeshopt, WithoutTheDecoderTheMessageNamesIt) {
  EXPECT_THAT(packed({}, "data", 12, "NONE").load().error(), HasSubstr("libmeshoptimizer-dev"));
}

#endif

}  // namespace
}  // namespace cotween::test

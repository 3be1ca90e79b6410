#include <limits>

#include "sample.hpp"

namespace cotween::test {
namespace {

TEST(BadGltf, EachFaultInTheJsonIsNamed) {
  struct Case {
    const char* text;
    const char* replacement;
    const char* message;
  };
  const char* const place = R"("translation": [10, 0, 0])";
  for (const auto& [text, replacement, message] : std::vector<Case>{
           {"2.0", "1.0", "export the model as glTF 2.0"},
           {"\"2.0\"", R"("2.0", "minVersion": "2.1")", "minVersion"},
           {"\"asset\"", "\"assets\"", "has no \"asset\""},
           {"\"asset\"", R"("extensionsRequired": ["ACME_skeletons"], "asset")", "ACME_skeletons"},
           {"[0],", "[0],,", "line 3: the JSON is not valid"},
           {"hand", "h\xE4nd", "nodes[0].name is not valid UTF-8"},
           {"[0]", "[2]", "nodes[1].children[0] is 2, an index out of range"},
           {"[0]", "[-1]", "out of range"},
           {"[0]", "[4294967296]", "out of range"},
           {"[0]", "[0.5]", "a whole number"},
           {"[0]", "0", "must be an array"},
           {"[0]", "{}", "line 3: nodes[1].children is an object; it must be an array"},
           {"[0]", R"(["0"])", "nodes[1].children[0] is the string \"0\"; it must be a whole number"},
           {"[0]", "[1e999]", "is \"1e999\"; it must be a whole number"},
           {"[0]", "[--12345]", "not valid at \"-12345]"},
           {"[0]", "[NaN]", "line 3: the JSON is not valid at \"NaN]"},
           {"\"hand\"", "[]", "nodes[0].name is an array; it must be a string"},
           {R"("input": 0, )", "", "line 9: animations[0].samplers[0] has no \"input\""},
           {"[0]", "[1]", "cycle"},
           {"[0]", "[0, 0]", "one parent each"},
           {"\"hand\"", R"("hand", "children": [1])", "cycle"},
           {"[1]", "[7]", "scenes[0].nodes[0] is 7"},
           {place, R"("translation": [10, 0])", "exactly 3 numbers"},
           {place, R"("translation": [10, 0, 0, [0]])", "nodes[1].translation must have exactly 3 numbers"},
           {place, R"("translation": [1e39, 0, 0])", "fits in a float"},
           {place, R"("rotation": [0, 0, 0, 0])", "all zeros"},
           {place, R"("matrix": [1,0,0,0, 1,1,0,0, 0,0,1,0, 0,0,0,1])", "shear"},
           {place, R"("matrix": [1,0,0,5, 0,1,0,0, 0,0,1,0, 0,0,0,1])", "column by column"},
           {"128", "129", "buffers[0] is truncated"},
           {"120", "121", "bufferViews[1] is out of range"},
           {"120", "23", "accessors[1] is out of range"},
           {"120", R"(120, "byteStride": 4)", "byteStride is 4"},
           {R"("buffer": 0)", R"("buffer": 1)", "bufferViews[0].buffer is 1"},
           {R"("bufferView": 1)", R"("bufferView": 2)", "accessors[1].bufferView is 2"},
           {R"("count": 2)", R"("count": 0)", "count is 0"},
           {R"("count": 2)", R"("count": 1)", "the output count is 2"},
           {R"("count": 2)", R"("count": 2000000000)", "max_keys"},
           {"5126", "5123", "must hold floats"},
           {"VEC3", "VEC2", "must be VEC3"},
           {"LINEAR", "SMOOTH", "LINEAR, STEP or CUBICSPLINE"},
           {"LINEAR", "CUBICSPLINE", "keys need 6"},
           {R"("input": 0)", R"("input": 2)", "input is 2, an index out of range"},
           {R"("output": 1)", R"("output": 2)", "output is 2, an index out of range"},
           {R"("sampler": 0)", R"("sampler": 1)", "sampler is 1, an index out of range"},
           {R"("node": 0)", R"("node": 2)", "node is 2, an index out of range"},
           {"}}]", R"(}}, {"sampler": 0, "target": {"node": 0, "path": "translation"}}])", "the second to animate"},
       }) {
    EXPECT_THAT(Sample{}.with(text, replacement).load().error(), HasSubstr(message)) << replacement;
  }
}

TEST(BadGltf, EachFaultInTheKeysIsNamed) {
  constexpr float nan = std::numeric_limits<float>::quiet_NaN();
  const auto with_times = [](float first, float second) { return Sample{.times = bytes_of({first, second})}.load(); };
  EXPECT_THAT(with_times(3, 1).error(), HasSubstr("unsorted times: key 1 is at 1 s, after one at 3 s"));
  EXPECT_THAT(with_times(0, nan).error(), HasSubstr("NaN"));
  EXPECT_THAT(Sample{}.with_values(bytes_of({nan})).load().error(), HasSubstr("NaN"));
  EXPECT_THAT(Sample{}.rotating().with_values("").load().error(), HasSubstr("all zeros"));
}

TEST(BadGltf, AFileThatIsCutAnywhereIsCalledTruncated) {
  const Sample sample;
  for (const std::string& file : {sample.glb(), sample.json}) {
    for (std::size_t size = 4; size < file.size(); ++size) {
      ASSERT_THAT(load_text(file.substr(0, size)).error(), HasSubstr("truncated")) << size;
    }
  }
}

TEST(BadGltf, OtherKindsOfFileAreRecognised) {
  std::string old_version = Sample{}.glb();
  old_version[4] = 1;
  EXPECT_THAT(load_text(old_version).error(), HasSubstr("GLB version is 1"));
  EXPECT_THAT(load_text("").error(), HasSubstr("empty"));
  EXPECT_THAT(load_text("\xFF\xFE{").error(), HasSubstr("UTF-16"));
  EXPECT_THAT(load_text("version https://git-lfs.github.com/spec/v1").error(), HasSubstr("git lfs pull"));
  EXPECT_THAT(load_text("<html>").error(), HasSubstr("not a glTF file"));
}

TEST(BadGltf, AnOldVersionIsNamedWhereverItIsWritten) {
  for (const char* file : {R"({"asset": {"version": "1.0"}, "nodes": {"n": {}}})",
                           R"({"nodes": {"n": {"children": ["m"]}}, "scenes": {}, "asset": {"version": "1.0"}})"}) {
    EXPECT_EQ(load_text(file).error(), "asset.version is \"1.0\"; export the model as glTF 2.0");
  }
}

TEST(BadGltf, EachLimitIsNamed) {
  const Sample sample;
  EXPECT_TRUE(sample.load({.max_bytes = sample.glb().size(), .max_nesting = 6, .max_keys = 2}));
  EXPECT_THAT(sample.load({.max_bytes = sample.glb().size() - 1}).error(), HasSubstr("max_bytes"));
  EXPECT_THAT(sample.load({.max_nesting = 5}).error(), HasSubstr("max_nesting"));
  EXPECT_THAT(sample.load({.max_objects = 5}).error(), HasSubstr("max_objects"));
  EXPECT_THAT(sample.load({.max_keys = 1}).error(), HasSubstr("max_keys"));
  EXPECT_THAT(load_text(R"({"extras": )" + std::string(1000000, '[')).error(), HasSubstr("max_nesting"));
  EXPECT_THAT(sample.with_uri("a.bin").with("128", "2000000000").load().error(), HasSubstr("max_bytes"));
}

}  // namespace
}  // namespace cotween::test

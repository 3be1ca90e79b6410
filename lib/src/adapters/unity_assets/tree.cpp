#include "adapters/unity_assets/tree.hpp"

#include <yaml.h>

#include <algorithm>
#include <limits>
#include <utility>

namespace cotween::detail::unity_assets {
namespace {

// The parser, and its latest event.
class YamlEvents {
 public:
  explicit YamlEvents(std::string_view yaml) : yaml_(yaml), ready_(yaml_parser_initialize(&parser_) != 0) {
    if (!ready_) return;
    yaml_parser_set_input_string(&parser_, reinterpret_cast<const unsigned char*>(yaml.data()), yaml.size());
    yaml_parser_set_encoding(&parser_, YAML_UTF8_ENCODING);
  }
  ~YamlEvents() {
    yaml_event_delete(&event_);
    if (ready_) yaml_parser_delete(&parser_);
  }
  YamlEvents(const YamlEvents&) = delete;
  YamlEvents& operator=(const YamlEvents&) = delete;

  /// Null after a fault. The event lasts until the next call.
  const yaml_event_t* next() {
    yaml_event_delete(&event_);
    return ready_ && yaml_parser_parse(&parser_, &event_) != 0 ? &event_ : nullptr;
  }

  [[nodiscard]] Error fault() const {
    if (!ready_ || parser_.problem == nullptr) return error("there is not enough memory to parse the file");
    if (parser_.error == YAML_READER_ERROR) {
      const auto line = std::ranges::count(yaml_.substr(0, parser_.problem_offset), '\n') + 1;
      return error("line ", line, ": the file is not UTF-8 text (", parser_.problem, "); save it again from Unity");
    }
    std::string context;
    if (parser_.context) context = files::joined(", ", parser_.context, " from line ", parser_.context_mark.line + 1);
    return error("line ", parser_.problem_mark.line + 1, ": the YAML is not valid: ", parser_.problem, context,
                 "; mend it, or save the asset again from Unity");
  }

 private:
  std::string_view yaml_;
  yaml_parser_t parser_{};
  yaml_event_t event_{};
  bool ready_;
};

class TreeBuilder {
 public:
  explicit TreeBuilder(const UnityAssetLimits& limits) : limits_(limits) {}

  [[nodiscard]] const Tree& tree() const { return tree_; }

  Fault add(const yaml_event_t& event) {
    line_ = static_cast<std::uint32_t>(event.start_mark.line + 1);
    switch (event.type) {
      case YAML_DOCUMENT_START_EVENT: start_document(); return {};
      case YAML_SCALAR_EVENT:
        return add_scalar({reinterpret_cast<const char*>(event.data.scalar.value), event.data.scalar.length});
      case YAML_MAPPING_START_EVENT:
        if (const unsigned char* anchor = event.data.mapping_start.anchor; anchor != nullptr && open_.empty()) {
          tree_.anchor = reinterpret_cast<const char*>(anchor);
        }
        return open(Tree::Kind::mapping);
      case YAML_SEQUENCE_START_EVENT: return open(Tree::Kind::sequence);
      case YAML_MAPPING_END_EVENT:
      case YAML_SEQUENCE_END_EVENT: close(); return {};
      case YAML_ALIAS_EVENT: return error("the file has a YAML alias, which Unity never writes; write the value out");
      default: return {};
    }
  }

 private:
  struct Open {
    std::uint32_t index;
    bool wants_key;
  };

  void start_document() {
    tree_.entries.clear();
    tree_.letters.clear();
    tree_.anchor.clear();
  }

  // Whether the next node is a key. In a mapping, keys and values take turns.
  bool take_turn() {
    if (open_.empty() || tree_.entries[open_.back().index].kind != Tree::Kind::mapping) return false;
    open_.back().wants_key = !open_.back().wants_key;
    return !open_.back().wants_key;
  }

  Fault add_scalar(std::string_view text) {
    tree_.letters += text;
    if (!take_turn()) return add_entry(Tree::Kind::scalar, text.size());
    key_size_ = text.size();
    return {};
  }

  Fault add_entry(Tree::Kind kind, std::size_t text_size) {
    if (tree_.entries.size() >= limits_.max_values) {
      return error("an object has more values than the limit of ", limits_.max_values,
                   " (UnityAssetLimits::max_values)");
    }
    const auto narrow = [](std::size_t size) { return static_cast<std::uint32_t>(size); };
    const std::size_t key_size = std::exchange(key_size_, 0);
    tree_.entries.push_back({narrow(tree_.letters.size() - text_size - key_size), narrow(key_size), narrow(text_size),
                             narrow(tree_.entries.size() + 1), line_, kind});
    return {};
  }

  // A key that is itself a mapping or a sequence becomes a member with no name, and so does its value.
  Fault open(Tree::Kind kind) {
    if (open_.size() >= limits_.max_nesting) {
      return error("the YAML is nested deeper than the limit of ", limits_.max_nesting,
                   " (UnityAssetLimits::max_nesting)");
    }
    take_turn();
    open_.push_back({static_cast<std::uint32_t>(tree_.entries.size()), true});
    return add_entry(kind, 0);
  }

  void close() {
    tree_.entries[open_.back().index].end = static_cast<std::uint32_t>(tree_.entries.size());
    open_.pop_back();
  }

  const UnityAssetLimits& limits_;
  Tree tree_;
  std::vector<Open> open_;
  std::size_t key_size_ = 0;  // Of the key that waits for its value, at the end of the letters.
  std::uint32_t line_ = 0;
};

}  // namespace

Fault for_each_document(std::string_view yaml, const UnityAssetLimits& limits,
                        const std::function<Fault(const Tree&)>& use) {
  // An escape can stand for half as many bytes again as it takes, and the tree counts in 32 bits.
  if (yaml.size() > std::numeric_limits<std::uint32_t>::max() / 2) return error("the file is larger than 2 GiB");
  YamlEvents events(yaml);
  TreeBuilder builder(limits);
  while (const yaml_event_t* event = events.next()) {
    if (event->type == YAML_STREAM_END_EVENT) return {};
    if (Fault fault = builder.add(*event)) return error("line ", event->start_mark.line + 1, ": ", fault->message);
    if (Fault fault = event->type == YAML_DOCUMENT_END_EVENT ? use(builder.tree()) : Fault()) return fault;
  }
  return events.fault();
}

}  // namespace cotween::detail::unity_assets

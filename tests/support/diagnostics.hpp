#pragma once

#include <string>
#include <vector>

#include "cotween/core/diagnostic.hpp"

namespace cotween::test {

/// Collects, as text, the diagnostics that would go to standard error while it lives.
struct Diagnostics : DiagnosticSink {
  void on_diagnostic(const Diagnostic& diagnostic) override { lines.push_back(to_string(diagnostic)); }

  std::vector<std::string> lines;
  DiagnosticRedirect redirect{*this};
};

}  // namespace cotween::test

// The parsers that are fuzzed. Each may refuse its input with InputError; anything else that it throws is a
// fault.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "ashta/job.hpp"

namespace ashta::fuzz {

struct Parser {
  std::vector<std::string> seeds;
  /// Reads the input, and uses what it has read.
  std::function<void(const std::string&)> run;
};

using Parsers = std::map<std::string, Parser (*)()>;

Parsers rule_parsers();
Parsers puzzle_parsers();
Parser table_files();
Parser uci_commands();
Parser api_requests();
Parser position_lists();

/// Ends the run if a property fails.
void require(bool holds, std::string_view property);

/// Goes on if the work is refused, provided that the message is one printable line.
void attempt(const std::function<void()>& work);

/// With at least so many items.
std::vector<std::string> lines_of(std::string_view input, std::size_t least,
                                  std::string_view separator = "\n");

/// Writes a file in the run's own folder.
std::filesystem::path saved_as(const std::string& name, std::string_view bytes);

/// A short word list.
std::filesystem::path few_words();

inline JobOptions small_job() { return {.threads = 1, .memory = std::uint64_t{256} << 20U}; }

}  // namespace ashta::fuzz

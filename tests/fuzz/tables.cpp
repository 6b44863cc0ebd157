// Table files. Checksums would stop nearly every change, so most inputs are sealed with right ones first.
#include "ashta/tables.hpp"

#include "ashta/probe.hpp"
#include "ashta/solve.hpp"
#include "endgame/store/table_file.hpp"
#include "fuzz/parsers.hpp"
#include "kit/process.hpp"

namespace ashta::fuzz {
namespace {

/// A file as docs/format.md lays it out.
std::string sealed(const std::string& header, const std::vector<std::string>& blocks) {
  const std::uint64_t header_checksum = checksum(bytes_of(header), 2);
  Bytes front;
  append_bytes(front, bytes_of(std::string("ASHTATB\n")));
  append(front, std::uint32_t{2});
  append(front, static_cast<std::uint32_t>(header.size()));
  append(front, header_checksum);
  append_bytes(front, bytes_of(header));
  const std::uint64_t start = front.size() + (8 * (blocks.size() + 1));
  Bytes rest;
  for (std::uint64_t number = 0; number < blocks.size(); ++number) {
    const ByteView block = bytes_of(blocks[number]);
    append(front, start + rest.size());
    append_bytes(rest, block);
    append(rest, checksum(block, header_checksum + number));
  }
  append(front, start + rest.size());
  append_bytes(front, rest);
  return {front.begin(), front.end()};
}

}  // namespace

/// The first byte says what the rest replaces: 'h' the header, a digit that block, and any other the file.
Parser table_files() {
  const RuleOptions rules{.board = "3x3"};
  JobOptions job = small_job();
  job.tables = saved_as("tables/note", "").parent_path();
  static_cast<void>(solve("KRvK", rules, job));
  const std::filesystem::path file = table_file(job.tables, "KRvK", rules);
  const std::optional<TableFile> sound = TableFile::open(file);
  if (!sound) throw std::logic_error("the table was not saved");

  const std::string header = header_json(sound->header());
  Parser parser{{'f' + test::contents(file), 'h' + header}};
  std::vector<std::string> blocks;
  for (std::uint64_t block = 0; block < sound->header().blocks; ++block) {
    const Bytes bytes = sound->read_block(block);
    parser.seeds.push_back(std::to_string(block) + blocks.emplace_back(bytes.begin(), bytes.end()));
  }
  saved_as("tables/" + file.filename().string(), sealed(header, blocks));
  require(verify_table(file).state == TableState::sound, "an unchanged table is sealed soundly");

  parser.run = [=](const std::string& input) {
    if (input.empty()) return;
    std::string bytes = input.substr(1);
    if (input[0] == 'h') bytes = sealed(bytes, blocks);
    if (const auto block = static_cast<std::size_t>(input[0] - '0'); block < blocks.size()) {
      std::vector<std::string> changed = blocks;
      changed[block] = bytes;
      bytes = sealed(header, changed);
    }
    saved_as("tables/" + file.filename().string(), bytes);
    require(list_tables(job.tables).size() == 2, "a damaged table is listed");
    attempt([&] { static_cast<void>(Prober(job.tables, rules).score("k2/2R/2K b")); });
    if (verify_table(file, {.deep = true}, job).state == TableState::damaged && input.size() % 16 != 0)
      return;
    attempt([&] { static_cast<void>(probe("k2/2R/2K w", rules, job)); });
    static_cast<void>(solve("KRvK", rules, job));
  };
  return parser;
}

}  // namespace ashta::fuzz

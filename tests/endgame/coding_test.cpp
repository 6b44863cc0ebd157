// Values on their way from the solver's log into a file, and back.
#include <gtest/gtest.h>
#include <hwy/targets.h>

#include "endgame/solver/block_encoder.hpp"
#include "endgame/solver/code_making.hpp"
#include "endgame/solver/saving.hpp"
#include "endgame/store/stored_table.hpp"
#include "kit/process.hpp"
#include "support/random.hpp"

namespace ashta::test {
namespace {

Bytes read_list(const CodeBook& book, const Bytes& coded, std::size_t size) {
  Bytes list(size);
  ByteReader reader(coded);
  book.decode(reader, list);
  EXPECT_EQ(reader.left(), 0);
  return list;
}

// By hand from docs/format.md: the words of 0, 1, 2 and 3 are 10, 0, 110 and 111, first bit lowest.
TEST(HuffmanCodes, HaveTheBytesThatTheFormatStates) {
  const CodeBook book({{2, 2, 2, 2}, {2, 1, 3, 3}});
  const Bytes list{1, 1, 0, 1, 2, 1, 1, 1, 1, 3};
  const Bytes coded{1, 1, 1, 1, 1, 0b00, 0b0'01, 0b0'011, 0b111'000};
  Bytes written;
  book.encode(list, written);
  EXPECT_EQ(written, coded);
  EXPECT_EQ(read_list(book, coded, list.size()), list);
  EXPECT_EQ(read_list(book, {255, 3}, 4), Bytes(4, 3));
  for (const Bytes& wrong :
       {Bytes{2, 1, 1, 1, 1, 0, 0, 0, 0}, {1, 1, 1, 1, 2, 0, 0, 0, 0, 0}, {1, 1, 1, 1, 1, 0}})
    EXPECT_THROW(read_list(book, wrong, list.size()), std::out_of_range);
  for (const CodeLengths& wrong : {CodeLengths{1, 1, 2}, {1, 0}, {1, 13}})
    EXPECT_THROW(CodeBook({wrong}), std::out_of_range);
}

// Counts that double from byte to byte would give words of up to 22 bits.
TEST(HuffmanCodes, FitTheirListsAndStillHoldEveryByte) {
  std::vector<ByteCounts> lists(24);
  for (std::size_t list = 0; list < lists.size(); ++list) {
    for (unsigned nth = 0; nth < 23; ++nth) lists[list][(list % 2 * 100) + nth] = 1U << nth;
  }
  const FittedCodes fitted = codes_for(lists, 256);
  const double entropy = 2.0 * 24 * (1U << 23U);
  EXPECT_GE(fitted.bits, 0.99 * entropy);
  EXPECT_LE(fitted.bits, 1.15 * entropy);
  EXPECT_GT(coded_bits(lists), 1.4 * entropy);
  const CodeBook book(fitted.codes);
  Random random(20, 0);
  for (Bytes list; list.size() < 600; list.push_back(random.below(256))) {
    Bytes coded;
    book.encode(list, coded);
    ASSERT_EQ(read_list(book, coded, list.size()), list);
  }
}

// Rows of every kind: joined, short of a strip, whole strips, and with a part of one.
TEST(Blocks, GiveBackEverySymbolThatMatters) {
  Palette palette{Value::draw()};
  for (int plies = 0; plies < 700; ++plies) palette.push_back(Value::mate_in(Metric::most_plies - plies));
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    for (const std::uint32_t row_size : {1, 50, 64, 90, 128, 210}) {
      Random random(20, row_size);
      Coding coding{std::make_shared<Palette>(palette), row_size, {1, 3, 8}, row_size % 4 == 2};
      coding.codes.fill(std::make_shared<CodeBook>(std::vector(1, CodeLengths(256, 8))));
      std::vector<std::size_t> symbols((20 * row_size) + (row_size / 3));
      std::array<Bytes, 2> planes;
      for (std::size_t at = 0; at < symbols.size(); ++at) {
        const bool repeats = at >= 3 * row_size && random.below(5) > 0;
        symbols[at] = repeats ? symbols[at - (3 * row_size)] : random.below(palette.size());
        planes[0].push_back(random.below(7) == 0 ? any_symbol : symbols[at] % symbol_base);
        planes[1].push_back(symbols[at] / symbol_base);
      }
      BlockEncoder encoder;
      Bytes bytes;
      for (const Bytes& plane : planes) encoder.add_plane(plane, coding, bytes);
      const std::optional<Block> block = Block::decode(bytes, symbols.size(), coding);
      if (!block) FAIL() << row_size;
      for (std::size_t at = 0; at < symbols.size(); ++at)
        ASSERT_TRUE(planes[0][at] == any_symbol || (*block)[at] == palette[symbols[at]])
            << row_size << " " << at;
      EXPECT_FALSE(Block::decode(bytes, symbols.size() + (2 * row_size), coding));
    }
  }
  hwy::SetSupportedTargetsForTest(0);
}

/// No ending that solves in a moment has so many values, so each word of the slice is given one at random.
std::vector<Worth> log_made_up_values(LoggedTable& table, Colour side, SliceId slice, SliceWorker& worker) {
  const Shape& shape = table.geometry().shape();
  const PageArray<Cell> legal(shape.cells());
  worker.find_legal(side, slice, legal.data());
  std::vector<Worth> worths(shape.bits());
  Random random(20, slice.number());
  for (std::size_t word = 0; word < shape.cells() * cell_lanes; ++word) {
    const Value value = Value::mate_in(static_cast<int>(random.below(700)));
    const SparseSet set{worker.found.data(), worker.mask};
    clear(set.mask);
    add_word(shape, set, word, word_at(legal.data(), word));
    table.append_settled(side, slice, value, set, worker);
    worker.erase(set);
    for (Word left = word_at(legal.data(), word); left != 0; left &= left - 1)
      worths[(word * word_bits) + std::countr_zero(left)] = worth_of_move_to(value);
  }
  return worths;
}

TEST(Blocks, HoldMoreValuesThanAByteDoes) {
  const TableRules rules(resolve({.board = "5x4"}));
  const Material men = canonical(rules, parse_material(rules, "KRvK")).men;
  const ScratchFolder folder;
  Allowance allowance(1U << 26U, folder.path());
  LoggedTable logged(rules, Layout(rules, men), allowance);
  SliceWorker writer(logged.geometry());
  const SliceId slice(0);
  const std::vector<Worth> expected = log_made_up_values(logged, Colour::black, slice, writer);
  ASSERT_GT(logged.count_values(Colour::black).size(), symbol_base);
  const Job job({});
  save_table(logged, {.file = folder.path() / "table", .draft = folder.path() / "draft"}, job,
             Team(logged.geometry(), Peers()), allowance);

  BlockCache cache(1U << 20U);
  const std::unique_ptr<StoredTable> stored = StoredTable::open(rules, men, folder.path() / "table", cache);
  const std::unique_ptr<StoredTable> nameless =
      StoredTable::of_file(rules, men, save_without_name(logged, folder.path(), job, allowance), cache);
  EXPECT_EQ(files_in(folder.path()).size(), 1);
  for (const Table* table : std::array<const Table*, 3>{&logged, stored.get(), nameless.get()}) {
    const PageArray<Worth> read(expected.size());
    SliceWorker(table->geometry()).read_worths(*table, Colour::black, slice, Clock::runs_on, read.data());
    EXPECT_TRUE(std::ranges::equal(read.span(), expected));
  }
  for (BitOffset offset = 0; offset < expected.size(); ++offset) {
    if (!expected[offset].is_legal()) continue;
    ASSERT_EQ(worth_of_move_to(stored->value(Colour::black, stored->geometry().squares_at({slice, offset}))),
              expected[offset]);
  }
}

}  // namespace
}  // namespace ashta::test

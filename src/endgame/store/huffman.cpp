#include "endgame/store/huffman.hpp"

#include <algorithm>
#include <cassert>

namespace ashta {
namespace {

/// In place of a code's number: every byte of the list is the one that follows.
constexpr std::uint8_t all_alike = 255;
/// A list is cut into so many streams of bits, which are decoded side by side.
constexpr std::size_t streams = 4;
/// So many words fit in one load of 64 bits, wherever they start in its first byte.
constexpr std::size_t words_a_load = 56 / CodeBook::longest_word;

/// Where a stream's bytes start in its list.
std::size_t stream_start(std::size_t size, std::size_t stream) {
  return stream == streams ? size : size / streams * stream;
}

std::uint16_t reversed(unsigned word, unsigned length) {
  unsigned bits = 0;
  for (unsigned bit = 0; bit < length; ++bit) bits |= (word >> bit & 1U) << (length - 1 - bit);
  return static_cast<std::uint16_t>(bits);
}

void append_varint(Bytes& to, std::size_t number) {
  for (; number >= 0x80; number >>= 7U) to.push_back(static_cast<std::uint8_t>(number | 0x80U));
  to.push_back(static_cast<std::uint8_t>(number));
}

std::size_t take_varint(ByteReader& from) {
  std::size_t number = 0;
  for (unsigned shift = 0; shift < 28; shift += 7) {
    const auto byte = from.take<std::uint8_t>();
    number |= std::size_t{byte & 0x7FU} << shift;
    if (byte < 0x80) return number;
  }
  throw std::out_of_range("a stream is too long");
}

/// Returns the stream's end. It may write eight bytes more.
std::uint8_t* write_stream(ByteView bytes, const auto& words, std::uint8_t* to) {
  std::uint64_t pending = 0;
  std::size_t count = 0;
  const auto put = [&](ByteView some) {
#pragma GCC unroll 4
    for (const std::uint8_t byte : some) {
      assert(words.lengths[byte] > 0);
      pending |= std::uint64_t{words.bits[byte]} << count;
      count += words.lengths[byte];
    }
    std::memcpy(to, &pending, sizeof pending);
    to += count / 8;
    pending >>= count / 8 * 8;
    count %= 8;
  };
  for (; bytes.size() >= words_a_load; bytes = bytes.subspan(words_a_load)) put(bytes.first(words_a_load));
  put(bytes);
  return to + (count == 0 ? 0 : 1);
}

}  // namespace

CodeBook::CodeBook(std::vector<CodeLengths> codes) : lengths_(std::move(codes)) {
  if (lengths_.empty() || lengths_.size() > most_codes)
    throw std::out_of_range("an impossible number of codes");
  for (const CodeLengths& lengths : lengths_) {
    const auto is_possible = [](unsigned length) { return length > 0 && length <= longest_word; };
    if (lengths.size() > costs_.size() || !std::ranges::all_of(lengths, is_possible))
      throw std::out_of_range("an impossible code");
    std::array<unsigned, longest_word + 2> next_word{};
    for (const std::uint8_t length : lengths) ++next_word[length + 1];
    for (unsigned length = 1; length <= longest_word; ++length)
      next_word[length + 1] = 2 * (next_word[length] + next_word[length + 1]);
    if (next_word.back() > 2U << longest_word) throw std::out_of_range("an ambiguous code");
    Words& words = words_.emplace_back();
    for (std::size_t byte = 0; byte < lengths.size(); ++byte) {
      words.bits[byte] = reversed(next_word[lengths[byte]]++, lengths[byte]);
      costs_[byte][words_.size() - 1] = words.lengths[byte] = lengths[byte];
    }
  }
}

std::size_t CodeBook::best_code(ByteView list) const {
  constexpr std::size_t sample = 256;
  std::array<std::uint16_t, most_codes> bits{};
  // An odd step does not keep to a few columns of the board.
  for (std::size_t at = 0, step = (list.size() / sample) | 1U; at < list.size(); at += step)
    std::ranges::transform(bits, costs_[list[at]], bits.begin(), std::plus());
  return static_cast<std::size_t>(std::min_element(bits.begin(), bits.begin() + std::ssize(words_)) -
                                  bits.begin());
}

void CodeBook::encode(ByteView list, Bytes& to) const {
  if (list.empty()) return;
  if (std::ranges::equal(list.subspan(1), list.first(list.size() - 1))) {
    to.insert(to.end(), {all_alike, list.front()});
    return;
  }
  const std::size_t code = best_code(list);
  to.push_back(static_cast<std::uint8_t>(code));
  thread_local Bytes coded;
  coded.resize(std::max(coded.size(), (2 * list.size()) + streams + sizeof(std::uint64_t)));
  std::uint8_t* end = coded.data();
  for (std::size_t stream = 0; stream < streams; ++stream) {
    const std::uint8_t* start = end;
    end = write_stream(
        list.first(stream_start(list.size(), stream + 1)).subspan(stream_start(list.size(), stream)),
        words_[code], end);
    append_varint(to, static_cast<std::size_t>(end - start));
  }
  to.insert(to.end(), coded.data(), end);
}

const CodeBook::Decoder& CodeBook::decoder(std::size_t code) const {
  const Words& words = words_.at(code);
  std::call_once(has_decoder_[code], [&] {
    decoders_[code] = std::make_unique<Decoder>();
    for (std::size_t byte = 0; byte < lengths_[code].size(); ++byte) {
      for (std::size_t bits = words.bits[byte]; bits < Decoder().size();
           bits += std::size_t{1} << words.lengths[byte])
        (*decoders_[code])[bits] = static_cast<std::uint16_t>((byte << 8U) + words.lengths[byte]);
    }
  });
  return *decoders_[code];
}

void CodeBook::decode(ByteReader& from, std::span<std::uint8_t> list) const {
  if (list.empty()) return;
  const auto code = from.take<std::uint8_t>();
  if (code == all_alike) {
    std::ranges::fill(list, from.take<std::uint8_t>());
    return;
  }
  const Decoder& entries = decoder(code);
  std::array<std::size_t, streams + 1> starts{};
  for (std::size_t stream = 0; stream < streams; ++stream)
    starts[stream + 1] = starts[stream] + take_varint(from);
  const ByteView all = from.take_bytes(starts.back());
  // With this much room, no stream can run off the end, however wrong it is.
  thread_local Bytes padded;
  padded.resize(std::max(padded.size(), all.size() + list.size() + (2 * sizeof(std::uint64_t))));
  std::ranges::copy(all, padded.begin());

  const std::uint8_t* const coded = padded.data();
  std::array<std::size_t, streams> bit{};
  for (std::size_t stream = 0; stream < streams; ++stream) bit[stream] = 8 * starts[stream];
  // The top bit is a marker, which counts the bits that have been used as it moves down.
  const auto load = [coded](std::size_t at) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, coded + (at / 8), sizeof bits);
    return (bits >> (at % 8)) | (std::uint64_t{1} << 63U);
  };
  const auto take = [&entries](std::uint64_t& bits) {
    const unsigned entry = entries[bits % entries.size()];
    bits >>= entry % 64;
    return static_cast<std::uint8_t>(entry >> 8U);
  };
  const std::size_t each = stream_start(list.size(), 1);
  const std::size_t together = each / words_a_load * words_a_load;
  for (std::uint8_t* to = list.data(); to != list.data() + together;) {
    std::array<std::uint64_t, streams> bits{load(bit[0]), load(bit[1]), load(bit[2]), load(bit[3])};
#pragma GCC unroll 1
    for (const std::uint8_t* const end = to + words_a_load; to != end; ++to) {
#pragma GCC unroll 4
      for (std::size_t stream = 0; stream < streams; ++stream) to[stream * each] = take(bits[stream]);
    }
#pragma GCC unroll 4
    for (std::size_t stream = 0; stream < streams; ++stream) bit[stream] += std::countl_zero(bits[stream]);
  }
  for (std::size_t stream = 0; stream < streams; ++stream) {
    for (std::size_t at = (stream * each) + together; at < stream_start(list.size(), stream + 1); ++at) {
      std::uint64_t bits = load(bit[stream]);
      list[at] = take(bits);
      bit[stream] += std::countl_zero(bits);
    }
    if ((bit[stream] + 7) / 8 != starts[stream + 1]) throw std::out_of_range("a stream has the wrong length");
  }
}

}  // namespace ashta

#include "endgame/solver/code_making.hpp"

#include <algorithm>
#include <cassert>
#include <numeric>

namespace ashta {
namespace {

using Weights = std::vector<std::uint64_t>;

/// Huffman's method, with one queue of leaves and one of joined nodes. The weights are rising.
std::vector<std::uint8_t> huffman_depths(Weights weights) {
  const std::size_t leaves = weights.size();
  std::vector<std::size_t> parents((2 * leaves) - 1);
  std::size_t leaf = 0;
  std::size_t joined = leaves;
  const auto take_lightest = [&] {
    const bool is_leaf = leaf < leaves && (joined == weights.size() || weights[leaf] <= weights[joined]);
    const std::size_t node = is_leaf ? leaf++ : joined++;
    parents[node] = weights.size();
    return weights[node];
  };
  while (weights.size() < parents.size()) {
    const std::uint64_t first = take_lightest();
    weights.push_back(first + take_lightest());
  }
  std::vector<std::uint8_t> depths(parents.size());
  for (std::size_t node = depths.size() - 1; node-- > 0;) depths[node] = depths[parents[node]] + 1;
  depths.resize(leaves);
  return depths;
}

/// Rare bytes are made to seem commoner until no word is too long.
CodeLengths code_for(const Weights& weights) {
  assert(weights.size() >= 2);
  Weights rising(weights.size());
  for (std::size_t byte = 0; byte < weights.size(); ++byte) rising[byte] = (weights[byte] << 8U) + byte;
  std::ranges::sort(rising);
  const std::uint64_t total = std::reduce(rising.begin(), rising.end());
  Weights raised(rising.size());
  std::vector<std::uint8_t> depths{CodeBook::longest_word + 1};
  for (std::uint64_t least = (total >> CodeBook::longest_word) * 3 / 4;
       std::ranges::max(depths) > CodeBook::longest_word; least += (least / 4) + 1) {
    std::ranges::transform(rising, raised.begin(),
                           [&](std::uint64_t weight) { return std::max(weight, least); });
    depths = huffman_depths(raised);
  }
  CodeLengths lengths(weights.size());
  for (std::size_t nth = 0; nth < rising.size(); ++nth) lengths[rising[nth] % 256] = depths[nth];
  return lengths;
}

void add_counts(Weights& weights, const ByteCounts& counts, std::uint64_t times = 1) {
  for (std::size_t byte = 0; byte < weights.size(); ++byte) weights[byte] += times * counts[byte];
}

Weights sum_of(std::span<const ByteCounts> lists, std::size_t alphabet) {
  Weights sum(alphabet);
  for (const ByteCounts& counts : lists) add_counts(sum, counts);
  return sum;
}

std::uint64_t bits_in_code(const CodeLengths& lengths, const auto& counts) {
  return std::inner_product(lengths.begin(), lengths.end(), counts.begin(), std::uint64_t{0});
}

}  // namespace

std::uint64_t coded_bits(std::span<const ByteCounts> lists) {
  const Weights sum = sum_of(lists, ByteCounts().size());
  return bits_in_code(code_for(sum), sum);
}

// As k-means does: each list joins the code that suits it, and each code is made again for its lists.
FittedCodes codes_for(std::vector<ByteCounts> lists, std::size_t alphabet) {
  constexpr std::size_t lists_a_code = 6;
  constexpr int rounds = 3;
  // A code is for its own lists, but keeps a little of all the others.
  constexpr std::uint64_t own_weight = 256;
  const std::size_t count = std::clamp<std::size_t>(lists.size() / lists_a_code, 1, CodeBook::most_codes);
  const Weights all = sum_of(lists, std::max<std::size_t>(alphabet, 2));
  std::vector<CodeLengths> codes{code_for(all)};
  if (count == 1) return {codes, bits_in_code(codes.front(), all)};
  std::ranges::stable_sort(lists, {}, [&](const ByteCounts& counts) {
    return 256 * bits_in_code(codes.front(), counts) / (std::reduce(counts.begin(), counts.end()) + 1);
  });
  const auto best_code = [&](const ByteCounts& counts) {
    return std::ranges::min_element(codes, {},
                                    [&](const CodeLengths& code) { return bits_in_code(code, counts); });
  };
  for (int round = 0; round < rounds; ++round) {
    std::vector<Weights> groups(count, all);
    for (std::size_t nth = 0; nth < lists.size(); ++nth)
      add_counts(groups[round == 0 ? nth * count / lists.size() : best_code(lists[nth]) - codes.begin()],
                 lists[nth], own_weight);
    codes.resize(count);
    std::ranges::transform(groups, codes.begin(), code_for);
  }
  std::uint64_t bits = 0;
  for (const ByteCounts& counts : lists) bits += bits_in_code(*best_code(counts), counts);
  return {codes, bits};
}

}  // namespace ashta

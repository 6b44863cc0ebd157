#include "support/peers.hpp"

#include <algorithm>
#include <numeric>

namespace ashta {

std::vector<Bytes> Peers::exchange(std::vector<Bytes> to_each) const {
  return ranks_ == nullptr ? std::move(to_each) : ranks_->exchange(std::move(to_each));
}

std::vector<Bytes> Peers::share(const Bytes& message) const {
  return exchange(std::vector(count(), message));
}

std::vector<std::int64_t> Peers::share_number(std::int64_t number) const {
  Bytes message;
  append(message, number);
  std::vector<std::int64_t> numbers(count());
  std::ranges::transform(share(message), numbers.begin(),
                         [](const Bytes& other) { return ByteReader(other).take<std::int64_t>(); });
  return numbers;
}

std::int64_t Peers::greatest(std::int64_t number) const { return std::ranges::max(share_number(number)); }

std::int64_t Peers::sum(std::int64_t number) const {
  const std::vector<std::int64_t> numbers = share_number(number);
  return std::reduce(numbers.begin(), numbers.end());
}

}  // namespace ashta

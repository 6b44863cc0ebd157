#include "soldiers/golden.hpp"

#include <cmath>
#include <limits>

namespace ashta::soldiers {

Golden Golden::power(int exponent) {
  Golden result(1);
  Golden base = exponent < 0 ? Golden(1, 1) : Golden(0, 1);
  for (int left = std::abs(exponent); left > 0; left /= 2) {
    if (left % 2 == 1) result = result * base;
    base = base * base;
  }
  return result;
}

Golden& Golden::operator+=(const Golden& other) {
  units_ += other.units_;
  phis_ += other.phis_;
  return *this;
}

Golden& Golden::operator-=(const Golden& other) {
  units_ -= other.units_;
  phis_ -= other.phis_;
  return *this;
}

Golden operator*(const Golden& a, const Golden& b) {
  const mpz_class squares = a.phis_ * b.phis_;
  return Golden((a.units_ * b.units_) + squares, (a.units_ * b.phis_) + (a.phis_ * b.units_) - squares);
}

/// Twice the number is (2a - b) + b√5, and the part with the larger square decides.
int Golden::sign() const {
  const mpz_class rational = (2 * units_) - phis_;
  return rational * rational > 5 * phis_ * phis_ ? sgn(rational) : sgn(phis_);
}

mpz_class Golden::ceiling() const {
  const mpz_class root = sqrt(mpz_class(5 * phis_ * phis_));
  mpz_class whole = (((2 * units_) - phis_ + (sgn(phis_) * root)) / 2) - 2;
  while (Golden(whole) < *this) ++whole;
  return whole;
}

ExactWeight Golden::exact() const {
  // In a small number, a and bφ nearly cancel. That loses about twice as many bits as b has.
  const auto bits_of = [](const mpz_class& number) {
    return static_cast<int>(mpz_sizeinbase(number.get_mpz_t(), 2));
  };
  const int bits = (2 * bits_of(phis_)) + 128;
  const mpz_class root = sqrt(mpz_class(mpz_class(5 * phis_ * phis_) << (2 * bits)));
  // Twice the number, times 2^bits; and then just enough of its digits for a double.
  const mpz_class scaled = (mpz_class((2 * units_) - phis_) << bits) + (sgn(phis_) * root);
  const int dropped = std::max(bits_of(scaled) - std::numeric_limits<double>::digits, 0);
  const mpz_class leading = scaled / (mpz_class(1) << dropped);
  return {units_.get_str(), phis_.get_str(), std::ldexp(leading.get_d(), dropped - bits - 1)};
}

}  // namespace ashta::soldiers

#include "soldiers/golden.hpp"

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
  const mp_bitcnt_t bits = (2 * mpz_sizeinbase(phis_.get_mpz_t(), 2)) + 128;
  mpf_class value(5, bits);
  value = ((sqrt(value) - 1) / 2 * mpf_class(phis_, bits)) + mpf_class(units_, bits);
  return {units_.get_str(), phis_.get_str(), value.get_d()};
}

}  // namespace ashta::soldiers

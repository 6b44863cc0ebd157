// What the `army` operations share.
#pragma once

#include "ashta/army.hpp"
#include "operations/operation.hpp"

namespace ashta::operations {

inline constexpr Group army_group{.name = "army",
                                  .summary = "List, check and test the bought armies of Maharajah",
                                  .examples =
                                      "ashta army list --without P\n"
                                      "ashta army check M Q R A 6P\n"
                                      "ashta army duel 6A3P classic\n"
                                      "ashta army best --seconds 600\n"
                                      "ashta army prices --piece X=NN --price X=5"};

/// The army of chess, which no one buys.
inline constexpr const char* classic_army = "classic";

/// Requests lack these, and so have the usual shop.
void add_shop(Options& table, ShopOptions& shop);

/// Narrows down the armies that a shop sells. Requests lack it too.
struct ArmyFilter {
  std::string with;
  std::string without;
  int least_men = 0;
  int most_men = Shop::most_men;

  void declare(Options& table);
  [[nodiscard]] std::vector<std::string> armies_of(const Shop& shop) const;
};

}  // namespace ashta::operations

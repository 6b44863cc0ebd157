#include <gtest/gtest.h>

#include <numeric>

#include "kit/errors.hpp"
#include "kit/process.hpp"
#include "support/blob_store.hpp"
#include "support/memory.hpp"

namespace ashta::test {
namespace {

TEST(ByteSize, ReadsAsPeopleWriteIt) {
  for (const char* text : {"1.5G", "1536M", "1.5 GB", "1.5GiB", " 1.5g "})
    EXPECT_EQ(parse_byte_size(text), 1610612736) << text;
  for (const char* text : {"", "8", "G", "-1G", "0M", "8X", "8GG", "nanG", "infG", "99999999999T"}) {
    EXPECT_THAT([&] { return parse_byte_size(text); }, refuses_with("is not a size")) << text;
  }
}

TEST(BlobStore, GivesBackWhatItTookFromMemoryOrDisk) {
  const ScratchFolder folder;
  Allowance allowance(100000, folder.path());
  {
    BlobStore store(allowance);
    std::vector<std::pair<Blob, std::vector<int>>> kept;
    for (int size = 0; size < 500; ++size) {
      std::vector<int> numbers(size);
      std::iota(numbers.begin(), numbers.end(), size);
      kept.emplace_back(store.put(std::span(numbers)), numbers);
    }
    EXPECT_NE(kept[1].first.memory, nullptr);
    EXPECT_EQ(kept.back().first.memory, nullptr);
    EXPECT_LE(allowance.used(), 100000);
    std::vector<std::uint8_t> buffer;
    for (const auto& [blob, numbers] : kept)
      EXPECT_TRUE(std::ranges::equal(store.get<int>(blob, buffer), numbers));
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
  }
  EXPECT_EQ(allowance.used(), 0);
}

TEST(BlobStore, NamesAFolderThatItCannotUse) {
  const ScratchFolder folder;
  Allowance allowance(0, folder.path() / "missing");
  BlobStore store(allowance);
  std::vector<int> numbers(10);
  EXPECT_THAT([&] { return store.put(std::span(numbers)); },
              testing::ThrowsMessage<ResourceError>(testing::HasSubstr("missing: No such file")));
}

}  // namespace
}  // namespace ashta::test

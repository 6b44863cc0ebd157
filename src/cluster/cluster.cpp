#include "cluster/cluster.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "ashta/errors.hpp"
#include "support/text.hpp"

#ifdef ASHTA_HAS_MPI
#include <mpi.h>
#endif

namespace ashta {
namespace {

/// Starting MPI takes a good part of a second, so a lone process never does.
bool has_fellow_ranks() {
  return std::ranges::any_of(std::array{"OMPI_COMM_WORLD_SIZE", "PMI_SIZE"}, [](const char* name) {
    const char* size = std::getenv(name);
    return size != nullptr && parse_whole_number(size).value_or(1) > 1;
  });
}

#ifdef ASHTA_HAS_MPI
class MpiCluster final : public Cluster {
 public:
  MpiCluster() {
    int provided = 0;
    MPI_Init_thread(nullptr, nullptr, MPI_THREAD_SERIALIZED, &provided);
    MPI_Comm_size(MPI_COMM_WORLD, &count_);
    MPI_Comm_rank(MPI_COMM_WORLD, &own_);
  }

  [[nodiscard]] int count() const override { return count_; }
  [[nodiscard]] int own() const override { return own_; }
  [[nodiscard]] std::uint64_t bytes_sent() const override { return bytes_sent_; }
  void leave() override { MPI_Finalize(); }

  [[nodiscard]] std::vector<Message> exchange(std::vector<Message> to_each) override {
    std::vector<std::uint64_t> sending(count_);
    std::vector<std::uint64_t> receiving(count_);
    std::ranges::transform(to_each, sending.begin(), &Message::size);
    MPI_Alltoall(sending.data(), 1, MPI_UINT64_T, receiving.data(), 1, MPI_UINT64_T, MPI_COMM_WORLD);

    std::vector<Message> from_each(count_);
    std::vector<MPI_Request> requests;
    const auto post = [&](auto start, Message& message, int rank) {
      // An MPI message's length is an int, so a longer one goes in parts.
      constexpr std::size_t piece = std::size_t{1} << 30U;
      for (std::size_t at = 0; at < message.size(); at += piece) {
        start(&message[at], static_cast<int>(std::min(piece, message.size() - at)), MPI_BYTE, rank, 0,
              MPI_COMM_WORLD, &requests.emplace_back());
      }
    };
    for (int rank = 0; rank < count_; ++rank) {
      if (rank == own_) continue;
      from_each[rank].resize(receiving[rank]);
      post(MPI_Irecv, from_each[rank], rank);
      post(MPI_Isend, to_each[rank], rank);
      bytes_sent_ += sending[rank];
    }
    MPI_Waitall(static_cast<int>(requests.size()), requests.data(), MPI_STATUSES_IGNORE);
    from_each[own_] = std::move(to_each[own_]);
    return from_each;
  }

 private:
  int count_ = 1;
  int own_ = 0;
  std::uint64_t bytes_sent_ = 0;
};
#endif

}  // namespace

std::unique_ptr<Cluster> join_cluster() {
  if (!has_fellow_ranks()) return nullptr;
#ifdef ASHTA_HAS_MPI
  return std::make_unique<MpiCluster>();
#else
  throw InputError("this ashta was built without MPI; install libopenmpi-dev and build it again");
#endif
}

}  // namespace ashta

#include "web/reply.hpp"

namespace ashta::web {

Refusal busy_refusal() { return {429, "the server is busy with other jobs; cancel one, or try again soon"}; }

Reply reply_to(const Refusal& refusal) { return {refusal.status(), refusal_json(refusal)}; }

Reply reply_to_failure() { return reply_to(operations::current_refusal()); }

}  // namespace ashta::web

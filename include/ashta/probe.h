/* Looks positions up in solved tables, from C or any language that calls C. It never solves.
 * Build with: cc engine.c $(pkg-config --cflags --libs ashta-probe)
 *
 * Any number of threads may probe at once. A call that fails leaves its answer as it was. */
#ifndef ASHTA_PROBE_H
#define ASHTA_PROBE_H

/* NOLINTBEGIN: the linter reads this as C++ */
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct ashta_prober ashta_prober;

typedef enum ashta_status {
  ASHTA_OK = 0,
  /* A table that the answer needs is not stored. This takes no longer than an answer. */
  ASHTA_NO_TABLE = 1,
  /* Such as an illegal position, an unknown option or a null pointer. */
  ASHTA_BAD_INPUT = 2,
  ASHTA_DAMAGED_TABLE = 3,
  /* Anything else, such as a lack of memory. */
  ASHTA_FAILED = 4
} ashta_status;

/* For the side to move, with Syzygy's numbers. A cursed win is one that a move-count rule turns into a draw.
 */
enum { ASHTA_LOSS = -2, ASHTA_BLESSED_LOSS = -1, ASHTA_DRAW = 0, ASHTA_CURSED_WIN = 1, ASHTA_WIN = 2 };

/* Give either `fen` or the fields after it, and leave the rest zero. */
typedef struct ashta_position {
  const char* fen;
  /* A letter for each man, as in a FEN: "KRk". */
  const char* men;
  /* One for each man, counted along each rank from a1 = 0. */
  const int* squares;
  int white_to_move;
  /* The square that a pawn has just passed, or 0. */
  int en_passant;
  /* Plies since a capture or a pawn move. */
  int clock;
} ashta_position;

/* `folder` is null for the command's own. `options` is null for chess, or a list such as
 * {"variant=xiangqi", "move_rule=50", NULL}. The names are variant, variants_file, board, piece, promote,
 * stalemate and move_rule, as the command's flags; and cache, a size such as 64M.
 * Each table is looked for once, so one that is solved later needs a new prober. */
ashta_status ashta_open(const char* folder, const char* const* options, ashta_prober** prober);
/* No other thread may be using it. Null is allowed. */
void ashta_close(ashta_prober* prober);

/* From ASHTA_LOSS to ASHTA_WIN. With the option move_rule it reads the tables solved under that rule, as if
 * the clock were at zero; without, those solved to mate. */
ashta_status ashta_wdl(const ashta_prober* prober, const ashta_position* position, int* wdl);

/* Plies to mate: positive for a win, negative for a loss, and 0 if drawn or already over. */
ashta_status ashta_dtm(const ashta_prober* prober, const ashta_position* position, int* plies);

/* Plies to mate or to a move that zeroes the clock, with the same signs, from the tables solved under
 * move_rule or else under the game's own rule. `wdl`, unless null, gets the result with the position's own
 * clock. */
ashta_status ashta_dtz(const ashta_prober* prober, const ashta_position* position, int* plies, int* wdl);

/* Enough for any move, with its null. */
#define ASHTA_MOVE_SIZE 16

/* Writes a best move in UCI, such as "e7e8q", or "" if the game is over. It reads the same tables as
 * ashta_wdl. */
ashta_status ashta_best_move(const ashta_prober* prober, const ashta_position* position, char* move,
                             size_t size);

/* One line of UTF-8 on why this thread's last failed call failed. It lasts until the thread's next call. */
const char* ashta_error(void);

#ifdef __cplusplus
}
#endif
/* NOLINTEND */

#endif

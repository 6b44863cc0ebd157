// Made from the operations' declarations. Do not edit it; run: build/ashta types > web/kit/routes.d.ts

export interface Routes {
  /** Tell what a game is like: rules, values, mating power, balance, size and warnings. */
  "report": {
    fields: {
      seconds?: number | string | null;
      games?: number | string | null;
      seed?: number | string | null;
      board?: string | null;
      pieces?: string[] | string | null;
      promote?: string | null;
      stalemate?: string | null;
      variant?: string | null;
      variants?: string | null;
    };
    result: {
      variant: string;
      board: string;
      rules: string[];
      pieces: {
        letter: string;
        betza: string;
        name: string | null;
        called: string;
        pawns: number | null;
        low: number | null;
        high: number | null;
        mates_alone: boolean | null;
      }[];
      armies: {
        white: {
          value: number;
          low: number;
          high: number;
        };
        black: {
          value: number;
          low: number;
          high: number;
        };
        white_lead: {
          value: number;
          low: number;
          high: number;
        };
      } | null;
      singles: {
        letters: string;
        against?: string;
        material: string;
        verdict: string;
        longest_win: number;
        quiet: {
          legal: number;
          won: number;
          drawn: number;
          lost: number;
        };
        spoiled: number | null;
        insufficient: boolean;
        by_colour?: {
          case: string;
          example: string[];
          verdict: string;
          longest_win: number;
          won: number;
          lost: number;
          quiet: {
            legal: number;
            won: number;
            drawn: number;
            lost: number;
          };
        }[];
      }[];
      pairs: {
        letters: string;
        against?: string;
        material: string;
        verdict: string;
        longest_win: number;
        quiet: {
          legal: number;
          won: number;
          drawn: number;
          lost: number;
        };
        spoiled: number | null;
        insufficient: boolean;
        by_colour?: {
          case: string;
          example: string[];
          verdict: string;
          longest_win: number;
          won: number;
          lost: number;
          quiet: {
            legal: number;
            won: number;
            drawn: number;
            lost: number;
          };
        }[];
      }[];
      duels: {
        letters: string;
        against?: string;
        material: string;
        verdict: string;
        longest_win: number;
        quiet: {
          legal: number;
          won: number;
          drawn: number;
          lost: number;
        };
        spoiled: number | null;
        insufficient: boolean;
        by_colour?: {
          case: string;
          example: string[];
          verdict: string;
          longest_win: number;
          won: number;
          lost: number;
          quiet: {
            legal: number;
            won: number;
            drawn: number;
            lost: number;
          };
        }[];
      }[];
      no_tables: string | null;
      balance: {
        games: string;
        white_score: number;
        draw_rate: number;
        moves: number;
        intervals: {
          white_score: [number, number];
          draw_rate: [number, number];
          moves: [number, number];
        };
        ended_by: Record<string, number>;
      } | null;
      chess_balance: {
        games: string;
        white_score: number;
        draw_rate: number;
        moves: number;
        intervals: {
          white_score: [number, number];
          draw_rate: [number, number];
          moves: [number, number];
        };
        ended_by: Record<string, number>;
      } | null;
      size: {
        plies: number;
        log10: number | null;
        log10_low: number | null;
        log10_high: number | null;
      } | null;
      chess_size: {
        plies: number;
        log10: number | null;
        log10_low: number | null;
        log10_high: number | null;
      } | null;
      warnings: string[];
      left_out: string[];
      stopped: boolean;
      document?: {
        title: string;
        subtitle: string;
        chapters: {
          title: string;
          certainty: string;
          blocks: {
            text: string;
            command: string;
            items: string[];
            rows: {
              text: string;
              ending?: string;
              is_win?: boolean;
            }[][];
            pictures: {
              svg: string;
              kind: string;
              title: string;
              caption: string;
            }[];
            note: string;
          }[];
        }[];
      };
      html?: string;
    };
  };
  /** Solve an ending exactly: who wins, how often and how fast. */
  "solve": {
    fields: {
      material: string;
      board?: string | null;
      pieces?: string[] | string | null;
      promote?: string | null;
      stalemate?: string | null;
      variant?: string | null;
      variants?: string | null;
      composer?: boolean | string | null;
      goal?: string | null;
      move_rule?: string | null;
      plan?: boolean | string | null;
    };
    result: {
      material: string;
      variant: string | null;
      left_out: string[];
      board: string;
      pieces: {
        letter: string;
        betza: string;
        name: string | null;
        called: string;
      }[];
      promote: string;
      stalemate: string;
      goal: string;
      draw_caveat: string | null;
      sentence: string;
      white: {
        legal: number;
        won: number;
        drawn: number;
        lost: number;
        verdict: string;
        longest_win: number | null;
        longest_win_fen: string | null;
        longest_win_line: string[];
        wins_by_moves: number[];
        quiet: {
          legal: number;
          won: number;
          drawn: number;
          lost: number;
        };
        move_rule_may_draw: boolean;
        already_over: string | null;
        move_rule: {
          won: number;
          cursed: number;
          drawn: number;
          blessed: number;
          lost: number;
          longest_dtz: number;
          wins_by_dtz: number[];
          hardest_fen: string | null;
        } | null;
        counting: {
          moves: number;
          won: number;
        } | null;
        by_colour?: {
          case: string;
          example: string[];
          verdict: string;
          longest_win: number;
          won: number;
          lost: number;
          quiet: {
            legal: number;
            won: number;
            drawn: number;
            lost: number;
          };
        }[];
      };
      black: {
        legal: number;
        won: number;
        drawn: number;
        lost: number;
        verdict: string;
        longest_win: number | null;
        longest_win_fen: string | null;
        longest_win_line: string[];
        wins_by_moves: number[];
        quiet: {
          legal: number;
          won: number;
          drawn: number;
          lost: number;
        };
        move_rule_may_draw: boolean;
        already_over: string | null;
        move_rule: {
          won: number;
          cursed: number;
          drawn: number;
          blessed: number;
          lost: number;
          longest_dtz: number;
          wins_by_dtz: number[];
          hardest_fen: string | null;
        } | null;
        counting: {
          moves: number;
          won: number;
        } | null;
        by_colour?: {
          case: string;
          example: string[];
          verdict: string;
          longest_win: number;
          won: number;
          lost: number;
          quiet: {
            legal: number;
            won: number;
            drawn: number;
            lost: number;
          };
        }[];
      };
      rule_moves: number | null;
      saving_rule: number | null;
      warnings: string[];
    } | {
      material: string;
      variant: string | null;
      board: string;
      pieces: {
        letter: string;
        betza: string;
        name: string | null;
        called: string;
      }[];
      promote: string;
      left_out: string[];
      sentence: string;
      white: {
        legal: number;
        helpmates: number;
        longest: number;
        by_plies: number[];
        unique: number;
        longest_unique: number;
        unique_by_plies: number[];
        longest_fen: string | null;
        longest_line: string[];
      };
      black: {
        legal: number;
        helpmates: number;
        longest: number;
        by_plies: number[];
        unique: number;
        longest_unique: number;
        unique_by_plies: number[];
        longest_fen: string | null;
        longest_line: string[];
      };
      warnings: string[];
    } | {
      endings: {
        material: string;
        variant: string | null;
        left_out: string[];
        board: string;
        pieces: {
          letter: string;
          betza: string;
          name: string | null;
          called: string;
        }[];
        promote: string;
        stalemate: string;
        goal: string;
        draw_caveat: string | null;
        sentence: string;
        white: {
          legal: number;
          won: number;
          drawn: number;
          lost: number;
          verdict: string;
          longest_win: number | null;
          longest_win_fen: string | null;
          longest_win_line: string[];
          wins_by_moves: number[];
          quiet: {
            legal: number;
            won: number;
            drawn: number;
            lost: number;
          };
          move_rule_may_draw: boolean;
          already_over: string | null;
          move_rule: {
            won: number;
            cursed: number;
            drawn: number;
            blessed: number;
            lost: number;
            longest_dtz: number;
            wins_by_dtz: number[];
            hardest_fen: string | null;
          } | null;
          counting: {
            moves: number;
            won: number;
          } | null;
          by_colour?: {
            case: string;
            example: string[];
            verdict: string;
            longest_win: number;
            won: number;
            lost: number;
            quiet: {
              legal: number;
              won: number;
              drawn: number;
              lost: number;
            };
          }[];
        };
        black: {
          legal: number;
          won: number;
          drawn: number;
          lost: number;
          verdict: string;
          longest_win: number | null;
          longest_win_fen: string | null;
          longest_win_line: string[];
          wins_by_moves: number[];
          quiet: {
            legal: number;
            won: number;
            drawn: number;
            lost: number;
          };
          move_rule_may_draw: boolean;
          already_over: string | null;
          move_rule: {
            won: number;
            cursed: number;
            drawn: number;
            blessed: number;
            lost: number;
            longest_dtz: number;
            wins_by_dtz: number[];
            hardest_fen: string | null;
          } | null;
          counting: {
            moves: number;
            won: number;
          } | null;
          by_colour?: {
            case: string;
            example: string[];
            verdict: string;
            longest_win: number;
            won: number;
            lost: number;
            quiet: {
              legal: number;
              won: number;
              drawn: number;
              lost: number;
            };
          }[];
        };
        rule_moves: number | null;
        saving_rule: number | null;
        warnings: string[];
      }[];
      refused: {
        material: string;
        board: string;
        reason: string;
      }[];
    } | {
      tables: number;
      memory: number;
      least_memory: number;
      disk: number;
      shortage: string | null;
    };
  };
  /** Look up a position: its result, every move's, and the best line. */
  "probe": {
    fields: {
      fen: string;
      board?: string | null;
      pieces?: string[] | string | null;
      promote?: string | null;
      stalemate?: string | null;
      variant?: string | null;
      variants?: string | null;
      composer?: boolean | string | null;
      goal?: string | null;
      move_rule?: string | null;
      plan?: boolean | string | null;
      no_solve?: boolean | string | null;
    };
    result: {
      category: string;
      dtm: number | null;
      dtz: number | null;
      checkmate: boolean;
      stalemate: boolean;
      move_rule_may_draw: boolean;
      clock: number;
      ended_by: string | null;
      fen: string;
      left_out: string[];
      moves: {
        uci: string;
        san: string;
        fen: string;
        category: string;
        dtm: number | null;
        dtz: number | null;
        checkmate: boolean;
        stalemate: boolean;
        move_rule_may_draw: boolean;
        clock: number;
        ended_by: string | null;
      }[];
      line: string[];
      draw_caveat: string | null;
      win_caveat: string | null;
      warnings: string[];
      letters: string;
    } | {
      fen: string;
      plies: number | null;
      solutions: number;
      lines: string[][];
      moves: {
        uci: string;
        san: string;
        fen: string;
        plies: number | null;
        unique: boolean;
      }[];
      sentence: string;
      left_out: string[];
      warnings: string[];
      letters: string;
    } | {
      category: string;
      dtm: number | null;
      dtz: number | null;
      move_rule_may_draw: boolean;
      fen: string;
      missing_table: string;
    } | {
      tables: number;
      memory: number;
      least_memory: number;
      disk: number;
      shortage: string | null;
    };
  };
  /** Search an ending for zugzwangs, and for long or unique mates. */
  "find": {
    fields: {
      material: string;
      zugzwang?: boolean | string | null;
      whole_point?: boolean | string | null;
      mate?: number | string | null;
      unique?: boolean | string | null;
      unique_line?: boolean | string | null;
      longest?: boolean | string | null;
      to_move?: string | null;
      no_check?: boolean | string | null;
      no_capture?: boolean | string | null;
      at?: string[] | string | null;
      limit?: number | string | null;
      seed?: number | string | null;
      board?: string | null;
      pieces?: string[] | string | null;
      promote?: string | null;
      stalemate?: string | null;
      variant?: string | null;
      variants?: string | null;
      composer?: boolean | string | null;
      goal?: string | null;
    };
    result: {
      material: string;
      board: string;
      letters: string;
      pieces: {
        letter: string;
        betza: string;
        name: string | null;
        called: string;
      }[];
      sentence: string;
      count: number;
      whole_point?: number;
      white_to_move?: number;
      black_to_move?: number;
      is_sample: boolean;
      positions: {
        fen: string;
        line: string[];
        caption: string;
        black_line?: string[];
        whole_point?: boolean;
      }[];
      left_out: string[];
      warnings: string[];
    };
  };
  /** Solve a direct mate, a helpmate or a selfmate exactly. */
  "problem": {
    fields: {
      stipulation: string;
      fen: string;
      board?: string | null;
      pieces?: string[] | string | null;
      promote?: string | null;
      stalemate?: string | null;
      variant?: string | null;
      variants?: string | null;
      composer?: boolean | string | null;
      move_rule?: string | null;
      variations?: number | string | null;
      refutations?: number | string | null;
      limit?: number | string | null;
    };
    result: {
      stipulation: string;
      fen: string;
      variant: string;
      board: string;
      letters: string;
      legend: string;
      pieces: {
        letter: string;
        betza: string;
        name: string | null;
        called: string;
      }[];
      sentence: string;
      solutions: number;
      shorter: number;
      keys: string[];
      play: {
        uci: string;
        san: string;
        moves: number;
        variations: {
          uci: string[];
          san: string[];
          dual: boolean;
        }[];
      }[];
      abridged: boolean;
      tries: {
        uci: string;
        san: string;
        refutations: {
          uci: string;
          san: string;
        }[];
      }[];
      text: string;
      stopped: boolean;
      complete_to: number;
      nodes: number;
      warnings: string[];
    };
  };
  /** Give the board and the pieces that an ending would have. */
  "rules": {
    fields: {
      board?: string | null;
      pieces?: string[] | string | null;
      promote?: string | null;
      stalemate?: string | null;
      variant?: string | null;
      variants?: string | null;
    };
    result: {
      board: string;
      pieces: {
        letter: string;
        betza: string;
        name: string | null;
        called: string;
      }[];
      holes: string[];
      chequered: boolean;
      zones: {
        squares: string[];
        palace: boolean;
      }[];
    };
  };
  /** Give each position of an ending along some moves. */
  "line": {
    fields: {
      fen: string;
      moves?: string[] | string | null;
      board?: string | null;
      pieces?: string[] | string | null;
      promote?: string | null;
      stalemate?: string | null;
      variant?: string | null;
      variants?: string | null;
    };
    result: {
      positions: {
        fen: string;
        clock: number;
        san: string;
        checked: string[];
      }[];
    };
  };
  /** Give the name, contents and size of each stored or unfinished table. */
  "tables/stored": {
    fields: Record<string, never>;
    result: {
      tables: {
        name: string;
        contents: string;
        board: string;
        bytes: number;
        unfinished: boolean;
      }[];
    };
  };
  /** Remove what a stopped job has left of a table. */
  "tables/discard": {
    fields: {
      name: string;
    };
    result: {
      tables: {
        name: string;
        contents: string;
        board: string;
        bytes: number;
        unfinished: boolean;
      }[];
    };
  };
  /** Show how a piece moves, how far it gets and whether it mates. */
  "piece": {
    fields: {
      piece: string;
      from?: string | null;
      men?: string | null;
      board?: string | null;
      pieces?: string[] | string | null;
      promote?: string | null;
      stalemate?: string | null;
      variant?: string | null;
      variants?: string | null;
    };
    result: {
      betza: string;
      name: string | null;
      origin: string | null;
      games: string[];
      aliases: string[];
      board: string;
      orbits: {
        leap: [number, number];
        kind: string;
        size: number;
        directions: number;
        rides: boolean;
        range: number | null;
        hops: boolean;
      }[];
      symmetries: string[];
      mobility: {
        mean: number;
        min: number;
        max: number;
        by_square: number[][];
      };
      regions: number;
      diameter: number;
      colour_bound: boolean;
      colour_switching: boolean;
      bare_king: {
        legal: number;
        won: number;
        longest_win: number;
        wins: string;
        proof: string | null;
      } | null;
      unsolved: string | null;
      reachable: {
        min: number;
        max: number;
      };
      one_way: boolean;
      needs_other_men: boolean;
      called: string | null;
      diagram: {
        from: string;
        squares: {
          square: string;
          moves: string;
          captures: string;
          role: string;
        }[];
      };
      sentences: {
        verdict: string;
        reach: string;
        colour: string;
        proof: string[];
        no_proof: string | null;
      };
      warnings: string[];
      left_out: string | null;
    };
  };
  /** Compare the known pieces. */
  "atlas": {
    fields: {
      name?: string | null;
      origin?: string | null;
      wins?: string | null;
      colour?: string | null;
      sort?: string | null;
      reverse?: boolean | string | null;
      board?: string | null;
      pieces?: string[] | string | null;
      promote?: string | null;
      stalemate?: string | null;
      variant?: string | null;
      variants?: string | null;
    };
    result: {
      board: string;
      pieces: {
        betza: string;
        name: string | null;
        origin: string | null;
        games: string[];
        aliases: string[];
        board: string;
        orbits: {
          leap: [number, number];
          kind: string;
          size: number;
          directions: number;
          rides: boolean;
          range: number | null;
          hops: boolean;
        }[];
        symmetries: string[];
        mobility: {
          mean: number;
          min: number;
          max: number;
          by_square: number[][];
        };
        regions: number;
        diameter: number;
        colour_bound: boolean;
        colour_switching: boolean;
        bare_king: {
          legal: number;
          won: number;
          longest_win: number;
          wins: string;
          proof: string | null;
        } | null;
        unsolved: string | null;
        reachable: {
          min: number;
          max: number;
        };
        one_way: boolean;
        needs_other_men: boolean;
        called: string | null;
      }[];
    };
  };
  /** Give the move diagram of each piece in a list. */
  "diagrams": {
    fields: {
      each?: string[] | string | null;
      from?: string | null;
      board?: string | null;
    };
    result: {
      board: string;
      diagrams: {
        from: string;
        squares: {
          square: string;
          moves: string;
          captures: string;
          role: string;
        }[];
      }[];
    };
  };
  /** Turn a piece, or change one of its steps. */
  "betza": {
    fields: {
      piece: string;
      right?: number | string | null;
      up?: number | string | null;
      symmetric?: boolean | string | null;
      symmetry?: string | null;
    };
    result: {
      betza: string;
    };
  };
  /** Sort a board's moves by symmetry, and count its pieces. */
  "orbits": {
    fields: {
      board?: string | null;
    };
    result: {
      board: string;
      vectors: number;
      orbits: number;
      straight: number;
      diagonal: number;
      oblique: number;
      rideable: number;
      symmetric_pieces: string;
      distinct_pieces: string;
      burnside: number;
      symmetries: {
        name: string;
        fixes: number;
      }[];
      orbit_list: {
        leap: [number, number];
        betza: string;
        kind: string;
        members: [number, number][];
        stabiliser: string[];
        rideable: boolean;
      }[];
    };
  };
  /** List every union of some pieces. */
  "lattice": {
    fields: {
      basis?: string[] | string | null;
      sample?: number | string | null;
      seed?: number | string | null;
      board?: string | null;
      pieces?: string[] | string | null;
      promote?: string | null;
      stalemate?: string | null;
      variant?: string | null;
      variants?: string | null;
    };
    result: {
      basis: string[];
      sampled: boolean;
      pieces: {
        betza: string;
        name: string | null;
        origin: string | null;
        games: string[];
        aliases: string[];
        board: string;
        orbits: {
          leap: [number, number];
          kind: string;
          size: number;
          directions: number;
          rides: boolean;
          range: number | null;
          hops: boolean;
        }[];
        symmetries: string[];
        mobility: {
          mean: number;
          min: number;
          max: number;
          by_square: number[][];
        };
        regions: number;
        diameter: number;
        colour_bound: boolean;
        colour_switching: boolean;
        bare_king: {
          legal: number;
          won: number;
          longest_win: number;
          wins: string;
          proof: string | null;
        } | null;
        unsolved: string | null;
        reachable: {
          min: number;
          max: number;
        };
        one_way: boolean;
        needs_other_men: boolean;
        called: string | null;
        contains: string[];
        covers: string[];
      }[];
      games: {
        game: string;
        has: string[];
        lacks: string[];
      }[];
    };
  };
  /** Find which pieces of a family can mate a bare king. */
  "census": {
    fields: {
      atoms?: string | null;
      board?: string | null;
      sample?: number | string | null;
      seed?: number | string | null;
    };
    result: {
      board: string;
      atoms: string | null;
      family: string;
      sampled: boolean;
      total: number;
      always: number;
      sometimes: number;
      never: number;
      shares: {
        always: {
          low: number;
          high: number;
        };
        sometimes: {
          low: number;
          high: number;
        };
        never: {
          low: number;
          high: number;
        };
      };
      never_because: {
        keeps_colour: number;
        changes_colour: number;
        no_neighbours: number;
        no_attacks: number;
        other: number;
      };
      slowest: string[];
      minimal: string[];
      pieces: {
        betza: string;
        legal: number;
        won: number;
        longest_win: number;
        wins: string;
        proof: string | null;
        mates: number;
      }[];
    };
  };
  /** Show the built-in variants, and those of a file. */
  "variants/list": {
    fields: Record<string, never>;
    result: {
      variants: {
        name: string;
        parent: string | null;
        line: number | null;
        board: string;
        start_fen: string;
        supported: boolean;
        problems: {
          line: number;
          key: string | null;
          message: string;
        }[];
        warnings: {
          line: number;
          key: string | null;
          message: string;
        }[];
        tables: boolean;
        obstacle: string | null;
      }[];
      warnings: {
        line: number;
        key: string | null;
        message: string;
      }[];
    };
  };
  /** Report each problem of a file, with its line and a fix. */
  "variants/check": {
    fields: {
      variants?: string | null;
    };
    result: {
      variants: {
        name: string;
        parent: string | null;
        line: number | null;
        board: string;
        start_fen: string;
        supported: boolean;
        problems: {
          line: number;
          key: string | null;
          message: string;
        }[];
        warnings: {
          line: number;
          key: string | null;
          message: string;
        }[];
      }[];
      warnings: {
        line: number;
        key: string | null;
        message: string;
      }[];
    };
  };
  /** Count the games of a given length exactly. */
  "perft": {
    fields: {
      depth?: number | string | null;
      board?: string | null;
      pieces?: string[] | string | null;
      promote?: string | null;
      stalemate?: string | null;
      variant?: string | null;
      variants?: string | null;
      fen?: string | null;
      moves?: string[] | string | null;
      divide?: boolean | string | null;
    };
    result: {
      variant: string;
      fen: string;
      depth: number;
      nodes: string;
      moves?: {
        uci: string;
        san: string;
        nodes: string;
      }[];
    };
  };
  /** Measure how many games there are after each ply. */
  "size": {
    fields: {
      plies?: number | string | null;
      board?: string | null;
      pieces?: string[] | string | null;
      promote?: string | null;
      stalemate?: string | null;
      variant?: string | null;
      variants?: string | null;
      fen?: string | null;
      moves?: string[] | string | null;
      seconds?: number | string | null;
      sample?: number | string | null;
      seed?: number | string | null;
    };
    result: {
      variant: string;
      runs: number;
      games_a_run: number;
      atoms_log10: number;
      plies: {
        ply: number;
        log10: number | null;
        log10_low: number | null;
        log10_high: number | null;
        branching: number;
        shannon_log10: number;
        exact?: string;
      }[];
      fen: string;
    };
  };
  /** Give the position, its legal moves and the result after some moves. */
  "game": {
    fields: {
      board?: string | null;
      pieces?: string[] | string | null;
      promote?: string | null;
      stalemate?: string | null;
      variant?: string | null;
      variants?: string | null;
      fen?: string | null;
      moves?: string[] | string | null;
    };
    result: {
      variant: string;
      board: string;
      pieces: {
        letter: string;
        betza: string;
        name: string | null;
        called: string;
      }[];
      fen: string;
      record: string[];
      check: boolean;
      chequered: boolean;
      zones: {
        squares: string[];
        palace: boolean;
      }[];
      checked: string[];
      result: string;
      reason: string | null;
      moves: {
        uci: string;
        san: string;
      }[];
    };
  };
  /** Give the engine's move, line and score after some moves. */
  "engine": {
    fields: {
      board?: string | null;
      pieces?: string[] | string | null;
      promote?: string | null;
      stalemate?: string | null;
      variant?: string | null;
      variants?: string | null;
      fen?: string | null;
      moves?: string[] | string | null;
      seconds?: number | string | null;
    };
    result: {
      move: string | null;
      line: string[];
      centipawns: number;
      mate: number | null;
      depth: number;
    };
  };
  /** Measure what a piece is worth in pawns, by self-play. */
  "value": {
    fields: {
      piece?: string | null;
      seconds?: number | string | null;
      games?: number | string | null;
      seed?: number | string | null;
      board?: string | null;
      pieces?: string[] | string | null;
      promote?: string | null;
      stalemate?: string | null;
      variant?: string | null;
      variants?: string | null;
    };
    result: {
      letter?: string;
      betza?: string;
      name?: string | null;
      pawns?: number;
      low?: number;
      high?: number;
      first_value?: number;
      called?: string | null;
      variant: string;
      board: string;
      games: string;
      pawn_odds: number;
      pieces: {
        letter: string;
        betza: string;
        name: string | null;
        pawns: number;
        low: number;
        high: number;
        first_value: number;
        called: string | null;
      }[];
    };
  };
  /** Show the armies that spend the budget. */
  "army/list": {
    fields: Record<string, never>;
    result: {
      budget: number;
      count: number;
      armies: string[];
    };
  };
  /** Say whether an army can be fielded, and place it. */
  "army/check": {
    fields: {
      army?: string | null;
    };
    result: {
      army: string;
      valid: boolean;
      cost: number;
      budget: number;
      men: number;
      fault: string | null;
      fen: string | null;
    };
  };
  /** Play two armies against each other. */
  "army/duel": {
    fields: {
      army: string;
      against?: string | null;
      games?: number | string | null;
      seed?: number | string | null;
    };
    result: {
      first: string;
      second: string;
      games: string;
      wins: number;
      draws: number;
      losses: number;
      score: {
        value: number;
        low: number;
        high: number;
      };
      elo: {
        value: number | null;
        low: number | null;
        high: number | null;
      };
    };
  };
  /** Set each price beside the piece's measured value. */
  "army/prices": {
    fields: {
      seconds?: number | string | null;
      games?: number | string | null;
      seed?: number | string | null;
    };
    result: {
      games: string;
      pieces: {
        letter: string;
        name: string;
        price: number;
        pawns: number;
        low: number;
        high: number;
      }[];
    };
  };
  /** Give the budget and the prices. */
  "army/shop": {
    fields: Record<string, never>;
    result: {
      variant: string;
      budget: number;
      pieces: {
        letter: string;
        betza: string;
        name: string | null;
        called: string;
        price: number;
      }[];
    };
  };
  /** Give the position in which two armies face each other. */
  "army/setup": {
    fields: {
      army: string;
      against?: string | null;
      swaps?: string[] | string | null;
      seed?: number | string | null;
    };
    result: {
      fen: string;
    };
  };
  /** Count the plays, by length and by square. */
  "words/count": {
    fields: {
      position?: string | null;
      hand?: string | null;
      other_hand?: string | null;
      plays?: string[] | string | null;
      size?: number | string | null;
      rack?: number | string | null;
      keep_tiles?: boolean | string | null;
      seed?: number | string | null;
    };
    result: {
      placements: number;
      moves: number;
      size: number;
      position: string;
      hand: string;
      invalid_words: string[];
      list: {
        words: number;
        dropped: {
          reason: string;
          count: number;
          example: string;
          line: number;
          more_examples: string[];
          kept_by: string | null;
        }[];
      };
      by_length: {
        length: number;
        placements: number;
        moves: number;
      }[];
      by_square: number[][];
    };
  };
  /** List the plays, each with its score. */
  "words/moves": {
    fields: {
      position?: string | null;
      hand?: string | null;
      other_hand?: string | null;
      plays?: string[] | string | null;
      size?: number | string | null;
      rack?: number | string | null;
      keep_tiles?: boolean | string | null;
      length?: number | string | null;
      square?: string | null;
      pattern?: string | null;
      best?: number | string | null;
      seed?: number | string | null;
    };
    result: {
      placements: number;
      moves: number;
      size: number;
      position: string;
      hand: string;
      invalid_words: string[];
      list: {
        words: number;
        dropped: {
          reason: string;
          count: number;
          example: string;
          line: number;
          more_examples: string[];
          kept_by: string | null;
        }[];
      };
      plays: {
        play: string;
        square: string | null;
        word: string | null;
        tiles: string;
        score: number;
      }[];
    };
  };
  /** Make plays, or say why one is illegal. */
  "words/play": {
    fields: {
      position?: string | null;
      hand?: string | null;
      other_hand?: string | null;
      plays?: string[] | string | null;
      size?: number | string | null;
      rack?: number | string | null;
      keep_tiles?: boolean | string | null;
      random_plies?: number | string | null;
      seed?: number | string | null;
    };
    result: {
      valid: boolean;
      fault: string | null;
      size: number;
      position: string;
      hand: string;
      invalid_words: string[];
      list: {
        words: number;
        dropped: {
          reason: string;
          count: number;
          example: string;
          line: number;
          more_examples: string[];
          kept_by: string | null;
        }[];
      };
      other_hand: string;
      over: boolean;
      scores: number[];
      plays: {
        play: string;
        square: string | null;
        word: string | null;
        tiles: string;
        score: number;
      }[];
      squares: string[][];
    };
  };
  /** Measure how many games there are after each ply. */
  "words/size": {
    fields: {
      position?: string | null;
      hand?: string | null;
      other_hand?: string | null;
      plays?: string[] | string | null;
      size?: number | string | null;
      rack?: number | string | null;
      keep_tiles?: boolean | string | null;
      plies?: number | string | null;
      seconds?: number | string | null;
      sample?: number | string | null;
      seed?: number | string | null;
    };
    result: {
      variant: string;
      runs: number;
      games_a_run: number;
      atoms_log10: number;
      plies: {
        ply: number;
        log10: number | null;
        log10_low: number | null;
        log10_high: number | null;
        branching: number;
        shannon_log10: number;
        exact?: string;
        random_game_choices: number;
      }[];
      position?: string;
      chess?: {
        variant: string;
        runs: number;
        games_a_run: number;
        atoms_log10: number;
        plies: {
          ply: number;
          log10: number | null;
          log10_low: number | null;
          log10_high: number | null;
          branching: number;
          shannon_log10: number;
          exact?: string;
        }[];
      };
      seven_tiles?: {
        variant: string;
        runs: number;
        games_a_run: number;
        atoms_log10: number;
        plies: {
          ply: number;
          log10: number | null;
          log10_low: number | null;
          log10_high: number | null;
          branching: number;
          shannon_log10: number;
          exact?: string;
          random_game_choices: number;
        }[];
      };
      guesses?: {
        claim: string;
        measured: string;
        verdict: string;
      }[];
    };
  };
  /** Prove a row out of reach, or bound its army, by exact weights. */
  "soldiers/bound": {
    fields: {
      row: number | string;
      jumps?: string | null;
      dimension?: number | string | null;
    };
    result: {
      jumps: string;
      dimension: number;
      row: number;
      ruled_out: boolean;
      weight: number;
      exact_weight: {
        text: string;
        units: string;
        phis: string;
        value: number;
      };
      lower_bound: number | string | null;
      summary: string;
      proof: {
        text: string;
        items: string[];
      }[];
    };
  };
  /** Find the smallest army for a row, or how high your own gets. */
  "soldiers/solve": {
    fields: {
      row: number | string;
      jumps?: string | null;
      dimension?: number | string | null;
      seconds?: number | string | null;
      seed?: number | string | null;
    };
    result: {
      jumps: string;
      dimension: number;
      row: number;
      ruled_out: boolean;
      weight: number;
      exact_weight: {
        text: string;
        units: string;
        phis: string;
        value: number;
      };
      lower_bound: number | string | null;
      summary: string;
      proof: {
        text: string;
        items: string[];
      }[];
    } | {
      jumps: string;
      dimension: number;
      row: number;
      target: number[];
      army: number[][];
      moves: [number[], number[]][];
      lower_bound: number;
      lower_bound_by: string | null;
      optimal: boolean;
    } | {
      jumps: string;
      dimension: number;
      row: number;
      target: number[];
      army: number[][];
      moves: [number[], number[]][];
      highest: boolean;
      highest_by: string | null;
    };
  };
  /** Replay a solution, and name its first illegal jump. */
  "soldiers/verify": {
    fields: {
      army?: number[][] | null;
      moves?: [number[], number[]][] | null;
      target?: number[] | null;
      lower_bound?: number | null;
      lower_bound_by?: string | null;
      optimal?: boolean | null;
      highest?: boolean | null;
      highest_by?: string | null;
      row?: number | null;
      jumps?: string | null;
      dimension?: number | null;
    };
    result: {
      valid: boolean;
      fault: string | null;
      men: number;
      row: number;
    };
  };
  /** Reach row 5 in infinitely many jumps, and check each step. */
  "soldiers/infinite": {
    fields: {
      reach?: number | string | null;
    };
    result: {
      manoeuvres: {
        claim: string;
        steps: {
          action: string;
          men: string;
          weight: {
            text: string;
            units: string;
            phis: string;
            value: number;
          };
        }[];
      }[];
      needs: string;
      view?: {
        jumps: string;
        dimension: number;
        row: number;
        target: number[];
        army: number[][];
        moves: [number[], number[]][];
      };
    };
  };
  /** Give the men, their weight and their legal jumps after a march. */
  "soldiers/position": {
    fields: {
      army?: number[][] | null;
      moves?: [number[], number[]][] | null;
      target?: number[] | null;
      lower_bound?: number | null;
      lower_bound_by?: string | null;
      optimal?: boolean | null;
      highest?: boolean | null;
      highest_by?: string | null;
      row?: number | null;
      jumps?: string | null;
      dimension?: number | null;
    };
    result: {
      men: number[][];
      weight: {
        text: string;
        units: string;
        phis: string;
        value: number;
      };
      moves: [number[], number[]][];
    };
  };
  /** Give each cell's distance from the target, in a view of the board. */
  "soldiers/cells": {
    fields: {
      row?: number | string | null;
      jumps?: string | null;
      dimension?: number | string | null;
      reach?: number | string | null;
      depth?: number | string | null;
      layer?: number | string | null;
    };
    result: {
      rows: {
        cell: number[];
        distance: number | null;
      }[][];
    };
  };
}

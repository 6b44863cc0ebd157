// The page loses no tap and no game, and shows no answer beside inputs that it was not made from.
import "./state/answers.mjs";
import "./state/boards.mjs";
import "./state/jobs.mjs";
import "./state/visitors.mjs";
import "./state/keeping.mjs";
import "./state/taps.mjs";

/** The sizes past which input is refused at once. docs/limits.md gives each with its reason. */

export const MAX_FILE_BYTES = 32_000_000;

/** The size of a link's state after decompression. */
export const MAX_LINK_BYTES = 200_000;

/** Longer addresses get cut by mail and chat programs, so larger work is saved as a file. */
export const MAX_LINK_CHARACTERS = 8000;

/** The size of one graph in a file. At this size, reading it and bounding γ take about 800 MB. */
export const MAX_GRAPH_VERTICES = 500_000;
export const MAX_GRAPH_EDGES = 1_000_000;

/** The size of all the graphs in one file together. */
export const MAX_READ_VERTICES = 2_000_000;
export const MAX_READ_EDGES = 4_000_000;

/** How deeply brackets or elements may nest in a graph file. */
export const MAX_NESTING = 100;

/** DOT's syntax tree takes some hundred times the memory of its text. */
export const MAX_DOT_CHARACTERS = 4_000_000;
/** In DOT's syntax tree, each mention of a vertex and each name or value of an attribute takes about 2 kB. */
export const MAX_DOT_NAMES = 300_000;

/** The text of graph6 or of an adjacency matrix grows with the square of the number of vertices. */
export const MAX_GRAPH6_VERTICES = 10_000;
export const MAX_MATRIX_VERTICES = 2000;

/**
 * The sets and elements in one component of a cover problem. To save memory, a larger component is solved without the
 * reduction rules or without a tree decomposition.
 */
export const MAX_REDUCED_NODES = 1_000_000;
export const MAX_DECOMPOSED_NODES = 100_000;

/** The number of symbols in a word. The longest word in the large English dictionaries has 45 letters. */
export const MAX_WORD_LENGTH = 100;

/** The text of a list of sets. */
export const MAX_SETS_CHARACTERS = 4_000_000;

/** The size of the dictionary that encodes a set family: the word length times the number of sets or of elements. */
export const MAX_ENCODED_SYMBOLS = 2_000_000;

/** The size of a SAT formula, and how deeply its brackets may nest. */
export const MAX_FORMULA_CHARACTERS = 2_000_000;
export const MAX_FORMULA_VARIABLES = 10_000;
export const MAX_FORMULA_CLAUSES = 50_000;
export const MAX_FORMULA_DEPTH = 100;

/** The choices and proof steps of the optimal setter in a certificate. */
export const MAX_CERTIFICATE_STEPS = 200_000;

/** How many symbols the certificate checker may read while it plays every sequence of guesses against greedy. */
export const MAX_GREEDY_CHECK_SYMBOLS = 1_000_000_000;
/** A longer sequence of guesses would overflow the checker's stack. */
export const MAX_GREEDY_CHECK_GUESSES = 500;

/** The size of an alphabet that the user types. A single range of Chinese characters would give thousands. */
export const MAX_ALPHABET_LETTERS = 100;

/** The size of a counterexample that the user types or asks for. Each changed word means solving both games again. */
export const MAX_COUNTEREXAMPLE_WORDS = 200;

/** The text of an expression, a grammar or a machine. */
export const MAX_LANGUAGE_CHARACTERS = 200_000;

/** The words of a language at one length, and the steps spent on generating them. */
export const MAX_PROJECTED_WORDS = 100_000;
export const MAX_GENERATION_STEPS = 5_000_000;

/** Listing a machine's words runs it on every string of the chosen length, so the strings and the steps are limited. */
export const MAX_MACHINE_INPUTS = 1_000_000;
export const MAX_STEP_BUDGET = 10_000_000;
/** The size of a machine's table: its states times its tape symbols. */
export const MAX_MACHINE_TABLE = 200_000;
/** The tape cells in all the configurations that one search of a nondeterministic machine keeps. */
export const MAX_SEARCHED_CELLS = 10_000_000;

/** A game has at most one turn for each letter, but a program may print every remaining word at each turn. */
export const MAX_TRANSCRIPT_TURNS = 200;
export const MAX_TRANSCRIPT_GAMES = 50;
export const MAX_TRANSCRIPT_CHARACTERS = 2_000_000;
/** Working out a transcript's layout compares every line with the others, and takes a second or two at this size. */
export const MAX_STRUCTURED_CHARACTERS = 200_000;

/** `replay` keeps the game after each guess with all its earlier turns, so memory grows with the square of this. */
export const MAX_REPLAYED_GUESSES = 5000;

/** The Wordle solver keeps two bytes for each pair of words. */
export const MAX_WORDLE_WORDS = 15_000;

/** How many guesses deep the Wordle solver searches. Each guess adds a few calls to the stack. */
export const MAX_WORDLE_GUESSES = 500;

/** Past this, the Wordle solver forgets what it has proved, which costs only time. */
export const MAX_WORDLE_PROOF_BYTES = 256 * 2 ** 20;

/** The length of a student's seed, and the size of a class whose sheets are printed at once. */
export const MAX_SEED_CHARACTERS = 80;
export const MAX_CLASS_SIZE = 200;
export const MAX_CLASS_LIST_CHARACTERS = 1_000_000;

/** A file of graphs on which the page tries a rule. It is saved with the page at every change. */
export const MAX_CLASS_CHARACTERS = 2_000_000;

/** The source text of a rule. */
export const MAX_RULE_CHARACTERS = 50_000;
/** What one call of a rule may use. Its steps are counted and not timed, so every machine stops the same rules. */
export const MAX_RULE_STEPS = 200_000_000;
export const MAX_RULE_BYTES = 64 * 2 ** 20;
export const MAX_RULE_RESULT_CHARACTERS = 4_000_000;
/** How long one call of a rule may keep our own solvers busy, through `dominationNumber` and the like. */
export const MAX_RULE_SOLVER_SECONDS = 10;
/** The sets that a rule gives to `arrange`, whose time can grow with the square of their size. */
export const MAX_ARRANGED_CHARACTERS = 400_000;
/** Edge domination lists, for each edge, the edges that touch it. */
export const MAX_TOUCHING_EDGE_PAIRS = 10_000_000;

/** A Markdown document with its pictures, its slides or sections, and the text of one of them. */
export const MAX_DOCUMENT_CHARACTERS = 4_000_000;
export const MAX_DOCUMENT_SECTIONS = 200;
export const MAX_SECTION_CHARACTERS = 20_000;

// The JSON of a review, as docs/library.md describes it, and what a review needs of a board.

interface Step {
    number: string;
    san: string;
    uci: string;
    fen: string;
    notes?: Note[];
}

interface Note {
    mark?: string;
    clock?: string;
    comment?: string;
    variation?: Step[];
    notes?: Note[];
}

interface Scored {
    fen: string;
    chances: number;
    score: string;
    notes?: Note[];
}

interface ReviewedMove extends Step, Scored {
    verdict?: string;
    reason?: string;
    missed?: string[];
    allowed?: string[];
    stage?: string[];
    best_line?: Step[];
    reply_line?: Step[];
}

interface Player {
    name: string;
    is_reviewed: boolean;
    accuracy: number | null;
}

interface ReviewedGame {
    number: number;
    white: Player;
    black: Player;
    date: string;
    result: string;
    start: Scored;
    moves: ReviewedMove[];
}

interface PatternRow {
    name: string;
    cells: number[];
    moves: { game: number; ply: number }[];
}

interface PatternTable {
    subject: string;
    columns: string[];
    rows: PatternRow[];
}

interface Review {
    games: number;
    reviews: ReviewedGame[];
    patterns: PatternTable[];
}

interface Arrow {
    uci: string;
    kind: "played" | "wrong" | "better";
}

interface Picture {
    fen: string;
    arrows: Arrow[];
    flipped: boolean;
}

interface Board {
    show(picture: Picture): void;
}

/** A position at which stepping through a game stops. */
interface Stop {
    /** Names it in the page's address. */
    key: string;
    fen: string;
    arrows: Arrow[];
    /** The game's move that it belongs to, or 0 for the start. */
    ply: number;
    previous?: Stop;
    next?: Stop;
    /** For a stop in a line: the game's stop that the line left. */
    origin?: Stop;
}

// The library's JSON (docs/library.md), the worker's messages, and what the page's packages and build provide.

interface Position {
    fen: string;
    turn: "White" | "Black";
    legal_moves: Step[];
}

interface GamePosition extends Position {
    start: string;
    moves: Step[];
    ending?: string;
    result?: string;
    result_on_time: string;
}

interface LoadedGame extends GamePosition {
    titles: string[];
    pgn: string;
}

interface SearchResult {
    best_move?: string;
    depth: number;
    lines: { score: string; chances: number; moves: Step[] }[];
}

interface DrillState extends Position {
    text: string;
    is_right: boolean;
    is_over: boolean;
    line: Step[];
    solution?: Step[];
}

interface Change {
    earlier: number | null;
    latest: number | null;
}

interface Status {
    level: number;
    games_reviewed: number;
    games_sparred: number;
    exercises_tried: number;
    exercises_solved: number;
    lesson_left: number;
    trend_games: number;
    accuracy: Change & { games: number[] };
    themes: (Change & { name: string; need: number; mistakes: number; tried: number; solved: number })[];
    last_sparring?: { mean: number; least: number; greatest: number };
}

/** A game against the engine. */
interface Match {
    start: string;
    moves: string[];
    side: "White" | "Black";
    /** A UCI_Elo, "coach" or "full". */
    opponent: string;
    date: string;
    clock?: { White: number; Black: number; increment: number };
    /** Set if the game has ended off the board. */
    result?: string;
    cause?: string;
}

/** One played game, or an imported file of games. */
interface StoredGames {
    id: string;
    title: string;
    pgn: string;
    match?: Match;
}

interface View {
    element: HTMLElement;
    enter(games?: StoredGames): Promise<void>;
    leave?(): void;
}

type Navigate = (view: string, games?: StoredGames) => void;

type Argument = string | number | null | Uint8Array;

interface Call {
    id: number;
    name: string;
    values: Argument[];
}

interface Reply {
    id: number;
    report?: string;
    result?: unknown;
    error?: string;
    message?: string;
}

interface EmscriptenModule {
    [name: `_${string}`]: (...words: number[]) => number;
    HEAPU8: Uint8Array;
    FS: any;
    UTF8ToString(pointer: number): string;
    addFunction(action: (context: number, report: number) => boolean, signature: string): number;
    Asyncify: {
        state: number;
        State: { Normal: number };
        currData: number | null;
        handleAsync(wait: () => Promise<unknown>): void;
        whenDone(): Promise<number>;
    };
}

declare function createEnroqueModule(options?: { wasmBinary: Uint8Array }): Promise<EmscriptenModule>;
declare const FILES: string, VERSION: string;
declare const clients: { claim(): Promise<void> };
declare module "cm-chessboard/*";

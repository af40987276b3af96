import type { Merit } from '../engine/learn/reasons';
import type { Problem, ProblemCode } from '../engine/core/problem';
import type { Ending, GameId, Outcome, Refusal, Side } from '../engine/core/types';

export const HELP = `Usage: cat-and-mouse [COMMAND]

  serve [--port N] [--host [ADDRESS]]
                               Serve the app (the default command); --host lets friends
                               on your network open it
  play GAME [--size S] [--level L] [--players 2] [--side SIDE] [--seed N]
                               Play in the terminal
  perft GAME DEPTH [--size S]  Count the leaves of the game tree
  best GAME [--size S] [--level L | --depth N | --time MS | --exact] [--seed N]
                               Read one position a line, answer each with a line of JSON
  gtp [--level L] [--seed N]   Play Reversi for another program, in the Go Text Protocol
  judge cat-and-mouse (FILE | --level L | --rules FILE | --program COMMAND)...
        [--run COMMAND] [--csv] [--size S] [--start SQUARE] [--first cats]
        [--timeout SECONDS] [--limit SECONDS] [--app URL] [--seed N]
                               Judge strategies for the cats against every line of the mouse.
                               FILE is rules (.json), a script (.js) or a program for --run
  convert FILE...              Print each game in FILE as a move list (- is standard input)
  --help, --version

GAME  cat-and-mouse or reversi
S     ROWSxCOLUMNS, 8x8 by default
L     Cat and Mouse: random, strategy, easy, medium, hard, perfect
      Reversi: random, strategy, 1 to 8
`;

const SIZES: Record<GameId, string> = {
  'cat-and-mouse': 'rows and columns are even, from 2 to 16',
  reversi: 'the sizes are 4x4, 6x6, 8x8 and 10x10',
};

const HOW_TO_PLAY: Record<GameId, string> = {
  'cat-and-mouse':
    'The mouse (M) wins by reaching the top row, the cats (C) by trapping it. All step diagonally,\n' +
    'the cats only down. Type a move such as d8-c7, or only its target.',
  reversi: 'Black is X and white is O. Type one of the squares marked *, such as f5.',
};

const NAMES: Record<Side, string> = {
  mouse: 'Mouse',
  cats: 'Cats',
  black: 'Black (X)',
  white: 'White (O)',
};

const WINS: Record<Side, string> = {
  mouse: 'The mouse wins',
  cats: 'The cats win',
  black: 'Black wins',
  white: 'White wins',
};

const ENDINGS: Record<Ending, string> = {
  escaped: 'it has reached the top row',
  mouseTrapped: 'the mouse cannot move',
  catsStuck: 'the cats cannot move',
  boardFull: 'the board is full',
  wipeOut: 'the other side has no discs left',
  blocked: 'neither side can move',
  time: 'the time is up',
  resignation: 'the other side has resigned',
};

const REASONS: Record<Merit, string> = {
  onlyMove: 'the only move',
  trapMouse: 'trapping the mouse',
  tooLate: 'too late to stop the mouse',
  closeGap: 'closing the gap',
  blockEscape: 'blocking the escape',
  formFence: 'forming a fence',
  guardGap: 'guarding the gap',
  blockAhead: 'standing in the way',
  keepClosed: 'leaving no gap',
  keepLine: 'catching up with the line',
  keepLanes: 'keeping each cat in its lane',
  nearMouse: 'stepping toward the mouse',
  farFromMouse: 'stepping aside',
  escape: 'reaching the top',
  stopCats: 'leaving the cats no move',
  slipThrough: 'slipping through',
  openWay: 'keeping a gap open whichever cat moves',
  forceGap: 'forcing a gap',
  runForGap: 'running for the gap',
  blockCat: 'getting in the way of a cat',
  keepRoom: 'avoiding a dead end',
  pressForward: 'pressing forward',
  stayCentral: 'keeping to the middle',
  stepBack: 'stepping back',
  finishAhead: 'finishing ahead',
  takeCorner: 'taking a corner',
  forcePass: 'forcing a pass',
  saveCorner: 'saving a corner',
  wedge: 'wedging in',
  lastInRegion: 'filling a region',
  safeDiscs: 'making discs safe',
  oddRegion: 'playing into an odd region',
  fewestReplies: 'leaving the fewest replies',
  quietMove: 'a quiet move',
  takeMoves: 'taking moves away',
  keepCorners: 'giving no corner away',
  takeEdge: 'taking an edge',
  fewFlips: 'flipping few discs',
  gainMoves: 'gaining moves',
  avoidCorners: 'staying clear of the corners',
};

export const ILLEGAL: Record<Refusal | 'offBoard' | 'wrongSide', string> = {
  gameOver: 'comes after the end of the game',
  notYourPiece: 'does not start from a piece of the side to move',
  notDiagonal: 'is not diagonal',
  tooFar: 'goes too far: a move is one step',
  backwards: 'goes backwards: cats only move down',
  occupied: 'goes to an occupied square',
  flipsNothing: 'flips nothing',
  offBoard: 'is not on the board',
  wrongSide: 'is given to the side that is not to move',
};

const PROBLEMS: Record<Exclude<ProblemCode, keyof typeof ILLEGAL>, (problem: Problem) => string> = {
  badPass: ({ move }) => `move ${move} is a pass, but there is a move to play`,
  unreadable: ({ move, text }) =>
    `${move ? `move ${move} ("${text}")` : `"${text}"`} cannot be read`,
  truncated: ({ game }) => `the file ends inside game ${game}`,
  leftOut: ({ text }) => `"${text}" may hold moves, but was left out as a remark`,
  noGames: () => 'no game was found',
  unknownFormat: () =>
    'no game was found: this is not a format that is read here (move lists, boards, score sheets, ' +
    'our links and .CR files, PGN, GGF, SGF, Othello Quest JSON, WTHOR, or a zip of these)',
  nameFile: () =>
    'this is a WTHOR file of player or tournament names, not games; it goes with a .wtb file',
  solitaires: () => 'this is a WTHOR file of solitaires (endgame puzzles), not games',
  badZip: () => 'the zip file cannot be unpacked: it is damaged, locked or of an unusual kind',
  emptyLink: () => 'the link opens the app, but holds no game',
  unknownPuzzle: ({ text }) => `there is no puzzle "${text}"`,
  madePuzzle: ({ text }) => `the link to puzzle "${text}" holds no moves; open it in the app`,
  unknownCharset: ({ text }) =>
    `the charset "${text}" is not known; save the file as UTF-8, with CA[UTF-8]`,
  badSheet: () => 'a score sheet needs as many squares in each row as it has rows',
  missingNumber: ({ text }) => `number ${text} is missing from the score sheet`,
  repeatedNumber: ({ text }) => `number ${text} stands on the score sheet more than once`,
  tooManyGames: ({ text }) => `there are more than ${text} games`,
  otherGame: ({ text }) => `"${text}" is not a game that can be played here`,
  badBoard: () => 'a board needs 16, 36, 64 or 100 squares of X, O or -, then the side to move',
  badCatBoard: () => 'a board needs C, M or - for each square, then the side to move, M or C',
  squareCount: ({ text }) =>
    `the number of squares does not fit a board of ${text}; put the size in front, such as 4x6`,
  lightSquare: ({ text }) => `the piece on ${text} stands on a light square`,
  mouseCount: () => 'there must be exactly one mouse',
  noCats: () => 'there must be at least one cat',
  tooManyCats: ({ text }) => `there are too many cats: this board takes at most ${text}`,
  badSize: ({ text }) => `this game has no board of size ${text}`,
  badSetup: ({ text }) => `"${text}" does not fit this game`,
  tooLarge: ({ text }) => `the input is over the limit of ${text}`,
  damagedSave: ({ text }) => `the saved game is damaged (${text})`,
  newerVersion: ({ text }) => `the game was saved by a newer version (format ${text})`,
};

const FILE_ERRORS: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
  ENOSPC: 'the disk is full',
};

function isIllegalMove(code: ProblemCode): code is keyof typeof ILLEGAL {
  return code in ILLEGAL;
}

export function describeProblem(problem: Problem): string {
  const { code, file, game, line, move, text } = problem;
  const what = isIllegalMove(code)
    ? `move ${move} (${text}) ${ILLEGAL[code]}`
    : PROBLEMS[code](problem);
  const place = [game && `game ${game}`, line && `line ${line}`].filter(Boolean).join(', ');
  return [file, code !== 'truncated' && place, what].filter(Boolean).join(': ');
}

export const TEXT = {
  unknownCommand: (name: string) => `unknown command "${name}" (try --help)`,
  unknownOption: (option: string) => `unknown option "${option}" (try --help)`,
  needsValue: (name: string) => `--${name} needs a value`,
  missing: (name: string) => `${name} is missing (try --help)`,
  unexpected: (word: string) => `unexpected argument "${word}" (try --help)`,
  badNumber: (name: string, text: string, least: number, most: number) =>
    `${name} must be a whole number from ${least} to ${most}, not "${text}"`,
  badChoice: (name: string, text: string, choices: readonly string[]) =>
    `${name} must be one of ${choices.join(', ')}, not "${text}"`,
  badSize: (game: GameId, text: string) => `"${text}" is not a board size: ${SIZES[game]}`,
  exclusive: 'give only one of --level, --depth, --time and --exact',
  noSearch: (game: GameId, option: string) => `${game} has no --${option}; use --level or --exact`,
  noComputer: '--side needs a computer opponent, not --players 2',
  unreadableFile: (path: string, { code = '', message }: NodeJS.ErrnoException) =>
    `cannot read ${path}: ${FILE_ERRORS[code] ?? message}`,
  unwritable: ({ code = '', message }: NodeJS.ErrnoException) =>
    `cannot write the output: ${FILE_ERRORS[code] ?? message}`,
  lineLimit: '1 MB a line',
  degraded: 'The strong engine did not load, so a plainer search stands in.',

  notBuilt: 'the app is not built; run "npm run build"',
  portBusy: (wanted: number, port: number) => `Port ${wanted} is not free, so this is on ${port}.`,
  serving: 'Open this address in a browser. Ctrl+C stops the server.',
  servingOthers: (own: string) =>
    `Anyone on your network can open this. Here, open ${own} in a browser. Ctrl+C stops the server.`,

  askSize: 'Board size, as ROWSxCOLUMNS [8x8]: ',
  askLevel: (levels: readonly string[], usual: string) =>
    `Opponent (${levels.join(', ')}) [${usual}]: `,
  askMove: (side: Side) => `${NAMES[side]} to move: `,
  askAgain: 'Another game? (y/n, or undo) ',
  notASize: (game: GameId) => `That is not a board size: ${SIZES[game]}.`,
  notALevel: 'That is not one of the opponents.',
  howToPlay: (game: GameId) => `${HOW_TO_PLAY[game]}\nYou can also type undo, help or quit.`,
  refused: ({ code, text }: Problem) =>
    isIllegalMove(code)
      ? `Illegal move: ${text} ${ILLEGAL[code]}.`
      : 'That is not a move. Type one, or help.',
  played: (side: Side, move: string, reason?: Merit) => {
    // A Reversi reason gets its own line, since programs take the rest of the line as the move.
    const gap = side === 'black' || side === 'white' ? '\n  ' : ' ';
    return `${NAMES[side]}: ${move}${reason ? `${gap}(${REASONS[reason]})` : ''}`;
  },
  passes: (side: Side) => `${NAMES[side]} has no move and passes.`,
  counts: (counts: readonly (readonly [Side, number])[]) =>
    counts.map(([side, count]) => `${NAMES[side]} ${count}`).join(', '),
  outcome: ({ winner, ending }: Outcome) =>
    `${winner ? WINS[winner] : 'It is a draw'}: ${ENDINGS[ending]}.`,
  nothingToUndo: 'There is nothing to undo.',
  goodbye: 'Goodbye.',
};

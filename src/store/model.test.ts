import { deepStrictEqual, ok, strictEqual } from 'node:assert';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { GAMES, lastPosition, usualSetup } from '../engine/games';
import { sameMove } from '../engine/notation';
import { pick, seededRandom } from '../engine/random';
import { makeMoves } from '../engine/records/moves';
import { GAME_IDS } from '../engine/types';
import { movesOf } from './line';
import { computerSide, gameOf, outcomeOf } from './match';
import { isUsersTurn, rulesOf, shownBoard, shownLine } from './state';
import { openApp, settled } from './testing/harness';

const STEPS = Number(process.env.MODEL_STEPS ?? 20_000);
const STEPS_PER_RUN = 2000;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function answerLegally({ request, resolve }, random) {
  const moves = GAMES[request.game].legalMoves(request.position);
  const values = moves.map((move) => ({ move, score: 0, proven: false }));
  resolve({ choice: { move: pick(moves, random) }, values, degraded: false });
}

/** The model is a plain list of moves. Each command says what it may do to that list. */
function commandsFor(app, random) {
  const { actions, state, engine, match } = app;
  const any = (items) => pick(items, random);
  const rules = () => rulesOf(state());
  const moves = () => gameOf(match()).moves;
  const takeQuestion = () => engine.asked.splice(Math.floor(random() * engine.asked.length), 1)[0];
  const keeps = (act) => () => {
    const before = moves();
    act();
    deepStrictEqual(moves(), before);
  };

  function tryMove(move) {
    const [before, board] = [moves(), shownBoard(state())];
    const legal = rules()
      .legalMoves(board)
      .some((other) => sameMove(other, move));
    const lands = legal && isUsersTurn(state()) && !state().study;
    if (move.from !== null) actions.press(move.from);
    actions.press(move.to);
    deepStrictEqual(moves(), lands && !match().timedOut ? [...before, move] : before);
  }

  function legalMove() {
    const move = any(rules().legalMoves(shownBoard(state())));
    if (move && isUsersTurn(state())) tryMove(move);
  }

  function illegalMove() {
    const board = shownBoard(state());
    const to = Math.floor(random() * board.cells.length);
    if (
      !rules()
        .legalMoves(board)
        .some((move) => move.to === to)
    )
      tryMove({ from: null, to });
  }

  function undo() {
    const [before, computer] = [match(), computerSide(match())];
    const movers = before.undoStack.map((step) => step.before.turn);
    while (movers.length > 0 && movers.at(-1) === computer) movers.pop();
    const kept = state().study || movers.length === 0 ? before.undoStack.length : movers.length - 1;
    actions.undo();
    deepStrictEqual(moves(), gameOf(before).moves.slice(0, kept));
  }

  function redo() {
    const whole = [...moves(), ...movesOf(match().redoStack).reverse()];
    const least = Math.min(moves().length + (state().study ? 0 : 1), whole.length);
    actions.redo();
    deepStrictEqual(moves(), whole.slice(0, Math.max(least, moves().length)));
  }

  async function answer() {
    const question = takeQuestion();
    if (!question) return;
    const [before, late] = [moves(), question.listener.signal.aborted];
    if (random() < 0.15) question.reject(new Error('The worker stopped.'));
    else answerLegally(question, random);
    await settled();
    if (late) deepStrictEqual(moves(), before);
  }

  async function load() {
    const name = any(['saved', 'recent']);
    const id = any(await actions.lists[name].ids());
    if (!id) return;
    const [text] = await actions.lists[name].read([id]);
    actions.openEntry(name, id, text);
    strictEqual(makeMoves(gameOf(match())), JSON.parse(text).moves);
  }

  function newGame() {
    actions.newGame();
    deepStrictEqual(moves(), []);
  }

  return [
    [30, legalMove],
    [15, answer],
    [5, illegalMove],
    [4, undo],
    [3, redo],
    [8, () => vi.advanceTimersByTime(any([100, 800, 2000, 11_000]))],
    [2, keeps(() => actions.changeOptions({ strategy: !match().options.strategy }))],
    [1, keeps(() => actions.changeOptions({ human: any([...rules().sides, 'both']) }))],
    [
      1,
      keeps(() =>
        actions.changeOptions({ secondsComputer: any([null, 10]), level: any(rules().levels) }),
      ),
    ],
    [1, keeps(() => actions.showDialog(any([null, null, 'menu'])))],
    [1, keeps(() => actions.setShowValues(random() < 0.3))],
    [
      1,
      keeps(() => any([actions.hint, actions.startReview, () => actions.walkBy(any([1, -1]))])()),
    ],
    [1, () => actions.nextPuzzle()],
    [1, keeps(actions.retryPuzzle)],
    [5, keeps(actions.backToGame)],
    [1, newGame],
    [
      1,
      () =>
        actions.changeSetup({
          size: any(rules().sizes.filter(({ rows, columns }) => rows * columns <= 64)),
        }),
    ],
    [1, () => actions.switchGame(any(GAME_IDS))],
    [1, actions.save],
    [1, load],
  ].flatMap(([weight, command]) => Array(weight).fill(command));
}

function checkBoards(state) {
  for (const match of Object.values(state.matches))
    deepStrictEqual(match.board, lastPosition(gameOf(match)));
  const line = shownLine(state);
  const { setup } =
    state.study?.kind === 'puzzle' ? { setup: usualSetup(state.game) } : state.matches[state.game];
  if (state.study)
    deepStrictEqual(line.board, lastPosition({ setup, moves: movesOf(line.undoStack) }));
}

/** Left alone with a working engine, the game must come back to the user or end. */
async function checkNotStuck(app, random) {
  app.actions.backToGame();
  app.actions.askEngineAgain();
  for (let round = 0; !isUsersTurn(app.state()) && !outcomeOf(app.match()); round++) {
    ok(round < 70, 'The game is stuck.');
    for (const question of app.engine.asked.splice(0)) answerLegally(question, random);
    vi.advanceTimersByTime(2000);
    await settled();
  }
}

it(
  `keeps the board equal to its moves replayed, and never sticks, in ${STEPS} random steps`,
  { timeout: 0 },
  async () => {
    const endings = new Set();
    for (let seed = 1; seed <= STEPS / STEPS_PER_RUN; seed++) {
      vi.clearAllTimers();
      const random = seededRandom(seed);
      const app = openApp({ seed });
      const commands = commandsFor(app, random);
      for (let step = 1; step <= STEPS_PER_RUN; step++) {
        await pick(commands, random)();
        await settled();
        checkBoards(app.state());
        endings.add(outcomeOf(app.match())?.ending);
        if (step % 25 === 0) await checkNotStuck(app, random);
      }
      deepStrictEqual(
        gameOf(openApp({ device: app.device, tab: app.tab }).match()),
        gameOf(app.match()),
      );
    }
    expect([...endings]).toEqual(
      expect.arrayContaining(['escaped', 'mouseTrapped', 'boardFull', 'time']),
    );
  },
);

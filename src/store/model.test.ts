import { deepStrictEqual, ok, strictEqual } from 'node:assert';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { GAMES, lastPosition } from '../engine/games';
import { makeMove, sameMove } from '../engine/core/notation';
import { PERSON, RANDOM } from '../engine/core/players';
import { pick, seededRandom } from '../engine/core/random';
import { makeMoves } from '../engine/game-records';
import { GAME_IDS } from '../engine/core/types';
import { askEngineAgain, showDialog } from './actions';
import { isUsersTurn, press } from './board/input';
import { save, snapshotInView } from './games/saving';
import { openItem, playFrom, reviewMatch } from './navigation';
import * as play from './play/actions';
import { gameOf, isLostOnTime, opponentIn } from './play/state';
import { openApp, settled } from './testing/harness';

const STEPS = Number(process.env.MODEL_STEPS ?? 16_000);
const STEPS_PER_RUN = 2000;
const TIMES = [null, { per: 'move', seconds: 10 }, { per: 'game', minutes: 1, increment: 1 }];

beforeEach(() => {
  vi.useFakeTimers();
  vi.spyOn(console, 'error').mockImplementation((error) => strictEqual(error.message, 'Stopped.'));
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

function answerLegally({ request, resolve }, random) {
  const moves = GAMES[request.game].legalMoves(request.position);
  const values = moves.map((move) => ({ move, score: pick([1, -1], random), proven: false }));
  values.sort((a, b) => b.score - a.score);
  resolve({ choice: { move: pick(moves, random) }, values, degraded: false });
}

const playedIn = (app) => GAME_IDS.map((game) => gameOf(app.state().play.matches[game]));

/** The model is a plain list of moves. Each command says what it may do to that list. */
function commandsFor(app, random) {
  const { update, state, engine, match, scene } = app;
  const any = (items) => pick(items, random);
  const rules = () => GAMES[state().game];
  const moves = () => gameOf(match()).moves;
  const placeName = () => state().place.name;
  const inPlay = (command) => () => placeName() === 'play' && command();
  const keeps = (act) => async () => {
    const before = playedIn(app);
    await act();
    deepStrictEqual(playedIn(app), before);
  };

  function tryMove(move) {
    const [before, { position }] = [moves(), scene()];
    const lands =
      isUsersTurn(scene()) &&
      rules()
        .legalMoves(position)
        .some((legal) => sameMove(legal, move));
    if (lands) app.play(makeMove(position.size, move));
    else update(press(move.to));
    const inMatch = lands && placeName() === 'play' && !isLostOnTime(match());
    deepStrictEqual(moves(), inMatch ? [...before, move] : before);
    if (lands && placeName() === 'analyse')
      deepStrictEqual(scene().position, rules().play(position, move));
  }

  function legalMove() {
    if (scene() && isUsersTurn(scene())) tryMove(any(rules().legalMoves(scene().position)));
  }

  function illegalMove() {
    if (!scene()) return;
    const { position } = scene();
    const to = Math.floor(random() * position.cells.length);
    if (
      !rules()
        .legalMoves(position)
        .some((move) => move.to === to)
    )
      tryMove({ from: null, to });
  }

  function undo() {
    const [before, away] = [match(), opponentIn(match())?.side];
    const movers = before.undoStack.map((step) => step.before.turn);
    while (movers.length > 0 && movers.at(-1) === away) movers.pop();
    const stays = isLostOnTime(before) || movers.length <= before.fixedPly;
    update(play.undo);
    deepStrictEqual(moves(), gameOf(before).moves.slice(0, stays ? undefined : movers.length - 1));
  }

  function redo() {
    const [before, away] = [match(), opponentIn(match())?.side];
    const undone = before.finish ? [] : before.redoStack.toReversed();
    const nextOwn = undone.findIndex((step, index) => index > 0 && step.before.turn !== away);
    const redone = undone.slice(0, nextOwn < 0 ? undefined : nextOwn).map((step) => step.move);
    update(play.redo);
    deepStrictEqual(moves(), [...gameOf(before).moves, ...redone]);
  }

  async function answer() {
    const [question] = engine.asked.splice(Math.floor(random() * engine.asked.length), 1);
    if (!question) return;
    const [before, late] = [playedIn(app), question.listener.signal.aborted];
    if (random() < 0.15) question.reject(new Error('Stopped.'));
    else answerLegally(question, random);
    await settled();
    if (late || placeName() !== 'play') deepStrictEqual(playedIn(app), before);
  }

  async function load() {
    const row = any(await app.rows());
    if (!row) return;
    await openItem(app, row);
    strictEqual(makeMoves(snapshotInView(app).game), row.summary.moves);
  }

  function newGame() {
    const start = match().practice ? moves().slice(0, match().fixedPly) : [];
    update(play.newGame());
    deepStrictEqual(moves(), start);
  }

  function playFromHere() {
    if (placeName() !== 'analyse') return;
    const [{ game, path }, { position }] = [snapshotInView(app), scene()];
    update(playFrom({ ...game, moves: path }, any([...rules().sides, 'both']), random() < 0.2));
    deepStrictEqual(match().board, position);
  }

  async function openPuzzle() {
    await app.open(`#/${state().game}?puzzle=${any(await rules().loadPuzzles()).id}`);
  }

  const opponents = () => [PERSON, RANDOM, { kind: 'engine', level: any(rules().levels) }];
  const smallSizes = () => rules().sizes.filter(({ rows, columns }) => rows * columns <= 64);

  return [
    [30, legalMove],
    [15, answer],
    [5, illegalMove],
    [4, inPlay(undo)],
    [3, inPlay(redo)],
    [8, () => vi.advanceTimersByTime(any([100, 800, 2000, 11_000]))],
    [2, inPlay(keeps(() => opponentIn(match()) && update(play.toggleRandom)))],
    [1, inPlay(() => update(play.chooseOpponent(any(opponents()))))],
    [1, inPlay(() => random() < 0.3 && update(play.chooseSide(any(rules().sides))))],
    [1, inPlay(keeps(() => update(play.changeOptions({ timeComputer: any(TIMES) }))))],
    [1, inPlay(keeps(() => update(play.nextHint)))],
    [1, inPlay(newGame)],
    [1, inPlay(() => update(play.changeSetup({ size: any(smallSizes()) })))],
    [1, keeps(() => update(showDialog(any([null, null, 'menu']))))],
    [1, keeps(() => app.open(`#/${any(GAME_IDS)}${any(['', '/analyse', '/learn'])}`))],
    [1, keeps(() => any([openPuzzle, () => reviewMatch(app), () => app.open('#/games')])())],
    [4, keeps(() => app.open(`#/${state().game}`))],
    [1, playFromHere],
    [1, keeps(() => save(app))],
    [1, load],
    [2, keeps(() => app.sync())],
  ].flatMap(([weight, command]) => Array(weight).fill(command));
}

function checkBoards(app) {
  for (const match of Object.values(app.state().play.matches))
    deepStrictEqual(match.board, lastPosition(gameOf(match)));
  const snapshot = snapshotInView(app);
  if (snapshot?.kind === 'analysis')
    deepStrictEqual(app.scene().position, lastPosition({ ...snapshot.game, moves: snapshot.path }));
}

/** Left alone with a working engine, the game must come back to the user or end. */
async function checkNotStuck(app, random) {
  await app.open(`#/${app.state().game}`);
  app.update(askEngineAgain);
  for (let round = 0; !isUsersTurn(app.scene()) && !app.scene().outcome; round++) {
    ok(round < 70, 'The game is stuck.');
    for (const question of app.engine.asked.splice(0)) answerLegally(question, random);
    vi.advanceTimersByTime(2000);
    await settled();
  }
}

it(
  `keeps each place to its own moves, and never sticks, in ${STEPS} random steps`,
  { timeout: 0 },
  async () => {
    const seen = new Set();
    for (let seed = 1; seed <= STEPS / STEPS_PER_RUN; seed++) {
      vi.clearAllTimers();
      const random = seededRandom(seed);
      const app = openApp({ seed });
      const commands = commandsFor(app, random);
      for (let step = 1; step <= STEPS_PER_RUN; step++) {
        await pick(commands, random)();
        await settled();
        checkBoards(app);
        seen.add(app.match().finish?.outcome.ending);
        if (app.scene()?.last) seen.add(app.state().place.name);
        if (step % 50 === 0) await checkNotStuck(app, random);
      }
      deepStrictEqual(playedIn(openApp({ device: app.device, tab: app.tab })), playedIn(app));
    }
    expect([...seen]).toEqual(
      expect.arrayContaining([
        'escaped',
        'mouseTrapped',
        'boardFull',
        'time',
        'play',
        'learn',
        'analyse',
      ]),
    );
  },
);

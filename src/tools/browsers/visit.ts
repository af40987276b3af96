// Plays both games in a browser, online and then offline, and checks the board against the rules.
import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { GAMES, usualSetup } from '../../engine/games';
import { makeSquare } from '../../engine/core/notation';
import type { Rules } from '../../engine/core/rules';
import { GAME_IDS, type GameId, type Position } from '../../engine/core/types';
import { withBuiltApp } from '../built-app';
import { until, type Session } from './webdriver';

const F3 = '\uE033';

/** A reply delayed this long comes after the browser has forgotten the user's last click. */
const LONG_SEARCH_MS = 6000;

/** A script for the page that records errors and played sounds, and can delay the worker. */
const WATCH = `
  const seen = (window.seen = { asked: 0, played: 0, faults: [], delay: 0 });
  const { play } = HTMLMediaElement.prototype;
  HTMLMediaElement.prototype.play = function () {
    seen.asked++;
    const playing = play.call(this);
    playing.then(() => seen.played++, (error) => seen.faults.push(String(error)));
    return playing;
  };
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...args) {
    setTimeout(() => postMessage.apply(this, args), seen.delay);
  };
  addEventListener('error', (event) => seen.faults.push(event.message));
  addEventListener('unhandledrejection', (event) => seen.faults.push(String(event.reason)));`;

const button = (name: string): string =>
  `//button[normalize-space()="${name}" or @aria-label="${name}"]`;

function has(page: Session, xpath: string): Promise<boolean> {
  return page.run(`return document.evaluate('boolean(${xpath})', document).booleanValue`);
}

/** Waits until the board shows one of the positions, and gives that one. */
function untilShown(page: Session, what: string, positions: Position[]): Promise<Position> {
  return until(what, async () => {
    const labels = await page.run<string[]>(
      `return [...document.querySelectorAll('[role=grid] [data-square]')]
        .map((square) => square.getAttribute('aria-label'))`,
    );
    return positions.find(({ size, cells }) =>
      cells.every((cell, square) => {
        const start = `${makeSquare(size, square)}, ${cell === 'cats' ? 'cat' : cell}`;
        const isTaken = new RegExp(`^${makeSquare(size, square)}, (cat|mouse|black|white)`);
        return cell
          ? labels.some((label) => label.startsWith(start))
          : !labels.some((label) => isTaken.test(label));
      }),
    );
  });
}

/** The positions that the computer's replies can lead to. The user plays the first side. */
function repliesTo(rules: Rules, position: Position): Position[] {
  if (position.turn === rules.sides[0] || rules.outcome(position)) return [position];
  return rules.legalMoves(position).flatMap((move) => repliesTo(rules, rules.play(position, move)));
}

async function playTurn(page: Session, rules: Rules, position: Position): Promise<Position> {
  const [move] = rules.legalMoves(position);
  const replies = repliesTo(rules, rules.play(position, move));
  // The final sound must play without a recent gesture, and running a script counts as a gesture.
  const delay = replies.some((reply) => rules.outcome(reply)) ? LONG_SEARCH_MS : 0;
  await page.run(`if (window.seen) seen.delay = ${delay}`);
  for (const square of [move.from, move.to]) {
    if (square !== null)
      await page.click(`//*[@data-square="${makeSquare(position.size, square)}"]`);
  }
  await setTimeout(1.5 * delay);
  return untilShown(page, "the computer's move", replies);
}

/** Starts a game against Strategy, so that the worker is tested too. */
async function startGame(page: Session, game: GameId): Promise<Position> {
  await page.click(button('New game'));
  const start = await untilShown(page, 'a new game', [GAMES[game].start(usualSetup(game))]);
  for (const name of [button('Play the computer'), '//button[contains(., "Random")]']) {
    if (await has(page, name)) await page.click(name);
  }
  await until('Strategy', () => has(page, '//button[contains(., "Strategy")]'));
  return start;
}

async function playOnline(page: Session, game: GameId): Promise<Position> {
  const rules = GAMES[game];
  await page.run(WATCH);
  let position = await startGame(page, game);
  while (!rules.outcome(position)) position = await playTurn(page, rules, position);
  await until('the result', () =>
    page.run(`return /win|draw/i.test(document.querySelector('[role=status]').textContent)`),
  );

  const { faults } = await until('the sounds', () =>
    page.run<{ faults: string[] } | null>(
      'return seen.asked > 0 && seen.played + seen.faults.length >= seen.asked ? seen : null',
    ),
  );
  assert.deepEqual(faults, []);

  await page.press(F3);
  await until('Save', () => page.run('return /\\bSaved\\b/.test(document.body.innerText)'));
  return position;
}

export async function visit(page: Session, report: (step: string) => void): Promise<void> {
  const left: { game: GameId; address: string; position: Position }[] = [];
  await withBuiltApp(async (root) => {
    for (const game of GAME_IDS) {
      // A different query makes the browser load the page anew for each game.
      const address = `${root}?${game}#/${game}`;
      await page.open(address);
      left.push({ game, address, position: await playOnline(page, game) });
      report(`${game}: played to the end against the computer, with sound, and saved`);
    }
    await until('the cache', () => page.run('return navigator.serviceWorker.controller !== null'));
  });

  for (const { game, address, position } of left) {
    await page.open(address);
    await page.reload();
    await untilShown(page, 'the game as it was left', [position]);
    await playTurn(page, GAMES[game], await startGame(page, game));
    report(`${game}: reloaded without the server, and the computer still plays`);
  }
}

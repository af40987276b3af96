// Solves one size in a process of its own, so that its time is cold and its memory its own.
import { createEngine } from '../../engine/cat-and-mouse/computer/engine';
import { catAndMouse } from '../../engine/cat-and-mouse/rules/rules';
import { usualSetup } from '../../engine/games';
import { seededRandom } from '../../engine/core/random';
import { stoppedClock } from '../tune/players';

const size = { rows: Number(process.argv[2]), columns: Number(process.argv[3]) };
const start = catAndMouse.start(usualSetup('cat-and-mouse', size));
const before = process.cpuUsage();
const { value } = createEngine(size).choose(start, 'perfect', {
  random: seededRandom(1),
  now: stoppedClock,
});
const { user, system } = process.cpuUsage(before);
const peakBytes = process.resourceUsage().maxRSS * 1024;
console.log(JSON.stringify({ value, seconds: (user + system) / 1e6, peakBytes }));

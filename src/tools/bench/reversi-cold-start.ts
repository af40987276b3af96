// Runs in a process of its own, so that nothing is compiled or in memory yet. Prints one line of JSON.
import { usualSetup } from '../../engine/games';
import { definition as reversi } from '../../engine/reversi/definition';
import { cpuSeconds, loadBrain, seededThought } from './reversi-measure';

const SEARCH_MS = 4000;

const position = reversi.start(usualSetup('reversi'));
const thought = seededThought(1);
const [secondsBefore, bytesBefore] = [cpuSeconds(), process.memoryUsage.rss()];
const brain = await loadBrain();
brain.choose(position, reversi.defaultLevel, thought);
const seconds = cpuSeconds() - secondsBefore;
// A long search touches the whole table.
brain.analyse(position, { ...thought, timeMs: SEARCH_MS });
console.log(JSON.stringify({ seconds, bytes: process.memoryUsage.rss() - bytesBefore }));

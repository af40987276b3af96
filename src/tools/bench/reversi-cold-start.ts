// Runs in a process of its own, so that nothing is compiled or in memory yet. Prints one line of JSON.
import { usualSetup } from '../../engine/games';
import { definition as reversi } from '../../engine/reversi/definition';
import { cpuSeconds, loadEngine, seededOptions } from './reversi-measure';

const SEARCH_MS = 4000;

const position = reversi.start(usualSetup('reversi'));
const options = seededOptions(1);
const [secondsBefore, bytesBefore] = [cpuSeconds(), process.memoryUsage.rss()];
const engine = await loadEngine();
engine.choose(position, reversi.defaultLevel, options);
const seconds = cpuSeconds() - secondsBefore;
// A long search touches the whole table.
engine.analyse(position, { ...options, timeMs: SEARCH_MS });
console.log(JSON.stringify({ seconds, bytes: process.memoryUsage.rss() - bytesBefore }));

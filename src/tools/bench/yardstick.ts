const ATTEMPTS = 3;

/** Xorshift with unpredictable branches and scattered memory access, as in a game search. */
function workload(): number {
  // Local, since the compiler folds these but reloads a module's constants, which changes the time.
  const rounds = 60_000_000;
  const mask = 2 ** 20 - 1;
  const slots = new Int32Array(mask + 1);
  let state = 1;
  for (let round = 0; round < rounds; round++) {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    if ((state & 8) !== 0) slots[state & mask] += round;
    else state ^= slots[round & mask] & 256;
  }
  return state;
}

function timeWorkload(): number {
  const before = process.cpuUsage();
  workload();
  return process.cpuUsage(before).user / 1e6;
}

let measured: number | undefined;

/** CPU seconds of one fixed workload. A timing divided by it carries between machines. */
export function yardstickSeconds(): number {
  return (measured ??= Math.min(...Array.from({ length: ATTEMPTS }, timeWorkload)));
}

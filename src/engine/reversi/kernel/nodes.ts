// Counts the positions visited, and lets the host break a search off.

/** The host stops a search by throwing from here. The kernel holds nothing that needs unwinding. */
declare function checkTime(): void;

const NODES_BETWEEN_CHECKS = 2000;

let nodes: i64 = 0;
let nextCheck: i64 = 0;

// @inline
export function countNode(): void {
  nodes++;
}

// @inline
export function offerToStop(): void {
  if (nodes >= nextCheck) {
    nextCheck = nodes + NODES_BETWEEN_CHECKS;
    checkTime();
  }
}

/** Also restarts the checks, so that a search with a limit on nodes always stops at the same one. */
export function restartCount(): void {
  nodes = nextCheck = 0;
}

export function nodeCount(): f64 {
  return f64(nodes);
}

// Counts the positions visited, and lets the JavaScript side interrupt a search.

/** JavaScript stops a search by throwing from this import. The kernel needs no clean-up. */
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

/** Resets the count and the schedule of checks, so a node limit always stops at the same node. */
export function restartCount(): void {
  nodes = nextCheck = 0;
}

export function nodeCount(): f64 {
  return f64(nodes);
}

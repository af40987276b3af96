import type { Rules } from '../core/rules';
import { sameMove } from '../core/notation';
import { ok } from '../core/result';
import { isPlain, promoted, type Tree } from '../core/tree';
import type { Move, Setup, Side } from '../core/types';
import type { RecordEntry, Tags } from './format';
import type { Problem } from '../core/problem';
import { playTokens, startReplay, type Replay } from './replay';
import type { Token } from './scan';
import { shortened } from './tags';

const MAX_COMMENT_LENGTH = 10_000;

interface GrowingNode {
  comment?: string;
  readonly branches: (GrowingNode & { readonly move: Move })[];
}

interface Reached {
  readonly node: GrowingNode;
  readonly replay: Replay;
  /** The place before the last move. */
  readonly before?: Reached;
}

function append(node: GrowingNode, text: string): void {
  if (text === '' || (node.comment?.length ?? 0) >= MAX_COMMENT_LENGTH) return;
  node.comment = shortened(node.comment ? `${node.comment} ${text}` : text, MAX_COMMENT_LENGTH);
}

/** Grows a tree from a record with variations, for games in which a move is one token. */
export class TreeBuilder {
  private readonly root: GrowingNode = { branches: [] };
  private place: Reached;
  /** Where to go on after each open variation. */
  private readonly returns: Reached[] = [];
  /** Comments in front of a variation's first move, which wait for it. */
  private waiting?: GrowingNode;
  /** An open variation with an unplayable move: its depth, and the node that keeps its text. */
  private abandoned?: { readonly depth: number; readonly node: GrowingNode };

  constructor(
    rules: Rules,
    private readonly setup: Setup,
  ) {
    this.place = { node: this.root, replay: startReplay(rules, setup) };
  }

  get replay(): Replay {
    return this.place.replay;
  }

  get depth(): number {
    return this.returns.length;
  }

  /** Whether moves are being kept as text, since one of this variation could not be played. */
  get isAbandoned(): boolean {
    return this.abandoned !== undefined;
  }

  play(token: Token, side?: Side): Problem | undefined {
    const { place } = this;
    const replay = playTokens(place.replay, { tokens: [token], sides: [side] });
    if (replay.problem) return replay.problem;
    const move = replay.moves[place.replay.moves.length];
    if (!move) {
      this.place = { ...place, replay };
      return undefined;
    }
    let node = place.node.branches.find((branch) => sameMove(branch.move, move));
    if (!node) place.node.branches.push((node = { move, branches: [] }));
    this.place = { node, replay, before: place };
    this.endWaiting(node);
    return undefined;
  }

  comment(text: string): void {
    append(this.abandoned?.node ?? this.waiting ?? this.place.node, text);
  }

  /** Opens a variation that goes on from here, or that replaces the last move. */
  open(from: 'here' | 'before'): void {
    this.endWaiting(this.place.node);
    this.returns.push(this.place);
    if (this.abandoned) return;
    this.waiting = { branches: [] };
    if (from === 'before') this.place = this.place.before ?? this.place;
  }

  close(): void {
    if (this.abandoned?.depth === this.depth) this.abandoned = undefined;
    this.place = this.returns.pop() ?? this.place;
    this.endWaiting(this.place.node);
  }

  /** Stops playing the open variation, and keeps `text` and the rest of it as a comment. */
  abandon(text: string): void {
    const { node } = (this.waiting && this.returns.at(-1)) ?? this.place;
    this.endWaiting(node);
    this.abandoned ??= { depth: this.depth, node };
    this.comment(text);
  }

  finish({ moves }: Replay, tags: Tags): RecordEntry {
    const game = { setup: this.setup, moves };
    if (isPlain(this.root, moves.length)) return ok({ game, tags });
    const tree: Tree = promoted({ setup: this.setup, ...this.root }, moves);
    return ok({ game, tags, tree });
  }

  private endWaiting(node: GrowingNode): void {
    append(node, this.waiting?.comment ?? '');
    this.waiting = undefined;
  }
}

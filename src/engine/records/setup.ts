import { hasSize, type Rules } from '../core/rules';
import { DEFAULT_SIZE, makeSize, parseSize, sameSize } from '../core/notation';
import { fail, ok, type Result } from '../core/result';
import type { Setup } from '../core/types';
import type { Problem } from '../core/problem';

/** A setup as links and saved games write it. A missing field takes its default. */
interface SetupFields {
  readonly size?: string;
  readonly first?: string;
  readonly board?: string;
}

export function makeSetupFields(rules: Rules, { size, first, cells }: Setup): SetupFields {
  const board = cells && rules.boardText.make({ size, cells, turn: first });
  if (board) return { size: makeSize(size), board };
  return { size: makeSize(size), ...(first !== rules.sides[0] && { first }) };
}

export function parseSetupFields(rules: Rules, fields: SetupFields): Result<Setup, Problem> {
  const size = fields.size === undefined ? DEFAULT_SIZE : parseSize(fields.size);
  if (!size || !hasSize(rules, size))
    return fail({ code: 'badSize', text: fields.size?.slice(0, 20) });
  const named = fields.first?.toLowerCase();
  const first = rules.firstMovers.find((side) => named === undefined || side === named);
  if (!first) return fail({ code: 'badSetup', text: `first=${fields.first?.slice(0, 20)}` });
  if (fields.board === undefined) return ok({ game: rules.id, size, first });

  const board = rules.boardText.parse(fields.board, size);
  if (!board.ok) return board;
  const agrees =
    (fields.size === undefined || sameSize(board.value.size, size)) &&
    (named === undefined || board.value.first === first);
  return agrees ? board : fail({ code: 'badSetup', text: 'board' });
}

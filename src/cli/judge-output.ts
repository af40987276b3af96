// Writes verdicts: as JSON, as a report on one strategy, or as a ranked table of several.
import { makeBoardLine, makeMove, type Move, type Verdict } from '../engine';
import { definition } from '../engine/cat-and-mouse/definition';
import { ranked, type Mark } from '../engine/cat-and-mouse/workshop/marks';
import { makeSize } from '../engine/core/notation';
import type { Setup } from '../engine/core/types';
import { positionsOf } from '../engine/games';
import { drawBoard } from './board';
import { finePercent, JUDGE_TEXT, percent } from './judge-messages';
import { escapeControls } from './terminal';

const REPORTED_SLIPS = 5;

export function verdictFields(setup: Setup, verdict: Verdict): object {
  const { unbeatable, flawless, slips, escape, mistake, againstRandom, recovers } = verdict;
  const write = (move: Move): string => makeMove(setup.size, move);
  return {
    unbeatable,
    flawless,
    slips,
    escape: escape?.map(write).join(' '),
    againstRandom,
    recovers,
    noStarts: verdict.noStarts,
    estimated: verdict.estimated,
    mistake: escape &&
      mistake && {
        board: makeBoardLine(positionsOf({ setup, moves: escape })[mistake.ply]),
        move: write(escape[mistake.ply]),
        holds: mistake.holds.map(write),
        proven: mistake.proven,
      },
  };
}

export function markFields(setup: Setup, { name, verdict, link, error }: Mark): object {
  const figures = verdict && { ...verdictFields(setup, verdict), msPerMove: verdict.msPerMove };
  return { name, ...figures, link, error };
}

export function report(setup: Setup, verdict: Verdict): string {
  const { escape, mistake, slipList = [] } = verdict;
  const size = makeSize(setup.size);
  const write = (move: Move): string => makeMove(setup.size, move);
  const shares = JUDGE_TEXT.shares(verdict);
  if (!escape) return `${JUDGE_TEXT.unbeatable(size)}\n${shares}`;
  const position = positionsOf({ setup, moves: escape })[mistake?.ply ?? escape.length];
  const slips = slipList
    .slice(0, REPORTED_SLIPS)
    .map(({ position, move, holds, chance }) =>
      JUDGE_TEXT.slip(chance, makeBoardLine(position), write(move), holds.map(write)),
    );
  return [
    `${JUDGE_TEXT.beatable(size, Math.ceil(escape.length / 2))}\n${shares}`,
    ...(slips.length > 0 ? [[JUDGE_TEXT.slips, ...slips].join('\n')] : []),
    JUDGE_TEXT.escape(escape.map(write).join(' ')),
    mistake
      ? JUDGE_TEXT.mistake(
          Math.floor(mistake.ply / 2) + 1,
          write(escape[mistake.ply]),
          mistake.holds.map(write),
          mistake.proven,
        )
      : JUDGE_TEXT.neverWon,
    drawBoard(definition, position),
    makeBoardLine(position),
  ].join('\n\n');
}

/** A link is long, so it has a line of its own under its row. */
export function table(marks: readonly Mark[]): string {
  const rows = ranked(marks).map(({ rank, name, verdict, link, error }) => {
    const figures = verdict && [
      verdict.flawless === undefined ? '' : finePercent(verdict.flawless),
      String(verdict.slips ?? ''),
      JUDGE_TEXT.yesOrNo(verdict.unbeatable),
      (verdict.estimated ? '≈' : '') + percent(verdict.againstRandom),
      verdict.noStarts ? '' : (verdict.estimated ? '≈' : '') + percent(verdict.recovers),
      String(verdict.msPerMove),
    ];
    return { cells: [String(rank ?? ''), escapeControls(name), ...(figures ?? [])], link, error };
  });
  const all = [{ cells: JUDGE_TEXT.columns, link: undefined, error: undefined }, ...rows];
  const widths = JUDGE_TEXT.columns.map((_, at) =>
    Math.max(...all.map(({ cells }) => cells[at]?.length ?? 0)),
  );
  const lines = all.map(({ cells, link, error }) => {
    const padded = cells.map((cell, at) => cell[at === 1 ? 'padEnd' : 'padStart'](widths[at]));
    const line = [...padded, ...(error ? [escapeControls(error)] : [])].join('  ');
    return link ? `${line}\n${' '.repeat(widths[0])}  ${link}` : line;
  });
  return lines.join('\n');
}

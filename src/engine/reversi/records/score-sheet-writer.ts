import { reversi } from '../rules/rules';
import { positionsOf } from '../../core/rules';
import { makeColumn } from '../../core/notation';
import type { Tags, Writer } from '../../records/format';
import { shortened } from '../../records/tags';
import { mainGame } from '../../core/tree';
import type { Game, Side } from '../../core/types';
import { withResult } from './pgn-writer';

const HEADING_TAGS = ['Event', 'Date', 'Black', 'White', 'Result', 'Termination'];
const SQUARE = 48;
const MARGIN = 40;
const HEADING = 84;
/** Narrower boards are centred, to leave room for the names. */
const LEAST_WIDTH = 8 * SQUARE;

/** Who played on a square, and with which move. A disc of the start has no number. */
type Placing = { readonly side: Side; readonly number?: number } | null;

function entriesOf(game: Game): Placing[] {
  const positions = positionsOf(reversi, game);
  const entries: Placing[] = positions[0].cells.map((side) => side && { side });
  game.moves.forEach(({ to }, at) => (entries[to] = { side: positions[at].turn, number: at + 1 }));
  return entries;
}

/** Also drops what XML cannot hold. */
function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\u2028\u2029\ufffe\uffff]/gu, ' ').trim();
}

export function makeScoreSheet(game: Game, given: Tags): string {
  const tags = withResult(game, given);
  const { rows, columns } = game.setup.size;
  const marks = entriesOf(game).map((entry) =>
    String(entry ? (entry.number ?? (entry.side === 'black' ? '##' : '()')) : '').padStart(2),
  );
  const letters = Array.from({ length: columns }, (_, at) => makeColumn(at).toUpperCase());
  const names = HEADING_TAGS.filter((name) => tags[name] || (name === 'White' && tags.Black));
  return [
    ...names.map((name) => `${name}: ${oneLine(tags[name] ?? '')}`.trim()),
    ...(game.setup.first === 'white' ? ['White moves first'] : []),
    `     ${letters.join('  ')}`,
    ...Array.from({ length: rows }, (_, row) => {
      const squares = marks.slice(row * columns, (row + 1) * columns);
      return `${String(row + 1).padStart(2)} |${squares.join('|')}|`;
    }),
    '',
  ].join('\n');
}

function label(x: number, y: number, text: string, attributes = ''): string {
  const escaped = oneLine(text).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return `<text x="${x}" y="${y}"${attributes && ` ${attributes}`}>${escaped}</text>`;
}

function disc(x: number, y: number, radius: number, side: Side): string {
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="${side}" stroke="black" stroke-width="1.5"/>`;
}

/** Each player beside a disc, the result opposite, and the event above: no word to translate. */
function drawHeading(tags: Tags, left: number, right: number): string[] {
  const event = [
    tags.Event && shortened(tags.Event, 40),
    tags.Date && shortened(tags.Date.split('_')[0], 18),
  ];
  const scores = /^(\d{1,3})-(\d{1,3})$/.exec(tags.Result ?? '')?.slice(1);
  const shown = scores ?? (tags.Result === '1/2-1/2' ? ['½', '½'] : []);
  const nameSize = [tags.Black, tags.White].some((name) => name?.length > 20) ? 12 : 16;
  return [
    label(left, 28, event.filter(Boolean).join(' · '), 'font-size="13" fill="#444"'),
    ...(['black', 'white'] as const).flatMap((side, at) => {
      const y = 54 + 26 * at;
      const name = side === 'black' ? tags.Black : tags.White;
      return [
        disc(left + 9, y - 6, 8, side),
        name
          ? label(left + 26, y, shortened(name, 28), `font-size="${nameSize}"`)
          : `<path d="M${left + 26} ${y + 2}H${right - 60}" stroke="#999"/>`,
        label(right, y, shown[at] ?? '', 'font-size="18" font-weight="bold" text-anchor="end"'),
      ];
    }),
  ];
}

/** The score sheet as a standalone SVG in black and white. */
export function makeScorePicture(game: Game, tags: Tags): string {
  const { columns } = game.setup.size;
  const side = columns * SQUARE;
  const width = Math.max(side, LEAST_WIDTH) + 2 * MARGIN;
  const [left, top] = [(width - side) / 2, HEADING + MARGIN];
  const height = top + side + MARGIN;
  const middle = (at: number): number => (at + 0.5) * SQUARE;

  const grid = Array.from({ length: columns }, (_, at) => [
    `<path d="M${left + at * SQUARE} ${top}v${side}M${left} ${top + at * SQUARE}h${side}" stroke="#777"/>`,
    label(left + middle(at), top - 9, makeColumn(at), 'font-size="15" fill="#444"'),
    label(left - 16, top + middle(at) + 5, String(at + 1), 'font-size="15" fill="#444"'),
  ]);
  const discs = entriesOf(game).flatMap((entry, square) => {
    if (!entry) return [];
    const [x, y] = [left + middle(square % columns), top + middle(Math.floor(square / columns))];
    const ink = `font-size="19" font-weight="bold" fill="${entry.side === 'black' ? 'white' : 'black'}"`;
    return [
      disc(x, y, 20, entry.side),
      ...(entry.number ? [label(x, y + 7, String(entry.number), ink)] : []),
    ];
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="Helvetica, Arial, sans-serif">`,
    `<rect width="${width}" height="${height}" fill="white"/>`,
    ...drawHeading(withResult(game, tags), MARGIN, width - MARGIN),
    '<g text-anchor="middle">',
    ...grid.flat(),
    `<rect x="${left}" y="${top}" width="${side}" height="${side}" fill="none" stroke="black" stroke-width="2"/>`,
    ...discs,
    '</g>',
    '</svg>',
    '',
  ].join('\n');
}

export const SCORE_SHEET_WRITERS: readonly Writer[] = [
  {
    id: 'scoreSheet',
    extension: 'txt',
    make: (tree, tags) => makeScoreSheet(mainGame(tree), tags),
  },
  {
    id: 'scorePicture',
    extension: 'svg',
    make: (tree, tags) => makeScorePicture(mainGame(tree), tags),
  },
];

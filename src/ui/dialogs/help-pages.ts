import type { Cell, GameId, Position, Square } from '../../engine/types';
import type { MessageKey } from '../messages/translate';

export interface Diagram {
  readonly position: Pick<Position, 'size' | 'cells'>;
  readonly dots: readonly Square[];
  readonly crosses: readonly Square[];
  readonly caption: MessageKey;
}

export interface HelpSection {
  readonly title: MessageKey;
  readonly points: readonly MessageKey[];
  readonly diagrams: readonly Diagram[];
}

const PIECES: Record<string, Cell | undefined> = { C: 'cats', M: 'mouse', X: 'black', O: 'white' };

/** Rows between spaces; `*` is a dot and `!` a cross. */
function diagram(caption: MessageKey, picture: string): Diagram {
  const rows = picture.split(' ');
  const letters = [...rows.join('')];
  const marked = (mark: string): Square[] =>
    letters.flatMap((letter, square) => (letter === mark ? [square] : []));
  const cells = letters.map((letter) => PIECES[letter] ?? null);
  return {
    caption,
    position: { size: { rows: rows.length, columns: rows[0].length }, cells },
    dots: marked('*'),
    crosses: marked('!'),
  };
}

export const HELP_PAGES: Readonly<Record<GameId, readonly HelpSection[]>> = {
  'cat-and-mouse': [
    {
      title: 'help.rules',
      points: ['help.cm.step', 'help.cm.directions', 'help.cm.escape', 'help.cm.stuck'],
      diagrams: [
        diagram('help.cm.mouseDiagram', '---- -*-* --M- -*-*'),
        diagram('help.cm.catDiagram', '---- -C-- *-*- ----'),
        diagram('help.cm.trapDiagram', '---- ---- C-C- -M--'),
      ],
    },
    { title: 'help.opponents', points: ['help.cm.toggle', 'help.cm.why'], diagrams: [] },
  ],
  reversi: [
    {
      title: 'help.rules',
      points: ['help.rv.outflank', 'help.rv.pass', 'help.rv.end', 'help.rv.pool'],
      diagrams: [
        diagram('help.rv.beforeDiagram', '---X --O- -O-- *OOX'),
        diagram('help.rv.afterDiagram', '---X --X- -X-- XXXX'),
        diagram('help.rv.cornerDiagram', '*!-- !!-- ---- ----'),
      ],
    },
    {
      title: 'help.advice',
      points: [
        'help.rv.corners',
        'help.rv.nextToCorners',
        'help.rv.edges',
        'help.rv.mobility',
        'help.rv.parity',
        'help.rv.ahead',
      ],
      diagrams: [],
    },
  ],
};

import type { ReactElement } from 'react';
import { changeRow, downloadRow, type Row } from '../../store/games/my-games';
import { openItem } from '../../store/navigation';
import { useApp, useAppState } from '../app-context';
import { useText } from '../text/translate';
import { describeRow } from './describe';
import { ListRow } from './ListRow';

interface Props {
  readonly row: Row;
  readonly verdict?: string;
  readonly hasLeft: boolean;
  readonly onBin: (row: Row) => void;
}

/** An item's line in My games. */
export function GameRow({ row, verdict, hasLeft, onBin }: Props): ReactElement {
  const t = useText('games');
  const app = useApp();
  const summary = 'moves' in row.summary ? row.summary : undefined;
  const isOpen = useAppState((state) => state.place.item?.(state)?.revision.id === row.id);
  return (
    <ListRow
      description={{ ...describeRow(t, row), verdict }}
      summary={summary}
      aria-current={isOpen || undefined}
      isBinned={row.deletedAt !== undefined}
      hasLeft={hasLeft}
      onClick={summary && (() => void openItem(app, row))}
      onDownload={() => void downloadRow(app, row)}
      onChange={(change) => {
        if ('deleted' in change) onBin(row);
        void changeRow(app, row, change);
      }}
    />
  );
}

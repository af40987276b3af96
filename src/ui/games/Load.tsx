import type { ReactElement } from 'react';
import type { Row } from '../../storage/rows';
import type { App } from '../../store/app';
import { repositoryOf } from '../../store/games/rows';
import { openItem } from '../../store/navigation';
import { useApp } from '../app-context';
import { Button } from '../Button';
import { useStored } from './use-stored';

const listAll = async (app: App): Promise<Row[]> =>
  (await repositoryOf(app)).list({ kind: 'game' });

export function Load(): ReactElement {
  const app = useApp();
  return (
    <ul>
      {useStored(listAll)?.map((row, index) => (
        <li key={index}>
          <Button onClick={() => void openItem(app, row)}>
            {'moves' in row.summary && row.summary.moves}
          </Button>
        </li>
      ))}
    </ul>
  );
}

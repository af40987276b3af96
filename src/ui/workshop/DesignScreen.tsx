import type { ReactElement } from 'react';
import { isScript } from '../../engine/cat-and-mouse/workshop/design';
import { setSize } from '../../store/workshop/design';
import type { Workshop } from '../../store/workshop/state';
import { useApp } from '../app-context';
import { RowsAndColumns } from '../dialogs/fields';
import { useText } from '../text/translate';
import { Cards } from './Cards';
import { Challenges } from './Challenges';
import { Code, Helpers } from './Code';
import { Keeping } from './Keeping';
import { ChosenLog } from './Log';
import { RuleList } from './RuleList';
import { Slips } from './Slips';
import { VerdictBox } from './VerdictBox';
import { LENGTHS } from '../../engine/cat-and-mouse/rules/start';

function BoardSize({ workshop: { size } }: { workshop: Workshop }): ReactElement {
  const t = useText('workshop');
  const { update } = useApp();
  const isHopeless = size.columns === 6 && size.rows >= 6;
  return (
    <section className="board-size">
      <h3>{t('size')}</h3>
      <div className="buttons">
        <RowsAndColumns size={size} lengths={LENGTHS} onChange={(to) => update(setSize(to))} />
      </div>
      {isHopeless && <p className="aside">{t('size.hopeless')}</p>}
    </section>
  );
}

/** The cards or the script, with the verdict on them. */
export function DesignScreen({ workshop }: { workshop: Workshop }): ReactElement {
  const { set } = workshop;
  return (
    <>
      <div className="sidebar">
        <VerdictBox workshop={workshop} />
        {!isScript(set) && <RuleList workshop={workshop} set={set} />}
        <Challenges workshop={workshop} />
      </div>
      {isScript(set) ? (
        <div className="bench stack">
          <Code workshop={workshop} code={set.code} />
          <ChosenLog workshop={workshop} />
          <Slips workshop={workshop} />
          <Helpers />
        </div>
      ) : (
        <div className="bench stack">
          <Slips workshop={workshop} />
          <Cards rules={set.rules} />
        </div>
      )}
      <div className="extras">
        <Keeping workshop={workshop} />
        <BoardSize workshop={workshop} />
      </div>
    </>
  );
}

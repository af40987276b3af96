import type { ReactElement } from 'react';
import { showTab } from '../../store/workshop/design';
import { TABS, type Tab } from '../../store/workshop/state';
import { Button } from '../Button';
import { useText } from '../text/translate';

export function Introduction({ tab }: { tab: Tab }): ReactElement {
  const t = useText('workshop');
  return (
    <div className="introduction">
      <div>
        <h2 tabIndex={-1}>{t('title')}</h2>
        <p>{t('introduction')}</p>
      </div>
      <div className="buttons" role="group" aria-label={t('title')}>
        {TABS.map((one) => (
          <Button key={one} aria-pressed={one === tab} action={showTab(one)}>
            {t(`tab.${one}`)}
          </Button>
        ))}
      </div>
    </div>
  );
}

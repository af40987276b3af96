import { Component, type ReactElement, type ReactNode } from 'react';
import { follow } from '../store/navigation';
import { newGame } from '../store/play/actions';
import { useApp } from './app-context';
import { Button } from './Button';
import { Loading } from './Loading';
import { useText } from './text/translate';
import { withFiles } from './on-demand';

function RecoveryScreen({ onRetry }: { onRetry: () => void }): ReactElement {
  const t = useText();
  const app = useApp();

  async function backToPlay(afresh: boolean): Promise<void> {
    await follow(app, { kind: 'last' });
    if (afresh) app.update(newGame());
    onRetry();
  }

  return (
    <main className="page">
      <h1>{t('crash.title')}</h1>
      <p role="alert">{t('crash.text')}</p>
      <div className="buttons">
        <Button className="primary" autoFocus onClick={() => void backToPlay(false)}>
          {t('backToGame')}
        </Button>
        <Button onClick={() => withFiles(app, ({ downloadGame }) => downloadGame(app))}>
          {t('download')}
        </Button>
        <Button onClick={() => void backToPlay(true)}>{t('newGame')}</Button>
      </div>
      <Loading />
    </main>
  );
}

/** Catches rendering errors and offers a way back to the game, which is safe in the store. */
export class Recovery extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    return this.state.failed ? (
      <RecoveryScreen onRetry={() => this.setState({ failed: false })} />
    ) : (
      this.props.children
    );
  }
}

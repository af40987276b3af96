import { Component, type ReactElement, type ReactNode } from 'react';
import { useApp } from './app-context';
import { Button } from './Button';
import { useText } from './messages/text-context';

function RecoveryScreen({ onRetry }: { onRetry: () => void }): ReactElement {
  const t = useText();
  const { actions } = useApp();

  function backToGame(): void {
    actions.showDialog(null);
    actions.backToGame();
    actions.setShowValues(false);
    onRetry();
  }

  return (
    <main className="home">
      <h1>{t('crash.title')}</h1>
      <p role="alert">{t('crash.text')}</p>
      <div className="buttons">
        <Button className="primary" autoFocus onClick={backToGame}>
          {t('backToGame')}
        </Button>
        <Button onClick={actions.downloadGame}>{t('download')}</Button>
        <Button
          onClick={() => {
            actions.newGame();
            onRetry();
          }}
        >
          {t('newGame')}
        </Button>
      </div>
    </main>
  );
}

/** The game lives in the store, so it outlasts a failure to draw it. */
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

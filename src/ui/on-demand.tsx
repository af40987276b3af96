import { useEffect, useState, type ComponentType, type FunctionComponent } from 'react';
import { useApp } from './app-context';

/**
 * A component that is fetched when first shown. Unlike `React.lazy` it appears without a minimum
 * delay, and a failed download leaves the game standing and can be tried again.
 */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): FunctionComponent<Props> {
  let loaded: ComponentType<Props> | null = null;

  return function OnDemand(props) {
    const { actions } = useApp();
    const [Component, setComponent] = useState(() => loaded);
    useEffect(() => {
      load().then(
        (component) => setComponent(() => (loaded = component)),
        () => {
          actions.showDialog(null);
          actions.showNotice({ kind: 'loadFailed' });
        },
      );
    }, [actions]);
    return Component && <Component {...props} />;
  };
}

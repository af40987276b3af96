import {
  createContext,
  useContext,
  useEffect,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { useApp, useAppState } from '../app-context';
import { chooseLanguage, english, loadTranslator, type Translate } from './translate';

const TextContext = createContext<Translate>(english);

export function useText(): Translate {
  return useContext(TextContext);
}

export function TextProvider({
  initial,
  children,
}: {
  initial: Translate;
  children: ReactNode;
}): ReactElement {
  const { actions } = useApp();
  const language = useAppState((state) =>
    chooseLanguage(state.settings.language, navigator.languages),
  );
  const [translate, setTranslate] = useState(() => initial);

  useEffect(() => {
    // Setting it restyles the whole page, even to the same value.
    const page = document.documentElement;
    if (page.lang !== translate.language) page.lang = translate.language;
    if (language === translate.language) return;
    let wanted = true;
    loadTranslator(language).then(
      (loaded) => wanted && setTranslate(() => loaded),
      () => actions.showNotice({ kind: 'loadFailed' }),
    );
    return () => {
      wanted = false;
    };
  }, [language, translate, actions]);

  return <TextContext value={translate}>{children}</TextContext>;
}

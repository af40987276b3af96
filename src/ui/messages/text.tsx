import {
  createContext,
  useContext,
  useEffect,
  useMemo,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { showNotice } from '../../store/actions';
import { LANGUAGES, type Language } from '../../store/store';
import { useApp, useAppState } from '../app-context';
import { en } from './en';

/** A sentence with `{slots}`, or its plural forms, chosen by the slot `count`. */
type Phrase = string | { readonly one?: string; readonly other: string };
/** Has the keys of the English catalogue `E`. */
export type Catalogue<E> = Readonly<Record<keyof E, Phrase>>;
/** The texts of a part that is loaded on demand, which brings all its languages along. */
export type Catalogues<E> = Readonly<Record<Language, Catalogue<E>>>;
export type Slots = Readonly<Record<string, string | number | undefined>>;

/** Knows the first screen's keys, and those of `E`. */
export interface Translate<E = unknown> {
  (key: keyof typeof en | keyof E, slots?: Slots): string;
  readonly language: Language;
}

const FIRST_SCREEN: Record<Language, () => Promise<Catalogue<typeof en>>> = {
  en: async () => en,
  nl: async () => (await import('./nl')).nl,
  vi: async () => (await import('./vi')).vi,
};

const plurals: Partial<Record<Language, Intl.PluralRules>> = {};

function fill(language: Language, phrase: Phrase, slots: Slots = {}): string {
  if (typeof phrase === 'string' && !phrase.includes('{')) return phrase;
  const isOne = (): boolean =>
    (plurals[language] ??= new Intl.PluralRules(language)).select(Number(slots.count)) === 'one';
  const template = typeof phrase === 'string' ? phrase : (isOne() && phrase.one) || phrase.other;
  return template.replace(/\{(\w+)\}/g, (_, slot: string) => String(slots[slot] ?? ''));
}

function translator(language: Language, catalogue: Catalogue<typeof en>): Translate {
  const translate = (key: keyof typeof en, slots?: Slots): string =>
    fill(language, catalogue[key], slots);
  return Object.assign(translate, { language });
}

export function withCatalogues<E>(t: Translate, catalogues: Catalogues<E>): Translate<E> {
  const { language } = t;
  function translate(key: keyof typeof en | keyof E, slots?: Slots): string {
    const phrase: Phrase | undefined = catalogues[language][key as keyof E];
    return phrase === undefined ? t(key as keyof typeof en, slots) : fill(language, phrase, slots);
  }
  return Object.assign(translate, { language });
}

export const english: Translate = translator('en', en);

export async function loadTranslator(language: Language): Promise<Translate> {
  return translator(language, await FIRST_SCREEN[language]());
}

export function chooseLanguage(setting: Language | null, preferred: readonly string[]): Language {
  const offered = preferred.map((tag) =>
    LANGUAGES.find((language) => language === tag.toLowerCase().split('-')[0]),
  );
  return setting ?? offered.find(Boolean) ?? 'en';
}

const TextContext = createContext<Translate>(english);

export function useText<E = unknown>(catalogues?: Catalogues<E>): Translate<E> {
  const t = useContext(TextContext);
  return useMemo(
    () => (catalogues ? withCatalogues(t, catalogues) : (t as Translate<E>)),
    [t, catalogues],
  );
}

export function TextProvider({
  initial,
  children,
}: {
  initial: Translate;
  children: ReactNode;
}): ReactElement {
  const { update } = useApp();
  const setting = useAppState((state) => state.settings.language);
  const language = chooseLanguage(setting, navigator.languages);
  const [translate, setTranslate] = useState(() => initial);

  useEffect(() => {
    // Setting it restyles the whole page, even to the same value.
    const page = document.documentElement;
    if (page.lang !== translate.language) page.lang = translate.language;
    if (language === translate.language) return;
    let wanted = true;
    loadTranslator(language).then(
      (loaded) => wanted && setTranslate(() => loaded),
      () => update(showNotice({ kind: 'loadFailed' })),
    );
    return () => {
      wanted = false;
    };
  }, [language, translate, update]);

  return <TextContext value={translate}>{children}</TextContext>;
}

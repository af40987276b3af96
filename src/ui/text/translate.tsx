// A language is downloaded in two parts: the area `common` for the first screen, and all other
// areas together when a later part of the app first needs them.
import {
  createContext,
  useContext,
  useEffect,
  useMemo,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { LANGUAGES, type Language } from '../../store/store';
import { useAppState } from '../app-context';
import common from '../locales/en/common';
import type { Area, Key, Locale, Phrase, Translation } from '../locales/types';
import { useLoaded } from '../on-demand';

type Slots = Readonly<Record<string, string | number | undefined>>;

interface Lookup<K> {
  (key: K, slots?: Slots): string;
  readonly language: Language;
}

/** Looks up a text of the area `A` or of `common`, and fills in its slots. */
export type Translate<A extends Area = 'common'> = Lookup<Key<A | 'common'>>;

const LOAD_COMMON: Record<Language, () => Promise<{ default: Translation<'common'> }>> = {
  en: async () => ({ default: common }),
  nl: () => import('../locales/nl/common'),
  vi: () => import('../locales/vi/common'),
};

const loaded: Record<Language, Partial<Locale>> = { en: { common }, nl: {}, vi: {} };

const LOAD_ALL: Record<Language, () => Promise<Locale>> = {
  en: async () => (loaded.en = await import('../locales/en')),
  nl: async () => (loaded.nl = await import('../locales/nl')),
  vi: async () => (loaded.vi = await import('../locales/vi')),
};

/** The language at page load. Only it can lack areas, since a switch downloads all of them. */
let startLanguage: Language = 'en';

/** Downloads the texts of the first screen. Call it once, before the page is drawn. */
export async function loadTranslator(language: Language): Promise<Translate> {
  loaded[language] = { common: (await LOAD_COMMON[language]()).default };
  startLanguage = language;
  return translator(language);
}

/** Waits for `part` and for all texts. Wrap the `import()` of any code that names an area in it. */
export async function withTexts<T>(part: Promise<T>): Promise<T> {
  return (await Promise.all([part, LOAD_ALL[startLanguage]()]))[0];
}

export function textsOf(language: Language, area: Area): Partial<Record<PropertyKey, Phrase>> {
  const texts = loaded[language][area];
  if (!texts) throw new Error(`Use withTexts to load ${area}`);
  return texts;
}

/** In all our languages only 1 takes the singular, if there is one. */
function fill(phrase: Phrase, slots?: Slots): string {
  const template =
    typeof phrase === 'string'
      ? phrase
      : (Number(slots?.count) === 1 && phrase.one) || phrase.other;
  return template.replace(/\{(\w+)\}/g, (_, slot: string) => String(slots?.[slot] ?? ''));
}

export function translator<A extends Area = 'common'>(language: Language, area?: A): Translate<A> {
  const [own, shared] = [textsOf(language, area ?? 'common'), textsOf(language, 'common')];
  const translate = (key: PropertyKey, slots?: Slots): string =>
    fill(own[key] ?? shared[key] ?? '', slots);
  return Object.assign(translate, { language });
}

export const english: Translate = translator('en');

export function chooseLanguage(setting: Language | null, preferred: readonly string[]): Language {
  const offered = preferred.map((tag) =>
    LANGUAGES.find((language) => language === tag.toLowerCase().split('-')[0]),
  );
  return setting ?? offered.find(Boolean) ?? 'en';
}

const LanguageContext = createContext<Language>('en');

export function useText<A extends Area = 'common'>(area?: A): Translate<A> {
  const language = useContext(LanguageContext);
  return useMemo(() => translator(language, area), [language, area]);
}

/** Follows the language setting. The old language stays on screen until the new one has arrived. */
export function TextProvider({
  initial,
  children,
}: {
  initial: Translate;
  children: ReactNode;
}): ReactElement {
  const setting = useAppState((state) => state.settings.language);
  const wanted = chooseLanguage(setting, navigator.languages);
  const [shown, setShown] = useState(initial.language);
  if (useLoaded(wanted === shown ? null : LOAD_ALL[wanted])) setShown(wanted);

  useEffect(() => {
    // Setting `lang` restyles the whole page, even when the value stays the same.
    if (document.documentElement.lang !== shown) document.documentElement.lang = shown;
  }, [shown]);

  return <LanguageContext value={shown}>{children}</LanguageContext>;
}

import { LANGUAGES, type Language } from '../../store/store';
import { en } from './en';

export type MessageKey = keyof typeof en;
/** A sentence with `{slots}`, or its plural forms, chosen by the slot `count`. */
export type Message = string | { readonly one?: string; readonly other: string };
export type Catalogue = Readonly<Record<MessageKey, Message>>;
export type Slots = Readonly<Record<string, string | number | undefined>>;

export interface Translate {
  (key: MessageKey, slots?: Slots): string;
  readonly language: Language;
}

const CATALOGUES: Record<Language, () => Promise<Catalogue>> = {
  en: async () => en,
  nl: async () => (await import('./nl')).nl,
  vi: async () => (await import('./vi')).vi,
};

/** Each in its own language, so that it can be found from any other. */
export const LANGUAGE_NAMES: Record<Language, string> = {
  en: 'English',
  nl: 'Nederlands',
  vi: 'Tiếng Việt',
};

function translator(language: Language, catalogue: Catalogue): Translate {
  function translate(key: MessageKey, slots: Slots = {}): string {
    const message = catalogue[key];
    if (typeof message === 'string' && !message.includes('{')) return message;
    const isOne = (): boolean =>
      new Intl.PluralRules(language).select(Number(slots.count)) === 'one';
    const template =
      typeof message === 'string' ? message : (isOne() && message.one) || message.other;
    return template.replace(/\{(\w+)\}/g, (_, slot: string) => String(slots[slot] ?? ''));
  }
  return Object.assign(translate, { language });
}

export const english = translator('en', en);

export async function loadTranslator(language: Language): Promise<Translate> {
  return translator(language, await CATALOGUES[language]());
}

export function chooseLanguage(setting: Language | null, preferred: readonly string[]): Language {
  const offered = preferred.map((tag) =>
    LANGUAGES.find((language) => language === tag.toLowerCase().split('-')[0]),
  );
  return setting ?? offered.find(Boolean) ?? 'en';
}

export function isMessageKey(key: string): key is MessageKey {
  return Object.hasOwn(en, key);
}

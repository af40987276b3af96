import { textsOf, type Translate } from './translate';

export function openingText({ language }: Translate, name: string): string {
  return String(textsOf(language, 'openings')[name] ?? name);
}

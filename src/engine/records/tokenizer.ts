export interface Lexeme<Kind> {
  readonly kind: Kind;
  readonly text: string;
  readonly at: number;
}

/**
 * Makes a function that reads the piece of a text at an index. The first form that fits counts, in
 * either case. The forms have no capturing groups, and one of them fits any character.
 */
export function tokenizer<Kind extends string>(
  forms: Record<Kind, RegExp>,
): (text: string, at: number) => Lexeme<Kind> {
  const kinds = Object.keys(forms) as Kind[];
  const any = RegExp(kinds.map((kind) => `(${forms[kind].source})`).join('|'), 'iuy');
  return (text, at) => {
    any.lastIndex = at;
    const match = any.exec(text) as RegExpExecArray;
    return { kind: kinds[match.indexOf(match[0], 1) - 1], text: match[0], at };
  };
}

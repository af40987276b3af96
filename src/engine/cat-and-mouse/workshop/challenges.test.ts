import { expect, it } from 'vitest';
import { isCopy } from './challenges';
import { ourRules } from './presets';
import { scriptFromCards } from './script-writer';

it.each([
  [1, true],
  [2, false],
])('takes our cats with %i points changed for a copy: %s, also as a script', (count, copies) => {
  const { mode, rules } = ourRules(8);
  const set = {
    mode,
    rules: rules.map((rule, at) => (at < count ? { ...rule, points: 77 } : rule)),
  };
  const script = { code: scriptFromCards(set, String) };
  expect([isCopy(set, 0), isCopy(script, 0)]).toEqual([copies, copies]);
});

it('takes our cats with one card left out for a copy', () => {
  const { mode, rules } = ourRules(8);
  expect([1, 2].map((count) => isCopy({ mode, rules: rules.slice(count) }, 0))).toEqual([
    true,
    false,
  ]);
});

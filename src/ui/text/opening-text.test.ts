import { expect, it } from 'vitest';
import { OPENINGS } from '../../engine/reversi/openings/openings';
import { openings } from '../locales/en';

it('has a translation for exactly the opening names that hold an ordinary word', () => {
  const ordinary = /opening|variation|continuation|alternative|mainline/i;
  const names = OPENINGS.map(({ name }) => name).filter((name) => ordinary.test(name));
  expect(Object.keys(openings).sort()).toEqual(names.sort());
});

import { expect, it, vi } from 'vitest';
import { cancelLoad, load } from './loading';
import { openApp, settled } from './testing/harness';

const statuses = (app) => app.state().loads.map(({ status }) => status);
const never = () => new Promise(() => {});

it('gives the part to the first caller once a retry has fetched it', async () => {
  vi.spyOn(console, 'error').mockImplementationOnce(() => {});
  const app = openApp();
  const part = load(app, 'part', vi.fn().mockRejectedValueOnce('offline').mockResolvedValue('it'));
  expect(statuses(app)).toEqual(['pending']);
  await settled();
  expect(statuses(app)).toEqual(['failed']);
  app.state().loads[0].retry();
  expect([await part, statuses(app)]).toEqual(['it', []]);
});

it('lets a load replace one of the same name, and no other', async () => {
  const app = openApp();
  let arrive;
  const first = load(app, 'part', () => new Promise((resolve) => (arrive = resolve)));
  void load(app, 'other', never);
  void load(app, 'part', never);
  arrive('too late');
  await settled();
  expect([await first, statuses(app)]).toEqual([undefined, ['pending', 'pending']]);
  cancelLoad(app, 'part');
  expect(app.state().loads.map(({ name }) => name)).toEqual(['other']);
});

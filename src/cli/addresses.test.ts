import { expect, it } from 'vitest';
import { ownPage, pagesForOthers, withHostAddress } from './addresses';
import { call } from './testing/call';

const interfaces = {
  lo: [{ address: '127.0.0.1', internal: true }],
  docker0: [{ address: '172.17.0.1' }],
  wlan0: [
    { address: 'fd00::7', scopeid: 0 },
    { address: 'fe80::7', scopeid: 3 },
    { address: '192.168.1.7' },
  ],
};

it.each([
  ['127.0.0.1', [], '127.0.0.1'],
  ['172.17.0.1', ['172.17.0.1'], '172.17.0.1'],
  ['0.0.0.0', ['192.168.1.7', '172.17.0.1'], '127.0.0.1'],
  ['::', ['192.168.1.7', '172.17.0.1', '[fd00::7]'], '127.0.0.1'],
])('knows what others can open when listening on %s', (host, others, own) => {
  expect(pagesForOthers(host, 80, interfaces)).toEqual(others.map((one) => `http://${one}:80/`));
  expect(ownPage(host, 80)).toBe(`http://${own}:80/`);
});

it.each([
  ['--host', '--host=0.0.0.0'],
  ['--host --port 80', '--host=0.0.0.0 --port 80'],
  ['--host :: --port 80', '--host :: --port 80'],
])('reads %s as %s', (given, meant) => {
  expect(withHostAddress(given.split(' ')).join(' ')).toBe(meant);
});

it('refuses a host that is not this computer, and lists those that are', async () => {
  const { code, warnings } = await call('serve --host nonsense');
  expect([code, warnings]).toEqual([
    2,
    [expect.stringMatching(/--host must be one of .*127\.0\.0\.1/)],
  ]);
});

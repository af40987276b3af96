/** More turns of the event loop than any chain of database reads takes. */
const QUIET_TURNS = 400;

/** A relay in memory, with lines that a test can cut. It carries plain texts. */
export function fakeRelay() {
  const members = new Set();
  const retained = new Map();
  /** Each text that was sent, as the arguments of `inject`. */
  const history = [];
  let held = null;
  let traffic = 0;

  const present = (secret) => [...members].filter((one) => one.isUp && one.secret === secret);

  function tellPresence(secret) {
    traffic++;
    for (const member of present(secret))
      member.listener.onPresence(
        present(secret).flatMap((one) => (one === member ? [] : one.seat)),
      );
  }

  function deliver(secret, seat, text) {
    traffic++;
    retained.set(`${secret} ${seat}`, text);
    for (const { listener } of present(secret)) listener.onText(seat, text);
  }

  function connect(member) {
    member.isUp = true;
    for (const seat of ['host', 'guest']) {
      const text = retained.get(`${member.secret} ${seat}`);
      if (text) member.listener.onText(seat, text);
    }
    tellPresence(member.secret);
  }

  function disconnect(member) {
    member.isUp = false;
    member.listener.onPresence(null);
    tellPresence(member.secret);
  }

  /** The network of one tab. */
  function newLine() {
    let state = 'up';
    const own = () => [...members].filter((member) => member.join === join);
    function join(secret, seat, listener) {
      const member = { secret, seat, listener, join, isUp: false };
      members.add(member);
      (state === 'cut' ? disconnect : connect)(member);
      return {
        send(text) {
          if (state !== 'up') return;
          history.push([seat, text]);
          if (held) held.push([secret, seat, text]);
          else deliver(secret, seat, text);
        },
        close: () => members.delete(member) && tellPresence(secret),
      };
    }
    return {
      join,
      cut() {
        state = 'cut';
        own().forEach(disconnect);
      },
      /** Loses what is sent, and nobody notices until the line is mended. */
      swallow: () => void (state === 'up' && (state = 'swallows')),
      mend() {
        if (state === 'up') return;
        state = 'up';
        own().forEach(connect);
      },
    };
  }

  return {
    history,
    newLine,
    /** Delivers a text in the first room, as if a player had sent it. */
    inject: (seat, text) => deliver([...members][0].secret, seat, text),
    hold: () => void (held = []),
    release() {
      for (const message of held) deliver(...message);
      held = null;
    },
    restart() {
      const connected = [...members].filter(({ isUp }) => isUp);
      connected.forEach(disconnect);
      retained.clear();
      connected.forEach(connect);
    },
    /** Waits until the tabs have nothing more to say. */
    async rest() {
      for (let before = -1; before !== traffic;) {
        before = traffic;
        for (let turn = 0; turn < QUIET_TURNS; turn++) await new Promise(setImmediate);
      }
    },
  };
}

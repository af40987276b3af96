// The worker's entry point. It imports the next two modules only so that the bundler puts them in
// the rules' chunk, since the first screen and the record readers both use them.
import '../engine/records/link';
import '../engine/records/saved-text';
import { buffersOf } from '../engine/records/listing';
import { createAnswerer } from './answer';
import { createDownloader } from './assets';
import type { Reply, Request } from './protocol';

function reply(message: Reply): void {
  const list = message.kind === 'answer' && 'list' in message.answer && message.answer.list;
  self.postMessage(message, { transfer: list ? buffersOf(list) : [] });
}

const alive = (): void => reply({ kind: 'alive' });
const answer = createAnswerer(createDownloader(alive), alive);

self.onmessage = ({ data }: MessageEvent<Request>) => {
  answer(data, (progress) => reply({ kind: 'progress', progress })).then(
    (result) => reply({ kind: 'answer', answer: result }),
    (error: unknown) => reply({ kind: 'failure', message: String(error) }),
  );
};

import { createAnswerer } from './answer';
import { fetchAsset } from './assets';
import type { Reply, Request } from './protocol';

const answer = createAnswerer(fetchAsset);

function reply(message: Reply): void {
  self.postMessage(message);
}

self.onmessage = ({ data }: MessageEvent<Request>) => {
  answer(data, (progress) => reply({ kind: 'progress', progress })).then(
    (result) => reply({ kind: 'answer', answer: result }),
    (error: unknown) => reply({ kind: 'failure', message: String(error) }),
  );
};

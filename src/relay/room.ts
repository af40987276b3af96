// Turns an invitation's secret into a room on the relay, and into the key to its messages.
import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { bytesToHex, bytesToUtf8, managedNonce, utf8ToBytes } from '@noble/ciphers/utils.js';
import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import type { Topic } from './protocol';

export interface Room {
  /** The relay sees this name. It tells nothing about the secret or the key. */
  readonly name: string;
  seal(topic: Topic, text: string): Uint8Array;
  /** Null unless someone who has the secret sealed it, and for this topic. */
  open(topic: Topic, sealed: Uint8Array): string | null;
}

export function roomOf(secret: string): Room {
  const derive = (purpose: string, length: number): Uint8Array =>
    hkdf(sha256, utf8ToBytes(secret), undefined, utf8ToBytes(`cat-and-mouse ${purpose}`), length);
  const key = derive('key', 32);
  const cipher = managedNonce(xchacha20poly1305);
  return {
    name: bytesToHex(derive('room', 16)),
    seal: (topic, text) => cipher(key, utf8ToBytes(topic)).encrypt(utf8ToBytes(text)),
    open(topic, sealed) {
      try {
        return bytesToUtf8(cipher(key, utf8ToBytes(topic)).decrypt(Uint8Array.from(sealed)));
      } catch {
        return null;
      }
    },
  };
}

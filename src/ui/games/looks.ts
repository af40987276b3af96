import type { GameId } from '../../engine/types';
import { catAndMouseLook } from './cat-and-mouse';
import type { Look } from './look';
import { reversiLook } from './reversi';

export const LOOKS: Readonly<Record<GameId, Look>> = {
  'cat-and-mouse': catAndMouseLook,
  reversi: reversiLook,
};

import { catAndMouse } from './rules/rules';
import type { Formats } from '../records/format';
import { plainWriters } from '../records/move-list-writer';

export const FORMATS: Formats = { readers: [], writers: plainWriters(catAndMouse) };

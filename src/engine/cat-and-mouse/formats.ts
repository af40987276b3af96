import { catAndMouse } from './rules/rules';
import type { Formats } from '../records/format';
import { plainWriters } from '../records/move-list';

export const FORMATS: Formats = { readers: [], writers: plainWriters(catAndMouse) };

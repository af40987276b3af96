// Writes the scripts that a player starts from. Their comments are passed in, in the player's language.
import type { Card } from './cards';
import type { RuleSet } from './rule-set';

type StarterComment = 'turn' | 'square' | 'score' | 'back' | 'lane' | 'more';

export function starterScript(comment: (name: StarterComment) => string): string {
  return `// ${comment('turn')}
function chooseMove(position) {
  return bestMove(position.moves, (move) => score(position, move));
}

// ${comment('score')}
// ${comment('square')}
function score(position, move) {
  let points = 0;
  // ${comment('back')}
  points -= 3 * move.from.row;
  // ${comment('lane')}
  if (Math.floor(move.to.column / 2) === Math.floor(move.from.column / 2)) points += 2;
  // ${comment('more')}
  return points;
}
`;
}

/** A script that plays the same move as the cards, in every position. */
export function scriptFromCards({ mode, rules }: RuleSet, comment: (card: Card) => string): string {
  const lines = rules.map(({ card, points }) => {
    const code = mode === 'points' ? `points += ${points} * card.${card};` : `  card.${card},`;
    return `  ${code} // ${comment(card)}\n`;
  });
  const [first, last] =
    mode === 'points' ? ['let points = 0;', 'return points;'] : ['return [', '];'];
  return `function chooseMove(position) {
  return bestMove(position.moves, (move) => score(position, move));
}

function score(position, move) {
  const card = measure(position, move);
  ${first}
${lines.join('')}  ${last}
}
`;
}

// The names of openings that hold ordinary words. The others, such as Tiger, are the same everywhere.
export default {
  'Perpendicular Opening': 'Perpendicular Opening',
  'Parallel Opening': 'Parallel Opening',
  'Diagonal Opening': 'Diagonal Opening',
  'X-square Opening': 'X-square Opening',
  'Wing Variation': 'Wing Variation',
  'Semi-Wing Variation': 'Semi-Wing Variation',
  'Murakami Variation': 'Murakami Variation',
  'Iwasaki variation': 'Iwasaki variation',
  'Mimura variation II': 'Mimura variation II',
  'Mainline Tiger': 'Mainline Tiger',
  'No-Kung (Continuation)': 'No-Kung (Continuation)',
  'No-Cat (Continuation)': 'No-Cat (Continuation)',
  'Rotating Flat (Kling Continuation)': 'Rotating Flat (Kling Continuation)',
  'Bat (Kling Alternative)': 'Bat (Kling Alternative)',
  'Bat (Kling Continuation)': 'Bat (Kling Continuation)',
  'Bat (Piau Continuation 2)': 'Bat (Piau Continuation 2)',
};

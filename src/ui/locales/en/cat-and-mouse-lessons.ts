// `LESSON` is the title of a lesson, and `LESSON.EXERCISE` the task. An exercise may also have a
// `.hint`, and a `.done` that is shown after the intended move.
export default {
  cheese: 'To the cheese',
  'cheese.step': 'You are the mouse. You step diagonally, one square at a time. Follow the arrow!',
  'cheese.past': 'Cats only go down, never back. Run past them, and nobody can stop you.',
  'cheese.back': 'You can go down as well as up. Step back, and go round the cats.',
  through: 'Find the way',
  'through.shown': 'A way through the cats is a gap. Follow the line, before they close it.',
  'through.own': 'Now find the gap yourself.',
  'through.round': 'The cats can close the nearest gap in time. Go round the other side.',
  danger: 'Mind the traps',
  'danger.wall':
    'With no move left, you are caught. At the cross, one more cat would do it. Go round!',
  'danger.middle':
    'One of your steps is a trap: a cat would close it behind you. Find the way out.',
  'danger.last': 'Nearly caught! One step is a trap, and the other leads to the cheese.',
  mouse: 'Outwit the cats',
  'mouse.block': 'Good cats leave no gap, so make them open one. Stand where the next cat must go.',
  'mouse.slip': 'You stood in their way, and the wrong cat moved. Escape!',
  'mouse.roof': 'These cats stand close together, and left the sides open. Get round them.',
  moves: 'Run and catch',
  'moves.run': 'Now you learn the cats’ side. First, one more run: this is what they must stop.',
  'moves.catch':
    'Cats step diagonally too, but only down. Pick a cat, and leave the mouse no move.',
  gap: 'See the gap',
  'gap.through': 'Cats cannot go back. Get level with the last one, and you are through.',
  'gap.close': 'Such a way through is a gap. Close it.',
  'gap.spot': 'Find this gap yourself, and close it.',
  fence: 'The fence',
  'fence.advance':
    'A row of cats is a fence. Move the cat at the wall first, then each neighbour the same way.',
  'fence.advance.done':
    'A fence that moves like this never opens. That is how the cats corner the mouse.',
  'fence.wall': 'A new row. Which cat begins?',
  'fence.wall.done': 'The cat at the wall begins, on every row.',
  'fence.next': 'Half way, it is still a fence. Which cat is next?',
  'fence.mend': 'Rule 1: if one move makes a fence, play it. Half way counts too.',
  'fence.mend.done': 'A fence again, half way to the next row.',
  ranks: 'No fence?',
  'ranks.closed': 'No move makes a fence. Then rule 2: leave no gap.',
  'ranks.short': 'Some gap must stay. But never let the mouse be two steps from getting through.',
  'ranks.back':
    'Each rule picks among the moves that are left, or is skipped if none fits. Rule 3: move a cat from the back.',
  way: 'In the way',
  'way.spare':
    'A lane is two columns. Rule 4: mouse on a cat’s next square, in the same lane? The cat most columns away steps toward the mouse.',
  'way.spare.done': 'A spare move. The mouse cannot get to this gap in time.',
  'way.again': 'In the way again. Find the spare move.',
  'way.again.done': 'The mouse must move, and then your square is free.',
  'way.lane':
    'Rule 5: the leftmost cat belongs in the first lane, and so on. Keep them as close to that as you can.',
  'way.lane.done': 'The left lane has its cat back.',
  'way.near':
    'The last rule, 6: of the moves that are left, take the cat nearest the mouse’s column.',
  'way.near.done': 'Those are all six rules.',
  roof: 'The roof',
  'roof.build': 'The rules go wrong in just three pictures. Remember this one: build a roof.',
  'roof.build.done': 'That is the roof. Every other move loses.',
  'roof.widen':
    'The mouse is two rows below the roof’s end, away from your back cat. Step that end outward.',
  'roof.widen.done': 'Now the mouse cannot get round that side.',
  'roof.lower':
    'The same roof with the back cat closer. Roofs count lower down too, mirrored on every other row.',
  'roof.lower.done': 'Follow the six rules and the roof from the start, and no mouse gets past.',
  trap: 'The trap',
  'trap.wall': 'Before any rule: trap the mouse if you can. At a wall, two cats are enough.',
  'trap.two': 'The mouse can be trapped in two moves.',
  'trap.finish': 'Little room is left. Trap the mouse.',
  test: 'The test',
  'test.practice': 'A practice game against the Perfect mouse. You can take a slip back.',
  'test.alone': 'Now on your own: no hints, and a slip starts the game over.',
  'test.alone.done': 'You held the line against the Perfect mouse.',
};

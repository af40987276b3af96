import type { Catalogue, Catalogues } from '../messages/text';

const en = {
  values: 'Move values',
  'walk.first': 'Start of the game',
  'walk.previous': 'Previous move',
  'walk.next': 'Next move',
  'walk.last': 'Last move',
  'walk.start': 'The start of the game. Step forward, or try a move.',
  'playFromHere.mouse': 'Play on as the mouse',
  'playFromHere.cats': 'Play on as the cats',
  'playFromHere.black': 'Play on as black',
  'playFromHere.white': 'Play on as white',
};

const nl: Catalogue<typeof en> = {
  values: 'Zetwaarden',
  'walk.first': 'Begin van het spel',
  'walk.previous': 'Vorige zet',
  'walk.next': 'Volgende zet',
  'walk.last': 'Laatste zet',
  'walk.start': 'Het begin van het spel. Stap vooruit of probeer een zet.',
  'playFromHere.mouse': 'Verder als muis',
  'playFromHere.cats': 'Verder als katten',
  'playFromHere.black': 'Verder als zwart',
  'playFromHere.white': 'Verder als wit',
};

const vi: Catalogue<typeof en> = {
  values: 'Điểm nước đi',
  'walk.first': 'Đầu ván',
  'walk.previous': 'Nước trước',
  'walk.next': 'Nước sau',
  'walk.last': 'Nước cuối',
  'walk.start': 'Đầu ván. Hãy xem tiếp hoặc thử một nước.',
  'playFromHere.mouse': 'Chơi tiếp: chuột',
  'playFromHere.cats': 'Chơi tiếp: mèo',
  'playFromHere.black': 'Chơi tiếp: đen',
  'playFromHere.white': 'Chơi tiếp: trắng',
};

export const MESSAGES: Catalogues<typeof en> = { en, nl, vi };

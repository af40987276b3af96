import type { Catalogue, Catalogues } from '../messages/text';

const en = {
  'puzzle.escape': 'The cats slipped. Find the way out and escape.',
  'puzzle.hold': 'Only one move holds the line. Find it, then trap the mouse.',
  'puzzle.onlyWin': 'Find the only winning move, then finish the game.',
  'puzzle.wrong': 'That does not work',
  'puzzle.solved': 'Solved: you win!',
  'puzzle.next': 'Next puzzle',
};

const nl: Catalogue<typeof en> = {
  'puzzle.escape': 'De katten maakten een fout. Zoek de uitweg en ontsnap.',
  'puzzle.hold': 'Maar één zet houdt de linie dicht. Vind die en sluit de muis in.',
  'puzzle.onlyWin': 'Zoek de enige winnende zet en maak het spel af.',
  'puzzle.wrong': 'Dat werkt niet',
  'puzzle.solved': 'Opgelost: je wint!',
  'puzzle.next': 'Volgende puzzel',
};

const vi: Catalogue<typeof en> = {
  'puzzle.escape': 'Mèo vừa sơ hở. Hãy tìm đường thoát.',
  'puzzle.hold': 'Chỉ một nước giữ được hàng. Hãy tìm ra, rồi vây chuột.',
  'puzzle.onlyWin': 'Tìm nước thắng duy nhất, rồi chơi hết ván.',
  'puzzle.wrong': 'Nước đó không được',
  'puzzle.solved': 'Giải xong: bạn thắng!',
  'puzzle.next': 'Câu đố tiếp',
};

export const MESSAGES: Catalogues<typeof en> = { en, nl, vi };

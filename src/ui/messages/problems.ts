import type { Problem, ProblemCode } from '../../engine/records/problem';
import type { Language } from '../../store/store';

/** What is wrong with a record. Each sentence follows its place, so it starts in lower case. */
export const PROBLEMS: Record<'en' | 'nl' | 'vi', Record<ProblemCode, string>> = {
  en: {
    gameOver: '{text} comes after the end of the game.',
    notYourPiece: '{text} does not move a piece of the side to move.',
    notDiagonal: '{text} is not diagonal.',
    tooFar: '{text} goes too far.',
    backwards: '{text} moves a cat backwards.',
    occupied: '{text} goes to an occupied square.',
    flipsNothing: '{text} flips nothing.',
    offBoard: '{text} is not on the board.',
    badPass: 'this is a pass, but there is a move to play.',
    wrongSide: '{text} is given to the side that is not to move.',
    unreadable: '“{text}” cannot be read.',
    truncated: 'the file ends inside this game.',
    noGames: 'no game was found.',
    otherGame: '“{text}” is not a game that can be played here.',
    badBoard: 'a board needs 16, 36, 64 or 100 squares of X, O or -, then the side to move.',
    badCatBoard: 'a board needs C, M or - for each square, then the side to move, M or C.',
    squareCount:
      'the number of squares does not fit a board of {text}. Put the size in front, such as 4x6.',
    lightSquare: 'the piece on {text} stands on a light square.',
    mouseCount: 'there must be exactly one mouse.',
    noCats: 'there must be at least one cat.',
    tooManyCats: 'there are too many cats: this board takes at most {text}.',
    badSize: 'this game has no board of size “{text}”.',
    badSetup: '“{text}” is unknown, or does not fit this game.',
    tooLarge: 'this is larger than the limit of {text}.',
    damagedSave: 'the saved game is damaged ({text}).',
    newerVersion: 'the game was saved by a newer version (format {text}).',
    unknownFormat:
      'no game was found: this is not a format that is read here (move lists, boards, score sheets, our links and .CR files, PGN, GGF, SGF, Othello Quest JSON, WTHOR, or a zip of these).',
    nameFile:
      'this is a WTHOR file of player or tournament names, not games: pick it together with a .wtb file.',
    solitaires: 'this is a WTHOR file of solitaires (endgame puzzles), not games.',
    badZip: 'the zip file cannot be unpacked: it is damaged, locked or of an unusual kind.',
    emptyLink: 'the link opens the app, but holds no game.',
    unknownPuzzle: 'there is no puzzle “{text}”.',
    badSheet: 'a score sheet needs as many squares in each row as it has rows.',
    missingNumber: 'number {text} is missing from the score sheet.',
    repeatedNumber: 'number {text} stands on the score sheet more than once.',
    tooManyGames: 'there are more than {text} games, which is too many to list.',
  },
  nl: {
    gameOver: '{text} komt na het einde van het spel.',
    notYourPiece: '{text} verzet geen stuk van wie aan zet is.',
    notDiagonal: '{text} is niet schuin.',
    tooFar: '{text} gaat te ver.',
    backwards: '{text} zet een kat achteruit.',
    occupied: '{text} gaat naar een bezet veld.',
    flipsNothing: '{text} draait niets om.',
    offBoard: '{text} ligt niet op het bord.',
    badPass: 'hier wordt gepast, maar er is een zet.',
    wrongSide: '{text} staat bij de speler die niet aan zet is.',
    unreadable: '‘{text}’ is onleesbaar.',
    truncated: 'het bestand eindigt midden in deze partij.',
    noGames: 'er is geen partij gevonden.',
    otherGame: '‘{text}’ is geen spel dat je hier kunt spelen.',
    badBoard: 'een bord heeft 16, 36, 64 of 100 velden met X, O of -, en dan wie aan zet is.',
    badCatBoard: 'een bord heeft C, M of - voor elk veld, en dan wie aan zet is, M of C.',
    squareCount:
      'het aantal velden past niet bij een bord van {text}. Zet de maat ervoor, zoals 4x6.',
    lightSquare: 'het stuk op {text} staat op een licht veld.',
    mouseCount: 'er moet precies één muis zijn.',
    noCats: 'er moet minstens één kat zijn.',
    tooManyCats: 'er zijn te veel katten: op dit bord mogen er hoogstens {text}.',
    badSize: 'dit spel heeft geen bord van maat ‘{text}’.',
    badSetup: '‘{text}’ is onbekend of past niet bij dit spel.',
    tooLarge: 'dit is groter dan de grens van {text}.',
    damagedSave: 'het opgeslagen spel is beschadigd ({text}).',
    newerVersion: 'het spel is opgeslagen door een nieuwere versie (formaat {text}).',
    unknownFormat:
      'er is geen partij gevonden: dit is geen formaat dat hier wordt gelezen (zettenlijsten, borden, notatieformulieren, onze links en .CR-bestanden, PGN, GGF, SGF, JSON van Othello Quest, WTHOR, of een zip daarvan).',
    nameFile:
      'dit is een WTHOR-bestand met namen van spelers of toernooien, zonder partijen: kies het samen met een .wtb-bestand.',
    solitaires: 'dit is een WTHOR-bestand met solitaires (eindspelpuzzels), zonder partijen.',
    badZip:
      'het zipbestand kan niet worden uitgepakt: het is beschadigd, vergrendeld of van een ongewone soort.',
    emptyLink: 'de link opent de app, maar bevat geen partij.',
    unknownPuzzle: 'er is geen puzzel ‘{text}’.',
    badSheet: 'een notatieformulier heeft in elke rij evenveel velden als er rijen zijn.',
    missingNumber: 'nummer {text} ontbreekt op het notatieformulier.',
    repeatedNumber: 'nummer {text} staat meer dan eens op het notatieformulier.',
    tooManyGames: 'er zijn meer dan {text} partijen, te veel voor de lijst.',
  },
  vi: {
    gameOver: '{text} nằm sau khi ván đã kết thúc.',
    notYourPiece: '{text} không đi quân của bên đang có lượt.',
    notDiagonal: '{text} không đi chéo.',
    tooFar: '{text} đi quá xa.',
    backwards: '{text} cho mèo đi lùi.',
    occupied: '{text} đi vào ô đã có quân.',
    flipsNothing: '{text} không lật được quân nào.',
    offBoard: '{text} không nằm trên bàn cờ.',
    badPass: 'ở đây ghi bỏ lượt, nhưng vẫn còn nước đi.',
    wrongSide: '{text} được ghi cho bên chưa đến lượt.',
    unreadable: 'không đọc được “{text}”.',
    truncated: 'tệp kết thúc giữa chừng ván này.',
    noGames: 'không tìm thấy ván nào.',
    otherGame: '“{text}” không phải trò chơi có ở đây.',
    badBoard: 'bàn cờ cần 16, 36, 64 hoặc 100 ô X, O hoặc -, rồi đến bên có lượt.',
    badCatBoard: 'bàn cờ cần C, M hoặc - cho mỗi ô, rồi đến bên có lượt, M hoặc C.',
    squareCount: 'số ô không khớp với bàn cỡ {text}. Hãy ghi cỡ bàn ở đầu, ví dụ 4x6.',
    lightSquare: 'quân ở {text} đứng trên ô sáng.',
    mouseCount: 'phải có đúng một con chuột.',
    noCats: 'phải có ít nhất một con mèo.',
    tooManyCats: 'có quá nhiều mèo: bàn này có tối đa {text} con.',
    badSize: 'trò chơi này không có bàn cỡ “{text}”.',
    badSetup: '“{text}” không xác định hoặc không hợp với trò chơi này.',
    tooLarge: 'dữ liệu vượt quá giới hạn {text}.',
    damagedSave: 'ván đã lưu bị hỏng ({text}).',
    newerVersion: 'ván này được lưu bằng phiên bản mới hơn (định dạng {text}).',
    unknownFormat:
      'không tìm thấy ván nào: đây không phải định dạng đọc được ở đây (danh sách nước đi, bàn cờ, biên bản ván đấu, liên kết và tệp .CR của ứng dụng, PGN, GGF, SGF, JSON của Othello Quest, WTHOR, hoặc tệp zip chứa chúng).',
    nameFile:
      'đây là tệp WTHOR chứa tên người chơi hoặc giải đấu, không có ván nào: hãy chọn nó cùng với một tệp .wtb.',
    solitaires: 'đây là tệp WTHOR chứa các bài solitaire (câu đố tàn cuộc), không phải ván đấu.',
    badZip: 'không giải nén được tệp zip: tệp bị hỏng, bị khóa hoặc thuộc loại ít gặp.',
    emptyLink: 'liên kết này mở ứng dụng nhưng không chứa ván nào.',
    unknownPuzzle: 'không có câu đố “{text}”.',
    badSheet: 'mỗi hàng của biên bản phải có số ô bằng số hàng.',
    missingNumber: 'biên bản thiếu số {text}.',
    repeatedNumber: 'số {text} xuất hiện nhiều lần trong biên bản.',
    tooManyGames: 'có hơn {text} ván, quá nhiều để liệt kê.',
  },
};

const PLACES: Record<Language, Record<'game' | 'line' | 'move', string>> = {
  en: { game: 'game', line: 'line', move: 'move' },
  nl: { game: 'partij', line: 'regel', move: 'zet' },
  vi: { game: 'ván', line: 'dòng', move: 'nước' },
};

/** Names what is wrong with its place: "Game 3, move 14: c4 flips nothing." */
export function problemText(language: Language, problem: Problem): string {
  const place = (['game', 'line', 'move'] as const)
    .filter((unit) => problem[unit] !== undefined)
    .map((unit) => `${PLACES[language][unit]} ${problem[unit]}`);
  const what = PROBLEMS[language][problem.code].replace('{text}', () => problem.text ?? '');
  const sentence = [place.join(', '), what].filter(Boolean).join(': ');
  if (problem.file) return `${problem.file}: ${sentence}`;
  return sentence[0].toUpperCase() + sentence.slice(1);
}

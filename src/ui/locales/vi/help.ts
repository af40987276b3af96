import type { Translation } from '../types';

export default {
  'help.rules': 'Luật chơi',
  'help.advice': 'Lời khuyên',
  'help.keys': 'Phím',
  'help.close': 'Nhấn phím bất kỳ, trừ Tab và các phím cuộn, để đóng.',
  'help.rules.cat-and-mouse': [
    'Chuột đi trước. Mỗi nước là một bước chéo sang ô trống. Không có ăn quân.',
    'Chuột được tiến hoặc lùi. Mèo chỉ được tiến.',
    'Chuột thắng khi tới được phô mai ở hàng xuất phát của mèo.',
    'Bên nào đến lượt mà không đi được thì thua.',
  ].join('\n'),
  'help.captions.cat-and-mouse': [
    'Chuột đi được bốn hướng.',
    'Mèo chỉ đi xuống.',
    'Bị vây: mèo thắng.',
  ].join('\n'),
  'help.advice.cat-and-mouse': [
    'Ngẫu nhiên đi hú họa, còn Chiến thuật chơi để thắng. Trong mục Đối thủ, bạn có thể leo từ Dễ lên Hoàn hảo.',
    'Trên bàn 8×8, mèo không mắc lỗi thì luôn thắng. Mục Học sẽ chỉ cách.',
  ].join('\n'),
  'help.rules.reversi': [
    'Đặt quân sao cho kẹp được một hàng thẳng quân khác màu. Mọi quân bị kẹp đều lật, theo cả tám hướng.',
    'Nếu không có nước như vậy, bạn mất lượt.',
    'Ván kết thúc khi cả hai bên hết nước đi. Bên nhiều quân hơn thắng.',
    'Quân lấy từ một kho chung như trong Othello, không phải mỗi bên 32 quân.',
  ].join('\n'),
  'help.captions.reversi': [
    'Đen đi vào dấu chấm…',
    '…và lật hai hàng.',
    'Ô góc và các ô nguy hiểm bên cạnh.',
  ].join('\n'),
  'help.advice.reversi': [
    'Quân ở góc không bao giờ bị lật. Hãy chiếm góc.',
    'Đi cạnh một góc trống thường làm mất góc đó.',
    'Cạnh rất vững khi nối với góc của bạn. Đừng để hở một ô trên cạnh.',
    'Độ linh hoạt: đầu ván hãy lật ít, để bạn có nhiều nước đi còn đối thủ có ít.',
    'Chẵn lẻ: gần cuối ván, hãy cố đi nước cuối trong mỗi vùng trống.',
    'Tính trước: trước khi đi, hãy xem nước đó mở ra gì cho đối thủ.',
  ].join('\n'),
  'keys.cursor': 'Phím mũi tên',
  'keys.cursorDoes': 'Di chuyển con trỏ',
  'keys.act': 'Enter hoặc phím cách',
  'keys.actDoes': 'Chọn quân hoặc ô',
  'keys.black': 'Mũi tên, Enter',
  'keys.blackDoes': 'Hai người: Đen, hoặc chuột',
  'keys.white': 'W A S D, phím cách',
  'keys.whiteDoes': 'Hai người: Trắng, hoặc mèo',
  'keys.walk': 'Shift + ← →',
  'keys.walkDoes': 'Trong Phân tích: nước trước và nước sau',
  'keys.ends': 'Shift + ↑ ↓',
  'keys.endsDoes': 'Trong Phân tích: đầu và cuối ván',
  'keys.menu': 'Esc',
  'keys.menuDoes': 'Mở hoặc đóng menu',
  'keys.functions': 'F1 đến F5',
  'keys.functionsDoes': 'Trợ giúp, ván mới, lưu, mở ván, giới thiệu (F5 chỉ khi ở trên bàn cờ)',
  'about.version': '{name} {version}',
  'about.privacy':
    'Mọi thứ chạy trên thiết bị của bạn: không tài khoản, không máy chủ, không theo dõi.',
  'about.offline': 'Đã sẵn sàng chơi ngoại tuyến.',
  'about.notOffline': 'Chưa sẵn sàng chơi ngoại tuyến.',
  'about.games':
    'Mèo và Chuột là trò chơi dân gian, còn gọi là Fox and Hounds. Cờ lật (Reversi) ra đời vào thập niên 1880.',
  'about.credits':
    'Do dự án Mèo và Chuột thực hiện với React, Zustand, Valibot, idb-keyval và AssemblyScript. Bộ máy Cờ lật học từ các ván tự chơi. Bản tiếng Hà Lan và tiếng Việt do mô hình ngôn ngữ viết.',
} satisfies Translation<'help'>;

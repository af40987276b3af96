export default {
  invitation: 'Lời mời',
  'invite.how': 'Gửi liên kết này cho bạn chơi. Ván cờ bắt đầu khi bạn ấy mở nó.',
  'invite.watch': 'Đã đủ hai người chơi. Ai khác mở liên kết này sẽ được xem.',
  'invite.takeOver':
    'Bạn đã bắt đầu ván này ở trình duyệt khác? Hãy đóng ván ở đó và nhờ bạn của bạn bấm “Gửi nước đi”. Liên kết đó sẽ trả lại chỗ cho bạn.',
  'invite.down':
    'Không có kết nối trực tiếp. Bạn vẫn chơi được: gửi liên kết này cho bạn chơi, rồi gửi từng nước bằng nút “Gửi nước đi”.',
  'invite.link': 'Liên kết mời',
  'invite.code': 'Liên kết dưới dạng mã QR',
  'invite.send': 'Gửi liên kết',
  'invite.copy': 'Chép liên kết',
  'invite.copied': 'Đã chép.',
  'invite.notCopied': 'Trình duyệt không cho chép.',
  'invite.name': 'Tên ván này',
  local:
    'Liên kết này chỉ dùng được trên máy này. Để chơi với bạn trong cùng mạng, hãy dừng ứng dụng rồi chạy lại như sau:',

  welcome: 'Chào bạn!',
  'welcome.mouse': 'Mèo và Chuột: bạn là chuột. Hãy tới chỗ phô mai, mỗi lần đi chéo một ô.',
  'welcome.cats': 'Mèo và Chuột: bạn là mèo. Hãy vây chuột. Chọn mèo, rồi chọn ô chéo phía trước.',
  'welcome.black':
    'Reversi: bạn cầm quân đen. Ai nhiều quân hơn thì hơn. Đặt quân để kẹp quân trắng.',
  'welcome.white':
    'Reversi: bạn cầm quân trắng. Ai nhiều quân hơn thì hơn. Đặt quân để kẹp quân đen.',

  connecting: 'Đang kết nối…',
  down: 'Mất kết nối',
  invited: 'Chưa ai vào',
  away: 'Bạn ấy vắng',
  here: 'Bạn ấy ở đây',
  watching: 'Bạn đang xem',
  'down.detail': 'Không có kết nối trực tiếp. Tạm thời hãy gửi nước đi cho nhau bằng liên kết.',
  'invited.detail': 'Bạn ấy chưa vào. Hãy gửi lời mời.',
  'away.detail': 'Bạn ấy đang vắng. Bạn có thể đóng trang này: ván cờ vẫn chờ.',
  'watching.detail': 'Hai người khác đang chơi ván này. Bạn đang xem.',

  resign: 'Xin thua',
  'resign.question': 'Xin thua ván này?',
  'resign.cancel': 'Chơi tiếp',
  'resigned.you': 'Bạn đã xin thua.',
  'resigned.friend': 'Bạn ấy đã xin thua.',
  rematch: 'Đấu lại',
  'rematch.join': 'Vào ván đấu lại',
  'score.you': 'Số ván thắng: bạn {own}, bạn ấy {other}',
  'score.side': 'Số ván thắng: {side} {own}, người kia {other}',
  'other.adopt': 'Chơi tiếp từ đó',
  'other.keep': 'Giữ ván của tôi',
};

// In Play's message box only a result may contain "win" or "draw": programs look for those words.
export default {
  invitation: 'Invitation',
  'invite.how': 'Send this link to your friend. The game starts when they open it.',
  'invite.watch': 'Both seats are taken. Anyone else who opens this link can watch.',
  'invite.takeOver':
    'Did you start this game in another browser? Close it there, and ask your friend to press “Send your move”. That link gives you your seat back.',
  'invite.down':
    'There is no live connection. You can still play: send this link to your friend, and then each move with “Send your move”.',
  'invite.link': 'Invitation link',
  'invite.code': 'The link as a QR code',
  'invite.send': 'Send link',
  'invite.copy': 'Copy link',
  'invite.copied': 'Copied.',
  'invite.notCopied': 'The browser would not copy it.',
  'invite.name': 'Name this game',
  local:
    'This link works only on this computer. For a friend on your network, stop the app and start it like this:',

  welcome: 'Welcome!',
  'welcome.mouse':
    'Cat and Mouse: you are the mouse. Get to the cheese, one diagonal step at a time.',
  'welcome.cats':
    'Cat and Mouse: you are the cats. Trap the mouse. Pick a cat, then a dark square ahead.',
  'welcome.black':
    'Reversi: you are black. End with the most discs. Place one so that it outflanks white.',
  'welcome.white':
    'Reversi: you are white. End with the most discs. Place one so that it outflanks black.',

  connecting: 'Connecting…',
  down: 'No live connection',
  invited: 'No friend yet',
  away: 'Friend is away',
  here: 'Friend is here',
  watching: 'You are watching',
  'down.detail':
    'There is no live connection. Until there is, send each other your moves as links.',
  'invited.detail': 'Your friend has not joined yet. Send them the invitation.',
  'away.detail': 'Your friend is away. You can close this page: the game waits.',
  'watching.detail': 'Two others are playing this game. You are watching.',

  resign: 'Resign',
  'resign.question': 'Give up this game?',
  'resign.cancel': 'Play on',
  'resigned.you': 'You resigned.',
  'resigned.friend': 'Your friend resigned.',
  rematch: 'Rematch',
  'rematch.join': 'Join the rematch',
  'score.you': 'Games won: you {own}, your friend {other}',
  'score.side': 'Games won: {side} {own}, the other player {other}',
  'other.adopt': 'Go on from those',
  'other.keep': 'Keep mine',
};

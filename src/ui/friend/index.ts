// What Play shows in a game with a friend. It is downloaded only for such a game.
import './friend.css';

export { FriendAction } from './FriendAction';
export { FriendBar } from './FriendBar';
export { liveMessage, presenceOf } from './status';

chat-hello = Hello!
chat-good-luck = Good luck!
chat-well-played = Well played!
chat-oops = Oops!
chat-back-soon = Back soon.
chat-thanks = Thanks!
chat-good-game = Good game!
chat-title = Chat
chat-line = { $name }: { $words }
chat-spectator-line = { $name } (watching): { $words }
chat-watching = watching
chat-send = Send
chat-message = Message
chat-phrases = Quick phrases
chat-mute = Mute the others
chat-allow = Chat in our own words
chat-allow-about = It opens once you have both switched this on.
chat-allow-asked = { $name } would like to.
chat-unheard = The players do not see what spectators say.
offer-draw = Offer a draw
offer-takeback = Ask for a takeback
offer-received = { $kind ->
    [draw] { $name } offers a draw.
   *[takeback] { $name } asks to take their last move back.
}
offer-made = { $kind ->
    [draw] You have offered a draw.
   *[takeback] You have asked to take your last move back.
}
offer-declined = Your offer was not taken.
key-accept = Accept
key-decline = Decline
key-draw = Draw?
key-takeback = Takeback?
key-chat = Chat
line-offer-how = Type accept or decline. A move declines too.
line-commands-talk = say TEXT chats, and say alone lists the quick phrases. mute hides the chat, and chat agrees to it with a stranger. At Othello, draw and takeback ask for those.
term-say-how = Type say and your words, or say and a number: { $phrases }
table-say-how = Type your words, or a number:
    { $phrases }
    /mute hides the chat.
    /chat agrees to it with a stranger.
term-muted = The chat is hidden.
term-unmuted = The chat is shown again.
term-chat-asked = { $name } would like to chat in your own words. The command chat agrees.
term-chat-open = You can now chat in your own words.
push-turn = It is your turn against { $others }.
push-hurry = Time is running out for your move against { $others }.
push-challenge = A challenge from { $others }.
push-declined = { $others } has declined your challenge.
push-paired = The round is paired: you play { $others }.
push-over = Your game against { $others } is over.
notify-title = Notices on this device
notify-about = Your turn, a challenge, a paired round, and time running out, also while Parlour is closed.
notify-offer = Tell me when it is my turn
notify-on = This device will be told.
notify-insecure = Browsers allow notices only over HTTPS, and this server uses plain HTTP. While a page is open, its title, its icon and a sound tell you instead.
notify-install = On an iPhone or iPad, first add Parlour to the home screen: tap Share, then “Add to Home Screen”. Open it there, and bring your player with a code from Settings.
notify-unsupported = This browser has no notices. While a page is open, its title, its icon and a sound tell you instead.
notify-blocked = This browser blocks notices from Parlour. Allow them in its settings for this site.
notify-failed = The browser could not reach its push service. Try again later.
slow-overdue = { $name } has not moved in time. You can keep waiting, let a bot play until they are back, or end their game.
slow-room-about = It starts once every seat is taken. You need not stay.
slow-days = Days for each move
slow-days-about = Nobody has to be there at the same time.
slow-live = None: played live
slow-next = Next game: { $names }
challenge-member = Challenge { $name }
challenge-about = They find it on their home page.
challenge-send = Send the challenge
challenge-received = { $name } challenges you to { $game }
challenge-waits = has yet to accept
challenge-waiting = Waiting for { $names } to accept…
join-table-state = { $state ->
    [challenge] challenges you
    [filling] waiting for players
    [yours] your turn, { $hours } h left
    [theirs] their turn, { $hours } h left
   *[live] in play
}
join-listed = { $count ->
    [0] You have no unfinished game there. Add --game with othello, blackjack or yahtzee to start one.
   *[other] Give parlour join one of these links to play on.
}
join-how-to-decline = That accepts a challenge. To say no, add --decline.
join-declined = You have declined the challenge.
error-join-no-challenge = No challenge waits for you at this link. Give parlour join the server’s address alone to list yours.
error-days-unfit = A slow game has 1 to { $max } days for each move, and is of Othello or Yahtzee, with no clock and not a duplicate. Change the days, or leave them out.
error-chat-length = A message has 1 to { $max } characters. Shorten it, or send it in parts.
error-chat-too-fast = That is too many messages at once. Wait a few seconds.
error-chat-phrases-only = Among strangers only the quick phrases can be said, until both players agree to chat.
error-offer-not-allowed = A draw can be offered between two people at Othello, and a takeback only if the game is unrated. Play on, or resign.
error-offer-repeated = You have asked that already. You can ask again after your next move.
error-no-such-offer = There is no such offer to answer now. Play on.
error-challenge-twice = A member can have only one seat of a challenge. Choose someone else.
error-too-many-challenges = { $name } has too many challenges waiting. Wait for an answer, or withdraw one of yours.
error-position-in-slow-game = That position is part of a rated slow game of yours, so the engines keep quiet about it. Ask again once the game has moved on.
error-push-subscription-unfit = That push subscription has an address that is not public HTTPS, or keys that cannot be read. Switch notices off and on again.

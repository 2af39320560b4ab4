## Blocking

option-block = A member who may no longer challenge or invite you, or be paired with you by /play
option-unblock = A member whom you no longer want to block
button-block = Block challenger
button-unblock = Unblock
blocked = { $who } can no longer challenge or invite you, and `/play` will not pair you. They are not told.
unblocked = { $who } is no longer blocked.
unblock-already = You have not blocked { $who }.
block-nobody = You can block only another member, not yourself or a bot.
block-too-many = You can block at most { $most } members. `/preferences challenges:False` turns all challenges off.
block-not-challenged = That button is for the member who was challenged. `/preferences block:` blocks anybody.
block-challenger-gone = That challenger has erased their data. You can still name them in `/preferences block:`.
preference-blocked = 🚫 You have blocked { $members }, in every server and chat.
invitee-closed = { $who } has turned challenges off.
invitee-open-instead = `/{ $game } open` offers a game to anybody.
cannot-join = You cannot join that game, but you can start your own.

## Banning

command-table-ban = For moderators: stop a member from playing and voting on this server
command-table-unban = For moderators: let a banned member play again
ban-ask = Ban { $who } from all games on this server? They are playing now. Their games end unrated or go on without them, and they leave their tournaments.
button-ban = Ban
banned = { $who } can no longer start, join or vote in any game here. Their running games end unrated, or go on without them.
ban-nobody = You can ban only another member, not yourself or a bot.
ban-already = { $who } is banned already. `/table unban` lifts that.
button-unban = Lift the ban
unbanned = { $who } can play here again.
unban-already = { $who } is not banned. `/settings` shows an admin who is.
unban-self = Another moderator or an admin must lift your own ban.
you-are-banned = A moderator has banned you from the games on this server. Only a moderator can lift that.
invitee-banned = { $who } cannot play on this server.
moderator-only-here = That applies to the whole server, and you have **Manage Messages** only in this channel. Ask an admin.

## The moderators' last actions

button-moderation-log = Moderation log
moderation-heading = ### Moderation log
moderation-latest = Last moderation: { $action }
moderation-banned = **Banned:** { $members } (`/table unban`)
action-remove-player = { $moderator } removed { $who } from a game
action-void = { $moderator } voided game { $number }
action-close = { $moderator } closed game { $number }
action-exclude = { $moderator } excluded { $who } from the standings
action-include = { $moderator } put { $who } back on the standings
action-ban = { $moderator } banned { $who }
action-unban = { $moderator } unbanned { $who }
action-remove-entrant = { $moderator } removed { $who } from a tournament
action-finish-tournament = { $moderator } finished the tournament of { $who } early
action-cancel-tournament = { $moderator } cancelled the tournament of { $who }

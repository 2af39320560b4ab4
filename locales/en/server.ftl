## /settings

command-settings = See or change how games are played on this server, and close a season
option-allow = Let games start in this channel. Until you allow one, they can start anywhere
option-disallow = Take a channel off the list of those where games can start
option-threads = Play each game in a thread of its own
option-tournaments = Who may create tournaments; a moderator is somebody with Manage Messages
option-language = The language of boards and other public messages; server follows the server's own
option-timezone = The server's time zone, for start times and the daily puzzle; type a city or a country
option-champion = A role with no permissions, which passes to each winner of a moderator's tournament

settings-heading = ### Settings
settings-anywhere = Games start in **any channel**
settings-channels = Games start only in { $channels }
settings-threads-on = Each game gets **a thread of its own**
settings-threads-off = Games are played **in their channel**
settings-thread-permission = ⚠️ Games in { $channel } stay in the channel, because I lack the **{ $permission }** permission there. Grant it, and the next game gets its thread.
settings-thread-refused = ⚠️ The last game in { $channel } stayed in the channel, because Discord would not open a thread there. Check my permissions, and that the channel can have threads.
settings-pace = Pace: **{ $pace }**
settings-rules = { $game }: **{ $rules }**
settings-first = First move in a duel: **{ $first }**
settings-tournaments-everybody = **Everybody** may create tournaments
settings-tournaments-moderators = Only **moderators** may create tournaments
settings-champion = Champions get { $role }
settings-no-champion = Champions get **no role**
settings-language = Language: **{ $name }**
settings-language-own = Language: **{ $name }** (the server's)
settings-timezone = Time zone: **{ $zone }**, now { $time }
settings-season = Season **{ $season }** is under way
settings-excluded = Off the standings: { $members } (`/table include`)
settings-not-listed = { $channel } is not on the list. Games start anywhere until you list channels with `allow`, and then only in those.
settings-too-many-channels = At most { $most } channels can be listed. Take one off with `disallow` first.
timezone-unknown = “{ $typed }” is not a time zone's name. Type a large city near you into `timezone` and pick from the list, such as `Europe/Berlin` or `America/New_York`. Those follow summer time, which an offset cannot.
timezone-similar = “{ $typed }” does not name one time zone. Did you mean { $names }? Type a city into `timezone` and pick from the list.
# Suggested first, in this order.
usual-timezones = UTC America/Los_Angeles America/Denver America/Chicago America/New_York America/Sao_Paulo Europe/London Europe/Berlin Europe/Moscow Africa/Lagos Asia/Dubai Asia/Kolkata Asia/Singapore Asia/Shanghai Asia/Tokyo Australia/Sydney Pacific/Auckland
button-anywhere = Allow any channel
button-no-champion = No champion role
button-reset = Reset all
settings-reset-ask = Reset every setting to its default? The game room is turned off, and the allowed channels, rules, language, time zone and champion role are forgotten. Games, ratings and seasons stay.

## Seasons

option-season = A season's number, or all for all time; the season under way unless you choose
button-close-season = Close the season
season-close-ask = Close season { $season }? Its podium is announced in { $channels } and kept, and the next season's leaderboard starts empty. All-time ratings go on.
season-running = These rated games are still running, and would count for season { $next }:
season-running-more = …and more.
season-none-running = No rated game is still running.
season-announced = Announced in { $channels }.
season-closed = ### 🏆 Season { $season } is over
season-nobody = Nobody finished a rated game.
season-next = Season { $next } starts now. `/leaderboard season: { $season }` keeps these standings.
season-current = season { $season }, under way
season-already-closed = That season is already closed. `/settings` shows the one under way.
season-empty = No rated game has ended in season { $season }, so it has no podium and stays open.
season-unknown = “{ $typed }” is no season here. Give a number from 1 to { $last }, or `all`.

## /table

command-table = Pause, resume or move a game; for moderators, remove a player or void a game
command-table-pause = Ask to stop the clock of your game here; every player must agree
command-table-resume = Ask to go on with your paused game here
command-table-bring = Bring one of your games to this channel; every player must agree
command-table-remove = For moderators: take a player out of their game in this channel
command-table-void = For moderators: make a game count for nothing, also one that has ended
command-table-exclude = For moderators: take a member off the standings and titles
command-table-include = For moderators: put a member back on the standings and titles
option-game-if-two = Which game, if there are two to choose from
option-number = The game's number; the latest in this channel unless you choose

table-which-game = There are two different games to choose from here. Say which with the `game` option.
table-none-here = You have no game in this channel. `/games` lists yours.

bring-which = Which game do you want to bring to this channel?
bring-menu = Choose a game…
bring-ask = { $who }, shall this game move to this channel? It does once everybody has agreed.
button-bring = Bring it here
bring-none = You have no game under way in another channel. Use this command in the channel that the game should move to.
bring-already-here = That game is already in this channel: { $link }
bring-already-agreed = You have agreed. The game moves when the others have too.
bring-busy = { $who } already has such a game in this channel. Try another channel.

take-out-ask = Take { $who } out of this game? Once it has begun, that counts as their loss.
take-out-ask-tournament = Take { $who } out of this game and out of its tournament? That counts as their loss.
take-out-nobody = { $who } has no such game in this channel. Use this command where they are playing.
button-take-out = Take them out

void-ask-open = Void this game? It ends now and counts for nothing. That cannot be undone.
void-ask-over = Void this game? Its result is struck out, and every rating since is worked out again without it. That cannot be undone.
void-tournament = If its tournament round is still under way, it is played again. Otherwise it scores nothing there, and a title that rests on it goes.
button-void = Void it
voided = The game is void.
voided-rated = The game is void, and the ratings have been worked out again without it.
void-none = This channel has no game to void. An admin can choose any game of the server with `number`.
void-already = That game already doesn't count.
void-elsewhere = That game is in { $channel }. Void it there, or ask an admin.
voided-rerating = The game is void. The ratings are being worked out again without it, and games go on meanwhile.
season-rerating = The ratings are being worked out again after a void game. Close the season in a minute, when that is done.

excluded = { $who } is off every leaderboard and podium here, and holds no title. They can still play, and nothing is erased: `/table include` puts it all back.
exclude-bot = Bots are on no leaderboard. Choose a member.
button-include = Put them back
included = { $who } is back on the standings, with their titles.
include-already = { $who } is not off the standings. `/settings` shows an admin who is.

settings-activity = Last 30 days: { $games ->
     [one] **1** game
    *[other] **{ $games }** games
    }, { $players ->
     [one] **1** player
    *[other] **{ $players }** players
    }
settings-activity-partial = Last 30 days: at least **{ $games }** games and **{ $players }** players
settings-groups = Change settings…
settings-group-home = Game room
settings-group-channels = Channels and threads
settings-group-games = Pace and rules
settings-group-tournaments = Tournaments
settings-group-language = Language and time zone
settings-about-home = The game room gets a panel that keeps itself current, and one puzzle post a day. Neither pings anybody.
settings-about-channels = Once you allow a channel or a category, games start only in those that you have allowed.
settings-about-games = These are defaults. Players can choose otherwise for a game.
settings-about-tournaments = To give champions a role, name it in the `champion` option of `/settings`.
settings-about-language = For another zone, type a city into the `timezone` option of `/settings`.
settings-home = Game room: { $channel }
settings-home-barred = Game room: { $channel }. ⚠️ No game can start there until you allow that channel.
settings-no-home = Game room: **none**
settings-home-lost = ⚠️ The game room in { $channel } has ended, because the channel was deleted or I may not post there. Let me view it and send messages, and choose it again, or choose another.
settings-choose-home = Choose a channel…
button-home-here = Use this channel
button-no-home = Turn off
settings-choose-allow = Allow a channel…
settings-choose-disallow = Take a channel off the list…
settings-choose-threads = Where games are played…
settings-entry-threads = In a thread of their own
settings-entry-no-threads = In their channel
settings-choose-pace = Pace…
settings-choose-rules = Rules of { $game }…
settings-choose-first = First move in a duel…
settings-choose-organisers = Who may create tournaments…
settings-entry-everybody = Everybody
settings-entry-moderators = Only moderators
settings-choose-language = Language of public messages…
settings-entry-own-language = The server's own
settings-choose-timezone = Time zone…

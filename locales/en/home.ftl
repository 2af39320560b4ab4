## Arriving

welcome =
    ### 👋 Hello! I'm Menagerie
    I bring two board games: 🦁 **Beast chess**, a quick duel, and 🐇 **Hare and Tortoise**, a race for up to six. Each takes two minutes to learn.
    -# Admins: a game room gives this server a panel and a daily puzzle post.
button-choose-home = Choose a game room
user-command-challenge = Challenge
user-command-profile = Profile

## Choosing the game room

option-home = The game room: a channel that gets a panel of buttons and a daily puzzle post
home-chosen = ✅ The panel is on its way to { $channel }, and daily posts begin there tomorrow. I need **Send Messages** there, and **Pin Messages** to pin the panel.
home-not-in-thread = A thread closes when it goes quiet, so it cannot be the game room. Choose a text channel.

## The home panel

home-heading = ## 🎲 Game room
home-nobody-waiting = Nobody is waiting for a game. Tap **Play** to offer one, or to play the computer.
beast-home-waiting = **{ $host }** is waiting for a duel.
hare-home-waiting = { $others ->
     [0] **{ $host }** wants to race.
    *[other] **{ $host }** and { $others } more want to race.
    }
home-more-waiting = **Play** lists { $count } more.
home-tournament = { $game } tournament
home-tournament-starts = 📅 **{ $name }** starts { $when }. { $count ->
     [0] Be the first to join:
     [one] 1 has joined:
    *[other] { $count } have joined:
    } { $link }
home-tournament-signup = 📅 **{ $name }** is taking entries. { $count ->
     [0] Be the first to join:
     [one] 1 has joined:
    *[other] { $count } have joined:
    } { $link }
home-tournament-running = 📅 **{ $name }** is under way: { $link }
home-leaders = ### Season { $season } leaders
button-home-play = Play
button-home-puzzle = Puzzle
button-home-learn = Learn
button-home-games = My games
button-home-leaderboard = Leaderboard
button-home-help = Rules and commands
home-which-puzzle = 🧩 Each game has a new puzzle every day. Your result stays private unless you share it.
home-which-tutorial = 🎓 Choose a game, and learn it by playing.

## The daily post

daily-heading = ### 🧩 Puzzles of { $date }
daily-streak = 🔥 Server streak: **{ $days } days**
daily-yesterday = **Yesterday** · { $count } finished
daily-today = **Today** · { $count } finished
daily-more = …and others.
daily-consent = Open a puzzle here, and your name and result appear on this post and tomorrow's.
daily-last = It has been a quiet week. After today, these posts pause until somebody finishes a puzzle.
daily-folded = 🧩 Puzzles of { $date } · { $count } finished
hare-daily-button = Race puzzle
beast-daily-button = Duel puzzle

## The leaderboard

leaderboard = { $game } leaderboard
season = season { $season }
all-time = all time
leaderboard-line = { $rank }{ $name } · **{ $points }** · { $games ->
        [one] 1 game
       *[other] { $games } games
    }
leaderboard-own = > { $name }: rank { $rank } of { $members }, with { $points }
leaderboard-unranked = > { $name }: no rated game yet
leaderboard-empty = Nobody has finished a rated game yet. { $start }
leaderboard-excluded = > { $name }: taken off the standings by a moderator
leaderboard-provisional = ? means that a rating is still new. It ranks below the others and gets no medal until { $games } rated games.
leaderboard-inactive = 💤 marks a member with no rated game in { $days } days. One game brings them back.

## Profiles

profile-empty = { $name } has not finished a game here yet.
profile-bot = Bots have no profile. Wins against the computer are on each member's own.
profile-rating = rating { $points }, rank { $rank }
profile-provisional = ? means that the rating is still new: { $played } of { $games } rated games played
profile-inactive = 💤 Listed after the active members until their next rated game
profile-chart-one = The chart shows the rating in { $game } after each rated game.
profile-chart-two = The charts show the rating after each rated game: { $upper } above, { $lower } below.
profile-chart-alt = { $game }: from { $first } to { $last } over { $games } rated games. The highest was { $best }.
profile-unrated = no rating yet
profile-excluded = off the standings
profile-places = Places: { $places }
profile-place = { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    } ×{ $count }
profile-step = Level against the matched computer: { $step } of { $steps }
profile-computer-wins = Wins against the computer: { $wins }
profile-rivals = Head to head
profile-rival = { $name } · ahead { $ahead }, tied { $level }, behind { $behind }
profile-feats = Achievements
profile-tournaments = 🏆 Won { $count ->
        [one] a tournament
       *[other] { $count } tournaments
    }
profile-recent = Recent games
tally = won { $wins }, drew { $draws }, lost { $losses }
streak-win = { $count ->
        [one] won the last game
       *[other] { $count } wins in a row
    }
streak-draw = { $count ->
        [one] drew the last game
       *[other] { $count } draws in a row
    }
streak-loss = { $count ->
        [one] lost the last game
       *[other] { $count } losses in a row
    }
finish-win = won
finish-draw = drew
finish-loss = lost
finish-void = void
finish-place = place { $place } of { $players }

achievement-giant-killer = 🐭 Giant killer: ate an elephant with a rat
achievement-rout = 🦁 Rout: ate every animal and lost two at most
achievement-last-one-standing = 🐺 Last one standing: ate every animal with one of their own left
achievement-last-carrot = 🥕 Last carrot: came home first with no carrot to spare
achievement-great-leap = 🐇 Great leap: ran 20 squares in one move
achievement-second-wind = 🐢 Second wind: won a race after going back to the start
leaderboard-rerating = ⏳ These ratings are being worked out again after a void game.

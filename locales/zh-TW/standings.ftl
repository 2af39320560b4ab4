### Traditional Chinese, as used in Taiwan. Model-written, and not checked by a native speaker.

## The leaderboard

leaderboard = { $game }排行榜
season = 第 { $season } 賽季
all-time = 總排行
leaderboard-line = { $rank }{ $name } · **{ $points }** · { $games } 局
leaderboard-own = > { $name }：{ $members } 人中排第 { $rank }，積分 { $points }
leaderboard-unranked = > { $name }：還沒有計分對局
leaderboard-empty = 還沒有人下完計分對局。{ $start }
leaderboard-excluded = > { $name }：已被版主移出排名
leaderboard-provisional = 帶 ? 的是暫定積分：下滿 { $games } 局計分對局之前，排在其他人之後，也不得獎牌。
leaderboard-inactive = 帶 💤 的成員已有 { $days } 天沒下計分對局，再下一局就恢復排名。

## Profiles

profile-empty = { $name } 還沒在這裡下完一局。
profile-bot = 機器人沒有戰績頁。戰勝電腦的次數記在每位成員自己的戰績頁上。
profile-rating = 積分 { $points }，第 { $rank } 名
profile-provisional = 帶 ? 的是暫定積分：要下滿 { $games } 局計分對局，已下 { $played } 局
profile-inactive = 💤 暫時排在活躍成員之後，再下一局計分對局即可恢復
profile-chart-one = 圖中是{ $game }每局計分對局後的積分。
profile-chart-two = 圖中是每局計分對局後的積分：上為{ $upper }，下為{ $lower }。
profile-chart-alt = { $game }：{ $games } 局計分對局，積分從 { $first } 到 { $last }，最高 { $best }。
profile-unrated = 暫無積分
profile-excluded = 已移出排名
profile-places = 名次：{ $places }
profile-place = 第 { $place } 名 ×{ $count }
profile-step = 自動調整電腦的等級：第 { $step } 級，共 { $steps } 級
profile-computer-wins = 戰勝電腦：{ $wins }
profile-rivals = 交手紀錄
profile-rival = { $name } · 領先 { $ahead }，並列 { $level }，落後 { $behind }
profile-feats = 成就
profile-tournaments = 🏆 { $count } 次錦標賽冠軍
profile-recent = 最近的對局
tally = { $wins } 勝、{ $draws } 和、{ $losses } 負
streak-win = { $count ->
        [1] 上一局獲勝
       *[other] { $count } 連勝
    }
streak-draw = { $count ->
        [1] 上一局和棋
       *[other] { $count } 連和
    }
streak-loss = { $count ->
        [1] 上一局告負
       *[other] { $count } 連敗
    }
finish-win = 勝
finish-draw = 和
finish-loss = 負
finish-void = 作廢
finish-place = { $players } 人中第 { $place } 名

achievement-giant-killer = 🐭 以小博大：用鼠吃掉了象
achievement-rout = 🦁 橫掃千軍：吃光對方，自己最多損失兩子
achievement-last-one-standing = 🐺 孤膽英雄：吃光對方時，自己只剩一子
achievement-last-carrot = 🥕 精打細算：率先到達終點，蘿蔔一根不剩
achievement-great-leap = 🐇 一日千里：一步跑了 20 格
achievement-second-wind = 🐢 東山再起：退回起點後仍然獲勝
leaderboard-rerating = ⏳ 有對局作廢，正在重新計算積分。

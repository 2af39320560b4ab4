### Simplified Chinese. Model-written, and not checked by a native speaker.

## The leaderboard

leaderboard = { $game }排行榜
season = 第 { $season } 赛季
all-time = 总榜
leaderboard-line = { $rank }{ $name } · **{ $points }** · { $games } 局
leaderboard-own = > { $name }：{ $members } 人中排第 { $rank }，积分 { $points }
leaderboard-unranked = > { $name }：还没有计分对局
leaderboard-empty = 还没有人下完计分对局。{ $start }
leaderboard-excluded = > { $name }：已被版主移出排名
leaderboard-provisional = 带 ? 的是暂定积分：下满 { $games } 局计分对局之前，排在其他人之后，也不得奖牌。
leaderboard-inactive = 带 💤 的成员已有 { $days } 天没下计分对局，再下一局就恢复排名。

## Profiles

profile-empty = { $name } 还没在这里下完一局。
profile-bot = 机器人没有战绩页。战胜电脑的次数记在每位成员自己的战绩页上。
profile-rating = 积分 { $points }，第 { $rank } 名
profile-provisional = 带 ? 的是暂定积分：要下满 { $games } 局计分对局，已下 { $played } 局
profile-inactive = 💤 暂时排在活跃成员之后，再下一局计分对局即可恢复
profile-chart-one = 图中是{ $game }每局计分对局后的积分。
profile-chart-two = 图中是每局计分对局后的积分：上为{ $upper }，下为{ $lower }。
profile-chart-alt = { $game }：{ $games } 局计分对局，积分从 { $first } 到 { $last }，最高 { $best }。
profile-unrated = 暂无积分
profile-excluded = 已移出排名
profile-places = 名次：{ $places }
profile-place = 第 { $place } 名 ×{ $count }
profile-step = 自适应电脑的级别：第 { $step } 级，共 { $steps } 级
profile-computer-wins = 战胜电脑：{ $wins }
profile-rivals = 交手记录
profile-rival = { $name } · 领先 { $ahead }，并列 { $level }，落后 { $behind }
profile-feats = 成就
profile-tournaments = 🏆 { $count } 次锦标赛冠军
profile-recent = 最近的对局
tally = { $wins } 胜、{ $draws } 和、{ $losses } 负
streak-win = { $count ->
        [1] 上一局获胜
       *[other] { $count } 连胜
    }
streak-draw = { $count ->
        [1] 上一局和棋
       *[other] { $count } 连和
    }
streak-loss = { $count ->
        [1] 上一局告负
       *[other] { $count } 连败
    }
finish-win = 胜
finish-draw = 和
finish-loss = 负
finish-void = 作废
finish-place = { $players } 人中第 { $place } 名

achievement-giant-killer = 🐭 以小博大：用鼠吃掉了象
achievement-rout = 🦁 横扫千军：吃光对方，自己最多损失两子
achievement-last-one-standing = 🐺 孤胆英雄：吃光对方时，自己只剩一子
achievement-last-carrot = 🥕 精打细算：率先到达终点，萝卜一根不剩
achievement-great-leap = 🐇 一日千里：一步跑了 20 格
achievement-second-wind = 🐢 东山再起：退回起点后仍然获胜
leaderboard-rerating = ⏳ 有对局作废，正在重新计算积分。

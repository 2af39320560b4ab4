### Simplified Chinese. Model-written, and not checked by a native speaker.

## Arriving

welcome =
    ### 👋 大家好，我是 Menagerie
    我带来了两款棋：🦁 **兽棋**是几分钟一局的两人对决，🐇 **逐兔棋**是最多六人的赛跑。两分钟就能学会。
    -# 管理员：选一个频道作为游戏室，那里会有常驻面板和每日一题。
button-choose-home = 选择游戏室
user-command-challenge = 发起挑战
user-command-profile = 查看战绩

## Choosing the game room

option-home = 游戏室：这个频道会有常驻面板和每日一题
home-chosen = ✅ 面板马上会发到 { $channel }，每日一题从明天开始。我在那里需要**发送消息**权限；有**标注消息**权限的话，还会把面板置顶。
home-not-in-thread = 子区没人说话就会关闭，不能作为游戏室。请选择一个文字频道。

## The home panel

home-heading = ## 🎲 游戏室
home-nobody-waiting = 现在没有人在等。点**来一局**，可以开局等人，也可以和电脑下。
beast-home-waiting = **{ $host }** 在等人对决。
hare-home-waiting = { $others ->
     [0] **{ $host }** 在等人赛跑。
    *[other] **{ $host }** 和另外 { $others } 人在等人赛跑。
    }
home-more-waiting = 点**来一局**还能看到 { $count } 局。
home-tournament = { $game }锦标赛
home-tournament-starts = 📅 **{ $name }**将于 { $when } 开赛，已有 { $count } 人报名：{ $link }
home-tournament-signup = 📅 **{ $name }**正在报名，已有 { $count } 人：{ $link }
home-tournament-running = 📅 **{ $name }**正在进行：{ $link }
home-leaders = ### 第 { $season } 赛季领先者
button-home-play = 来一局
button-home-puzzle = 每日一题
button-home-learn = 学一学
button-home-games = 我的对局
button-home-leaderboard = 排行榜
button-home-help = 规则和命令
home-which-puzzle = 🧩 每款棋每天都有一道新题。除非你分享，否则别人看不到你的成绩。
home-which-tutorial = 🎓 选一款，边下边学。

## The daily post

daily-heading = ### 🧩 每日一题 { $date }
daily-streak = 🔥 本服务器已连续解题 **{ $days } 天**
daily-yesterday = **昨天** · { $count } 人完成
daily-today = **今天** · { $count } 人完成
daily-more = ……还有其他人。
daily-consent = 从这里打开题目，你的名字和成绩会显示在这条消息和明天的消息上。
daily-last = 已经一周没人做题了。今天之后暂停发布，有人做完一题就会恢复。
daily-folded = 🧩 每日一题 { $date } · { $count } 人完成
hare-daily-button = 逐兔棋题
beast-daily-button = 兽棋题

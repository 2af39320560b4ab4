### Simplified Chinese. Model-written, and not checked by a native speaker.

command-help = 游戏介绍、开局方法和全部命令
command-leaderboard = 本服务器的高手排行榜
command-profile = 查看成员的积分、战绩和最近的对局

option-pace = 每步限时：live 2 分钟，casual 15 分钟，relaxed 24 小时，slow 3 天，none 不限时
option-rated = 结果是否计入排行榜（不选 False 就计入）
option-level = 电脑的水平：matched 随你的成绩调整，easy 简单，medium 中等（默认），hard 困难
option-opponent = 要挑战谁
option-first = 谁先走；loser 和 winner 指你们上一局的输家和赢家
option-game = 哪个游戏：hare 逐兔棋，beast 兽棋
option-member = 哪位成员

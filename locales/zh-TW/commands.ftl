### Traditional Chinese, as used in Taiwan. Model-written, and not checked by a native speaker.

command-help = 遊戲介紹、開局方法和全部指令
command-leaderboard = 本伺服器的高手排行榜
command-profile = 查看成員的積分、戰績和最近的對局

option-pace = 每步限時：live 2 分鐘，casual 15 分鐘，relaxed 24 小時，slow 3 天，none 不限時
option-rated = 結果是否計入排行榜（不選 False 就計入）
option-level = 電腦的程度：matched 隨你的成績調整，easy 簡單，medium 中等（預設），hard 困難
option-opponent = 要挑戰誰
option-first = 誰先走；loser 和 winner 指你們上一局的輸家和贏家
option-game = 哪個遊戲：hare 逐兔棋，beast 獸棋
option-member = 哪位成員

### Simplified Chinese. Model-written, and not checked by a native speaker.

command-help = 游戏介绍、开局方法和全部命令
command-leaderboard = 本服务器的高手排行榜
command-profile = 查看成员的积分、战绩和最近的对局

command-hare = 逐兔棋：2 到 6 人赛跑，用萝卜换速度
command-hare-start = 开一个逐兔棋房间
command-hare-join = 加入本频道的房间
command-hare-leave = 离开房间
command-hare-begin = 房主开始比赛
command-hare-computer = 加一名电脑玩家；没有房间就新开一个
command-hare-move = 前进，支付 1 + 2 + 3 + … 根萝卜
command-hare-back = 退到最近的乌龟格，赚取萝卜
command-hare-take = 留在萝卜格，领取 10 根萝卜
command-hare-pay = 留在萝卜格，交出 10 根萝卜
command-hare-options = 查看你的萝卜、莴苣和所有走法（仅自己可见）
command-hare-board = 重新显示棋盘
command-hare-hint = 在不计分的比赛中，获取一步好棋和理由
command-hare-record = 下载你在本频道当前或上一场比赛的棋谱
command-hare-resign = 认输，退出比赛
command-hare-rules = 查看这场比赛的规则

command-beast = 兽棋：16 枚暗子，两人对决
command-beast-duel = 向一名成员发起挑战
command-beast-open = 摆个擂台，谁都可以应战
command-beast-accept = 接受本频道里对你的最新挑战
command-beast-decline = 拒绝本频道里对你的最新挑战
command-beast-computer = 和电脑下一局
command-beast-flip = 翻子：翻开一枚暗子
command-beast-move = 走子或吃子
command-beast-tiles = 查看还有哪些暗子、哪些棋子有危险（仅自己可见）
command-beast-draw = 求和，或同意和棋
command-beast-board = 重新显示棋盘
command-beast-hint = 在不计分的对局中，获取一步好棋和理由
command-beast-record = 下载你在本频道当前或上一局的棋谱
command-beast-resign = 认输
command-beast-rules = 查看这一局的规则

option-rules = standard 掷骰子、萝卜数公开；classic 抽卡、萝卜数保密；strategic 不靠运气
option-pace = 每步限时：live 2 分钟，relaxed 24 小时，slow 3 天，none 不限时
option-rated = 结果是否计入排行榜（不选 False 就计入）
option-level = 电脑的水平：easy 简单，medium 中等（默认），hard 困难
option-steps = 前进几格
option-runner = 走哪枚棋子（需要区分时再填）
option-opponent = 要挑战谁
option-diagonal = 是否可以斜走、斜吃
option-rat = 谁能吃鼠：any 除象以外都能吃，cat-only 只有猫能吃
option-order = 谁排第三：tiger-first 虎，leopard-first 豹
option-chase = 一对一追不上时：draw 算和棋，bigger 算大的一方赢
option-scout = 开局时双方各自偷看两枚暗子
option-first = 谁先走；loser 和 winner 指你们上一局的输家和赢家
option-square = 一个格子，例如 b2
option-from = 你的棋子所在的格子，例如 b2
option-to = 要去的格子，例如 b3
option-game = 哪个游戏：hare 逐兔棋，beast 兽棋
option-member = 哪位成员

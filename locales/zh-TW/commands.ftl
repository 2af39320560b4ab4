### Traditional Chinese, as used in Taiwan. Model-written, and not checked by a native speaker.

command-help = 遊戲介紹、開局方法和全部指令
command-leaderboard = 本伺服器的高手排行榜
command-profile = 查看成員的積分、戰績和最近的對局

command-hare = 逐兔棋：2 到 6 人賽跑，用蘿蔔換速度
command-hare-start = 開一個逐兔棋房間
command-hare-join = 加入本頻道的房間
command-hare-leave = 離開房間
command-hare-begin = 房主開始比賽
command-hare-computer = 加一名電腦玩家；沒有房間就新開一個
command-hare-move = 前進，支付 1 + 2 + 3 + … 根蘿蔔
command-hare-back = 退到最近的烏龜格，賺取蘿蔔
command-hare-take = 留在蘿蔔格，領取 10 根蘿蔔
command-hare-pay = 留在蘿蔔格，交出 10 根蘿蔔
command-hare-options = 查看你的蘿蔔、萵苣和所有走法（僅自己可見）
command-hare-board = 重新顯示棋盤
command-hare-hint = 在不計分的比賽中，取得一步好棋和理由
command-hare-record = 下載你在本頻道目前或上一場比賽的棋譜
command-hare-resign = 認輸，退出比賽
command-hare-rules = 查看這場比賽的規則

command-beast = 獸棋：16 枚暗子，兩人對決
command-beast-duel = 向一名成員發起挑戰
command-beast-open = 擺個擂台，誰都可以應戰
command-beast-accept = 接受本頻道裡對你的最新挑戰
command-beast-decline = 拒絕本頻道裡對你的最新挑戰
command-beast-computer = 和電腦下一局
command-beast-flip = 翻子：翻開一枚暗子
command-beast-move = 走子或吃子
command-beast-tiles = 查看還有哪些暗子、哪些棋子有危險（僅自己可見）
command-beast-draw = 求和，或同意和棋
command-beast-board = 重新顯示棋盤
command-beast-hint = 在不計分的對局中，取得一步好棋和理由
command-beast-record = 下載你在本頻道目前或上一局的棋譜
command-beast-resign = 認輸
command-beast-rules = 查看這一局的規則

option-rules = standard 擲骰子、蘿蔔數公開；classic 抽卡、蘿蔔數保密；strategic 不靠運氣
option-pace = 每步限時：live 2 分鐘，relaxed 24 小時，slow 3 天，none 不限時
option-rated = 結果是否計入排行榜（不選 False 就計入）
option-level = 電腦的程度：easy 簡單，medium 中等（預設），hard 困難
option-steps = 前進幾格
option-runner = 走哪枚棋子（需要區分時再填）
option-opponent = 要挑戰誰
option-diagonal = 是否可以斜走、斜吃
option-rat = 誰能吃鼠：any 除象以外都能吃，cat-only 只有貓能吃
option-order = 誰排第三：tiger-first 虎，leopard-first 豹
option-chase = 一對一追不上時：draw 算和棋，bigger 算大的一方贏
option-scout = 開局時雙方各自偷看兩枚暗子
option-first = 誰先走；loser 和 winner 指你們上一局的輸家和贏家
option-square = 一個格子，例如 b2
option-from = 你的棋子所在的格子，例如 b2
option-to = 要去的格子，例如 b3
option-game = 哪個遊戲：hare 逐兔棋，beast 獸棋
option-member = 哪位成員

### Simplified Chinese. Model-written, and not checked by a native speaker.

## Before a game

lobby-open = **{ $host }** 开了房间，已入座 { $seated }/{ $most } 人。
lobby-open-challenge = **{ $host }** 摆下擂台。点**接受**应战。
lobby-challenge = { $who }，**{ $host }** 向你发起挑战。
lobby-rematch = **{ $host }** 想再来一局。等待 { $who } 回应。
lobby-expiry = { $deadline }过期。
lobby-add-computer = 添加电脑玩家
level-about-matched = 你赢了它就变强，你输了它就变弱
level-about-easy = 适合刚上手的玩家
level-about-medium = 下得稳，但你有机会赢
level-about-hard = 全力以赴
unrated-with-computer = 有电脑参加，不计分
lobby-consent = ⚠️ **设置改了。**{ $who }，请点**同意**或**离开**。
terms-rules = 规则：{ $rules }
terms-pace = 节奏：{ $pace }
terms-first = 先手：{ $first }
terms-rating = 本局{ $rated }
rated-about = 计入排行榜（有电脑参加时除外），没有提示
unrated-about = 不计入排行榜，谁都可以看提示
terms-panel = 在下面选择。改动后，已经加入的玩家需要重新同意。
terms-panel-guest = 菜单里有每个选项的说明。只有房主 { $host } 可以修改。
pace-live = 快棋，每步 2 分钟
pace-casual = 轻快，每步 15 分钟
pace-relaxed = 休闲，每步 24 小时
pace-slow = 慢棋，每步 3 天
pace-none = 不限时
first-dice = 掷骰子决定
first-rock-paper-scissors = 猜拳决定
first-loser = 上一局的输家
first-winner = 上一局的赢家
first-challenger = 挑战方
first-opponent = 应战方
series-wins = 累计 { $wins } 胜

closed-cancelled = 这一局在开始前取消了。
closed-declined = 挑战被拒绝了。
closed-withdrawn = 挑战已撤回。
closed-expired = 这一局还没开始就过期了。
closed-deserted = 所有人都离开了，房间已关闭。

manage = 移出玩家，或者解散房间。
manage-remove = 移出玩家
removed = { $who } 已被移出。

hands-ask = 猜拳决定谁先走。双方都出拳之前，你出什么不会公开。正在等 { $who }。
hands-tie = 你们都出了{ $hand }，再来！
hand-rock = 石头
hand-paper = 布
hand-scissors = 剪刀
hand-in = 你出了{ $hand }。对方出拳之前不会公开。

opening-dice = **{ $first }** 掷骰赢了 **{ $second }**（{ $rolls }），先走。
opening-hands = **{ $first }** 的{ $winning }赢了 **{ $second }** 的{ $losing }，先走。
opening-lot = 抽签决定顺序，{ $first } 先走。
opening-loser = **{ $first }** 上一局输给了 **{ $second }**，所以先走。
opening-winner = **{ $first }** 上一局赢了 **{ $second }**，所以先走。
opening-agreed = **{ $first }** 先走，**{ $second }** 后走。

rematch-waiting = 大家都接受后，新的一局就开始。
rematch-on = 新的一局开始了，棋盘在下方。

## Refusals

wrong-channel = 本服务器只能在 { $channels } 开局。
wrong-channel-none-seen = 本频道不能开局。请问问管理员该去哪里玩。
too-many-tables = 本频道已有 { $most } 局未结束，达到上限了。请换个频道。
too-many-own-tables = 你在本服务器已有 { $most } 局未结束，达到上限了。用 `/games` 查看。
already-playing =
    你已经在这里下这种棋了：{ $link }
    请先下完，或用 `/{ $game } resign` 认输，或到别的频道另开一局。
already-waiting =
    你在这里已有一局等着开始：{ $link }
    请先离开或撤回；`/{ $game } board` 可以重新显示它。
already-seated = 你已经入座了，等房主开始吧。
lobby-not-alone = 已经有别的玩家入座了，点**开始**一起玩吧。
already-begun-yours = 你的对局已经开始了。想放弃的话，请用 `/{ $game } resign`。
already-gone = 这名玩家已经离开了。
already-accepted = 你已经接受了，还在等 { $who }。
lobby-exists =
    本频道已经有房间了：{ $link }
    用 `/{ $game } join` 入座。
lobby-closed = 这一局不再加人了。{ $start }
lobby-full = { $most } 个座位都满了。这一局一开始，你就可以另开房间。
no-lobby = 本频道还没有房间。用 `/{ $game } start` 开一个吧。
not-seated = 你还没有入座，请先点**加入**。
host-only = 只有房主 { $who } 可以这样做。
terms-changed = 房主刚刚改了设置，请看一下再点。
terms-settled = 这一局已经开始或关闭，设置不能再改了。
terms-unagreed = { $who } 还没同意新设置。不想等的话，可以在**管理**里把他们移出。
too-few = 至少需要 { $least } 名玩家。请等人加入，或者和电脑下。
challenge-self = 不能挑战自己。想一个人玩，请用 `/{ $game } computer`。
challenge-bot = { $who } 是机器人，不会下棋。请挑战一名成员，或者用 `/{ $game } computer`。
challenge-busy = { $who } 正在本频道下这种棋。请等一等，或者到别的频道挑战。
challenge-over = 这个挑战已经答复、撤回或过期了。
own-challenge = 这是你自己发起的挑战，要由别人来答复。想收回就点**撤回**。
no-challenge = 本频道没有人挑战你。用 `/{ $game } duel` 去挑战别人吧。
not-invited = 这要由 { $who } 来答复。你可以自己开一局。
hands-over = 这一轮猜拳已经结束，请看最新的棋盘。
hand-already-in = 你已经出拳了，不能改。请等对方。
rematch-not-yours = 只有这一局的玩家才能要求再来一局。{ $start }
rematch-exists = 已经再开过一局了：{ $link }
rematch-impossible = 这一局有玩家删除了自己的数据，所以不能再来一局。

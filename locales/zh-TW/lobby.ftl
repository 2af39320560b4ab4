### Traditional Chinese, as used in Taiwan. Model-written, and not checked by a native speaker.

## Before a game

lobby-open = **{ $host }** 開了房間，已入座 { $seated }/{ $most } 人。
lobby-open-challenge = **{ $host }** 擺下擂台。點**接受**應戰。
lobby-challenge = { $who }，**{ $host }** 向你發起挑戰。
lobby-rematch = **{ $host }** 想再來一局。等待 { $who } 回應。
lobby-expiry = { $deadline }過期。
lobby-add-computer = 加入電腦玩家
level-about-matched = 你贏了它就變強，你輸了它就變弱
level-about-easy = 適合剛上手的玩家
level-about-medium = 下得穩健，但你有機會贏
level-about-hard = 全力以赴
unrated-with-computer = 有電腦參加，不計分
lobby-consent = ⚠️ **設定改了。**{ $who }，請點**同意**或**離開**。
terms-rules = 規則：{ $rules }
terms-pace = 節奏：{ $pace }
terms-first = 先手：{ $first }
terms-rating = 本局{ $rated }
rated-about = 計入排行榜（有電腦參加時除外），沒有提示
unrated-about = 不計入排行榜，誰都可以看提示
terms-panel = 在下面選擇。改動後，已經加入的玩家需要重新同意。
terms-panel-guest = 選單裡有每個選項的說明。只有房主 { $host } 可以修改。
pace-live = 快棋，每步 2 分鐘
pace-casual = 輕快，每步 15 分鐘
pace-relaxed = 休閒，每步 24 小時
pace-slow = 慢棋，每步 3 天
pace-none = 不限時
first-dice = 擲骰子決定
first-rock-paper-scissors = 猜拳決定
first-loser = 上一局的輸家
first-winner = 上一局的贏家
first-challenger = 挑戰方
first-opponent = 應戰方
series-wins = 累計 { $wins } 勝

closed-cancelled = 這一局在開始前取消了。
closed-declined = 挑戰被拒絕了。
closed-withdrawn = 挑戰已撤回。
closed-expired = 這一局還沒開始就過期了。
closed-deserted = 所有人都離開了，房間已關閉。

manage = 移出玩家，或者解散房間。
manage-remove = 移出玩家
removed = { $who } 已被移出。

hands-ask = 猜拳決定誰先走。雙方都出拳之前，你出什麼不會公開。正在等 { $who }。
hands-tie = 你們都出了{ $hand }，再來！
hand-rock = 石頭
hand-paper = 布
hand-scissors = 剪刀
hand-in = 你出了{ $hand }。對方出拳之前不會公開。

opening-dice = **{ $first }** 擲骰贏了 **{ $second }**（{ $rolls }），先走。
opening-hands = **{ $first }** 的{ $winning }贏了 **{ $second }** 的{ $losing }，先走。
opening-lot = 抽籤決定順序，{ $first } 先走。
opening-loser = **{ $first }** 上一局輸給了 **{ $second }**，所以先走。
opening-winner = **{ $first }** 上一局贏了 **{ $second }**，所以先走。
opening-agreed = **{ $first }** 先走，**{ $second }** 後走。

rematch-waiting = 大家都接受後，新的一局就開始。
rematch-on = 新的一局開始了，棋盤在下方。

## Refusals

wrong-channel = 本伺服器只能在 { $channels } 開局。
wrong-channel-none-seen = 本頻道不能開局。請問問管理員該去哪裡玩。
too-many-tables = 本頻道已有 { $most } 局未結束，達到上限了。請換個頻道。
too-many-own-tables = 你在本伺服器已有 { $most } 局未結束，達到上限了。用 `/games` 查看。
already-playing =
    你已經在這裡下這種棋了：{ $link }
    請先下完，或用 `/{ $game } resign` 認輸，或到別的頻道另開一局。
already-waiting =
    你在這裡已有一局等著開始：{ $link }
    請先離開或撤回；`/{ $game } board` 可以重新顯示它。
already-seated = 你已經入座了，等房主開始吧。
lobby-not-alone = 已經有別的玩家入座了，點**開始**一起玩吧。
already-begun-yours = 你的對局已經開始了。想放棄的話，請用 `/{ $game } resign`。
already-gone = 這名玩家已經離開了。
already-accepted = 你已經接受了，還在等 { $who }。
lobby-exists =
    本頻道已經有房間了：{ $link }
    用 `/{ $game } join` 入座。
lobby-closed = 這一局不再加人了。{ $start }
lobby-full = { $most } 個座位都滿了。這一局一開始，你就可以另開房間。
no-lobby = 本頻道還沒有房間。用 `/{ $game } start` 開一個吧。
not-seated = 你還沒有入座，請先點**加入**。
host-only = 只有房主 { $who } 可以這樣做。
terms-changed = 房主剛剛改了設定，請看一下再點。
terms-settled = 這一局已經開始或關閉，設定不能再改了。
terms-unagreed = { $who } 還沒同意新設定。不想等的話，可以在**管理**裡把他們移出。
too-few = 至少需要 { $least } 名玩家。請等人加入，或是和電腦下。
challenge-self = 不能挑戰自己。想一個人玩，請用 `/{ $game } computer`。
challenge-bot = { $who } 是機器人，不會下棋。請挑戰一名成員，或者用 `/{ $game } computer`。
challenge-busy = { $who } 正在本頻道下這種棋。請等一等，或者到別的頻道挑戰。
challenge-over = 這個挑戰已經答覆、撤回或過期了。
own-challenge = 這是你自己發起的挑戰，要由別人來答覆。想收回就點**撤回**。
no-challenge = 本頻道沒有人挑戰你。用 `/{ $game } duel` 去挑戰別人吧。
not-invited = 這要由 { $who } 來答覆。你可以自己開一局。
hands-over = 這一輪猜拳已經結束，請看最新的棋盤。
hand-already-in = 你已經出拳了，不能改。請等對方。
rematch-not-yours = 只有這一局的玩家才能要求再來一局。{ $start }
rematch-exists = 已經再開過一局了：{ $link }
rematch-impossible = 這一局有玩家刪除了自己的資料，所以不能再來一局。

### Traditional Chinese, as used in Taiwan. Model-written, and not checked by a native speaker.

## Starting

command-beast-crowd = 全頻道一起對戰電腦，每一步由投票決定
command-hare-crowd = 全頻道一起和電腦賽跑，每一步由投票決定
option-crowd-level = 電腦的程度：easy 簡單，medium 中等（預設），hard 困難
option-window = 每回合從第一票到計票的秒數：10 到 86400，預設 30
crowd-bad-window = `window` 的單位是秒，範圍是 { $least } 到 { $most }（一天）。不填就是 30。
crowd-already = 本頻道已經在對戰電腦了。請到這裡投票：{ $link }
crowd-again-on = 新的一局馬上出現在本頻道。

## Voting

crowd-name = 大家
crowd-turn = { $badge } **請大家投票**選下一步
crowd-waits = 第一票之後 { $window }計票
crowd-closes = 已有 { $votes } 票，{ $when }計票
crowd-no-votes = 🗳️ 還沒有人投票
crowd-voted =
    🗳️ 你投給了：{ $mv }
    -# { $when }計票。在那之前，另選一步就能改票。
crowd-thinking = 電腦正在思考。等它走完再投票。

## The end

button-crowd-end = 結束
button-crowd-confirm-end = 結束這一局
button-crowd-again = 再來一局
crowd-end-ask = 要替全頻道結束這一局嗎？雙方都不計勝負，而且無法恢復。
crowd-not-host = 只有開局的人或版主可以結束這一局。一週沒有人投票，它也會自動結束。
crowd-over = 這一局已經結束了。
crowd-you-ended = 你結束了這一局。
crowd-ended = **這一局被提前結束，**雙方都不計勝負。
crowd-idle = **這一局已關閉：**一週沒有人投票，雙方都不計勝負。
crowd-caption = { $game } · { $voters } 人投過票
crowd-most = 🗳️ **投得最多：**{ $names }
crowd-best = 🎯 **投得最準：**{ $names }
crowd-best-means = 「準」指投給了困難電腦自己會走的那一步。
crowd-credit = { $name }（{ $count }）
crowd-nobody = 沒有人
crowd-score = 本伺服器合力對戰{ $level }電腦：{ $tally }

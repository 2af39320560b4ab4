### Traditional Chinese. Model-written, and not checked by a native speaker.

## Offering and queueing

queue-offer = 現在輪到 { $who }。{ $count ->
     [1] 輪到你時就走這一步嗎？
    *[other] 輪到你時走哪一步？
    }
queue-conditions = 只有你看得到。如果到時這一步不能走，或是花費、效果變了，就照常由你自己走。
queue-illegal = 現在輪到 { $who }。你可以預約下一步，但這一步不行：
queue-choose = 現在輪到 { $who }。你可以預約下一步。如果別人都不動，輪到你時是這樣：
queue-heading = ⏭️ **已預約，輪到你時自動走**
queue-cancelled = 預約已取消。
queue-none = 你現在沒有預約的走法：已經走了、已經取消，或是還沒預約。
button-queue = 輪到我時走
button-queue-one = 輪到我時：{ $action }
button-queue-choose = 預約別的走法
button-queue-others = 其他走法
button-queue-change = 更改
button-queue-cancel = 取消預約
button-queued-move = 我的預約
button-queue-why = 查看原因

## A move that cannot be played

call-queue-failed = { $who }，{ $game }輪到你了。局面變了，你預約的那一步沒有走：
queue-not-played = ⚠️ **你預約的那一步沒有走。**
queue-not-queued = ⚠️ **局面變了，預約沒有成功。**
queue-moved-since = 你後來已經走過一步，所以這次沒有預約。
queue-at-risk = ⚠️ 照現在的局面，這一步不會自動走。{ $reason }
queue-taken-back = 你選好之後，有人悔了棋。
queue-no-move = 你會無棋可走。
queue-changed = 這一步現在變成了：
    > { $action }

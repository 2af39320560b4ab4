### Simplified Chinese. Model-written, and not checked by a native speaker.

## Offering and queueing

queue-offer = 现在轮到 { $who }。{ $count ->
     [1] 轮到你时就走这一步吗？
    *[other] 轮到你时走哪一步？
    }
queue-conditions = 只有你能看到。如果到时这一步不能走，或者花费、效果变了，就照常由你自己走。
queue-illegal = 现在轮到 { $who }。你可以预约下一步，但这一步不行：
queue-choose = 现在轮到 { $who }。你可以预约下一步。如果别人都不动，轮到你时是这样：
queue-heading = ⏭️ **已预约，轮到你时自动走**
queue-cancelled = 预约已取消。
queue-none = 你现在没有预约的走法：已经走了、已经取消，或者还没预约。
button-queue = 轮到我时走
button-queue-one = 轮到我时：{ $action }
button-queue-choose = 预约别的走法
button-queue-others = 其他走法
button-queue-change = 更改
button-queue-cancel = 取消预约
button-queued-move = 我的预约
button-queue-why = 查看原因

## A move that cannot be played

call-queue-failed = { $who }，{ $game }轮到你了。局面变了，你预约的那一步没有走：
queue-not-played = ⚠️ **你预约的那一步没有走。**
queue-not-queued = ⚠️ **局面变了，预约没有成功。**
queue-moved-since = 你后来已经走过一步，所以这次没有预约。
queue-at-risk = ⚠️ 按现在的局面，这一步不会自动走。{ $reason }
queue-taken-back = 你选好之后，有人悔了棋。
queue-no-move = 你会无棋可走。
queue-changed = 这一步现在变成了：
    > { $action }

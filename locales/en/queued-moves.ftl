## Offering and queueing

queue-offer = It is { $who }'s turn. { $count ->
     [one] Play this when yours comes?
    *[other] Play one of these when yours comes?
    }
queue-conditions = Only you see this. If the move becomes illegal, or its price or effect changes, you get your turn as usual.
queue-illegal = It is { $who }'s turn. You can queue a move for yours, but not that one:
queue-choose = It is { $who }'s turn. You can queue a move for yours. If nobody else moves, that turn starts like this:
queue-heading = ⏭️ **Queued for your turn**
queue-cancelled = Your queued move is cancelled.
queue-none = You have no queued move now. It was played or cancelled, or you queued none.
button-queue = Play on my turn
button-queue-one = { $action } on my turn
button-queue-choose = Choose for my turn
button-queue-others = Other moves
button-queue-change = Change
button-queue-cancel = Cancel move
button-queued-move = Queued move
button-queue-why = Why?

## A move that cannot be played

call-queue-failed = { $who }, your turn in { $game }. The position has changed, so your queued move was not played:
queue-not-played = ⚠️ **Your queued move was not played.**
queue-not-queued = ⚠️ **The position has changed, so nothing was queued.**
queue-moved-since = You have moved since that offer, so nothing was queued.
queue-at-risk = ⚠️ As things stand, it will not be played. { $reason }
queue-taken-back = A move was taken back after you chose it.
queue-no-move = You would have no legal move at all.
queue-changed = It would now do this instead:
    > { $action }

### Simplified Chinese. Model-written, and not checked by a native speaker.

option-past-game = 哪一局已结束的对局（默认是你在本频道的上一局）
option-replay-move = 从第几步看起

button-first = 开局
button-further = { $rules }有什么不同
button-jump = 跳到……
button-last = 终局
button-learn = 学一学
button-page = 第 { $page }/{ $pages } 页
button-play-matched = 和水平相当的电脑下一局
button-play-easy = 和简单电脑下一局
button-previous = 上一步
button-puzzle = 每日一题
button-replay = 回放
button-reveal = 看答案（今天不算）
button-review = 复盘
button-share = 分享成绩
button-skip = 跳过
button-step = 下一步
button-try-puzzle = 试试今天的题

help-tutorial = 🎓 **第一次玩？**边下边学，两分钟上手：{ $tutorials }。
learn-rival = 对手
learn-refused = ⚠️ { $why }

## The tutorial

tutorial-heading = ### { $emoji } { $idea }（{ $number }/{ $lessons }）
tutorial-task = 👉 **{ $task }**
tutorial-wrong =
    ❌ 你选的是：{ $tried }
    { $why }
tutorial-right = ✅ { $point }
tutorial-end =
    ### { $game }
    🎓 **你可以上场了。**{ $summary }
    和电脑下时，点**提示**可以看到一步好棋和理由。每天还有一道新题：`/{ $command } puzzle`。
tutorial-further-end =
    ### { $game }
    🎓 **{ $rules }你也会了。**想玩的话，开个房间，在**设置**里选它。

## The daily puzzle

puzzle-heading = ### { $game } · 每日一题 { $date }
puzzle-task = 👉 **{ $goal }**
puzzle-right = ✅ 走对了。**{ $goal }**
puzzle-shown = 💡 正解已替你走出，见上方。**{ $goal }**
puzzle-wrong =
    ❌ { $tried }
    这样来不及获胜，换一步试试。
puzzle-refuted =
    ❌ { $tried }
    🛡️ { $defence }
    这样就赢不了了，换一步试试。
puzzle-footer = { $rules }{ $streak ->
        [0] {""}
       *[other] {" "}· 你已连续解出 { $streak } 天，再接再厉
    }
puzzle-solved = { $marks } { $misses ->
        [0] 一次解出
       *[other] 走错 { $misses } 次后解出
    } · 🔥 连续 { $streak } 天
puzzle-helped = { $marks } 看答案后完成
puzzle-next = 下一题将在{ $when }更新。
puzzle-shared = **{ $who }** · { $score }
puzzle-already-shared = 这次成绩你已经分享过了。
puzzle-stale = 刚才点的是之前的局面，没有生效。
puzzle-expired = 那道题已经过期，这是今天的题。

## Choosing a finished game

past-none = 你还没有下完过这种棋，没有可以回看的对局。{ $start }
past-elsewhere = 你在本频道还没有下完过这种棋。可以回看你在别处的上一局，或者用 `game` 选项另选一局。
past-running = 这一局还没结束，结束后才能回放和复盘。
past-unknown = 找不到这一局。请从 `game` 选项的列表里选。

## The replay

replay-label = #{ $id } · { $date } · { $finish } · 对手 { $who }
replay-heading = ### { $game } · { $number ->
        [0] 从头回放
       *[other] 第 { $number }/{ $last } 步
    }
replay-to-move = 接下来轮到：{ $who }
replay-jump = 跳到某一步……
replay-move = 第 { $number } 步

## The review

review-player = { $who }（{ $line } 号线）运气 { $luck }，失误 { $lost }
review-key = 运气和失误让胜率累计增减了多少：
review-no-mistakes = 没有明显的失误。
review-lessons = 值得回顾的失误：
review-mistake = **第 { $number } 步** · { $who } · { $played }
review-better = 更好：{ $best }，能保住 { $chance }% 的胜率。{ $why }
review-alt = 折线图，显示每位玩家在 { $moves } 步中的胜率。依次为开局、每过四分之一和终局时的数值：
review-alt-line = { $line } 号线，{ $who }：{ $chances }。

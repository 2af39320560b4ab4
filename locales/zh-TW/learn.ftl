### Traditional Chinese, as used in Taiwan. Model-written, and not checked by a native speaker.

option-past-game = 哪一局已結束的對局（預設是你在本頻道的上一局）
option-replay-move = 從第幾步看起

button-first = 開局
button-further = { $rules }有什麼不同
button-jump = 跳到……
button-last = 終局
button-learn = 學一學
button-page = 第 { $page }/{ $pages } 頁
button-play-matched = 和程度相當的電腦下一局
button-play-easy = 和簡單電腦下一局
button-previous = 上一步
button-puzzle = 每日一題
button-replay = 重播
button-reveal = 看答案（今天不算）
button-review = 覆盤
button-share = 分享成績
button-skip = 跳過
button-step = 下一步
button-try-puzzle = 試試今天的題

help-tutorial = 🎓 **第一次玩？**邊下邊學，兩分鐘上手：{ $tutorials }。
learn-rival = 對手
learn-refused = ⚠️ { $why }

## The tutorial

tutorial-heading = ### { $emoji } { $idea }（{ $number }/{ $lessons }）
tutorial-task = 👉 **{ $task }**
tutorial-wrong =
    ❌ 你選的是：{ $tried }
    { $why }
tutorial-right = ✅ { $point }
tutorial-end =
    ### { $game }
    🎓 **你可以上場了。**{ $summary }
    和電腦下時，點**提示**可以看到一步好棋和理由。每天還有新題目：`/{ $command } puzzle`。
tutorial-further-end =
    ### { $game }
    🎓 **{ $rules }你也會了。**想玩的話，開個房間，在**設定**裡選它。

## The daily puzzle

puzzle-heading = ### { $game } · 每日一題 { $date }
puzzle-task = 👉 **{ $goal }**
puzzle-right = ✅ 走對了。**{ $goal }**
puzzle-shown = 💡 正解已替你走出，見上方。**{ $goal }**
puzzle-wrong =
    ❌ { $tried }
    這樣來不及獲勝，換一步試試。
puzzle-refuted =
    ❌ { $tried }
    🛡️ { $defence }
    這樣就贏不了了，換一步試試。
puzzle-footer = { $rules }{ $streak ->
        [0] {""}
       *[other] {" "}· 你已連續解出 { $streak } 天，再接再厲
    }
puzzle-solved = { $marks } { $misses ->
        [0] 一次解出
       *[other] 走錯 { $misses } 次後解出
    } · 🔥 連續 { $streak } 天
puzzle-helped = { $marks } 看答案後完成
puzzle-next = 下一題將在{ $when }更新。
puzzle-shared = **{ $who }** · { $score }
puzzle-already-shared = 這次成績你已經分享過了。
puzzle-stale = 剛才點的是之前的局面，沒有生效。
puzzle-expired = 那一題已經過期，這是今天的題。

## Choosing a finished game

past-none = 你還沒有下完過這種棋，沒有可以回顧的對局。{ $start }
past-elsewhere = 你在本頻道還沒有下完過這種棋。可以回顧你在別處的上一局，或是用 `game` 選項另選一局。
past-running = 這一局還沒結束，結束後才能重播和覆盤。
past-unknown = 找不到這一局。請從 `game` 選項的清單裡選。

## The replay

replay-label = #{ $id } · { $date } · { $finish } · 對手 { $who }
replay-heading = ### { $game } · { $number ->
        [0] 從頭重播
       *[other] 第 { $number }/{ $last } 步
    }
replay-to-move = 接下來輪到：{ $who }
replay-jump = 跳到某一步……
replay-move = 第 { $number } 步

## The review

review-player = { $who }（{ $line } 號線）運氣 { $luck }，失誤 { $lost }
review-key = 運氣和失誤讓勝率累計增減了多少：
review-no-mistakes = 沒有明顯的失誤。
review-lessons = 值得回顧的失誤：
review-mistake = **第 { $number } 步** · { $who } · { $played }
review-better = 更好：{ $best }，能保住 { $chance }% 的勝率。{ $why }
review-alt = 折線圖，顯示每位玩家在 { $moves } 步中的勝率。依序為開局、每過四分之一和終局時的數值：
review-alt-line = { $line } 號線，{ $who }：{ $chances }。

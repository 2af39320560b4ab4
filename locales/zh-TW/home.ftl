### Traditional Chinese. Model-written, and not checked by a native speaker.

## Arriving

welcome =
    ### 👋 大家好，我是 Menagerie
    我帶來了兩款棋：🦁 **獸棋**是幾分鐘一局的兩人對決，🐇 **逐兔棋**是最多六人的賽跑。兩分鐘就能學會。
    -# 管理員：選一個頻道作為遊戲室，那裡會有常駐面板和每日一題。
button-choose-home = 選擇遊戲室
user-command-challenge = 發起挑戰
user-command-profile = 查看戰績

## Choosing the game room

option-home = 遊戲室：這個頻道會有常駐面板和每日一題
home-chosen = ✅ 面板馬上會發到 { $channel }，每日一題從明天開始。我在那裡需要**傳送訊息**權限；有**釘選訊息**權限的話，還會釘選面板。
home-not-in-thread = 討論串沒人說話就會關閉，不能作為遊戲室。請選擇一個文字頻道。

## The home panel

home-heading = ## 🎲 遊戲室
home-nobody-waiting = 現在沒有人在等。點**來一局**，可以開局等人，也可以和電腦下。
beast-home-waiting = **{ $host }** 在等人對決。
hare-home-waiting = { $others ->
     [0] **{ $host }** 在等人賽跑。
    *[other] **{ $host }** 和另外 { $others } 人在等人賽跑。
    }
home-more-waiting = 點**來一局**還能看到 { $count } 局。
home-tournament = { $game }錦標賽
home-tournament-starts = 📅 **{ $name }**將於 { $when } 開賽，已有 { $count } 人報名：{ $link }
home-tournament-signup = 📅 **{ $name }**正在報名，已有 { $count } 人：{ $link }
home-tournament-running = 📅 **{ $name }**正在進行：{ $link }
home-leaders = ### 第 { $season } 賽季領先者
button-home-play = 來一局
button-home-puzzle = 每日一題
button-home-learn = 學一學
button-home-games = 我的對局
button-home-leaderboard = 排行榜
button-home-help = 規則和指令
home-which-puzzle = 🧩 每款棋每天都有一道新題。除非你分享，否則別人看不到你的成績。
home-which-tutorial = 🎓 選一款，邊下邊學。

## The daily post

daily-heading = ### 🧩 每日一題 { $date }
daily-streak = 🔥 本伺服器已連續解題 **{ $days } 天**
daily-yesterday = **昨天** · { $count } 人完成
daily-today = **今天** · { $count } 人完成
daily-more = ……還有其他人。
daily-consent = 從這裡開啟題目，你的名字和成績會顯示在這則訊息和明天的訊息上。
daily-last = 已經一週沒人解題了。今天之後暫停發布，有人解完一題就會恢復。
daily-folded = 🧩 每日一題 { $date } · { $count } 人完成
hare-daily-button = 逐兔棋題
beast-daily-button = 獸棋題

### Traditional Chinese, as used in Taiwan. Model-written, and not checked by a native speaker.

language-tags = zh-tw zh-hant zh-hk zh-mo
language-name = 繁體中文

list-separator = 、
two-sentences = { $first }{ $second }
and-more = ……另有 { $count } 項。
against = 對手 { $who }
done = 好了。
dismissed = 沒有做任何更改。

## Players

nameless = 玩家 { $number }
anonymous = 前成員
computer-name = 電腦（{ $level }）
computer-tag = 🤖 { $level }
level-matched = 自動調整
level-easy = 簡單
level-medium = 中等
level-hard = 困難

## Buttons

button-accept = 接受
button-agree = 同意
button-agree-draw = 同意和棋
button-agree-pause = 同意暫停
button-agree-resume = 繼續
button-all-time = 總排行
button-back = 返回
button-begin = 開始
button-board = 查看棋盤
button-cancel-lobby = 解散房間
button-decline = 拒絕
button-dismiss = 算了
button-find-game = 找人對戰
button-help = 說明
button-hint = 提示
button-history = 歷史
button-join = 加入
button-leave = 離開
button-manage = 管理
button-more = 更多
button-my-games = 我的對局
button-my-moves = 走下一步
button-next = 繼續
button-offer-draw = 求和
button-offer-pause = 申請暫停
button-other-commands = 其他指令
button-other-game = 另一款棋：{ $game }
button-commands = 本棋指令
button-play-computer = 和電腦對戰
button-play-hint = 就這麼走
button-preferences = 個人設定
button-record = 棋譜
button-rematch = 再來一局
button-resign = 認輸
button-rules = 規則
button-running-games = 進行中的對局
button-server-settings = 伺服器設定
button-terms = 設定
button-this-season = 本賽季
button-withdraw = 撤回

## Help

help-intro = **Menagerie** 有兩款棋，就在這裡下。點棋盤下方的按鈕，或者輸入指令。
help-more =
    用 `/play` 找對手。成員之間的對局會計分：見 `/leaderboard` 和 `/profile`。
    -# 中文由 AI 模型翻譯，未經母語人士校對。
rules-heading = ### { $game } · { $rules }{ $pages ->
        [1] {""}
       *[other] （{ $page }/{ $pages }）
    }

## Things that went wrong

fault-storage = 機器人連不上資料庫，所以沒有任何變更，這一步也沒有走。你的對局不會遺失：請稍後再試；如果一直這樣，請告訴架設機器人的人。
fault-bug = 機器人出錯了，沒有任何變更。請再試一次；如果一直這樣，請告訴架設機器人的人。
unknown-command = 沒有這個指令。`/help` 裡有全部指令。
unknown-button = 這個按鈕已經失效。
bad-choice = `{ $option }` 只能是以下之一：{ $values }。
bad-option = 請填寫有效的 `{ $option }`。{ $about }。
needs-admin = 這需要**管理伺服器**權限，請找管理員。
needs-moderator = 這需要**管理訊息**權限，請找版主。
missing-permission = 我需要本頻道的**{ $permission }**權限才能這樣做。請管理員授予，或者換個頻道。
permission-view-channel = 檢視頻道
permission-send-messages = 傳送訊息
permission-send-messages-in-threads = 在討論串中傳送訊息
permission-create-public-threads = 建立公開討論串
permission-attach-files = 附加檔案
busy = 我還在處理你或本伺服器的其他下載、覆盤或提示，請稍後再試。

### Traditional Chinese, as used in Taiwan. Model-written, and not checked by a native speaker.

## The first screen

terminal-no-token = 沒有設定 DISCORD_TOKEN，所以現在是在終端機裡玩。想在 Discord 上玩，請執行「menagerie setup」或「cargo run --release -- setup」。
terminal-welcome = 歡迎來到 Menagerie！輸入數字或指令，然後按 Enter。
help-offer = 遊戲介紹和指令
terminal-tips =
    和朋友玩：/beast duel 小明，或者先 /hare start，再輸入 小明: /hare join
    提示字元顯示現在由誰操作；輸入 as 小明 就換成小明。
    Tab 鍵補齊指令。輸入 quit 離開，對局會幫你保留。
terminal-resumed = 你上次的對局還沒下完：
terminal-goodbye = 對局已儲存在 { $file }。再見！

## Players

terminal-default-name = 玩家
terminal-computer-name = 電腦
terminal-bad-name = 名字要有 1 到 { $most } 個字元，不能含冒號或控制字元。
terminal-not-computer = 電腦會自己下，請換個名字。
terminal-as-whom = 請說明換成誰，例如：as 小明

## Screens

terminal-private = 僅 { $name } 可見
terminal-run-squares = 格數
terminal-run-costs = 花費
terminal-run-how = 輸入 { $runner }{ $steps } 讓 { $runner } 前進 { $steps } 格。帶 + 的格子有獎勵。
terminal-run-longest = 最遠能走 { $steps } 格。
terminal-which-runner = 請指明棋子，例如 A{ $steps } 或 B{ $steps }。
terminal-saved = 已儲存為 { $path }
terminal-not-saved = 無法把 { $name } 儲存到這個資料夾：{ $cause }
terminal-somebody = 某人
terminal-here = 本終端機
terminal-time-ahead = { $span }後
terminal-time-ago = { $span }前
terminal-span =
    { $count } { $unit ->
        [second] 秒
        [minute] 分鐘
        [hour] 小時
       *[day] 天
    }

## Lines that cannot be followed

terminal-garbled = 這一行不是 UTF-8 文字，已跳過。
terminal-too-long = 這一行太長，已跳過。
terminal-no-such-choice =
    { $count ->
        [0] 現在沒有可以用數字選擇的項目。/help 裡有全部指令。
        [1] 現在只能選 1。
       *[other] 現在可以選 1 到 { $count }。
    }
terminal-disabled-choice = 現在不能選這一項。
terminal-private-choice = 這一項只有 { $name } 可以選。
terminal-did-you-mean = 你是想輸入 { $guess } 嗎？
terminal-unknown-command = 沒有「{ $typed }」這個指令。請輸入方括號裡的選項，或者用 /help 查看指令。
terminal-which-subcommand = /{ $family } 後面要接以下之一：{ $names }。
terminal-which-command = 請指明是哪一個：{ $paths }。
terminal-usage = 用法：{ $usage }
terminal-missing-option = 缺少「{ $name }」：{ $about }
terminal-unknown-option = 這個指令沒有「{ $name }」選項。
terminal-option-twice = 「{ $name }」填了兩次。
terminal-extra-word = 多了一個「{ $typed }」。含空白的值請用引號括起來。
terminal-not-a-number = 「{ $name }」要填整數，「{ $typed }」不是整數。
terminal-not-a-choice = 「{ $name }」不能是「{ $typed }」，只能是以下之一：{ $values }。

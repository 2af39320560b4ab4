### Simplified Chinese. Model-written, and not checked by a native speaker.

## The first screen

terminal-no-token = 没有设置 DISCORD_TOKEN，所以现在是在终端里玩。想在 Discord 上玩，请运行“menagerie setup”或“cargo run --release -- setup”。
terminal-welcome = 欢迎来到 Menagerie！输入数字或命令，然后按回车键。
help-offer = 游戏介绍和命令
terminal-tips =
    和朋友玩：/beast duel 小明，或者先 /hare start，再输入 小明: /hare join
    提示符显示现在由谁操作；输入 as 小明 就换成小明。
    Tab 键补全命令。输入 quit 退出，对局会为你保留。
terminal-resumed = 你上次的对局还没下完：
terminal-goodbye = 对局已保存在 { $file }。再见！

## Players

terminal-default-name = 玩家
terminal-computer-name = 电脑
terminal-bad-name = 名字要有 1 到 { $most } 个字符，不能含冒号或控制字符。
terminal-not-computer = 电脑会自己下，请换个名字。
terminal-as-whom = 请说明换成谁，例如：as 小明

## Screens

terminal-private = 仅 { $name } 可见
terminal-run-squares = 格数
terminal-run-costs = 花费
terminal-run-how = 输入 { $runner }{ $steps } 让 { $runner } 前进 { $steps } 格。带 + 的格子有奖励。
terminal-run-longest = 最远能走 { $steps } 格。
terminal-which-runner = 请指明棋子，例如 A{ $steps } 或 B{ $steps }。
terminal-saved = 已保存为 { $path }
terminal-not-saved = 无法把 { $name } 保存到这个文件夹：{ $cause }
terminal-somebody = 某人
terminal-here = 本终端
terminal-time-ahead = { $span }后
terminal-time-ago = { $span }前
terminal-span =
    { $count } { $unit ->
        [second] 秒
        [minute] 分钟
        [hour] 小时
       *[day] 天
    }

## Lines that cannot be followed

terminal-garbled = 这一行不是 UTF-8 文本，已跳过。
terminal-too-long = 这一行太长，已跳过。
terminal-no-such-choice =
    { $count ->
        [0] 现在没有可以用数字选择的项目。/help 里有全部命令。
        [1] 现在只能选 1。
       *[other] 现在可以选 1 到 { $count }。
    }
terminal-disabled-choice = 现在不能选这一项。
terminal-private-choice = 这一项只有 { $name } 可以选。
terminal-did-you-mean = 你是想输入 { $guess } 吗？
terminal-unknown-command = 没有“{ $typed }”这个命令。请输入方括号里的选项，或者用 /help 查看命令。
terminal-which-subcommand = /{ $family } 后面要接以下之一：{ $names }。
terminal-which-command = 请指明是哪一个：{ $paths }。
terminal-usage = 用法：{ $usage }
terminal-missing-option = 缺少“{ $name }”：{ $about }
terminal-unknown-option = 这个命令没有“{ $name }”选项。
terminal-option-twice = “{ $name }”填了两次。
terminal-extra-word = 多了一个“{ $typed }”。含空格的值请用引号括起来。
terminal-not-a-number = “{ $name }”要填整数，“{ $typed }”不是整数。
terminal-not-a-choice = “{ $name }”不能是“{ $typed }”，只能是以下之一：{ $values }。

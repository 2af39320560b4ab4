### Simplified Chinese. Model-written, and not checked by a native speaker.

language-tags = zh zh-cn zh-hans zh-sg zh-my
language-name = 简体中文

list-separator = 、
two-sentences = { $first }{ $second }
and-more = ……另有 { $count } 项。
against = 对手 { $who }
done = 好了。
dismissed = 没有做任何更改。

## Players

nameless = 玩家 { $number }
anonymous = 前成员
computer-name = 电脑（{ $level }）
computer-tag = 🤖 { $level }
level-matched = 自适应
level-easy = 简单
level-medium = 中等
level-hard = 困难

## Buttons

button-accept = 接受
button-agree = 同意
button-agree-draw = 同意和棋
button-agree-pause = 同意暂停
button-agree-resume = 继续
button-all-time = 总榜
button-back = 返回
button-begin = 开始
button-board = 查看棋盘
button-cancel-lobby = 解散房间
button-decline = 拒绝
button-dismiss = 算了
button-find-game = 找人对局
button-help = 帮助
button-hint = 提示
button-history = 历史
button-join = 加入
button-leave = 离开
button-manage = 管理
button-more = 更多
button-my-games = 我的对局
button-my-moves = 走下一步
button-next = 继续
button-offer-draw = 求和
button-offer-pause = 申请暂停
button-other-commands = 其他命令
button-other-game = 另一款棋：{ $game }
button-commands = 本棋命令
button-play-computer = 人机对战
button-play-hint = 就这么走
button-preferences = 个人设置
button-record = 棋谱
button-rematch = 再来一局
button-resign = 认输
button-rules = 规则
button-running-games = 进行中的对局
button-server-settings = 服务器设置
button-terms = 设置
button-this-season = 本赛季
button-withdraw = 撤回

## Help

help-intro = **Menagerie** 有两款棋，就在这里下。点棋盘下方的按钮，或者输入命令。
help-more =
    用 `/play` 找对手。成员之间的对局会计分：见 `/leaderboard` 和 `/profile`。
    -# 中文由 AI 模型翻译，未经母语者校对。
rules-heading = ### { $game } · { $rules }{ $pages ->
        [1] {""}
       *[other] （{ $page }/{ $pages }）
    }

## Things that went wrong

fault-storage = 机器人连不上数据库，所以没有任何改动，这一步也没有走。你的对局不会丢失：请稍后再试；如果一直这样，请告诉运行机器人的人。
fault-bug = 机器人出错了，没有任何改动。请再试一次；如果一直这样，请告诉运行机器人的人。
unknown-command = 没有这个命令。`/help` 里有全部命令。
unknown-button = 这个按钮已经失效。
bad-choice = `{ $option }` 只能是以下之一：{ $values }。
bad-option = 请填写有效的 `{ $option }`。{ $about }。
needs-admin = 这需要**管理服务器**权限，请找管理员。
needs-moderator = 这需要**管理消息**权限，请找版主。
missing-permission = 我需要本频道的**{ $permission }**权限才能这样做。请管理员授予，或者换个频道。
permission-view-channel = 查看频道
permission-send-messages = 发送消息
permission-send-messages-in-threads = 在子区内发送消息
permission-create-public-threads = 创建公共子区
permission-attach-files = 添加附件
busy = 我还在处理你或本服务器的其他下载、复盘或提示，请稍后再试。

### Traditional Chinese. Model-written, and not checked by a native speaker.

## The names of choices, as choice-OPTION-VALUE. In English each is its value, which the docs use too

choice-game-hare = { hare-name }
choice-game-beast = { beast-name }
choice-pace-live = { pace-live }
choice-pace-casual = { pace-casual }
choice-pace-relaxed = { pace-relaxed }
choice-pace-slow = { pace-slow }
choice-pace-none = { pace-none }
choice-level-matched = { level-matched }
choice-level-easy = { level-easy }
choice-level-medium = { level-medium }
choice-level-hard = { level-hard }
choice-first-dice = { first-dice }
choice-first-rock-paper-scissors = { first-rock-paper-scissors }
choice-first-loser = { first-loser }
choice-first-winner = { first-winner }
choice-first-challenger = { first-challenger }
choice-first-opponent = { first-opponent }
choice-format-knockout = { format-knockout }
choice-format-round-robin = { format-round-robin }
choice-format-swiss = { format-swiss }
choice-format-heats = { format-heats }
choice-rules-standard = { hare-preset-standard }
choice-rules-strategic = { hare-preset-strategic }
choice-rules-classic = { hare-preset-classic }
choice-rules-classic-strategic = { hare-preset-classic-strategic }
choice-repeat-weekly = 每週
choice-repeat-monthly = 每月
choice-repeat-never = 不再重複
choice-runner-a = 棋子 A
choice-runner-b = 棋子 B
choice-rat-any = 都能吃鼠
choice-rat-cat-only = { beast-option-cat-only }
choice-order-tiger-first = 虎比豹大
choice-order-leopard-first = { beast-option-leopard-first }
choice-chase-draw = 追不上時算和棋
choice-chase-bigger = { beast-option-bigger }
choice-tournaments-everybody = { settings-entry-everybody }
choice-tournaments-moderators = { settings-entry-moderators }
choice-language-server = { settings-entry-own-language }
choice-language-en = English
choice-language-zh-CN = 简体中文
choice-language-zh-TW = 繁體中文
